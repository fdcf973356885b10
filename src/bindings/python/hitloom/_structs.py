"""The structs of hitloom.h that this package uses, under their C names."""

from ctypes import (
    CFUNCTYPE, POINTER, Structure, Union, c_bool, c_char, c_char_p, c_double, c_int32, c_size_t,
    c_uint32, c_uint64, c_void_p, sizeof,
)
from typing import Any


def _each(c_type: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, c_type) for name in names.split()]


class Growable(Structure):
    """A struct that begins with its size."""

    _fields_ = _each(c_size_t, "struct_size")

    def __init__(self, **fields: Any) -> None:
        super().__init__(struct_size=sizeof(self), **fields)


class HitloomError(Structure):
    _fields_ = [("status", c_int32), *_each(c_uint32, "line column"), ("message", c_char * 1012)]


class HitloomVec2(Structure):
    _fields_ = _each(c_double, "x y")


class HitloomRect(Structure):
    _fields_ = _each(c_double, "x y w h")


class HitloomCircle(Structure):
    _fields_ = [("center", HitloomVec2), ("radius", c_double)]


class HitloomCapsule(Structure):
    _fields_ = [*_each(HitloomVec2, "a b"), ("radius", c_double)]


class HitloomPolygon(Structure):
    _fields_ = [("corners", POINTER(HitloomVec2)), ("count", c_size_t)]


class _AnyShape(Union):
    _fields_ = [
        ("rect", HitloomRect), ("circle", HitloomCircle), ("capsule", HitloomCapsule),
        ("polygon", HitloomPolygon), ("point", HitloomVec2),
    ]


class HitloomShape(Structure):
    _anonymous_ = ["_any"]
    _fields_ = [("type", c_int32), ("_any", _AnyShape)]


class HitloomPose(Structure):
    _fields_ = [*_each(c_double, "x y scale angle"), ("flip", c_uint32)]


class HitloomMeasure(Structure):
    _fields_ = [
        ("relation", c_int32), *_each(c_double, "gap depth"), *_each(HitloomVec2, "normal point"),
    ]


class HitloomArea(Structure):
    _fields_ = _each(c_int32, "x y w h")


class HitloomPixels(Structure):
    _fields_ = [("rgba", c_char_p), *_each(c_int32, "width height"), ("stride", c_size_t)]


class HitloomCut(Structure):
    _fields_ = [
        ("region", HitloomArea), *_each(c_int32, "rotated width height offset_x offset_y"),
        ("art_flip", c_uint32),
    ]


class HitloomKindPair(Structure):
    _fields_ = _each(c_char_p, "a b")


class HitloomRules(Growable):
    _fields_ = [
        *_each(c_int32, "test tile_test"), ("touching", c_bool),
        ("pairs", POINTER(HitloomKindPair)), ("pair_count", c_size_t), ("unknown", c_char_p),
    ]


class HitloomSheetDesc(Growable):
    _fields_ = [
        ("alpha", c_int32), ("masks", c_bool), ("tick_rate", c_double),
        ("rules", POINTER(HitloomRules)), *_each(c_char_p, "source properties unknown"),
    ]


class HitloomImageDesc(Growable):
    _fields_ = [
        ("file", c_char_p), ("has_color_key", c_bool), ("color_key", c_uint32),
        *_each(c_char_p, "properties unknown"),
    ]


class HitloomPartDesc(Growable):
    _fields_ = [
        *_each(c_char_p, "name kind"), ("priority", c_int32), ("has_color", c_bool),
        ("color", c_uint32), ("unlisted", c_bool), *_each(c_char_p, "properties unknown"),
    ]


class HitloomFrameDesc(Growable):
    _fields_ = [
        *_each(c_char_p, "name image sprite"), ("cut", HitloomCut), ("origin", HitloomVec2),
        ("has_bounds", c_bool), ("bounds", HitloomArea), ("mask", c_void_p),
        *_each(c_char_p, "fingerprint properties unknown"),
    ]


