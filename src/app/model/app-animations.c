#include "app/model/app-animations.h"

#include "app/model/app-chart.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/edit-animation.h"

const DocAnimation *app_animation(const AppEditor *editor) {
  return editor->animation >= 0 ? doc_animation(app_editor_doc(editor), editor->animation) : NULL;
}

void app_animation_add(AppEditor *editor) {
  g_autoptr(Doc) draft = app_editor_draft(editor);

  edit_add_animation(draft, editor->marked->len > 1 ? editor->marked : editor->listed);
  app_editor_replace(editor, draft, _("New Animation"));
  app_editor_list_animation(editor, (int)draft->animations->len - 1);
}

static void finish(AppEditor *editor, Doc *draft, const char *label, const GError *error) {
  if (error != NULL)
    app_editor_notice(editor, error->message);
  else if (!doc_same_animations(draft, doc_history_current(editor->history)))
    app_editor_replace(editor, draft, label);
}

void app_animation_rename(AppEditor *editor, const char *name) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;

  if (editor->animation >= 0)
    edit_rename_animation(draft, editor->animation, name, &error);
  finish(editor, draft, _("Rename Animation"), error);
}

void app_animation_set_loop(AppEditor *editor, gboolean loop) {
  g_autoptr(Doc) draft = app_editor_draft(editor);

  if (editor->animation >= 0)
    edit_set_animation_loop(draft, editor->animation, loop);
  finish(editor, draft, _("Set Loop"), NULL);
}

void app_animation_move(AppEditor *editor, int places) {
  g_autoptr(Doc) draft = app_editor_draft(editor);

  if (editor->animation >= 0)
    edit_move_animation(draft, editor->animation,
                        CLAMP(editor->animation + places, 0, (int)draft->animations->len - 1));
  finish(editor, draft, _("Move Animation"), NULL);
}

void app_animation_delete(AppEditor *editor) {
  g_autoptr(Doc) draft = app_editor_draft(editor);

  if (editor->animation >= 0)
    edit_delete_animation(draft, editor->animation);
  finish(editor, draft, _("Delete Animation"), NULL);
}

/* The units are the file's keys, so they are not translated. */
void app_animation_set_duration(AppEditor *editor, const char *text) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(GError) error = NULL;
  g_autofree char *digits = g_strndup(text, strspn(text, "0123456789.,- "));
  g_autofree char *unit = g_strstrip(g_ascii_strdown(text + strlen(digits), -1));
  gboolean in_ticks = *unit != '\0' && g_str_has_prefix("ticks", unit);
  double duration = 0;

  if (!base_parse_typed_number(digits, &duration) || (!in_ticks && !g_str_has_prefix("ms", unit)))
    base_fail(&error, _("Type a time such as “100 ms” or “6 ticks”"));
  else if (editor->animation >= 0)
    edit_set_durations(draft, editor->animation, frames, duration, in_ticks, &error);
  finish(editor, draft, _("Set Duration"), error);
}

char *app_animation_duration(const AppEditor *editor) {
  const DocAnimation *animation = app_animation(editor);

  for (guint i = 0; animation != NULL && i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);

    if (step->frame == app_editor_frame(editor)->desc.name)
      return app_step_duration(step);
  }
  return g_strdup("");
}

/* The marks by name, since an edit of steps lists the frames afresh. */
typedef struct {
  GHashTable *names;   /* of the frames to mark */
  const char *current; /* one of them */
} Marks;

static void marks_clear(Marks *marks) {
  g_hash_table_unref(marks->names);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

static Marks remember_marks(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  Marks marks = {g_hash_table_new(NULL, NULL), app_editor_frame(editor)->desc.name};

  for (guint i = 0; i < editor->marked->len; i++)
    g_hash_table_add(marks.names,
                     (gpointer)doc_frame(doc, g_array_index(editor->marked, guint, i))->desc.name);
  return marks;
}

static void restore_marks(AppEditor *editor, const Marks *marks) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < editor->listed->len; i++) {
    guint frame = g_array_index(editor->listed, guint, i);

    if (g_hash_table_contains(marks->names, doc_frame(doc, frame)->desc.name))
      g_array_append_val(frames, frame);
  }
  app_editor_mark_frames(editor, frames, doc_find_frame(doc, marks->current));
}

void app_animation_add_frames(AppEditor *editor, guint animation) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_auto(Marks) marks = remember_marks(editor);
  guint count = editor->marked->len;

  if (animation >= draft->animations->len)
    return;

  g_autofree char *news =
      g_strdup_printf(ngettext("Added %u frame to %s", "Added %u frames to %s", count), count,
                      doc_animation(draft, animation)->desc.name);

  edit_append_steps(draft, animation, editor->marked);
  finish(editor, draft, _("Add to Animation"), NULL);
  restore_marks(editor, &marks);
  app_editor_announce(editor, news);
}

/* The first unmarked frame after the current one, or else the last before it. There is one. */
static guint find_unmarked_neighbour(const AppEditor *editor) {
  g_auto(Marks) marks = remember_marks(editor);
  guint found = editor->frame;
  gboolean passed = FALSE;

  for (guint i = 0; i < editor->listed->len; i++) {
    guint frame = g_array_index(editor->listed, guint, i);

    passed |= frame == editor->frame;
    if (g_hash_table_contains(marks.names, doc_frame(app_editor_doc(editor), frame)->desc.name))
      continue;
    found = frame;
    if (passed)
      break;
  }
  return found;
}

