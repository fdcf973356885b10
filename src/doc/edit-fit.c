#include "doc/edit-fit.h"

#include "base/base-text.h"
#include "doc/edit-across.h"
#include "doc/edit-split.h"

#include <math.h>

/* A frame whose image is missing may have stored bounds, and yet no mask. */
static gboolean require_solid_pixels(const DocFrame *frame, gboolean needs_mask, GError **error) {
  if (!frame->desc.has_bounds || (needs_mask && frame->desc.mask == NULL))
    return base_fail(error, _("Frame “%s” has no art to fit to"), frame->desc.name);
  if (frame->desc.bounds.w == 0)
    return base_fail(error, _("Frame “%s” has no solid pixels to fit to"), frame->desc.name);
  return TRUE;
}

static void clear_fit(gpointer fit) {
  g_array_unref(((EditFit *)fit)->shapes);
}

GArray *edit_fits_new(void) {
  GArray *fits = g_array_new(FALSE, FALSE, sizeof(EditFit));

  g_array_set_clear_func(fits, clear_fit);
  return fits;
}

static void clear_shape(gpointer data) {
  const HitloomShape *shape = data;

  if (shape->type == HITLOOM_POLYGON)
    g_free((gpointer)shape->polygon.corners);
}

GArray *edit_fit_shapes_new(void) {
  GArray *shapes = g_array_new(FALSE, FALSE, sizeof(HitloomShape));

  g_array_set_clear_func(shapes, clear_shape);
  return shapes;
}

static gboolean replace_shapes(Doc *draft, guint frame, const char *part,
                               const HitloomShape *shapes, guint count, GError **error) {
  g_autoptr(DocIds) old = doc_frame_match(draft, doc_frame(draft, frame), part, NULL);
  HitloomBoxDesc desc = {.part = part};
  guint place = doc_frame(draft, frame)->boxes->len;

  for (guint i = 0; i < count; i++, place++) {
    if (old->len == 0) {
      desc.shape = shapes[i];
      if (edit_insert_box(draft, frame, place, &desc, error) == 0)
        return FALSE;
      continue;
    }

    DocId id = g_array_index(old, DocId, 0);

    place = doc_frame_find_box(doc_frame(draft, frame), id);
    desc = doc_frame_box(doc_frame(draft, frame), place)->desc;
    doc_ids_remove(old, id);
    if (!doc_shape_equal(&desc.shape, &shapes[i]) &&
        !edit_set_shape(draft, frame, id, &shapes[i], error))
      return FALSE;
  }
  edit_delete(draft, frame, old);
  return TRUE;
}

static gboolean place_tracked(Doc *draft, const EditFit *fit, GError **error) {
  g_autoptr(DocIds) ids = doc_frame_match(draft, doc_frame(draft, fit->from), fit->part, NULL);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));

  return edit_follow(draft, fit->from, ids, g_array_append_val(frames, fit->frame), &fit->move,
                     error);
}

gboolean edit_fit(Doc *draft, const GArray *fits, GError **error) {
  for (guint i = 0; i < fits->len; i++) {
    const EditFit *fit = &g_array_index(fits, EditFit, i);

    if (fit->kind != NULL && fit->shapes->len > 0 &&
        !edit_set_kind(draft, fit->part, fit->kind, error))
      return FALSE;
    if (fit->tracked ? !place_tracked(draft, fit, error)
                     : !replace_shapes(draft, fit->frame, fit->part, (gpointer)fit->shapes->data,
                                       fit->shapes->len, error))
      return FALSE;
  }
  return TRUE;
}

DocId edit_fit_bounds(Doc *draft, guint frame, const char *part, GError **error) {
  const DocFrame *target = doc_frame(draft, frame);
  HitloomShape bounds = doc_shape_from_rect(doc_rect_from_area(target->desc.bounds));

  if (!require_solid_pixels(target, FALSE, error) ||
      !replace_shapes(draft, frame, part, &bounds, 1, error))
    return 0;

  g_autoptr(DocIds) fitted = doc_frame_match(draft, doc_frame(draft, frame), part, NULL);

  return g_array_index(fitted, DocId, 0);
}

HitloomRect edit_tighten_rect(const HitloomMask *mask, HitloomRect rect, DocSides keep) {
  HitloomArea bounds = hitloom_mask_bounds(mask);
  int x_end = (int)MIN(ceil(rect.x + rect.w), bounds.x + bounds.w);
  int y_end = (int)MIN(ceil(rect.y + rect.h), bounds.y + bounds.h);
  int left = G_MAXINT;
  int top = G_MAXINT;
  int right = 0;
  int bottom = 0;

  for (int y = (int)MAX(rect.y, bounds.y); y < y_end; y++)
    for (int x = (int)MAX(rect.x, bounds.x); x < x_end; x++)
      if (hitloom_mask_get(mask, x, y)) {
        left = MIN(left, x);
        top = MIN(top, y);
        right = MAX(right, x + 1);
        bottom = y + 1;
      }
  if (right == 0)
    return rect;
  return doc_rect_from_edges(keep & DOC_SIDE_LEFT ? rect.x : MAX(rect.x, left),
                             keep & DOC_SIDE_TOP ? rect.y : MAX(rect.y, top),
                             MIN(rect.x + rect.w, keep & DOC_SIDE_RIGHT ? G_MAXINT : right),
                             MIN(rect.y + rect.h, keep & DOC_SIDE_BOTTOM ? G_MAXINT : bottom));
}

static DocSides sides_on_cuts(const GArray *cuts, DocId id) {
  DocSides sides = 0;

  for (guint i = 0; i < cuts->len; i++) {
    const EditCut *cut = &g_array_index(cuts, EditCut, i);

    if (cut->before == id)
      sides |= cut->vertical ? DOC_SIDE_RIGHT : DOC_SIDE_BOTTOM;
    if (cut->after == id)
      sides |= cut->vertical ? DOC_SIDE_LEFT : DOC_SIDE_TOP;
  }
  return sides;
}

gboolean edit_tighten(Doc *draft, guint frame, const DocIds *ids, GError **error) {
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(draft, frame));
  g_autoptr(DocIds) all = doc_frame_match(draft, before, NULL, NULL);
  g_autoptr(GArray) cuts = edit_find_cuts(before, all);

  if (!require_solid_pixels(before, TRUE, error))
    return FALSE;
  for (guint i = 0; i < before->boxes->len; i++) {
    const DocBox *box = doc_frame_box(before, i);
    HitloomShape shape = box->desc.shape;

    if (shape.type != HITLOOM_RECT || !doc_ids_has(ids, box->id))
      continue;
    shape.rect = edit_tighten_rect(before->desc.mask, shape.rect, sides_on_cuts(cuts, box->id));
    if (!edit_set_shape(draft, frame, box->id, &shape, error))
      return FALSE;
  }
  return TRUE;
}
