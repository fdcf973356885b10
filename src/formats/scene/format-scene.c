#include "formats/scene/format-scene.h"

#include "base/base-file.h"
#include "base/base-json.h"
#include "base/base-text.h"
#include "formats/formats.h"

gboolean format_scene_sniff(GBytes *start) {
  gsize length = 0;
  const char *text = g_bytes_get_data(start, &length);

  return length > 0 && g_strstr_len(text, (gssize)length, "\"hitloom_scene\"") != NULL;
}

static StageScene *parse_as(GBytes *text, const char *path, GPtrArray *warnings, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *folder = base_path_folder(path);

  return format_scene_parse(text, name, folder, warnings, error);
}

StageScene *format_scene_open(const char *path, GPtrArray *warnings, GError **error) {
  g_autoptr(GBytes) text = base_file_read(path, HITLOOM_MAX_FILE_BYTES, error);

  return text != NULL ? parse_as(text, path, warnings, error) : NULL;
}

static gboolean check_not_newer(const char *path, GError **error) {
  g_autoptr(GBytes) old = base_file_read(path, HITLOOM_MAX_FILE_BYTES, NULL);
  g_autofree char *name = g_filename_display_name(path);
  g_auto(BaseJson) json = {0};

  if (old == NULL || !base_json_read(&json, old, name, NULL) ||
      json_number_value(json_object_get(json.root, "hitloom_scene")) <= FORMAT_SCENE_VERSION)
    return TRUE;
  return base_fail(error, _("Cannot write “%s”: %s"), name,
                   _("it is a scene from a newer Hitloom"));
}

gboolean format_scene_save(const StageScene *scene, const char *path, GError **error) {
  g_autofree char *folder = base_path_folder(path);
  g_autoptr(GBytes) text = format_scene_write(scene, folder);
  g_autoptr(StageScene) read_back = parse_as(text, path, NULL, error);

  if (read_back == NULL) {
    g_prefix_error(error, "%s ", _("The scene was not saved, since it could not be opened again."));
    return FALSE;
  }
  return check_not_newer(path, error) && base_file_write(path, text, error);
}

static void add_once(GPtrArray *paths, const char *path) {
  if (path != NULL && !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
    g_ptr_array_add(paths, g_strdup(path));
}

GStrv format_scene_files(const StageScene *scene) {
  GPtrArray *paths = g_ptr_array_new();

  for (guint i = 0; i < scene->actors->len; i++)
    add_once(paths, stage_scene_actor(scene, i)->path);
  add_once(paths, scene->tiles.tileset);
  g_ptr_array_add(paths, NULL);
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

StageCast *format_cast_open(const StageCast *cast, const char *const *paths, GPtrArray *warnings) {
  StageCast *opened = cast != NULL ? stage_cast_ref(cast) : stage_cast_new();

  for (; paths != NULL && *paths != NULL; paths++) {
    if (stage_cast_doc(opened, *paths) != NULL)
      continue;

    g_autoptr(GError) error = NULL;
    g_autoptr(Doc) doc = formats_open(*paths, warnings, &error);

    if (doc == NULL) {
      base_warn(warnings, "%s", error->message);
      continue;
    }

    g_autoptr(StageCast) smaller = opened;

    opened = stage_cast_with(smaller, *paths, doc);
  }
  return opened;
}
