#include "analysis/fairness/analysis-fair-shrink.h"

#include "base/base-text.h"
#include "base/base-work.h"

#include <math.h>

enum {
  SIDES = 4
};

typedef struct {
  const AnalysisFairTask *task;
  guint suspect; /* the nth frame, which failed last and is tried first */
  GError *error;
} Search;

static gboolean shrink_frame(const AnalysisFairTask *task, Doc *draft, guint nth,
                             const EditShrink *shrink, GError **error) {
  return edit_shrink(draft, g_array_index(task->player.frames, guint, nth),
                     task->shapes->pdata[nth], shrink, error);
}

static Doc *shrink_all(const AnalysisFairTask *task, const EditShrink *shrink, GError **error) {
  g_autoptr(Doc) draft = doc_draft(task->player.doc);

  for (guint nth = 0; nth < task->player.frames->len; nth++)
    if (!shrink_frame(task, draft, nth, shrink, error))
      return NULL;
  return g_steal_pointer(&draft);
}

static AnalysisFairness *measure(const AnalysisFairTask *task, const Doc *shrunk, guint nth,
                                 AnalysisDetail detail, GError **error) {
  AnalysisEntrant player = task->player;
  AnalysisEntrant opponent = task->opponent;
  guint frame = g_array_index(player.frames, guint, nth);

  if (opponent.doc == player.doc)
    opponent.doc = shrunk;
  player.doc = shrunk;
  return analysis_frames_fairness(
      &player, frame, &opponent,
      opponent.frames != NULL ? g_array_index(opponent.frames, guint, 0) : frame, detail, error);
}

static gboolean gap_is_met(const AnalysisFairness *fairness, const AnalysisGoal *goal) {
  return goal->max_gap < 0 || fairness->phantom == 0 ||
         (fairness->worst_gap >= 0 && fairness->worst_gap <= goal->max_gap);
}

static gboolean is_fair(Search *search, const EditShrink *shrink) {
  const AnalysisFairTask *task = search->task;
  const AnalysisGoal *goal = &task->goal;
  guint count = task->player.frames->len;
  g_autoptr(Doc) shrunk =
      search->error == NULL && base_work_wanted() ? shrink_all(task, shrink, &search->error) : NULL;

  for (guint i = 0; shrunk != NULL && i < count; i++) {
    guint nth = (search->suspect + i) % count;
    g_autoptr(AnalysisFairness) fairness = measure(
        task, shrunk, nth, goal->min_pixels > 0 ? ANALYSIS_COUNTS : ANALYSIS_GAPS, &search->error);

    if (fairness == NULL || !gap_is_met(fairness, goal) ||
        (goal->min_pixels > 0 && fairness->hits > 0 && fairness->least_pixels < goal->min_pixels)) {
      search->suspect = nth;
      return FALSE;
    }
  }
  return shrunk != NULL;
}

static EditShrink shrink_sides(DocSides sides, double by) {
  EditShrink shrink = {0};

  for (int side = 0; side < SIDES; side++)
    shrink.extra[side] = sides & 1 << side ? by : 0;
  return shrink;
}

/* So many pixels take any of the shapes down to its least. */
static int largest_side(const AnalysisFairTask *task) {
  double largest = 0;

  for (guint nth = 0; nth < task->player.frames->len; nth++) {
    const DocFrame *frame =
        doc_frame(task->player.doc, g_array_index(task->player.frames, guint, nth));

    for (guint i = 0; i < frame->boxes->len; i++) {
      HitloomRect bounds = hitloom_shape_bounds(&doc_frame_box(frame, i)->desc.shape);

      largest = MAX(largest, MAX(bounds.w, bounds.h));
    }
  }
  return (int)ceil(largest);
}

/* The least amount that is fair on these sides alike, or -1. It doubles its way up, because a box
 * that has shrunk to a speck may sit in a hole, and be unfair again. */
static int least_even_amount(Search *search, DocSides sides, int most) {
  int unfair = -1;
  int fair = 0;

  for (EditShrink shrink = {0}; !is_fair(search, &shrink); shrink = shrink_sides(sides, fair)) {
    if (fair >= most)
      return -1;
    unfair = fair;
    fair = MIN(fair + fair / 2 + 1, most);
  }
  while (fair - unfair > 1) {
    int middle = (fair + unfair) / 2;
    EditShrink shrink = shrink_sides(sides, middle);

    *(is_fair(search, &shrink) ? &fair : &unfair) = middle;
  }
  return fair;
}

