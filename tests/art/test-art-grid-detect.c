/* Detecting grids, on generated sheets and on real ones. */
#include "art/art-grid.h"
#include "art/art-image.h"
#include "drawing.h"
#include "support/test-paths.h"

#define INK 0x3060c0ff

typedef void (*DrawFrame)(BasePicture *picture, HitloomArea cell, GRand *random);

typedef struct {
  ArtGrid grid;
  int columns, rows;
  DrawFrame draw;
  int frames; /* 0: every cell */
} Sheet;

/* A head on a body with room around it, posed a little differently each time. */
static void draw_figure(BasePicture *picture, HitloomArea cell, GRand *random) {
  int sway = g_rand_int_range(random, -cell.w / 16, cell.w / 16 + 1);
  int bob = g_rand_int_range(random, 0, cell.h / 16 + 1);
  int x = cell.x + cell.w / 4 + sway, y = cell.y + cell.h / 8 + bob;

  draw_ellipse(picture, (HitloomArea){x + cell.w / 8, y, cell.w / 4, cell.h / 3}, INK);
  draw_ellipse(picture, (HitloomArea){x, y + cell.h / 4, cell.w / 2, cell.h / 2}, INK);
}

static void draw_spark(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_rect(picture, (HitloomArea){cell.x + 2, cell.y + 2, 3, 3}, INK);
}

static void draw_ball(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_ellipse(picture, cell, g_rand_int(random) | 0xff);
}

static void draw_loose_ball(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_ball(picture, (HitloomArea){cell.x + 2, cell.y + 2, cell.w - 4, cell.h - 4}, random);
}

/* Clear of its neighbours to the sides, and touching those above and below. */
static void draw_tall_ball(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_ball(picture, (HitloomArea){cell.x + 2, cell.y, cell.w - 4, cell.h}, random);
}

static void draw_patterned_tile(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_rect(picture, cell, g_rand_int(random) | 0xff);
  draw_noise(picture, (HitloomArea){cell.x + cell.w / 2, cell.y + cell.h / 2, 3, 3}, random);
}

/* Paints one pixel into the gutter all round. */
static void draw_extruded_tile(BasePicture *picture, HitloomArea cell, GRand *random) {
  draw_rect(picture, (HitloomArea){cell.x - 1, cell.y - 1, cell.w + 2, cell.h + 2},
            g_rand_int(random) | 0xff);
  draw_noise(picture, (HitloomArea){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2}, random);
}

static void check_grid(const BasePicture *picture, ArtGrid expected, const char *name) {
  ArtGrid found = art_grid_detect(picture);

  if (found.cell_width != expected.cell_width || found.cell_height != expected.cell_height ||
      found.margin != expected.margin || found.spacing != expected.spacing)
    g_test_fail_printf(
        "%s, %dx%d: found %dx%d margin %d spacing %d, not %dx%d margin %d spacing %d", name,
        picture->width, picture->height, found.cell_width, found.cell_height, found.margin,
        found.spacing, expected.cell_width, expected.cell_height, expected.margin,
        expected.spacing);
}

static void check_whole(const BasePicture *picture, const char *name) {
  check_grid(picture, (ArtGrid){picture->width, picture->height}, name);
}

static BasePicture *draw_sheet(Sheet sheet) {
  ArtGrid grid = sheet.grid;
  int across = grid.cell_width + grid.spacing, down = grid.cell_height + grid.spacing;
  int border = 2 * grid.margin - grid.spacing;
  g_autoptr(GRand) random = g_rand_new_with_seed(sheet.columns * across + down);
  BasePicture *picture =
      base_picture_new(sheet.columns * across + border, sheet.rows * down + border);

  for (int i = 0; i < (sheet.frames > 0 ? sheet.frames : sheet.columns * sheet.rows); i++)
    sheet.draw(picture,
               (HitloomArea){grid.margin + i % sheet.columns * across,
                             grid.margin + i / sheet.columns * down, grid.cell_width,
                             grid.cell_height},
               random);
  return picture;
}

static void check_sheet(Sheet sheet) {
  g_autoptr(BasePicture) picture = draw_sheet(sheet);

  check_grid(picture, sheet.grid, "generated");
}

