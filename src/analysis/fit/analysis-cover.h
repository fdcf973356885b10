/* analysis-cover.h: how well shapes match the solid pixels. A pixel is covered when its centre lies
 * in a shape or on its edge. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* Counts of pixels, which may be summed over frames. */
typedef struct {
  gint64 solid;
  gint64 covered; /* solid, and covered */
  gint64 spilled; /* clear, and covered */
} AnalysisCover;

/* The shapes are valid, and may overlap. */
AnalysisCover analysis_cover(const HitloomMask *mask, const HitloomShape *shapes, guint count);

/* Each is from 0 to 1, and 0 when there is nothing to take a share of. */
double analysis_coverage(AnalysisCover cover); /* of the solid pixels, those covered */
double analysis_spill(AnalysisCover cover);    /* of the covered pixels, those that are clear */
double analysis_iou(AnalysisCover cover);      /* of the solid or covered, those that are both */
