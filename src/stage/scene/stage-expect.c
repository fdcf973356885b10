#include "stage/scene/stage-expect.h"

#include "base/base-text.h"
#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "stage/scene/stage-judge.h"

#include <math.h>

static gboolean is_side(const char *actor, const char *part, const char *wanted_actor,
                        const char *wanted_part) {
  return g_str_equal(actor, wanted_actor) &&
         (wanted_part == NULL || g_strcmp0(part, wanted_part) == 0);
}

static gboolean answers(const StageContact *contact, const StageExpectation *to) {
  return (is_side(contact->a, contact->part_a, to->a, to->part_a) &&
          is_side(contact->b, contact->part_b, to->b, to->part_b)) ||
         (is_side(contact->b, contact->part_b, to->a, to->part_a) &&
          is_side(contact->a, contact->part_a, to->b, to->part_b));
}

/* Under `leading-edge` it matters which is A, and a run's contacts hold only one order. */
static gint64 find_leading_hit(const StageRun *run, const StageExpectation *of) {
  gint64 last = of->tick < 0 ? run->source.last : of->tick;

  for (gint64 tick = of->tick < 0 ? run->source.first : of->tick; tick <= last; tick++) {
    g_autoptr(StageMoment) moment = stage_run_moment(run, tick);

    if (stage_figures_hit(stage_moment_find(moment, of->a), stage_moment_find(moment, of->b),
                          &run->rules) ||
        stage_run_bump(run, tick, of->a, of->b) != NULL)
      return tick;
  }
  return -1;
}

static gboolean is_with_tiles(const StageExpectation *expectation) {
  return g_str_equal(expectation->a, STAGE_TILES) || g_str_equal(expectation->b, STAGE_TILES);
}

gint64 stage_expect_find_hit(const StageRun *run, const StageExpectation *expectation) {
  gint64 tick = expectation->tick;

  if (run->rules.test == HITLOOM_TEST_LEADING_EDGE && !is_with_tiles(expectation))
    return find_leading_hit(run, expectation);
  for (guint i = 0; i < run->contacts->len; i++) {
    const StageContact *contact = &g_array_index(run->contacts, StageContact, i);

    if ((tick < 0 || (contact->begin <= tick && tick < contact->end)) &&
        answers(contact, expectation))
      return tick < 0 ? contact->begin : tick;
  }
  return -1;
}

/* ---- Whether it can be put to the test ---- */

static gboolean check_tiles(const StageRun *run, const char *part, GError **error) {
  const Doc *tileset =
      run->scene != NULL ? stage_cast_doc(run->cast, run->scene->tiles.tileset) : NULL;

  if (run->map.columns == 0)
    return base_fail(error, _("The scene has no tiles"));
  if (part != NULL && !g_str_equal(part, "tile") &&
      (tileset == NULL || doc_find_part(tileset, part) < 0))
    return base_fail(error, _("The tiles have no part called “%s”"), part);
  return TRUE;
}

static gboolean check_side(const StageRun *run, const char *name, const char *part,
                           HitloomTest test, GError **error) {
  if (g_str_equal(name, STAGE_TILES))
    return check_tiles(run, part, error);
  if (run->scene == NULL) /* a game's actors come and go */
    return TRUE;

  int actor = stage_scene_find_actor(run->scene, name);

  if (actor < 0)
    return base_fail(error, _("There is no actor called “%s”"), name);
  if (part == NULL || (test == HITLOOM_TEST_BOUNDS && g_str_equal(part, "bounds")))
    return TRUE;
  if (doc_find_part(stage_cast_doc(run->cast, stage_scene_actor(run->scene, (guint)actor)->path),
                    part) < 0)
    return base_fail(error, _("“%s” has no part called “%s”"), name, part);
  if (test == HITLOOM_TEST_BOUNDS || test == HITLOOM_TEST_PIXELS ||
      test == HITLOOM_TEST_LEADING_EDGE)
    return base_fail(error, _("The “%s” test does not tell parts apart; name “%s” alone"),
                     hitloom_test_name(test), name);
  return TRUE;
}

