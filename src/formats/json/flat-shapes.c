#include "formats/json/flat-shapes.h"

#include "formats/export/export.h"

#include <math.h>

enum {
  MOST_DECIMALS = 9,
  MOST_PIECE_CORNERS = 8 /* Box2D's limit */
};

/* An exported number is (pixels - zero) / unit. */
typedef struct {
  double zero, unit;
} Axis;

static Axis x_axis(const FlatSpace *space) {
  return (Axis){space->origin.x, space->options.pixels_per_unit};
}

/* With y up, a rect is placed by its bottom, `height` px below the y that the document has. */
static Axis y_axis(const FlatSpace *space, double height) {
  return space->options.y_up ? (Axis){space->origin.y - height, -space->options.pixels_per_unit}
                             : (Axis){space->origin.y, space->options.pixels_per_unit};
}

static Axis length_axis(const FlatSpace *space) {
  return (Axis){0, space->options.pixels_per_unit};
}

static ExportNumber to_units(Axis axis, double pixels) {
  return export_number((pixels - axis.zero) / axis.unit);
}

/* ---- Writing ---- */

static void append_number(GString *out, const char *key, Axis axis, double pixels) {
  g_string_append_printf(out, ", \"%s\": %s", key, to_units(axis, pixels).text);
}

static void append_place(GString *out, const FlatSpace *space, HitloomVec2 at) {
  append_number(out, "x", x_axis(space), at.x);
  append_number(out, "y", y_axis(space, 0), at.y);
}

static void append_points(GString *out, const FlatSpace *space, const HitloomVec2 *corners,
                          gsize count, gboolean backward) {
  g_string_append(out, "\"points\": [");
  for (gsize i = 0; i < count; i++) {
    HitloomVec2 at = corners[backward ? count - 1 - i : i];

    g_string_append_printf(out, "%s{\"x\": %s, \"y\": %s}", i > 0 ? ", " : "",
                           to_units(x_axis(space), at.x).text,
                           to_units(y_axis(space, 0), at.y).text);
  }
  g_string_append_c(out, ']');
}

/* Each turns from x toward y, whichever way y points, as physics engines expect. */
static void append_pieces(GString *out, const FlatSpace *space, const HitloomShape *shape) {
  g_autoptr(GArray) outline = export_outline(shape, 0);
  g_autoptr(GPtrArray) pieces = export_convex_pieces(outline, MOST_PIECE_CORNERS);

  g_string_append(out, ", \"pieces\": [");
  for (guint i = 0; i < pieces->len; i++) {
    const GArray *piece = pieces->pdata[i];

    append_points(g_string_append(out, i > 0 ? ", {" : "{"), space,
                  &g_array_index(piece, HitloomVec2, 0), piece->len, space->options.y_up);
    g_string_append_c(out, '}');
  }
  g_string_append_c(out, ']');
}

void flat_append_shape(GString *out, const FlatSpace *space, const HitloomShape *shape) {
  g_string_append_printf(out, "\"type\": \"%s\"", hitloom_shape_type_name(shape->type));
  switch (shape->type) {
  case HITLOOM_RECT:
    append_number(out, "x", x_axis(space), shape->rect.x);
    append_number(out, "y", y_axis(space, shape->rect.h), shape->rect.y);
    append_number(out, "w", length_axis(space), shape->rect.w);
    append_number(out, "h", length_axis(space), shape->rect.h);
    break;
  case HITLOOM_CIRCLE:
    append_place(out, space, shape->circle.center);
    append_number(out, "radius", length_axis(space), shape->circle.radius);
    break;
  case HITLOOM_CAPSULE:
    append_place(out, space, shape->capsule.a);
    append_number(out, "x2", x_axis(space), shape->capsule.b.x);
    append_number(out, "y2", y_axis(space, 0), shape->capsule.b.y);
    append_number(out, "radius", length_axis(space), shape->capsule.radius);
    break;
  case HITLOOM_POLYGON:
    append_points(g_string_append(out, ", "), space, shape->polygon.corners, shape->polygon.count,
                  FALSE);
    if (space->options.convex)
      append_pieces(out, space, shape);
    break;
  default:
    append_place(out, space, shape->point);
  }
}

/* ---- Reading ---- */

