#include "formats/sync/formats-sync.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-query.h"
#include "doc/doc-source.h"
#include "doc/edit-frames.h"
#include "formats/format-art.h"
#include "formats/import/import-sync.h"
#include "formats/sync/format-stale.h"
#include "formats/sync/format-sync-plan.h"

#include <math.h>
#include <string.h>

typedef struct {
  const Doc *doc;
  Doc *draft; /* the document's frames in their old order, and then the new ones */
  const FormatSyncPlan *plan;
  GArray *fates;     /* FormatsSyncFate, for each of the draft's frames */
  GArray *order;     /* indexes (guint) of the draft's frames, as the art has them */
  GHashTable *names; /* of the draft's frames */
  GArray *staying;   /* indexes (guint) of the old pictures that stay, and hold art */
} Sync;

static const FormatOldArt *old_at(const Sync *sync, guint index) {
  return &g_array_index(sync->plan->olds, FormatOldArt, index);
}

static const AnalysisMatch *match_at(const Sync *sync, guint index) {
  return &g_array_index(sync->plan->matches, AnalysisMatch, index);
}

static const AnalysisCell *cell_at(const Sync *sync, guint index) {
  return &g_array_index(sync->plan->cells, AnalysisCell, index);
}

static guint image_of_cell(const Sync *sync, guint cell) {
  return g_array_index(sync->plan->cell_images, guint, cell);
}

static const char *image_file(const Sync *sync, guint image) {
  return g_array_index(sync->doc->images, HitloomImageDesc, image).file;
}

/* ---- Old frames -------------------------------------------------------------------------- */

/* How far a frame's pixels went. A fingerprint is of the art before it is flipped. */
static HitloomVec2 shift_of(const DocFrame *frame, const AnalysisMatch *match, HitloomArea cell) {
  HitloomArea was = art_print_parse(frame->desc.fingerprint).box;
  HitloomRect rect = doc_frame_rect(frame);
  HitloomVec2 shift = {match->x - was.x, match->y - was.y};

  /* A frame that is its whole image does not state its size, but its bounds lie mirrored. */
  if (frame->desc.cut.region.w == 0 && frame->desc.cut.width == 0 && frame->desc.has_bounds) {
    rect.w = frame->desc.bounds.x + frame->desc.bounds.w + was.x;
    rect.h = frame->desc.bounds.y + frame->desc.bounds.h + was.y;
  }
  if (was.w == 0)
    return (HitloomVec2){0, 0};
  if (frame->desc.cut.art_flip & HITLOOM_FLIP_X)
    shift.x = cell.w - rect.w - shift.x;
  if (frame->desc.cut.art_flip & HITLOOM_FLIP_Y)
    shift.y = cell.h - rect.h - shift.y;
  return shift;
}

static gboolean follow(Sync *sync, guint index, guint old, GError **error) {
  const AnalysisMatch *match = match_at(sync, old);
  const AnalysisCell *cell = cell_at(sync, match->cell);
  guint image = image_of_cell(sync, match->cell);
  DocFrame *frame = doc_modify_frame(sync->draft, index);
  HitloomCut *cut = &frame->desc.cut;
  gboolean same_image = image == old_at(sync, old)->image;
  gboolean is_whole = cut->region.w == 0 && !doc_frame_is_unmatched(frame) &&
                      cell->area.w == cell->picture->width && cell->area.h == cell->picture->height;
  gboolean same_place =
      same_image && (is_whole || memcmp(&cut->region, &cell->area, sizeof cell->area) == 0);

  if (same_place && old_at(sync, old)->intact)
    return TRUE;
  format_stale_restore(sync->draft, frame);

  HitloomVec2 shift = shift_of(frame, match, cell->area);

  g_array_index(sync->fates, FormatsSyncFate, index) =
      art_print_same(&match->print, &cell->print) ? FORMATS_SYNC_MOVED : FORMATS_SYNC_RETOUCHED;
  *cut = (HitloomCut){.region = is_whole ? cut->region : cell->area, .art_flip = cut->art_flip};
  frame->desc.fingerprint = NULL;
  if (!same_image)
    frame->desc.image = image_file(sync, image);
  return edit_shift_frame(sync->draft, index, shift, error);
}

static void set_aside(Sync *sync, guint index) {
  edit_unmatch_frame(sync->draft, index);
  format_stale_restore(sync->draft, doc_modify_frame(sync->draft, index));
  g_array_index(sync->fates, FormatsSyncFate, index) = FORMATS_SYNC_UNMATCHED;
}

