"""hitloom edit, with a script standing where the editor would be."""

import shutil
import unittest

from command import HITLOOM, CommandTest


class EditTest(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "bin").mkdir()
        (self.folder / "path").mkdir()
        self.alone = {
            "program": shutil.copy(HITLOOM, self.folder / "bin"),
            "env": {"PATH": str(self.folder / "path")},
        }

    def place_editor(self, folder, mode=0o755):
        script = self.folder / folder / "hitloom-editor"
        script.write_text(f"#!/bin/sh\nprintf '%s\\n' {folder} \"$@\"\nexit 7\n")
        script.chmod(mode)

    def test_becomes_the_editor_beside_it(self):
        self.place_editor("bin")
        self.place_editor("path")
        result = self.run_command("edit", "--", "a b.json", "-é.png", **self.alone)
        self.assertEqual((result.returncode, result.stdout), (7, "bin\na b.json\n./-é.png\n"))

    def test_falls_back_to_the_path(self):
        self.place_editor("path")
        self.assertEqual(self.run_command("edit", **self.alone).stdout, "path\n")

    def test_no_editor(self):
        self.refused("Cannot find hitloom-editor", "edit", **self.alone)

    def test_an_editor_that_cannot_start(self):
        self.place_editor("bin", mode=0o644)
        self.refused("Cannot start .*hitloom-editor", "edit", **self.alone)


if __name__ == "__main__":
    unittest.main()
