#include "app/replay/app-reel.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "formats/formats.h"
#include "formats/scene/format-scene.h"

enum {
  SNIFF_BYTES = 4096
};

gboolean app_reel_is_at(const char *path) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, NULL);

  return start != NULL && (stage_trace_sniff(start) || format_scene_sniff(start));
}

char *app_reel_title(const char *path) {
  char *title = base_path_stem(path);

  if (g_str_has_suffix(title, ".scene") || g_str_has_suffix(title, ".trace"))
    *strrchr(title, '.') = '\0';
  return title;
}

GStrv app_reel_files_now(const AppReel *reel) {
  return reel->trace != NULL ? g_strdupv((GStrv)stage_trace_files(reel->trace))
                             : format_scene_files(reel->scene);
}

AppReel *app_reel_open(const char *path, GPtrArray *warnings, GError **error) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, error);
  g_autoptr(AppReel) reel = g_new0(AppReel, 1);
  g_autofree char *name = g_filename_display_name(path);

  reel->stamp = base_file_stamp(path);
  if (start != NULL && stage_trace_sniff(start))
    reel->trace = stage_trace_open(path, NULL, warnings, error);
  else if (start != NULL)
    reel->scene = format_scene_open(path, warnings, error);
  if (reel->trace == NULL && reel->scene == NULL)
    return NULL;
  reel->path = base_path_absolute(path);
  reel->title = app_reel_title(path);
  reel->files = app_reel_files_now(reel);
  reel->cast = format_cast_open(NULL, (const char *const *)reel->files, warnings);
  if (reel->trace != NULL)
    stage_trace_check_frames(reel->trace, reel->cast, warnings);
  if (app_reel_lead(reel) != NULL)
    return g_steal_pointer(&reel);
  base_fail(error, _("“%s” has no actor whose file can be opened"), name);
  return NULL;
}

void app_reel_free(AppReel *reel) {
  g_free(reel->path);
  g_free(reel->stamp);
  g_free(reel->title);
  g_clear_pointer(&reel->scene, stage_scene_unref);
  g_clear_pointer(&reel->trace, stage_trace_unref);
  g_clear_pointer(&reel->cast, stage_cast_unref);
  g_strfreev(reel->files);
  g_free(reel);
}

const char *app_reel_find_file(const AppReel *reel, const char *path) {
  for (char **file = reel->files; path != NULL && *file != NULL; file++)
    if (base_path_same_file(*file, path))
      return *file;
  return NULL;
}

const char *app_reel_lead(const AppReel *reel) {
  const char *image = NULL;

  for (char **file = reel->files; *file != NULL; file++) {
    const Doc *doc = stage_cast_doc(reel->cast, *file);

    if (doc == NULL || doc->frames->len == 0)
      continue;
    if (formats_sniff(*file, NULL) == FORMATS_HITLOOM)
      return *file;
    image = image != NULL ? image : *file;
  }
  return image;
}
