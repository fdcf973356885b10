/* cli-shrink.c: `hitloom shrink`. */
#include "cli/cli-command.h"
#include "cli/cli-message.h"
#include "cli/cli-rewrite.h"
#include "cli/cli-values.h"
#include "doc/edit-shrink.h"

static struct {
  char *by;
  GStrv keep;
  gboolean separate;
} flags;

static const GOptionEntry options[] = {
    {"by", 0, 0, G_OPTION_ARG_STRING, &flags.by,
     N_("Pixels from each edge, or percent; negative grows"), "N|N%"},
    {"keep", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.keep,
     N_("Pin these sides: any of left,top,right,bottom"), N_("SIDES")},
    {"separate", 0, 0, G_OPTION_ARG_NONE, &flags.separate, N_("Move seams too")},
    {NULL},
};

static gboolean read_kept_sides(DocSides *keep, GError **error) {
  static const char *const words[] = {"left", "top", "right", "bottom", NULL};
  static const DocSides sides[] = {DOC_SIDE_LEFT, DOC_SIDE_TOP, DOC_SIDE_RIGHT, DOC_SIDE_BOTTOM};
  g_autofree char *joined = flags.keep != NULL ? g_strjoinv(",", flags.keep) : g_strdup("");
  g_auto(GStrv) items = base_split_list(joined);

  for (char **item = items; *item != NULL; item++) {
    int index = 0;

    if (!cli_read_word("--keep", *item, words, &index, error))
      return FALSE;
    *keep |= sides[index];
  }
  return TRUE;
}

static char *shrink_frames(CliRewrite *rewrite, const void *data, GError **error) {
  const EditShrink *shrink = data;

  if (!cli_rewrite_require_shapes(rewrite, error))
    return NULL;
  for (guint i = 0; i < rewrite->frames->len; i++) {
    guint frame = cli_rewrite_frame(rewrite, i);
    g_autoptr(DocIds) ids = cli_rewrite_shapes(rewrite, frame);

    if (!edit_shrink(rewrite->draft, frame, ids, shrink, error))
      return NULL;
    rewrite->frame_count += ids->len > 0;
    rewrite->shape_count += ids->len;
  }

  guint count = rewrite->shape_count;

  return g_strdup_printf(shrink->amount < 0
                             ? ngettext("Grew %u shape", "Grew %u shapes", count)
                             : ngettext("Shrank %u shape", "Shrank %u shapes", count),
                         count);
}

static gboolean run(char **files, GError **error) {
  CliLength by = {0};
  DocSides keep = 0;

  if (flags.by == NULL)
    return cli_fail_usage(error, _("Say how far to shrink, such as --by 2 or --by 10%%"));
  if (!cli_read_length("--by", flags.by, &by, error) || !read_kept_sides(&keep, error))
    return FALSE;

  EditShrink shrink = {
      .amount = by.amount, .percent = by.percent, .keep = keep, .separate = flags.separate};

  return cli_rewrite(files[0], shrink_frames, &shrink, error);
}

const CliCommand cli_shrink_command = {
    .name = "shrink",
    .usage = N_("FILE --by N|N%"),
    .summary = N_("Shrink or grow shapes"),
    .details = N_("Moves outer edges inward. The seams between shapes of one kind stay closed,\n"
                  "and nothing gets thinner than 1 px."),
    .example = "hitloom shrink hero.hitloom.json --by 2 --keep bottom --kind hurt",
    .options = options,
    .shared_options = cli_rewrite_options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
