"""The small samples: obstacle, bullet, dot, ring, islands and crate."""

import math
from collections.abc import Sequence

from paint import Layer, Pixel, Point, bounds, facet, lit, moved, outlined, pixel_map, stacked
from palette import GOLD, VIOLET
from rig import between
from sheet import Frame, Shape, Sheet

RUBBLE = pixel_map("""
    ....SQQ...................
    ..sSSQQQ..........SQQ.....
    .ssSSSSQQ...SQQ..sSSQQ.SQ.
    sssssSSSS0sSSSQQ0ssSSS0sSQ
    ssssssssS0ssssSS0sssss0ssS
""")

BULLET = pixel_map("""
    .........ooOOOO..
    ..rr.rooOOYYZZYO.
    .....roOYYZZwwZYO
    rrrooOOYYZZwwwwZO
    .....roOYYZZwwZYO
    ...r.rrooOYYZZYo.
    ........rrooooo..
""")

GEM = pixel_map("""
    .MppM.
    MpwwpM
    mMppMM
    mmMMMm
    .mmMm.
    ..mm..
""")

BIG_ISLAND = pixel_map("""
    .......GHHH.........
    .....gGGHHHHH.......
    ....gGGGGHGHHH......
    ....gGgGGGGGHG......
    ....ggGgGGgGGG......
    .....gggggGgg.......
    .......ggbg.........
    ........bB......p...
    ........bB.....pZp..
    ...HHHHbbBBHHHH.gH..
    .GHHHGHHHHHHGHHHHHH.
    gGGGGGGGGGGGGGGGGGGG
    ggGggGGgggGGggGgGGgg
    .g9bg9gbb9ggb9gbgg9.
    .bbbbBbBBBbbBBBDbBB.
    ..bbBBBBSQBBBDDBBB..
    ..bbbBBBsSBBBBBBD...
    ....bbbBBBBDBBbB....
    ....bbbbBBBBB.b.....
    ......bbbBBD........
    .......bbBB.........
    ........bB..........
""")

SMALL_ISLAND = pixel_map("""
    ......MpM.....
    .....MwMMp....
    ....mMMMwMM...
    .....mdcmm....
    ..HHHHdcHHHH..
    .GHHGHHHHGHHH.
    gGGGGGGGGGGGGG
    ggGggGgGGggGgg
    .g9bg9bgg9bg9.
    .bbbBBBbbBDBB.
    ..bbBSQBBBBD..
    ...bbsSBBDB...
    ....bbbBBB....
    .....bbBD.....
    ......bB......
""")


def _single(
    name: str,
    kind: str,
    art: Layer,
    shapes: Sequence[Shape],
    cell: tuple[int, int],
    origin: Pixel,
    masks: bool = False,
) -> Sheet:
    """A sheet of one frame, all of whose parts are of one kind."""
    names = dict.fromkeys(shape["part"] for shape in shapes)
    return Sheet(
        name,
        cell,
        origin,
        parts=[{"name": part, "kind": kind} for part in names],
        rows=[[Frame(name, art, shapes)]],
        settings={"masks": True} if masks else {},
    )


def _crystal(foot: Point, tip: Point, half_width: float) -> Layer:
    """A pointed prism with three faces in sight."""
    length = math.dist(foot, tip)
    across = (foot[1] - tip[1]) / length * half_width, (tip[0] - foot[0]) / length * half_width

    def at(along: float, side: float) -> Point:
        x, y = between(foot, tip, along)
        return x + across[0] * side, y + across[1] * side

    edge, ridge = 1 - 1.5 * half_width / length, 1 - 1.9 * half_width / length
    return (
        facet(VIOLET.shade, [at(0, -0.7), at(edge, -1), tip, at(edge, 1), at(0, 0.7)])
        | facet(VIOLET.base, [at(0, -0.25), at(ridge, -0.35), tip, at(edge, 1), at(0, 0.7)])
        | facet(VIOLET.light, [at(0.1, 0.4), at(ridge, 0.4), at(edge, 1), at(0.1, 0.7)])
        | facet(VIOLET.light, [at(ridge, -0.35), tip, at(ridge, 0.4)])
        | facet("W", [at(ridge, 0.4), tip, at(edge, 1)])
    )


