"""Tiled itself reads an export, and saves it again."""

import re
import shlex
import unittest

import engines
from command import SOURCE, rect
from exporting import AWKWARD
from tiled_case import tileset
from tiled_exporting import BACK, TiledExportTest


def by_name(owner):
    return {each["name"]: each["value"] for each in owner.get("properties", [])}


class InTiled(TiledExportTest):
    def tiled(self, *arguments):
        homes = {f"XDG_{name}_HOME": str(self.folder / ".home") for name in ("DATA", "CONFIG")}
        engines.run([engines.need_program("tiled"), *arguments], self.folder,
                    env={"QT_QPA_PLATFORM": "offscreen", **homes})

    def resave(self, name):
        self.tiled("--export-tileset", "tsx", name, name)
        self.assertIn("tiledversion", self.text(name))

    def test_the_lines_of_the_manual(self):
        page = (SOURCE / "docs" / "export" / "tiled.md").read_text()
        ours, theirs = map(shlex.split, re.findall(r"```sh\n(.*)\n```", page))
        self.write_hero()
        self.ok(*ours[1:], warns="capsule")
        self.tiled(*theirs[1:])
        read = self.read("hero.tsj")
        self.assertEqual((read["image"], read["tilecount"], read["columns"]), ("hero.png", 4, 4))
        idle, punch, crouch, gone = read["tiles"]
        self.assertEqual([by_name(each)["hitloom:name"] for each in read["tiles"]],
                         ["idle", "punch", "crouch", "gone"])
        self.assertEqual([(each["tileid"], each["duration"]) for each in idle["animation"]],
                         [(0, 100), (1, 100), (0, 50)])
        head, _, body, fist = punch["objectgroup"]["objects"]
        self.assertEqual([[each[key] for key in ("name", "type", "x", "y", "width", "height")]
                          for each in (head, body)],
                         [["head", "hurt", 11, 2, 12, 12], ["body", "hurt", 18, 14, 4.5, 6.25]])
        self.assertTrue(head["ellipse"])
        self.assertEqual((fist["type"], len(fist["polygon"])), ("hit", 26))
        self.assertEqual([by_name(fist)[key] for key in ("damage", "sound", "heavy")],
                         [5, "thud", True])
        bent = crouch["objectgroup"]["objects"][0]
        self.assertEqual([bent[axis] + point[axis] for point in bent["polygon"] for axis in "xy"],
                         [2, 10, 10, 10, 10, 24, 30, 24, 30, 32, 2, 32])
        self.assertNotIn("objectgroup", gone)

    def test_a_save_in_tiled_loses_nothing(self):
        file = self.write_rich()
        original = self.meaning_of(file)
        self.export(file, "tiled", "hero.tsx")
        self.resave("hero.tsx")
        self.assertEqual(self.imported("hero.tsx"), original)
        saved = self.text("hero.tsx")
        self.export(file, "tiled", "hero.tsx")
        self.assertEqual(self.text("hero.tsx"), saved)
        self.replace("hero.tsx", 'x="9" y="28"', 'x="10" y="28"')
        self.assertNotEqual(self.imported("hero.tsx"), original)

    def test_a_merged_source(self):
        def edit(document):
            document["frames"][0]["shapes"][0]["rect"][0] = 2
            document["frames"][1].update(name="lit", shapes=[rect("body", 0, 0, 3, 3)])

        self.draw("t.png", (24, 16), (1, 1, 22, 7))
        self.put("t.tsx", tileset(
            '<tile id="0" probability="0.5"><objectgroup>'
            '<object id="7" x="1" y="1" width="4" height="4"/></objectgroup></tile>'))
        self.resave("t.tsx")
        self.imported("t.tsx")
        self.change(BACK, edit)
        self.assertEqual(self.export(BACK, "tiled", "t.tsx"), "")
        self.tiled("--export-tileset", "json", "t.tsx", "t.tsj")
        first, second = self.read("t.tsj")["tiles"]
        self.assertEqual((first["probability"], by_name(second)["hitloom:name"]), (0.5, "lit"))
        self.assertEqual([[each[key] for key in ("id", "x", "width")] for tile in (first, second)
                          for each in tile["objectgroup"]["objects"]], [[7, 2, 4], [1, 0, 3]])
        self.resave("t.tsx")
        saved = self.text("t.tsx")
        self.assertEqual(self.export(BACK, "tiled", "t.tsx"), "")
        self.assertEqual(self.text("t.tsx"), saved)

    def test_names_stay_text(self):
        file, name = self.write_awkward(), 'a "b" & c.tsx'
        original = self.meaning_of(file)
        self.assertEqual(self.export(file, "tiled", name), "")
        self.resave(name)
        self.assertEqual([each.get("name") for each in self.tree(name).iter("object")], AWKWARD)
        self.assertEqual(self.imported(name), original)


if __name__ == "__main__":
    unittest.main()
