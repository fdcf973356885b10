/* Matching many frames: that it is right, and that its work grows in step with them. */
#include "analysis/analysis-match.h"

#include <string.h>

enum {
  SIDE = 18,
  COLUMNS = 100
};

static HitloomArea cell_area(int index) {
  return (HitloomArea){index % COLUMNS * SIDE, index / COLUMNS * SIDE, SIDE, SIDE};
}

/* Blocks of 3 px, in shades that follow from `seed`. */
static void draw_sprite(BasePicture *sheet, HitloomArea area, guint seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);

  for (int block = 0; block < 36; block++) {
    guint8 shade = g_rand_int_range(random, 0, 256);
    gboolean solid = g_rand_boolean(random) || block == 0 || block == 35;

    for (int i = 0; solid && i < 9; i++)
      memcpy(base_picture_at(sheet, area.x + block % 6 * 3 + i % 3, area.y + block / 6 * 3 + i / 3),
             (guint8[]){shade, shade, shade, 255}, 4);
  }
}

/* Reverses the frames and may retouch every one. Returns how many pairs were compared. */
static gsize match_reversed(int count, gboolean retouch) {
  g_autoptr(BasePicture) sheet = base_picture_new(COLUMNS * SIDE, count / COLUMNS * SIDE);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(AnalysisMatch));
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(AnalysisCell));

  for (int i = 0; i < count; i++) {
    HitloomArea area = cell_area(i);

    draw_sprite(sheet, area, i);

    AnalysisMatch match = {art_print_measure(sheet, area), .cell = ANALYSIS_NO_CELL};

    g_array_append_val(matches, match);
    if (retouch)
      memcpy(base_picture_at(sheet, area.x + i % 17, area.y + i % 13), (guint8[]){255, 0, 9, 255},
             4);
  }
  for (int i = count; i-- > 0;)
    g_array_append_vals(
        cells, &(AnalysisCell){sheet, cell_area(i), art_print_measure(sheet, cell_area(i))}, 1);

  gsize compared = analysis_match(matches, cells);

  for (int i = 0; i < count; i++) {
    const AnalysisMatch *match = &g_array_index(matches, AnalysisMatch, i);

    g_assert_cmpint(match->cell, ==, count - 1 - i);
    g_assert_true(match->x == 0 && match->y == 0);
  }
  return compared;
}

static void test_equal_frames_need_no_comparing(void) {
  g_assert_cmpuint(match_reversed(10000, FALSE), ==, 0);
}

static void test_retouched_frames_take_linear_work(void) {
  g_assert_cmpuint(match_reversed(10000, TRUE), <, 2.5 * match_reversed(5000, TRUE));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/equal-frames-need-no-comparing", test_equal_frames_need_no_comparing);
  g_test_add_func("/match/retouched-frames-take-linear-work",
                  test_retouched_frames_take_linear_work);
  return g_test_run();
}
