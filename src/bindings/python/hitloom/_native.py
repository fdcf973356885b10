"""Finding the shared library, calling it, and turning its statuses into exceptions."""

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint32, c_uint64
from ctypes import c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any

from . import _structs as c

NAMES = {"win32": "libhitloom-1.dll", "darwin": "libhitloom.1.dylib"}
FIRST_CAPACITY = 8


class Status(IntEnum):
    INVALID = 1
    MEMORY = 2
    IO = 3
    SYNTAX = 4
    TOO_NEW = 5
    LIMIT = 6
    NO_PIXELS = 7
    RULES_DIFFER = 8
    CANNOT_SWEEP = 9
    STALE = 10


class Error(Exception):
    """`status` is a Status, unless a newer library made it up. A place in a file counts from 1."""

    def __init__(self, message: str, status: int = Status.INVALID, line: int = 0, column: int = 0):
        super().__init__(message)
        self.status = Status(status) if status in list(Status) else status
        self.line = line
        self.column = column


def _load() -> ctypes.CDLL:
    name = NAMES.get(sys.platform, "libhitloom.so.1")
    chosen = os.environ.get("HITLOOM_LIBRARY")
    folders = [Path(__file__).parent, Path(sys.prefix, "lib")]
    failures = []
    for place in [chosen] if chosen else [*(str(folder / name) for folder in folders), name]:
        try:
            # Holding the GIL keeps a thread from changing a world or a sheet under another's call.
            return ctypes.PyDLL(place)
        except OSError as error:
            failures.append(str(error))
    advice = f"Cannot load {name}. Install it, or set HITLOOM_LIBRARY to its path."
    raise ImportError("\n".join([advice, *failures]))


_STATUS, _HANDLE, _OPAQUE, _VEC = c_int32, c_uint64, c_void_p, c.HitloomVec2
_ERROR, _RULES = POINTER(c.HitloomError), POINTER(c.HitloomRules)
_SPRITE, _POSE, _MAP = POINTER(c.HitloomSprite), POINTER(c.HitloomPose), POINTER(c.HitloomTileMap)
_VERDICT = POINTER(c.HitloomVerdict)
_CONTACTS = [POINTER(c.HitloomContact), c_size_t]
_HITS = [POINTER(c.HitloomFilter), POINTER(c.HitloomWorldHit), c_size_t, POINTER(c_size_t)]
_DRAW = [c.DrawFunc, c_void_p]

