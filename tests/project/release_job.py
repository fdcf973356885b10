"""For build-aux/check-release: the main job with what is installed in a prefix, in the window too.

Usage: release_job.py PREFIX. The prefix has planted.po as language "eo".
"""

import json
import os
import shlex
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

PREFIX = Path(sys.argv.pop())

# The window's driver takes the editor from a build folder and the samples from the sources. This
# stands in for both, and leads to the prefix.
STAND_IN = tempfile.TemporaryDirectory()
os.environ.update(HITLOOM_SOURCE_DIR=STAND_IN.name, HITLOOM_BUILD_DIR=STAND_IN.name, LANGUAGE="en")
sys.path.append(str(Path(__file__).parents[1] / "gui"))

from driver import WindowTest  # noqa: E402
from installation import PrefixChecks  # noqa: E402
from scratch import BUILD, SOURCE, ScratchCase, output_of, write_script  # noqa: E402


def setUpModule():
    unittest.addModuleCleanup(STAND_IN.cleanup)
    write_script(BUILD / "src/app/hitloom-editor",
                 f'exec {shlex.quote(str(PREFIX / "bin/hitloom"))} edit "$@"')
    (SOURCE / "data").symlink_to(PREFIX / "share/hitloom")
    os.chdir(STAND_IN.name)


class Command(PrefixChecks, ScratchCase):
    prefix = PREFIX

    def test_translations(self):
        with mock.patch.dict(os.environ, LANGUAGE="eo"):
            self.assertIn("«commands»", self.hitloom("--help"))
        for folder, words in [("applications", "GenericName[eo]=«editor»"),
                              ("metainfo", '"eo">«summary»'), ("mime/packages", '"eo">«file»')]:
            [file] = (PREFIX / "share" / folder).glob("org.hitloom.*")
            self.assertIn(words, file.read_text("utf-8"))


class Window(WindowTest):
    def test_box_a_sprite_and_land_a_hit(self):
        editor = self.edit()
        self.assertEqual(Path(f"/proc/{editor.process.pid}/exe").resolve(),
                         (PREFIX / "bin/hitloom-editor").resolve())
        at = editor.calibrate()
        editor.keys("r")
        editor.drag(at(14, 10), at(48, 62))
        editor.expect_field("Height", 52)
        editor.click("Split")
        editor.find("legs", "list item")
        editor.read("MISS")
        x, y, width, height = editor.box("Stage")
        editor.drag((x + width * 0.7, y + height * 0.5), (x + width * 0.5, y + height * 0.5))
        editor.read("HIT")
        self.assertEqual([shape["part"] for shape in self.saved_shapes(editor)],
                         ["head", "body", "legs"])
        place = ",".join(editor.read(r"B at (\S+), (\S+)").groups())
        self.look(editor, "job")
        self.quit(editor)

        file = self.path("work.hitloom.json")
        answer = output_of(PREFIX / "bin/hitloom", "collide", file, file, "--b-at", place,
                           "--b-flip", "x", "--json")
        self.assertTrue(json.loads(answer)["hit"])

    def test_welcome_page_has_its_language_icon_and_samples(self):
        with mock.patch.dict(os.environ, LANGUAGE="eo"):
            editor = self.start().enter("^Hitloom$")
        editor.find("«open»")
        self.look(editor, "welcome")
        icon_red = (0xED, 0x33, 0x3B)
        self.assertGreater(list(editor.screenshot().getdata()).count(icon_red), 1000)
        editor.click(editor.find("Fighter", "push button"))
        editor.read("HIT|MISS")
        self.quit(editor)

    def look(self, editor, step):
        """Set HITLOOM_SCREENSHOTS to a folder to keep a picture of each step."""
        if "HITLOOM_SCREENSHOTS" in os.environ:
            editor.screenshot(Path(os.environ["HITLOOM_SCREENSHOTS"], f"installed-{step}.png"))


if __name__ == "__main__":
    unittest.main()
