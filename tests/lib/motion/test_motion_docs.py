"""The examples in docs/motion.md compile, and do what the page says."""

import tempfile
import unittest
from pathlib import Path

from test_docs import code_blocks
from toolchain import C_COMPILER, build_and_run

PROGRAM = r"""
#include <hitloom.h>
#include <stdio.h>
FUNCTIONS
int main(void) {
  static const char text[] =
      "{\"hitloom\": 1, \"frames\": [{\"name\": \"f\", \"shapes\": [{\"rect\": [0, -8, 8, 8]}]}]}";
  HitloomSheet *sheet;
  hitloom_sheet_load(text, sizeof text - 1, NULL, &sheet, NULL);
  HitloomSprite hero = {hitloom_sheet_frame(sheet, 0), {.x = 20, .y = 100}};
  HitloomSprite foe = {hero.frame, {.x = 48, .y = 100}};
  FRAGMENTS
  hitloom_sheet_free(sheet);
  return !found.hit || under[0].solid;
}
"""


class MotionDocs(unittest.TestCase):
    def test_the_fragments_run(self):
        blocks = code_blocks("motion.md", "c")
        functions = [block for block in blocks if block.startswith("static void")]
        fragments = [block for block in blocks if block not in functions]
        code = PROGRAM.replace("FUNCTIONS", "".join(functions))
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "game.c").write_text(code.replace("FRAGMENTS", "".join(fragments)))
            printed = build_and_run([*C_COMPILER, "-std=c11"], Path(folder) / "game.c")
        self.assertEqual(printed, "body meets body at 0.4 of the move\non the ground at 128\n")


if __name__ == "__main__":
    unittest.main()
