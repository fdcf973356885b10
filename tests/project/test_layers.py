"""Includes point down only. docs/architecture.md explains the floors."""

import posixpath
import re
import unittest

from scratch import SOURCE, ScratchCase, write

FLOORS = {
    "lib": 0,
    "base": 1, "bindings": 1,
    "art": 2, "doc": 2,
    "analysis": 3, "stage": 3,
    "formats": 4, "render": 4,
    "cli": 5, "app": 5,
}
C11_HEADERS = {
    name + ".h"
    for name in """assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp
    signal stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string tgmath
    threads time uchar wchar wctype""".split()
}
COMPILER_HEADERS = {"emmintrin.h", "immintrin.h"}  # vector instructions; nothing to link
SHARES_SCANNER = {("base/base-json.c", "lib/json-file.h"), ("base/base-json.c", "lib/json-text.h")}
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita\.h")


def resolve(src, path, name):
    """Returns the file that an include names, relative to `src`, or None if it is not ours."""
    for folder in (path.parent.relative_to(src).as_posix(), ".", "lib"):
        candidate = posixpath.normpath(posixpath.join(folder, name))
        if (src / candidate).is_file():
            return candidate
    return None


def objection(layer, name, target):
    if target is None:
        if layer == "lib" and name not in C11_HEADERS | COMPILER_HEADERS:
            return "the library uses standard C only"
        return "only app sees GTK" if layer != "app" and TOOLKIT.match(name) else None

    other = target.split("/")[0]
    if other == layer:
        return None
    if other not in FLOORS or FLOORS[other] >= FLOORS[layer]:
        return f"{other} is not below {layer}"
    if other == "lib" and target != "lib/hitloom.h":
        return "only hitloom.h is public"
    return None


def violations(src):
    found = []
    for path in sorted(src.rglob("*.[ch]")):
        file = path.relative_to(src)
        layer = file.parts[0]
        if layer not in FLOORS:
            found.append(f"{file}: its folder has no floor")
            continue
        for name in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if (file.as_posix(), name) in SHARES_SCANNER:
                continue
            if reason := objection(layer, name, resolve(src, path, name)):
                found.append(f"{file} includes {name}: {reason}")
    return found


class Project(unittest.TestCase):
    def test_includes_point_down(self):
        self.assertEqual({path.name for path in SOURCE.glob("src/*/") if path.is_dir()}, {*FLOORS})
        self.assertEqual(violations(SOURCE / "src"), [])


class Planted(ScratchCase):
    def verdict(self, file, include):
        for header in ("lib/hitloom.h", "lib/core.h", "base/base.h", "art/art.h", "cli/cli.h"):
            write(self.folder / header, "")
        write(self.folder / file, f"#include <stdio.h>\n#  include {include}\n")
        found = violations(self.folder)
        (self.folder / file).unlink()
        return [line.split(": ")[-1] for line in found]

    def test_allowed(self):
        for file, include in [
            ("lib/a.c", '"core.h"'),
            ("doc/a.c", "<hitloom.h>"),
            ("doc/a.h", '"base/base.h"'),
            ("app/tools/a.c", '"art/art.h"'),
            ("app/a.c", "<gtk/gtk.h>"),
        ]:
            with self.subTest(file=file, include=include):
                self.assertEqual(self.verdict(file, include), [])

    def test_refused(self):
        for file, include, reason in [
            ("base/a.c", '"art/art.h"', "art is not below base"),
            ("base/a.h", '"../art/art.h"', "art is not below base"),
            ("doc/a.c", '"art/art.h"', "art is not below doc"),
            ("app/tools/a.c", "<cli/cli.h>", "cli is not below app"),
            ("lib/a.c", '"base/base.h"', "base is not below lib"),
            ("lib/a.c", "<glib.h>", "the library uses standard C only"),
            ("lib/a.c", "<unistd.h>", "the library uses standard C only"),
            ("cli/a.c", "<gtk/gtk.h>", "only app sees GTK"),
            ("render/a.h", "<adwaita.h>", "only app sees GTK"),
            ("doc/a.c", "<core.h>", "only hitloom.h is public"),
            ("doc/a.c", '"lib/core.h"', "only hitloom.h is public"),
            ("misc/a.c", "<stdlib.h>", "its folder has no floor"),
        ]:
            with self.subTest(file=file, include=include):
                self.assertEqual(self.verdict(file, include), [reason])


if __name__ == "__main__":
    unittest.main()
