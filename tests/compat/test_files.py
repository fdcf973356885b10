"""Each release's files open with no warning, and lose nothing when they are written again.

The transcripts hold what they mean: verdicts, syncs and exports.
"""

import json
import unittest

from release import BUILD, COMMAND, RELEASES, copy_of_files, losses, run

RESAVE_SCENE = BUILD / "tests" / "compat" / "resave-scene"


def read(path):
    """A fingerprint may be renewed in a better form, so long as the old one still syncs."""
    def loosen(keys):
        return keys | {"fingerprint": "<text>"} if "fingerprint" in keys else keys

    return json.loads(path.read_bytes(), object_hook=loosen)


class Files(unittest.TestCase):
    def check_rewriting(self, pattern, *command):
        for release in RELEASES:
            with copy_of_files(release) as folder:
                paths = sorted(folder.rglob(pattern))
                self.assertTrue(paths)
                for path in paths:
                    with self.subTest(release=release.name, file=path.name):
                        stored = read(path)
                        # A blank line, so that it has to be written again.
                        path.write_bytes(path.read_bytes() + b"\n")
                        result = run(*command, path)
                        self.assertEqual((result.returncode, result.stderr), (0, ""))
                        self.assertFalse(path.read_bytes().endswith(b"\n\n"))
                        self.assertEqual(list(losses(stored, read(path))), [])

    def test_hitbox_files(self):
        self.check_rewriting("*.hitloom.json", COMMAND, "format")

    def test_scenes(self):
        self.check_rewriting("*.scene.json", RESAVE_SCENE)


if __name__ == "__main__":
    unittest.main()
