"""Seeded pairs of shapes, most of them touching or nearly so. A shape is {TYPE: numbers}."""

import random

# Between the two shapes' boxes, in px. Box2D's skin ends at 0.01 and 0.02.
GAPS = [0] * 5 + [-3, -1, -0.9, -0.25, -0.004, 0.004, 0.015, 0.025, 0.25, 0.9, 1, 2]


def unpack(shape):
    return next(iter(shape.items()))


def box_of(shape):
    name, n = unpack(shape)
    if name == "rect":
        return n
    if name == "circle":
        return [n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]]
    radius, points = (n[4], n[:4]) if name == "capsule" else (0, n)
    x, y = min(points[::2]) - radius, min(points[1::2]) - radius
    return [x, y, *(round(max(points[i::2]) + radius - (x, y)[i], 9) for i in range(2))]


def standing_in(shape, types):
    """The shape if it is one of `types`, or else the box around it."""
    return shape if unpack(shape)[0] in types else {"rect": box_of(shape)}


def convex_pieces(shape):
    """The one concave polygon here is a dart, whose first corner sees all the others."""
    name, n = unpack(shape)
    if name != "polygon" or len(n) == 6:
        return [shape]
    return [{name: n[:6]}, {name: n[:2] + n[4:]}]


def make_shape(chance, x, y, w, h):
    """One with its box's top-left at x, y."""
    radius = min(w, h) / 4
    return chance.choice([
        *[{"rect": [x, y, w, h]}] * 6,
        *[{"circle": [x + w / 2, y + w / 2, w / 2]}] * 3,
        {"capsule": [x + radius, y + radius, x + w - radius, y + h - radius, radius]},
        {"polygon": [x, y, x + w, y + h / 2, x, y + h]},
        {"polygon": [x + w / 2, y + h / 2, x, y, x + w, y + h / 2, x, y + h]},
        {"point": [x, y]},
    ])


def shifted(shape, dx, dy):
    name, n = unpack(shape)
    placed = {"rect": 2, "circle": 2, "capsule": 4}.get(name, len(n))
    return {name: [v + (dx, dy)[i % 2] if i < placed else v for i, v in enumerate(n)]}


def make_pair(chance):
    steps = chance.choice([1, 1, 4, 4, 10])  # tenths are inexact in binary

    def number(least, most):
        return chance.randint(int(least * steps), int(most * steps)) / steps

    def size():
        return chance.choice([0.5] + [number(2, 24)] * 19)

    a = make_shape(chance, number(-60, 40), number(-60, 40), size(), size())
    b = make_shape(chance, 0, 0, size(), size())
    ours, theirs = box_of(a), box_of(b)
    axis, gap = chance.randrange(2), chance.choice(GAPS)
    at = [ours[i] + (ours[i + 2] - theirs[i + 2]) / 2 + chance.choice([0, number(-8, 8)])
          for i in range(2)]
    for i in chance.choice([[axis]] * 7 + [[0, 1]]):
        at[i] = chance.choice([ours[i] + ours[i + 2] + gap, ours[i] - theirs[i + 2] - gap])
    return a, shifted(b, *at)


def make_pairs(count):
    chance = random.Random(6)
    return [make_pair(chance) for _ in range(count)]