class HitloomBoxDesc(Growable):
    _fields_ = [("part", c_char_p), ("shape", HitloomShape), *_each(c_char_p, "properties unknown")]


class HitloomAnimationDesc(Growable):
    _fields_ = [
        ("name", c_char_p), ("loop", c_bool), ("loop_from", c_size_t),
        *_each(c_char_p, "properties unknown"),
    ]


class HitloomStepDesc(Growable):
    _fields_ = [
        ("frame", c_char_p), ("duration", c_double), ("in_ticks", c_bool),
        *_each(c_char_p, "properties unknown"),
    ]


class HitloomSprite(Structure):
    _fields_ = [("frame", c_void_p), ("pose", HitloomPose)]


class HitloomContact(Structure):
    _fields_ = [
        *_each(c_char_p, "part_a part_b"), *_each(c_void_p, "box_a box_b"), ("depth", c_double),
        ("normal", HitloomVec2),
    ]


class HitloomVerdict(Structure):
    _fields_ = [("hit", c_bool), *_each(c_size_t, "contact_count contact_total")]


class HitloomNearest(Structure):
    _fields_ = [("found", c_bool), *_each(c_void_p, "box_a box_b"), ("measure", HitloomMeasure)]


class HitloomSweepVerdict(Structure):
    _fields_ = [
        ("hit", c_bool), ("time", c_double), *_each(c_size_t, "contact_count contact_total"),
    ]


class HitloomTile(Structure):
    _fields_ = [("frame", c_void_p), ("flags", c_uint32)]


class HitloomTileMap(Growable):
    _fields_ = [
        *_each(c_int32, "columns rows"), *_each(HitloomVec2, "tile_size position"),
        ("cells", POINTER(c_uint32)), ("tiles", POINTER(HitloomTile)), ("tile_count", c_size_t),
        ("overhang", c_double),
    ]


class HitloomTileContact(Structure):
    _fields_ = [
        *_each(c_int32, "column row"), ("cell", c_uint32), ("solid", c_bool),
        ("contact", HitloomContact),
    ]


class HitloomMove(Growable):
    _fields_ = [
        ("velocity", HitloomVec2), ("response", c_int32), ("kind", c_char_p),
        ("map", POINTER(HitloomTileMap)), ("solids", POINTER(HitloomSprite)),
        ("solid_count", c_size_t), ("solid_kind", c_char_p), ("rules", POINTER(HitloomRules)),
    ]


class HitloomMoveHit(Structure):
    _fields_ = [
        ("time", c_double), *_each(HitloomVec2, "position point"), ("solid", c_void_p),
        *_each(c_int32, "column row"), ("cell", c_uint32), ("contact", HitloomContact),
    ]


class HitloomMoveResult(Structure):
    _fields_ = [
        *_each(HitloomVec2, "position velocity"), ("sides", c_uint32), ("started_inside", c_bool),
        ("way_out", HitloomVec2), *_each(c_size_t, "hit_count hit_total"),
    ]


class HitloomDrawItem(Growable):
    _fields_ = [
        ("role", c_uint32), ("shape", HitloomShape), *_each(c_char_p, "part kind"),
        *_each(c_void_p, "box contact"), *_each(c_int32, "column row"), ("cell", c_uint32),
        ("solid", c_bool),
    ]


class HitloomMemberDesc(Growable):
    _fields_ = [("sprite", HitloomSprite), *_each(c_uint32, "layers mask"), ("user", c_uint64)]


class HitloomEvent(Structure):
    _fields_ = [*_each(c_uint64, "a b user_a user_b"), ("phase", c_int32)]


class HitloomFilter(Growable):
    _fields_ = [("mask", c_uint32), ("kind", c_char_p), ("skip", c_uint64)]


class HitloomWorldHit(Structure):
    _fields_ = [
        *_each(c_uint64, "handle user"), ("part", c_char_p), ("box", c_void_p), ("time", c_double),
        *_each(HitloomVec2, "point normal"),
    ]


DrawFunc = CFUNCTYPE(None, c_void_p, POINTER(HitloomDrawItem))