/* Fills `owners` with each cell's old picture, counted from 1. */
static gboolean update_old_frames(Sync *sync, guint *owners, GError **error) {
  for (guint i = 0; i < sync->plan->olds->len; i++) {
    const FormatOldArt *old = old_at(sync, i);
    int cell = match_at(sync, i)->cell;

    if (cell != ANALYSIS_NO_CELL)
      owners[cell] = i + 1;
    else if (old->stays && match_at(sync, i)->print.box.w > 0)
      g_array_append_val(sync->staying, i);
    for (guint j = 0; j < old->frames->len; j++) {
      guint index = g_array_index(old->frames, guint, j);

      if (cell == ANALYSIS_NO_CELL && !old->stays)
        set_aside(sync, index);
      else if (cell != ANALYSIS_NO_CELL && !follow(sync, index, i, error))
        return FALSE;
    }
  }
  return TRUE;
}

/* ---- New frames -------------------------------------------------------------------------- */

static guint first_frame_of(const Sync *sync, guint old) {
  return g_array_index(old_at(sync, old)->frames, guint, 0);
}

static gboolean is_shown_already(const Sync *sync, guint cell) {
  HitloomArea area = cell_at(sync, cell)->area;

  for (guint i = 0; i < sync->staying->len; i++) {
    guint old = g_array_index(sync->staying, guint, i);
    HitloomArea shown = doc_frame(sync->draft, first_frame_of(sync, old))->desc.cut.region;

    if (old_at(sync, old)->image == image_of_cell(sync, cell) &&
        (shown.w == 0 || (shown.x < area.x + area.w && area.x < shown.x + shown.w &&
                          shown.y < area.y + area.h && area.y < shown.y + shown.h)))
      return TRUE;
  }
  return FALSE;
}

/* As far from the middle of the bottom edge as that of `neighbour`, which may be NULL. */
static HitloomVec2 origin_like(const DocFrame *neighbour, HitloomArea cell) {
  HitloomRect rect = neighbour != NULL ? doc_frame_rect(neighbour) : (HitloomRect){0};
  HitloomVec2 origin = neighbour != NULL ? neighbour->desc.origin : (HitloomVec2){0, 0};

  if (neighbour != NULL && origin.x == 0 && origin.y == 0)
    return origin;
  return (HitloomVec2){origin.x + floor(cell.w / 2.0) - floor(rect.w / 2),
                       origin.y + cell.h - rect.h};
}

/* `number` is the next to try in its name. */
static void add_new_frame(Sync *sync, guint cell, const DocFrame *neighbour, guint *number) {
  guint image = image_of_cell(sync, cell);
  g_autofree char *stem = base_path_stem(image_file(sync, image));
  HitloomArea area = cell_at(sync, cell)->area;
  FormatsSyncFate fate = FORMATS_SYNC_NEW;
  const char *name = NULL;

  do {
    g_autofree char *numbered = g_strdup_printf("%s_%u", stem, (*number)++);

    name = doc_intern(sync->draft, numbered);
  } while (!g_hash_table_add(sync->names, (gpointer)name));
  g_array_append_val(sync->order, sync->draft->frames->len);
  g_array_append_val(sync->fates, fate);
  doc_add_frame(sync->draft, &(HitloomFrameDesc){
                                 .name = name,
                                 .image = image > 0 ? image_file(sync, image) : NULL,
                                 .cut.region = area,
                                 .origin = origin_like(neighbour, area),
                             });
}

static void append_frames(Sync *sync, guint old) {
  const GArray *frames = old_at(sync, old)->frames;

  g_array_append_vals(sync->order, frames->data, frames->len);
}

/* Appends the frames of one image's cells, which begin at `*cell`. */
static void walk_cells(Sync *sync, const guint *owners, guint image, guint *cell) {
  const DocFrame *neighbour = NULL;
  guint end = *cell, number = 0;

  for (; end < sync->plan->cells->len && image_of_cell(sync, end) == image; end++)
    if (owners[end] > 0 && number++ == 0)
      neighbour = doc_frame(sync->draft, first_frame_of(sync, owners[end] - 1));
  if (neighbour == NULL && sync->doc->frames->len > 0)
    neighbour = doc_frame(sync->draft, 0);
  for (; *cell < end; ++*cell) {
    if (owners[*cell] > 0) {
      append_frames(sync, owners[*cell] - 1);
      neighbour = doc_frame(sync->draft, first_frame_of(sync, owners[*cell] - 1));
    } else if (cell_at(sync, *cell)->print.box.w > 0 && !is_shown_already(sync, *cell)) {
      add_new_frame(sync, *cell, neighbour, &number);
    }
  }
}

/* Image by image: its cells, and then the frames that stay. The unmatched come last. */
static void order_frames(Sync *sync, const guint *owners) {
  g_autoptr(GPtrArray) stayers = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  guint images = sync->doc->images->len, cell = 0;

  for (guint i = 0; i <= images; i++)
    g_ptr_array_add(stayers, g_array_new(FALSE, FALSE, sizeof(guint)));
  for (guint i = 0; i < sync->plan->olds->len; i++) {
    const FormatOldArt *old = old_at(sync, i);

    if (match_at(sync, i)->cell == ANALYSIS_NO_CELL)
      g_array_append_vals(stayers->pdata[old->stays ? old->image : images], old->frames->data,
                          old->frames->len);
  }
  for (guint image = 0; image <= images; image++) {
    const GArray *frames = stayers->pdata[image];

    walk_cells(sync, owners, image, &cell);
    g_array_append_vals(sync->order, frames->data, frames->len);
  }
}

