#include "app/model/app-commands.h"

#include "analysis/analysis-cuts.h"
#include "base/base-text.h"
#include "doc/edit-fit.h"
#include "doc/edit-split.h"

enum {
  DUPLICATE_OFFSET = 2 /* pixels, so that the copy can be seen */
};

typedef struct {
  AppEditor *editor;
  Doc *draft;
  guint frame;
  DocIds *selection; /* afterwards; NULL keeps it */
  GError *error;
} Command;

static Command begin(AppEditor *editor) {
  app_editor_interrupt(editor);
  return (Command){editor, app_editor_draft(editor), editor->frame, NULL, NULL};
}

/* Commits, or tells the user why not. Returns whether it worked. */
static gboolean finish(Command *command, const char *label) {
  gboolean worked = command->error == NULL;

  if (worked)
    app_editor_commit(command->editor, command->draft, label, command->selection);
  else
    app_editor_notice(command->editor, command->error->message);
  doc_unref(command->draft);
  g_clear_pointer(&command->selection, g_array_unref);
  g_clear_error(&command->error);
  return worked;
}

/* Handles and cuts are dragged with the select tool. */
static void take_select_tool(AppEditor *editor) {
  AppOptions options = editor->options;

  options.tool = APP_TOOL_SELECT;
  app_editor_set_options(editor, &options);
}

static DocIds *rects_among(const DocFrame *frame, const DocIds *ids) {
  DocIds *rects = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (box->desc.shape.type == HITLOOM_RECT && doc_ids_has(ids, box->id))
      doc_ids_add(rects, box->id);
  }
  return rects;
}

void app_command_fit(AppEditor *editor) {
  Command command = begin(editor);
  const DocFrame *frame = app_editor_frame(editor);
  g_autoptr(DocIds) targets = app_editor_targets(editor);
  g_autoptr(DocIds) rects = rects_among(frame, targets);

  if (rects->len > 0 && frame->boxes->len > 1) {
    edit_tighten(command.draft, command.frame, rects, &command.error);
  } else if (rects->len == 0 && editor->selection->len > 0) {
    base_fail(&command.error, _("Only a rectangle can be fitted"));
  } else {
    g_autofree char *part = rects->len > 0 ? g_strdup(doc_frame_box(frame, 0)->desc.part)
                                           : doc_frame_spare_part(frame, "body");

    command.selection =
        doc_ids_new_one(edit_fit_bounds(command.draft, command.frame, part, &command.error));
  }
  if (finish(&command, _("Fit")))
    take_select_tool(editor);
}

const char *app_shrink_label(const EditShrink *shrink) {
  return shrink->amount < 0 ? _("Grow") : _("Shrink");
}

void app_command_shrink(AppEditor *editor, const EditShrink *shrink) {
  Command command = begin(editor);
  g_autoptr(DocIds) targets = app_editor_targets(editor);

  edit_shrink(command.draft, command.frame, targets, shrink, &command.error);
  finish(&command, app_shrink_label(shrink));
}

void app_command_merge(AppEditor *editor) {
  Command command = begin(editor);
  g_autoptr(DocIds) targets = app_editor_targets(editor);

  command.selection =
      doc_ids_new_one(edit_merge(command.draft, command.frame, targets, &command.error));
  finish(&command, _("Merge"));
}

static DocId choose_rect_to_split(Command *command) {
  const AppEditor *editor = command->editor;
  const DocFrame *frame = app_editor_frame(editor);
  g_autoptr(DocIds) targets = app_editor_targets(editor);
  g_autoptr(DocIds) rects = rects_among(frame, targets);

  if (frame->boxes->len == 0 && frame->desc.bounds.w > 0)
    return edit_fit_bounds(command->draft, command->frame, "body", &command->error);
  if (rects->len == 1)
    return g_array_index(rects, DocId, 0);
  base_fail(&command->error, rects->len == 0 && targets->len > 0
                                 ? _("Only a rectangle can be split")
                                 : _("Select the one rectangle to split"));
  return 0;
}

