"""Exporting into a tileset that is there already."""

import shutil
import unittest

from command import SHARED, frame, needs_shared, rect
from tiled_exporting import TiledExportTest, meaning

FILE, SET = "t.hitloom.json", "t.tsx"
COMMENT = "\t<!-- Exported by Hitloom from t.hitloom.json -->\r\n"
ORIGINAL = """\ufeff<?xml version='1.0'?>
<!-- before <tile> -->
<tileset name='t' tilewidth="8" tileheight="8" tilecount="6"
         columns="3" odd="a > b">
\t<properties><property name="of" type="color" value="#ff102030"/></properties>
\t<image source="t.png" width="24" height="16"></image>
\t<tile id="0" class="Door" probability="0.5" terrain="0,0,,">
\t\t<properties>
\t\t\t<property name="speed" type="float" value="2.0"/>
\t\t\t<property name="old" value="x"/>
\t\t</properties>
\t\t<objectgroup id="2">
\t\t\t<object id="7" x='1' y="1.50" width="4" height="4" odd="1"/> <!-- box -->
\t\t\t<object id="3" template="wall.tx" x="2" y="0"/>
\t\t\t<object id="4" name="rope" x="0" y="0"><polyline points="0,0 4,0 4,4"/></object>
\t\t\t<object id="5"><text>note</text></object>
\t\t</objectgroup>
\t</tile>
\t<tile id="4">
\t\t<animation>
\t\t\t<frame tileid="1" duration="100"/>
\t\t\t<frame tileid="4" duration="0"/>
\t\t</animation>
\t</tile>
\t<wangsets><wangset name="w" tile="-1"><wangtile tileid="1" wangid="0,1"/></wangset></wangsets>
</tileset>
""".replace("\n", "\r\n")


def move(shape, by):
    (key, numbers), = [item for item in shape.items() if isinstance(item[1], list)]
    count = {"polygon": len(numbers), "capsule": 4}.get(key, 2)
    shape[key] = [round(number + by * (i < count), 9) for i, number in enumerate(numbers)]


