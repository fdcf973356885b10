"""Compiling programs that include exported headers, with every warning an error."""

from pathlib import Path

from engines import need_program, run

HERE = Path(__file__).resolve().parent
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wshadow", "-Wconversion", "-I."]
C99 = ["cc", "-xc", "-std=c99"]
C11 = ["cc", "-xc", "-std=c11"]
CPP = ["c++", "-xc++", "-std=c++11"]


def build(language, folder, sources, *flags):
    need_program(language[0])
    run([*language, *STRICT, *sources, "-xnone", *flags, "-o", "program"], folder)
    return [folder / "program"]
