"""Exporting into a tileset that is there already."""

import shutil
import unittest

from command import SHARED, frame, needs_shared, rect
from tiled_exporting import TiledExportTest, meaning

FILE, SET = "t.hitloom.json", "t.tsx"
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

    def export_and_sync(self):
        """The sync after an export keeps the document as it is. Returns the warnings."""
        before = meaning(self.read(FILE))
        warnings = self.export_twice(FILE, SET)
        self.assertEqual(meaning(self.read(FILE)), before)
        return warnings


class IntoItsSource(Merging):
    imported_text = None

    def setUp(self):
        super().setUp()
        self.draw("t.png", (24, 16), (1, 1, 22, 7))
        self.put("wall.tx", '<template><object name="wall" width="3" height="2"/></template>')
        self.put(SET, ORIGINAL)
        if self.imported_text is None:
            self.new(SET)
            type(self).imported_text = self.text(FILE)
        self.put(FILE, self.imported_text)

    def check(self, edit, *replacements):
        """The edit changes just these pieces of the text."""
        expected = ORIGINAL
        for old, new in replacements:
            self.assertIn(old.replace("\n", "\r\n"), expected)
            expected = expected.replace(old.replace("\n", "\r\n"), new.replace("\n", "\r\n"))
        self.change(FILE, edit)
        self.assertEqual(self.export_and_sync(), "")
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
        self.ok("format", FILE)
        self.export_and_sync()
        self.assertEqual([each.get("id") for each in self.tree(SET).iter("tile")], ["0", "1", "4"])
        self.assertIsNotNone(self.tree(SET).find("tile[@id='4']/animation"))
        self.assertEqual(self.new(SET, "again.hitloom.json"), meaning(self.read(FILE)))

    def test_renamed_frames_with_equal_art(self):
        def edit(document):
            for i, each in enumerate(document["frames"][3:], 1):
                each.update(name=f"blank{9 - i}", shapes=[rect("body", 0, 0, i, i)])
            document["animations"][0]["steps"][1]["frame"] = "blank7"

        self.change(FILE, edit)
        self.export_and_sync()

    def test_swapped_names(self):
        def swap(document):
            first, second = document["frames"][0], document["frames"][2]
            first["name"], second["name"] = second["name"], first["name"]

        for _ in range(2):
            self.change(FILE, swap)
            regions = [(each["name"], each["region"]) for each in self.read(FILE)["frames"]]
            self.assertEqual(self.export_and_sync(), "")
            self.assertEqual(
                [(each["name"], each["region"]) for each in self.read(FILE)["frames"]], regions)
        self.assertEqual(self.text(SET), ORIGINAL)

    def test_an_edit_that_is_undone(self):
        for by in 1, -1:
            self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], by))
            self.assertIn("Synced", self.ok("export", FILE, "--to", "tiled", "-o", SET))
        self.assertEqual(self.text(SET), ORIGINAL)

    def test_a_file_with_comments_is_not_saved(self):
        self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], 1))
        commented = "// mine\n" + self.text(FILE)
        self.put(FILE, commented)
        self.assertIn("is not synced", self.export(FILE, "tiled", SET))
        self.assertEqual(self.text(FILE), commented)

    def test_what_both_changed_is_reported(self):
        def edit(document):
            move(document["frames"][0]["shapes"][1], 1)
            document["animations"][0]["steps"][0]["ms"] = 80
            document["parts"][2]["kind"] = "hit"

        for old, new in (('x="2"', 'x="5"'), ('"100"', '"60"'), ('"rope"', '"rope" type="push"')):
            self.replace(SET, old, new)
        self.change(FILE, edit)
        self.assertRegex(self.export_and_sync(), "replaced by the edits made here.* and 2 others")

    def test_kinds_and_settings_changed_in_tiled_are_kept(self):
        self.replace(SET, '"rope"', '"rope" type="push"')
        self.replace(SET, '<property name="of"', '<property name="hitloom:settings" '
                     """value='{"tick_rate": 30}'/><property name="of\"""")
        edited = self.text(SET)
        self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], 1))
        self.assertIn("left as it is", self.export(FILE, "tiled", SET))
        self.assertEqual(self.text(SET), edited.replace('x="2" y="0"', 'x="3" y="1"'))
        document = self.read(FILE)
        self.assertEqual((document["tick_rate"], document["parts"][2]),
                         (30, {"name": "rope", "kind": "push"}))

    def test_edits_in_tiled_are_kept(self):
        for old, new in ("x='1'", "x='3'"), ('"2.0"', '"7"'), ('"100"', '"60"'):
            self.replace(SET, old, new)
        edited = self.text(SET)
        self.change(FILE, lambda document: move(document["frames"][0]["shapes"][1], 1))
        self.assertIn("sync to take it in", self.export_twice(FILE, SET))
        self.assertEqual(self.text(SET), edited.replace('x="2" y="0"', 'x="3" y="1"'))
        self.assertEqual(self.shapes(FILE)["t_0"][:2],
                         [rect("body", 3, 1.5, 4, 4), rect("wall", 3, 1, 3, 2)])
        self.assertEqual(self.export(FILE, "tiled", SET), "")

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

        def export_all():
            result = self.run_command("export", *files.values())
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(result.stderr, "")
            return [path.read_bytes() for path in files]

        shutil.copytree(SHARED / "corpus" / "tiled", self.folder / "c")
        files = {path: f"{i}.hitloom.json"
                 for i, path in enumerate(sorted(self.folder.rglob("*.tsx")))}
        self.assertEqual(len(files), 13)
        originals = [path.read_bytes() for path in files]
        for path, file in files.items():
            self.new(path, file)
            self.change(file, lambda document: document.update(
                exports=[{"to": "tiled", "file": str(path.relative_to(self.folder))}]))
        self.assertEqual(export_all(), originals)
        for file in files.values():
            self.change(file, edit)
        edited = {file: self.shapes(file) for file in files.values()}
        self.assertEqual(export_all(), export_all())
        for path, file in files.items():
            with self.subTest(path.name):
                self.assertEqual(self.shapes(file), edited[file])
                self.new(path, file)
                self.assertEqual(self.shapes(file), edited[file])


if __name__ == "__main__":
    unittest.main()
