#include "analysis/fairness/fairness-pixels.h"

#include <string.h>

enum {
  /* The library compares about this many pixels in the time that two runs take to count. */
  PIXELS_FOR_A_PAIR_OF_RUNS = 1000
};

struct FairnessCounter {
  const FairnessArt *a, *b;
  FairnessSpans *runs_a, *runs_b;
  HitloomArea area;
  gboolean by_runs;
  gint32 counts[]; /* two more than the area is wide */
};

static void require_success(HitloomStatus status) {
  if (status != HITLOOM_OK)
    g_error("%s", hitloom_status_text(status));
}

void fairness_art_clear(FairnessArt *art) {
  g_clear_pointer(&art->mask, hitloom_mask_free);
}

HitloomArea fairness_art_bounds(const FairnessArt *art) {
  HitloomArea bounds = hitloom_mask_bounds(art->mask);

  return (HitloomArea){art->x + bounds.x, art->y + bounds.y, bounds.w, bounds.h};
}

static gboolean is_solid(const FairnessArt *art, int x, int y) {
  return hitloom_mask_get(art->mask, x - art->x, y - art->y);
}

FairnessArt fairness_art_within(const FairnessArt *art, const FairnessBits *kept) {
  HitloomArea area = kept->area;
  g_autofree guint8 *rgba = g_malloc0((gsize)4 * area.w * area.h);
  FairnessArt within = {NULL, area.x, area.y};
  guint8 *alpha = rgba + 3;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++, alpha += 4)
      *alpha = fairness_bits_get(kept, x, y) && is_solid(art, x, y);
  require_success(
      hitloom_mask_new(&(HitloomPixels){rgba, area.w, area.h}, NULL, 1, NULL, &within.mask));
  return within;
}

void fairness_meet_pixels(const FairnessArt *a, const FairnessArt *b, FairnessBits *hits) {
  HitloomOffsetMap *map = NULL;

  require_success(hitloom_offset_map_new(a->mask, b->mask, NULL, &map));

  HitloomArea area = hitloom_offset_map_area(map);
  g_autofree HitloomSpan *spans = g_new(HitloomSpan, area.w);

  for (int row = area.y; row < area.y + area.h; row++) {
    size_t count = hitloom_offset_map_spans(map, row, spans, area.w);
    int y = row + a->y - b->y;

    for (size_t i = 0; i < count; i++)
      fairness_bits_add_span(hits, (HitloomSpan){spans[i].x + a->x - b->x, spans[i].w}, y);
  }
  hitloom_offset_map_free(map);
}

static FairnessSpans *find_runs(const FairnessArt *art) {
  HitloomArea area = fairness_art_bounds(art);
  g_autoptr(FairnessBits) solid = fairness_bits_new(area);

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      int first = x;

      while (is_solid(art, x, y))
        x++;
      if (x > first)
        fairness_bits_fill(solid, first, x, y, y + 1);
    }
  return fairness_spans_new(solid);
}

static double runs_a_pixel(const FairnessSpans *runs) {
  return runs->starts[runs->area.h] / MAX((double)runs->area.w * runs->area.h, 1);
}

FairnessCounter *fairness_counter_new(const FairnessArt *a, const FairnessArt *b,
                                      HitloomArea area) {
  FairnessCounter *counter = g_malloc(sizeof *counter + sizeof(gint32) * (area.w + 2));

  *counter = (FairnessCounter){a, b, find_runs(a), find_runs(b), area};
  counter->by_runs =
      runs_a_pixel(counter->runs_a) * runs_a_pixel(counter->runs_b) * PIXELS_FOR_A_PAIR_OF_RUNS < 4;
  return counter;
}

void fairness_counter_free(FairnessCounter *counter) {
  fairness_spans_free(counter->runs_a);
  fairness_spans_free(counter->runs_b);
  g_free(counter);
}

/* As one run slides over another their overlap rises, holds and falls: four changes of slope. */
static void count_by_runs(FairnessCounter *counter, int y) {
  const FairnessSpans *a = counter->runs_a;
  const FairnessSpans *b = counter->runs_b;
  int lower = b->area.y + y - a->area.y;
  gint32 slope = 0;
  gint32 count = 0;

  memset(counter->counts, 0, sizeof(gint32) * (counter->area.w + 2));
  for (int row = MAX(lower, 0); row < MIN(a->area.h, lower + b->area.h); row++)
    for (int i = a->starts[row]; i < a->starts[row + 1]; i++)
      for (int j = b->starts[row - lower]; j < b->starts[row - lower + 1]; j++) {
        HitloomSpan still = a->spans[i];
        HitloomSpan moved = b->spans[j];
        gint32 *first = counter->counts + (still.x - (moved.x + moved.w - 1) - counter->area.x);

        first[0]++;
        first[still.w]--;
        first[moved.w]--;
        first[still.w + moved.w]++;
      }
  for (int i = 0; i < counter->area.w; i++) {
    slope += counter->counts[i];
    count += slope;
    counter->counts[i] = count;
  }
}

const gint32 *fairness_counter_row(FairnessCounter *counter, int y) {
  const FairnessArt *a = counter->a;
  const FairnessArt *b = counter->b;

  if (counter->by_runs)
    count_by_runs(counter, y);
  else
    for (int i = 0; i < counter->area.w; i++)
      counter->counts[i] = (gint32)hitloom_masks_count(
          a->mask, b->mask, counter->area.x + i + b->x - a->x, y + b->y - a->y);
  return counter->counts;
}
