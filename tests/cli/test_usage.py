"""Help, mistakes in the arguments, and locales."""

import os
import re
import shutil
import subprocess
import unittest

from command import HITLOOM, SAMPLES, SOURCE, CommandTest, frame, rect

COMMANDS = ["new", "info", "format", "sync", "fit", "shrink", "split", "collide", "fairness",
            "check", "test", "trace", "export", "render", "edit"]
REFERENCE = (SOURCE / "docs" / "command-line.md").read_text()


class HelpTest(CommandTest):
    def test_overview_lists_every_command(self):
        text = self.ok("--help")
        self.assertEqual(re.findall(r"^  (\w+)  +[A-Z]", text, re.M), COMMANDS)
        self.assertEqual(self.ok("help"), text)
        self.assertEqual(self.ok("-h"), text)

    def test_version_is_the_projects(self):
        version = re.search(r"\bversion: '(.*)'", (SOURCE / "meson.build").read_text())[1]
        self.assertEqual(self.ok("--version"), f"hitloom {version}\n")

    def test_each_command_shows_an_example(self):
        for name in COMMANDS:
            text = self.ok(name, "--help")
            self.assertIn(f"Example:\n  hitloom {name} ", text)
            self.assertEqual(self.ok("help", name), text)

    def test_the_reference_has_every_flag(self):
        for name in COMMANDS:
            pages = re.findall(rf"^#+ {name}\n[^#]*?\]\((\w+\.md)", REFERENCE, re.M)
            text = REFERENCE + "".join((SOURCE / "docs" / page).read_text() for page in pages)
            for flag in re.findall(r"^  (?:-\w, )?(--[\w-]+)", self.ok("help", name), re.M):
                self.assertRegex(text, re.escape(flag) + r"\b")

    def test_the_references_walk_through_prints_what_it_shows(self):
        shutil.copy(SAMPLES / "runner.png", self.folder)
        shutil.copy(SAMPLES / "obstacle.png", self.folder)
        transcript = re.search(r"```console\n(.*?)```", REFERENCE, re.S)[1]
        steps = re.findall(r"^\$ hitloom (.*)\n((?:[^$].*\n)*)", transcript, re.M)
        self.assertGreater(len(steps), 3)
        for arguments, output in steps:
            self.assertEqual(self.ok(*arguments.split()), output)


class MistakeTest(CommandTest):
    def test_no_command(self):
        self.refused("Commands:")

    def test_unknown_command(self):
        self.refused("“shrnk” is not a command.*shrink", "shrnk")
        self.refused("“shrnk” is not a command", "help", "shrnk")

    def test_unknown_flags_point_to_the_help(self):
        self.refused("--cubes\n.*hitloom fit --help", "fit", "a.json", "--cubes", "3")
        self.refused("--motor\n.*hitloom collide --help", "collide", "a", "b", "--motor", "x")

    def test_missing_and_needless_values(self):
        self.refused("--by", "shrink", "a.json", "--by")
        self.refused("--force takes no value", "new", "--blank", "8x8", "-o", "a", "--force=no")

    def test_wrong_number_of_files(self):
        self.refused("A file is missing", "info")
        self.refused("“b” is one file too many", "info", "a", "b")

    def test_unreadable_files_are_named(self):
        (self.folder / "folder").mkdir()
        (self.folder / "broken.json").write_text('{"hitloom": 1,\n "frames": [}')
        self.refused("“gone.json”: No such file", "info", "gone.json")
        self.refused("“folder”: it is a folder", "info", "folder")
        self.refused(r"broken.json:2:\d+: ", "info", "broken.json")

    def test_warnings_are_printed_when_opening_fails(self):
        (self.folder / "typo.json").write_text('{"hitloom": 1, "frame": []}')
        self.refused("warning: typo.json.*\nhitloom: typo.json", "info", "typo.json")

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open(os.devnull, "rb") as read_only:
            result = subprocess.run([HITLOOM, "--help"], stdout=read_only, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"Cannot write the output", result.stderr)


class LocaleTest(CommandTest):
    def check_names_and_numbers(self, env):
        self.draw("héros.png", (8, 8), (0, 0, 8, 8))
        self.ok("new", "héros.png", "--origin", "-1.5,0", "-o", "é.json", env=env)
        self.assertIn("“tête”", self.ok("fit", "é.json", "--bounds", "--part", "tête", env=env))
        self.ok("shrink", "é.json", "--by", "-0.25", "--frames", "h?ros", env=env)
        self.assertEqual(self.shapes("é.json"), {"héros": [rect("tête", -0.25, -0.25, 8.5, 8.5)]})
        query = ["collide", "é.json", "é.json", "--b-at", "-5,3"]
        self.assertIn("tête → tête, 3.5 px deep", self.ok(*query, env=env))
        self.assertEqual(self.answer(*query, env=env)["contacts"][0]["depth"], 3.5)
        self.assertIn("[OPTION…]", self.ok("fit", "--help", env=env))

    def test_the_c_locale(self):
        self.check_names_and_numbers({"LC_ALL": "C"})

    def test_a_latin_1_locale_with_a_decimal_comma(self):
        subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"], check=True
        )
        env = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE"}
        self.assertEqual(self.run_command("decimal_point", program="locale", env=env).stdout, ",\n")
        self.check_names_and_numbers(env)

    def test_file_names_that_are_not_utf_8(self):
        sheet, image, output = (os.fsdecode(name) for name in (b"\xe9.json", b"\xe9.png", b"\xff"))
        self.write(sheet, frame("f", rect("body", 0, 0, 8, 8)))
        self.draw(image, (4, 4), (0, 0, 4, 4))
        for env in ({"LC_ALL": "C"}, {"LC_ALL": "C.UTF-8"}):
            summary = self.answer("shrink", sheet, "--by", "1", "-o", output, env=env)
            self.assertEqual(summary["file"], "\ufffd")
            self.assertEqual(self.shapes(output), {"f": [rect("body", 1, 1, 6, 6)]})
            self.assertTrue(self.answer("collide", sheet, image, env=env)["hit"])
            self.refused("made from it", "render", image, "-o", image, env=env)
            self.refused("not UTF-8; rename it", "new", image, "-o", "new.json", env=env)

    def test_a_file_that_begins_with_a_dash(self):
        self.write("-a.json", frame("f"))
        self.assertIn("f: ", self.ok("info", "--", "-a.json"))


if __name__ == "__main__":
    unittest.main()
