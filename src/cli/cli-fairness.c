/* cli-fairness.c: `hitloom fairness`. */
#include "base/base-file.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-fairness-print.h"
#include "cli/cli-message.h"
#include "cli/cli-pair.h"
#include "cli/cli-values.h"
#include "doc/doc-save.h"
#include "render/render-fairness.h"

enum {
  DEFAULT_TOP = 20
};

static struct {
  char *png, *a_animation, *b_animation, *top, *max_gap, *min_pixels, *output;
  gboolean rank, json;
} flags;

static const GOptionEntry options[] = {
    {"png", 0, 0, G_OPTION_ARG_FILENAME, &flags.png, N_("Draw the map of offsets"), N_("OUT.png")},
    {"rank", 0, 0, G_OPTION_ARG_NONE, &flags.rank, N_("Rank all frames, on sides that name none")},
    {"a-animation", 0, 0, G_OPTION_ARG_STRING, &flags.a_animation,
     N_("Take each frame of A’s animation"), N_("NAME")},
    {"b-animation", 0, 0, G_OPTION_ARG_STRING, &flags.b_animation, N_("The same for B"),
     N_("NAME")},
    {"top", 0, 0, G_OPTION_ARG_STRING, &flags.top, N_("How many pairs to list (default: 20)"), "N"},
    {"max-gap", 0, 0, G_OPTION_ARG_STRING, &flags.max_gap,
     N_("Shrink A until no phantom hit is wider"), N_("PX")},
    {"min-pixels", 0, 0, G_OPTION_ARG_STRING, &flags.min_pixels,
     N_("Shrink A until a hit needs so many in common"), "N"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, N_("Write the shrunk A here"),
     N_("OUT")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the answer as JSON")},
    {NULL},
};

/* A against each B. */
typedef struct {
  guint count;
  CliQuery *queries;
  AnalysisEntrant player, *opponents;
  GPtrArray *lists; /* owns the entrants' frames */
} Match;

static void match_clear(Match *match) {
  for (guint i = 0; i < match->count; i++)
    cli_query_clear(&match->queries[i]);
  g_free(match->queries);
  g_free(match->opponents);
  g_ptr_array_unref(match->lists);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Match, match_clear)

static gboolean enter(Match *match, const CliSide *side, char letter, AnalysisEntrant *entrant,
                      GError **error) {
  const char *animation = letter == 'a' ? flags.a_animation : flags.b_animation;
  const Doc *doc = side->actor.doc;
  int index = animation != NULL ? doc_find_animation(doc, animation) : -1;

  if (animation != NULL && cli_pair_names_frame(letter))
    return cli_fail_usage(error, _("Give --%1$c-frame or --%1$c-animation, not both"), letter);
  if (animation != NULL && (index < 0 || doc_animation(doc, index)->steps->len == 0)) {
    base_fail(error, _("There is no animation “%s” with frames"), animation);
    return cli_blame_file(error, side->path);
  }

  GArray *frames = index >= 0 ? doc_animation_frames(doc, doc_animation(doc, index))
                              : g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; index < 0 && i < doc->frames->len; i++)
    if (i == side->actor.frame || (flags.rank && !cli_pair_names_frame(letter)))
      g_array_append_val(frames, i);
  g_ptr_array_add(match->lists, frames);
  *entrant = (AnalysisEntrant){doc, frames, side->actor.sprite.pose};
  return TRUE;
}

static gboolean open_match(Match *match, char **files, GError **error) {
  for (guint i = 0; i < match->count; i++) {
    CliQuery *query = &match->queries[i];

    if (!cli_pair_open(query, files[0], files[i + 1], error) ||
        !enter(match, &query->b, 'b', &match->opponents[i], error) ||
        !cli_query_rules(query, &match->opponents[i].rules, error))
      return FALSE;
  }
  return enter(match, &match->queries[0].a, 'a', &match->player, error);
}

static gboolean write_map(const CliQuery *query, const AnalysisFairness *fairness, GError **error) {
  g_autoptr(GBytes) png = render_fairness_png(fairness);
  g_autofree char *name = g_filename_display_name(flags.png);
  const CliSide *sides[] = {&query->a, &query->b};

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    if (base_path_same_file(sides[i]->path, flags.png) ||
        doc_uses_image_file(sides[i]->actor.doc, flags.png))
      return base_fail(error, _("Cannot write “%s”: the picture is made from it"), name);
  return base_file_write(flags.png, png, error);
}