static const struct {
  int columns, rows;
} layouts[] = {{2, 1}, {1, 2}, {3, 1}, {8, 1}, {1, 6}, {2, 2}, {4, 3}, {5, 7}, {12, 6}};

static void check_layouts(ArtGrid grid, DrawFrame draw) {
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++)
    check_sheet((Sheet){grid, layouts[i].columns, layouts[i].rows, draw});
}

static void test_plain_sheets(void) {
  static const ArtGrid grids[] = {{16, 16}, {24, 32}, {32, 32}, {48, 48}, {37, 53}, {120, 64}};

  for (gsize i = 0; i < G_N_ELEMENTS(grids); i++) {
    check_layouts(grids[i], draw_figure);
    check_layouts(grids[i], draw_loose_ball);
    check_layouts(grids[i], draw_spark);
  }
}

static void test_trailing_empty_cells(void) {
  for (int columns = 2; columns <= 6; columns++)
    for (int frames = columns; frames <= 4 * columns; frames++)
      check_sheet((Sheet){{32, 40}, columns, 4, draw_figure, frames});
  check_sheet((Sheet){{32, 32}, 2, 2, draw_figure, 3});
  check_sheet((Sheet){{32, 32}, 8, 1, draw_figure, 3});
}

static void test_tiles_between_gutters(void) {
  for (int margin = 0; margin <= 8; margin++) {
    for (int spacing = 1; spacing <= 8; spacing++) {
      check_layouts((ArtGrid){16, 16, margin, spacing}, draw_noise);
      check_sheet((Sheet){{24, 32, margin, spacing}, 5, 4, draw_patterned_tile, 17});
    }
  }
}

/* Spacing of twice the margin is left to plain cells, which tile such a sheet. */
static void test_sprites_between_gutters(void) {
  for (int margin = 0; margin <= 8; margin++)
    for (int spacing = 1; spacing <= 8; spacing++)
      if (spacing != 2 * margin)
        check_layouts((ArtGrid){20, 28, margin, spacing}, draw_ball);
}

static void test_long_runs_between_gutters(void) {
  for (int spacing = 1; spacing <= 4; spacing++) {
    check_sheet((Sheet){{32, 32, 0, spacing}, 20, 10, draw_noise});
    check_sheet((Sheet){{33, 48, 3, spacing}, 16, 5, draw_ball});
  }
}

/* Some columns of frames are drawn a pixel too wide. */
static void draw_spilling_ball(BasePicture *picture, HitloomArea cell, GRand *random) {
  cell.w += cell.x > 50 && cell.x < 150;
  draw_ball(picture, cell, random);
}

static void test_art_spilling_into_gutters(void) {
  check_sheet((Sheet){{16, 16, 0, 1}, 23, 6, draw_spilling_ball});
}

/* Where the art does not show how much of a gap is gutter, each cell still holds one frame. */
static void test_loose_sprites_between_gutters(void) {
  for (int margin = 0; margin <= 8; margin++) {
    for (int spacing = 1; spacing <= 8; spacing++) {
      g_autoptr(BasePicture) picture =
          draw_sheet((Sheet){{32, 32, margin, spacing}, 6, 5, draw_figure});
      ArtGrid grid = art_grid_detect(picture);
      g_autoptr(GArray) cells = art_grid_slice(&grid, picture);

      g_assert_cmpuint(cells->len, ==, 30);
      g_assert_cmpint(ABS(grid.cell_width + grid.spacing - 32 - spacing), <=, 2);
      g_assert_cmpint(ABS(grid.cell_height + grid.spacing - 32 - spacing), <=, 2);
    }
  }
}

static void test_dither_is_not_a_grid(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(BasePicture) dither = base_picture_new(128, 128);
  g_autoptr(BasePicture) spray = base_picture_new(128, 128);

  for (int i = 0; i < 128 * 128; i++) {
    dither->rgba[4 * i + 3] = (i + i / 128) % 2 * 255;
    spray->rgba[4 * i + 3] = g_rand_double(random) < 0.3 ? 255 : 0;
  }
  check_whole(dither, "dither");
  check_whole(spray, "spray");
}

static void test_touching_sprites(void) {
  check_sheet((Sheet){{16, 16}, 4, 3, draw_tall_ball});
  check_sheet((Sheet){{16, 24}, 3, 5, draw_tall_ball});
  check_sheet((Sheet){{16, 16}, 8, 8, draw_ball});
}

