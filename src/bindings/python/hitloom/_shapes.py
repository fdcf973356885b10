"""Shapes as plain values, in pixels."""

from typing import Any, NamedTuple, Protocol

from . import _structs as c


class Pair(Protocol):
    """An x and a y: a tuple, a Point or a pygame.Vector2."""

    def __getitem__(self, index: int, /) -> float: ...


class Point(NamedTuple):
    """A place, a direction, or a shape with no area."""

    x: float
    y: float


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float


class Circle(NamedTuple):
    center: Point
    radius: float


class Capsule(NamedTuple):
    a: Point
    b: Point
    radius: float


class Polygon(NamedTuple):
    corners: tuple[Point, ...]


Shape = Rect | Circle | Capsule | Polygon | Point
# In the order of HitloomShapeType.
SHAPE_TYPES = (Rect, Circle, Capsule, Polygon, Point)


def read_point(native: c.HitloomVec2) -> Point:
    return Point(native.x, native.y)


def native_point(point: Pair) -> c.HitloomVec2:
    return c.HitloomVec2(point[0], point[1])


def read_rect(native: Any) -> Rect:
    return Rect(native.x, native.y, native.w, native.h)


def read_shape(native: c.HitloomShape) -> Shape:
    sort = SHAPE_TYPES[native.type]
    if sort is Rect:
        return read_rect(native.rect)
    if sort is Circle:
        return Circle(read_point(native.circle.center), native.circle.radius)
    if sort is Capsule:
        capsule = native.capsule
        return Capsule(read_point(capsule.a), read_point(capsule.b), capsule.radius)
    if sort is Polygon:
        return Polygon(tuple(map(read_point, native.polygon.corners[:native.polygon.count])))
    return read_point(native.point)


def native_shape(shape: Shape) -> c.HitloomShape:
    native = c.HitloomShape()
    if isinstance(shape, Rect):
        native.rect = c.HitloomRect(*shape)
    elif isinstance(shape, Circle):
        native.circle = c.HitloomCircle(native_point(shape.center), shape.radius)
    elif isinstance(shape, Capsule):
        native.capsule = c.HitloomCapsule(*map(native_point, (shape.a, shape.b)), shape.radius)
    elif isinstance(shape, Polygon):
        corners = (c.HitloomVec2 * len(shape.corners))(*map(native_point, shape.corners))
        native.polygon = c.HitloomPolygon(corners, len(corners))
    elif isinstance(shape, Point):
        native.point = native_point(shape)
    else:
        raise TypeError(f"{shape!r} is not a hitloom Rect, Circle, Capsule, Polygon or Point")
    native.type = [isinstance(shape, sort) for sort in SHAPE_TYPES].index(True)
    return native
