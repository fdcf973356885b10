"""hitloom collide A B"""

import unittest

from command import SAMPLES, CommandTest, frame, rect


class CollideTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write_box("box.json")
        self.write(
            "arm.json",
            frame("out", rect("fist", 2, 1, 8, 2)),
            frame("none"),
            frame("1", rect("fist", 0, 0, 1, 1)),
            parts=[{"name": "fist", "kind": "hit"}],
        )

    def write_box(self, name, **keys):
        self.write(name, frame("f", rect("body", 0, 0, 10, 10)), **keys)

    def ask(self, arguments, **keys):
        return self.answer("collide", *arguments.split(), **keys)

    def test_a_hit_in_json_and_in_words(self):
        arguments = ["collide", "arm.json", "box.json", "--b-at", "8,-4"]
        self.assertEqual(
            self.ok(*arguments, "--json"),
            '{"hit": true, "relation": "overlapping", "gap": 0, "contacts": [{"a": "fist", '
            '"b": "body", "depth": 2, "normal": [1, 0]}], "cause": "overlap", '
            '"why": "fist → body, 2 px deep."}\n',
        )
        self.assertEqual(self.ok(*arguments).splitlines(), [
            "HIT by shapes: fist → body, 2 px deep",
            "  ✓ Kinds: all may meet",
            "  ✓ Outer boxes: 2 px deep",
            "    · A: x 2 to 10, y 1 to 3",
            "    · B: x 8 to 18, y -4 to 6",
            "  ✓ Parts, nearest first",
            "    ✓ fist → body: 2 px deep",
        ])

    def test_steps_in_json(self):
        steps = self.ask("arm.json box.json --b-at 12,0 --steps")["steps"]
        self.assertEqual([step["result"] for step in steps],
                         ["passed", "failed", "ignored", "ignored", "failed", "failed"])
        self.assertEqual(steps[-1],
                         {"result": "failed", "depth": 1, "text": "fist → body: 2 px apart"})
        self.refused("--steps does not go with --batch", "collide", "--batch", "--steps")

    def test_it_finds_the_frames_animation(self):
        body = rect("body", 0, 0, 2, 2)
        self.write("jab.json", frame("in", body), frame("out", body, rect("fist", 2, 1, 8, 2)),
                   animations=[{"name": "jab", "steps": [{"frame": "out", "ticks": 2},
                                                         {"frame": "in", "ticks": 2}]}])
        answer = self.ask("jab.json box.json --b-at 8,0")
        self.assertEqual((answer["cause"], answer["why"]),
                         ("inactive", "fist is active on frame 1, and this is 2."))
        self.assertEqual(self.ask("jab.json box.json --b-at 18,0")["cause"], "short")
        self.assertEqual(self.ask("jab.json box.json --b-at 18,0 --a-move 9,0")["cause"],
                         "inactive")

    def test_a_miss_is_no_failure(self):
        self.assertEqual(self.ask("box.json box.json --a-at -13,-14"), {
            "hit": False, "relation": "apart", "gap": 5, "contacts": [],
            "cause": "short", "why": "body is 5 px short of body.",
        })

    def test_poses(self):
        for flags, gap in [
            ("--b-at 20,0", 10),
            ("--b-at 20,0 --a-flip x", 22),
            ("--b-at 0,20 --a-flip y", 21),
            ("--b-at 20,-9 --a-flip xy", 22),
            ("--b-at 20,0 --a-scale 1.5", 5),
            ("--b-at -5,20 --a-angle 90", 10),
            ("--b-at 25,0 --b-flip x", 5),
            ("--b-at 25,0 --b-flip x --b-scale 0.5", 10),
            ("--b-at 25,5 --b-angle -180", 5),
        ]:
            with self.subTest(flags):
                self.assertEqual(self.ask("arm.json box.json " + flags)["gap"], gap)

    def test_a_frames_name_wins_over_an_index(self):
        self.assertEqual(self.ask("arm.json box.json --b-at 20,0 --a-frame 1")["gap"], 19)
        self.assertEqual(self.ask("box.json arm.json --a-at 20,0 --b-frame 2")["gap"], 19)

    def test_no_shapes_have_no_gap(self):
        answer = self.ask("arm.json box.json --a-frame none")
        self.assertEqual((answer["hit"], answer["relation"], answer["gap"]), (False, "apart", None))

    def test_tiny_lengths_are_never_zero(self):
        self.assertEqual(self.ask("box.json box.json --b-at 10.00000001,0")["gap"], 1e-8)
        [contact] = self.ask("box.json box.json --b-at 9.99999999,0")["contacts"]
        self.assertEqual(contact["depth"], 1e-8)

    def test_touching(self):
        for flags, hit in [("", False), ("--touching miss", False), ("--touching hit", True)]:
            answer = self.ask("box.json box.json --b-at 10,0 " + flags)
            self.assertEqual((answer["hit"], answer["relation"]), (hit, "touching"))

    def test_pairs(self):
        self.assertTrue(self.ask("arm.json box.json --pairs push:push,hurt:HIT")["hit"])
        self.assertFalse(self.answer("collide", "arm.json", "box.json", "--pairs", "")["hit"])
        answer = self.ask("arm.json box.json --pairs push:push")
        self.assertEqual((answer["hit"], answer["relation"]), (False, "overlapping"))
        self.assertIn("the rules keep “hit” from “hurt”", answer["why"])

    def test_the_gap_is_between_shapes_that_may_meet(self):
        self.write("both.json", frame("f", rect("body", 0, 0, 9, 9), rect("fist", -9, 0, 2, 2)),
                   parts=[{"name": "fist", "kind": "hit"}])
        self.assertEqual(self.ask("both.json box.json --pairs hit:hurt")["gap"], 7)

    def test_one_files_rules_serve_from_either_side_until_a_flag_wins(self):
        self.write_box("keen.json", rules={"touching": True})
        self.assertTrue(self.ask("keen.json box.json --b-at 10,0")["hit"])
        self.assertTrue(self.ask("box.json keen.json --b-at 10,0")["hit"])
        self.assertFalse(self.ask("box.json keen.json --b-at 10,0 --touching miss")["hit"])

    def test_rules_that_differ_need_a_flag_for_each_field(self):
        self.write_box("plain.json", rules={"test": "shapes"})
        self.write_box("odd.json", rules={"test": "bounds", "touching": True, "pairs": []})
        arguments = ["plain.json", "odd.json"]
        for flag, value in [("--test", "shapes"), ("--touching", "hit"), ("--pairs", "all")]:
            self.refused(f"plain.json against odd.json: .* {flag}\n", "collide", *arguments)
            arguments += [flag, value]
        self.assertTrue(self.answer("collide", *arguments)["hit"])

    def test_pixels_are_counted_only_when_both_have_art(self):
        self.draw("art.png", (8, 8), (2, 2, 4, 4))
        answer = self.ask("art.png art.png --b-at 1,2 --test pixels")
        self.assertEqual((answer["hit"], answer["pixels"], answer["contacts"]), (True, 6, []))
        self.assertNotIn("pixels", self.ask("art.png box.json"))
        self.refused("box.json: .*B .*no art", "collide", "art.png", "box.json", "--test", "pixels")

    def test_a_dot_in_a_ring_by_every_test(self):
        files = [SAMPLES / "dot.hitloom.json", SAMPLES / "ring.hitloom.json"]
        for test, hit in [
            ("shapes", False), ("bounds", True), ("pixels", False), ("shapes-then-pixels", False),
            ("pixels-in-shapes", False), ("Leading-Edge", True),
        ]:
            self.assertEqual(self.answer("collide", *files, "--test", test)["hit"], hit, test)

    def test_mistakes(self):
        self.refused("two files", "collide", "box.json")
        self.refused("gone.json", "collide", "box.json", "gone.json")
        for pattern, flags in [
            ("--a-at takes X,Y", "--a-at 5"),
            ("--b-at takes X,Y", "--b-at 1,inf"),
            ("must be within", "--b-at 1e12,0"),
            ("--b-flip takes one of x, y, xy", "--b-flip z"),
            ("--a-scale must be above 0", "--a-scale 0"),
            ("--b-scale must be above 0", "--b-scale -1"),
            ("--a-angle takes a number", "--a-angle left"),
            ("--test takes one of shapes, bounds", "--test boxes"),
            ("--touching takes one of miss, hit", "--touching yes"),
            ("--pairs takes", "--pairs hit"),
            ("--pairs takes", "--pairs hit:hurt,:push"),
            ("arm.json: There is no frame “3”", "--a-frame 3"),
            ("box.json: There is no frame “run”", "--b-frame run"),
        ]:
            with self.subTest(flags):
                self.refused(pattern, "collide", "arm.json", "box.json", *flags.split())


if __name__ == "__main__":
    unittest.main()
