"""Running real engines with no display. Each function skips the test when its engine is absent."""

import ctypes
import ctypes.util
import importlib
import os
import shutil
import subprocess
from pathlib import Path
from unittest import SkipTest

NODE_MODULES = Path(os.environ["HITLOOM_BUILD_DIR"]) / "phaser" / "node_modules"
PATIENCE = 120  # seconds


def need_program(name):
    if shutil.which(name) is None:
        raise SkipTest(f"{name} is not installed")
    return name


def run(command, folder, stdin="", env=None):
    """Returns the output of a program that succeeds."""
    result = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True,
                            timeout=PATIENCE, env={**os.environ, **(env or {})})
    if result.returncode != 0:
        raise AssertionError(f"{command} gave {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def load_pygame():
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    try:
        return importlib.import_module("pygame")
    except ModuleNotFoundError:
        raise SkipTest("pygame is not installed") from None


def load_sdl():
    name = ctypes.util.find_library("SDL2") or ctypes.util.find_library("SDL2-2.0")
    if name is None:
        raise SkipTest("SDL 2 is not installed")
    return ctypes.CDLL(name)


def run_phaser(script, folder, stdin=""):
    """Runs a script under Node, in which `require("phaser/src/…")` works."""
    if not (NODE_MODULES / "phaser").is_dir():
        raise SkipTest("Phaser is not installed; run build-aux/install-phaser")
    return run([need_program("node"), script], folder, stdin, {"NODE_PATH": str(NODE_MODULES)})


def run_godot(script, folder):
    """Runs a script that extends SceneTree, with `folder` as its Godot 3 project.

    Godot exits with 0 after a script's error, so check what it prints.
    """
    program = need_program("godot3-server")
    (folder / "project.godot").write_text("config_version=4\n")
    shutil.copy(script, folder / "main.gd")
    homes = {f"XDG_{name}_HOME": str(folder / ".home") for name in ("DATA", "CONFIG", "CACHE")}
    return run([program, "--path", ".", "-s", "main.gd"], folder, env=homes)


def run_box2d(source, folder, stdin=""):
    """Compiles a C++ file against Box2D, and runs it."""
    compiler = need_program("c++")
    if subprocess.run([compiler, "-xc++", "-E", "-"], input=b"#include <box2d/b2_api.h>",
                      capture_output=True).returncode != 0:
        raise SkipTest("Box2D 2.4 is not installed")
    run([compiler, source, "-lbox2d", "-o", "box2d-program"], folder)
    return run([folder / "box2d-program"], folder, stdin)
