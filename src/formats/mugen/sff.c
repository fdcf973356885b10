#include "formats/mugen/sff-private.h"

#include <string.h>

enum {
  MAJOR_VERSION_AT = 15,
  ACT_FOOTER_BYTES = 4 /* Photoshop adds a count and a clear index */
};

static const char signature[] = "ElecbyteSpr";

gboolean sff_sniff(const char *start, gsize length) {
  return length >= sizeof signature && memcmp(start, signature, sizeof signature) == 0;
}

const guint8 *sff_bytes_at(const Sff *sff, guint64 offset, guint64 length) {
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(sff->bytes, &size);

  return offset <= size && length <= size - offset ? data + offset : NULL;
}

gboolean sff_fail_truncated(GError **error) {
  return base_fail(error, _("the SFF data is truncated (the file ends too soon)"));
}

gboolean sff_fail_sprite(GError **error, const SffSprite *sprite, const char *cause) {
  return base_fail(error, _("sprite %d,%d: %s"), sprite->group, sprite->number, cause);
}

gboolean sff_check_count(guint32 count, GError **error) {
  return count <= HITLOOM_MAX_FRAMES ||
         base_fail(error, _("its %u sprites are over the limit of 100,000 frames"), count);
}

gboolean sff_link(const Sff *sff, SffSprite *sprite, guint link, GError **error) {
  if (link > sff->sprites->len)
    return sff_fail_sprite(error, sprite, _("it links to a sprite that does not come before it"));
  if (link < sff->sprites->len) /* a link to itself is how an empty sprite is stored */
    sprite->pixels = g_array_index(sff->sprites, SffSprite, link).pixels;
  return TRUE;
}

SffPalette sff_palette_from_rgb(const guint8 *rgb, gboolean reversed) {
  SffPalette palette = {0};

  for (gsize i = 1; i < SFF_COLORS; i++) {
    memcpy(palette.rgba[i], rgb + 3 * (reversed ? SFF_COLORS - 1 - i : i), 3);
    palette.rgba[i][3] = 255;
  }
  return palette;
}

static gpointer number_key(int group, int number) {
  return GUINT_TO_POINTER((guint)group << 16 | (guint)number);
}

static gboolean read_tables(Sff *sff, GError **error) {
  const char *start = (const char *)sff_bytes_at(sff, 0, sizeof signature);
  const guint8 *version = sff_bytes_at(sff, MAJOR_VERSION_AT, 1);

  if (start == NULL || !sff_sniff(start, sizeof signature))
    return base_fail(error, _("it is not an SFF file"));
  if (version == NULL)
    return sff_fail_truncated(error);
  if (*version != 1 && *version != 2)
    return base_fail(error, _("its SFF version is %d, and only 1 and 2 are known"), *version);
  return *version == 1 ? sff_read_v1(sff, error) : sff_read_v2(sff, error);
}

Sff *sff_open(GBytes *bytes, GError **error) {
  g_autoptr(Sff) sff = g_new(Sff, 1);

  sff->bytes = g_bytes_ref(bytes);
  sff->sprites = g_array_new(FALSE, FALSE, sizeof(SffSprite));
  sff->palettes = g_array_new(FALSE, FALSE, sizeof(SffPalette));
  sff->by_number = g_hash_table_new(NULL, NULL);
  if (!read_tables(sff, error))
    return NULL;
  for (guint i = sff->sprites->len; i-- > 0;) {
    SffSprite *sprite = &g_array_index(sff->sprites, SffSprite, i);

    g_hash_table_insert(sff->by_number, number_key(sprite->group, sprite->number), sprite);
  }
  return g_steal_pointer(&sff);
}

void sff_free(Sff *sff) {
  g_bytes_unref(sff->bytes);
  g_array_unref(sff->sprites);
  g_array_unref(sff->palettes);
  g_hash_table_unref(sff->by_number);
  g_free(sff);
}

const SffSprite *sff_find(const Sff *sff, int group, int number) {
  if (group < 0 || group > G_MAXUINT16 || number < 0 || number > G_MAXUINT16)
    return NULL;
  return g_hash_table_lookup(sff->by_number, number_key(group, number));
}

gboolean sff_apply_act(Sff *sff, GBytes *act, GError **error) {
  gsize size = 0;
  const guint8 *rgb = g_bytes_get_data(act, &size);
  const SffSprite *standing = sff_find(sff, 0, 0);
  guint index = standing != NULL ? standing->palette : 0;

  if (size != SFF_RGB_PALETTE_BYTES && size != SFF_RGB_PALETTE_BYTES + ACT_FOOTER_BYTES)
    return base_fail(error, _("it is not an ACT palette, which has 768 bytes"));
  if (index >= sff->palettes->len)
    return base_fail(error, _("the sprites have no palette for it to replace"));

  SffPalette old = g_array_index(sff->palettes, SffPalette, index);
  SffPalette colors = sff_palette_from_rgb(rgb, TRUE);

  for (guint i = 0; i < sff->palettes->len; i++)
    if (memcmp(&g_array_index(sff->palettes, SffPalette, i), &old, sizeof old) == 0)
      g_array_index(sff->palettes, SffPalette, i) = colors;
  return TRUE;
}
