#include "cli/cli-fairness-print.h"

#include "base/base-text.h"
#include "cli/cli-query.h"
#include "render/render-fairness.h"

#include <stdio.h>

static json_t *describe(const AnalysisFairness *fairness) {
  return json_pack("{sI sI sI sI sI so?}", "pixel_hits", (json_int_t)fairness->pixel_hits, "hits",
                   (json_int_t)fairness->hits, "phantom", (json_int_t)fairness->phantom, "forgiven",
                   (json_int_t)fairness->forgiven, "grazes", (json_int_t)fairness->grazes,
                   "worst_gap",
                   fairness->worst_gap >= 0 ? cli_query_length(fairness->worst_gap) : NULL);
}

static json_t *describe_with_place(const AnalysisFairness *fairness) {
  json_t *counts = describe(fairness);

  json_object_set_new(counts, "worst_at",
                      fairness->phantom > 0
                          ? cli_json_pair(fairness->worst_at.x, fairness->worst_at.y)
                          : json_null());
  return counts;
}

/* `after` may be NULL. */
static void print_counts(const AnalysisFairness *now, const AnalysisFairness *after) {
  for (int outcome = ANALYSIS_AGREED; outcome <= ANALYSIS_FORGIVEN; outcome++) {
    RenderLegend line = render_fairness_legend(&(RenderView){0}, now, outcome);

    printf("%9" G_GUINT64_FORMAT, line.count);
    if (after != NULL)
      printf(" %9" G_GUINT64_FORMAT,
             render_fairness_legend(&(RenderView){0}, after, outcome).count);
    printf("  %s\n", line.name);
  }
}

void cli_fairness_print(const AnalysisFairness *fairness, HitloomTest test, gboolean json) {
  if (json) {
    cli_json_print(describe_with_place(fairness));
    return;
  }
  printf(_("Offsets of B from A, by %s:\n"), hitloom_test_name(test));
  print_counts(fairness, NULL);
  if (fairness->phantom > 0 && fairness->worst_gap >= 0)
    printf(_("The widest phantom hit is %s px, at --b-at %d,%d\n"),
           base_number(fairness->worst_gap).text, fairness->worst_at.x, fairness->worst_at.y);
}

/* printf() would count bytes, and so misplace a heading with accents. */
static void print_headings(const char *const *headings) {
  for (; *headings != NULL; headings++)
    printf("%*s%s%c", (int)MAX(9 - g_utf8_strlen(*headings, -1), 0), "", *headings,
           headings[1] != NULL ? ' ' : '\n');
}

void cli_fairness_print_ranks(const GArray *ranks, guint64 compared, const AnalysisEntrant *player,
                              const AnalysisEntrant *opponents, char **paths, gboolean json) {
  g_autoptr(json_t) rows = json_array();

  if (!json)
    print_headings((const char *[]){_("Widest"), _("Phantom"), _("Grazes"), _("Forgiven"), NULL});
  for (guint i = 0; i < ranks->len; i++) {
    const AnalysisRank *rank = &g_array_index(ranks, AnalysisRank, i);
    const AnalysisFairness *counts = &rank->counts;
    const char *a = doc_frame(player->doc, rank->frame_a)->desc.name;
    const char *b = doc_frame(opponents[rank->opponent].doc, rank->frame_b)->desc.name;
    g_autofree char *file = g_filename_display_name(paths[rank->opponent]);
    json_t *row = json_pack("{ss ss ss}", "a_frame", a, "b_file", file, "b_frame", b);

    json_object_update_new(row, describe_with_place(counts));
    json_array_append_new(rows, row);
    if (json)
      continue;
    printf("%9s %9" G_GUINT64_FORMAT " %9" G_GUINT64_FORMAT " %9" G_GUINT64_FORMAT "  ",
           base_number(MAX(counts->worst_gap, 0)).text, counts->phantom, counts->grazes,
           counts->forgiven);
    /* Translators: a frame of A, a frame of B, and B's file. */
    printf(_("%s against %s of %s\n"), a, b, file);
  }
  if (json)
    cli_json_print(json_pack("{sI sO}", "compared", (json_int_t)compared, "worst", rows));
  else if (compared > ranks->len)
    printf(_("These are the worst %u of %.0f pairs; --top shows more.\n"), ranks->len,
           (double)compared);
}

void cli_fairness_print_shrink(const AnalysisFairShrink *result, const AnalysisGoal *goal,
                               gboolean json) {
  g_autofree char *words = analysis_fair_shrink_words(result, goal);
  const double *by = result->shrink.extra;

  if (json) {
    cli_json_print(json_pack("{sb so? so so? ss}", "met", result->met, "shrink",
                             result->met
                                 ? json_pack("{si si si si}", "left", (int)by[0], "top", (int)by[1],
                                             "right", (int)by[2], "bottom", (int)by[3])
                                 : NULL,
                             "before", describe(&result->before), "after",
                             result->met ? describe(&result->after) : NULL, "why", words));
    return;
  }
  puts(words);
  if (!result->met)
    return;
  print_headings((const char *[]){_("Now"), _("After"), NULL});
  print_counts(&result->before, &result->after);
  printf("%9s %9s  %s\n", base_number(MAX(result->before.worst_gap, 0)).text,
         base_number(MAX(result->after.worst_gap, 0)).text, _("Widest phantom, px"));
}
