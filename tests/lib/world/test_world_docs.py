"""The program in docs/world.md prints what the page shows."""

import importlib
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
test_docs = importlib.import_module("test_docs")


class WorldDocs(unittest.TestCase):
    def test_the_program_prints_what_is_shown(self):
        pages = test_docs.Docs()
        pages.setUp()
        shown = test_docs.code_blocks("world.md", "console")[0].split("\n", 1)[1]
        self.assertEqual(pages.run_program(test_docs.code_blocks("world.md", "c")[0]), shown)


if __name__ == "__main__":
    unittest.main()