# The result, then the parameters.
SIGNATURES: dict[str, list[Any]] = {
    "version": [c_char_p],
    "status_text": [c_char_p, _STATUS],
    "sheet_load": [_STATUS, c_char_p, c_size_t, _OPAQUE, POINTER(_OPAQUE), _ERROR],
    "sheet_load_file": [_STATUS, c_char_p, _OPAQUE, POINTER(_OPAQUE), _ERROR],
    "sheet_free": [None, _OPAQUE],
    "sheet_set_pixels": [_STATUS, _OPAQUE, c_size_t, POINTER(c.HitloomPixels), _ERROR],
    "sheet_desc": [POINTER(c.HitloomSheetDesc), _OPAQUE],
    "sheet_image_count": [c_size_t, _OPAQUE],
    "sheet_image": [POINTER(c.HitloomImageDesc), _OPAQUE, c_size_t],
    "sheet_frame_count": [c_size_t, _OPAQUE],
    "sheet_frame": [_OPAQUE, _OPAQUE, c_size_t],
    "sheet_animation_count": [c_size_t, _OPAQUE],
    "sheet_animation": [_OPAQUE, _OPAQUE, c_size_t],
    "part_desc": [POINTER(c.HitloomPartDesc), _OPAQUE],
    "frame_desc": [POINTER(c.HitloomFrameDesc), _OPAQUE],
    "frame_box_count": [c_size_t, _OPAQUE],
    "frame_box": [_OPAQUE, _OPAQUE, c_size_t],
    "box_desc": [POINTER(c.HitloomBoxDesc), _OPAQUE],
    "box_part": [_OPAQUE, _OPAQUE],
    "animation_desc": [POINTER(c.HitloomAnimationDesc), _OPAQUE],
    "animation_duration": [c_double, _OPAQUE],
    "animation_frame_at_ms": [_OPAQUE, _OPAQUE, c_double],
    "animation_frame_at_tick": [_OPAQUE, _OPAQUE, c_int64],
    "animation_step_count": [c_size_t, _OPAQUE],
    "animation_step": [POINTER(c.HitloomStepDesc), _OPAQUE, c_size_t],
    "animation_step_at_ms": [c_size_t, _OPAQUE, c_double],
    "animation_step_at_tick": [c_size_t, _OPAQUE, c_int64],
    "collide": [_STATUS, _SPRITE, _SPRITE, _RULES, _VERDICT, *_CONTACTS],
    "nearest": [_STATUS, _SPRITE, _SPRITE, _RULES, POINTER(c.HitloomNearest)],
    "count_pixels": [_STATUS, _SPRITE, _SPRITE, POINTER(c_uint64)],
    "sweep": [
        _STATUS, _SPRITE, _VEC, _SPRITE, _VEC, _RULES, POINTER(c.HitloomSweepVerdict), *_CONTACTS,
    ],
    "collide_tiles": [
        _STATUS, _SPRITE, c_char_p, _MAP, _RULES, _VERDICT, POINTER(c.HitloomTileContact), c_size_t,
    ],
    "move": [
        _STATUS, _SPRITE, POINTER(c.HitloomMove), POINTER(c.HitloomMoveResult),
        POINTER(c.HitloomMoveHit), c_size_t,
    ],
    "draw_sprite": [_STATUS, _SPRITE, c_uint32, *_DRAW],
    "draw_contacts": [_STATUS, _SPRITE, _SPRITE, *_CONTACTS, *_DRAW],
    "draw_tiles": [_STATUS, _MAP, POINTER(c.HitloomRect), *_DRAW],
    "world_new": [_STATUS, _RULES, _OPAQUE, POINTER(_OPAQUE)],
    "world_free": [None, _OPAQUE],
    "world_add": [_STATUS, _OPAQUE, POINTER(c.HitloomMemberDesc), POINTER(_HANDLE)],
    "world_get": [_STATUS, _OPAQUE, _HANDLE, POINTER(c.HitloomMemberDesc)],
    "world_remove": [_STATUS, _OPAQUE, _HANDLE],
    "world_set_position": [_STATUS, _OPAQUE, _HANDLE, c_double, c_double],
    "world_set_pose": [_STATUS, _OPAQUE, _HANDLE, _POSE],
    "world_set_frame": [_STATUS, _OPAQUE, _HANDLE, _OPAQUE],
    "world_set_layers": [_STATUS, _OPAQUE, _HANDLE, c_uint32, c_uint32],
    "world_step": [_STATUS, _OPAQUE, POINTER(POINTER(c.HitloomEvent)), POINTER(c_size_t)],
    "world_collide": [_STATUS, _OPAQUE, _HANDLE, _HANDLE, _VERDICT, *_CONTACTS],
    "world_query_point": [_STATUS, _OPAQUE, c_double, c_double, *_HITS],
    "world_query_area": [_STATUS, _OPAQUE, POINTER(c.HitloomShape), _POSE, *_HITS],
    "world_query_ray": [_STATUS, _OPAQUE, _VEC, _VEC, *_HITS],
}

lib = _load()
for _name, (_result, *_parameters) in SIGNATURES.items():
    _function = getattr(lib, "hitloom_" + _name)
    _function.restype, _function.argtypes = _result, _parameters


def text(utf8: bytes) -> str:
    return utf8.decode(errors="replace")


def version() -> str:
    """The release of the library that is loaded, such as "1.2.0"."""
    return text(lib.hitloom_version())


def optional_bytes(string: str | None) -> bytes | None:
    return None if string is None else string.encode()


def check(status: int, error: c.HitloomError | None = None) -> None:
    if status == 0:
        return
    if error is not None and error.message:
        raise Error(text(error.message), status, error.line, error.column)
    raise Error(text(lib.hitloom_status_text(status)), status)


def gather(struct: Any, query: Callable[[Any, int], int], total: Callable[[], int]) -> list[Any]:
    """Runs `query(buffer, capacity)`, and again with more room if `total()` did not fit."""
    capacity = FIRST_CAPACITY
    while True:
        buffer = (struct * capacity)()
        check(query(buffer, capacity))
        if total() <= capacity:
            return list(buffer[:total()])
        capacity = total()
