"""What both Godot exports must hold, given a way to see the nodes at a moment of an animation."""

import json
import math
import random

from PIL import Image, ImageOps

from command import SHARED, frame, rect
from exporting import AWKWARD, ExportTest

MOST_MOMENTS = 200  # of one scene
PAIRS = [["hit", "hurt"], ["push", "push"]]
KUNG_FU_MAN = SHARED / "corpus/mugen/kfm-ikemen-NONCOMMERCIAL/kfm.air"
PROPERTIES = {"text": 'a "b"\n\x01é', "list": [1, -2.5, None, True, {"deep": []}], "none": {}}


def steps(*pairs):
    return [{"frame": name, "ticks": -1} if ms is None else {"frame": name, "ms": ms}
            for name, ms in pairs]


def rounded(numbers):
    return [round(number, 3) + 0.0 for number in numbers]


def capsule(x1, y1, x2, y2, radius):
    if (x1, y1) == (x2, y2):
        return "circle", rounded([x1, y1, radius])
    first, second = sorted([rounded([x1, y1]), rounded([x2, y2])])
    return "capsule", first + second + rounded([radius])


def stated_shape(shape, origin):
    """A shape of the hitbox file, measured from the origin."""
    [(kind, numbers)] = [item for item in shape.items() if item[0] not in ("part", "properties")]
    places = {"capsule": 4, "polygon": len(numbers)}.get(kind, 2)
    numbers = [each - origin[i % 2] if i < places else each for i, each in enumerate(numbers)]
    if kind == "point":
        return "circle", rounded(numbers + [0])
    return capsule(*numbers) if kind == "capsule" else (kind, rounded(numbers))


def node_shape(node, version):
    if node["type"] == "CollisionPolygon2D":
        return "polygon", rounded(node["polygon"])
    shape, (x, y) = node["shape"], node["position"]
    if shape["type"] == "RectangleShape2D":
        w, h = shape["size"] if version == 4 else [2 * half for half in shape["extents"]]
        return "rect", rounded([x - w / 2, y - h / 2, w, h])
    if shape["type"] == "CircleShape2D":
        return "circle", rounded([x, y, shape["radius"]])
    reach = shape["height"] / 2 - (shape["radius"] if version == 4 else 0)
    dx, dy = -reach * math.sin(node["rotation"]), reach * math.cos(node["rotation"])
    return capsule(x - dx, y - dy, x + dx, y + dy, shape["radius"])


