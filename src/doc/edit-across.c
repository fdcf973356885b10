#include "doc/edit-across.h"

#include "base/base-text.h"

#include <math.h>

static guint nth_frame(const GArray *frames, guint nth) {
  return g_array_index(frames, guint, nth);
}

static const DocBox *nth_box(const DocFrame *frame, const DocIds *ids, guint nth) {
  return doc_frame_lookup(frame, g_array_index(ids, DocId, nth));
}

/* `shape`, a shape of `from`, at the same place from the origin of `to`. */
static void carry(DocShape *carried, const HitloomShape *shape, const DocFrame *from,
                  const DocFrame *to) {
  doc_shape_init(carried, shape);
  doc_shape_translate(carried, (HitloomVec2){to->desc.origin.x - from->desc.origin.x,
                                             to->desc.origin.y - from->desc.origin.y});
}

/* Gives the `rank`th box of the part the shape of `desc`, or adds `desc` where there is none. A
 * box that stays keeps its id, its place in the order and its properties. Returns its id, or 0. */
static DocId put_box(Doc *draft, guint frame, guint rank, const HitloomBoxDesc *desc,
                     GError **error) {
  g_autoptr(DocIds) ids = doc_frame_match(draft, doc_frame(draft, frame), desc->part, NULL);

  if (rank >= ids->len)
    return edit_insert_box(draft, frame, doc_frame(draft, frame)->boxes->len, desc, error);

  DocId id = g_array_index(ids, DocId, rank);

  return edit_set_shape(draft, frame, id, &desc->shape, error) ? id : 0;
}

/* Leaves the part no more than its first `count` boxes. */
static void trim_part(Doc *draft, guint frame, const char *part, guint count) {
  g_autoptr(DocIds) ids = doc_frame_match(draft, doc_frame(draft, frame), part, NULL);

  if (ids->len > count)
    edit_delete(draft, frame, g_array_remove_range(ids, 0, count));
}

static void bring_part(Doc *draft, const Doc *from, const char *part) {
  if (doc_find_part(draft, part) < 0)
    doc_add_part(draft, doc_part(from, doc_find_part(from, part)));
}

Doc *edit_copy(const Doc *doc, guint frame, const DocIds *ids) {
  const DocFrame *source = doc_frame(doc, frame);
  Doc *copy = doc_new(doc->folder);
  DocFrame *only = doc_add_frame(
      copy, &(HitloomFrameDesc){.name = source->desc.name, .origin = source->desc.origin});

  for (guint i = 0; i < source->boxes->len; i++) {
    const DocBox *box = doc_frame_box(source, i);

    if (!doc_ids_has(ids, box->id))
      continue;
    bring_part(copy, doc, box->desc.part);
    doc_insert_box(copy, only, only->boxes->len, &box->desc);
  }
  return copy;
}

DocIds *edit_paste(Doc *draft, guint frame, const Doc *copy, GError **error) {
  const DocFrame *source = doc_frame(copy, 0);
  g_autoptr(DocIds) pasted = doc_ids_new();

  for (guint i = 0; i < source->boxes->len; i++) {
    HitloomBoxDesc desc = doc_frame_box(source, i)->desc;
    DocShape shape;

    carry(&shape, &desc.shape, source, doc_frame(draft, frame));
    desc.shape = shape.shape;
    bring_part(draft, copy, desc.part);

    DocId id = edit_insert_box(draft, frame, doc_frame(draft, frame)->boxes->len, &desc, error);

    if (id == 0)
      return NULL;
    doc_ids_add(pasted, id);
  }
  return g_steal_pointer(&pasted);
}

/* `held` is a copy from edit_copy(), and its shapes are moved by `move`. */
static gboolean hold_part(Doc *draft, guint frame, const Doc *held, const char *part,
                          HitloomVec2 move, GError **error) {
  const DocFrame *source = doc_frame(held, 0);
  g_autoptr(DocIds) ids = doc_frame_match(held, source, part, NULL);

  for (guint rank = 0; rank < ids->len; rank++) {
    HitloomBoxDesc desc = nth_box(source, ids, rank)->desc;
    DocShape shape;

    doc_shape_init(&shape, &desc.shape);
    doc_shape_translate(&shape, move);
    desc.shape = shape.shape;

    DocId id = put_box(draft, frame, rank, &desc, error);

    if (id == 0)
      return FALSE;

    DocFrame *target = doc_modify_frame(draft, frame);
    DocBox *box = &g_array_index(target->boxes, DocBox, doc_frame_find_box(target, id));

    box->desc.properties = doc_intern(draft, desc.properties);
    box->desc.unknown = doc_intern(draft, desc.unknown);
  }
  trim_part(draft, frame, part, ids->len);
  return TRUE;
}

