"""hitloom collide --batch"""

import json
import subprocess
import unittest

from command import HITLOOM, SAMPLES, CommandTest, frame, rect

BOX = {"file": "box.json"}
DOT = {"shape": {"point": [5, 5]}}


class BatchTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("box.json", frame("1", rect("body", 0, 0, 10, 10)), frame("empty"),
                   rules={"pairs": [["hit", "hurt"]]})

    def hits(self, *queries):
        return [answer["hit"] for answer in self.batch(*queries)]

    def test_agrees_with_the_flags(self):
        fighter = str(SAMPLES / "fighter.hitloom.json")
        [answer] = self.batch({
            "a": {"file": fighter, "frame": "punch_2", "at": [-1, 2], "scale": 1.5, "flip": ""},
            "b": {"file": fighter, "frame": 3, "at": [50, -9.5], "flip": "x", "angle": 10},
            "test": "pixels-in-shapes",
        })
        flags = ("--a-frame punch_2 --a-at -1,2 --a-scale 1.5 --b-frame 3 --b-at 50,-9.5 "
                 "--b-flip x --b-angle 10 --test pixels-in-shapes")
        self.assertTrue(answer["hit"])
        self.assertEqual(answer, self.answer("collide", fighter, fighter, *flags.split()))

    def test_steps_come_on_request(self):
        query = {"a": BOX, "b": DOT}
        plain, full, bad = self.batch(query, {**query, "steps": True}, {**query, "steps": 1})
        self.assertEqual(full.pop("steps")[-1]["text"], "body → shape: 5 px deep")
        self.assertEqual(full, plain)
        self.assertEqual(bad, {"error": "“steps” takes true or false"})

    def test_every_shape(self):
        shapes = [
            {"rect": [11, 0, 2, 2]}, {"circle": [15, 5, 3]}, {"capsule": [14, 0, 14, 9, 1]},
            {"polygon": [14, 5, 20, 0, 20, 9]}, {"point": [15, 5]},
        ]
        answers = self.batch(*[{"a": BOX, "b": {"shape": shape}} for shape in shapes])
        self.assertEqual([answer["gap"] for answer in answers], [1, 2, 3, 4, 5])

    def test_a_fast_bullet_hits_a_thin_wall(self):
        bullet = {"shape": {"rect": [0, 0, 2, 2], "part": "bullet"}, "move": [50, 0]}
        wall = {"shape": {"rect": [22, -9, 1, 20], "part": "wall"}}
        hit, both, short = self.batch(
            {"a": bullet, "b": wall},
            {"a": bullet, "b": {**wall, "move": [-30, 0]}},
            {"a": {**bullet, "move": [19, 0]}, "b": wall},
        )
        self.assertEqual(hit, {
            "hit": True, "relation": "apart", "gap": 20, "time": 0.4,
            "contacts": [{"a": "bullet", "b": "wall", "depth": 0, "normal": [1, 0]}],
            "cause": "on-the-way", "why": "bullet → wall, at 0.4 of the move.",
        })
        self.assertEqual(both["time"], 0.25)
        self.assertEqual(short, {
            "hit": False, "relation": "apart", "gap": 20, "contacts": [], "cause": "off-the-path",
            "why": "nothing meets along the move; at its start, bullet is 20 px short of wall.",
        })

    def test_a_move_that_starts_in_overlap_has_time_zero(self):
        [answer] = self.batch({"a": BOX, "b": {**DOT, "move": [99, 0]}})
        self.assertEqual((answer["time"], answer["contacts"][0]["depth"]), (0, 5))

    def test_moves_agree_with_the_flags(self):
        path = str(SAMPLES / "fighter.hitloom.json")
        for test in ("shapes", "bounds"):
            [answer] = self.batch({
                "a": {"file": path, "move": [90, 0]}, "test": test, "pairs": "all",
                "b": {"file": path, "at": [99, 0], "move": [-200, 3]},
            })
            flags = f"--a-move 90,0 --b-at 99,0 --b-move -200,3 --test {test} --pairs all"
            self.assertTrue(0 < answer["time"] < 0.34)
            self.assertEqual(answer, self.answer("collide", path, path, *flags.split()))

    def test_only_shapes_and_bounds_can_be_swept(self):
        for test in ("pixels", "shapes-then-pixels", "pixels-in-shapes", "leading-edge"):
            [answer] = self.batch({"a": BOX, "b": {**DOT, "move": [1, 0]}, "test": test})
            self.assertIn(f"“{test}” test cannot follow a move", answer["error"])

    def test_a_shapes_part(self):
        named = {"shape": {"point": [5, 5], "part": "tip"}}
        answers = self.batch({"a": BOX, "b": DOT}, {"a": BOX, "b": named})
        self.assertEqual([answer["contacts"][0]["b"] for answer in answers], ["shape", "tip"])

    def test_only_a_shape_with_a_kind_is_subject_to_a_files_pairs(self):
        hurt, hit = ({"shape": {"point": [5, 5], "kind": kind}} for kind in ("hurt", "hit"))
        self.assertEqual(self.hits(
            {"a": BOX, "b": DOT},
            {"a": DOT, "b": BOX},
            {"a": BOX, "b": hit},
            {"a": BOX, "b": hurt},
            {"a": BOX, "b": hurt, "pairs": "all"},
            {"a": BOX, "b": DOT, "pairs": [["hit", "hurt"]]},
            {"a": BOX, "b": hit, "pairs": []},
        ), [True, True, True, False, True, False, False])

    def test_nothing_carries_over_from_line_to_line(self):
        edge = {"a": BOX, "b": {**DOT, "at": [5, 0]}}
        self.assertEqual(
            self.hits({**edge, "touching": True}, edge, {"a": BOX, "b": DOT}), [True, False, True]
        )

    def test_a_number_is_an_index_and_null_is_absent(self):
        queries = [{"a": {**BOX, "frame": which}, "b": DOT} for which in ("1", 1, "0", None)]
        self.assertEqual(self.hits(*queries), [True, False, True, True])

    def test_each_bad_query_gets_an_error_and_the_rest_go_on(self):
        self.write("keen.json", frame("f"), rules={"touching": True})
        good = {"a": BOX, "b": DOT}
        cases = [("Expected an object", []), ("has no “b”", {"a": BOX})]
        cases += [(pattern, {**good, **keys}) for pattern, keys in [
            ("“motor” is not supported", {"motor": "makecode"}),
            ("“test” takes one of", {"test": "boxes"}),
            ("“test” takes a string", {"test": 1}),
            ("needs pixels", {"test": "pixels"}),
            ("true or false", {"touching": "hit"}),
            ("“pairs” takes", {"pairs": ["hit", "hurt"]}),
            ("“pairs” takes", {"pairs": "hit:hurt"}),
        ]]
        cases += [(pattern, {**good, "b": side}) for pattern, side in [
            ("In “b”: .*“move” takes", {**DOT, "move": [1]}),
            ("A move .* must be within", {**DOT, "move": [1e10, 0]}),
            ("Expected an object", "box.json"),
            ("either “file” or “shape”", {}),
            ("either “file” or “shape”", {**BOX, **DOT}),
            ("gone.json", {"file": "gone.json"}),
            ("give “touching” in the query", {"file": "keen.json"}),
            ("box.json: There is no frame “2”", {**BOX, "frame": 2}),
            ("no frame “-1”", {**BOX, "frame": -1}),
            ("no frame “0.5”", {**BOX, "frame": 0.5}),
            ("“frame” takes", {**BOX, "frame": True}),
            ("no frame “run”", {**DOT, "frame": "run"}),
            ("“at” takes", {**DOT, "at": [1, 2, 3]}),
            ("“flip” takes", {**DOT, "flip": True}),
            ("“scale” must be above 0", {**DOT, "scale": 0}),
            ("“angle” takes a number", {**DOT, "angle": "90"}),
        ]]
        cases += [(pattern, {**good, "b": {"shape": shape}}) for pattern, shape in [
            ("has one of", {}),
            ("has one of", {"point": [0, 0], "circle": [0, 0, 1]}),
            ("“oval” is not supported", {"oval": [0, 0, 1, 2]}),
            ("“rect” takes", {"rect": [0, 0, 1]}),
            ("“point” takes", {"point": [0, "1"]}),
            ("“polygon” takes", {"polygon": [0, 0, 1, 0, 1, 1, 2]}),
            ("limit of 256", {"polygon": [0] * 514}),
            ("cross", {"polygon": [0, 0, 4, 4, 4, 0, 0, 4]}),
            ("radius", {"circle": [0, 0, -1]}),
        ]]
        *errors, last = self.batch(*[query for _, query in cases], good)
        for (pattern, query), answer in zip(cases, errors):
            with self.subTest(query):
                self.assertEqual(list(answer), ["error"])
                self.assertRegex(answer["error"], pattern)
        self.assertTrue(last["hit"])

    def test_lines_as_windows_saves_them_and_lines_that_are_not_json(self):
        good = json.dumps({"a": BOX, "b": DOT}).encode()
        lines = [b"\xef\xbb\xbf" + good, b"", b" \t", b"{", b"\xff\xfe", good + b"\0", good]
        output = self.ok("collide", "--batch", stdin=b"\r\n".join(lines))
        self.assertEqual(
            [next(iter(json.loads(line))) for line in output.splitlines()],
            ["hit", "error", "error", "error", "hit"],
        )

    def test_answers_at_once_and_opens_a_file_once(self):
        with subprocess.Popen(
            [HITLOOM, "collide", "--batch"], cwd=self.folder, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        ) as process:
            for _ in range(2):
                print(json.dumps({"a": BOX, "b": DOT}), file=process.stdin, flush=True)
                self.assertTrue(json.loads(process.stdout.readline())["hit"])
                (self.folder / "box.json").unlink(missing_ok=True)
        self.assertEqual(process.returncode, 0)

    def test_files_and_query_flags_are_refused(self):
        self.refused("takes no files", "collide", "--batch", "queries.jsonl")
        self.refused("--test does not go with --batch", "collide", "--batch", "--test", "pixels")


if __name__ == "__main__":
    unittest.main()
