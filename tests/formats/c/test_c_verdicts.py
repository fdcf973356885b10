"""The `c` export, compiled as C and as C++, gives the library's verdicts."""

import os
import unittest
from pathlib import Path

from command import SOURCE
from compiling import C11, CPP, HERE, build
from engines import run
from exporting import HERO_FRAMES, ExportTest

LIBRARY = Path(os.environ["HITLOOM_BUILD_DIR"]) / "src" / "lib" / "libhitloom.a"
NAMES = [each["name"] for each in HERO_FRAMES]


class Verdicts(ExportTest):
    def verdicts(self, language, cases):
        program = build(language, self.folder, [HERE / "print-verdicts.c.in"],
                        "-isystem", SOURCE / "src" / "lib", LIBRARY, "-lm")
        lines = "".join(f"{NAMES.index(case['a'])} {case['a_flip']:d} {NAMES.index(case['b'])} "
                        f"{case['b_flip']:d} {case['at'][0]} {case['at'][1]}\n" for case in cases)
        return [{tuple(pair.split(":")) for pair in line.split()}
                for line in run(program, self.folder, lines).splitlines()]

    @unittest.skipIf(b"__asan_" in LIBRARY.read_bytes(), "the library needs a sanitizer's runtime")
    def test_agrees_with_the_library(self):
        self.ok("export", self.write_hero(), "--to", "c")
        cases = self.meetings("hero.hitloom.json", NAMES)
        expected = [case["parts"] for case in cases]
        for language in (C11, CPP):
            self.assertEqual(self.verdicts(language, cases), expected)

        header = self.folder / "hero.hitboxes.h"
        header.write_text(header.read_text().replace("RECT, -8, -20,", "RECT, -6, -20,"))
        self.assertNotEqual(self.verdicts(C11, cases), expected)


if __name__ == "__main__":
    unittest.main()
