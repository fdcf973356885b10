/* Reading and writing files that are sound, however they were typed. */
#include "lib/fixture.h"
#include "support/test-locale.h"
#include "support/test-paths.h"

#include <locale.h>

/* Appends a line such as "2 3:5: cause" to a GString. */
static void note_warning(void *notes, HitloomWarning warning, const char *message) {
  g_string_append_printf(notes, "%d %s\n", (int)warning, message);
}

/* Returns the text as it is written back. `warnings` is a pattern for all that the reader says. */
static char *rewrite(const char *json, const char *warnings) {
  g_autofree char *text = fixture_json(json);
  g_autoptr(GString) notes = g_string_new(NULL);
  g_autoptr(HitloomSheet) sheet = NULL;

  assert_ok(hitloom_sheet_load(text, strlen(text),
                               SIZED(HitloomOptions, .warn = note_warning, .user = notes), &sheet,
                               NULL));

  char *written = fixture_write(sheet);

  if (!g_pattern_match_simple(warnings, notes->str))
    g_error("the warnings were: %s", notes->str);
  return written;
}

static void check_alike(const char *typed, const char *plain, const char *warnings) {
  g_autofree char *from_typed = rewrite(typed, warnings);
  g_autofree char *from_plain = rewrite(plain, "");

  g_assert_cmpstr(from_typed, ==, from_plain);
}

/* The file has unknown keys at every level. */
static void test_every_key_is_written_back(void) {
  g_autofree char *text = fixture_every_key();
  g_autofree char *written = rewrite(text, "");

  g_assert_cmpstr(written, ==, text);
}

static void test_every_key_is_understood(void) {
  g_autofree char *text = fixture_every_key();
  g_autoptr(HitloomSheet) sheet = fixture_load(text);
  const HitloomSheetDesc *desc = hitloom_sheet_desc(sheet);
  const HitloomFrame *frame = hitloom_sheet_find_frame(sheet, "punch");
  const HitloomFrameDesc *punch = hitloom_frame_desc(frame);
  const HitloomBoxDesc *fist = hitloom_box_desc(hitloom_frame_box(frame, 1));
  const HitloomPartDesc *muzzle = hitloom_part_desc(hitloom_sheet_find_part(sheet, "muzzle"));
  HitloomCut cut = {{1, 1, 40, 30}, HITLOOM_ROTATED_CW, 48, 48, 9, -2, HITLOOM_FLIP_X};

  g_assert_true(desc->alpha == 100 && desc->tick_rate == 30 && desc->masks);
  g_assert_cmpint(desc->rules->test, ==, HITLOOM_TEST_SHAPES_THEN_PIXELS);
  g_assert_cmpint(desc->rules->tile_test, ==, HITLOOM_TEST_BOUNDS);
  g_assert_cmphex(hitloom_sheet_image(sheet, 0)->color_key, ==, 0xFF00FF);
  g_assert_cmpint(memcmp(&punch->cut, &cut, sizeof cut), ==, 0);
  g_assert_true(punch->origin.x == 24 && punch->origin.y == 47.5);
  g_assert_true(fist->shape.circle.center.x == 40.25 && fist->shape.circle.radius == 4);
  g_assert_cmpstr(fist->properties, ==, "{\"damage\": 5}");
  g_assert_cmpstr(fist->unknown, ==, "{\"x-shape\": \"kept\"}");
  g_assert_true(muzzle->unlisted && g_str_equal(muzzle->kind, "hurt"));
  g_assert_cmpuint(hitloom_sheet_part_count(sheet), ==, 4);
  for (int i = 0; i < 12; i++)
    g_assert_cmpint(hitloom_mask_get(punch->mask, 2 + i % 4, 1 + i / 4), ==,
                    ".##.####.#.#"[i] == '#');
}

static void test_the_least_file(void) {
  g_autofree char *written = rewrite("{'frames':[{'shapes':[{'point':[1,2]}]}],'hitloom':1}", "");

  g_assert_cmpstr(written, ==,
                  "{\n"
                  "  \"hitloom\": 1,\n"
                  "  \"alpha\": 128,\n"
                  "  \"frames\": [\n"
                  "    {\"name\": \"frame_0\", \"origin\": [0, 0], \"shapes\": [\n"
                  "      {\"part\": \"body\", \"point\": [1, 2]}\n"
                  "    ]}\n"
                  "  ]\n"
                  "}\n");
}