void app_command_split(AppEditor *editor, const char *parts, gboolean vertical, gboolean tighten) {
  Command command = begin(editor);
  g_auto(GStrv) names = base_split_list(parts);
  DocId id = choose_rect_to_split(&command);

  if (id != 0) {
    g_autoptr(Doc) whole = doc_draft(command.draft);
    const DocFrame *frame = doc_frame(whole, command.frame);
    g_autofree double *cuts =
        analysis_propose_cuts(frame->desc.mask, doc_frame_lookup(frame, id)->desc.shape.rect,
                              MAX(g_strv_length(names), 2), vertical);
    EditSplit split = {(const char *const *)names, cuts, vertical, tighten};

    command.selection = edit_split(command.draft, command.frame, id, &split, &command.error);
    edit_drop_emptied_parts(command.draft, whole); /* a `body` fitted only to be split */
  }
  if (finish(&command, _("Split")))
    take_select_tool(editor);
}

/* Only what is seen to be selected goes: in mid-drawing, that is the new shape alone. */
void app_command_delete(AppEditor *editor) {
  g_autoptr(DocIds) seen = g_array_copy(editor->selection);
  Command command = begin(editor);

  edit_delete(command.draft, command.frame, seen);
  finish(&command, _("Delete"));
}

void app_command_duplicate(AppEditor *editor) {
  Command command = begin(editor);

  command.selection =
      edit_duplicate(command.draft, command.frame, editor->selection,
                     (HitloomVec2){DUPLICATE_OFFSET, DUPLICATE_OFFSET}, &command.error);
  finish(&command, _("Duplicate"));
}

void app_command_nudge(AppEditor *editor, HitloomVec2 offset) {
  Command command = begin(editor);

  edit_move(command.draft, command.frame, editor->selection, offset, &command.error);
  finish(&command, _("Nudge"));
}

void app_command_set_part(AppEditor *editor, const char *name) {
  Command command = begin(editor);

  edit_set_part(command.draft, command.frame, editor->selection, name, &command.error);
  finish(&command, _("Name Part"));
}

void app_command_set_kind(AppEditor *editor, const char *kind) {
  Command command = begin(editor);
  const DocFrame *frame = app_editor_frame(editor);

  for (guint i = 0; i < frame->boxes->len && command.error == NULL; i++)
    if (doc_ids_has(editor->selection, doc_frame_box(frame, i)->id))
      edit_set_kind(command.draft, doc_frame_box(frame, i)->desc.part, kind, &command.error);
  finish(&command, _("Set Kind"));
}

void app_command_set_number(AppEditor *editor, guint index, double value) {
  Command command = begin(editor);
  const DocBox *box = app_editor_sole_selection(editor);
  DocShape shape;

  if (box != NULL) {
    doc_shape_init(&shape, &box->desc.shape);
    doc_shape_set_number(&shape, index, value);
    edit_set_shape(command.draft, command.frame, box->id, &shape.shape, &command.error);
  }
  finish(&command, _("Set Number"));
}

void app_command_set_origin(AppEditor *editor, HitloomVec2 origin) {
  Command command = begin(editor);

  edit_set_origin(command.draft, command.frame, origin, &command.error);
  finish(&command, _("Move Origin"));
}

void app_command_set_rules(AppEditor *editor, const HitloomRules *rules) {
  Command command = begin(editor);

  doc_set_rules(command.draft, rules);
  finish(&command, _("Change Rules"));
}

void app_command_select_next(AppEditor *editor, int direction) {
  app_editor_interrupt(editor);

  const DocFrame *frame = app_editor_frame(editor);
  int count = (int)frame->boxes->len;
  int index = editor->selection->len > 0
                  ? doc_frame_find_box(frame, g_array_index(editor->selection, DocId, 0))
              : direction > 0 ? -1
                              : 0;

  if (count == 0)
    return;

  g_autoptr(DocIds) next =
      doc_ids_new_one(doc_frame_box(frame, (index + direction + count) % count)->id);

  app_editor_select(editor, next);
}

void app_command_select_all(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(DocIds) all =
      doc_frame_match(app_editor_doc(editor), app_editor_frame(editor), NULL, NULL);

  app_editor_select(editor, all);
}
