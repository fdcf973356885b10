#include "cli/cli-query.h"

#include "cli/cli-message.h"
#include "cli/cli-values.h"

#include <math.h>

/* Steps to a unit. A normal and a time need more, since lengths multiply them. */
#define LENGTH_STEPS 1e6
#define NORMAL_STEPS 1e9
#define TIME_STEPS 1e12

void cli_query_clear(CliQuery *query) {
  stage_actor_clear(&query->a.actor);
  stage_actor_clear(&query->b.actor);
  g_clear_pointer(&query->pairs, g_array_unref);
  g_clear_pointer(&query->kinds, g_strfreev);
}

void cli_query_list_pairs(CliQuery *query) {
  /* Room is reserved so that even an empty list has an address: NULL would let all meet. */
  query->pairs = g_array_sized_new(FALSE, FALSE, sizeof(HitloomKindPair), 1);
}

gboolean cli_query_check_scale(const char *flag, double scale, GError **error) {
  return scale > 0 || cli_fail_usage(error, _("%s must be above 0; to mirror, use a flip"), flag);
}

gboolean cli_query_choose_engine(CliQuery *query, const char *flag, const char *name,
                                 GError **error) {
  const char *names[STAGE_ENGINES + 1] = {NULL};
  int chosen = -1;

  for (guint i = 0; i < STAGE_ENGINES; i++)
    names[i] = stage_engine_id(stage_engine(i));
  if (!cli_read_word(flag, name, names, &chosen, error))
    return FALSE;
  query->engine = chosen >= 0 ? stage_engine(chosen) : NULL;
  return TRUE;
}

/* The field in which both files state something different, and that the query leaves open. */
static const char *find_dispute(const CliQuery *query) {
  const HitloomRules *a = query->a.actor.doc->settings.rules;
  const HitloomRules *b = query->b.actor.doc->settings.rules;

  if (a == NULL || b == NULL)
    return NULL;
  if (!query->has_test && a->test != b->test)
    return "test";
  if (!query->has_touching && a->touching != b->touching)
    return "touching";
  if (!query->has_pairs && !hitloom_rules_same_pairs(a, b))
    return "pairs";
  return NULL;
}

static HitloomRules settle_rules(const CliQuery *query) {
  const Doc *a = query->a.actor.doc;
  HitloomRules rules = a->settings.rules != NULL ? a->rules : query->b.actor.doc->rules;

  if (query->has_test)
    rules.test = query->test;
  if (query->has_touching)
    rules.touching = query->touching;
  if (query->has_pairs || query->a.kindless || query->b.kindless) {
    rules.pairs = query->pairs != NULL ? &g_array_index(query->pairs, HitloomKindPair, 0) : NULL;
    rules.pair_count = query->pairs != NULL ? query->pairs->len : 0;
  }
  return rules;
}

static char *name_side(const CliSide *side) {
  return side->path != NULL ? g_filename_display_name(side->path) : g_strdup(_("a shape"));
}

gboolean cli_query_blame(const CliQuery *query, GError **error) {
  g_autofree char *a = name_side(&query->a);
  g_autofree char *b = name_side(&query->b);

  g_prefix_error(error, _("%s against %s: "), a, b);
  return FALSE;
}

gboolean cli_query_rules(const CliQuery *query, HitloomRules *rules, GError **error) {
  const char *dispute = find_dispute(query);

  *rules = settle_rules(query);
  if (dispute == NULL)
    return TRUE;
  if (query->in_batch)
    base_fail(error, _("The files’ rules differ in “%1$s”; give “%1$s” in the query"), dispute);
  else
    base_fail(error, _("The files’ rules differ in “%1$s”; choose with --%1$s"), dispute);
  return cli_query_blame(query, error);
}

StageVerdict *cli_query_judge(const CliQuery *query, GError **error) {
  HitloomRules rules;

  if (!cli_query_rules(query, &rules, error))
    return NULL;

  const HitloomSprite *a = &query->a.actor.sprite;
  const HitloomSprite *b = &query->b.actor.sprite;
  StageVerdict *verdict = query->a.moves || query->b.moves
                              ? stage_judge_move(a, query->a.move, b, query->b.move, &rules, error)
                              : stage_judge(a, b, &rules, error);

  if (verdict == NULL)
    cli_query_blame(query, error);
  return verdict;
}

static double round_to(double value, double steps) {
  return round(value * steps) / steps;
}

/* What is not zero stays so: a gap of 0 would contradict "apart". */
json_t *cli_query_length(double length) {
  double rounded = round_to(length, LENGTH_STEPS);

  return cli_json_number(rounded != 0 ? rounded : g_ascii_strtod(base_number(length).text, NULL));
}

static json_t *describe_contacts(const GArray *contacts) {
  json_t *array = json_array();

  for (guint i = 0; i < contacts->len; i++) {
    const HitloomContact *contact = &g_array_index(contacts, HitloomContact, i);
    json_t *normal = cli_json_pair(round_to(contact->normal.x, NORMAL_STEPS),
                                   round_to(contact->normal.y, NORMAL_STEPS));

    json_array_append_new(array,
                          json_pack("{ss ss so so}", "a", contact->part_a, "b", contact->part_b,
                                    "depth", cli_query_length(contact->depth), "normal", normal));
  }
  return array;
}

