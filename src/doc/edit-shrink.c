#include "doc/edit-shrink.h"

#include "doc/doc-inset.h"

#include <math.h>

/* Pixels beyond an edge at which a neighbour is looked for, and the least length of a seam.
 * The length is well above the chord that a tangent circle has at that distance. */
#define SEAM_REACH 1e-7
#define SEAM_LENGTH 0.05

enum {
  SAMPLES_A_PIXEL = 8,
  MAX_SAMPLES = 8192
};

/* Into how many steps to divide a line, so that no spike or notch of a polygon slips between. */
static int count_steps(const HitloomShape *shape, double length) {
  return shape->type == HITLOOM_RECT ? 1 : (int)CLAMP(length * SAMPLES_A_PIXEL, 1, MAX_SAMPLES);
}

static gboolean covers(const HitloomShape *shape, double x, double y, gboolean transposed) {
  HitloomShape point = {.type = HITLOOM_POINT, .point = {transposed ? y : x, transposed ? x : y}};

  return hitloom_shapes_relate(shape, &point) != HITLOOM_APART;
}

/* Whether `other` covers some length of the level line at `y`, across the width of `rect`. */
static gboolean covers_some_length(const HitloomShape *other, HitloomRect rect, double y,
                                   gboolean transposed) {
  HitloomRect bounds = doc_rect_transpose(hitloom_shape_bounds(other), transposed);
  double from = MAX(rect.x, bounds.x);
  double length = MIN(rect.x + rect.w, bounds.x + bounds.w) - from;

  if (length < SEAM_LENGTH || y < bounds.y || y > bounds.y + bounds.h)
    return FALSE;
  for (int i = 0, steps = count_steps(other, length); i <= steps; i++) {
    double x = from + (length - SEAM_LENGTH) * i / steps;

    if (covers(other, x, y, transposed) && covers(other, x + SEAM_LENGTH, y, transposed))
      return TRUE;
  }
  return FALSE;
}

static gboolean lies_inside(HitloomRect rect, const HitloomShape *other) {
  for (int turn = 0; turn < 2; turn++) {
    HitloomRect box = doc_rect_transpose(doc_rect_inflate(rect, -SEAM_REACH), turn);

    for (int i = 0, steps = count_steps(other, box.w); i <= steps; i++) {
      double x = box.x + box.w * i / steps;

      if (!covers(other, x, box.y, turn) || !covers(other, x, box.y + box.h, turn))
        return FALSE;
    }
  }
  return TRUE;
}

/* The sides of `rect` just beyond which `other` carries on. An edge that is flush with the
 * outside of `other` is an outer edge, and no seam. */
static DocSides seams_with(HitloomRect rect, const HitloomShape *other) {
  static const DocSides sides[2][2] = {{DOC_SIDE_TOP, DOC_SIDE_BOTTOM},
                                       {DOC_SIDE_LEFT, DOC_SIDE_RIGHT}};
  DocSides seams = 0;

  for (int turn = 0; turn < 2; turn++) {
    HitloomRect box = doc_rect_transpose(rect, turn);

    if (covers_some_length(other, box, box.y - SEAM_REACH, turn))
      seams |= sides[turn][0];
    if (covers_some_length(other, box, box.y + box.h + SEAM_REACH, turn))
      seams |= sides[turn][1];
  }
  return seams;
}

typedef struct {
  const DocBox *box;
  const char *kind;
} Selected;

static DocSides find_seams(const GArray *selected, const Selected *ours) {
  HitloomRect rect = ours->box->desc.shape.rect;
  DocSides seams = 0;

  for (guint i = 0; i < selected->len; i++) {
    const Selected *other = &g_array_index(selected, Selected, i);

    if (other == ours || other->kind != ours->kind)
      continue;
    if (lies_inside(rect, &other->box->desc.shape))
      return 0;
    seams |= seams_with(rect, &other->box->desc.shape);
  }
  return seams;
}

static double distance_for(const EditShrink *shrink, double size) {
  double distance = shrink->percent ? size * shrink->amount / 200 : shrink->amount;

  if (shrink->percent)
    distance = shrink->whole ? round(distance) : round(distance * 1e4) / 1e4;
  return distance;
}

