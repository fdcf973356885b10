#include "analysis/analysis-match.h"

#include <stdlib.h>

enum {
  SHORTLIST = 8,         /* old pictures that are slid over each cell */
  MIN_WINDOW = 8,        /* neighbours compared on either side, in each order of looks */
  PAIR_BUDGET = 1 << 16, /* widens that window, so that few frames are all compared */
  SWAP_ROUNDS = 4,
};

/* The greatest distance of a retouch. */
#define MAX_DISTANCE 0.2

typedef struct {
  AnalysisMatch *olds;
  const AnalysisCell *cells;
  int old_count, cell_count;
  int *owners;       /* for each cell, its old picture or -1 */
  int *expected;     /* for each old picture, the cell that order suggests */
  GHashTable *votes; /* how many pictures moved within their cells by each shift */
  guint most_votes;
  gboolean voting;      /* off while the commonest shift is in use */
  int shift_x, shift_y; /* the commonest */
  gsize compared;
} Matcher;

static void vote_for_shift(Matcher *matcher, int old, int x, int y) {
  HitloomArea was = matcher->olds[old].print.box;
  gpointer key = GUINT_TO_POINTER((guint)(x - was.x) << 16 | (guint16)(y - was.y));
  guint votes = GPOINTER_TO_UINT(g_hash_table_lookup(matcher->votes, key)) + 1;

  g_hash_table_insert(matcher->votes, key, GUINT_TO_POINTER(votes));
  if (votes > matcher->most_votes) {
    matcher->most_votes = votes;
    matcher->shift_x = x - was.x;
    matcher->shift_y = y - was.y;
  }
}

/* For ties: how unexpected it is to find a picture at x, y of a cell. Moving within the cell unlike
 * the others counts first, and then leaving the order. */
static int surprise(const Matcher *matcher, int old, int cell, int x, int y) {
  HitloomArea was = matcher->olds[old].print.box;
  gboolean drifts = x - was.x != matcher->shift_x || y - was.y != matcher->shift_y;

  return drifts * (matcher->old_count + matcher->cell_count) + abs(matcher->expected[old] - cell);
}

static void link_pair(Matcher *matcher, int old, int cell, int x, int y) {
  matcher->olds[old].cell = cell;
  matcher->olds[old].x = x;
  matcher->olds[old].y = y;
  matcher->owners[cell] = old;
}

static void link_equal(Matcher *matcher, int old, int cell) {
  HitloomArea box = matcher->cells[cell].print.box;

  link_pair(matcher, old, cell, box.x, box.y);
  if (matcher->voting)
    vote_for_shift(matcher, old, box.x, box.y);
}

static void link_named(Matcher *matcher) {
  for (int old = 0; old < matcher->old_count; old++) {
    const AnalysisMatch *match = &matcher->olds[old];

    if (match->cell == ANALYSIS_NO_CELL)
      continue;
    if (art_print_same(&match->print, &matcher->cells[match->cell].print)) {
      link_equal(matcher, old, match->cell);
      continue;
    }

    g_autoptr(AnalysisSurvey) survey = analysis_survey_new(&matcher->cells[match->cell]);
    AnalysisFit fit = analysis_survey_fit(survey, &match->print);

    link_pair(matcher, old, match->cell, fit.x, fit.y);
  }
}

/* A picture is expected to have moved as far as the last one before it that has a cell. */
static void expect_cells(Matcher *matcher) {
  int moved = 0;

  for (int old = 0; old < matcher->old_count; old++) {
    if (matcher->olds[old].cell != ANALYSIS_NO_CELL)
      moved = matcher->olds[old].cell - old;
    matcher->expected[old] = old + moved;
  }
}

/* ---- Equal pixels ------------------------------------------------------------------------ */

/* The indexes (int) of all that have the same pixels, in order. */
typedef struct {
  GArray *olds, *cells;
} Twins;

static void twins_free(gpointer data) {
  Twins *twins = data;

  g_array_unref(twins->olds);
  g_array_unref(twins->cells);
  g_free(twins);
}

static guint hash_print(gconstpointer print) {
  return g_int64_hash(&((const ArtPrint *)print)->hash);
}

