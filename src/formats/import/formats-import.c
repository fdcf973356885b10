#include "formats/import/formats-import.h"

#include "base/base-file.h"
#include "doc/doc-sheet.h"
#include "doc/edit-frames.h"
#include "formats/format-art.h"
#include "formats/import/import-state.h"

#include <string.h>

void formats_imported_clear(FormatsImported *result) {
  g_clear_pointer(&result->doc, doc_unref);
  g_clear_pointer(&result->layers, g_array_unref);
  g_clear_pointer(&result->flags, g_array_unref);
  g_clear_pointer(&result->missing, g_free);
  result->importer = NULL;
}

static void drop_empty_animations(Import *import) {
  GArray *animations = import->doc->animations;

  for (guint i = animations->len; i-- > 0;) {
    if (doc_animation(import->doc, i)->steps->len > 0)
      continue;
    import_warn(import, _("animation “%s” has no frames, and is left out"),
                doc_animation(import->doc, i)->desc.name);
    g_array_remove_index(animations, i);
  }
}

/* A frame that names no image would otherwise show the first. */
static void set_bare_frames_aside(Import *import) {
  for (guint i = 0; i < import->doc->frames->len && import->doc->images->len > 0; i++)
    if (g_array_index(import->state->frames, ImportedFrame, i).is_bare)
      edit_unmatch_frame(import->doc, i);
}

/* An origin that the user asks for replaces the source's own. */
static gboolean place_origins(Import *import, const FormatSlicing *slicing, GError **error) {
  g_autoptr(Doc) placed = doc_draft(import->doc);

  if (!format_image_place_origins(placed, slicing, error))
    return FALSE;
  for (guint i = 0; i < placed->frames->len; i++) {
    ImportedFrame *known = &g_array_index(import->state->frames, ImportedFrame, i);

    if (slicing->origin != FORMAT_ORIGIN_FEET)
      known->flags &= ~IMPORT_HAS_ORIGIN;
    if (!(known->flags & IMPORT_HAS_ORIGIN))
      doc_restore_frame(import->doc, i, doc_frame(placed, i));
  }
  return TRUE;
}

static gboolean read_source(Import *import, const Importer *importer, GError **error) {
  if (!importer->read(import, error))
    return FALSE;
  if (import->doc->frames->len == 0)
    return base_fail(error, _("it holds no frames"));
  if (!(importer->flags & IMPORTER_HOLDS_EMPTY_ANIMATIONS))
    drop_empty_animations(import);
  if (!import_pack(import, error))
    return FALSE;
  set_bare_frames_aside(import);
  return TRUE;
}

static gboolean build(Import *import, const Importer *importer, const FormatSlicing *slicing,
                      GError **error) {
  ImportState *state = import->state;

  import_digest_bytes(state->digest, import->bytes);
  if (!read_source(import, importer, error)) {
    g_prefix_error(error, "%s: ", state->name);
    return FALSE;
  }
  if (!format_art_attach(import->doc, (BasePicture **)state->pictures->pdata, state->name, NULL,
                         error) ||
      !place_origins(import, slicing, error))
    return FALSE;
  import_write_source(import, importer, slicing);

  /* What opens can be saved. */
  g_autoptr(HitloomSheet) sheet = doc_to_sheet(import->doc, state->name, error);

  return sheet != NULL;
}

static void pass_on_notes(const ImportState *state, GPtrArray *warnings) {
  for (guint i = 0; i < state->notes->len; i++) {
    const char *note = state->notes->pdata[i];
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(state->note_counts, note));

    if (count == 1)
      base_warn(warnings, "%s: %s", state->name, note);
    else
      base_warn(warnings, ngettext("%s: %s (%u time)", "%s: %s (%u times)", count), state->name,
                note, count);
  }
}

/* An importer may have looked for several names before it gave up. */
static char *name_missing(const GPtrArray *missing, const GError *error) {
  for (guint i = 0; i < missing->len; i++)
    if (strstr(error->message, missing->pdata[i]) != NULL)
      return g_strdup(missing->pdata[i]);
  return missing->len > 0 ? g_strdup(missing->pdata[missing->len - 1]) : NULL;
}

gboolean formats_import(const char *path, const ImportOptions *options,
                        const FormatSlicing *slicing, FormatsImported *result, GPtrArray *warnings,
                        GError **error) {
  g_autoptr(GBytes) bytes = import_read_file(path, error);
  g_autoptr(ImportState) state = import_state_new(path);
  g_autofree char *absolute = base_path_absolute(path);
  g_autofree char *folder = g_path_get_dirname(absolute);
  g_autoptr(Doc) doc = doc_new(folder);
  g_autoptr(GError) failure = NULL;
  const ImportOptions no_options = {0};
  const FormatSlicing usual = {0};
  Import import = {absolute, bytes, options != NULL ? options : &no_options, doc, state};

  formats_imported_clear(result);
  if (bytes == NULL)
    return FALSE;
  result->importer = formats_find_importer(path);
  if (result->importer == NULL)
    return base_fail(error, _("“%s” is not a kind of file that can be imported"), state->name);

  gboolean built = build(&import, result->importer, slicing != NULL ? slicing : &usual, &failure);

  pass_on_notes(state, warnings);
  if (!built) {
    if (g_error_matches(failure, BASE_ERROR, BASE_ERROR_MISSING))
      result->missing = name_missing(state->missing, failure);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  result->doc = g_steal_pointer(&doc);
  result->layers = g_array_ref(state->layers);
  result->flags = g_array_new(FALSE, FALSE, sizeof(ImportFrameFlags));
  for (guint i = 0; i < state->frames->len; i++)
    g_array_append_val(result->flags, g_array_index(state->frames, ImportedFrame, i).flags);
  return TRUE;
}
