/* Files that are refused: each with its place, its cause, or the limit that it passes. */
#include "lib/fixture.h"
#include "support/test-paths.h"

#include <unistd.h>

#define TOP(keys) "{'hitloom': 1,\n" keys ", 'frames': []}"
#define FRAME(keys) "{'hitloom': 1, 'frames': [\n" keys "]}"
#define SHAPE(shape) FRAME("{'name': 'é', 'shapes': [" shape "]}")
#define ANIMATION(keys) "{'hitloom': 1, 'frames': [{'name': 'a'}],\n'animations': [" keys "]}"
#define STEP(step) ANIMATION("{'name': 'go', 'steps': [" step "]}")

typedef struct {
  const char *marked; /* in fixture_json()'s spelling, with ` for ' and ^ before the fault */
  const char *cause;
} Fault;

static HitloomError refuse(const char *text, size_t length, HitloomStatus status,
                           const char *cause) {
  HitloomSheet *sheet = NULL;
  HitloomError error = {0};
  HitloomStatus found =
      hitloom_sheet_load(text, length, SIZED(HitloomOptions, .name = "a.json"), &sheet, &error);

  if (found != status || strstr(error.message, cause) == NULL)
    g_error("expected “%s”, but status %d says: %s", cause, found, error.message);
  g_assert_null(sheet);
  g_assert_cmpint(error.status, ==, found);
  return error;
}

static void check_faults(const Fault *faults, size_t count, HitloomStatus status) {
  for (size_t i = 0; i < count; i++) {
    g_autofree char *marked = fixture_json(faults[i].marked);
    g_auto(GStrv) halves = g_strsplit(g_strdelimit(marked, "`", '\''), "^", 2);
    g_auto(GStrv) lines = g_strsplit(*halves[0] != '\0' ? halves[0] : " ", "\n", -1);
    g_autofree char *text = g_strjoinv("", halves);
    guint line = g_strv_length(lines);
    guint column = *halves[0] != '\0' ? (guint)g_utf8_strlen(lines[line - 1], -1) + 1 : 1;
    g_autofree char *place = g_strdup_printf("a.json:%u:%u: ", line, column);
    HitloomError error = refuse(text, strlen(text), status, faults[i].cause);

    if (!g_str_has_prefix(error.message, place) || error.line != line || error.column != column)
      g_error("expected the place %s, but: %s", place, error.message);
  }
}

static void test_syntax(void) {
  static const Fault faults[] = {
      {"{'hitloom': 1^\r\n'frames': []}", "expected a comma"},
      {"{\r\n'hitloom': 1,\r\n'frames': [^", "cut short"},
      {"{'hitloom': 1, ^'fra", "cut short"},
      {"{'hitloom': 1, 'frames': []}\n^}", "more follows"},
      {TOP("^alpha: 1"), "key in double quotes"},
      {TOP("^`alpha`: 1"), "straight double quotes"},
      {TOP("^“alpha”: 1"), "straight double quotes"},
      {TOP("'alpha' ^1"), "colon"},
      {TOP("'alpha': ^,"), "something is missing"},
      {TOP("'masks': ^True"), "lower case"},
      {TOP("'alpha': ^12px"), "no unit"},
      {TOP("'alpha': ^012"), "not a number"},
      {TOP("'alpha': ^.5"), "not a number"},
      {TOP("'x-a': [1^}"), "comma or ]"},
      {TOP("'x-a': ^'open\n"), "not closed"},
      {TOP("'x-a': 'art^\\hero.png'"), "backslash"},
      {TOP("'x-a': '^\\ud800'"), "escape"},
      {TOP("'x-a': '^\\u0000'"), "escape"},
      {TOP("'x-a': 'a^\tb'"), "tab"},
      {TOP("'x-a': 'caf^\xE9'"), "UTF-8"},
      {TOP("^\xC2\xA0'alpha': 1"), "U+00A0"},
      {TOP("^# note\n'alpha': 1"), "//"},
      {TOP("^/* note"), "never ends"},
      {TOP("^<<<<<<< HEAD\n'alpha': 1"), "merge conflict"},
  };

  check_faults(faults, G_N_ELEMENTS(faults), HITLOOM_ERROR_SYNTAX);
  refuse("version https://git-lfs", 23, HITLOOM_ERROR_SYNTAX, "a.json: it is a Git LFS pointer");
  refuse("", 0, HITLOOM_ERROR_SYNTAX, "a.json: the file is empty");
  refuse("\xFF\xFE{\0}\0", 6, HITLOOM_ERROR_SYNTAX, "UTF-16");
  refuse("\x89PNG\r\n", 6, HITLOOM_ERROR_SYNTAX, "not UTF-8");
}

