"""Joins the library into one source file and one header.

Usage: amalgamate.py VERSION LICENSE HEADER OUTPUT_FOLDER SOURCE...

Writes hitloom.c, hitloom.h and, for the build system, hitloom.d.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'^#\s*include\s*"([^"]+)".*\n', re.MULTILINE)
DEFINE = re.compile(r"^#\s*define\s+(\w+)", re.MULTILINE)
NOT_CODE = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^\#(?:\\\n|[^\n])*""",
    re.DOTALL | re.MULTILINE,
)
ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)|_Alignas\s*\([^()]*\)")
ENUM = re.compile(r"\benum\s*\w*\s*\{([^{}]*)\}")
BRACES = re.compile(r"\{[^{}]*\}")
# The name in `int (*name)(void)`, `int name(void)`, `int name[]`, `int name = 0` or `int name`.
DECLARED = re.compile(r"\(\*\s*(?:const\s+)?(\w+)|(\w+)\s*(?:\((?!\*)|[\[=]|$)")
BLOCK = "@"

PROLOGUE = """
/* A fused multiply-add would round differently from one processor to the next. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Compile hitloom.c without -ffast-math: exact verdicts and the checks for NaN need IEEE math"
#endif

/* Fields left out are meant to be zero, callbacks have fixed signatures, and some inline helpers
 * serve only other processors. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
/* Hot loops join conditions with | and & to save branches. */
#ifdef __clang__
#if __has_warning("-Wbitwise-instead-of-logical")
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#endif
#endif

#include "hitloom.h"
"""


class Joiner:
    """Puts each of the library's headers in place of the first line that includes it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.texts: dict[Path, str] = {}

    def find(self, name: str, includer: Path) -> Path:
        for folder in (includer.parent, self.root):
            if (folder / name).is_file():
                return (folder / name).resolve()
        sys.exit(f"{includer} includes {name}, which is not in the library.")

    def expand(self, path: Path) -> str:
        if path in self.texts:
            return ""
        text = self.texts[path] = path.read_text(encoding="utf-8")
        return INCLUDE.sub(lambda line: self.expand(self.find(line[1], path)), text)

    def expand_source(self, path: Path) -> str:
        """A source file's macros end with it."""
        text = self.expand(path)
        macros = sorted(set(DEFINE.findall(self.texts[path])))
        title = f"\n/* ==== {path.relative_to(self.root).as_posix()} ==== */\n\n"
        return title + text + "".join(f"#undef {macro}\n" for macro in macros)


def file_scope_names(text: str) -> Iterator[str]:
    """The functions, variables, types and constants that a file defines at its top level."""
    code = ATTRIBUTE.sub(" ", NOT_CODE.sub(" ", text)).replace("extern   {", "")
    for enum in ENUM.finditer(code):
        if code.count("{", 0, enum.start()) == code.count("}", 0, enum.start()):
            yield from re.findall(r"(?:^|,)\s*([A-Za-z_]\w*)", enum[1])
    while BRACES.search(code):
        code = BRACES.sub(BLOCK, code)
    yield from (f"struct {tag}" for tag in re.findall(rf"\bstruct\s+(\w+)\s*{BLOCK}", code))
    for statement in re.split(rf";|(?<=\))\s*{BLOCK}", code):
        name = DECLARED.search(statement)
        is_forward = re.fullmatch(r"\s*(typedef\s+)?struct\s+\w+\s*\w*\s*", statement)
        if name and not is_forward:
            yield name[1] or name[2]


def find_clashes(texts: dict[Path, str]) -> dict[str, list[Path]]:
    owners = defaultdict(list)
    for path, text in texts.items():
        macros = DEFINE.findall(text) if path.suffix == ".h" else []
        for name in {*file_scope_names(text), *macros}:
            if not name.startswith(("hitloom_", "_Static_assert", "static_assert")):
                owners[name].append(path)
    return {name: paths for name, paths in owners.items() if len(paths) > 1}


def banner(version: str, licence: Path) -> str:
    title = f"Hitloom {version}. Generated from src/lib by build-aux/amalgamate.py; do not edit."
    lines = ["", *licence.read_text(encoding="utf-8").splitlines()]
    return f"/* {title}\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


def main() -> None:
    if len(sys.argv) < 6:
        sys.exit(__doc__)
    version, licence, header, output, *sources = sys.argv[1:]
    joiner = Joiner(Path(header).resolve().parent)
    public = joiner.expand(Path(header).resolve())
    private = "".join(joiner.expand_source(Path(source).resolve()) for source in sources)

    clashes = find_clashes(joiner.texts)
    for name, paths in sorted(clashes.items()):
        files = " and ".join(path.relative_to(joiner.root).as_posix() for path in paths)
        print(f"{name} is defined in {files}.", file=sys.stderr)
    if clashes:
        sys.exit("The library is also compiled as one file, so its names must differ. Rename one.")

    top = banner(version, Path(licence))
    inputs = " ".join(path.as_posix().replace(" ", "\\ ") for path in joiner.texts)
    Path(output, "hitloom.h").write_bytes((top + public).encode())
    Path(output, "hitloom.c").write_bytes((top + PROLOGUE + private).encode())
    Path(output, "hitloom.d").write_bytes(f"{output}/hitloom.c: {inputs}\n".encode())


if __name__ == "__main__":
    main()
