"""The command in each language of po/LINGUAS."""

import gettext
import json
import os
import re
import shutil
import unittest
from pathlib import Path

from command import SAMPLES, SOURCE, CommandTest

LANGUAGES = re.sub("#.*", "", (SOURCE / "po" / "LINGUAS").read_text()).split()
CATALOGUES = Path(os.environ["HITLOOM_BUILD_DIR"]) / "po"

# The keys of --json that hold sentences for people.
SENTENCES = {"why", "error", "text", "message", "mend", "expect", "losses"}
FORMATS = ["json", "c", "tiled", "godot3", "godot4", "love", "phaser", "aseprite", "air"]
JOB = [
    "fit new.json --parts head,body,legs",
    "shrink new.json --by 0.5",
    "sync new.json",
    "info new.json",
    "check new.json --phantom-budget 0",
    "collide new.json obstacle.hitloom.json --b-at 2.5,0 --steps",
    "collide new.json obstacle.hitloom.json --engine sdl",
    "fairness runner.hitloom.json obstacle.hitloom.json --max-gap 2 -o fair.json",
    "test graze.scene.json",
    *(f"export fighter.hitloom.json --to {name} -o out" for name in FORMATS),
]


def speaking(language):
    return {"LC_ALL": "C.UTF-8", "LANGUAGE": language}


def blank_sentences(answer):
    return {key: bool(value) if key in SENTENCES else value for key, value in answer.items()}


class LanguageTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.assertTrue(LANGUAGES)

    def test_messages_plurals_and_the_librarys_errors_are_translated(self):
        self.draw("one.png", (8, 8), (0, 0, 8, 8))
        (self.folder / "bare.json").write_text('{"hitloom": 1}')
        made = "Made %u frame; wrote %s\n", "Made %u frames; wrote %s\n"
        for language in LANGUAGES:
            with self.subTest(language):
                words = gettext.translation("hitloom", CATALOGUES, [language])
                env = speaking(language)
                self.assertNotIn("Commands:", self.ok("--help", env=env))
                self.assertIn(words.gettext("Commands:"), self.ok("--help", env=env))
                for count, grid in ((1, "8x8"), (2, "4x8"), (16, "2x2")):
                    said = self.ok("new", "one.png", "--grid", grid, "-o", "a", "--force", env=env)
                    pieces = re.split(r"%(?:\d\$)?[us]", words.ngettext(*made, count))
                    self.assertRegex(said, f"({count}|a)".join(map(re.escape, pieces)))
                    self.assertNotIn("wrote", said)
                complaint = words.gettext("the file has no “frames”; add that list")
                self.assertNotIn("add that list", complaint)
                self.refused(re.escape(complaint), "info", "bare.json", env=env)

    def test_help_stays_within_80_columns(self):
        commands = re.findall(r"^  (\w+)  +[A-Z]", self.ok("--help"), re.M)
        self.assertIn("export", commands)
        for language in ["en", *LANGUAGES]:
            with self.subTest(language):
                pages = [self.ok(name, "--help", env=speaking(language))
                         for name in ["help", *commands]]
                wide = [line for line in "".join(pages).splitlines() if len(line) > 80]
                self.assertEqual(wide, [])

    def do_the_job(self, language):
        """Returns the answers, and the files that they leave."""
        shutil.rmtree(self.folder)
        shutil.copytree(SAMPLES, self.folder)
        (self.folder / "out").mkdir()
        self.ok("new", "runner.png", "-o", "new.json", env=speaking(language))
        answers = {}
        for step in JOB:
            result = self.run_command(*step.split(), "--json", env=speaking(language))
            self.assertIn(result.returncode, (0, 1), result.stderr)
            answer = json.loads(result.stdout, object_hook=blank_sentences)
            answers[step] = result.returncode, answer
        return answers, self.snapshot()

    def test_json_and_saved_files_are_those_of_english(self):
        english_answers, english_files = self.do_the_job("en")
        for language in LANGUAGES:
            with self.subTest(language):
                answers, files = self.do_the_job(language)
                self.assertEqual(answers, english_answers)
                differing = [path.name for path in {*files, *english_files}
                             if files.get(path) != english_files.get(path)]
                self.assertEqual(differing, [])


if __name__ == "__main__":
    unittest.main()
