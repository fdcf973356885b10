"""Exporting Aseprite's JSON, reading it as its consumers do, and importing it again."""

import json
import re
import unittest

from command import SHARED, SOURCE, frame, needs_shared, rect
from exporting import HERO_PARTS, ExportTest

OUT, BACK = "out.aseprite.json", "back.hitloom.json"
PUNCH = {**rect("fist", 22, 10, 8, 4), "properties": {"damage": 5, "data": "jab"}}
FRAMES = [
    frame("idle", rect("head", 10, 2, 12, 10), rect("body", 8, 12, 16, 20),
          region=[0, 0, 32, 32], origin=[16, 32], sprite="hero"),
    frame("punch", rect("head", 10, 2, 12, 10), rect("body", 8, 14, 10, 18),
          rect("body", -3, 14, 4, 6), PUNCH, region=[32, 0, 32, 32], origin=[14, 32],
          properties={"cancel": True}),
    frame("gone", region=[96, 0, 32, 32], origin=[16, 32]),
    frame("kick", rect("head", 1, 2, 3, 4), {**rect("fist", 22, 10, 8, 4), "properties": {"a": 1}},
          region=[66, 10, 28, 22], size=[32, 32], offset=[2, 10], origin=[16, 30]),
]


def steps(*names, **keys):
    return [{"frame": name, **(keys or {"ms": 80})} for name in names]


ANIMATIONS = [
    {"name": "sway", "loop": True, "steps": steps("idle", "punch", "gone", "punch")},
    {"name": "back", "loop": False, "steps": steps("punch", "idle"), "properties": {"fast": True}},
    {"name": "jab", "loop": False,
     "steps": steps("kick", ticks=4, properties={"cue": "x"}) + steps("idle", ticks=-1)},
]


def essence(sheet):
    kinds = {part["name"]: part.get("kind", "hurt") for part in sheet.get("parts", [])}
    return ([(each["name"], each.get("origin", [0, 0]), each.get("properties"), each.get("sprite"),
              sorted(json.dumps([shape, kinds.get(shape["part"], "hurt")], sort_keys=True)
                     for shape in each.get("shapes", []))) for each in sheet["frames"]],
            [{"loop": False, **each} for each in sheet.get("animations", [])])


def sliced(sheet, index):
    """The slices that a frame shows: a key lasts until the next, and an empty one hides."""
    shown = {}
    for each in sheet["meta"]["slices"]:
        for key in each["keys"]:
            if key["frame"] <= index:
                shown[each["name"]] = [key["bounds"][side] for side in "xywh"]
    return {name: bounds for name, bounds in shown.items() if bounds[2]}


class AsepriteExportTest(ExportTest):
    def write_rects(self):
        self.write_hero()
        self.write("a.hitloom.json", *FRAMES, images=[{"file": "hero.png"}], parts=HERO_PARTS,
                   animations=ANIMATIONS, rules={"pairs": [["hit", "hurt"]]}, properties={"hp": 3})
        self.assertEqual(self.export("a.hitloom.json", "aseprite", OUT), "")
        return self.read(OUT)

    def back(self, name=OUT):
        self.ok("new", name, "-o", BACK, "--force")
        return self.read(BACK)

    def test_what_other_readers_see(self):
        sheet = self.write_rects()
        self.assertEqual([(each["filename"], each["duration"]) for each in sheet["frames"]],
                         [("idle", 80), ("punch", 80), ("gone", 80), ("kick", 100),
                          ("kick_2", 67), ("idle_2", 100)])
        self.assertEqual([(tag["from"], tag["to"], tag["direction"], tag.get("repeat"))
                          for tag in sheet["meta"]["frameTags"]],
                         [(0, 2, "pingpong", None), (0, 1, "reverse", "1"), (4, 5, "forward", "1")])
        self.assertEqual(sliced(sheet, 1), {
            "origin": [0, 0, 32, 32], "head": [10, 2, 12, 10], "body": [8, 14, 10, 18],
            "body_2": [-3, 14, 4, 6], "fist": [22, 10, 8, 4]})
        self.assertEqual(list(sliced(sheet, 2)), ["origin"])
        self.assertEqual(sliced(sheet, 5), sliced(sheet, 0))
        self.assertEqual(sheet["meta"]["slices"][0]["keys"][1]["pivot"], {"x": 14, "y": 32})
        self.assertEqual(sheet["frames"][3]["spriteSourceSize"], dict(x=2, y=10, w=28, h=22))
        self.assertEqual(sheet["meta"]["image"], "hero.png")

    def test_whole_pixel_rects_come_back_equal(self):
        self.write_rects()
        back = self.back()
        self.assertEqual(essence(back), essence(self.read("a.hitloom.json")))
        self.assertEqual((back["parts"], back["rules"]["pairs"], back["properties"]),
                         (HERO_PARTS, [["hit", "hurt"]], {"hp": 3}))

    def test_edits_made_elsewhere_arrive(self):
        sheet = self.write_rects()
        sheet["meta"]["slices"][1]["keys"][-1]["bounds"]["x"] = 11
        sheet["frames"][4]["duration"] = 30
        (self.folder / OUT).write_text(json.dumps(sheet))
        jab = self.back()["animations"][2]
        self.assertEqual([(step["frame"], step.get("ms")) for step in jab["steps"]],
                         [("kick", 30), ("idle_2", None)])
        self.assertEqual([self.shapes(BACK)[name][0]["rect"][0] for name in ("idle", "idle_2")],
                         [10, 11])
        self.refused("the frames are made from it", "export", BACK, "--to", "aseprite", "-o", OUT)

    def test_other_shapes_are_reported(self):
        lost = self.export(self.write_hero(), "aseprite", OUT)
        self.assertRegex(lost, "no rect becomes the box around it .“punch” and 1 other")
        self.assertRegex(lost, "rounded to whole pixels .“punch”")
        self.assertEqual(sliced(self.read(OUT), 1)["head"], [11, 2, 12, 12])

    def test_names_stay_text(self):
        name = self.write_awkward()
        self.assertEqual(self.export(name, "aseprite", 'a "b".json'), "")
        self.ok("format", name)
        self.assertEqual(essence(self.back('a "b".json')), essence(self.read(name)))

    def test_odd_documents(self):
        self.write("a.hitloom.json")
        self.export("a.hitloom.json", "aseprite", OUT)
        self.assertEqual(self.read(OUT)["frames"], [])
        self.write("a.hitloom.json", frame("a", {"part": "origin", "point": [1, 2]}), frame("b"))
        self.export("a.hitloom.json", "aseprite", OUT)
        self.assertNotIn("animations", self.back())
        self.assertEqual(self.shapes(BACK), {"a": [rect("origin", 1, 2, 1, 1)], "b": []})

    def test_the_lines_in_the_manual(self):
        page = (SOURCE / "docs" / "export" / "aseprite.md").read_text()
        names = {}
        exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
        sheet = self.write_rects()
        self.assertEqual([names["boxes"](sheet, index) for index in (0, 2)],
                         [{"head": (-6, -30, 12, 10), "body": (-8, -20, 16, 20)}, {}])

    @needs_shared
    def test_kung_fu_man_comes_back_equal(self):
        source = SHARED / "corpus" / "mugen" / "kfm-ikemen-NONCOMMERCIAL" / "kfm.air"
        self.assertEqual(self.run_command("new", source, "-o", "a.hitloom.json").returncode, 0)
        self.export("a.hitloom.json", "aseprite", OUT)
        self.assertEqual(essence(self.back()), essence(self.read("a.hitloom.json")))


if __name__ == "__main__":
    unittest.main()
