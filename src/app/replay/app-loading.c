#include "app/replay/app-loading.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "formats/aseprite/import-aseprite.h"
#include "formats/formats.h"
#include "formats/images/format-image-set.h"
#include "formats/import/formats-import.h"
#include "formats/scene/format-scene.h"

#include <glib/gstdio.h>

AppLoading *app_loading_new(const char *const *paths, gboolean to_edit) {
  AppLoading *loading = g_new(AppLoading, 1);

  *loading = (AppLoading){g_strdupv((GStrv)paths), to_edit,
                          .located = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                          .warnings = g_ptr_array_new_with_free_func(g_free)};
  return loading;
}

AppLoading *app_loading_repeat(const AppLoading *loading) {
  AppLoading *again = app_loading_new((const char *const *)loading->paths, loading->to_edit);

  again->layer = g_strdup(loading->layer);
  for (guint i = 0; i < loading->located->len; i++)
    g_ptr_array_add(again->located, g_strdup(loading->located->pdata[i]));
  return again;
}

void app_loading_free(AppLoading *loading) {
  g_strfreev(loading->paths);
  g_free(loading->layer);
  g_ptr_array_unref(loading->located);
  g_ptr_array_unref(loading->warnings);
  g_clear_pointer(&loading->doc, doc_unref);
  g_clear_pointer(&loading->picture, base_picture_unref);
  g_clear_pointer(&loading->reel, app_reel_free);
  g_strfreev(loading->layers);
  g_free(loading->missing);
  g_free(loading);
}

/* The maps' names when there are several, and otherwise the layers'. */
static GStrv name_layers(const GArray *layers) {
  GPtrArray *maps = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  gboolean several = FALSE;

  for (guint i = 0; i < layers->len; i++)
    several |= g_strcmp0(g_array_index(layers, FormatsTileLayer, i).map,
                         g_array_index(layers, FormatsTileLayer, 0).map) != 0;
  for (guint i = 0; i < layers->len; i++) {
    const FormatsTileLayer *layer = &g_array_index(layers, FormatsTileLayer, i);
    const char *name = several ? layer->map : layer->layer;

    if (name != NULL && !g_ptr_array_find_with_equal_func(maps, name, g_str_equal, NULL))
      g_ptr_array_add(maps, g_strdup(name));
  }
  return (GStrv)g_ptr_array_free(maps, FALSE);
}

static gboolean stage_map(AppLoading *loading, const FormatsImported *imported, GError **error) {
  const Doc *doc = loading->doc;
  StageScene *scene =
      formats_imported_scene(imported, loading->layer, doc->path, loading->warnings, error);
  g_autoptr(StageCast) nobody = stage_cast_new();

  if (scene == NULL)
    return FALSE;
  loading->layers = name_layers(imported->layers);
  loading->reel = g_new(AppReel, 1);
  *loading->reel = (AppReel){.title = app_reel_title(doc->path),
                             .scene = scene,
                             .cast = stage_cast_with(nobody, doc->path, doc),
                             .files = format_scene_files(scene)};
  return TRUE;
}

static gboolean import(AppLoading *loading, GError **error) {
  g_autofree char *path = base_path_absolute(loading->paths[0]);
  g_auto(FormatsImported) imported = {0};

  loading->layers = import_aseprite_layers(path);

  ImportOptions options = {.layer = loading->layers != NULL ? loading->layer : NULL,
                           .located = (const char *const *)loading->located->pdata};

  if (!formats_import(path, &options, NULL, &imported, loading->warnings, error)) {
    loading->missing = g_strdup(imported.missing);
    return FALSE;
  }
  loading->doc = g_steal_pointer(&imported.doc);
  loading->doc->path = doc_intern(loading->doc, path);
  imported.doc = doc_ref(loading->doc);
  return imported.layers == NULL || imported.layers->len == 0 || loading->doc->frames->len == 0 ||
         stage_map(loading, &imported, error);
}

static gboolean read_images(AppLoading *loading, GError **error) {
  g_auto(FormatImageSet) set = {0};

  if (!format_image_set_open((const char *const *)loading->paths, NULL, &set, loading->warnings,
                             error))
    return FALSE;
  loading->doc = g_steal_pointer(&set.doc);
  return TRUE;
}

static gboolean read_one(AppLoading *loading, GError **error) {
  const char *path = loading->paths[0];
  FormatsKind kind = formats_sniff(path, NULL);

  if (app_reel_is_at(path)) {
    loading->reel = app_reel_open(path, loading->warnings, error);
    return loading->reel != NULL;
  }
  if (kind == FORMATS_IMPORTED)
    return import(loading, error);
  if (kind == FORMATS_IMAGE && loading->to_edit) {
    loading->picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, error);
    if (loading->picture != NULL)
      loading->grid = art_grid_detect(loading->picture);
    return loading->picture != NULL;
  }
  loading->is_hitbox_file = kind == FORMATS_HITLOOM;

  g_autofree char *stamp = base_file_stamp(path);

  loading->doc = formats_open(path, loading->warnings, error);
  if (loading->doc != NULL)
    loading->doc->stamp = doc_intern(loading->doc, stamp);
  return loading->doc != NULL;
}

gboolean app_loading_run(AppLoading *loading, GError **error) {
  gboolean is_set = loading->to_edit && (loading->paths[1] != NULL ||
                                         g_file_test(loading->paths[0], G_FILE_TEST_IS_DIR));

  if (!(is_set ? read_images : read_one)(loading, error))
    return FALSE;
  /* The window always shows a frame. */
  if (loading->doc != NULL && loading->doc->frames->len == 0) {
    doc_add_frame(loading->doc, &(HitloomFrameDesc){.name = "frame_0"});
    base_warn(loading->warnings, _("The file has no frames, so an empty one was added."));
  }
  return TRUE;
}

/* Importers read files, so the text is one for a moment. */
Doc *app_loading_pasted(const char *text, GPtrArray *warnings, GError **error) {
  g_autofree char *folder = g_dir_make_tmp("hitloom-XXXXXX", error);
  g_autofree char *path = folder != NULL ? g_build_filename(folder, "pasted", NULL) : NULL;
  Doc *doc = path != NULL && g_file_set_contents(path, text, -1, error)
                 ? formats_open(path, warnings, error)
                 : NULL;

  if (doc != NULL) {
    doc->folder = doc_intern(doc, g_get_home_dir());
    doc->path = doc->settings.source = NULL;
  }
  if (path != NULL) {
    g_remove(path);
    g_rmdir(folder);
  }
  return doc;
}
