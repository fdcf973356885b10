"""Exporting AIR files: an imported character's own with the fewest changes, and new ones."""

import difflib
import json
import random
import shutil
import unittest

import sff_writer as sff
from command import SHARED, frame, needs_shared, rect
from exporting import AWKWARD, ExportTest

DOC, BACK = "a.hitloom.json", "back.hitloom.json"
SPRITES = sff.version_2([sff.rgba(sff.colors(1))],
                        sff.Sprite(0, 0, (3, 2), bytes([1, 2, 0, 3, 0, 0]), axis=(1, 2)),
                        sff.Sprite(0, 1, (2, 2), bytes([0, 2, 3, 3]), axis=(0, 2)))
AIR = """; 立ちパンチ
[Begin Action 200]
Clsn2Default: 2 ; 体
 Clsn2[0] =  10,  0,-10,-79 ; 表
 Clsn2[1] =  -4,-92,  6,-79
0,0, 0,0, 4
Loopstart
Clsn1: 2
 Clsn1[0] = 10, -70, 48, -58
 Clsn1[1] = 1, 2, 3, 4
0,1, 5,-3, 3, H ; strike
0,0, 0,0, 5

[Begin Action 4]
[Begin Action 5]
Clsn2: 1
 Clsn2[0] = 0,0,9,9
0,1, 0,0, -1"""


def played(sheet):
    """Each animation's loop, ticks and boxes from the axis."""
    kinds = {part["name"]: part.get("kind", "hurt") for part in sheet.get("parts", [])}
    boxes = {}
    for each in sheet["frames"]:
        left, top = each.get("origin", (0, 0))
        boxes[each["name"]] = sorted(
            (kinds.get(shape["part"], "hurt"), x - left, y - top, w, h)
            for shape in each.get("shapes", []) for x, y, w, h in [shape["rect"]])
    return {each["name"]: (each.get("loop_from", 0), [(step["ticks"], boxes[step["frame"]])
                                                      for step in each["steps"]])
            for each in sheet["animations"]}


class AirCase(ExportTest):
    def start(self, data=AIR.encode(), sprites=SPRITES):
        self.air = self.folder / "a.air"
        self.air.write_bytes(data)
        (self.folder / "a.sff").write_bytes(sprites)
        self.assertEqual(self.run_command("new", "a.air", "-o", DOC, "--force").returncode, 0)
        self.load()

    def load(self):
        self.sheet = self.read(DOC)
        self.frames = {each["name"]: each for each in self.sheet["frames"]}
        self.actions = {each["name"]: each for each in self.sheet["animations"]}

    def exported(self, output="out.air", lost=None):
        (self.folder / DOC).write_text(json.dumps(self.sheet))
        warnings = self.export(DOC, "air", output)
        self.assertRegex(warnings, lost or r"\A\Z")
        return (self.folder / output).read_bytes()

    def back(self, name="out.air"):
        result = self.run_command("new", name, "--sprites", "a.sff", "-o", BACK, "--force")
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.read(BACK)

    def changes(self, lost=None):
        before = self.air.read_bytes().decode("latin-1").splitlines()
        after = self.exported(lost=lost).decode("latin-1").splitlines()
        return [line.encode("latin-1").decode() for line in difflib.unified_diff(before, after, n=0)
                if line[:2] not in ("--", "++", "@@")]

    def settles(self, *changes):
        """The export has these changes, reads back equal, and is the last word over the source."""
        self.assertEqual(self.changes(), list(changes))
        self.assertEqual(played(self.back()), played(self.sheet))
        written = self.exported("a.air")
        self.assertEqual(written, (self.folder / "out.air").read_bytes())
        before = played(self.sheet), set(self.frames)
        self.load()
        self.assertEqual((played(self.sheet), set(self.frames)), before)
        self.assertEqual(self.exported("a.air"), written)


