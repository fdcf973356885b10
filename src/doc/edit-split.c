#include "doc/edit-split.h"

#include "base/base-text.h"
#include "doc/edit-fit.h"

#include <math.h>

/* Fills `edges` with the `pieces` + 1 tops and bottoms. False when they do not fit. */
static gboolean place_cuts(HitloomRect rect, const double *cuts, guint pieces, double *edges) {
  edges[0] = rect.y;
  edges[pieces] = rect.y + rect.h;
  for (guint i = 1; i < pieces; i++) {
    double first = floor(edges[i - 1]) + 1;
    double last = ceil(doc_tidy(edges[pieces])) - (pieces - i);

    if (first > last)
      return FALSE;
    edges[i] = CLAMP(floor(cuts[i - 1] + 0.5), first, last);
  }
  return TRUE;
}

DocIds *edit_split(Doc *draft, guint frame, DocId id, const EditSplit *split, GError **error) {
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(draft, frame));
  const DocBox *box = doc_frame_lookup(before, id);
  guint count = g_strv_length((GStrv)split->parts);

  if (box == NULL || box->desc.shape.type != HITLOOM_RECT) {
    base_fail(error, _("Only a rectangle can be split"));
    return NULL;
  }
  if (count < 2) {
    base_fail(error, _("Splitting needs two or more part names, such as head, body, legs"));
    return NULL;
  }

  HitloomRect rect = doc_rect_transpose(box->desc.shape.rect, split->vertical);
  g_autofree double *edges = g_new(double, count + 1);
  g_autoptr(DocIds) whole = doc_ids_new_one(id);
  g_autoptr(DocIds) pieces = doc_ids_new();

  if (!place_cuts(rect, split->cuts, count, edges)) {
    base_fail(error, _("“%s” on frame “%s” is too small to split into %u whole-pixel pieces"),
              box->desc.part, before->desc.name, count);
    return NULL;
  }
  edit_delete(draft, frame, whole);
  for (guint i = 0; i < count; i++) {
    HitloomBoxDesc piece = box->desc;

    piece.part = split->parts[i];
    piece.shape.rect = doc_rect_transpose(
        doc_rect_from_edges(rect.x, edges[i], rect.x + rect.w, edges[i + 1]), split->vertical);
    if (split->tighten)
      piece.shape.rect = edit_tighten_rect(before->desc.mask, piece.shape.rect,
                                           split->vertical ? DOC_SIDE_LEFT | DOC_SIDE_RIGHT
                                                           : DOC_SIDE_TOP | DOC_SIDE_BOTTOM);

    DocId added =
        edit_ensure_part(draft, piece.part, box->desc.part, error)
            ? edit_insert_box(draft, frame, doc_frame_find_box(before, id) + i, &piece, error)
            : 0;

    if (added == 0)
      return NULL;
    doc_ids_add(pieces, added);
  }
  return g_steal_pointer(&pieces);
}

/* Higher for the box whose part and properties the merged one should take. */
static double merge_rank(const DocBox *box) {
  HitloomRect bounds = hitloom_shape_bounds(&box->desc.shape);

  return g_str_equal(box->desc.part, "body") ? INFINITY : bounds.w * bounds.h;
}

DocId edit_merge(Doc *draft, guint frame, const DocIds *ids, GError **error) {
  const DocFrame *boxes = doc_frame(draft, frame);
  const DocBox *keeper = NULL;
  HitloomRect around = {0};
  guint count = 0;

  for (guint i = 0; i < boxes->boxes->len; i++) {
    const DocBox *box = doc_frame_box(boxes, i);
    HitloomRect bounds = hitloom_shape_bounds(&box->desc.shape);

    if (!doc_ids_has(ids, box->id))
      continue;
    around = count++ == 0 ? bounds : doc_rect_union(around, bounds);
    if (keeper == NULL || merge_rank(box) > merge_rank(keeper))
      keeper = box;
  }
  if (count < 2) {
    base_fail(error, _("Select two or more shapes to merge"));
    return 0;
  }

  DocId id = keeper->id;
  HitloomShape merged = doc_shape_from_rect(around);
  g_autoptr(DocIds) others = g_array_copy((DocIds *)ids);

  doc_ids_remove(others, id);
  edit_delete(draft, frame, others);
  return edit_set_shape(draft, frame, id, &merged, error) ? id : 0;
}

static void add_cuts_between(GArray *cuts, const DocBox *before, const DocBox *after) {
  for (int vertical = 0; vertical < 2; vertical++) {
    HitloomRect a = doc_rect_transpose(before->desc.shape.rect, vertical);
    HitloomRect b = doc_rect_transpose(after->desc.shape.rect, vertical);
    EditCut cut = {before->id, after->id, vertical, b.y, MAX(a.x, b.x), MIN(a.x + a.w, b.x + b.w)};

    if (doc_tidy(a.y + a.h) == b.y && cut.from < cut.to)
      g_array_append_val(cuts, cut);
  }
}

GArray *edit_find_cuts(const DocFrame *frame, const DocIds *ids) {
  g_autoptr(GPtrArray) rects = g_ptr_array_new();
  GArray *cuts = g_array_new(FALSE, FALSE, sizeof(EditCut));

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (box->desc.shape.type == HITLOOM_RECT && doc_ids_has(ids, box->id))
      g_ptr_array_add(rects, (gpointer)box);
  }
  for (guint i = 0; i < rects->len; i++)
    for (guint j = 0; j < rects->len; j++)
      add_cuts_between(cuts, rects->pdata[i], rects->pdata[j]);
  return cuts;
}

static HitloomRect rect_across(const DocFrame *frame, DocId id, gboolean vertical) {
  return doc_rect_transpose(doc_frame_lookup(frame, id)->desc.shape.rect, vertical);
}

static gboolean set_span(Doc *draft, guint frame, DocId id, gboolean vertical, double top,
                         double bottom, GError **error) {
  HitloomRect rect = rect_across(doc_frame(draft, frame), id, vertical);
  HitloomShape shape = doc_shape_from_rect(
      doc_rect_transpose(doc_rect_from_edges(rect.x, top, rect.x + rect.w, bottom), vertical));

  return edit_set_shape(draft, frame, id, &shape, error);
}

gboolean edit_move_cut(Doc *draft, guint frame, const DocIds *ids, const EditCut *cut, double to,
                       GError **error) {
  g_autoptr(DocFrame) was = doc_frame_ref(doc_frame(draft, frame));
  g_autoptr(GArray) cuts = edit_find_cuts(was, ids);

  for (guint i = cuts->len; i-- > 0;) {
    EditCut other = g_array_index(cuts, EditCut, i);
    HitloomRect before = rect_across(was, other.before, other.vertical);
    HitloomRect after = rect_across(was, other.after, other.vertical);

    if (other.vertical == cut->vertical && other.at == cut->at)
      to = CLAMP(to, MIN(before.y + 1, cut->at), MAX(after.y + after.h - 1, cut->at));
    else
      g_array_remove_index_fast(cuts, i);
  }
  for (guint i = 0; i < cuts->len; i++) {
    EditCut other = g_array_index(cuts, EditCut, i);
    HitloomRect before = rect_across(was, other.before, other.vertical);
    HitloomRect after = rect_across(was, other.after, other.vertical);

    if (!set_span(draft, frame, other.before, other.vertical, before.y, to, error) ||
        !set_span(draft, frame, other.after, other.vertical, to, after.y + after.h, error))
      return FALSE;
  }
  return TRUE;
}
