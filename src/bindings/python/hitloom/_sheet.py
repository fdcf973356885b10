"""A hitbox file and the things in it, each of which keeps the sheet loaded."""

from __future__ import annotations

import importlib
import json
import os
import weakref
from collections.abc import Callable
from ctypes import c_void_p
from dataclasses import dataclass
from typing import Any, Protocol

from . import _structs as c
from ._native import Error, check, lib, text
from ._shapes import Point, Rect, Shape, read_point, read_rect, read_shape


class Surface(Protocol):
    """A pygame.Surface."""

    def get_size(self) -> tuple[int, int]: ...


class Borrower(Protocol):
    def shows(self, sheet: Sheet) -> bool: ...


def _properties(desc: Any) -> dict[str, Any]:
    return dict(json.loads(desc.properties or b"{}"))


def free_with(owner: object, free: Callable[[c_void_p], None], address: c_void_p) -> None:
    """Not at exit, when other handlers may still use the owner."""
    weakref.finalize(owner, free, address).atexit = False


class Sheet:
    """One hitbox file. `frames` and `animations` go by name, in the order of the file."""

    def __init__(self, load: Callable[..., int], *source: object) -> None:
        """Use load() or loads()."""
        self._address, error = c_void_p(), c.HitloomError()
        check(load(*source, None, self._address, error), error)
        free_with(self, lib.hitloom_sheet_free, self._address)
        self._worlds: weakref.WeakSet[Borrower] = weakref.WeakSet()

        desc = lib.hitloom_sheet_desc(self._address).contents
        self.tick_rate = float(desc.tick_rate)
        self.properties = _properties(desc)
        self.images = tuple(text(image.contents.file) for image in self._all("image"))
        frames = (Frame(self, address) for address in self._all("frame"))
        self.frames = {frame.name: frame for frame in frames}
        animations = (Animation(self, address) for address in self._all("animation"))
        self.animations = {animation.name: animation for animation in animations}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Sheet:
        """Opens no images."""
        return cls(lib.hitloom_sheet_load_file, os.fsencode(path))

    @classmethod
    def loads(cls, content: str | bytes) -> Sheet:
        utf8 = content.encode() if isinstance(content, str) else content
        return cls(lib.hitloom_sheet_load, utf8, len(utf8))

    def __deepcopy__(self, memo: object) -> Sheet:
        """A copy of a game's state shares its sheets."""
        return self

    def __reduce__(self) -> str:
        raise TypeError("a Sheet cannot be copied or pickled; load it again")

    def _all(self, thing: str) -> list[Any]:
        count = getattr(lib, f"hitloom_sheet_{thing}_count")(self._address)
        return [getattr(lib, f"hitloom_sheet_{thing}")(self._address, i) for i in range(count)]

    def set_pixels(self, rgba: bytes, width: int, height: int, image: int = 0) -> None:
        """Gives masks and bounds to the frames of an image, from RGBA with straight alpha."""
        if min(width, height) <= 0 or len(rgba) != 4 * width * height:
            raise Error(f"{len(rgba)} bytes are not the RGBA of {width} by {height} pixels")
        if any(world.shows(self) for world in self._worlds):
            raise Error("a world shows this sheet; set its pixels before adding its sprites")
        pixels, error = c.HitloomPixels(bytes(rgba), width, height), c.HitloomError()
        check(lib.hitloom_sheet_set_pixels(self._address, image, pixels, error), error)

    def set_surface(self, surface: Surface, image: int = 0) -> None:
        """The same from a pygame Surface of the whole image, whose colour key counts as clear."""
        pygame = importlib.import_module("pygame")
        self.set_pixels(pygame.image.tostring(surface, "RGBA"), *surface.get_size(), image)


