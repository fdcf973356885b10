#include "cli/cli-rewrite.h"

#include "cli/cli-document.h"
#include "cli/cli-message.h"

#include <fnmatch.h>
#include <stdio.h>

static struct {
  char *output, *frames, *animation, *sprite, *part, *kind;
  gboolean json;
} flags;

const GOptionEntry cli_rewrite_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output,
     N_("Write here, and leave FILE as it is"), N_("OUT")},
    {"frames", 0, 0, G_OPTION_ARG_STRING, &flags.frames,
     N_("Only these frames: by name, pattern or index from 0"), N_("GLOB|N|N-M")},
    {"animation", 0, 0, G_OPTION_ARG_STRING, &flags.animation,
     N_("Only the frames of this animation"), N_("NAME")},
    {"sprite", 0, 0, G_OPTION_ARG_STRING, &flags.sprite, N_("Only the frames of this sprite"),
     N_("NAME")},
    {"part", 0, 0, G_OPTION_ARG_STRING, &flags.part, N_("The part to work on"), N_("NAME")},
    {"kind", 0, 0, G_OPTION_ARG_STRING, &flags.kind, N_("The kind of part, such as hurt or hit"),
     N_("KIND")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the summary as JSON")},
    {NULL},
};

/* "N" or "N-M" */
static gboolean parse_range(const char *text, guint64 *first, guint64 *last) {
  g_auto(GStrv) ends = g_strsplit(text, "-", 2);

  return ends[0] != NULL && g_ascii_string_to_unsigned(ends[0], 10, 0, G_MAXINT, first, NULL) &&
         g_ascii_string_to_unsigned(ends[ends[1] != NULL], 10, 0, G_MAXINT, last, NULL);
}

/* Each filter adds a vote for the frames that it matches, and fails if there are none. */
typedef gboolean (*Filter)(const Doc *doc, const char *wanted, guint *votes, GError **error);

static gboolean vote_by_frames(const Doc *doc, const char *wanted, guint *votes, GError **error) {
  int named = doc_find_frame(doc, wanted);
  guint64 first = 0;
  guint64 last = 0;
  gboolean found = FALSE;

  if (named >= 0) {
    votes[named]++;
    return TRUE;
  }
  if (parse_range(wanted, &first, &last)) {
    if (first > last)
      return base_fail(error, _("--frames %s runs backwards"), wanted);
    if (cli_document_frame_at(doc, (double)last, error) < 0)
      return FALSE;
    for (guint64 i = first; i <= last; i++)
      votes[i]++;
    return TRUE;
  }
  for (guint i = 0; i < doc->frames->len; i++)
    if (fnmatch(wanted, doc_frame(doc, i)->desc.name, 0) == 0) {
      votes[i]++;
      found = TRUE;
    }
  return found || base_fail(error, _("No frame matches “%s”; “hitloom info” lists them"), wanted);
}

static gboolean vote_by_animation(const Doc *doc, const char *wanted, guint *votes,
                                  GError **error) {
  const DocAnimation *animation = cli_document_find_animation(doc, wanted, error);

  if (animation == NULL)
    return FALSE;

  g_autoptr(GArray) frames = doc_animation_frames(doc, animation);

  for (guint i = 0; i < frames->len; i++)
    votes[g_array_index(frames, guint, i)]++;
  return TRUE;
}

static gboolean vote_by_sprite(const Doc *doc, const char *wanted, guint *votes, GError **error) {
  gboolean found = FALSE;

  for (guint i = 0; i < doc->frames->len; i++)
    if (g_strcmp0(doc_frame(doc, i)->desc.sprite, wanted) == 0) {
      votes[i]++;
      found = TRUE;
    }
  return found || base_fail(error, _("No frame belongs to sprite “%s”"), wanted);
}

/* Adds to `chosen` the frames that pass every filter given. */
static gboolean choose_frames(const Doc *doc, GArray *chosen, GError **error) {
  const struct {
    Filter vote;
    const char *wanted;
  } filters[] = {{vote_by_frames, flags.frames},
                 {vote_by_animation, flags.animation},
                 {vote_by_sprite, flags.sprite}};
  g_autofree guint *votes = g_new0(guint, doc->frames->len + 1);
  guint voters = 0;

  if (doc->frames->len == 0)
    return base_fail(error, _("There are no frames"));
  for (gsize i = 0; i < G_N_ELEMENTS(filters); i++) {
    if (filters[i].wanted == NULL)
      continue;
    if (!filters[i].vote(doc, filters[i].wanted, votes, error))
      return FALSE;
    voters++;
  }
  for (guint i = 0; i < doc->frames->len; i++)
    if (votes[i] == voters)
      g_array_append_val(chosen, i);
  return chosen->len > 0 || base_fail(error, _("No frame passes all of the filters given"));
}

