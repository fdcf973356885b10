/* import-sff.c: an SFF opened alone. Each sprite is a frame named GROUP_NUMBER. */
#include "formats/mugen/mugen-art.h"

static gboolean read_sff(Import *import, GError **error) {
  g_auto(MugenArt) art = {0};

  if (!mugen_art_open(&art, import, NULL, error))
    return FALSE;
  if (art.sff->sprites->len == 0)
    return base_fail(error, _("it has no sprites"));
  for (guint i = 0; i < art.sff->sprites->len; i++) {
    const SffSprite *sprite = &g_array_index(art.sff->sprites, SffSprite, i);
    g_autofree char *name = g_strdup_printf("%d_%d", sprite->group, sprite->number);

    if (mugen_art_add_frame(&art, name, sprite, 0, (HitloomVec2){0}, error) < 0)
      return FALSE;
  }
  return TRUE;
}

const Importer importer_sff = {"sff", N_("MUGEN sprites"), sff_sniff, read_sff};
