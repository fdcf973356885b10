#include "analysis/parts/analysis-patch.h"

#include "analysis/parts/analysis-field.h"
#include "base/base-work.h"

#include <math.h>
#include <stdlib.h>

enum {
  /* The cost of a solid sample that is wholly wrong: this far off, summed over the channels. */
  SOLID_COST = 160,
  /* Less, since another limb may well pass behind the patch. */
  CLEAR_COST = 80,
  /* A place is given up after each run of this many samples, if it is far behind the best. */
  RUN = 16,
  /* A first look tries this many places across the patch's shorter side. */
  PLACES = 24,
};
/* The misfit that a move as long as the art is large must make up for. */
#define TRAVEL_COST 0.12

AnalysisArt analysis_art(const DocFrame *frame) {
  const HitloomMask *mask = frame->desc.mask;

  return (AnalysisArt){mask, doc_art_picture(frame->art),
                       mask != NULL ? hitloom_mask_bounds(mask) : (HitloomArea){0}};
}

guint32 analysis_art_pixel(const AnalysisArt *art, int x, int y) {
  if (!analysis_area_has(art->bounds, x, y) || !hitloom_mask_get(art->mask, x, y))
    return 0;
  if (art->picture == NULL)
    return 0xff000000;

  const guint8 *rgba = base_picture_at(art->picture, x, y);

  return 0xff000000 | (guint32)rgba[0] << 16 | (guint32)rgba[1] << 8 | rgba[2];
}

/* A stride that visits each of `count` cells once, well scattered, so that any first few samples
 * stand for the whole patch. */
static guint64 scattering_stride(guint64 count) {
  for (guint64 stride = (guint64)((double)count * 0.618) + 1;; stride++) {
    guint64 divisor = count;

    for (guint64 rest = stride; rest != 0;) {
      guint64 next = divisor % rest;

      divisor = rest;
      rest = next;
    }
    if (divisor == 1)
      return stride;
  }
}

void analysis_patch_take(AnalysisPatch *patch, const AnalysisArt *art, HitloomArea area) {
  int across = MIN(area.w, MAX(20, ANALYSIS_PATCH_SAMPLES / MAX(area.h, 1)));
  int down = MIN(area.h, ANALYSIS_PATCH_SAMPLES / MAX(across, 1));

  *patch = (AnalysisPatch){.w = area.w, .h = area.h, .count = (guint)(across * down)};
  if (across == 0 || down == 0)
    return;

  guint64 stride = scattering_stride(patch->count);

  for (guint i = 0; i < patch->count; i++) {
    int cell = (int)(i * stride % patch->count);
    int column = cell % across;
    int row = cell / across;
    /* Staggered within their cells, so that a shift of one pixel shows in a large patch too. */
    int x = (column * area.w + row * 7 % across * (area.w - across) / across) / across;
    int y = (row * area.h + column * 7 % down * (area.h - down) / down) / down;

    patch->samples[i] = (AnalysisSample){x, y, analysis_art_pixel(art, area.x + x, area.y + y)};
    patch->solid += patch->samples[i].pixel != 0;
  }
}

void analysis_patch_mirror(AnalysisPatch *patch) {
  for (guint i = 0; i < patch->count; i++)
    patch->samples[i].x = patch->w - 1 - patch->samples[i].x;
}

/* Without branches, which real art would mislead. */
static int pixel_cost(guint32 wanted, guint32 found) {
  int distance = abs((int)(wanted & 0xff) - (int)(found & 0xff)) +
                 abs((int)(wanted >> 8 & 0xff) - (int)(found >> 8 & 0xff)) +
                 abs((int)(wanted >> 16 & 0xff) - (int)(found >> 16 & 0xff));
  int wants = wanted != 0;
  int finds = found != 0;

  return (wants & finds) * MIN(distance, SOLID_COST * 7 / 8) + (wants > finds) * SOLID_COST +
         (wants < finds) * CLEAR_COST;
}

/* The art's pixels over an area, row by row, for a search that reads each many times. */
typedef struct {
  HitloomArea area;
  guint32 *pixels;
} Plane;

