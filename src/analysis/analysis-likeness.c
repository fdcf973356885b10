#include "analysis/analysis-likeness.h"

#include <stdlib.h>

enum {
  FULL = ART_LEVELS - 1,
  SLACK = 2,            /* px that the old box may stick out, beyond the change of size */
  MIN_OUTLINE = 12,     /* patches, not full, that make a silhouette telling */
  MAX_SURVEY = 1 << 24, /* px; a larger cell is judged by its fingerprint alone */
};

/* What each kind of difference costs, against a pixel that is gone. */
#define SHADE_WEIGHT 2.0
#define RECOLOR_WEIGHT 0.25 /* of shade, within an unchanged silhouette */
#define ADDED_WEIGHT 0.5

/* `added` is the art outside the patches, in full patches. */
static double compare_looks(const guint8 *a, const guint8 *b, double added, gboolean same_size) {
  int shape = 0, shade = 0, art = 0, outline = 0;

  for (int i = 0; i < ART_LOOK; i++) {
    int ours = a[i] / ART_LEVELS, theirs = b[i] / ART_LEVELS;

    shape += abs(ours - theirs);
    shade += abs(a[i] % ART_LEVELS - b[i] % ART_LEVELS) * MIN(ours, theirs);
    art += MAX(ours, theirs);
    outline += ours < FULL;
  }

  gboolean recolored = same_size && shape == 0 && outline >= MIN_OUTLINE;
  double cost = shape + (recolored ? RECOLOR_WEIGHT : SHADE_WEIGHT) * shade / FULL;

  return (cost + ADDED_WEIGHT * FULL * added) / MAX(1, art + FULL * added);
}

static gboolean same_size(HitloomArea a, HitloomArea b) {
  return a.w == b.w && a.h == b.h;
}

double analysis_rough_distance(const ArtPrint *a, const ArtPrint *b) {
  double resized = (double)(abs(a->box.w - b->box.w) + abs(a->box.h - b->box.h)) /
                   MAX(1, MAX(a->box.w, b->box.w) + MAX(a->box.h, b->box.h));

  return compare_looks(a->look, b->look, 0, same_size(a->box, b->box)) + resized;
}

struct AnalysisSurvey {
  ArtPrint print;
  ArtInk *sums; /* of all above and left of each corner in the art's box; or NULL */
};

AnalysisSurvey *analysis_survey_new(const AnalysisCell *cell) {
  AnalysisSurvey *survey = g_new(AnalysisSurvey, 1);
  HitloomArea box = cell->print.box;
  gsize stride = (gsize)box.w + 1, count = stride * (box.h + 1);

  survey->print = cell->print;
  survey->sums = count <= MAX_SURVEY ? g_try_new0(ArtInk, count) : NULL;
  for (int y = 0; survey->sums != NULL && y < box.h; y++) {
    const ArtInk *above = survey->sums + y * stride + 1;
    ArtInk *sums = survey->sums + (y + 1) * stride + 1;
    ArtInk row = {0};

    for (int x = 0; x < box.w; x++) {
      ArtInk ink = art_ink_of(
          base_picture_at(cell->picture, cell->area.x + box.x + x, cell->area.y + box.y + y));

      row = (ArtInk){row.alpha + ink.alpha, row.light + ink.light};
      sums[x] = (ArtInk){above[x].alpha + row.alpha, above[x].light + row.light};
    }
  }
  return survey;
}

void analysis_survey_free(AnalysisSurvey *survey) {
  g_free(survey->sums);
  g_free(survey);
}

static ArtInk sum_before(const AnalysisSurvey *survey, int x, int y) {
  HitloomArea box = survey->print.box;

  return survey->sums[(gsize)CLAMP(y - box.y, 0, box.h) * (box.w + 1) + CLAMP(x - box.x, 0, box.w)];
}

static ArtInk sum_within(const AnalysisSurvey *survey, HitloomArea area) {
  ArtInk all = sum_before(survey, area.x + area.w, area.y + area.h);
  ArtInk left = sum_before(survey, area.x, area.y + area.h);
  ArtInk above = sum_before(survey, area.x + area.w, area.y);
  ArtInk corner = sum_before(survey, area.x, area.y);

  return (ArtInk){all.alpha + corner.alpha - left.alpha - above.alpha,
                  all.light + corner.light - left.light - above.light};
}

static void try_place(const AnalysisSurvey *survey, const ArtPrint *old, int x, int y,
                      AnalysisFit *best) {
  HitloomArea box = {x, y, old->box.w, old->box.h};
  guint64 outside = sum_within(survey, survey->print.box).alpha - sum_within(survey, box).alpha;
  guint8 look[ART_LOOK];

  for (int i = 0; i < ART_LOOK; i++) {
    HitloomArea patch = art_print_patch(box, i);

    look[i] = art_print_digit(sum_within(survey, patch), patch);
  }

  double added = (double)outside * ART_LOOK / (255.0 * box.w * box.h);
  double distance = compare_looks(old->look, look, added, same_size(box, survey->print.box));
  gboolean nearer = abs(x - old->box.x) + abs(y - old->box.y) <
                    abs(best->x - old->box.x) + abs(best->y - old->box.y);

  if (distance < best->distance || (distance == best->distance && nearer))
    *best = (AnalysisFit){distance, x, y};
}

/* Starts from the best corner, and then searches along each axis in turn. */
AnalysisFit analysis_survey_fit(const AnalysisSurvey *survey, const ArtPrint *old) {
  HitloomArea box = survey->print.box;
  int right = box.x + box.w - old->box.w, bottom = box.y + box.h - old->box.h;
  AnalysisFit best = {G_MAXDOUBLE, old->box.x, old->box.y};

  if (old->box.w == 0 || box.w == 0)
    return best;
  if (survey->sums == NULL)
    return (AnalysisFit){analysis_rough_distance(old, &survey->print), box.x, box.y};
  try_place(survey, old, old->box.x, old->box.y, &best);
  for (int corner = 0; corner < 4; corner++)
    try_place(survey, old, corner % 2 ? right : box.x, corner / 2 ? bottom : box.y, &best);
  for (double before = G_MAXDOUBLE; best.distance < before;) {
    before = best.distance;
    for (int x = MIN(box.x, right) - SLACK; x <= MAX(box.x, right) + SLACK; x++)
      try_place(survey, old, x, best.y, &best);
    for (int y = MIN(box.y, bottom) - SLACK; y <= MAX(box.y, bottom) + SLACK; y++)
      try_place(survey, old, best.x, y, &best);
  }
  return best;
}
