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
# Of the 235 sprites that both versions of Kung Fu Man have, those whose outlines were changed.
REDRAWN = {"240_1", "410_0", "800_10", "800_11", "800_12", "1000_4", "1050_0", "1050_1", "5000_0",
           "5001_0", "5002_0"}


@needs_shared
class CorpusTest(MugenTest):
    def test_every_element_of_kung_fu_man_arrives(self):
        for folder in OLD, NEW:
            text = (folder / "kfm.air").read_bytes().decode("latin-1")
            self.load(folder / "kfm.air")
            numbers = re.findall(r"(?m)^\[Begin Action 0*(\d+)", text)
            self.assertEqual(list(self.animations), numbers)
            self.assertEqual(len(self.frames), len(re.findall(r"(?m)^ *-?\d+ *,", text)))
            self.assertEqual(self.boxes("5_1", "hurt"), [(-10, -79, 10, 0), (-4, -92, 6, -79)])
            self.assertEqual(self.frames["5_1"]["art_flip"], "x")

    def test_pcx_sprites_equal_pillows_in_the_acts_colours(self):
        self.load(OLD / "kfm.sff", "--palette", OLD / "kfm.act")
        data, act = (OLD / "kfm.sff").read_bytes(), (OLD / "kfm.act").read_bytes()
        palette = b"".join(act[i:i + 3] for i in range(765, -1, -3))
        count, at = struct.unpack_from("<2I", data, 20)
        self.assertEqual(len(self.frames), count)
        for _ in range(count):
            following, length, group, number = struct.unpack_from("<2I4x2H", data, at)
            if length > 0 and group != 9000:
                image = Image.open(io.BytesIO(data[at + 32:following] + b"\x0c" + palette))
                image.info["transparency"] = 0
                expected = Image.alpha_composite(Image.new("RGBA", image.size),
                                                 image.convert("RGBA"))
                self.assertTrue(self.stored(f"{group}_{number}").tobytes() == expected.tobytes(),
                                (group, number))
            at = following

    def test_lz5_and_png8_sprites_equal_their_pcx_twins(self):
        outlines = []
        for folder in OLD, NEW:
            self.load(folder / "kfm.sff")
            outlines.append({name: self.stored(name).getchannel("A").tobytes()
                             for name in self.frames})
        old, new = outlines
        self.assertEqual({name for name in old if old[name] != new[name]}, REDRAWN)

    def test_effects_glyphs_and_font(self):
        self.load(CORPUS / "ikemen-effects/gofx/gofx.air", warns="blending is drawn as normal")
        self.assertEqual((len(self.animations), len(self.frames)), (19, 41))
        for name, count in [("ikemen-effects/gofx/gofx.sff", 13), ("ikemen-effects/glyphs.sff", 80),
                            ("ikemen-font/default-3x5.sff", 94)]:
            self.load(CORPUS / name)
            self.assertEqual(len(self.frames), count)


if __name__ == "__main__":
    unittest.main()
