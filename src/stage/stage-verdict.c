#include "stage/stage-verdict.h"

#include "base/base-text.h"

enum {
  USUAL_CONTACTS = 32
};

static gboolean lacks_art(const HitloomSprite *sprite, HitloomTest test) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(sprite->frame);

  return test == HITLOOM_TEST_BOUNDS ? !frame->has_bounds : frame->mask == NULL;
}

static void fail_judging(const StageVerdict *verdict, HitloomStatus status, GError **error) {
  HitloomTest test = verdict->rules.test;
  gboolean a_lacks = lacks_art(&verdict->a, test);

  if (status == HITLOOM_ERROR_NO_PIXELS)
    base_fail(error, _("The “%s” test needs pixels, and %s (“%s”) has no art"),
              hitloom_test_name(test), a_lacks ? "A" : "B",
              hitloom_frame_desc(a_lacks ? verdict->a.frame : verdict->b.frame)->name);
  else if (status == HITLOOM_ERROR_LIMIT)
    base_fail(error, _("The sprites are scaled too large to compare their pixels"));
  else if (status == HITLOOM_ERROR_CANNOT_SWEEP)
    base_fail(error, _("The “%s” test cannot follow a move; use “shapes” or “bounds”"),
              hitloom_test_name(test));
  else if (verdict->swept)
    base_fail(error,
              _("A move and a position must be within ±1,000,000,000, and a scale at most 1,024"));
  else
    base_fail(error, _("A position must be within ±1,000,000,000, and a scale at most 1,024"));
}

/* Fills as many contacts as the verdict has room for. `moves` is A's and B's, or NULL. */
static HitloomStatus ask_library(StageVerdict *verdict, const HitloomVec2 *moves,
                                 HitloomVerdict *found) {
  HitloomContact *contacts = &g_array_index(verdict->contacts, HitloomContact, 0);
  gsize capacity = verdict->contacts->len;
  HitloomSweepVerdict swept;

  if (moves == NULL)
    return hitloom_collide(&verdict->a, &verdict->b, &verdict->rules, found, contacts, capacity);

  HitloomStatus status = hitloom_sweep(&verdict->a, moves[0], &verdict->b, moves[1],
                                       &verdict->rules, &swept, contacts, capacity);

  *found = (HitloomVerdict){swept.hit, swept.contact_count, swept.contact_total};
  verdict->time = swept.time;
  return status;
}

static HitloomStatus collect_contacts(StageVerdict *verdict, const HitloomVec2 *moves,
                                      gsize capacity) {
  HitloomVerdict found;

  g_array_set_size(verdict->contacts, capacity);

  HitloomStatus status = ask_library(verdict, moves, &found);

  if (found.contact_total > capacity)
    return collect_contacts(verdict, moves, found.contact_total);
  g_array_set_size(verdict->contacts, found.contact_count);
  verdict->hit = found.hit;
  return status;
}

static void measure_nearness(StageVerdict *verdict) {
  HitloomRules rules = {.struct_size = sizeof rules};
  uint64_t pixels = 0;

  hitloom_nearest(&verdict->a, &verdict->b, &rules, &verdict->any_kind);
  verdict->nearest = verdict->any_kind;
  if (verdict->rules.pairs != NULL) {
    rules.pairs = verdict->rules.pairs;
    rules.pair_count = verdict->rules.pair_count;
    hitloom_nearest(&verdict->a, &verdict->b, &rules, &verdict->nearest);
  }
  rules.test = HITLOOM_TEST_BOUNDS;
  hitloom_nearest(&verdict->a, &verdict->b, &rules, &verdict->bounds);
  verdict->pixels =
      hitloom_count_pixels(&verdict->a, &verdict->b, &pixels) == HITLOOM_OK ? (gint64)pixels : -1;
}

static StageVerdict *judge(const HitloomSprite *a, const HitloomSprite *b, const HitloomVec2 *moves,
                           const HitloomRules *rules, GError **error) {
  g_autoptr(StageVerdict) verdict = g_new0(StageVerdict, 1);

  verdict->a = *a;
  verdict->b = *b;
  verdict->rules = *rules;
  verdict->swept = moves != NULL;
  verdict->contacts = g_array_new(FALSE, FALSE, sizeof(HitloomContact));

  HitloomStatus status = collect_contacts(verdict, moves, USUAL_CONTACTS);

  if (status != HITLOOM_OK) {
    fail_judging(verdict, status, error);
    return NULL;
  }
  measure_nearness(verdict);
  return g_steal_pointer(&verdict);
}

StageVerdict *stage_judge(const HitloomSprite *a, const HitloomSprite *b, const HitloomRules *rules,
                          GError **error) {
  return judge(a, b, NULL, rules, error);
}

StageVerdict *stage_judge_move(const HitloomSprite *a, HitloomVec2 move_a, const HitloomSprite *b,
                               HitloomVec2 move_b, const HitloomRules *rules, GError **error) {
  return judge(a, b, (HitloomVec2[]){move_a, move_b}, rules, error);
}

void stage_verdict_free(StageVerdict *verdict) {
  g_array_unref(verdict->contacts);
  g_free(verdict);
}

StageAnswer stage_ask(const HitloomSprite *a, const HitloomSprite *b, const HitloomRules *rules,
                      HitloomTest test) {
  HitloomRules asked = *rules;
  HitloomVerdict verdict;

  asked.test = test;
  if (hitloom_collide(a, b, &asked, &verdict, NULL, 0) != HITLOOM_OK)
    return STAGE_CANNOT_TELL;
  return verdict.hit ? STAGE_HIT : STAGE_MISS;
}
