/* Body parts, tracking and attack boxes, on painted figures and the fighter sample. */
#include "analysis/parts/analysis-body.h"
#include "analysis/parts/analysis-parts.h"
#include "doc/doc-shape.h"
#include "formats/formats.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <math.h>
#include <string.h>

enum {
  SIDE = 80,
  SKIN = 0xe0a070,
  SHIRT = 0x2040c0,
  JEANS = 0x305020,
  STEEL = 0xf0f0f0
};

static const char *const NAMES[] = {"head", "body", "legs", NULL};

typedef struct {
  int x, y, w, h;
  guint32 colour;
} Block;

/* Adds a frame whose origin is 0, 0. The blocks end with one of no width. */
static DocFrame *paint(Doc *doc, const Block *blocks) {
  g_autoptr(BasePicture) picture = base_picture_new(SIDE, SIDE);
  g_autofree char *name = g_strdup_printf("%u", doc->frames->len);

  for (const Block *block = blocks; block->w > 0; block++)
    for (int i = 0; i < block->w * block->h; i++)
      memcpy(base_picture_at(picture, block->x + i % block->w, block->y + i / block->w),
             (guint8[]){block->colour >> 16, block->colour >> 8 & 255, block->colour & 255, 255},
             4);

  g_autoptr(DocArt) art = doc_art_new(picture, &(HitloomCut){0}, 128);
  DocFrame *frame = doc_add_frame(doc, &(HitloomFrameDesc){.name = name});

  doc_frame_set_art(frame, art);
  return frame;
}

/* A figure with its head at `x`, `y`, its feet at `ground`, and one more block. */
static DocFrame *paint_figure(Doc *doc, int x, int y, int ground, Block extra) {
  return paint(doc, (Block[]){{x, y, 12, 12, SKIN},
                              {x + 8, y + 4, 2, 2, 0},
                              {x - 2, y + 12, 16, 14, SHIRT},
                              {x - 1, y + 26, 5, ground - y - 26, JEANS},
                              {x + 8, y + 26, 5, ground - y - 26, JEANS},
                              extra,
                              {0}});
}

static GArray *all_frames(const Doc *doc) {
  GArray *frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < doc->frames->len; i++)
    g_array_append_val(frames, i);
  return frames;
}

static char *describe(const HitloomRect *rects, guint count) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%s%g %g %g %g", i > 0 ? "; " : "", rects[i].x, rects[i].y,
                           rects[i].w, rects[i].h);
  return g_string_free(text, FALSE);
}

#define assert_rects(rects, count, expected)             \
  G_STMT_START {                                         \
    g_autofree char *described = describe(rects, count); \
    g_assert_cmpstr(described, ==, expected);            \
  }                                                      \
  G_STMT_END

static HitloomRect *parts_of(const Doc *doc, const char *const *names, guint thin) {
  g_autoptr(GArray) frames = all_frames(doc);

  return analysis_body_parts(doc, frames, names, g_strv_length((GStrv)names), thin);
}

static void test_parts_keep_their_meaning(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 30, 30, 70, (Block){44, 5, 3, 40, STEEL}); /* a raised sword */
  paint_figure(doc, 30, 30, 70, (Block){0});
  paint_figure(doc, 30, 31, 70, (Block){0});                   /* a bob */
  paint_figure(doc, 30, 30, 70, (Block){20, 14, 8, 32, SKIN}); /* a thick raised arm */
  paint_figure(doc, 34, 40, 70, (Block){0});                   /* a crouch */
  paint_figure(doc, 10, 2, 42, (Block){0});                    /* a jump */
  paint(doc, (Block[]){{0}});

  g_autofree HitloomRect *rects = parts_of(doc, NAMES, 0);

  assert_rects(&rects[0], 3, "30 30 12 12; 28 42 16 14; 29 56 14 14");
  assert_rects(&rects[3], 3, "30 30 12 12; 28 42 16 14; 29 56 14 14");
  assert_rects(&rects[6], 3, "30 31 12 12; 28 43 16 14; 29 57 14 13");
  assert_rects(&rects[9], 3, "30 30 12 12; 28 42 16 14; 29 56 14 14");
  assert_rects(&rects[12], 3, "34 40 12 12; 32 52 16 14; 33 66 14 4");
  assert_rects(&rects[15], 3, "10 2 12 12; 8 14 16 14; 9 28 14 14");
  assert_rects(&rects[18], 3, "0 0 0 0; 0 0 0 0; 0 0 0 0");
}

