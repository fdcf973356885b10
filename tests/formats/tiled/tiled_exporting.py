"""What the tests of the Tiled export share."""

import json
import xml.etree.ElementTree as ET

from exporting import ExportTest

BACK = "back.hitloom.json"


def meaning(document):
    """What a round trip must keep."""
    def pick(item, *keys):
        return {key: item[key] for key in keys if item.get(key)}

    return {
        **pick(document, "alpha", "tick_rate", "rules", "properties", "parts"),
        "frames": [pick(each, "name", "sprite", "origin", "bounds", "shapes", "properties")
                   for each in document["frames"]],
        "animations": {each["name"]: each for each in document.get("animations", [])},
    }


class TiledExportTest(ExportTest):
    def text(self, name):
        return (self.folder / name).read_bytes().decode()

    def put(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def replace(self, name, old, new):
        self.assertIn(old, self.text(name))
        self.put(name, self.text(name).replace(old, new))

    def tree(self, name):
        return ET.parse(self.folder / name).getroot()

    def change(self, name, edit):
        document = self.read(name)
        edit(document)
        self.put(name, json.dumps(document))

    def meaning_of(self, name):
        self.ok("format", name)
        return meaning(self.read(name))

    def imported(self, tileset):
        self.ok("new", tileset, "-o", BACK, "--force")
        return meaning(self.read(BACK))

    def export_twice(self, file, tileset):
        """Checks that the second export changes nothing. Returns the first one's warnings."""
        warnings = self.export(file, "tiled", tileset)
        before = self.snapshot()
        self.export(file, "tiled", tileset)
        self.assertEqual(self.snapshot(), before)
        return warnings

    def write_rich(self):
        """The hero, with all that Tiled has no field for."""
        def enrich(document):
            document.update(tick_rate=30, alpha=9, properties={"class": "Hero", "tags": ["a", 1]},
                            rules={"test": "pixels", "touching": True, "pairs": [["hit", "hurt"]]})
            document["parts"] += [{"name": "hitzone", "kind": "sensor", "color": "#102030"},
                                  {"name": "spare", "kind": "hitstun", "priority": -2}]
            idle, _, crouch, _ = document["frames"]
            idle["shapes"] += [{"part": "hitzone", "point": [3, 4.5]},
                               {"part": "fist", "capsule": [5, 5, 5, 5, 2]}]
            crouch.update(sprite="low", properties={
                "class": "Low", "big": 12345678901, "none": None, "deep": {"a": [0.1]}, "n": "12"})
            document["animations"].append({
                "name": "wait", "loop": True, "loop_from": 1, "properties": {"p": 1}, "steps": [
                    {"frame": "idle", "ms": 16.5, "properties": {"sound": "x"}},
                    {"frame": "gone", "ticks": -1}]})

        name = self.write_hero()
        self.change(name, enrich)
        return name
