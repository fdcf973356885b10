"""The fighter: a fox in a gi, who idles, walks, punches and kicks."""

import math
from typing import NamedTuple

from paint import Layer, Pixel, moved, pixel_map, recoloured, stacked, stroke
from palette import BERRY, CLOTH, CREAM, FUR, TEAL, shadowed
from rig import between, hurt_boxes, joint, leaning
from sheet import Frame, Shape, Sheet, animation

HEAD = pixel_map("""
    ..b.........b........
    ..bb.......bbb.......
    .bbbb......bbb.......
    .rcboO....rroOO......
    .rdcooO..rrroOO......
    .rddcoOOOOOOOoOO.....
    .rrdcooOOOOOOOOO.....
    .mMMMMMMppppppMMM....
    .mmmmMMMMMMMMMMMM....
    .rroookkkoooOOOOk....
    rrrooowwkkkooOOkO....
    .rroooowwkwooOOOOOOkk
    ccrrooowwkkoooooooOkk
    .dccroooooocccccccccc
    ddccccccccc2cccccccd.
    ..ddcccccccc222222d..
    ....ddddcccccccdd....
    .......ddddddd.......
""")

# Replaces the muzzle from row 13 down.
SHOUT = pixel_map("""
    .dccroooooocccccccccc
    ddccccccccc22w222w2..
    ..ddccccccc6mMM66....
    ....ddddcccc6ppMcc...
    .......dddddccccd....
""")

TORSO = pixel_map("""
    ....ttTWddddW...
    ..tttTTWWdddWU..
    .tttTTTUWcccWUU.
    ttttTTTUWWccWUUU
    ttttTTTTUWccWTUU
    ttttTTTTUWWcWTUU
    ttttTTTTTUWWLTUU
    .ttttTTTTTWWtTUU
    .ttttTTTTWWtTTU.
    ..tttTTTTWLtTTU.
    ..ttttTTWWtTTU..
    ...ttttTWLtTTT..
    ...yyYYYYZZZYY..
    ...yyyyYYYYYYy..
    ..tttTTTT3tTTTU.
    .tttTTTUU3.tTUU.
""")

KNOT = pixel_map("""
    .YZ..
    .yYZ.
    .Y.yY
    yY..Y
    y....
""")

GLOVE = pixel_map("""
    ..Mppp.
    .MMpwpp
    mMMMppM
    mMMMMMM
    mm6mMMM
    .mMMmm.
""")

BIG_GLOVE = pixel_map("""
    ...Mppp..
    .MMMpwwp.
    WmMMMpppM
    WmMMMMMMM
    LmMM66MMM
    lmmMMM6Mm
    ..mmMMmm.
    ...mmmm..
""")

FLAT_FOOT = pixel_map("""
    .roO....
    .rooOO..
    rrooocww
    rrrrdcdc
""")

TIPTOE_FOOT = pixel_map("""
    rroO..
    rrooO.
    .rrocw
    ..rdcc
""")

KICKING_FOOT = pixel_map("""
    ....cww.
    ....occw
    ...Ooocd
    OOOOood.
    oooooor.
    rroooor.
    ..rrrr..
""")


class Pose(NamedTuple):
    """Places in the cell. The far limbs lead in the stance, and strike."""

    hip: Pixel
    lean: int
    near_hand: Pixel
    far_hand: Pixel
    near_ankle: Pixel = (18, 57)
    far_ankle: Pixel = (35, 57)
    strike: str = ""  # the hit part that is active


IDLE = [
    Pose((27, 42), 1, (30, 33), (44, 32)),
    Pose((27, 42), 1, (30, 32), (44, 31)),
    Pose((27, 43), 1, (30, 33), (44, 32)),
    Pose((27, 44), 1, (30, 35), (44, 34)),
    Pose((27, 44), 1, (30, 36), (44, 35)),
    Pose((27, 43), 1, (30, 35), (44, 34)),
]
WALK = [
    Pose((27, 42), 2, (32, 33), (44, 32), (18, 57), (36, 57)),
    Pose((27, 41), 2, (31, 33), (45, 31), (20, 53), (30, 57)),
    Pose((27, 40), 2, (30, 32), (46, 30), (29, 53), (24, 57)),
    Pose((27, 42), 2, (29, 34), (46, 31), (35, 57), (19, 57)),
    Pose((27, 41), 2, (30, 33), (45, 31), (29, 57), (20, 53)),
    Pose((27, 40), 2, (31, 31), (44, 30), (23, 57), (32, 53)),
]
PUNCH = [
    Pose((26, 43), -1, (28, 33), (40, 32)),
    Pose((25, 44), -2, (27, 33), (37, 34)),
    Pose((30, 43), 3, (29, 36), (57, 25), (16, 57), (38, 57), "fist"),
    Pose((30, 43), 3, (28, 36), (56, 26), (16, 57), (38, 57), "fist"),
    Pose((29, 43), 2, (30, 35), (50, 30), (17, 57), (37, 57)),
    Pose((28, 43), 1, (31, 34), (46, 32)),
]
KICK = [
    Pose((26, 44), 2, (30, 36), (44, 35)),
    Pose((27, 40), -2, (25, 32), (41, 27), (24, 57), (37, 47)),
    Pose((31, 40), -6, (23, 33), (41, 27), (26, 57), (54, 33), "foot"),
    Pose((31, 40), -5, (24, 33), (42, 28), (26, 57), (53, 35), "foot"),
    Pose((28, 40), -3, (25, 32), (41, 28), (24, 57), (42, 46)),
    Pose((27, 44), 1, (30, 36), (44, 35)),
]

GROUND_ANKLE = 57