static void test_top_level(void) {
  static const Fault faults[] = {
      {"^[]", "not a hitbox file"},
      {"^{'frames': {'atlas': 1}, 'meta': {}}", "not a hitbox file"},
      {"^{'hitloom': 1}", "no “frames”"},
      {"{'hitloom': ^0, 'frames': []}", "format version"},
      {"{'hitloom': 1, 'frames': ^{}}", "needs a list"},
      {TOP("'alpha': 1, ^'alpha': 2"), "“alpha” appears twice"},
      {TOP("'x-a': {'k': 1, ^'k': 2}"), "“k” appears twice"},
      {TOP("'alpha': ^0"), "from 1 to 255"},
      {TOP("'alpha': ^'9'"), "no quotes"},
      {TOP("'tick_rate': ^0"), "above 0"},
      {TOP("'masks': ^1"), "true or false"},
      {TOP("'properties': ^3"), "object"},
      {TOP("'rules': {'test': ^'boxes'}"), "no test “boxes”; use shapes"},
      {TOP("'rules': {'tile_test': ^'pixels'}"), "one of"},
      {TOP("'rules': {'pairs': [^'hit', 'hurt']}"), "two kinds"},
      {TOP("'rules': {'pairs': [^['hit']]}"), "two kinds"},
      {TOP("'images': [^'a.png']"), "needs an object"},
      {TOP("'images': [^{}]"), "needs a “file”"},
      {TOP("'images': [{'file': 'a'}, ^{'file': 'a'}]"), "listed twice"},
      {TOP("'images': [{'file': 'a', 'color_key': ^'pink'}]"), "hexadecimal"},
      {TOP("'parts': [^{'kind': 'hit'}]"), "name"},
      {TOP("'parts': [{'name': 'a'}, ^{'name': 'a'}]"), "two parts are named “a”"},
      {TOP("'parts': [^{'name': 'a', 'kind': ''}]"), "kind cannot be empty"},
      {TOP("'parts': [{'name': 'a', 'priority': ^0.5}]"), "whole number"},
  };

  check_faults(faults, G_N_ELEMENTS(faults), HITLOOM_ERROR_INVALID);
}