static double read_pixels(FlatReader *reader, const json_t *object, const char *key, Axis axis) {
  double units = flat_number(reader, object, key);
  double pixels = units * axis.unit + axis.zero;

  if (fabs(pixels) > 2.0 * HITLOOM_MAX_COORDINATE)
    return pixels;

  ExportNumber wanted = export_number(units);
  double scale = 1;

  for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
    double rounded = round(pixels * scale) / scale + 0.0;

    if (g_str_equal(to_units(axis, rounded).text, wanted.text))
      return rounded;
    scale *= 10;
  }
  return pixels;
}

static HitloomVec2 read_place(FlatReader *reader, const FlatSpace *space, const json_t *object) {
  return (HitloomVec2){read_pixels(reader, object, "x", x_axis(space)),
                       read_pixels(reader, object, "y", y_axis(space, 0))};
}

static HitloomRect read_rect(FlatReader *reader, const FlatSpace *space, const json_t *object) {
  double height = read_pixels(reader, object, "h", length_axis(space));

  return (HitloomRect){read_pixels(reader, object, "x", x_axis(space)),
                       read_pixels(reader, object, "y", y_axis(space, height)),
                       read_pixels(reader, object, "w", length_axis(space)), height};
}

static gboolean has_corner(HitloomPolygon polygon, HitloomVec2 at) {
  for (gsize i = 0; i < polygon.count; i++)
    if (polygon.corners[i].x == at.x && polygon.corners[i].y == at.y)
      return TRUE;
  return FALSE;
}

static gboolean pieces_fit(FlatReader *reader, const FlatSpace *space, const json_t *pieces,
                           HitloomPolygon polygon) {
  for (gsize i = 0; i < json_array_size(pieces); i++) {
    const json_t *points = flat_list(reader, json_array_get(pieces, i), "points");

    for (gsize k = 0; k < json_array_size(points); k++)
      if (!has_corner(polygon, read_place(reader, space, json_array_get(points, k))))
        return FALSE;
  }
  return TRUE;
}

static HitloomPolygon read_polygon(FlatReader *reader, const FlatSpace *space, const json_t *object,
                                   HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  const json_t *points = flat_list(reader, object, "points");
  HitloomPolygon polygon = {corners, MIN(json_array_size(points), HITLOOM_MAX_CORNERS)};

  if (json_array_size(points) > HITLOOM_MAX_CORNERS)
    flat_fail(reader, _("a polygon has more corners than the limit of 256"));
  for (gsize i = 0; i < polygon.count; i++)
    corners[i] = read_place(reader, space, json_array_get(points, i));
  if (!pieces_fit(reader, space, flat_list(reader, object, "pieces"), polygon))
    import_warn(reader->import, _("a polygon’s “pieces” differ from its “points”, which are used"));
  return polygon;
}

static HitloomShapeType read_type(FlatReader *reader, const json_t *object) {
  const char *name = flat_name(reader, object, "type");

  for (HitloomShapeType type = HITLOOM_RECT; type <= HITLOOM_POINT; type++)
    if (g_str_equal(name, hitloom_shape_type_name(type)))
      return type;
  flat_fail(reader, _("a shape’s type is “%s”, and not rect, circle, capsule, polygon or point"),
            name);
  return HITLOOM_POINT;
}

void flat_read_shape(FlatReader *reader, const FlatSpace *space, const json_t *object,
                     DocShape *shape) {
  HitloomShape *read = &shape->shape;

  read->type = read_type(reader, object);
  switch (read->type) {
  case HITLOOM_RECT:
    read->rect = read_rect(reader, space, object);
    break;
  case HITLOOM_CIRCLE:
    read->circle = (HitloomCircle){read_place(reader, space, object),
                                   read_pixels(reader, object, "radius", length_axis(space))};
    break;
  case HITLOOM_CAPSULE:
    read->capsule = (HitloomCapsule){read_place(reader, space, object),
                                     {read_pixels(reader, object, "x2", x_axis(space)),
                                      read_pixels(reader, object, "y2", y_axis(space, 0))},
                                     read_pixels(reader, object, "radius", length_axis(space))};
    break;
  case HITLOOM_POLYGON:
    read->polygon = read_polygon(reader, space, object, shape->corners);
    break;
  default:
    read->point = read_place(reader, space, object);
  }
  if (reader->error == NULL)
    doc_shape_check(read, &reader->error);
}