static void test_packed_tiles(void) {
  check_sheet((Sheet){{16, 16}, 8, 8, draw_patterned_tile, 60});
  check_sheet((Sheet){{32, 32}, 10, 6, draw_patterned_tile, 55});
  check_sheet((Sheet){{16, 16, 1, 2}, 8, 8, draw_extruded_tile, 60});
}

static void test_single_sprites(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int side = 16; side <= 200; side += 4) {
    g_autoptr(BasePicture) picture = base_picture_new(side, side);
    HitloomArea all = {0, 0, side, side};

    check_whole(picture, "clear");
    draw_figure(picture, all, random);
    check_whole(picture, "figure");
    draw_ellipse(picture, all, INK);
    check_whole(picture, "ball");
    draw_ellipse(picture, (HitloomArea){2, 2, side - 4, side - 4}, 0);
    check_whole(picture, "ring");
    draw_rect(picture, (HitloomArea){side / 2 - 1, side / 2 - 1, 2, 2}, INK);
    check_whole(picture, "ring and dot");
    draw_rect(picture, all, INK);
    draw_rect(picture, (HitloomArea){2, 2, side - 4, side - 4}, 0);
    check_whole(picture, "square frame");
    draw_noise(picture, all, random);
    check_whole(picture, "opaque");
  }
}

static void test_two_islands(void) {
  static const HitloomArea pairs[][2] = {
      {{2, 2, 28, 28}, {44, 12, 8, 8}},   {{0, 0, 20, 32}, {54, 20, 10, 12}},
      {{4, 8, 16, 16}, {40, 8, 6, 16}},   {{0, 0, 12, 12}, {52, 20, 12, 12}},
      {{2, 2, 12, 12}, {34, 18, 12, 12}}, {{20, 0, 24, 12}, {28, 22, 8, 8}},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autoptr(BasePicture) picture = base_picture_new(64, 32);
    g_autofree char *name = g_strdup_printf("pair %zu", i);

    draw_rect(picture, pairs[i][0], INK);
    draw_rect(picture, pairs[i][1], INK);
    check_whole(picture, name);
  }
}

static void test_enlarged_pixels_are_not_tiles(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(BasePicture) small = base_picture_new(16, 16);
  g_autoptr(BasePicture) large = base_picture_new(128, 128);

  draw_ellipse(small, (HitloomArea){0, 0, 16, 16}, INK);
  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 16; x++)
      draw_rect(large, (HitloomArea){8 * x, 8 * y, 8, 8},
                g_rand_int(random) << 8 | base_picture_at(small, x, y)[3]);
  check_whole(large, "enlarged");
}

static void test_thin_pictures(void) {
  for (int length = 1; length <= 40; length++) {
    g_autoptr(BasePicture) row = base_picture_new(length, 1);
    g_autoptr(BasePicture) column = base_picture_new(1, length);

    draw_rect(row, (HitloomArea){0, 0, length, 1}, 0x80);
    draw_rect(column, (HitloomArea){0, length / 2, 1, 1}, INK);
    check_whole(row, "row");
    check_whole(column, "column");
  }
}

/* ---- Real art ---------------------------------------------------------------------------- */

static BasePicture *load(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(GError) error = NULL;
  BasePicture *picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, &error);

  g_assert_no_error(error);
  return picture;
}