static void test_frames_and_animations(void) {
  static const Fault faults[] = {
      {FRAME("{'name': 'a'}, ^{'name': 'a'}"), "two frames are named “a”"},
      {FRAME("{'name': ^7}"), "needs text"},
      {FRAME("^{'image': 'b.png'}"), "“b.png” is not listed"},
      {FRAME("{'region': ^[0, 0, 0, 4]}"), "above zero"},
      {FRAME("{'region': ^[0, 0, 1.5, 4]}"), "whole numbers"},
      {FRAME("^{'region': [-1, 0, 1, 4]}"), "0 or more"},
      {FRAME("{'rotated': ^true}"), "\"cw\", \"ccw\""},
      {FRAME("{'origin': ^4}"), "2 numbers: [x, y]"},
      {FRAME("^{'bounds': [-1, 0, 1, 1]}"), "“bounds”"},
      {SHAPE("^{'part': 'a'}"), "exactly one of"},
      {SHAPE("^{'point': [0, 0], 'circle': [0, 0, 1]}"), "exactly one of"},
      {SHAPE("{'rect': ^[0, 0, 1]}"), "4 numbers: [x, y, w, h]"},
      {SHAPE("{'rect': [0, ^null, 1, 1]}"), "needs a number"},
      {SHAPE("^{'rect': [0, 0, -1, 1]}"), "above zero"},
      {SHAPE("^{'circle': [0, 0, 0]}"), "above zero"},
      {SHAPE("{'polygon': ^[0, 0, 1, 0, 1]}"), "an x and a y"},
      {SHAPE("^{'polygon': [0, 0, 1, 0]}"), "three corners"},
      {SHAPE("^{'polygon': [0, 0, 4, 0, 0, 4, 0, 0]}"), "corners 4 and 1"},
      {SHAPE("^{'polygon': [0, 0, 4, 4, 4, 0, 0, 4]}"), "crosses"},
      {STEP("^{'frame': 'b', 'ms': 1}"), "no frame is named “b”"},
      {STEP("^{'ms': 1}"), "needs a “frame”"},
      {STEP("^{'frame': 'a'}"), "either “ms” or “ticks”"},
      {STEP("^{'frame': 'a', 'ms': 1, 'ticks': 1}"), "either “ms” or “ticks”"},
      {STEP("^{'frame': 'a', 'ms': -1}"), "\"ticks\": -1"},
      {STEP("^{'frame': 'a', 'ticks': 1.5}"), "whole number"},
      {ANIMATION("{'name': 'go'}, ^{'name': 'go'}"), "two animations"},
      {ANIMATION("^{'name': 'go', 'loop_from': 1}"), "past the last step"},
      {ANIMATION("^{'name': 'go', 'loop_from': 'a'}"), "no step shows"},
  };

  check_faults(faults, G_N_ELEMENTS(faults), HITLOOM_ERROR_INVALID);
}

static void test_too_new(void) {
  static const Fault faults[] = {
      {"{'hitloom': ^2, 'frames': []}", "format version 2"},
      {"{'frames': [{'shapes': [{'spline': []}]}], 'hitloom': ^2}", "format version 2"},
      {"{'frames': [{'origin': [2e6, 0]}], 'hitloom': ^2}", "format version 2"},
      {TOP("'requires': [^'splines']"), "“splines”"},
      {TOP("'rules': {'test': 'curves'}, 'requires': [^'splines']"), "“splines”"},
  };

  check_faults(faults, G_N_ELEMENTS(faults), HITLOOM_ERROR_TOO_NEW);
}

static void test_limits_of_size(void) {
  static const Fault faults[] = {
      {SHAPE("^{'point': [1000000.25, 0]}"), "1,000,000"},
      {SHAPE("^{'circle': [0, 0, 1e999]}"), "1,000,000"},
      {FRAME("^{'origin': [0, -1000001]}"), "1,000,000"},
      {FRAME("^{'size': [16385, 1]}"), "16,384"},
      {FRAME("^{'region': [0, 0, 1, 1e30]}"), "16,384"},
  };
  char *huge = g_malloc0(HITLOOM_MAX_FILE_BYTES + 1);

  check_faults(faults, G_N_ELEMENTS(faults), HITLOOM_ERROR_LIMIT);
  refuse(huge, HITLOOM_MAX_FILE_BYTES + 1, HITLOOM_ERROR_LIMIT, "64 MB");
  g_free(huge);
  hitloom_sheet_free(fixture_sheet("'frames': [{'size': [16384, 1], 'origin': [1e6, -1e6]}]"));
}

typedef void (*AddItem)(GString *text, int index);

/* A list of `most` items loads, and one more is refused. */
static void check_count(const char *before, AddItem add_item, const char *after, int most,
                        const char *cause) {
  g_autoptr(GString) list = g_string_new(before);

  for (int i = 0; i < most; i++)
    add_item(list, i);

  g_autofree char *keys = g_strconcat(list->str, after, NULL);

  hitloom_sheet_free(fixture_sheet(keys));
  add_item(list, most);

  g_autofree char *json = g_strconcat("{'hitloom': 1, ", list->str, after, "}", NULL);
  g_autofree char *text = fixture_json(json);

  refuse(text, strlen(text), HITLOOM_ERROR_LIMIT, cause);
}

