/* What debug drawing hands over. */
#include "lib/motion/level.h"

/* Appends "role part/kind type x,y,w,h;" with the shape's bounds. */
static void spell_item(void *text, const HitloomDrawItem *item) {
  HitloomRect box = hitloom_shape_bounds(&item->shape);

  g_string_append_printf(text, "%u %s/%s %s %g,%g,%g,%g;", item->role, item->part, item->kind,
                         hitloom_shape_type_name(item->shape.type), box.x, box.y, box.w, box.h);
}

static void test_sprite(void) {
  g_autoptr(Level) level = level_new(".");
  g_autoptr(GString) text = g_string_new(NULL);
  HitloomSprite sprite = level_sprite(level, "boxer", 100, 50);

  sprite.pose.flip = HITLOOM_FLIP_X;
  sprite.pose.scale = 2;
  assert_ok(hitloom_draw_sprite(&sprite, HITLOOM_DRAW_ALL, spell_item, text));
  g_assert_cmpstr(text->str, ==,
                  "2 / rect 96,50,4,4;1 feet/push rect 92,26,16,24;"
                  "1 fist/hit circle 80,30,8,8;4 / point 100,50,0,0;");
  assert_ok(
      hitloom_draw_sprite(&sprite, HITLOOM_DRAW_ORIGIN, spell_item, g_string_truncate(text, 0)));
  g_assert_cmpstr(text->str, ==, "4 / point 100,50,0,0;");
  g_assert_cmpint(hitloom_draw_sprite(&sprite, HITLOOM_DRAW_ALL, NULL, NULL), ==,
                  HITLOOM_ERROR_INVALID);
}

static void test_contacts(void) {
  g_autoptr(Level) level = level_new(".");
  g_autoptr(GString) text = g_string_new(NULL);
  HitloomSprite a = level_sprite(level, "boxer", 0, 0);
  HitloomSprite b = level_sprite(level, "box", 13, 0);
  HitloomVerdict verdict;
  HitloomContact contact;

  assert_ok(hitloom_collide(&a, &b, NULL, &verdict, &contact, 1));
  assert_ok(hitloom_draw_contacts(&a, &b, &contact, 1, spell_item, text));
  g_assert_cmpstr(text->str, ==, "8 / point 9,-8,0,0;");
  g_assert_cmpint(hitloom_draw_contacts(&b, &a, &contact, 1, spell_item, text), ==,
                  HITLOOM_ERROR_INVALID);
}

static void test_tiles(void) {
  g_autoptr(Level) level = level_new("#.# ./.");
  g_autoptr(GString) text = g_string_new(NULL);

  assert_ok(hitloom_draw_tiles(&level->map, NULL, spell_item, text));
  g_assert_cmpstr(text->str, ==,
                  "16 / rect 0,0,16,16;16 / rect 32,0,16,16;16 ramp/hurt polygon 16,16,16,16;");
  assert_ok(hitloom_draw_tiles(&level->map, &(HitloomRect){20, -9, 99, 20}, spell_item,
                               g_string_truncate(text, 0)));
  g_assert_cmpstr(text->str, ==, "16 / rect 32,0,16,16;");
  g_assert_cmpint(hitloom_draw_tiles(&level->map, &(HitloomRect){.x = NAN}, spell_item, text), ==,
                  HITLOOM_ERROR_INVALID);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draw/sprite", test_sprite);
  g_test_add_func("/draw/contacts", test_contacts);
  g_test_add_func("/draw/tiles", test_tiles);
  return g_test_run();
}
