"""A small, strict reader of Godot's text scenes, which can also tell the nodes at a given time."""

import copy
import json
import re
from collections import namedtuple

TOKEN = re.compile(r'\s+|;.*|("(?:[^"\\]|\\.)*"|[\w/.+-]+|[][(){}:,=])')
Call = namedtuple("Call", "name arguments")
Section = namedtuple("Section", "tag head body")

# What may be stated for each class, and what differs, by format.
COMMON = {
    "Node2D": set(),
    "Area2D": {"collision_layer", "collision_mask"},
    "CollisionShape2D": {"shape", "disabled", "position", "rotation"},
    "CollisionPolygon2D": {"polygon", "disabled"},
    "CircleShape2D": {"resource_local_to_scene", "radius"},
    "CapsuleShape2D": {"resource_local_to_scene", "radius", "height"},
}
SPRITE = {"texture", "centered", "region_enabled", "region_rect", "offset", "flip_h", "flip_v"}
CLASSES = {
    2: {**COMMON, "Sprite": SPRITE, "RectangleShape2D": {"resource_local_to_scene", "extents"},
        "Animation": {"resource_name", "length", "loop", "tracks"},
        "AnimationPlayer": {"playback_process_mode", "anims", "next"}},
    3: {**COMMON, "Sprite2D": SPRITE, "RectangleShape2D": {"resource_local_to_scene", "size"},
        "Animation": {"resource_name", "length", "loop_mode", "tracks"},
        "AnimationLibrary": {"_data"},
        "AnimationPlayer": {"playback_process_mode", "libraries", "next"}},
}
ARRAYS = {2: {"PoolRealArray", "PoolVector2Array"}, 3: {"PackedFloat32Array", "PackedVector2Array"}}
ID_TYPE = {2: int, 3: str}
TEXTURE = {2: "Texture", 3: "Texture2D"}


class Reader:
    def __init__(self, text):
        assert not TOKEN.sub("", text), "stray characters"
        self.tokens = [token for token in TOKEN.findall(text) if token][::-1]

    def take(self, token):
        return self.tokens[-1:] == [token] and self.tokens.pop()

    def items(self, end, read):
        found = []
        while not self.take(end):
            assert not found or self.take(","), self.tokens[-3:]
            found.append(read())
        return found

    def pair(self, sign):
        key = self.tokens.pop()
        assert self.take(sign), key
        return json.loads(key) if key[0] == '"' else key, self.value()

    def value(self):
        token = self.tokens.pop()
        if token == "[":
            return self.items("]", self.value)
        if token == "{":
            return dict(self.items("}", lambda: self.pair(":")))
        return Call(token, self.items(")", self.value)) if self.take("(") else json.loads(token)

    def sections(self):
        while self.take("["):
            tag, head, body = self.tokens.pop(), [], []
            while not self.take("]"):
                head.append(self.pair("="))
            while self.tokens and self.tokens[-1] != "[":
                body.append(self.pair("="))
            assert len(dict(body)) == len(body), "a property is stated twice"
            yield Section(tag, dict(head), dict(body))


