/* target-library.c: the hitbox reader and writer, and queries on what they load. */
#include "fuzz.h"

#include <hitloom.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  QUERIED = 3,           /* frames and animations */
  MOST_PIXELS = 1 << 14, /* of a frame whose pixels are tested */
  MOST_BYTES = 1 << 20   /* of one allocation */
};

static void *allocate(void *user, size_t bytes) {
  return bytes <= MOST_BYTES ? malloc(bytes) : NULL;
}

static void release(void *user, void *block) {
  free(block);
}

static void check_warning(void *user, HitloomWarning warning, const char *message) {
  FUZZ_REQUIRE(strlen(message) > 0, "");
}

static bool keep_text(void *user, const char *text, size_t length) {
  char **kept = user;

  *kept = calloc(1, length + 1);
  return *kept != NULL && memcpy(*kept, text, length) != NULL;
}

/* NULL when memory is short. */
static char *write_sheet(const HitloomSheet *sheet) {
  char *text = NULL;
  HitloomError error;
  HitloomStatus status = hitloom_sheet_write(sheet, keep_text, &text, &error);

  FUZZ_REQUIRE(status == HITLOOM_OK || status == HITLOOM_ERROR_MEMORY, error.message);
  return text;
}

static void check_round_trip(const HitloomSheet *sheet) {
  char *first = write_sheet(sheet);
  HitloomSheet *again = NULL;
  HitloomError error;

  if (first == NULL)
    return;
  FUZZ_REQUIRE(hitloom_sheet_load(first, strlen(first), NULL, &again, &error) == HITLOOM_OK,
               error.message);

  char *second = write_sheet(again);

  FUZZ_REQUIRE(second != NULL && strcmp(first, second) == 0, first);
  hitloom_sheet_free(again);
  free(second);
  free(first);
}

static void check_pair(const HitloomSprite *a, const HitloomSprite *b, const HitloomRules *rules) {
  HitloomVerdict verdict, swapped;
  HitloomContact contacts[4];
  HitloomNearest nearest;
  HitloomSweepVerdict sweep;

  hitloom_collide(a, b, rules, &verdict, contacts, 4);
  for (size_t i = 0; i < verdict.contact_count; i++)
    FUZZ_REQUIRE(contacts[i].depth >= 0 && isfinite(contacts[i].normal.x + contacts[i].normal.y),
                 contacts[i].part_a);
  hitloom_collide(b, a, rules, &swapped, NULL, 0);
  FUZZ_REQUIRE(rules->test == HITLOOM_TEST_LEADING_EDGE || verdict.hit == swapped.hit,
               hitloom_test_name(rules->test));
  hitloom_nearest(a, b, rules, &nearest);
  FUZZ_REQUIRE(!nearest.found || isfinite(nearest.measure.gap + nearest.measure.depth), "");
  hitloom_sweep(a, (HitloomVec2){40, -7}, b, (HitloomVec2){0}, rules, &sweep, contacts, 4);
  FUZZ_REQUIRE(sweep.time >= 0 && sweep.time <= 1, "");
}

static bool has_few_pixels(const HitloomFrame *frame) {
  HitloomArea bounds = hitloom_frame_desc(frame)->bounds;

  return (int64_t)bounds.w * bounds.h <= MOST_PIXELS;
}

static void query_frames(const HitloomFrame *one, const HitloomFrame *other, size_t variant) {
  static const HitloomPose poses[] = {{.x = 1, .y = 2},
                                      {.x = -3, .flip = HITLOOM_FLIP_X, .angle = 90},
                                      {.x = 0.5, .scale = 1.5, .angle = 30}};
  HitloomSprite a = {one}, b = {other, poses[variant % 3]};
  HitloomRules rules = {sizeof rules, .touching = variant % 2};
  HitloomTest last = has_few_pixels(one) && has_few_pixels(other) ? HITLOOM_TEST_LEADING_EDGE
                                                                  : HITLOOM_TEST_BOUNDS;

  for (rules.test = 0; rules.test <= last; rules.test++)
    check_pair(&a, &b, &rules);
  hitloom_frame_property(one, "sound");
  hitloom_box_property(hitloom_frame_box(one, variant), "damage");
}

static void query_animation(const HitloomAnimation *animation) {
  static const int64_t times[] = {-1, 0, 7, 1000003, INT64_MAX};
  bool has_steps = hitloom_animation_step_count(animation) > 0;

  FUZZ_REQUIRE(hitloom_animation_duration(animation) >= 0, "");
  for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
    FUZZ_REQUIRE(has_steps == (hitloom_animation_frame_at_tick(animation, times[i]) != NULL), "");
    FUZZ_REQUIRE(has_steps == (hitloom_animation_frame_at_ms(animation, (double)times[i]) != NULL),
                 "");
  }
}

/* NULL when it is refused. */
static HitloomSheet *load_and_check(const void *text, size_t size) {
  HitloomOptions options = {sizeof options, "input", allocate, release, check_warning};
  HitloomSheet *sheet = NULL;
  HitloomError error;

  if (hitloom_sheet_load(text, size, &options, &sheet, &error) != HITLOOM_OK) {
    FUZZ_REQUIRE(sheet == NULL && strlen(error.message) > 0, "");
    return NULL;
  }
  check_round_trip(sheet);
  for (size_t i = 0; i < QUERIED && i < hitloom_sheet_frame_count(sheet); i++)
    query_frames(hitloom_sheet_frame(sheet, i), hitloom_sheet_frame(sheet, 0), size + i);
  for (size_t i = 0; i < QUERIED; i++)
    query_animation(hitloom_sheet_animation(sheet, i));
  return sheet;
}

bool fuzz_sheet(const uint8_t *data, size_t size) {
  HitloomSheet *sheet = load_and_check(data, size);
  bool accepted = sheet != NULL;

  hitloom_sheet_free(sheet);
  return accepted;
}

/* The input is a mask's width and height, as a byte each, and then its text. */
bool fuzz_mask(const uint8_t *data, size_t size) {
  char text[4096];

  if (size < 2 || size > sizeof text / 2)
    return false;
  snprintf(text, sizeof text,
           "{\"hitloom\": 1, \"masks\": true, \"frames\": [{\"name\": \"a\", "
           "\"bounds\": [1, 2, %d, %d], \"mask\": \"%.*s\"}]}",
           data[0], data[1], (int)size - 2, (const char *)data + 2);

  HitloomSheet *sheet = load_and_check(text, strlen(text));
  const HitloomFrameDesc *frame = hitloom_frame_desc(hitloom_sheet_frame(sheet, 0));
  bool accepted = frame != NULL && frame->mask != NULL;

  hitloom_sheet_free(sheet);
  return accepted;
}
