"""Compares the library's public headers with the stored baseline of its ABI.

Additions pass, and so does growth at the end of a struct that begins with `struct_size`. Anything
else fails, with --update too.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BASELINE = ROOT / "tests" / "ways" / "abi-baseline.txt"
OTHER_PLATFORM = 77
# These rise by design, and no struct or buffer depends on them.
VERSION_NUMBER = re.compile(r"HITLOOM_\w*VERSION\w*")

# From a thing, such as "field HitloomVec2.y", to what must stay true of it.
Facts = dict[str, str]


def tidy(c_type: str) -> str:
    return re.sub(r"\s*\*\s*", " *", " ".join(c_type.split())).replace("* *", "**").strip()


def signature(result: str, parameters: str) -> str:
    """Leaves out the parameters' names."""
    types = [re.sub(r"(?<=[\s*])\w+(?=\[|$)", "", each.strip()) for each in parameters.split(",")]
    return f"{tidy(result)} ({', '.join(map(tidy, types))})"


def fields(body: str) -> Iterator[tuple[str, str]]:
    """The name and type of each field, with those of anonymous unions."""
    for line in filter(str.strip, re.sub(r"union\s*\{|\}", "", body).split(";")):
        if callback := re.fullmatch(r"(.*?)\(\*(\w+)\)\((.*)\)", line, re.DOTALL):
            yield callback[2], signature(callback[1], callback[3])
        elif plain := re.fullmatch(r"\s*((?:const )?(?:struct )?\w+)(.*)", line, re.DOTALL):
            for before, name, after in re.findall(r"([^,]*?)(\w+)(\[\w+\])?(?:,|$)", plain[2]):
                yield name, tidy(plain[1] + before + after)


def declared_facts(code: str) -> Facts:
    facts = {}
    for result, name, rest in re.findall(r"^HITLOOM_API ([^(]*?)(\w+)\(([^)]*)\)", code, re.M):
        facts[f"function {name}"] = signature(result, rest)
    for result, name, rest in re.findall(r"^typedef ([^(;{]*)\(\*(\w+)\)\(([^)]*)\)", code, re.M):
        facts[f"type {name}"] = signature(result, rest)
    for meaning, name in re.findall(r"^typedef ([\w *]*?)(\w+);", code, re.M):
        facts[f"type {name}"] = tidy(meaning)
    return facts


def probes(code: str) -> Iterator[tuple[str, str]]:
    """For each fact that needs a compiler: a line with a place for a number, and its expression."""
    yield "platform pointer: %lld bytes", "sizeof(void *)"
    for body, name in re.findall(r"^typedef struct ?\w* \{(.*?)^\} (\w+);", code, re.M | re.S):
        members = list(fields(body))
        sort = "grows" if members[0][0] == "struct_size" else "frozen"
        yield f"struct {name}: {sort}, size %lld", f"sizeof({name})"
        for field, c_type in members:
            yield f"field {name}.{field}: {c_type} at %lld", f"offsetof({name}, {field})"
    enums = " ".join(re.findall(r"\benum\s*\{(.*?)\}", code, re.S))
    macros = re.findall(r"^#define (HITLOOM_\w+) +[-(\d]", code, re.M)
    for name in dict.fromkeys(re.findall(r"HITLOOM_\w+", enums) + macros):
        if not VERSION_NUMBER.fullmatch(name):
            yield f"constant {name}: %lld", name


def parse(text: str) -> Facts:
    return dict(line.split(": ", 1) for line in text.splitlines() if not line.startswith("#"))


def read_facts(headers: Path) -> Facts:
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(headers.glob("hitloom*.h")))
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.S)
    prints = "".join(f'printf("{line}\\n", (long long)({value}));' for line, value in probes(code))
    program = f'#include "hitloom.h"\n#include <stdio.h>\nint main(void) {{ {prints} }}\n'
    with tempfile.TemporaryDirectory() as folder:
        probe = f"{folder}/probe"
        command = [*shlex.split(os.environ.get("CC", "cc")), f"-I{headers}", "-o", probe]
        subprocess.run([*command, "-xc", "-"], input=program, text=True, check=True)
        return parse(subprocess.check_output([probe], text=True)) | declared_facts(code)


def last_number(fact: str) -> int:
    return int(fact.split()[-1])


def breaks(old: Facts, new: Facts) -> Iterator[str]:
    for thing, fact in old.items():
        if thing not in new:
            yield f"{thing} is gone"
        elif new[thing] != fact:
            may_grow = fact.startswith("grows") and new[thing].startswith("grows")
            if not may_grow or last_number(new[thing]) < last_number(fact):
                yield f"{thing} was '{fact}' and is '{new[thing]}'"
    for thing, fact in new.items():
        if thing in old or not thing.startswith("field "):
            continue
        owner = old.get(thing.replace("field", "struct", 1).split(".")[0], "")
        if owner.startswith("frozen"):
            yield f"{thing} is new in a frozen struct"
        # Even in padding, where an older caller's struct_size covers bytes that it never set.
        elif owner and last_number(fact) < last_number(owner):
            yield f"{thing} is new, and starts before the old end of its struct"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="add what is new to the baseline")
    parser.add_argument("--headers", type=Path, default=ROOT / "src" / "lib", metavar="FOLDER")
    parser.add_argument("--baseline", type=Path, default=BASELINE, metavar="FILE")
    arguments = parser.parse_args()
    new = read_facts(arguments.headers)

    is_first = arguments.update and not arguments.baseline.exists()
    old = new if is_first else parse(arguments.baseline.read_text())
    if old["platform pointer"] != new["platform pointer"]:
        print(f"The baseline is for pointers of {old['platform pointer']}.", file=sys.stderr)
        return OTHER_PLATFORM
    found = list(breaks(old, new))
    if found:
        advice = "This breaks the ABI. Undo it, and add a new function or struct instead."
        print(*found, advice, sep="\n", file=sys.stderr)
        return 1
    if arguments.update:
        lines = "".join(f"{thing}: {fact}\n" for thing, fact in new.items())
        arguments.baseline.write_text("# Made by: python3 build-aux/abi.py --update\n" + lines)
    return 0


if __name__ == "__main__":
    sys.exit(main())
