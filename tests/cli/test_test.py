"""`hitloom test`, and through it the scene file and what happens on a tick."""

import json
import re
import shutil
import unittest

import jsonschema
from command import SAMPLES, SOURCE, CommandTest, frame, rect

SCENE = "a.scene.json"
SCHEMA = json.loads((SOURCE / "data" / "hitloom-scene.schema.json").read_text())
MANUAL = (SOURCE / "docs" / "scenes.md").read_text()
WALL = {"size": [16, 16], "rows": ["..#"]}


def actor(name, x, y=0, file="box.hitloom.json", **keys):
    return {"name": name, "file": file, "at": [x, y], **keys}


def expect(a, b, hit, **keys):
    return {"a": a, "b": b, "hit": hit, **keys}


class SceneTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("box.hitloom.json", frame("box", rect("body", 0, 0, 10, 10)))

    def scene(self, *actors, name=SCENE, **keys):
        scene = {"hitloom_scene": 1, "ticks": 20, "actors": actors, **keys}
        (self.folder / name).write_text(json.dumps(scene))
        return name

    def chase(self, *expectations, **keys):
        """The hero touches the post on tick 5, and overlaps it from 6 to 14."""
        actors = actor("hero", 0, velocity=[2, 0]), actor("post", 20)
        return self.scene(*actors, expect=expectations, **keys)

    def results(self, name):
        return json.loads(self.run_command("test", name, "--json").stdout)["expectations"]

    def hit_ticks(self, a, b, name=SCENE, **changes):
        scene = {**self.read(name), **changes}
        scene["expect"] = [expect(a, b, True, tick=tick) for tick in range(scene["ticks"] + 1)]
        (self.folder / "asked.json").write_text(json.dumps(scene))
        return [each["tick"] for each in self.results("asked.json") if each["passed"]]


class TickTest(SceneTest):
    def test_actors_hit_while_they_overlap(self):
        self.chase()
        self.assertEqual(self.hit_ticks("hero", "post"), list(range(6, 15)))
        self.assertEqual(
            self.hit_ticks("post.body", "hero", rules={"touching": True}), list(range(5, 16))
        )

    def test_running_into_a_wall_is_a_hit_on_that_tick(self):
        for response in ("stop", "bounce", "slide"):
            self.scene(actor("hero", 0, velocity=[4, 0], response=response), tiles=WALL)
            self.assertEqual(self.hit_ticks("hero", "tiles"), [6], response)
        self.scene(actor("hero", 0, velocity=[4, 0]), tiles=WALL)
        self.assertEqual(self.hit_ticks("tiles", "hero"), list(range(6, 12)))

    def test_walking_flush_along_tiles_is_no_hit(self):
        self.scene(actor("hero", 0, -10, velocity=[4, 0], response="slide"), tiles=WALL)
        self.assertEqual(self.hit_ticks("hero", "tiles"), [])

    def test_only_solid_actors_block(self):
        hero = actor("hero", 0, velocity=[4, 0], response="bounce")
        self.scene(actor("back", -30), actor("post", 20, solid=True), hero)
        self.assertEqual(self.hit_ticks("hero", "post"), [3])
        self.assertEqual(self.hit_ticks("hero", "back"), [11, 12, 13, 14])

    def test_every_part_in_a_tile_is_reported(self):
        self.write("two.json", frame("f", rect("deep", 0, 0, 10, 10), rect("tip", 0, 0, 1, 1)))
        self.scene(actor("hero", 32, file="two.json"), tiles=WALL, ticks=0)
        self.assertEqual(self.hit_ticks("hero.tip", "tiles"), [0])

    def test_leading_edge_heeds_which_is_a(self):
        self.chase(rules={"test": "leading-edge"})
        self.assertEqual(self.hit_ticks("hero", "post"), [6, 7, 8, 9])
        self.assertEqual(self.hit_ticks("post", "hero"), [11, 12, 13, 14])
        self.chase(expect("post", "hero", True, tick=7), rules={"test": "leading-edge"})
        self.assertRegex(self.results(SCENE)[0]["why"], "^On tick 7: trailing contact")

    def test_files_that_disagree_need_rules(self):
        for name, touching in (("box.hitloom.json", True), ("other.json", False)):
            self.write(name, frame("f", rect("body", 0, 0, 1, 1)), rules={"touching": touching})
        actors = actor("hero", 0), actor("post", 1, file="other.json")
        wish = [expect("hero", "post", True)]
        self.refused("rules differ in “touching”", "test", self.scene(*actors, expect=wish))
        self.ok("test", self.scene(*actors, expect=wish, rules={"touching": True}))