def _leg(hip: Pixel, ankle: Pixel, kicking: bool) -> Layer:
    knee = joint(hip, ankle, 9.2)
    cuff = between(knee, ankle, 0.55)
    trouser = stroke(CLOTH, (*hip, 4.2), (*knee, 4.0), (*cuff, 3.3))
    shin = stroke(FUR, (*knee, 2.2), (*ankle, 2.0))
    if kicking:
        foot = moved(KICKING_FOOT, ankle[0] - 1, ankle[1] - 5)
    else:
        planted = ankle[1] == GROUND_ANKLE
        foot = moved(FLAT_FOOT if planted else TIPTOE_FOOT, ankle[0] - 3, ankle[1])
    return shin | foot | trouser


def _arm(shoulder: Pixel, hand: Pixel, punching: bool) -> list[Layer]:
    elbow = joint(hand, shoulder, 7.2)
    biceps = between(shoulder, elbow, 0.35)
    arm = stroke(FUR, (*shoulder, 2.8), (*biceps, 2.9), (*elbow, 2.2), (*hand, 2.3))
    arm |= stroke(CLOTH, (*between(hand, elbow, 0.5), 2.2), (*hand, 2.3))
    arm |= stroke(TEAL, (*shoulder, 3.2), (*biceps, 3.1))
    if punching:
        return [arm, moved(BIG_GLOVE, hand[0] - 5, hand[1] - 4)]
    return [arm, moved(GLOVE, hand[0] - 3, hand[1] - 3)]


def _tail(pose: Pose, phase: float) -> Layer:
    x, y = pose.hip
    sway = 1.4 * math.sin(phase)
    back = max(0, -pose.lean)  # keeps clear of a body that leans back
    knots = [
        (x - 4, y - 1, 2.0),
        (x - 10, y + back / 2, 3.4),
        (x - 16 + sway / 3 - back / 3, y - 3 + back, 4.8),
        (x - 18.5 + sway / 2 - back / 2, y - 8 + back, 3.9),
        (x - 19 + 1.5 * sway - back, y - 14.5 + back, 0.8),
    ]
    tail = stroke(FUR, *knots)
    tip = {
        (px, py): letter
        for (px, py), letter in tail.items()
        if math.dist((px, py), knots[-1][:2]) < 7.5 + (px + 1) // 2 % 2 * 1.5
    }
    return tail | recoloured(tip, FUR, CREAM)


def _ribbons(knot: Pixel, phase: float) -> Layer:
    x, y = knot
    wave = math.sin(phase + 1)
    upper = stroke(BERRY, (x, y, 1.0), (x - 5, y - 1 + wave, 1.2), (x - 9, y - 2 - wave, 0.9))
    lower = stroke(BERRY, (x, y, 1.0), (x - 3, y + 3, 1.1), (x - 7, y + 5 - wave, 0.9))
    return recoloured(lower, BERRY, shadowed(BERRY)) | upper


def _strike(pose: Pose) -> list[Shape]:
    if pose.strike == "fist":
        return [{"part": "fist", "circle": (*pose.far_hand, 5), "properties": {"damage": 8}}]
    if pose.strike == "foot":
        x, y = pose.far_ankle
        capsule = (x - 9, y + 3, x + 3, y - 1, 5)
        return [{"part": "foot", "capsule": capsule, "properties": {"damage": 12}}]
    return []


def _frame(name: str, pose: Pose, phase: float) -> Frame:
    x, y = pose.hip
    neck_x, neck_y = x + pose.lean, y - 15
    head_x, head_y = neck_x - 8, neck_y - 17
    head = HEAD
    if pose.strike:
        head = {pixel: letter for pixel, letter in HEAD.items() if pixel[1] < 13}
        head |= moved(SHOUT, 0, 13)

    kicking = pose.strike == "foot"
    torso = moved(leaning(TORSO, pose.lean), x - 8, neck_y)
    far_leg = _leg((x + 2, y), pose.far_ankle, kicking)
    near_leg = _leg((x - 2, y), pose.near_ankle, False)
    art = stacked(
        _tail(pose, phase),
        _ribbons((head_x + 1, head_y + 8), phase),
        *_arm((neck_x + 5, neck_y + 3), pose.far_hand, pose.strike == "fist"),
        far_leg,
        near_leg,
        torso,
        moved(KNOT, x + 1, y - 3),
        moved(head, head_x, head_y),
        *_arm((neck_x - 6, neck_y + 4), pose.near_hand, False),
    )
    standing = near_leg if kicking else near_leg | far_leg
    boxes = hurt_boxes((head_x, head_y + 4, 20, 14), torso, stacked(standing), y + 1)
    return Frame(name, art, boxes + _strike(pose))


def fighter() -> Sheet:
    moves = {"idle": IDLE, "walk": WALK, "punch": PUNCH, "kick": KICK}
    return Sheet(
        "fighter",
        cell=(64, 64),
        origin=(28, 62),
        settings={"rules": {"test": "shapes", "pairs": [["hit", "hurt"]]}},
        parts=[
            {"name": "head", "kind": "hurt", "priority": 1, "properties": {"damage_scale": 2}},
            {"name": "body", "kind": "hurt"},
            {"name": "legs", "kind": "hurt"},
            {"name": "fist", "kind": "hit"},
            {"name": "foot", "kind": "hit"},
        ],
        rows=[
            [
                _frame(f"{name}_{index}", pose, math.tau * index / len(poses))
                for index, pose in enumerate(poses)
            ]
            for name, poses in moves.items()
        ],
        animations=[
            animation("idle", [120] * 6, loop=True),
            animation("walk", [100] * 6, loop=True),
            animation("punch", [60, 90, 70, 90, 70, 80], loop=False),
            animation("kick", [80, 100, 80, 110, 90, 90], loop=False),
        ],
    )
