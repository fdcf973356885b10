"""Other people's MUGEN files, against Pillow's decoders and against each other."""

import io
import re
import struct
import unittest

from command import SHARED, needs_shared
from mugen_test import MugenTest
from PIL import Image

CORPUS = SHARED / "corpus" / "mugen"
OLD = CORPUS / "kfm-2000-sjis-NONCOMMERCIAL"
NEW = CORPUS / "kfm-ikemen-NONCOMMERCIAL"


@needs_shared
class CorpusTest(MugenTest):
    def test_every_element_of_kung_fu_man_arrives(self):
        for folder in OLD, NEW:
            text = (folder / "kfm.air").read_bytes().decode("latin-1")
            self.load(folder / "kfm.air")
            self.assertEqual(list(self.animations), re.findall(r"(?m)^\[Begin Action (\d+)", text))
            self.assertEqual(len(self.frames), len(re.findall(r"(?m)^ *-?\d+ *,", text)))
            self.assertEqual(self.boxes("5_1", "hurt"), [(-10, -79, 10, 0), (-4, -92, 6, -79)])
            self.assertEqual(self.frames["5_1"]["art_flip"], "x")

    def test_pcx_sprites_equal_pillows_in_the_acts_colours(self):
        self.load(OLD / "kfm.sff")
        data, act = (OLD / "kfm.sff").read_bytes(), (OLD / "kfm.act").read_bytes()
        palette = b"".join(act[i:i + 3] for i in range(765, -1, -3))
        count, at = struct.unpack_from("<2I", data, 20)
        self.assertEqual(len(self.frames), count)
        for _ in range(count):
            following, length, group, number = struct.unpack_from("<2I4x2H", data, at)
            if length > 0 and group != 9000 and number % 4 == 0:
                image = Image.open(io.BytesIO(data[at + 32:following] + b"\x0c" + palette))
                image.info["transparency"] = 0
                expected = [p if p[3] else (0, 0, 0, 0) for p in image.convert("RGBA").getdata()]
                self.assertEqual(self.stored(f"{group}_{number}").tobytes(),
                                 b"".join(map(bytes, expected)), (group, number))
            at = following

    def test_lz5_and_png8_sprites_equal_their_pcx_twins(self):
        outlines = []
        for folder in OLD, NEW:
            self.load(folder / "kfm.sff")
            outlines.append([self.stored(name).getchannel("A").tobytes()
                             for name in ("0_0", "0_3", "20_2", "200_1", "5001_0", "9000_1")])
        self.assertEqual(*outlines)

    def test_effects_glyphs_and_font(self):
        self.load(CORPUS / "ikemen-effects/gofx/gofx.air", warns="blending is drawn as normal")
        self.assertEqual((len(self.animations), len(self.frames)), (19, 41))
        for name, count in [("ikemen-effects/gofx/gofx.sff", 13), ("ikemen-effects/glyphs.sff", 80),
                            ("ikemen-font/default-3x5.sff", 94)]:
            self.load(CORPUS / name)
            self.assertEqual(len(self.frames), count)


if __name__ == "__main__":
    unittest.main()
