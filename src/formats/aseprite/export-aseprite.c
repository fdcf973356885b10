/* export-aseprite.c: a sheet's JSON, as Aseprite writes it with --format json-array. What that has
 * no key for goes under `hitloom`, which aseprite-extras.c reads back. */
#include "formats/aseprite/aseprite-reel.h"
#include "formats/aseprite/aseprite-timeline.h"

static json_t *describe_size(int width, int height) {
  return json_pack("{si si}", "w", width, "h", height);
}

static json_t *describe_shot(const char *name, const ExportCell *cell, int ms) {
  const HitloomCut *cut = &cell->cut;
  HitloomArea kept = {cut->offset_x, cut->offset_y, cut->region.w, cut->region.h};
  int width = MAX(cut->width, 1), height = MAX(cut->height, 1);

  return json_pack("{ss so sb sb so so si}", "filename", name, "frame", ase_area(cut->region),
                   "rotated", FALSE, "trimmed", kept.w != width || kept.h != height,
                   "spriteSourceSize", ase_area(kept), "sourceSize", describe_size(width, height),
                   "duration", ms);
}

static json_t *describe_frames(const Doc *doc, const AseReel *reel, const ExportArt *art) {
  g_autoptr(ExportNames) names = export_names_new();
  json_t *frames = json_array();

  for (guint i = 0; i < reel->shots->len; i++) {
    const AseShot *shot = ase_shot(reel, i);
    const HitloomFrameDesc *frame = &doc_frame(doc, shot->frame)->desc;
    const char *spare = export_names_take(names, frame->name);
    gboolean repeats = i != shot->frame;
    json_t *entry =
        describe_shot(repeats ? spare : frame->name, &art->cells[shot->frame], shot->ms);
    json_t *extras =
        json_pack("{ss* ss*}", "repeats", repeats ? frame->name : NULL, "sprite", frame->sprite);

    ase_set_properties(extras, frame->properties);
    ase_set_extras(entry, extras);
    json_array_append_new(frames, entry);
  }
  return frames;
}

static json_t *describe_parts(const Doc *doc) {
  json_t *parts = json_array();

  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);
    json_t *entry = json_pack("{ss ss}", "name", part->name, "kind", part->kind);

    if (part->priority != 0)
      json_object_set_new(entry, "priority", json_integer(part->priority));
    if (part->has_color)
      json_object_set_new(entry, "color", json_sprintf("#%06x", part->color));
    ase_set_properties(entry, part->properties);
    json_array_append_new(parts, entry);
  }
  return parts;
}

static json_t *describe_extras(const Export *export) {
  const Doc *doc = export->doc;
  json_t *extras = json_pack("{si so so}", "version", ASE_EXTRAS_VERSION, "note",
                             json_sprintf("%s. The next export replaces any edits.", export->mark),
                             "parts", describe_parts(doc));

  if (doc->settings.tick_rate > 0)
    json_object_set_new(extras, "tick_rate", export_json_number(doc->settings.tick_rate));
  if (doc->rules.touching)
    json_object_set_new(extras, "touching", json_true());
  if (doc->rules.pairs != NULL)
    json_object_set_new(extras, "pairs", json_array());
  for (gsize i = 0; doc->rules.pairs != NULL && i < doc->rules.pair_count; i++)
    json_array_append_new(json_object_get(extras, "pairs"),
                          json_pack("[ss]", doc->rules.pairs[i].a, doc->rules.pairs[i].b));
  ase_set_properties(extras, doc->settings.properties);
  return extras;
}

static gboolean write_aseprite(Export *export, GError **error) {
  const ExportArt *art = export_art(export, EXPORT_ART_TRIMMED | EXPORT_ART_ELSEWHERE, error);
  g_auto(AseReel) reel = {0};

  if (art == NULL)
    return FALSE;
  ase_reel_init(&reel, export);

  g_autoptr(json_t) slices = ase_reel_slices(&reel, export, art, error);
  ExportImage image =
      art->images->len > 0 ? g_array_index(art->images, ExportImage, 0) : (ExportImage){0};

  if (slices == NULL)
    return FALSE;

  g_autoptr(json_t) root = json_pack(
      "{so s{ss ss ss* ss so ss sO s[] sO so}}", "frames", describe_frames(export->doc, &reel, art),
      "meta", "app", "Hitloom", "version", "1", "image", image.file, "format", "RGBA8888", "size",
      describe_size(image.width, image.height), "scale", "1", "frameTags", reel.tags, "layers",
      "slices", slices, ASE_EXTRAS, describe_extras(export));

  export_file(export, NULL, export_json_text(root));
  return TRUE;
}

const Exporter exporter_aseprite = {
    .id = "aseprite",
    .title = N_("Aseprite JSON"),
    .summary = N_("The sheet’s frames, with a tag for each animation and a slice for each box."),
    .extension = ".aseprite.json",
    .write = write_aseprite,
};
