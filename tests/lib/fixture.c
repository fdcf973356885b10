#include "lib/fixture.h"

#include "support/test-paths.h"

enum {
  MAX_CONTACTS = 32
};

char *fixture_json(const char *text) {
  return g_strdelimit(g_strdup(text), "'", '"');
}

char *fixture_every_key(void) {
  g_autofree char *path = test_source_path("tests/lib/every-key.hitloom.json");
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

HitloomSheet *fixture_load(const char *text) {
  HitloomSheet *sheet = NULL;
  HitloomError error;

  if (hitloom_sheet_load(text, strlen(text), NULL, &sheet, &error) != HITLOOM_OK)
    g_error("%s", error.message);
  return sheet;
}

HitloomSheet *fixture_sheet(const char *keys) {
  g_autofree char *file = g_strdup_printf("{'hitloom': 1, %s}", keys);
  g_autofree char *text = fixture_json(file);

  return fixture_load(text);
}

bool fixture_append(void *string, const char *text, size_t length) {
  g_string_append_len(string, text, (gssize)length);
  return true;
}

char *fixture_write(const HitloomSheet *sheet) {
  GString *text = g_string_new(NULL);
  HitloomError error;

  if (hitloom_sheet_write(sheet, fixture_append, text, &error) != HITLOOM_OK)
    g_error("%s", error.message);
  return g_string_free(text, FALSE);
}

HitloomSheet *fixture_finish(HitloomBuilder *builder) {
  HitloomSheet *sheet = NULL;
  HitloomError error;

  if (hitloom_builder_finish(builder, &sheet, &error) != HITLOOM_OK)
    g_error("%s", error.message);
  return sheet;
}

HitloomSheet *fixture_shape_sheet(const HitloomShape *shape, HitloomVec2 origin) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  hitloom_builder_add_frame(builder, SIZED(HitloomFrameDesc, .name = "only", .origin = origin));
  hitloom_builder_add_box(builder, SIZED(HitloomBoxDesc, .shape = *shape));
  return fixture_finish(builder);
}

HitloomSheet *fixture_mask_sheet(const HitloomMask *mask, HitloomVec2 origin) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  hitloom_builder_describe(builder, SIZED(HitloomSheetDesc, .masks = true));
  hitloom_builder_add_frame(
      builder, SIZED(HitloomFrameDesc, .name = "only", .origin = origin, .mask = mask));
  return fixture_finish(builder);
}

void fixture_paint(HitloomSheet *sheet, const char *rows) {
  g_autoptr(GByteArray) rgba = g_byte_array_new();
  int32_t width = (int32_t)strcspn(rows, "/");

  for (const char *letter = rows; *letter != '\0'; letter++)
    if (*letter != '/')
      g_byte_array_append(rgba, (guint8[]){0, 0, 0, *letter == '#' ? 255 : 0}, 4);

  HitloomPixels pixels = {rgba->data, width, (int32_t)rgba->len / 4 / width, 0};

  assert_ok(hitloom_sheet_set_pixels(sheet, 0, &pixels, NULL));
}

HitloomSprite fixture_sprite(const HitloomSheet *sheet, const char *frame, double x, double y) {
  HitloomSprite sprite = {frame != NULL ? hitloom_sheet_find_frame(sheet, frame)
                                        : hitloom_sheet_frame(sheet, 0),
                          {.x = x, .y = y}};

  g_assert_nonnull(sprite.frame);
  return sprite;
}

bool fixture_hit(HitloomSprite a, HitloomSprite b, const HitloomRules *rules) {
  HitloomVerdict quick;
  HitloomVerdict full;
  HitloomContact contact;

  assert_ok(hitloom_collide(&a, &b, rules, &quick, NULL, 0));
  assert_ok(hitloom_collide(&a, &b, rules, &full, &contact, 1));
  g_assert_cmpint(quick.hit, ==, full.hit);
  return full.hit;
}

char *fixture_verdict(HitloomSprite a, HitloomSprite b, const HitloomRules *rules) {
  GString *text = g_string_new(fixture_hit(a, b, rules) ? "hit" : "miss");
  HitloomContact contacts[MAX_CONTACTS];
  HitloomVerdict verdict;

  assert_ok(hitloom_collide(&a, &b, rules, &verdict, contacts, MAX_CONTACTS));
  g_assert_cmpuint(verdict.contact_count, ==, verdict.contact_total);
  for (size_t i = 0; i < verdict.contact_count; i++)
    g_string_append_printf(text, " %s>%s:%g", contacts[i].part_a, contacts[i].part_b,
                           contacts[i].depth);
  return g_string_free(text, FALSE);
}

GRand *fixture_random(void) {
  const char *seed = g_getenv("HITLOOM_TEST_SEED");

  return g_rand_new_with_seed(seed != NULL ? (guint32)g_ascii_strtoull(seed, NULL, 10) : 1);
}
