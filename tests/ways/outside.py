"""Working in a folder away from the checkout, as a game does."""

import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
BUILD = Path(os.environ["HITLOOM_BUILD_DIR"])
CC = shlex.split(os.environ["HITLOOM_CC"])
STRICT = ["-std=c11", "-Wall", "-Wextra", "-Werror"]
GAME = SOURCE / "data" / "examples" / "collide.c"


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return unittest.skipIf(missing, f"no {', '.join(missing)}")


def new_folder(add_cleanup):
    folder = Path(tempfile.mkdtemp()).resolve()
    add_cleanup(shutil.rmtree, folder)
    return folder


def copy_pair(folder):
    for name in ("hitloom.c", "hitloom.h"):
        shutil.copy(BUILD / "src" / "lib" / "amalgamation" / name, folder)


def attempt(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def output_of(*command, **options):
    """Returns the standard output of a command that must succeed."""
    result = attempt(*command, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class OutsideCase(unittest.TestCase):
    def setUp(self):
        self.folder = new_folder(self.addCleanup)

    def run_here(self, *command, **options):
        return output_of(*command, cwd=self.folder, **options)

    def assert_plays(self, game, **options):
        """`game` is a build of GAME."""
        sample = SOURCE / "data" / "samples" / "fighter.hitloom.json"
        for x, verdict in [("43", "HIT"), ("200", "MISS")]:
            printed = self.run_here(game, sample, "punch_2", "idle_0", x, "0", "flip", **options)
            self.assertEqual(printed.split()[0], verdict)
