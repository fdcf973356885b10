"""Writes a sprite and an export with some of everything into a folder, to be damaged."""

import json
import struct
import sys
import zlib
from pathlib import Path

from aseprite_writer import DIAGONAL, X_FLIP, Sprite, user_data


def rich_sprite():
    art = Sprite(8, 8, depth=8, flags=3)
    colors = [(0, 0, 0, 0), (200, 60, 20, 255), (20, 60, 200, 128)]
    art.palette(colors, old=True)
    art.palette(colors)
    art.chunks.append(user_data("sprite", {"list": [1, 2.5, "three", {"deep": True}]}))
    art.tileset(0, [[(1,), (2,)], [(0,), (1,)]])
    art.layer("Group", group=True, opacity=200)
    body = art.layer("Body", level=1, data="layer")
    tiles = art.layer("Tiles", level=1, tileset=0)
    hit = art.layer("Hit", visible=False)
    art.layer("Body")
    first = art.frame().fill(body, (1, 1, 4, 4), (1,), raw=True, data="cel")
    first.tiles(tiles, [[1, 1 | X_FLIP], [1 | DIAGONAL, 0]], z=-1)
    art.frame(50).link(body, 0).fill(hit, (5, 5, 6, 2), (1,))
    art.tag("punch", 0, 1, "pingpong", 3, data="tag")
    art.slice("hurt", {0: (1, 1, 4, 4), 1: None}, pivot=(2, 4), properties={"damage": 3})
    return art


def rich_export():
    box = {"x": 0, "y": 0, "w": 4, "h": 4}
    entry = {"frame": box, "spriteSourceSize": box, "sourceSize": {"w": 8, "h": 8}, "duration": 90}
    names = ["a #run 0.ase", "a #run 1.ase", "b 0.ase", "b 1.ase"]
    return {"frames": {name: entry for name in names}, "meta": {
        "image": "rich.png",
        "frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"},
                      {"name": "idle", "from": 0, "to": 1}],
        "layers": [{"name": "Body", "cels": [{"frame": 1, "data": "cel"}]}],
        "slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": box, "pivot": box}]}]}}


def clear_png(side):
    """Made by hand, so that building needs only the standard library."""
    chunks = [b"IHDR" + struct.pack(">IIBB3x", side, side, 8, 6),
              b"IDAT" + zlib.compress(bytes(side * (4 * side + 1))), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    rich_sprite().save(folder / "rich.aseprite")
    (folder / "rich.json").write_text(json.dumps(rich_export()))
    (folder / "rich.png").write_bytes(clear_png(8))