gboolean stage_run_can_test(const StageRun *run, const StageExpectation *expectation,
                            GError **error) {
  HitloomTest test = is_with_tiles(expectation) ? run->rules.tile_test : run->rules.test;

  if (expectation->tick > run->source.last)
    return base_fail(error, _("The scene ends on tick %d"), (int)run->source.last);
  if (g_str_equal(expectation->a, expectation->b))
    return base_fail(error, _("“%s” cannot hit itself"), expectation->a);
  return check_side(run, expectation->a, expectation->part_a, test, error) &&
         check_side(run, expectation->b, expectation->part_b, test, error);
}

/* ---- Which tick tells most ---- */

typedef struct {
  const HitloomTileMap *map;
  const HitloomSprite *other; /* NULL for the tiles */
  HitloomTest test;
  const char *part, *other_part;
  const HitloomShape *shape;
  double gap;
} Approach;

static gboolean is_wanted(const HitloomDrawItem *item, const char *part) {
  return part == NULL || item->box == NULL || g_str_equal(item->part, part);
}

static void measure_shapes(void *user, const HitloomDrawItem *item) {
  Approach *approach = user;
  HitloomMeasure measure;

  if (is_wanted(item, approach->other_part) &&
      hitloom_shapes_measure(approach->shape, &item->shape, &measure) == HITLOOM_OK)
    approach->gap = MIN(approach->gap, measure.gap - measure.depth);
}

/* By their shapes, or by their bounds when the test ignores shapes. */
static HitloomDrawRole role_for(const HitloomSprite *sprite, HitloomTest test) {
  return test == HITLOOM_TEST_BOUNDS || test == HITLOOM_TEST_PIXELS ||
                 hitloom_frame_box_count(sprite->frame) == 0
             ? HITLOOM_DRAW_BOUNDS
             : HITLOOM_DRAW_SHAPE;
}

static void measure_from_shape(void *user, const HitloomDrawItem *item) {
  Approach *approach = user;
  HitloomRect view = doc_rect_inflate(hitloom_shape_bounds(&item->shape),
                                      CLAMP(approach->gap, 1, HITLOOM_MAX_COORDINATE));

  approach->shape = &item->shape;
  if (!is_wanted(item, approach->part))
    return;
  if (approach->other != NULL)
    hitloom_draw_sprite(approach->other, role_for(approach->other, approach->test), measure_shapes,
                        approach);
  else
    hitloom_draw_tiles(approach->map, &view, measure_shapes, approach);
}

/* The gap on one tick between the parts in question, negative in overlap; at most `to_beat`. */
static double measure_gap(const StageRun *run, const StageExpectation *of, gint64 tick,
                          double to_beat) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);
  gboolean swap = g_str_equal(of->a, STAGE_TILES);
  const StageFigure *a = stage_moment_find(moment, swap ? of->b : of->a);
  const StageFigure *b = stage_moment_find(moment, swap ? of->a : of->b);
  Approach approach = {.map = &run->map,
                       .other = b != NULL ? &b->sprite : NULL,
                       .test = b != NULL ? run->rules.test : run->rules.tile_test,
                       .part = swap ? of->part_b : of->part_a,
                       .other_part = swap ? of->part_a : of->part_b,
                       .gap = to_beat};

  if (a != NULL)
    hitloom_draw_sprite(&a->sprite, role_for(&a->sprite, approach.test), measure_from_shape,
                        &approach);
  return approach.gap;
}

gint64 stage_run_telling_tick(const StageRun *run, const StageExpectation *expectation) {
  gint64 best =
      expectation->tick >= 0 ? expectation->tick : stage_expect_find_hit(run, expectation);
  double least = INFINITY;

  if (best >= 0)
    return best;
  for (guint i = 0; i < run->tunnels->len; i++)
    if (answers(&g_array_index(run->tunnels, StageContact, i), expectation))
      return g_array_index(run->tunnels, StageContact, i).end;
  best = run->source.first;
  for (gint64 tick = best; tick <= run->source.last; tick++) {
    double gap = measure_gap(run, expectation, tick, least);

    if (gap < least) {
      least = gap;
      best = tick;
    }
  }
  return best;
}
