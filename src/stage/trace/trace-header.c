#include "stage/trace/trace-header.h"

#include "base/base-file.h"
#include "base/base-json.h"
#include "base/base-text.h"

/* A game on Windows may write backslashes. */
static char *resolve(const char *folder, const char *name) {
  g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');

  return g_path_is_absolute(path) ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}

char *trace_header_resolve(const TraceHeader *header, const char *file) {
  g_autofree char *path = resolve(header->folder, file);

  return base_path_absolute(path);
}

/* A trace from another machine names a folder that is not here. */
static char *find_folder(const char *path, const char *stated, GPtrArray *warnings) {
  g_autofree char *own = base_path_folder(path);
  g_autofree char *folder = stated != NULL ? resolve(own, stated) : g_strdup(own);
  g_autofree char *name = g_filename_display_name(path);

  if (g_file_test(folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer(&folder);
  base_warn(warnings, _("%s: there is no folder “%s”, so its files are sought beside the trace"),
            name, stated);
  return g_steal_pointer(&own);
}

/* The rules and the rate are spelt as in a hitbox file, so its reader reads them. */
static gboolean read_settings(TraceHeader *header, const json_t *line, GError **error) {
  static const char *const keys[] = {"rules", "tick_rate"};
  json_t *sheet = json_pack("{si s[]}", "hitloom", HITLOOM_FORMAT_VERSION, "frames");
  HitloomOptions options = base_library_options();
  HitloomError failure;

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    json_t *value = json_object_get(line, keys[i]);

    if (value != NULL && !json_is_null(value))
      json_object_set(sheet, keys[i], value);
  }

  char *text = json_dumps(sheet, JSON_COMPACT);
  HitloomStatus status =
      hitloom_sheet_load(text, strlen(text), &options, &header->settings, &failure);

  free(text);
  json_decref(sheet);
  if (status == HITLOOM_OK)
    return TRUE;
  /* Its place is in our text, not the user's. */
  return base_fail(error, "%s", failure.message + strspn(failure.message, "0123456789: "));
}

static gboolean check_keys(const json_t *line, GError **error) {
  const json_t *folder = json_object_get(line, "folder");
  double version = json_number_value(json_object_get(line, "hitloom_trace"));

  if (version > HITLOOM_TRACE_VERSION)
    return base_fail(error, _("this trace is of version %s, and needs a newer Hitloom"),
                     base_number(version).text);
  if (version != HITLOOM_TRACE_VERSION && json_object_get(line, "hitloom_trace") != NULL)
    return base_fail(error, _("“hitloom_trace” must be the number 1"));
  if (version != HITLOOM_TRACE_VERSION)
    return base_fail(error, _("this is not a trace, whose first line is {\"hitloom_trace\": 1}"));
  if (folder != NULL && !json_is_null(folder) && !json_is_string(folder))
    return base_fail(error, _("“%s” must be text in double quotes"), "folder");
  if (json_object_get(line, "actors") != NULL)
    return base_fail(error, _("the first line cannot hold a tick; put that on the next"));
  return TRUE;
}

gboolean trace_header_read(TraceHeader *header, const char *path, const char *text, gsize length,
                           GPtrArray *warnings, GError **error) {
  if (length >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0 ||
                      memcmp(text, "{\0", 2) == 0 || memcmp(text, "\0{", 2) == 0))
    return base_fail(error, _("this is UTF-16 text; write the trace as UTF-8"));

  if (g_strstr_len(text, (gssize)length, "}\r{") != NULL)
    return base_fail(error, _("these lines end in CR alone; end them with LF or CRLF"));

  g_autoptr(GError) failure = NULL;
  json_t *line = base_json_read_line(text, length, &failure);

  if (line == NULL && g_strstr_len(text, (gssize)length, "hitloom_trace") != NULL)
    return base_fail(error, _("this is not one whole line of JSON; at column %s"),
                     failure->message);

  gboolean read = check_keys(line, error) && read_settings(header, line, error);

  if (read)
    header->folder =
        find_folder(path, json_string_value(json_object_get(line, "folder")), warnings);
  json_decref(line);
  return read;
}

void trace_header_clear(TraceHeader *header) {
  hitloom_sheet_free(header->settings);
  g_free(header->folder);
}
