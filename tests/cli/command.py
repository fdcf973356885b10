"""Running the built command in a scratch folder, and making files for it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

HITLOOM = os.environ["HITLOOM_COMMAND"]
SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
SAMPLES = SOURCE / "data" / "samples"
SHARED = SOURCE.parent / "shared"
INK = (200, 60, 20, 255)
CLEAR = (0, 0, 0, 0)

needs_shared = unittest.skipUnless(SHARED.is_dir(), "the reference data is not beside the checkout")


def frame(name, *shapes, **keys):
    return {"name": name, "shapes": list(shapes), **keys}


def rect(part, *numbers):
    return {"part": part, "rect": list(numbers)}


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="hitloom-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_command(self, *arguments, stdin=b"", env=None, program=HITLOOM):
        """The output is decoded strictly, so every test also checks that it is UTF-8."""
        result = subprocess.run(
            [program, *arguments], cwd=self.folder, input=stdin, capture_output=True,
            env={**os.environ, **(env or {})},
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        return result

    def ok(self, *arguments, warns=None, **keys):
        """Returns the output of a command that succeeds, with no warning but the one given."""
        result = self.run_command(*arguments, **keys)
        self.assertEqual(result.returncode, 0, result.stderr)
        if warns is None:
            self.assertEqual(result.stderr, "")
        else:
            self.assertRegex(result.stderr, f"warning: .*{warns}")
        return result.stdout

    def answer(self, *arguments, **keys):
        return json.loads(self.ok(*arguments, "--json", **keys))

    def refused(self, pattern, *arguments, **keys):
        """Checks that a command fails with this message, and changes no file."""
        before = self.snapshot()
        result = self.run_command(*arguments, **keys)
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        self.assertRegex(result.stderr, pattern)
        self.assertEqual(self.snapshot(), before)

    def batch(self, *queries):
        text = "".join(json.dumps(query) + "\n" for query in queries)
        lines = self.ok("collide", "--batch", stdin=text.encode()).splitlines()
        self.assertEqual(len(lines), len(queries))
        return [json.loads(line) for line in lines]

    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def draw(self, name, size, *boxes, ground=CLEAR):
        """Writes a PNG in which each (x, y, w, h) is solid."""
        image = Image.new("RGBA", size, ground)
        for x, y, w, h in boxes:
            image.paste(INK, (x, y, x + w, y + h))
        image.save(self.folder / name, "PNG")

    def write(self, name, *frames, **keys):
        (self.folder / name).write_text(json.dumps({"hitloom": 1, "frames": frames, **keys}))

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def shapes(self, name):
        """The shapes that a file holds, by frame."""
        return {each["name"]: each.get("shapes", []) for each in self.read(name)["frames"]}
