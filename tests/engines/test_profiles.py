"""Each profile's verdicts, through collide --batch, against those of the engine itself."""

import ctypes
import json
import random
import unittest
from collections import Counter
from pathlib import Path

import engines
from cases import box_of, convex_pieces, make_pairs, standing_in, unpack
from command import CommandTest

PROBES = Path(__file__).resolve().parent / "probes"
PAIRS = make_pairs(800)


class ProfileTest(CommandTest):
    def compare(self, engine, verdicts, queries=None):
        """Every verdict must be the engine's, but for borderline ones."""
        queries = queries or [{"a": {"shape": a}, "b": {"shape": b}} for a, b in PAIRS]
        answers = self.batch(*[{**query, "engine": engine} for query in queries])
        self.assertEqual(len(verdicts), len(queries))
        wrong, seen = [], Counter()
        for query, answer, verdict in zip(queries, answers, verdicts):
            told = answer["engine"]
            if told["differs"]:
                seen["differs"] += 1
                self.assertRegex(told["why"], r"unlike Hitloom\. \w", query)
            if answer["borderline"]:
                seen["borderline", answer["hit"] == verdict] += 1
                continue
            seen[answer["hit"]] += 1
            if answer["hit"] != verdict:
                wrong.append((query, verdict, told["why"]))
        print(engine, dict(seen))
        self.assertEqual(wrong, [])
        self.assertGreater(min(seen[True], seen[False]), len(queries) / 8)
        self.assertGreater(seen["differs"], 0)
        # Rounding overturns few of them, so a wrong edge rule shows here.
        self.assertLessEqual(seen["borderline", False], seen["borderline", True] / 10)
        self.assertGreater(seen[True] + seen[False], len(queries) * 2 / 3)

    def test_pygame_rects(self):
        rect = engines.load_pygame().Rect
        self.compare("pygame", [bool(rect(box_of(a)).colliderect(rect(box_of(b))))
                                for a, b in PAIRS])

    def test_pygame_masks(self):
        pygame = engines.load_pygame()
        chance = random.Random(6)
        self.draw("hook.png", (9, 7), (1, 1, 7, 1), (1, 1, 1, 5), (5, 4, 1, 1))
        image = pygame.image.load(self.folder / "hook.png")

        def side():
            x, y = (chance.randint(-16, 16) / 4 for _ in range(2))
            flip = chance.choice(["", "x", "y", "xy"])
            mask = pygame.mask.from_surface(pygame.transform.flip(image, "x" in flip, "y" in flip))
            at = [x + 9 * ("x" in flip), y + 7 * ("y" in flip)]
            return {"file": "hook.png", "at": at, "flip": flip}, mask, pygame.Vector2(x, y)

        queries, verdicts = [], []
        for _ in range(400):
            (a, mask_a, at_a), (b, mask_b, at_b) = side(), side()
            queries.append({"a": a, "b": b, "test": "pixels"})
            verdicts.append(mask_a.overlap(mask_b, at_b - at_a) is not None)
        self.compare("pygame", verdicts, queries)

    def test_sdl(self):
        sdl = engines.load_sdl()

        def rect(shape):
            return (ctypes.c_int * 4)(*map(int, box_of(shape)))

        self.compare("sdl", [bool(sdl.SDL_HasIntersection(rect(a), rect(b))) for a, b in PAIRS])

    def test_phaser(self):
        pairs = [[standing_in(shape, {"rect", "circle"}) for shape in pair] for pair in PAIRS]
        verdicts = json.loads(engines.run_phaser(PROBES / "phaser.js", self.folder,
                                                 json.dumps(pairs)))
        for engine in ("phaser-arcade", "phaser-geom"):
            with self.subTest(engine):
                self.compare(engine, verdicts[engine])

    def test_godot(self):
        pairs = [[convex_pieces(shape) for shape in pair] for pair in PAIRS]
        (self.folder / "pairs.json").write_text(json.dumps(pairs))
        lines = engines.run_godot(PROBES / "godot.gd", self.folder).splitlines()
        self.compare("godot", [line == "verdict 1" for line in lines if line.startswith("verdict")])

    def test_box2d(self):
        def spell(shape):
            name, numbers = unpack(shape)
            return " ".join(map(str, [name, len(numbers), *numbers]))

        groups = [[f"{spell(first)} {spell(second)}\n"
                   for first in convex_pieces(a) for second in convex_pieces(b)] for a, b in PAIRS]
        said = iter(engines.run_box2d(PROBES / "box2d.cpp", self.folder,
                                      "".join(map("".join, groups))).split())
        self.compare("box2d", ["1" in [next(said) for _ in group] for group in groups])


if __name__ == "__main__":
    unittest.main(verbosity=2)