class GodotCase(ExportTest):
    """Subclasses give `version`, and `walks()` for a list of (scene, moments)."""

    version = None

    def scene(self, file, output=None, *warnings):
        output = output or file.replace(".hitloom.json", ".tscn")
        lost = self.export(file, f"godot{self.version}", output).splitlines()
        self.assertEqual(len(lost), len(warnings), lost)
        for line, pattern in zip(lost, warnings):
            self.assertRegex(line, pattern)
        return output

    def check_frame(self, nodes, stated):
        found = [(nodes[path.rpartition("/")[0]]["meta"]["name"], *node_shape(node, self.version),
                  node["meta"]["properties"])
                 for path, node in nodes.items() if node.get("disabled") is False]
        self.assertEqual(nodes["Sprite"]["meta"]["frame"], stated["name"])
        self.assertEqual(nodes["Sprite"]["meta"]["properties"], stated.get("properties", {}))
        self.assertCountEqual(found, [
            (shape["part"], *stated_shape(shape, stated.get("origin", [0, 0])),
             shape.get("properties", {})) for shape in stated["shapes"]])

    def check_art(self, nodes, file, stated):
        """Draws the sprite as Godot would, and compares that with the command's picture."""
        sprite = nodes["Sprite"]
        self.assertEqual((sprite["centered"], sprite["region_enabled"]), (False, True))
        x, y, w, h = map(int, sprite["region_rect"])
        with Image.open(self.folder / sprite["texture"]) as texture:
            art = texture.convert("RGBA").crop((x, y, x + w, y + h))
        art = ImageOps.mirror(art) if sprite.get("flip_h") else art
        art = ImageOps.flip(art) if sprite.get("flip_v") else art
        self.ok("render", file, "--frame", stated["name"], "--art-only", "-o", "wanted.png")
        with Image.open(self.folder / "wanted.png") as wanted:
            drawn = Image.new("RGBA", wanted.size)
            drawn.paste(art, [int(a + b) for a, b in zip(sprite["offset"], stated["origin"])])
            self.assertEqual(drawn.tobytes(), wanted.convert("RGBA").tobytes(), stated["name"])

    def moments(self, file):
        """Shuffled (moment, frame), for all_frames and for each animation up to its loop."""
        sheet = self.read(file)
        frames = {each["name"]: each for each in sheet["frames"]}
        found = [(("all_frames", i), each) for i, each in enumerate(frames.values())]
        for animation in sheet.get("animations", []):
            time = 0
            for step in animation["steps"][:animation.get("loop_from") or None]:
                seconds = step["ms"] / 1000 if "ms" in step else abs(step["ticks"]) / 60
                if seconds > 0:
                    found.append(((animation["name"], time + seconds / 2), frames[step["frame"]]))
                time += seconds
                if step.get("ticks") == -1:
                    break
        random.Random(8).shuffle(found)
        return found

    def walk_frames(self, *exports):
        """Checks the shapes of each (file, scene) at its moments, and returns the walks."""
        plans = [self.moments(file)[:MOST_MOMENTS] for file, _ in exports]
        walks = self.walks([(scene, [moment for moment, _ in plan])
                            for (_, scene), plan in zip(exports, plans)])
        for plan, walk in zip(plans, walks, strict=True):
            walk["frames"] = [stated for _, stated in plan]
            for nodes, stated in zip(walk["states"], walk["frames"], strict=True):
                self.check_frame(nodes, stated)
        return walks

    def write_cuts(self, name, **keys):
        """Trimmed and flipped art from two images, in which no two pixels are alike."""
        for blue, image in enumerate(("one.png", "two.png")):
            pixels = bytes(v for y in range(16) for x in range(16) for v in (x, y, blue, 255))
            Image.frombytes("RGBA", (16, 16), pixels).save(self.folder / image)
        cut = {"region": [2, 3, 7, 5], "size": [12, 14], "offset": [1, 2], "origin": [4, 13]}
        self.write(name, frame("plain", **cut), frame("x", **cut, art_flip="x", **keys),
                   frame("y", **cut, art_flip="y", image="two.png", sprite="other"),
                   images=[{"file": "one.png"}, {"file": "two.png"}])
        return name

    def write_timing(self):
        self.write("timing.hitloom.json", *[frame(name, rect(name, 0, 0, 4, 4)) for name in "abc"],
                   animations=[
                       {"name": "run on", "loop_from": 1,
                        "steps": steps(("a", 100), ("b", 100), ("c", 200))},
                       {"name": "fall", "steps": steps(("b", 100), ("c", None), ("a", 100))},
                       {"name": "skip", "loop": False,
                        "steps": steps(("a", 100), ("b", 0), ("a", 100), ("c", 0))},
                       {"name": "empty", "steps": []}])
        return self.scene("timing.hitloom.json", None, "never shown.*fall.* 1 other")

    def check_hero(self):
        file = self.write_hero(rules={"pairs": PAIRS + [["water", "hit"]]}, properties=PROPERTIES)
        [walk] = self.walk_frames((file, self.scene(file)))
        frames, nodes = self.read(file)["frames"], walk["loaded"]
        self.check_frame(nodes, frames[0])
        for state, stated in zip(walk["states"], walk["frames"]):
            self.check_art(state, file, stated)
        self.assertEqual(nodes["."]["meta"], {
            "frames": ["idle", "punch", "crouch", "gone"], "properties": PROPERTIES,
            "layers": {"hurt": 1, "hit": 2, "push": 3, "sensor": 4, "water": 5}})
        self.assertEqual(nodes["Parts/head"]["meta"], {
            "name": "head", "kind": "hurt", "priority": 1, "properties": {"damage_scale": 1.5}})
        self.assertEqual([[nodes["Parts/" + part]["collision_" + key] for key in ("layer", "mask")]
                          for part in ("head", "fist", "feet")], [[1, 2], [2, 17], [4, 4]])
        self.assertEqual(self.timing(walk), {"jab": (0.25, False, ""), "blink": (0.3, True, ""),
                                             "all_frames": (4, False, "")})

    def timing(self, walk):
        return {name: (round(clip["length"], 3), clip["loop"], clip["next"])
                for name, clip in walk["clips"].items()}

    def check_art_and_odd_sheets(self):
        cuts = self.write_cuts("cuts.hitloom.json")
        turned = self.write_cuts("turned.hitloom.json", rotated="cw")
        (self.folder / "scenes").mkdir()
        self.write("none.hitloom.json")
        self.write("odd.hitloom.json", frame("bare"), frame(
            "odd", {"part": "a", "point": [1, 2]}, {"part": "a", "capsule": [3, 3, 3, 3, 2]},
            {"part": "a", "capsule": [0, 1, 9, 1, 2]}, {"part": "a", "capsule": [1, 9, 1, 0, 3]}))
        files = [cuts, turned, "none.hitloom.json", "odd.hitloom.json"]
        own, sheet, _, _, moved, timing = self.walk_frames(
            *[(file, self.scene(file)) for file in files],
            (cuts, self.scene(cuts, "scenes/cuts.tscn")),
            ("timing.hitloom.json", self.write_timing()))
        for file, walk, textures in ((cuts, own, {"one.png", "two.png"}),
                                     (turned, sheet, {"turned.sheet.png"})):
            self.assertEqual({nodes["Sprite"]["texture"] for nodes in walk["states"]}, textures)
            for nodes, stated in zip(walk["states"], walk["frames"]):
                self.check_art(nodes, file, stated)
                self.assertEqual(nodes["Sprite"]["meta"]["sprite"], stated.get("sprite", ""))
        self.assertEqual(moved["loaded"]["Sprite"]["texture"],
                         "scenes/cuts.sheet.png" if self.version == 3 else "cuts.sheet.png")
        self.assertEqual(self.timing(timing), {
            "run on": (0.1, False, "run on_loop"), "run on_loop": (0.3, True, ""),
            "fall": (0.117, False, ""), "skip": (0.217, False, ""), "empty": (0.017, False, ""),
            "all_frames": (3, False, "")})

    def check_awkward_names(self):
        file = self.write_awkward()
        sheet = self.read(file)
        sheet["images"][0]["color_key"] = "ff00ff"
        sheet["animations"][0]["properties"] = PROPERTIES
        sheet["animations"][0]["steps"][0]["properties"] = {"sound": "step"}
        sheet["animations"].append({"name": "all_frames", "steps": steps((AWKWARD[1], 100))})
        (self.folder / file).write_text(json.dumps(sheet))
        scene = self.scene(file, 'a "b" é.c.tscn', "name is changed")
        names = [text.translate({ord(each): "_" for each in '.:@/\\"%,[]\n'}) for text in AWKWARD]
        [walk] = self.walks([(scene, [(name, 0) for name in names])])
        for nodes, stated in zip(walk["states"], sheet["frames"], strict=True):
            self.check_frame(nodes, stated)
        nodes, clips = walk["loaded"], walk["clips"]
        self.assertEqual(nodes["Sprite"]["texture"], 'a "b" é.c.sheet.png')
        self.assertEqual(nodes["."]["meta"]["frames"], AWKWARD)
        self.assertEqual([nodes["Parts/" + name]["meta"]["kind"] for name in names],
                         [text.lower() for text in AWKWARD])
        self.assertEqual({nodes["Parts/" + name]["collision_mask"] for name in names}, {2**32 - 1})
        self.assertEqual([clips[name]["meta"]["name"] for name in names + ["all_frames_2"]],
                         AWKWARD + ["all_frames"])
        self.assertEqual(clips[names[0]]["meta"], {
            "name": AWKWARD[0], "properties": PROPERTIES,
            "steps": [{"time": 0, "properties": {"sound": "step"}}]})

    def check_kung_fu_man(self):
        file = "kfm.hitloom.json"
        self.assertEqual(self.run_command("new", KUNG_FU_MAN, "-o", file).returncode, 0)
        self.export(file, f"godot{self.version}", "kfm.tscn")
        [walk] = self.walk_frames((file, "kfm.tscn"))
        self.assertEqual(len(walk["loaded"]["."]["meta"]["frames"]), 655)
        self.assertLess(len(walk["loaded"]), 20)
        self.assertLess((self.folder / "kfm.tscn").stat().st_size, 600_000)
        for nodes, stated in list(zip(walk["states"], walk["frames"]))[:3]:
            self.check_art(nodes, file, stated)