static void test_a_sword_is_no_head_on_one_frame(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 30, 30, 70, (Block){44, 5, 3, 40, STEEL});

  g_autofree HitloomRect *rects = parts_of(doc, NAMES, 0);

  assert_rects(rects, 1, "30 30 12 12");
}

static void test_names_say_where_the_neck_is(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 30, 30, 70, (Block){0});

  g_autofree HitloomRect *two = parts_of(doc, (const char *[]){"Kopf", "Rumpf", NULL}, 0);
  g_autofree HitloomRect *headless = parts_of(doc, (const char *[]){"body", "legs", NULL}, 0);
  g_autofree HitloomRect *hat = parts_of(doc, (const char *[]){"hat", "head", "rest", NULL}, 0);
  g_autofree HitloomRect *one = parts_of(doc, (const char *[]){"all", NULL}, 0);

  assert_rects(two, 2, "30 30 12 12; 28 42 16 28");
  g_assert_cmpfloat(headless[1].y, >=, 48);
  g_assert_true(hat[0].y == 30 && hat[1].y > 30 && hat[2].y == 42);
  assert_rects(one, 1, "28 30 16 40");
}

static void test_thin_things_are_left_out(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 30, 30, 70, (Block){60, 56, 2, 20, STEEL});

  g_autofree HitloomRect *with = parts_of(doc, NAMES, 0);
  g_autofree HitloomRect *without = parts_of(doc, NAMES, 2);

  g_assert_cmpfloat(with[2].x + with[2].w, ==, 62);
  assert_rects(&without[2], 1, "29 56 14 14");
}

static void paint_at_random(Doc *doc, GRand *dice) {
  Block blocks[5] = {0};
  int most = g_rand_int_range(dice, 2, 20);

  for (int i = g_rand_int_range(dice, 0, 5); i > 0; i--)
    blocks[i - 1] = (Block){g_rand_int_range(dice, 0, most), g_rand_int_range(dice, 0, most),
                            g_rand_int_range(dice, 1, most), g_rand_int_range(dice, 1, most),
                            g_rand_boolean(dice) ? SKIN : SHIRT};
  paint(doc, blocks)->desc.origin.x = g_rand_int_range(dice, -9, 9);
}

static void test_any_art_gives_stacked_parts_and_ascending_cuts(void) {
  static const char *const names[] = {"hat", "head", "body", "hips", "legs", NULL};
  g_autoptr(GRand) dice = g_rand_new_with_seed(4);

  for (int round = 0; round < 150; round++) {
    g_autoptr(Doc) doc = doc_new("/");
    const char *const *some = names + round % 4;
    gsize count = g_strv_length((GStrv)some);
    HitloomRect boxes[4];

    for (int i = 0; i < 4; i++) {
      paint_at_random(doc, dice);
      boxes[i] =
          (HitloomRect){g_rand_int_range(dice, -4, 9), g_rand_int_range(dice, -4, 9), 20, 20};
    }

    g_autoptr(GArray) frames = all_frames(doc);
    g_autofree HitloomRect *rects = parts_of(doc, some, round % 3);
    g_autofree double *cuts = analysis_split_cuts(doc, frames, boxes, some, round % 5 == 0);

    for (gsize i = 0; i < 4 * count; i++)
      if (i % count == 0)
        g_assert_cmpint(rects[i].w > 0, ==, doc_frame(doc, i / count)->desc.bounds.w > 0);
      else if (rects[i].h != 0)
        g_assert_true(rects[i].w > 0 && rects[i].h > 0 &&
                      rects[i].y == rects[i - 1].y + rects[i - 1].h);
    for (gsize i = 0; i < 4 * (count - 1); i++) {
      HitloomRect box = doc_rect_transpose(boxes[i / (count - 1)], round % 5 == 0);

      g_assert_cmpfloat(cuts[i], >, i % (count - 1) > 0 ? cuts[i - 1] : box.y);
      g_assert_cmpfloat(cuts[i], <, box.y + box.h);
    }
  }
}

