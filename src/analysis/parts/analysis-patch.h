/* analysis-patch.h: a sample of the pixels within a rect, to look for on other frames. */
#pragma once

#include "doc/doc.h"

enum {
  ANALYSIS_PATCH_SAMPLES = 400,
  ANALYSIS_ANYWHERE = 1 << 24, /* a reach that takes in any frame */
};

/* A frame's solid pixels, in colour unless it has only a mask. */
typedef struct {
  const HitloomMask *mask;
  const BasePicture *picture;
  HitloomArea bounds;
} AnalysisArt;

AnalysisArt analysis_art(const DocFrame *frame);

/* 0 for a pixel that is not solid; otherwise 0xffRRGGBB. */
guint32 analysis_art_pixel(const AnalysisArt *art, int x, int y);

typedef struct {
  int x, y; /* from the patch's corner */
  guint32 pixel;
} AnalysisSample;

typedef struct {
  int w, h;
  guint count, solid; /* all samples, and the solid ones among them */
  AnalysisSample samples[ANALYSIS_PATCH_SAMPLES];
} AnalysisPatch;

/* Where a patch's corner lies, and how badly it fits there: from 0, pixel for pixel, to 1. */
typedef struct {
  int x, y;
  double misfit;
} AnalysisPlace;

void analysis_patch_take(AnalysisPatch *patch, const AnalysisArt *art, HitloomArea area);

/* Left to right. */
void analysis_patch_mirror(AnalysisPatch *patch);

double analysis_patch_misfit(const AnalysisPatch *patch, const AnalysisArt *art, int x, int y);

/* The best fit within `reach` pixels of `x`, `y`; of two that are alike, the nearer. */
AnalysisPlace analysis_patch_find(const AnalysisPatch *patch, const AnalysisArt *art, int x, int y,
                                  int reach);
