#include "formats/import/import-sync.h"

#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"
#include "doc/edit-frames.h"
#include "doc/edit.h"
#include "formats/format-art.h"
#include "formats/import/import-source.h"
#include "formats/import/import-state.h"
#include "formats/sync/format-stale.h"

#include <string.h>

enum {
  LISTED_CLASHES = 8
};

static HitloomImageDesc *image_at(const Doc *doc, guint index) {
  return &g_array_index(doc->images, HitloomImageDesc, index);
}

static int find_image(const Doc *doc, const char *file) {
  for (guint i = 0; i < doc->images->len; i++)
    if (file == NULL || g_str_equal(image_at(doc, i)->file, file))
      return (int)i;
  return -1;
}

/* ---- Images ---- */

static gboolean attach_art(Doc *draft, const char *name, GError **error) {
  g_autoptr(GPtrArray) pictures =
      g_ptr_array_new_with_free_func((GDestroyNotify)base_picture_unref);
  gsize budget = BASE_MAX_PICTURE_BYTES;
  int packed = doc_find_packed_image(draft);

  for (guint i = 0; i < draft->images->len; i++) {
    BasePicture *picture = format_art_load(draft, i, &budget, error);

    if (picture == NULL)
      return FALSE;
    g_ptr_array_add(pictures, picture);
    if ((int)i == packed && draft->packed == NULL)
      doc_keep_packed(draft, picture);
  }
  return format_art_attach(draft, (BasePicture **)pictures->pdata, name, NULL, error);
}

/* The source's images in its order, with what the user added to their descriptions. */
static void take_images(ImportSync *sync, const Doc *doc) {
  int fresh_packed = doc_find_packed_image(sync->fresh);

  g_array_set_size(sync->draft->images, 0);
  for (guint i = 0; i < sync->fresh->images->len; i++) {
    HitloomImageDesc image = *image_at(sync->fresh, i);
    int old = (int)i == fresh_packed ? doc_find_packed_image(doc) : find_image(doc, image.file);
    HitloomImageDesc kept = old >= 0 ? *image_at(doc, old) : image;

    if (image.has_color_key) {
      kept.has_color_key = true;
      kept.color_key = image.color_key;
    }
    doc_add_image(sync->draft, &kept);
  }
  doc_share_packed(sync->draft, sync->fresh);
}

static const char *image_for(const ImportSync *sync, guint cell) {
  const char *file = doc_frame(sync->fresh, cell)->desc.image;

  return file != NULL ? image_at(sync->draft, find_image(sync->fresh, file))->file : NULL;
}

static void keep_foreign(ImportSync *sync, const Doc *doc, DocFrame *frame) {
  int old = find_image(doc, frame->desc.image);

  if (old < 0)
    return;
  if (find_image(sync->draft, image_at(doc, old)->file) < 0)
    doc_add_image(sync->draft, image_at(doc, old));
  if (find_image(sync->draft, image_at(doc, old)->file) > 0)
    frame->desc.image = image_at(doc, old)->file;
}

/* ---- Frames ---- */

static void set_aside(Doc *draft, guint index) {
  edit_unmatch_frame(draft, index);
  format_stale_restore(draft, doc_modify_frame(draft, index));
  doc_modify_frame(draft, index)->desc.image = NULL;
}

/* Fills `fates`, and `firsts` with each fresh frame's first old frame, counted from 1. */
static gboolean update_old_frames(ImportSync *sync, const Doc *doc, FormatsSyncFate *fates,
                                  guint *firsts, GError **error) {
  for (guint i = 0; i < doc->frames->len; i++) {
    int cell = g_array_index(sync->matches, AnalysisMatch, i).cell;

    if (cell != ANALYSIS_NO_CELL) {
      if (!import_sync_follow(sync, i, &fates[i], error))
        return FALSE;
      doc_modify_frame(sync->draft, i)->desc.image = image_for(sync, cell);
      firsts[cell] = firsts[cell] > 0 ? firsts[cell] : i + 1;
    } else if (import_sync_is_foreign(doc, doc_frame(doc, i))) {
      keep_foreign(sync, doc, doc_modify_frame(sync->draft, i));
    } else {
      set_aside(sync->draft, i);
      fates[i] = FORMATS_SYNC_UNMATCHED;
    }
  }
  return TRUE;
}

