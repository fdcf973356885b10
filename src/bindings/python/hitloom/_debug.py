"""The very shapes that queries test, in world pixels, for an overlay."""

from collections.abc import Sequence
from enum import IntFlag
from typing import Any, NamedTuple

from . import _structs as c
from ._motion import TileMap
from ._native import check, lib, text
from ._pairs import Contact, Sprite, native_sprite
from ._shapes import Rect, Shape, native_point, read_shape


class Draw(IntFlag):
    SHAPE = 1
    BOUNDS = 2
    ORIGIN = 4
    CONTACT = 8
    TILE = 16


class DebugShape(NamedTuple):
    """`part` and `kind` are "" for what is not a box."""

    role: Draw
    shape: Shape
    part: str
    kind: str


def _collect(draw: Any, *arguments: object) -> list[DebugShape]:
    shapes = []

    def keep(user: object, address: Any) -> None:
        item = address.contents
        names = text(item.part or b""), text(item.kind or b"")
        shapes.append(DebugShape(Draw(item.role), read_shape(item.shape), *names))

    check(draw(*arguments, c.DrawFunc(keep), None))
    return shapes


def sprite_shapes(sprite: Sprite, roles: Draw = Draw.SHAPE) -> list[DebugShape]:
    """A rect that is turned off the right angles comes as a polygon."""
    return _collect(lib.hitloom_draw_sprite, native_sprite(sprite), roles)


def contact_shapes(a: Sprite, b: Sprite, contacts: Sequence[Contact]) -> list[DebugShape]:
    """A point for each contact that was found between these sprites."""
    array = (c.HitloomContact * len(contacts))()
    for index, each in enumerate(contacts):
        boxes = [box._address if box else None for box in (each.box_a, each.box_b)]
        names = each.part_a.encode(), each.part_b.encode()
        array[index] = c.HitloomContact(*names, *boxes, each.depth, native_point(each.normal))
    sprites = native_sprite(a), native_sprite(b)
    return _collect(lib.hitloom_draw_contacts, *sprites, array, len(array))


def tile_shapes(tiles: TileMap, view: Rect | None = None) -> list[DebugShape]:
    """Those in `view`, or all."""
    area = None if view is None else c.HitloomRect(*view)
    return _collect(lib.hitloom_draw_tiles, tiles._native, area)
