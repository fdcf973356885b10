#include "app/export/app-export-places.h"

#include "base/base-file.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"

#include <string.h>

char *app_export_home(const AppEditor *editor) {
  if (editor->path != NULL)
    return g_strdup(editor->path);

  g_autofree char *folder = app_editor_folder_to_save_in(editor);
  g_autofree char *name = g_strconcat(editor->title, ".hitloom.json", NULL);
  g_autofree char *path = g_build_filename(folder, g_strdelimit(name, "/", '-'), NULL);

  return base_path_absolute(path);
}

char *app_export_shown_path(const char *home, const char *path) {
  g_autofree char *folder = base_path_folder(home);
  g_autofree char *relative = base_path_relative(path, folder);

  return g_filename_display_name(strlen(relative) < strlen(path) ? relative : path);
}

char *app_export_typed_path(const char *home, const Exporter *exporter, const char *typed) {
  g_autofree char *text = g_strstrip(g_strdup(typed));
  g_autofree char *folder = base_path_folder(home);

  if (*text == '\0')
    return NULL;

  g_autofree char *spelt = g_str_has_prefix(text, "~/")
                               ? g_build_filename(g_get_home_dir(), text + 2, NULL)
                               : g_strdup(text);
  g_autofree char *path = g_canonicalize_filename(spelt, folder);

  if (g_str_has_suffix(text, "/") || g_file_test(path, G_FILE_TEST_IS_DIR))
    return formats_export_default_path(exporter, home, path);
  if (strchr(strrchr(path, '/'), '.') == NULL && !g_file_test(path, G_FILE_TEST_EXISTS))
    return g_strconcat(path, exporter->extension, NULL);
  return g_steal_pointer(&path);
}

char *app_export_suggested_path(const AppEditor *editor, const Exporter *exporter,
                                const char *folder) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(json_t) entries = doc_source_entries(doc);
  const char *source = json_string_value(json_object_get(doc_source_imported(entries), "file"));
  g_autofree char *lowered = g_ascii_strdown(source != NULL ? source : "", -1);
  g_autofree char *home = app_export_home(editor);

  if ((exporter->flags & EXPORTER_MERGES) && g_str_has_suffix(lowered, exporter->extension))
    return doc_resolve_path(doc, source);
  return formats_export_default_path(exporter, home, folder);
}
