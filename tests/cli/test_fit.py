"""hitloom fit"""

import unittest

from command import CommandTest, frame, rect


class FitTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("art.png", (24, 8), (1, 2, 1, 1), (5, 6, 1, 1), (8, 0, 8, 8))
        self.write(
            "a.json",
            frame("dots", rect("body", 0, 0, 1, 1), rect("fist", 7, 7, 2, 2),
                  {"part": "body", "point": [3, 3]}, region=[0, 0, 8, 8]),
            frame("full", region=[8, 0, 8, 8]),
            frame("clear", rect("body", 0, 0, 2, 2), region=[16, 0, 8, 8]),
            images=[{"file": "art.png"}],
        )

    def test_replaces_the_body_and_skips_clear_frames(self):
        summary = self.answer("fit", "a.json", "--bounds", warns="a.json: skipped 1 frame.*“clear”")
        self.assertEqual((summary["frames"], summary["skipped"]), (2, 1))
        self.assertEqual(self.shapes("a.json"), {
            "dots": [rect("body", 1, 2, 5, 5), rect("fist", 7, 7, 2, 2)],
            "full": [rect("body", 0, 0, 8, 8)],
            "clear": [rect("body", 0, 0, 2, 2)],
        })

    def test_another_part_and_its_kind(self):
        self.ok("fit", "a.json", "--bounds", "--frames", "full", "--part", "wall", "--kind", "Push")
        self.assertEqual(
            self.answer("info", "a.json")["frames"][1]["shapes"],
            [{"part": "wall", "kind": "push", "rect": [0, 0, 8, 8]}],
        )

    def test_fails_with_nothing_to_fit_to(self):
        self.write("blank.json", frame("f"))
        self.refused("blank.json: .*no art", "fit", "blank.json", "--bounds")
        self.refused("a.json: .*solid pixels", "fit", "a.json", "--bounds", "--frames", "clear")

    def test_mistakes(self):
        self.refused("--bounds", "fit", "a.json")
        self.refused("needs a name", "fit", "a.json", "--bounds", "--part", "")
        self.refused("needs a kind", "fit", "a.json", "--bounds", "--kind", "")
        for pattern, *flags in [
            ("one of", "--circle", "--capsule"),
            ("1 to 16", "--boxes", "17"),
            ("1 to 16", "--boxes", "0"),
            ("3 to 256", "--polygon", "2"),
            ("-1 .* to 1", "--circle", "--bias", "2"),
            ("--bias goes", "--bounds", "--bias", "1"),
            ("--convex goes", "--circle", "--convex"),
            ("--rest goes", "--circle", "--rest", "0"),
            ("--thin cannot", "--attack", "--thin", "1"),
            ("named twice", "--parts", "a,b,a"),
            ("needs a name", "--parts", "a,,b"),
            ("--part cannot", "--parts", "a,b", "--part", "a"),
            ("nowhere", "--attack", "--rest", "nowhere"),
            ("of kind “hurt”", "--attack", "--part", "body"),
            ("no part “tail”", "--track", "dots", "--part", "tail"),
            ("not among", "--track", "dots", "--frames", "full"),
        ]:
            with self.subTest(flags):
                self.refused(pattern, "fit", "a.json", *flags)


class MethodTest(CommandTest):
    """A figure with a head, neck and trunk: at rest, punching, and 3 px to the right."""

    def setUp(self):
        super().setUp()
        figure = [(6, 2, 8, 8), (9, 10, 2, 2), (4, 12, 12, 12)]
        boxes = [(x + shift, y, w, h) for shift in (0, 32, 67) for x, y, w, h in figure]
        self.draw("art.png", (96, 24), *boxes, (48, 14, 12, 3))
        self.wall = rect("wall", 0, 0, 5, 5)
        self.write(
            "a.json",
            frame("idle", {**rect("body", 6, 2, 8, 8), "properties": {"armour": 2}}, self.wall,
                  region=[0, 0, 32, 24]),
            frame("punch", region=[32, 0, 32, 24]),
            frame("step", region=[64, 0, 32, 24]),
            images=[{"file": "art.png"}], parts=[{"name": "wall", "kind": "push"}],
        )

    def fit(self, name, *flags):
        summary = self.answer("fit", "a.json", "--frames", name, *flags)
        return summary, self.shapes("a.json")[name]

    def test_boxes_keep_properties_and_other_parts(self):
        summary, shapes = self.fit("idle", "--boxes", "2", "--bias", "-1")
        armour = {"properties": {"armour": 2}}
        self.assertEqual(shapes, [{**rect("body", 6, 2, 8, 8), **armour},
                                  {**rect("body", 4, 12, 12, 12), **armour}, self.wall])
        self.assertEqual((summary["shapes"], summary["spill"]), (2, 0))
        self.assertAlmostEqual(summary["coverage"], 208 / 212, 5)

    def test_prints_the_figures(self):
        output = self.ok("fit", "a.json", "--bounds", "--frames", "idle")
        self.assertIn("Coverage 100%, spill 19.7%, IoU 0.8\n", output)

    def test_thin_leaves_out_the_arm(self):
        summary, shapes = self.fit("punch", "--bounds", "--thin", "3")
        self.assertEqual(shapes, [rect("body", 4, 2, 12, 22)])
        self.assertAlmostEqual(summary["coverage"], 212 / 248, 5)

    def test_other_shapes(self):
        for kind, *flags in [("circle",), ("capsule",), ("polygon", "6", "--convex")]:
            summary, shapes = self.fit("step", "--" + kind, *flags, "--bias", "1")
            self.assertEqual([set(shape) for shape in shapes], [{"part", kind}])
            self.assertEqual(summary["coverage"], 1)
        self.assertEqual(self.fit("step", "--polygon", "12")[0]["iou"], 1)

    def test_parts_twice_change_nothing(self):
        self.ok("fit", "a.json", "--parts", "head,body")
        shapes = {shape["part"]: shape for shape in self.shapes("a.json")["idle"]}
        self.assertEqual(shapes["head"]["rect"][:3], [6, 2, 8])
        self.assertEqual(shapes["body"]["properties"], {"armour": 2})
        self.assertEqual(shapes["wall"], self.wall)
        self.assertFalse(self.answer("fit", "a.json", "--parts", "head,body")["written"])

    def test_attack(self):
        self.ok("fit", "a.json", "--attack", "--frames", "0-1")
        frames = self.answer("info", "a.json")["frames"]
        [attack] = frames[1]["shapes"]
        x, y, w, h = attack["rect"]
        self.assertEqual((attack["part"], attack["kind"]), ("attack", "hit"))
        self.assertEqual((x + w, y, h), (28, 14, 3))
        self.assertGreaterEqual(x, 16, "it stays off the trunk")
        self.assertEqual([shape["part"] for shape in frames[0]["shapes"]], ["body", "wall"])
        self.refused("Nothing reaches out.*punch", "fit", "a.json", "--attack", "--frames", "0-1",
                     "--rest", "punch")

    def test_track(self):
        self.ok("fit", "a.json", "--track", "idle")
        self.assertEqual([shapes[0]["rect"] for shapes in self.shapes("a.json").values()],
                         [[6, 2, 8, 8], [6, 2, 8, 8], [9, 2, 8, 8]])
        self.assertEqual(self.shapes("a.json")["step"][0]["properties"], {"armour": 2})


if __name__ == "__main__":
    unittest.main()
