/* analysis-rank.h: the least fair pairs of frames, of one sprite against its opponents. */
#pragma once

#include "analysis/fairness/analysis-fairness.h"
#include "doc/doc.h"

/* Some of a document's frames, posed alike. */
typedef struct {
  const Doc *doc;
  const GArray *frames; /* guint */
  HitloomPose pose;
  HitloomRules rules; /* of an opponent: those by which it is met */
} AnalysisEntrant;

typedef struct {
  guint opponent, frame_a, frame_b;
  AnalysisFairness counts; /* with no outcomes */
} AnalysisRank;

/* The `most` worst AnalysisRank, worst first: by the widest phantom hit, then by phantom hits, then
 * by grazes. Frames with no solid pixels are passed over; `*compared` counts the other pairs. It
 * reports with base_work_step(). */
GArray *analysis_rank(const AnalysisEntrant *player, const AnalysisEntrant *opponents, guint count,
                      guint most, guint64 *compared, GError **error);

/* analysis_fairness() for two documents' frames, which need not be the entrants' own. */
AnalysisFairness *analysis_frames_fairness(const AnalysisEntrant *a, guint frame_a,
                                           const AnalysisEntrant *b, guint frame_b,
                                           AnalysisDetail detail, GError **error);
