"""Files as people type, merge and clone them: the clean file's result, or a place and a cause."""

import json
import unittest

from command import CommandTest, frame, rect

SHEET, SCENE, TRACE = "a.hitloom.json", "a.scene.json", "a.trace.jsonl"
READERS = {SHEET: "info", SCENE: "test", TRACE: "trace"}
OPENINGS = {SHEET: '{"hitloom": 1, "frames": [],\n', SCENE: '{"hitloom_scene": 1,\n'}
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 120\n"

# Each stands on line 2 of a hitbox file and of a scene, with ^ before the fault.
FAULTS = [
    ('"x-a": 1^ "x-b": 2', "expected a comma or }"),
    ('"x-a": 1,^, "x-b": 2', "this comma is one too many"),
    ('"x-a": [1, ^, 2]', "this comma is one too many"),
    ("^'x-a': 1", "text needs straight double quotes"),
    ('"x-a": ^“é”', "text needs straight double quotes"),
    ('"x-a": "é^”, "x-b": 2', "text needs straight double quotes"),
    ('"x-a": "é^”,\n"x-b": 2', "text needs straight double quotes"),
    ("^note: 1", "expected a key in double quotes"),
    ('"x-a" ^= 1', "expected a colon"),
    ('"x-a": ^True', "write true, false or null, in lower case"),
    ('"x-a": ^None', "write true, false or null, in lower case"),
    ('"x-a": ^NaN', "expected a value"),
    ('"x-a": 1,^5', "a number cannot hold a comma"),
    ('"x-a": ^.5', "this is not a number; write one such as 12, -3 or 0.5"),
    ('"x-a": ^+3', "this is not a number"),
    ('"x-a": ^012', "this is not a number"),
    ('"x-a": ^12px', "this is not a number"),
    ('"x-a": ^−3', "the character U\\+2212 does not belong"),
    ('"x-a":^\xa01', "this is a non-breaking space"),
    ('"x-a": "art^\\hero.png"', "this escape is not valid"),
    ('"x-a": "caf^\udce9"', "this is not UTF-8 text"),
    ('"x-a": [1, 2, ^"x-b": 3', "this key stands in a list; a \\] or { is missing"),
    ('"x-a": [{"b": 1^]', "expected a comma or }"),
    ('"x-a": {"b": 1}}^, "x-b": 2', "more follows the closing }"),
    ('"x-a": 1, ^"x-a": 2', "the key “x-a” appears twice"),
    ("^# note", "a comment begins with //"),
    ("^/* note", "this comment never ends"),
    ('"x-a": ' + "[" * 63 + "^[", "this is nested deeper than the limit of 64"),
]


class TypedTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("box.hitloom.json", frame("f", rect("body", 0, 0, 8, 8), size=[8, 8]))
        actors = [{"name": name, "file": "box.hitloom.json", "at": [x, 0]}
                  for name, x in (("p", 0), ("q", 7.5))]
        self.clean = {
            SHEET: json.dumps(self.read("box.hitloom.json"), indent=1),
            SCENE: json.dumps({"hitloom_scene": 1, "actors": actors,
                               "expect": [{"a": "p", "b": "q", "hit": True}]}, indent=1),
            TRACE: "\n".join(map(json.dumps, [
                {"hitloom_trace": 1}, *({"tick": tick, "actors": actors} for tick in (0, 1))])),
        }

    def put(self, name, text, encoding="utf-8"):
        (self.folder / name).write_bytes(text.encode(encoding, "surrogateescape"))
        return name


