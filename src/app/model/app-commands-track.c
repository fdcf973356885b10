#include "app/model/app-commands-track.h"

#include "analysis/parts/analysis-track.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/edit-across.h"

#include <math.h>

typedef struct {
  const GArray *frames;
  gboolean fills_empty;
  gboolean *lost; /* for each of the frames: whether any part was */
} Track;

static const DocFrame *nth_frame(const Doc *doc, const GArray *frames, guint nth) {
  return doc_frame(doc, g_array_index(frames, guint, nth));
}

/* A frame with no shapes may be meant to have none, unless all the others are like it. */
static gboolean others_are_empty(const AppEditor *editor, const GArray *frames) {
  for (guint i = 0; i < frames->len; i++)
    if (g_array_index(frames, guint, i) != editor->frame &&
        nth_frame(app_editor_doc(editor), frames, i)->boxes->len > 0)
      return FALSE;
  return TRUE;
}

static gboolean track_part(AppScopeEdit *edit, const Track *plan, const char *part,
                           GError **error) {
  g_autoptr(DocIds) ids =
      doc_frame_match(edit->before, doc_frame(edit->before, edit->frame), part, NULL);

  for (guint i = ids->len; i > 0; i--)
    if (!doc_ids_has(edit->selection, g_array_index(ids, DocId, i - 1)))
      g_array_remove_index(ids, i - 1);
  if (ids->len == 0)
    return TRUE;

  g_autofree HitloomVec2 *moves =
      analysis_track_shapes(edit->before, plan->frames, edit->frame, ids);

  for (guint i = 0; i < plan->frames->len; i++)
    if (!plan->fills_empty && nth_frame(edit->before, plan->frames, i)->boxes->len == 0)
      moves[i].x = NAN;
    else
      plan->lost[i] |= isnan(moves[i].x) != 0;
  return edit_follow(edit->draft, edit->frame, ids, plan->frames, moves, error);
}

/* NULL with none. */
static char *describe_losses(const Doc *doc, const Track *plan) {
  const char *first = NULL;
  guint count = 0;

  for (guint i = 0; i < plan->frames->len; i++)
    if (plan->lost[i] && count++ == 0)
      first = nth_frame(doc, plan->frames, i)->desc.name;
  if (count == 0)
    return NULL;
  return g_strdup_printf(ngettext("Lost the pixels on %u frame, “%s”",
                                  "Lost the pixels on %u frames, first on “%s”", count),
                         count, first);
}

static gboolean track(AppScopeEdit *edit, gconstpointer data, GError **error) {
  const Track *plan = data;

  if (edit->selection->len == 0)
    return base_fail(error, _("Select the shapes that should follow their pixels"));
  if (plan->frames->len < 2)
    return base_fail(error, _("Select the frames to track the shapes through"));
  if (doc_frame(edit->before, edit->frame)->desc.mask == NULL)
    return base_fail(error, _("This frame has no pixels to track"));
  for (guint i = 0; i < edit->before->parts->len; i++)
    if (!track_part(edit, plan, doc_part(edit->before, i)->name, error))
      return FALSE;
  edit->remark = describe_losses(edit->before, plan);
  return TRUE;
}

static GArray *frames_to_track(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  GArray *frames = app_scope_frames(editor);
  int animation = frames->len > 1 ? -1 : app_scope_animation(editor);

  if (animation >= 0) {
    g_array_unref(frames);
    frames = doc_animation_frames(doc, doc_animation(doc, animation));
  }
  return frames;
}

void app_command_track(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(GArray) frames = frames_to_track(editor);
  g_autofree gboolean *lost = g_new0(gboolean, frames->len);
  Track plan = {frames, others_are_empty(editor, frames), lost};

  app_scope_run(editor, _("Track"), track, &plan);
}
