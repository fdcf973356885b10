/* rules.h: which rules decide a query. */
#ifndef HITLOOM_RULES_H
#define HITLOOM_RULES_H

#include "hitloom.h"

/* Copies a caller's rules, without their strings. False when they are not valid. */
bool hitloom_rules_adopt(HitloomRules *ours, const HitloomRules *theirs);

/* `given`, or else what the two sheets state, or else the defaults. */
HitloomStatus hitloom_rules_choose(const HitloomRules *given, const HitloomSheet *a,
                                   const HitloomSheet *b, HitloomRules *chosen);

static inline bool test_needs_masks(HitloomTest test) {
  return test == HITLOOM_TEST_PIXELS || test == HITLOOM_TEST_SHAPES_THEN_PIXELS ||
         test == HITLOOM_TEST_PIXELS_IN_SHAPES;
}

#endif