static void add_new_frames(ImportSync *sync, FormatsSyncFate *fates, guint *firsts) {
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  Doc *draft = sync->draft;

  for (guint i = 0; i < draft->frames->len; i++)
    g_hash_table_insert(names, (gpointer)doc_frame(draft, i)->desc.name, NULL);
  for (guint cell = 0; cell < sync->fresh->frames->len; cell++) {
    if (firsts[cell] == 0) {
      const char *name = import_claim_name(draft, names, doc_frame(sync->fresh, cell)->desc.name);

      import_sync_add_frame(sync, cell, name)->desc.image = image_for(sync, cell);
      firsts[cell] = draft->frames->len;
      fates[firsts[cell] - 1] = FORMATS_SYNC_NEW;
    }
    g_ptr_array_add(sync->names, (gpointer)doc_frame(draft, firsts[cell] - 1)->desc.name);
  }
}

/* The source's frames come first and in its order, since a tile map's ids count them. */
static void sort_and_report(ImportSync *sync, const FormatsSyncFate *fates, const guint *firsts) {
  GPtrArray *frames = sync->draft->frames;
  g_autofree gpointer *before = g_memdup2(frames->pdata, frames->len * sizeof(gpointer));
  guint cells = sync->fresh->frames->len, placed = 0;

  for (guint i = 0; i < cells + frames->len; i++) {
    guint index = i < cells ? firsts[i] - 1 : i - cells;
    DocFrame *frame = g_steal_pointer(&before[index]);

    if (frame == NULL)
      continue;
    frames->pdata[placed++] = frame;
    g_ptr_array_add(sync->report->names[fates[index]], g_strdup(frame->desc.name));
  }
}

static gboolean update_frames(ImportSync *sync, const Doc *doc, GError **error) {
  guint cells = sync->fresh->frames->len;
  g_autofree FormatsSyncFate *fates = g_new0(FormatsSyncFate, doc->frames->len + cells);
  g_autofree guint *firsts = g_new0(guint, cells);

  import_sync_match(sync);
  take_images(sync, doc);
  if (!update_old_frames(sync, doc, fates, firsts, error))
    return FALSE;
  add_new_frames(sync, fates, firsts);
  if (sync->draft->frames->len > HITLOOM_MAX_FRAMES)
    return base_fail(error, _("there are more frames than the limit of 100,000"));
  sort_and_report(sync, fates, firsts);
  edit_drop_emptied_parts(sync->draft, doc);
  return TRUE;
}

/* ---- The result ---- */

static gboolean has_all_art(const Doc *doc) {
  for (guint i = 0; i < doc->frames->len && doc->images->len > 0; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    const char *fingerprint = frame->desc.fingerprint;

    if (!doc_frame_is_unmatched(frame) &&
        (doc_art_picture(frame->art) == NULL || (fingerprint != NULL && strchr(fingerprint, '?'))))
      return FALSE;
  }
  return TRUE;
}

static GBytes *text_of(const Doc *doc) {
  g_autofree char *path = g_build_filename(doc->folder, "any.hitloom.json", NULL);
  g_autoptr(Doc) draft = doc_draft(doc);

  g_clear_pointer(&draft->packed, base_picture_unref); /* so that its image keeps its name */
  return doc_serialize(draft, path, NULL);
}

static void set_key(json_t *entry, const char *key, json_t *value) {
  if (value != NULL)
    json_object_set(entry, key, value);
  else
    json_object_del(entry, key);
}

