/* import-sync-match.c: which of the source's frames each old frame has become. */
#include "doc/doc-packed.h"
#include "doc/edit-frames.h"
#include "formats/import/import-record.h"
#include "formats/import/import-sync.h"

#include <string.h>

/* An old picture is a frame that the source gave, along with its copies. */
typedef struct {
  GArray *matches;  /* AnalysisMatch, for each old picture */
  GPtrArray *names; /* that the source gave them, from the fresh pool; NULL for none */
  GArray *cells;    /* AnalysisCell, for each fresh frame */
  GPtrArray *unflipped;
} Pairing;

static AnalysisMatch *match_at(const Pairing *pairing, guint old) {
  return &g_array_index(pairing->matches, AnalysisMatch, old);
}

static const ArtPrint *print_at(const Pairing *pairing, guint cell) {
  return &g_array_index(pairing->cells, AnalysisCell, cell).print;
}

gboolean import_sync_is_foreign(const Doc *doc, const DocFrame *frame) {
  g_autoptr(json_t) record = import_record_get(frame);

  return record == NULL && !doc_frame_is_packed(doc, frame) && !doc_frame_is_unmatched(frame);
}

GHashTable *import_sync_index_frames(const Doc *doc) {
  GHashTable *numbers = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < doc->frames->len; i++)
    g_hash_table_insert(numbers, (gpointer)doc_frame(doc, i)->desc.name, GUINT_TO_POINTER(i + 1));
  return numbers;
}

/* Takes over `key`. Returns the old picture that it stands for, counted from 1. */
static guint find_group(Pairing *pairing, GHashTable *groups, char *key, const DocFrame *frame,
                        const char *name) {
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(groups, key));

  if (number == 0) {
    AnalysisMatch match = {art_print_parse(frame->desc.fingerprint), .cell = ANALYSIS_NO_CELL};

    g_array_append_val(pairing->matches, match);
    g_ptr_array_add(pairing->names, (gpointer)name);
    number = pairing->matches->len;
  }
  g_hash_table_insert(groups, key, GUINT_TO_POINTER(number));
  return number;
}

static char *place_of(const DocFrame *frame) {
  const HitloomCut *cut = &frame->desc.cut;

  return g_strdup_printf("at %d %d %d %d %d %d", cut->region.x, cut->region.y, cut->region.w,
                         cut->region.h, cut->offset_x, cut->offset_y);
}

/* Fills `olds` with each frame's old picture, counted from 1; 0 for a foreign frame. One that was
 * added by hand goes with the frame whose packed art it shows. */
static void group_frames(const ImportSync *sync, Pairing *pairing, guint *olds) {
  g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < sync->draft->frames->len; i++) {
    const DocFrame *frame = doc_frame(sync->draft, i);
    g_autoptr(json_t) record = import_record_get(frame);
    const char *name = doc_intern(sync->fresh, json_string_value(json_object_get(record, "name")));

    if (record == NULL)
      continue;

    char *key =
        g_strdup_printf("%p %d %" G_GUINT64_FORMAT, (void *)name, doc_frame_is_unmatched(frame),
                        art_print_parse(frame->desc.fingerprint).hash);

    olds[i] = find_group(pairing, groups, key, frame, name);
    g_hash_table_insert(groups, place_of(frame), GUINT_TO_POINTER(olds[i]));
  }
  for (guint i = 0; i < sync->draft->frames->len; i++) {
    const DocFrame *frame = doc_frame(sync->draft, i);

    if (olds[i] == 0 && !import_sync_is_foreign(sync->draft, frame))
      olds[i] = find_group(pairing, groups, place_of(frame), frame, NULL);
  }
}

/* What to compare in place of the frame's own picture, or NULL. A fingerprint is of the art before
 * it is flipped. */
static BasePicture *stand_in(const DocFrame *frame) {
  const BasePicture *picture = doc_art_picture(frame->art);
  HitloomCut unflip = {.art_flip = frame->desc.cut.art_flip};

  if (picture == NULL)
    return base_picture_new(1, 1);
  return unflip.art_flip != 0 ? base_picture_cut(picture, &unflip) : NULL;
}

static void list_cells(const ImportSync *sync, Pairing *pairing) {
  for (guint i = 0; i < sync->fresh->frames->len; i++) {
    const DocFrame *frame = doc_frame(sync->fresh, i);
    AnalysisCell cell = {doc_art_picture(frame->art),
                         .print = art_print_parse(frame->desc.fingerprint)};
    BasePicture *unflipped = stand_in(frame);

    if (unflipped != NULL) {
      g_ptr_array_add(pairing->unflipped, unflipped);
      cell.picture = unflipped;
    }
    cell.area = (HitloomArea){0, 0, cell.picture->width, cell.picture->height};
    g_array_append_val(pairing->cells, cell);
  }
}

