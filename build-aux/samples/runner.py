"""The runner: a hare who sprints and jumps. Its first frame also serves as the graze sample."""

import math
from typing import NamedTuple

from paint import Layer, Pixel, bounds, moved, pixel_map, recoloured, stacked, stroke
from palette import BERRY, CREAM, GOLD, TEAL, VIOLET, Ramp, shadowed
from rig import between, hurt_boxes, joint, leaning
from sheet import Frame, Sheet, animation

HEAD = pixel_map("""
    ....ccwwww.....
    ..dcccccwwww...
    .dcccccccccww..
    .dcccccckkccw..
    ddcccccwwkccww.
    ddccccckkkcccMM
    ddccccckkkcccwm
    ddcccppccccccww
    .ddccppcc2cc2c.
    .dddcccccc22wd.
    ...ddddddddd...
""")

JERSEY = pixel_map("""
    ..yYYZZ..
    .yyYYYZZ.
    yyYYYYYZZ
    yyYYYYYZZ
    yyYYYYYYZ
    yyYYYYYYZ
    yyYYYYYYZ
    yyYYYYYY.
    yyyYYYYY.
    .yyyYYYY.
""")

PUFF = pixel_map("""
    .cww.
    dccww
    dcccw
    .ddc.
""")

FLAT_SHOE = pixel_map("""
    mMMp...
    mMMwMp.
    mmMMMMp
    lLWWWWW
""")

TRAILING_SHOE = pixel_map("""
    WMMp
    WMMM
    LmMw
    LmMM
    lmMp
    .lM.
""")

REACHING_SHOE = pixel_map("""
    ....pp.
    .MwMMpW
    mMMMMWW
    mMMWW..
    .lLL...
""")


class Step(NamedTuple):
    """An ankle's place in the cell, and the shoe that goes with it."""

    ankle: Pixel
    shoe: Layer


class Pose(NamedTuple):
    hip: Pixel
    near: Step
    far: Step
    swing: float  # the near arm: -1 is back, 1 forward
    lift: float  # how high the ears and scarf stream, in pixels


STRIDE = [
    Step((31, 40), REACHING_SHOE),
    Step((26, 42), FLAT_SHOE),
    Step((19, 42), FLAT_SHOE),
    Step((14, 38), TRAILING_SHOE),
    Step((13, 35), TRAILING_SHOE),
    Step((17, 35), TRAILING_SHOE),
    Step((24, 37), TRAILING_SHOE),
    Step((31, 36), FLAT_SHOE),
]
RUN = [
    Pose(
        (23, (33, 35, 34, 32)[index % 4]),
        step,
        STRIDE[(index + 4) % 8],
        -math.cos(math.tau * (index + 0.5) / 8),
        (2, 3, 0, -1)[index % 4],
    )
    for index, step in enumerate(STRIDE)
]
JUMP = [
    Pose((23, 36), Step((21, 42), FLAT_SHOE), Step((27, 42), FLAT_SHOE), -1, 0),
    Pose((23, 31), Step((18, 40), TRAILING_SHOE), Step((28, 34), TRAILING_SHOE), 1, -7),
    Pose((23, 31), Step((27, 35), FLAT_SHOE), Step((32, 33), REACHING_SHOE), -0.6, 0),
    Pose((23, 33), Step((27, 41), REACHING_SHOE), Step((32, 38), REACHING_SHOE), -1, 6),
]


def _leg(hip: Pixel, step: Step, fur: Ramp, shorts: Ramp) -> Layer:
    x, y = step.ankle
    knee = joint(hip, step.ankle, 5.6)
    leg = stroke(fur, (*hip, 2.0), (*knee, 1.7), (x, y, 1.5))
    leg |= stroke(shorts, (*hip, 2.9), (*between(hip, knee, 0.5), 2.5))
    return leg | moved(step.shoe, x - 2, y - (step.shoe is not FLAT_SHOE))


