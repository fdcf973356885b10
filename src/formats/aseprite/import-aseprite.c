/* Aseprite's own files: each frame is drawn, and a chosen layer becomes shapes. */
#include "formats/aseprite/import-aseprite.h"

#include "base/base-file.h"
#include "formats/aseprite/aseprite-draw.h"
#include "formats/aseprite/aseprite-rects.h"

#define DEFAULT_ALPHA 128

/* ---- The layer of shapes ---- */

static GStrv layer_names(const AseFile *file) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (guint i = 0; i < file->layers->len; i++) {
    AseLayer *layer = file->layers->pdata[i];
    if (g_hash_table_add(seen, layer->name))
      g_strv_builder_add(names, layer->name);
  }
  return g_strv_builder_end(names);
}

/* Takes the layers of that name, and all within them, out of the art. */
static gboolean mark_layers(AseFile *file, const char *name,
                            int (*compare)(const char *, const char *)) {
  gboolean found = FALSE;
  for (guint i = 0; i < file->layers->len; i++) {
    AseLayer *layer = file->layers->pdata[i];
    layer->as_shapes = !compare(layer->name, name) || (layer->parent && layer->parent->as_shapes);
    layer->shown = layer->shown && !layer->as_shapes;
    found = found || layer->as_shapes;
  }
  return found;
}

static gboolean choose_layer(AseFile *file, const char *name, GError **error) {
  if (mark_layers(file, name, strcmp) || mark_layers(file, name, g_ascii_strcasecmp))
    return TRUE;
  g_auto(GStrv) names = layer_names(file);
  g_autofree char *list = g_strjoinv("”, “", names);
  return base_fail(error, _("it has no layer “%s”; its layers are “%s”"), name, list);
}

static gboolean has_faint_pixels(const BasePicture *picture, int alpha) {
  for (gsize at = 3; at < (gsize)4 * picture->width * picture->height; at += 4)
    if (picture->rgba[at] && picture->rgba[at] < alpha)
      return TRUE;
  return FALSE;
}

static gboolean add_cel_shapes(Import *import, const AseFile *file, int frame, const AseCel *cel,
                               GError **error) {
  const char *name = cel->layer->name;
  int alpha = import->doc->settings.alpha ? import->doc->settings.alpha : DEFAULT_ALPHA;
  g_autoptr(BasePicture) picture = base_picture_new(file->width, file->height);
  if (!picture)
    return base_fail(error, _("there is not enough memory"));
  if (!ase_draw_cel(file, frame, cel, picture, error))
    return FALSE;
  if (has_faint_pixels(picture, alpha))
    import_warn(import, _("layer “%s” has pixels of alpha under %d, which make no shapes"), name,
                alpha);
  g_autoptr(GArray) rects = ase_tile_with_rects(picture, alpha, HITLOOM_MAX_BOXES);
  if (!rects)
    return base_fail(error, _("frame %d, layer “%s”: it is over the limit of %d shapes a frame"),
                     frame, name, HITLOOM_MAX_BOXES);

  g_autoptr(json_t) properties = json_object();
  json_object_update(properties, cel->layer->properties);
  json_object_update(properties, cel->properties);
  for (guint i = 0; i < rects->len; i++) {
    HitloomShape shape = {.type = HITLOOM_RECT, .rect = g_array_index(rects, HitloomRect, i)};
    import_shape(import, file->timeline->first + frame, *name ? name : "layer", NULL, &shape,
                 properties);
  }
  return TRUE;
}

static gboolean add_layer_shapes(Import *import, const AseFile *file, GError **error) {
  gboolean any = FALSE;
  for (int frame = 0; frame < (int)file->frames->len; frame++) {
    const GPtrArray *cels = ase_frame(file, frame)->cels;
    for (guint i = 0; i < cels->len; i++) {
      const AseCel *cel = cels->pdata[i];
      any = any || cel->layer->as_shapes;
      if (cel->layer->as_shapes && !add_cel_shapes(import, file, frame, cel, error))
        return FALSE;
    }
  }
  if (!any)
    import_warn(import, _("layer “%s” is empty"), import->options->layer);
  return TRUE;
}

/* ---- The art ---- */

static void warn_of_losses(Import *import, const AseFile *file) {
  for (guint i = 0; i < file->warnings->len; i++)
    import_warn(import, "%s", (const char *)file->warnings->pdata[i]);
  g_autoptr(GString) blended = g_string_new(NULL);
  for (guint i = 0; i < file->layers->len; i++) {
    const AseLayer *layer = file->layers->pdata[i];
    if (layer->shown && layer->blended)
      g_string_append_printf(blended, "%s“%s”", blended->len ? ", " : "", layer->name);
  }
  if (blended->len)
    import_warn(import, _("other blend modes are drawn as normal, which changes colours only: %s"),
                blended->str);
}

static gboolean add_frame(Import *import, const AseFile *file, int frame, GError **error) {
  const GPtrArray *cels = ase_frame(file, frame)->cels;
  for (guint i = 0; i < cels->len; i++) {
    const AseCel *cel = cels->pdata[i];
    if (!cel->layer->as_shapes)
      ase_moment_keep(ase_moment(file->timeline, frame), cel->layer->name, cel->properties);
  }
  g_autoptr(BasePicture) picture = import_picture(import, file->width, file->height, error);
  if (!picture || !ase_draw_frame(file, frame, picture, error))
    return FALSE;
  g_autofree char *name = g_strdup_printf("%s_%d", file->timeline->name, frame);
  HitloomFrameDesc desc = {.struct_size = sizeof desc, .name = name};
  ImportFrameFlags flags = ase_timeline_describe(import, file->timeline, frame, &desc);
  return import_packed_frame(import, &desc, picture, flags, error) >= 0;
}

static gboolean read_aseprite(Import *import, GError **error) {
  const char *layer = import->options->layer;
  g_autofree char *name = base_path_stem(import->path);
  g_autoptr(AseFile) file = ase_file_read(import->bytes, name, error);
  if (!file || (layer && !choose_layer(file, layer, error)) || !ase_check_limits(file, error) ||
      !ase_timeline_prepare(import, file->timeline, error))
    return FALSE;
  warn_of_losses(import, file);

  import->doc->settings.properties = import_properties(import, file->properties);
  file->timeline->first = (int)import->doc->frames->len;
  for (int frame = 0; frame < (int)file->frames->len; frame++)
    if (!add_frame(import, file, frame, error))
      return FALSE;
  ase_timeline_finish(import, file->timeline);
  return !layer || add_layer_shapes(import, file, error);
}

const Importer importer_aseprite = {"aseprite", N_("Aseprite sprite"), ase_file_sniff,
                                    read_aseprite};

GStrv import_aseprite_layers(const char *path) {
  g_autoptr(GBytes) start = base_file_read_start(path, 16, NULL);
  if (!start || !ase_file_sniff(g_bytes_get_data(start, NULL), g_bytes_get_size(start)))
    return NULL;
  g_autoptr(GBytes) bytes = import_read_file(path, NULL);
  g_autoptr(AseFile) file = bytes ? ase_file_read(bytes, "", NULL) : NULL;
  return file ? layer_names(file) : NULL;
}
