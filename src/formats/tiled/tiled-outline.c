#include "formats/tiled/tiled-outline.h"

#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"

#include <math.h>

#define CURVE_CORNERS 24 /* a multiple of 4, so that a curve keeps its width and height */

/* Steps to a pixel: for sums, which keep all of the file's digits, and for what cannot be exact. */
#define FINE 1e9
#define COARSE 1e4

/* From an object's own coordinates to its tile's. */
typedef struct {
  const TiledView *view;
  HitloomVec2 anchor;
  double cos, sin;
  gboolean square; /* it keeps a rect upright */
} Placing;

gboolean tiled_view_read(const json_t *tileset, TiledView *view, GError **error) {
  const json_t *grid = json_object_get(tileset, "grid");
  int width, height;

  if (g_strcmp0(tiled_text(grid, "orientation"), "isometric") != 0)
    return TRUE;
  if (!tiled_need_whole(grid, "width", 1, &width, error) ||
      !tiled_need_whole(grid, "height", 1, &height, error))
    return FALSE;
  *view = (TiledView){TRUE, {width, height}};
  return TRUE;
}

HitloomVec2 tiled_view_unproject(const TiledView *view, HitloomVec2 point) {
  if (!view->isometric)
    return point;

  double across = (point.x - view->grid.x / 2) * view->grid.y / view->grid.x;
  double down = point.y - view->tile_height + view->grid.y;

  return (HitloomVec2){down + across, down - across};
}

static HitloomVec2 project(const TiledView *view, HitloomVec2 point) {
  if (!view->isometric)
    return point;
  return (HitloomVec2){(point.x - point.y) * view->grid.x / view->grid.y / 2,
                       (point.x + point.y) / 2};
}

static Placing make_placing(const TiledView *view, HitloomVec2 position, double degrees) {
  double angle = fmod(degrees, 360) * G_PI / 180;
  Placing placing = {view, project(view, position), cos(angle), sin(angle)};

  if (view->isometric) {
    placing.anchor.x += view->grid.x / 2;
    placing.anchor.y += view->tile_height - view->grid.y;
  }
  if (fmod(degrees, 90) == 0) {
    placing.cos = round(placing.cos);
    placing.sin = round(placing.sin);
    placing.square = !view->isometric;
  }
  return placing;
}

static HitloomVec2 rounded(double x, double y, double steps) {
  return (HitloomVec2){doc_tidy(round(x * steps) / steps), doc_tidy(round(y * steps) / steps)};
}

static HitloomVec2 place(const Placing *placing, double x, double y) {
  HitloomVec2 own = project(placing->view, (HitloomVec2){x, y});

  return rounded(placing->anchor.x + own.x * placing->cos - own.y * placing->sin,
                 placing->anchor.y + own.x * placing->sin + own.y * placing->cos,
                 placing->square ? FINE : COARSE);
}

static gboolean same_point(HitloomVec2 a, HitloomVec2 b) {
  return a.x == b.x && a.y == b.y;
}

static void start_polygon(DocShape *shape) {
  shape->shape = (HitloomShape){.type = HITLOOM_POLYGON, .polygon = {shape->corners, 0}};
}

/* Leaves out a repeat. FALSE when there is no room. */
static gboolean add_corner(DocShape *shape, HitloomVec2 corner) {
  size_t *count = &shape->shape.polygon.count;

  if (*count > 0 && same_point(shape->corners[*count - 1], corner))
    return TRUE;
  if (*count == HITLOOM_MAX_CORNERS)
    return FALSE;
  shape->corners[(*count)++] = corner;
  return TRUE;
}

/* Drops a last corner that repeats the first, and says whether it did. */
static gboolean close_polygon(DocShape *shape) {
  size_t *count = &shape->shape.polygon.count;
  gboolean closed = *count > 3 && same_point(shape->corners[0], shape->corners[*count - 1]);

  if (closed)
    --*count;
  return closed;
}

static gboolean trace_points(const Placing *placing, const json_t *points, gboolean open,
                             DocShape *shape, TiledOutline *outline, GError **error) {
  gboolean fits = json_array_size(points) <= HITLOOM_MAX_CORNERS;

  start_polygon(shape);
  for (gsize i = 0; fits && i < json_array_size(points); i++) {
    HitloomVec2 point;

    if (!tiled_position(json_array_get(points, i), &point, error))
      return FALSE;
    fits = add_corner(shape, place(placing, point.x, point.y));
  }
  if (!fits)
    *outline = TILED_OUTLINE_TOO_LONG;
  else if (!close_polygon(shape) && open && shape->shape.polygon.count > 1)
    *outline = TILED_OUTLINE_LINE;
  return TRUE;
}

static void trace_rect(const Placing *placing, HitloomVec2 size, DocShape *shape) {
  HitloomVec2 a = place(placing, 0, 0), b = place(placing, size.x, size.y);

  if (placing->square) {
    HitloomVec2 span = rounded(fabs(b.x - a.x), fabs(b.y - a.y), FINE);

    shape->shape = doc_shape_from_rect((HitloomRect){MIN(a.x, b.x), MIN(a.y, b.y), span.x, span.y});
    return;
  }
  start_polygon(shape);
  add_corner(shape, a);
  add_corner(shape, place(placing, size.x, 0));
  add_corner(shape, b);
  add_corner(shape, place(placing, 0, size.y));
}