gboolean edit_follow(Doc *draft, guint from, const DocIds *ids, const GArray *frames,
                     const HitloomVec2 *moves, GError **error) {
  g_autoptr(Doc) held = edit_copy(draft, from, ids);

  for (guint i = 0; i < frames->len; i++) {
    if (nth_frame(frames, i) == from || isnan(moves[i].x))
      continue;
    for (guint j = 0; j < held->parts->len; j++)
      if (!hold_part(draft, nth_frame(frames, i), held, doc_part(held, j)->name, moves[i], error))
        return FALSE;
  }
  return TRUE;
}

gboolean edit_hold(Doc *draft, guint from, const DocIds *ids, const GArray *frames,
                   GError **error) {
  g_autofree HitloomVec2 *moves = g_new(HitloomVec2, frames->len);
  HitloomVec2 start = doc_frame(draft, from)->desc.origin;

  for (guint i = 0; i < frames->len; i++) {
    HitloomVec2 origin = doc_frame(draft, nth_frame(frames, i))->desc.origin;

    moves[i] = (HitloomVec2){origin.x - start.x, origin.y - start.y};
  }
  return edit_follow(draft, from, ids, frames, moves, error);
}

/* As doc_shape_numbers(), but a rect gives its four edges: two rects that share an edge then get
 * the same answer for it, whatever the rounding. */
static guint edge_numbers(const HitloomShape *shape, double numbers[DOC_SHAPE_MAX_NUMBERS]) {
  guint count = doc_shape_numbers(shape, numbers);

  if (shape->type == HITLOOM_RECT) {
    numbers[2] = doc_tidy(shape->rect.x + shape->rect.w);
    numbers[3] = doc_tidy(shape->rect.y + shape->rect.h);
  }
  return count;
}

/* The shape `share` of the way from `first` to `last`. A `step` of 0 rounds nothing. */
static void blend(DocShape *between, const HitloomShape *first, const HitloomShape *last,
                  double share, double step) {
  double from[DOC_SHAPE_MAX_NUMBERS] = {0};
  double to[DOC_SHAPE_MAX_NUMBERS] = {0};
  guint count = edge_numbers(first, from);

  edge_numbers(last, to);
  doc_shape_init(between, first);
  for (guint i = 0; i < count; i++) {
    double value = doc_tidy(from[i] + (to[i] - from[i]) * share);

    doc_shape_set_number(between, i, step > 0 ? floor(value / step + 0.5) * step : value);
  }
  if (first->type == HITLOOM_RECT) {
    HitloomRect edges = between->shape.rect;

    between->shape.rect = doc_rect_from_edges(edges.x, edges.y, edges.w, edges.h);
  }
}

/* One of the two frames that a tween runs between, and the part's boxes there. */
typedef struct {
  const DocFrame *frame;
  const DocIds *ids;
} TweenEnd;

static gboolean check_ends(const char *part, TweenEnd first, TweenEnd last, GError **error) {
  const char *from = first.frame->desc.name;
  const char *to = last.frame->desc.name;

  if (first.ids->len == 0 || last.ids->len == 0)
    return base_fail(error, _("Cannot tween “%s”: it has no shape on frame “%s”"), part,
                     first.ids->len == 0 ? from : to);
  if (first.ids->len != last.ids->len)
    return base_fail(error, _("Cannot tween “%s”: it needs as many shapes on “%s” as on “%s”"),
                     part, from, to);
  for (guint i = 0; i < first.ids->len; i++) {
    const HitloomShape *a = &nth_box(first.frame, first.ids, i)->desc.shape;
    const HitloomShape *b = &nth_box(last.frame, last.ids, i)->desc.shape;

    if (a->type != b->type)
      return base_fail(error,
                       _("Cannot tween “%s”: it needs the same type of shape on “%s” and “%s”"),
                       part, from, to);
    if (a->type == HITLOOM_POLYGON && a->polygon.count != b->polygon.count)
      return base_fail(error, _("Cannot tween “%s”: it needs as many corners on “%s” as on “%s”"),
                       part, from, to);
  }
  return TRUE;
}

static gboolean tween_frame(Doc *draft, guint frame, TweenEnd first, TweenEnd last, double share,
                            double step, GError **error) {
  for (guint rank = 0; rank < first.ids->len; rank++) {
    HitloomBoxDesc desc = nth_box(first.frame, first.ids, rank)->desc;
    DocShape from;
    DocShape to;
    DocShape between;

    carry(&from, &desc.shape, first.frame, doc_frame(draft, frame));
    carry(&to, &nth_box(last.frame, last.ids, rank)->desc.shape, last.frame,
          doc_frame(draft, frame));
    blend(&between, &from.shape, &to.shape, share, step);
    if (!doc_shape_check(&between.shape, NULL))
      blend(&between, &from.shape, &to.shape, share, 0);
    desc.shape = between.shape;
    if (put_box(draft, frame, rank, &desc, error) == 0)
      return FALSE;
  }
  return TRUE;
}

