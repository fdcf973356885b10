"""Every function is described, every C example compiles, and the main ones do what is said."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from toolchain import C_COMPILER, SOURCE, build_and_run, run

# Runs the page's fragments in order, after writing the sheet back to standard output.
FRAGMENTS_PROGRAM = """
#include <hitloom.h>
#include <stdio.h>
static bool print(void *user, const char *text, size_t length) {
  return fwrite(text, 1, length, user) == length;
}
int main(void) {
  static const uint8_t rgba[4 * 96 * 48];
  int width = 96, height = 48;
  HitloomSheet *sheet;
  HitloomError error = {0};
  HitloomSprite a = {0}, b = {0};
  HitloomVerdict verdict;
  hitloom_sheet_load_file("hero.hitloom.json", NULL, &sheet, &error);
  hitloom_sheet_write(sheet, print, stdout, &error);
  HitloomSheet *loaded = sheet;
  FRAGMENTS
  bool sound = hitloom_collide(&a, &b, &rules, &verdict, NULL, 0) == HITLOOM_OK &&
               status == HITLOOM_OK && error.status == HITLOOM_OK;
  hitloom_sheet_free(loaded);
  hitloom_sheet_free(sheet);
  return !sound;
}
"""

# What a page's fragments may use without declaring it.
GIVEN = """
#include <hitloom.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
extern HitloomSheet *sheet;
extern HitloomError error;
extern HitloomSprite a, b, hero, foe;
extern const uint8_t *rgba;
extern int width, height;
"""
FUNCTION = re.compile(r"^\w[\w *]* \*?\w+\([^;{]*\) \{\n.*?^\}\n", re.MULTILINE | re.DOTALL)


def read_page(name):
    return (SOURCE / "docs" / name).read_text()


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read_page(page), re.MULTILINE | re.DOTALL)


def translation_units(blocks):
    """Each whole program, and then the fragments in order, with their functions put first."""
    programs = [block for block in blocks if "int main(" in block]
    fragments = [block for block in blocks if block not in programs]
    functions = "".join(FUNCTION.findall("".join(fragments)))
    # Each fragment sees the names of those before it, and may declare them anew.
    body = "".join("{\n" + FUNCTION.sub("", block) for block in fragments) + "}" * len(fragments)
    return [*programs, f"{GIVEN}{functions}int main(void) {{\n{body}}}\n"]


def undescribed(header):
    """The functions with no comment of their own on the lines just above."""
    declarations = re.findall(r"(.*)\n(?=HITLOOM_API [^(]*?(\w+)\()", header)
    return [name for above, name in declarations if not re.fullmatch(r"[ /]\* .*\*/", above)]


class Headers(unittest.TestCase):
    def test_every_function_is_described(self):
        for header in (SOURCE / "src" / "lib").glob("hitloom*.h"):
            self.assertEqual(undescribed(header.read_text()), [], header.name)

    def test_a_neighbours_comment_does_not_count(self):
        header = "/* One. */\nHITLOOM_API int one(void);\nHITLOOM_API int two(void);\n"
        self.assertEqual(undescribed(header), ["two"])


class Snippets(unittest.TestCase):
    def test_those_of_every_page_compile(self):
        pages = [path.name for path in (SOURCE / "docs").glob("*.md") if code_blocks(path, "c")]
        self.assertIn("library.md", pages)
        pages.remove("extending.md")  # its code is the programs', and tests/project compiles it
        flags = ["-std=c11", "-Wall", "-Wpedantic", "-Wno-unused", "-Werror", "-fsyntax-only"]
        for page in pages:
            for code in translation_units(code_blocks(page, "c")):
                with self.subTest(page), tempfile.TemporaryDirectory() as folder:
                    source = Path(folder) / f"{page}.c"
                    source.write_text(code)
                    run(*C_COMPILER, *flags, "-I", SOURCE / "src" / "lib", source)


class Docs(unittest.TestCase):
    def setUp(self):
        self.example = code_blocks("file-format.md", "json")[0]

    def run_program(self, code):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "hero.hitloom.json").write_text(self.example)
            (Path(folder) / "game.c").write_text(code)
            return build_and_run([*C_COMPILER, "-std=c11"], Path(folder) / "game.c")

    def test_the_first_program_prints_what_is_shown(self):
        shown = code_blocks("library.md", "console")[0].split("\n", 1)[1]
        self.assertEqual(self.run_program(code_blocks("library.md", "c")[0]), shown)

    def test_the_fragments_run_and_the_example_is_canonical(self):
        fragments = "".join(code_blocks("library.md", "c")[1:])
        written = self.run_program(FRAGMENTS_PROGRAM.replace("FRAGMENTS", fragments))
        self.assertEqual(written, self.example)

    def test_every_key_of_the_schema_is_described(self):
        schema = json.loads((SOURCE / "data" / "hitloom.schema.json").read_text())
        for definition in [schema, *schema["definitions"].values()]:
            for key in definition.get("properties", {}):
                self.assertRegex(read_page("file-format.md"), f'[`"]{key}[`"]')


if __name__ == "__main__":
    unittest.main()
