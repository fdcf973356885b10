"""data/hitloom.schema.json agrees with the library's reader about good files and bad."""

import copy
import json
import os
import subprocess
import tempfile
import unittest

import jsonschema

from toolchain import SOURCE

SCHEMA = json.loads((SOURCE / "data" / "hitloom.schema.json").read_text())
EVERY_KEY = json.loads((SOURCE / "tests" / "lib" / "every-key.hitloom.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
REMOVED = object()

# Each is a path in EVERY_KEY, and a value that spoils it.
FAULTS = [
    ("hitloom", 2),
    ("hitloom", REMOVED),
    ("frames", REMOVED),
    ("requires", "splines"),
    ("alpha", 0),
    ("tick_rate", 0),
    ("masks", "yes"),
    ("properties", []),
    ("images/1/file", REMOVED),
    ("images/0/color_key", "pink"),
    ("rules/test", "boxes"),
    ("rules/tile_test", "pixels"),
    ("rules/pairs/0", ["hit"]),
    ("parts/0/name", ""),
    ("parts/0/priority", 0.5),
    ("frames/0/region", [0, 0, 0, 8]),
    ("frames/0/rotated", True),
    ("frames/0/size", [16385, 1]),
    ("frames/0/offset", [0.5, 0]),
    ("frames/0/art_flip", "z"),
    ("frames/0/origin", [0, 1000001]),
    ("frames/0/bounds", [-1, 0, 1, 1]),
    ("frames/0/shapes/0/rect", REMOVED),
    ("frames/0/shapes/0/rect", [0, 0, 4, 0]),
    ("frames/0/shapes/0/point", [0, 0]),
    ("frames/0/shapes/1/circle", [0, 0, -1]),
    ("frames/0/shapes/2/capsule", [0, 0, 1, 1]),
    ("frames/0/shapes/3/polygon", [0, 0, 1, 1]),
    ("animations/0/loop_from", -1),
    ("animations/0/steps/0/ticks", 1),
    ("animations/0/steps/0/frame", REMOVED),
    ("animations/0/steps/1/ticks", -2),
]


def changed(path, value):
    sheet = copy.deepcopy(EVERY_KEY)
    *parents, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    holder = sheet
    for step in parents:
        holder = holder[step]
    if value is REMOVED:
        del holder[last]
    else:
        holder[last] = value
    return sheet


def reader_accepts(sheet):
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(sheet, file)
        file.flush()
        command = [os.environ["HITLOOM_COLLIDE_EXAMPLE"], file.name, "punch", "punch", "0", "0"]
        return subprocess.run(command, capture_output=True).returncode == 0


def keys_within(value):
    if isinstance(value, dict):
        return set(value) | keys_within(list(value.values()))
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


class Schema(unittest.TestCase):
    def test_is_draft_7(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_the_samples_are_valid(self):
        samples = sorted((SOURCE / "data" / "samples").glob("*.hitloom.json"))
        self.assertTrue(samples)
        for sample in samples:
            with self.subTest(sample.name):
                VALIDATOR.validate(json.loads(sample.read_text()))

    def test_a_file_with_every_key_is_valid(self):
        sheet = changed("requires", [])
        for definition in [SCHEMA, *SCHEMA["definitions"].values()]:
            self.assertLessEqual(set(definition.get("properties", {})), keys_within(sheet))
        VALIDATOR.validate(sheet)
        self.assertTrue(reader_accepts(sheet))

    def test_both_refuse_bad_files(self):
        for path, value in FAULTS:
            with self.subTest(path=path, value=value):
                self.assertFalse(VALIDATOR.is_valid(changed(path, value)))
                self.assertFalse(reader_accepts(changed(path, value)))


if __name__ == "__main__":
    unittest.main()
