/* Moving with a response, case by case. */
#include "lib/motion/level.h"

#define ROOM "###### #....# #....# #....# ######"

static const char *const walkers[] = {"box", "crate", "odd", "ball", "pill", "arch", "dot"};

static void test_responses(void) {
  static const struct {
    HitloomVec2 position, velocity;
  } ends[] = {[HITLOOM_RESPONSE_NONE] = {{50, 80}, {10, 30}},
              [HITLOOM_RESPONSE_STOP] = {{40 + 14.0 / 3, 64}, {0, 0}},
              [HITLOOM_RESPONSE_BOUNCE] = {{50, 48}, {10, -30}},
              [HITLOOM_RESPONSE_SLIDE] = {{50, 64}, {10, 0}}};
  g_autoptr(Level) level = level_new(ROOM);

  for (HitloomResponse response = 0; hitloom_response_name(response) != NULL; response++) {
    HitloomSprite sprite = level_sprite(level, "box", 40, 50);
    HitloomMoveResult result = level_move(level, &sprite, VEC(10, 30), response);

    g_assert_cmpfloat_with_epsilon(result.position.x, ends[response].position.x, 1e-12);
    g_assert_cmpfloat(result.position.y, ==, ends[response].position.y);
    assert_vec(result.velocity, ends[response].velocity.x, ends[response].velocity.y);
    g_assert_cmpuint(result.sides, ==, HITLOOM_SIDE_BELOW);
  }
}

static void test_hits_are_named(void) {
  g_autoptr(Level) level = level_new("..... .~~~. #####");
  HitloomSprite cast[] = {level_sprite(level, "boxer", 20, 22),
                          level_sprite(level, "boxer", 58, 32)};
  HitloomMove *move = SIZED(HitloomMove, .velocity = {40, 100}, .response = HITLOOM_RESPONSE_SLIDE,
                            .kind = "push", .map = &level->map, .solids = cast, .solid_count = 2);
  HitloomMoveResult result;
  HitloomMoveHit hits[4];

  assert_ok(hitloom_move(&cast[0], move, &result, hits, 4));
  assert_vec(result.position, 50, 32);
  g_assert_cmpuint(result.sides, ==, HITLOOM_SIDE_BELOW | HITLOOM_SIDE_RIGHT);
  g_assert_cmpuint(result.hit_count, ==, 2);
  g_assert_true(hits[0].solid == NULL && hits[0].column == 1 && hits[0].row == 2);
  assert_vec(hits[0].position, 24, 32);
  assert_vec(hits[0].contact.normal, 0, 1);
  g_assert_true(hits[1].solid == &cast[1]);
  g_assert_cmpfloat_with_epsilon(hits[1].time, 0.75, 1e-12);
  g_assert_cmpstr(hits[1].contact.part_a, ==, "feet");
  move->kind = NULL;
  assert_ok(hitloom_move(&cast[0], move, &result, hits, 1));
  assert_vec(result.position, 44, 32);
  g_assert_true(result.hit_count == 1 && result.hit_total == 2);
}

/* Presses a walker on each side of a room in turn, while it runs to and fro. */
static void run_along_sides(Level *level, const char *walker, double speed, double press) {
  static const HitloomVec2 downs[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  for (size_t side = 0; side < G_N_ELEMENTS(downs); side++) {
    HitloomVec2 down = downs[side];
    HitloomSprite sprite =
        level_sprite(level, walker, level->map.position.x + 64, level->map.position.y + 72);

    level_move(level, &sprite, VEC(down.x * 99, down.y * 99), HITLOOM_RESPONSE_STOP);
    for (int tick = 0; tick < 32; tick++) {
      double along = (tick + 8) / 16 % 2 ? speed : -speed;
      HitloomVec2 run = {down.y * along, down.x * along};
      HitloomVec2 want = {sprite.pose.x + run.x, sprite.pose.y + run.y};
      HitloomMoveResult result =
          level_move(level, &sprite, VEC(run.x + down.x * press, run.y + down.y * press),
                     HITLOOM_RESPONSE_SLIDE);

      assert_near(result.position, want.x, want.y);
      assert_vec(result.velocity, run.x, run.y);
      g_assert_cmpuint(result.hit_total, ==, press > 0);
      g_assert_cmpfloat(level_depth(level, &sprite), ==, 0);
    }
  }
}

static void test_no_snagging_on_seams(void) {
  static const double offsets[] = {0, 0.1, -77777.77};
  g_autoptr(Level) level =
      level_new("######## #......# #......# #......# #......# #......# #......# ########");

  for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(offsets); j++) {
      level->map.position = VEC(offsets[j], offsets[j]);
      run_along_sides(level, walkers[i], 4, 1);
      run_along_sides(level, walkers[i], 4, 0);
      run_along_sides(level, walkers[i], 2, 50);
      run_along_sides(level, walkers[i], 3.7, 0.01);
    }
}

static void test_no_snagging_on_slopes(void) {
  g_autoptr(Level) level = level_new("......... ....../## ...../### ..../#### .../##### #########");

  for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++)
    for (int speed = 1; speed <= 8; speed++) {
      HitloomSprite sprite = level_sprite(level, walkers[i], 16, 80);

      while (sprite.pose.x < 120) {
        double from = sprite.pose.x;
        HitloomMoveResult result =
            level_move(level, &sprite, VEC(speed, speed / 4.0), HITLOOM_RESPONSE_SLIDE);

        g_assert_cmpfloat(sprite.pose.x - from, >=, speed * 0.375 - 1e-4);
        g_assert_cmpuint(result.sides & ~HITLOOM_SIDE_BELOW, ==, 0);
        g_assert_cmpfloat(level_depth(level, &sprite), ==, 0);
      }
    }
}

