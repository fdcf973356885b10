"""What programs find in `c` exports, several to a program, in several source files."""

import json
import re
import unittest

from command import SOURCE, frame, rect
from compiling import C99, CPP, HERE, build
from engines import run
from exporting import AWKWARD, ExportTest

NUMBER, TEXT, BOOLEAN, JSON = range(1, 5)
RECT, CIRCLE, CAPSULE, POLYGON, POINT = range(5)
LONG = "é?" * 2000
HEADERS = ["class.h", "2nd try.hitboxes.h", "hitloom.h"]

SECOND_FILE = """#include "sheets.h"
typedef char constants_are_as_documented[
  CLASS_PART_COUNT == 2 && CLASS_PART_COUNT_2 == 0 && CLASS_FRAME_BARE == 1 &&
  CLASS_ANIMATION_HOLD == 1 && SPRITE_2ND_TRY_FRAME_U982D == 8 && SPRITE_2ND_TRY_PART_TETE == 9 &&
  SPRITE_2ND_TRY_ANIMATION_A_B_3 == 12 && HITLOOM_FRAME_COUNT == 0 ? 1 : -1];
const HitloomDataSheet *sheet_at(int index) {
  const HitloomDataSheet *all[] = {
    &class_hitboxes, &sprite_2nd_try_hitboxes, &hitloom_hitboxes, NULL};
  return all[index];
}
"""

RICH_ROWS = [
    ["sheet", 30, 1, 0, "hit", "hurt", [
        ["big", "", NUMBER, float(2 ** 60 + 1)], ["tiny", "", NUMBER, 1.5e-30],
        ["long", LONG, TEXT, 0], ["yes", "", BOOLEAN, 1], ["list", "[1, null]", JSON, 0],
        ["digit", "\x011", TEXT, 0]]],
    ["image", "art.png", 16, 8, [["by", "Zoë", TEXT, 0]]],
    ["part", "count", "hit", -2 ** 31, [["edge", "", NUMBER, 2]]],
    ["part", "body", "hurt", 0, []],
    ["frame", "all", 0, 8, 0, 8, 8, 4, 7.5, [["a", "", BOOLEAN, 0]]],
    ["shape", 1, RECT, -3, -5.5, 3, 4.25, 0, [["damage", "", NUMBER, 5]]],
    ["shape", 0, CIRCLE, -2, -5.5, 4, 4, 2, [0, -3.5], []],
    ["shape", 0, CAPSULE, -1, -1, 2, 2, 1, [0, 0], [0, 0], []],
    ["shape", 1, POLYGON, -4, -7.5, 4, 3, 0, [-4, -7.5], [0, -7.5], [-4, -4.5], []],
    ["shape", 1, POINT, 1, 1.5, 0, 0, 0, [1, 1.5], []],
    ["frame", "bare", 0, 0, 0, 16, 8, 0, 0, []],
    ["animation", "spin", 1, 1, [["b", "c", TEXT, 0]]],
    ["step", 1, 16.5, 0, [["event", "start", TEXT, 0]]],
    ["step", 0, 100, 3, []],
    ["animation", "hold", 0, 0, []],
    ["step", 0, -1, -1, []],
    ["animation", "none", 1, 0, []],
]
AWKWARD_ROWS = [
    ["sheet", 60, 0, 1, []], ["image", "awkward.png", 16, 16, []],
    *[["part", text, text.lower(), 0, []] for text in AWKWARD],
    *[row for i, text in enumerate(AWKWARD) for row in (
        ["frame", text, 0, 0, 0, 16, 16, 0, 0, []],
        ["shape", i, RECT, i, 0, 4, 4, 0, [[text, text, TEXT, 0]]])],
    *[row for i, text in enumerate(AWKWARD) for row in (
        ["animation", text, 1, 0, []], ["step", i, 100, 0, []])],
]


def decoded(value):
    if isinstance(value, list):
        return [decoded(item) for item in value]
    return bytes.fromhex(value).decode() if isinstance(value, str) else value


class Data(ExportTest):
    def write_rich(self):
        self.draw("art.png", (16, 8), (1, 1, 14, 6))
        self.write(
            "rich.hitloom.json",
            frame("all", {**rect("body", 1, 2, 3, 4.25), "properties": {"damage": 5}},
                  {"part": "count", "circle": [4, 4, 2]},
                  {"part": "count", "capsule": [4, 7.5, 4, 7.5, 1]},
                  {"polygon": [0, 0, 4, 0, 0, 3]}, {"point": [5, 9]},
                  region=[8, 0, 8, 8], origin=[4, 7.5], properties={"a": False}),
            frame("bare"),
            images=[{"file": "art.png", "properties": {"by": "Zoë"}}], tick_rate=30,
            rules={"touching": True, "pairs": [["hit", "hurt"]]},
            properties={"big": 2 ** 60 + 1, "tiny": 1.5e-30, "long": LONG, "yes": True,
                        "list": [1, None], "digit": "\x011"},
            parts=[{"name": "count", "kind": "hit", "priority": -2 ** 31,
                    "properties": {"edge": 2}}],
            animations=[
                {"name": "spin", "loop_from": 1, "properties": {"b": "c"}, "steps": [
                    {"frame": "bare", "ms": 16.5, "properties": {"event": "start"}},
                    {"frame": "all", "ticks": 3}]},
                {"name": "hold", "loop": False, "steps": [{"frame": "all", "ticks": -1}]},
                {"name": "none"}])
        return "rich.hitloom.json"

    def test_everything_reads_back_in_c_and_cpp(self):
        self.write("none.hitloom.json")
        files = [self.write_rich(), self.write_awkward('*"?? odd.hitloom.json'),
                 "none.hitloom.json"]
        for file, header in zip(files, HEADERS):
            self.assertEqual(self.export(file, "c", header), "")
            self.assertTrue((self.folder / header).read_bytes().isascii())
        (self.folder / "second.c").write_text(SECOND_FILE)
        (self.folder / "sheets.h").write_text(
            "".join(f'#include "{header}"\n' for header in 2 * HEADERS)
            + "const HitloomDataSheet *sheet_at(int index);\n")
        for language in (C99, CPP):
            program = build(language, self.folder, [HERE / "print-sheets.c.in", "second.c"])
            rows = [json.loads(line) for line in run(program, self.folder).splitlines()]
            self.assertEqual([row[:1] + decoded(row[1:]) for row in rows],
                             RICH_ROWS + AWKWARD_ROWS + [["sheet", 60, 0, 1, []]])

    def test_the_program_on_the_page(self):
        self.ok("export", self.write_hero(), "--to", "c")
        page = (SOURCE / "docs" / "export" / "c.md").read_text()
        (self.folder / "page.c").write_text(re.search(r"```c\n(.*?)```", page, re.S)[1])
        self.assertEqual(run(build(C99, self.folder, ["page.c"]), self.folder).splitlines(), [
            "head 94 20 12 10", "body 92 30 16 20", "feet 93 46 14 4",
            "head 91 20 12 12", "body 96 32 10 18", "body 91.5 32 4.5 6.25", "fist 77 27 18 10"])

    def test_losses_are_told(self):
        file = self.write_hero(rules={"test": "pixels", "tile_test": "bounds"}, **{"x-mine": 1})
        losses = self.export(file, "c", "hero.h")
        for word in ("pixels", "bounds", "x-mine"):
            self.assertIn(f"“{word}” is lost", losses)


if __name__ == "__main__":
    unittest.main()