static gboolean measure(const Match *match, GError **error) {
  const CliQuery *query = &match->queries[0];
  const HitloomRules *rules = &match->opponents[0].rules;
  g_autoptr(AnalysisFairness) fairness =
      analysis_fairness(&query->a.actor.sprite, &query->b.actor.sprite, rules,
                        flags.png != NULL ? ANALYSIS_MAP : ANALYSIS_COUNTS, error);

  if (fairness == NULL)
    return cli_query_blame(query, error);
  if (flags.png != NULL && !write_map(query, fairness, error))
    return FALSE;
  cli_fairness_print(fairness, rules->test, flags.json);
  return TRUE;
}

static gboolean rank(const Match *match, char **files, GError **error) {
  int top = DEFAULT_TOP;
  guint64 compared = 0;

  if (!cli_read_whole("--top", flags.top, 1, &top, error))
    return FALSE;

  g_autoptr(GArray) ranks =
      analysis_rank(&match->player, match->opponents, match->count, top, &compared, error);

  if (ranks == NULL)
    return cli_blame_file(error, files[0]);
  cli_fairness_print_ranks(ranks, compared, &match->player, match->opponents, files + 1,
                           flags.json);
  return TRUE;
}

static gboolean read_goal(AnalysisGoal *goal, GError **error) {
  int pixels = 0;

  goal->max_gap = -1;
  if (!cli_read_number("--max-gap", flags.max_gap, &goal->max_gap, error) ||
      !cli_read_whole("--min-pixels", flags.min_pixels, 1, &pixels, error))
    return FALSE;
  goal->min_pixels = pixels;
  return flags.max_gap == NULL || goal->max_gap >= 0 ||
         cli_fail_usage(error, _("--max-gap must be 0 or more"));
}

static gboolean shrink(const Match *match, GError **error) {
  g_autoptr(GPtrArray) shapes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  AnalysisFairTask task = {match->player, match->opponents[0], shapes};
  g_auto(AnalysisFairShrink) result = {0};
  const Doc *doc = match->player.doc;
  gboolean written = FALSE;

  if (match->count > 1 || task.opponent.frames->len > 1)
    return cli_fail_usage(error, _("Shrinking is against one frame of one B; --rank without a "
                                   "goal finds the worst"));
  for (guint i = 0; i < task.player.frames->len; i++)
    g_ptr_array_add(
        shapes, doc_frame_match(doc, doc_frame(doc, g_array_index(task.player.frames, guint, i)),
                                NULL, NULL));
  if (!read_goal(&task.goal, error))
    return FALSE;
  if (!analysis_shrink_until_fair(&task, &result, error))
    return cli_query_blame(&match->queries[0], error);
  if (result.met && flags.output != NULL &&
      !cli_document_save(result.doc, flags.output, &written, error))
    return FALSE;
  cli_fairness_print_shrink(&result, &task.goal, flags.json);
  return result.met;
}

static gboolean run(char **files, GError **error) {
  guint count = g_strv_length(files) - 1;
  gboolean shrinks = flags.max_gap != NULL || flags.min_pixels != NULL;
  gboolean ranks = flags.rank || count > 1 || flags.a_animation != NULL ||
                   flags.b_animation != NULL || flags.top != NULL;
  g_auto(Match) match = {count, g_new0(CliQuery, count),
                         .opponents = g_new0(AnalysisEntrant, count),
                         .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};

  if (flags.png != NULL && (shrinks || ranks))
    return cli_fail_usage(error, _("--png draws one pair of frames, as they are"));
  if (flags.output != NULL && !shrinks)
    return cli_fail_usage(error, _("-o goes with --max-gap or --min-pixels"));
  if (!open_match(&match, files, error))
    return FALSE;
  if (shrinks)
    return shrink(&match, error);
  return ranks ? rank(&match, files, error) : measure(&match, error);
}

const CliCommand cli_fairness_command = {
    .name = "fairness",
    .usage = N_("A B…"),
    .summary = N_("Compare the hits with the pixels, at every offset"),
    .details =
        N_("A phantom hit has no pixel in common, and a graze 1 to 3; where pixels meet with\n"
           "no hit, they are forgiven. Several frames or several B give a table of the\n"
           "worst pairs. A goal gives the least shrinking that meets it, or status 1."),
    .example = "hitloom fairness hero.hitloom.json spike.png --png map.png\n"
               "  hitloom fairness hero.hitloom.json enemies/*.hitloom.json --rank\n"
               "  hitloom fairness hero.hitloom.json spike.png --a-animation run --max-gap 2",
    .options = options,
    .shared_options = cli_pair_options,
    .min_files = 2,
    .max_files = G_MAXUINT,
    .run = run,
};
