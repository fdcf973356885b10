"""What a game takes on by linking the shared library."""

import platform
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from toolchain import C_COMPILER, LIBRARY, SANITIZERS, SOURCE, build_and_run, run

CPP_PROGRAM = """
#include <cstdio>
#include <hitloom.h>
int main() {
  HitloomShape box = {};
  box.rect = {0, 0, 2, 2};
  std::printf("%d", hitloom_shapes_relate(&box, &box) == HITLOOM_OVERLAPPING);
}
"""

# Circles within rounding of a touch. Prints whether both verdicts came up, and the disagreements.
GRAZING_PROGRAM = r"""
#include <hitloom.h>
#include <math.h>
#include <stdio.h>
int main(void) {
  int hits = 0, wrong = 0;
  for (int i = 1; i <= 100000; i++) {
    double reach = 3.3 + i * 0.7;
    HitloomShape a = {HITLOOM_CIRCLE, .circle = {{0.1, -0.7}, 3.3}};
    HitloomShape b = {HITLOOM_CIRCLE,
                      .circle = {{0.1 + reach * cos(i), reach * sin(i) - 0.7}, i * 0.7}};
    bool hit = hitloom_shapes_meet(&a, &b);
    hits += hit;
    wrong += hit != (hitloom_shapes_relate(&a, &b) != HITLOOM_APART);
    wrong += hitloom_shapes_meet(&a, NULL) + hitloom_shapes_meet(NULL, &b);
  }
  printf("%d %d", hits > 10000 && hits < 90000, wrong);
}
"""


def symbols(which):
    lines = run("nm", "--dynamic", which, LIBRARY).splitlines()
    return {line.split()[-1].split("@")[0] for line in lines}


class Linking(unittest.TestCase):
    def test_exports_are_those_of_the_header(self):
        header = "".join(path.read_text() for path in (SOURCE / "src/lib").glob("hitloom*.h"))
        declared = set(re.findall(r"^HITLOOM_API [^(]*\b(hitloom_\w+)\(", header, re.MULTILINE))
        self.assertIn("hitloom_collide", declared)
        self.assertEqual(symbols("--defined-only"), declared)

    def test_needs_only_libc_and_libm(self):
        needed = set(re.findall(r"\(NEEDED\).*\[(\w+)", run("readelf", "--dynamic", LIBRARY)))
        if SANITIZERS != "none":
            needed -= {"libasan", "libubsan"}
        self.assertEqual(needed, {"libc", "libm"})

    def test_neither_prints_nor_aborts(self):
        banned = {"stdout", "stderr", "printf", "puts", "perror", "abort", "exit", "__assert_fail"}
        imported = symbols("--undefined-only")
        self.assertIn("malloc", imported)
        self.assertEqual(imported & banned, set())

    def test_inline_verdicts_do_not_depend_on_the_games_flags(self):
        native = ["-march=native"] if platform.machine() == "x86_64" else []
        for flags in (["-O0"], ["-O2", "-ffp-contract=fast", *native], ["-Ofast", *native]):
            with self.subTest(flags), tempfile.TemporaryDirectory() as folder:
                source = Path(folder) / "game.c"
                source.write_text(GRAZING_PROGRAM)
                self.assertEqual(build_and_run([*C_COMPILER, *flags], source, "-lm"), "1 0")

    @unittest.skipUnless(shutil.which("c++"), "no C++ compiler")
    def test_header_serves_cpp(self):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / "game.cpp"
            source.write_text(CPP_PROGRAM)
            self.assertEqual(build_and_run(["c++", "-std=c++11"], source), "1")


if __name__ == "__main__":
    unittest.main()
