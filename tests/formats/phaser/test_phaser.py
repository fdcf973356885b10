"""The `phaser` export and its module, in a whole Phaser game."""

import json
import shutil
import unittest
from pathlib import Path

from command import frame, rect
from engines import run_phaser
from exporting import HERO_FRAMES, ExportTest
from loaders import FRAME_NAMES, LoaderChecks

HERE = Path(__file__).parent
OUTER_BOXES = {"idle": [8, 2, 16, 30], "punch": [8, 2, 29, 30], "crouch": [2, 0, 30, 32]}


class Phaser(LoaderChecks, ExportTest):
    FORMAT, EXTENSION = "phaser", ".phaser.json"
    TIME_SHIFT = 0.0001  # Phaser adds up rounded times, so the very ends of steps are left out

    def play(self, script, stdin=""):
        for name in (script, "browser.cjs"):
            shutil.copy(HERE / name, self.folder)
        (self.folder / "package.json").write_text('{"type": "module"}')
        return run_phaser(script, self.folder, stdin)

    def ask(self, sheets, **questions):
        return json.loads(self.play("probe.mjs", json.dumps({"sheets": sheets, **questions})))

    def test_the_lines_on_the_page(self):
        (self.folder / "fight.js").write_text(self.export_for_page("js"))
        self.assertEqual(self.play("page.mjs").splitlines(), [
            *"12345", *[line for tick in "6789" for line in
                        (tick, "fist meets head", "fist meets body")], "punch -9 -23 29"])

    def test_arcade_bodies_and_phasers_own_loaders(self):
        path = self.exported(self.write_hero())
        self.write("outer.hitloom.json", *[
            {**each, "shapes": [rect("body", *box) for name, box in OUTER_BOXES.items()
                                if name == each["name"]]} for each in HERO_FRAMES])
        cases = self.meetings("outer.hitloom.json", FRAME_NAMES)
        answers = self.ask(
            {"loaded": path},
            arcade=[{**case, "parts": None, "sheet": "loaded"} for case in cases],
            plain=[{"key": "hero", "url": path, "frame": "idle"}],
            moving=[{"sheet": "loaded", "frames": ["punch", "idle"]}])

        self.assertEqual(answers["arcade"], [bool(case["parts"]) for case in cases])
        self.assertEqual(answers["plain"], [{
            "boxes": [[each["part"], *each["rect"]] for each in HERO_FRAMES[0]["shapes"]],
            "anims": [["hero/jab", 3], ["hero/blink", 2]]}])
        self.assertEqual(answers["moving"], [{
            "at": [50, 70, 3, 4], "mass": 5, "turns": False,
            "corners": [[110, 58], [110, 82], [90, 58], [90, 82]]}])

    def test_losses_are_reported(self):
        self.write("odd.hitloom.json", frame("dot", {"point": [1, 1]}),
                   frame("ball", {"circle": [0, 0, 4]}), frame("__BASE"),
                   animations=[{"name": "none", "steps": []}], rules={"touching": True})
        self.exported("odd.hitloom.json")
        for pattern in ("points become.*“dot”", "become polygons.*“ball”", "this name.*“__BASE”",
                        "no steps.*“none”", "only touch"):
            self.assertRegex(self.lost, pattern)


if __name__ == "__main__":
    unittest.main()
