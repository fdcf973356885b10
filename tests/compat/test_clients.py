"""Games that were written against each release print what they printed then."""

import os
import shutil
import sys
import unittest

from release import BUILD, LIBRARY, RELEASES, SOURCE, copy_of_files, run

JS_PACKAGE = BUILD / "src" / "bindings" / "js"


def play_c(release, folder, headers="frozen"):
    return run(BUILD / "tests" / "compat" / f"game-{release.name}-{headers}", cwd=folder)


def play_python(release, folder):
    places = {"PYTHONPATH": SOURCE / "src" / "bindings" / "python", "HITLOOM_LIBRARY": LIBRARY}
    return run(sys.executable, release / "clients" / "game.py", cwd=folder, env=os.environ | places)


def play_javascript(release, folder):
    shutil.copytree(JS_PACKAGE, folder / "node_modules" / "hitloom")
    return run("node", shutil.copy(release / "clients" / "game.mjs", folder), cwd=folder)


class Clients(unittest.TestCase):
    maxDiff = None

    def check(self, language, play, *arguments):
        for release in RELEASES:
            with self.subTest(release.name), copy_of_files(release) as folder:
                result = play(release, folder, *arguments)
                stored = release / "clients" / f"{language}.txt"
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertEqual(result.stdout, stored.read_text(encoding="utf-8"))

    def test_c_as_it_was_compiled_then(self):
        self.check("c", play_c, "frozen")

    def test_c_compiled_again(self):
        self.check("c", play_c, "current")

    @unittest.skipIf(os.environ.get("HITLOOM_SANITIZED"), "Python cannot load a sanitized library")
    def test_python(self):
        self.check("python", play_python)

    @unittest.skipUnless((JS_PACKAGE / "hitloom.wasm").exists() and shutil.which("node"),
                         "no WebAssembly toolchain, or no node")
    def test_javascript(self):
        self.check("javascript", play_javascript)


if __name__ == "__main__":
    unittest.main()
