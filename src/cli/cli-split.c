/* cli-split.c: `hitloom split`. */
#include "analysis/parts/analysis-body.h"
#include "cli/cli-command.h"
#include "cli/cli-message.h"
#include "cli/cli-rewrite.h"
#include "cli/cli-values.h"
#include "doc/edit-split.h"

static struct {
  char *into, *at;
  gboolean vertical, tighten;
} flags;

static const GOptionEntry options[] = {
    {"into", 0, 0, G_OPTION_ARG_STRING, &flags.into, N_("The pieces’ parts, from the top"),
     N_("A,B,…")},
    {"at", 0, 0, G_OPTION_ARG_STRING, &flags.at,
     N_("Where to cut, in percent or pixels from the box’s top"), N_("CUTS")},
    {"vertical", 0, 0, G_OPTION_ARG_NONE, &flags.vertical,
     N_("Cut up and down, and count from the left")},
    {"tighten", 0, 0, G_OPTION_ARG_NONE, &flags.tighten,
     N_("Narrow each piece to its solid pixels")},
    {NULL},
};

typedef struct {
  const char *const *parts;
  guint pieces;
  const CliLength *cuts; /* one fewer than the pieces; NULL to follow the art */
} Plan;

/* The cuts of --at for one box, in the frame's coordinates; or NULL. */
static double *place_cuts(const Plan *plan, const DocFrame *frame, const DocBox *box,
                          GError **error) {
  HitloomRect rect = doc_rect_transpose(box->desc.shape.rect, flags.vertical);
  g_autofree double *cuts = g_new(double, plan->pieces);
  double previous = 0;

  for (guint i = 0; i + 1 < plan->pieces; i++) {
    CliLength cut = plan->cuts[i];
    double distance = cut.percent ? rect.h * cut.amount / 100 : cut.amount;

    if (distance <= previous || distance >= rect.h) {
      base_fail(error,
                _("The cuts of --at %s must ascend and lie inside “%s” on frame “%s”, which spans "
                  "%s px"),
                flags.at, box->desc.part, frame->desc.name, base_number(rect.h).text);
      return NULL;
    }
    cuts[i] = doc_tidy(rect.y + distance);
    previous = distance;
  }
  return g_steal_pointer(&cuts);
}

/* The cuts that the art suggests for every rect to be split, in the order of splitting. */
static double *propose_cuts(const CliRewrite *rewrite, const Plan *plan) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(HitloomRect));

  for (guint i = 0; i < rewrite->frames->len; i++) {
    guint frame = cli_rewrite_frame(rewrite, i);
    g_autoptr(DocIds) ids = cli_rewrite_shapes(rewrite, frame);

    for (guint j = 0; j < ids->len; j++) {
      const DocBox *box =
          doc_frame_lookup(doc_frame(rewrite->draft, frame), g_array_index(ids, DocId, j));

      if (box->desc.shape.type == HITLOOM_RECT) {
        g_array_append_val(frames, frame);
        g_array_append_val(rects, box->desc.shape.rect);
      }
    }
  }
  return analysis_split_cuts(rewrite->draft, frames, (const HitloomRect *)(gpointer)rects->data,
                             plan->parts, flags.vertical);
}

/* `proposed` is from propose_cuts(), or NULL for the cuts of --at. */
static gboolean split_frame(CliRewrite *rewrite, guint frame, const Plan *plan,
                            const double *proposed, GError **error) {
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(rewrite->draft, frame));
  g_autoptr(DocIds) ids = cli_rewrite_shapes(rewrite, frame);
  guint earlier = rewrite->shape_count;

  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = doc_frame_lookup(before, g_array_index(ids, DocId, i));

    if (box->desc.shape.type != HITLOOM_RECT) {
      cli_warn(_("%s: skipped the %s of “%s” on frame “%s”; only a rect can be split"),
               rewrite->name, hitloom_shape_type_name(box->desc.shape.type), box->desc.part,
               before->desc.name);
      rewrite->skipped_count++;
      continue;
    }

    g_autofree double *given = proposed == NULL ? place_cuts(plan, before, box, error) : NULL;
    const double *cuts =
        proposed != NULL ? &proposed[(gsize)rewrite->shape_count * (plan->pieces - 1)] : given;
    EditSplit split = {plan->parts, cuts, flags.vertical, flags.tighten};
    g_autoptr(DocIds) pieces =
        cuts != NULL ? edit_split(rewrite->draft, frame, box->id, &split, error) : NULL;

    if (pieces == NULL)
      return FALSE;
    rewrite->shape_count++;
  }
  rewrite->frame_count += rewrite->shape_count > earlier;
  return TRUE;
}

