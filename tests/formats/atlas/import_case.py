"""Importing a file with the command, and looking at what arrived."""


from command import CommandTest
from PIL import Image

OUT = "out.hitloom.json"


def pixels(image):
    """What is seen: the colour under a clear pixel does not count."""
    return image.size, [each if each[3] else None for each in image.convert("RGBA").getdata()]


class ImportCase(CommandTest):
    def open(self, source, *options, warns=None, out=OUT):
        """Returns the hitbox file that is made of `source`."""
        self.ok("new", source, "-o", out, "--force", *options, warns=warns)
        return self.read(out)

    def open_text(self, text, *options, warns=None):
        (self.folder / "source.txt").write_text(text, encoding="utf-8")
        return self.open("source.txt", *options, warns=warns)

    def refuses_text(self, pattern, text):
        (self.folder / "source.txt").write_text(text, encoding="utf-8")
        self.refused(f"source.txt.*{pattern}", "new", "source.txt", "-o", "refused.hitloom.json")

    def art(self, frame, out=OUT):
        self.ok("render", out, "--frame", str(frame), "--art-only", "-o", "art.png")
        with Image.open(self.folder / "art.png") as image:
            return pixels(image.convert("RGBA"))

    def column(self, document, key):
        return [frame.get(key) for frame in document["frames"]]

    def steps(self, document):
        return {each["name"]: [step["frame"] for step in each["steps"]]
                for each in document.get("animations", [])}

    def reads_as_people_save_it(self, text):
        clean = self.open_text(text)
        for encoding in "utf-8-sig", "utf-16":
            (self.folder / "source.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
            saved = self.open("source.txt")
            self.assertEqual({**saved, "source": None}, {**clean, "source": None})
