/* fairness-hits.h: the offsets at which each test hits. */
#pragma once

#include "analysis/fairness/fairness-pixels.h"
#include "analysis/fairness/fairness-shapes.h"

typedef struct {
  HitloomSprite sprite; /* at 0, 0 */
  FairnessArt art;
  FairnessShape *shapes; /* those that the test uses */
  int shape_count;
} FairnessSide;

/* Whether the rules let these two meet. */
static inline gboolean fairness_may_meet(const HitloomRules *rules, const FairnessShape *a,
                                         const FairnessShape *b) {
  return a->part == NULL || hitloom_rules_allow(rules, a->part->kind, b->part->kind);
}

/* Over the area of `pixel_hits`. */
FairnessBits *fairness_find_hits(const FairnessSide *a, const FairnessSide *b,
                                 const HitloomRules *rules, const FairnessBits *pixel_hits);