static void test_track_says_where_it_is_lost(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 5, 3, 43, (Block){0});
  paint_figure(doc, 30, 30, 70, (Block){0});
  paint(doc, (Block[]){{28, 28, 16, 40, JEANS}, {0}});
  paint(doc, (Block[]){{0}});
  paint_figure(doc, 60, 31, 70, (Block){30, 30, 12, 12, STEEL})->desc.origin.x = 7;

  g_autoptr(GArray) frames = all_frames(doc);
  g_autofree HitloomVec2 *moves = analysis_track(doc, frames, 1, (HitloomRect){30, 30, 12, 12});
  g_autofree HitloomVec2 *none = analysis_track(doc, frames, 1, (HitloomRect){0, 0, 9, 9});

  g_assert_true(moves[0].x == -25 && moves[0].y == -27);
  g_assert_true(moves[1].x == 0 && moves[1].y == 0);
  g_assert_true(isnan(moves[2].x) && isnan(moves[3].x));
  g_assert_true(moves[4].x == 30 && moves[4].y == 1);
  g_assert_true(isnan(none[0].x) && isnan(none[4].x));
}

/* A block is repainted a row a frame and back again, so that midway it is unlike the first. */
static void test_track_follows_a_slow_change_without_drift(void) {
  g_autoptr(Doc) doc = doc_new("/");

  for (int i = 0; i <= 20; i++)
    paint(doc, (Block[]){
                   {5 + 2 * i, 9, 12, 12, SKIN}, {5 + 2 * i, 9, 12, 10 - ABS(10 - i), SHIRT}, {0}});

  g_autoptr(GArray) frames = all_frames(doc);
  g_autofree HitloomVec2 *moves = analysis_track(doc, frames, 0, (HitloomRect){5, 9, 12, 12});
  for (int i = 0; i <= 20; i++)
    if (ABS(10 - i) >= 3)
      g_assert_true(moves[i].x == 2 * i && moves[i].y == 0);
}

static void test_the_attack_is_the_furthest_limb(void) {
  g_autoptr(Doc) doc = doc_new("/");

  paint_figure(doc, 30, 30, 70, (Block){0});
  paint_figure(doc, 32, 31, 70, (Block){0});                    /* sway */
  paint_figure(doc, 30, 30, 70, (Block){44, 44, 20, 3, STEEL}); /* a thrust */
  paint_figure(doc, 40, 30, 70, (Block){54, 44, 20, 3, STEEL})->desc.origin.x = 10;
  paint_figure(doc, 40, 30, 70, (Block){54, 44, 20, 3, STEEL}); /* a lunge */
  paint_figure(doc, 30, 10, 50, (Block){0});                    /* a jump */
  paint_figure(doc, 30, 30, 70, (Block){70, 5, 1, 1, STEEL});   /* a speck */

  g_autoptr(GArray) frames = all_frames(doc);
  g_autofree HitloomRect *rects = analysis_attack_boxes(doc, frames, 0);

  assert_rects(rects, 7, "0 0 0 0; 0 0 0 0; 50 44 14 3; 60 44 14 3; 60 44 14 3; 0 0 0 0; 0 0 0 0");
}

static Doc *open_fighter(void) {
  g_autofree char *path = test_source_path("data/samples/fighter.hitloom.json");

  return formats_open(path, NULL, NULL);
}

/* Around the frame's first shape of this part and kind; of zero size with none. */
static HitloomRect drawn(const Doc *doc, guint frame, const char *part, const char *kind) {
  g_autoptr(DocIds) ids = doc_frame_match(doc, doc_frame(doc, frame), part, kind);

  if (ids->len == 0)
    return (HitloomRect){0};
  return hitloom_shape_bounds(
      &doc_frame_lookup(doc_frame(doc, frame), g_array_index(ids, DocId, 0))->desc.shape);
}

static double iou(HitloomRect a, HitloomRect b) {
  HitloomRect both = doc_rect_union(a, b);
  double shared = MAX(a.w + b.w - both.w, 0) * MAX(a.h + b.h - both.h, 0);

  return shared / (a.w * a.h + b.w * b.h - shared);
}

