"""hitloom info"""

import unittest

from command import CommandTest, frame, rect


class InfoTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("hero.png", (16, 8), (1, 2, 3, 4))
        self.write(
            "hero.json",
            frame("idle", rect("head", 1, 2, 3, 4.5), {"part": "fist", "circle": [6, 4, 0.1]},
                  region=[0, 0, 8, 8], origin=[4, 8], sprite="hero"),
            frame("gone", region=[8, 0, 8, 8]),
            images=[{"file": "hero.png"}],
            rules={"test": "pixels", "touching": True, "pairs": [["hit", "hurt"]]},
            parts=[{"name": "fist", "kind": "HIT", "priority": 2}],
            animations=[{"name": "blink", "loop": True, "steps": [
                {"frame": "idle", "ms": 100}, {"frame": "gone", "ticks": 3}]}],
        )

    def test_json(self):
        self.assertEqual(self.answer("info", "hero.json"), {
            "images": [{"file": "hero.png"}],
            "alpha": 128,
            "tick_rate": 60,
            "rules": {
                "stated": True, "test": "pixels", "tile_test": "shapes", "touching": True,
                "pairs": [["hit", "hurt"]]},
            "parts": [
                {"name": "fist", "kind": "hit", "priority": 2},
                {"name": "head", "kind": "hurt", "priority": 0},
            ],
            "frames": [
                {"name": "idle", "sprite": "hero", "image": "hero.png", "region": [0, 0, 8, 8],
                 "size": [8, 8], "origin": [4, 8], "bounds": [1, 2, 3, 4], "shapes": [
                     {"part": "head", "kind": "hurt", "rect": [1, 2, 3, 4.5]},
                     {"part": "fist", "kind": "hit", "circle": [6, 4, 0.1]}]},
                {"name": "gone", "sprite": None, "image": "hero.png", "region": [8, 0, 8, 8],
                 "size": [8, 8], "origin": [0, 0], "bounds": [0, 0, 0, 0], "shapes": []},
            ],
            "animations": [{"name": "blink", "loop": True, "loop_from": 0, "steps": [
                {"frame": "idle", "ms": 100}, {"frame": "gone", "ticks": 3}]}],
        })

    def test_text(self):
        self.assertEqual(self.ok("info", "hero.json").splitlines(), [
            "Images (1)",
            "  hero.png",
            "Rules",
            "  --test pixels --touching hit --pairs hit:hurt",
            "Parts (2)",
            "  fist: hit, priority 2",
            "  head: hurt",
            "Frames (2)",
            "  0  idle: sprite hero, 8×8 px, origin 4,8; head, fist",
            "  1  gone: 8×8 px, origin 0,0; no shapes",
            "Animations (1)",
            "  blink: 2 steps, in a loop",
        ])

    def test_an_image_is_one_frame_with_a_body(self):
        [only] = self.answer("info", "hero.png")["frames"]
        self.assertEqual((only["name"], only["size"], only["origin"]), ("hero", [16, 8], [0, 0]))
        self.assertEqual(only["shapes"], [{"part": "body", "kind": "hurt", "rect": [1, 2, 3, 4]}])

    def test_what_is_unknown_is_null(self):
        self.write("bare.json", frame("f"))
        info = self.answer("info", "bare.json")
        for key in ("sprite", "image", "region", "size", "bounds"):
            self.assertIsNone(info["frames"][0][key])
        self.assertEqual(
            info["rules"], {"stated": False, "test": "shapes", "tile_test": "shapes",
                            "touching": False, "pairs": "all"}
        )

    def test_missing_art_is_a_warning(self):
        (self.folder / "hero.png").unlink()
        info = self.answer("info", "hero.json", warns="hero.json.*hero.png")
        self.assertEqual(len(info["frames"][0]["shapes"]), 2)


if __name__ == "__main__":
    unittest.main()