static void test_real_sheets(void) {
  static const struct {
    const char *name;
    ArtGrid grid;
  } sheets[] = {
      {"sheets/superpowers-prehistoric/caverman.png", {97, 71}},
      {"sheets/superpowers-rpg-battle/char/paladin/sprite-sheet-249x100.png", {249, 100}},
      {"sheets/superpowers-rpg-battle/char/warrior2/sprite-sheet-183-123.png", {182, 123}},
      {"sheets/godot-goblin-hd/goblin.png", {128, 128}},
      {"sheets/kenney-roguelike-magenta/roguelikeChar_transparent.png", {16, 16, 0, 1}},
      {"sheets/superpowers-ninja/characters/1.png", {16, 16}},
      {"sheets/superpowers-ninja/characters/2.png", {16, 16}},
      {"sheets/superpowers-ninja/background-elements/tileset.png", {16, 16}},
      {"sheets/flixel-indexed/spaceman.png", {16, 16}},
      {"sheets/0x72-extruded/spritesheets/0x72-industrial-player-32px-extruded.png",
       {32, 32, 1, 2}},
      {"sheets/0x72-extruded/tilesets/0x72-industrial-tileset-32px-extruded.png", {32, 32, 1, 2}},
      {"aseprite/asefile/layers_and_tags.png", {16, 16}},
      {"aseprite/excalibur-beetle/beetle.png", {64, 64}},
      {"aseprite/flixel-player/player.png", {80, 110}},
      {"aseprite/ggez-boonga/boonga.png", {16, 16}},
      {"aseprite/goaseprite-deliveryman/16x16Deliveryman.png", {16, 16}},
      {"atlas/flame-libgdx/legacy/singlePage/SinglePageAtlasMap.png", {192, 256, 2, 2}},
      {"atlas/pixijs-multipack/multi-pack-0.png", {64, 64}},
      {"tiled/bevy-ecs-tiled/tiles/drjamgo_hex_16x16.png", {16, 16}},
      {"tiled/bevy-ecs-tiled/demo_platformer/kenney_platformer-pack-redux/Spritesheets/"
       "spritesheet_ground.png",
       {128, 128}},
      {"tiled/excalibur-city/assets/kenny-rpg-urban-pack/tilemap_packed.png", {16, 16}},
      {"tiled/excalibur-orthogonal/tilemap_packed.png", {16, 16}},
      {"tiled/rs-tiled/tilesheet.png", {32, 32}},
  };
  g_autofree char *corpus = test_shared_path("corpus");

  for (gsize i = 0; corpus != NULL && i < G_N_ELEMENTS(sheets); i++) {
    g_autoptr(BasePicture) picture = load(corpus, sheets[i].name);

    check_grid(picture, sheets[i].grid, sheets[i].name);
  }
}

static void test_real_single_sprites(gconstpointer relative) {
  g_autofree char *folder = test_shared_path(relative);
  int count = 0;

  if (folder == NULL)
    return;

  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
    if (g_regex_match_simple("\\.(png|gif|tga)$", name, 0, 0)) {
      g_autoptr(BasePicture) picture = load(folder, name);

      check_whole(picture, name);
      count++;
    }
  }
  g_assert_cmpint(count, >, 0);
}

int main(int argc, char **argv) {
  static const char *const folders_of_singles[] = {
      "corpus/sheets/allegro-cosmic-sprites",
      "corpus/sheets/godot-creeps-indexed",
      "corpus/sheets/kenney-characters",
      "corpus/sheets/superpowers-gifs",
      "corpus/sheets/godot-gbot-irregular",
      "corpus/tiled/sticker-knight",
      "oracle/sprites",
  };

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/detect/plain-sheets", test_plain_sheets);
  g_test_add_func("/detect/trailing-empty-cells", test_trailing_empty_cells);
  g_test_add_func("/detect/tiles-between-gutters", test_tiles_between_gutters);
  g_test_add_func("/detect/sprites-between-gutters", test_sprites_between_gutters);
  g_test_add_func("/detect/long-runs-between-gutters", test_long_runs_between_gutters);
  g_test_add_func("/detect/art-spilling-into-gutters", test_art_spilling_into_gutters);
  g_test_add_func("/detect/loose-sprites-between-gutters", test_loose_sprites_between_gutters);
  g_test_add_func("/detect/dither-is-not-a-grid", test_dither_is_not_a_grid);
  g_test_add_func("/detect/touching-sprites", test_touching_sprites);
  g_test_add_func("/detect/packed-tiles", test_packed_tiles);
  g_test_add_func("/detect/single-sprites", test_single_sprites);
  g_test_add_func("/detect/two-islands", test_two_islands);
  g_test_add_func("/detect/enlarged-pixels-are-not-tiles", test_enlarged_pixels_are_not_tiles);
  g_test_add_func("/detect/thin-pictures", test_thin_pictures);
  g_test_add_func("/detect/real-sheets", test_real_sheets);
  for (gsize i = 0; i < G_N_ELEMENTS(folders_of_singles); i++) {
    g_autofree char *name = g_strconcat("/detect/whole/", folders_of_singles[i], NULL);

    g_test_add_data_func(name, folders_of_singles[i], test_real_single_sprites);
  }
  return g_test_run();
}