DocIds *cli_rewrite_shapes(const CliRewrite *rewrite, guint frame) {
  return doc_frame_match(rewrite->draft, doc_frame(rewrite->draft, frame), rewrite->part,
                         rewrite->kind);
}

GStrv cli_rewrite_parts(const CliRewrite *rewrite, const char *kind) {
  const Doc *doc = rewrite->draft;
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (guint i = 0; i < rewrite->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, cli_rewrite_frame(rewrite, i));

    for (guint j = 0; j < frame->boxes->len; j++)
      g_hash_table_add(used, (gpointer)doc_frame_box(frame, j)->desc.part);
  }
  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);

    if (g_hash_table_contains(used, part->name) &&
        (kind == NULL || g_ascii_strcasecmp(kind, part->kind) == 0))
      g_strv_builder_add(names, part->name);
  }
  return g_strv_builder_end(names);
}

gboolean cli_rewrite_require_shapes(const CliRewrite *rewrite, GError **error) {
  g_auto(GStrv) all = cli_rewrite_parts(rewrite, NULL);
  g_auto(GStrv) of_kind = cli_rewrite_parts(rewrite, rewrite->kind);
  g_autofree char *names = g_strjoinv(", ", all);
  const char *part = rewrite->part;

  if (all[0] == NULL)
    return base_fail(error, _("These frames have no shapes; “hitloom fit --bounds” adds some"));
  if (part != NULL && !g_strv_contains((const char *const *)all, part))
    return base_fail(error, _("These frames have no part “%s”; they have: %s"), part, names);
  if (part != NULL && !g_strv_contains((const char *const *)of_kind, part))
    return base_fail(error, _("Part “%s” is of kind “%s”, not “%s”"), part,
                     doc_part_kind(rewrite->draft, part), rewrite->kind);
  if (of_kind[0] == NULL)
    return base_fail(error, _("These frames have no shapes of kind “%s”"), rewrite->kind);
  return TRUE;
}

static void print_summary(const CliRewrite *rewrite, const char *deed, const char *path,
                          gboolean written) {
  g_autofree char *name = g_filename_display_name(path);
  guint frames = rewrite->frame_count;

  if (flags.json) {
    json_t *summary =
        json_pack("{ss sb si si si}", "file", name, "written", written, "frames", frames, "shapes",
                  rewrite->shape_count, "skipped", rewrite->skipped_count);

    if (rewrite->figures != NULL)
      json_object_update(summary, rewrite->figures);
    cli_json_print(summary);
    return;
  }
  if (written)
    /* Translators: the first %s is what was done, such as "Shrank 3 shapes". */
    printf(ngettext("%s on %u frame; wrote %s\n", "%s on %u frames; wrote %s\n", frames), deed,
           frames, name);
  else
    printf(
        ngettext("%s on %u frame; %s is unchanged\n", "%s on %u frames; %s is unchanged\n", frames),
        deed, frames, name);
  if (rewrite->remark != NULL)
    puts(rewrite->remark);
}

static void clear_rewrite(CliRewrite *rewrite) {
  g_free(rewrite->remark);
  json_decref(rewrite->figures);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliRewrite, clear_rewrite)

gboolean cli_rewrite(const char *path, CliRewriteFunc edit, const void *data, GError **error) {
  g_autoptr(Doc) before = cli_document_open_for_writing(path, error);

  if (before == NULL)
    return FALSE;

  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(Doc) draft = doc_draft(before);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));
  g_auto(CliRewrite) rewrite = {name, draft, frames, flags.part, flags.kind};
  g_autofree char *deed = choose_frames(draft, frames, error) ? edit(&rewrite, data, error) : NULL;
  const char *output = flags.output != NULL ? flags.output : path;
  gboolean written = FALSE;

  if (deed == NULL)
    return cli_blame_file(error, path);
  edit_drop_emptied_parts(draft, before);
  if (!cli_document_save(draft, output, &written, error))
    return FALSE;
  print_summary(&rewrite, deed, output, written);
  return TRUE;
}
