/* Finding islands, by example and against a slow model. */
#include "art/art-islands.h"
#include "drawing.h"

#include <string.h>

static void check_islands(const char *rows, const char *expected) {
  g_autoptr(BasePicture) picture = draw_text(rows);
  g_autoptr(GArray) areas = art_islands_find(picture);
  g_autofree char *found = describe_areas(areas);

  g_assert_cmpstr(found, ==, expected);
}

static void test_joins_by_sides_and_corners(void) {
  check_islands("..\n", "");
  check_islands("#\n", "0,0,1,1");
  check_islands("#...#.#\n"
                ".#.#..#\n"
                "..#....\n",
                "0,0,5,3 6,0,1,2");
}

static void test_joins_overlapping_boxes(void) {
  check_islands("#####\n"
                "#...#\n"
                "#.#.#\n"
                "#...#\n"
                "#####\n",
                "0,0,5,5");
  /* The dot is in neither box, but in their union. */
  check_islands("###..#\n"
                "#.....\n"
                "#.####\n"
                "..#...\n",
                "0,0,6,4");
}

static void test_keeps_boxes_that_only_touch(void) {
  check_islands("###..\n"
                "#....\n"
                "#..##\n",
                "0,0,3,3 3,2,2,1");
}

static void test_reads_uneven_lines_in_order(void) {
  check_islands("....#..\n"
                "..#.#..\n"
                "#.#.#.#\n"
                ".......\n"
                "..#....\n"
                "#.#....\n",
                "0,2,1,1 2,1,1,2 4,0,1,3 6,2,1,1 0,5,1,1 2,4,1,2");
}

static void test_counts_faint_pixels(void) {
  g_autoptr(BasePicture) picture = base_picture_new(4, 1);

  draw_rect(picture, (HitloomArea){0, 0, 4, 1}, 0xffffff00);
  draw_rect(picture, (HitloomArea){2, 0, 1, 1}, 0x00000001);

  g_autoptr(GArray) areas = art_islands_find(picture);
  g_autofree char *found = describe_areas(areas);

  g_assert_cmpstr(found, ==, "2,0,1,1");
}

static void test_stops_past_the_limit(void) {
  g_autoptr(BasePicture) picture = base_picture_new(801, 801);

  for (int y = 2; y < 800; y += 2)
    for (int x = 2; x < 800; x += 2)
      draw_rect(picture, (HitloomArea){x, y, 1, 1}, 0xff);

  g_autoptr(GArray) dots = art_islands_find(picture);

  g_assert_cmpuint(dots->len, ==, HITLOOM_MAX_FRAMES + 1);

  /* However many there are, one island may yet take them all in. */
  draw_rect(picture, (HitloomArea){0, 0, 1, 801}, 0xff);
  draw_rect(picture, (HitloomArea){0, 800, 801, 1}, 0xff);

  g_autoptr(GArray) framed = art_islands_find(picture);

  g_assert_cmpuint(framed->len, ==, 1);
}

/* ---- The model --------------------------------------------------------------------------- */

static HitloomArea area_union(HitloomArea a, HitloomArea b) {
  int x = MIN(a.x, b.x), y = MIN(a.y, b.y);

  return (HitloomArea){x, y, MAX(a.x + a.w, b.x + b.w) - x, MAX(a.y + a.h, b.y + b.h) - y};
}

static void erase_island(BasePicture *picture, int x, int y, HitloomArea *area) {
  if (x < 0 || y < 0 || x >= picture->width || y >= picture->height ||
      base_picture_at(picture, x, y)[3] == 0)
    return;
  base_picture_at(picture, x, y)[3] = 0;
  *area = area_union(*area, (HitloomArea){x, y, 1, 1});
  for (int i = 0; i < 9; i++)
    erase_island(picture, x + i % 3 - 1, y + i / 3 - 1, area);
}

static void add_merging(GArray *areas, HitloomArea a) {
  for (guint i = 0; i < areas->len; i++) {
    HitloomArea b = g_array_index(areas, HitloomArea, i);

    if (a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h) {
      g_array_remove_index(areas, i);
      add_merging(areas, area_union(a, b));
      return;
    }
  }
  g_array_append_val(areas, a);
}

static GArray *erase_islands(BasePicture *picture) {
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(HitloomArea));

  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x < picture->width; x++) {
      HitloomArea area = {x, y, 1, 1};

      if (base_picture_at(picture, x, y)[3] != 0) {
        erase_island(picture, x, y, &area);
        add_merging(areas, area);
      }
    }
  }
  return areas;
}

static int compare_bytes(const void *a, const void *b) {
  return memcmp(a, b, sizeof(HitloomArea));
}

static void test_agrees_with_flood_fill(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (int round = 0; round < 400; round++) {
    int width = g_rand_int_range(random, 1, 200), height = g_rand_int_range(random, 1, 40);
    double density = g_rand_double_range(random, 0.05, 0.35);
    g_autoptr(BasePicture) picture = base_picture_new(width, height);

    for (int i = 0; i < width * height; i++)
      picture->rgba[4 * i + 3] = g_rand_double(random) < density;

    g_autoptr(GArray) found = art_islands_find(picture);
    g_autoptr(GArray) expected = erase_islands(picture);

    g_array_sort(found, compare_bytes);
    g_array_sort(expected, compare_bytes);
    g_assert_cmpmem(found->data, found->len * sizeof(HitloomArea), expected->data,
                    expected->len * sizeof(HitloomArea));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/islands/joins-by-sides-and-corners", test_joins_by_sides_and_corners);
  g_test_add_func("/islands/joins-overlapping-boxes", test_joins_overlapping_boxes);
  g_test_add_func("/islands/keeps-boxes-that-only-touch", test_keeps_boxes_that_only_touch);
  g_test_add_func("/islands/reads-uneven-lines-in-order", test_reads_uneven_lines_in_order);
  g_test_add_func("/islands/counts-faint-pixels", test_counts_faint_pixels);
  g_test_add_func("/islands/stops-past-the-limit", test_stops_past_the_limit);
  g_test_add_func("/islands/agrees-with-flood-fill", test_agrees_with_flood_fill);
  return g_test_run();
}