class Typing(TypedTest):
    def test_hitbox_files_and_scenes_name_a_fault_alike(self):
        for marked, cause in FAULTS:
            for name, opening in OPENINGS.items():
                with self.subTest(marked=marked, name=name):
                    self.put(name, opening + marked.replace("^", "") + "}")
                    self.refused(f"{name}:2:{marked.index('^') + 1}: {cause}",
                                 READERS[name], name)

    def test_both_take_the_same_liberties(self):
        for name in OPENINGS:
            text = self.clean[name]
            clean = self.ok(READERS[name], self.put(name, text), "--json")
            for typed in ("\ufeff" + text, text.replace("\n", "\r\n"), text.replace("\n", "\r"),
                          text.replace("\n", "\t"), text.replace("\n ]", ",\n ]"),
                          text.replace("{", '{"x-a": ["“b”", 123456789012345678901234],', 1),
                          text.replace("\n", " // é\n"), "/*\n=======\n*/" + text):
                with self.subTest(typed=typed):
                    result = self.run_command(READERS[name], self.put(name, typed), "--json")
                    self.assertEqual((result.returncode, result.stdout), (0, clean))

    def test_utf16_is_named(self):
        for name, text in self.clean.items():
            for encoding in ("utf-16", "utf-16-le", "utf-16-be"):
                with self.subTest(name=name, encoding=encoding):
                    self.refused("UTF-16", READERS[name], self.put(name, text, encoding))

    def test_a_backslash_that_makes_an_escape(self):
        self.write(SHEET, images=[{"file": "art\tiles.png"}])
        self.refused(f"{SHEET}:1:50: a backslash in this path", "format", SHEET)
        for name in (SCENE, TRACE):
            self.put(name, self.clean[name].replace("box.", "art\\box."))
            self.refused(rf"{name}:\d+:\d+: a backslash in this path", READERS[name], name)

    def test_a_decimal_comma_in_a_shape(self):
        self.write(SHEET, frame("f", rect("body", 0, 0, 1, 5, 8)))
        self.refused("“rect” needs 4 numbers.*write a decimal with a point", "info", SHEET)

    def test_a_name_that_only_looks_right(self):
        for typed in ("Fist", "fist ", "\xa0fist"):
            self.write(SHEET, frame("f", rect(typed, 0, 0, 1, 1), size=[8, 8]),
                       parts=[{"name": "fist", "kind": "hit"}])
            self.put(SHEET, json.dumps(dict(reversed(self.read(SHEET).items()))))
            self.ok("info", SHEET, warns=f"“{typed}” is not listed.*did you mean “fist”")
        self.write(SHEET, parts=[{"name": "fist", "kind": "hit "}])
        self.ok("info", SHEET, warns="the kind “hit ” has a space")
        self.write(SHEET, rules={"pairs": [["hit", " hurt"]]})
        self.ok("info", SHEET, warns="the kind “ hurt” has a space")

    def test_a_version_in_quotes(self):
        self.write(SHEET, frame("f"), hitloom="1")
        self.refused(f"{SHEET}:1:13: “hitloom” needs a number here, with no quotes", "info", SHEET)

    def test_a_wrong_version_does_not_make_it_an_atlas(self):
        for version in '"n/a"', "null", "NaN", "-1", "[1]":
            with self.subTest(version):
                self.put(SHEET, f'{{"hitloom": {version}, "images": [{{"file": "a.png"}}],\n'
                                '"frames": [{"name": "f"}]}')
                self.refused(f"{SHEET}:1:\\d+: ", "info", SHEET)

    def test_one_kind_of_file_for_another(self):
        kinds = {SHEET: "hitbox file", SCENE: "scene", TRACE: "trace"}
        for name, text in self.clean.items():
            for other in set(kinds) - {name}:
                with self.subTest(name=name, other=other):
                    self.refused(f"this is (a {kinds[name]}, )?not a {kinds[other]}"
                                 if other == TRACE else
                                 f"this is a {kinds[name]}, not a {kinds[other]}",
                                 READERS[other], self.put(name, text))


