/* export-air.c: Clsn boxes, in the AIR that was imported or in a new one. */
#include "base/base-file.h"
#include "doc/doc-source.h"
#include "formats/mugen/air-fresh.h"
#include "formats/mugen/air-line.h"
#include "formats/mugen/air-merge.h"
#include "formats/mugen/air-source.h"

#include <math.h>
#include <string.h>

/* ---- What no AIR holds ---- */

static void report_properties(Export *export, const char *where, const char *properties) {
  g_autoptr(json_t) parsed = export_properties(export, properties, where);

  if (json_object_size(parsed) > 0)
    export_loss(export, where, _("Properties are lost"));
}

static void report_shape(Export *export, const DocFrame *frame, const HitloomShape *shape) {
  const HitloomRect *rect = &shape->rect;

  if (shape->type != HITLOOM_RECT)
    export_loss(export, frame->desc.name, _("A shape that is no rect becomes the box around it"));
  else if (fmod(rect->x - frame->desc.origin.x, 1) != 0 ||
           fmod(rect->y - frame->desc.origin.y, 1) != 0 || fmod(rect->w, 1) != 0 ||
           fmod(rect->h, 1) != 0)
    export_loss(export, frame->desc.name, _("A box is rounded to whole pixels"));
}

static void report_frame(const AirSheet *sheet, const DocFrame *frame) {
  report_properties(sheet->export, frame->desc.name, frame->desc.properties);
  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;
    const HitloomPartDesc *part = g_hash_table_lookup(sheet->parts, box->part);

    report_properties(sheet->export, frame->desc.name, box->properties);
    if (!g_strv_contains((const char *[]){air_kind_words[0], air_kind_words[1], NULL}, part->kind))
      export_loss(sheet->export, frame->desc.name,
                  _("Shapes of the kind “%s” are left out: an AIR has only hit and hurt"),
                  part->kind);
    else
      report_shape(sheet->export, frame, &box->shape);
  }
}

static void report_losses(const AirSheet *sheet) {
  Export *export = sheet->export;
  const Doc *doc = export->doc;

  for (guint i = 0; i < doc->parts->len; i++) {
    report_properties(export, doc_part(doc, i)->name, doc_part(doc, i)->properties);
    if (doc_part(doc, i)->priority != 0)
      export_loss(export, doc_part(doc, i)->name, _("A part’s priority is lost"));
  }
  for (guint i = 0; i < doc->frames->len; i++)
    report_frame(sheet, doc_frame(doc, i));
  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);

    report_properties(export, animation->desc.name, animation->desc.properties);
    if (animation->steps->len == 0)
      export_loss(export, animation->desc.name, _("An animation with no steps is left out"));
  }
  report_properties(export, NULL, doc->settings.properties);
  if (doc->rules.pairs != NULL &&
      !hitloom_rules_same_pairs(&doc->rules,
                                &(HitloomRules){.struct_size = sizeof(HitloomRules),
                                                .pairs = &(HitloomKindPair){"hit", "hurt"},
                                                .pair_count = 1}))
    export_loss(export, NULL, _("The pairs of kinds are lost: in MUGEN, hit meets hurt"));
}

/* ---- Writing ---- */

/* Of the files that the frames are made from, only their AIR can be merged with. */
static gboolean check_target(const Export *export, const char *source, GError **error) {
  g_auto(GStrv) files = doc_source_files(export->doc);
  g_autofree char *name = g_filename_display_name(export->path);

  for (guint i = 0; files[i] != NULL; i++)
    if (base_path_same_file(files[i], export->path) &&
        (source == NULL || !base_path_same_file(source, export->path)))
      return base_fail(error, _("Cannot write “%s”: the frames are made from it"), name);
  return TRUE;
}

static gboolean write_air(Export *export, GError **error) {
  g_autofree char *source = air_source_path(export->doc);
  g_auto(AirSheet) sheet = {0};

  if (!check_target(export, source, error))
    return FALSE;
  air_sheet_init(&sheet, export);
  report_losses(&sheet);

  g_autoptr(GBytes) bytes =
      source != NULL ? air_merge(&sheet, source, error) : air_fresh(&sheet, error);

  if (bytes != NULL)
    export_bytes(export, NULL, bytes);
  return bytes != NULL;
}

/* ---- Knowing a copy of the source ---- */

/* The lines that exports leave alone: whole-line comments, and what is not understood. */
static GString *list_remarks(const char *text) {
  GString *remarks = g_string_new(NULL);

  for (const char *end = text + strlen(text); text < end;) {
    const char *start = text + strspn(text, " \t");

    if (air_line_read(&text, end).type < AIR_LINE_ACTION)
      g_string_append_len(remarks, start, (gssize)strcspn(start, "\n"));
  }
  return remarks;
}

static gboolean has_sprites_of(const AirAction *copy, const AirAction *action) {
  for (guint i = 0; i < action->elements->len && air_element(action, i)->label == NULL; i++)
    if (copy->elements->len != action->elements->len ||
        air_element(copy, i)->group != air_element(action, i)->group ||
        air_element(copy, i)->number != air_element(action, i)->number)
      return FALSE;
  return TRUE;
}

/* Any action that it has beyond the source's must be one that an export added. */
static gboolean has_actions_of(const Air *copy, const Air *source) {
  for (guint i = 0; i < copy->actions->len; i++) {
    const AirAction *action = copy->actions->pdata[i];

    if (i < source->actions->len
            ? !has_sprites_of(action, source->actions->pdata[i])
            : action->elements->len > 0 && air_element(action, 0)->label == NULL)
      return FALSE;
  }
  return copy->actions->len >= source->actions->len;
}

static gboolean owns_air(Export *export) {
  g_autofree char *path = air_source_path(export->doc);
  g_autoptr(GBytes) bytes = path != NULL ? import_read_file(path, NULL) : NULL;

  if (bytes == NULL || export->existing == NULL)
    return FALSE;

  g_autofree char *source_text = import_text(bytes);
  g_autofree char *copy_text = import_text(export->existing);
  g_autoptr(GString) source_remarks = list_remarks(source_text);
  g_autoptr(GString) copy_remarks = list_remarks(copy_text);
  g_autoptr(Air) source = air_parse(source_text, strlen(source_text), NULL, NULL);
  g_autoptr(Air) copy = air_parse(copy_text, strlen(copy_text), NULL, NULL);

  return source != NULL && copy != NULL && g_string_equal(source_remarks, copy_remarks) &&
         has_actions_of(copy, source);
}

const Exporter exporter_air = {
    .id = "air",
    .title = N_("MUGEN and Ikemen GO"),
    .summary = N_(
        "An AIR file with Clsn boxes. An imported character keeps every line that was not edited."),
    .extension = ".air",
    .flags = EXPORTER_MERGES | EXPORTER_IGNORES_TOUCHING,
    .write = write_air,
    .owns = owns_air,
};
