"""Hitbox files and 2D collision queries, over libhitloom. Units are pixels; y grows down."""

from ._debug import DebugShape, Draw, contact_shapes, sprite_shapes, tile_shapes
from ._motion import Moved, MoveHit, Response, Side, Tile, TileContact, TileMap, collide_tiles, move
from ._native import Error, Status, version
from ._pairs import Contact, Nearest, Relation, Rules, Sprite, Test, Verdict
from ._pairs import collide, count_pixels, nearest, sweep
from ._shapes import Capsule, Circle, Point, Polygon, Rect, Shape
from ._sheet import Animation, Box, Frame, Sheet, Step
from ._world import Event, Filter, Phase, World, WorldHit

__all__ = [
    "Animation", "Box", "Capsule", "Circle", "Contact", "DebugShape", "Draw", "Error", "Event",
    "Filter", "Frame", "MoveHit", "Moved", "Nearest", "Phase", "Point", "Polygon", "Rect",
    "Relation", "Response", "Rules", "Shape", "Sheet", "Side", "Sprite", "Status", "Step", "Test",
    "Tile", "TileContact", "TileMap", "Verdict", "World", "WorldHit", "collide", "collide_tiles",
    "contact_shapes", "count_pixels", "move", "nearest", "sprite_shapes", "sweep", "tile_shapes",
    "version",
]
