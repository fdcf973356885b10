"""Many sprites, and their contacts from tick to tick."""

from ctypes import POINTER, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple

from . import _structs as c
from ._native import check, gather, lib, optional_bytes, text
from ._pairs import Rules, Sprite, Verdict, ask_verdict, native_rules, native_sprite
from ._shapes import Pair, Point, Shape, native_point, native_shape, read_point
from ._sheet import Box, Frame, Sheet, free_with


class Phase(IntEnum):
    BEGIN = 1
    STAY = 2
    END = 3


class Event(NamedTuple):
    """Two handles. At an end, either sprite may have been removed."""

    a: int
    b: int
    phase: Phase


class Filter(NamedTuple):
    """Only sprites on a layer of `mask` (0: any), only shapes of `kind`, and not `skip`."""

    mask: int = 0
    kind: str | None = None
    skip: int = 0


@dataclass(frozen=True)
class WorldHit:
    """One shape of one sprite. The last three are zero except for rays."""

    handle: int
    part: str
    box: Box | None
    time: float
    point: Point
    normal: Point


class World:
    """Holds copies of sprites, named by handles. A stale handle raises Error."""

    def __init__(self, rules: Rules | None = None) -> None:
        self._address = c_void_p()
        check(lib.hitloom_world_new(native_rules(rules), None, self._address))
        free_with(self, lib.hitloom_world_free, self._address)
        # The library borrows these.
        self._frames: dict[int, Frame] = {}

    def __len__(self) -> int:
        return len(self._frames)

    def __contains__(self, handle: int) -> bool:
        return handle in self._frames

    def __reduce__(self) -> str:
        raise TypeError("a World cannot be copied or pickled")

    def _hold(self, handle: int, frame: Frame) -> None:
        self._frames[handle] = frame
        frame.sheet._worlds.add(self)

    def _describe(self, handle: int) -> c.HitloomMemberDesc:
        desc = c.HitloomMemberDesc()
        check(lib.hitloom_world_get(self._address, handle, desc))
        return desc

    def shows(self, sheet: Sheet) -> bool:
        return any(frame.sheet is sheet for frame in self._frames.values())

    def add(self, sprite: Sprite, layers: int = 1, mask: int = 1) -> int:
        """Two sprites may meet when the mask of either has a layer of the other."""
        desc = c.HitloomMemberDesc(sprite=native_sprite(sprite), layers=layers, mask=mask)
        handle = c_uint64()
        check(lib.hitloom_world_add(self._address, desc, handle))
        self._hold(handle.value, sprite.frame)
        if layers == mask == 0:  # the library's defaults took their place
            self.set_layers(handle.value, 0, 0)
        return handle.value

    def remove(self, handle: int) -> None:
        check(lib.hitloom_world_remove(self._address, handle))
        del self._frames[handle]

    def get(self, handle: int) -> Sprite:
        """A copy, which update() takes back."""
        pose = self._describe(handle).sprite.pose
        flips = bool(pose.flip & 1), bool(pose.flip & 2)
        return Sprite(self._frames[handle], pose.x, pose.y, *flips, pose.scale or 1, pose.angle)

    def set_position(self, handle: int, x: float, y: float) -> None:
        """It jumps there: nothing on the way is hit."""
        check(lib.hitloom_world_set_position(self._address, handle, x, y))

    def update(self, handle: int, sprite: Sprite) -> None:
        """Sets the frame and the whole pose, or on an error neither."""
        before, after = self._describe(handle).sprite, native_sprite(sprite)
        check(lib.hitloom_world_set_pose(self._address, handle, after.pose))
        status = lib.hitloom_world_set_frame(self._address, handle, after.frame)
        if status != 0:
            lib.hitloom_world_set_pose(self._address, handle, before.pose)
        check(status)
        self._hold(handle, sprite.frame)

    def set_layers(self, handle: int, layers: int, mask: int) -> None:
        check(lib.hitloom_world_set_layers(self._address, handle, layers, mask))

    def step(self) -> list[Event]:
        """The pairs that hit, or have just ceased to, in the same order on every run."""
        events, count = POINTER(c.HitloomEvent)(), c_size_t()
        check(lib.hitloom_world_step(self._address, events, count))
        found = (events[index] for index in range(count.value))
        return [Event(event.a, event.b, Phase(event.phase)) for event in found]

    def collide(self, a: int, b: int) -> Verdict:
        """The contacts of two sprites as they stand, whatever their layers."""
        query = partial(lib.hitloom_world_collide, self._address, a, b)
        return ask_verdict(query, c.HitloomVerdict(), self.get(a).frame, self.get(b).frame)

    def _query(self, function: Any, only: Filter, *where: object) -> list[WorldHit]:
        native = c.HitloomFilter(mask=only.mask, kind=optional_bytes(only.kind), skip=only.skip)
        total = c_size_t()

        def query(hits: Any, capacity: int) -> int:
            return int(function(self._address, *where, native, hits, capacity, total))

        return [
            WorldHit(
                hit.handle, text(hit.part), self._frames[hit.handle]._box(hit.box), hit.time,
                read_point(hit.point), read_point(hit.normal),
            )
            for hit in gather(c.HitloomWorldHit, query, lambda: total.value)
        ]

    def at_point(self, point: Pair, only: Filter = Filter()) -> list[WorldHit]:
        return self._query(lib.hitloom_world_query_point, only, point[0], point[1])

    def in_area(self, area: Shape, only: Filter = Filter()) -> list[WorldHit]:
        return self._query(lib.hitloom_world_query_area, only, native_shape(area), None)

    def on_ray(self, start: Pair, end: Pair, only: Filter = Filter()) -> list[WorldHit]:
        """Nearest first."""
        ends = native_point(start), native_point(end)
        return self._query(lib.hitloom_world_query_ray, only, *ends)