static Plane unpack(const AnalysisArt *art, HitloomArea area) {
  Plane plane = {area, g_new0(guint32, (gsize)area.w * area.h)};
  HitloomArea inked =
      analysis_area_within(art->bounds, (HitloomRect){area.x, area.y, area.w, area.h});

  for (int y = inked.y; y < inked.y + inked.h; y++)
    for (int x = inked.x; x < inked.x + inked.w; x++)
      plane.pixels[(gsize)(y - area.y) * area.w + x - area.x] = analysis_art_pixel(art, x, y);
  return plane;
}

/* The misfit; or 1 as soon as it looks sure to pass `limit`. `plane` is NULL, or holds the place.
 */
static double misfit_below(const AnalysisPatch *patch, const AnalysisArt *art, const Plane *plane,
                           int x, int y, double limit) {
  int cost = 0;
  int most = 0;

  for (guint i = 0; i < patch->count; i++) {
    const AnalysisSample *sample = &patch->samples[i];
    int u = x + sample->x;
    int v = y + sample->y;

    cost += pixel_cost(
        sample->pixel,
        plane != NULL
            ? plane->pixels[(gsize)(v - plane->area.y) * plane->area.w + u - plane->area.x]
            : analysis_art_pixel(art, u, v));
    most += sample->pixel != 0 ? SOLID_COST : CLEAR_COST;
    if (i % RUN == RUN - 1 && cost > most * (limit + 1.2 / sqrt(i)))
      return 1;
  }
  return patch->solid > 0 ? (double)cost / most : 1;
}

double analysis_patch_misfit(const AnalysisPatch *patch, const AnalysisArt *art, int x, int y) {
  return misfit_below(patch, art, NULL, x, y, 1);
}

typedef struct {
  const AnalysisPatch *patch;
  const AnalysisArt *art;
  int x, y; /* where it is expected */
  AnalysisPlace best;
  double score; /* its misfit and travel */
} Search;

static void try_places(Search *search, HitloomArea corners, int step) {
  double travel_cost = TRAVEL_COST / MAX(search->art->bounds.w, search->art->bounds.h);
  HitloomArea swept = {corners.x, corners.y, corners.w + search->patch->w,
                       corners.h + search->patch->h};
  /* Only when that is less work than the samples that the places are likely to read. */
  gboolean unpacks =
      (gint64)swept.w * swept.h < (gint64)(corners.w / step) * (corners.h / step) * 2 * RUN;
  Plane plane = unpacks ? unpack(search->art, swept) : (Plane){0};

  for (int y = corners.y; y < corners.y + corners.h && base_work_wanted(); y += step)
    for (int x = corners.x; x < corners.x + corners.w; x += step) {
      double travel = travel_cost * MAX(abs(x - search->x), abs(y - search->y));

      travel = MIN(travel, TRAVEL_COST);
      if (travel >= search->score)
        continue;

      double misfit = misfit_below(search->patch, search->art, unpacks ? &plane : NULL, x, y,
                                   search->score - travel);

      if (misfit + travel < search->score) {
        search->best = (AnalysisPlace){x, y, misfit};
        search->score = misfit + travel;
      }
    }
  g_free(plane.pixels);
}

static HitloomArea around(int x, int y, int reach) {
  return (HitloomArea){x - reach, y - reach, 2 * reach + 1, 2 * reach + 1};
}

AnalysisPlace analysis_patch_find(const AnalysisPatch *patch, const AnalysisArt *art, int x, int y,
                                  int reach) {
  double misfit = analysis_patch_misfit(patch, art, x, y);
  Search search = {patch, art, x, y, {x, y, misfit}, misfit};
  int step = MAX(MIN(patch->w, patch->h) / PLACES, 1);
  HitloomArea bounds = art->bounds;
  HitloomRect meeting = {bounds.x - patch->w + 1, bounds.y - patch->h + 1, bounds.w + patch->w - 1,
                         bounds.h + patch->h - 1};

  if (bounds.w == 0 || patch->solid == 0)
    return (AnalysisPlace){x, y, 1};
  /* A good fit nearby lets most other places be given up early. */
  try_places(&search, around(x, y, MIN(reach, 2 * step)), 1);
  try_places(&search, analysis_area_within(around(x, y, reach), meeting), step);
  if (step > 1)
    try_places(&search, around(search.best.x, search.best.y, step), 1);
  return search.best;
}
