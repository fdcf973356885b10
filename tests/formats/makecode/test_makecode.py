"""MakeCode Arcade's .jres files and img literals."""

import base64
import json
import re
import struct
import unittest

from command import SHARED, needs_shared
from import_case import OUT, ImportCase, pixels
from PIL import Image

PALETTE = ("000000 ffffff ff2121 ff93c4 ff8135 fff609 249ca3 78dc52 "
           "003fad 87f2ff 8e2ec4 a4839f 5c406c e5cdc4 91463d 000000").split()
TALL = ["12.", "3.4", "567", "8..", ".9a", "bc.", "d.e", "..f", "1.."]
SMALL = ["2..", "34.", ".56"]
DEFAULTS = {"mimeType": "image/x-mkcd-f4", "dataEncoding": "base64", "namespace": "myTiles"}
CORPUS = SHARED / "corpus" / "makecode"


def seen(rows, palette=PALETTE):
    return (len(rows[0]), len(rows)), [
        None if each in ".0" else (*bytes.fromhex(palette[int(each, 16)]), 255)
        for each in "".join(rows)]


def nibbles(letters):
    digits = "".join(letters).replace(".", "0") + "0"
    return bytes.fromhex("".join(digits[i + 1] + digits[i] for i in range(0, len(digits) - 1, 2)))


def b64(data):
    return base64.b64encode(data).decode()


def image(rows, old=False):
    w, h = len(rows[0]), len(rows)
    header = bytes([0xE4, w, h, 0]) if old else struct.pack("<BBHHH", 0x87, 4, w, h, 0)
    return b64(header + b"".join(nibbles(column + (".",) * (-h % 8)) for column in zip(*rows)))


def hex_asset(kind, data, **keys):
    return {"mimeType": f"application/mkcd-{kind}", "data": b64(data.hex().encode()), **keys}


def animation(ms, *frames, count=None):
    header = struct.pack("<4H", ms, len(frames[0][0]), len(frames[0]), count or len(frames))
    return hex_asset("animation", header + b"".join(map(nibbles, frames)))


def tilemap(rows, walls, *tileset):
    data = struct.pack("<BHH", 3, len(rows[0]), len(rows)) + bytes(map(int, "".join(rows)))
    return hex_asset("tilemap", data + nibbles(walls), tileset=tileset)


def jres(**assets):
    return json.dumps({**assets, "*": DEFAULTS}, indent=1)


def img(rows=SMALL):
    return "img`\n" + "".join(f"    {' '.join(row)} \n" for row in rows) + "    `"


LEVEL = tilemap(["010", "112", "001"], ["2..", "2..", "..2"],
                "myTiles.transparency3", "myTiles.brick", "myTiles.coin")
PROJECT = jres(level=LEVEL, brick=image(SMALL), coin={"data": image(SMALL[::-1])},
               spin=animation(75, SMALL, SMALL[::-1]))


class Jres(ImportCase):
    def test_images(self):
        one_bit = b64(bytes([0xE1, 2, 9, 0, 0b101, 1, 0b10, 0]))
        document = self.open_text(jres(image1={"data": image(TALL), "displayName": "héro"},
                                       old=image(TALL, old=True), mono=one_bit))
        self.assertEqual(self.column(document, "name"), ["héro", "old", "mono"])
        self.assertEqual([self.art(0), self.art(1)], [seen(TALL)] * 2)
        self.assertEqual(self.art(2), seen(["1.", ".1", "1."] + [".."] * 5 + ["1."]))

    def test_animations(self):
        document = self.open_text(jres(spin=animation(75, TALL, TALL[::-1])))
        self.assertEqual(document["animations"][0]["steps"],
                         [{"frame": "spin_0", "ms": 75}, {"frame": "spin_1", "ms": 75}])
        self.assertEqual([self.art(0), self.art(1)], [seen(TALL), seen(TALL[::-1])])

    def test_the_project_palette(self):
        palette = PALETTE[::-1]
        (self.folder / "pxt.json").write_text(json.dumps({"palette": ["#" + c for c in palette]}))
        self.open_text(jres(a=image(TALL)))
        self.assertEqual(self.art(0), seen(TALL, palette))

    def hits_tiles(self, cells):
        """Whether a dot in each cell of the scene meets its tiles."""
        self.write("dot.hitloom.json", {"name": "dot", "size": [1, 1], "shapes": [
            {"part": "body", "rect": [0, 0, 1, 1]}]})
        scene = self.read("map.scene.json")
        scene["actors"] = [{"name": f"{x} {y}", "file": "dot.hitloom.json",
                            "at": [3 * x + 1, 3 * y + 1]} for x, y in cells]
        scene["expect"] = [{"a": f"{x} {y}", "b": "tiles", "hit": hit}
                           for (x, y), hit in cells.items()]
        (self.folder / "map.scene.json").write_text(json.dumps(scene))
        self.ok("test", "map.scene.json")

    def test_walls_block_whatever_is_drawn(self):
        document = self.open_text(PROJECT, "--scene", "map.scene.json", warns="not solid: “tiles”")
        self.assertEqual(self.column(document, "name"),
                         ["brick", "coin", "spin_0", "spin_1", "myTiles.transparency3"])
        self.hits_tiles({(x, y): (x, y) in [(0, 0), (0, 1), (2, 2)]
                         for x in range(3) for y in range(3)})

    def test_the_other_tiles_are_a_layer(self):
        self.open_text(PROJECT, "--scene", "map.scene.json", "--layer", "tiles")
        self.hits_tiles({(x, y): (x, y) in [(1, 0), (1, 1), (2, 1)]
                         for x in range(3) for y in range(3)})

    def test_what_is_left_out_is_said(self):
        self.open_text(jres(level=tilemap(["00"], ["2."], "sprites.castle.rock0")),
                       warns="“sprites.castle.rock0” is not in this file")
        self.assertEqual(self.art("sprites.castle.rock0"), seen(["bbb"] * 3))
        self.open_text(jres(a=image(SMALL), tune={"mimeType": "application/mkcd-song"}),
                       warns="“tune” is not art")

    def test_errors(self):
        for pattern, asset in {
            "too short for 3×9 px": image(TALL)[:-8],
            "not base64": "hwQ?",
            "not an image": b64(b"\x89PNG1234"),
            "too short for 60000 frames": animation(1, SMALL, count=60000),
            "uses tile 1,": tilemap(["01"], [".."], "transparency3"),
            "over the limit": hex_asset("tilemap", struct.pack("<BHH", 16, 9000, 9000)),
        }.items():
            self.refuses_text(f"asset “a”: .*{pattern}", jres(a=asset))

    def test_as_people_save_it(self):
        self.reads_as_people_save_it(PROJECT)


