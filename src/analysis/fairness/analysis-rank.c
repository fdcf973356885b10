#include "analysis/fairness/analysis-rank.h"

#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-sheet.h"

AnalysisFairness *analysis_frames_fairness(const AnalysisEntrant *a, guint frame_a,
                                           const AnalysisEntrant *b, guint frame_b,
                                           AnalysisDetail detail, GError **error) {
  g_autoptr(HitloomSheet) sheet_a = doc_frame_to_sheet(a->doc, frame_a, error);
  g_autoptr(HitloomSheet) sheet_b =
      sheet_a != NULL ? doc_frame_to_sheet(b->doc, frame_b, error) : NULL;

  if (sheet_b == NULL)
    return NULL;
  return analysis_fairness(&(HitloomSprite){hitloom_sheet_frame(sheet_a, 0), a->pose},
                           &(HitloomSprite){hitloom_sheet_frame(sheet_b, 0), b->pose}, &b->rules,
                           detail, error);
}

static gboolean is_worse(const AnalysisFairness *a, const AnalysisFairness *b) {
  if (a->worst_gap != b->worst_gap)
    return a->worst_gap > b->worst_gap;
  return a->phantom != b->phantom ? a->phantom > b->phantom : a->grazes > b->grazes;
}

/* Equals stay in the order in which they came. */
static void keep_if_among_worst(GArray *ranks, const AnalysisRank *rank, guint most) {
  guint place = ranks->len;

  while (place > 0 &&
         is_worse(&rank->counts, &g_array_index(ranks, AnalysisRank, place - 1).counts))
    place--;
  g_array_insert_vals(ranks, place, rank, 1);
  g_array_set_size(ranks, MIN(ranks->len, most));
}

static gboolean is_empty(const Doc *doc, guint frame) {
  const HitloomFrameDesc *desc = &doc_frame(doc, frame)->desc;

  return desc->mask != NULL && desc->bounds.w == 0;
}

GArray *analysis_rank(const AnalysisEntrant *player, const AnalysisEntrant *opponents, guint count,
                      guint most, guint64 *compared, GError **error) {
  g_autoptr(GArray) ranks = g_array_new(FALSE, FALSE, sizeof(AnalysisRank));
  guint own = player->frames->len;

  *compared = 0;
  for (guint turn = 0; turn < count * own && base_work_step(turn, count * own); turn++) {
    const AnalysisEntrant *opponent = &opponents[turn / own];
    AnalysisRank rank = {turn / own, g_array_index(player->frames, guint, turn % own)};

    for (guint i = 0; i < opponent->frames->len && base_work_wanted(); i++) {
      rank.frame_b = g_array_index(opponent->frames, guint, i);
      if (is_empty(player->doc, rank.frame_a) || is_empty(opponent->doc, rank.frame_b))
        continue;

      g_autoptr(AnalysisFairness) fairness = analysis_frames_fairness(
          player, rank.frame_a, opponent, rank.frame_b, ANALYSIS_COUNTS, error);

      if (fairness == NULL) {
        g_prefix_error(error, _("%s against %s: "), doc_frame(player->doc, rank.frame_a)->desc.name,
                       doc_frame(opponent->doc, rank.frame_b)->desc.name);
        return NULL;
      }
      rank.counts = *fairness;
      rank.counts.outcomes = NULL;
      keep_if_among_worst(ranks, &rank, most);
      ++*compared;
    }
  }
  return g_steal_pointer(&ranks);
}
