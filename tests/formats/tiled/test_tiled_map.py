"""Maps: every encoding, chunks, groups, several tilesets, and which layers block."""

import base64
import gzip
import struct
import unittest
import zlib

from tiled_case import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TiledTest, tileset

EMBEDDED = tileset(attributes='firstgid="1" name="t"')
CELLS = [1, 0, 2 | FLIP_X, 3 | FLIP_Y, 4 | FLIP_DIAGONAL, 6 | FLIP_X | FLIP_Y | FLIP_DIAGONAL]
ROWS = [CELLS[:3], CELLS[3:]]


def zstd(data):
    """A frame of one raw block."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(data), len(data) << 3 | 1, 0, 0]) + data


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def packed(compression, cells):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def tmx(body, tilesets=EMBEDDED, attributes='orientation="orthogonal"'):
    return f'<map {attributes} tilewidth="8" tileheight="8">{tilesets}{body}</map>'


def layer(data, attributes='encoding="csv"', name="L", size=(3, 2), inside=""):
    return (f'<layer name="{name}" width="{size[0]}" height="{size[1]}">{inside}'
            f'<data {attributes}>\n {data}\n</data></layer>')


def base64_layer(compression, cells):
    return layer(packed(compression, cells), f'encoding="base64" compression="{compression}"')


def tmj(**keys):
    """In Tiled's order of keys."""
    return {"height": 2, "layers": [{"type": "tilelayer", "width": 3, "height": 2, **keys}],
            "orientation": "orthogonal", "tileheight": 8, "tilewidth": 8,
            "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "t.png"}]}


class Maps(TiledTest):
    def rows(self, content, warns=None):
        self.open(content, warns)
        return [each["rows"] for each in self.layers()]

    def test_every_encoding(self):
        maps = [tmx(layer(",\n".join(map(str, CELLS)))), tmj(data=CELLS),
                tmx(layer("".join(f'<tile gid="{c}"/>' if c else "<tile/>" for c in CELLS), ""))]
        for name in PACKERS:
            maps += [tmx(base64_layer(name, CELLS)),
                     tmj(encoding="base64", compression=name, data=packed(name, CELLS))]
        for content in maps:
            with self.subTest(content):
                self.assertEqual(self.rows(content), [ROWS])

    def test_a_large_json_map_is_recognised(self):
        self.assertEqual(self.rows(tmj(width=200, height=200, data=[1] * 40000)),
                         [[[1] * 200] * 200])

    def test_chunks(self):
        chunks = ('<chunk x="-2" y="-1" width="2" height="1">1,2</chunk>'
                  '<chunk x="1" y="0" width="1" height="2">3,4</chunk>')
        content = tmx(layer(chunks) + layer("", name="empty"), attributes='infinite="1"')
        self.assertEqual(self.rows(content, "2 cells right and 1 down"),
                         [[[1, 2, 0, 0], [0, 0, 0, 3], [0, 0, 0, 4]], [[0] * 4] * 3])

    def test_several_tilesets_are_one_document(self):
        self.save("sets/more.tsj", {"name": "t", "tilewidth": 8, "tiles": [
            {"id": 0, "image": "../t.png", "width": 8, "height": 8},
            {"id": 7, "image": "../t.png", "width": 8, "height": 8, "x": 8}]})
        sets = EMBEDDED + '<tileset firstgid="20" source="sets/more.tsj"/>'
        document = self.open(tmx(layer(f"6,20,{27 | FLIP_X},21,7,0"), sets), "such as 21")
        self.assertEqual([(each["name"], each["sprite"]) for each in document["frames"][5:]],
                         [("t_5", "t"), ("t-2_0", "t-2"), ("t-2_7", "t-2")])
        self.assertEqual(self.layers()[0]["rows"], [[6, 7, 8 | FLIP_X], [0, 0, 0]])

    def test_which_layers_block(self):
        def one(name, cell=1, inside=""):
            return layer(cell, name=name, size=(1, 1), inside=inside)

        def says(value):
            return f'<properties><property name="Solid" type="bool" value="{value}"/></properties>'

        def blocking():
            self.open(tmx(body, sets))
            return [each["name"] for each in self.layers() if each["solid"]]

        sets = tileset('<tile id="1"><objectgroup><object/></objectgroup></tile>', 'firstgid="1"')
        body = one("a") + one("b") + one("Wall art", 2, says("false"))
        self.assertEqual(blocking(), ["a", "b"])
        body += one("c", 2)
        self.assertEqual(blocking(), ["c"])
        body += f'<group name="Walls"><group name="g">{one("d")}</group></group>'
        self.assertEqual(blocking(), ["Walls/g/d"])
        body += one("e", 1, says("true"))
        self.assertEqual(blocking(), ["e"])

    def test_losses_warn(self):
        self.open(tmx('<objectgroup name="foes"><object/></objectgroup>'), "object layer “foes”")
        self.open(tmx('<imagelayer name="sky"><image source="s.png"/></imagelayer>'), "“sky”")
        self.open(tmx('<group name="g" offsetx="3"/>'), "offset or parallax")
        tall = EMBEDDED.replace('tileheight="8"', 'tileheight="16"')
        self.open(tmx(layer("2", size=(1, 1)), tall), "tile 1, are offset or not the size")

    def test_other_orientations_are_refused(self):
        for name in "isometric", "staggered", "hexagonal":
            self.fails(f"is {name}", tmx("", attributes=f'orientation="{name}"'))

    def test_inconsistent_data(self):
        self.fails("“L”: its size calls for 6 cells, but it has 2", tmx(layer("1,2")))
        self.fails("cell 2 is not", tmx(layer("1,-2,3,4,5,6")))
        self.fails("“lzma” is unknown", tmx(layer("AAAA", 'encoding="base64" compression="lzma"')))
        for name in PACKERS:
            for cells in CELLS[1:], CELLS + [1]:
                self.fails("layer “L”", tmx(base64_layer(name, cells)))
        self.fails("gone.tsx", tmx("", '<tileset firstgid="1" source="gone.tsx"/>'))
        self.fails("not a Tiled tileset", tmx("", '<tileset firstgid="1" source="source"/>'))

    def test_limits(self):
        self.fails("the limit is 16384 a side", tmx(layer("1", size=(100000, 100000))))
        self.fails("cells between them", tmx(layer("1", size=(2048, 2048)) * 9))


if __name__ == "__main__":
    unittest.main()
