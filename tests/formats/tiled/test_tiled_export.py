"""A new tileset: its art and ids, and what comes back from it after edits."""

import unittest

from command import frame, rect
from tiled_exporting import BACK, TiledExportTest

FILE, SET = "a.hitloom.json", "a.tsx"


class Art(TiledExportTest):
    def names(self):
        return {each.find("*/property[@name='hitloom:name']").get("value"): int(each.get("id"))
                for each in self.tree(SET).iter("tile")}

    def test_a_plain_grid_keeps_its_image_and_ids(self):
        self.draw("a.png", (30, 21), (2, 2, 26, 17), ground=(255, 0, 255, 255))
        self.write(FILE, frame("b", rect("body", 1, 1, 4, 4), region=[11, 2, 8, 8]),
                   frame("f", region=[20, 11, 8, 8]), frame("d", region=[2, 11, 8, 8]),
                   images=[{"file": "a.png", "color_key": "ff00ff"}])
        self.assertEqual(self.export_twice(FILE, "out/a.tsx"), "")
        root = self.tree("out/a.tsx")
        self.assertEqual([root.get(key) for key in ("margin", "spacing", "columns", "tilecount")],
                         ["2", "1", "3", "6"])
        self.assertEqual([root.find("image").get(key) for key in ("source", "trans")],
                         ["../a.png", "ff00ff"])
        self.assertEqual([each.get("id") for each in root.iter("tile")], ["1", "3", "5"])
        self.assertEqual([each["name"] for each in self.imported("out/a.tsx")["frames"]],
                         ["b", "d", "f"])
        self.replace("out/a.tsx", '<tile id="1">', '<tile id="0" type="Door"/><tile id="1">')
        self.assertEqual(self.imported("out/a.tsx")["frames"][0]["name"], "a_0")

    def test_other_art_is_drawn_upright(self):
        self.draw("a.png", (16, 16), (1, 2, 5, 3))
        self.draw("b.png", (5, 9), (0, 1, 2, 7))
        self.write(FILE, frame("turned", region=[0, 0, 8, 6], rotated="cw", origin=[1, 2]),
                   frame("trimmed", region=[1, 2, 5, 3], size=[12, 7], offset=[3, 1]),
                   frame("flipped", image="b.png", art_flip="x"),
                   images=[{"file": "a.png"}, {"file": "b.png"}])
        original = self.meaning_of(FILE)
        self.assertEqual(self.export_twice(FILE, SET), "")
        self.assertEqual(self.imported(SET), original)
        for name in "turned", "trimmed", "flipped":
            for file in FILE, BACK:
                self.ok("render", file, "--frame", name, "--art-only", "-o", file + ".png")
            self.assertEqual(*[(self.folder / f"{file}.png").read_bytes() for file in (FILE, BACK)])

    def test_ids_on_the_sheet_stay(self):
        def export(*names):
            self.write(FILE, *[frame(name, rect(name, 0, 0, 2, 2)) for name in names],
                       images=[{"file": "a.png"}])
            self.export_twice(FILE, SET)
            self.assertCountEqual([each.get("name") for each in self.tree(SET).iter("object")],
                                  names)
            return self.names()

        self.draw("a.png", (4, 4), (0, 0, 4, 4))
        self.assertEqual(export("a", "b", "c"), {"a": 0, "b": 1, "c": 2})
        self.assertEqual(export("n", "c", "a", "b"), {"a": 0, "b": 1, "c": 2, "n": 3})
        self.assertEqual(export("n", "b"), {"b": 1, "n": 3})
        self.assertEqual([each["name"] for each in self.imported(SET)["frames"]], ["b", "n"])

    def test_what_tiled_plays_otherwise_is_reported(self):
        for keys, warning in [({"loop": True}, r"\A\Z"), ({"loop": False}, "plays once"),
                              ({"loop": True, "loop_from": 1}, "from its first step")]:
            steps = [{"frame": "a", "ms": 9}, {"frame": "a", "ms": 20}]
            self.write(FILE, frame("a"), animations=[{"name": "go", "steps": steps, **keys}])
            self.assertRegex(self.export(FILE, "tiled", SET), warning)

    def test_odd_documents(self):
        self.write(FILE)
        self.assertEqual(self.export_twice(FILE, "none.tsx"), "")
        self.write(FILE, frame("a\x01", rect("body", 0, 0, 2, 2), properties={"hitloom:name": 1}))
        self.assertRegex(self.export_twice(FILE, SET), "(?s)begins with.*Control characters")
        self.assertEqual(self.names(), {"a\ufffd": 0})


class EditedInTiled(TiledExportTest):
    def setUp(self):
        super().setUp()
        self.file = self.write_rich()
        self.expected = self.meaning_of(self.file)
        self.export(self.file, "tiled", SET)
        self.fist = self.expected["frames"][1]["shapes"][3]

    def test_nothing(self):
        self.assertEqual(self.imported(SET), self.expected)
        before = self.text(SET)
        self.export(BACK, "tiled", SET)
        self.assertEqual(self.text(SET), before)

    def test_a_capsule_follows_its_object_until_a_corner_moves(self):
        self.replace(SET, 'x="22" y="16"', 'x="2" y="1" rotation="90"')
        self.fist["capsule"] = [2, 1, 6, 13, 3]
        self.assertEqual(self.imported(SET), self.expected)
        self.replace(SET, 'points="11.0513,', 'points="11.5,')
        self.assertIn("polygon", self.imported(SET)["frames"][1]["shapes"][3])

    def test_kinds_steps_and_alignment(self):
        self.replace(SET, 'name="head" type="hurt"', 'name="head" type="push"')
        self.expected["parts"][0]["kind"] = "push"
        self.replace(SET, 'tileid="0" duration="50"', 'tileid="2" duration="70"')
        self.expected["animations"]["jab"]["steps"][2] = {"frame": "crouch", "ms": 70}
        self.replace(SET, '<frame tileid="2" duration="200"/>', "")
        self.replace(SET, '<frame tileid="3" duration="100"/>', "")
        del self.expected["animations"]["blink"]
        self.replace(SET, "<tileset ", '<tileset objectalignment="center" ')
        for each in self.expected["frames"]:
            each["origin"] = [16, 16]
        self.assertEqual(self.imported(SET), self.expected)
        self.export_twice(self.file, SET)
        self.assertEqual(self.imported(SET), self.meaning_of(self.file))

    def test_a_damaged_note_is_named(self):
        self.replace(SET, '"priority": 1', '"priority": "high"')
        self.ok("new", SET, "-o", BACK, warns="“hitloom:parts” is damaged")

    def test_a_later_export_removes_only_its_own(self):
        def strip(document):
            del document["frames"][1]["properties"], document["frames"][2]["properties"]
            del document["frames"][0]["shapes"][2], document["parts"][3], document["animations"][0]

        self.replace(SET, '<property name="cancel"', '<property name="mine" value="1"/>'
                     '<property name="cancel"')
        self.change(self.file, strip)
        self.export_twice(self.file, SET)
        expected = self.meaning_of(self.file)
        expected["frames"][1]["properties"] = {"mine": "1"}
        self.assertEqual(self.imported(SET), expected)


if __name__ == "__main__":
    unittest.main()