void app_animation_remove_frames(AppEditor *editor) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;

  if (editor->animation >= 0 && edit_remove_steps(draft, editor->animation, editor->marked, &error))
    app_editor_show_frame(editor, find_unmarked_neighbour(editor));
  finish(editor, draft, _("Remove from Animation"), error);
}

void app_animation_move_frames(AppEditor *editor, gboolean later) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_auto(Marks) marks = remember_marks(editor);

  if (editor->animation >= 0)
    edit_move_steps(draft, editor->animation, editor->marked, later);
  finish(editor, draft, later ? _("Move Later") : _("Move Earlier"), NULL);
  restore_marks(editor, &marks);
}

typedef gboolean (*CopyFunc)(Doc *draft, guint animation, const GArray *frames, GError **error);

static gboolean copy_marked(const AppEditor *editor, Doc *draft, CopyFunc copy, GError **error) {
  for (int i = (int)draft->animations->len - 1; i >= 0; i--)
    if ((editor->animation < 0 || editor->animation == i) && !copy(draft, i, editor->marked, error))
      return FALSE;
  return TRUE;
}

/* Moves the marks to the copies that steps show now. */
static void follow_steps(Marks *marks, const GArray *before, const GArray *after) {
  const char *old_current = marks->current;
  gboolean found = FALSE;

  g_hash_table_remove_all(marks->names);
  for (guint i = before->len; i-- > 0;) {
    const char *was = g_array_index(before, HitloomStepDesc, i).frame;
    const char *is = g_array_index(after, HitloomStepDesc, i).frame;

    if (was == is)
      continue;
    g_hash_table_add(marks->names, (gpointer)is);
    if (was == old_current || !found)
      marks->current = is;
    found |= was == old_current;
  }
}

void app_animation_make_unique(AppEditor *editor) {
  g_autoptr(Doc) before = doc_ref(doc_history_current(editor->history));
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  g_auto(Marks) marks = remember_marks(editor);
  int animation = editor->animation;

  if (copy_marked(editor, draft, edit_unshare_frames, &error) && doc_same_animations(draft, before))
    copy_marked(editor, draft, edit_unrepeat_frames, &error);
  if (error == NULL && doc_same_animations(draft, before))
    base_fail(&error, _("No selected frame is shared or repeated"));
  finish(editor, draft, _("Make Unique"), error);
  if (error != NULL)
    return;
  if (animation >= 0) {
    follow_steps(&marks, doc_animation(before, animation)->steps,
                 doc_animation(draft, animation)->steps);
    app_editor_list_animation(editor, animation);
  }
  restore_marks(editor, &marks);

  guint count = draft->frames->len - before->frames->len;
  g_autofree char *news = g_strdup_printf(
      ngettext("Make Unique: %u new frame", "Make Unique: %u new frames", count), count);

  app_editor_announce(editor, news);
}

struct AppPlayback {
  HitloomSheet *sheet; /* of bare frames, and the one animation */
  GHashTable *indexes; /* from its frames to the document's */
};

AppPlayback *app_playback_new(const AppEditor *editor) {
  g_autoptr(Doc) doc = app_editor_draft(editor);
  AppPlayback *playback = g_new0(AppPlayback, 1);
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  if (editor->animation < 0)
    edit_add_animation(doc, editor->marked->len > 1 ? editor->marked : editor->listed);

  const DocAnimation *animation = doc_animation(
      doc, editor->animation >= 0 ? (guint)editor->animation : doc->animations->len - 1);

  hitloom_builder_describe(
      builder, &(HitloomSheetDesc){sizeof(HitloomSheetDesc), .tick_rate = doc->settings.tick_rate});
  for (guint i = 0; i < doc->frames->len; i++)
    hitloom_builder_add_frame(
        builder, &(HitloomFrameDesc){sizeof(HitloomFrameDesc), doc_frame(doc, i)->desc.name});
  hitloom_builder_add_animation(builder, &animation->desc);
  for (guint i = 0; i < animation->steps->len; i++)
    hitloom_builder_add_step(builder, &g_array_index(animation->steps, HitloomStepDesc, i));
  hitloom_builder_finish(builder, &playback->sheet, NULL);
  playback->indexes = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < doc->frames->len; i++)
    g_hash_table_insert(playback->indexes, (gpointer)hitloom_sheet_frame(playback->sheet, i),
                        GUINT_TO_POINTER(i));
  return playback;
}

void app_playback_free(AppPlayback *playback) {
  hitloom_sheet_free(playback->sheet);
  g_hash_table_unref(playback->indexes);
  g_free(playback);
}

guint app_playback_frame(const AppPlayback *playback, double ms, gboolean *ended) {
  const HitloomAnimation *animation = hitloom_sheet_animation(playback->sheet, 0);

  *ended = animation == NULL || (!hitloom_animation_desc(animation)->loop &&
                                 ms >= hitloom_animation_duration(animation));
  return GPOINTER_TO_UINT(
      g_hash_table_lookup(playback->indexes, hitloom_animation_frame_at_ms(animation, ms)));
}