static void test_the_fighter_s_parts_are_near_its_own(void) {
  g_autoptr(Doc) doc = open_fighter();
  g_autofree HitloomRect *rects = parts_of(doc, NAMES, 0);
  double sums[3] = {0};

  for (guint i = 0; i < 3 * doc->frames->len; i++) {
    HitloomRect own = drawn(doc, i / 3, NAMES[i % 3], NULL);

    g_assert_cmpfloat(iou(rects[i], own), >, 0.5);
    sums[i % 3] += iou(rects[i], own) / doc->frames->len;
    /* The head moves just as the drawn one does; so does the body in the idle loop. */
    if (i % 3 == 0 || (i % 3 == 1 && i / 3 < 6)) {
      HitloomRect first = drawn(doc, 0, NAMES[i % 3], NULL);

      g_assert_cmpfloat(rects[i].x - rects[i % 3].x, ==, own.x - first.x);
      g_assert_cmpfloat(rects[i].y - rects[i % 3].y, ==, own.y - first.y);
      g_assert_true(rects[i].w == rects[i % 3].w && rects[i].h == rects[i % 3].h);
    }
  }
  g_test_message("mean IoU: head %.2f, body %.2f, legs %.2f", sums[0], sums[1], sums[2]);
}

static void test_the_fighter_s_head_is_tracked_exactly(void) {
  g_autoptr(Doc) doc = open_fighter();
  g_autoptr(GArray) frames = all_frames(doc);
  HitloomRect head = drawn(doc, 9, "head", NULL);
  g_autofree HitloomVec2 *moves = analysis_track(doc, frames, 9, head);

  for (guint i = 0; i < frames->len; i++) {
    g_assert_cmpfloat(head.x + moves[i].x, ==, drawn(doc, i, "head", NULL).x);
    g_assert_cmpfloat(head.y + moves[i].y, ==, drawn(doc, i, "head", NULL).y);
  }
}

static void test_the_fighter_attacks_on_its_own_frames(void) {
  g_autoptr(Doc) doc = open_fighter();
  g_autoptr(GArray) frames = all_frames(doc);
  g_autofree HitloomRect *rects = analysis_attack_boxes(doc, frames, 0);

  for (guint i = 0; i < frames->len; i++) {
    HitloomRect own = drawn(doc, i, NULL, "hit");

    g_assert_cmpint(rects[i].w > 0, ==, own.w > 0);
    if (own.w == 0)
      continue;
    g_test_message("frame %u: IoU %.2f", i, iou(rects[i], own));
    g_assert_cmpfloat(iou(rects[i], own), >, 0.4);
    g_assert_cmpfloat(rects[i].x + rects[i].w, ==, own.x + own.w);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/parts-keep-their-meaning", test_parts_keep_their_meaning);
  g_test_add_func("/parts/a-sword-is-no-head-on-one-frame", test_a_sword_is_no_head_on_one_frame);
  g_test_add_func("/parts/names-say-where-the-neck-is", test_names_say_where_the_neck_is);
  g_test_add_func("/parts/thin-things-are-left-out", test_thin_things_are_left_out);
  g_test_add_func("/parts/any-art-gives-stacked-parts-and-ascending-cuts",
                  test_any_art_gives_stacked_parts_and_ascending_cuts);
  g_test_add_func("/parts/track-says-where-it-is-lost", test_track_says_where_it_is_lost);
  g_test_add_func("/parts/track-follows-a-slow-change-without-drift",
                  test_track_follows_a_slow_change_without_drift);
  g_test_add_func("/parts/the-attack-is-the-furthest-limb", test_the_attack_is_the_furthest_limb);
  g_test_add_func("/parts/the-fighters-parts-are-near-its-own",
                  test_the_fighter_s_parts_are_near_its_own);
  g_test_add_func("/parts/the-fighters-head-is-tracked-exactly",
                  test_the_fighter_s_head_is_tracked_exactly);
  g_test_add_func("/parts/the-fighter-attacks-on-its-own-frames",
                  test_the_fighter_attacks_on_its_own_frames);
  return g_test_run();
}
