#include "rules.h"

#include "sheet.h"
#include "utf8.h"

const char *hitloom_test_name(HitloomTest test) {
  static const char names[][20] = {
      "shapes", "bounds", "pixels", "shapes-then-pixels", "pixels-in-shapes", "leading-edge"};

  return test >= HITLOOM_TEST_SHAPES && test <= HITLOOM_TEST_LEADING_EDGE ? names[test] : NULL;
}

bool hitloom_test_from_name(const char *name, HitloomTest *test) {
  for (HitloomTest known = 0; name != NULL && hitloom_test_name(known) != NULL; known++)
    if (test != NULL && ascii_same_word(name, hitloom_test_name(known))) {
      *test = known;
      return true;
    }
  return false;
}

static bool same_kind(const char *a, const char *b) {
  return a != NULL && b != NULL && ascii_same_word(a, b);
}

bool hitloom_rules_allow(const HitloomRules *rules, const char *kind_a, const char *kind_b) {
  if (rules == NULL || rules->pairs == NULL)
    return true;
  for (size_t i = 0; i < rules->pair_count; i++) {
    HitloomKindPair pair = rules->pairs[i];

    if ((same_kind(pair.a, kind_a) && same_kind(pair.b, kind_b)) ||
        (same_kind(pair.a, kind_b) && same_kind(pair.b, kind_a)))
      return true;
  }
  return false;
}

static bool allows_all_pairs_of(const HitloomRules *wider, const HitloomRules *narrower) {
  if (narrower == NULL || narrower->pairs == NULL)
    return wider == NULL || wider->pairs == NULL;
  for (size_t i = 0; i < narrower->pair_count; i++)
    if (!hitloom_rules_allow(wider, narrower->pairs[i].a, narrower->pairs[i].b))
      return false;
  return true;
}

bool hitloom_rules_same_pairs(const HitloomRules *a, const HitloomRules *b) {
  return a == b || (allows_all_pairs_of(a, b) && allows_all_pairs_of(b, a));
}

bool hitloom_rules_adopt(HitloomRules *ours, const HitloomRules *theirs) {
  return hitloom_adopt(ours, sizeof *ours, theirs) && hitloom_test_name(ours->test) != NULL &&
         (ours->tile_test == HITLOOM_TEST_SHAPES || ours->tile_test == HITLOOM_TEST_BOUNDS) &&
         (ours->pairs != NULL || ours->pair_count == 0);
}

HitloomStatus hitloom_rules_choose(const HitloomRules *given, const HitloomSheet *a,
                                   const HitloomSheet *b, HitloomRules *chosen) {
  const HitloomRules *first = a->desc.rules != NULL ? a->desc.rules : b->desc.rules;
  const HitloomRules *second = b->desc.rules != NULL ? b->desc.rules : first;

  if (given != NULL)
    return hitloom_rules_adopt(chosen, given) ? HITLOOM_OK : HITLOOM_ERROR_INVALID;
  *chosen = first != NULL ? *first : (HitloomRules){.struct_size = sizeof *chosen};
  if (first != NULL && (first->test != second->test || first->touching != second->touching ||
                        !hitloom_rules_same_pairs(first, second)))
    return HITLOOM_ERROR_RULES_DIFFER;
  return HITLOOM_OK;
}
