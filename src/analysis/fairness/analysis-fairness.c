#include "analysis/fairness/analysis-fairness.h"

#include "analysis/fairness/fairness-gap.h"
#include "analysis/fairness/fairness-hits.h"
#include "base/base-text.h"
#include "base/base-work.h"

#include <math.h>

enum {
  MAX_OFFSETS = 4096 * 4096,
  MAX_REACH = 100000000, /* px from an origin, so that offsets fit an int */
  MOST_IN_A_GRAZE = 3
};

static void side_clear(FairnessSide *side) {
  fairness_art_clear(&side->art);
  g_free(side->shapes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FairnessSide, side_clear)

static HitloomRect rect_of(HitloomArea area) {
  return (HitloomRect){area.x, area.y, area.w, area.h};
}

/* A negative width means nothing yet. */
static HitloomRect unite(HitloomRect a, HitloomRect b) {
  double x = MIN(a.x, b.x);
  double y = MIN(a.y, b.y);

  return a.w < 0
             ? b
             : (HitloomRect){x, y, MAX(a.x + a.w, b.x + b.w) - x, MAX(a.y + a.h, b.y + b.h) - y};
}

static gboolean is_mappable(HitloomRect rect) {
  return (rect.w + 1) * (rect.h + 1) <= MAX_OFFSETS && fabs(rect.x) + rect.w <= MAX_REACH &&
         fabs(rect.y) + rect.h <= MAX_REACH;
}

static const char *frame_name(const FairnessSide *side) {
  return hitloom_frame_desc(side->sprite.frame)->name;
}

static gboolean refuse_art(const FairnessSide *side, GError **error) {
  return base_fail(error,
                   _("The art of frame “%s” is too large: a fairness map holds at most "
                     "4,096×4,096 offsets"),
                   frame_name(side));
}

static void list_shapes(FairnessSide *side, HitloomTest test) {
  const HitloomFrame *frame = side->sprite.frame;

  side->shape_count = test == HITLOOM_TEST_PIXELS ? 0 : (int)hitloom_frame_box_count(frame);
  side->shapes = g_new(FairnessShape, side->shape_count);
  for (int i = 0; i < side->shape_count; i++) {
    const HitloomBox *box = hitloom_frame_box(frame, i);

    side->shapes[i] = fairness_shape(&side->sprite, &hitloom_box_desc(box)->shape,
                                     hitloom_part_desc(hitloom_box_part(box)));
  }
}

static gboolean init_side(FairnessSide *side, const HitloomSprite *sprite, HitloomTest test,
                          GError **error) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(sprite->frame);
  HitloomShape box = {HITLOOM_RECT, .rect = rect_of(frame->bounds)};
  HitloomVec2 corner;

  side->sprite = *sprite;
  side->sprite.pose.x = side->sprite.pose.y = 0;
  if (frame->mask == NULL)
    return base_fail(error, _("Frame “%s” has no art to compare its hits with"), frame->name);

  FairnessShape bounds = fairness_shape(&side->sprite, &box, NULL);

  if (!is_mappable(bounds.bounds))
    return refuse_art(side, error);

  HitloomStatus status = hitloom_sprite_mask(&side->sprite, NULL, &side->art.mask, &corner);

  if (status == HITLOOM_ERROR_LIMIT)
    return refuse_art(side, error);
  if (status != HITLOOM_OK)
    return base_fail(error, _("Frame “%s” cannot be posed: %s"), frame->name,
                     hitloom_status_text(status));
  side->art.x = (int)corner.x;
  side->art.y = (int)corner.y;
  if (test == HITLOOM_TEST_BOUNDS) {
    side->shapes = g_memdup2(&bounds, sizeof bounds);
    side->shape_count = frame->bounds.w > 0;
  } else {
    list_shapes(side, test);
  }
  return TRUE;
}

/* The size of the box around a shape and its sprite's art. */
static double sprawl(const FairnessSide *side, const FairnessShape *shape) {
  HitloomRect around = unite(rect_of(fairness_art_bounds(&side->art)), shape->bounds);

  return around.w + around.h;
}

/* Names whatever reaches furthest. */
static gboolean refuse_area(const FairnessSide sides[2], gboolean by_shapes, GError **error) {
  const FairnessSide *worst_side = sides;
  const HitloomPartDesc *worst_part = NULL;
  double most = 0;

  for (const FairnessSide *side = sides; side < sides + 2; side++) {
    FairnessShape art = {.bounds = rect_of(fairness_art_bounds(&side->art))};

    for (int i = -1; i < (by_shapes ? side->shape_count : 0); i++) {
      const FairnessShape *shape = i < 0 ? &art : &side->shapes[i];

      if (sprawl(side, shape) > most) {
        most = sprawl(side, shape);
        worst_side = side;
        worst_part = shape->part;
      }
    }
  }
  if (worst_part == NULL)
    return refuse_art(worst_side, error);
  return base_fail(error,
                   _("Part “%s” of frame “%s” reaches too far from the art: a fairness map holds "
                     "at most 4,096×4,096 offsets"),
                   worst_part->name, frame_name(worst_side));
}

