#include "doc/doc-art.h"

#include <string.h>

struct DocArt {
  BasePicture *image;
  HitloomCut cut;
  HitloomMask *mask;
  gsize was_cut;
  BasePicture *upright;
  gsize was_reduced[DOC_ART_MAX_HALVINGS];
  BasePicture *reduced[DOC_ART_MAX_HALVINGS];
};

/* The input is valid, so only memory can fail, and GLib ends the program on that too. */
static void require_memory(HitloomStatus status) {
  if (status != HITLOOM_OK)
    g_error("cannot make a mask: %s", hitloom_status_text(status));
}

DocArt *doc_art_new(BasePicture *image, const HitloomCut *cut, int alpha) {
  DocArt *art = g_atomic_rc_box_new0(DocArt);
  HitloomPixels pixels = base_picture_pixels(image);

  art->image = base_picture_ref(image);
  art->cut = *cut;
  require_memory(hitloom_mask_new(&pixels, cut, alpha, NULL, &art->mask));
  return art;
}

DocArt *doc_art_new_from_mask(const HitloomMask *mask) {
  DocArt *art = g_atomic_rc_box_new0(DocArt);

  require_memory(hitloom_mask_copy(mask, NULL, &art->mask));
  return art;
}

DocArt *doc_art_ref(DocArt *art) {
  return g_atomic_rc_box_acquire(art);
}

static void clear_art(gpointer data) {
  DocArt *art = data;

  g_clear_pointer(&art->image, base_picture_unref);
  g_clear_pointer(&art->upright, base_picture_unref);
  for (int i = 0; i < DOC_ART_MAX_HALVINGS; i++)
    g_clear_pointer(&art->reduced[i], base_picture_unref);
  hitloom_mask_free(art->mask);
}

void doc_art_unref(DocArt *art) {
  g_atomic_rc_box_release_full(art, clear_art);
}

const HitloomMask *doc_art_mask(const DocArt *art) {
  return art->mask;
}

const BasePicture *doc_art_picture(DocArt *art) {
  if (art == NULL || art->image == NULL)
    return NULL;
  if (g_once_init_enter(&art->was_cut)) {
    art->upright = base_picture_cut(art->image, &art->cut);
    g_once_init_leave(&art->was_cut, TRUE);
  }
  return art->upright;
}

static BasePicture *reduce(const BasePicture *picture, int step) {
  int width = (picture->width + step / 2 - 1) / step;
  int height = (picture->height + step / 2 - 1) / step;
  BasePicture *reduced = width > 0 && height > 0 ? base_picture_new(width, height) : NULL;

  for (int y = 0; reduced != NULL && y < height; y++) {
    const guint8 *from = base_picture_at(picture, step / 2, y * step + step / 2);
    guint8 *to = base_picture_at(reduced, 0, y);

    for (gsize x = 0; x < (gsize)width; x++)
      memcpy(to + 4 * x, from + 4 * x * step, 4);
  }
  return reduced;
}

const BasePicture *doc_art_reduced(DocArt *art, int halvings) {
  const BasePicture *picture = doc_art_picture(art);

  g_return_val_if_fail(halvings >= 1 && halvings <= DOC_ART_MAX_HALVINGS, NULL);
  if (picture == NULL)
    return NULL;
  if (g_once_init_enter(&art->was_reduced[halvings - 1])) {
    art->reduced[halvings - 1] = reduce(picture, 1 << halvings);
    g_once_init_leave(&art->was_reduced[halvings - 1], TRUE);
  }
  return art->reduced[halvings - 1];
}
