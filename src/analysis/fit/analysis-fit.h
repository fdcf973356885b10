/* analysis-fit.h: proposing shapes for the solid pixels, by any method. The same request always
 * gets the same answer, which edit_fit() applies. */
#pragma once

#include "analysis/fit/analysis-cover.h"
#include "doc/edit-fit.h"

#define ANALYSIS_MAX_BOXES 16
#define ANALYSIS_MAX_PARTS 16

typedef enum {
  ANALYSIS_FIT_BOUNDS,
  ANALYSIS_FIT_BOXES,
  ANALYSIS_FIT_CIRCLE,
  ANALYSIS_FIT_CAPSULE,
  ANALYSIS_FIT_POLYGON,
  /* These look at several frames at once. */
  ANALYSIS_FIT_PARTS,
  ANALYSIS_FIT_ATTACK,
  ANALYSIS_FIT_TRACK
} AnalysisMethod;

typedef struct {
  AnalysisMethod method;
  const char *const *parts; /* ends with NULL; one name, or for PARTS each from the top down */
  const char *kind;         /* for those parts; NULL leaves it, or makes an attack box `hit` */
  guint count;              /* the most boxes, or corners of a polygon */
  double bias;              /* -1 covers no clear pixel, 0 is the best IoU, 1 covers all solid */
  guint thin;               /* leaves out what is this many pixels thick, or less */
  gboolean convex;
  guint reference; /* the frame at rest for ATTACK, or the one to TRACK from */
} AnalysisFit;

static inline gboolean analysis_fit_takes_bias(AnalysisMethod method) {
  return method >= ANALYSIS_FIT_BOXES && method <= ANALYSIS_FIT_POLYGON;
}

static inline gboolean analysis_fit_takes_thin(AnalysisMethod method) {
  return method <= ANALYSIS_FIT_PARTS;
}

/* Whether what one frame gets depends on which others are fitted with it. */
static inline gboolean analysis_fit_joins_frames(AnalysisMethod method) {
  return method >= ANALYSIS_FIT_PARTS;
}

/* Returns an EditFit for each part on each of `frames` (guint, in the order shown), but for frames
 * with no solid pixels and those where tracking lost the part. They borrow their strings from
 * `fit`. NULL when the request is bad, no frame can be fitted, or the work was cancelled. */
GArray *analysis_fit(const Doc *doc, const GArray *frames, const AnalysisFit *fit, GError **error);

/* How the fits cover all the solid pixels of one frame, or with -1 of all that they fit. */
AnalysisCover analysis_fit_cover(const Doc *doc, const GArray *fits, int frame);

/* The likely frame at rest for an attack on `frames`: one called idle, or else the first. */
guint analysis_resting_frame(const Doc *doc, const GArray *frames);

/* One mask's shapes, by a method that does not join frames. It has a solid pixel, and the numbers
 * in `fit` are in range. */
GArray *analysis_fit_mask(const HitloomMask *mask, const AnalysisFit *fit);
