"""Writes .aseprite files for tests.

    art = Sprite(16, 16)
    body = art.layer("Body")
    art.frame(ms=100).fill(body, (4, 2, 8, 14), (200, 60, 20, 255))
    art.frame(ms=50).link(body, 0)
    art.tag("idle", 0, 1)
    art.slice("hit", {0: (8, 4, 6, 3), 1: None})
    art.save("hero.aseprite")

A pixel is (r, g, b, a) at depth 32, (grey, a) at depth 16 and (index,) at depth 8.
"""

import struct
import zlib
from pathlib import Path

DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"]
X_FLIP, Y_FLIP, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def pack(layout, *values):
    return struct.pack("<" + layout, *values)


def string(text):
    return pack("H", len(text.encode())) + text.encode()


def chunk(kind, body):
    return pack("IH", len(body) + 6, kind) + body


def pixel_bytes(rows):
    return bytes(channel for row in rows for pixel in row for channel in pixel)


def typed_value(value):
    """The type's number and the bytes of a property."""
    if isinstance(value, bool):
        return 1, pack("B", value)
    if isinstance(value, int):
        return 6, pack("i", value)
    if isinstance(value, float):
        return 12, pack("d", value)
    if isinstance(value, str):
        return 13, string(value)
    if isinstance(value, list):
        return 17, pack("IH", len(value), 0) + b"".join(map(tagged_value, value))
    members = b"".join(string(key) + tagged_value(each) for key, each in value.items())
    return 18, pack("I", len(value)) + members


def tagged_value(value):
    kind, body = typed_value(value)
    return pack("H", kind) + body


def user_data(data=None, properties=None):
    body = pack("I", bool(data) + 4 * bool(properties)) + (string(data) if data else b"")
    if properties:
        members = typed_value(properties)[1]
        body += pack("III", len(members) + 12, 1, 0) + members
    return chunk(0x2020, body)


class Frame:
    """Each call adds a cel and returns the frame."""

    def __init__(self, sprite, ms):
        self.sprite, self.ms = sprite, ms
        self.chunks, self.placed = [], {}

    def cel(self, layer, kind, body, at=(0, 0), opacity=255, z=0, data=None):
        self.placed[layer] = {"at": at, "opacity": opacity}
        self.chunks.append(chunk(0x2005, pack("HhhBHh5x", layer, *at, opacity, kind, z) + body))
        if data:
            self.chunks.append(user_data(data))
        return self

    def pixels(self, layer, rows, raw=False, **keys):
        size, body = pack("HH", len(rows[0]), len(rows)), pixel_bytes(rows)
        return self.cel(layer, 0 if raw else 2, size + (body if raw else zlib.compress(body)),
                        **keys)

    def fill(self, layer, box, pixel, **keys):
        x, y, w, h = box
        return self.pixels(layer, [[pixel] * w] * h, at=(x, y), **keys)

    def link(self, layer, frame, **keys):
        return self.cel(layer, 1, pack("H", frame),
                        **{**self.sprite.frames[frame].placed.get(layer, {}), **keys})

    def tiles(self, layer, rows, **keys):
        head = pack("HHHIIII10x", len(rows[0]), len(rows), 32, DIAGONAL - 1, X_FLIP, Y_FLIP,
                    DIAGONAL)
        cells = b"".join(pack("I", cell) for row in rows for cell in row)
        return self.cel(layer, 3, head + zlib.compress(cells), **keys)


class Sprite:
    def __init__(self, width, height, depth=32, transparent=0, flags=1):
        self.width, self.height, self.depth = width, height, depth
        self.transparent, self.flags = transparent, flags
        self.chunks, self.layers, self.tags, self.slices, self.frames = [], [], [], [], []

    def palette(self, colors, old=False):
        if old:
            body = pack("HBB", 1, 0, len(colors) % 256) + b"".join(bytes(c[:3]) for c in colors)
            self.chunks.append(chunk(0x0004, body))
        else:
            entries = b"".join(pack("H4B", 0, *color) for color in colors)
            self.chunks.append(chunk(0x2019, pack("III8x", len(colors), 0, len(colors) - 1)
                                     + entries))

    def tileset(self, number, *tiles):
        """Each tile is rows of pixels. They count from 1, after the empty tile."""
        body = b"".join(map(pixel_bytes, tiles))
        body = zlib.compress(bytes(len(body) // len(tiles)) + body)
        head = pack("IIIHHh14x", number, 6, len(tiles) + 1, len(tiles[0][0]), len(tiles[0]), 1)
        self.chunks.append(chunk(0x2023, head + string("") + pack("I", len(body)) + body))

    def layer(self, name, visible=True, group=False, level=0, opacity=255, blend=0, flags=0,
              tileset=None, data=None):
        """Returns its number. Layers go bottom first, and a group before its children."""
        kind = 1 if group else 0 if tileset is None else 2
        body = pack("HHH4xHB3x", flags | visible, kind, level, blend, opacity) + string(name)
        body += b"" if tileset is None else pack("I", tileset)
        self.layers.append([chunk(0x2004, body)] + ([user_data(data)] if data else []))
        return len(self.layers) - 1

    def frame(self, ms=100):
        self.frames.append(Frame(self, ms))
        return self.frames[-1]

    def tag(self, name, first, last, direction="forward", repeat=0, data=None):
        body = pack("HHBH10x", first, last, DIRECTIONS.index(direction), repeat) + string(name)
        self.tags.append((body, user_data(data)))

    def slice(self, name, keys, pivot=None, data=None, properties=None):
        """`keys` maps a frame to (x, y, w, h), or to None for an empty key."""
        body = pack("II4x", len(keys), 2 if pivot else 0) + string(name)
        for frame, box in keys.items():
            body += pack("IiiII", frame, *(box or (0, 0, 0, 0)))
            body += pack("ii", *pivot) if pivot else b""
        self.slices.append(chunk(0x2022, body))
        if data or properties:
            self.slices.append(user_data(data, properties))

    def first_chunks(self):
        chunks = list(self.chunks)
        if self.tags:
            entries = b"".join(body for body, _ in self.tags)
            chunks.append(chunk(0x2018, pack("H8x", len(self.tags)) + entries))
            chunks += [data for _, data in self.tags]
        return chunks + [each for layer in self.layers for each in layer] + self.slices

    def to_bytes(self):
        body = b""
        for number, frame in enumerate(self.frames):
            chunks = (self.first_chunks() if number == 0 else []) + frame.chunks
            size = 16 + sum(map(len, chunks))
            body += pack("IHHH2xI", size, 0xF1FA, min(len(chunks), 0xFFFF), frame.ms, len(chunks))
            body += b"".join(chunks)
        head = pack("IHHHHHIH8xB3xHBB", 128 + len(body), 0xA5E0, len(self.frames), self.width,
                    self.height, self.depth, self.flags, 100, self.transparent, 0, 1, 1)
        return head.ljust(128, b"\0") + body

    def save(self, path):
        Path(path).write_bytes(self.to_bytes())
