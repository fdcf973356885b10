#include "formats/mugen/air-source.h"

#include "art/art-fingerprint.h"
#include "base/base-file.h"
#include "doc/doc-query.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"
#include "formats/import/import-record.h"
#include "formats/import/import-source.h"

#include <math.h>
#include <string.h>

char *air_source_path(const Doc *doc) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  const json_t *entry = doc_source_imported(entries);

  if (g_strcmp0(json_string_value(json_object_get(entry, "importer")), importer_air.id) != 0)
    return NULL;
  return doc_resolve_path(doc, json_string_value(json_object_get(entry, "file")));
}

static void index_import(AirSource *source) {
  const Doc *now = source->now.doc;

  source->frames = g_hash_table_new(g_str_hash, g_str_equal);
  source->animations = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < now->frames->len; i++)
    g_hash_table_insert(source->frames, (gpointer)doc_frame(now, i)->desc.name,
                        (gpointer)doc_frame(now, i));
  for (guint i = 0; i < now->animations->len; i++)
    g_hash_table_insert(source->animations, (gpointer)doc_animation(now, i)->desc.name,
                        (gpointer)doc_animation(now, i));
}

gboolean air_source_open(AirSource *source, const AirSheet *sheet, const char *path,
                         GError **error) {
  const Doc *doc = sheet->export->doc;
  g_autoptr(json_t) entries = doc_source_entries(doc);
  const json_t *entry = doc_source_imported(entries);
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);

  source->sheet = sheet;
  source->bytes = import_read_file(path, error);
  if (source->bytes == NULL || !import_source_repeat(doc, entry, &source->now, warnings, error))
    return FALSE;

  g_autofree char *text = import_text(source->bytes);

  index_import(source);
  source->is_current = import_source_is_current(doc, entry);
  source->given = json_incref(json_object_get(entry, "animations"));
  source->ours = import_record_animations(doc);
  source->theirs = import_record_animations(source->now.doc);
  source->air = air_parse(text, strlen(text), NULL, error);
  return source->air != NULL;
}

void air_source_clear(AirSource *source) {
  g_clear_pointer(&source->bytes, g_bytes_unref);
  g_clear_pointer(&source->air, air_free);
  g_clear_pointer(&source->frames, g_hash_table_unref);
  g_clear_pointer(&source->animations, g_hash_table_unref);
  formats_imported_clear(&source->now);
  json_decref(source->given);
  json_decref(source->ours);
  json_decref(source->theirs);
}

const char *air_source_frame_name(const Doc *doc, const DocFrame *frame) {
  g_autoptr(json_t) record = import_record_get(frame);
  const char *name = json_string_value(json_object_get(record, "name"));

  return name != NULL ? doc_intern(doc, name) : frame->desc.name;
}

static gboolean differ_in(const json_t *a, const json_t *b, const char *key) {
  const json_t *first = json_object_get(a, key), *second = json_object_get(b, key);

  return first != second && !json_equal(first, second);
}

gboolean air_source_changed(const AirSource *source, const char *animation) {
  return !source->is_current && differ_in(source->given, source->theirs, animation);
}

gboolean air_source_yields(const AirSource *source, const char *where, gboolean edited,
                           gboolean changed) {
  if (source->is_current || !changed)
    return TRUE;
  export_loss(
      source->sheet->export, where,
      edited ? _("What changed in the AIR since the last sync is replaced by the edits made here")
             : _("What changed in the AIR since the last sync is kept; sync to see it here"));
  return edited;
}

/* Whether two records differ in a part of this kind. `doc` is that of the second. */
static gboolean differ_in_kind(const json_t *given, const json_t *record, const Doc *doc,
                               AirKind kind) {
  json_t *was = json_object_get(given, "parts"), *now = json_object_get(record, "parts");
  g_autoptr(json_t) parts = json_object();

  json_object_update(parts, was);
  json_object_update(parts, now);
  for (void *at = json_object_iter(parts); at != NULL; at = json_object_iter_next(parts, at)) {
    const char *part = json_object_iter_key(at);
    const char *its_kind = doc_find_part(doc, part) >= 0 ? doc_part_kind(doc, part) : part;

    if (differ_in(was, now, part) &&
        !g_str_equal(its_kind, air_kind_words[kind == AIR_CLSN1 ? AIR_CLSN2 : AIR_CLSN1]))
      return TRUE;
  }
  return differ_in(given, record, "origin");
}

