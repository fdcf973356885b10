"""What every export that comes with a loader must do in its engine.

A probe runs in the engine. It is given `sheets` (paths by key) and lists of questions under the
keys `meet`, `draw`, `time` and `describe`, and prints lists of answers under the same keys.
"""

import json
import os
import re
import sys
from pathlib import Path

from command import SOURCE, frame, rect
from exporting import AWKWARD, HERO_ANIMATIONS, HERO_FRAMES
from PIL import Image, ImageOps

FRAME_NAMES = [each["name"] for each in HERO_FRAMES]
STILL = {"name": "idle", "steps": [{"frame": "idle", "ms": 100}]}
STEPS = [{"frame": "idle", "ms": 70}, {"frame": "punch", "ticks": 5}, {"frame": "gone", "ms": 0},
         {"frame": "crouch", "ms": 31}]
TIMED = [*HERO_ANIMATIONS,
         {"name": "intro", "loop": True, "loop_from": 1, "steps": STEPS},
         {"name": "hold", "loop": True,
          "steps": [STEPS[0], {"frame": "punch", "ticks": -1}, STEPS[3]]}]
# Each lies on 8,8, and is too small or too thin for one engine or another.
SPECKS = [{"point": [8, 8]}, {"capsule": [8, 8, 8, 8, 2]}, {"capsule": [2, 8, 14, 8, 0.00001]},
          {"circle": [8, 8, 0.00001]}, {"rect": [8, 2, 0.00001, 12]},
          {"polygon": [8, 8, 8.001, 8, 8, 8.001]}, {"polygon": [2, 2, 14, 14, 8, 8.001]},
          {"polygon": [6, 6, 10, 6, 10.001, 6.001, 10, 10, 6, 10]}]


def load_library():
    library = Path(os.environ["HITLOOM_BUILD_DIR"]) / "src" / "lib" / "libhitloom.so.1"
    os.environ["HITLOOM_LIBRARY"] = str(library)
    sys.path.append(str(SOURCE / "src" / "bindings" / "python"))
    import hitloom
    return hitloom


def placing(key, a, b, x, y):
    return {"sheet": key, "a": a, "b": b, "a_flip": False, "b_flip": False, "at": [x, y]}


