"""Other people's Tiled files, read in place."""

import unittest

from command import SHARED, needs_shared
from tiled_case import OUT, TiledTest

CORPUS = SHARED / "corpus" / "tiled"
NO_ART = CORPUS / "rs-tiled" / "tiled_object_capsule.tmx"


@needs_shared
class Corpus(TiledTest):
    def document(self, path):
        result = self.run_command("new", path, "-o", OUT, "--force")
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.read(OUT)

    def test_all_open_and_json_equals_xml(self):
        paths = sorted([*CORPUS.rglob("*.t[sm][xj]"), *CORPUS.rglob("*.json")])
        documents = {path: self.document(path) for path in paths if path != NO_ART}
        twins = {".tsj": ".tsx", ".json": ".tsx", ".tmj": ".tmx"}
        pairs = [(path, path.with_suffix(twins[path.suffix])) for path in paths
                 if path.suffix in twins]
        self.assertEqual(len(pairs), 7)
        for one, other in pairs:
            with self.subTest(one.name):
                self.assertEqual(outline(documents[one]), outline(documents[other]))
                self.assertEqual(self.layers(one), self.layers(other))

    def test_files_with_no_art_say_so(self):
        self.refused("has no tilesets", "new", NO_ART, "-o", OUT)
        for path in CORPUS.rglob("*.tx"):
            self.refused("object template", "new", path, "-o", OUT)

    def test_encodings_agree(self):
        for folder, names in (
            ("rs-tiled", ("tiled_csv", "tiled_base64_zlib", "tiled_base64_gzip")),
            ("excalibur-city", ("example-city-zlib", "example-city-gzip", "example-city-zstd")),
        ):
            first, *rest = (self.layers(CORPUS / folder / f"{name}.tmx") for name in names)
            self.assertTrue(any(map(any, first[0]["rows"])))
            self.assertTrue(rest == [first, first], folder)

    def test_a_turned_template(self):
        self.document(CORPUS / "rs-tiled" / "templates" / "grass_walls.tsx")
        self.assertEqual(self.shapes(OUT)["wang_tileset_2"],
                         [{"part": "wall", "rect": [0, 0, 32, 16]}])


def outline(document):
    """To a hundredth of a pixel, since Tiled writes fewer digits in XML."""
    for frame in document["frames"]:
        frame["imported"].pop("parts", None)  # digests of every digit

    def rounded(value):
        if isinstance(value, dict):
            return {key: rounded(each) for key, each in value.items()}
        if isinstance(value, list):
            return [rounded(each) for each in value]
        return round(value, 2) if isinstance(value, float) else value

    return rounded({key: each for key, each in document.items() if key != "source"})


if __name__ == "__main__":
    unittest.main()
