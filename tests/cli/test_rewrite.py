"""What the editing commands share: choosing frames and shapes, and saving."""

import unittest

from command import CommandTest, frame, rect

EDITS = [["fit", "--bounds"], ["shrink", "--by", "1"], ["split", "--part", "body", "--into", "a,b"]]


class RewriteTest(CommandTest):
    def setUp(self):
        super().setUp()
        shapes = [rect("body", 0, 0, 8, 8), rect("fist", 20, 0, 4, 4)]
        self.draw("art.png", (8, 8), (1, 1, 6, 6))
        self.write(
            "a.json",
            frame("walk_0", *shapes, sprite="hero"),
            frame("walk_1", *shapes, sprite="hero"),
            frame("0", *shapes),
            frame("1-2", *shapes),
            images=[{"file": "art.png"}],
            parts=[{"name": "fist", "kind": "hit"}],
            animations=[{"name": "hop", "steps": [
                {"frame": name, "ms": 50} for name in ("0", "walk_1", "0")]}],
        )

    def changed(self, *filters):
        """The (frame, part) of each shape that shrinking with these filters changes."""
        self.ok("shrink", "a.json", "--by", "1", "-o", "b.json", *filters)
        before = self.shapes("a.json")
        return [
            (name, shape["part"])
            for name, shapes in self.shapes("b.json").items()
            for shape in shapes if shape not in before[name]
        ]

    def test_choosing_frames(self):
        for filters, names in [
            ("", ["walk_0", "walk_1", "0", "1-2"]),
            ("--frames walk_*", ["walk_0", "walk_1"]),
            ("--frames *_[1-9]", ["walk_1"]),
            ("--frames 1", ["walk_1"]),
            ("--frames 1-3", ["walk_1", "0", "1-2"]),
            ("--frames 0", ["0"]),
            ("--frames 1-2", ["1-2"]),
            ("--animation hop", ["walk_1", "0"]),
            ("--sprite hero", ["walk_0", "walk_1"]),
            ("--sprite hero --animation hop", ["walk_1"]),
        ]:
            with self.subTest(filters):
                changed = self.changed("--part", "body", *filters.split())
                self.assertEqual(changed, [(name, "body") for name in names])

    def test_choosing_shapes(self):
        self.assertEqual(self.changed("--frames", "0"), [("0", "body"), ("0", "fist")])
        self.assertEqual(self.changed("--frames", "0", "--kind", "HIT"), [("0", "fist")])

    def test_a_filter_that_matches_nothing_is_an_error(self):
        for pattern, filters in [
            ("No frame matches “run_", "--frames run_*"),
            ("There is no frame “4”.*0 to 3", "--frames 4"),
            ("There is no frame “9”", "--frames 2-9"),
            ("--frames 3-1 runs backwards", "--frames 3-1"),
            ("There is no animation “run”", "--animation run"),
            ("No frame belongs to sprite “bat”", "--sprite bat"),
            ("No frame passes all", "--sprite hero --frames 3"),
            ("These frames have no part “tail”; they have: fist, body", "--part tail"),
            ("These frames have no shapes of kind “push”", "--kind push"),
            ("Part “fist” is of kind “hit”", "--part fist --kind hurt"),
        ]:
            with self.subTest(filters):
                self.refused("a.json: " + pattern, "shrink", "a.json", "--by=1", *filters.split())

    def test_a_file_with_no_frames(self):
        self.write("empty.json")
        for edit in EDITS:
            self.refused("empty.json: There are no frames", *edit, "empty.json")

    def test_an_image_is_refused_with_a_pointer_to_new(self):
        for edit in [*EDITS, ["format"]]:
            self.refused("hitloom new art.png -o art.hitloom.json", *edit, "art.png")

    def test_the_art_is_never_overwritten(self):
        for edit in [*EDITS, ["format"]]:
            self.refused("art.png.*the art itself", *edit, "a.json", "-o", "art.png")

    def test_output_in_another_folder_still_finds_the_art(self):
        self.refused("“out/b.json”", "fit", "a.json", "--bounds", "-o", "out/b.json")
        (self.folder / "out").mkdir()
        before = self.snapshot()
        self.ok("fit", "a.json", "--bounds", "-o", "out/b.json")
        self.assertEqual(self.read("out/b.json")["images"], [{"file": "../art.png"}])
        self.assertLess(before.items(), self.snapshot().items())

    def test_summaries(self):
        self.assertEqual(
            self.ok("shrink", "a.json", "--by", "1", "--sprite", "hero"),
            "Shrank 4 shapes on 2 frames; wrote a.json\n",
        )
        self.assertEqual(
            self.answer("shrink", "a.json", "--by", "0"),
            {"file": "a.json", "written": False, "frames": 4, "shapes": 8, "skipped": 0},
        )


if __name__ == "__main__":
    unittest.main()
