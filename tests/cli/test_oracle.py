"""Every row of the tables of verdicts from other programs, through collide --batch."""

import csv
import unittest

from PIL import Image

from command import SHARED, CommandTest, needs_shared

ORACLE = SHARED / "oracle"


def read_table(name):
    with open(ORACLE / name, newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def shape_side(text):
    name, *numbers = text.split()
    return {"shape": {name: [float(number) for number in numbers]}}


def sprite_side(name, flip, x, y, scale=1):
    """The table mirrors an image within its own width, and Hitloom about its origin."""
    path = ORACLE / "sprites" / name
    if flip == "0":
        return {"file": str(path), "at": [x, y], "scale": scale}
    with Image.open(path) as image:
        return {"file": str(path), "at": [x + image.width * scale, y], "flip": "x", "scale": scale}


@needs_shared
class OracleTest(CommandTest):
    def test_shapes_under_both_touching_rules(self):
        rows = read_table("shapes.tsv")
        self.assertEqual(len(rows), 2000)
        for touching, meeting in [(False, {"overlapping"}), (True, {"overlapping", "touching"})]:
            answers = self.batch(*[
                {"a": shape_side(row["a"]), "b": shape_side(row["b"]), "touching": touching}
                for row in rows
            ])
            for row, answer in zip(rows, answers):
                self.assertEqual(answer["relation"], row["relation"], row)
                self.assertEqual(answer["hit"], row["relation"] in meeting, row)
                self.assertAlmostEqual(answer["gap"], float(row["gap"]), delta=1e-6, msg=row)

    def test_masks(self):
        rows = read_table("masks.tsv")
        self.assertEqual(len(rows), 2000)
        answers = self.batch(*[
            {
                "a": sprite_side(row["a"], row["flip_a"], 0, 0),
                "b": sprite_side(row["b"], row["flip_b"], int(row["dx"]), int(row["dy"])),
                "test": "pixels",
            }
            for row in rows
        ])
        for row, answer in zip(rows, answers):
            self.assertEqual(answer["hit"], row["overlap"] == "1", row)
            self.assertEqual(answer["pixels"], int(row["count"]), row)

    def test_makecode(self):
        rows = read_table("arcade.tsv")
        self.assertEqual(len(rows), 2000)

        def side(row, name):
            numbers = (float(row[key]) for key in (name + "x", name + "y", "scale_" + name))
            return sprite_side(row[name], row["flip_" + name], *numbers)

        for column, test, a, b in [("hitbox_overlap", "bounds", "a", "b"),
                                   ("b_overlaps_a", "pixels", "b", "a"),
                                   ("a_overlaps_b", "pixels", "a", "b")]:
            answers = self.batch(*[
                {"a": side(row, a), "b": side(row, b), "test": test, "engine": "makecode"}
                for row in rows
            ])
            for row, answer in zip(rows, answers):
                self.assertEqual(answer["hit"], row[column] == "1", (column, row))
                if answer["engine"]["differs"]:
                    self.assertRegex(answer["engine"]["why"], r"unlike Hitloom\. \w", row)
        for row, answer in zip(rows, answers):
            for key in ("hitbox_a", "hitbox_b", "tiles16_a"):
                self.assertEqual(answer["engine"][key], list(map(float, row[key].split())), row)


if __name__ == "__main__":
    unittest.main()
