"""A small packer that writes all three formats."""

import json
from collections import namedtuple

from PIL import Image

# `kept` is the upright x, y, w and h within the untrimmed `size`; `turn` is counter-clockwise.
Packed = namedtuple("Packed", "name x y kept size turn")


def pack(path, sprites, trim=False, turn=0):
    """Writes a page of the named images, and returns where they went."""
    page = Image.new("RGBA", (96, 32))
    regions = []
    for i, (name, image) in enumerate(sprites.items()):
        left, top, right, bottom = box = image.getbbox() if trim else (0, 0, *image.size)
        page.paste(image.crop(box).rotate(turn, expand=True), (1 + 24 * i, 2))
        kept = left, top, right - left, bottom - top
        regions.append(Packed(name, 1 + 24 * i, 2, kept, image.size, turn))
    page.save(path, "PNG")
    return regions


def entry(region):
    return {
        "frame": dict(zip("xywh", (region.x, region.y, *region.kept[2:]))),
        "rotated": bool(region.turn),
        "trimmed": region.kept[2:] != region.size,
        "spriteSourceSize": dict(zip("xywh", region.kept)),
        "sourceSize": dict(zip("wh", region.size)),
    }


def listed(regions):
    return [{"filename": region.name, **entry(region)} for region in regions]


def json_hash(image, regions, meta=None, **keys):
    frames = {region.name: entry(region) for region in regions}
    return json.dumps({"frames": frames, "meta": {"image": image, **(meta or {})}, **keys},
                      indent=1, ensure_ascii=False)


def json_array(image, regions):
    return json.dumps({"frames": listed(regions), "meta": {"image": image}})


def starling(image, regions):
    lines = [f'<TextureAtlas imagePath="{image}">']
    for name, x, y, (left, top, w, h), size, turn in regions:
        stored = f'width="{h}" height="{w}" rotated="true"' if turn else f'width="{w}" height="{h}"'
        trim = f'frameX="-{left}" frameY="-{top}" frameWidth="{size[0]}" frameHeight="{size[1]}"'
        lines.append(f'<SubTexture name="{name}" x="{x}" y="{y}" {stored} '
                     f'{trim if (w, h) != size else ""}/>')
    return "\n".join([*lines, "</TextureAtlas>\n"])


def libgdx_old(image, regions):
    text = f"\n{image}\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n"
    for name, x, y, (left, top, w, h), size, turn in regions:
        stem, index = name.rsplit("_", 1)
        text += (f"{stem}\n  rotate: {str(bool(turn)).lower()}\n  xy: {x}, {y}\n  size: {w}, {h}\n"
                 f"  orig: {size[0]}, {size[1]}\n  offset: {left}, {size[1] - top - h}\n"
                 f"  index: {index}\n")
    return text


def libgdx_new(image, regions):
    text = f"{image}\nsize:96,32\n"
    for name, x, y, (left, top, w, h), size, turn in regions:
        stem, index = name.rsplit("_", 1)
        text += f"{stem}\nindex:{index}\nbounds:{x},{y},{w},{h}\n"
        if (w, h) != size:
            text += f"offsets:{left},{size[1] - top - h},{size[0]},{size[1]}\n"
        if turn:
            text += f"rotate:{turn}\n"
    return text
