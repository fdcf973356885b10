/* cli-collide.c: `hitloom collide`. */
#include "cli/cli-batch.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-message.h"
#include "cli/cli-query.h"
#include "cli/cli-values.h"
#include "stage/stage-words.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  char *at, *frame, *flip, *scale, *angle;
} SideFlags;

static struct {
  SideFlags a, b;
  char *test, *touching, *pairs;
  gboolean json, batch;
} flags;

static const GOptionEntry options[] = {
    {"a-at", 0, 0, G_OPTION_ARG_STRING, &flags.a.at, N_("Where A’s origin lands (default: 0,0)"),
     "X,Y"},
    {"a-frame", 0, 0, G_OPTION_ARG_STRING, &flags.a.frame,
     N_("A’s frame, by name or index (default: the first)"), "F"},
    {"a-flip", 0, 0, G_OPTION_ARG_STRING, &flags.a.flip, N_("Mirror A about its origin"), "x|y|xy"},
    {"a-scale", 0, 0, G_OPTION_ARG_STRING, &flags.a.scale, N_("Scale A about its origin"), "N"},
    {"a-angle", 0, 0, G_OPTION_ARG_STRING, &flags.a.angle, N_("Turn A clockwise"), N_("DEGREES")},
    {"b-at", 0, 0, G_OPTION_ARG_STRING, &flags.b.at, N_("Where B’s origin lands"), "X,Y"},
    {"b-frame", 0, 0, G_OPTION_ARG_STRING, &flags.b.frame, N_("B’s frame"), "F"},
    {"b-flip", 0, 0, G_OPTION_ARG_STRING, &flags.b.flip, N_("Mirror B"), "x|y|xy"},
    {"b-scale", 0, 0, G_OPTION_ARG_STRING, &flags.b.scale, N_("Scale B"), "N"},
    {"b-angle", 0, 0, G_OPTION_ARG_STRING, &flags.b.angle, N_("Turn B"), N_("DEGREES")},
    {"test", 0, 0, G_OPTION_ARG_STRING, &flags.test, N_("What counts as a hit"), N_("TEST")},
    {"touching", 0, 0, G_OPTION_ARG_STRING, &flags.touching,
     N_("Whether shapes that only touch meet"), "hit|miss"},
    {"pairs", 0, 0, G_OPTION_ARG_STRING, &flags.pairs,
     N_("The kinds that may meet: hit:hurt,push:push or all"), N_("PAIRS")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the answer as JSON")},
    {"batch", 0, 0, G_OPTION_ARG_NONE, &flags.batch,
     N_("Answer JSON queries from standard input, one a line")},
    {NULL},
};

/* Returned by value, to stand in an argument list. */
typedef struct {
  char text[sizeof "--a-scale"];
} FlagName;

static FlagName side_flag(char letter, const char *name) {
  FlagName flag;

  g_snprintf(flag.text, sizeof flag.text, "--%c-%s", letter, name);
  return flag;
}

static gboolean read_pose(char letter, const SideFlags *given, HitloomPose *pose, GError **error) {
  HitloomVec2 at = {0};

  if (!cli_read_point(side_flag(letter, "at").text, given->at, &at, error))
    return FALSE;
  *pose = (HitloomPose){.x = at.x, .y = at.y, .scale = 1};
  return cli_read_flip(side_flag(letter, "flip").text, given->flip, &pose->flip, error) &&
         cli_read_number(side_flag(letter, "angle").text, given->angle, &pose->angle, error) &&
         cli_read_number(side_flag(letter, "scale").text, given->scale, &pose->scale, error) &&
         cli_query_check_scale(side_flag(letter, "scale").text, pose->scale, error);
}

/* Cuts `items` at their colons, and the query borrows the halves. */
static gboolean read_pairs(GStrv items, CliQuery *query, GError **error) {
  cli_query_list_pairs(query);
  for (char **item = items; *item != NULL; item++) {
    char *colon = strchr(*item, ':');

    if (colon == NULL || colon == *item || colon[1] == '\0' || strchr(colon + 1, ':') != NULL)
      return cli_fail_usage(error,
                            _("--pairs takes all, or a list such as hit:hurt,push:push, "
                              "not “%s”"),
                            flags.pairs);
    *colon = '\0';

    HitloomKindPair pair = {g_strchomp(*item), g_strchug(colon + 1)};

    g_array_append_val(query->pairs, pair);
  }
  return TRUE;
}

static gboolean read_rules(GStrv pair_items, CliQuery *query, GError **error) {
  static const char *const touching_words[] = {[FALSE] = "miss", [TRUE] = "hit", NULL};

  query->has_test = flags.test != NULL;
  query->has_touching = flags.touching != NULL;
  query->has_pairs = flags.pairs != NULL;
  return cli_read_test("--test", flags.test, &query->test, error) &&
         cli_read_word("--touching", flags.touching, touching_words, &query->touching, error) &&
         (flags.pairs == NULL || g_ascii_strcasecmp(flags.pairs, "all") == 0 ||
          read_pairs(pair_items, query, error));
}

/* `twin` is a side that is open already, or NULL. One file is opened, and warns, only once. */
static gboolean open_side(CliSide *side, const char *frame, const CliSide *twin, GError **error) {
  g_autoptr(Doc) doc = twin != NULL && g_str_equal(twin->path, side->path)
                           ? doc_ref(twin->actor.doc)
                           : cli_document_open(side->path, error);

  if (doc == NULL)
    return FALSE;

  int index = cli_document_find_frame(doc, frame, error);

  return (index >= 0 && stage_actor_show(&side->actor, doc, index, error)) ||
         cli_blame_file(error, side->path);
}

static void print_verdict(const StageVerdict *verdict) {
  g_autofree char *reason = stage_words_reason(verdict);
  g_autofree char *detail = stage_words_detail(verdict);

  /* Translators: HIT or MISS, the name of the test, and the reason. */
  printf(_("%s by %s: %s\n"), stage_words_outcome(verdict->hit),
         hitloom_test_name(verdict->rules.test), reason);
  if (*detail != '\0')
    puts(detail);
}

static gboolean run_batch(char **files, GError **error) {
  if (files[0] != NULL)
    return cli_fail_usage(error, _("--batch takes no files; it reads standard input"));
  for (const GOptionEntry *option = options; option->long_name != NULL; option++)
    if (option->arg == G_OPTION_ARG_STRING && *(char **)option->arg_data != NULL)
      return cli_fail_usage(error, _("--%s does not go with --batch; say it in each query"),
                            option->long_name);
  return cli_batch_run(error);
}

static gboolean run(char **files, GError **error) {
  if (flags.batch)
    return run_batch(files, error);
  if (g_strv_length(files) < 2)
    return cli_fail_usage(error, _("Give two files, A and B, or --batch"));

  g_auto(GStrv) pair_items = base_split_list(flags.pairs != NULL ? flags.pairs : "");
  g_auto(CliQuery) query = {.a.path = files[0], .b.path = files[1]};

  if (!read_pose('a', &flags.a, &query.a.actor.sprite.pose, error) ||
      !read_pose('b', &flags.b, &query.b.actor.sprite.pose, error) ||
      !read_rules(pair_items, &query, error) || !open_side(&query.a, flags.a.frame, NULL, error) ||
      !open_side(&query.b, flags.b.frame, &query.a, error))
    return FALSE;

  g_autoptr(StageVerdict) verdict = cli_query_judge(&query, error);

  if (verdict == NULL)
    return FALSE;
  if (flags.json)
    cli_json_print(cli_query_answer(verdict));
  else
    print_verdict(verdict);
  return TRUE;
}

const CliCommand cli_collide_command = {
    .name = "collide",
    .usage = N_("A B"),
    .summary = N_("Say whether two sprites hit, and why"),
    .details = N_("A and B are hitbox files or images. The exit status is 0 for a hit and a miss\n"
                  "alike. Rules that no flag gives come from the files. The tests are shapes (the\n"
                  "default), bounds, pixels, shapes-then-pixels, pixels-in-shapes and\n"
                  "leading-edge."),
    .example =
        "hitloom collide hero.hitloom.json slime.png --a-frame punch_2 --b-at 20,-16\n"
        "  echo '{\"a\": {\"file\": \"slime.png\"}, \"b\": {\"shape\": {\"point\": [8, 8]}}}' |\n"
        "    hitloom collide --batch",
    .options = options,
    .max_files = 2,
    .run = run,
};
