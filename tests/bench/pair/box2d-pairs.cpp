#include "box2d-pairs.h"

#include <box2d/box2d.h>
#include <vector>

struct Box2dShapes {
  std::vector<b2CircleShape> circles;
  std::vector<b2PolygonShape> polygons;
  std::vector<b2AABB> bounds;
};

namespace {

/* With none, rounding makes b2TestOverlap miss some deep overlaps. */
const float SKIN = 0.001F;

b2Transform identity() noexcept {
  return b2Transform(b2Vec2(0, 0), b2Rot(0));
}

const b2Transform UNMOVED = identity();

b2Vec2 to_box2d(HitloomVec2 point) {
  return b2Vec2(float(point.x), float(point.y));
}

b2CircleShape make_circle(HitloomCircle ours) {
  b2CircleShape circle;

  circle.m_p = to_box2d(ours.center);
  circle.m_radius = float(ours.radius);
  return circle;
}

/* Box2D 2.4 has no capsule, but its calls take a polygon of two corners with a radius. */
b2PolygonShape make_capsule(HitloomCapsule ours) {
  b2PolygonShape polygon;

  polygon.m_count = 2;
  polygon.m_radius = float(ours.radius);
  polygon.m_vertices[0] = to_box2d(ours.a);
  polygon.m_vertices[1] = to_box2d(ours.b);
  polygon.m_normals[0] = b2Cross(polygon.m_vertices[1] - polygon.m_vertices[0], 1);
  polygon.m_normals[0].Normalize();
  polygon.m_normals[1] = -polygon.m_normals[0];
  return polygon;
}

b2PolygonShape make_polygon(const HitloomShape &shape) {
  b2PolygonShape polygon;
  std::vector<b2Vec2> corners;

  if (shape.type == HITLOOM_RECT) {
    HitloomRect rect = shape.rect;

    polygon.SetAsBox(float(rect.w / 2), float(rect.h / 2),
                     to_box2d({rect.x + rect.w / 2, rect.y + rect.h / 2}), 0);
  } else {
    for (size_t i = 0; i < shape.polygon.count; i++)
      corners.push_back(to_box2d(shape.polygon.corners[i]));
    polygon.Set(corners.data(), int32(corners.size()));
  }
  polygon.m_radius = SKIN;
  return polygon;
}

bool collide(const b2CircleShape &a, const b2CircleShape &b) {
  b2Manifold manifold;

  b2CollideCircles(&manifold, &a, UNMOVED, &b, UNMOVED);
  return manifold.pointCount > 0;
}

bool collide(const b2PolygonShape &a, const b2PolygonShape &b) {
  b2Manifold manifold;

  b2CollidePolygons(&manifold, &a, UNMOVED, &b, UNMOVED);
  return manifold.pointCount > 0;
}

template <typename Shape>
void hit_all(const Shape *shapes, Box2dCall call, const ShapePair *pairs, size_t count,
             bool *hits) {
  if (call == BOX2D_COLLIDE)
    for (size_t i = 0; i < count; i++)
      hits[i] = collide(shapes[pairs[i].a], shapes[pairs[i].b]);
  else
    for (size_t i = 0; i < count; i++)
      hits[i] = b2TestOverlap(&shapes[pairs[i].a], 0, &shapes[pairs[i].b], 0, UNMOVED, UNMOVED);
}

} // namespace

Box2dShapes *box2d_shapes_new(const HitloomShape *shapes, size_t count) {
  Box2dShapes *theirs = new Box2dShapes;

  for (const HitloomShape *shape = shapes; shape < shapes + count; shape++) {
    HitloomRect box = hitloom_shape_bounds(shape);

    theirs->bounds.push_back({to_box2d({box.x, box.y}), to_box2d({box.x + box.w, box.y + box.h})});
    if (shape->type == HITLOOM_CIRCLE)
      theirs->circles.push_back(make_circle(shape->circle));
    else if (shape->type == HITLOOM_CAPSULE)
      theirs->polygons.push_back(make_capsule(shape->capsule));
    else
      theirs->polygons.push_back(make_polygon(*shape));
  }
  return theirs;
}

void box2d_shapes_free(Box2dShapes *shapes) {
  delete shapes;
}

void box2d_shapes_hit(const Box2dShapes *shapes, Box2dCall call, const ShapePair *pairs,
                      size_t count, bool *hits) {
  const b2AABB *bounds = shapes->bounds.data();

  if (call == BOX2D_BOUNDS)
    for (size_t i = 0; i < count; i++)
      hits[i] = b2TestOverlap(bounds[pairs[i].a], bounds[pairs[i].b]);
  else if (shapes->circles.empty())
    hit_all(shapes->polygons.data(), call, pairs, count, hits);
  else
    hit_all(shapes->circles.data(), call, pairs, count, hits);
}
