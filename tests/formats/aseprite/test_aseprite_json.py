"""JSON exports, as Aseprite writes them."""

import json
import unittest

from aseprite_writer import Sprite
from command import INK
from imported import ImportTest


def area(*numbers):
    return dict(zip("xywh", numbers))


def entry(stored=(0, 0, 8, 8), kept=(0, 0, 8, 8), ms=100):
    return {"frame": area(*stored), "rotated": False, "spriteSourceSize": area(*kept),
            "sourceSize": {"w": 8, "h": 8}, "duration": ms}


def tag(name, first, last, **keys):
    return {"name": name, "from": first, "to": last, "direction": "forward", **keys}


def box(name, frame):
    return {"name": name, "keys": [{"frame": frame, "bounds": area(1, 1, 2, 2)}]}


class Export(ImportTest):
    def setUp(self):
        super().setUp()
        self.draw("hero.png", (16, 8), (1, 1, 3, 2), (10, 4, 4, 4))

    def export(self, frames, **meta):
        if isinstance(frames, str):
            frames = {name: entry() for name in frames.split(",")}
        text = json.dumps({"frames": frames, "meta": {"image": "hero.png", **meta}}, indent=1)
        (self.folder / "hero.json").write_text(text)
        return "hero.json"

    def test_hash_and_array_equal_the_native_file(self):
        art = Sprite(8, 8)
        art.frame(70).fill(art.layer("Body"), (4, 5, 3, 2), INK)
        art.frame(30).fill(0, (2, 4, 4, 4), INK, data="step")
        art.tag("punch", 0, 1, "pingpong_reverse", 3)
        art.slice("hit", {0: (1, 2, 3, 4), 1: None}, pivot=(1, 5), data="two\tlines\n")
        art.save(self.folder / "hero.aseprite")
        native = self.imported("hero.aseprite")

        frames = {"z": entry((0, 0, 5, 4), (4, 5, 3, 2), 70), "a": entry((8, 0, 8, 8), ms=30)}
        keys = [{"frame": 0, "bounds": area(1, 2, 3, 4), "pivot": {"x": 1, "y": 5}},
                {"frame": 1, "bounds": area(0, 0, 0, 0)}]
        for form in frames, [{"filename": name, **each} for name, each in frames.items()]:
            path = self.folder / self.export(
                form, frameTags=[tag("punch", 0, 1, direction="pingpong_reverse", repeat="3")],
                slices=[{"name": "hit", "data": "two\tlines\n", "keys": keys}],
                layers=[{"name": "Body", "cels": [{"frame": 1, "data": "step"}]}])
            raw = path.read_text().replace("\\t", "\t").replace("\\n", "\n")
            path.write_text(raw, encoding="utf-8-sig")
            got = self.imported(path)
            self.assertEqual(got.names, ["z", "a"])
            self.assertEqual(got.all_art(), native.all_art())
            for key in "shapes", "origin", "properties":
                self.assertEqual(got.each(key), native.each(key))
            self.assertEqual(got.plays(), {"punch": ([1, 0, 1, 0], False)})
            self.assertEqual(got.durations(), [[30, 70, 30, 70]])

    def test_it_is_known_when_meta_is_far_off(self):
        got = self.imported(self.export({f"{n}": entry(ms=n + 1) for n in range(400)}))
        self.assertGreater((self.folder / "hero.json").stat().st_size, 65536)
        self.assertEqual(got.durations(), [list(range(1, 401))])

    def test_a_frame_trimmed_to_nothing(self):
        got = self.imported(self.export({"0": entry(), "1": entry((0, 0, 0, 0), (0, 0, 0, 0))}))
        self.ok("render", "out.hitloom.json", "--frame", "1", "--art-only", "-o", "blank.png")
        self.assertEqual([any(bounds or ()) for bounds in got.each("bounds")], [True, False])

    def test_the_sheet_of_its_own_stem(self):
        self.imported(self.export("0", image=""))
        self.imported(self.export("0", image="C:\\art\\old.png"), warns="hero.png")
        (self.folder / "hero.png").unlink()
        self.unreadable("old.png", "hero.json")

    def test_tags_count_from_each_sprite(self):
        names = "bat 0.ase,bat 1.ase,cat 0.ase,cat 1.ase,cat 2.ase"
        tags = [tag("fly", 0, 1), tag("sit", 0, 0), tag("run", 1, 2)]
        got = self.imported(self.export(names, frameTags=tags))
        self.assertEqual(got.each("sprite"), ["bat"] * 2 + ["cat"] * 3)
        self.assertEqual(got.plays(),
                         {"fly": ([0, 1], True), "sit": ([2], True), "run": ([3, 4], True)})
        got = self.imported(self.export(names, frameTags=tags[2:]), warns="whose each tag")
        self.assertEqual(got.plays()["run"], ([3, 4], True))
        got = self.imported(self.export(names, slices=[box("hit", 1), box("hit", 2)]),
                            warns="“hit” is; it goes to “cat”")
        self.assertEqual([len(rects) for rects in got.rects()], [0, 1, 0, 0, 1])

    def test_one_sprite_split_by_tags_or_layers(self):
        tags, slices = [tag("sit", 0, 0), tag("run", 1, 2)], [box("hit", 2)]
        for names in "sit 0.ase,run 0.ase,run 1.ase", "c #sit 0.ase,c #run 0.ase,c #run 1.ase":
            got = self.imported(self.export(names, frameTags=tags, slices=slices))
            self.assertEqual(got.plays(), {"sit": ([0], True), "run": ([1, 2], True)})
            self.assertEqual(got.each("sprite"), [None] * 3)
        names = ",".join(f"cat ({layer}) {n}.ase" for layer in ("Fur", "Hat") for n in range(3))
        got = self.imported(self.export(names, frameTags=tags, slices=slices))
        self.assertEqual([play for play, _ in got.plays().values()], [[0], [1, 2], [3], [4, 5]])
        self.assertEqual([len(rects) for rects in got.rects()], [0, 0, 1] * 2)

    def test_refusals(self):
        self.unreadable("frame 0, “a”: “frame” needs", self.export({"a": entry((0, 0, -1, 8))}))
        self.unreadable("“a” does not lie inside", self.export({"a": entry((9, 0, 8, 8))}))
        self.unreadable("“duration” needs", self.export({"a": entry(ms="slow")}))
        self.unreadable("tag “t” needs", self.export("a", frameTags=[tag("t", 0, None)]))
        self.unreadable("slice “s”: a key needs", self.export("a", slices=[box("s", 0.5)]))
        self.unreadable("open the .aseprite file", self.export("a"), "--layer", "hit")


if __name__ == "__main__":
    unittest.main()
