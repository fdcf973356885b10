"""hitloom render"""

import random
import unittest

from PIL import Image

from command import CLEAR, CommandTest, frame, rect


class RenderTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.art = Image.frombytes("RGBA", (6, 4), random.Random(1).randbytes(6 * 4 * 4))
        self.art.save(self.folder / "art.png")
        self.write(
            "a.json",
            frame("plain", rect("body", -4, 0, 3, 3)),
            frame("packed", region=[1, 0, 4, 3], rotated="cw", size=[8, 9], offset=[2, 1]),
            images=[{"file": "art.png"}],
        )

    def render(self, *arguments):
        self.ok("render", *arguments, "-o", "out.png")
        with Image.open(self.folder / "out.png") as picture:
            return picture.convert("RGBA")

    def assert_same(self, picture, expected):
        self.assertEqual((picture.size, picture.tobytes()), (expected.size, expected.tobytes()))

    def test_art_only_is_exact_and_of_the_first_frame(self):
        self.assert_same(self.render("a.json", "--art-only"), self.art)
        self.assert_same(self.render("art.png", "--art-only"), self.art)

    def test_art_only_is_upright_untrimmed_and_enlarged_by_whole_pixels(self):
        expected = Image.new("RGBA", (8, 9), CLEAR)
        expected.paste(self.art.crop((1, 0, 5, 3)).rotate(90, expand=True), (2, 1))
        for which in ("packed", "1"):
            self.assert_same(
                self.render("a.json", "--art-only", "--frame", which, "--zoom", "3"),
                expected.resize((24, 27), Image.NEAREST),
            )

    def write_animation(self):
        self.write(
            "c.json",
            frame("guard", rect("body", 0, 0, 10, 10), origin=[5, 10]),
            frame("jab", rect("body", 20, 0, 10, 10), rect("fist", 30, 0, 5, 5), origin=[25, 10]),
            parts=[{"name": "body", "color": "00c000"}, {"name": "fist", "color": "c000c0"}],
            animations=[{"name": "empty"}, {"name": "punch", "steps": [
                {"frame": name, "ms": 50} for name in ("guard", "jab", "guard")]}],
        )

    def test_a_contact_sheet_has_a_cell_a_step_with_the_origins_in_line(self):
        self.write_animation()
        flags = "c.json", "--animation", "punch", "--zoom", "8", "--columns", "1"
        picture = self.render(*flags)
        self.assertEqual(self.answer("render", *flags, "-o", "out.png"), {
            "file": "out.png", "animation": "punch", "cells": 3, "size": list(picture.size)})

        def outline_tops(color, length):
            """Where a run of exactly this length starts, below the legend."""
            rows = ["".join("#" if picture.getpixel((x, y))[:3] == color else "."
                            for x in range(picture.width)) for y in range(70, picture.height)]
            starts = [row.find("." + "#" * length + ".") for row in rows]
            return [(x, y) for y, x in enumerate(starts) if x >= 0 and starts[y - 1] != x]

        bodies = outline_tops((0, 192, 0), 80)  # the origin's cross breaks each bottom edge
        step = bodies[1][1] - bodies[0][1]
        self.assertEqual(bodies, [(bodies[0][0], bodies[0][1] + i * step) for i in range(3)])
        self.assertEqual(outline_tops((192, 0, 192), 40)[:-1], [(bodies[1][0] + 80, bodies[1][1])])

    def test_contact_sheet_flags(self):
        self.write_animation()
        render = "render", "c.json", "-o", "out.png"
        self.refused("no animation “kick”", *render, "--animation", "kick")
        self.refused("“empty” has no frames", *render, "--animation", "empty")
        self.refused("only one of", *render, "--all-frames", "--frame", "0")
        self.refused("--columns needs", *render, "--columns", "2")
        self.refused("over the limit", *render, "--all-frames", "--zoom", "9000")
        self.assertEqual(self.answer(*render, "--all-frames")["cells"], 2)

    def test_boxes_are_drawn_in_their_kinds_colours_even_outside_the_frame(self):
        self.write(
            "b.json",
            frame("f", rect("body", -10, 0, 10, 10), rect("fist", 10, 0, 10, 10), size=[20, 10]),
            parts=[{"name": "fist", "kind": "hit"}],
        )
        picture = self.render("b.json", "--zoom", "2")
        self.assertEqual(picture.size, (60, 20))
        hurt, between, hit = (picture.getpixel((x, 10)) for x in (10, 30, 50))
        self.assertGreater(hurt[2], hurt[0])
        self.assertGreater(hit[0], hit[2])
        self.assertEqual(between, CLEAR)

    def test_json(self):
        self.assertEqual(
            self.answer("render", "a.json", "--frame", "1", "-o", "out.png"),
            {"file": "out.png", "frame": "packed", "size": [8, 9]},
        )

    def test_never_overwrites_its_input(self):
        (self.folder / "link.png").symlink_to("art.png")
        for source, output in [
            ("a.json", "a.json"), ("a.json", "./art.png"), ("a.json", "link.png"),
            ("art.png", "art.png"),
        ]:
            self.refused("made from it", "render", source, "-o", output)

    def test_mistakes(self):
        self.write("blank.json", frame("f", size=[8, 8]))
        self.refused("-o frame.png", "render", "a.json")
        for pattern, arguments in [
            ("a.json: There is no frame “run”", "a.json --frame run"),
            ("--zoom takes", "a.json --zoom 0"),
            ("--zoom takes", "a.json --zoom 1.5"),
            ("a.json: .*16,384", "a.json --zoom 9000"),
            ("a.json: .*16,384", "a.json --zoom 9000 --art-only"),
            ("blank.json: .*no art", "blank.json --art-only"),
        ]:
            with self.subTest(arguments):
                self.refused(pattern, "render", *arguments.split(), "-o", "out.png")


if __name__ == "__main__":
    unittest.main()