class Git(TypedTest):
    def test_a_conflict_on_any_line(self):
        for name, text in self.clean.items():
            lines = text.split("\n")
            for at in range(0, len(lines), 1 if name == TRACE else 3):
                base = ["||||||| base", lines[at]] if at % 2 else []
                conflict = ["<<<<<<< HEAD", lines[at], *base, "=======", lines[at], ">>>>>>> b"]
                with self.subTest(name=name, at=at):
                    self.put(name, "\r\n".join(lines[:at] + conflict + lines[at + 1:]))
                    self.refused(f"{name}:{at + 1}:1: this is a merge conflict",
                                 READERS[name], name)

    def test_a_conflict_in_a_comment_or_after_another_fault(self):
        for name, opening in OPENINGS.items():
            for rest in ("/*\n<<<<<<< HEAD\na\n=======\n>>>>>>> b\n*/}",
                         '"tick_rate": True,\n<<<<<<< HEAD\n=======\n>>>>>>> b\n}'):
                self.refused(f"{name}:3:1: this is a merge conflict",
                             READERS[name], self.put(name, opening + rest))

    def test_the_last_marker_of_a_trace_is_not_a_line_cut_short(self):
        self.put(TRACE, self.clean[TRACE] + "\n>>>>>>> b")
        self.refused(f"{TRACE}:4:1: this is a merge conflict", "trace", TRACE)

    def test_an_lfs_pointer(self):
        for name, command in READERS.items():
            self.refused(f"{name}.*Git LFS pointer", command, self.put(name, POINTER))
        self.refused("a.png.*Git LFS pointer", "new", self.put("a.png", POINTER), "-o", "b.json")
        self.write(SHEET, frame("f", size=[8, 8]), images=[{"file": "a.png"}])
        self.ok("info", SHEET, warns="a.png.*Git LFS pointer")


class Newer(TypedTest):
    SHEETS = {
        '{"frames": {"f": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "hitloom": 2}': "version 2",
        '{"requires": {"bones": 1}, "alpha": 0.5, "frames": [], "hitloom": 3}': "version 3",
        '{"hitloom": 1, "frames": [[1]], "requires": ["bones"]}': "feature “bones”",
    }

    def test_no_command_reads_or_rewrites_a_newer_hitbox_file(self):
        for text, cause in self.SHEETS.items():
            self.put(SHEET, text)
            for line in ("info @", "format @", "check @", "sync @", "fit @ --bounds",
                         "shrink @ --by 1", "split @ --into a,b", "collide @ @",
                         "export @ --to json -o out.json", "format box.hitloom.json -o @",
                         "new --blank 8x8 --force -o @"):
                with self.subTest(text=text, line=line):
                    self.refused(f"{SHEET}.*{cause}.*newer Hitloom",
                                 *line.replace("@", SHEET).split())
            self.refused("cannot replace a hitbox file",
                         "export", "box.hitloom.json", "--to", "json", "-o", SHEET)

    def test_scenes_and_traces(self):
        self.put(SCENE, '{"actors": {"p": 1}, "ticks": "all", "hitloom_scene": 2}')
        self.refused("version 2, which needs a newer Hitloom", "test", SCENE)
        self.draw("t.png", (8, 8), (0, 0, 8, 8))
        self.put("m.tmx", '<map orientation="orthogonal" width="1" height="1" tilewidth="8" '
                 'tileheight="8"><tileset firstgid="1" name="t" tilewidth="8" tileheight="8">'
                 '<image source="t.png"/></tileset><layer name="l" width="1" height="1">'
                 '<data encoding="csv">1</data></layer></map>')
        before = self.read(SCENE)
        result = self.run_command("new", "m.tmx", "-o", "m.json", "--scene", SCENE, "--force")
        self.assertIn("a scene from a newer Hitloom", result.stderr)
        self.assertEqual(self.read(SCENE), before)
        self.put(TRACE, '{"rules": 1, "folder": [], "hitloom_trace": 2}\n[0, 1]\n')
        self.refused("version 2, and needs a newer Hitloom", "trace", TRACE)


if __name__ == "__main__":
    unittest.main()
