/* analysis-attack.c: what reaches out beyond the resting pose. */
#include "analysis/parts/analysis-field.h"
#include "analysis/parts/analysis-parts.h"
#include "analysis/parts/analysis-patch.h"
#include "base/base-work.h"
#include "doc/doc-shape.h"

#include <math.h>

/* As shares of the resting pose's longer side: what is only sway, and the least that is a blow. */
#define SWAY 0.04
#define LEAST_REACH 0.15
/* The box holds what is at least this share as far out as the tip, so a leaning body stays out. */
#define LIMB_SHARE 0.3

typedef struct {
  AnalysisArt art;
  AnalysisPatch patch;
  HitloomVec2 origin;
  int size; /* its longer side */
} Rest;

/* For each solid pixel of `art`, how far it is from `rest` moved by `dx`, `dy`; 0 for the others.
 */
static AnalysisField *measure_reach(const AnalysisArt *art, const Rest *rest, int dx, int dy) {
  HitloomRect own = doc_rect_from_area(art->bounds);
  HitloomArea pose = rest->art.bounds;

  pose.x += dx;
  pose.y += dy;
  pose = analysis_area_within(pose, doc_rect_inflate(own, rest->size));

  HitloomRect both = pose.w > 0 ? doc_rect_union(own, doc_rect_from_area(pose)) : own;
  HitloomArea area = {(int)both.x, (int)both.y, (int)both.w, (int)both.h};
  g_autoptr(AnalysisField) resting = analysis_field_new(area, rest->art.mask, dx, dy);
  g_autoptr(AnalysisField) solid = analysis_field_new(area, art->mask, 0, 0);
  AnalysisField *reach = analysis_field_distances(resting, 0, FALSE);

  for (gsize i = 0; i < analysis_field_size(reach); i++)
    reach->cells[i] *= solid->cells[i];
  return reach;
}

typedef struct {
  int x, y;
} Pixel;

typedef struct {
  HitloomRect rect;
  int tip;      /* how far out it gets */
  gsize pixels; /* how many it has */
} Limb;

/* Clears the cells above `level` that are joined to `start`, and describes them. */
static Limb take_limb(AnalysisField *reach, Pixel start, int level) {
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Pixel));
  Limb limb = {{start.x, start.y, 1, 1}};

  g_array_append_val(open, start);
  while (open->len > 0) {
    Pixel at = g_array_index(open, Pixel, open->len - 1);

    g_array_set_size(open, open->len - 1);
    for (int i = 0; i < 9; i++) {
      Pixel next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
      int out = analysis_field_get(reach, next.x, next.y);

      if (out <= level)
        continue;
      reach->cells[analysis_field_index(reach, next.x, next.y)] = 0;
      limb.rect = doc_rect_union(limb.rect, (HitloomRect){next.x, next.y, 1, 1});
      limb.tip = MAX(limb.tip, out);
      limb.pixels++;
      g_array_append_val(open, next);
    }
  }
  return limb;
}

static int furthest_of(const AnalysisField *reach) {
  int furthest = 0;

  for (gsize i = 0; i < analysis_field_size(reach); i++)
    furthest = MAX(furthest, reach->cells[i]);
  return furthest;
}

/* Takes off what is only the whole body lunging or jumping. */
static void discount_travel(AnalysisField *reach, const AnalysisArt *art, const Rest *rest, int dx,
                            int dy) {
  HitloomArea pose = rest->art.bounds;
  HitloomArea area = reach->area;
  AnalysisPlace body =
      analysis_patch_find(&rest->patch, art, pose.x + dx, pose.y + dy, ANALYSIS_ANYWHERE);
  g_autoptr(AnalysisField) moved = measure_reach(art, rest, body.x - pose.x, body.y - pose.y);

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      guint16 *cell = &reach->cells[analysis_field_index(reach, x, y)];

      *cell = (guint16)MIN(*cell, analysis_field_get(moved, x, y));
    }
}

static HitloomRect attack_box(const DocFrame *frame, const Rest *rest) {
  AnalysisArt art = analysis_art(frame);
  int dx = (int)lround(frame->desc.origin.x - rest->origin.x);
  int dy = (int)lround(frame->desc.origin.y - rest->origin.y);
  g_autoptr(AnalysisField) reach = measure_reach(&art, rest, dx, dy);
  HitloomArea area = reach->area;
  int least = MAX((int)lround(LEAST_REACH * rest->size), 2);
  Limb best = {.tip = least * 2 / 3};

  if (furthest_of(reach) < least)
    return best.rect;
  discount_travel(reach, &art, rest, dx, dy);

  int level = (int)MAX(SWAY * rest->size, LIMB_SHARE * MIN(furthest_of(reach), rest->size));

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      if (analysis_field_get(reach, x, y) <= level)
        continue;

      Limb limb = take_limb(reach, (Pixel){x, y}, level);

      /* Too few pixels to span half the least reach are a speck. */
      if (limb.tip > best.tip && 2 * limb.pixels > (gsize)least)
        best = limb;
    }
  return best.rect;
}

HitloomRect *analysis_attack_boxes(const Doc *doc, const GArray *frames, guint rest) {
  HitloomRect *rects = g_new0(HitloomRect, frames->len);
  Rest pose = {analysis_art(doc_frame(doc, rest)), .origin = doc_frame(doc, rest)->desc.origin};

  pose.size = MAX(pose.art.bounds.w, pose.art.bounds.h);
  analysis_patch_take(&pose.patch, &pose.art, pose.art.bounds);
  for (guint i = 0; i < frames->len && pose.size > 0 && base_work_step(i, frames->len); i++) {
    const DocFrame *frame = doc_frame(doc, g_array_index(frames, guint, i));

    if (analysis_art(frame).bounds.w > 0)
      rects[i] = attack_box(frame, &pose);
  }
  return rects;
}
