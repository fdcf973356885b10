"""The releases' folders, and what it means to keep a stored JSON value."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

SOURCE = Path(os.environ["HITLOOM_SOURCE_DIR"])
BUILD = Path(os.environ["HITLOOM_BUILD_DIR"])
COMMAND = BUILD / "src" / "cli" / "hitloom"
LIBRARY = BUILD / "src" / "lib" / "libhitloom.so.1"
RELEASES = sorted(path.parent for path in Path(__file__).resolve().parent.glob("*/abi.txt"))

# A stored value that may change, such as words for people, gives only its type.
ANY_OF_TYPE = {"<text>": "text", "<number>": "number", "<boolean>": "boolean", "<list>": "list"}
# [EACH, item] stands for a list of any length, whose items each keep that one.
EACH = "<each>"
TYPES = {str: "text", int: "number", float: "number", bool: "boolean", list: "list",
         dict: "object", type(None): "null"}


def losses(old, new, place="", tolerance=0.0):
    """Yields each way in which `new` fails to keep `old`. Objects may gain keys."""
    stand_in = isinstance(old, str) and old in ANY_OF_TYPE
    sort = ANY_OF_TYPE[old] if stand_in else TYPES[type(old)]
    if TYPES[type(new)] != sort:
        yield f"{place} was {old!r} and is {new!r}"
    elif stand_in:
        return
    elif sort == "object":
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{place}.{key}", tolerance)
            else:
                yield f"{place}.{key} is gone"
    elif sort == "list" and old[:1] == [EACH]:
        for index, item in enumerate(new):
            yield from losses(old[1], item, f"{place}[{index}]", tolerance)
    elif sort == "list":
        if len(old) != len(new):
            yield f"{place} had {len(old)} items and has {len(new)}"
        for index, pair in enumerate(zip(old, new)):
            yield from losses(*pair, f"{place}[{index}]", tolerance)
    elif old != new and not (sort == "number" and abs(old - new) <= tolerance):
        yield f"{place} was {old!r} and is {new!r}"


@contextmanager
def copy_of_files(release):
    with tempfile.TemporaryDirectory(prefix="hitloom-compat-") as folder:
        shutil.copytree(release / "files", folder, dirs_exist_ok=True)
        yield Path(folder).resolve()


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)
