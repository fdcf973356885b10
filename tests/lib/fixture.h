/* fixture.h: sheets, sprites and queries in a line each. Every helper asserts success. */
#pragma once

#include <glib.h>
#include <hitloom.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomSheet, hitloom_sheet_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomMask, hitloom_mask_free)

#define assert_ok(status) g_assert_cmpint((status), ==, HITLOOM_OK)

/* A pointer to a struct that begins with its size. */
#define SIZED(Type, ...) (&(Type){.struct_size = sizeof(Type), __VA_ARGS__})
#define RULES(...) SIZED(HitloomRules, __VA_ARGS__)

/* Changes each ' to ", so that JSON can be read in a C string. */
char *fixture_json(const char *text);

/* The text of tests/lib/every-key.hitloom.json, which is canonical. */
char *fixture_every_key(void);

HitloomSheet *fixture_load(const char *text);

/* Loads a file with these top-level keys after the version, in fixture_json()'s spelling. */
HitloomSheet *fixture_sheet(const char *keys);

/* A HitloomWriteFunc that appends to a GString. */
bool fixture_append(void *string, const char *text, size_t length);
char *fixture_write(const HitloomSheet *sheet);

HitloomSheet *fixture_finish(HitloomBuilder *builder);

/* One frame, with one shape or one mask. */
HitloomSheet *fixture_shape_sheet(const HitloomShape *shape, HitloomVec2 origin);
HitloomSheet *fixture_mask_sheet(const HitloomMask *mask, HitloomVec2 origin);

/* Gives the sheet the pixels of its first image, from rows of # and . that are split by /. */
void fixture_paint(HitloomSheet *sheet, const char *rows);

/* A NULL `frame` means the first. */
HitloomSprite fixture_sprite(const HitloomSheet *sheet, const char *frame, double x, double y);

/* Also checks that asking for contacts does not change the verdict. */
bool fixture_hit(HitloomSprite a, HitloomSprite b, const HitloomRules *rules);

/* Checks the verdict, spelt "miss", or "hit" and the contacts: "hit fist>head:2 fist>body:0". */
#define assert_verdict(a, b, rules, expected)                           \
  G_STMT_START {                                                        \
    g_autofree char *verdict_text = fixture_verdict((a), (b), (rules)); \
    g_assert_cmpstr(verdict_text, ==, (expected));                      \
  }                                                                     \
  G_STMT_END
char *fixture_verdict(HitloomSprite a, HitloomSprite b, const HitloomRules *rules);

/* The same sequence on every run, unless HITLOOM_TEST_SEED gives another. */
GRand *fixture_random(void);

/* From `least` to `most`, both included. */
static inline int random_between(GRand *random, int least, int most) {
  return g_rand_int_range(random, least, most + 1);
}
