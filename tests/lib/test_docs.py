"""The examples in docs/library.md and docs/file-format.md do what the pages say."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from toolchain import C_COMPILER, SOURCE, build_and_run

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


def read_page(name):
    return (SOURCE / "docs" / name).read_text()


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read_page(page), re.MULTILINE | re.DOTALL)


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