static gboolean prints_equal(gconstpointer a, gconstpointer b) {
  return art_print_same(a, b);
}

static Twins *find_twins(GHashTable *table, const ArtPrint *print) {
  Twins *twins = g_hash_table_lookup(table, print);

  if (twins == NULL) {
    twins = g_new(Twins, 1);
    *twins =
        (Twins){g_array_new(FALSE, FALSE, sizeof(int)), g_array_new(FALSE, FALSE, sizeof(int))};
    g_hash_table_insert(table, (gpointer)print, twins);
  }
  return twins;
}

static int stray(const Matcher *matcher, const Twins *twins, guint old, guint cell) {
  int index = g_array_index(twins->cells, int, cell);
  HitloomArea box = matcher->cells[index].print.box;

  return surprise(matcher, g_array_index(twins->olds, int, old), index, box.x, box.y);
}

/* Pairs them in order. The longer side leaves out those that are furthest from expected. */
static void link_twins(Matcher *matcher, const Twins *twins) {
  for (guint old = 0, cell = 0; old < twins->olds->len && cell < twins->cells->len;) {
    guint olds_left = twins->olds->len - old, cells_left = twins->cells->len - cell;
    int here = stray(matcher, twins, old, cell);

    if (olds_left > cells_left && stray(matcher, twins, old + 1, cell) < here)
      old++;
    else if (cells_left > olds_left && stray(matcher, twins, old, cell + 1) < here)
      cell++;
    else
      link_equal(matcher, g_array_index(twins->olds, int, old++),
                 g_array_index(twins->cells, int, cell++));
  }
}

