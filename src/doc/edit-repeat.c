#include "doc/edit-repeat.h"

/* Whether `after` is `before` moved, and by how much. */
static gboolean is_a_move(const HitloomShape *before, const HitloomShape *after,
                          HitloomVec2 *offset) {
  HitloomRect from = hitloom_shape_bounds(before);
  HitloomRect to = hitloom_shape_bounds(after);
  DocShape moved;

  *offset = (HitloomVec2){doc_tidy(to.x - from.x), doc_tidy(to.y - from.y)};
  doc_shape_init(&moved, before);
  doc_shape_translate(&moved, *offset);
  return doc_shape_equal(&moved.shape, after);
}

static void reshape_alike(DocShape *shape, const HitloomShape *before, const HitloomShape *after) {
  double ours[DOC_SHAPE_MAX_NUMBERS];
  double from[DOC_SHAPE_MAX_NUMBERS];
  double to[DOC_SHAPE_MAX_NUMBERS];
  guint count = doc_shape_numbers(&shape->shape, ours);
  HitloomVec2 offset;

  if (is_a_move(before, after, &offset))
    doc_shape_translate(shape, offset);
  else if (shape->shape.type == before->type && count == doc_shape_numbers(before, from) &&
           count == doc_shape_numbers(after, to))
    for (guint i = 0; i < count; i++)
      if (to[i] != from[i])
        doc_shape_set_number(shape, i, doc_tidy(ours[i] + to[i] - from[i]));
}

static gboolean repeat_change(Doc *draft, guint frame, const DocFrame *before, const DocBox *old,
                              const HitloomShape *now, GError **error) {
  g_autoptr(DocIds) one = doc_ids_new_one(old->id);
  g_autoptr(DocIds) ids = doc_frame_counterparts(before, one, doc_frame(draft, frame));

  for (guint i = 0; i < ids->len; i++) {
    DocId id = g_array_index(ids, DocId, i);
    DocShape shape;

    doc_shape_init(&shape, &doc_frame_lookup(doc_frame(draft, frame), id)->desc.shape);
    reshape_alike(&shape, &old->desc.shape, now);
    if (!edit_set_shape(draft, frame, id, &shape.shape, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean repeat_addition(Doc *draft, guint frame, const DocFrame *after, const DocBox *box,
                                GError **error) {
  HitloomVec2 origin = doc_frame(draft, frame)->desc.origin;
  DocShape shape;

  doc_shape_init(&shape, &box->desc.shape);
  doc_shape_translate(
      &shape, (HitloomVec2){origin.x - after->desc.origin.x, origin.y - after->desc.origin.y});
  return edit_add_box(draft, frame, box->desc.part, &shape.shape, error) != 0;
}

gboolean edit_repeat(Doc *draft, guint frame, const DocFrame *before, const DocFrame *after,
                     GError **error) {
  HitloomVec2 origin = doc_frame(draft, frame)->desc.origin;
  HitloomVec2 shift = {after->desc.origin.x - before->desc.origin.x,
                       after->desc.origin.y - before->desc.origin.y};
  gboolean done =
      (shift.x == 0 && shift.y == 0) ||
      edit_set_origin(draft, frame,
                      (HitloomVec2){doc_tidy(origin.x + shift.x), doc_tidy(origin.y + shift.y)},
                      error);

  for (guint i = 0; i < after->boxes->len && done; i++) {
    const DocBox *box = doc_frame_box(after, i);
    const DocBox *old = doc_frame_lookup(before, box->id);

    if (old == NULL)
      done = repeat_addition(draft, frame, after, box, error);
    else if (!doc_shape_equal(&old->desc.shape, &box->desc.shape))
      done = repeat_change(draft, frame, before, old, &box->desc.shape, error);
  }
  return done;
}
