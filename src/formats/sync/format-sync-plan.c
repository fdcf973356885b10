#include "formats/sync/format-sync-plan.h"

#include "doc/edit-frames.h"
#include "formats/format-art.h"
#include "formats/sync/format-stale.h"

#include <string.h>

static void clear_old(gpointer old) {
  g_array_unref(((FormatOldArt *)old)->frames);
}

void format_sync_plan_clear(FormatSyncPlan *plan) {
  g_clear_pointer(&plan->pictures, g_ptr_array_unref);
  g_clear_pointer(&plan->olds, g_array_unref);
  g_clear_pointer(&plan->matches, g_array_unref);
  g_clear_pointer(&plan->cells, g_array_unref);
  g_clear_pointer(&plan->cell_images, g_array_unref);
  g_clear_pointer(&plan->sources, json_decref);
}

static const char *image_file(const Doc *doc, guint image) {
  return g_array_index(doc->images, HitloomImageDesc, image).file;
}

/* A frame with no fingerprint is taken to be of the art that it shows, which `print` becomes. */
static gboolean is_intact(const DocFrame *frame, const BasePicture *picture, ArtPrint *print) {
  g_autofree char *current =
      doc_frame_is_unmatched(frame) ? NULL : format_art_fingerprint(picture, &frame->desc.cut);

  if (current == NULL || !format_stale_describes(frame->desc.fingerprint, current))
    return FALSE;
  *print = art_print_parse(current);
  return TRUE;
}

/* Fills `by_image` with the indexes of each image's old pictures. */
static void group_frames(FormatSyncPlan *plan, const Doc *doc, GPtrArray *by_image) {
  g_autoptr(GHashTable) images = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < doc->images->len; i++)
    g_hash_table_insert(images, (gpointer)image_file(doc, i), GUINT_TO_POINTER(i));
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    guint image = GPOINTER_TO_UINT(g_hash_table_lookup(images, frame->desc.image));
    const HitloomCut *cut = &frame->desc.cut;
    HitloomArea region =
        doc_frame_is_unmatched(frame) ? (HitloomArea){cut->offset_x, cut->offset_y} : cut->region;
    ArtPrint print = art_print_parse(frame->desc.fingerprint);
    gboolean intact = is_intact(frame, plan->pictures->pdata[image], &print);
    char *place = g_strdup_printf("%u %d %d %d %d %" G_GUINT64_FORMAT, image, region.x, region.y,
                                  region.w, region.h, print.hash);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(places, place));

    if (number == 0) {
      FormatOldArt old = {g_array_new(FALSE, FALSE, sizeof i), image, intact};
      AnalysisMatch match = {print, .cell = ANALYSIS_NO_CELL};

      g_array_append_val(by_image->pdata[image], plan->olds->len);
      g_array_append_val(plan->olds, old);
      g_array_append_val(plan->matches, match);
      number = plan->olds->len;
    }
    g_hash_table_insert(places, place, GUINT_TO_POINTER(number));
    g_array_append_val(g_array_index(plan->olds, FormatOldArt, number - 1).frames, i);
  }
}

static FormatOldArt *nth_old(const FormatSyncPlan *plan, const GArray *indexes, guint nth) {
  return &g_array_index(plan->olds, FormatOldArt, g_array_index(indexes, guint, nth));
}

static AnalysisMatch *nth_match(const FormatSyncPlan *plan, const GArray *indexes, guint nth) {
  return &g_array_index(plan->matches, AnalysisMatch, g_array_index(indexes, guint, nth));
}

static const DocFrame *first_frame(const Doc *doc, const FormatOldArt *old) {
  return doc_frame(doc, g_array_index(old->frames, guint, 0));
}

/* It needs no name to be found, and may be a detail that is not the whole image. */
static gboolean is_intact_region(const Doc *doc, const FormatOldArt *old) {
  return old->intact && first_frame(doc, old)->desc.cut.region.w > 0;
}

static guint hash_area(gconstpointer data) {
  const HitloomArea *area = data;

  return (guint)area->y * HITLOOM_MAX_SIDE + (guint)area->x;
}

static gboolean areas_equal(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(HitloomArea)) == 0;
}

/* Marks the intact pictures that are not cells, such as a detail cut out by hand. With `settled`,
 * nothing has moved, so the others keep their cells whatever the order of their duplicates. */
static void place_intact(FormatSyncPlan *plan, const Doc *doc, const GArray *olds, guint first_cell,
                         gboolean settled) {
  g_autoptr(GHashTable) cells = g_hash_table_new(hash_area, areas_equal);

  for (guint i = first_cell; i < plan->cells->len; i++)
    g_hash_table_insert(cells, &g_array_index(plan->cells, AnalysisCell, i).area,
                        GUINT_TO_POINTER(i + 1));
  for (guint i = 0; i < olds->len; i++) {
    FormatOldArt *old = nth_old(plan, olds, i);
    AnalysisMatch *match = nth_match(plan, olds, i);
    const HitloomCut *cut = &first_frame(doc, old)->desc.cut;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(cells, &cut->region));

    if (!old->intact || match->cell != ANALYSIS_NO_CELL)
      continue;
    old->stays =
        number == 0 || match->print.box.w == 0 ||
        !art_print_same(&match->print, &g_array_index(plan->cells, AnalysisCell, number - 1).print);
    match->equal_only = old->stays;
    if (settled && !old->stays && g_hash_table_remove(cells, &cut->region))
      match->cell = (int)number - 1;
  }
}

