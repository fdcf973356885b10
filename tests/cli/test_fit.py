"""hitloom fit"""

import unittest

from command import CommandTest, frame, rect


class FitTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("art.png", (24, 8), (1, 2, 1, 1), (5, 6, 1, 1), (8, 0, 8, 8))
        self.write(
            "a.json",
            frame("dots", rect("body", 0, 0, 1, 1), rect("fist", 7, 7, 2, 2),
                  {"part": "body", "point": [3, 3]}, region=[0, 0, 8, 8]),
            frame("full", region=[8, 0, 8, 8]),
            frame("clear", rect("body", 0, 0, 2, 2), region=[16, 0, 8, 8]),
            images=[{"file": "art.png"}],
        )

    def test_replaces_the_body_and_skips_clear_frames(self):
        summary = self.answer("fit", "a.json", "--bounds", warns="a.json: skipped 1 frame.*“clear”")
        self.assertEqual((summary["frames"], summary["skipped"]), (2, 1))
        self.assertEqual(self.shapes("a.json"), {
            "dots": [rect("body", 1, 2, 5, 5), rect("fist", 7, 7, 2, 2)],
            "full": [rect("body", 0, 0, 8, 8)],
            "clear": [rect("body", 0, 0, 2, 2)],
        })

    def test_another_part_and_its_kind(self):
        self.ok("fit", "a.json", "--bounds", "--frames", "full", "--part", "wall", "--kind", "Push")
        self.assertEqual(
            self.answer("info", "a.json")["frames"][1]["shapes"],
            [{"part": "wall", "kind": "push", "rect": [0, 0, 8, 8]}],
        )

    def test_fails_with_nothing_to_fit_to(self):
        self.write("blank.json", frame("f"))
        self.refused("blank.json: .*no art", "fit", "blank.json", "--bounds")
        self.refused("a.json: .*solid pixels", "fit", "a.json", "--bounds", "--frames", "clear")

    def test_mistakes(self):
        self.refused("--bounds", "fit", "a.json")
        self.refused("needs a name", "fit", "a.json", "--bounds", "--part", "")
        self.refused("needs a kind", "fit", "a.json", "--bounds", "--kind", "")


if __name__ == "__main__":
    unittest.main()
