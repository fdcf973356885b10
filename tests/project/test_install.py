"""What `meson install` gives works away from its prefix, translations included."""

import os
import re
import shutil
import unittest

from installation import PrefixChecks, install
from scratch import SOURCE, ScratchCase, output_of, run, write

LIBRARY_MARK, COMMAND_MARK = "«library» ", "«command» "
MESSAGE = re.compile(r'^((?:#.*\n)+)msgid (".+")\nmsgstr ""$', re.MULTILINE)


def compile_catalogue(folder):
    """Makes up language "xx", whose every message is the English with a mark in front."""
    catalogue = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    for places, message in MESSAGE.findall((SOURCE / "po" / "hitloom.pot").read_text("utf-8")):
        mark = LIBRARY_MARK if " src/lib/" in places else COMMAND_MARK
        catalogue += f'\nmsgid {message}\nmsgstr "{mark}" {message}\n'
    write(folder / "xx/LC_MESSAGES/hitloom.po", catalogue)
    output_of("msgfmt", "hitloom.po", "-o", "hitloom.mo", cwd=folder / "xx/LC_MESSAGES")


class MovedPrefix(PrefixChecks, ScratchCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = install()


class Translations(ScratchCase):
    def complaint(self, command, file, language):
        environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE=language)
        result = run(command, "info", file, cwd=self.folder, env=environment)
        self.assertEqual(result.returncode, 2, result.stderr)
        return result.stderr

    def assert_translates(self, command):
        write(self.folder / "bad.hitloom.json", '{"hitloom": 1, "frames": [}')
        for file, mark in [("bad.hitloom.json", LIBRARY_MARK), ("absent.png", COMMAND_MARK)]:
            self.assertIn(mark, self.complaint(command, file, "xx"))
            self.assertNotIn(mark, self.complaint(command, file, "en"))

    def test_in_a_moved_prefix(self):
        compile_catalogue(install() / "share/locale")
        self.assert_translates(install() / "bin/hitloom")

    def test_in_a_prefix_inside_a_build_folder(self):
        for name in ("meson-info", "prefix/bin"):
            (self.folder / name).mkdir(parents=True)
        compile_catalogue(self.folder / "prefix/share/locale")
        self.assert_translates(shutil.copy(install() / "bin/hitloom", self.folder / "prefix/bin"))

    def test_in_a_build_folder(self):
        for name in ("meson-info", "src/cli"):
            (self.folder / name).mkdir(parents=True)
        compile_catalogue(self.folder / "po")
        self.assert_translates(shutil.copy(install() / "bin/hitloom", self.folder / "src/cli"))


if __name__ == "__main__":
    unittest.main()