class LoaderChecks:
    """Mix into an ExportTest that has FORMAT, EXTENSION, and ask(sheets, **questions)."""

    def exported(self, file, stem=None):
        path = (stem or file.split(".")[0]) + self.EXTENSION
        self.lost = self.export(file, self.FORMAT, path)
        return path

    def export_for_page(self, language):
        """Makes the files that the format's page loads, and returns its lines."""
        file = self.write_hero(animations=[*HERO_ANIMATIONS, STILL],
                               rules={"pairs": [["hit", "hurt"]]})
        self.exported(file, "assets/hero")
        page = (SOURCE / "docs" / "export" / f"{self.FORMAT}.md").read_text()
        return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]

    def parts_met(self, sheets, cases):
        asked = [{key: value for key, value in case.items() if key != "parts"} for case in cases]
        return [{tuple(pair) for pair in pairs} for pairs in self.ask(sheets, meet=asked)["meet"]]

    def test_verdicts_are_the_librarys(self):
        files = {"all": self.write_hero(),
                 "paired": self.write_hero("paired.hitloom.json",
                                           rules={"pairs": [["HIT", "hurt"], ["push", "push"]]})}
        cases = [{**case, "sheet": key} for key, file in files.items()
                 for case in self.meetings(file, FRAME_NAMES[:3] * 3 + ["gone"], count=250)]
        sheets = {key: self.exported(file) for key, file in files.items()}

        moved = self.read(files["all"])
        moved["frames"][0]["shapes"][0]["rect"][0] += 2
        (self.folder / "moved.hitloom.json").write_text(json.dumps(moved))
        sheets["moved"] = self.exported("moved.hitloom.json")
        control = [{**case, "sheet": "moved"} for case in cases[:250]]

        found = self.parts_met(sheets, cases + control)
        for case, parts in zip(cases, found):
            self.assertEqual(parts, case["parts"], case)
        self.assertNotEqual(found[len(cases):], [case["parts"] for case in control])

    def test_specks_and_edges(self):
        names = [f"speck{i}" for i in range(len(SPECKS))]
        self.write("odd.hitloom.json", frame("wall", rect("wall", 0, 0, 16, 16)),
                   *[frame(name, {"part": "speck", **shape}) for name, shape in zip(names, SPECKS)])
        expected = [(placing("odd", name, "wall", x, x), x < 20)
                    for name in names for x in (0, 7, 20)]
        expected += [(placing("odd", "wall", "wall", x, 3), x < 16) for x in (15.9, 16, 16.1)]
        found = self.parts_met({"odd": self.exported("odd.hitloom.json")},
                               [case for case, _ in expected])
        self.assertEqual([(case, bool(parts)) for (case, _), parts in zip(expected, found)],
                         expected)

    def test_names_stay_text(self):
        sheets = {"awkward": self.exported(self.write_awkward(), "a \"b\" 'c' #1.v2/d e.f")}
        self.assertEqual(self.lost, "")
        self.write("void.hitloom.json")
        sheets["void"] = self.exported("void.hitloom.json")
        # A folder's name is the game's to spell, and Phaser reads it as a URL.
        (self.folder / sheets["awkward"]).parent.rename(self.folder / "plain")
        sheets["awkward"] = "plain/" + Path(sheets["awkward"]).name

        answers = self.ask(
            sheets, describe=[{"sheet": "awkward", "frame": name} for name in AWKWARD],
            time=[{"sheet": "awkward", "animation": name, "ms": [0]} for name in AWKWARD])
        self.assertEqual(answers["describe"],
                         [[{"part": name, "kind": name.lower(), "priority": 0, "sensor": True,
                            "properties": {name: name}}] for name in AWKWARD])
        self.assertEqual(answers["time"], [[name] for name in AWKWARD])

    def test_details_and_time(self):
        file = self.write_hero(animations=TIMED, tick_rate=59.7275)
        times = [ms + self.TIME_SHIFT for ms in range(1200)]
        answers = self.ask(
            {"hero": self.exported(file)},
            describe=[{"sheet": "hero", "frame": name} for name in ("idle", "punch")],
            time=[{"sheet": "hero", "animation": each["name"], "ms": times} for each in TIMED])

        sheet = load_library().Sheet.load(self.folder / file)
        for each, shown in zip(TIMED, answers["time"], strict=True):
            animation = sheet.animations[each["name"]]
            wrong = [ms for ms, name in zip(times, shown, strict=True)
                     if name != animation.at_ms(ms).name]
            self.assertEqual(wrong, [], each["name"])

        idle, punch = answers["describe"]
        self.assertEqual(idle[0], {"part": "head", "kind": "hurt", "priority": 1, "sensor": True,
                                   "properties": {"damage_scale": 1.5}})
        self.assertEqual([each["sensor"] for each in idle], [True, True, False])
        self.assertEqual(punch[-1]["properties"], {"damage": 5, "sound": "thud", "heavy": True})

    def write_art(self):
        """Sheets whose art an engine draws where it lies, and art that must be made upright."""
        for name, seed in (("one #1.png", 3), ("two.png", 7)):
            pixels = bytes(255 if i % 4 == 3 else i * seed % 251 for i in range(4 * 16 * 16))
            Image.frombytes("RGBA", (16, 16), pixels).save(self.folder / name)
        trimmed = {"region": [2, 3, 5, 7], "size": [12, 11], "offset": [1, 2], "origin": [4, 10]}
        sheets = {
            "own": [frame("trimmed", **trimmed), frame("other", image="two.png", origin=[3, 16])],
            "turned": [frame("cw", **trimmed, rotated="cw"), frame("x", **trimmed, art_flip="x")]}
        for key, frames in sheets.items():
            self.write(f"{key}.hitloom.json", *frames,
                       images=[{"file": "one #1.png"}, {"file": "two.png"}])
        return sheets

    def painted(self, draws):
        """Carries out what the engine was told to draw, with the origin in the middle."""
        canvas = Image.new("RGBA", (64, 64))
        for draw in draws:
            x, y, w, h = draw["region"]
            with Image.open(self.folder / draw["file"]) as image:
                art = image.convert("RGBA").crop((x, y, x + w, y + h))
            left, right = sorted(draw["sides"])
            self.assertAlmostEqual(right - left, w)
            canvas.paste(ImageOps.mirror(art) if left != draw["sides"][0] else art,
                         (32 + round(left), 32 + round(draw["top"])))
        return canvas

    def test_art_is_drawn_about_the_origin(self):
        sheets = self.write_art()
        asked = [({"sheet": key, "frame": each["name"], "flip": flip}, each["origin"])
                 for key, frames in sheets.items() for each in frames for flip in (False, True)]
        answers = self.ask({key: self.exported(f"{key}.hitloom.json") for key in sheets},
                           draw=[question for question, _ in asked])
        self.assertEqual([path.name[:6] for path in self.folder.glob("*.sheet.png")], ["turned"])

        for (question, (x, y)), draws in zip(asked, answers["draw"], strict=True):
            self.ok("render", question["sheet"] + ".hitloom.json", "--frame", question["frame"],
                    "--art-only", "-o", "upright.png")
            wanted = Image.new("RGBA", (64, 64))
            with Image.open(self.folder / "upright.png") as upright:
                wanted.paste(upright, (32 - x, 32 - y))
            wanted = ImageOps.mirror(wanted) if question["flip"] else wanted
            self.assertTrue(self.painted(draws).tobytes() == wanted.tobytes(), (question, draws))
