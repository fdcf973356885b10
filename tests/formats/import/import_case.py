"""Sources that are easy to write again with one thing changed."""

import json
import random

from aseprite_writer import Sprite
from command import CommandTest
from PIL import Image

OUT = "hero.hitloom.json"
PACKED = "hero.hitloom.png"
CLEAR = (0, 0, 0, 0)


def pose(seed):
    """12×12 pixels in blocks, unlike those of any other seed."""
    chance = random.Random(seed)
    blocks = [[(*[chance.choice([20, 240])] * 3, 255) if chance.random() < 0.6 or x == y else CLEAR
               for x in range(6)] for y in range(6)]
    return [[blocks[y // 2][x // 2] for x in range(12)] for y in range(12)]


def picture(seed):
    image = Image.new("RGBA", (12, 12))
    image.putdata([pixel for row in pose(seed) for pixel in row])
    return image


class ImportTest(CommandTest):
    def aseprite(self, seeds=(1, 2, 3), at=(2, 2), size=16, slices=None, tags=None, ms=100,
                 pivot=None):
        art = Sprite(size, size)
        layer = art.layer("Body")
        for seed in seeds:
            frame = art.frame(ms)
            if seed is not None:
                frame.pixels(layer, pose(seed), at=at)
        for name, box in ({"hit": (8, 4, 6, 3)} if slices is None else slices).items():
            art.slice(name, {0: box}, pivot=pivot)
        for name, (first, last) in (tags or {}).items():
            art.tag(name, first, last)
        art.save(self.folder / "hero.aseprite")

    def sheet(self, name, seeds):
        image = Image.new("RGBA", (12 * len(seeds), 12))
        for place, seed in enumerate(seeds):
            image.paste(picture(seed), (12 * place, 0))
        (self.folder / name).parent.mkdir(exist_ok=True)
        image.save(self.folder / name)

    def atlas(self, seeds, image="atlas.png", **keys):
        """`seeds` is by frame name."""
        self.sheet("atlas.png", list(seeds.values()))
        frames = {name: {"frame": {"x": 12 * place, "y": 0, "w": 12, "h": 12}}
                  for place, name in enumerate(seeds)}
        text = json.dumps({"frames": frames, "meta": {"image": image}, **keys})
        (self.folder / "atlas.json").write_text(text)

    def new(self, *flags, source="hero.aseprite", **keys):
        return self.answer("new", source, "-o", OUT, *flags, **keys)

    def change(self, edit):
        document = self.read(OUT)
        edit(document)
        (self.folder / OUT).write_text(json.dumps(document))

    def art(self, file, frame):
        self.ok("render", file, "--frame", str(frame), "--art-only", "-o", "out.png")
        with Image.open(self.folder / "out.png") as image:
            return image.convert("RGBA")

    def assert_shows(self, file, frame, seed, at=(2, 2)):
        shown = self.art(file, frame).crop((*at, at[0] + 12, at[1] + 12))
        self.assertEqual(shown.tobytes(), picture(seed).tobytes())
