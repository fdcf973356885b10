"""The `json` export, edited elsewhere and imported again."""

import json
import unittest

from command import frame, rect
from json_case import OUT, UNITY, JsonTest

BACK = "back.hitloom.json"
MADE_BY_TOOLS = ("source", "imported", "fingerprint", "bounds")


def content(document):
    """Without what Hitloom works out for itself."""
    def stripped(keys):
        return {key: value for key, value in keys.items() if key not in MADE_BY_TOOLS}

    return {**stripped(document), "frames": [stripped(each) for each in document["frames"]]}


class Importing(JsonTest):
    def imported(self, sheet, warns=None, **layout):
        (self.folder / OUT).write_text(json.dumps(sheet, **layout))
        self.ok("new", OUT, "-o", BACK, "--force", warns=warns)
        return self.read(BACK)

    def check_round_trip(self, file, *flags):
        self.ok("format", file)
        original = self.read(file)
        self.exported(file, *flags)
        self.ok("new", OUT, "-o", file, "--force")
        self.assertEqual(self.export(file, "json", "again.json", "--force", *flags), "")
        self.assertEqual((self.folder / "again.json").read_text(), (self.folder / OUT).read_text())
        return content(original), content(self.read(file))

    def test_every_option_is_undone(self):
        for flags in ([], UNITY, ["--pixels-per-unit", "3"], ["--pixels-per-unit", "0.007"],
                      ["--y-up", "--pixels-per-unit", "1234.5"],
                      ["--pixels-per-unit", str(1 / 300)]):
            with self.subTest(flags):
                self.assertEqual(*self.check_round_trip(self.write_rich(), *flags))

    def test_names_come_back(self):
        original, back = self.check_round_trip(self.write_awkward())
        for each in original["frames"]:
            each["region"] = [0, 0, 16, 16]
        self.assertEqual(back, original)

    def test_no_pairs_come_back(self):
        self.assertEqual(*self.check_round_trip(self.write_hero(rules={"pairs": []})))

    def test_edits_arrive_in_pixels(self):
        sheet = self.exported(self.write_hero(), *UNITY)
        sheet["frames"][0]["shapes"][0]["y"] += 0.5
        sheet["frames"][3]["shapes"].append(
            {"part": "aura", "kind": "Sensor", "type": "circle", "y": 1, "radius": 0.25})
        back = self.imported(sheet)
        self.assertEqual(back["frames"][0]["shapes"][0], rect("head", 10, -6, 12, 10))
        self.assertEqual(back["frames"][3]["shapes"], [{"part": "aura", "circle": [16, 16, 4]}])
        self.assertEqual(back["parts"][-1], {"name": "aura", "kind": "sensor"})

    def test_a_long_file_with_sorted_keys_and_every_field_filled(self):
        sheet = self.exported(self.write_hero())
        expected = content(self.imported(sheet))
        for step in sheet["animations"][0]["steps"]:
            step.setdefault("ticks", 0)
        for shape in sheet["frames"][0]["shapes"]:
            shape.update(radius=0.0, points=[], pieces=[])
        sheet["frames"][0]["padding"] = " " * 70000
        self.assertEqual(content(self.imported(sheet, sort_keys=True, indent=4)), expected)

    def test_what_is_said_twice_warns_when_it_differs(self):
        text = json.dumps(self.exported(self.write_hero(), "--convex"))
        expected = content(self.imported(json.loads(text)))
        for old, new, warning in [
                ('"pieces": [', '"pieces": [{"points": [{"x": 99}]}, ', "“pieces” differ"),
                ('"ms": 100, "ticks"', '"ms": 90, "ticks"', "“ms” differs"),
                ('"ms": 100, "ticks"', '"ms": -1, "ticks"', "“ms” differs"),
                ('"hurt", "type"', '"hit", "type"', "“head” is of kind “hurt”")]:
            back = self.imported(json.loads(text.replace(old, new, 1)), warns=warning)
            self.assertEqual(content(back), expected)

    def test_a_frame_with_no_art_keeps_its_size_and_shapes(self):
        self.write("a.hitloom.json", frame("a", rect("body", 1, 2, 3, 4), size=[20, 10]))
        original, back = self.check_round_trip("a.hitloom.json")
        self.assertEqual((back["frames"], back.get("images")), (original["frames"], None))
        self.assertFalse(self.answer("sync", "a.hitloom.json")["written"])

    def test_no_art_among_art_and_no_steps(self):
        sheet = self.exported(self.write_hero(animations=[{"name": "none", "steps": []}]))
        sheet["frames"][0]["image"] = ""
        self.assertEqual(self.imported(sheet)["animations"][0]["name"], "none")
        self.assertEqual(self.export(BACK, "json", "again.json"), "")
        for key in "images", "frames", "animations":
            self.assertEqual(self.read("again.json")[key], sheet[key])
        sheet["frames"][0]["shapes"].pop()
        (self.folder / OUT).write_text(json.dumps(sheet))
        report = self.answer("sync", BACK)
        self.assertEqual((len(report["kept"]), report["reshaped"]), (4, ["idle"]))

    def test_mistakes_are_named(self):
        text = json.dumps(self.exported(self.write_hero()))
        for old, new, message in [
                ('"hitloom_export": 1', '"hitloom_export": 2', "only version 1"),
                ('"pixels_per_unit": 1', '"pixels_per_unit": -1', "“pixels_per_unit” must be"),
                ('"radius": 6', '"radius": "6"', r"frames\[1\] “punch”: “radius” must be a number"),
                ('"radius": 6', '"radius": 1e308', "“punch”: That shape is not possible"),
                ('"circle"', '"oval"', "type is “oval”"),
                ('"shapes": []', '"shapes": [[]]', "“gone”: “shapes” must be a list of objects"),
                ('"name": "gone"', '"name": "idle"', "“idle” is used twice"),
                ('"name": "sound"', '"name": "damage"', "two properties are named “damage”"),
                ('"frame": "gone"', '"frame": "lost"', "“blink”: there is no frame named “lost”"),
                ('"loop_from": 0', '"loop_from": -1', "“loop_from” must be"),
                ('"x": 96', '"x": 97', "does not lie inside its image"),
                ('"image": "hero.png"', '"image": "lost.png"', "cannot find “lost.png”")]:
            with self.subTest(new):
                (self.folder / OUT).write_text(text.replace(old, new, 1))
                self.refused(message, "new", OUT, "-o", BACK)


if __name__ == "__main__":
    unittest.main()