CODE = f"""// let ghost = img`1`
let hero = sprites.create({img()}, SpriteKind.Player)
const walk: Image[] = [{img()}, {img(TALL)}]
if (lives == 0) {{
    énemy.setImage({img()})
}}
animation.runImageAnimation(
bat,
[{img()},{img()}],
250,
false
)
hero.say("img`2` [")
scene.setBackgroundImage({img()})
const art = {{ key: {img()}, "gold coin": {img()} }}
switch (name) {{
    case "image1":
    case "Stealth":return {img()};
}}
hero = {img()}
{img()}
"""


class Literals(ImportCase):
    def test_one_bare_literal(self):
        self.assertEqual(self.column(self.open_text(img(TALL)), "name"), ["image"])
        self.assertEqual(self.art(0), seen(TALL))

    def test_aliases_short_rows_and_blank_lines(self):
        self.open_text("img `\n#TtNnGg\n\n\u00a0RPpOYW\n0AF`")
        self.assertEqual(self.art(0), seen(["1234567", "abcdef.", ".af...."]))

    def test_names_and_animations(self):
        document = self.open_text(CODE)
        self.assertEqual(self.column(document, "name"), [
            "hero", "walk_0", "walk_1", "énemy", "bat_0", "bat_1", "background", "key",
            "gold coin", "Stealth", "hero-2", "image"])
        self.assertEqual(self.art("walk_1"), seen(TALL))
        self.assertEqual([(each["name"], each["loop"], [step["ms"] for step in each["steps"]])
                          for each in self.answer("info", OUT)["animations"]],
                         [("walk", True, [100, 100]), ("bat", False, [250, 250])])

    def test_python_and_markdown(self):
        document = self.open_text(
            '# Step 1\nHere\'s an `img` (see below):\n```python\n'
            'my_sprite = sprites.create(img("""\n 1 2\n . 3\n """), SpriteKind.player)\n'
            'run = [img("""4"""),\n img("""5""")]\n```\n')
        self.assertEqual(self.column(document, "name"), ["my_sprite", "run_0", "run_1"])
        self.assertEqual(self.art(0), seen(["12", ".3"]))

    def test_an_array_that_the_selection_cuts(self):
        self.assertEqual(self.steps(self.open_text(f"[{img()}, {img()},")),
                         {"animation": ["animation_0", "animation_1"]})

    def test_walls_are_no_sprite(self):
        document = self.open_text(f"let a = img`1`\ntiles.createTilemap(hex`0100`, {img()}, [])",
                                  warns="line 2: the walls of a tile map are left out")
        self.assertEqual(self.column(document, "name"), ["a"])

    def test_errors(self):
        self.refuses_text("line 3: “é” is not a colour", "img`\n1 2\n3 é\n`")
        self.refuses_text("line 2: the img literal is never closed", "\nimg`\n1 2\n")
        self.refuses_text("limit of 16,384", f"img`{'1' * 16385}`")
        self.refuses_text("limit of 64", "[" * 65 + img())
        self.refuses_text("", "The `img` element, and myimg`1`")

    def test_as_people_save_it(self):
        self.reads_as_people_save_it(CODE)


@needs_shared
class Corpus(ImportCase):
    def all_art(self, source):
        document = self.open(source)
        with Image.open(self.folder / document["images"][0]["file"]) as sheet:
            return [pixels(sheet.convert("RGBA").crop((x, y, x + w, y + h)))
                    for x, y, w, h in self.column(document, "region")]

    def test_assets_equal_the_literals_that_makecode_made_of_them(self):
        total = 0
        for path in CORPUS.glob("tutorial-assets/*/images.g.jres"):
            literals = path.with_name("img-literals.txt")
            expected = [seen([row.replace(" ", "") for row in rows.strip().splitlines()])
                        for rows in re.findall("img`(.*?)`", literals.read_text(), re.S)]
            self.assertTrue(self.all_art(literals) == expected, literals)
            self.assertTrue(sorted(self.all_art(path), key=str) == sorted(expected, key=str), path)
            total += len(expected)
        self.assertEqual(total, 88)

    def test_the_rest_open(self):
        for source, count in {
            "arcade-gallery-old/smallFood.jres": 12,
            "character-literals/img-literals.txt": 37,
            "skillmap-tilemaps/activity4/img-literals.txt": 13,
            "skillmap-tilemaps/activity4/tilemap.g.jres": 6,
            "skillmap-tilemaps/activity5/img-literals.txt": 2,
            "skillmap-tilemaps/activity5/tilemap.g.jres": 6,
            "tile-util/tiles.util.jres": 48,
            "tutorial-assets/arrow-images/tilemap.g.jres": 1,
        }.items():
            self.assertEqual(len(self.open(CORPUS / source)["frames"]), count, source)


if __name__ == "__main__":
    unittest.main()