def obstacle() -> Sheet:
    art = stacked(
        _crystal((12, 29), (3, 11), 3.6),
        _crystal((19, 29), (29, 8), 3.8),
        _crystal((16, 29), (15, 0.5), 5),
        _crystal((20, 30), (23, 18), 2.8),
        moved(RUBBLE, 3, 26),
    )
    peaks = (3, 11, 10, 16, 10, 8, 15, 1, 20, 8, 20, 14, 29, 8)
    base = (29, 16, 25, 25, 28, 32, 4, 32, 7, 25, 2, 17)
    shapes: list[Shape] = [{"part": "crystal", "polygon": peaks + base}]
    return _single("obstacle", "hit", art, shapes, (32, 32), (16, 32), masks=True)


def bullet() -> Sheet:
    shapes: list[Shape] = [
        {"part": "bullet", "capsule": (13, 6, 18, 6, 4), "properties": {"damage": 3}}
    ]
    return _single("bullet", "hit", outlined(moved(BULLET, 4, 2)), shapes, (24, 12), (18, 6))


def dot() -> Sheet:
    shapes: list[Shape] = [{"part": "dot", "circle": (4, 4, 4)}]
    return _single("dot", "hit", outlined(moved(GEM, 1, 1)), shapes, (8, 8), (4, 4), masks=True)


def ring() -> Sheet:
    centre, radius, half_width = 24, 19.6, 3.3
    band: Layer = {}
    for y in range(2 * centre):
        for x in range(2 * centre):
            dx, dy = x + 0.5 - centre, y + 0.5 - centre
            distance = math.hypot(dx, dy)
            across = (distance - radius) / half_width
            if abs(across) <= 1:
                nx, ny = dx / distance * across, dy / distance * across
                glint = math.dist((nx, ny), (0.3, -0.45)) < 0.2
                rim = abs(across) > 0.72 and ny - nx > 0.6
                band[x, y] = "w" if glint else "B" if rim else lit(GOLD, nx, ny)
    corners = [
        (round(centre + 20 * math.cos(turn)), round(centre + 20 * math.sin(turn)))
        for turn in (math.tau * index / 12 for index in range(12))
    ]
    shapes: list[Shape] = [
        {"part": "ring", "capsule": (*start, *end, 4)}
        for start, end in zip(corners, corners[1:] + corners[:1])
    ]
    return _single("ring", "hurt", outlined(band), shapes, (48, 48), (24, 24), masks=True)


def islands() -> Sheet:
    left = outlined(moved(BIG_ISLAND, 2, 4))
    right = outlined(moved(SMALL_ISLAND, 44, 8))
    shapes: list[Shape] = [
        {"part": "left", "rect": bounds(left)},
        {"part": "right", "rect": bounds(right)},
    ]
    return _single("islands", "hurt", left | right, shapes, (60, 30), (33, 15), masks=True)


def crate_art(size: int) -> Layer:
    """A braced wooden box that fills its square."""
    last = size - 1
    rail = size // 8 + 1
    art: Layer = {}
    for y in range(size):
        for x in range(size):
            depth = min(x, y, last - x, last - y)
            brace = x + y - last
            if depth == 0:
                art[x, y] = "9"
            elif depth < rail:
                art[x, y] = "D" if y in (1, size - rail) or x == last - 1 else "B"
            elif depth == rail or abs(brace) == rail:
                art[x, y] = "9"
            elif abs(brace) < rail:
                art[x, y] = "D" if brace < 2 - rail + size // 24 else "B"
            else:
                art[x, y] = "9" if size > 16 and x % 4 == 0 else "b"
    plate = pixel_map("SQQ s0Q ssS" if size > 16 else "SQ sS")
    for x in (1, size - rail):
        for y in (1, size - rail):
            art |= moved(plate, x, y)
    return art


def crate() -> Sheet:
    shapes: list[Shape] = [{"part": "crate", "rect": (0, 0, 24, 24)}]
    return _single("crate", "push", crate_art(24), shapes, (24, 24), (12, 24))
