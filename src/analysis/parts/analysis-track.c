/* analysis-track.c: following the pixels within a rect from frame to frame. */
#include "analysis/parts/analysis-track.h"

#include "analysis/parts/analysis-field.h"
#include "analysis/parts/analysis-parts.h"
#include "analysis/parts/analysis-patch.h"
#include "base/base-work.h"
#include "doc/doc-shape.h"

#include <math.h>

/* Misfits. Up to the first, the pixels first chosen are there, and nothing else is asked. */
#define SURE_MISFIT 0.2
#define LOST_MISFIT 0.4
/* Frames that each look like the last may end up this unlike the first, and no more. */
#define STRAYED_MISFIT 0.7
/* A point follows the pixels within this many of it. */
#define POINT_REACH 3

/* The pixels as last seen. */
typedef struct {
  AnalysisPatch patch;
  HitloomVec2 corner; /* from the origin */
} Sighting;

static void sight(Sighting *sighting, const DocFrame *frame, HitloomArea area) {
  AnalysisArt art = analysis_art(frame);

  analysis_patch_take(&sighting->patch, &art, area);
  sighting->corner = (HitloomVec2){area.x - frame->desc.origin.x, area.y - frame->desc.origin.y};
}

/* Asking for the first pixels before the last is what keeps errors from adding up. */
static gboolean follow(const AnalysisPatch *first, Sighting *last, const DocFrame *frame,
                       AnalysisPlace *place) {
  AnalysisArt art = analysis_art(frame);
  int x = (int)lround(last->corner.x + frame->desc.origin.x);
  int y = (int)lround(last->corner.y + frame->desc.origin.y);

  *place = analysis_patch_find(first, &art, x, y, ANALYSIS_ANYWHERE);
  if (place->misfit > SURE_MISFIT) {
    AnalysisPlace chained = analysis_patch_find(&last->patch, &art, x, y, ANALYSIS_ANYWHERE);
    double strayed = analysis_patch_misfit(first, &art, chained.x, chained.y);
    double broken = analysis_patch_misfit(&last->patch, &art, place->x, place->y);

    if (strayed <= STRAYED_MISFIT && chained.misfit <= LOST_MISFIT &&
        (place->misfit > LOST_MISFIT || chained.misfit + strayed < place->misfit + broken))
      *place = chained;
  }
  if (place->misfit > LOST_MISFIT)
    return FALSE;
  sight(last, frame, (HitloomArea){place->x, place->y, first->w, first->h});
  return TRUE;
}

HitloomVec2 *analysis_track(const Doc *doc, const GArray *frames, guint from, HitloomRect rect) {
  const DocFrame *source = doc_frame(doc, from);
  HitloomRect art = doc_rect_inflate(doc_rect_from_area(analysis_art(source).bounds), 1);
  /* With a rim, since the edge of a flat colour is all that shows where it is. */
  HitloomArea area = analysis_area_within(
      (HitloomArea){(int)art.x, (int)art.y, (int)art.w, (int)art.h}, doc_rect_inflate(rect, 1));
  HitloomVec2 *moves = g_new0(HitloomVec2, frames->len);
  int start = 0;
  guint done = 0;
  Sighting first;

  sight(&first, source, area);
  for (guint i = 0; i < frames->len; i++)
    if (g_array_index(frames, guint, i) == from)
      start = (int)i;
    else
      moves[i].x = NAN;
  for (int way = -1; way <= 1; way += 2) {
    Sighting last = first;
    AnalysisPlace place;

    for (int i = start + way; i >= 0 && i < (int)frames->len && base_work_step(done++, frames->len);
         i += way)
      if (follow(&first.patch, &last, doc_frame(doc, g_array_index(frames, guint, i)), &place))
        moves[i] = (HitloomVec2){place.x - area.x, place.y - area.y};
  }
  return moves;
}

/* The box around the shapes `ids`, of which there is at least one. */
static HitloomRect bounds_of(const DocFrame *frame, const DocIds *ids) {
  HitloomRect all = {0};

  for (guint i = 0; i < ids->len; i++) {
    HitloomRect one =
        hitloom_shape_bounds(&doc_frame_lookup(frame, g_array_index(ids, DocId, i))->desc.shape);

    all = i > 0 ? doc_rect_union(all, one) : one;
  }
  return all;
}

HitloomVec2 *analysis_track_shapes(const Doc *doc, const GArray *frames, guint from,
                                   const DocIds *ids) {
  HitloomRect rect = bounds_of(doc_frame(doc, from), ids);

  return analysis_track(doc, frames, from, rect.w > 0 ? rect : doc_rect_inflate(rect, POINT_REACH));
}
