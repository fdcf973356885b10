/* Counting and slicing the cells of a known grid. */
#include "art/art-grid.h"
#include "drawing.h"

static void test_counts_whole_cells(void) {
  static const struct {
    ArtGrid grid;
    int columns, rows;
  } cases[] = {
      {{10, 10}, 5, 3},
      {{50, 30}, 1, 1},
      {{16, 16}, 3, 1},
      {{51, 10}, 0, 3},
      {{16, 14, 0, 1}, 3, 2},
      {{16, 14, 1, 1}, 2, 2},
      {{10, 10, 60}, 0, 0},
      {{0, 10}, 0, 0},
      {{10, -1}, 0, 0},
      {{10, 10, -1}, 0, 0},
      {{10, 10, 0, -1}, 0, 0},
      {{10, 10, 0, G_MAXINT}, 1, 1},
      {{G_MAXINT, G_MAXINT, G_MAXINT, G_MAXINT}, 0, 0},
  };
  g_autoptr(BasePicture) picture = base_picture_new(50, 30);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    int columns = -1, rows = -1;

    art_grid_count(&cases[i].grid, picture, &columns, &rows);
    g_assert_cmpint(columns, ==, cases[i].columns);
    g_assert_cmpint(rows, ==, cases[i].rows);
  }
}

static void test_slices_cells_with_art(void) {
  g_autoptr(BasePicture) picture = draw_text("#.......\n"
                                             ".....#..\n"
                                             "...#...#\n"
                                             "........\n"
                                             ".#......\n"
                                             "........\n");

  draw_rect(picture, (HitloomArea){2, 2, 1, 1}, 0xffffff00);
  draw_rect(picture, (HitloomArea){5, 5, 1, 1}, 0x00000001);

  g_autoptr(GArray) cells = art_grid_slice(&(ArtGrid){2, 2, 1, 1}, picture);
  g_autoptr(GArray) none = art_grid_slice(&(ArtGrid){0, 2}, picture);
  g_autofree char *text = describe_areas(cells);

  g_assert_cmpstr(text, ==, "4,1,2,2 1,4,2,2 4,4,2,2");
  g_assert_cmpuint(none->len, ==, 0);
}

static void test_stops_past_the_limit(void) {
  g_autoptr(BasePicture) picture = base_picture_new(400, 400);

  draw_rect(picture, (HitloomArea){0, 0, 400, 400}, 0xff);

  g_autoptr(GArray) cells = art_grid_slice(&(ArtGrid){1, 1}, picture);

  g_assert_cmpuint(cells->len, ==, HITLOOM_MAX_FRAMES + 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grid/counts-whole-cells", test_counts_whole_cells);
  g_test_add_func("/grid/slices-cells-with-art", test_slices_cells_with_art);
  g_test_add_func("/grid/stops-past-the-limit", test_stops_past_the_limit);
  return g_test_run();
}
