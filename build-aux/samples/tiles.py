"""Five tiles of 16 by 16 pixels: ground, stone, crate, slope and spikes."""

from paint import Layer, moved, outlined, pixel_map
from props import crate_art
from sheet import Frame, Shape, Sheet

SIZE = 16

TURF = pixel_map("""
    8888888888888888
    HHHHHHHHHHHHHHHH
    GHHGGGHGGHHHGGHG
    GGGGgGGGGGGGgGGG
    gGGg8gGggGGg8gGg
    8gg8b8g88gg8b8g8
    b88bbb8bb88bbb8b
""")

SOIL = pixel_map("""
    BBBBBBBBBBBBBBBB
    BBDDBBBBBBBbBBBB
    BBbbBBBBBBBBBBDB
    BBBBBBBSQBBBBBBB
    BBBBBBBsSBBBBBBB
    BbBBBBBbbBBBDDBB
    BBBBDBBBBBBBbbBB
    BbbBBBBBBbbBBBBB
    BBBBBBDDBBBBBBBB
    BBSQQBbbBBBBBDBB
    BBsSSBBBBBBBBBBB
    BBbbbBBBBBSQBBBb
    BBBBBBBDBBsSBBBB
    DBBBBBBBBBbbBBBD
    bBBBDDBBBBBBBBBb
    BBBBbbBBBbBBBBBB
""")

STONE_BLOCK = pixel_map("""
    0000000000000000
    0SQQQQQQQQQQQQW0
    0sSQQQQQQQ0QQQQ0
    0sSSSSSSSS0QSSQ0
    0sSSSSSSS0QSSSQ0
    0sSQQSSSS0sSSSQ0
    0sSssSSSSS0QSSQ0
    0sSSSSSSSSSSSSQ0
    0sSSSSSSSSSSSSQ0
    0sSSSSSQSSSSSSQ0
    0s00SSSsSSSQQSQ0
    0sSQ0SSSSSSssSQ0
    0sSSS0SSSSSSSSQ0
    0GHSSsSSSSSSSsS0
    0gGGHssssssssss0
    0000000000000000
""")

SPIKE = pixel_map("""
    ..W..
    ..W..
    .SWW.
    .SQW.
    .SQW.
    sSQWW
    sSQQW
    sSQQW
""")

SPIKE_BED = pixel_map("""
    SQQQQQQQQQQQQQ
    s0ssss00ssss0s
""")


def _slope() -> Layer:
    """The ground, each column lowered so that the turf climbs to the right."""
    soil = {(x, y): letter for (x, y), letter in SOIL.items() if x + y >= SIZE - 1}
    turf = {(x, y + SIZE - 1 - x): letter for (x, y), letter in TURF.items() if y <= x}
    return soil | turf


def _spikes() -> Layer:
    art = outlined(moved(SPIKE, 2, 4)) | outlined(moved(SPIKE, 9, 4))
    return art | outlined(moved(SPIKE_BED, 1, 13))


def tiles() -> Sheet:
    square: list[Shape] = [{"part": "solid", "rect": (0, 0, SIZE, SIZE)}]
    ramp: Shape = {"part": "solid", "polygon": (0, SIZE, SIZE, 0, SIZE, SIZE)}
    teeth = (1, 16, 1, 11, 4, 3, 8, 11, 12, 3, 15, 11, 15, 16)
    points: Shape = {"part": "spikes", "polygon": teeth}
    return Sheet(
        "tiles",
        cell=(SIZE, SIZE),
        origin=(0, 0),
        parts=[{"name": "solid", "kind": "push"}, {"name": "spikes", "kind": "hit"}],
        rows=[
            [
                Frame("ground", SOIL | TURF, square),
                Frame("stone", STONE_BLOCK, square),
                Frame("crate", crate_art(SIZE), square),
                Frame("slope", _slope(), [ramp]),
                Frame("spikes", _spikes(), [points]),
            ]
        ],
    )