static void test_as_people_type(void) {
  static const char plain[] =
      "{'hitloom': 1, 'images': [{'file': 'é/🎮', 'color_key': 'ff00aa'}], 'rules': {'test': "
      "'pixels'}, 'parts': [{'name': 'a', 'kind': 'hit'}], 'frames': [{'name': 'f', 'rotated': "
      "'cw', 'shapes': [{'rect': [0, 10, 2.5, 4]}]}]}";

  check_alike("\xEF\xBB\xBF{\r\n\t'frames': [{'shapes': [{'rect': [-0, 1e1, 2.50, 40E-1,],},],\r\n"
              "'rotated': 'CW', 'name': 'f', 'origin': null, 'properties': {}},],\r\n"
              "'parts': [{'kind': 'Hit', 'name': 'a'}], 'rules': {'test': 'PIXELS'},\r\n"
              "'images': [{'color_key': '#FF00aa', 'file': '\\u00e9\\/\\ud83c\\udfae'}],\r\n"
              "'requires': [], 'animations': [], 'hitloom': 1.0,}\r\n",
              plain, "");
  check_alike("{'hitloom': 1, // the version\n 'frames' /* none\nyet */ : [/**/]} // end",
              "{'hitloom': 1, 'frames': []}", "1 1:16: saving drops comments*\n");
  check_alike("{'hitloom': 1, 'frames': [], 'x-url': ['a//b', {'k' :1 ,} ,]}",
              "{'hitloom': 1, 'frames': [], 'x-url': ['a//b', {'k': 1}]}", "");
}

static void test_near_misses_get_a_warning(void) {
  static const char *const typos[] = {"orgin", "origins", "orogin", "oriign", "Origin"};

  for (size_t i = 0; i < G_N_ELEMENTS(typos); i++) {
    g_autofree char *json = g_strdup_printf("{'hitloom': 1, 'frames': [\n{'%s': 7}]}", typos[i]);
    g_autofree char *written = rewrite(json, "2 2:2: *did you mean “origin”?\n");

    g_assert_nonnull(strstr(written, typos[i]));
  }
  g_free(rewrite("{'hitloom': 1, 'frames': [{'orig': 7, 'x-origin': 7}]}", ""));
}

static void test_masks_are_written_when_needed(void) {
  static const struct {
    const char *keys;
    bool written;
  } cases[] = {{"'masks': false", false},
               {"'masks': true", true},
               {"'rules': {'test': 'bounds'}", false},
               {"'rules': {'test': 'leading-edge'}", false},
               {"'rules': {'test': 'pixels'}", true},
               {"'rules': {'test': 'shapes-then-pixels'}", true},
               {"'rules': {'test': 'pixels-in-shapes'}", true}};

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *keys =
        g_strconcat("'images': [{'file': 'a'}], 'frames': [{}], ", cases[i].keys, NULL);
    g_autoptr(HitloomSheet) sheet = fixture_sheet(keys);

    fixture_paint(sheet, "........../.########./.########./.########./.########./.##...###.");

    g_autofree char *text = fixture_write(sheet);

    g_assert_nonnull(strstr(text, "\"bounds\": [1, 1, 8, 5]"));
    g_assert_cmpint(strstr(text, "\"mask\": \"AiBDD\"") != NULL, ==, cases[i].written);
  }
}

static void test_a_damaged_mask_is_left_out(void) {
  static const char *const damaged[] = {"", "AD", "AF", "A!", "Ag", "CC", "A________A"};
  static const char file[] = "{'hitloom': 1, 'masks': true, 'frames': [{'bounds': [0, 0, 2, 2]";
  g_autofree char *without = g_strconcat(file, "}]}", NULL);

  for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
    g_autofree char *json = g_strconcat(file, ", 'mask': '", damaged[i], "'}]}", NULL);

    check_alike(json, without, "3 1:42: the mask of frame “frame_0”*\n");
  }
}

static void test_from_a_file(void) {
  g_autofree char *text = fixture_every_key();
  g_autofree char *padding = g_strnfill(100000, ' ');
  g_autofree char *padded = g_strconcat(padding, text, NULL);
  g_autofree char *path = test_scratch_file("héros.hitloom.json", padded, -1);
  g_autoptr(HitloomSheet) sheet = NULL;

  assert_ok(hitloom_sheet_load_file(path, NULL, &sheet, NULL));

  g_autofree char *written = fixture_write(sheet);

  g_assert_cmpstr(written, ==, text);
}

static void test_decimal_comma(void) {
  if (!test_use_decimal_comma()) {
    g_test_skip("localedef cannot make a locale here");
    return;
  }
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
  test_every_key_is_written_back();

  g_autofree char *written =
      rewrite("{'hitloom': 1, 'frames': [{'origin': [0.30000000000000004, 12345.5]}]}", "");

  g_assert_nonnull(strstr(written, "[0.30000000000000004, 12345.5]"));
  g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/file/every-key-is-written-back", test_every_key_is_written_back);
  g_test_add_func("/file/every-key-is-understood", test_every_key_is_understood);
  g_test_add_func("/file/the-least-file", test_the_least_file);
  g_test_add_func("/file/as-people-type", test_as_people_type);
  g_test_add_func("/file/near-misses-get-a-warning", test_near_misses_get_a_warning);
  g_test_add_func("/file/masks-are-written-when-needed", test_masks_are_written_when_needed);
  g_test_add_func("/file/a-damaged-mask-is-left-out", test_a_damaged_mask_is_left_out);
  g_test_add_func("/file/from-a-file", test_from_a_file);
  g_test_add_func("/file/decimal-comma", test_decimal_comma);
  return g_test_run();
}
