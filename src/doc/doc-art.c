#include "doc/doc-art.h"

struct DocArt {
  BasePicture *image;
  HitloomCut cut;
  HitloomMask *mask;
  gsize was_cut;
  BasePicture *upright;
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
