"""Sprites, rules, and the queries on two sprites."""

from collections.abc import Sequence
from ctypes import c_uint64
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any

from . import _structs as c
from ._native import Error, check, gather, lib, text
from ._shapes import Pair, Point, native_point, read_point
from ._sheet import Box, Frame


class Test(IntEnum):
    SHAPES = 0
    BOUNDS = 1
    PIXELS = 2
    SHAPES_THEN_PIXELS = 3
    PIXELS_IN_SHAPES = 4
    LEADING_EDGE = 5


class Relation(IntEnum):
    APART = 0
    TOUCHING = 1
    OVERLAPPING = 2


@dataclass(frozen=True)
class Rules:
    """`pairs` lists the kinds that may meet; None lets all."""

    test: Test = Test.SHAPES
    touching: bool = False
    pairs: Sequence[tuple[str, str]] | None = None
    tile_test: Test = Test.SHAPES


@dataclass(eq=False)
class Sprite:
    """A frame with its origin at x, y. It is flipped, scaled, then turned clockwise in degrees."""

    frame: Frame
    x: float = 0
    y: float = 0
    flip_x: bool = False
    flip_y: bool = False
    scale: float = 1
    angle: float = 0


@dataclass(frozen=True)
class Contact:
    """Moving B by `depth` along `normal` parts the two. Bounds and square tiles have no box."""

    part_a: str
    part_b: str
    box_a: Box | None
    box_b: Box | None
    depth: float
    normal: Point


@dataclass(frozen=True)
class Verdict:
    """True for a hit. The first contact is the stable winner. `time` is a sweep's, from 0 to 1."""

    hit: bool
    contacts: list[Contact]
    time: float = 0

    def __bool__(self) -> bool:
        return self.hit


@dataclass(frozen=True)
class Nearest:
    """When apart, `point` is A's nearest, and B's is `gap` further along `normal`."""

    box_a: Box | None
    box_b: Box | None
    relation: Relation
    gap: float
    depth: float
    normal: Point
    point: Point


def native_rules(rules: Rules | None) -> c.HitloomRules | None:
    if rules is None:
        return None
    native = c.HitloomRules(test=rules.test, tile_test=rules.tile_test, touching=rules.touching)
    if rules.pairs is not None:
        pairs = [c.HitloomKindPair(a.encode(), b.encode()) for a, b in rules.pairs]
        native.pairs, native.pair_count = (c.HitloomKindPair * len(pairs))(*pairs), len(pairs)
    return native


def native_sprite(sprite: Sprite) -> c.HitloomSprite:
    if sprite.scale == 0:
        raise Error("a sprite's scale must be above zero")
    flip = (1 if sprite.flip_x else 0) | (2 if sprite.flip_y else 0)
    pose = c.HitloomPose(sprite.x, sprite.y, sprite.scale, sprite.angle, flip)
    return c.HitloomSprite(sprite.frame._address, pose)


def read_contact(native: Any, a: Frame, b: Frame | None) -> Contact:
    return Contact(
        text(native.part_a), text(native.part_b), a._box(native.box_a),
        b._box(native.box_b) if b else None, native.depth, read_point(native.normal),
    )


def ask_verdict(query: Any, verdict: Any, a: Frame, b: Frame) -> Verdict:
    """`query` lacks its last three arguments: the verdict, the contacts and their capacity."""
    found = gather(c.HitloomContact, partial(query, verdict), lambda: int(verdict.contact_total))
    contacts = [read_contact(native, a, b) for native in found]
    return Verdict(verdict.hit, contacts, getattr(verdict, "time", 0))


def collide(a: Sprite, b: Sprite, rules: Rules | None = None) -> Verdict:
    """With no `rules`, here and elsewhere, those that the sheets state apply."""
    query = partial(lib.hitloom_collide, native_sprite(a), native_sprite(b), native_rules(rules))
    return ask_verdict(query, c.HitloomVerdict(), a.frame, b.frame)


def sweep(
    a: Sprite, move_a: Pair, b: Sprite, move_b: Pair = (0, 0), rules: Rules | None = None
) -> Verdict:
    """The first contact along two straight moves."""
    query = partial(
        lib.hitloom_sweep, native_sprite(a), native_point(move_a), native_sprite(b),
        native_point(move_b), native_rules(rules),
    )
    return ask_verdict(query, c.HitloomSweepVerdict(), a.frame, b.frame)


def nearest(a: Sprite, b: Sprite, rules: Rules | None = None) -> Nearest | None:
    """The nearest or deepest two shapes; None when no two may meet."""
    native = c.HitloomNearest()
    check(lib.hitloom_nearest(native_sprite(a), native_sprite(b), native_rules(rules), native))
    if not native.found:
        return None
    measure = native.measure
    return Nearest(
        a.frame._box(native.box_a), b.frame._box(native.box_b), Relation(measure.relation),
        measure.gap, measure.depth, read_point(measure.normal), read_point(measure.point),
    )


def count_pixels(a: Sprite, b: Sprite) -> int:
    """How many world pixels are solid in both."""
    count = c_uint64()
    check(lib.hitloom_count_pixels(native_sprite(a), native_sprite(b), count))
    return count.value
