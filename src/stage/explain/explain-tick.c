/* explain-tick.c: two actors of a run, with what the run knows of how they came there. */
#include "stage/explain/explain-case.h"
#include "stage/scene/stage-log.h"

#include <math.h>

typedef struct {
  const StageRun *run;
  gint64 tick;
  const char *a, *b;
  const StageMoment *now, *before;
} Question;

static gboolean is_shown(const StageFigure *figure) {
  return figure != NULL && figure->doc != NULL && figure->sprite.frame != NULL;
}

static const StageFigure *find_shown(const StageMoment *moment, const char *name) {
  const StageFigure *figure = stage_moment_find(moment, name);

  return is_shown(figure) ? figure : NULL;
}

/* NULL when the actor is there to be judged. */
static StageExplanation *explain_absence(const Question *question, const char *name) {
  const StageFigure *figure = stage_moment_find(question->now, name);

  if (figure == NULL)
    return explain_refusal(
        stage_cause("absent", _("%s is not there on tick %ld"), name, (long)question->tick));
  if (!is_shown(figure))
    return explain_refusal(stage_cause("absent", _("the file or frame of %s is missing"), name));
  return NULL;
}

static gboolean has_tunnel(const Question *question) {
  const GArray *tunnels = question->run->tunnels;

  for (guint i = 0; i < tunnels->len; i++) {
    const StageContact *tunnel = &g_array_index(tunnels, StageContact, i);

    if (tunnel->end == question->tick && stage_contact_is_between(tunnel, question->a, question->b))
      return TRUE;
  }
  return FALSE;
}

/* A game may have put a sprite somewhere new, and only the run can tell that from a move. */
static gboolean may_have_tunnelled(const Question *question) {
  HitloomTest test = question->run->rules.test;

  return has_tunnel(question) || (question->run->scene != NULL && test != HITLOOM_TEST_SHAPES &&
                                  test != HITLOOM_TEST_BOUNDS);
}

static StageExplanation *explain_actors(const Question *question) {
  const StageFigure *a = stage_moment_find(question->now, question->a);
  const StageFigure *b = stage_moment_find(question->now, question->b);
  StageCircumstances known = {.now = {a, b}, .tick = question->tick};
  g_autoptr(GError) error = NULL;
  g_autoptr(StageVerdict) verdict =
      stage_judge(&a->sprite, &b->sprite, &question->run->rules, &error);

  if (verdict == NULL)
    return explain_refusal(stage_cause("cannot-tell", "%s", error->message));
  if (!verdict->hit && may_have_tunnelled(question))
    for (int side = 0; side < 2; side++)
      known.before[side] = find_shown(question->before, known.now[side]->name);
  return stage_explain(verdict, &known);
}

static StageExplanation *explain_with_tiles(const Question *question) {
  const StageRun *run = question->run;
  const StageFigure *figure = stage_moment_find(question->now, question->a);
  const StageFigure *before = find_shown(question->before, question->a);
  StageExplanation *out = explain_tiles(run, figure, before);

  if (out->hit || before == NULL || !has_tunnel(question))
    return out;

  const HitloomPose *was = &before->sprite.pose;
  HitloomSprite from = figure->sprite;
  HitloomMove move = {.struct_size = sizeof move,
                      .velocity = {from.pose.x - was->x, from.pose.y - was->y},
                      .map = &run->map,
                      .rules = &run->rules};
  HitloomMoveResult result;
  HitloomMoveHit hit = {0};

  from.pose.x = was->x;
  from.pose.y = was->y;
  hitloom_move(&from, &move, &result, &hit, 1);
  explain_tunnel(out, question->tick, hypot(move.velocity.x, move.velocity.y), hit.time);
  return out;
}

static void tell_of_bump(StageExplanation *out, const Question *question, const StageBump *bump) {
  const StageContact *contact = &bump->contact;
  const StageFigure *mover = find_shown(question->now, contact->a);
  const StageFigure *before = find_shown(question->before, contact->a);
  const char *wall = g_str_equal(contact->b, STAGE_TILES) ? _("the tiles") : contact->b;

  explain_overrule(out);
  if (!bump->pushed_out) {
    explain_set_cause(out, stage_cause("blocked", _("%s is blocked by %s"), contact->a, wall));
    explain_add_step(out, STAGE_STEP_PASSED, 0, _("Move: %s ran into %s"), contact->part_a,
                     g_str_equal(contact->b, STAGE_TILES) ? _("a tile") : contact->part_b);
    return;
  }
  if (mover != NULL && before != NULL && mover->frame != before->frame)
    explain_frame_change(out, mover, before, wall, bump->depth);
  else
    explain_set_cause(out,
                      stage_cause("pushed-out", _("%s was %s px inside %s, and was pushed out"),
                                  contact->a, base_number(bump->depth).text, wall));
  explain_add_step(out, STAGE_STEP_PASSED, 0, _("Pushed out: %s px"),
                   base_number(bump->depth).text);
}

StageExplanation *stage_explain_tick(const StageRun *run, gint64 tick, const char *a,
                                     const char *b) {
  g_autoptr(StageMoment) before = stage_run_moment(run, tick - 1);
  g_autoptr(StageMoment) now = stage_run_moment(run, tick);
  gboolean tiles_first = g_str_equal(a, STAGE_TILES);
  Question question = {run, tick, tiles_first ? b : a, tiles_first ? a : b, now, before};
  gboolean with_tiles =
      g_str_equal(question.b, STAGE_TILES) && stage_moment_find(now, STAGE_TILES) == NULL;
  StageExplanation *out = explain_absence(&question, question.a);

  if (out == NULL && !with_tiles)
    out = explain_absence(&question, question.b);
  if (out != NULL)
    return out;
  out = with_tiles ? explain_with_tiles(&question) : explain_actors(&question);

  const StageBump *bump = stage_run_bump(run, tick, a, b);

  if (bump != NULL && (bump->pushed_out || !out->hit))
    tell_of_bump(out, &question, bump);
  return out;
}