@dataclass(frozen=True, repr=False)
class Box:
    """One shape of one part, measured from the top-left of the upright, untrimmed frame."""

    sheet: Sheet
    _address: int

    def __repr__(self) -> str:
        return f"<Box {self.part!r} {self.shape}>"

    def _part(self) -> Any:
        return lib.hitloom_part_desc(lib.hitloom_box_part(self._address)).contents

    @property
    def part(self) -> str:
        return text(self._part().name)

    @property
    def kind(self) -> str:
        return text(self._part().kind)

    @property
    def shape(self) -> Shape:
        return read_shape(lib.hitloom_box_desc(self._address).contents.shape)

    @property
    def properties(self) -> dict[str, Any]:
        """Its own, over those of its part."""
        return _properties(self._part()) | _properties(lib.hitloom_box_desc(self._address).contents)


@dataclass(frozen=True, repr=False)
class Frame:
    """One picture and its boxes."""

    sheet: Sheet
    _address: int

    def __repr__(self) -> str:
        return f"<Frame {self.name!r}>"

    def _desc(self) -> Any:
        return lib.hitloom_frame_desc(self._address).contents

    def _box(self, address: int | None) -> Box | None:
        return None if address is None else Box(self.sheet, address)

    @property
    def name(self) -> str:
        return text(self._desc().name)

    @property
    def origin(self) -> Point:
        return read_point(self._desc().origin)

    @property
    def region(self) -> Rect | None:
        """Where its art is stored; None for the whole image."""
        region = read_rect(self._desc().cut.region)
        return region if region.w > 0 else None

    @property
    def bounds(self) -> Rect | None:
        """Around its solid pixels, where known."""
        return read_rect(self._desc().bounds) if self._desc().has_bounds else None

    @property
    def boxes(self) -> list[Box]:
        count = lib.hitloom_frame_box_count(self._address)
        return [Box(self.sheet, lib.hitloom_frame_box(self._address, i)) for i in range(count)]

    @property
    def properties(self) -> dict[str, Any]:
        return _properties(self._desc())


@dataclass(frozen=True)
class Step:
    """It lasts `ms`, or else `ticks`, of which -1 holds for ever."""

    frame: Frame
    ms: float | None
    ticks: int | None
    properties: dict[str, Any]


@dataclass(frozen=True, repr=False)
class Animation:
    """Frames in time. One that does not loop stays on its last."""

    sheet: Sheet
    _address: int

    def __repr__(self) -> str:
        return f"<Animation {self.name!r}>"

    def _frame(self, address: int | None) -> Frame:
        if address is None:
            raise Error(f"animation {self.name!r} has no steps, or the time is not finite")
        return Frame(self.sheet, address)

    @property
    def name(self) -> str:
        return text(lib.hitloom_animation_desc(self._address).contents.name)

    @property
    def loop(self) -> bool:
        return bool(lib.hitloom_animation_desc(self._address).contents.loop)

    @property
    def duration(self) -> float:
        """Of one pass, in ms; infinite when a step holds for ever."""
        return float(lib.hitloom_animation_duration(self._address))

    @property
    def properties(self) -> dict[str, Any]:
        return _properties(lib.hitloom_animation_desc(self._address).contents)

    def _step(self, index: int) -> Step:
        desc = lib.hitloom_animation_step(self._address, index).contents
        lasts = (None, int(desc.duration)) if desc.in_ticks else (desc.duration, None)
        return Step(self.sheet.frames[text(desc.frame)], *lasts, _properties(desc))

    @property
    def steps(self) -> list[Step]:
        return [self._step(i) for i in range(lib.hitloom_animation_step_count(self._address))]

    def step_at_ms(self, ms: float) -> int:
        """An index into `steps`."""
        self.at_ms(ms)  # raises where there is none
        return int(lib.hitloom_animation_step_at_ms(self._address, ms))

    def step_at_tick(self, tick: int) -> int:
        self.at_tick(tick)
        return int(lib.hitloom_animation_step_at_tick(self._address, tick))

    def at_ms(self, ms: float) -> Frame:
        return self._frame(lib.hitloom_animation_frame_at_ms(self._address, ms))

    def at_tick(self, tick: int) -> Frame:
        return self._frame(lib.hitloom_animation_frame_at_tick(self._address, tick))
