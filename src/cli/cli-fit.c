/* cli-fit.c: `hitloom fit`. */
#include "cli/cli-command.h"
#include "cli/cli-message.h"
#include "cli/cli-rewrite.h"
#include "doc/edit-fit.h"

static struct { gboolean bounds; } flags;

static const GOptionEntry options[] = {
    {"bounds", 0, 0, G_OPTION_ARG_NONE, &flags.bounds, N_("One rect around all solid pixels")},
    {NULL},
};

static char *fit_frames(CliRewrite *rewrite, const void *data, GError **error) {
  const char *part = rewrite->part != NULL ? rewrite->part : "body";
  const char *first_skipped = NULL;

  for (guint i = 0; i < rewrite->frames->len; i++) {
    guint frame = cli_rewrite_frame(rewrite, i);
    const HitloomFrameDesc *desc = &doc_frame(rewrite->draft, frame)->desc;

    if (desc->has_bounds && desc->bounds.w > 0) {
      if (edit_fit_bounds(rewrite->draft, frame, part, error) == 0)
        return NULL;
      rewrite->frame_count++;
      rewrite->shape_count++;
    } else if (rewrite->skipped_count++ == 0) {
      first_skipped = desc->name;
    }
  }
  if (rewrite->frame_count == 0) {
    base_fail(error, _("These frames have no art with solid pixels to fit to"));
    return NULL;
  }
  if (rewrite->kind != NULL && !edit_set_kind(rewrite->draft, part, rewrite->kind, error))
    return NULL;
  if (first_skipped != NULL)
    cli_warn(ngettext("%s: skipped %u frame with no solid pixels (“%s”)",
                      "%s: skipped %u frames with no solid pixels (the first is “%s”)",
                      rewrite->skipped_count),
             rewrite->name, rewrite->skipped_count, first_skipped);
  return g_strdup_printf(_("Fitted “%s”"), part);
}

static gboolean run(char **files, GError **error) {
  if (!flags.bounds)
    return cli_fail_usage(error, _("Say how to fit, with --bounds"));
  return cli_rewrite(files[0], fit_frames, NULL, error);
}

const CliCommand cli_fit_command = {
    .name = "fit",
    .usage = N_("FILE --bounds"),
    .summary = N_("Fit boxes to the solid pixels"),
    .details = N_("Replaces the shapes of part “body”, or of --part, on each frame. --kind sets\n"
                  "that part’s kind. Frames with no solid pixels are skipped."),
    .example = "hitloom fit hero.hitloom.json --bounds --part feet --kind push --frames 'walk_*'",
    .options = options,
    .shared_options = cli_rewrite_options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
