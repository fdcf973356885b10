"""A sample as data, and the writing of its image and its hitbox file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from paint import Layer, Pixel
from palette import RGB

Json = dict[str, object]
Shape = Json


@dataclass(frozen=True)
class Frame:
    name: str
    art: Layer
    shapes: Sequence[Shape]


@dataclass(frozen=True)
class Sheet:
    name: str
    cell: tuple[int, int]
    origin: Pixel
    parts: Sequence[Json]
    rows: Sequence[Sequence[Frame]]
    animations: Sequence[Json] = ()
    settings: Json = field(default_factory=dict)  # further top-level keys


def animation(name: str, durations_ms: Sequence[int], loop: bool) -> Json:
    """Steps through the frames NAME_0, NAME_1 and so on."""
    steps = [{"frame": f"{name}_{index}", "ms": ms} for index, ms in enumerate(durations_ms)]
    return {"name": name, "loop": loop, "steps": steps}


def write_sheet(sheet: Sheet, folder: Path) -> Path:
    """Writes NAME.png and NAME.hitloom.json, and returns the path of the latter."""
    _image(sheet).save(folder / f"{sheet.name}.png", optimize=True)
    path = folder / f"{sheet.name}.hitloom.json"
    path.write_text(json.dumps(_document(sheet), indent=2) + "\n", encoding="utf-8")
    return path


def _image(sheet: Sheet) -> Image.Image:
    width, height = sheet.cell
    image = Image.new("RGBA", (width * max(map(len, sheet.rows)), height * len(sheet.rows)))
    for row, frames in enumerate(sheet.rows):
        for column, frame in enumerate(frames):
            for (x, y), letter in frame.art.items():
                if not (0 <= x < width and 0 <= y < height):
                    raise ValueError(f"{sheet.name}: {frame.name} leaves its cell at {x}, {y}")
                red, green, blue = RGB[letter].to_bytes(3, "big")
                image.putpixel((column * width + x, row * height + y), (red, green, blue, 255))
    return image


def _document(sheet: Sheet) -> Json:
    width, height = sheet.cell
    frames = [
        {
            "name": frame.name,
            "region": (column * width, row * height, width, height),
            "origin": sheet.origin,
            "shapes": frame.shapes,
        }
        for row, row_frames in enumerate(sheet.rows)
        for column, frame in enumerate(row_frames)
    ]
    document: Json = {"hitloom": 1, "images": [{"file": f"{sheet.name}.png"}], **sheet.settings}
    document |= {"parts": sheet.parts, "frames": frames}
    if sheet.animations:
        document["animations"] = sheet.animations
    return document
