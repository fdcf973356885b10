"""pygame runs the lines on the `json` export's page, and agrees with the library."""

import contextlib
import unittest

from engines import load_pygame
from json_case import JsonTest, page_code

UNITS = 16  # a pixel, since pygame works in whole units


class Pygame(JsonTest):
    def load(self, *flags):
        self.pygame = load_pygame()
        self.exported(self.write_hero(), *flags)
        game = {}
        with contextlib.chdir(self.folder):
            exec(page_code("python"), game)
        return game

    def test_art_lies_under_its_boxes_facing_both_ways(self):
        game = self.load()
        for flip, art, body in [(False, (44, 20, 22, 30), (44, 32, 10, 18)),
                                (True, (34, 20, 22, 30), (46, 32, 10, 18))]:
            screen = self.pygame.Surface((100, 100), self.pygame.SRCALPHA)
            game["draw"](screen, game["frames"]["punch"], 50, 50, flip)
            self.assertEqual(screen.get_bounding_rect(), art)
            self.assertEqual(next(game["rects"](game["frames"]["punch"], 50, 50, flip)),
                             ("body", body))

    def by_masks(self, game, cases):
        masks = {(name, flip): [(shape["part"], *game["mask_of"](shape, flip))
                                for shape in each["shapes"]]
                 for name, each in game["frames"].items() for flip in (False, True)}
        return [{(ours, theirs) for ours, mask, corner in masks[case["a"], case["a_flip"]]
                 for theirs, other, place in masks[case["b"], case["b_flip"]]
                 if mask.overlap(other, place - corner + UNITS * self.pygame.Vector2(case["at"]))}
                for case in cases]

    def test_agrees_with_the_library(self):
        game = self.load("--pixels-per-unit", str(1 / UNITS))
        frames, rects = game["frames"], game["rects"]
        cases = self.meetings("hero.hitloom.json", list(frames))
        expected = [case["parts"] for case in cases]
        self.assertEqual(self.by_masks(game, cases), expected)

        rect_parts = {"idle": {"head", "body", "feet"}, "punch": {"body"}}
        self.assertEqual(
            [game["hits"](rects(frames[case["a"]], 0, 0, case["a_flip"]),
                          rects(frames[case["b"]], *[UNITS * at for at in case["at"]],
                                case["b_flip"])) for case in cases],
            [{(a, b) for a, b in case["parts"]
              if a in rect_parts.get(case["a"], ()) and b in rect_parts.get(case["b"], ())}
             for case in cases])

        frames["punch"]["shapes"][0]["x"] += 2 * UNITS
        self.assertNotEqual(self.by_masks(game, cases), expected)


if __name__ == "__main__":
    unittest.main()
