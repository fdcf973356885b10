"""Temporary trees, and running programs in them."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
BUILD = Path(os.environ["HITLOOM_BUILD_DIR"])


def run(*command, **options):
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", **options
    )


def output_of(*command, **options):
    """Returns the standard output of a command that must succeed."""
    result = run(*command, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_script(path, body):
    write(path, f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class ScratchCase(unittest.TestCase):
    """Gives each test an empty `folder`, and within it a `checkout` with an awkward name."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder)
        self.checkout = self.folder / "my checkout é"

    def copy_from_project(self, *names):
        for name in names:
            (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / name, self.checkout / name)