/* ---- The result -------------------------------------------------------------------------- */

/* Whether every frame is as it was, and had its pixels if it has some now. */
static gboolean frames_unchanged(const Sync *sync) {
  for (guint i = 0; i < sync->fates->len; i++) {
    FormatsSyncFate fate = g_array_index(sync->fates, FormatsSyncFate, i);

    if (fate != FORMATS_SYNC_KEPT &&
        (fate != FORMATS_SYNC_UNMATCHED || !doc_frame_is_unmatched(doc_frame(sync->doc, i))))
      return FALSE;
  }
  return TRUE;
}

static gboolean shows_the_same(const Sync *sync) {
  for (guint i = 0; i < sync->doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(sync->doc, i);

    if (frame->desc.fingerprint != doc_frame(sync->draft, i)->desc.fingerprint ||
        (!doc_frame_is_unmatched(frame) && doc_art_picture(frame->art) == NULL))
      return FALSE;
  }
  return TRUE;
}

static void apply_order(Sync *sync) {
  GPtrArray *frames = sync->draft->frames;
  g_autofree gpointer *before = g_memdup2(frames->pdata, frames->len * sizeof(gpointer));
  g_autoptr(GArray) fates = g_array_copy(sync->fates);

  for (guint i = 0; i < frames->len; i++) {
    guint index = g_array_index(sync->order, guint, i);

    frames->pdata[i] = before[index];
    g_array_index(sync->fates, FormatsSyncFate, i) = g_array_index(fates, FormatsSyncFate, index);
  }
}

static void record_sources(Sync *sync) {
  const json_t *sources = sync->plan->sources;
  g_autofree char *text =
      json_array_size(sources) > 0 ? json_dumps(sources, JSON_REAL_PRECISION(15)) : NULL;

  if (text != NULL)
    sync->draft->settings.source = doc_intern(sync->draft, text);
}

static gboolean apply_plan(Sync *sync, gboolean *unchanged, GError **error) {
  g_autofree guint *owners = g_new0(guint, sync->plan->cells->len + 1);

  for (guint i = 0; i < sync->doc->frames->len; i++)
    g_hash_table_add(sync->names, (gpointer)doc_frame(sync->doc, i)->desc.name);
  if (!update_old_frames(sync, owners, error))
    return FALSE;
  order_frames(sync, owners);
  if (sync->draft->frames->len > HITLOOM_MAX_FRAMES)
    return base_fail(error, _("“%s” would make more frames than the limit of 100,000"),
                     image_file(sync, 0));
  *unchanged = frames_unchanged(sync);
  if (!*unchanged) {
    apply_order(sync);
    record_sources(sync);
  }
  if (!format_art_attach(sync->draft, (BasePicture **)sync->plan->pictures->pdata,
                         image_file(sync, 0), NULL, error))
    return FALSE;
  *unchanged = *unchanged && shows_the_same(sync);
  return TRUE;
}

static Doc *sync_images(const Doc *doc, FormatsSyncReport *report, GError **error) {
  g_auto(FormatSyncPlan) plan = {0};
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(GArray) fates = g_array_new(FALSE, TRUE, sizeof(FormatsSyncFate));
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) staying = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  Sync sync = {doc, draft, &plan, fates, order, names, staying};
  gboolean unchanged = TRUE;

  g_array_set_size(fates, doc->frames->len);
  if (doc->images->len > 0 &&
      (!format_sync_plan(&plan, doc, error) || !apply_plan(&sync, &unchanged, error)))
    return NULL;
  report->unchanged = unchanged;
  for (guint i = 0; i < draft->frames->len; i++)
    g_ptr_array_add(report->names[g_array_index(fates, FormatsSyncFate, i)],
                    g_strdup(doc_frame(draft, i)->desc.name));
  return g_steal_pointer(&draft);
}

Doc *formats_sync(const Doc *doc, FormatsSyncReport *report, GError **error) {
  g_autoptr(json_t) entries = doc_source_entries(doc);

  formats_sync_report_clear(report);
  for (int fate = 0; fate < FORMATS_SYNC_FATES; fate++)
    report->names[fate] = g_ptr_array_new_with_free_func(g_free);
  report->reshaped = g_ptr_array_new_with_free_func(g_free);
  report->animations = g_ptr_array_new_with_free_func(g_free);
  report->clashes = g_ptr_array_new_with_free_func(g_free);
  report->warnings = g_ptr_array_new_with_free_func(g_free);

  Doc *draft = doc_source_imported(entries) != NULL ? import_sync(doc, report, error)
                                                    : sync_images(doc, report, error);

  if (draft == NULL)
    formats_sync_report_clear(report);
  return draft;
}
