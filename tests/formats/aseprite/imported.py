"""Importing a file with the command, and reading what arrived."""

from command import CommandTest
from PIL import Image


def visible(image):
    """Its size and pixels, with every clear one the same."""
    clean = Image.new("RGBA", image.size)
    clean.paste(image, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))
    return image.size, clean.tobytes()


class Imported:
    def __init__(self, folder, data):
        self.data, self.frames = data, data["frames"]
        self.names = [frame["name"] for frame in self.frames]
        with Image.open(folder / data["images"][0]["file"]) as sheet:
            self.sheet = sheet.convert("RGBA")

    def art(self, index):
        frame = self.frames[index]
        x, y, w, h = frame.get("region", (0, 0, *self.sheet.size))
        whole = Image.new("RGBA", tuple(frame.get("size", (w, h))))
        whole.paste(self.sheet.crop((x, y, x + w, y + h)), tuple(frame.get("offset", (0, 0))))
        return whole

    def pixels(self, index=0):
        return [pixel if pixel[3] else (0, 0, 0, 0) for pixel in self.art(index).getdata()]

    def all_art(self):
        return [visible(self.art(index)) for index in range(len(self.frames))]

    def each(self, key, default=None):
        return [frame.get(key, default) for frame in self.frames]

    def rects(self):
        return [[(shape["part"], *shape["rect"]) for shape in shapes]
                for shapes in self.each("shapes", [])]

    def plays(self):
        """Each animation's frames by index, and whether it loops."""
        return {each["name"]: ([self.names.index(step["frame"]) for step in each["steps"]],
                               each["loop"]) for each in self.data["animations"]}

    def durations(self):
        return [[step["ms"] for step in each["steps"]] for each in self.data["animations"]]


class ImportTest(CommandTest):
    def imported(self, path, *options, warns=None):
        self.ok("new", str(path), "-o", "out.hitloom.json", "--force", *options, warns=warns)
        return Imported(self.folder, self.read("out.hitloom.json"))

    def unreadable(self, pattern, name, *options):
        self.refused(f"{name}.*{pattern}", "new", name, "-o", "refused.hitloom.json", *options)
