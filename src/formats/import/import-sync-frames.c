/* import-sync-frames.c: one frame taking what the source now gives, except where it was edited. */
#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "doc/edit-frames.h"
#include "formats/import/import-record.h"
#include "formats/import/import-sync.h"

#include <string.h>

/* Three records of one frame. */
typedef struct {
  json_t *given; /* what the source gave last time */
  json_t *ours, *theirs;
  gboolean followed, clashed;
} Versions;

static gboolean same(const json_t *a, const json_t *b) {
  return a == b || json_equal(a, b);
}

/* Whether to take the source's value: it is not ours, and ours is what the source gave. */
static gboolean should_take(Versions *versions, const char *key, const char *part) {
  const json_t *values[] = {versions->given, versions->ours, versions->theirs};

  for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
    values[i] = json_object_get(values[i], key);
    if (part != NULL)
      values[i] = json_object_get(values[i], part);
  }

  gboolean edited = !same(values[0], values[1]), changed = !same(values[0], values[2]);

  versions->followed |= changed && !edited;
  versions->clashed |= changed && edited && !same(values[1], values[2]);
  return !edited;
}

static void copy_box(ImportSync *sync, DocFrame *frame, guint index, const DocBox *box) {
  if (doc_find_part(sync->draft, box->desc.part) < 0)
    doc_add_part(sync->draft, doc_part_named(sync->fresh, box->desc.part));
  doc_insert_box(sync->draft, frame, index, &box->desc);
}

/* The next box of `part` from `index` on, or the count. */
static guint next_box(const DocFrame *frame, guint index, const char *part) {
  while (index < frame->boxes->len && !g_str_equal(doc_frame_box(frame, index)->desc.part, part))
    index++;
  return index;
}

/* Boxes are changed in place, so that they keep their ids and their order. */
static void take_part(ImportSync *sync, DocFrame *frame, const DocFrame *fresh, const char *part) {
  guint ours = next_box(frame, 0, part);

  for (guint i = next_box(fresh, 0, part); i < fresh->boxes->len;
       i = next_box(fresh, i + 1, part)) {
    const DocBox *theirs = doc_frame_box(fresh, i);

    if (ours == frame->boxes->len) {
      copy_box(sync, frame, ours, theirs);
    } else {
      DocBox *box = &g_array_index(frame->boxes, DocBox, ours);

      doc_box_set_shape(box, &theirs->desc.shape);
      box->desc.properties = doc_intern(sync->draft, theirs->desc.properties);
    }
    ours = next_box(frame, ours + 1, part);
  }
  for (; ours < frame->boxes->len; ours = next_box(frame, ours, part))
    g_array_remove_index(frame->boxes, ours);
}

static void take_parts(ImportSync *sync, DocFrame *frame, const DocFrame *fresh,
                       Versions *versions) {
  g_autoptr(json_t) parts = json_object();

  json_object_update(parts, json_object_get(versions->theirs, "parts"));
  json_object_update(parts, json_object_get(versions->given, "parts"));
  for (void *at = json_object_iter(parts); at != NULL; at = json_object_iter_next(parts, at))
    if (should_take(versions, "parts", json_object_iter_key(at)))
      take_part(sync, frame, fresh, json_object_iter_key(at));
}

/* Where a box of the unflipped art begins in a frame as it is shown. */
static HitloomVec2 shown_at(HitloomArea box, HitloomRect frame, HitloomFlip flip) {
  return (HitloomVec2){flip & HITLOOM_FLIP_X ? frame.w - box.x - box.w : box.x,
                       flip & HITLOOM_FLIP_Y ? frame.h - box.y - box.h : box.y};
}

/* How far the frame's pixels went. */
static HitloomVec2 shift_of(const DocFrame *frame, const DocFrame *fresh,
                            const AnalysisMatch *match, HitloomFlip flip) {
  HitloomArea was = art_print_parse(frame->desc.fingerprint).box;
  HitloomVec2 from = shown_at(was, doc_frame_rect(frame), frame->desc.cut.art_flip);
  HitloomVec2 to =
      shown_at((HitloomArea){match->x, match->y, was.w, was.h}, doc_frame_rect(fresh), flip);

  return was.w > 0 && art_print_parse(fresh->desc.fingerprint).box.w > 0
             ? (HitloomVec2){to.x - from.x, to.y - from.y}
             : (HitloomVec2){0, 0};
}