static void shrink_span(double *start, double *size, double before, double after) {
  double spare = MAX(*size - 1, 0);

  if (before + after > spare) {
    before = after == 0 ? spare : floor(spare * before / (before + after));
    after = spare - before;
  }
  *start = doc_tidy(*start + before);
  *size = doc_tidy(*size - before - after);
}

static void shrink_rect(HitloomRect *rect, const EditShrink *shrink, DocSides keep) {
  double by[4];

  for (int side = 0; side < 4; side++)
    by[side] = keep & 1 << side
                   ? 0
                   : distance_for(shrink, side % 2 == 0 ? rect->w : rect->h) + shrink->extra[side];
  shrink_span(&rect->x, &rect->w, by[0], by[2]);
  shrink_span(&rect->y, &rect->h, by[1], by[3]);
}

static double even_distance_for(const EditShrink *shrink, double size) {
  const double *extra = shrink->extra;

  return distance_for(shrink, size) + MIN(MIN(extra[0], extra[1]), MIN(extra[2], extra[3]));
}

static void shrink_radius(double *radius, const EditShrink *shrink) {
  *radius = doc_tidy(MAX(*radius - even_distance_for(shrink, 2 * *radius), MIN(*radius, 0.5)));
}

/* How far to slide a span so that its one pinned end is back where it was. */
static double slide_to_pin(double old_start, double old_size, double start, double size,
                           gboolean keep_start, gboolean keep_end) {
  if (!keep_start == !keep_end)
    return 0;
  return keep_start ? old_start - start : old_start + old_size - (start + size);
}

/* Shapes other than rects inset evenly, and then slide back to a pinned side. */
static void shrink_evenly(DocShape *owner, const EditShrink *shrink) {
  HitloomShape *shape = &owner->shape;
  HitloomRect was = hitloom_shape_bounds(shape);
  DocSides keep = shrink->keep;

  if (shape->type == HITLOOM_CIRCLE)
    shrink_radius(&shape->circle.radius, shrink);
  else if (shape->type == HITLOOM_CAPSULE)
    shrink_radius(&shape->capsule.radius, shrink);
  else if (shape->type == HITLOOM_POLYGON)
    doc_inset_polygon(owner, even_distance_for(shrink, MIN(was.w, was.h)));

  HitloomRect now = hitloom_shape_bounds(shape);

  doc_shape_translate(
      owner,
      (HitloomVec2){
          slide_to_pin(was.x, was.w, now.x, now.w, keep & DOC_SIDE_LEFT, keep & DOC_SIDE_RIGHT),
          slide_to_pin(was.y, was.h, now.y, now.h, keep & DOC_SIDE_TOP, keep & DOC_SIDE_BOTTOM)});
}

gboolean edit_shrink(Doc *draft, guint frame, const DocIds *ids, const EditShrink *shrink,
                     GError **error) {
  /* Seams are judged on the shapes as they were, which this keeps. */
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(draft, frame));
  g_autoptr(GArray) selected = g_array_new(FALSE, FALSE, sizeof(Selected));

  for (guint i = 0; i < before->boxes->len; i++) {
    const DocBox *box = doc_frame_box(before, i);
    Selected one = {box, doc_part_kind(draft, box->desc.part)};

    if (doc_ids_has(ids, box->id))
      g_array_append_val(selected, one);
  }
  for (guint i = 0; i < selected->len; i++) {
    const Selected *one = &g_array_index(selected, Selected, i);
    DocShape shrunk;

    doc_shape_init(&shrunk, &one->box->desc.shape);
    if (shrunk.shape.type == HITLOOM_RECT)
      shrink_rect(&shrunk.shape.rect, shrink,
                  shrink->keep | (shrink->separate ? 0 : find_seams(selected, one)));
    else
      shrink_evenly(&shrunk, shrink);
    if (!edit_set_shape(draft, frame, one->box->id, &shrunk.shape, error))
      return FALSE;
  }
  return TRUE;
}