static void add_frame(GString *text, int index) {
  g_string_append(text, "{},");
}

static void add_shape(GString *text, int index) {
  g_string_append(text, "{'point': [0, 0]},");
}

static void add_corner(GString *text, int index) {
  g_string_append_printf(text, "%d, %d,", index, index * index);
}

static void add_level(GString *text, int index) {
  g_string_insert(text, (gssize)text->len - index, "[]");
}

/* 32 MB of mask: a solid pixel in the first corner, and one in the last. */
static void add_mask(GString *text, int index) {
  g_string_append(text, "{'bounds': [0, 0, 16384, 16384], 'mask': 'AB-____HB'},");
}

static void test_limits_of_count(void) {
  check_count("'frames': [", add_frame, "]", HITLOOM_MAX_FRAMES, "100,000");
  check_count("'frames': [{'shapes': [", add_shape, "]}]", HITLOOM_MAX_BOXES, "1,024");
  check_count("'frames': [{'shapes': [{'polygon': [", add_corner, "]}]}]", HITLOOM_MAX_CORNERS,
              "limit of 256");
  check_count("'frames': [], 'x-deep': ", add_level, "", HITLOOM_MAX_NESTING - 1, "64 levels");
}

static void test_limit_of_masks(void) {
  g_autoptr(GString) json = g_string_new("{'hitloom': 1, 'frames': [");

  for (int i = 0; i < 8; i++)
    add_mask(json, i);

  g_autofree char *text = fixture_json(g_string_append(json, "]}")->str);

  refuse(text, strlen(text), HITLOOM_ERROR_LIMIT, "256 MB");
}

static void check_unreadable(const char *path, HitloomStatus status, const char *cause) {
  HitloomSheet *sheet = NULL;
  HitloomError error;

  g_assert_cmpint(hitloom_sheet_load_file(path, NULL, &sheet, &error), ==, status);
  g_assert_null(sheet);
  g_assert_true(g_str_has_prefix(error.message, path));
  g_assert_nonnull(strstr(error.message, cause));
}

static void test_unreadable_files(void) {
  g_autofree char *missing = test_scratch_path("missing.json");
  g_autofree char *folder = g_path_get_dirname(missing);
  g_autofree char *huge = test_scratch_file("huge.json", "", 0);

  g_assert_cmpint(truncate(huge, HITLOOM_MAX_FILE_BYTES + 1), ==, 0);
  check_unreadable(missing, HITLOOM_ERROR_IO, "No such file");
  check_unreadable(folder, HITLOOM_ERROR_IO, "directory");
  check_unreadable(huge, HITLOOM_ERROR_LIMIT, "64 MB");
}

static const char *translate(void *user, const char *format) {
  return g_str_equal(format, "the file is empty") ? "le fichier est vide" : format;
}

static void test_messages_are_translated_and_fit(void) {
  g_autoptr(GString) name = g_string_new(NULL);
  HitloomSheet *sheet = NULL;
  HitloomError error;

  for (int i = 0; i < 1000; i++)
    g_string_append(name, "語");
  hitloom_sheet_load("", 0, SIZED(HitloomOptions, .name = name->str, .translate = translate),
                     &sheet, &error);
  g_assert_true(g_str_has_suffix(error.message, "語: le fichier est vide"));
  g_assert_true(g_utf8_validate(error.message, -1, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/errors/syntax", test_syntax);
  g_test_add_func("/errors/top-level", test_top_level);
  g_test_add_func("/errors/frames-and-animations", test_frames_and_animations);
  g_test_add_func("/errors/too-new", test_too_new);
  g_test_add_func("/errors/limits-of-size", test_limits_of_size);
  g_test_add_func("/errors/limits-of-count", test_limits_of_count);
  g_test_add_func("/errors/limit-of-masks", test_limit_of_masks);
  g_test_add_func("/errors/unreadable-files", test_unreadable_files);
  g_test_add_func("/errors/messages-are-translated-and-fit", test_messages_are_translated_and_fit);
  return g_test_run();
}
