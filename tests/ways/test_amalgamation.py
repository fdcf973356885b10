"""The generated hitloom.c and hitloom.h serve on their own."""

import sys
import unittest

from outside import CC, GAME, SOURCE, STRICT, OutsideCase, attempt, copy_pair, needs

MINGW = "x86_64-w64-mingw32-gcc"
CPP_GAME = """
#include "hitloom.h"
int main() {
  HitloomShape box = {};
  box.rect = {0, 0, 2, 2};
  HitloomImpact impact;
  return hitloom_shapes_relate(&box, &box) != HITLOOM_OVERLAPPING || hitloom_world_count(nullptr) ||
         hitloom_shapes_sweep(&box, {1, 0}, &box, {0, 0}, false, &impact) != HITLOOM_OK;
}
"""


class Pair(OutsideCase):
    def setUp(self):
        super().setUp()
        copy_pair(self.folder)

    def check_with(self, compiler, cpp_compiler):
        self.run_here(compiler, *STRICT, "-c", "hitloom.c")
        listed = self.run_here("nm", "--extern-only", "--defined-only", "hitloom.o")
        symbols = [line.split()[-1] for line in listed.splitlines()]
        self.assertIn("hitloom_collide", symbols)
        self.assertEqual([name for name in symbols if not name.startswith("hitloom_")], [])

        self.run_here(compiler, "-I.", GAME, "hitloom.o", "-lm", "-o", "game")
        self.assert_plays("./game")

        (self.folder / "game.cpp").write_text(CPP_GAME)
        flags = ["-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        self.run_here(cpp_compiler, *flags, "game.cpp", "hitloom.o", "-lm", "-o", "game")
        self.run_here("./game")

    @needs("gcc", "g++")
    def test_gcc(self):
        self.check_with("gcc", "g++")

    @needs("clang", "clang++")
    def test_clang(self):
        self.check_with("clang", "clang++")

    @needs(MINGW)
    def test_windows(self):
        self.run_here(MINGW, *STRICT, "-c", "hitloom.c")
        self.run_here(MINGW, "-I.", GAME, "hitloom.o", "-o", "game.exe")
        self.assertEqual((self.folder / "game.exe").read_bytes()[:2], b"MZ")

    def test_fast_math_is_refused(self):
        result = attempt(*CC, "-ffast-math", "-E", "hitloom.c", cwd=self.folder)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("without -ffast-math", result.stderr)


class Generator(OutsideCase):
    def join(self, first, second):
        (self.folder / "lib" / "deep").mkdir(parents=True, exist_ok=True)
        files = {"hitloom.h": "", "core.h": "enum { CORE };\n", "a.c": first, "deep/b.c": second}
        for name, text in files.items():
            (self.folder / "lib" / name).write_text(text)
        script = SOURCE / "build-aux" / "amalgamate.py"
        arguments = ["1", SOURCE / "LICENSE", "lib/hitloom.h", ".", "lib/a.c", "lib/deep/b.c"]
        return attempt(sys.executable, script, *arguments, cwd=self.folder)

    def test_headers_come_once_and_macros_end_with_their_file(self):
        first = '#include "core.h"\n#define N 1\nint hitloom_a(void) { int same = N; return same; }'
        second = '#include "../core.h"\n#define N 2\nint hitloom_b(int same) { return CORE + N; }'
        self.assertEqual(self.join(first + "\n", second + "\n").stderr, "")
        self.run_here(*CC, *STRICT, "-c", "hitloom.c")

    def test_a_clash_is_named(self):
        for code in [
            "static int twin(void) { return 0; }",
            "static int twin;",
            "static const int twin[] = {1, 2};",
            "typedef struct { int x; } twin;",
            "typedef void (*twin)(int x);",
            "enum { first = 1, twin };",
        ]:
            with self.subTest(code):
                result = self.join(code, code)
                self.assertEqual(result.returncode, 1)
                self.assertIn("twin is defined in a.c and deep/b.c.", result.stderr)

    def test_a_missing_header_is_named(self):
        self.assertIn("includes lost.h", self.join('#include "lost.h"\n', "").stderr)


if __name__ == "__main__":
    unittest.main()
