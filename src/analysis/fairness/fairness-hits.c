#include "analysis/fairness/fairness-hits.h"

#include "base/base-work.h"

/* Some of a sprite's pixels, or some offsets: those beyond doubt, and those that rounding might
 * add to them. */
typedef struct {
  FairnessBits *sure, *maybe;
} Estimate;

static Estimate estimate_new(HitloomArea area) {
  return (Estimate){fairness_bits_new(area), fairness_bits_new(area)};
}

static void estimate_clear(Estimate *estimate) {
  g_free(estimate->sure);
  g_free(estimate->maybe);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Estimate, estimate_clear)

static void meet_within(const FairnessSide *a, const FairnessBits *kept_a, const FairnessSide *b,
                        const FairnessBits *kept_b, FairnessBits *hits) {
  g_auto(FairnessArt) art_a = fairness_art_within(&a->art, kept_a);
  g_auto(FairnessArt) art_b = fairness_art_within(&b->art, kept_b);

  fairness_meet_pixels(&art_a, &art_b, hits);
}

/* Without `pairs`, kinds make no difference. */
static gboolean are_alike(const HitloomRules *rules, const FairnessShape *a,
                          const FairnessShape *b) {
  return rules->pairs == NULL || g_str_equal(a->part->kind, b->part->kind);
}

/* The pixels in all of A's shapes of one kind, against those in the shapes that they may meet. */
static void meet_kind(const FairnessSide *a, const FairnessShape *sample, const FairnessSide *b,
                      const HitloomRules *rules, const Estimate *hits) {
  g_auto(Estimate) held_a = estimate_new(fairness_art_bounds(&a->art));
  g_auto(Estimate) held_b = estimate_new(fairness_art_bounds(&b->art));

  for (int i = 0; i < a->shape_count; i++)
    if (are_alike(rules, sample, &a->shapes[i]))
      fairness_hold_pixels(&a->shapes[i], held_a.sure, held_a.maybe);
  for (int i = 0; i < b->shape_count; i++)
    if (fairness_may_meet(rules, sample, &b->shapes[i]))
      fairness_hold_pixels(&b->shapes[i], held_b.sure, held_b.maybe);
  meet_within(a, held_a.sure, b, held_b.sure, hits->sure);
  meet_within(a, held_a.maybe, b, held_b.maybe, hits->maybe);
}

static void settle_doubts(const FairnessSide *a, const FairnessSide *b, const HitloomRules *rules,
                          const FairnessBits *doubts, FairnessBits *hits) {
  HitloomArea area = doubts->area;
  HitloomSprite moved = b->sprite;
  HitloomVerdict verdict;

  for (int y = area.y; y < area.y + area.h && base_work_wanted(); y++)
    for (int x = fairness_bits_find(doubts, area.x, y, TRUE); x < area.x + area.w;
         x = fairness_bits_find(doubts, x + 1, y, TRUE)) {
      moved.pose.x = x;
      moved.pose.y = y;
      if (hitloom_collide(&a->sprite, &moved, rules, &verdict, NULL, 0) == HITLOOM_OK &&
          verdict.hit)
        fairness_bits_fill(hits, x, x + 1, y, y + 1);
    }
}

/* Narrows `hits` to those at which a shared pixel lies inside two shapes. */
static void keep_pixels_in_shapes(const FairnessSide *a, const FairnessSide *b,
                                  const HitloomRules *rules, FairnessBits *hits) {
  g_auto(Estimate) found = estimate_new(hits->area);

  for (int i = 0; i < a->shape_count && base_work_wanted(); i++) {
    int first_alike = 0;

    while (!are_alike(rules, &a->shapes[first_alike], &a->shapes[i]))
      first_alike++;
    if (first_alike == i)
      meet_kind(a, &a->shapes[i], b, rules, &found);
  }
  fairness_bits_intersect(found.maybe, hits);
  fairness_bits_subtract(found.maybe, found.sure);
  fairness_bits_intersect(hits, found.sure);
  settle_doubts(a, b, rules, found.maybe, hits);
}

FairnessBits *fairness_find_hits(const FairnessSide *a, const FairnessSide *b,
                                 const HitloomRules *rules, const FairnessBits *pixel_hits) {
  FairnessBits *hits = fairness_bits_new(pixel_hits->area);

  for (int i = 0; i < a->shape_count && base_work_wanted(); i++)
    for (int j = 0; j < b->shape_count; j++)
      if (fairness_may_meet(rules, &a->shapes[i], &b->shapes[j]))
        fairness_meet_shapes(&a->shapes[i], &b->shapes[j], rules->touching, hits);
  if (rules->test == HITLOOM_TEST_PIXELS)
    fairness_bits_unite(hits, pixel_hits);
  else if (rules->test != HITLOOM_TEST_SHAPES && rules->test != HITLOOM_TEST_BOUNDS)
    fairness_bits_intersect(hits, pixel_hits);
  if (rules->test == HITLOOM_TEST_PIXELS_IN_SHAPES && hits->area.w > 0)
    keep_pixels_in_shapes(a, b, rules, hits);
  return hits;
}
