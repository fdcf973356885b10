"""What every format says that it drops."""

import unittest

from command import frame, rect
from exporting import ExportTest

FILE = "a.hitloom.json"
FORMATS = ["json", "c", "tiled", "godot3", "godot4", "love", "phaser", "aseprite", "air"]


class Losses(ExportTest):
    def losses(self, frame_keys, **keys):
        """What each format reports of an ordinary sheet with these keys added."""
        self.draw("a.png", (8, 8), (1, 1, 6, 6))
        self.write(FILE, frame("a", rect("body", 1, 1, 6, 6), **frame_keys),
                   images=[{"file": "a.png"}],
                   animations=[{"name": "go", "loop": True, "steps": [{"frame": "a", "ms": 100}]}],
                   exports=[{"to": to, "file": f"{to}.out"} for to in FORMATS], **keys)
        result = self.run_command("export", FILE)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def test_an_ordinary_sheet_loses_nothing(self):
        self.assertEqual(self.losses({}), "")

    def test_own_keys_and_rules(self):
        lines = self.losses({"x-frame": 1}, parts=[{"name": "body", "x-part": 1}],
                            rules={"touching": True, "tile_test": "bounds"}).splitlines()

        def silent(words):
            return [to for to in FORMATS
                    if not any(f" {to}.out: " in line and words in line for line in lines)]

        self.assertEqual(silent("x-frame"), [])
        self.assertEqual(silent("x-part"), ["tiled"])
        self.assertEqual(silent("only touch"), ["json", "c", "tiled", "love", "aseprite"])
        self.assertEqual(silent("tile test"), ["json", "tiled"])


if __name__ == "__main__":
    unittest.main()
