/* Which pictures have a colour key, and which only a common colour. */
#include "art/art-color-key.h"
#include "art/art-grid.h"
#include "art/art-image.h"
#include "drawing.h"
#include "support/test-paths.h"

enum {
  NONE = -1,
  SIDE = 128,
  CELL = 32
};

static int key_of(const BasePicture *picture) {
  guint32 key = 0;

  return art_color_key_detect(picture, &key) ? (int)key : NONE;
}

static BasePicture *draw_ground(guint32 color) {
  BasePicture *picture = base_picture_new(SIDE, SIDE);

  draw_rect(picture, (HitloomArea){0, 0, SIDE, SIDE}, color);
  return picture;
}

static BasePicture *draw_sheet(guint32 ground) {
  BasePicture *picture = draw_ground(ground);

  for (int y = 0; y < SIDE; y += CELL)
    for (int x = 0; x < SIDE; x += CELL)
      draw_ellipse(picture, (HitloomArea){x + 5, y + 3, 20, 26}, 0xc03010ff);
  return picture;
}

static void test_finds_the_ground(void) {
  static const guint32 keys[] = {0xff00ff, 0xffffff, 0x000000, 0x4080a0};

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autoptr(BasePicture) sheet = draw_sheet(keys[i] << 8 | 0xff);

    draw_rect(sheet, (HitloomArea){0, 0, 1, 1}, 0x123456ff);
    g_assert_cmpint(key_of(sheet), ==, (int)keys[i]);

    g_autoptr(BasePicture) keyed = art_color_key_apply(sheet, keys[i]);

    g_assert_cmpint(art_grid_detect(keyed).cell_width, ==, CELL);
    g_assert_cmpuint(base_picture_at(keyed, 1, 0)[3], ==, 0);
    g_assert_cmpuint(base_picture_at(sheet, 1, 0)[3], ==, 255);
  }
}

static void test_passes_over_other_pictures(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  g_autoptr(BasePicture) with_alpha = draw_sheet(0xff00ffff);
  g_autoptr(BasePicture) flat = draw_ground(0xff00ffff);
  g_autoptr(BasePicture) photo = draw_ground(0xffffffff);
  g_autoptr(BasePicture) tiles = draw_ground(0x30a030ff);

  draw_rect(with_alpha, (HitloomArea){SIDE - 1, SIDE - 1, 1, 1}, 0);
  draw_noise(photo, (HitloomArea){16, 16, 96, 96}, random);
  draw_rect(tiles, (HitloomArea){0, 96, SIDE, CELL}, 0x806030ff);
  g_assert_cmpint(key_of(with_alpha), ==, NONE);
  g_assert_cmpint(key_of(flat), ==, NONE);
  g_assert_cmpint(key_of(photo), ==, NONE);
  g_assert_cmpint(key_of(tiles), ==, NONE);

  draw_rect(tiles, (HitloomArea){CELL, CELL, CELL, CELL}, 0xff00ffff);
  g_assert_cmpint(key_of(tiles), ==, 0xff00ff);
}

/* Model-labelled. */
static void test_corpus(void) {
  static const struct {
    const char *path;
    int key;
  } labels[] = {
      {"corpus/sheets/allegro-bmp-tga/alexlogo.bmp", 0xff00ff},
      {"corpus/sheets/kenney-roguelike-magenta/roguelikeChar_magenta.png", 0xff00ff},
      {"corpus/sheets/superpowers-prehistoric/all-characters.png", 0xffffff},
      {"corpus/sheets/kenney-roguelike-magenta/roguelikeChar_transparent.png", NONE},
      {"corpus/tiled/bevy-ecs-tiled/tiles/orthogonal/tile1.png", NONE},
      {"corpus/tiled/pytiled-class/images/tile_01.png", NONE},
      {"corpus/tiled/sticker-knight/blue.png", NONE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
    g_autofree char *path = test_shared_path(labels[i].path);

    if (path == NULL)
      return;

    g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, NULL);

    g_assert_cmpint(key_of(picture), ==, labels[i].key);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/color-key/finds-the-ground", test_finds_the_ground);
  g_test_add_func("/color-key/passes-over-other-pictures", test_passes_over_other_pictures);
  g_test_add_func("/color-key/corpus", test_corpus);
  return g_test_run();
}
