/* analysis-likeness.h: how well a fingerprint of old art fits new pixels, and where. */
#pragma once

#include "art/art-fingerprint.h"

/* A frame's worth of the art as it is now. */
typedef struct {
  const BasePicture *picture;
  HitloomArea area;
  ArtPrint print;
} AnalysisCell;

typedef struct {
  double distance; /* about the share of the art that differs: 0 is alike, 1 unrelated */
  int x, y;        /* where the old art's box lies in the cell */
} AnalysisFit;

/* The same distance, by two fingerprints alone. Quick, but thrown by a change of size. */
double analysis_rough_distance(const ArtPrint *a, const ArtPrint *b);

/* A cell made ready for many fits, as a summed-area table (Crow, 1984). */
typedef struct AnalysisSurvey AnalysisSurvey;

AnalysisSurvey *analysis_survey_new(const AnalysisCell *cell);
void analysis_survey_free(AnalysisSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnalysisSurvey, analysis_survey_free)

/* Slides the old art over the cell to where most of it is in place. Among equal places, takes
 * the nearest to where it was. */
AnalysisFit analysis_survey_fit(const AnalysisSurvey *survey, const ArtPrint *old);