class ReportTest(SceneTest):
    def test_a_pass(self):
        self.chase(expect("hero", "post", True), expect("hero", "post", False, tick=5))
        self.assertEqual(self.ok("test", SCENE), f"{SCENE}: 2 of 2 expectations met\n")

    def test_a_failure_is_explained(self):
        result = self.run_command("test", self.chase(expect("hero", "post", True, tick=4)))
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        self.assertIn("FAILED: expected that hero hits post on tick 4\n", result.stdout)
        self.assertIn("2 px short", result.stdout)

    def test_a_hit_that_never_came_is_explained_where_it_was_nearest(self):
        wishes = [expect("hero", "post", True), expect("hero", "tiles", True)]
        hero = actor("hero", 0, -13, velocity=[2, 0])
        self.scene(hero, actor("post", 20), expect=wishes, tiles=WALL)
        self.assertEqual([each["why_tick"] for each in self.results(SCENE)], [5, 11])
        self.assertIn("3 px short", self.results(SCENE)[0]["why"])

    def test_a_blocked_move_is_explained(self):
        hero = actor("hero", 0, velocity=[4, 0], response="stop")
        self.scene(hero, tiles=WALL, expect=[expect("hero", "tiles", False)])
        self.assertRegex(self.results(SCENE)[0]["why"], "^On tick 6: hero is blocked by the tiles")

    def test_tap(self):
        wishes = expect("hero", "post", True), expect("hero.body", "post", False)
        result = self.run_command("test", "--tap", self.chase(*wishes, name="a#b"), "gone")
        self.assertEqual(result.returncode, 2)
        self.assertEqual(
            [line for line in result.stdout.splitlines() if not line.startswith("# ")],
            ["TAP version 13", r"ok 1 - a\#b: hero hits post",
             r"not ok 2 - a\#b: hero.body never hits post", "not ok 3 - gone", "1..3"],
        )

    def test_bad_input_hides_no_other_scene(self):
        self.chase(expect("hero", "post", True))
        result = self.run_command("test", "--json", "gone", SCENE)
        gone, good = map(json.loads, result.stdout.splitlines())
        self.assertEqual((result.returncode, gone["passed"], good["passed"]), (2, False, True))
        self.assertIn("gone", gone["error"])

    def test_what_cannot_be_tested_does_not_pass(self):
        self.refused("expects nothing", "test", self.chase())
        for pattern, wish in (
            ("no actor called “hreo”", expect("hreo.body", "post", False)),
            ("“hero” has no part called “fsit”", expect("hero.fsit", "post", False)),
            ("has no tiles", expect("hero", "tiles", False)),
            ("ends on tick 20", expect("hero", "post", False, tick=21)),
            ("cannot hit itself", expect("hero", "hero", False)),
        ):
            self.refused(pattern, "test", self.chase(wish))
        self.chase(expect("hero.body", "post", False), rules={"test": "leading-edge"})
        self.refused("does not tell parts apart", "test", SCENE)

    def test_what_is_missing_is_named(self):
        for pattern, keys in (
            ("could not be opened: .*gone.json", {"file": "gone.json"}),
            ("animation “walk”", {"animation": "walk"}),
            ("frame “3”", {"frame": 3}),
        ):
            self.refused(pattern, "test", self.scene(actor("hero", 0, **keys)))
        self.refused("needs pixels", "test", self.chase(rules={"test": "pixels"}, ticks=0))


class FileTest(SceneTest):
    def test_a_scene_as_people_type_it(self):
        (self.folder / SCENE).write_bytes(
            b'\xef\xbb\xbf// by hand\r\n{"hitloom_scene": 1.0, /* \xc3\xa9 */ "actors": [\r\n'
            b'{"name": "p.1", "file": ".\\\\box.hitloom.json", "response": "STOP", "flip": "X",\r\n'
            b' "velocity": [4, 0],},], "tiles": {"rows": ["..#", "",]},\r\n'
            b'"expect": [{"tick": 9, "a": "p.1.body", "b": " Tiles", "hit": true}, // end\r\n]}'
        )
        self.ok("test", SCENE)

    def test_a_fault_has_its_line_column_and_cause(self):
        for text, pattern in (
            ('"ticks": "9"', "2:1: “ticks” needs a whole number"),
            ('"ticks": 1e9', "2:1: .*limit of 1000000"),
            ('/* é */ "ticks": 1 "about": ""', "2:19: expected a comma"),
            ("'ticks': 1", "2:1: text needs straight double quotes"),
            ('"ticks": 1, "ticks": 2', "2:13: the key “ticks” appears twice"),
            ("<<<<<<< HEAD", "2:1: this is a merge conflict"),
            ('"x-a": [1, {"b": true}], "rules": {"test": "pixel"}', "2:36: .*choose from: shapes"),
            ('"tiles": {"rows": ["..", ".o"]}', "2:26: cell 2 of this row is “o”"),
            ('"tiles": {"rows": ["%s"]}' % ("." * 16385), "2:19: .*limit of 16384"),
            ('"actors": [{"name": "a"}]', "2:12: an actor needs"),
            ('"x": ' + "[" * 70, "2:69: .*limit of 64"),
        ):
            (self.folder / SCENE).write_text('{"hitloom_scene": 1,\n' + text + "}")
            self.refused(f"{SCENE}:{pattern}", "test", SCENE)

    def test_other_files_are_refused_by_name(self):
        self.refused("version 2, which needs a newer Hitloom", "test", self.chase(hitloom_scene=2))
        self.refused("a hitbox file, not a scene", "test", "box.hitloom.json")

    def test_likely_slips_are_warned_of(self):
        wish = expect("hero", "post", True)
        self.ok("test", self.chase({**wish, "tikc": 3}), warns="“tikc”.*did you mean “tick”")
        self.ok("test", self.chase(wish, gravity=1), warns="gravity moves nobody")