/* A new digest alone is no reason to change the file. Returns whether there is another. */
static gboolean record_source(ImportSync *sync, const Doc *doc, json_t *entries) {
  g_autoptr(json_t) fresh_entries = doc_source_entries(sync->fresh);
  json_t *entry = doc_source_imported(entries), *fresh = doc_source_imported(fresh_entries);
  g_autoptr(json_t) animations = import_sync_animations(sync, json_object_get(entry, "animations"));
  g_autoptr(Doc) before = doc_draft(doc);

  before->settings.source = doc_source_text(doc, entries);
  set_key(entry, "importer", json_object_get(fresh, "importer"));
  set_key(entry, "settings", json_object_get(fresh, "settings"));
  set_key(entry, "files", json_object_get(fresh, "files"));
  set_key(entry, "animations", json_object_size(animations) > 0 ? animations : NULL);
  sync->draft->settings.source = doc_source_text(doc, entries);

  g_autoptr(GBytes) old_text = text_of(before);
  g_autoptr(GBytes) new_text = text_of(sync->draft);
  gboolean same = old_text != NULL && new_text != NULL && g_bytes_equal(old_text, new_text);

  set_key(entry, "digest", json_object_get(fresh, "digest"));
  sync->draft->settings.source = same ? doc->settings.source : doc_source_text(doc, entries);
  return !same;
}

static void warn_of_clashes(const GPtrArray *clashes, GPtrArray *warnings) {
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < MIN(clashes->len, LISTED_CLASHES + 1); i++)
    g_string_append_printf(names, "%s%s", i > 0 ? C_("list", ", ") : "",
                           i < LISTED_CLASHES ? (const char *)clashes->pdata[i] : "…");
  if (clashes->len > 0)
    base_warn(warnings,
              _("These changed both here and in the source, and the edits made here are "
                "kept: %s"),
              names->str);
}

static Doc *read_again(const Doc *doc, json_t *entries, FormatsSyncReport *report, GError **error) {
  const json_t *entry = doc_source_imported(entries);
  g_auto(FormatsImported) imported = {0};

  if (!import_source_repeat(doc, entry, &imported, report->warnings, error))
    return NULL;

  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(Doc) fresh = doc_in_folder(imported.doc, doc->folder);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(AnalysisMatch));
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_autoptr(GPtrArray) clashes = g_ptr_array_new();
  ImportSync sync = {draft, fresh, imported.flags, matches, names, clashes, report};

  import_sync_settings(&sync, json_object_get(entry, "settings"));
  if (!update_frames(&sync, doc, error) ||
      !attach_art(draft, json_string_value(json_object_get(entry, "file")), error))
    return NULL;
  report->unchanged = !record_source(&sync, doc, entries) && has_all_art(doc);
  warn_of_clashes(clashes, report->warnings);
  for (guint i = 0; i < clashes->len; i++)
    g_ptr_array_add(report->clashes, g_strdup(clashes->pdata[i]));
  return g_steal_pointer(&draft);
}

/* NULL when the saved art is not what the frames were made with. */
static Doc *keep_as_it_is(const Doc *doc, FormatsSyncReport *report) {
  g_autoptr(Doc) draft = doc_draft(doc);

  report->unchanged = has_all_art(doc);
  if (!report->unchanged && (!attach_art(draft, "", NULL) || !has_all_art(draft)))
    return NULL;
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    FormatsSyncFate fate =
        doc_frame_is_unmatched(frame) ? FORMATS_SYNC_UNMATCHED : FORMATS_SYNC_KEPT;

    g_ptr_array_add(report->names[fate], g_strdup(frame->desc.name));
  }
  return g_steal_pointer(&draft);
}

Doc *import_sync(const Doc *doc, FormatsSyncReport *report, GError **error) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  Doc *same = import_source_is_current(doc, doc_source_imported(entries))
                  ? keep_as_it_is(doc, report)
                  : NULL;

  return same != NULL ? same : read_again(doc, entries, report, error);
}