static gboolean find_area(const FairnessSide sides[2], const HitloomRules *rules, HitloomArea *area,
                          GError **error) {
  HitloomArea a = fairness_art_bounds(&sides[0].art);
  HitloomArea b = fairness_art_bounds(&sides[1].art);
  HitloomRect all =
      a.w > 0 && b.w > 0 ? fairness_reach(rect_of(a), rect_of(b)) : (HitloomRect){0, 0, -1, -1};
  gboolean by_shapes = rules->test == HITLOOM_TEST_SHAPES || rules->test == HITLOOM_TEST_BOUNDS;

  if (!is_mappable(all))
    return refuse_area(sides, FALSE, error);
  for (int i = 0; by_shapes && i < sides[0].shape_count; i++)
    for (int j = 0; j < sides[1].shape_count; j++)
      if (fairness_may_meet(rules, &sides[0].shapes[i], &sides[1].shapes[j]))
        all = unite(all, fairness_reach(sides[0].shapes[i].bounds, sides[1].shapes[j].bounds));
  if (!is_mappable(all))
    return refuse_area(sides, TRUE, error);
  area->x = (int)floor(all.x);
  area->y = (int)floor(all.y);
  area->w = (int)ceil(all.x + all.w) + 1 - area->x;
  area->h = (int)ceil(all.y + all.h) + 1 - area->y;
  return TRUE;
}

static void count_gaps(AnalysisFairness *fairness, const FairnessBits *hits,
                       const FairnessBits *pixel_hits) {
  g_autoptr(FairnessBits) rest = fairness_bits_new(fairness->area);
  g_autoptr(FairnessSpans) by_pixels = fairness_spans_new(pixel_hits);

  fairness_bits_unite(rest, hits);
  fairness_bits_subtract(rest, pixel_hits);

  g_autoptr(FairnessSpans) phantom = fairness_spans_new(rest);

  fairness->pixel_hits = by_pixels->size;
  fairness->hits = fairness_bits_count(hits);
  fairness->phantom = phantom->size;
  fairness->forgiven = fairness->pixel_hits - (fairness->hits - fairness->phantom);
  fairness_find_worst_gap(phantom, by_pixels, fairness);
}

static AnalysisOutcome outcome_of(gboolean hit, guint32 shared) {
  if (shared == 0)
    return hit ? ANALYSIS_PHANTOM : ANALYSIS_CLEAR;
  if (!hit)
    return ANALYSIS_FORGIVEN;
  return shared <= MOST_IN_A_GRAZE ? ANALYSIS_GRAZE : ANALYSIS_AGREED;
}

static void count_shared(AnalysisFairness *fairness, const FairnessSide sides[2],
                         const FairnessBits *hits) {
  HitloomArea area = fairness->area;
  g_autoptr(FairnessCounter) counter = fairness_counter_new(&sides[0].art, &sides[1].art, area);

  fairness->least_pixels = fairness->hits > 0 ? G_MAXUINT32 : 0;
  for (int row = 0; row < area.h && base_work_wanted(); row++) {
    const gint32 *counts = fairness_counter_row(counter, area.y + row);

    for (int column = 0; column < area.w; column++) {
      gboolean hit = fairness_bits_get(hits, area.x + column, area.y + row);
      guint32 shared = counts[column];
      AnalysisOutcome outcome = outcome_of(hit, shared);

      fairness->grazes += outcome == ANALYSIS_GRAZE;
      if (hit && shared < fairness->least_pixels) {
        fairness->least_pixels = shared;
        fairness->least_at = (AnalysisOffset){area.x + column, area.y + row};
      }
      if (fairness->outcomes != NULL)
        fairness->outcomes[row * area.w + column] = outcome;
    }
  }
}

static AnalysisFairness *measure(const FairnessSide sides[2], const HitloomRules *rules,
                                 AnalysisDetail detail, GError **error) {
  g_autoptr(AnalysisFairness) fairness = g_new0(AnalysisFairness, 1);

  if (!find_area(sides, rules, &fairness->area, error))
    return NULL;

  g_autoptr(FairnessBits) pixel_hits = fairness_bits_new(fairness->area);

  fairness_meet_pixels(&sides[0].art, &sides[1].art, pixel_hits);

  g_autoptr(FairnessBits) hits = fairness_find_hits(&sides[0], &sides[1], rules, pixel_hits);

  count_gaps(fairness, hits, pixel_hits);
  if (detail >= ANALYSIS_MAP)
    fairness->outcomes = g_malloc0((gsize)fairness->area.w * fairness->area.h + 1);
  if (detail >= ANALYSIS_COUNTS)
    count_shared(fairness, sides, hits);
  if (!base_work_wanted()) {
    g_set_error(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("%s: cancelled"), _("Fairness"));
    return NULL;
  }
  return g_steal_pointer(&fairness);
}

AnalysisFairness *analysis_fairness(const HitloomSprite *a, const HitloomSprite *b,
                                    const HitloomRules *rules, AnalysisDetail detail,
                                    GError **error) {
  g_auto(FairnessSide) side_a = {0};
  g_auto(FairnessSide) side_b = {0};

  g_return_val_if_fail(a->frame != NULL && b->frame != NULL && rules != NULL, NULL);
  if (rules->test == HITLOOM_TEST_LEADING_EDGE) {
    base_fail(error, _("The “leading-edge” test has no fairness map, because its hits are "
                       "unbounded"));
    return NULL;
  }
  if (!init_side(&side_a, a, rules->test, error) || !init_side(&side_b, b, rules->test, error))
    return NULL;
  return measure((FairnessSide[]){side_a, side_b}, rules, detail, error);
}

void analysis_fairness_free(AnalysisFairness *fairness) {
  if (fairness == NULL)
    return;
  g_free(fairness->outcomes);
  g_free(fairness);
}
