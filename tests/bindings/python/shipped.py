"""Imports the package as a game ships it: a copy outside the checkout, with the library inside."""

import atexit
import importlib.util
import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
LIBRARY = Path(os.environ["HITLOOM_BUILD_DIR"]) / "src" / "lib" / "libhitloom.so.1"
PROJECT = SOURCE / "src" / "bindings" / "python"
SAMPLES = SOURCE / "data" / "samples"
GAME = Path(tempfile.mkdtemp())

atexit.register(shutil.rmtree, GAME)
shutil.copytree(PROJECT / "hitloom", GAME / "hitloom")
shutil.copy(LIBRARY, GAME / "hitloom")
os.environ.pop("HITLOOM_LIBRARY", None)
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(GAME))
hitloom = importlib.import_module("hitloom")


def needs(*modules):
    missing = [module for module in modules if not importlib.util.find_spec(module)]
    return unittest.skipIf(missing, f"no {', '.join(missing)}")