/* A box whose corners are quarters of an ellipse with these radii. */
static void trace_curve(const Placing *placing, HitloomVec2 size, HitloomVec2 radii,
                        DocShape *shape) {
  start_polygon(shape);
  for (int quarter = 0; quarter < 4; quarter++) {
    double x = quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x;
    double y = quarter < 2 ? size.y - radii.y : radii.y;

    for (int i = 0; i <= CURVE_CORNERS / 4; i++) {
      double angle = quarter * G_PI / 2 + i * 2 * G_PI / CURVE_CORNERS;
      HitloomVec2 own = rounded(x + radii.x * cos(angle), y + radii.y * sin(angle), COARSE);

      add_corner(shape, place(placing, own.x, own.y));
    }
  }
  close_polygon(shape);
}

static TiledOutline trace_round(const Placing *placing, HitloomVec2 size, gboolean capsule,
                                DocShape *shape) {
  double radius = MIN(size.x, size.y) / 2;
  HitloomVec2 radii = {capsule ? radius : size.x / 2, capsule ? radius : size.y / 2};

  if (radius > 0 && (placing->view->isometric || radii.x != radii.y)) {
    trace_curve(placing, size, radii, shape);
    return TILED_OUTLINE_CURVE;
  }

  HitloomVec2 a = place(placing, radius, radius);
  HitloomVec2 b = place(placing, size.x - radius, size.y - radius);

  if (size.x == size.y)
    shape->shape = (HitloomShape){.type = HITLOOM_CIRCLE, .circle = {a, radius}};
  else
    shape->shape = (HitloomShape){.type = HITLOOM_CAPSULE, .capsule = {a, b, radius}};
  return TILED_OUTLINE_EXACT;
}

void tiled_capsule_polygon(HitloomVec2 end, double radius, DocShape *polygon) {
  double start = atan2(end.y, end.x) - G_PI / 2;

  start_polygon(polygon);
  for (int half = 0; half < 2; half++)
    for (int i = 0; i <= CURVE_CORNERS / 2; i++) {
      HitloomVec2 centre = half == 0 ? end : (HitloomVec2){0, 0};
      double angle = start + half * G_PI + i * 2 * G_PI / CURVE_CORNERS;

      add_corner(polygon,
                 rounded(centre.x + radius * cos(angle), centre.y + radius * sin(angle), COARSE));
    }
  close_polygon(polygon);
}

/* Tiled saves six digits. */
static gboolean is_saved_as(double value, double saved) {
  return fabs(value - saved) <= 1 / COARSE + fabs(value) * 1e-5;
}

/* A polygon is the capsule that its note states until its corners are edited. */
static gboolean trace_noted_capsule(const Placing *placing, const json_t *points,
                                    const json_t *notes, DocShape *shape) {
  double noted[3];

  if (placing->view->isometric || !tiled_note_numbers(notes, TILED_NOTE_CAPSULE, noted, 3))
    return FALSE;
  tiled_capsule_polygon((HitloomVec2){noted[0], noted[1]}, noted[2], shape);
  if (json_array_size(points) != shape->shape.polygon.count)
    return FALSE;
  for (gsize i = 0; i < json_array_size(points); i++) {
    HitloomVec2 point;

    if (!tiled_position(json_array_get(points, i), &point, NULL) ||
        !is_saved_as(shape->corners[i].x, point.x) || !is_saved_as(shape->corners[i].y, point.y))
      return FALSE;
  }
  shape->shape = (HitloomShape){
      .type = HITLOOM_CAPSULE,
      .capsule = {place(placing, 0, 0), place(placing, noted[0], noted[1]), noted[2]}};
  return TRUE;
}

gboolean tiled_outline(const json_t *object, const json_t *notes, const TiledView *view,
                       DocShape *shape, TiledOutline *outline, GError **error) {
  HitloomVec2 position, size = {0, 0};
  double rotation = 0;

  if (!tiled_position(object, &position, error) || !tiled_number(object, "width", &size.x, error) ||
      !tiled_number(object, "height", &size.y, error) ||
      !tiled_number(object, "rotation", &rotation, error))
    return FALSE;

  Placing placing = make_placing(view, position, rotation);
  const json_t *polygon = json_object_get(object, "polygon");
  const json_t *polyline = json_object_get(object, "polyline");
  gboolean capsule = tiled_flag(object, "capsule", FALSE);

  *outline = TILED_OUTLINE_EXACT;
  if (polygon != NULL && trace_noted_capsule(&placing, polygon, notes, shape))
    return TRUE;
  if (polygon != NULL || polyline != NULL)
    return trace_points(&placing, polygon != NULL ? polygon : polyline, polygon == NULL, shape,
                        outline, error);
  /* Before Tiled had points, an object with no size stood for one. */
  if (tiled_flag(object, "point", FALSE) || (size.x == 0 && size.y == 0))
    shape->shape = (HitloomShape){.type = HITLOOM_POINT, .point = place(&placing, 0, 0)};
  else if (capsule || tiled_flag(object, "ellipse", FALSE))
    *outline = trace_round(&placing, size, capsule, shape);
  else
    trace_rect(&placing, size, shape);
  return TRUE;
}
