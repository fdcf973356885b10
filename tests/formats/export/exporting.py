"""Documents to export, and the library's verdicts to hold an engine to."""

import random

from command import CommandTest, frame, rect

AWKWARD = ['say "hi"', "back\\slash", "two\nlines", "*/ x", "]] y", "<b>&amp;", "class", "end",
           "頭", "tête", "a b", "a-b", "A_B", "../../up", "2nd", "a:b/c.d@e%s", "??/", "-- x"]

HERO_PARTS = [
    {"name": "head", "kind": "hurt", "priority": 1, "properties": {"damage_scale": 1.5}},
    {"name": "body", "kind": "hurt"},
    {"name": "fist", "kind": "hit"},
    {"name": "feet", "kind": "push"},
]
HERO_FRAMES = [
    frame("idle", rect("head", 10, 2, 12, 10), rect("body", 8, 12, 16, 20),
          rect("feet", 9, 28, 14, 4), region=[0, 0, 32, 32], origin=[16, 32]),
    frame("punch", {"part": "head", "circle": [17, 8, 6]},
          rect("body", 8, 14, 10, 18), rect("body", 18, 14, 4.5, 6.25),
          {"part": "fist", "capsule": [22, 16, 34, 12, 3],
           "properties": {"damage": 5, "sound": "thud", "heavy": True}},
          region=[32, 0, 32, 32], origin=[14, 32], properties={"cancel": True}),
    frame("crouch", {"part": "body", "polygon": [2, 10, 10, 10, 10, 24, 30, 24, 30, 32, 2, 32]},
          {"part": "fist", "polygon": [20, 2, 24, 0, 28, 1, 31, 4, 32, 8, 30, 12, 26, 14, 22, 13,
                                       19, 10, 18, 6]},
          region=[64, 0, 32, 32], origin=[16, 30]),
    frame("gone", region=[96, 0, 32, 32], origin=[16, 32]),
]
HERO_ANIMATIONS = [
    {"name": "jab", "loop": False, "steps": [
        {"frame": "idle", "ms": 100}, {"frame": "punch", "ticks": 6}, {"frame": "idle", "ms": 50}]},
    {"name": "blink", "loop": True, "steps": [
        {"frame": "crouch", "ms": 200}, {"frame": "gone", "ms": 100}]},
]


class ExportTest(CommandTest):
    def write_hero(self, name="hero.hitloom.json", **keys):
        """Every shape with an area, a part with two shapes, origins that differ, an empty frame."""
        self.draw("hero.png", (128, 32), (8, 2, 16, 30), (40, 2, 22, 30), (66, 10, 28, 22),
                  (110, 14, 4, 4))
        self.write(name, *HERO_FRAMES, **{"images": [{"file": "hero.png"}], "parts": HERO_PARTS,
                                          "animations": HERO_ANIMATIONS, **keys})
        return name

    def write_awkward(self, name="awkward.hitloom.json"):
        """Each of AWKWARD names a part, its kind, a frame, an animation and a property."""
        self.draw("awkward.png", (16, 16), (2, 2, 12, 12))
        self.write(
            name,
            *[frame(text, {**rect(text, i, 0, 4, 4), "properties": {text: text}})
              for i, text in enumerate(AWKWARD)],
            images=[{"file": "awkward.png"}],
            parts=[{"name": text, "kind": text.lower()} for text in AWKWARD],
            animations=[{"name": text, "steps": [{"frame": text, "ms": 100}]} for text in AWKWARD])
        return name

    def export(self, file, to, output, *flags):
        """Returns what was reported as lost."""
        result = self.run_command("export", file, "--to", to, "-o", output, "--once", *flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def meetings(self, file, frames, count=300, margin=0.25, seed=8):
        """Seeded placings of two copies, with A's origin at 0,0 and B's at `at`.

        Each has `a` and `b` (frames), `a_flip`, `b_flip`, `at`, and `parts`: the set of the pairs
        of parts that meet. No move of B by `margin` px changes that set.
        """
        chance = random.Random(seed)
        nudges = [(0, 0)] + [(margin * x, margin * y) for x in (-1, 1) for y in (-1, 1)]
        cases = [{"a": chance.choice(frames), "b": chance.choice(frames),
                  "a_flip": chance.random() < 0.5, "b_flip": chance.random() < 0.5,
                  "at": [chance.randint(-128, 128) / 4, chance.randint(-112, 112) / 4]}
                 for _ in range(3 * count)]

        def side(case, key, at):
            return {"file": file, "frame": case[key], "at": at,
                    "flip": "x" if case[key + "_flip"] else ""}

        answers = iter(self.batch(*[
            {"a": side(case, "a", [0, 0]),
             "b": side(case, "b", [case["at"][0] + x, case["at"][1] + y])}
            for case in cases for x, y in nudges]))
        clear = []
        for case in cases:
            found = {frozenset((each["a"], each["b"]) for each in next(answers)["contacts"])
                     for _ in nudges}
            if len(found) == 1:
                clear.append({**case, "parts": set(found.pop())})
        clear = clear[:count]
        self.assertEqual(len(clear), count)
        self.assertTrue(count // 10 < sum(bool(case["parts"]) for case in clear) < count * 9 // 10)
        return clear
