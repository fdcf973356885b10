"""What the tests of Tiled's files share."""

import json
import os

from command import CommandTest

OUT = "out.hitloom.json"
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 0x80000000, 0x40000000, 0x20000000


def tileset(body="", attributes='name="t"'):
    """Six tiles of 8×8 in three columns."""
    return (f'<tileset {attributes} tilewidth="8" tileheight="8" columns="3">'
            f'<image source="t.png"/>{body}</tileset>')


class TiledTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.draw("t.png", (24, 16), (1, 1, 22, 7))

    def save(self, name, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def open(self, content, warns=None):
        """The hitbox file that is made of a file with this content."""
        self.ok("new", self.save("source", content), "-o", OUT, "--force", warns=warns)
        return self.read(OUT)

    def fails(self, pattern, content):
        self.refused(f"source.*{pattern}", "new", self.save("source", content), "-o", "no.json")

    def layers(self, name="source"):
        return json.loads(self.ok(self.folder / name, program=os.environ["HITLOOM_PRINT_LAYERS"]))
