#include "doc/doc-query.h"

#include "doc/doc-finder.h"
#include "doc/doc-shape.h"

enum {
  UNKNOWN_FRAME_SIDE = 32
};

int doc_find_frame(const Doc *doc, const char *name) {
  return doc_find(doc, DOC_LIST_FRAMES, name);
}

int doc_find_part(const Doc *doc, const char *name) {
  return doc_find(doc, DOC_LIST_PARTS, name);
}

int doc_find_animation(const Doc *doc, const char *name) {
  return doc_find(doc, DOC_LIST_ANIMATIONS, name);
}

int doc_frame_find_box(const DocFrame *frame, DocId id) {
  for (guint i = 0; i < frame->boxes->len; i++)
    if (doc_frame_box(frame, i)->id == id)
      return (int)i;
  return -1;
}

const DocBox *doc_frame_lookup(const DocFrame *frame, DocId id) {
  int index = doc_frame_find_box(frame, id);

  return index >= 0 ? doc_frame_box(frame, index) : NULL;
}

const HitloomPartDesc *doc_part_named(const Doc *doc, const char *name) {
  return doc_part(doc, doc_find_part(doc, name));
}

const char *doc_part_kind(const Doc *doc, const char *name) {
  int index = doc_find_part(doc, name);

  g_return_val_if_fail(index >= 0, "hurt");
  return doc_part(doc, index)->kind;
}

static gboolean frame_has_part(const DocFrame *frame, const char *name) {
  for (guint i = 0; i < frame->boxes->len; i++)
    if (g_str_equal(doc_frame_box(frame, i)->desc.part, name))
      return TRUE;
  return FALSE;
}

gboolean doc_part_is_used(const Doc *doc, const char *name) {
  for (guint i = 0; i < doc->frames->len; i++)
    if (frame_has_part(doc_frame(doc, i), name))
      return TRUE;
  return FALSE;
}

char *doc_frame_spare_part(const DocFrame *frame, const char *stem) {
  char *name = g_strdup(stem);

  for (int number = 2; frame_has_part(frame, name); number++) {
    g_free(name);
    name = g_strdup_printf("%s%d", stem, number);
  }
  return name;
}

GArray *doc_animation_frames(const Doc *doc, const DocAnimation *animation) {
  g_autoptr(GHashTable) unseen = g_hash_table_new(NULL, NULL);
  GArray *indexes = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < doc->frames->len; i++)
    g_hash_table_insert(unseen, (gpointer)doc_frame(doc, i)->desc.name, GUINT_TO_POINTER(i));
  for (guint i = 0; i < animation->steps->len; i++) {
    const char *name = g_array_index(animation->steps, HitloomStepDesc, i).frame;
    gpointer found = NULL;

    if (g_hash_table_steal_extended(unseen, name, NULL, &found)) {
      guint index = GPOINTER_TO_UINT(found);

      g_array_append_val(indexes, index);
    }
  }
  return indexes;
}

gboolean doc_animation_shows(const DocAnimation *animation, const DocFrame *frame) {
  for (guint i = 0; i < animation->steps->len; i++)
    if (g_array_index(animation->steps, HitloomStepDesc, i).frame == frame->desc.name)
      return TRUE;
  return FALSE;
}

HitloomRect doc_frame_rect(const DocFrame *frame) {
  const HitloomCut *cut = &frame->desc.cut;
  gboolean upright = cut->rotated == HITLOOM_UPRIGHT;

  if (cut->width > 0)
    return (HitloomRect){0, 0, cut->width, cut->height};
  if (cut->region.w > 0)
    return (HitloomRect){0, 0, upright ? cut->region.w : cut->region.h,
                         upright ? cut->region.h : cut->region.w};

  const BasePicture *picture = doc_art_picture(frame->art);

  return picture != NULL ? (HitloomRect){0, 0, picture->width, picture->height} : (HitloomRect){0};
}

static HitloomRect include_shapes(const DocFrame *frame, HitloomRect box) {
  for (guint i = 0; i < frame->boxes->len; i++)
    box = doc_rect_union(box, hitloom_shape_bounds(&doc_frame_box(frame, i)->desc.shape));
  return box;
}

HitloomRect doc_frame_extent(const DocFrame *frame) {
  HitloomRect rect = doc_frame_rect(frame);

  if (rect.w == 0)
    rect = (HitloomRect){0, 0, UNKNOWN_FRAME_SIDE, UNKNOWN_FRAME_SIDE};
  if (frame->desc.bounds.w > 0)
    rect = doc_rect_union(rect, doc_rect_from_area(frame->desc.bounds));
  return include_shapes(frame, rect);
}

HitloomRect doc_frame_content(const DocFrame *frame) {
  return frame->desc.bounds.w > 0 ? include_shapes(frame, doc_rect_from_area(frame->desc.bounds))
                                  : doc_frame_extent(frame);
}

DocIds *doc_ids_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(DocId));
}

DocIds *doc_ids_new_one(DocId id) {
  return g_array_append_val(doc_ids_new(), id);
}

static int find_id(const DocIds *ids, DocId id) {
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index(ids, DocId, i) == id)
      return (int)i;
  return -1;
}

gboolean doc_ids_has(const DocIds *ids, DocId id) {
  return find_id(ids, id) >= 0;
}

void doc_ids_add(DocIds *ids, DocId id) {
  if (!doc_ids_has(ids, id))
    g_array_append_val(ids, id);
}

void doc_ids_remove(DocIds *ids, DocId id) {
  int index = find_id(ids, id);

  if (index >= 0)
    g_array_remove_index(ids, index);
}

DocIds *doc_frame_match(const Doc *doc, const DocFrame *frame, const char *part, const char *kind) {
  DocIds *ids = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if ((part == NULL || g_str_equal(part, box->desc.part)) &&
        (kind == NULL || g_ascii_strcasecmp(kind, doc_part_kind(doc, box->desc.part)) == 0))
      g_array_append_val(ids, box->id);
  }
  return ids;
}

/* Whether the `rank`th box of a part answers to one of `ids`, given the part's boxes there. */
static gboolean answers(const DocFrame *from, const DocIds *ids, const char *part, guint rank) {
  guint count = 0;
  guint chosen = 0;

  for (guint i = 0; i < from->boxes->len; i++) {
    const DocBox *box = doc_frame_box(from, i);

    if (box->desc.part != part)
      continue;

    gboolean is_chosen = doc_ids_has(ids, box->id);

    if (count++ == rank)
      return is_chosen;
    chosen += is_chosen;
  }
  return count > 0 && chosen == count;
}

DocIds *doc_frame_counterparts(const DocFrame *from, const DocIds *ids, const DocFrame *to) {
  DocIds *found = doc_ids_new();

  if (from == to)
    return g_array_append_vals(found, ids->data, ids->len);
  for (guint i = 0; i < to->boxes->len && ids->len > 0; i++) {
    const DocBox *box = doc_frame_box(to, i);
    guint rank = 0;

    for (guint j = 0; j < i; j++)
      rank += doc_frame_box(to, j)->desc.part == box->desc.part;
    if (answers(from, ids, box->desc.part, rank))
      g_array_append_val(found, box->id);
  }
  return found;
}
