"""SFF files opened alone."""

import struct
import unittest
import zlib

import sff_writer as sff
from mugen_test import MugenTest
from sff_writer import INDEXES, SIZE, Sprite, colors, rgba


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def indexed_png(size, rows, interlaced=False):
    header = chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 3, 0, 0, interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


class SffTest(MugenTest):
    def check(self, name, indexes, seed, size=SIZE):
        image = self.stored(name)
        expected = [(*colors(seed)[i], 255) if i else (0, 0, 0, 0) for i in indexes]
        self.assertEqual((image.size, list(image.getdata())), (size, expected), name)

    def test_version_1(self):
        self.put("a.sff", sff.every_v1())
        self.load("a.sff")
        self.assertEqual(list(self.frames), ["9000_0", "9000_1", "9000_2", "0_0", "0_1", "0_2"])
        for name, seed in ("9000_0", 10), ("9000_1", 20), ("9000_2", 20), ("0_0", 10), ("0_1", 20):
            self.check(name, INDEXES, seed)
        self.check("0_2", INDEXES[::-1], 10)
        self.assertEqual([self.frames[n]["origin"] for n in ("0_0", "0_1")], [[2, 3], [-4, 7]])

    def test_version_2(self):
        self.put("no extension", sff.every_v2())
        self.load("no extension")
        for name, seed in ("0_0", 10), ("0_1", 20), ("0_5", 20), ("0_6", 20):
            self.check(name, INDEXES, seed)
        self.check("0_2", sff.RLE5_INDEXES, 10)
        self.check("0_3", sff.LZ5_INDEXES, 10, sff.LZ5_SIZE)
        self.check("0_4", sff.LZ5_SHORT_INDEXES, 10, sff.LZ5_SHORT_SIZE)
        for name, mode in ("1_0", "RGBA"), ("1_1", "RGBA"), ("1_2", "RGB"), ("1_3", "RGB"):
            self.assertEqual(self.stored(name).tobytes(),
                             sff.DIRECT.convert(mode).convert("RGBA").tobytes(), name)
        self.assertEqual([self.frames[n]["origin"] for n in ("0_0", "0_6")], [[2, 3], [-4, 7]])

    def test_interlaced_png(self):
        data = indexed_png((3, 2), bytes([0, 1, 0, 3, 0, 2, 0, 4, 5, 6]), interlaced=True)
        self.put("a.sff", sff.version_2([rgba(colors(10))],
                                        Sprite(0, 0, (3, 2), data, format=sff.PNG8)))
        self.load("a.sff")
        self.check("0_0", [1, 2, 3, 4, 5, 6], 10, (3, 2))

    def test_palettes_have_alpha_from_version_2_01(self):
        for minor, alphas in (0, [0, 255]), (1, [90, 40]):
            self.put("a.sff", sff.version_2([bytes([1, 2, 3, 90, 4, 5, 6, 40])],
                                            Sprite(0, 0, (2, 1), b"\0\1"), minor=minor))
            self.load("a.sff")
            self.assertEqual(list(self.stored("0_0").getchannel("A").getdata()), alphas)

    def test_an_act_recolours_the_character_alone(self):
        self.put("red.act", sff.rgb(colors(99)[::-1]))
        for data, other in (sff.every_v1(), "9000_1"), (sff.every_v2(), "0_1"):
            self.put("chars/a.sff", data)
            self.load("chars/a.sff", "--palette", "red.act")
            self.check("0_0", INDEXES, 99)
            self.check(other, INDEXES, 20)
        self.put("red.act", bytes(700))
        self.cannot_load("red.act.*not an ACT", "chars/a.sff", "--palette", "red.act")

    def test_faults_are_named(self):
        def one(*arguments, **keys):
            return sff.version_2([rgba(colors(1))], Sprite(7, 8, *arguments, **keys))

        first, second = sff.every_v1(), sff.every_v2()
        bomb = indexed_png((1, 1), bytes(100000))
        for pattern, data in [
            ("truncated", first[:700]),
            ("truncated", second[:-1]),
            ("version is 3", second[:15] + b"\3" + second[16:]),
            ("limit of 100,000", first[:20] + b"\xff" * 4 + first[24:]),
            ("none follows", first[:512] + struct.pack("<I", 512) + first[516:]),
            ("no sprites", sff.version_1()),
            ("7,8: it links", one(link=4)),
            ("7,8: its palette is missing", one((1, 1), b"\1", palette=1)),
            ("7,8: its pixel format", one((1, 1), b"\1", format=9)),
            ("7,8: .*limit of 16,384", one((20000, 1), b"\1")),
            ("7,8: .*damaged", one(SIZE, sff.rle8(INDEXES)[:-1], format=sff.RLE8)),
            ("7,8: .*damaged", one((2, 1), b"\1\1\0", format=sff.LZ5)),
            ("7,8: .*damaged", one((1, 1), bomb, format=sff.PNG8)),
        ]:
            with self.subTest(pattern):
                self.put("a.sff", data)
                self.cannot_load("a.sff.*" + pattern, "a.sff")


if __name__ == "__main__":
    unittest.main()
