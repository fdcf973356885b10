/* import-sff.c: an SFF opened alone. Each sprite is a frame named GROUP_NUMBER. */
#include "formats/mugen/mugen-art.h"

/* Tells before decoding what would otherwise be found only with a gigabyte in memory. */
static gboolean is_over_limit(const Sff *sff) {
  guint64 bytes = 0;

  for (guint i = 0; i < sff->sprites->len && bytes <= BASE_MAX_PICTURE_BYTES; i++) {
    const SffPixels *pixels = &g_array_index(sff->sprites, SffSprite, i).pixels;

    if (pixels->owner == i && MAX(pixels->width, pixels->height) <= HITLOOM_MAX_SIDE)
      bytes += 4 * (guint64)pixels->width * pixels->height;
  }
  return bytes > BASE_MAX_PICTURE_BYTES;
}

static gboolean read_sff(Import *import, GError **error) {
  g_auto(MugenArt) art = {0};

  if (!mugen_art_open(&art, import, NULL, error))
    return FALSE;
  if (art.sff->sprites->len == 0)
    return base_fail(error, _("it has no sprites"));
  if (is_over_limit(art.sff))
    return base_fail(error, _("the art needs more than the limit of 1 GiB of pixels"));
  for (guint i = 0; i < art.sff->sprites->len; i++) {
    const SffSprite *sprite = &g_array_index(art.sff->sprites, SffSprite, i);
    g_autofree char *name = g_strdup_printf("%d_%d", sprite->group, sprite->number);

    if (mugen_art_add_frame(&art, name, sprite, 0, (HitloomVec2){0}, error) < 0)
      return FALSE;
  }
  return TRUE;
}

const Importer importer_sff = {"sff", N_("MUGEN sprites"), sff_sniff, read_sff};
