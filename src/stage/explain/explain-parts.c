/* explain-parts.c: which kinds may meet, and how each pair of parts lies. */
#include "stage/explain/explain-case.h"

enum {
  LISTED_KINDS = 4,
  LISTED_PAIRS = 6,  /* of parts that may meet */
  LISTED_IGNORED = 3 /* of the others */
};

typedef struct {
  const HitloomPartDesc *a, *b;
  HitloomMeasure measure; /* of their nearest shapes */
} Pair;

/* The nearest pairs so far, nearest first. */
typedef struct {
  Pair pairs[LISTED_PAIRS];
  guint count, capacity;
} Ranking;

void explain_kinds(const ExplainCase *both) {
  const HitloomRules *rules = &both->verdict->rules;
  guint listed = MIN(rules->pair_count, LISTED_KINDS);

  if (rules->pairs == NULL) {
    explain_add_step(both->out, STAGE_STEP_PASSED, 0, "%s", _("Kinds: all may meet"));
    return;
  }
  explain_add_step(both->out, explain_result(TRUE, both->verdict->nearest.found), 0, "%s",
                   both->verdict->nearest.found ? _("Kinds: some here may meet")
                                                : _("Kinds: none here may meet"));
  for (guint i = 0; i < listed; i++)
    /* Translators: two kinds of part, such as "hit" and "hurt". */
    explain_add_step(both->out, STAGE_STEP_IGNORED, 1, _("%s meets %s"), rules->pairs[i].a,
                     rules->pairs[i].b);
  explain_add_rest(both->out, (guint)rules->pair_count - listed);
}

static double distance(const Pair *pair) {
  return pair->measure.gap - pair->measure.depth;
}

/* A pair of parts appears once, for its nearest shapes. */
static void rank(Ranking *ranking, Pair pair) {
  guint place = 0;

  while (place < ranking->count &&
         (ranking->pairs[place].a != pair.a || ranking->pairs[place].b != pair.b))
    place++;
  if (place == ranking->capacity)
    place--;
  if (place == ranking->count)
    ranking->count++;
  else if (distance(&pair) >= distance(&ranking->pairs[place]))
    return;
  for (; place > 0 && distance(&pair) < distance(&ranking->pairs[place - 1]); place--)
    ranking->pairs[place] = ranking->pairs[place - 1];
  ranking->pairs[place] = pair;
}

/* Two shapes are no nearer, and no deeper, than the boxes around them are along an axis. */
static gboolean is_out_of_reach(const Ranking *ranking, HitloomRect a, HitloomRect b) {
  double across = MAX(a.x - (b.x + b.w), b.x - (a.x + a.w));
  double down = MAX(a.y - (b.y + b.h), b.y - (a.y + a.h));

  return ranking->count == ranking->capacity &&
         MAX(across, down) >= distance(&ranking->pairs[ranking->count - 1]);
}

static guint count_parts(const GArray *shapes) {
  g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < shapes->len; i++)
    g_hash_table_add(parts, (gpointer)g_array_index(shapes, ExplainShape, i).part);
  return g_hash_table_size(parts);
}

/* Returns how many pairs of parts there are. */
static guint rank_all(const ExplainCase *both, Ranking *allowed, Ranking *ignored) {
  g_autoptr(GArray) of_a = explain_pose(both->sprites[0], HITLOOM_DRAW_SHAPE);
  g_autoptr(GArray) of_b = explain_pose(both->sprites[1], HITLOOM_DRAW_SHAPE);
  const HitloomRules *rules = &both->verdict->rules;

  for (guint i = 0; i < of_a->len; i++)
    for (guint j = 0; j < of_b->len; j++) {
      const ExplainShape *a = &g_array_index(of_a, ExplainShape, i);
      const ExplainShape *b = &g_array_index(of_b, ExplainShape, j);
      Ranking *ranking =
          hitloom_rules_allow(rules, a->part->kind, b->part->kind) ? allowed : ignored;
      Pair pair = {a->part, b->part};

      if (!is_out_of_reach(ranking, a->bounds, b->bounds) &&
          hitloom_shapes_measure(&a->shape, &b->shape, &pair.measure) == HITLOOM_OK)
        rank(ranking, pair);
    }
  return count_parts(of_a) * count_parts(of_b);
}

void explain_parts(const ExplainCase *both, gboolean counts) {
  const StageVerdict *verdict = both->verdict;
  gboolean some_meet = stage_words_meet(&verdict->rules, &verdict->nearest);
  Ranking allowed = {.capacity = LISTED_PAIRS}, ignored = {.capacity = LISTED_IGNORED};
  guint total = rank_all(both, &allowed, &ignored);

  explain_add_step(both->out, explain_result(counts, some_meet), 0, "%s",
                   verdict->swept ? _("Parts, at the start") : _("Parts, nearest first"));
  for (guint i = 0; i < allowed.count; i++) {
    const Pair *pair = &allowed.pairs[i];
    g_autofree char *label = g_strconcat(pair->a->name, " → ", pair->b->name, NULL);
    gboolean meet = explain_meets(&verdict->rules, &pair->measure);

    /* Once one pair meets, the others stand in nobody's way. */
    explain_add_measure(both->out, explain_result(counts && (meet || !some_meet), meet), 1, label,
                        &pair->measure);
  }
  for (guint i = 0; i < ignored.count; i++) {
    const Pair *pair = &ignored.pairs[i];
    g_autofree char *label = g_strdup_printf("%s → %s (%s, %s)", pair->a->name, pair->b->name,
                                             pair->a->kind, pair->b->kind);

    explain_add_measure(both->out, STAGE_STEP_IGNORED, 1, label, &pair->measure);
  }
  explain_add_rest(both->out, total - allowed.count - ignored.count);
}
