/* analysis-fairness.h: how a test's hits compare with the pixels, over every whole-pixel offset of
 * B from A. An offset is B's position less A's. */
#pragma once

#include <glib.h>
#include <hitloom.h>

typedef enum {
  ANALYSIS_CLEAR,   /* no hit, and no pixel in common */
  ANALYSIS_AGREED,  /* a hit, with 4 or more in common */
  ANALYSIS_GRAZE,   /* a hit, with 1 to 3 */
  ANALYSIS_PHANTOM, /* a hit, with none */
  ANALYSIS_FORGIVEN /* pixels in common, and no hit */
} AnalysisOutcome;

/* How much to work out; each holds those before it. */
typedef enum {
  ANALYSIS_GAPS,   /* all but `grazes`, `least_pixels` and `outcomes` */
  ANALYSIS_COUNTS, /* all but `outcomes` */
  ANALYSIS_MAP
} AnalysisDetail;

typedef struct {
  int x, y;
} AnalysisOffset;

typedef struct {
  guint64 pixel_hits, hits, phantom, forgiven, grazes;
  /* From the worst phantom hit to its nearest pixel hit. 0 with no phantom hits; negative with no
   * pixel hits. */
  double worst_gap;
  AnalysisOffset worst_at; /* with phantom hits */
  guint32 least_pixels;    /* the fewest in common at any hit */
  AnalysisOffset least_at; /* with hits */
  HitloomArea area;        /* holds every offset that is not clear */
  guint8 *outcomes;        /* AnalysisOutcome, row by row over `area`; or NULL */
} AnalysisFairness;

/* The sprites' positions are ignored; their flips, scales and angles count. Fails for
 * `leading-edge`, without art, for too large an area, and when base_work_wanted() turns false.
 * `rules` is not NULL. */
AnalysisFairness *analysis_fairness(const HitloomSprite *a, const HitloomSprite *b,
                                    const HitloomRules *rules, AnalysisDetail detail,
                                    GError **error);
void analysis_fairness_free(AnalysisFairness *fairness);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnalysisFairness, analysis_fairness_free)
