"""A document that gives the `json` export every key, and the code on its page."""

import re

from command import SOURCE, frame, rect
from exporting import ExportTest

OUT = "hero.hitboxes.json"
UNITY = ["--y-up", "--pixels-per-unit", "16", "--convex"]
VALUES = {"whole": 5, "real": 1.0, "tiny": 1.5e-30, "huge": 10 ** 30, "text": "12", "no": False,
          "list": [1, {"a": None}], "none": None, "": ""}
RICH = {
    "images": [{"file": "hero.png", "properties": {"by": "Zoë"}}, {"file": "sword.png"}],
    "alpha": 100, "tick_rate": 30, "properties": VALUES,
    "rules": {"test": "shapes", "tile_test": "bounds", "touching": True,
              "pairs": [["hit", "hurt"], ["push", "push"]]},
    "parts": [{"name": "spare", "kind": "sensor", "priority": -2, "color": "00ff80"},
              {"name": "blade", "kind": "hit", "properties": {"edge": 2}},
              {"name": "body", "kind": "hurt"}],
    "animations": [
        {"name": "swing", "loop": True, "loop_from": 1, "properties": {"cancel": True}, "steps": [
            {"frame": "stand", "ms": 16.5, "properties": {"event": "start"}},
            {"frame": "sword", "ticks": 7}]},
        {"name": "still", "loop": False, "steps": [{"frame": "stand", "ticks": -1}]}],
}
RICH_FRAMES = [
    frame("stand", rect("body", 0.1, -2.25, 10.3, 7), {"part": "body", "point": [-3, 0.001]},
          {"part": "body", "circle": [17, 8, 6.5]}, {"part": "body", "capsule": [1, 2, 1, 2, 3]},
          region=[32, 0, 32, 32], origin=[14.5, 31.7], sprite="hero", properties={"a": 1}),
    frame("sword", {"part": "blade", "capsule": [2, 3, 900.25, 5, 1], "properties": {"damage": 5}},
          {"part": "blade", "polygon": [2, 32, 30, 32, 30, 24, 10, 24, 10, 10, 2, 10]},
          image="sword.png", region=[0, 0, 8, 24], origin=[4, 24]),
    frame("empty", region=[0, 0, 32, 32], origin=[0, 0]),
]


def page_code(language):
    page = (SOURCE / "docs" / "export" / "json.md").read_text()
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.M | re.S))


class JsonTest(ExportTest):
    def write_rich(self):
        self.draw("hero.png", (64, 32), (8, 2, 16, 30), (40, 2, 22, 30))
        self.draw("sword.png", (8, 24), (3, 0, 2, 24))
        self.write("hero.hitloom.json", *RICH_FRAMES, **RICH)
        return "hero.hitloom.json"

    def exported(self, file, *flags):
        self.assertEqual(self.export(file, "json", OUT, "--force", *flags), "")
        return self.read(OUT)
