/* stage-capture.c: turning a moment of a run into a scene that expects it. */
#include "stage/scene/stage-expect.h"

/* Returns the name that it has in the scene. */
static const char *add_figure(StageScene *scene, const StageFigure *figure) {
  StageSceneActor *actor = stage_scene_add_actor(scene, figure->name, figure->path);

  actor->frame = g_strdup(doc_frame(figure->doc, figure->frame)->desc.name);
  actor->pose = figure->sprite.pose;
  return actor->name;
}

/* The two in question come first, and in their order, which `leading-edge` heeds. */
static StageScene *freeze_moment(const StageRun *run, StageExpectation *expectation) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, expectation->tick);
  const StageFigure *a = stage_moment_find(moment, expectation->a);
  const StageFigure *b = stage_moment_find(moment, expectation->b);

  if (a == NULL || b == NULL || a == b || a->doc == NULL || b->doc == NULL)
    return NULL;

  StageScene *scene = stage_scene_new();

  scene->ticks = 0;
  scene->tick_rate = run->source.tick_rate > 0 ? run->source.tick_rate : STAGE_USUAL_TICK_RATE;
  stage_scene_set_rules(scene, &run->rules);
  expectation->tick = 0;
  expectation->a = (char *)add_figure(scene, a);
  expectation->b = (char *)add_figure(scene, b);
  for (guint i = 0; i < moment->figures->len && scene->actors->len < STAGE_MAX_ACTORS; i++) {
    const StageFigure *figure = &g_array_index(moment->figures, StageFigure, i);

    if (figure != a && figure != b && figure->doc != NULL)
      add_figure(scene, figure);
  }
  return scene;
}

StageScene *stage_run_capture(const StageRun *run, gint64 tick, const char *a, const char *b) {
  StageExpectation expectation = {.tick = tick, .a = (char *)a, .b = (char *)b};

  /* As the run's contacts have them. */
  if (run->scene != NULL && run->rules.test == HITLOOM_TEST_LEADING_EDGE &&
      stage_scene_find_actor(run->scene, b) >= 0 &&
      stage_scene_find_actor(run->scene, b) < stage_scene_find_actor(run->scene, a))
    expectation = (StageExpectation){.tick = tick, .a = (char *)b, .b = (char *)a};
  if (tick < run->source.first || !stage_run_can_test(run, &expectation, NULL))
    return NULL;
  expectation.hit = stage_expect_find_hit(run, &expectation) >= 0;

  StageScene *scene =
      run->scene != NULL ? stage_scene_copy(run->scene) : freeze_moment(run, &expectation);

  if (scene != NULL)
    stage_scene_expect(scene, &expectation);
  return scene;
}
