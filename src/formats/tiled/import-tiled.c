/* import-tiled.c: telling Tiled's files by their start, and reading them. */
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-map.h"
#include "formats/tiled/tiled-settings.h"
#include "formats/tiled/tiled-tileset.h"

#include <string.h>

#define SPACES " \t\r\n"

/* Whether the text is XML whose root has this name. */
static gboolean has_root(const char *text, const char *name) {
  text += strspn(text, SPACES);
  while (g_str_has_prefix(text, "<?") || g_str_has_prefix(text, "<!")) {
    const char *end = g_str_has_prefix(text, "<!--") ? strstr(text, "-->") : text;

    if (end == NULL || (text = strchr(end + 1, '<')) == NULL)
      return FALSE;
  }
  return *text == '<' && g_str_has_prefix(text + 1, name) &&
         strchr(SPACES "/>", text[1 + strlen(name)]) != NULL;
}

/* Whether the text starts a JSON object that has this key at its top level. */
static gboolean has_key(const char *text, const char *key) {
  int depth = 0;

  if (text[strspn(text, SPACES)] != '{')
    return FALSE;
  for (const char *at = text; *at != '\0'; at++) {
    depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    if (*at != '"')
      continue;

    const char *start = ++at;

    while (*at != '\0' && *at != '"')
      at += *at == '\\' && at[1] != '\0' ? 2 : 1;
    if (*at == '\0')
      return FALSE;
    if (depth == 1 && start + strlen(key) == at && g_str_has_prefix(start, key) &&
        at[1 + strspn(at + 1, SPACES)] == ':')
      return TRUE;
  }
  return FALSE;
}

/* Tiled sorts its keys, so a large map shows only those before "layers". */
static gboolean sniff_map(const char *start, gsize length) {
  if (has_root(start, "map"))
    return strstr(start, "tilewidth") != NULL;
  if (has_key(start, "layers"))
    return has_key(start, "height") || has_key(start, "infinite") || has_key(start, "tilewidth");
  return has_key(start, "orientation") && has_key(start, "tilewidth");
}

/* A template is taken too, to say what it is. */
static gboolean sniff_tileset(const char *start, gsize length) {
  if (has_root(start, "tileset") || has_root(start, "template"))
    return TRUE;
  if (has_key(start, "object"))
    return strstr(start, "\"template\"") != NULL;
  return (has_key(start, "tilewidth") || has_key(start, "tileheight")) && !sniff_map(start, length);
}

static gboolean add_lone_tileset(TiledReader *reader, GError **error) {
  const TiledFile *file = reader->file;

  if (g_strcmp0(tiled_text(file->root, "type"), "template") == 0)
    return base_fail(error, _("this is a Tiled object template, which has no art. Open the tileset "
                              "or the map that uses it."));

  g_autofree char *name = tiled_tileset_name(file, file->root);
  g_autoptr(GHashTable) tiles = tiled_add_tileset(reader, file, file->root, name, FALSE, error);

  return tiles != NULL;
}

static gboolean read_with(Import *import, gboolean (*add)(TiledReader *, GError **),
                          GError **error) {
  g_auto(TiledReader) reader = {0};

  if (!tiled_reader_init(&reader, import, error) || !add(&reader, error))
    return FALSE;
  tiled_finish_parts(&reader);
  import->doc->settings.properties = import_properties(import, reader.properties);
  return TRUE;
}

static gboolean read_tileset(Import *import, GError **error) {
  return read_with(import, add_lone_tileset, error);
}

static gboolean read_map(Import *import, GError **error) {
  return read_with(import, tiled_add_map, error);
}

const Importer importer_tiled_tileset = {"tiled-tileset", N_("Tiled tileset"), sniff_tileset,
                                         read_tileset, IMPORTER_STATES_SETTINGS};
const Importer importer_tiled_map = {"tiled-map", N_("Tiled map"), sniff_map, read_map,
                                     IMPORTER_STATES_SETTINGS};