def _arm(shoulder: Pixel, swing: float, fur: Ramp, sleeve: Ramp) -> Layer:
    angle = 1.2 * swing - 0.3
    elbow = shoulder[0] + 6 * math.sin(angle), shoulder[1] + 4.5 * math.cos(angle)
    paw = elbow[0] + 4 * math.cos(angle), elbow[1] - 4 * math.sin(angle)
    forearm = stroke(fur, (*elbow, 1.2), (*paw, 1.7))
    return forearm | stroke(sleeve, (*shoulder, 1.6), (*elbow, 1.5))


def _ear(root: Pixel, rise: float, fur: Ramp) -> Layer:
    x, y = root
    run = math.sqrt(14 * 14 - rise * rise)
    middle = x - run * 0.55, y - rise * 0.55 - 1.2
    tip = x - run, y - rise
    ear = stroke(fur, (x, y, 1.5), (*middle, 2.6), (*tip, 1.3))
    if fur == CREAM:
        start, end = between(root, middle, 0.5), between(middle, tip, 0.6)
        ear |= dict.fromkeys(stroke(fur, (*start, 0.6), (*middle, 1.0), (*end, 0.6)), BERRY.light)
    return ear


def _scarf(neck: Pixel, lift: float, phase: float) -> Layer:
    x, y = neck
    knots = [
        (x - 3 - 2.5 * n, y - lift * n / 8 + math.sin(phase - 1.3 * n) * n / 3, 1.0 + n / 12)
        for n in range(6)
    ]
    return stroke(TEAL, *knots)


def _frame(name: str, pose: Pose, phase: float) -> Frame:
    x, y = pose.hip
    neck_x, neck_y = x + 3, y - 10
    head_x, head_y = neck_x - 5, neck_y - 11
    jersey = moved(leaning(JERSEY, 3), x - 4, neck_y)
    far_leg = _leg((x + 1, y), pose.far, shadowed(CREAM), shadowed(VIOLET))
    far_leg = recoloured(far_leg, BERRY, shadowed(BERRY))
    near_leg = _leg((x, y), pose.near, CREAM, VIOLET)
    art = stacked(
        _scarf((neck_x, neck_y), pose.lift, phase),
        _ear((head_x + 8, head_y + 1), min(9, 7 + pose.lift), shadowed(CREAM)),
        _arm((neck_x + 2, neck_y + 3), -pose.swing, shadowed(CREAM), shadowed(GOLD)),
        moved(PUFF, x - 8, y - 2),
        far_leg,
        near_leg,
        jersey,
        stroke(TEAL, (neck_x - 3, neck_y, 1.6), (neck_x + 4, neck_y + 1, 1.6)),
        _ear((head_x + 3, head_y + 2), 3 + pose.lift, CREAM) | moved(HEAD, head_x, head_y),
    )
    # The sleeve has no line at the shoulder, so that it reads as part of the jersey.
    shoulder = neck_x - 1, neck_y + 4
    arm = stacked(_arm(shoulder, pose.swing, CREAM, GOLD))
    art |= {
        pixel: letter
        for pixel, letter in arm.items()
        if letter != GOLD.line or pixel not in jersey or math.dist(pixel, shoulder) > 3
    }
    legs = stacked(near_leg, far_leg)
    return Frame(name, art, hurt_boxes((head_x, head_y, 15, 11), jersey, legs, y))


def runner() -> Sheet:
    return Sheet(
        "runner",
        cell=(48, 48),
        origin=(24, 47),
        parts=[
            {"name": "head", "kind": "hurt", "priority": 1},
            {"name": "body", "kind": "hurt"},
            {"name": "legs", "kind": "hurt"},
        ],
        rows=[
            [
                _frame(f"{name}_{index}", pose, math.tau * index / 4)
                for index, pose in enumerate(poses)
            ]
            for name, poses in {"run": RUN, "jump": JUMP}.items()
        ],
        animations=[
            animation("run", [70] * 8, loop=True),
            animation("jump", [70, 160, 180, 200], loop=False),
        ],
    )


def graze() -> Sheet:
    art = _frame("run_0", RUN[0], 0).art
    return Sheet(
        "graze",
        cell=(48, 48),
        origin=(24, 47),
        settings={"masks": True},
        parts=[{"name": "body", "kind": "hurt"}],
        rows=[[Frame("graze", art, [{"part": "body", "rect": bounds(art)}])]],
    )
