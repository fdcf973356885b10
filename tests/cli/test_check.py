"""`hitloom check`: each check, what it lets pass, silencing, and the exit status."""

import json
import unittest

import jsonschema

from command import SAMPLES, SOURCE, CommandTest, frame, rect

FILE = "hero.hitloom.json"
HEAD, BODY = rect("head", 10, 0, 12, 12), rect("body", 10, 12, 12, 20)
STRAY = rect("tail", 22, 4, 3, 5)  # it touches the art, and no more
PARTS = [{"name": name, "kind": kind} for name, kind in
         [("fist", "hit"), ("wall", "push"), ("eye", "sensor"), ("tail", "hurt")]]


def silenced(thing, *ids):
    return {**thing, "silenced_checks": list(ids)}


class CheckTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("hero.png", (32, 32), (10, 0, 12, 32))

    def sheet(self, *frames, steps=None, loop=False, **keys):
        """Each frame is a list of shapes, or a whole frame. They are named 0, 1 and so on."""
        frames = [each if isinstance(each, dict) else frame(str(index), *each)
                  for index, each in enumerate(frames)]
        if steps:
            keys["animations"] = [{"name": "go", "loop": loop,
                                   "steps": [{"frame": name, "ms": 50} for name in steps]}]
        self.write(FILE, *frames, **{"images": [{"file": "hero.png"}], "parts": PARTS, **keys})

    def report(self, *flags):
        result = self.run_command("check", FILE, "--json", *flags)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 1 if report["problems"] else 0, result.stderr)
        return report

    def finds(self, *expected, flags=(), under="problems"):
        """Each is (check, frames); returns the messages."""
        problems = self.report(*flags)[under]
        self.assertEqual(
            [(each["check"], "".join(place["frame"] for place in each["places"]))
             for each in problems], list(expected))
        return [each["message"] for each in problems]

    def test_the_samples_pass(self):
        names = sorted(map(str, SAMPLES.glob("*.hitloom.json")))
        self.assertGreater(len(names), 1)
        self.assertEqual(self.ok("check", *names).splitlines(),
                         [f"{name}: no problems" for name in names])

    def test_a_shape_over_no_art_in_words_and_as_json(self):
        self.sheet([HEAD, BODY, STRAY], [STRAY, HEAD, BODY], [HEAD, BODY])
        message = "“tail”, 3 × 5 px at 22, 4, covers no solid pixel."
        mend = "Move it onto the art, delete it, or make its kind “sensor”."
        self.assertEqual(self.report(), {"file": FILE, "silenced": [], "problems": [{
            "check": "off-art", "part": "tail", "frame": "0", "message": message, "mend": mend,
            "places": [{"frame": "0", "shapes": [2], "message": message},
                       {"frame": "1", "shapes": [0], "message": message}]}]})
        self.assertEqual(self.run_command("check", FILE).stdout.splitlines(), [
            f"{FILE}: 2 frames, 0 to 1: Shape over no art [off-art]",
            f"  0: {message}", f"  {mend}", f"{FILE}: 1 problem"])

    def test_sensors_points_and_a_corner_on_the_art_pass(self):
        self.sheet([HEAD, BODY, rect("eye", 0, 0, 2, 2), {"part": "fist", "point": [0, 0]},
                    rect("fist", 21.5, 31.5, 9, 9)])
        self.finds()

    def test_a_circle_is_judged_by_itself_and_not_its_box(self):
        self.sheet([HEAD, BODY, {"part": "fist", "circle": [26, 36, 5]}])
        self.finds(("off-art", "0"))

    def test_a_bare_head(self):
        self.sheet([BODY])
        self.assertEqual(self.finds(("uncovered", "0")), [
            "38% of the art is outside every shape, with a solid patch of 12 × 12 px at 10, 0."])

    def test_bare_legs(self):
        self.draw("hero.png", (32, 32), (10, 0, 12, 20), (10, 20, 4, 12), (18, 20, 4, 12))
        self.sheet([rect("body", 10, 0, 12, 20)])
        self.assertEqual(self.finds(("uncovered", "0")),
                         ["29% of the art is outside every shape, and rows 20 to 31 have none."])

    def test_a_forgiving_box_and_a_bare_sword_pass_but_a_speck_does_not(self):
        self.draw("hero.png", (32, 32), (10, 0, 12, 32), (0, 14, 32, 3))
        self.sheet([rect("body", 12, 3, 8, 26)], [rect("body", 14, 8, 4, 16)])
        self.finds(("uncovered", "1"))

    def test_frames_with_no_shapes_are_one_problem(self):
        self.sheet(*[[]] * 5)
        self.finds(("uncovered", "01234"))
        self.sheet(*[[]] * 5, rules={"test": "pixels"})
        self.ok("format", FILE)
        self.finds()
        self.sheet([HEAD, BODY], [], [HEAD, BODY], frame("3", sprite="smoke"), steps="012")
        self.finds(("uncovered", "1"))

    def test_a_part_that_vanishes(self):
        whole = [rect("head", 10, 0, 12, 6), rect("body", 10, 6, 12, 26)]
        bald = whole[1:]
        self.sheet(whole, bald, whole, bald, bald, whole)
        self.assertEqual(self.finds(("part-vanishes", "1")),
                         ["“head” is gone for one frame, between “0” and “2”."])
        self.sheet(bald, whole, whole, steps="012")
        self.finds()
        self.sheet(bald, whole, whole, steps="0012", loop=True)
        self.finds(("part-vanishes", "0"))

    def test_attacks_may_flicker_and_parts_may_merge(self):
        punch = [HEAD, BODY, rect("fist", 20, 10, 6, 4)]
        self.sheet(punch, [rect("body", 10, 0, 12, 32)], punch, steps="012")
        self.finds()

    def test_a_part_that_jumps(self):
        def heart(y, height=6):
            return [HEAD, BODY, rect("heart", 12, y, 6, height)]
        self.sheet(heart(2), heart(12), heart(3), steps="012")
        self.assertEqual(self.finds(("part-jumps", "1")),
                         ["“heart” jumps 9 px for one frame, between “0” and “2”."])
        for calm in ([heart(2), heart(12), heart(22)], [heart(2), heart(2, 20), heart(2)],
                     [heart(2), heart(5), heart(2)]):
            self.sheet(*calm, steps="012")
            self.finds()

    def test_a_part_may_jump_with_its_art(self):
        self.sheet([HEAD, BODY], frame("1", HEAD, BODY, origin=[10, 0]), [HEAD, BODY], steps="012")
        self.finds()

    def test_a_hairline_gap(self):
        low = rect("body", 10, 13, 12, 19)
        self.sheet([HEAD, low], [HEAD, low, rect("neck", 11, 10, 10, 5)],
                   [HEAD, rect("body", 10, 15, 12, 17)], [HEAD, BODY, rect("fist", 12, 13, 8, 4)])
        self.assertEqual(self.finds(("hairline-gap", "0")),
                         ["“head” and “body” are 1 px apart, for a length of 12 px."])
        self.draw("hero.png", (32, 32), (10, 0, 12, 12), (10, 13, 12, 19))
        self.finds()

    def test_a_push_box_that_changes_size(self):
        frames = [[HEAD, BODY, rect("wall", 10, 0, width, 32)] for width in (9, 12, 12)]
        self.sheet(*frames, steps="012")
        self.assertEqual(self.finds(("push-size", "0")),
                         ["“wall” is 9 × 32 px, but 12 × 32 px on “1”."])
        self.sheet(*frames, steps="12")
        self.finds()

    def test_a_push_box_may_crouch_with_its_art(self):
        tall, short = [rect("wall", 10, 0, 12, 32)], [rect("wall", 10, 0, 12, 16)]
        crouched = frame("2", *short, region=[0, 16, 32, 16])
        self.sheet(tall, tall, crouched, short, tall, steps="01234")
        self.finds(("push-size", "3"))

    def test_changed_art_stays_a_problem_until_it_is_synced(self):
        self.sheet([HEAD, BODY], masks=True)
        self.finds(("stale-mask", "0"))
        self.ok("format", FILE)
        self.finds()
        self.draw("hero.png", (32, 32), (10, 0, 12, 31), (10, 31, 9, 1))
        self.assertEqual(self.finds(("stale-fingerprint", "0"), ("stale-mask", "0"))[1],
                         "The saved mask differs from the art in 3 pixels.")
        self.ok("format", FILE, warns="has changed")
        self.finds(("stale-fingerprint", "0"))
        self.assertEqual(self.run_command("sync", FILE).returncode, 0)
        self.finds()

    def test_stale_bounds_and_a_missing_image(self):
        self.sheet(frame("0", HEAD, BODY, bounds=[1, 2, 3, 4]))
        self.assertEqual(self.finds(("stale-mask", "0")), [
            "The saved bounds are [1, 2, 3, 4], but the art’s are [10, 0, 12, 32]."])
        (self.folder / "hero.png").unlink()
        self.finds(("missing-art", "0"))

    def test_phantom_hits_against_the_mirror_image(self):
        """Two boxes, each 3 px too wide on the sides that meet, hit from 6 px away."""
        self.sheet([rect("body", 10, 0, 15, 32)], phantom_budget=5.5,
                   rules={"pairs": [["hit", "hurt"]]})
        self.assertRegex(self.finds(("phantom-hits", "0"))[0],
                         "mirror image at .* 6 px from meeting; the budget is 5.5 px")
        self.finds(flags=["--phantom-budget", "6"])

    def test_phantom_hits_against_other_files(self):
        self.draw("dot.png", (2, 2), (0, 0, 2, 2))
        self.sheet([rect("body", 10, 0, 15, 36)])
        self.finds()
        flags = ["--against", "dot.png", "--phantom-budget"]
        self.assertRegex(self.finds(("phantom-hits", "0"), flags=[*flags, "4.9"])[0],
                         "of dot.png at 24, 35, .* 5 px from meeting")
        self.finds(flags=[*flags, "5"])
        self.refused("--against needs --phantom-budget", "check", FILE, *flags[:2])
        self.refused("0 or more", "check", FILE, "--phantom-budget=-1")

    def test_a_budget_that_cannot_be_measured_does_not_pass(self):
        self.sheet([HEAD, BODY], phantom_budget=9, rules={"test": "leading-edge"})
        self.assertRegex(self.finds(("phantom-hits", "0"))[0], "cannot be measured")

    def test_silencing_at_every_level_survives_a_rewrite(self):
        schema = json.loads((SOURCE / "data" / "hitloom.schema.json").read_text())
        shapes = [HEAD, BODY, STRAY]
        for first, keys, quiet in [
            ([HEAD, BODY, silenced(STRAY, "off-art")], {}, "0"),
            (silenced(frame("0", *shapes), "off-art"), {}, "0"),
            (shapes, {"parts": [silenced({"name": "tail"}, "off-art")]}, "01"),
            (shapes, {"silenced_checks": ["uncovered", "off-art"]}, "01"),
        ]:
            self.sheet(first, shapes, **keys)
            self.ok("format", FILE)
            jsonschema.validate(self.read(FILE), schema)
            self.finds(("off-art", quiet), under="silenced")
            self.finds(*[("off-art", "1")] * (quiet == "0"))
        self.assertEqual(self.ok("check", FILE), f"{FILE}: no problems (1 silenced)\n")
        self.assertIn("[off-art, silenced]", self.ok("check", FILE, "--show-silenced"))
        self.sheet(shapes, silenced_checks=["uncovered"])
        self.finds(("off-art", "0"))

    def test_mistaken_settings_are_warned_of(self):
        self.sheet([HEAD, silenced(BODY, "of-art")])
        self.ok("check", FILE, warns="no check “of-art”.*off-art")
        self.sheet([HEAD, BODY], silenced_checks="off-art")
        self.ok("check", FILE, warns="needs a list")
        self.sheet([HEAD, BODY], phantom_budget="3")
        self.ok("check", FILE, warns="needs a number")

    def test_a_bad_file_hides_no_other(self):
        self.sheet([BODY])
        result = self.run_command("check", "gone.json", "hero.png", FILE, "--json")
        lines = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(result.returncode, 2)
        self.assertEqual([(line["file"], "error" in line) for line in lines],
                         [("gone.json", True), ("hero.png", True), (FILE, False)])
        self.assertIn("2 of the 3 files could not be checked", result.stderr)


if __name__ == "__main__":
    unittest.main()
