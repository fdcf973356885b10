"""The C program in docs/traces.md records what the command then judges."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from test_docs import code_blocks
from toolchain import BUILD, C_COMPILER, SOURCE, build_and_run, run

# The same program, where the decimal point is a comma, and at half pixels.
IN_GERMAN = """#include <locale.h>
#include <stdlib.h>
__attribute__((constructor)) static void speak_german(void) {
  setenv("LOCPATH", ".", 1);
  if (setlocale(LC_ALL, "de_DE") == NULL || *localeconv()->decimal_point != ',')
    exit(1);
}
"""


class TraceDocs(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.trace = self.folder / "logs" / "run.trace.jsonl"
        self.trace.parent.mkdir()
        [self.code] = code_blocks("traces.md", "c")

    def record(self, code):
        (self.folder / "game.c").write_text(code)
        build_and_run([*C_COMPILER, "-std=gnu11"], self.folder / "game.c")

    def test_the_program_runs(self):
        shutil.copytree(SOURCE / "data" / "samples", self.folder / "art")
        self.record(self.code)
        summary = json.loads(run(BUILD / "src/cli/hitloom", "trace", self.trace, "--json"))
        self.assertEqual(summary["ticks"], 20)
        self.assertEqual([each["tick"] for each in summary["differences"]], [11])

    def test_numbers_ignore_the_locale(self):
        run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE")
        self.record(IN_GERMAN + self.code.replace("+= 3", "+= 0.5"))
        self.assertIn('"at":[1.5,0]', self.trace.read_text())


if __name__ == "__main__":
    unittest.main()
