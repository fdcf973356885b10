/* Which tiles a sprite meets. */
#include "lib/motion/level.h"

/* Spelt "column,row:part", with ~ after one that is not solid. */
static void assert_tiles(const Level *level, HitloomSprite sprite, const char *kind,
                         const HitloomRules *rules, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  HitloomTileContact found[9];
  HitloomVerdict verdict;

  assert_ok(hitloom_collide_tiles(&sprite, kind, &level->map, rules, &verdict, found, 9));
  for (size_t i = 0; i < verdict.contact_count; i++)
    g_string_append_printf(text, "%s%d,%d:%s%s", i > 0 ? " " : "", found[i].column, found[i].row,
                           found[i].contact.part_b, found[i].solid ? "" : "~");
  g_assert_cmpstr(text->str, ==, expected);
  assert_ok(hitloom_collide_tiles(&sprite, kind, &level->map, rules, &verdict, NULL, 0));
  g_assert_cmpint(verdict.hit, ==, text->len > 0);
}

static void test_squares_shapes_and_rules(void) {
  g_autoptr(Level) level = level_new(".#. ~/#");

  assert_tiles(level, level_sprite(level, "crate", 16, 28), NULL, NULL,
               "1,0:tile 0,1:tile~ 1,1:ramp");
  assert_tiles(level, level_sprite(level, "crate", 16, 24), NULL, NULL, "1,0:tile 0,1:tile~");
  assert_tiles(level, level_sprite(level, "crate", 8, 16), NULL, NULL, "");
  assert_tiles(level, level_sprite(level, "crate", 8, 16), NULL, RULES(.touching = true),
               "1,0:tile 0,1:tile~");
  assert_tiles(level, level_sprite(level, "boxer", 8, 15), NULL, NULL, "1,0:tile");
  assert_tiles(level, level_sprite(level, "boxer", 8, 15), "push", NULL, "");
  assert_tiles(level, level_sprite(level, "boxer", 8, 15), NULL,
               RULES(.tile_test = HITLOOM_TEST_BOUNDS), "0,1:tile~");
  assert_tiles(level, level_sprite(level, "crate", -1e9, 1e9), NULL, NULL, "");
  level->map.position = VEC(-100, 50);
  assert_tiles(level, level_sprite(level, "dot", -60, 70), NULL, NULL, "2,1:tile");
}

static void test_flips_are_tileds(void) {
  g_autoptr(Level) level = level_new("o");

  for (uint32_t flips = 0; flips < 8; flips++) {
    uint32_t bits = flips << 29;
    HitloomVec2 spot = bits & HITLOOM_CELL_FLIP_DIAGONAL ? VEC(5.5, 1.5) : VEC(1.5, 5.5);
    HitloomSprite dot =
        level_sprite(level, "dot", bits & HITLOOM_CELL_FLIP_X ? 16 - spot.x : spot.x,
                     bits & HITLOOM_CELL_FLIP_Y ? 16 - spot.y : spot.y);

    for (uint32_t placed = 0; placed < 8; placed++) {
      level->cells[0] = TILE_STUD | placed << 29;
      g_assert_cmpfloat(level_depth(level, &dot), ==, placed == flips ? 0.5 : 0);
    }
  }
}

static void test_overhang(void) {
  g_autoptr(Level) level = level_new(".. .o");

  level->tiles[TILE_STUD].frame = hitloom_sheet_find_frame(level->cast, "box");
  level->map.overhang = 12;
  assert_tiles(level, level_sprite(level, "dot", 13, 5), NULL, NULL, "1,1:body");
}

static void test_bad_maps(void) {
  g_autoptr(Level) level = level_new("#");
  HitloomSprite sprite = level_sprite(level, "box", 0, 0);
  HitloomTileMap maps[7];
  HitloomVerdict verdict;

  for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
    maps[i] = level->map;
  maps[0].struct_size = 0;
  maps[1].columns = -1;
  maps[2].tile_size.y = 0;
  maps[3].position.x = NAN;
  maps[4].cells = NULL;
  maps[5].tiles = NULL;
  maps[6].tile_size.x = INFINITY;
  for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
    g_assert_cmpint(hitloom_collide_tiles(&sprite, NULL, &maps[i], NULL, &verdict, NULL, 0), ==,
                    HITLOOM_ERROR_INVALID);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tiles/squares-shapes-and-rules", test_squares_shapes_and_rules);
  g_test_add_func("/tiles/flips", test_flips_are_tileds);
  g_test_add_func("/tiles/overhang", test_overhang);
  g_test_add_func("/tiles/bad-maps", test_bad_maps);
  return g_test_run();
}
