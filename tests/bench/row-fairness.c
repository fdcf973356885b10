/* Phantom hits, forgiven overlaps and the worst gap, beside pygame's map of pixel hits alone. */
#include "analysis/fairness/analysis-fairness.h"
#include "base/base-text.h"
#include "bench/cast.h"

#include <math.h>

enum {
  BANDS = 4, /* boxes on each character */
  FAR = 10000
};

typedef struct {
  const Cast *cast;
  HitloomArea boxes[CAST_MOST][BANDS];
  HitloomSheet *sheet; /* a frame for each character */
} Contest;

/* The tight box around one of the equal horizontal bands of a mask. */
static HitloomArea band_box(const PygameMask *mask, int band) {
  int top = mask->h * band / BANDS;
  int bottom = mask->h * (band + 1) / BANDS;
  int left = mask->w - 1;
  int right = 0;

  for (int y = top; y < bottom; y++)
    for (int x = 0; x < mask->w; x++)
      if (pygame_mask_get(mask, x, y)) {
        left = MIN(left, x);
        right = MAX(right, x);
      }
  return (HitloomArea){left, top, MAX(right - left + 1, 1), bottom - top};
}

static void build_sheet(Contest *contest) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  for (int i = 0; i < contest->cast->count; i++) {
    g_autofree char *name = g_strdup_printf("%d", i);

    hitloom_builder_add_frame(builder, &(HitloomFrameDesc){sizeof(HitloomFrameDesc), name,
                                                           .mask = contest->cast->ours[i]});
    for (int band = 0; band < BANDS; band++) {
      HitloomArea box = contest->boxes[i][band] = band_box(contest->cast->theirs[i], band);
      HitloomShape shape = {HITLOOM_RECT, .rect = {box.x, box.y, box.w, box.h}};

      hitloom_builder_add_box(builder, &(HitloomBoxDesc){sizeof(HitloomBoxDesc), .shape = shape});
    }
  }
  hitloom_builder_finish(builder, &contest->sheet, NULL);
  g_assert_nonnull(contest->sheet);
}

static AnalysisFairness *measure(const Contest *contest, int index) {
  HitloomSprite a = {hitloom_sheet_frame(contest->sheet, index)};
  HitloomSprite b = {hitloom_sheet_frame(contest->sheet, cast_rival(contest->cast, index))};

  return analysis_fairness(&a, &b, &(HitloomRules){sizeof(HitloomRules)}, ANALYSIS_GAPS, NULL);
}

static void measure_all(gpointer data) {
  const Contest *contest = data;

  for (int i = 0; i < contest->cast->count; i++)
    analysis_fairness_free(measure(contest, i));
}

static gboolean boxes_hit(const Contest *contest, int index, int x, int y) {
  for (int i = 0; i < BANDS * BANDS; i++) {
    HitloomArea a = contest->boxes[index][i / BANDS];
    HitloomArea b = contest->boxes[cast_rival(contest->cast, index)][i % BANDS];

    if (b.x + x < a.x + a.w && a.x < b.x + x + b.w && b.y + y < a.y + a.h && a.y < b.y + y + b.h)
      return TRUE;
  }
  return FALSE;
}

/* For each place of pygame's map, the rows to the nearest hit in its column. */
static int *find_rises(const PygameMask *map) {
  int *rises = g_new0(int, (gsize)map->w * map->h);

  for (int y = 0; y < map->h; y++)
    for (int x = 0; x < map->w; x++)
      if (!pygame_mask_get(map, x, y))
        rises[y * map->w + x] = y > 0 ? rises[(y - 1) * map->w + x] + 1 : FAR;
  for (int i = map->w * (map->h - 1) - 1; i >= 0; i--)
    rises[i] = MIN(rises[i], rises[i + map->w] + 1);
  return rises;
}

/* From pygame's map, one offset at a time. */
static AnalysisFairness expect(const Contest *contest, int index) {
  const PygameMask *map = contest->cast->maps[index];
  const PygameMask *b = contest->cast->theirs[cast_rival(contest->cast, index)];
  g_autofree int *rises = find_rises(map);
  AnalysisFairness right = {0};

  for (int y = 0; y < map->h; y++)
    for (int x = 0; x < map->w; x++) {
      gboolean hit = boxes_hit(contest, index, x - (b->w - 1), y - (b->h - 1));
      gboolean shared = pygame_mask_get(map, x, y);
      const int *row = rises + (gsize)y * map->w;
      int least = hit && !shared ? G_MAXINT : 0;

      right.phantom += hit && !shared;
      right.forgiven += shared && !hit;
      for (int other = 0; other < map->w && least > 0; other++)
        least = MIN(least, (other - x) * (other - x) + row[other] * row[other]);
      right.worst_gap = fmax(right.worst_gap, sqrt(least));
    }
  return right;
}

static gboolean check(const Contest *contest, GError **error) {
  for (int i = 0; i < contest->cast->count; i++) {
    g_autoptr(AnalysisFairness) ours = measure(contest, i);
    AnalysisFairness right = expect(contest, i);

    if (ours == NULL || ours->phantom != right.phantom || ours->forgiven != right.forgiven ||
        ours->worst_gap != right.worst_gap)
      return base_fail(error, "pair %d differs from the counts on pygame's map", i);
  }
  return TRUE;
}

gboolean bench_fairness(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(Cast) cast = cast_new(size, row->variant, result);
  Contest contest = {cast};

  if (cast == NULL)
    return TRUE;
  build_sheet(&contest);
  result->times =
      bench_race(size, (BenchJob){measure_all, &contest}, (BenchJob){cast_convolve, cast});

  gboolean right = check(&contest, error);

  hitloom_sheet_free(contest.sheet);
  return right;
}
