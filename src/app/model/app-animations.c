#include "app/model/app-animations.h"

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

  if (!base_parse_number(g_strdelimit(digits, ",", '.'), &duration) ||
      (!in_ticks && !g_str_has_prefix("ms", unit)))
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
      return g_strconcat(base_number(step->duration).text, step->in_ticks ? " ticks" : " ms", NULL);
  }
  return g_strdup("");
}

/* NULL unless two or more animations show the frame. */
static char *name_sharers(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(GString) names = g_string_new(NULL);
  guint count = 0;

  for (guint i = 0; i < doc->animations->len; i++)
    if (doc_animation_shows(doc_animation(doc, i), app_editor_frame(editor)))
      g_string_append_printf(names, "%s%s", count++ > 0 ? ", " : "",
                             doc_animation(doc, i)->desc.name);
  return count > 1 ? g_strdup_printf(_("Frame shared by %s"), names->str) : NULL;
}

static char *count_phases(const AppEditor *editor, const GArray *steps) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(GHashTable) attacking = g_hash_table_new(NULL, NULL);
  guint first = steps->len;
  guint end = 0;

  for (guint i = 0; i < editor->listed->len; i++) {
    const DocFrame *frame = doc_frame(doc, g_array_index(editor->listed, guint, i));
    g_autoptr(DocIds) hits = doc_frame_match(doc, frame, NULL, "hit");

    if (hits->len > 0)
      g_hash_table_add(attacking, (gpointer)frame->desc.name);
  }
  for (guint i = 0; i < steps->len; i++)
    if (g_hash_table_contains(attacking, g_array_index(steps, HitloomStepDesc, i).frame)) {
      first = MIN(first, i);
      end = i + 1;
    }
  if (end == 0)
    return g_strdup("");
  return g_strdup_printf(_("Startup %u, active %u, recovery %u"), first, end - first,
                         steps->len - end);
}

char *app_animation_caption(const AppEditor *editor) {
  const DocAnimation *animation = app_animation(editor);
  char *sharers = name_sharers(editor);

  if (sharers != NULL)
    return sharers;
  return animation != NULL ? count_phases(editor, animation->steps) : g_strdup("");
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
