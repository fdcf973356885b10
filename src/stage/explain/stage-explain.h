/* stage-explain.h: each step of the decision between two actors, with its numbers. */
#pragma once

#include "stage/scene/stage-run.h"
#include "stage/stage-verdict.h"

typedef enum {
  STAGE_STEP_PASSED, /* on the way to a hit */
  STAGE_STEP_FAILED, /* this stands in the way of one */
  STAGE_STEP_IGNORED /* it plays no part under these rules */
} StageStepResult;

typedef struct {
  StageStepResult result;
  guint depth; /* 1 under the step before that has 0 */
  char *text;
} StageStep;

typedef struct {
  gboolean hit;
  const char *cause_id; /* stable, for programs, such as "short" or "tunnelled" */
  char *cause;          /* in a phrase */
  GArray *steps;        /* StageStep */
  char *detail;         /* sentences that add to the cause, for where the steps are not shown */
} StageExplanation;

/* What is known beyond the verdict. All may be zero. */
typedef struct {
  const StageFigure *now[2];    /* A and B: for their names, documents and animations */
  const StageFigure *before[2]; /* on the tick before */
  gint64 tick;
  HitloomVec2 moves[2]; /* of a swept verdict */
} StageCircumstances;

/* `circumstances` may be NULL. */
StageExplanation *stage_explain(const StageVerdict *verdict,
                                const StageCircumstances *circumstances);

/* The same with no steps, which is quicker. */
StageExplanation *stage_explain_briefly(const StageVerdict *verdict,
                                        const StageCircumstances *circumstances);

/* In full, for two actors of a run, by name; `b` may be STAGE_TILES. It says so when one is not
 * there. */
StageExplanation *stage_explain_tick(const StageRun *run, gint64 tick, const char *a,
                                     const char *b);

void stage_explanation_free(StageExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageExplanation, stage_explanation_free)

/* The steps, one a line, each line begun with `indent`. */
char *stage_explanation_text(const StageExplanation *explanation, const char *indent);