class Scene:
    """`nodes` are by path and `clips` by name, as probe.gd prints them."""

    def __init__(self, path):
        first, *sections = Reader(path.read_text()).sections()
        assert first.tag == "gd_scene"
        self.format = first.head["format"]
        self.resources, self.nodes = {}, {}
        for section in sections:
            {"ext_resource": self.add_texture, "sub_resource": self.add_resource,
             "node": self.add_node}[section.tag](section)
        assert first.head["load_steps"] == len(self.resources) + 1
        for (kind, _), resource in self.resources.items():
            assert kind == "SubResource" or (path.parent / resource).is_file(), resource
        self.clips = self.read_clips(self.nodes["AnimationPlayer"])

    def resolve(self, value):
        """A resource must come before its use."""
        if isinstance(value, Call) and value.name.endswith("Resource"):
            return self.resources[value.name, value.arguments[0]]
        if isinstance(value, Call):
            counts = {"Vector2": 2, "Rect2": 4, "NodePath": 1}
            assert value.name in ARRAYS[self.format] or len(value.arguments) == counts[value.name]
            return value.arguments
        if isinstance(value, dict):
            return {key: self.resolve(each) for key, each in value.items()}
        return [self.resolve(each) for each in value] if isinstance(value, list) else value

    def build(self, section):
        found = {"type": section.head["type"], "meta": {}}
        allowed = CLASSES[self.format][found["type"]]
        for key, value in self.resolve(section.body).items():
            if self.format == 2 and key == "__meta__":
                found["meta"] = value
            elif self.format == 3 and re.fullmatch(r"metadata/[a-z_]+", key):
                found["meta"][key.partition("/")[2]] = value
            else:
                assert key.partition("/")[0] in allowed, (found["type"], key)
                found[key] = value
        return found

    def keep(self, kind, section, resource):
        key = kind, section.head["id"]
        assert isinstance(key[1], ID_TYPE[self.format]) and key not in self.resources
        assert not self.nodes
        self.resources[key] = resource

    def add_texture(self, section):
        assert section.head["type"] == TEXTURE[self.format]
        self.keep("ExtResource", section, section.head["path"])

    def add_resource(self, section):
        self.keep("SubResource", section, self.build(section))

    def add_node(self, section):
        name, parent = section.head["name"], section.head.get("parent")
        assert re.fullmatch(r'[^.:@/"%]+', name), name
        assert parent in self.nodes if self.nodes else parent is None
        path = "." if parent is None else name if parent == "." else f"{parent}/{name}"
        assert path not in self.nodes
        node = self.nodes[path] = self.build(section)
        assert "shape" not in node or node["shape"]["resource_local_to_scene"]

    def read_clips(self, player):
        if self.format == 3:
            clips = player.pop("libraries")[""]["_data"]
        else:
            clips = {key[6:]: player.pop(key) for key in list(player) if key.startswith("anims/")}
        for name, clip in clips.items():
            assert clip["type"] == "Animation" and re.fullmatch(r"[^/:,[]+", name), name
            clip["loop"] = clip.get("loop", clip.get("loop_mode") == 1)
            clip["next"] = player.get("next/" + name, "")
            assert clip["next"] in clips or not clip["next"]
            clip["tracks"] = [self.read_track(clip, number)
                              for number in range(sum(key.endswith("/type") for key in clip))]
        return clips

    def read_track(self, clip, number):
        kind, [path], keys = (clip[f"tracks/{number}/{key}"] for key in ("type", "path", "keys"))
        holder, name = self.find(self.nodes, path)
        assert (kind, keys["update"], keys["times"][0]) == ("value", 1, 0)
        assert keys["times"] == sorted(set(keys["times"])) and keys["times"][-1] < clip["length"]
        assert {type(value) for value in keys["values"]} == {type(holder[name])}, path
        return path, list(zip(keys["times"], keys["values"], strict=True))

    def find(self, nodes, path):
        node, _, name = path.partition(":")
        meta = "__meta__:" if self.format == 2 else "metadata/"
        for prefix, within in ((meta, "meta"), ("shape:", "shape")):
            if name.startswith(prefix):
                return nodes[node][within], name.removeprefix(prefix)
        return nodes[node], name

    def walk(self, moments):
        """The nodes at each (clip, time) in turn; what a clip has no track for stays as it was."""
        nodes, states = self.nodes, []
        for clip, time in moments:
            nodes = copy.deepcopy(nodes)
            for path, keys in self.clips[clip]["tracks"]:
                holder, name = self.find(nodes, path)
                holder[name] = [value for start, value in keys if start <= time][-1]
            states.append(nodes)
        return {"loaded": self.nodes, "states": states, "clips": self.clips}
