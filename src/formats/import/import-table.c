/* import-table.c: the importers, and which of them a file is for. */
#include "base/base-file.h"
#include "formats/import/import-state.h"

#include <string.h>

enum {
  SNIFF_BYTES = 65536
};

/* The first that knows a file reads it, so the surest signs come first. */
static const Importer *const importers[] = {
    &importer_aseprite,         &importer_sff,           &importer_gif,
    &importer_hitloom_export,   &importer_tiled_map,     &importer_tiled_tileset,
    &importer_starling,         &importer_makecode_jres, &importer_aseprite_json,
    &importer_texture_packer,   &importer_air,           &importer_libgdx,
    &importer_makecode_literal,
};

/* Just past the string or comment that begins at `at`, or past that one character. */
static const char *skip_token(const char *at) {
  if (at[0] == '/' && at[1] == '/')
    return at + strcspn(at, "\n");
  if (at[0] == '/' && at[1] == '*') {
    const char *end = strstr(at + 2, "*/");

    return end != NULL ? end + 2 : at + strlen(at);
  }
  if (*at++ != '"')
    return at;
  while (*at != '\0' && *at != '"')
    at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
  return at + (*at == '"');
}

static const char *skip_blanks(const char *at) {
  while (g_ascii_isspace(*at) || (at[0] == '/' && (at[1] == '/' || at[1] == '*')))
    at = skip_token(at);
  return at;
}

static gboolean is_our_key(const char *at) {
  static const char *const keys[] = {"\"hitloom\"", "\"hitloom_scene\"", "\"hitloom_trace\""};

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (strncmp(at, keys[i], strlen(keys[i])) != 0)
      continue;

    const char *colon = skip_blanks(at + strlen(keys[i]));

    /* An object there is another format's note. Any other value is a version, however wrong. */
    return *colon == ':' && *skip_blanks(colon + 1) != '{';
  }
  return FALSE;
}

/* A hitbox file, scene or trace gives its version in its outermost object, at any place. */
static gboolean is_ours(const char *path, const char *start) {
  if (*skip_blanks(start) != '{')
    return FALSE;

  g_autoptr(GBytes) bytes = base_file_read(path, HITLOOM_MAX_FILE_BYTES, NULL);
  g_autofree char *text = bytes != NULL ? import_text(bytes) : g_strdup(start);
  int depth = 0;

  for (const char *at = text; *at != '\0'; at = skip_token(at)) {
    depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    if (depth == 1 && *at == '"' && is_our_key(at))
      return TRUE;
  }
  return FALSE;
}

const Importer *formats_find_importer(const char *path) {
  g_autoptr(GBytes) bytes = base_file_read_start(path, SNIFF_BYTES, NULL);

  if (bytes == NULL || g_bytes_get_size(bytes) == 0)
    return NULL;

  gboolean is_text = import_starts_as_text(bytes);
  gsize length = g_bytes_get_size(bytes);
  g_autofree char *start = is_text ? import_text(bytes) : g_malloc0(length + 1);

  if (is_text)
    length = strlen(start);
  else
    memcpy(start, g_bytes_get_data(bytes, NULL), length);
  for (gsize i = 0; i < G_N_ELEMENTS(importers); i++)
    if (importers[i]->sniff != NULL && importers[i]->sniff(start, length))
      return is_text && is_ours(path, start) ? NULL : importers[i];
  return NULL;
}
