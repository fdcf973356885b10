/* explain-steps.c: the steps of each test, in the order that it takes them. */
#include "stage/explain/explain-case.h"

#include <math.h>

/* A move's steps are of its start, which settles nothing unless they hit there. */
static gboolean start_counts(const ExplainCase *both) {
  return !both->verdict->swept || (both->verdict->hit && !stage_words_on_the_way(both->verdict));
}

/* Says so, if either frame has none. */
static gboolean both_have_shapes(const ExplainCase *both) {
  for (int side = 0; side < 2; side++)
    if (hitloom_frame_box_count(both->sprites[side]->frame) == 0)
      explain_add_step(both->out, STAGE_STEP_FAILED, 0, _("Shapes of %s: none"), both->names[side]);
  return both->verdict->any_kind.found;
}

static void add_outer_boxes(const ExplainCase *both, gboolean counts) {
  HitloomShape boxes[2] = {{.type = HITLOOM_RECT}, {.type = HITLOOM_RECT}};
  HitloomMeasure measure = {0};
  HitloomRect spans[2];

  for (int side = 0; side < 2; side++) {
    hitloom_sprite_outer_box(both->sprites[side], &spans[side]);
    boxes[side].rect = spans[side];
    if (spans[side].w == 0 && spans[side].h == 0)
      boxes[side] = (HitloomShape){.type = HITLOOM_POINT, .point = {spans[side].x, spans[side].y}};
  }

  /* Points in a line have an outer box with no area, which is not a shape. */
  if (hitloom_shapes_measure(&boxes[0], &boxes[1], &measure) != HITLOOM_OK) {
    explain_add_step(both->out, STAGE_STEP_IGNORED, 0, "%s", _("Outer boxes"));
  } else {
    gboolean meet = explain_meets(&both->verdict->rules, &measure) ||
                    stage_words_meet(&both->verdict->rules, &both->verdict->any_kind);

    explain_add_measure(both->out, explain_result(counts, meet), 0, _("Outer boxes"), &measure);
  }
  for (int side = 0; side < 2; side++)
    explain_add_box(both->out, both->names[side], spans[side]);
}

static void add_bounds(const ExplainCase *both, gboolean counts) {
  const StageVerdict *verdict = both->verdict;

  if (verdict->bounds.found)
    explain_add_measure(both->out,
                        explain_result(counts, stage_words_meet(&verdict->rules, &verdict->bounds)),
                        0, _("Bounds"), &verdict->bounds.measure);
  else
    explain_add_step(both->out, STAGE_STEP_FAILED, 0, "%s", _("Bounds"));
  for (int side = 0; side < 2; side++) {
    g_autoptr(GArray) bounds = explain_pose(both->sprites[side], HITLOOM_DRAW_BOUNDS);

    if (bounds->len > 0)
      explain_add_box(both->out, both->names[side], g_array_index(bounds, ExplainShape, 0).bounds);
    else
      explain_add_step(both->out, STAGE_STEP_FAILED, 1, _("%s: no solid pixels"),
                       both->names[side]);
  }
}

/* `shortfall` is negative when the condition holds. */
static void add_condition(const ExplainCase *both, double shortfall, const char *label,
                          const char *passed, const char *failed) {
  g_autofree char *how = shortfall == 0 ? g_strdup(_("touching"))
                                        : g_strdup_printf(shortfall < 0 ? passed : failed,
                                                          base_number(fabs(shortfall)).text);
  gboolean holds = shortfall < 0 || (shortfall == 0 && both->verdict->rules.touching);

  explain_add_step(both->out, explain_result(TRUE, holds), 1, "%s: %s", label, how);
}

static void add_leading_edge(const ExplainCase *both) {
  gboolean flipped = both->verdict->a.pose.flip & HITLOOM_FLIP_X;
  StageEdge edge;

  if (!stage_words_edge(both->verdict, &edge))
    return;
  explain_add_step(both->out, explain_result(TRUE, both->verdict->hit), 0,
                   flipped ? _("Front of %s: its left edge") : _("Front of %s: its right edge"),
                   both->names[0]);
  add_condition(both, edge.ahead, _("near side"), _("%s px past"), _("%s px short"));
  add_condition(both, edge.behind, _("far side"), _("%s px short"), _("%s px past"));
  add_condition(both, edge.above, _("top"), _("%s px below"), _("%s px above"));
}

static void add_pixels(const ExplainCase *both) {
  const StageVerdict *verdict = both->verdict;
  HitloomTest test = verdict->rules.test;
  gboolean counts = test == HITLOOM_TEST_PIXELS || test == HITLOOM_TEST_SHAPES_THEN_PIXELS ||
                    test == HITLOOM_TEST_PIXELS_IN_SHAPES;

  if (verdict->pixels < 0)
    return;
  explain_add_step(both->out, explain_result(counts, verdict->pixels > 0), 0,
                   _("Pixels in common: %lu"), (gulong)verdict->pixels);
  if (test == HITLOOM_TEST_PIXELS_IN_SHAPES && verdict->pixels > 0)
    explain_add_step(both->out, explain_result(TRUE, verdict->hit), 0, "%s",
                     verdict->hit ? _("Inside parts that meet: some")
                                  : _("Inside parts that meet: none"));
}

static void add_move(const ExplainCase *both) {
  const StageVerdict *verdict = both->verdict;

  if (verdict->hit)
    explain_add_step(both->out, STAGE_STEP_PASSED, 0, _("Move: first contact at %s"),
                     base_number(verdict->time).text);
  else
    explain_add_step(both->out, STAGE_STEP_FAILED, 0, "%s", _("Move: nothing meets"));
  for (int side = 0; side < 2; side++) {
    HitloomVec2 move = both->known.moves[side];

    if (move.x != 0 || move.y != 0)
      explain_add_step(both->out, STAGE_STEP_IGNORED, 1, _("%s moves by %s, %s"), both->names[side],
                       base_number(move.x).text, base_number(move.y).text);
  }
}

void explain_steps(const ExplainCase *both) {
  HitloomTest test = both->verdict->rules.test;

  if (test == HITLOOM_TEST_BOUNDS || test == HITLOOM_TEST_PIXELS) {
    add_bounds(both, test == HITLOOM_TEST_BOUNDS && start_counts(both));
  } else if (test == HITLOOM_TEST_LEADING_EDGE) {
    if (both_have_shapes(both)) {
      add_outer_boxes(both, FALSE);
      add_leading_edge(both);
      explain_parts(both, FALSE);
    }
  } else if (both_have_shapes(both)) {
    explain_kinds(both);
    add_outer_boxes(both, start_counts(both));
    explain_parts(both, start_counts(both));
  }
  add_pixels(both);
  if (both->verdict->swept)
    add_move(both);
}
