/* check-gaps.c: slits between two shapes that were meant to meet. */
#include "analysis/checks/check.h"

#include <math.h>

enum {
  LEAST_LENGTH = 3,  /* px */
  MOST_SAMPLES = 256 /* on each side of the nearest point */
};

#define WIDEST_GAP 1.0 /* px */
#define REACH 0.25     /* px that a side may lean away and still be part of the slit */

static HitloomVec2 along(HitloomVec2 from, HitloomVec2 direction, double distance) {
  return (HitloomVec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

/* For how many pixels the shapes face each other over art that no third one covers; 0 when that is
 * less than half of the way. */
static double open_length(const Checker *checker, const DocFrame *frame, const DocBox *a,
                          const DocBox *b, const HitloomMeasure *measure) {
  HitloomRect bounds = hitloom_shape_bounds(&a->desc.shape);
  HitloomVec2 tangent = {-measure->normal.y, measure->normal.x};
  int extent = (int)ceil(hypot(bounds.w, bounds.h));
  int step = 1 + extent / MOST_SAMPLES;
  int facing = 0, open = 0;

  for (int offset = -extent; offset < extent; offset += step) {
    HitloomVec2 side = along(measure->point, tangent, offset + 0.5);
    HitloomVec2 middle = along(side, measure->normal, measure->gap / 2);

    if (!check_shape_holds(&a->desc.shape, along(side, measure->normal, -REACH)) ||
        !check_shape_holds(&b->desc.shape, along(side, measure->normal, measure->gap + REACH)))
      continue;
    facing += step;
    if ((frame->desc.mask == NULL ||
         hitloom_mask_get(frame->desc.mask, (int)floor(middle.x), (int)floor(middle.y))) &&
        !check_covers(checker, frame, check_role(checker, a), middle))
      open += step;
  }
  return 2 * open >= facing ? open : 0;
}

static void check_pair(Checker *checker, guint index, const DocBox *a, const DocBox *b) {
  HitloomMeasure measure;

  if (hitloom_shapes_measure(&a->desc.shape, &b->desc.shape, &measure) != HITLOOM_OK ||
      measure.relation != HITLOOM_APART)
    return;

  double gap = doc_tidy(measure.gap); /* 0.1 + 0.2 meets 0.3 */
  double length = gap > 0 && gap <= WIDEST_GAP
                      ? open_length(checker, doc_frame(checker->doc, index), a, b, &measure)
                      : 0;

  if (length < LEAST_LENGTH)
    return;

  DocIds *pair = doc_ids_new_one(a->id);

  doc_ids_add(pair, b->id);
  check_report(checker, (AnalysisFinding){ANALYSIS_HAIRLINE_GAP, index, a->desc.part, pair, length},
               _("“%s” and “%s” are %s px apart, for a length of %s px."), a->desc.part,
               b->desc.part, base_number(gap).text, base_number(length).text);
}

void check_gaps(Checker *checker, guint index) {
  const DocFrame *frame = doc_frame(checker->doc, index);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *a = doc_frame_box(frame, i);
    CheckRole role = check_role(checker, a);
    HitloomShape near =
        doc_shape_from_rect(doc_rect_inflate(hitloom_shape_bounds(&a->desc.shape), 2 * WIDEST_GAP));

    for (guint j = i + 1; (role & CHECK_BODY) && j < frame->boxes->len; j++) {
      const DocBox *b = doc_frame_box(frame, j);

      if (check_role(checker, b) == role &&
          hitloom_shapes_relate(&near, &b->desc.shape) != HITLOOM_APART)
        check_pair(checker, index, a, b);
    }
  }
}
