/* cli-fit.c: `hitloom fit`. */
#include "analysis/fit/analysis-fit.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-message.h"
#include "cli/cli-rewrite.h"
#include "cli/cli-values.h"

#include <math.h>

static struct {
  gboolean bounds, circle, capsule, attack, convex;
  char *boxes, *parts, *polygon, *track, *bias, *thin, *rest;
} flags;

static const GOptionEntry options[] = {
    {"bounds", 0, 0, G_OPTION_ARG_NONE, &flags.bounds, N_("One rect around all solid pixels")},
    {"boxes", 0, 0, G_OPTION_ARG_STRING, &flags.boxes,
     N_("Up to K rects (1 to 16) that match the pixels best"), "K"},
    {"parts", 0, 0, G_OPTION_ARG_STRING, &flags.parts,
     N_("One rect for each of these body parts, from the top"), N_("A,B,…")},
    {"polygon", 0, 0, G_OPTION_ARG_STRING, &flags.polygon,
     N_("A polygon of at most N corners for each island"), "N"},
    {"circle", 0, 0, G_OPTION_ARG_NONE, &flags.circle, N_("The circle that matches best")},
    {"capsule", 0, 0, G_OPTION_ARG_NONE, &flags.capsule, N_("The capsule that matches best")},
    {"attack", 0, 0, G_OPTION_ARG_NONE, &flags.attack,
     N_("A hit box around what reaches past the resting frame")},
    {"track", 0, 0, G_OPTION_ARG_STRING, &flags.track,
     N_("Make the part on this frame follow its pixels"), "F"},
    {"bias", 0, 0, G_OPTION_ARG_STRING, &flags.bias,
     N_("From -1 (stay inside the art) to 1 (cover all of it)"), "B"},
    {"thin", 0, 0, G_OPTION_ARG_STRING, &flags.thin,
     N_("Leave out swords and specks this thick or less"), N_("PX")},
    {"convex", 0, 0, G_OPTION_ARG_NONE, &flags.convex, N_("Make one convex polygon")},
    {"rest", 0, 0, G_OPTION_ARG_STRING, &flags.rest, N_("The resting frame for --attack"), "F"},
    {NULL},
};

/* Counts what was fitted, and warns of the frames that were not. */
static void count_fits(CliRewrite *rewrite, const GArray *fits) {
  const char *first_skipped = NULL;
  guint next = 0;

  for (guint i = 0; i < rewrite->frames->len; i++) {
    guint frame = cli_rewrite_frame(rewrite, i);
    guint first = next;
    guint shapes = 0;

    for (; next < fits->len && g_array_index(fits, EditFit, next).frame == frame; next++)
      shapes += g_array_index(fits, EditFit, next).shapes->len;
    rewrite->shape_count += shapes;
    rewrite->frame_count += shapes > 0;
    if (next == first && rewrite->skipped_count++ == 0)
      first_skipped = doc_frame(rewrite->draft, frame)->desc.name;
  }
  if (first_skipped != NULL)
    cli_warn(flags.track != NULL
                 ? ngettext("%s: lost the part on %u frame (“%s”)",
                            "%s: lost the part on %u frames (the first is “%s”)",
                            rewrite->skipped_count)
                 : ngettext("%s: skipped %u frame with no solid pixels (“%s”)",
                            "%s: skipped %u frames with no solid pixels (the first is “%s”)",
                            rewrite->skipped_count),
             rewrite->name, rewrite->skipped_count, first_skipped);
}

static json_t *share_json(AnalysisCover cover, double share) {
  return cover.solid > 0 ? cli_json_number(round(share * 1e6) / 1e6) : json_null();
}

static void tell_cover(CliRewrite *rewrite, AnalysisCover cover) {
  rewrite->figures = json_pack(
      "{so so so}", "coverage", share_json(cover, analysis_coverage(cover)), "spill",
      share_json(cover, analysis_spill(cover)), "iou", share_json(cover, analysis_iou(cover)));
  if (cover.solid > 0)
    rewrite->remark = g_strdup_printf(
        _("Coverage %s%%, spill %s%%, IoU %s"), base_number(100 * analysis_coverage(cover)).text,
        base_number(100 * analysis_spill(cover)).text, base_number(analysis_iou(cover)).text);
}

static gboolean choose_reference(const CliRewrite *rewrite, AnalysisFit *fit, GError **error) {
  const char *named = flags.track != NULL ? flags.track : flags.rest;
  int frame = named != NULL ? cli_document_find_frame(rewrite->draft, named, error)
                            : (int)analysis_resting_frame(rewrite->draft, rewrite->frames);

  fit->reference = frame;
  return frame >= 0;
}

