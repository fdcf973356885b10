"""Where the source and the built library are, and how to compile a program against it."""

import os
import shlex
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
BUILD = Path(os.environ["HITLOOM_BUILD_DIR"])
LIBRARY = BUILD / "src" / "lib" / "libhitloom.so"
SANITIZERS = os.environ["HITLOOM_SANITIZERS"]
C_COMPILER = shlex.split(os.environ["HITLOOM_CC"])


def run(*command, folder=None):
    """Returns the standard output of a command that must succeed."""
    environment = dict(os.environ, PKG_CONFIG_PATH=str(BUILD / "meson-uninstalled"))
    return subprocess.run(
        command, cwd=folder, env=environment, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def build_and_run(compiler, source, *libraries):
    """Links `source` as pkg-config says to, runs it in its folder, and returns its output."""
    program = source.with_suffix("")
    flags = ["-Wall", "-Wpedantic", "-Werror", f"-Wl,-rpath,{LIBRARY.parent}"]
    flags += shlex.split(run("pkg-config", "--cflags", "--libs", "hitloom"))
    if SANITIZERS != "none":
        flags.append(f"-fsanitize={SANITIZERS}")
    run(*compiler, source, *flags, *libraries, "-o", program)
    return run(program, folder=source.parent)