static gboolean have_same_art(const DocFrame *a, const DocFrame *b) {
  ArtPrint first = art_print_parse(a->desc.fingerprint),
           second = art_print_parse(b->desc.fingerprint);

  return art_print_same(&first, &second);
}

void air_source_place_sprite(const AirSource *source, AirElement *element, const DocFrame *frame) {
  const DocFrame *theirs = g_hash_table_lookup(source->frames, element->frame);

  if (theirs == NULL || art_print_parse(theirs->desc.fingerprint).box.w == 0)
    return;

  double x = theirs->desc.origin.x - frame->desc.origin.x;
  double y = theirs->desc.origin.y - frame->desc.origin.y;

  element->x += (int)floor(x + 0.5);
  element->y += (int)floor(y + 0.5);
  if (x != floor(x) || y != floor(y))
    export_loss(source->sheet->export, frame->desc.name, _("An origin is rounded to whole pixels"));
}

typedef struct {
  const AirSource *source;
  const DocFrame *frame, *now; /* the document's, and the AIR's */
  json_t *given, *ours, *theirs;
} Versions;

/* An element that shows other art may be another element, which has moved up. */
static gboolean takes_ours(const Versions *versions, gboolean edited, gboolean changed) {
  const AirSource *source = versions->source;
  const char *name = versions->frame->desc.name;

  if (!edited || source->is_current || have_same_art(versions->frame, versions->now))
    return air_source_yields(source, name, edited, changed);
  export_loss(source->sheet->export, name,
              _("A frame’s edits are left out, since its element shows other art now; sync first"));
  return FALSE;
}

static void merge_boxes(const Versions *versions, AirWishedElement *wished, AirKind kind) {
  const AirSource *source = versions->source;
  const json_t *given = versions->given;
  g_autoptr(GArray) ours = air_sheet_boxes(source->sheet, versions->frame, kind);

  if (air_same_boxes(ours, wished->boxes[kind]) ||
      !takes_ours(versions, differ_in_kind(given, versions->ours, source->sheet->export->doc, kind),
                  differ_in_kind(given, versions->theirs, source->now.doc, kind)))
    return;
  g_array_unref(wished->boxes[kind]);
  wished->boxes[kind] = g_steal_pointer(&ours);
}

void air_source_merge_frame(const AirSource *source, AirWishedElement *wished,
                            const DocFrame *frame) {
  const DocFrame *now = g_hash_table_lookup(source->frames, wished->element.frame);

  if (now == NULL)
    return;

  g_autoptr(json_t) given = import_record_get(frame);
  g_autoptr(json_t) ours = import_record_measure(frame);
  g_autoptr(json_t) theirs = import_record_measure(now);
  Versions versions = {source, frame, now, given, ours, theirs};

  merge_boxes(&versions, wished, AIR_CLSN1);
  merge_boxes(&versions, wished, AIR_CLSN2);
  if (differ_in(ours, theirs, "origin") &&
      takes_ours(&versions, differ_in(given, ours, "origin"), differ_in(given, theirs, "origin")))
    air_source_place_sprite(source, &wished->element, frame);
  if (differ_in(ours, theirs, "flip") && differ_in(given, ours, "flip"))
    export_loss(source->sheet->export, frame->desc.name, _("A flip of the art is left out"));
}

gboolean air_source_holds(const AirSource *source, const DocFrame *frame) {
  g_autoptr(json_t) given = import_record_get(frame);
  g_autoptr(json_t) ours = import_record_measure(frame);

  return g_hash_table_contains(source->frames, frame->desc.name) &&
         !differ_in(given, ours, "parts");
}
