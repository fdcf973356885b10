"""The `json` export's values, against its schema and the C# classes on its page."""

import json
import re
import unittest

import jsonschema
from PIL import Image

from command import INK, SOURCE, frame, rect
from exporting import AWKWARD
from json_case import OUT, UNITY, JsonTest, page_code

SCHEMA = json.loads((SOURCE / "data" / "hitloom-export.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
SCALARS = {"int": (int,), "float": (int, float), "double": (int, float), "bool": (bool,),
           "string": (str,)}


def unity_classes():
    """The type of each field of each class."""
    classes = {"Vector2": {"x": "float", "y": "float"}}
    for name, body in re.findall(r"\[Serializable\] public class (\w+) \{(.*?)\}",
                                 page_code("csharp"), re.S):
        classes[name] = {field: kind for kind, fields in re.findall(r"public (\S+) (.*?);", body)
                         for field in fields.split(", ")}
    return classes


def corners(points):
    return [(point["x"], point["y"]) for point in points]


def turns(points):
    return [(bx - ax) * (cy - by) - (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy)
            in zip(points, points[1:] + points[:1], points[2:] + points[:2])]


def area(points):
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1])) / 2


class Values(JsonTest):
    def test_the_default_name_and_the_example_on_the_page(self):
        self.ok("export", self.write_hero(), "--to", "json")
        lines = [line.strip(" ,") for line in (self.folder / OUT).read_text().splitlines()]
        for line in page_code("json").splitlines()[1:]:
            self.assertIn(line.strip(" ,"), lines)
        self.assertEqual([len(each["shapes"]) for each in self.read(OUT)["frames"]], [3, 4, 2, 0])

    def test_y_up_and_units_change_shapes_alone(self):
        punch = self.exported(self.write_hero(), "--y-up", "--pixels-per-unit", "4")["frames"][1]
        self.assertEqual((punch["region"], punch["origin"]),
                         ({"x": 32, "y": 0, "w": 32, "h": 32}, {"x": 14, "y": 32}))
        self.assertEqual(
            [{key: value for key, value in shape.items() if isinstance(value, (int, float))}
             for shape in punch["shapes"]],
            [{"x": 0.75, "y": 6, "radius": 1.5}, {"x": -1.5, "y": 0, "w": 2.5, "h": 4.5},
             {"x": 1, "y": 2.9375, "w": 1.125, "h": 1.5625},
             {"x": 2, "y": 4, "x2": 5, "y2": 5, "radius": 0.75}])

    def test_pieces_are_convex_and_fill_the_polygon(self):
        for flags in (["--convex"], UNITY):
            for shape in self.exported(self.write_hero(), *flags)["frames"][2]["shapes"]:
                pieces = [corners(piece["points"]) for piece in shape["pieces"]]
                self.assertGreater(len(pieces), 1)
                self.assertGreater(min(turn for piece in pieces for turn in turns(piece)), 0)
                self.assertLessEqual(max(map(len, pieces)), 8)
                self.assertEqual(set().union(*pieces), set(corners(shape["points"])))
                self.assertEqual(sum(map(area, pieces)), abs(area(corners(shape["points"]))))

    def test_properties_are_typed_and_steps_are_timed(self):
        sheet = self.exported(self.write_rich())
        self.assertEqual([tuple(entry.values()) for entry in sheet["properties"]], [
            ("whole", "number", 5), ("real", "number", 1), ("tiny", "number", 1.5e-30),
            ("huge", "json", str(10 ** 30)), ("text", "text", "12"), ("no", "boolean", False),
            ("list", "json", '[1, {"a": null}]'), ("none", "json", "null"), ("", "text", "")])
        self.assertEqual([(step["frame"], step["ms"], step.get("ticks"))
                          for each in sheet["animations"] for step in each["steps"]],
                         [("stand", 16.5, None), ("sword", 233.333333333, 7), ("stand", -1, -1)])

    def test_no_pairs_is_not_all_pairs(self):
        self.assertTrue(self.exported(self.write_hero())["rules"]["all_kinds_meet"])
        self.assertFalse(
            self.exported(self.write_hero(rules={"pairs": []}))["rules"]["all_kinds_meet"])

    def test_names_stay_text(self):
        sheet = self.exported(self.write_awkward('it\'s "odd".hitloom.json'))
        shapes = [each["shapes"][0] for each in sheet["frames"]]
        for key in ("parts", "frames", "animations"):
            self.assertEqual([each["name"] for each in sheet[key]], AWKWARD)
        self.assertEqual([(each["part"], each["kind"], each["properties"]) for each in shapes],
                         [(text, text.lower(), [{"name": text, "type": "text", "text": text}])
                          for text in AWKWARD])

    def test_packed_art_is_drawn_upright_and_losses_are_told(self):
        self.draw("art.png", (4, 2), (0, 0, 4, 2))
        self.write("a.hitloom.json",
                   frame("turned", {**rect("body", 0, 0, 1, 1), "x-mine": 1}, rotated="cw",
                         size=[8, 8], offset=[1, 3]),
                   images=[{"file": "art.png", "properties": {"a": 1}}], rules={"test": "pixels"})
        losses = self.export("a.hitloom.json", "json", OUT)
        for words in ("“x-mine” is lost", "image’s properties are lost", "“pixels” is only named"):
            self.assertIn(words, losses)
        with Image.open(self.folder / self.read(OUT)["frames"][0]["image"]) as sheet:
            self.assertEqual((sheet.getbbox(), sheet.getpixel((1, 3))), ((1, 3, 3, 7), INK))


class Structure(JsonTest):
    def test_the_schema_takes_exports_and_refuses_mistakes(self):
        VALIDATOR.check_schema(SCHEMA)
        self.write("none.hitloom.json", animations=[{"name": "idle"}])
        self.write("bare.hitloom.json", frame("a", rect("body", 0, 0, 1, 1)))
        for file in ("none.hitloom.json", "bare.hitloom.json", self.write_rich()):
            sheet = self.exported(file, *UNITY)
            VALIDATOR.validate(sheet)
        text = json.dumps(sheet)
        for right, wrong in [('"radius"', '"r"'), ('"rect"', '"box"'),
                             ('"number": 5', '"text": ""'),
                             ('"loop": true', '"loop": null'), ('"origin"', '"pivot"')]:
            self.assertFalse(VALIDATOR.is_valid(json.loads(text.replace(right, wrong, 1))), wrong)

    def check_mapping(self, value, kind, classes, filled):
        """As JsonUtility maps: lists of classes, classes and scalars."""
        if kind.endswith("[]"):
            self.assertIsInstance(value, list)
            self.assertIn(kind[:-2], classes)
            for item in value:
                self.check_mapping(item, kind[:-2], classes, filled)
        elif kind in classes:
            self.assertIsInstance(value, dict)
            for key, member in value.items():
                filled.add((kind, key))
                self.check_mapping(member, classes[kind][key], classes, filled)
        else:
            self.assertIn(type(value), SCALARS[kind], value)

    def test_the_unity_classes_have_exactly_the_keys_of_the_export(self):
        classes, filled = unity_classes(), set()
        self.check_mapping(self.exported(self.write_rich(), *UNITY), "HitboxSheet", classes, filled)
        self.assertEqual(filled, {(name, key) for name in classes for key in classes[name]})

    def test_the_schema_has_exactly_those_keys(self):
        objects = [SCHEMA] + [each for each in SCHEMA["definitions"].values()
                              if each["type"] == "object"]
        self.assertCountEqual([sorted(each["properties"]) for each in objects],
                              [sorted(fields) for fields in unity_classes().values()])


if __name__ == "__main__":
    unittest.main()
