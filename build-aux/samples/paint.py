"""Layers of palette letters: pixel maps, shaded strokes, facets and outlines."""

import math
from collections.abc import Sequence

from palette import LINE, Ramp

Pixel = tuple[int, int]
Point = tuple[float, float]
Layer = dict[Pixel, str]
Rect = tuple[int, int, int, int]
Knot = tuple[float, float, float]  # x, y and radius along a stroke

_TOWARDS_LIGHT = (0.55, -0.83)
_NEIGHBOURS = ((0, 1), (-1, 0), (1, 0), (0, -1))


def pixel_map(text: str) -> Layer:
    """Reads rows of palette letters, in which a dot is clear."""
    return {
        (x, y): letter
        for y, row in enumerate(text.split())
        for x, letter in enumerate(row)
        if letter != "."
    }


def moved(layer: Layer, dx: int, dy: int) -> Layer:
    return {(x + dx, y + dy): letter for (x, y), letter in layer.items()}


def recoloured(layer: Layer, old: Ramp, new: Ramp) -> Layer:
    swaps = dict(zip(old, new))
    return {pixel: swaps.get(letter, letter) for pixel, letter in layer.items()}


def bounds(layer: Layer) -> Rect:
    xs = [x for x, _ in layer]
    ys = [y for _, y in layer]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def outlined(layer: Layer) -> Layer:
    """Adds a line one pixel wide, in the dark tone of whatever it borders."""
    result = dict(layer)
    for dx, dy in _NEIGHBOURS:
        for (x, y), letter in layer.items():
            result.setdefault((x + dx, y + dy), LINE[letter])
    return result


def stacked(*layers: Layer) -> Layer:
    """Outlines each layer and lays it over those before it."""
    result: Layer = {}
    for layer in layers:
        result |= outlined(layer)
    return result


def lit(ramp: Ramp, nx: float, ny: float) -> str:
    """The tone of a rounded surface, (nx, ny) radii from its middle."""
    light = nx * _TOWARDS_LIGHT[0] + ny * _TOWARDS_LIGHT[1]
    if light > 0.33:
        return ramp.light
    return ramp.base if light > -0.33 else ramp.shade


def stroke(ramp: Ramp, *knots: Knot) -> Layer:
    """A shaded tube through the knots, tapering from one radius to the next."""
    reach = max(radius for _, _, radius in knots)
    xs = [x for x, _, _ in knots]
    ys = [y for _, y, _ in knots]
    layer: Layer = {}
    for y in range(math.floor(min(ys) - reach), math.ceil(max(ys) + reach)):
        for x in range(math.floor(min(xs) - reach), math.ceil(max(xs) + reach)):
            offsets = [_offset((x + 0.5, y + 0.5), a, b) for a, b in zip(knots, knots[1:])]
            nearest = min(offsets, key=lambda offset: math.hypot(*offset))
            if math.hypot(*nearest) <= 1:
                layer[x, y] = lit(ramp, *nearest)
    return layer


def _offset(point: Point, a: Knot, b: Knot) -> Point:
    """From the segment to the point, in radii."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    px, py = point[0] - a[0], point[1] - a[1]
    along = min(1.0, max(0.0, (px * dx + py * dy) / (dx * dx + dy * dy)))
    radius = a[2] + (b[2] - a[2]) * along
    return (px - dx * along) / radius, (py - dy * along) / radius


def facet(letter: str, corners: Sequence[Point]) -> Layer:
    """Fills the pixels whose centres lie in a polygon."""
    edges = list(zip(corners, [*corners[1:], corners[0]]))
    ys = [y for _, y in corners]
    layer: Layer = {}
    for y in range(math.floor(min(ys)), math.ceil(max(ys))):
        crossings = sorted(
            x0 + (y + 0.5 - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y + 0.5) != (y1 <= y + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2]):
            layer |= {(x, y): letter for x in range(math.ceil(left - 0.5), math.ceil(right - 0.5))}
    return layer
