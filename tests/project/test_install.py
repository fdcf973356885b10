"""What `meson install` gives works away from its prefix, translations included."""

import os
import re
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from scratch import BUILD, SOURCE, ScratchCase, output_of, run, write

DESTDIR = Path(tempfile.mkdtemp()).resolve()
LIBRARY_MARK, COMMAND_MARK = "«library» ", "«command» "
MESSAGE = re.compile(r'^((?:#.*\n)+)msgid (".+")\nmsgstr ""$', re.MULTILINE)


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, DESTDIR)
    output_of("meson", "install", "-C", BUILD, "--destdir", DESTDIR)


def installed(name):
    paths = [path for path in DESTDIR.rglob(name) if path.is_file()]
    if len(paths) != 1:
        raise AssertionError(f"{len(paths)} files called {name} are installed, not one")
    return paths[0]


def compile_catalogue(folder):
    """Makes up language "xx", whose every message is the English with a mark in front."""
    catalogue = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    for places, message in MESSAGE.findall((SOURCE / "po" / "hitloom.pot").read_text("utf-8")):
        mark = LIBRARY_MARK if " src/lib/" in places else COMMAND_MARK
        catalogue += f'\nmsgid {message}\nmsgstr "{mark}" {message}\n'
    write(folder / "xx/LC_MESSAGES/hitloom.po", catalogue)
    output_of("msgfmt", "hitloom.po", "-o", "hitloom.mo", cwd=folder / "xx/LC_MESSAGES")


class Programs(ScratchCase):
    def test_command_reads_an_installed_sample(self):
        sample = installed("fighter.hitloom.json")
        self.assertIn("punch", output_of(installed("hitloom"), "info", sample, cwd=self.folder))

    def test_editor_is_beside_the_command(self):
        editor = installed("hitloom-editor")
        self.assertEqual(editor.parent, installed("hitloom").parent)
        self.assertIn("--help", output_of(editor, "--help"))

    def test_game_links_through_pkg_config(self):
        environment = dict(
            os.environ,
            PKG_CONFIG_PATH=str(installed("hitloom.pc").parent),
            PKG_CONFIG_SYSROOT_DIR=str(DESTDIR),
            LD_LIBRARY_PATH=str(installed("libhitloom.so").parent),
        )
        flags = output_of("pkg-config", "--cflags", "--libs", "hitloom", env=environment)
        if os.environ["HITLOOM_SANITIZERS"] != "none":
            flags += " -fsanitize=" + os.environ["HITLOOM_SANITIZERS"]
        game = self.folder / "game"
        compiler = shlex.split(os.environ["HITLOOM_CC"])
        output_of(*compiler, SOURCE / "data/examples/collide.c", *shlex.split(flags), "-o", game)

        for x, verdict in [("43", "HIT"), ("200", "MISS")]:
            arguments = [installed("fighter.hitloom.json"), "punch_2", "idle_0", x, "0", "flip"]
            self.assertEqual(output_of(game, *arguments, env=environment).split()[0], verdict)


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
        command = installed("hitloom")
        compile_catalogue(command.parents[1] / "share" / "locale")
        self.assert_translates(command)

    def test_in_a_build_folder(self):
        for name in ("meson-info", "src/cli"):
            (self.folder / name).mkdir(parents=True)
        compile_catalogue(self.folder / "po")
        self.assert_translates(shutil.copy(installed("hitloom"), self.folder / "src/cli"))


if __name__ == "__main__":
    unittest.main()
