import math
import unittest

from command import CommandTest, frame, rect
from PIL import Image

HERO = "hero.hitloom.json"


class Fairness(CommandTest):
    """The hero is a solid 10 px square at 5, 5, and the dot one pixel."""

    def setUp(self):
        super().setUp()
        self.draw("hero.png", (20, 20), (5, 5, 10, 10))
        self.draw("dot.png", (1, 1), (0, 0, 1, 1))
        self.draw("block.png", (3, 3), (0, 0, 3, 3))

    def hero(self, **boxes):
        self.write(HERO, *[frame(name, rect("body", *box)) for name, box in boxes.items()],
                   images=[{"file": "hero.png"}],
                   animations=[{"name": "all", "steps": [{"frame": n, "ms": 1} for n in boxes]}])

    def test_counts_every_offset(self):
        self.hero(loose=(2, 1, 12, 14))
        self.assertEqual(self.answer("fairness", HERO, "dot.png"),
                         {"pixel_hits": 100, "hits": 168, "phantom": 78, "forgiven": 10,
                          "grazes": 90, "worst_gap": 5, "worst_at": [2, 1]})
        self.assertIn("5 px, at --b-at 2,1", self.ok("fairness", HERO, "dot.png"))
        worst = self.answer("collide", HERO, "dot.png", "--b-at", "2,1")
        self.assertEqual((worst["hit"], worst["pixels"]), (True, 0))
        self.assertEqual(self.answer("fairness", HERO, "dot.png", "--a-flip", "x")["worst_at"],
                         [-3, 1])
        exact = self.answer("fairness", HERO, "dot.png", "--test", "pixels")
        self.assertEqual((exact["phantom"], exact["forgiven"], exact["worst_at"]), (0, 0, None))

    def test_draws_the_map_in_proportion(self):
        self.hero(loose=(2, 1, 12, 14))
        self.ok("fairness", HERO, "dot.png", "--png", "map.png")
        picture = Image.open(self.folder / "map.png").convert("RGB")
        areas = {color: count for count, color in picture.getcolors(1 << 16)}
        self.assertAlmostEqual(areas[0xD4, 0x1A, 0x24] / areas[0x3D, 0x9B, 0xF0], 7.8, delta=0.2)
        self.refused("made from it", "fairness", HERO, "dot.png", "--png", "hero.png")

    def test_ranks_frames_and_enemies(self):
        self.hero(snug=(5, 5, 10, 10), wide=(1, 5, 14, 10), tall=(5, 3, 10, 12))
        table = self.answer("fairness", HERO, "dot.png", "block.png", "--rank", "--top", "4")
        self.assertEqual(table["compared"], 6)
        self.assertEqual([(row["a_frame"], row["b_file"], row["worst_gap"], row["phantom"])
                          for row in table["worst"]],
                         [("wide", "block.png", 4, 48), ("wide", "dot.png", 4, 40),
                          ("tall", "block.png", 2, 24), ("tall", "dot.png", 2, 20)])
        lines = self.ok("fairness", HERO, "dot.png", "--a-animation", "all").splitlines()
        self.assertEqual([line.split()[4] for line in lines[1:]], ["wide", "tall", "snug"])

    def test_shrinks_only_the_sides_that_need_it(self):
        self.hero(wide=(1, 5, 14, 10), tall=(5, 2, 10, 13))
        result = self.answer("fairness", HERO, "dot.png", "--a-animation", "all", "--max-gap", "1",
                             "-o", "fair.hitloom.json")
        self.assertEqual(result["shrink"], {"left": 3, "top": 2, "right": 0, "bottom": 0})
        self.assertEqual((result["before"]["worst_gap"], result["after"]["worst_gap"]), (4, 1))
        self.assertEqual((result["before"]["forgiven"], result["after"]["forgiven"]), (0, 50))
        self.assertEqual(self.shapes("fair.hitloom.json"),
                         {"wide": [rect("body", 4, 7, 11, 8)], "tall": [rect("body", 8, 4, 7, 11)]})

    def test_shrinks_until_a_hit_needs_enough_pixels(self):
        self.hero(snug=(5, 5, 10, 10))
        result = self.answer("fairness", HERO, "block.png", "--min-pixels", "4")
        self.assertEqual(result["shrink"], {"left": 1, "top": 1, "right": 1, "bottom": 1})
        self.assertEqual(result["after"]["grazes"], 0)
        self.assertIn("fair already", self.ok("fairness", HERO, "block.png", "--max-gap", "0"))

    def test_a_file_against_itself_shrinks_on_both_sides(self):
        self.hero(loose=(3, 3, 14, 14))
        result = self.answer("fairness", HERO, HERO, "--max-gap", "0", "-o", HERO)
        self.assertAlmostEqual(result["before"]["worst_gap"], math.hypot(4, 4), places=5)
        self.assertEqual(self.shapes(HERO), {"loose": [rect("body", 5, 5, 10, 10)]})

    def test_finds_a_way_that_is_not_towards_the_middle(self):
        self.draw("hero.png", (20, 20), (0, 16, 20, 4))
        self.hero(low=(0, 0, 20, 20))
        self.assertEqual(self.answer("fairness", HERO, "dot.png", "--max-gap", "0")["shrink"],
                         {"left": 0, "top": 16, "right": 0, "bottom": 0})

    def test_says_so_when_no_shrinking_can(self):
        self.hero(snug=(5, 5, 10, 10))
        result = self.run_command("fairness", HERO, "dot.png", "--min-pixels", "2", "-o", "no.json")
        self.assertEqual(result.returncode, 1)
        self.assertIn("No shrinking can: the thinnest shapes still hit with 1 pixel", result.stdout)
        self.assertFalse((self.folder / "no.json").exists())

    def test_refusals_name_their_cause(self):
        self.hero(snug=(5, 5, 10, 10))
        self.write("bare.hitloom.json", frame("a", rect("body", 0, 0, 4, 4)))
        self.refused("leading-edge", "fairness", HERO, "dot.png", "--test", "leading-edge")
        self.refused("bare.hitloom.json.*(art|pixels)", "fairness", HERO, "bare.hitloom.json")
        self.refused("no animation “walk”", "fairness", HERO, "dot.png", "--a-animation", "walk")
        self.refused("0 or more", "fairness", HERO, "dot.png", "--max-gap", "-1")
        self.refused("one B", "fairness", HERO, "dot.png", "block.png", "--max-gap", "1")
        self.refused("-o goes with", "fairness", HERO, "dot.png", "-o", "out.json")


if __name__ == "__main__":
    unittest.main()
