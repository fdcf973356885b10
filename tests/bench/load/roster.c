#include "roster.h"

#include "base/base-text.h"

#include <math.h>

enum {
  FULL_FIGHTERS = 150,
  TINY_FIGHTERS = 1,
  MOVES = 25, /* of a fighter */
  STEPS = 8,  /* of a move */
  CELL = 96,
  MOST_CORNERS = 8
};

static const char *const BODY_PARTS[] = {"head", "torso", "left_arm", "right_arm", "legs", "push"};

/* Most are whole pixels, and one in eight is a half or a quarter. */
static double random_pixels(GRand *random, int least, int most) {
  int quarters = g_rand_int_range(random, 4 * least, 4 * most);

  return g_rand_int_range(random, 0, 6) == 0 ? quarters / 4.0 : floor(quarters / 4.0);
}

/* Seven in ten are rects. */
static HitloomShape random_shape(GRand *random, HitloomVec2 corners[MOST_CORNERS]) {
  int sort = g_rand_int_range(random, 0, 10);
  size_t count = (size_t)g_rand_int_range(random, 4, MOST_CORNERS + 1);
  double n[4];

  for (size_t i = 0; i < G_N_ELEMENTS(n); i++)
    n[i] = random_pixels(random, 8, CELL / 2);
  if (sort == 0)
    return (HitloomShape){HITLOOM_CIRCLE, .circle = {{n[0], n[1]}, n[2]}};
  if (sort == 1)
    return (HitloomShape){HITLOOM_CAPSULE, .capsule = {{n[0], n[1]}, {n[2], n[3]}, 6}};
  if (sort > 2)
    return (HitloomShape){HITLOOM_RECT, .rect = {n[0], n[1], n[2], n[3]}};
  for (size_t i = 0; i < count; i++) {
    double angle = 2 * G_PI * (double)i / (double)count;

    corners[i] = (HitloomVec2){round(n[0] + n[2] * cos(angle)), round(n[1] + n[3] * sin(angle))};
  }
  return (HitloomShape){HITLOOM_POLYGON, .polygon = {corners, count}};
}

static void add_box(HitloomBuilder *builder, GRand *random, const char *part,
                    const char *properties) {
  HitloomVec2 corners[MOST_CORNERS];
  HitloomBoxDesc box = {sizeof box, part, random_shape(random, corners), properties};

  hitloom_builder_add_box(builder, &box);
}

/* In the form of art_fingerprint(). */
static char *random_fingerprint(GRand *random, HitloomArea bounds) {
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%dx%d+%d+%d:", bounds.w, bounds.h, bounds.x, bounds.y);
  for (int i = 0; i < 2; i++)
    g_string_append_printf(text, "%08x", g_rand_int(random));
  g_string_append_c(text, ':');
  for (int i = 0; i < 36; i++)
    g_string_append_c(text, (char)g_rand_int_range(random, 'a', 'z' + 1));
  return g_string_free(text, FALSE);
}

static void add_frame(HitloomBuilder *builder, GRand *random, HitloomFrameDesc frame, int step) {
  int margin = g_rand_int_range(random, 2, CELL / 4);
  HitloomArea bounds = {margin, margin, CELL - 2 * margin, CELL - margin};
  g_autofree char *fingerprint = random_fingerprint(random, bounds);
  g_autofree char *blow =
      g_strdup_printf("{\"damage\": %d, \"guard\": \"high\"}", g_rand_int_range(random, 1, 200));

  frame.origin = (HitloomVec2){CELL / 2.0, CELL};
  frame.has_bounds = true;
  frame.bounds = bounds;
  frame.fingerprint = fingerprint;
  hitloom_builder_add_frame(builder, &frame);
  for (size_t i = 0; i < G_N_ELEMENTS(BODY_PARTS); i++)
    add_box(builder, random, BODY_PARTS[i], NULL);
  if (step == 3 || step == 4)
    add_box(builder, random, "fist", blow);
}

static void add_move(HitloomBuilder *builder, GRand *random, const char *image, int fighter,
                     int move) {
  g_autofree char *name = g_strdup_printf("fighter%d_move%d", fighter, move);
  HitloomAnimationDesc animation = {sizeof animation, name, .loop = move % 4 == 0};

  hitloom_builder_add_animation(builder, &animation);
  for (int i = 0; i < STEPS; i++) {
    g_autofree char *frame_name = g_strdup_printf("%s_%d", name, i);
    HitloomFrameDesc frame = {sizeof frame, frame_name, image,
                              .cut.region = {i * CELL, move * CELL, CELL, CELL}};
    HitloomStepDesc step = {sizeof step, frame_name, g_rand_int_range(random, 2, 9), true};

    add_frame(builder, random, frame, i);
    hitloom_builder_add_step(builder, &step);
  }
}

static bool append_text(void *string, const char *text, size_t length) {
  g_string_append_len(string, text, (gssize)length);
  return true;
}

GString *roster_text(BenchSize size, GError **error) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) text = g_string_new(NULL);
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomSheet *sheet = NULL;
  HitloomError failure = {0};

  hitloom_builder_add_part(builder, &(HitloomPartDesc){sizeof(HitloomPartDesc), "push", "push"});
  hitloom_builder_add_part(builder, &(HitloomPartDesc){sizeof(HitloomPartDesc), "fist", "hit"});
  for (int fighter = 0; fighter < (size == BENCH_FULL ? FULL_FIGHTERS : TINY_FIGHTERS); fighter++) {
    g_autofree char *file = g_strdup_printf("art/fighter%d.png", fighter);

    hitloom_builder_add_image(builder, &(HitloomImageDesc){sizeof(HitloomImageDesc), file});
    for (int move = 0; move < MOVES; move++)
      add_move(builder, random, file, fighter, move);
  }
  if (hitloom_builder_finish(builder, &sheet, &failure) == HITLOOM_OK)
    hitloom_sheet_write(sheet, append_text, text, &failure);
  hitloom_sheet_free(sheet);
  if (failure.status == HITLOOM_OK)
    return g_steal_pointer(&text);
  base_fail(error, "%s", failure.message);
  return NULL;
}
