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