class ImportedTest(AirCase):
    def setUp(self):
        super().setUp()
        self.start()

    def test_every_encoding_and_line_end_stays(self):
        moved = AIR.replace(" 10,  0,-10,-79", " 12,  0, -8,-79").replace(
            "0,0,9,9\n", "0,0,9,9\nClsn1: 1\n Clsn1[0] = 0, -2, 1, -1\n")
        for encoding, end in [("shift_jis", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"),
                              ("utf-8", "\r")]:
            with self.subTest(encoding):
                self.start(AIR.replace("\n", end).encode(encoding))
                self.assertEqual(self.exported(encoding), self.air.read_bytes())
                for name in "200_1", "200_2", "200_3":
                    self.frames[name]["shapes"][0]["rect"][0] += 2
                self.frames["5_1"]["shapes"].append(rect("hit", 0, 0, 1, 1))
                self.assertEqual(self.exported("a.air"), moved.replace("\n", end).encode(encoding))

    def test_one_frame_under_a_default(self):
        self.frames["200_3"]["shapes"][1]["rect"][3] += 1
        self.settles("+Clsn2: 2", "+ Clsn2[0] = -10, -79, 10, 0", "+ Clsn2[1] = -4, -92, 6, -78")

    def test_deleting_boxes(self):
        del self.frames["200_2"]["shapes"][2]
        self.frames["200_1"]["shapes"] = self.frames["5_1"]["shapes"] = []
        self.settles("+Clsn2: 0", "-Clsn1: 2", "- Clsn1[0] = 10, -70, 48, -58",
                     "- Clsn1[1] = 1, 2, 3, 4", "+Clsn1: 1", "+ Clsn1[0] = 1, 2, 3, 4",
                     "-Clsn2: 1", "- Clsn2[0] = 0,0,9,9")

    def test_adding_a_box_of_a_new_part(self):
        self.frames["5_1"]["shapes"].append(rect("tête", 0, 0, 2, 2))
        self.settles("-Clsn2: 1", "+Clsn2: 2", '+ Clsn2[1] = 0, -2, 2, 0 ; part "t\\u00EAte"')

    def test_times_the_loop_and_the_origin(self):
        self.actions["200"]["steps"][1]["ticks"] = 12
        self.actions["200"]["loop_from"] = 2
        self.frames["5_1"]["origin"][0] -= 3
        self.settles("-Loopstart", "-0,1, 5,-3, 3, H ; strike", "+0,1, 5,-3, 12, H ; strike",
                     "+Loopstart", "- Clsn2[0] = 0,0,9,9", "-0,1, 0,0, -1",
                     "+ Clsn2[0] = 3,0,12,9", "+0,1, 3,0, -1")

    def test_make_unique(self):
        copy = {**json.loads(json.dumps(self.frames["5_1"])), "name": "5_1_4"}
        self.sheet["frames"].append(copy)
        self.frames["5_1_4"] = copy
        self.actions["4"]["steps"][0]["frame"] = "5_1_4"
        self.assertEqual(self.changes(), [])
        copy["shapes"][0]["rect"][2] = 7
        self.settles("+Clsn2: 1", "+ Clsn2[0] = 0, 0, 7, 9", '+0,1, 0,0, -1 ; frame "5_1"')
        self.frames["5_1_4"]["shapes"][0]["rect"][2] = 9
        self.settles("- Clsn2[0] = 0, 0, 7, 9", "+ Clsn2[0] = 0, 0, 9, 9")

    def test_editing_the_original_of_a_copy(self):
        self.sheet["frames"].append({**json.loads(json.dumps(self.frames["5_1"])), "name": "copy"})
        self.actions["4"]["steps"][0]["frame"] = "copy"
        self.frames["5_1"]["shapes"][0]["rect"][2] = 7
        self.exported("a.air")
        self.assertEqual(played(self.back("a.air")), played(self.sheet))
        self.assertEqual(played(self.read(DOC)), played(self.sheet))
        self.assertCountEqual(self.shapes(DOC), [*self.frames, "copy"])

    def test_the_document_keeps_what_the_air_cannot_hold(self):
        before = self.shapes(DOC)
        next(each for each in self.sheet["parts"] if each["name"] == "hit")["kind"] = "push"
        self.assertNotIn(b"Clsn1[", self.exported("a.air", lost="kind “push”"))
        self.assertEqual(self.shapes(DOC), before)

    def test_an_edit_that_is_undone(self):
        original = self.air.read_bytes()
        for width in 7, 9:
            self.frames["5_1"]["shapes"][0]["rect"][2] = width
            self.assertEqual(self.exported("a.air") == original, width == 9)
            self.load()

    def test_a_new_animation(self):
        self.sheet["animations"].append(
            {"name": "taunt", "loop": True, "steps": [{"frame": "5_1", "ticks": 2}]})
        lines = ["+Clsn2: 1", "+ Clsn2[0] = 0, 0, 9, 9", '+0,1, 0,0, 2 ; frame "5_1"']
        self.settles("+", '+[Begin Action 10000] ; animation "taunt"', *lines)
        self.actions["taunt"]["steps"] *= 2
        self.settles(*lines)

    def test_what_would_renumber_elements_is_reported(self):
        del self.actions["200"]["steps"][0]
        self.actions["5"]["name"] = "fall"
        self.sheet["animations"].remove(self.actions["4"])
        self.frames["200_2"]["shapes"][3]["rect"][2] += 1
        self.assertEqual(self.changes("(?s)renamed.*deleted animation stays.*keeps its own elem"),
                         ["- Clsn1[1] = 1, 2, 3, 4", "+ Clsn1[1] = 1, 2, 4, 4"])

    def test_changes_in_the_source_are_kept_or_reported(self):
        theirs = AIR.replace("0,0,9,9", "0,0,8,8").replace("0,0, 5", "0,0, 6") + "\n; more\n"
        self.air.write_text(theirs)
        self.frames["200_2"]["shapes"][3]["rect"][2] += 1
        self.assertEqual(self.changes("since the last sync is kept"),
                         ["- Clsn1[1] = 1, 2, 3, 4", "+ Clsn1[1] = 1, 2, 4, 4"])
        self.frames["5_1"]["shapes"][0]["rect"][2] = 5
        self.assertIn("+ Clsn2[0] = 0,0,5,9", self.changes("by the edits made here .“5_1”"))

    def test_edits_never_land_on_another_element(self):
        self.frames["200_2"]["shapes"][3]["rect"][2] += 1
        self.air.write_text(AIR.replace("Loopstart", "0,0, 0,0, 9\nLoopstart"))
        self.assertEqual(self.changes("elements have changed in the AIR"), [])
        self.air.write_text(AIR.replace("0,1, 5,-3", "0,0, 5,-3"))
        self.assertEqual(self.changes("shows other art now"), [])

    def test_only_its_own_files_are_replaced_unasked(self):
        self.ok("export", DOC, "--to", "air", "-o", "copy.air")
        self.ok("export", DOC, "--to", "air", "-o", "a.air")
        self.ok("shrink", DOC, "--by", "1", "--frames", "5_1")
        self.ok("export", DOC)
        self.assertIn("1,1,8,8", (self.folder / "copy.air").read_text())
        self.ok("export", DOC, "--check")
        (self.folder / "copy.air").write_text(AIR + "\n; mine\n")
        self.refused("copy.air.* was not exported from this file", "export", DOC)
        self.refused("the frames are made from it", "export", DOC, "--to", "air", "-o", "a.sff")
        self.air.unlink()
        self.refused("made from the AIR that was imported.*a.air", "export", DOC)


class FreshTest(AirCase):
    def test_a_new_air_imports_with_no_sff(self):
        lost = self.export(self.write_hero(), "air", "hero.air")
        for pattern in ("kind “push”", "priority", "Properties", "no rect", "rounded to whole pix",
                        "held for ever"):
            self.assertIn(pattern, lost)
        text = (self.folder / "hero.air").read_text()
        self.assertIn(';   0,1 with its axis at 14,32 ; frame "punch"\n', text)
        self.ok("new", "hero.air", "-o", BACK, warns="no SFF")
        idle = [("hurt", -8, -20, 16, 20), ("hurt", -6, -30, 12, 10)]
        actions = played(self.read(BACK))
        self.assertEqual([actions["jab"][1][index] for index in (0, 2)], [(6, idle), (-1, idle)])
        self.assertEqual(actions["blink"][1][1], (6, []))
        self.assertEqual(list(self.shapes(BACK)), ["idle", "punch", "crouch", "gone"])
        self.export(BACK, "air", "again.air")
        self.assertEqual((self.folder / "again.air").read_text(), text)

    def test_names_stay_text(self):
        self.write(DOC, *[frame(name, rect(name, 0, 0, 1, 1)) for name in AWKWARD], animations=[
            {"name": name, "loop": True, "steps": [{"frame": name, "ms": 100}]}
            for name in AWKWARD])
        self.assertEqual(self.export(DOC, "air", 'a "b".air'), "")
        self.ok("new", 'a "b".air', "-o", BACK, warns="no SFF")
        self.assertEqual([(name, shapes[0]["part"]) for name, shapes in self.shapes(BACK).items()],
                         [(name, name) for name in AWKWARD])
        self.assertEqual(list(played(self.read(BACK))), AWKWARD)

    def test_many_frames_and_none(self):
        self.write(DOC, *[frame(f"f{i}", rect("hurt", i, 0, 1, 1)) for i in range(2000)])
        self.export(DOC, "air", "a.air")
        self.ok("new", "a.air", "-o", BACK, warns="no SFF")
        self.assertEqual(played(self.read(BACK))["0"][1][-1], (1, [("hurt", 1999, 0, 1, 1)]))
        self.write(DOC, animations=[{"name": "none", "steps": []}])
        self.assertIn("no steps", self.export(DOC, "air", "a.air"))
        self.assertNotIn("Action", (self.folder / "a.air").read_text())

    def test_an_sff_gives_its_own_numbers(self):
        sprites = sff.version_2([sff.rgba(sff.colors(1))], sff.Sprite(7, 3, (1, 1), b"\1"))
        (self.folder / "a.sff").write_bytes(sprites)
        self.ok("new", "a.sff", "-o", DOC)
        self.assertEqual(self.export(DOC, "air", "a.air"), "")
        self.assertIn('\n7,3, 0,0, 1 ; frame "7_3"\n', (self.folder / "a.air").read_text())


@needs_shared
class CorpusTest(AirCase):
    def test_every_air_round_trips_and_takes_edits(self):
        paths = sorted((SHARED / "corpus" / "mugen").rglob("*.air"))
        self.assertEqual(len(paths), 3)
        for path in paths:
            self.start(path.read_bytes(), path.with_suffix(".sff").read_bytes())
            self.assertEqual(self.exported(), path.read_bytes())
            if path.stem == "kfm":
                self.frames["200_3"]["shapes"][-1]["rect"][0] += 1
                self.assertEqual([line[:10] for line in self.changes()],
                                 ["- Clsn1[0]", "+ Clsn1[0]"])
            self.scramble(random.Random(8))
            self.exported()
            self.assertEqual(played(self.back()), played(self.sheet))
            shutil.copy(self.folder / "out.air", self.air)
            self.assertEqual(self.exported("a.air"), (self.folder / "out.air").read_bytes())

    def scramble(self, chance):
        for each in self.sheet["frames"]:
            shapes = each.setdefault("shapes", [])
            if shapes and chance.random() < 0.3:
                del shapes[chance.randrange(len(shapes))]
            if shapes and chance.random() < 0.3:
                chance.choice(shapes)["rect"][chance.randrange(4)] += chance.randint(1, 200)
            if chance.random() < 0.3:
                shapes.insert(chance.randint(0, len(shapes)), rect("hurt", 1, 2, 3, 4))


if __name__ == "__main__":
    unittest.main()
