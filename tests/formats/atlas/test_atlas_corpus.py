"""Atlases that real packers wrote."""

import unittest

from command import SHARED, needs_shared
from import_case import OUT, ImportCase

CORPUS = SHARED / "corpus" / "atlas"


@needs_shared
class Corpus(ImportCase):
    def fitted(self, source):
        self.open(CORPUS / source)
        self.ok("fit", OUT, "--boxes", "2")
        document = self.read(OUT)
        return [self.column(document, key) for key in ("origin", "bounds", "shapes")]

    def test_three_formats_agree(self):
        outcomes = []
        for suffix in ".json", ".xml", "-spine.atlas.txt":
            boxes = self.fitted("korge-three-formats/atlas-test" + suffix)
            names = self.column(self.read(OUT), "name")
            verdicts = self.batch(*(
                {"a": {"file": OUT, "frame": names[i]}, "test": test,
                 "b": {"file": OUT, "frame": names[6 - i], "at": [x, 9]}}
                for i in range(7) for x in range(-45, 45, 6) for test in ("shapes", "pixels")))
            self.assertEqual({verdict["hit"] for verdict in verdicts}, {True, False})
            outcomes.append((boxes, [self.art(name) for name in names], verdicts))
        self.assertEqual([size for size, _ in outcomes[0][1]], [(32, 46)] + [(42, 56)] * 6)
        self.assertTrue(outcomes[0] == outcomes[1] == outcomes[2])

    def test_libgdx_packings_agree(self):
        outcomes = []
        for path in sorted(CORPUS.glob("flame-libgdx/*/*/*.atlas")):
            document = self.open(path)
            self.assertEqual(self.steps(document),
                             {"robot_walk": [f"robot_walk_{i}" for i in range(8)]})
            outcomes.append({frame["name"]: (frame["origin"], frame["bounds"], frame["fingerprint"])
                             for frame in document["frames"]})
        self.assertEqual(outcomes, [outcomes[0]] * 5)

    def test_the_rest_open(self):
        for source, count, warns in [
            ("kenney-isometric/Spritesheet/abstractTiles_sheet.xml", 32, "“sprites.png” is not"),
            ("kenney-space/sheet.xml", 294, None),
            ("kenney-stone/spritesheet_stone.xml", 55, "“sheet.png” is not there"),
            ("korge-three-formats/atlas.xml", 3, None),
            ("melonjs-kenney-platformer/texture.json", 24, None),
            ("pixijs-multipack/building1.json", 5, None),
            ("pixijs-multipack/building1@2x.json", 5, None),
            ("pixijs-multipack/multi-pack-0.json", 5, None),
            ("pixijs-multipack/multi-pack-1.json", 5, None),
        ]:
            with self.subTest(source):
                self.assertEqual(len(self.open(CORPUS / source, warns=warns)["frames"]), count)

    def test_a_page_that_the_corpus_lacks(self):
        self.refused("cannot find “atlas-test-spine.png”", "new",
                     CORPUS / "korge-three-formats/atlas-test.atlas.txt", "-o", OUT)


if __name__ == "__main__":
    unittest.main()
