/* analysis-fair-shrink.h: the least shrinking that makes a sprite's hits fair. */
#pragma once

#include "analysis/fairness/analysis-rank.h"
#include "doc/edit-shrink.h"

typedef struct {
  double max_gap;     /* no phantom hit is wider; negative for any */
  guint32 min_pixels; /* every hit has so many in common */
} AnalysisGoal;

typedef struct {
  /* Each of the player's frames must meet the goal against the opponent's first. An opponent with
   * the player's own document shrinks along with it, and with no frames shows the same one. */
  AnalysisEntrant player, opponent;
  const GPtrArray *shapes; /* DocIds: what may shrink, for each of the player's frames */
  AnalysisGoal goal;
} AnalysisFairTask;

typedef struct {
  gboolean met;
  EditShrink shrink; /* only `extra` is set: no side can give a pixel back */
  Doc *doc;          /* the player's, so shrunk. Unless `met`, as far as it goes. */
  /* Summed over the frames; the gap and the least pixels are the worst of any. */
  AnalysisFairness before, after;
} AnalysisFairShrink;

/* Seams stay closed. Returns FALSE only when fairness cannot be measured. */
gboolean analysis_shrink_until_fair(const AnalysisFairTask *task, AnalysisFairShrink *result,
                                    GError **error);
void analysis_fair_shrink_clear(AnalysisFairShrink *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AnalysisFairShrink, analysis_fair_shrink_clear)

/* What it takes, or why nothing will do, in a sentence. */
char *analysis_fair_shrink_words(const AnalysisFairShrink *result, const AnalysisGoal *goal);
