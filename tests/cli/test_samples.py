"""The samples, as the command sees them."""

import shutil
import unittest

from command import SAMPLES, CommandTest


class SamplesTest(CommandTest):
    def test_samples_are_canonical_and_match_their_art(self):
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        names = sorted(path.name for path in SAMPLES.glob("*.hitloom.json"))
        self.assertGreater(len(names), 1)
        self.assertEqual(
            self.ok("format", *names).splitlines(), [f"{name} is unchanged" for name in names]
        )


if __name__ == "__main__":
    unittest.main()
