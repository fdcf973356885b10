#include "formats/mugen/mugen-art.h"

/* The side of a frame with no art, in px. Its origin is in the middle of its bottom edge. */
enum {
  BLANK_SIDE = 64
};

static gboolean fail_in(const char *name, GError **error) {
  if (name != NULL)
    g_prefix_error(error, _("in “%s”: "), name);
  return FALSE;
}

char *mugen_find_chosen(Import *import, const char *path, GError **error) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);

  return import_find(import, import->path, absolute, error);
}

static gboolean apply_palette(MugenArt *art, GError **error) {
  Import *import = art->import;
  g_autofree char *path = mugen_find_chosen(import, import->options->palette, error);
  g_autoptr(GBytes) act = path != NULL ? import_read(import, path, error) : NULL;

  if (act == NULL)
    return FALSE;

  g_autofree char *name = g_filename_display_basename(path);

  return sff_apply_act(art->sff, act, error) || fail_in(name, error);
}

gboolean mugen_art_open(MugenArt *art, Import *import, const char *path, GError **error) {
  g_autoptr(GBytes) bytes =
      path != NULL ? import_read(import, path, error) : g_bytes_ref(import->bytes);

  if (bytes == NULL)
    return FALSE;
  art->import = import;
  art->name = path != NULL ? g_filename_display_basename(path) : NULL;
  art->pictures =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)base_picture_unref);
  art->sff = sff_open(bytes, error);
  if (art->sff == NULL)
    return fail_in(art->name, error);
  return import->options->palette == NULL || apply_palette(art, error);
}

void mugen_art_clear(MugenArt *art) {
  g_clear_pointer(&art->sff, sff_free);
  g_clear_pointer(&art->name, g_free);
  g_clear_pointer(&art->pictures, g_hash_table_unref);
}

/* Equal pictures count once against the import's limit, but all are kept here, so count them. */
static BasePicture *decode(MugenArt *art, const SffSprite *sprite, GError **error) {
  g_autoptr(BasePicture) picture =
      import_picture(art->import, sprite->pixels.width, sprite->pixels.height, error);

  if (picture == NULL) {
    g_prefix_error(error, _("sprite %d,%d: "), sprite->group, sprite->number);
    return NULL;
  }
  art->bytes += 4 * (gsize)picture->width * picture->height;
  if (art->bytes > BASE_MAX_PICTURE_BYTES) {
    base_fail(error, _("the art needs more than the limit of 1 GiB of pixels"));
    return NULL;
  }
  return sff_decode(art->sff, sprite, picture, error) ? g_steal_pointer(&picture) : NULL;
}

/* Owned by `art`. */
static BasePicture *picture_of(MugenArt *art, const SffSprite *sprite, GError **error) {
  g_autofree char *key = g_strdup_printf("%u %u", sprite->pixels.owner, sprite->palette);
  BasePicture *picture = g_hash_table_lookup(art->pictures, key);

  if (picture != NULL)
    return picture;
  picture = decode(art, sprite, error);
  if (picture != NULL)
    g_hash_table_insert(art->pictures, g_steal_pointer(&key), picture);
  else
    fail_in(art->name, error);
  return picture;
}

int mugen_art_add_frame(MugenArt *art, const char *name, const SffSprite *sprite, HitloomFlip flip,
                        HitloomVec2 offset, GError **error) {
  const ImportFrameFlags flags = IMPORT_NAMED | IMPORT_HAS_ORIGIN;
  HitloomFrameDesc desc = {.struct_size = sizeof desc, .name = name};

  if (sprite == NULL || sprite->pixels.width == 0 || sprite->pixels.height == 0) {
    desc.cut.width = desc.cut.height = BLANK_SIDE;
    desc.origin = (HitloomVec2){BLANK_SIDE / 2.0, BLANK_SIDE};
    return import_frame(art->import, &desc, flags, error);
  }

  BasePicture *picture = picture_of(art, sprite, error);

  if (picture == NULL)
    return -1;

  int axis_x = flip & HITLOOM_FLIP_X ? picture->width - sprite->axis_x : sprite->axis_x;
  int axis_y = flip & HITLOOM_FLIP_Y ? picture->height - sprite->axis_y : sprite->axis_y;

  desc.cut.art_flip = flip;
  desc.origin = (HitloomVec2){axis_x - offset.x, axis_y - offset.y};
  return import_packed_frame(art->import, &desc, picture, flags, error);
}