gboolean edit_tween(Doc *draft, const char *part, const GArray *frames, double step,
                    GError **error) {
  if (frames->len < 3)
    return base_fail(error, _("Select three or more frames: the two ends, and those to fill"));

  const DocFrame *first = doc_frame(draft, nth_frame(frames, 0));
  const DocFrame *last = doc_frame(draft, nth_frame(frames, frames->len - 1));
  g_autoptr(DocIds) first_ids = doc_frame_match(draft, first, part, NULL);
  g_autoptr(DocIds) last_ids = doc_frame_match(draft, last, part, NULL);
  TweenEnd ends[] = {{first, first_ids}, {last, last_ids}};

  if (!check_ends(part, ends[0], ends[1], error))
    return FALSE;
  for (guint i = 1; i + 1 < frames->len; i++) {
    guint frame = nth_frame(frames, i);

    if (!tween_frame(draft, frame, ends[0], ends[1], (double)i / (frames->len - 1), step, error)) {
      g_prefix_error(error, _("Cannot tween “%s” on frame “%s”. "), part,
                     doc_frame(draft, frame)->desc.name);
      return FALSE;
    }
    trim_part(draft, frame, part, first_ids->len);
  }
  return TRUE;
}

/* Rounding to nine decimals takes away the error of the subtraction, so that it can be undone. */
static double reflect(double x, double axis) {
  return round((2 * axis - x) * 1e9) / 1e9 + 0.0;
}

static void mirror_shape(DocShape *owner, double axis) {
  double numbers[DOC_SHAPE_MAX_NUMBERS];
  guint count = doc_shape_numbers(&owner->shape, numbers);

  if (owner->shape.type == HITLOOM_RECT) {
    owner->shape.rect.x = reflect(owner->shape.rect.x + owner->shape.rect.w, axis);
    return;
  }
  /* Positions come in pairs, before any radius. */
  for (guint i = 0; i + 1 < count; i += 2)
    doc_shape_set_number(owner, i, reflect(numbers[i], axis));
}

gboolean edit_mirror(Doc *draft, guint frame, const DocIds *ids, GError **error) {
  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = nth_box(doc_frame(draft, frame), ids, i);
    DocShape shape;

    if (box == NULL)
      continue;
    doc_shape_init(&shape, &box->desc.shape);
    mirror_shape(&shape, doc_frame(draft, frame)->desc.origin.x);
    if (!edit_set_shape(draft, frame, box->id, &shape.shape, error))
      return FALSE;
  }
  return TRUE;
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median place, from the origin, of one side of the part. Of two in the middle it is the
 * lower and not their mean, so that whole pixels stay whole. 0 where no frame has the part. */
static double median_side(const Doc *doc, const char *part, const GArray *frames, DocSides side) {
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(double));
  gboolean is_y = (side & (DOC_SIDE_TOP | DOC_SIDE_BOTTOM)) != 0;
  gboolean is_far = (side & (DOC_SIDE_RIGHT | DOC_SIDE_BOTTOM)) != 0;

  for (guint i = 0; i < frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, nth_frame(frames, i));
    g_autoptr(DocIds) ids = doc_frame_match(doc, frame, part, NULL);
    double place = is_far ? -INFINITY : INFINITY;

    for (guint j = 0; j < ids->len; j++) {
      HitloomRect bounds =
          doc_rect_transpose(hitloom_shape_bounds(&nth_box(frame, ids, j)->desc.shape), is_y);

      place = is_far ? MAX(place, bounds.x + bounds.w) : MIN(place, bounds.x);
    }
    place -= is_y ? frame->desc.origin.y : frame->desc.origin.x;
    if (ids->len > 0)
      g_array_append_val(places, place);
  }
  g_array_sort(places, compare_numbers);
  return places->len > 0 ? g_array_index(places, double, (places->len - 1) / 2) : 0;
}

gboolean edit_steady(Doc *draft, const char *part, const GArray *frames, GError **error) {
  HitloomRect rect = doc_rect_from_edges(median_side(draft, part, frames, DOC_SIDE_LEFT),
                                         median_side(draft, part, frames, DOC_SIDE_TOP),
                                         median_side(draft, part, frames, DOC_SIDE_RIGHT),
                                         median_side(draft, part, frames, DOC_SIDE_BOTTOM));

  if (rect.w <= 0 || rect.h <= 0)
    return base_fail(error, _("“%s” has no area to make a steady box from"), part);
  for (guint i = 0; i < frames->len; i++) {
    guint frame = nth_frame(frames, i);
    DocShape shape = {.shape = doc_shape_from_rect(rect)};

    if (doc_frame(draft, frame)->boxes->len == 0)
      continue;
    doc_shape_translate(&shape, doc_frame(draft, frame)->desc.origin);
    if (put_box(draft, frame, 0, &(HitloomBoxDesc){.part = part, .shape = shape.shape}, error) == 0)
      return FALSE;
    trim_part(draft, frame, part, 1);
  }
  return TRUE;
}
