"""The module's verdicts are those of the oracle tables, and of the command."""

import csv
import json
import random
import shutil
import unittest
from collections import Counter

from PIL import Image

from outside import SOURCE
from package import COMMAND, SAMPLES, GameCase

ORACLE = SOURCE.parent / "shared" / "oracle"
TESTS = ["shapes", "bounds", "pixels", "shapes-then-pixels", "pixels-in-shapes", "leading-edge"]
needs_oracle = unittest.skipUnless(ORACLE.is_dir(), "no ../shared/oracle")


def table(name):
    with open(ORACLE / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def shape_side(text):
    kind, *numbers = text.split()
    return {"shape": {kind: [float(number) for number in numbers]}}


def random_side(dice, frame_counts, turned):
    file = dice.choice(sorted(frame_counts))
    side = {
        "file": file,
        "frame": dice.randrange(frame_counts[file]),
        "at": [dice.randint(-80, 80) / 4, dice.randint(-80, 80) / 4],
        "flip": dice.choice(["", "x", "y", "xy"]),
        "angle": dice.choice([0, 0, 90, 180, 270]),
    }
    if turned:
        side.update(angle=dice.uniform(-360, 360), scale=dice.uniform(0.5, 2))
    return side


def random_query(dice, frame_counts, turned):
    query = {name: random_side(dice, frame_counts, turned) for name in "ab"}
    query.update(test=dice.choice(TESTS), touching=dice.random() < 0.5,
                 pairs=dice.choice(["all", "all", "all", [["hit", "hurt"]]]))
    if query["test"] in ("shapes", "bounds") and dice.random() < 0.5:
        query["b"]["move"] = [dice.randint(-60, 60), dice.randint(-60, 60)]
    return query


class Verdicts(GameCase):
    def answers(self, queries):
        for path in self.folder.glob("*.png"):
            with Image.open(path) as image:
                path.with_suffix(".png.rgba").write_bytes(image.convert("RGBA").tobytes())
        (self.folder / "queries.json").write_text(json.dumps(queries))
        answers = json.loads(self.run_here("node", "batch.js", "queries.json"))
        self.assertEqual(len(answers), len(queries))
        return answers

    @needs_oracle
    def test_the_shapes_table_under_both_touching_rules(self):
        cases = [(row, touching) for row in table("shapes.tsv") for touching in (False, True)]
        self.assertEqual(len(cases), 4000)
        answers = self.answers([
            {"a": shape_side(row["a"]), "b": shape_side(row["b"]), "touching": touching}
            for row, touching in cases])
        for (row, touching), answer in zip(cases, answers):
            hit = row["relation"] == "overlapping" or (touching and row["relation"] == "touching")
            self.assertEqual((answer["hit"], answer["relation"]), (hit, row["relation"]), row)
            self.assertAlmostEqual(answer["gap"], float(row["gap"]), delta=1e-6, msg=row)

    @needs_oracle
    def test_the_masks_table(self):
        widths = {}
        for path in (ORACLE / "sprites").glob("*.png"):
            with Image.open(shutil.copyfile(path, self.folder / path.name)) as image:
                widths[path.name] = image.width

        def side(file, x, y, flip):
            # The table mirrors an image within its own width; a pose mirrors it about the origin.
            return {"file": file, "at": [int(x) + widths[file] * int(flip), int(y)],
                    "flip": "x" * int(flip)}

        rows = table("masks.tsv")
        self.assertEqual(len(rows), 2000)
        answers = self.answers([
            {"a": side(row["a"], 0, 0, row["flip_a"]),
             "b": side(row["b"], row["dx"], row["dy"], row["flip_b"]), "test": "pixels"}
            for row in rows])
        for row, answer in zip(rows, answers):
            expected = (row["overlap"] == "1", int(row["count"]))
            self.assertEqual((answer["hit"], answer["pixels"]), expected, row)

    def assert_close(self, ours, theirs, query):
        if isinstance(theirs, dict):
            for key in theirs:
                self.assert_close(ours[key], theirs[key], query)
        elif isinstance(theirs, list):
            self.assertEqual(len(ours), len(theirs), query)
            for pair in zip(ours, theirs):
                self.assert_close(*pair, query)
        elif isinstance(theirs, (str, bool)):
            self.assertEqual(ours, theirs, query)
        else:
            self.assertAlmostEqual(ours, theirs, delta=1e-6, msg=query)

    def test_the_command_agrees_on_poses_of_the_samples(self):
        frame_counts = {path.name: len(json.loads(path.read_text())["frames"])
                        for path in SAMPLES.glob("*.hitloom.json")}
        dice = random.Random(5)
        queries = [random_query(dice, frame_counts, turned=i % 2) for i in range(3000)]
        lines = self.run_here(COMMAND, "collide", "--batch",
                              input="".join(json.dumps(query) + "\n" for query in queries))
        seen = Counter()
        for query, ours, line in zip(queries, self.answers(queries), lines.splitlines(),
                                     strict=True):
            theirs = json.loads(line)
            keys = ["hit", "contacts", "relation", "gap", "pixels"]
            if "move" in query["b"] and theirs["hit"]:
                keys.append("time")
            self.assert_close(ours, {key: theirs[key] for key in keys}, query)
            seen[query["test"], theirs["hit"]] += 1
        self.assertEqual(len(seen), 2 * len(TESTS))
        self.assertGreater(min(seen.values()), 30)


if __name__ == "__main__":
    unittest.main()
