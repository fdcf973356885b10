/* Moving at random through random maps, against stepping and searching. */
#include "lib/motion/level.h"

enum {
  SIDE = 10,
  STEPS = 16
};

/* With a wall around it. */
static Level *random_level(GRand *random, const char *letters) {
  g_autoptr(GString) rows = g_string_new(NULL);

  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++)
      g_string_append_c(rows, row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0
                                  ? '#'
                                  : letters[random_between(random, 0, (int)strlen(letters) - 1)]);
    g_string_append_c(rows, ' ');
  }

  Level *level = level_new(rows->str);

  for (int i = 0; i < SIDE * SIDE; i++)
    level->cells[i] ^= (uint32_t)random_between(random, 0, 7) << 29;
  return level;
}

static double depth_at(const Level *level, HitloomSprite sprite, double x, double y) {
  sprite.pose.x = x;
  sprite.pose.y = y;
  return level_depth(level, &sprite);
}

static void assert_leg_is_clear(const Level *level, HitloomSprite sprite, HitloomVec2 from,
                                HitloomVec2 to) {
  for (int step = 1; step <= STEPS; step++)
    g_assert_cmpfloat(depth_at(level, sprite, from.x + (to.x - from.x) * step / STEPS,
                               from.y + (to.y - from.y) * step / STEPS),
                      <, 1e-6);
}

/* Pressing on along the normal, or to one side of it at a sharp corner, leads into a tile. */
static void assert_hit_is_real(const Level *level, HitloomSprite sprite,
                               const HitloomMoveHit *hit) {
  static const double veers[] = {-0.1, 0.1, -2, 2};
  HitloomVec2 in = {hit->contact.normal.x / 100, hit->contact.normal.y / 100};
  HitloomVec2 at = {hit->position.x + in.x, hit->position.y + in.y};

  for (size_t i = 0; i < G_N_ELEMENTS(veers); i++)
    if (depth_at(level, sprite, at.x + in.y * veers[i], at.y - in.x * veers[i]) > 0)
      return;
  g_error("%s at %g degrees hits nothing at %.9g, %.9g with normal %g, %g",
          hitloom_frame_desc(sprite.frame)->name, sprite.pose.angle, hit->position.x,
          hit->position.y, hit->contact.normal.x, hit->contact.normal.y);
}

/* Each leg is clear, and going on from the end of each would not be. */
static void roam_once(GRand *random, const Level *level, HitloomSprite *sprite, bool whole) {
  HitloomVec2 velocity =
      whole ? VEC(4 * random_between(random, -6, 6), 4 * random_between(random, -6, 6))
            : VEC(g_rand_double_range(random, -50, 50), g_rand_double_range(random, -50, 50));
  HitloomMove *move =
      SIZED(HitloomMove, .velocity = velocity, .map = &level->map,
            .response = random_between(random, HITLOOM_RESPONSE_STOP, HITLOOM_RESPONSE_SLIDE));
  HitloomVec2 from = {sprite->pose.x, sprite->pose.y};
  HitloomMoveHit hits[HITLOOM_MAX_MOVE_HITS];
  HitloomMoveResult result;

  assert_ok(hitloom_move(sprite, move, &result, hits, G_N_ELEMENTS(hits)));
  g_assert_false(result.started_inside);
  g_assert_true(move->response == HITLOOM_RESPONSE_BOUNCE || result.hit_total < 12);
  for (size_t i = 0; i < result.hit_count; from = hits[i++].position) {
    assert_leg_is_clear(level, *sprite, from, hits[i].position);
    assert_hit_is_real(level, *sprite, &hits[i]);
  }
  assert_leg_is_clear(level, *sprite, from, result.position);
  sprite->pose.x = result.position.x;
  sprite->pose.y = result.position.y;
}

static void test_never_enters_a_wall(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 160; i++) {
    g_autoptr(Level) level = random_level(random, ".........##//o");
    HitloomSprite sprite = {hitloom_sheet_frame(level->cast, i % 8), {.x = 80, .y = 80}};

    if (i % 3 == 0)
      sprite.pose.angle = random_between(random, 0, 24) * 15;
    level_move(level, &sprite, VEC(0, 0), HITLOOM_RESPONSE_STOP);
    for (int tick = 0; tick < 60; tick++)
      roam_once(random, level, &sprite, i % 5 < 3);
  }
}

/* No whole-pixel shift that is shorter by `margin` leads out. */
static void check_way_out(const Level *level, HitloomSprite sprite, double margin) {
  HitloomSprite freed = sprite;
  HitloomVec2 way = level_move(level, &freed, VEC(0, 0), HITLOOM_RESPONSE_STOP).way_out;
  double length = hypot(way.x, way.y) - margin;

  g_assert_cmpfloat(level_depth(level, &freed), <, 1e-6);
  for (int y = -(int)length; y <= length; y++)
    for (int x = -(int)length; x <= length; x++)
      if (hypot(x, y) < length)
        g_assert_cmpfloat(depth_at(level, sprite, sprite.pose.x + x, sprite.pose.y + y), >, 0);
}

static void test_the_way_out_is_shortest(void) {
  static const char *const frames[] = {"box", "crate", "ball", "pill"};
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 160; i++) {
    g_autoptr(Level) level = random_level(random, "..###");

    check_way_out(level,
                  level_sprite(level, frames[i % 4], random_between(random, 0, 160),
                               random_between(random, 0, 160)),
                  1e-4);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/roam/never-enters-a-wall", test_never_enters_a_wall);
  g_test_add_func("/roam/way-out-is-shortest", test_the_way_out_is_shortest);
  return g_test_run();
}