/* Gives back what it can, to the sides in turn, so that none is favoured. */
static void relax(Search *search, EditShrink *shrink, int amount) {
  for (int step = (amount + 1) / 2; step > 0;) {
    gboolean gave = FALSE;

    for (int side = 0; side < SIDES; side++) {
      EditShrink less = *shrink;

      less.extra[side] = MAX(less.extra[side] - step, 0);
      if (shrink->extra[side] > 0 && is_fair(search, &less)) {
        *shrink = less;
        gave = TRUE;
      }
    }
    if (!gave)
      step /= 2;
  }
}

static gboolean sum_up(const AnalysisFairTask *task, const Doc *doc, AnalysisFairness *sum,
                       GError **error) {
  *sum = (AnalysisFairness){.worst_gap = -1};
  for (guint nth = 0; nth < task->player.frames->len; nth++) {
    g_autoptr(AnalysisFairness) one = measure(task, doc, nth, ANALYSIS_COUNTS, error);

    if (one == NULL)
      return FALSE;
    if (one->hits > 0)
      sum->least_pixels =
          sum->hits > 0 ? MIN(sum->least_pixels, one->least_pixels) : one->least_pixels;
    sum->pixel_hits += one->pixel_hits;
    sum->hits += one->hits;
    sum->phantom += one->phantom;
    sum->forgiven += one->forgiven;
    sum->grazes += one->grazes;
    sum->worst_gap = MAX(sum->worst_gap, one->worst_gap);
  }
  return TRUE;
}

gboolean analysis_shrink_until_fair(const AnalysisFairTask *task, AnalysisFairShrink *result,
                                    GError **error) {
  /* Towards the middle; failing that towards each side, and each corner. */
  static const DocSides pins[] = {0,
                                  DOC_SIDE_BOTTOM,
                                  DOC_SIDE_TOP,
                                  DOC_SIDE_LEFT,
                                  DOC_SIDE_RIGHT,
                                  DOC_SIDE_BOTTOM | DOC_SIDE_LEFT,
                                  DOC_SIDE_BOTTOM | DOC_SIDE_RIGHT,
                                  DOC_SIDE_TOP | DOC_SIDE_LEFT,
                                  DOC_SIDE_TOP | DOC_SIDE_RIGHT};
  Search search = {task};
  int most = largest_side(task);

  *result = (AnalysisFairShrink){.shrink = shrink_sides(~0U, most)};
  if (!sum_up(task, task->player.doc, &result->before, error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(pins) && !result->met; i++) {
    int amount = least_even_amount(&search, ~pins[i], most);

    result->met = amount >= 0;
    if (result->met) {
      result->shrink = shrink_sides(~pins[i], amount);
      relax(&search, &result->shrink, amount);
    }
  }
  if (search.error != NULL) {
    g_propagate_error(error, search.error);
    return FALSE;
  }
  result->doc = shrink_all(task, &result->shrink, error);
  return result->doc != NULL && sum_up(task, result->doc, &result->after, error);
}

void analysis_fair_shrink_clear(AnalysisFairShrink *result) {
  g_clear_pointer(&result->doc, doc_unref);
}

char *analysis_fair_shrink_words(const AnalysisFairShrink *result, const AnalysisGoal *goal) {
  const double *by = result->shrink.extra;
  const AnalysisFairness *after = &result->after;

  if (result->met && by[0] + by[1] + by[2] + by[3] == 0)
    return g_strdup(_("It is that fair already."));
  if (result->met)
    return g_strdup_printf(_("Shrink left %.0f, top %.0f, right %.0f, bottom %.0f."), by[0], by[1],
                           by[2], by[3]);
  if (!gap_is_met(after, goal))
    return g_strdup_printf(_("No shrinking can: the thinnest shapes still hit from %s px away. "
                             "Fit closer ones."),
                           base_number(MAX(after->worst_gap, 0)).text);
  return g_strdup_printf(ngettext("No shrinking can: the thinnest shapes still hit with %u pixel "
                                  "in common. Fit closer ones.",
                                  "No shrinking can: the thinnest shapes still hit with %u pixels "
                                  "in common. Fit closer ones.",
                                  after->least_pixels),
                         after->least_pixels);
}