static StageFigure figure_of(const CliSide *side) {
  const StageActor *actor = &side->actor;

  return (StageFigure){
      .doc = actor->doc, .frame = actor->frame, .animation = -1, .sprite = actor->sprite};
}

StageExplanation *cli_query_explain(const CliQuery *query, const StageVerdict *verdict) {
  StageFigure a = figure_of(&query->a), b = figure_of(&query->b);
  StageCircumstances known = {.now = {&a, &b}, .moves = {query->a.move, query->b.move}};

  return query->wants_steps ? stage_explain(verdict, &known)
                            : stage_explain_briefly(verdict, &known);
}

static json_t *describe_steps(const GArray *steps) {
  static const char *const results[] = {[STAGE_STEP_PASSED] = "passed",
                                        [STAGE_STEP_FAILED] = "failed",
                                        [STAGE_STEP_IGNORED] = "ignored"};
  json_t *array = json_array();

  for (guint i = 0; i < steps->len; i++) {
    const StageStep *step = &g_array_index(steps, StageStep, i);

    json_array_append_new(array, json_pack("{ss si ss}", "result", results[step->result], "depth",
                                           (int)step->depth, "text", step->text));
  }
  return array;
}

static void add_explanation(json_t *answer, const CliQuery *query, const StageVerdict *verdict) {
  g_autoptr(StageExplanation) why = cli_query_explain(query, verdict);

  json_object_set_new(answer, "cause", json_string(why->cause_id));
  json_object_set_new(
      answer, "why",
      json_sprintf("%s.%s%s", why->cause, *why->detail != '\0' ? " " : "", why->detail));
  if (query->wants_steps)
    json_object_set_new(answer, "steps", describe_steps(why->steps));
}

StageEngineAnswer cli_query_ask_engine(const CliQuery *query, const StageVerdict *verdict) {
  const HitloomVec2 moves[] = {query->a.move, query->b.move};

  return stage_engine_ask(query->engine, verdict, stage_actor_frame(&query->a.actor),
                          stage_actor_frame(&query->b.actor), verdict->swept ? moves : NULL);
}

static void add_footprint(json_t *said, const StageEngine *engine, const StageActor *actor,
                          const char *hitbox_key, const char *tiles_key) {
  StageEngineFootprint print;

  if (!stage_engine_footprint(engine, actor, &print))
    return;

  const double hitbox[] = {print.hitbox.x, print.hitbox.y, print.hitbox.w, print.hitbox.h};
  const double tiles[] = {print.first_tile.x, print.first_tile.y, print.last_tile.x,
                          print.last_tile.y};

  json_object_set_new(said, hitbox_key, cli_json_numbers(hitbox, 4));
  json_object_set_new(said, tiles_key,
                      print.hitbox.w > 0 ? cli_json_numbers(tiles, 4) : json_null());
}

static void add_engine(json_t *answer, const CliQuery *query, const StageVerdict *verdict) {
  static const char *const outcomes[] = {[STAGE_ENGINE_MISS] = "miss",
                                         [STAGE_ENGINE_BORDERLINE] = "borderline",
                                         [STAGE_ENGINE_CANNOT_SAY] = "cannot-say",
                                         [STAGE_ENGINE_HIT] = "hit"};
  StageEngineAnswer theirs = cli_query_ask_engine(query, verdict);
  g_autofree char *why = stage_engine_words(&theirs);
  json_t *said = json_pack("{ss ss ss sb ss}", "name", stage_engine_id(query->engine), "function",
                           theirs.function, "verdict", outcomes[theirs.outcome], "differs",
                           theirs.differs, "why", why);

  add_footprint(said, query->engine, &query->a.actor, "hitbox_a", "tiles16_a");
  add_footprint(said, query->engine, &query->b.actor, "hitbox_b", "tiles16_b");
  json_object_set_new(answer, "hit", json_boolean(theirs.hit));
  json_object_set_new(answer, "hitloom_hit", json_boolean(verdict->hit));
  json_object_set_new(answer, "borderline", json_boolean(theirs.borderline));
  json_object_set_new(answer, "engine", said);
}

json_t *cli_query_answer(const CliQuery *query, const StageVerdict *verdict) {
  static const char *const relations[] = {[HITLOOM_APART] = "apart",
                                          [HITLOOM_TOUCHING] = "touching",
                                          [HITLOOM_OVERLAPPING] = "overlapping"};
  const HitloomNearest *nearest = verdict->nearest.found ? &verdict->nearest : &verdict->any_kind;
  json_t *answer = json_pack("{sb ss so?}", "hit", verdict->hit, "relation",
                             relations[nearest->found ? nearest->measure.relation : HITLOOM_APART],
                             "gap", nearest->found ? cli_query_length(nearest->measure.gap) : NULL);

  if (verdict->pixels >= 0)
    json_object_set_new(answer, "pixels", json_integer(verdict->pixels));
  if (verdict->swept && verdict->hit)
    json_object_set_new(answer, "time", cli_json_number(round_to(verdict->time, TIME_STEPS)));
  json_object_set_new(answer, "contacts", describe_contacts(verdict->contacts));
  add_explanation(answer, query, verdict);
  if (query->engine != NULL)
    add_engine(answer, query, verdict);
  return answer;
}
