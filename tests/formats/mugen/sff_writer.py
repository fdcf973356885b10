"""Writes SFF files for the tests. As a program, writes one of each version to the paths given."""

import io
import itertools
import struct
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

RAW, RLE8, RLE5, LZ5, PNG8, PNG24, PNG32 = 0, 2, 3, 4, 10, 11, 12


@dataclass
class Sprite:
    """With no data it is a link. `palette` is an index in version 2, and colours in version 1."""

    group: int
    number: int
    size: tuple = (0, 0)
    data: bytes = b""
    axis: tuple = (0, 0)
    format: int = RAW
    depth: int = 8
    link: int = 0
    palette: object = 0
    in_tdata: bool = False


def colors(seed):
    return [(i, (i * 7 + seed) % 256, seed) for i in range(256)]


def rgb(palette):
    return bytes(itertools.chain(*palette))


def runs(indexes, longest):
    for index, group in itertools.groupby(indexes):
        count = len(list(group))
        for start in range(0, count, longest):
            yield index, min(longest, count - start)


def pcx(size, indexes, padding=0, compressed=True):
    """Without its palette. The corner is not at 0,0, and runs cross rows."""
    width, height = size
    rows = b"".join(
        bytes(indexes[y * width:(y + 1) * width]) + b"\7" * padding for y in range(height))
    header = struct.pack("<4B4H53xBH60x", 10, 5, compressed, 8, 3, 2, width + 2, height + 1, 1,
                         width + padding)
    if not compressed:
        return header + rows
    return header + b"".join(bytes([index] if count == 1 and index < 192 else [192 + count, index])
                             for index, count in runs(rows, 63))


def rle8(indexes):
    return b"".join(bytes([index] if count == 1 and index >> 6 != 1 else [64 + count, index])
                    for index, count in runs(indexes, 63))


def png(image, **keys):
    out = io.BytesIO()
    image.save(out, "PNG", **keys)
    return out.getvalue()


def png8(size, indexes):
    """As Elecbyte's tools write it, with a black palette that tells nothing."""
    image = Image.frombytes("P", size, bytes(indexes))
    image.putpalette(bytes(768))
    return png(image, transparency=3)


def version_1(*sprites, overstated=False):
    out = bytearray(struct.pack("<12s4B4I480x", b"ElecbyteSpr", 0, 1, 0, 1, 1, len(sprites), 512,
                                32))
    for each in sprites:
        shared = not each.palette
        body = each.data if shared else each.data + b"\x0c" + rgb(each.palette)
        stated = len(body) + (768 if overstated and shared and body else 0)
        out += struct.pack("<2I2h3HB13x", len(out) + 32 + len(body), stated, *each.axis,
                           each.group, each.number, each.link, shared) + body
    return bytes(out)


def version_2(palettes, *sprites, minor=1):
    """A palette is RGBA bytes, or the index of the one that it links to."""
    ldata, tdata, palette_table, sprite_table = bytearray(), bytearray(), b"", b""
    for number, palette in enumerate(palettes):
        link, data = (palette, b"") if isinstance(palette, int) else (0, palette)
        palette_table += struct.pack("<4H2I", 1, number + 1, len(data) // 4, link, len(ldata),
                                     len(data))
        ldata += data
    for each in sprites:
        block = tdata if each.in_tdata else ldata
        prefix = struct.pack("<I", each.size[0] * each.size[1]) if each.format != RAW else b""
        data = each.data and prefix + each.data
        sprite_table += struct.pack("<4H2hH2B2I2H", each.group, each.number, *each.size,
                                    *each.axis, each.link, each.format, each.depth, len(block),
                                    len(data), each.palette, each.in_tdata)
        block += data
    sprites_at = 68 + len(palette_table)
    ldata_at = sprites_at + len(sprite_table)
    header = struct.pack("<12s4B20x8I", b"ElecbyteSpr", 0, minor, 0, 2, sprites_at, len(sprites),
                         68, len(palettes), ldata_at, len(ldata), ldata_at + len(ldata),
                         len(tdata))
    return header + palette_table + sprite_table + ldata + tdata