class Merging(TiledExportTest):
    def new(self, tileset, file=FILE):
        self.assertEqual(self.run_command("new", tileset, "-o", file, "--force").returncode, 0)
        return meaning(self.read(file))

    def check_sync_keeps(self):
        before = self.meaning_of(FILE)
        result = self.run_command("sync", FILE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn("changed both", result.stderr)
        self.assertEqual(meaning(self.read(FILE)), before)


class IntoItsSource(Merging):
    def setUp(self):
        super().setUp()
        self.draw("t.png", (24, 16), (1, 1, 22, 7))
        self.put("wall.tx", '<template><object name="wall" width="3" height="2"/></template>')
        self.put(SET, ORIGINAL)
        self.new(SET)

    def check(self, edit, *replacements):
        """The edit changes just these pieces of the text."""
        expected = ORIGINAL.replace("\t<properties><", COMMENT + "\t<properties><")
        for old, new in replacements:
            self.assertIn(old.replace("\n", "\r\n"), expected)
            expected = expected.replace(old.replace("\n", "\r\n"), new.replace("\n", "\r\n"))
        self.change(FILE, edit)
        self.assertEqual(self.export_twice(FILE, SET), "")
        self.assertEqual(self.text(SET), expected)
        self.check_sync_keeps()
        self.export(FILE, "tiled", SET)
        self.assertEqual(self.text(SET), expected)

    def test_unedited(self):
        self.ok("export", FILE, "--to", "tiled", "-o", SET)
        self.ok("export", FILE)
        self.assertEqual(self.text(SET), ORIGINAL)

    def test_moved_objects_keep_their_forms(self):
        self.check(lambda document: [move(each, 1) for each in document["frames"][0]["shapes"]],
                   ("x='1' y=\"1.50\"", "x='2' y=\"2.5\""), ('x="2" y="0"', 'x="3" y="1"'),
                   ('x="0" y="0"', 'x="1" y="1"'))

    def test_properties_and_steps(self):
        def edit(document):
            document["frames"][0]["properties"] = {"speed": 3, "class": "Gate"}
            document["animations"][0]["steps"][0]["ms"] = 80

        self.check(edit, ('"2.0"', '"3"'), ("Door", "Gate"), ('"100"', '"80"'),
                   ('\t\t\t<property name="old" value="x"/>\n', ""))

    def test_removals(self):
        def edit(document):
            del document["frames"][0]["shapes"][1], document["animations"]

        start, end = ORIGINAL.index('\t<tile id="4">'), ORIGINAL.index("\t<wangsets>")
        self.check(edit, ('\t\t\t<object id="3" template="wall.tx" x="2" y="0"/>\n', ""),
                   (ORIGINAL[start:end].replace("\r", ""), ""))

    def test_everything_else_comes_back(self):
        def edit(document):
            first, second = document["frames"][:2]
            first["shapes"][1]["rect"][2] = 6
            first["shapes"].reverse()
            second.update(name="floor", origin=[1, 2], shapes=[rect("fist", 0, 0, 2, 2)])
            document["parts"][0]["kind"] = "push"
            document["parts"].append({"name": "fist", "kind": "hit", "priority": 2})
            document["animations"][0].update(name="open", loop=False)
            document["animations"][0]["steps"][0]["frame"] = "floor"

        self.change(FILE, edit)
        self.export_twice(FILE, SET)
        self.assertEqual([each.get("id") for each in self.tree(SET).iter("tile")], ["0", "1", "4"])
        self.assertIsNotNone(self.tree(SET).find("tile[@id='4']/animation"))
        self.assertEqual(self.new(SET, "again.hitloom.json"), self.meaning_of(FILE))
        self.check_sync_keeps()

    def test_renamed_frames_with_equal_art(self):
        def edit(document):
            for i, each in enumerate(document["frames"][3:], 1):
                each.update(name=f"blank{9 - i}", shapes=[rect("body", 0, 0, i, i)])
            document["animations"][0]["steps"][1]["frame"] = "blank7"

        self.change(FILE, edit)
        self.export_twice(FILE, SET)
        self.check_sync_keeps()

    def test_an_edit_that_is_undone(self):
        for by in 1, -1:
            self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], by))
            self.assertEqual(self.export_twice(FILE, SET), "")
        self.assertEqual(self.text(SET).replace(COMMENT, ""), ORIGINAL)

    def test_edits_in_tiled_wait_for_a_sync(self):
        for old, new in ("x='1'", "x='3'"), ('"2.0"', '"7"'), ('"100"', '"60"'):
            self.replace(SET, old, new)
        edited = self.text(SET)
        self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], 1))
        self.assertIn("sync to take it in", self.export_twice(FILE, SET))
        self.assertEqual(self.text(SET), edited.replace('x="2" y="0"', 'x="3" y="1"'))
        self.run_command("sync", FILE)
        self.assertEqual(self.shapes(FILE)["t_0"][:2],
                         [rect("body", 3, 1.5, 4, 4), rect("wall", 3, 1, 3, 2)])
        self.assertEqual(self.export_twice(FILE, SET), "")

    def test_an_isometric_grid(self):
        self.replace(SET, "\t<image", '<grid orientation="isometric" width="8" height="4"/><image')
        self.new(SET)
        self.change(FILE, lambda document: document["frames"][1].update(
            shapes=[rect("body", 1, 2, 3, 4)]))
        self.assertIn("isometric", self.export_twice(FILE, SET))
        self.assertEqual(self.new(SET)["frames"][1]["shapes"],
                         [{"part": "body", "polygon": [1, 2, 4, 2, 4, 6, 1, 6]}])

    def write_other(self, *frames, image="t.png"):
        self.write(FILE, *frames, images=[{"file": image}])

    def test_from_another_document(self):
        self.write_other(frame("door", rect("body", 0, 0, 8, 8), region=[0, 0, 8, 8]),
                         frame("askew", region=[1, 0, 8, 8]))
        self.assertRegex(self.export_twice(FILE, SET), "(?s)no tile.*askew.*replaced.*door")
        self.assertEqual(
            [line.strip()[:14] for line in ORIGINAL.splitlines()
             if line not in self.text(SET).splitlines()], ["<properties><p", '<object id="7"'])

    def test_refusals(self):
        def refused(pattern, name):
            self.refused(f"{name}.*{pattern}", "export", FILE, "--to", "tiled", "-o", name)

        self.write_other(frame("big", region=[0, 0, 16, 16]))
        refused("none of its tiles", SET)
        self.draw("u.png", (24, 16), (1, 1, 2, 2))
        self.write_other(frame("a", region=[0, 0, 8, 8]), image="u.png")
        refused("image “t.png” is not one", SET)
        for text, pattern in (("<map/>", "“map”, and not a tileset"), ("{}", "XML form"),
                              (ORIGINAL[:300], "cut short")):
            self.put("bad.tsx", text)
            refused(pattern, "bad.tsx")


@needs_shared
class Corpus(Merging):
    def test_each_tileset(self):
        def edit(document):
            for each in document["frames"]:
                for shape in each.get("shapes", []):
                    move(shape, 1)
            document["frames"][-1].setdefault("shapes", []).append(
                {"part": "new", "polygon": [0, 0, 4, 0, 0, 4]})
            document.setdefault("parts", []).append({"name": "new", "kind": "hit"})

        self.snapshot = lambda: self.text(name)  # the art is large
        shutil.copytree(SHARED / "corpus" / "tiled", self.folder / "c")
        paths = sorted(self.folder.rglob("*.tsx"))
        self.assertEqual(len(paths), 13)
        for path in paths:
            name, original = str(path), path.read_bytes()
            with self.subTest(path.name):
                self.new(name)
                self.assertEqual(self.export(FILE, "tiled", name), "")
                self.assertEqual(path.read_bytes(), original)
                self.change(FILE, edit)
                self.assertEqual(self.export_twice(FILE, name), "")
                self.check_sync_keeps()
                shapes = self.shapes(FILE)
                self.new(name)
                self.assertEqual(self.shapes(FILE), shapes)


if __name__ == "__main__":
    unittest.main()
