/* A span of pixel hits clears every offset that is no further from it than the worst gap so far,
 * so few offsets need their own distance. */
#include "analysis/fairness/fairness-gap.h"

#include "base/base-work.h"

#include <math.h>

enum {
  COARSEST_STEP = 32, /* rows; looking at a few first finds a wide gap early */
  MAX_PENDING = 40    /* halves of halves of a span */
};

typedef struct {
  const FairnessSpans *hits;
  gint64 worst; /* squared */
  AnalysisOffset worst_at;
} Search;

/* A span of pixel hits, as seen from one offset. */
typedef struct {
  HitloomSpan span;
  gint64 rows;     /* squared */
  gint64 distance; /* squared */
} Witness;

static gint64 distance_to(HitloomSpan span, int x) {
  gint64 columns = MAX(MAX(span.x - x, x - (span.x + span.w - 1)), 0);

  return columns * columns;
}

/* Keeps the nearer of `witness` and the nearest span in a row. */
static inline void look_in_row(const FairnessSpans *hits, int row, int x, gint64 rows,
                               Witness *witness) {
  int low = hits->starts[row];
  int high = hits->starts[row + 1] - 1;

  while (high - low > 1) {
    int middle = (low + high) / 2;

    *(hits->spans[middle].x > x ? &high : &low) = middle;
  }
  if (low > high)
    return;

  /* Whether these are two spans or one, so that there is no branch to foresee. */
  gint64 left = distance_to(hits->spans[low], x);
  gint64 right = distance_to(hits->spans[high], x);
  gint64 distance = rows + MIN(left, right);

  if (distance < witness->distance)
    *witness = (Witness){hits->spans[right < left ? high : low], rows, distance};
}

static inline gboolean clears(const Search *search, const Witness *witness, HitloomSpan span) {
  return witness->distance <= search->worst &&
         witness->rows + MAX(distance_to(witness->span, span.x),
                             distance_to(witness->span, span.x + span.w - 1)) <=
             search->worst;
}

/* Most spans are cleared from their own row, or from one nearer the middle of the map. */
static gboolean is_soon_cleared(const Search *search, int row, HitloomSpan span) {
  Witness witness = {.distance = G_MAXINT64};
  int x = span.x + span.w / 2;

  look_in_row(search->hits, row, x, 0, &witness);
  if (clears(search, &witness, span))
    return TRUE;

  int step = (int)sqrt((double)search->worst / 2);
  int inward = 2 * row < search->hits->area.h ? row + step : row - step;

  if (inward < 0 || inward >= search->hits->area.h)
    return FALSE;
  witness.distance = G_MAXINT64;
  look_in_row(search->hits, inward, x, (gint64)step * step, &witness);
  return clears(search, &witness, span);
}

/* Measures the middle of a span, and returns the columns around it that need no more thought. */
static HitloomSpan clear_middle(Search *search, int row, HitloomSpan span) {
  Witness witness = {.distance = G_MAXINT64};
  int x = span.x + span.w / 2;

  for (int step = 0; (gint64)step * step < witness.distance; step++) {
    if (row - step >= 0)
      look_in_row(search->hits, row - step, x, (gint64)step * step, &witness);
    if (step > 0 && row + step < search->hits->area.h)
      look_in_row(search->hits, row + step, x, (gint64)step * step, &witness);
    if (clears(search, &witness, span))
      return span;
  }
  if (witness.distance > search->worst) {
    search->worst = witness.distance;
    search->worst_at = (AnalysisOffset){x, search->hits->area.y + row};
  }

  int reach = (int)sqrt((double)(search->worst - witness.rows));

  return (HitloomSpan){witness.span.x - reach, witness.span.w + 2 * reach};
}

static void clear_span(Search *search, int row, HitloomSpan whole) {
  HitloomSpan pending[MAX_PENDING];
  int count = 0;

  pending[count++] = whole;
  while (count > 0) {
    HitloomSpan span = pending[--count];
    HitloomSpan done = clear_middle(search, row, span);

    if (done.x > span.x)
      pending[count++] = (HitloomSpan){span.x, done.x - span.x};
    if (done.x + done.w < span.x + span.w)
      pending[count++] = (HitloomSpan){done.x + done.w, span.x + span.w - (done.x + done.w)};
  }
}

static void clear_row(Search *search, const FairnessSpans *phantom, int row) {
  for (int i = phantom->starts[row]; i < phantom->starts[row + 1]; i++)
    if (!is_soon_cleared(search, row, phantom->spans[i]))
      clear_span(search, row, phantom->spans[i]);
}

static AnalysisOffset first_of(const FairnessSpans *set) {
  for (int row = 0; row < set->area.h; row++)
    if (set->starts[row + 1] > 0)
      return (AnalysisOffset){set->spans[0].x, set->area.y + row};
  return (AnalysisOffset){0, 0};
}

void fairness_find_worst_gap(const FairnessSpans *phantom, const FairnessSpans *pixel_hits,
                             AnalysisFairness *fairness) {
  Search search = {pixel_hits, 0, first_of(phantom)};

  for (int step = COARSEST_STEP; step > 0 && pixel_hits->size > 0; step /= 2) {
    gboolean first = step == COARSEST_STEP;

    for (int row = first ? 0 : step; row < phantom->area.h && base_work_wanted();
         row += first ? step : 2 * step)
      clear_row(&search, phantom, row);
  }
  fairness->worst_gap = pixel_hits->size > 0 ? sqrt((double)search.worst) : -1;
  fairness->worst_at = search.worst_at;
}
