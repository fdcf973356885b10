"""Animated GIFs, through the command."""

import random
import unittest

from command import SHARED, CommandTest, needs_shared
from gif_writer import BACKGROUND, PREVIOUS, gif, image
from PIL import Image, ImageSequence

DIGITS = {(0, 0, 0, 0): "0", (255, 0, 0, 255): "1", (0, 255, 0, 255): "2", (0, 0, 255, 255): "3"}
TWO = [image("12"), image("21")]


def pixels(picture):
    return [pixel if pixel[3] else (0, 0, 0, 0) for pixel in picture.convert("RGBA").getdata()]


class GifTest(CommandTest):
    def open(self, data, *flags, **keys):
        (self.folder / "run.dat").write_bytes(data)
        self.ok("new", "run.dat", "-o", "run.hitloom.json", "--force", *flags, **keys)
        return self.read("run.hitloom.json")

    def frames(self, document):
        for each in document["frames"]:
            self.ok("render", "run.hitloom.json", "--frame", each["name"], "--art-only",
                    "-o", "f.png")
            with Image.open(self.folder / "f.png") as picture:
                yield pixels(picture)

    def drawn(self, *arguments, **keys):
        document = self.open(*arguments, **keys)
        return ["".join(DIGITS[pixel] for pixel in each) for each in self.frames(document)]

    def check_with_pillow(self, data):
        document = self.open(data)
        with Image.open(self.folder / "run.dat") as picture:
            theirs = [(pixels(each), each.info["duration"])
                      for each in ImageSequence.Iterator(picture)]
        delays = [step["ms"] for step in document["animations"][0]["steps"]]
        self.assertEqual(list(zip(self.frames(document), delays, strict=True)), theirs)

    def test_every_disposal_method(self):
        data = gif((4, 1), image("1110", disposal=0), image("2", at=(1, 0), disposal=PREVIOUS),
                   image("3", at=(2, 0), disposal=PREVIOUS), image("20", disposal=BACKGROUND),
                   image("3", at=(3, 0)), image("0"))
        self.assertEqual(self.drawn(data), ["1110", "1210", "1130", "2110", "0013", "0013"])
        self.check_with_pillow(data)

    def test_restoring_before_the_first_frame_clears(self):
        self.assertEqual(self.drawn(gif((2, 1), image("11", disposal=PREVIOUS), image("2"))),
                         ["11", "20"])

    def test_interlacing_and_local_palettes(self):
        rows = "12 23 31 11 22 33 13 21 32 10 02"
        swapped = bytes([0, 255, 0, 0, 0, 255, 9, 9, 9, 255, 0, 0])
        data = gif((2, 11), image(rows, interlaced=True), image("01 23", palette=swapped, clear=2))
        first = rows.replace(" ", "")
        self.assertEqual(self.drawn(data), [first, "2321" + first[4:]])
        self.check_with_pillow(data)

    def test_delays_and_loop_counts(self):
        steps = [{"frame": "run_0", "ms": 70}, {"frame": "run_1", "ms": 2500}]
        document = self.open(gif((1, 1), image("1", delay=7), image("2", delay=250)))
        animation, = document["animations"]
        self.assertEqual((animation["name"], animation["steps"]), ("run", steps))
        for loops, loop, warning in [(0, True, None), (None, False, None), (3, True, "count of 3")]:
            document = self.open(gif((2, 1), *TWO, loops=loops), warns=warning)
            self.assertEqual(self.answer("info", "run.hitloom.json")["animations"][0]["loop"], loop)
        self.assertEqual(document["animations"][0]["properties"], {"loop_count": 3})
        document = self.open(gif((1, 1), image("1", delay=0), image("2")), warns="no delay")
        self.assertEqual(document["animations"][0]["steps"][0]["ms"], 100)

    def test_a_colour_key_and_a_frame_that_overhangs(self):
        self.assertEqual(self.drawn(gif((2, 1), *TWO), "--color-key", "00ff00"), ["10", "01"])
        data = gif((2, 1), image("11"), image("23 33", at=(1, 0), disposal=BACKGROUND), image("0"))
        self.assertEqual(self.drawn(data, warns="frame 1 reaches past"), ["11", "12", "10"])

    def test_one_frame_is_a_plain_image(self):
        document = self.open(gif((4, 1), image("1023")), "--grid", "2x1")
        self.assertEqual(document["images"], [{"file": "run.dat"}])
        self.assertEqual([each["region"] for each in document["frames"]],
                         [[0, 0, 2, 1], [2, 0, 2, 1]])

    def test_a_first_frame_longer_than_what_is_sniffed(self):
        data = gif((200, 200), image(" ".join(["12" * 100] * 200)), image("3"))
        self.assertGreater(len(data), 65536)
        self.assertEqual(len(self.open(data)["frames"]), 2)

    def test_bad_files_are_named_with_the_cause(self):
        self.open(gif((2, 1), *TWO)[:-1], warns="no end mark")
        for cause, data in [
            ("truncated.*frame 1", gif((2, 1), *TWO)[:-4]),
            ("truncated", gif((2, 1), TWO[0], TWO[1][:5])[:-1]),
            ("damaged in frame 2", gif((2, 1), *TWO, b"?")),
            ("no palette", gif((2, 1), *TWO, palette=b"")),
            ("16,384", gif((20000, 1), *TWO)),
            ("1 GiB", gif((2, 1), TWO[0], b",\0\0\0\0\xff\xff\xff\xff\0\7\0")),
        ]:
            with self.subTest(cause):
                (self.folder / "bad.gif").write_bytes(data)
                self.refused(f"bad.gif.*{cause}", "new", "bad.gif", "-o", "bad.json")

    def test_cut_and_changed_files_open_or_are_refused(self):
        chance = random.Random(7)
        sound = gif((3, 2), image("123 321", interlaced=True), image("2", disposal=PREVIOUS),
                    image("31", at=(1, 1), disposal=BACKGROUND, palette=bytes(12)), image("1"))
        for turn in range(60):
            data = bytearray(sound)
            data[chance.randrange(10, len(data))] = chance.randrange(256)
            length = len(data) if turn % 3 else chance.randrange(len(data))
            (self.folder / "odd.gif").write_bytes(data[:length])
            result = self.run_command("new", "odd.gif", "-o", "odd.hitloom.json", "--force")
            self.assertIn(result.returncode, (0, 2), result.stderr)
            if result.returncode:
                self.assertIn("odd.gif", result.stderr)

    @needs_shared
    def test_real_files_equal_pillow(self):
        paths = sorted((SHARED / "corpus").rglob("*.gif"))
        self.assertGreaterEqual(len(paths), 8)
        for path in paths:
            with self.subTest(path.name):
                self.check_with_pillow(path.read_bytes())


if __name__ == "__main__":
    unittest.main()
