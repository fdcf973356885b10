/* check-phantom.c: hits that come with the pixels further apart than the budget. */
#include "analysis/checks/check.h"
#include "analysis/fairness/analysis-fairness.h"
#include "doc/doc-sheet.h"

typedef struct {
  HitloomSheet *sheet; /* of one frame */
  char *name;
} Rival;

struct CheckPhantoms {
  double budget;
  gboolean mirror;
  GArray *rivals;
  HitloomRules rules;
  GArray *pairs; /* what `rules` points to, or NULL */
};

static void clear_rival(gpointer data) {
  hitloom_sheet_free(((Rival *)data)->sheet);
  g_free(((Rival *)data)->name);
}

static gboolean has_art(const DocFrame *frame) {
  return frame->desc.mask != NULL && frame->desc.bounds.w > 0;
}

static void add_rivals(GArray *rivals, const AnalysisOpponent *opponent) {
  for (guint i = 0; i < opponent->doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(opponent->doc, i);
    Rival rival = {has_art(frame) ? doc_frame_to_sheet(opponent->doc, i, NULL) : NULL};

    if (rival.sheet != NULL) {
      /* Translators: a frame, and the file that has it. */
      rival.name = g_strdup_printf(_("“%s” of %s"), frame->desc.name, opponent->name);
      g_array_append_val(rivals, rival);
    }
  }
}

CheckPhantoms *check_phantoms_new(const Doc *doc, double budget,
                                  const AnalysisCheckOptions *options) {
  if (budget < 0)
    return NULL;

  CheckPhantoms *self = g_new(CheckPhantoms, 1);

  *self = (CheckPhantoms){budget, options->opponent_count == 0,
                          g_array_new(FALSE, FALSE, sizeof(Rival)), doc->rules};
  g_array_set_clear_func(self->rivals, clear_rival);
  for (guint i = 0; i < options->opponent_count; i++)
    add_rivals(self->rivals, &options->opponents[i]);
  /* The mirror image stands in for an attacker, or a frame with no attack would never be hit. */
  if (self->mirror && doc->rules.pairs != NULL) {
    self->pairs = g_array_new(FALSE, FALSE, sizeof(HitloomKindPair));
    g_array_append_vals(self->pairs, doc->rules.pairs, doc->rules.pair_count);
    g_array_append_vals(self->pairs, &(HitloomKindPair){"hurt", "hurt"}, 1);
    self->rules.pairs = &g_array_index(self->pairs, HitloomKindPair, 0);
    self->rules.pair_count = self->pairs->len;
  }
  return self;
}

void check_phantoms_free(CheckPhantoms *phantoms) {
  g_array_unref(phantoms->rivals);
  g_clear_pointer(&phantoms->pairs, g_array_unref);
  g_free(phantoms);
}

typedef struct {
  AnalysisFairness *fairness;
  const char *rival;
} Worst;

static gboolean meet(const CheckPhantoms *self, const HitloomSheet *sheet, const Rival *rival,
                     Worst *worst, GError **error) {
  HitloomSprite a = {hitloom_sheet_frame(sheet, 0)};
  HitloomSprite b = {hitloom_sheet_frame(rival->sheet, 0),
                     {.flip = self->mirror ? HITLOOM_FLIP_X : 0}};
  g_autoptr(AnalysisFairness) fairness =
      analysis_fairness(&a, &b, &self->rules, ANALYSIS_GAPS, error);

  if (fairness == NULL)
    return FALSE;
  if (fairness->worst_gap > (worst->fairness != NULL ? worst->fairness->worst_gap : self->budget)) {
    g_clear_pointer(&worst->fairness, analysis_fairness_free);
    *worst = (Worst){g_steal_pointer(&fairness), rival->name};
  }
  return TRUE;
}

void check_phantoms(Checker *checker, const CheckPhantoms *phantoms, guint index) {
  const DocFrame *frame = doc_frame(checker->doc, index);

  if (phantoms == NULL || !has_art(frame))
    return;

  g_autoptr(GError) error = NULL;
  g_autoptr(HitloomSheet) sheet = doc_frame_to_sheet(checker->doc, index, &error);
  AnalysisFinding finding = {ANALYSIS_PHANTOM_HITS, index, NULL,
                             check_boxes(checker, frame, CHECK_ON_ART)};
  Worst worst = {0};

  if (error == NULL && phantoms->mirror)
    meet(phantoms, sheet, &(Rival){sheet, _("its mirror image")}, &worst, &error);
  for (guint i = 0; error == NULL && i < phantoms->rivals->len; i++)
    meet(phantoms, sheet, &g_array_index(phantoms->rivals, Rival, i), &worst, &error);

  g_autoptr(AnalysisFairness) fairness = worst.fairness;

  if (error != NULL) {
    check_report(checker, finding, _("Phantom hits cannot be measured: %s"), error->message);
  } else if (fairness != NULL) {
    finding.severity = fairness->worst_gap;
    check_report(checker, finding,
                 _("Against %s at %d, %d, it hits with the pixels %s px from meeting; the budget "
                   "is %s px."),
                 worst.rival, fairness->worst_at.x, fairness->worst_at.y,
                 base_number(fairness->worst_gap).text, base_number(phantoms->budget).text);
  } else {
    g_array_unref(finding.boxes);
  }
}
