#include "formats/tiled/tiled-settings.h"

#include "doc/doc-query.h"
#include "doc/doc-save.h"
#include "doc/doc-sheet.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"

#include <string.h>

#define USUAL_ALPHA 128

static const char *const setting_keys[] = {"alpha", "masks", "tick_rate", "rules", "parts"};

/* The note, read as a hitbox file with no frames. `key` is where it belongs there, or NULL for the
 * top. Returns NULL when it is missing or damaged. */
static Doc *read_note(Import *import, const json_t *notes, const char *name, const char *key) {
  if (tiled_text(notes, name) == NULL)
    return NULL;

  g_autoptr(json_t) value = tiled_note_json(notes, name);
  g_autoptr(json_t) file = json_pack("{si s[]}", "hitloom", 1, "frames");
  int failed =
      key != NULL ? json_object_set(file, key, value) : json_object_update_missing(file, value);
  g_autofree char *text = json_dumps(file, JSON_REAL_PRECISION(15));
  g_autoptr(HitloomSheet) sheet = NULL;

  if (failed == 0 && hitloom_sheet_load(text, strlen(text), NULL, &sheet, NULL) == HITLOOM_OK)
    return doc_from_sheet(sheet, "/");
  if (import != NULL)
    import_warn(import, _("the property “%s” is damaged, and is left out"), name);
  return NULL;
}

void tiled_read_settings(TiledReader *reader, const json_t *notes) {
  g_autoptr(Doc) listed = read_note(reader->import, notes, TILED_NOTE_PARTS, "parts");
  g_autoptr(Doc) settings = read_note(reader->import, notes, TILED_NOTE_SETTINGS, NULL);

  for (guint i = 0; listed != NULL && i < listed->parts->len; i++)
    if (doc_find_part(reader->noted, doc_part(listed, i)->name) < 0)
      doc_add_part(reader->noted, doc_part(listed, i));
  if (settings != NULL && reader->import != NULL)
    import_copy_settings(reader->import->doc, settings);
}

void tiled_finish_parts(TiledReader *reader) {
  Doc *doc = reader->import->doc;
  g_autoptr(GArray) used = g_array_copy(doc->parts);

  g_array_set_size(doc->parts, 0);
  for (guint i = 0; i < reader->noted->parts->len; i++) {
    HitloomPartDesc part = *doc_part(reader->noted, i);
    const char *kind = g_hash_table_lookup(reader->kinds, part.name);

    part.kind = kind != NULL ? kind : part.kind;
    doc_add_part(doc, &part);
  }
  for (guint i = 0; i < used->len; i++)
    if (doc_find_part(reader->noted, g_array_index(used, HitloomPartDesc, i).name) < 0)
      doc_add_part(doc, &g_array_index(used, HitloomPartDesc, i));
}

json_t *tiled_describe_settings(const Doc *doc, GError **error) {
  g_autoptr(Doc) bare = doc_new(doc->folder);
  g_autofree char *path = g_build_filename(doc->folder, "any.hitloom.json", NULL);

  import_copy_settings(bare, doc);
  for (guint i = 0; i < doc->parts->len; i++) {
    HitloomPartDesc part = *doc_part(doc, i);

    part.unlisted = false;
    doc_add_part(bare, &part);
  }

  g_autoptr(GBytes) text = doc_serialize(bare, path, error);
  g_autoptr(json_t) file = text != NULL ? import_json(text, error) : NULL;
  json_t *settings = file != NULL ? json_object() : NULL;

  for (gsize i = 0; file != NULL && i < G_N_ELEMENTS(setting_keys); i++)
    json_object_set(settings, setting_keys[i], json_object_get(file, setting_keys[i]));
  if (json_integer_value(json_object_get(settings, "alpha")) == USUAL_ALPHA)
    json_object_del(settings, "alpha");
  return settings;
}
