"""hitloom shrink"""

import unittest

from command import CommandTest, frame, rect

BOX = [rect("body", 10, 10, 20, 40)]
STACK = [rect("head", 0, 0, 10, 10), rect("legs", 0, 10, 10, 10)]


class ShrinkTest(CommandTest):
    def shrunk(self, shapes, flags):
        self.write("a.json", frame("f", *shapes))
        self.ok("shrink", "a.json", *flags.split())
        return self.shapes("a.json")["f"]

    def test_amounts_and_pinned_sides(self):
        for flags, numbers in [
            ("--by 2", (12, 12, 16, 36)),
            ("--by 2px", (12, 12, 16, 36)),
            ("--by -2", (8, 8, 24, 44)),
            ("--by 10%", (11, 12, 18, 36)),
            ("--by 5%", (10.5, 11, 19, 38)),
            ("--by -50%", (5, 0, 30, 60)),
            ("--by 2 --keep bottom", (12, 12, 16, 38)),
            ("--by 2 --keep left,top", (10, 10, 18, 38)),
            ("--by 2 --keep top,bottom --keep Right", (12, 10, 18, 40)),
        ]:
            with self.subTest(flags):
                self.assertEqual(self.shrunk(BOX, flags), [rect("body", *numbers)])

    def test_nothing_gets_thinner_than_a_pixel(self):
        self.assertEqual(self.shrunk(BOX, "--by 100")[0]["rect"][2:], [1, 1])

    def test_seams_stay_closed_unless_separated(self):
        self.assertEqual(
            self.shrunk(STACK, "--by 2"), [rect("head", 2, 2, 6, 8), rect("legs", 2, 10, 6, 8)]
        )
        self.assertEqual(
            self.shrunk(STACK, "--by 2 --separate"),
            [rect("head", 2, 2, 6, 6), rect("legs", 2, 12, 6, 6)],
        )

    def test_other_shapes_inset_evenly(self):
        self.assertEqual(
            self.shrunk([{"part": "ball", "circle": [5, 5, 5]}], "--by 2"),
            [{"part": "ball", "circle": [5, 5, 3]}],
        )

    def test_mistakes(self):
        self.write("a.json", frame("f", *BOX), frame("empty"))
        for pattern, flags in [
            ("--by 2", ""),
            ("--by takes.*“1,5”", "--by 1,5"),
            ("--by takes", "--by nan"),
            ("--keep takes.*“feet”", "--by 1 --keep feet"),
            ("a.json: .*1,000,000", "--by -1e9"),
            ("a.json: .*no shapes", "--by 1 --frames empty"),
        ]:
            with self.subTest(flags):
                self.refused(pattern, "shrink", "a.json", *flags.split())


if __name__ == "__main__":
    unittest.main()
