"""What collide says with --engine. These need no engine installed."""

import unittest

from command import CommandTest, frame, rect

BOX = {"rect": [0, 0, 10, 10]}
CIRCLE = {"circle": [5, 5, 5]}


class AnswerTest(CommandTest):
    def ask(self, engine, a, b, at, **keys):
        def side(what):
            return {"file": what} if isinstance(what, str) else {"shape": what}

        move = {"move": keys.pop("move")} if "move" in keys else {}
        return self.batch({"a": side(a), "b": {**side(b), "at": at, **move}, "engine": engine,
                           **keys})[0]

    def check(self, answer, hit, verdict, why):
        self.assertEqual((answer["hit"], answer["engine"]["verdict"]), (hit, verdict), answer)
        self.assertRegex(answer["engine"]["why"], why)

    def test_touching_boxes(self):
        for engine, hit, verdict in [
            ("makecode", False, "miss"), ("pygame", False, "miss"), ("sdl", False, "miss"),
            ("phaser-arcade", False, "borderline"), ("phaser-geom", True, "borderline"),
            ("godot", True, "borderline"), ("box2d", True, "borderline"),
        ]:
            for touching in (False, True):
                answer = self.ask(engine, BOX, BOX, [10, 3], touching=touching)
                self.check(answer, hit, verdict, verdict)
                self.assertEqual(answer["borderline"], verdict == "borderline")
                self.assertEqual(answer["hitloom_hit"], touching)
                self.assertEqual(answer["engine"]["differs"], hit != touching)

    def test_touching_circles_hit_in_phaser(self):
        for engine in ("phaser-arcade", "phaser-geom"):
            self.check(self.ask(engine, CIRCLE, CIRCLE, [6, 8]), True, "borderline", "as a hit")

    def test_names_the_rule_that_differs(self):
        self.check(self.ask("makecode", BOX, BOX, [9.1, 0]), False, "miss", "a whole pixel")
        self.check(self.ask("makecode", BOX, BOX, [9, 0]), True, "hit", r"overlapsWith: hit\.$")
        self.check(self.ask("sdl", {"rect": [0, 0, 9.9, 9]}, BOX, [9.5, 0]), False, "miss", "cast")
        self.check(self.ask("pygame", BOX, {"point": [5, 5]}, [0, 0]), False, "miss", "no width")
        # 16.4 - 6.4 is below 10 in doubles, yet the box is still 10 wide.
        self.check(self.ask("sdl", {"rect": [6.4, 0, 10, 9]}, BOX, [15, 0]), True, "hit", "SDL")
        self.check(self.ask("box2d", BOX, BOX, [10.015, 0]), True, "hit", "skin")
        self.check(self.ask("phaser-arcade", {"circle": [0, 5, 4.5]}, BOX, [4, 0]), False, "miss",
                   "floors a circle’s radius")

    def test_says_what_stands_in(self):
        self.draw("hook.png", (8, 8), (0, 0, 8, 1), (0, 0, 1, 8))
        hooks = "hook.png", "hook.png", [3, 3]
        for answer, hit, why in [
            (self.ask("sdl", CIRCLE, CIRCLE, [9, 9]), True, "no circles.*gives a hit"),
            (self.ask("godot", *hooks, test="pixels"), True, "boxes around them"),
            (self.ask("godot", *hooks, test="shapes-then-pixels"), True, "shapes alone"),
            (self.ask("pygame", *hooks, test="pixels-in-shapes"), False, "shapes-then-pixels"),
            (self.ask("sdl", BOX, BOX, [-5, 0], test="leading-edge"), True, "no leading-edge"),
            (self.ask("box2d", BOX, BOX, [20, 0], move=[-40, 0]), False, "end of the move"),
        ]:
            self.check(answer, hit, "cannot-say", why)
            self.assertFalse(answer["engine"]["differs"])
        self.check(self.ask("sdl", CIRCLE, CIRCLE, [30, 0]), False, "miss", "no circles")
        self.check(self.ask("pygame", *hooks, test="shapes-then-pixels"), False, "miss", "^Mask")

    def test_tries_every_pair_that_may_meet(self):
        self.write("a.json", frame("one", rect("body", 0, 0, 10, 10), rect("fist", 10, 0, 4, 4)),
                   parts=[{"name": "fist", "kind": "hit"}])
        self.check(self.ask("godot", "a.json", BOX, [10, 0]), True, "hit", r"hit\.$")
        self.check(self.ask("godot", "a.json", BOX, [10, 0], pairs=[["hurt", "hurt"]]), True,
                   "borderline", "unlike Hitloom")

    def test_blank_art_in_makecode(self):
        self.draw("blank.png", (16, 16))
        self.draw("wall.png", (64, 64), (0, 0, 64, 64))
        answer = self.ask("makecode", "wall.png", "blank.png", [20, 20], test="bounds")
        self.check(answer, True, "hit", "inside-out")
        self.assertEqual(answer["engine"]["hitbox_b"], [16, 16, -15, -15])
        self.assertIsNone(answer["engine"]["tiles16_b"])
        answer = self.ask("makecode", "wall.png", "blank.png", [20, 20], test="pixels")
        self.check(answer, False, "miss", "^Sprite")

    def test_makecode_mirrors_within_the_whole_frame(self):
        self.draw("dot.png", (16, 12), (1, 2, 3, 4))
        for keys, hitbox, tiles in [({}, [12, 6, 3, 4], [-1, -1, -1, -1]),
                                    ({"region": [0, 0, 8, 8], "origin": [4, 8]}, [4, 2, 3, 4],
                                     [0, 0, 0, 0])]:
            self.write("dot.json", frame("one", **keys), images=[{"file": "dot.png"}])
            side = {"file": "dot.json", "flip": "xy"}
            said = self.batch({"a": side, "b": side, "engine": "makecode"})[0]["engine"]
            self.assertEqual((said["hitbox_a"], said["tiles16_a"]), (hitbox, tiles))

    def test_the_flag(self):
        self.draw("box.png", (10, 10), (0, 0, 10, 10))
        flags = "collide", "box.png", "box.png", "--b-at", "9.5,0", "--engine", "MakeCode"
        self.assertRegex(self.ok(*flags), r"^MISS in MakeCode\n.*a whole pixel\.\n\nHIT by shapes")
        self.assertEqual(self.answer(*flags), self.ask("makecode", "box.png", "box.png", [9.5, 0]))

    def test_refuses_an_unknown_engine(self):
        self.draw("box.png", (10, 10), (0, 0, 10, 10))
        self.refused("--engine takes one of makecode, .*box2d, not “unity”",
                     "collide", "box.png", "box.png", "--engine", "unity")
        self.refused("--engine does not go with --batch", "collide", "--batch", "--engine", "sdl")
        for engine in ("unity", 3):
            self.assertIn("“engine” takes", self.ask(engine, BOX, BOX, [0, 0])["error"])


if __name__ == "__main__":
    unittest.main()