/* Settles on the only part there is, when --part names none. */
static gboolean choose_part(CliRewrite *rewrite, GError **error) {
  if (!cli_rewrite_require_shapes(rewrite, error))
    return FALSE;
  if (rewrite->part != NULL)
    return TRUE;

  g_auto(GStrv) parts = cli_rewrite_parts(rewrite, rewrite->kind);
  g_autofree char *names = g_strjoinv(", ", parts);

  if (g_strv_length(parts) > 1)
    return base_fail(error, _("Say which part to split, with --part and one of: %s"), names);
  rewrite->part = doc_intern(rewrite->draft, parts[0]);
  return TRUE;
}

static char *split_frames(CliRewrite *rewrite, const void *data, GError **error) {
  const Plan *plan = data;

  if (!choose_part(rewrite, error))
    return NULL;

  g_autofree double *proposed = plan->cuts == NULL ? propose_cuts(rewrite, plan) : NULL;

  for (guint i = 0; i < rewrite->frames->len; i++)
    if (!split_frame(rewrite, cli_rewrite_frame(rewrite, i), plan, proposed, error))
      return NULL;
  if (rewrite->shape_count == 0) {
    base_fail(error, _("Part “%s” has no rect to split on these frames"), rewrite->part);
    return NULL;
  }

  g_autofree char *names = g_strjoinv(", ", (GStrv)plan->parts);

  return g_strdup_printf(_("Split “%s” into %s"), rewrite->part, names);
}

static gboolean read_cuts(guint pieces, CliLength *cuts, GError **error) {
  g_auto(GStrv) items = base_split_list(flags.at);

  if (g_strv_length(items) + 1 != pieces)
    return cli_fail_usage(error,
                          ngettext("%u pieces need %u cut, but --at gives %u",
                                   "%u pieces need %u cuts, but --at gives %u", pieces - 1),
                          pieces, pieces - 1, g_strv_length(items));
  for (guint i = 0; items[i] != NULL; i++)
    if (!cli_read_length("--at", items[i], &cuts[i], error))
      return FALSE;
  return TRUE;
}

static gboolean run(char **files, GError **error) {
  g_auto(GStrv) parts = base_split_list(flags.into != NULL ? flags.into : "");
  Plan plan = {(const char *const *)parts, g_strv_length(parts)};

  if (plan.pieces < 2 || g_strv_contains(plan.parts, ""))
    return cli_fail_usage(error, _("Name two or more pieces, such as --into head,torso,legs"));

  g_autofree CliLength *cuts = flags.at != NULL ? g_new0(CliLength, plan.pieces) : NULL;

  if (cuts != NULL && !read_cuts(plan.pieces, cuts, error))
    return FALSE;
  plan.cuts = cuts;
  return cli_rewrite(files[0], split_frames, &plan, error);
}

const CliCommand cli_split_command = {
    .name = "split",
    .usage = N_("FILE --into A,B,…"),
    .summary = N_("Cut a part’s rects into named pieces"),
    .details = N_("Cuts on whole pixels, and the pieces tile the old box exactly. Without --at,\n"
                  "the cuts are those of fit --parts, and follow the art from frame to frame.\n"
                  "--part may be left out when there is only one."),
    .example = "hitloom split hero.hitloom.json --part body --into head,body,legs --at 25%,60%",
    .options = options,
    .shared_options = cli_rewrite_options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
