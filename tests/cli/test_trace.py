"""`hitloom trace`, the format of traces, and the examples in docs/traces.md."""

import json
import re
import shutil
import subprocess
import sys
import unittest

from command import SAMPLES, SOURCE, CommandTest, frame, rect

HEADER = {"hitloom_trace": 1}
PAGE = (SOURCE / "docs" / "traces.md").read_text()


def actor(name, x, **keys):
    return {"name": name, "file": "box.json", "at": [x, 0], **keys}


def tick(number, x, hit=None, **keys):
    """Two boxes 10 px wide, `x` apart."""
    verdicts = [] if hit is None else [{"a": "p", "b": "q", "hit": hit}]
    return {"tick": number, "actors": [actor("p", 0), actor("q", x, **keys)], "verdicts": verdicts}


def spans(summary):
    return [(contact["first"], contact["last"]) for contact in summary["contacts"]]


class TraceCase(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("box.json", frame("f", rect("body", 0, 0, 10, 10)), frame("bare"))

    def record(self, *lines, name="t.jsonl", end="\n"):
        texts = [line if isinstance(line, str) else json.dumps(line) for line in lines]
        (self.folder / name).write_bytes(("\n".join(texts) + end).encode(errors="surrogateescape"))

    def summary(self, *lines, **keys):
        self.record(*lines)
        return self.answer("trace", "t.jsonl", **keys)


class SummaryTest(TraceCase):
    def test_everything(self):
        summary = self.summary({**HEADER, "tick_rate": 30}, tick(4, 11, False), tick(5, 10, True),
                               tick(6, 9, True), tick(7, 8, False), tick(8, 20))
        self.assertEqual(summary, {
            "ticks": 5, "first": 4, "last": 8, "tick_rate": 30, "test": "shapes",
            "actors": ["p", "q"], "files": [str(self.folder.resolve() / "box.json")],
            "contacts": [
                {"a": "p", "a_part": "body", "b": "q", "b_part": "body", "first": 6, "last": 7},
            ],
            "differences": [
                {"tick": 5, "a": "p", "b": "q", "game": True, "library": False},
                {"tick": 7, "a": "p", "b": "q", "game": False, "library": True},
            ],
        })
        self.assertEqual(self.run_command("trace", "t.jsonl", "--check").returncode, 1)

    def test_the_first_lines_rules_decide(self):
        self.assertEqual(spans(self.summary(HEADER, tick(0, 10))), [])
        touching = {**HEADER, "rules": {"touching": True}}
        self.assertEqual(spans(self.summary(touching, tick(0, 10))), [(0, 0)])
        unpaired = {**HEADER, "rules": {"pairs": [["hit", "hurt"]]}}
        self.assertEqual(spans(self.summary(unpaired, tick(0, 5))), [])

    def test_poses_and_frames(self):
        summary = self.summary(
            HEADER, tick(0, 15, flip="x"), tick(1, 15), tick(2, 15, angle=90),
            tick(3, 5, frame="bare"), tick(4, -15, scale=2), tick(5, 5, frame=1))
        self.assertEqual(spans(summary), [(0, 0), (2, 2), (4, 4)])

    def test_actors_stay_through_a_gap(self):
        summary = self.summary(HEADER, tick(0, 5, False), tick(100, 50))
        self.assertEqual((summary["ticks"], spans(summary)), (2, [(0, 99)]))
        self.assertEqual(len(summary["differences"]), 1)

    def test_no_ticks(self):
        summary = self.summary(HEADER)
        self.assertEqual((summary["ticks"], summary["first"], summary["actors"]), (0, None, []))
        self.assertEqual(self.ok("trace", "t.jsonl"), "No ticks are recorded.\n")

    def test_long_lists_are_shortened(self):
        self.record(HEADER, *(tick(number, 50, True) for number in range(30)))
        self.assertEqual(self.ok("trace", "t.jsonl").count("hit in the game"), 20)
        self.assertEqual(self.ok("trace", "t.jsonl", "--all").count("hit in the game"), 30)

    def test_files_are_found_from_the_trace(self):
        (self.folder / "logs").mkdir()
        for header, file in [(HEADER, "..\\box.json"), ({**HEADER, "folder": ".."}, "box.json")]:
            actors = [actor("p", 0, file=file), actor("q", 5, file=file)]
            self.record(header, {"tick": 0, "actors": actors}, name="logs/t.jsonl")
            self.assertEqual(spans(self.answer("trace", "logs/t.jsonl")), [(0, 0)])
        summary = self.summary({**HEADER, "folder": "C:\\game"}, tick(0, 5), warns="no folder")
        self.assertEqual(spans(summary), [(0, 0)])

    def test_what_is_missing_is_named_and_fails_a_check(self):
        for keys, pattern in [({"file": "gone.json"}, "gone.json"), ({"frame": "g"}, "frame “g”"),
                              ({"frame": 2}, "frame “2”")]:
            self.assertEqual(spans(self.summary(HEADER, tick(0, 5, **keys), warns=pattern)), [])
            self.assertEqual(self.run_command("trace", "t.jsonl", "--check").returncode, 1)

    def test_a_verdict_on_an_absent_actor(self):
        line = {**tick(1, 5, True), "actors": [actor("p", 0)]}
        summary = self.summary(HEADER, tick(0, 50), line, warns="t.jsonl:3: .*“q”")
        self.assertEqual(summary["differences"], [])


class FormatTest(TraceCase):
    def test_files_as_other_programs_write_them(self):
        expected = self.summary(HEADER, tick(0, 5), tick(1, 50))
        self.record(
            "\ufeff\r", json.dumps({"game": {"build": 7}, **HEADER, "rules": None}) + "\r", " \t",
            {"note": "level 2"}, json.dumps(tick(0.0, 5, flip="", hp=[float("nan")])) + "\r", "",
            json.dumps(tick(1, 5e1, animation=None), sort_keys=True).replace("[]", "{},"), end="")
        self.assertEqual(self.answer("trace", "t.jsonl"), expected)

    def test_a_crash_loses_only_the_last_line(self):
        for tail in (json.dumps(tick(1, 5))[:-9], "\0" * 100):
            self.record(HEADER, tick(0, 5), tail, end="")
            summary = self.answer("trace", "t.jsonl", warns="t.jsonl:3: the last line is cut short")
            self.assertEqual(summary["last"], 0)

    def test_bad_ticks(self):
        for line, pattern in [
            ('{"tick": 6, "actors": [', ":24: the line ends too early"),
            ('{"é": 1 "tick": 6}', ":9: expected a comma"),
            ('{"tick": 6}{"tick": 7}', "more follows"),
            ('{"x": "C:\\game"}', "escape is not valid"),
            ('{"x": "\udce9"}', "not UTF-8"),
            ('{"x": ' + "[" * 100, "nested deeper"),
            ("Game over", "must be a JSON object"),
            (HEADER, "second recording"),
            ({"actors": [actor("p", 0)]}, "no “tick”"),
            (tick(5, 0), "tick 5 follows tick 5"),
            (tick(2_000_000, 0), "gap"),
            (tick(6.5, 0), "whole number"),
            (tick(6, float("nan")), "“at” needs a finite number"),
            (tick(6, 1e10), "“at” must lie within"),
            (tick(6, 0, at=[1, 2, 3]), "two numbers"),
            (tick(6, 0, at=None), "“q” has no “at”"),
            (tick(6, 0, scale=-1), "use “flip”"),
            (tick(6, 0, flip="left"), "“flip” must be"),
            (tick(6, 0, hit=1), "true or false"),
            ({"tick": 6, "actors": [actor("p", 0)] * 2}, "two actors are called “p”"),
            ({"tick": 6, "actors": [actor("tiles", 0)]}, "kept for tile maps"),
            ({"tick": 6, "verdicts": [{"a": "p", "b": "q"}]}, "a verdict needs"),
            (" " * (17 << 20), "limit of 16 MB"),
        ]:
            with self.subTest(pattern):
                self.record(HEADER, "", tick(5, 0), line, tick(9, 0))
                self.refused(f"t.jsonl:4(?=:).*{pattern}", "trace", "t.jsonl")

    def test_bad_first_lines(self):
        for line, pattern in [
            ("", "t.jsonl: the trace is empty"),
            (tick(0, 0), "t.jsonl:1: this is not a trace"),
            ({"hitloom_trace": "1"}, "must be the number 1"),
            ('{"hitloom_trace": 1}\r{"tick": 0}', "CR alone"),
            ({"hitloom_trace": 2}, "newer Hitloom"),
            ('{"hitloom_trace": 1,\n}', "one whole line"),
            ({**HEADER, "tick_rate": 0}, "t.jsonl:1: “tick_rate” must"),
            ({**HEADER, "rules": {"test": "boxes"}}, "t.jsonl:1: .*shapes"),
            ({**HEADER, **tick(0, 0)}, "cannot hold a tick"),
            ("\udcff\udcfe{\0", "UTF-16"),
        ]:
            with self.subTest(pattern):
                self.record(line)
                self.refused(pattern, "trace", "t.jsonl")
        self.refused("No such file", "trace", "gone.jsonl")
        self.refused("it is a folder", "trace", ".")


class PageTest(CommandTest):
    def setUp(self):
        super().setUp()
        for path in [*SAMPLES.glob("runner.*"), *SAMPLES.glob("obstacle.*")]:
            shutil.copy(path, self.folder)

    def block(self, language):
        return re.search(rf"```{language}\n(.*?)```", PAGE, re.S)[1]

    def test_the_python_gives_the_summary_shown(self):
        subprocess.run([sys.executable, "-c", self.block("python")], cwd=self.folder, check=True)
        command, output = self.block("console").split("\n", 1)
        text = self.ok(*command.split()[2:])
        self.assertEqual(text.replace(str(self.folder.resolve()), "/game"), output)

    def test_the_lines_shown_are_a_trace(self):
        (self.folder / "t.jsonl").write_text(self.block("jsonl"))
        self.assertEqual(spans(self.answer("trace", "t.jsonl", "--check")), [(83, 83)])


if __name__ == "__main__":
    unittest.main()