def rgba(palette):
    return b"".join(bytes([*color, 255 if i else 0]) for i, color in enumerate(palette))


SIZE = (5, 3)
INDEXES = [0, 1, 1, 1, 70, 200, 200, 200, 200, 200, 200, 3, 0, 255, 192]
DIRECT = Image.frombytes("RGBA", SIZE, bytes(range(4, 244, 4)))

# Colour 9 three times, then short runs of 1 and 2; colour 0 five times, then a run of 4.
RLE5_DATA = bytes([2, 0x82, 9, 0x01, 0x3F, 4, 0x01, 0x65])
RLE5_INDEXES = [9, 9, 9, 1, 31, 31, 0, 0, 0, 0, 0, 5, 5, 5, 5]

# Two short runs and a long one; four short copies, whose spare bits 00 00 01 10 give the fourth a
# distance of 7; a copy that overlaps itself; then a long copy from 273 pixels back.
LZ5_SIZE = (139, 2)
LZ5_DATA = bytes([0b11111000, 0x21, 0x42, 0x03, 250, 0x01, 255, 0x01, 0, 0x41, 9, 0x81, 0x03, 1,
                  0b00000001, 0x40, 16, 2])
LZ5_INDEXES = [1, 2, 2] + [3] * 270 + [1, 2, 2, 3, 3]
LZ5_SHORT_SIZE = (9, 2)
LZ5_SHORT_DATA = bytes([0b11111000, 0x21, 0x42, 0x63, 0x01, 5, 0x01, 0, 0x41, 7, 0x81, 0x03, 2])
LZ5_SHORT_INDEXES = [1, 2, 2, 3, 3, 3, 1, 2, 2, 2, 2, 3, 3, 1, 3, 3, 1, 3]


def every_v1():
    return version_1(
        Sprite(9000, 0, data=pcx(SIZE, INDEXES), palette=colors(10)),
        Sprite(9000, 1, data=pcx(SIZE, INDEXES, padding=1), palette=colors(20)),
        Sprite(9000, 2, data=pcx(SIZE, INDEXES, compressed=False)),
        Sprite(0, 0, data=pcx(SIZE, INDEXES, padding=3), axis=(2, 3)),
        Sprite(0, 1, link=1, axis=(-4, 7)),
        Sprite(0, 2, data=pcx(SIZE, INDEXES[::-1])),
        overstated=True,
    )


def every_v2():
    return version_2(
        [rgba(colors(10)), rgba(colors(20)), 1],
        Sprite(0, 0, SIZE, bytes(INDEXES), axis=(2, 3)),
        Sprite(0, 1, SIZE, rle8(INDEXES), format=RLE8, palette=1, in_tdata=True),
        Sprite(0, 2, SIZE, RLE5_DATA, format=RLE5, depth=5),
        Sprite(0, 3, LZ5_SIZE, LZ5_DATA, format=LZ5, depth=5),
        Sprite(0, 4, LZ5_SHORT_SIZE, LZ5_SHORT_DATA, format=LZ5, depth=5),
        Sprite(0, 5, SIZE, png8(SIZE, INDEXES), format=PNG8, palette=2),
        Sprite(0, 6, SIZE, link=0, palette=1, axis=(-4, 7)),
        Sprite(1, 0, SIZE, png(DIRECT), format=PNG32, depth=32),
        Sprite(1, 1, SIZE, DIRECT.tobytes(), depth=32),
        Sprite(1, 2, SIZE, png(DIRECT.convert("RGB")), format=PNG24, depth=24),
        Sprite(1, 3, SIZE, DIRECT.convert("RGB").tobytes(), depth=24),
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(every_v1())
    Path(sys.argv[2]).write_bytes(every_v2())
