#include "cli/cli-pair.h"

#include "cli/cli-document.h"
#include "cli/cli-message.h"
#include "cli/cli-values.h"

#include <string.h>

typedef struct {
  char *frame, *flip, *scale, *angle;
} SideFlags;

static struct {
  SideFlags a, b;
  char *test, *touching, *pairs;
} flags;

const GOptionEntry cli_pair_options[] = {
    {"a-frame", 0, 0, G_OPTION_ARG_STRING, &flags.a.frame,
     N_("A’s frame, by name or index (default: the first)"), "F"},
    {"a-flip", 0, 0, G_OPTION_ARG_STRING, &flags.a.flip, N_("Mirror A about its origin"), "x|y|xy"},
    {"a-scale", 0, 0, G_OPTION_ARG_STRING, &flags.a.scale, N_("Scale A about its origin"), "N"},
    {"a-angle", 0, 0, G_OPTION_ARG_STRING, &flags.a.angle, N_("Turn A clockwise"), N_("DEGREES")},
    {"b-frame", 0, 0, G_OPTION_ARG_STRING, &flags.b.frame, N_("B’s frame"), "F"},
    {"b-flip", 0, 0, G_OPTION_ARG_STRING, &flags.b.flip, N_("Mirror B"), "x|y|xy"},
    {"b-scale", 0, 0, G_OPTION_ARG_STRING, &flags.b.scale, N_("Scale B"), "N"},
    {"b-angle", 0, 0, G_OPTION_ARG_STRING, &flags.b.angle, N_("Turn B"), N_("DEGREES")},
    {"test", 0, 0, G_OPTION_ARG_STRING, &flags.test, N_("What counts as a hit"), N_("TEST")},
    {"touching", 0, 0, G_OPTION_ARG_STRING, &flags.touching,
     N_("Whether shapes that only touch meet"), "hit|miss"},
    {"pairs", 0, 0, G_OPTION_ARG_STRING, &flags.pairs,
     N_("The kinds that may meet: hit:hurt,push:push or all"), N_("PAIRS")},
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
  *pose = (HitloomPose){.scale = 1};
  return cli_read_flip(side_flag(letter, "flip").text, given->flip, &pose->flip, error) &&
         cli_read_number(side_flag(letter, "angle").text, given->angle, &pose->angle, error) &&
         cli_read_number(side_flag(letter, "scale").text, given->scale, &pose->scale, error) &&
         cli_query_check_scale(side_flag(letter, "scale").text, pose->scale, error);
}

static gboolean read_pairs(CliQuery *query, GError **error) {
  cli_query_list_pairs(query);
  query->kinds = base_split_list(flags.pairs);
  for (char **item = query->kinds; *item != NULL; item++) {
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

static gboolean read_rules(CliQuery *query, GError **error) {
  static const char *const touching_words[] = {[FALSE] = "miss", [TRUE] = "hit", NULL};

  query->has_test = flags.test != NULL;
  query->has_touching = flags.touching != NULL;
  query->has_pairs = flags.pairs != NULL;
  return cli_read_test("--test", flags.test, &query->test, error) &&
         cli_read_word("--touching", flags.touching, touching_words, &query->touching, error) &&
         (flags.pairs == NULL || g_ascii_strcasecmp(flags.pairs, "all") == 0 ||
          read_pairs(query, error));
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

gboolean cli_pair_open(CliQuery *query, const char *a, const char *b, GError **error) {
  query->a.path = a;
  query->b.path = b;
  return read_pose('a', &flags.a, &query->a.actor.sprite.pose, error) &&
         read_pose('b', &flags.b, &query->b.actor.sprite.pose, error) && read_rules(query, error) &&
         open_side(&query->a, flags.a.frame, NULL, error) &&
         open_side(&query->b, flags.b.frame, &query->a, error);
}

gboolean cli_pair_names_frame(char letter) {
  return (letter == 'a' ? flags.a.frame : flags.b.frame) != NULL;
}
