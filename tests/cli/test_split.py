"""hitloom split"""

import unittest

from command import CommandTest, frame, rect

BODY = rect("body", 5, 10, 20, 40)
BALL = {"part": "body", "circle": [0, 0, 3]}


class SplitTest(CommandTest):
    def split(self, flags, box=BODY, **keys):
        self.write("a.json", frame("f", box), **keys)
        self.ok("split", "a.json", *flags.split())
        return self.shapes("a.json")["f"]

    def test_cuts_in_percent_or_pixels_from_the_top(self):
        for cuts in ("25%,60%", "10,24", "10px,60%", "26%,59%"):
            self.assertEqual(self.split(f"--part body --into head,torso,legs --at {cuts}"), [
                rect("head", 5, 10, 20, 10),
                rect("torso", 5, 20, 20, 14),
                rect("legs", 5, 34, 20, 16),
            ])

    def test_vertical_counts_from_the_left(self):
        self.assertEqual(
            self.split("--into back,front --vertical --at 25%"),
            [rect("back", 5, 10, 5, 40), rect("front", 10, 10, 15, 40)],
        )

    def test_even_with_no_art(self):
        self.assertEqual(
            self.split("--into a,b"), [rect("a", 5, 10, 20, 20), rect("b", 5, 30, 20, 20)]
        )

    def test_cuts_follow_the_neck_and_tighten(self):
        self.draw("art.png", (20, 40), (4, 0, 12, 15), (9, 15, 2, 1), (0, 16, 20, 24))
        head, body = self.split(
            "--into head,body --tighten", rect("body", 0, 0, 20, 40), images=[{"file": "art.png"}]
        )
        neck = head["rect"][3]
        self.assertIn(neck, (15, 16))
        self.assertEqual(head, rect("head", 4, 0, 12, neck))
        self.assertEqual(body, rect("body", 0, neck, 20, 40 - neck))

    def test_the_neck_follows_the_head_under_a_raised_sword(self):
        def figure(x, y):
            return (x + 4, y, 12, 12), (x + 8, y + 12, 4, 2), (x, y + 14, 20, 46 - y)

        self.draw("art.png", (90, 60), *figure(0, 20), *figure(30, 20), (50, 0, 2, 40),
                  *figure(60, 23))
        frames = [
            {**frame(str(i), rect("body", 0, 0, 30, 60)), "region": [30 * i, 0, 30, 60]}
            for i in range(3)
        ]
        self.write("a.json", *frames, images=[{"file": "art.png"}])
        self.ok("split", "a.json", "--into", "head,body")
        necks = [shapes[1]["rect"][1] for shapes in self.shapes("a.json").values()]
        self.assertEqual(necks, [33, 33, 36])

    def test_pieces_take_the_kind_and_the_emptied_part_goes(self):
        self.split("--into a,b", parts=[{"name": "body", "kind": "push"}])
        self.assertEqual(
            self.read("a.json")["parts"],
            [{"name": "a", "kind": "push"}, {"name": "b", "kind": "push"}],
        )

    def test_the_part_must_be_unambiguous(self):
        fist = rect("fist", 0, 0, 4, 4)
        self.write("a.json", frame("f", BODY, fist), frame("g", fist),
                   parts=[{"name": "fist", "kind": "hit"}])
        self.refused("--part and one of: fist, body", "split", "a.json", "--into", "a,b")
        self.assertEqual(
            self.ok("split", "a.json", "--into", "a,b", "--kind", "hurt"),
            "Split “body” into a, b on 1 frame; wrote a.json\n",
        )
        self.assertEqual(self.shapes("a.json")["g"], [fist])

    def test_other_shapes_are_skipped_with_a_warning(self):
        self.write("a.json", frame("f", BODY), frame("round", BALL))
        self.refused("no rect to split", "split", "a.json", "--into", "a,b", "--frames", "round")
        summary = self.answer("split", "a.json", "--into", "a,b", warns="circle.*“round”")
        self.assertEqual((summary["shapes"], summary["skipped"]), (1, 1))
        self.assertEqual(self.shapes("a.json")["round"], [BALL])

    def test_mistakes_leave_even_the_good_frames_alone(self):
        self.write("a.json", frame("f", BODY), frame("small", rect("body", 0, 0, 8, 2)))
        for pattern, flags in [
            ("two or more", ""),
            ("two or more", "--into head"),
            ("two or more", "--into head,,legs"),
            ("3 pieces need 2 cuts, but --at gives 1", "--into a,b,c --at 50%"),
            ("--at takes.*“half”", "--into a,b --at half"),
            ("must ascend", "--into a,b,c --at 60%,25%"),
            ("must ascend", "--into a,b,c --at 20,50%"),
            ("lie inside", "--into a,b --at 0"),
            ("lie inside", "--into a,b --at 100%"),
            ("lie inside “body” on frame “small”", "--into a,b --at 10"),
            ("“small” is too small", "--into a,b,c"),
        ]:
            with self.subTest(flags):
                self.refused(pattern, "split", "a.json", *flags.split())


if __name__ == "__main__":
    unittest.main()
