"""What the two characters share: jointed limbs, a leaning torso and stacked hurt boxes."""

import math

from paint import Layer, Point, Rect, bounds
from sheet import Shape


def joint(root: Point, end: Point, bone: float) -> Point:
    """The knee between two bones of one length. Swap the ends for an elbow."""
    dx, dy = end[0] - root[0], end[1] - root[1]
    span = math.hypot(dx, dy)
    bend = math.sqrt(max(0.0, bone * bone - span * span / 4)) / span
    return root[0] + dx / 2 + dy * bend, root[1] + dy / 2 - dx * bend


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def leaning(layer: Layer, lean: int) -> Layer:
    """Slides each row, the top one by `lean` pixels and the bottom one not at all."""
    _, top, _, height = bounds(layer)
    return {
        (x + round(lean * (1 - (y - top) / (height - 1))), y): letter
        for (x, y), letter in layer.items()
    }


def hurt_boxes(head: Rect, torso: Layer, legs: Layer, waist: int) -> list[Shape]:
    """Head, body and legs, each starting on the row where the one above ends."""
    chin = head[1] + head[3]
    body_x, _, body_width, _ = bounds(torso)
    legs_x, legs_y, legs_width, legs_height = bounds(
        {(x, y): letter for (x, y), letter in legs.items() if y >= waist}
    )
    return [
        {"part": "head", "rect": head},
        {"part": "body", "rect": (body_x, chin, body_width, waist - chin)},
        {"part": "legs", "rect": (legs_x, waist, legs_width, legs_y + legs_height - waist)},
    ]