static char *fit_frames(CliRewrite *rewrite, const void *data, GError **error) {
  AnalysisFit fit = *(const AnalysisFit *)data;
  const char *usual = flags.attack ? "attack" : "body";
  const char *lone[] = {rewrite->part != NULL ? rewrite->part : usual, NULL};

  if (fit.parts != NULL && rewrite->part != NULL) {
    base_fail(error, _("--parts names the parts, so --part cannot go with it"));
    return NULL;
  }
  fit.parts = fit.parts != NULL ? fit.parts : lone;
  fit.kind = rewrite->kind;

  g_autoptr(GArray) fits = choose_reference(rewrite, &fit, error)
                               ? analysis_fit(rewrite->draft, rewrite->frames, &fit, error)
                               : NULL;
  g_autofree char *names = g_strjoinv(", ", (GStrv)fit.parts);

  if (fits == NULL || !edit_fit(rewrite->draft, fits, error))
    return NULL;
  count_fits(rewrite, fits);
  tell_cover(rewrite, analysis_fit_cover(rewrite->draft, fits, -1));
  return g_strdup_printf(flags.track != NULL ? _("Tracked “%s”") : _("Fitted “%s”"), names);
}

static gboolean read_method(AnalysisFit *fit, GError **error) {
  const gboolean given[] = {
      [ANALYSIS_FIT_BOUNDS] = flags.bounds,           [ANALYSIS_FIT_BOXES] = flags.boxes != NULL,
      [ANALYSIS_FIT_CIRCLE] = flags.circle,           [ANALYSIS_FIT_CAPSULE] = flags.capsule,
      [ANALYSIS_FIT_POLYGON] = flags.polygon != NULL, [ANALYSIS_FIT_PARTS] = flags.parts != NULL,
      [ANALYSIS_FIT_ATTACK] = flags.attack,           [ANALYSIS_FIT_TRACK] = flags.track != NULL};
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS(given); i++)
    if (given[i]) {
      fit->method = i;
      count++;
    }
  if (count != 1)
    return cli_fail_usage(error, _("Say how to fit, with one of --bounds, --boxes, --parts, "
                                   "--polygon, --circle, --capsule, --attack and --track"));
  if (flags.bias != NULL && !analysis_fit_takes_bias(fit->method))
    return cli_fail_usage(error, _("--bias goes with --boxes, --polygon, --circle or --capsule"));
  if (flags.thin != NULL && !analysis_fit_takes_thin(fit->method))
    return cli_fail_usage(error, _("--thin cannot go with --attack or --track"));
  if (flags.convex && flags.polygon == NULL)
    return cli_fail_usage(error, _("--convex goes with --polygon"));
  return flags.rest == NULL || flags.attack ||
         cli_fail_usage(error, _("--rest goes with --attack"));
}

static gboolean run(char **files, GError **error) {
  g_auto(GStrv) parts = flags.parts != NULL ? base_split_list(flags.parts) : NULL;
  AnalysisFit fit = {.parts = (const char *const *)parts, .convex = flags.convex};
  int count = 0;
  int thin = 0;

  if (!read_method(&fit, error) || !cli_read_whole("--boxes", flags.boxes, 0, &count, error) ||
      !cli_read_whole("--polygon", flags.polygon, 0, &count, error) ||
      !cli_read_whole("--thin", flags.thin, 0, &thin, error) ||
      !cli_read_number("--bias", flags.bias, &fit.bias, error))
    return FALSE;
  if (fabs(fit.bias) > 1)
    return cli_fail_usage(error, _("--bias runs from -1 (stay inside the art) to 1 (cover all)"));
  fit.count = count;
  fit.thin = thin;
  return cli_rewrite(files[0], fit_frames, &fit, error);
}

const CliCommand cli_fit_command = {
    .name = "fit",
    .usage = N_("FILE --bounds|--boxes K|--parts A,B,…|…"),
    .summary = N_("Fit shapes to the solid pixels"),
    .details = N_("Replaces the shapes of part “body”, or of --part or --parts, on each frame;\n"
                  "--attack writes part “attack”. --kind sets their kind. Frames with no solid\n"
                  "pixels are skipped. Coverage is the share of the solid pixels in the shapes,\n"
                  "and spill the share of the shapes over clear pixels."),
    .example = "hitloom fit hero.hitloom.json --boxes 3 --thin 2 --frames 'walk_*'",
    .options = options,
    .shared_options = cli_rewrite_options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