static int compare_corners(HitloomArea a, HitloomArea b) {
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_olds(gconstpointer a, gconstpointer b, gpointer matcher) {
  const AnalysisMatch *olds = ((const Matcher *)matcher)->olds;

  return compare_corners(olds[*(const int *)a].print.box, olds[*(const int *)b].print.box);
}

static int compare_cells(gconstpointer a, gconstpointer b, gpointer matcher) {
  const AnalysisCell *cells = ((const Matcher *)matcher)->cells;

  return compare_corners(cells[*(const int *)a].print.box, cells[*(const int *)b].print.box);
}

/* Twins may differ in where they stand, as in a bobbing idle. If one shift takes the old places to
 * the new, this pairs them by place, and those that share one in order. */
static gboolean link_twins_by_place(Matcher *matcher, const Twins *twins) {
  g_autoptr(GArray) olds = g_array_copy(twins->olds);
  g_autoptr(GArray) cells = g_array_copy(twins->cells);
  HitloomArea shift = {0};

  g_array_sort_with_data(olds, compare_olds, matcher);
  g_array_sort_with_data(cells, compare_cells, matcher);
  for (guint i = 0; i < olds->len; i++) {
    HitloomArea from = matcher->olds[g_array_index(olds, int, i)].print.box;
    HitloomArea to = matcher->cells[g_array_index(cells, int, i)].print.box;
    HitloomArea step = {to.x - from.x, to.y - from.y};

    if (i > 0 && compare_corners(step, shift) != 0)
      return FALSE;
    shift = step;
  }
  for (guint i = 0; i < olds->len; i++)
    link_equal(matcher, g_array_index(olds, int, i), g_array_index(cells, int, i));
  return TRUE;
}

static void link_all_twins(Matcher *matcher) {
  g_autoptr(GHashTable) table = g_hash_table_new_full(hash_print, prints_equal, NULL, twins_free);

  for (int old = 0; old < matcher->old_count; old++)
    if (matcher->olds[old].cell == ANALYSIS_NO_CELL && matcher->olds[old].print.box.w > 0)
      g_array_append_val(find_twins(table, &matcher->olds[old].print)->olds, old);
  for (int cell = 0; cell < matcher->cell_count; cell++)
    if (matcher->owners[cell] < 0)
      g_array_append_val(find_twins(table, &matcher->cells[cell].print)->cells, cell);

  /* Even groups go first, as they tell what to expect of the others. */
  for (int uneven = FALSE; uneven <= TRUE; uneven++) {
    GHashTableIter iter;
    Twins *twins = NULL;

    expect_cells(matcher);
    matcher->voting = !uneven;
    for (g_hash_table_iter_init(&iter, table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&twins);)
      if ((twins->olds->len != twins->cells->len) == uneven &&
          (uneven || !link_twins_by_place(matcher, twins)))
        link_twins(matcher, twins);
  }
}

/* ---- Likeness ---------------------------------------------------------------------------- */

typedef struct {
  int old, cell;
  int stray; /* breaks ties */
  AnalysisFit fit;
} Pair;

/* The nearest old pictures to one cell, nearest first. */
typedef struct {
  Pair pairs[SHORTLIST];
  int count;
} Shortlist;

static int compare_pairs(gconstpointer first, gconstpointer second) {
  const Pair *a = first, *b = second;

  if (a->fit.distance != b->fit.distance)
    return a->fit.distance < b->fit.distance ? -1 : 1;
  if (a->stray != b->stray)
    return a->stray - b->stray;
  return a->old != b->old ? a->old - b->old : a->cell - b->cell;
}

static void consider(Matcher *matcher, Shortlist *list, int old, int cell) {
  for (int i = 0; i < list->count; i++)
    if (list->pairs[i].old == old)
      return;

  Pair pair = {old,
               cell,
               abs(matcher->expected[old] - cell),
               {analysis_rough_distance(&matcher->olds[old].print, &matcher->cells[cell].print)}};
  int place = list->count;

  matcher->compared++;
  for (; place > 0 && compare_pairs(&pair, &list->pairs[place - 1]) < 0; place--)
    if (place < SHORTLIST)
      list->pairs[place] = list->pairs[place - 1];
  if (place < SHORTLIST)
    list->pairs[place] = pair;
  list->count = MIN(list->count + 1, SHORTLIST);
}

/* An old picture or a cell that has no partner yet. */
typedef struct {
  const guint8 *look;
  int place; /* a cell's index, or the one that is expected */
  int old;   /* -1 for a cell */
} Single;

static int compare_singles(gconstpointer first, gconstpointer second, gpointer start) {
  const Single *a = first, *b = second;

  for (int i = 0; i < ART_LOOK; i++) {
    int patch = (i + *(const int *)start) % ART_LOOK;

    if (a->look[patch] != b->look[patch])
      return a->look[patch] - b->look[patch];
  }
  return a->place - b->place;
}

static GArray *list_singles(const Matcher *matcher) {
  GArray *singles = g_array_new(FALSE, FALSE, sizeof(Single));

  for (int old = 0; old < matcher->old_count; old++) {
    const AnalysisMatch *match = &matcher->olds[old];

    if (match->cell == ANALYSIS_NO_CELL && !match->equal_only && match->print.box.w > 0)
      g_array_append_vals(singles, &(Single){match->print.look, matcher->expected[old], old}, 1);
  }
  for (int cell = 0; cell < matcher->cell_count; cell++)
    if (matcher->owners[cell] < 0)
      g_array_append_vals(singles, &(Single){matcher->cells[cell].print.look, cell, -1}, 1);
  return singles;
}

/* The sorted neighbourhood method (Hernández and Stolfo, 1995). Looks are sorted from each row in
 * turn, and a retouch lies near its original in an order that begins with rows that it spared. */
static void fill_shortlists(Matcher *matcher, Shortlist *lists) {
  g_autoptr(GArray) singles = list_singles(matcher);
  int count = (int)singles->len, window = MAX(MIN_WINDOW, PAIR_BUDGET / MAX(1, count));

  for (int start = 0; start < (window < count ? ART_LOOK : 1); start += ART_PATCHES) {
    g_array_sort_with_data(singles, compare_singles, &start);

    const Single *sorted = (const Single *)singles->data;

    for (int i = 0; i < count; i++)
      for (int j = MAX(0, i - window); sorted[i].old < 0 && j < MIN(count, i + window + 1); j++)
        if (sorted[j].old >= 0)
          consider(matcher, &lists[sorted[i].place], sorted[j].old, sorted[i].place);
  }
}

/* Measures a shortlist closely, and leaves only the pairs that are alike. */
static void refine(Matcher *matcher, Shortlist *list, int cell) {
  g_autoptr(AnalysisSurvey) survey = analysis_survey_new(&matcher->cells[cell]);
  int kept = 0;

  for (int i = 0; i < list->count; i++) {
    Pair pair = list->pairs[i];

    pair.fit = analysis_survey_fit(survey, &matcher->olds[pair.old].print);
    if (pair.fit.distance <= MAX_DISTANCE)
      list->pairs[kept++] = pair;
  }
  list->count = kept;
  qsort(list->pairs, kept, sizeof(Pair), compare_pairs);
  if (kept > 0)
    vote_for_shift(matcher, list->pairs[0].old, list->pairs[0].fit.x, list->pairs[0].fit.y);
}

static const Pair *find_pair(const Shortlist *lists, int old, int cell) {
  for (int i = 0; old >= 0 && cell >= 0 && i < lists[cell].count; i++)
    if (lists[cell].pairs[i].old == old)
      return &lists[cell].pairs[i];
  return NULL;
}

static void link_alike(Matcher *matcher, const Pair *pair) {
  link_pair(matcher, pair->old, pair->cell, pair->fit.x, pair->fit.y);
}

/* Nearest first can cross two look-alikes. This swaps their cells if the sum is then nearer. */
static void uncross(Matcher *matcher, const Shortlist *lists, const Pair *pair) {
  int rival = matcher->owners[pair->cell], held = matcher->olds[pair->old].cell;
  const Pair *ours = find_pair(lists, pair->old, held);
  const Pair *theirs = find_pair(lists, rival, pair->cell);
  const Pair *other = find_pair(lists, rival, held);

  if (ours != NULL && theirs != NULL && other != NULL &&
      pair->fit.distance + other->fit.distance < ours->fit.distance + theirs->fit.distance) {
    link_alike(matcher, pair);
    link_alike(matcher, other);
  }
}

static void link_all_alike(Matcher *matcher) {
  g_autofree Shortlist *lists = g_new0(Shortlist, matcher->cell_count + 1);
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));

  expect_cells(matcher);
  fill_shortlists(matcher, lists);
  for (int cell = 0; cell < matcher->cell_count; cell++)
    if (lists[cell].count > 0) {
      refine(matcher, &lists[cell], cell);
      g_array_append_vals(pairs, lists[cell].pairs, lists[cell].count);
    }
  for (guint i = 0; i < pairs->len; i++) {
    Pair *pair = &g_array_index(pairs, Pair, i);

    pair->stray = surprise(matcher, pair->old, pair->cell, pair->fit.x, pair->fit.y);
  }
  g_array_sort(pairs, compare_pairs);
  for (guint i = 0; i < pairs->len; i++) {
    const Pair *pair = &g_array_index(pairs, Pair, i);

    if (matcher->olds[pair->old].cell == ANALYSIS_NO_CELL && matcher->owners[pair->cell] < 0)
      link_alike(matcher, pair);
  }
  for (int round = 0; round < SWAP_ROUNDS; round++)
    for (guint i = 0; i < pairs->len; i++)
      uncross(matcher, lists, &g_array_index(pairs, Pair, i));
}

gsize analysis_match(GArray *matches, const GArray *cells) {
  g_autofree int *owners = g_new(int, cells->len + 1);
  g_autofree int *expected = g_new0(int, matches->len + 1);
  g_autoptr(GHashTable) votes = g_hash_table_new(NULL, NULL);
  Matcher matcher = {.olds = (AnalysisMatch *)matches->data,
                     .cells = (const AnalysisCell *)cells->data,
                     .old_count = (int)matches->len,
                     .cell_count = (int)cells->len,
                     .owners = owners,
                     .expected = expected,
                     .votes = votes};

  for (int cell = 0; cell < matcher.cell_count; cell++)
    owners[cell] = -1;
  link_named(&matcher);
  link_all_twins(&matcher);
  link_all_alike(&matcher);
  return matcher.compared;
}