/* Adds the cells of one image, whose old pictures are `olds`, unless it has not changed. */
static void reslice(FormatSyncPlan *plan, const Doc *doc, guint image, const GArray *olds,
                    json_t *source, gboolean stated) {
  const BasePicture *picture = plan->pictures->pdata[image];
  g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(HitloomArea));
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(AnalysisMatch));
  FormatFormerCells former = {regions, matches};
  json_t *digest = format_reslice_digest(picture);
  gboolean same_digest = json_equal(digest, json_object_get(source, "digest"));
  guint first_cell = plan->cells->len, unmatched = 0;

  for (guint i = 0; i < olds->len; i++) {
    const DocFrame *frame = first_frame(doc, nth_old(plan, olds, i));

    if (frame->desc.cut.region.w > 0)
      g_array_append_val(regions, frame->desc.cut.region);
    g_array_append_vals(matches, nth_match(plan, olds, i), 1);
    former.intact += nth_old(plan, olds, i)->intact;
    unmatched += doc_frame_is_unmatched(frame);
  }

  gboolean settled = former.intact + unmatched == olds->len;

  if (!settled || !same_digest) {
    g_autoptr(GArray) cells = format_reslice(picture, source, stated, &former);

    g_array_append_vals(plan->cells, cells->data, cells->len);
    while (plan->cell_images->len < plan->cells->len)
      g_array_append_val(plan->cell_images, image);
    if (olds->len == 1 && cells->len == 1 && json_object_size(source) > 0 &&
        format_reslice_is_whole(source) && !is_intact_region(doc, nth_old(plan, olds, 0)))
      nth_match(plan, olds, 0)->cell = (int)first_cell;
  }
  place_intact(plan, doc, olds, first_cell, settled);
  for (guint i = 0; settled && same_digest && i < olds->len; i++)
    if (nth_old(plan, olds, i)->intact)
      nth_match(plan, olds, i)->print = (ArtPrint){0}; /* so that no other image claims it */
  if (json_object_size(source) > 0)
    json_object_set(source, "digest", digest);
  json_decref(digest);
}

static void reslice_all(FormatSyncPlan *plan, const Doc *doc, const GPtrArray *by_image) {
  g_autoptr(GHashTable) stated = g_hash_table_new(g_str_hash, g_str_equal);

  for (gsize i = 0; i < json_array_size(plan->sources); i++) {
    json_t *source = json_array_get(plan->sources, i);
    const char *file = json_string_value(json_object_get(source, "file"));

    if (file != NULL)
      g_hash_table_insert(stated, (gpointer)doc_intern(doc, file), source);
  }
  for (guint image = 0; image < doc->images->len; image++) {
    json_t *found = g_hash_table_lookup(stated, image_file(doc, image));
    json_t *source =
        found != NULL ? json_incref(found) : json_pack("{ss}", "file", image_file(doc, image));

    reslice(plan, doc, image, by_image->pdata[image], source, found != NULL);
    if (found == NULL && json_object_size(source) > 0)
      json_array_append(plan->sources, source);
    json_decref(source);
  }
}

gboolean format_sync_plan(FormatSyncPlan *plan, const Doc *doc, GError **error) {
  g_autoptr(GPtrArray) by_image = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  const char *source = doc->settings.source;
  gsize budget = BASE_MAX_PICTURE_BYTES;

  *plan = (FormatSyncPlan){
      .pictures = g_ptr_array_new_with_free_func((GDestroyNotify)base_picture_unref),
      .olds = g_array_new(FALSE, FALSE, sizeof(FormatOldArt)),
      .matches = g_array_new(FALSE, FALSE, sizeof(AnalysisMatch)),
      .cells = g_array_new(FALSE, FALSE, sizeof(AnalysisCell)),
      .cell_images = g_array_new(FALSE, FALSE, sizeof(guint)),
      .sources = source != NULL ? json_loads(source, 0, NULL) : json_array(),
  };
  g_array_set_clear_func(plan->olds, clear_old);
  for (guint i = 0; i < doc->images->len; i++) {
    BasePicture *picture = format_art_load(doc, i, &budget, error);

    if (picture == NULL)
      return FALSE;
    g_ptr_array_add(plan->pictures, picture);
    g_ptr_array_add(by_image, g_array_new(FALSE, FALSE, sizeof(guint)));
  }
  group_frames(plan, doc, by_image);
  reslice_all(plan, doc, by_image);
  analysis_match(plan->matches, plan->cells);
  return TRUE;
}
