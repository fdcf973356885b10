/* cli-collide.c: `hitloom collide`. */
#include "cli/cli-batch.h"
#include "cli/cli-command.h"
#include "cli/cli-message.h"
#include "cli/cli-pair.h"
#include "cli/cli-values.h"
#include "stage/stage-words.h"

#include <stdio.h>

static struct {
  char *a_at, *b_at, *a_move, *b_move, *engine;
  gboolean json, steps, batch;
} flags;

static const GOptionEntry options[] = {
    {"a-at", 0, 0, G_OPTION_ARG_STRING, &flags.a_at, N_("Where A’s origin lands (default: 0,0)"),
     "X,Y"},
    {"b-at", 0, 0, G_OPTION_ARG_STRING, &flags.b_at, N_("Where B’s origin lands"), "X,Y"},
    {"a-move", 0, 0, G_OPTION_ARG_STRING, &flags.a_move,
     N_("Move A this far, and find the first contact"), "X,Y"},
    {"b-move", 0, 0, G_OPTION_ARG_STRING, &flags.b_move, N_("Move B in the same time"), "X,Y"},
    {"engine", 0, 0, G_OPTION_ARG_STRING, &flags.engine, N_("Give another engine’s verdict"),
     N_("ENGINE")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the answer as JSON")},
    {"steps", 0, 0, G_OPTION_ARG_NONE, &flags.steps,
     N_("Put each step of the decision in the JSON")},
    {"batch", 0, 0, G_OPTION_ARG_NONE, &flags.batch,
     N_("Answer JSON queries from standard input, one a line")},
    {NULL},
};

static gboolean place(CliSide *side, const char *flag, const char *text, GError **error) {
  HitloomVec2 at = {0};
  gboolean read = cli_read_point(flag, text, &at, error);

  side->actor.sprite.pose.x = at.x;
  side->actor.sprite.pose.y = at.y;
  return read;
}

static gboolean set_move(CliSide *side, const char *flag, const char *text, GError **error) {
  side->moves = text != NULL;
  return cli_read_point(flag, text, &side->move, error);
}

static void print_engine(const CliQuery *query, const StageVerdict *verdict) {
  StageEngineAnswer answer = cli_query_ask_engine(query, verdict);
  g_autofree char *outcome = g_utf8_strup(stage_engine_outcome_words(&answer), -1);
  g_autofree char *words = stage_engine_words(&answer);

  /* Translators: a verdict in capitals, and an engine. */
  printf(_("%s in %s\n"), outcome, stage_engine_title(query->engine));
  printf("%s\n\n", words);
}

static void print_verdict(const CliQuery *query, const StageVerdict *verdict) {
  g_autoptr(StageExplanation) why = cli_query_explain(query, verdict);
  g_autofree char *steps = stage_explanation_text(why, "  ");

  if (query->engine != NULL)
    print_engine(query, verdict);
  /* Translators: HIT or MISS, the name of the test, and the reason. */
  printf(_("%s by %s: %s\n"), stage_words_outcome(verdict->hit),
         hitloom_test_name(verdict->rules.test), why->cause);
  printf("%s", steps);
}

static gboolean refuse_in_batch(const GOptionEntry *option, GError **error) {
  for (; option->long_name != NULL; option++)
    if (option->arg == G_OPTION_ARG_STRING ? *(char **)option->arg_data != NULL
                                           : option->arg_data == &flags.steps && flags.steps)
      return cli_fail_usage(error, _("--%s does not go with --batch; say it in each query"),
                            option->long_name);
  return TRUE;
}

static gboolean run_batch(char **files, GError **error) {
  if (files[0] != NULL)
    return cli_fail_usage(error, _("--batch takes no files; it reads standard input"));
  return refuse_in_batch(options, error) && refuse_in_batch(cli_pair_options, error) &&
         cli_batch_run(error);
}

static gboolean run(char **files, GError **error) {
  if (flags.batch)
    return run_batch(files, error);
  if (g_strv_length(files) < 2)
    return cli_fail_usage(error, _("Give two files, A and B, or --batch"));

  g_auto(CliQuery) query = {.wants_steps = flags.steps || !flags.json};

  if (!cli_query_choose_engine(&query, "--engine", flags.engine, error) ||
      !cli_pair_open(&query, files[0], files[1], error) ||
      !place(&query.a, "--a-at", flags.a_at, error) ||
      !place(&query.b, "--b-at", flags.b_at, error) ||
      !set_move(&query.a, "--a-move", flags.a_move, error) ||
      !set_move(&query.b, "--b-move", flags.b_move, error))
    return FALSE;

  g_autoptr(StageVerdict) verdict = cli_query_judge(&query, error);

  if (verdict == NULL)
    return FALSE;
  if (flags.json)
    cli_json_print(cli_query_answer(&query, verdict));
  else
    print_verdict(&query, verdict);
  return TRUE;
}

const CliCommand cli_collide_command = {
    .name = "collide",
    .usage = N_("A B"),
    .summary = N_("Say whether two sprites hit, and why"),
    .details =
        N_("A and B are hitbox files, images or other programs’ files. The exit status is 0\n"
           "for a hit and a miss alike. Rules that no flag gives come from the files.\n\n"
           "TEST is shapes (the default), bounds, pixels, shapes-then-pixels,\n"
           "pixels-in-shapes or leading-edge. ENGINE is makecode, pygame, sdl,\n"
           "phaser-arcade, phaser-geom, godot or box2d."),
    .example =
        "hitloom collide hero.hitloom.json slime.png --a-frame punch_2 --b-at 20,-16\n"
        "  echo '{\"a\": {\"file\": \"slime.png\"}, \"b\": {\"shape\": {\"point\": [8, 8]}}}' |\n"
        "    hitloom collide --batch",
    .options = options,
    .shared_options = cli_pair_options,
    .max_files = 2,
    .run = run,
};
