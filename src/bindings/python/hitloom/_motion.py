"""Tile maps, and moving among solid things."""

from collections.abc import Mapping, Sequence
from ctypes import addressof, c_uint32, pointer, sizeof
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from functools import partial
from typing import Any, NamedTuple

from . import _structs as c
from ._native import Error, gather, lib, optional_bytes
from ._pairs import Contact, Rules, Sprite, native_rules, native_sprite, read_contact
from ._shapes import Pair, Point, native_point, read_point
from ._sheet import Frame

CELL_ID = 0x0FFFFFFF
TILE_NOT_SOLID = 1


class Response(IntEnum):
    NONE = 0
    STOP = 1
    BOUNCE = 2
    SLIDE = 3


class Side(IntFlag):
    LEFT = 1
    RIGHT = 2
    ABOVE = 4
    BELOW = 8


class Tile(NamedTuple):
    """A tile is its whole cell, unless `frame` has shapes."""

    frame: Frame | None = None
    solid: bool = True


class TileMap:
    """Rows of tile ids, 0 for none, with Tiled's flip bits. Index it by `[column, row]`.

    Ids that are not in `tiles` are solid squares. `overhang` is the most that a tile's shapes
    reach out of its cell.
    """

    def __init__(
        self, rows: Sequence[Sequence[int]], tile_size: Pair,
        tiles: Mapping[int, Tile] | None = None, position: Pair = (0, 0), overhang: float = 0,
    ) -> None:
        columns = len(rows[0]) if rows else 0
        self._tiles = dict(tiles or {})
        if any(len(row) != columns for row in rows):
            raise Error("the rows of a tile map differ in length")
        if not all(0 < number <= CELL_ID for number in self._tiles):
            raise Error(f"tile ids run from 1 to {CELL_ID}")
        table = (c.HitloomTile * (max(self._tiles, default=0) + 1))()
        for number, (frame, solid) in self._tiles.items():
            table[number].frame = frame._address if frame else None
            table[number].flags = 0 if solid else TILE_NOT_SOLID
        self._native = c.HitloomTileMap(
            columns=columns, rows=len(rows), tile_size=native_point(tile_size),
            position=native_point(position), cells=(c_uint32 * (columns * len(rows)))(),
            tiles=table, tile_count=len(table), overhang=overhang,
        )
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self[column, row] = cell

    def _index(self, column: int, row: int) -> int:
        if not (0 <= column < self._native.columns and 0 <= row < self._native.rows):
            raise IndexError(f"column {column}, row {row} is outside the map")
        return int(row * self._native.columns + column)

    def __getitem__(self, place: tuple[int, int]) -> int:
        return int(self._native.cells[self._index(*place)])

    def __setitem__(self, place: tuple[int, int], cell: int) -> None:
        if not 0 <= cell < 2**32:
            raise Error(f"{cell} is not a cell; an empty one is 0")
        self._native.cells[self._index(*place)] = cell

    def _frame(self, cell: int) -> Frame | None:
        return self._tiles.get(cell & CELL_ID, Tile()).frame


@dataclass(frozen=True)
class TileContact:
    column: int
    row: int
    cell: int
    solid: bool
    contact: Contact


@dataclass(frozen=True)
class MoveHit:
    """`other` is a solid sprite, or a tile's column and row. A floor's normal is 0, 1."""

    other: Sprite | tuple[int, int]
    time: float
    position: Point
    point: Point
    contact: Contact


@dataclass(frozen=True)
class Moved:
    """`way_out` is the move that freed a sprite that started inside something, or else None."""

    position: Point
    velocity: Point
    sides: Side
    way_out: Point | None
    hits: list[MoveHit]


def collide_tiles(
    sprite: Sprite, tiles: TileMap, kind: str | None = None, rules: Rules | None = None
) -> list[TileContact]:
    """The tiles, solid or not, that the sprite's shapes of `kind` meet, row by row."""
    verdict = c.HitloomVerdict()
    query = partial(
        lib.hitloom_collide_tiles, native_sprite(sprite), optional_bytes(kind), tiles._native,
        native_rules(rules), verdict,
    )
    return [
        TileContact(
            found.column, found.row, found.cell, found.solid,
            read_contact(found.contact, sprite.frame, tiles._frame(found.cell)),
        )
        for found in gather(c.HitloomTileContact, query, lambda: int(verdict.contact_total))
    ]


def move(
    sprite: Sprite, velocity: Pair, tiles: TileMap | None = None, solids: Sequence[Sprite] = (),
    *, response: Response = Response.SLIDE, kind: str | None = None,
    solid_kind: str | None = None, rules: Rules | None = None,
) -> Moved:
    """Works out where a sprite ends, and leaves it unchanged. It may be one of `solids`.

    `kind` chooses its shapes that are blocked, and `solid_kind` those of `solids` that block.
    """
    others = [solid for solid in solids if solid is not sprite]
    array = (c.HitloomSprite * len(others))(*map(native_sprite, others))
    stated = native_rules(rules)
    request = c.HitloomMove(
        velocity=native_point(velocity), response=response, kind=optional_bytes(kind),
        map=pointer(tiles._native) if tiles else None, solids=array, solid_count=len(array),
        solid_kind=optional_bytes(solid_kind), rules=pointer(stated) if stated else None,
    )

    def read_hit(hit: Any) -> MoveHit:
        other: Sprite | tuple[int, int] = (hit.column, hit.row)
        frame = tiles._frame(hit.cell) if tiles else None
        if hit.solid:
            other = solid = others[(hit.solid - addressof(array)) // sizeof(c.HitloomSprite)]
            frame = solid.frame
        contact = read_contact(hit.contact, sprite.frame, frame)
        return MoveHit(other, hit.time, read_point(hit.position), read_point(hit.point), contact)

    result = c.HitloomMoveResult()
    query = partial(lib.hitloom_move, native_sprite(sprite), request, result)
    hits = gather(c.HitloomMoveHit, query, lambda: int(result.hit_total))
    return Moved(
        read_point(result.position), read_point(result.velocity), Side(result.sides),
        read_point(result.way_out) if result.started_inside else None, list(map(read_hit, hits)),
    )
