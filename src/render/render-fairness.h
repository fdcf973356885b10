/* render-fairness.h: the map of what happens at every offset of B from A. */
#pragma once

#include "analysis/fairness/analysis-fairness.h"
#include "render/render-view.h"

/* One line of the legend, for any outcome but ANALYSIS_CLEAR. The texts are translated. */
typedef struct {
  const char *name, *meaning;
  RenderColor color;
  guint64 count;
} RenderLegend;

RenderLegend render_fairness_legend(const RenderView *view, const AnalysisFairness *fairness,
                                    AnalysisOutcome outcome);

/* Sets the zoom and offset so that the whole map fills the view. Offset x, y is world pixel x, y.
 */
void render_fairness_fit(RenderView *view, const AnalysisFairness *fairness);

/* `fairness` has outcomes. The worst case is ringed. */
void render_fairness(cairo_t *cr, const RenderView *view, const AnalysisFairness *fairness);

/* A PNG file of the map, with its legend. */
GBytes *render_fairness_png(const AnalysisFairness *fairness);
