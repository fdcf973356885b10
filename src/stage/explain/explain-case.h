/* explain-case.h: what the files of this folder share while they write one explanation. */
#pragma once

#include "base/base-text.h"
#include "stage/explain/stage-explain.h"
#include "stage/stage-words.h"

/* A box, as it stands in the world. */
typedef struct {
  const HitloomPartDesc *part;
  HitloomShape shape; /* owns a polygon's corners */
  HitloomRect bounds;
} ExplainShape;

/* Two sprites that were judged. Index 0 is A, and 1 is B. */
typedef struct {
  const StageVerdict *verdict;
  StageCircumstances known;
  const HitloomSprite *sprites[2];
  const char *names[2];
  StageExplanation *out;
} ExplainCase;

/* ---- explain-case.c ---- */

/* It has no cause yet. */
StageExplanation *explain_new(gboolean hit);

/* A miss for want of something to test, with the cause as its one step. */
StageExplanation *explain_refusal(StageCause cause);

/* Takes the phrase, in place of any earlier cause. */
void explain_set_cause(StageExplanation *out, StageCause cause);
gboolean explain_cause_is(const StageExplanation *out, const char *id);

void explain_add_step(StageExplanation *out, StageStepResult result, guint depth,
                      const char *format, ...) G_GNUC_PRINTF(4, 5);

/* "label: 3 px deep", "label: touching" or "label: 2 px apart". */
void explain_add_measure(StageExplanation *out, StageStepResult result, guint depth,
                         const char *label, const HitloomMeasure *measure);

/* Where a box lies, under the step before. */
void explain_add_box(StageExplanation *out, const char *name, HitloomRect box);

/* "and 3 more" under the step before, unless `count` is 0. */
void explain_add_rest(StageExplanation *out, guint count);

/* The cause and step of a miss on `tick` and the one before, with a hit at `time` between. */
void explain_tunnel(StageExplanation *out, gint64 tick, double distance, double time);

/* The cause and step of a hit that came of a new frame, `depth` pixels into `wall`. */
void explain_frame_change(StageExplanation *out, const StageFigure *now, const StageFigure *before,
                          const char *wall, double depth);

/* Failed steps no longer count, since something else made a hit. */
void explain_overrule(StageExplanation *out);

static inline StageStepResult explain_result(gboolean counts, gboolean passed) {
  if (!counts)
    return STAGE_STEP_IGNORED;
  return passed ? STAGE_STEP_PASSED : STAGE_STEP_FAILED;
}

gboolean explain_meets(const HitloomRules *rules, const HitloomMeasure *measure);

/* Whether the test looks at pairs of shapes, and so at their kinds. */
gboolean explain_tests_parts(HitloomTest test);

/* An array of ExplainShape. For the bounds, it has at most one, whose part is NULL. */
GArray *explain_pose(const HitloomSprite *sprite, HitloomDrawRole role);

/* ---- The other files, in the order of their names ---- */

/* Names a part that other steps of an animation have, if that is the cause of a miss. */
gboolean explain_inactive_part(const ExplainCase *both);

/* Replaces the verdict's own reason with a cause that tells more, if there is one. */
void explain_find_cause(const ExplainCase *both);

/* Adds to the cause of a hit that the art does not bear it out. */
void explain_doubt_hit(StageExplanation *out);

/* The steps on kinds, and on each pair of parts. */
void explain_kinds(const ExplainCase *both);
void explain_parts(const ExplainCase *both, gboolean counts);

/* All the steps of the verdict itself. */
void explain_steps(const ExplainCase *both);

/* An actor against the run's map. `before` is that actor on the tick before, or NULL. */
StageExplanation *explain_tiles(const StageRun *run, const StageFigure *figure,
                                const StageFigure *before);
