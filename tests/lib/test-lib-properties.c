/* Typed properties, and a part's colour. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

static const char KEYS[] =
    "'parts': [{'name': 'fist', 'color': '#FF8000', 'properties': {'damage': 5, 'stun': true}}],"
    "'frames': [{'name': 'f', 'properties': {'price': 1.50, 'say': 'a\\n\\u00e9', 'off': false,"
    "  'push': [1, {'x':2}], 'nil': null, '': 7}, 'shapes': ["
    "  {'part': 'fist', 'rect': [0, 0, 4, 4], 'properties': {'damage': 0}},"
    "  {'part': 'fist', 'rect': [9, 0, 4, 4]}]}]";

static void assert_value(HitloomValue value, HitloomValue expected) {
  g_assert_cmpint(value.type, ==, expected.type);
  g_assert_cmpint(value.boolean, ==, expected.boolean);
  g_assert_cmpfloat(value.number, ==, expected.number);
  g_assert_cmpstr(value.text, ==, expected.text);
}

static void test_types(void) {
  static const struct {
    const char *name;
    HitloomValue value;
  } cases[] = {
      {"price", {HITLOOM_VALUE_NUMBER, .number = 1.5, .text = "1.50"}},
      {"", {HITLOOM_VALUE_NUMBER, .number = 7, .text = "7"}},
      {"say", {HITLOOM_VALUE_TEXT, .text = "a\né"}},
      {"off", {HITLOOM_VALUE_BOOLEAN, .text = "false"}},
      {"push", {HITLOOM_VALUE_JSON, .text = "[1, {\"x\": 2}]"}},
      {"nil", {HITLOOM_VALUE_JSON, .text = "null"}},
      {"x", {HITLOOM_VALUE_NONE}},
      {"Price", {HITLOOM_VALUE_NONE}},
      {NULL, {HITLOOM_VALUE_NONE}},
  };
  g_autoptr(HitloomSheet) sheet = fixture_sheet(KEYS);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_value(hitloom_frame_property(hitloom_sheet_frame(sheet, 0), cases[i].name),
                 cases[i].value);
  assert_value(hitloom_frame_property(NULL, "price"), (HitloomValue){0});
  assert_value(hitloom_box_property(NULL, "damage"), (HitloomValue){0});
  assert_value(hitloom_part_property(NULL, "damage"), (HitloomValue){0});
}

static void test_a_contact_gives_the_box_or_else_its_part(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(KEYS);
  HitloomSprite a = fixture_sprite(sheet, NULL, 0, 0);
  HitloomSprite b = fixture_sprite(sheet, NULL, 10, 0);
  HitloomVerdict verdict;
  HitloomContact contact;

  assert_ok(hitloom_collide(&a, &b, NULL, &verdict, &contact, 1));
  g_assert_cmpfloat(hitloom_box_property(contact.box_a, "damage").number, ==, 5);
  assert_value(hitloom_box_property(contact.box_b, "damage"),
               (HitloomValue){HITLOOM_VALUE_NUMBER, .text = "0"});
  g_assert_true(hitloom_box_property(contact.box_b, "stun").boolean);
  g_assert_cmpfloat(hitloom_part_property(hitloom_box_part(contact.box_b), "damage").number, ==, 5);
}

static void test_sheets_animations_and_steps_keep_their_own(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(
      "'frames': [{'name': 'f'}], 'animations': [{'name': 'go', 'properties': {'n': 2}, 'steps': ["
      "{'frame': 'f', 'ms': 1}, {'frame': 'f', 'ms': 1, 'properties': {'n': 3}}]}],"
      "'properties': {'n': 1}");
  const HitloomAnimation *animation = hitloom_sheet_animation(sheet, 0);

  g_assert_cmpfloat(hitloom_sheet_property(sheet, "n").number, ==, 1);
  g_assert_cmpfloat(hitloom_animation_property(animation, "n").number, ==, 2);
  g_assert_cmpfloat(hitloom_animation_step_property(animation, 1, "n").number, ==, 3);
  assert_value(hitloom_animation_step_property(animation, 0, "n"), (HitloomValue){0});
  assert_value(hitloom_animation_step_property(animation, 2, "n"), (HitloomValue){0});
  assert_value(hitloom_animation_step_property(NULL, 0, "n"), (HitloomValue){0});
  assert_value(hitloom_animation_property(NULL, "n"), (HitloomValue){0});
  assert_value(hitloom_sheet_property(NULL, "n"), (HitloomValue){0});
}

static void *count_allocation(void *count, size_t bytes) {
  ++*(int *)count;
  return malloc(bytes);
}

static void release(void *count, void *block) {
  free(block);
}

static void test_built_values_are_read_without_allocating(void) {
  int count = 0;
  HitloomBuilder *builder = hitloom_builder_new(
      SIZED(HitloomOptions, .allocate = count_allocation, .release = release, .user = &count));

  hitloom_builder_add_frame(
      builder, SIZED(HitloomFrameDesc, .name = "f", .properties = " { \"a\" : \"\\\"b\", } "));

  g_autoptr(HitloomSheet) sheet = fixture_finish(builder);

  count = 0;
  for (int i = 0; i < 100000; i++)
    g_assert_cmpstr(hitloom_frame_property(hitloom_sheet_frame(sheet, 0), "a").text, ==, "\"b");
  g_assert_cmpint(count, ==, 0);
}

static void test_color(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(KEYS);
  g_autofree char *text = fixture_write(sheet);
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  g_assert_cmphex(hitloom_part_desc(hitloom_sheet_part(sheet, 0))->color, ==, 0xFF8000);
  g_assert_nonnull(strstr(text, "\"kind\": \"hurt\", \"color\": \"ff8000\", \"properties\""));
  hitloom_builder_add_part(
      builder, SIZED(HitloomPartDesc, .name = "black", .has_color = true, .unlisted = true));

  g_autoptr(HitloomSheet) built = fixture_finish(builder);
  g_autofree char *black = fixture_write(built);

  g_assert_nonnull(strstr(black, "\"color\": \"000000\""));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/properties/types", test_types);
  g_test_add_func("/properties/contact", test_a_contact_gives_the_box_or_else_its_part);
  g_test_add_func("/properties/own", test_sheets_animations_and_steps_keep_their_own);
  g_test_add_func("/properties/no-allocation", test_built_values_are_read_without_allocating);
  g_test_add_func("/properties/color", test_color);
  return g_test_run();
}