class SampleTest(SceneTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)

    def test_all_pass_and_fit_the_schema(self):
        names = sorted(path.name for path in SAMPLES.glob("*.scene.json"))
        self.assertIn("8 of 8 scenes passed", self.ok("test", *names))
        for name in names:
            jsonschema.validate(self.read(name), SCHEMA)
            self.assertIn(f"`{name.split('.')[0]}`", MANUAL)
            self.assertIn(f"'{name.split('.')[0]}'", (SAMPLES / "meson.build").read_text())

    def test_the_manual_has_every_key_and_its_example_passes(self):
        for definition in [SCHEMA, *SCHEMA["definitions"].values()]:
            for key in definition["properties"]:
                self.assertIn(f"`{key}`", MANUAL)
        (self.folder / SCENE).write_text(re.search(r"```json\n(.*?)```", MANUAL, re.S)[1])
        self.ok("test", SCENE)

    def test_tunnelling(self):
        scene = {**self.read("tunnelling.scene.json"), "expect": [expect("fast", "target", True)]}
        (self.folder / SCENE).write_text(json.dumps(scene))
        self.assertIn("between ticks 11 and 12", self.results(SCENE)[0]["why"])

    def test_graze_is_one_pixel_on_one_tick(self):
        self.assertEqual(self.hit_ticks("runner", "crystal", "graze.scene.json"), [40])
        runner = self.read("graze.scene.json")["actors"][0]
        x, y = (start + 40 * speed for start, speed in zip(runner["at"], runner["velocity"]))
        y += self.read("graze.scene.json")["gravity"] * sum(range(41))
        answer = self.answer("collide", runner["file"], "obstacle.hitloom.json", f"--a-at={x},{y}")
        self.assertEqual(answer["pixels"], 1)

    def test_each_fault_goes_with_its_rule(self):
        for name, a, b, tick, hit, rules in (
            ("ring-tile", "ring", "tiles", 40, True, {"tile_test": "shapes"}),
            ("touching-edges", "slider", "crate", 30, False, {"touching": True}),
            ("trailing-hit", "runner", "crystal", 51, False, {"test": "shapes"}),
        ):
            file = f"{name}.scene.json"
            self.assertEqual(tick in self.hit_ticks(a, b, file), hit, name)
            self.assertEqual(tick in self.hit_ticks(a, b, file, rules=rules), not hit, name)

    def test_flipped_offset_goes_with_the_flip(self):
        file = "flipped-offset.scene.json"
        unflipped = [{**each, "flip": ""} for each in self.read(file)["actors"]]
        hits = self.hit_ticks("dot", "plain", file)
        self.assertGreater(len(hits), 0)
        self.assertEqual(self.hit_ticks("dot2", "flipped", file), [])
        self.assertEqual(self.hit_ticks("dot2", "flipped", file, actors=unflipped), hits)

    def test_frame_into_wall_goes_with_the_animation(self):
        file = "frame-into-wall.scene.json"
        still = [{**each, "animation": None} for each in self.read(file)["actors"]]
        self.assertEqual(self.hit_ticks("fighter.legs", "tiles", file), [9])
        self.assertEqual(self.hit_ticks("fighter", "tiles", file, actors=still), [])

    def test_the_playground_can_be_crossed(self):
        file = "playground.scene.json"
        runner, crystal = self.read(file)["actors"]
        runner["input"] = [[1, "right"], [70, "right up"], [80, "right"]]
        drive = {"actors": [runner, crystal], "ticks": 240}
        self.assertNotEqual(self.hit_ticks("runner", "crystal", file, **drive), [])


if __name__ == "__main__":
    unittest.main()