/* Whether each fresh frame has the pixels that it had under the same name. */
static gboolean art_is_settled(const Pairing *pairing, GHashTable *cells) {
  g_autoptr(GHashTable) same = g_hash_table_new(NULL, NULL);

  for (guint old = 0; old < pairing->matches->len; old++) {
    gpointer number = g_hash_table_lookup(cells, pairing->names->pdata[old]);

    if (number != NULL && art_print_same(&match_at(pairing, old)->print,
                                         print_at(pairing, GPOINTER_TO_UINT(number) - 1)))
      g_hash_table_add(same, number);
  }
  return g_hash_table_size(same) == pairing->cells->len;
}

static gboolean is_named(const ImportSync *sync, guint cell) {
  return (g_array_index(sync->flags, ImportFrameFlags, cell) & IMPORT_NAMED) != 0;
}

/* The fresh frame of this name, from 1, if it has the frame's pixels in the frame's place. */
static guint find_in_place(const ImportSync *sync, GHashTable *cells, const char *name,
                           const DocFrame *frame) {
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(cells, doc_intern(sync->fresh, name)));
  const HitloomFrameDesc *fresh = number > 0 ? &doc_frame(sync->fresh, number - 1)->desc : NULL;

  return fresh != NULL && g_strcmp0(fresh->image, frame->desc.image) == 0 &&
                 g_strcmp0(fresh->fingerprint, frame->desc.fingerprint) == 0 &&
                 memcmp(&fresh->cut.region, &frame->desc.cut.region, sizeof(HitloomArea)) == 0
             ? number
             : 0;
}

/* An export gave the source the names that frames have here, so the old ones may lead astray. */
static void link_exported_names(const ImportSync *sync, Pairing *pairing, const guint *olds,
                                GHashTable *cells) {
  g_autoptr(GHashTable) all = import_sync_index_frames(sync->fresh);

  for (guint i = 0; i < sync->draft->frames->len; i++) {
    const DocFrame *frame = doc_frame(sync->draft, i);
    guint number = olds[i] > 0 ? find_in_place(sync, cells, frame->desc.name, frame) : 0;

    if (number == 0 || match_at(pairing, olds[i] - 1)->cell != ANALYSIS_NO_CELL ||
        find_in_place(sync, all, pairing->names->pdata[olds[i] - 1], frame) > 0)
      continue;
    match_at(pairing, olds[i] - 1)->cell = (int)number - 1;
    g_hash_table_remove(cells, doc_frame(sync->fresh, number - 1)->desc.name);
  }
}

/* A name that only counts frames says nothing, unless no art has changed at all. */
static void link_names(const ImportSync *sync, Pairing *pairing, const guint *olds) {
  g_autoptr(GHashTable) cells = import_sync_index_frames(sync->fresh);
  gboolean settled = art_is_settled(pairing, cells);

  link_exported_names(sync, pairing, olds, cells);
  for (guint old = 0; old < pairing->matches->len; old++) {
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(cells, pairing->names->pdata[old]));
    AnalysisMatch *match = match_at(pairing, old);

    if (number > 0 && match->cell == ANALYSIS_NO_CELL &&
        (settled ? art_print_same(&match->print, print_at(pairing, number - 1))
                 : is_named(sync, number - 1))) {
      match->cell = (int)number - 1;
      g_hash_table_remove(cells, pairing->names->pdata[old]);
    }
  }
}

/* Frames with no art at all have only their order to go by. */
static void link_blanks(Pairing *pairing) {
  g_autofree gboolean *taken = g_new0(gboolean, pairing->cells->len + 1);
  guint cell = 0;

  for (guint old = 0; old < pairing->matches->len; old++)
    if (match_at(pairing, old)->cell != ANALYSIS_NO_CELL)
      taken[match_at(pairing, old)->cell] = TRUE;
  for (guint old = 0; old < pairing->matches->len; old++) {
    AnalysisMatch *match = match_at(pairing, old);

    if (match->cell != ANALYSIS_NO_CELL || match->print.box.w > 0)
      continue;
    while (cell < pairing->cells->len && (taken[cell] || print_at(pairing, cell)->box.w > 0))
      cell++;
    if (cell < pairing->cells->len)
      match->cell = (int)cell++;
  }
}

void import_sync_match(ImportSync *sync) {
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(AnalysisMatch));
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(AnalysisCell));
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) unflipped =
      g_ptr_array_new_with_free_func((GDestroyNotify)base_picture_unref);
  g_autofree guint *olds = g_new0(guint, sync->draft->frames->len + 1);
  Pairing pairing = {matches, names, cells, unflipped};
  const AnalysisMatch none = {.cell = ANALYSIS_NO_CELL};

  group_frames(sync, &pairing, olds);
  list_cells(sync, &pairing);
  link_names(sync, &pairing, olds);
  analysis_match(matches, cells);
  link_blanks(&pairing);
  for (guint i = 0; i < sync->draft->frames->len; i++)
    g_array_append_vals(sync->matches, olds[i] > 0 ? match_at(&pairing, olds[i] - 1) : &none, 1);
  import_sync_match_copies(sync);
}
