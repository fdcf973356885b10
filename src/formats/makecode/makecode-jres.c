/* makecode-jres.c: the assets of a .jres file. */
#include "formats/makecode/makecode.h"

#include <string.h>

#define IMAGE_TYPE "image/x-mkcd-f4"
#define ANIMATION_TYPE "application/mkcd-animation"
#define TILEMAP_TYPE "application/mkcd-tilemap"

typedef struct {
  const char *key;
  const json_t *entry;    /* an object, or just its data */
  const json_t *defaults; /* the file's, or NULL */
} Asset;

/* The types may come after the first image, whose data then begins "hwQ". */
static gboolean sniff(const char *start, gsize length) {
  static const char *const signs[] = {IMAGE_TYPE "\"", ANIMATION_TYPE "\"", TILEMAP_TYPE "\"",
                                      "\"data\": \"hwQ"};

  if (start[strspn(start, " \t\r\n")] != '{')
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
    if (strstr(start, signs[i]) != NULL)
      return TRUE;
  return FALSE;
}

static const char *text_or(const json_t *object, const char *key, const char *otherwise) {
  const char *text = json_string_value(json_object_get(object, key));

  return text != NULL && *text != '\0' ? text : otherwise;
}

static const char *setting(const Asset *asset, const char *key, const char *otherwise) {
  return text_or(asset->entry, key, text_or(asset->defaults, key, otherwise));
}

static const char *name_of(const Asset *asset) {
  return text_or(asset->entry, "displayName", asset->key);
}

static gboolean has_type(const Asset *asset, const char *type) {
  return g_str_equal(setting(asset, "mimeType", IMAGE_TYPE), type);
}

/* GLib's decoder skips what it does not know, which would shift every later pixel. */
static gboolean is_base64(const char *text) {
  while (g_ascii_isalnum(*text) || g_ascii_isspace(*text) || *text == '+' || *text == '/')
    text++;
  return text[strspn(text, "= \t\n")] == '\0';
}

static gboolean decode_hex(GByteArray *data) {
  if (data->len % 2 != 0)
    return FALSE;
  for (gsize i = 0; i < data->len / 2; i++) {
    int high = g_ascii_xdigit_value((char)data->data[2 * i]);
    int low = g_ascii_xdigit_value((char)data->data[2 * i + 1]);

    if (high < 0 || low < 0)
      return FALSE;
    data->data[i] = (guint8)(high * 16 + low);
  }
  g_byte_array_set_size(data, data->len / 2);
  return TRUE;
}

/* All but images are base64 of hexadecimal text. */
static GByteArray *decode(const Asset *asset, GError **error) {
  const char *text = text_or(asset->entry, "data", json_string_value(asset->entry));
  gsize size = 0;

  if (text == NULL || !g_str_equal(setting(asset, "dataEncoding", "base64"), "base64") ||
      !is_base64(text)) {
    base_fail(error, _("its data is missing, or is not base64"));
    return NULL;
  }

  guint8 *bytes = g_base64_decode(text, &size);
  g_autoptr(GByteArray) data = g_byte_array_new_take(bytes, size);

  if (has_type(asset, IMAGE_TYPE) || decode_hex(data))
    return g_steal_pointer(&data);
  base_fail(error, _("its data is damaged"));
  return NULL;
}

/* A map may spell a tile's id with its namespace or without. */
static void remember_tile(const Asset *asset, int frame, GHashTable *frames) {
  const char *id = text_or(asset->entry, "id", asset->key);
  const char *space = setting(asset, "namespace", "");
  char *full = g_strconcat(space, g_str_has_suffix(space, ".") ? "" : ".", id, NULL);

  g_hash_table_insert(frames, g_strdup(id), GINT_TO_POINTER(frame + 1));
  g_hash_table_insert(frames, full, GINT_TO_POINTER(frame + 1));
}

static gboolean add_image(const Makecode *makecode, const Asset *asset, const GByteArray *data,
                          GHashTable *frames, GError **error) {
  g_autoptr(BasePicture) picture = makecode_read_image(makecode, data, error);
  gboolean is_tile = json_is_true(json_object_get(asset->entry, "tilemapTile"));
  HitloomFrameDesc desc = {.name = name_of(asset),
                           .sprite = is_tile ? MAKECODE_TILES : name_of(asset)};
  int frame = picture != NULL
                  ? import_packed_frame(makecode->import, &desc, picture, IMPORT_NAMED, error)
                  : -1;

  remember_tile(asset, frame, frames);
  return frame >= 0;
}

static gboolean add_asset(const Makecode *makecode, const Asset *asset, GHashTable *frames,
                          GError **error) {
  if (!has_type(asset, IMAGE_TYPE) && !has_type(asset, ANIMATION_TYPE) &&
      !has_type(asset, TILEMAP_TYPE)) {
    import_warn(makecode->import, _("“%s” is not art but %s, and is left out"), name_of(asset),
                setting(asset, "mimeType", ""));
    return TRUE;
  }

  g_autoptr(GByteArray) data = decode(asset, error);

  if (data == NULL)
    return FALSE;
  if (has_type(asset, IMAGE_TYPE))
    return add_image(makecode, asset, data, frames, error);
  if (has_type(asset, ANIMATION_TYPE))
    return makecode_add_animation(makecode, name_of(asset), data, error);
  return makecode_add_tilemap(makecode, name_of(asset), data,
                              json_object_get(asset->entry, "tileset"), frames, error);
}

static gboolean read_jres(Import *import, GError **error) {
  g_autoptr(json_t) root = import_json(import->bytes, error);
  g_autoptr(GHashTable) frames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Asset asset = {.defaults = json_object_get(root, "*")};

  if (root == NULL)
    return FALSE;

  Makecode makecode = makecode_start(import);

  /* Maps come second, since their tiles may be listed after them. */
  for (int maps = FALSE; maps <= TRUE; maps++)
    json_object_foreach(root, asset.key, asset.entry) {
      if (g_str_equal(asset.key, "*") || has_type(&asset, TILEMAP_TYPE) != maps ||
          add_asset(&makecode, &asset, frames, error))
        continue;
      g_prefix_error(error, _("asset “%s”: "), name_of(&asset));
      return FALSE;
    }
  return TRUE;
}

const Importer importer_makecode_jres = {"makecode-jres", N_("MakeCode Arcade assets"), sniff,
                                         read_jres};
