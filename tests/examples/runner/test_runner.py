"""The example game, played headless by a script."""

import json
import os
import shutil
import subprocess
import unittest

from command import SAMPLES, CommandTest
from PIL import Image, ImageChops

RUNNER = os.environ["HITLOOM_RUNNER"]
FATAL = "tick 83: runner.legs hit crystal1.crystal\nscore 0 after 84 ticks\n"
ZOOM = 3


class RunnerTest(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "art").mkdir()
        for path in [*SAMPLES.glob("runner.*"), *SAMPLES.glob("obstacle.*")]:
            shutil.copy(path, self.folder / "art")

    def play(self, script, *arguments):
        (self.folder / "keys").write_text(script)
        return self.ok("art", "--headless", "--script", "keys", *arguments, program=RUNNER)

    def picture(self, script):
        self.play(script, "--screenshot", "shot.bmp")
        with Image.open(self.folder / "shot.bmp") as image:
            return image.convert("RGB")

    def play_while_editing(self, edit):
        """The game waits for its script after tick 9, and the trace tells when it is there."""
        reading, writing = os.pipe()
        pipes = ["--script", "/dev/stdin", "--trace", f"/dev/fd/{writing}"]
        with subprocess.Popen(
            [RUNNER, "art", "--headless", *pipes],
            cwd=self.folder, text=True, pass_fds=[writing],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        ) as game, open(reading, encoding="utf-8") as trace:
            os.close(writing)
            print("10 O", file=game.stdin, flush=True)
            while json.loads(trace.readline()).get("tick") != 9:
                pass
            edit()
            game.stdin.close()
            trace.read()
            return game.stdout.read(), game.stderr.read()

    def test_running_on_ends_in_a_hit(self):
        self.assertEqual(self.play(""), FATAL)
        self.assertEqual(self.ok("--headless", program=RUNNER), FATAL)

    def test_jumping_clears_the_crystals(self):
        output = self.play("70 Space\n168 Space\n250 Escape\n")
        self.assertEqual(output, "score 2 after 250 ticks\n")

    def test_jumping_too_soon_does_not_and_there_is_no_second_jump(self):
        self.assertEqual(self.play("45 Space\n70 Space\n"), self.play("45 Space\n"))
        self.assertRegex(self.play("45 Space\n"), r"^tick 8\d: runner.\w+ hit crystal1.crystal")

    def test_the_overlay_outlines_the_tested_boxes(self):
        plain, outlined = self.picture(""), self.picture("5 O\n")
        left, top, right, bottom = ImageChops.difference(plain, outlined).getbbox()
        # From the legs' left and the head's top, to the crystal's right and the ground.
        self.assertEqual((left // ZOOM, top // ZOOM), (50, 115))
        self.assertAlmostEqual(right / ZOOM, 101, delta=1)
        self.assertAlmostEqual(bottom / ZOOM, 150, delta=1)
        self.assertEqual(outlined.getpixel((left, 140 * ZOOM)), (0x14, 0x50, 0xE0))
        self.assertEqual(self.picture("5 O\n6 O\n").tobytes(), plain.tobytes())

    def test_its_trace_replays_and_an_edit_removes_the_hit(self):
        self.play("", "--trace", "run.trace.jsonl")
        summary = self.answer("trace", "run.trace.jsonl", "--check")
        self.assertEqual((summary["ticks"], summary["last"]), (84, 83))
        self.assertEqual(summary["actors"], ["runner", "crystal1", "crystal2"])
        self.assertEqual(summary["contacts"], [
            {"a": "runner", "a_part": "legs", "b": "crystal1", "b_part": "crystal",
             "first": 83, "last": 83},
        ])
        self.ok("shrink", "art/runner.hitloom.json", "--part", "legs", "--by", "2")
        summary = self.answer("trace", "run.trace.jsonl")
        self.assertEqual(summary["contacts"], [])
        self.assertEqual(summary["differences"], [
            {"tick": 83, "a": "runner", "b": "crystal1", "game": True, "library": False},
        ])

    def test_it_reloads_a_saved_file(self):
        output, errors = self.play_while_editing(
            lambda: self.ok("shrink", "art/runner.hitloom.json", "--by", "3"))
        self.assertEqual((output, errors), ("reloaded runner.hitloom.json\n" + self.play(""), ""))
        self.assertNotIn("tick 83", output)

    def test_it_outlives_a_broken_file(self):
        output, errors = self.play_while_editing(
            lambda: (self.folder / "art/runner.hitloom.json").write_text("{"))
        self.assertEqual(output, FATAL)
        self.assertRegex(errors, r"\Aart/runner.hitloom.json:1:2: .*\n\Z")

    def test_mistakes_are_named(self):
        (self.folder / "keys").write_text("5 Spice\n")
        for arguments, status, pattern in [
            (["--fast"], 2, "Usage"),
            (["nowhere"], 1, "nowhere/runner.hitloom.json"),
            (["--trace", "nowhere/t"], 1, "nowhere/t: No such file"),
            (["--script", "keys"], 1, "5 Spice: "),
        ]:
            result = self.run_command("--headless", *arguments, program=RUNNER)
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, pattern)


if __name__ == "__main__":
    unittest.main()
