/* analysis-figure.h: finding the parts of a figure from one frame alone. */
#pragma once

#include "analysis/parts/analysis-field.h"
#include "analysis/parts/analysis-patch.h"

typedef struct {
  AnalysisArt art;
  AnalysisField *solid;
  AnalysisField *core;  /* without what is thin for its size, such as ears and swords */
  int crown_x, crown_y; /* the top of the head */
  int middle;           /* the x of the trunk */
  int ground;           /* the y under the feet */
} AnalysisFigure;

/* The frame's solid pixels in `within`, without those thinner than `thin` if others remain. NULL
 * with none. */
AnalysisFigure *analysis_figure_new(const DocFrame *frame, HitloomRect within, guint thin);
void analysis_figure_free(AnalysisFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnalysisFigure, analysis_figure_free)

/* The y under the head. */
int analysis_figure_neck(const AnalysisFigure *figure);

/* The y at which the first of `pieces` between `top` and `bottom` ends. */
int analysis_figure_joint(const AnalysisFigure *figure, int top, int bottom, guint pieces);

/* The box between two heights around the mass nearest to `x`, without what sticks out of it. */
HitloomArea analysis_figure_mass(const AnalysisFigure *figure, int top, int bottom, int x);

/* The same around the mass under the crown, and no wider than a head can be. */
HitloomArea analysis_figure_head(const AnalysisFigure *figure, int top, int bottom);

/* The box between two heights around both legs, however far apart. */
HitloomArea analysis_figure_stance(const AnalysisFigure *figure, int top, int bottom);
