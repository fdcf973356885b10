/* The library's own JSON reader and number writer, against jansson. */
#include "lib/fixture.h"

#include <jansson.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static json_t *parse(const char *text, size_t length) {
  return json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, NULL);
}

static char *random_text(GRand *random) {
  static const int highest[] = {0x7F, 0x7F, 0x7FF, 0xD7FF, 0x10FFFF};
  GString *text = g_string_new(NULL);

  for (int i = random_between(random, 0, 8); i > 0; i--) {
    gunichar character = (gunichar)random_between(random, 1, highest[i % G_N_ELEMENTS(highest)]);

    g_string_append_unichar(text, g_unichar_validate(character) ? character : '\\');
  }
  return g_string_free(text, FALSE);
}

/* Within ±1,000,000: a short decimal, or any double down to the very smallest. */
static double random_number(GRand *random) {
  double digits = random_between(random, -999999, 999999);

  if (g_rand_boolean(random))
    return digits / pow(10, random_between(random, 0, 12));
  return ldexp(digits + g_rand_double(random),
               -random_between(random, 0, g_rand_boolean(random) ? 20 : 1090));
}

/* Lists and objects within one another, each with a few values of other types. */
static json_t *random_object(GRand *random) {
  json_t *value = json_null();

  for (int level = random_between(random, 0, 6); level >= 0; level--) {
    g_autofree char *text = random_text(random);
    json_t *items[] = {value,
                       json_string(text),
                       json_real(random_number(random) * 1e30),
                       json_boolean(level % 2),
                       json_array(),
                       json_object()};
    int count = random_between(random, 1, G_N_ELEMENTS(items));

    value = level == 0 || g_rand_boolean(random) ? json_object() : json_array();
    for (int i = 0; i < (int)G_N_ELEMENTS(items); i++) {
      g_autofree char *key = random_text(random);

      if (i < count && json_is_object(value))
        json_object_set(value, key, items[i]);
      else if (i < count)
        json_array_append(value, items[i]);
      json_decref(items[i]);
    }
  }
  return value;
}

static void test_random_values_survive(void) {
  static const size_t layouts[] = {JSON_COMPACT, JSON_INDENT(3) | JSON_ESCAPE_SLASH,
                                   JSON_ENSURE_ASCII};
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 1000; i++) {
    g_autofree char *letters = random_text(random);
    g_autofree char *name = g_strconcat("a", letters, NULL);
    g_autoptr(json_t) file = json_pack("{s:f, s:f, s:[{s:s, s:[ff], s:[], s:o}]}", "hitloom", 1.0,
                                       "alpha", 128.0, "frames", "name", name, "origin", 0.0, 0.0,
                                       "shapes", "properties", random_object(random));

    json_object_set_new(file, "x-any", random_object(random));

    g_autofree char *text = json_dumps(file, layouts[i % G_N_ELEMENTS(layouts)]);
    g_autoptr(HitloomSheet) sheet = fixture_load(text);
    g_autofree char *written = fixture_write(sheet);
    g_autoptr(json_t) again = parse(written, strlen(written));

    g_assert_nonnull(hitloom_sheet_find_frame(sheet, name));
    g_assert_true(json_equal(file, again));
  }
}

static int significant_digits(const char *number) {
  int count = 0;
  int zeros = 0;

  for (; *number != ',' && *number != 'e'; number++)
    if (*number >= '1' && *number <= '9') {
      count += (count > 0 ? zeros : 0) + 1;
      zeros = 0;
    } else {
      zeros += *number == '0';
    }
  return count;
}

static int fewest_digits(double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  int digits = 0;

  do
    g_snprintf(text, sizeof text, "%.*g", ++digits, value);
  while (g_ascii_strtod(text, NULL) != value);
  return digits;
}

