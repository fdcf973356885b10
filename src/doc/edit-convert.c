#include "doc/edit-convert.h"

#include "base/base-text.h"

#include <math.h>
#include <string.h>

#define POINT_RADIUS 2.0 /* pixels that a point grows by */

static HitloomCapsule capsule_within(HitloomRect bounds) {
  double radius = MIN(bounds.w, bounds.h) / 2;

  return (HitloomCapsule){
      {doc_tidy(bounds.x + radius), doc_tidy(bounds.y + radius)},
      {doc_tidy(bounds.x + bounds.w - radius), doc_tidy(bounds.y + bounds.h - radius)},
      doc_tidy(radius)};
}

static void add_corner(DocShape *polygon, double x, double y) {
  polygon->corners[polygon->shape.polygon.count++] = (HitloomVec2){doc_tidy(x), doc_tidy(y)};
}

static double to_hundredths(double value) {
  return round(value * 100) / 100;
}

/* Half of a regular octagon around each end, so that its sides touch the capsule's. */
static void add_capsule_corners(DocShape *polygon, HitloomCapsule capsule) {
  double heading = atan2(capsule.b.y - capsule.a.y, capsule.b.x - capsule.a.x);
  double reach = capsule.radius / cos(G_PI / 8);

  for (int i = 0; i < 8; i++) {
    HitloomVec2 end = i < 4 ? capsule.b : capsule.a;
    double angle = heading + (2 * i - 3) * G_PI / 8;

    add_corner(polygon, end.x + to_hundredths(reach * cos(angle)),
               end.y + to_hundredths(reach * sin(angle)));
  }
}

static void make_polygon(DocShape *polygon, const HitloomShape *shape, HitloomRect bounds) {
  polygon->shape.polygon = (HitloomPolygon){polygon->corners, 0};
  if (shape->type == HITLOOM_CAPSULE) {
    add_capsule_corners(polygon, shape->capsule);
  } else if (shape->type == HITLOOM_CIRCLE) {
    add_capsule_corners(polygon, (HitloomCapsule){shape->circle.center, shape->circle.center,
                                                  shape->circle.radius});
  } else {
    add_corner(polygon, bounds.x, bounds.y);
    add_corner(polygon, bounds.x + bounds.w, bounds.y);
    add_corner(polygon, bounds.x + bounds.w, bounds.y + bounds.h);
    add_corner(polygon, bounds.x, bounds.y + bounds.h);
  }
}

static void convert(DocShape *result, const HitloomShape *shape, HitloomShapeType type) {
  HitloomRect bounds = doc_rect_inflate(hitloom_shape_bounds(shape),
                                        shape->type == HITLOOM_POINT ? POINT_RADIUS : 0);
  HitloomVec2 middle = {doc_tidy(bounds.x + bounds.w / 2), doc_tidy(bounds.y + bounds.h / 2)};

  result->shape = (HitloomShape){.type = type};
  if (type == HITLOOM_RECT)
    result->shape.rect =
        doc_rect_from_edges(bounds.x, bounds.y, bounds.x + bounds.w, bounds.y + bounds.h);
  else if (type == HITLOOM_CIRCLE)
    result->shape.circle = (HitloomCircle){middle, doc_tidy((bounds.w + bounds.h) / 4)};
  else if (type == HITLOOM_CAPSULE)
    result->shape.capsule = capsule_within(bounds);
  else if (type == HITLOOM_POLYGON)
    make_polygon(result, shape, bounds);
  else
    result->shape.point = middle;
}

gboolean edit_convert(Doc *draft, guint frame, const DocIds *ids, HitloomShapeType type,
                      GError **error) {
  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = doc_frame_lookup(doc_frame(draft, frame), g_array_index(ids, DocId, i));
    DocShape shape;

    if (box == NULL || box->desc.shape.type == type)
      continue;
    convert(&shape, &box->desc.shape, type);
    if (!edit_set_shape(draft, frame, box->id, &shape.shape, error))
      return FALSE;
  }
  return TRUE;
}

HitloomVec2 edit_edge_middle(const HitloomPolygon *polygon, guint edge) {
  HitloomVec2 a = polygon->corners[edge];
  HitloomVec2 b = polygon->corners[(edge + 1) % polygon->count];

  return (HitloomVec2){doc_tidy((a.x + b.x) / 2), doc_tidy((a.y + b.y) / 2)};
}

/* Copies the box's shape, if that is a polygon with this corner. */
static gboolean take_polygon(DocShape *polygon, const DocFrame *frame, DocId id, guint corner) {
  const DocBox *box = doc_frame_lookup(frame, id);

  if (box == NULL || box->desc.shape.type != HITLOOM_POLYGON ||
      corner >= box->desc.shape.polygon.count)
    return FALSE;
  doc_shape_init(polygon, &box->desc.shape);
  return TRUE;
}

gboolean edit_add_corner(Doc *draft, guint frame, DocId id, guint edge, HitloomVec2 offset,
                         GError **error) {
  DocShape owner;
  HitloomPolygon *polygon = &owner.shape.polygon;

  if (!take_polygon(&owner, doc_frame(draft, frame), id, edge))
    return base_fail(error, _("That shape has no such corner"));
  if (polygon->count == HITLOOM_MAX_CORNERS)
    return base_fail(error, _("A polygon cannot have more corners than the limit of %d"),
                     HITLOOM_MAX_CORNERS);

  HitloomVec2 middle = edit_edge_middle(polygon, edge);
  HitloomVec2 *slot = &owner.corners[edge + 1];

  memmove(slot + 1, slot, (polygon->count++ - edge - 1) * sizeof *slot);
  *slot = (HitloomVec2){doc_tidy(middle.x + offset.x), doc_tidy(middle.y + offset.y)};
  return edit_set_shape(draft, frame, id, &owner.shape, error);
}

gboolean edit_remove_corner(Doc *draft, guint frame, DocId id, guint corner, GError **error) {
  DocShape owner;

  if (!take_polygon(&owner, doc_frame(draft, frame), id, corner))
    return base_fail(error, _("That shape has no such corner"));

  HitloomVec2 *slot = &owner.corners[corner];

  memmove(slot, slot + 1, (--owner.shape.polygon.count - corner) * sizeof *slot);
  return edit_set_shape(draft, frame, id, &owner.shape, error);
}