static FormatsSyncFate fate_of(const DocFrame *frame, const DocFrame *fresh) {
  ArtPrint was = art_print_parse(frame->desc.fingerprint);
  ArtPrint now = art_print_parse(fresh->desc.fingerprint);

  if (fresh->art == NULL && doc_art_picture(frame->art) == NULL)
    return FORMATS_SYNC_KEPT;
  if (!art_print_same(&was, &now))
    return FORMATS_SYNC_RETOUCHED;
  return !doc_frame_is_unmatched(frame) && was.box.x == now.box.x && was.box.y == now.box.y &&
                 memcmp(&frame->desc.cut.region, &fresh->desc.cut.region, sizeof(HitloomArea)) == 0
             ? FORMATS_SYNC_KEPT
             : FORMATS_SYNC_MOVED;
}

/* With no pivot in the source, the origin stays on its pixels, and so does the record of it. */
static void shift_recorded_origin(Versions *versions, HitloomVec2 shift) {
  HitloomVec2 origin = {0, 0};

  if (json_unpack(versions->given, "{s[FF]}", "origin", &origin.x, &origin.y) == 0)
    json_object_set_new(versions->theirs, "origin",
                        json_pack("[oo]", import_record_number(doc_tidy(origin.x + shift.x)),
                                  import_record_number(doc_tidy(origin.y + shift.y))));
}

static void take_unedited(ImportSync *sync, DocFrame *frame, guint cell, HitloomVec2 shift,
                          Versions *versions) {
  const DocFrame *fresh = doc_frame(sync->fresh, cell);

  take_parts(sync, frame, fresh, versions);
  if (should_take(versions, "properties", NULL))
    frame->desc.properties = doc_intern(sync->draft, fresh->desc.properties);
  if (!(g_array_index(sync->flags, ImportFrameFlags, cell) & IMPORT_HAS_ORIGIN))
    shift_recorded_origin(versions, shift);
  else if (should_take(versions, "origin", NULL))
    frame->desc.origin = fresh->desc.origin;
  import_record_set(sync->draft, frame, versions->theirs);
  if (versions->followed)
    g_ptr_array_add(sync->report->reshaped, g_strdup(frame->desc.name));
  if (versions->clashed)
    g_ptr_array_add(sync->clashes, (gpointer)frame->desc.name);
}

gboolean import_sync_follow(ImportSync *sync, guint frame, FormatsSyncFate *fate, GError **error) {
  const AnalysisMatch *match = &g_array_index(sync->matches, AnalysisMatch, frame);
  const DocFrame *fresh = doc_frame(sync->fresh, match->cell);
  DocFrame *old = doc_modify_frame(sync->draft, frame);
  g_autoptr(json_t) given = import_record_get(old);
  g_autoptr(json_t) ours = import_record_measure(old);
  g_autoptr(json_t) theirs = import_record_measure(fresh);
  json_int_t given_flip = json_integer_value(json_object_get(given, "flip"));
  HitloomFlip flip = (old->desc.cut.art_flip ^ given_flip ^ fresh->desc.cut.art_flip) &
                     (HITLOOM_FLIP_X | HITLOOM_FLIP_Y);
  HitloomVec2 shift = shift_of(old, fresh, match, flip);

  *fate = fate_of(old, fresh);
  if (!edit_shift_frame(sync->draft, frame, shift, error))
    return FALSE;
  old->desc.cut = fresh->desc.cut;
  old->desc.cut.art_flip = flip;
  old->desc.fingerprint = NULL;
  if (given != NULL)
    take_unedited(sync, old, match->cell, shift, &(Versions){given, ours, theirs});
  return TRUE;
}

DocFrame *import_sync_add_frame(ImportSync *sync, guint cell, const char *name) {
  const DocFrame *fresh = doc_frame(sync->fresh, cell);
  HitloomFrameDesc desc = fresh->desc;

  desc.name = name;
  desc.mask = NULL;
  desc.fingerprint = NULL;

  DocFrame *frame = doc_add_frame(sync->draft, &desc);

  for (guint i = 0; i < fresh->boxes->len; i++)
    copy_box(sync, frame, i, doc_frame_box(fresh, i));
  sync->report->new_have_shapes |= fresh->boxes->len > 0;
  return frame;
}