static void test_numbers_are_exact_and_short(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 3000; i++) {
    double value = random_number(random);
    g_autofree char *keys =
        g_strdup_printf("'frames': [{'origin': [%.*e, 0]}]", random_between(random, 16, 60), value);
    g_autoptr(HitloomSheet) sheet = fixture_sheet(keys);
    g_autofree char *written = fixture_write(sheet);
    const char *list = strchr(strstr(written, "\"origin\""), '[');
    g_autoptr(json_t) origin = json_loads(list, JSON_DISABLE_EOF_CHECK, NULL);

    g_assert_cmpfloat(hitloom_frame_desc(hitloom_sheet_frame(sheet, 0))->origin.x, ==, value);
    g_assert_cmpfloat(json_number_value(json_array_get(origin, 0)), ==, value);
    g_assert_cmpint(significant_digits(list), <=, fewest_digits(value));
  }
}

static void mutate(GRand *random, GString *text) {
  static const char *const scraps[] = {"\"", "\\", ",",  ":",    "[",     "]",    "{",  "}",
                                       "-",  "0",  "9",  ".",    "e",     "null", "/*", "//",
                                       "\n", "{}", "[]", "\\u1", "1e999", "\xC3"};
  int at = random_between(random, 0, (int)text->len - 1);
  int from = random_between(random, 0, (int)text->len - 1);
  int length = random_between(random, 1, g_rand_boolean(random) ? 2 : 40);
  g_autofree char *piece = g_strndup(text->str + from, (gsize)length);

  switch (random_between(random, 0, 3)) {
  case 0:
    text->str[at] = (char)g_rand_int(random);
    break;
  case 1:
    g_string_erase(text, at, MIN(length, (int)text->len - at));
    break;
  case 2:
    g_string_insert(text, at, piece);
    break;
  default:
    g_string_insert(text, at, scraps[from % G_N_ELEMENTS(scraps)]);
    break;
  }
}

/* Whether the text needs more than jansson gives: comments, trailing commas or huge numbers. */
static bool needs_leniency(const GString *text) {
  return g_regex_match_simple("/[/*]|,\\s*[]}]|\\d[eE][+-]?\\d{3}", text->str, G_REGEX_RAW, 0);
}

/* Returns whether it loaded. The copy has no NUL after it, to catch a read past the end. */
static bool check_mutant(const GString *text) {
  g_autofree char *exact = g_memdup2(text->str, text->len);
  g_autoptr(json_t) json = parse(text->str, text->len);
  g_autoptr(HitloomSheet) sheet = NULL;
  HitloomError error;

  if (hitloom_sheet_load(exact, text->len, NULL, &sheet, &error) != HITLOOM_OK) {
    g_assert_true(g_utf8_validate(error.message, -1, NULL));
    /* jansson reads a NUL after a number as a blank. */
    g_assert_true(error.status != HITLOOM_ERROR_SYNTAX || json == NULL ||
                  strlen(text->str) < text->len);
    return false;
  }
  g_assert_true(json != NULL || needs_leniency(text));

  g_autofree char *written = fixture_write(sheet);
  g_autoptr(HitloomSheet) reloaded = fixture_load(written);
  g_autofree char *rewritten = fixture_write(reloaded);

  g_assert_cmpstr(rewritten, ==, written);
  return true;
}

static void test_mutations(void) {
  g_autoptr(GRand) random = fixture_random();
  g_autofree char *sound = fixture_every_key();
  int loaded = 0;

  for (int i = 0; i < 2500; i++) {
    g_autoptr(GString) text = g_string_new(sound);

    for (int changes = 1 + i % 2; changes > 0; changes--)
      mutate(random, text);
    loaded += check_mutant(text);
  }
  g_assert_cmpint(loaded, >, 100);
}

static void test_every_truncation(void) {
  g_autofree char *sound = fixture_every_key();

  for (gssize length = strrchr(sound, '}') - sound; length > 0; length--) {
    g_autoptr(GString) text = g_string_new_len(sound, length);

    g_assert_false(check_mutant(text));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json/random-values-survive", test_random_values_survive);
  g_test_add_func("/json/numbers-are-exact-and-short", test_numbers_are_exact_and_short);
  g_test_add_func("/json/mutations", test_mutations);
  g_test_add_func("/json/every-truncation", test_every_truncation);
  return g_test_run();
}