static void test_no_creeping(void) {
  g_autoptr(Level) level = level_new("#..# #\\/# ####");

  for (size_t i = 0; i < G_N_ELEMENTS(walkers); i++) {
    HitloomSprite sprite = level_sprite(level, walkers[i], 30, 10);
    HitloomVec2 rest = {0, 0};

    for (int tick = 0; tick < 2000; tick++) {
      HitloomVec2 push = tick < 100 || tick % 2 ? VEC(0.1, 3.3) : VEC(0, 1e-9);

      g_assert_false(level_move(level, &sprite, push, HITLOOM_RESPONSE_SLIDE).started_inside);
      rest = tick == 99 ? VEC(sprite.pose.x, sprite.pose.y) : rest;
    }
    assert_near(VEC(sprite.pose.x, sprite.pose.y), rest.x, rest.y);
    g_assert_cmpfloat(level_depth(level, &sprite), ==, 0);
  }
}

static void test_a_gap_of_its_own_width(void) {
  g_autoptr(Level) level = level_new("#.# #.# #.# ###");
  HitloomSprite crate = level_sprite(level, "crate", 24, 0);

  assert_vec(level_move(level, &crate, VEC(1, 20), HITLOOM_RESPONSE_BOUNCE).position, 24, 20);
  assert_vec(level_move(level, &crate, VEC(-3, 99), HITLOOM_RESPONSE_SLIDE).position, 24, 48);
}

static void test_huge_moves(void) {
  g_autoptr(Level) level = level_new(ROOM);
  HitloomSprite box = level_sprite(level, "box", -4e8, -4e8 + 40);

  assert_vec(level_move(level, &box, VEC(1e9, 1e9), HITLOOM_RESPONSE_STOP).position, -4, 36);
  box = level_sprite(level, "box", 40, 40);
  assert_vec(level_move(level, &box, VEC(1e9, -7e8), HITLOOM_RESPONSE_SLIDE).position, 76, 28);
  g_assert_cmpuint(level_move(level, &box, VEC(1e9, 3e8), HITLOOM_RESPONSE_BOUNCE).hit_total, ==,
                   HITLOOM_MAX_MOVE_HITS);
  g_assert_true(box.pose.x >= 20 && box.pose.x <= 76 && box.pose.y >= 28 && box.pose.y <= 64);
}

static void test_starting_inside(void) {
  g_autoptr(Level) level = level_new("###### ###### ####.. ####..");
  HitloomSprite box = level_sprite(level, "box", 62, 40);
  HitloomSprite ball = level_sprite(level, "ball", 65, 37);
  HitloomMoveResult result = level_move(level, &box, VEC(1, 0), HITLOOM_RESPONSE_NONE);

  g_assert_true(result.started_inside);
  assert_vec(result.way_out, 6, 4);
  assert_vec(result.position, 63, 40);
  assert_vec(level_move(level, &box, VEC(1, -1), HITLOOM_RESPONSE_SLIDE).position, 69, 44);
  assert_near(level_move(level, &ball, VEC(0, 0), HITLOOM_RESPONSE_STOP).way_out, 3, 3);
  box.pose.y -= 0.0001;
  g_assert_false(level_move(level, &box, VEC(1, 0), HITLOOM_RESPONSE_STOP).started_inside);
  assert_vec(VEC(box.pose.x, box.pose.y), 70, 44);
}

static void test_errors(void) {
  g_autoptr(Level) level = level_new(ROOM);
  HitloomSprite box = level_sprite(level, "box", 40, 40);
  HitloomSprite lost = level_sprite(level, "box", NAN, 0);
  const HitloomMove *invalid[] = {NULL,
                                  SIZED(HitloomMove, .velocity = {0, NAN}),
                                  SIZED(HitloomMove, .response = 4),
                                  SIZED(HitloomMove, .solid_count = 1),
                                  SIZED(HitloomMove, .solids = &lost, .solid_count = 1),
                                  SIZED(HitloomMove, .map = SIZED(HitloomTileMap, .rows = 1))};
  HitloomMove *by_pixels =
      SIZED(HitloomMove, .map = &level->map, .rules = RULES(.test = HITLOOM_TEST_PIXELS));
  HitloomMoveResult result;

  for (size_t i = 0; i < G_N_ELEMENTS(invalid); i++)
    g_assert_cmpint(hitloom_move(&box, invalid[i], &result, NULL, 0), ==, HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_move(&lost, by_pixels, &result, NULL, 0), ==, HITLOOM_ERROR_INVALID);
  assert_ok(hitloom_move(&box, by_pixels, &result, NULL, 0));
  by_pixels->solids = &box;
  by_pixels->solid_count = 1;
  g_assert_cmpint(hitloom_move(&box, by_pixels, &result, NULL, 0), ==, HITLOOM_ERROR_CANNOT_SWEEP);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/move/responses", test_responses);
  g_test_add_func("/move/hits-are-named", test_hits_are_named);
  g_test_add_func("/move/seams", test_no_snagging_on_seams);
  g_test_add_func("/move/slopes", test_no_snagging_on_slopes);
  g_test_add_func("/move/no-creeping", test_no_creeping);
  g_test_add_func("/move/own-width", test_a_gap_of_its_own_width);
  g_test_add_func("/move/huge", test_huge_moves);
  g_test_add_func("/move/starting-inside", test_starting_inside);
  g_test_add_func("/move/errors", test_errors);
  return g_test_run();
}
