#include "doc/edit-fit.h"

#include "base/base-text.h"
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

DocId edit_fit_bounds(Doc *draft, guint frame, const char *part, GError **error) {
  const DocFrame *target = doc_frame(draft, frame);
  HitloomShape bounds = doc_shape_from_rect(doc_rect_from_area(target->desc.bounds));
  g_autoptr(DocIds) old = doc_frame_match(draft, target, part, NULL);

  if (!require_solid_pixels(target, FALSE, error))
    return 0;
  if (old->len == 0)
    return edit_add_box(draft, frame, part, &bounds, error);

  DocId kept = g_array_index(old, DocId, 0);

  doc_ids_remove(old, kept);
  edit_delete(draft, frame, old);
  return edit_set_shape(draft, frame, kept, &bounds, error) ? kept : 0;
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
