"""Importing a MUGEN file with the command, and looking at what arrived."""

from command import CommandTest
from PIL import Image

OUT = "out.hitloom.json"


class MugenTest(CommandTest):
    def put(self, name, contents):
        data = contents.encode() if isinstance(contents, str) else contents
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(data)

    def load(self, *arguments, **keys):
        self.ok("new", *arguments, "-o", OUT, "--force", **keys)
        self.sheet = self.read(OUT)
        self.frames = {each["name"]: each for each in self.sheet["frames"]}
        self.animations = {each["name"]: each for each in self.sheet.get("animations", [])}
        with Image.open(self.folder / self.sheet["images"][0]["file"]) as image:
            self.packed = image.convert("RGBA")

    def cannot_load(self, pattern, *arguments):
        self.refused(pattern, "new", *arguments, "-o", OUT, "--force")

    def stored(self, name):
        """A frame's pixels in the packed image, before any flip."""
        x, y, w, h = self.frames[name].get("region", (0, 0, *self.packed.size))
        return self.packed.crop((x, y, x + w, y + h))

    def rendered(self, name):
        self.ok("render", OUT, "--frame", name, "--art-only", "-o", "frame.png")
        with Image.open(self.folder / "frame.png") as image:
            return image.convert("RGBA")

    def boxes(self, name, part):
        """Corners from the axis, as an AIR has them."""
        left, top = self.frames[name].get("origin", (0, 0))
        shapes = self.frames[name].get("shapes", [])
        rects = [each["rect"] for each in shapes if each["part"] == part]
        return [(x - left, y - top, x + w - left, y + h - top) for x, y, w, h in rects]
