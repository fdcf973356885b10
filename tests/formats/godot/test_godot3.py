"""The Godot 3 scene, in Godot 3."""

import json
import re
import unittest
from pathlib import Path

from command import SOURCE, frame, needs_shared, rect
from engines import run_godot
from godot_case import PAIRS, GodotCase
from tscn import Scene

COMPLAINT = re.compile(r"\W*(SCRIPT )?(ERROR|WARNING)")
SETTINGS = """[locale]
test="en"
[logging]
file_logging/enable_file_logging=true
file_logging/log_path="res://log.txt"
"""


class Godot3Test(GodotCase):
    version = 3

    def godot(self, *jobs):
        """Returns the result of each job of probe.gd. Godot must complain of nothing."""
        (self.folder / "jobs.json").write_text(json.dumps(jobs))
        (self.folder / "override.cfg").write_text(SETTINGS)
        self.printed = run_godot(Path(__file__).with_name("probe.gd"), self.folder).splitlines()
        log = (self.folder / "log.txt").read_text().splitlines()
        self.assertEqual(list(filter(COMPLAINT.match, log)), [])
        results = [json.loads(line[2:], strict=False) for line in self.printed if line[:2] == "= "]
        self.assertEqual(len(results), len(jobs))
        return results

    def walks(self, plans):
        return self.godot(*[{"do": "walk", "scene": "res://" + scene, "moments": moments}
                            for scene, moments in plans])

    def test_hero(self):
        self.check_hero()

    def test_art_and_odd_sheets(self):
        self.check_art_and_odd_sheets()

    def test_awkward_names(self):
        self.check_awkward_names()

    @needs_shared
    def test_kung_fu_man(self):
        self.check_kung_fu_man()

    def meet(self, file, scene, count):
        """A job, and the library's verdicts on it."""
        moments = {stated["name"]: moment for moment, stated in
                   sorted(self.moments(file), key=lambda each: each[0][0] != "all_frames")}
        cases = self.meetings(file, list(moments), count)
        wanted = [case.pop("parts") for case in cases]
        return {"do": "meet", "scene": "res://" + scene, "cases": [
            {**case, "a": moments[case["a"]], "b": moments[case["b"]]} for case in cases]}, wanted

    def test_areas_meet_as_the_library_says(self):
        hero = self.write_hero()
        paired = self.write_hero("paired.hitloom.json", rules={"pairs": PAIRS})
        anticlockwise_with_straight_corners = [0, 0, 0, 9, 0, 20, 9, 20, 24, 20, 8, 12, 24, 0]
        self.write("odd.hitloom.json", frame("dot", {"part": "tip", "point": [3, -2]}),
                   frame("wall", rect("wall", -20, -18, 44, 30)),
                   frame("notch", {"part": "wall", "polygon": anticlockwise_with_straight_corners}))
        text = (self.folder / self.scene(hero)).read_text()
        (self.folder / "moved.tscn").write_text(text.replace("Vector2(0, -10)", "Vector2(3, -10)"))
        jobs, wanted = zip(self.meet(hero, "hero.tscn", 300),
                           self.meet(paired, self.scene(paired), 100),
                           self.meet("odd.hitloom.json", self.scene("odd.hitloom.json"), 60),
                           self.meet(hero, "moved.tscn", 60))
        found = [[set(map(tuple, pairs)) for pairs in result] for result in self.godot(*jobs)]
        self.assertEqual(found[:3], list(wanted[:3]))
        self.assertNotEqual(found[3], wanted[3])

    def test_playing_and_the_manual(self):
        hero = self.write_hero()
        page = (SOURCE / "docs/export/godot.md").read_text()
        (self.folder / "game.gd").write_text(re.search(r"(?s)```gdscript\n(.*?)```", page)[1])
        timing = self.write_timing()
        # The frames in the middle of each 100 ms.
        plays = [(hero, self.scene(hero), "jab", "idle punch idle idle"),
                 (hero, "hero.tscn", "blink", "crouch crouch gone crouch crouch gone"),
                 ("timing.hitloom.json", timing, "run on", "a b c c b c c b"),
                 ("timing.hitloom.json", timing, "fall", "b c c c"),
                 ("timing.hitloom.json", timing, "skip", "a a c c")]
        ticks = {"a": 1, "b": 2, "c": 1, "d": 3, "e": 1}
        self.write("ticks.hitloom.json", *map(frame, ticks), animations=[
            {"name": str(start), "loop_from": start,
             "steps": [{"frame": name, "ticks": count} for name, count in ticks.items()]}
            for start in (0, 2)])
        ticking = {"do": "play", "scene": "res://" + self.scene("ticks.hitloom.json"),
                   "stretches": [0] + [1 / 60] * 207}
        whole, later, *played, shown = self.godot(
            {**ticking, "animation": "0"}, {**ticking, "animation": "2"},
            *[{"do": "play", "scene": "res://" + scene, "animation": animation,
               "stretches": [0.01] + [0.02] * 5 * len(names.split())}
              for _, scene, animation, names in plays],
            {"do": "manual", "script": "res://game.gd", "scene": "res://hero.tscn", "at": [26, 8],
             "frame": "gone"})
        self.assertEqual(["".join(nodes["Sprite"]["meta"]["frame"] for nodes in states)
                          for states in (whole, later)], ["abbcddde" * 26, "abb" + "cddde" * 41])
        for states, (file, _, _, names) in zip(played, plays):
            frames = {each["name"]: each for each in self.read(file)["frames"]}
            for nodes, name in zip(states[2::5], names.split(), strict=True):
                self.check_frame(nodes, frames[name])
        self.assertEqual([line for line in self.printed if line.startswith("hit ")],
                         ["hit head on punch"])
        self.check_frame(shown, self.read(hero)["frames"][3])

    def test_the_small_reader_finds_the_same_frames(self):
        hero = self.write_hero()
        scene = Scene(self.folder / self.scene(hero))
        plan = self.moments(hero)
        for nodes, (_, stated) in zip(scene.walk([moment for moment, _ in plan])["states"], plan):
            self.check_frame(nodes, stated)


if __name__ == "__main__":
    unittest.main()
