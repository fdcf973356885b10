"""The package installs, finds its library, and does what docs/python.md shows."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from shipped import GAME, LIBRARY, PROJECT, SAMPLES, SOURCE, hitloom, needs

USE = "import hitloom; print(len(hitloom.World()))"


class Install(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def python(self, *arguments, **variables):
        return subprocess.run(
            [sys.executable, *arguments], cwd=self.folder, env=dict(os.environ, **variables),
            capture_output=True, text=True,
        )

    @needs("pip", "setuptools", "wheel")
    def test_pip(self):
        shutil.copytree(PROJECT, self.folder / "project")
        offline = ["--no-index", "--no-build-isolation", "--no-cache-dir", "--no-compile"]
        result = self.python("-m", "pip", "install", *offline, "--target", "site", "./project")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue((self.folder / "site" / "hitloom" / "py.typed").exists())
        version = re.search(r"version: '(.*?)'", (SOURCE / "meson.build").read_text())[1]
        self.assertTrue((self.folder / "site" / f"hitloom-{version}.dist-info").exists())
        result = self.python("-c", USE, PYTHONPATH="site", LD_LIBRARY_PATH=str(LIBRARY.parent))
        self.assertEqual(result.stdout, "0\n", result.stderr)

    def test_a_library_in_the_package_comes_first(self):
        self.assertEqual(Path(hitloom._native.lib._name).parent, GAME / "hitloom")

    def test_the_variable_chooses_the_library(self):
        shutil.copytree(PROJECT / "hitloom", self.folder / "hitloom")
        self.assertEqual(self.python("-c", USE, HITLOOM_LIBRARY=str(LIBRARY)).stdout, "0\n")
        complaint = self.python("-c", USE, HITLOOM_LIBRARY="./absent.so").stderr
        self.assertRegex(complaint, r"ImportError: Cannot load .*HITLOOM_LIBRARY.*\n./absent.so")

    @needs("pygame")
    def test_the_page_prints_what_it_shows(self):
        page = (SOURCE / "docs" / "python.md").read_text()
        code, shown = re.findall(r"```(?:python|text)\n(.*?)```", page, re.S)
        for name in ("fighter.hitloom.json", "fighter.png"):
            shutil.copy(SAMPLES / name, self.folder)
        result = self.python("-c", code, PYTHONPATH=str(GAME))
        self.assertEqual((result.stdout, result.stderr), (shown, ""))


if __name__ == "__main__":
    unittest.main()
