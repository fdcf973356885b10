#include "app/model/app-commands.h"

#include "analysis/parts/analysis-body.h"
#include "app/model/app-commands-parts.h"
#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/edit-fit.h"
#include "doc/edit-split.h"

enum {
  DUPLICATE_OFFSET = 2 /* pixels, so that the copy can be seen */
};

static gboolean select_one(AppFrameEdit *edit, DocId id) {
  g_array_set_size(edit->selection, 0);
  doc_ids_add(edit->selection, id);
  return id != 0;
}

/* Takes `ids`, which is NULL after a failure. */
static gboolean select_these(AppFrameEdit *edit, DocIds *ids) {
  g_array_unref(edit->selection);
  edit->selection = ids;
  return ids != NULL;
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

static gboolean fit_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const DocFrame *frame = doc_frame(edit->draft, edit->frame);
  g_autoptr(DocIds) rects = rects_among(frame, edit->targets);

  if (rects->len > 0 && frame->boxes->len > 1)
    return edit_tighten(edit->draft, edit->frame, rects, error);
  if (rects->len == 0 && !edit->whole)
    return base_fail(error, _("Only a rectangle can be fitted"));

  g_autofree char *part = rects->len > 0 ? g_strdup(doc_frame_box(frame, 0)->desc.part)
                                         : doc_frame_spare_part(frame, "body");

  return select_one(edit, edit_fit_bounds(edit->draft, edit->frame, part, error));
}

/* Across frames, a frame's only box stands for the whole frame, so that bare ones get theirs. */
static void deselect_if_all(AppEditor *editor) {
  app_editor_interrupt(editor);
  if (editor->options.scope != APP_SCOPE_FRAME && editor->selection->len == 1 &&
      app_editor_frame(editor)->boxes->len == 1)
    app_editor_select(editor, NULL);
}

void app_command_fit(AppEditor *editor) {
  const Doc *before = doc_history_current(editor->history);

  deselect_if_all(editor);
  if (!app_scope_edit(editor, _("Fit"), fit_frame, NULL))
    return;
  take_select_tool(editor);
  if (doc_history_current(editor->history) == before)
    app_editor_notice(editor, _("It fits the pixels already"));
}

static gboolean shrink_frame(AppFrameEdit *edit, gconstpointer shrink, GError **error) {
  return edit_shrink(edit->draft, edit->frame, edit->targets, shrink, error);
}

void app_command_shrink(AppEditor *editor, const EditShrink *shrink) {
  app_scope_edit(editor, shrink->amount < 0 ? _("Grow") : _("Shrink"), shrink_frame, shrink);
}

static gboolean merge_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  return select_one(edit, edit_merge(edit->draft, edit->frame, edit->targets, error));
}

void app_command_merge(AppEditor *editor) {
  app_scope_edit(editor, _("Merge"), merge_frame, NULL);
}

static DocId choose_rect_to_split(const AppFrameEdit *edit, const char *first_part,
                                  GError **error) {
  const DocFrame *frame = doc_frame(edit->draft, edit->frame);
  g_autoptr(DocIds) rects = rects_among(frame, edit->targets);

  if (frame->boxes->len == 0 && frame->desc.bounds.w > 0)
    return edit_fit_bounds(edit->draft, edit->frame, first_part, error);
  if (rects->len == 1)
    return g_array_index(rects, DocId, 0);
  base_fail(error, rects->len == 0 && edit->targets->len > 0
                       ? _("Only a rectangle can be split")
                       : _("Select the one rectangle to split"));
  return 0;
}

typedef struct {
  const AppEditor *editor;
  EditSplit split; /* lacks only its cuts */
  const GArray *frames;
  const DocFrame *current;
  const DocIds *selected;
  double *cuts; /* for each frame of the document; made when first needed */
} SplitPlan;

/* The rect that choose_rect_to_split() will take on this frame; or of zero size. */
static HitloomRect rect_to_split(const SplitPlan *plan, const DocFrame *frame) {
  g_autoptr(DocIds) targets = plan->selected->len > 0
                                  ? doc_frame_counterparts(plan->current, plan->selected, frame)
                                  : app_boxes_in_reach(plan->editor, frame);
  g_autoptr(DocIds) rects = rects_among(frame, targets);

  if (rects->len == 1)
    return doc_frame_lookup(frame, g_array_index(rects, DocId, 0))->desc.shape.rect;
  return frame->boxes->len == 0 && plan->selected->len == 0 ? doc_rect_from_area(frame->desc.bounds)
                                                            : (HitloomRect){0};
}

static double *plan_cuts(const SplitPlan *plan, const Doc *doc, gsize each) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree HitloomRect *rects = g_new(HitloomRect, plan->frames->len);
  double *by_frame = g_new0(double, doc->frames->len *each);

  for (guint i = 0; i < plan->frames->len; i++) {
    guint frame = g_array_index(plan->frames, guint, i);
    HitloomRect rect = rect_to_split(plan, doc_frame(doc, frame));

    rects[frames->len] = rect;
    if (rect.w > 0)
      g_array_append_val(frames, frame);
  }

  g_autofree double *cuts =
      analysis_split_cuts(doc, frames, rects, plan->split.parts, plan->split.vertical);

  for (gsize i = 0; i < frames->len * each; i++)
    by_frame[g_array_index(frames, guint, i / each) * each + i % each] = cuts[i];
  return by_frame;
}

static gboolean split_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  SplitPlan *plan = (SplitPlan *)data;
  EditSplit split = plan->split;
  gsize count = g_strv_length((GStrv)split.parts);

  if (count >= 2 && plan->cuts == NULL)
    plan->cuts = plan_cuts(plan, edit->draft, count - 1);
  /* With no box to tile, the pieces may as well follow the art. */
  split.tighten |= doc_frame(edit->draft, edit->frame)->boxes->len == 0;

  DocId id = choose_rect_to_split(edit, count > 0 ? split.parts[0] : "body", error);

  if (id == 0)
    return FALSE;
  /* Too few names are refused before any cut is read. */
  split.cuts = count >= 2 ? &plan->cuts[edit->frame * (count - 1)] : NULL;
  return select_these(edit, edit_split(edit->draft, edit->frame, id, &split, error));
}

void app_command_split(AppEditor *editor, const char *parts, gboolean vertical, gboolean tighten) {
  g_auto(GStrv) names = base_split_list(parts);

  deselect_if_all(editor);
  app_editor_interrupt(editor);

  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(DocFrame) current = doc_frame_ref(app_editor_frame(editor));
  g_autoptr(DocIds) selected = g_array_copy(editor->selection);
  SplitPlan plan = {
      editor, {(const char *const *)names, NULL, vertical, tighten}, frames, current, selected};

  if (app_scope_edit(editor, _("Split"), split_frame, &plan))
    take_select_tool(editor);
  g_free(plan.cuts);
}

static gboolean delete_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  edit_delete(edit->draft, edit->frame, edit->selection);
  return TRUE;
}

/* Only what is seen to be selected goes: in mid-drawing, that is the new shape alone. */
void app_command_delete(AppEditor *editor) {
  g_autoptr(DocIds) seen = g_array_copy(editor->selection);

  app_editor_interrupt(editor);
  for (guint i = 0; i < editor->selection->len; i++)
    if (!doc_ids_has(seen, g_array_index(editor->selection, DocId, i)))
      return;
  app_scope_edit(editor, _("Delete"), delete_on_frame, NULL);
}

static gboolean duplicate_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  return select_these(edit,
                      edit_duplicate(edit->draft, edit->frame, edit->selection,
                                     (HitloomVec2){DUPLICATE_OFFSET, DUPLICATE_OFFSET}, error));
}

void app_command_duplicate(AppEditor *editor) {
  app_scope_edit(editor, _("Duplicate"), duplicate_on_frame, NULL);
}

static gboolean nudge_on_frame(AppFrameEdit *edit, gconstpointer offset, GError **error) {
  return edit_move(edit->draft, edit->frame, edit->selection, *(const HitloomVec2 *)offset, error);
}

void app_command_nudge(AppEditor *editor, HitloomVec2 offset) {
  app_scope_edit(editor, _("Nudge"), nudge_on_frame, &offset);
}

static gboolean resize_on_frame(AppFrameEdit *edit, gconstpointer change, GError **error) {
  return edit_resize(edit->draft, edit->frame, edit->selection, *(const HitloomVec2 *)change,
                     error);
}

void app_command_resize(AppEditor *editor, HitloomVec2 change) {
  app_editor_interrupt(editor);
  if (editor->selection->len > 0)
    app_scope_edit(editor, _("Resize"), resize_on_frame, &change);
  else
    app_editor_notice(editor, _("Select a shape to resize"));
}

/* Whether the selection, carried through the scope, is every shape of one part. */
static gboolean holds_whole_part(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  const HitloomPartDesc *part = app_selected_part(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  guint held = 0;
  guint all = 0;

  if (part == NULL)
    return FALSE;
  for (guint i = 0; i < frames->len; i++) {
    g_autoptr(DocIds) ids = doc_frame_counterparts(app_editor_frame(editor), editor->selection,
                                                   doc_frame(doc, g_array_index(frames, guint, i)));

    held += ids->len;
  }
  for (guint i = 0; i < doc->frames->len; i++)
    for (guint j = 0; j < doc_frame(doc, i)->boxes->len; j++)
      all += doc_frame_box(doc_frame(doc, i), j)->desc.part == part->name;
  return held == all;
}

static gboolean set_part_on_frame(AppFrameEdit *edit, gconstpointer name, GError **error) {
  return edit_set_part(edit->draft, edit->frame, edit->selection, name, error);
}

void app_command_set_part(AppEditor *editor, const char *name) {
  app_editor_interrupt(editor);
  if (doc_find_part(app_editor_doc(editor), name) < 0 && holds_whole_part(editor))
    app_command_rename_part(editor, name);
  else
    app_scope_edit(editor, _("Name Part"), set_part_on_frame, name);
}

/* A kind belongs to the part, on every frame, whatever the scope. */
void app_command_set_kind(AppEditor *editor, const char *kind) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  const DocFrame *frame = app_editor_frame(editor);

  for (guint i = 0; i < frame->boxes->len && error == NULL; i++)
    if (doc_ids_has(editor->selection, doc_frame_box(frame, i)->id))
      edit_set_kind(draft, doc_frame_box(frame, i)->desc.part, kind, &error);
  if (error == NULL)
    app_editor_commit(editor, draft, _("Set Kind"), NULL);
  else
    app_editor_notice(editor, error->message);
}

/* One of the numbers of shapes of one type, or of the origin. */
typedef struct {
  HitloomShapeType type;
  guint index;
  double value;
} Number;

static gboolean set_number_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const Number *number = data;

  for (guint i = 0; i < edit->selection->len; i++) {
    DocId id = g_array_index(edit->selection, DocId, i);
    DocShape shape;

    doc_shape_init(&shape, &doc_frame_lookup(doc_frame(edit->draft, edit->frame), id)->desc.shape);
    if (shape.shape.type == number->type)
      doc_shape_set_number(&shape, number->index, number->value);
    if (!edit_set_shape(edit->draft, edit->frame, id, &shape.shape, error))
      return FALSE;
  }
  return TRUE;
}

void app_command_set_number(AppEditor *editor, guint index, double value) {
  app_editor_interrupt(editor);

  const DocBox *box = app_editor_sole_selection(editor);

  if (box != NULL)
    app_scope_edit(editor, _("Set Number"), set_number_on_frame,
                   &(Number){box->desc.shape.type, index, value});
}

/* `data` is the old origin and the new: only an axis that differs is set. */
static gboolean set_origin_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const HitloomVec2 *change = data;
  HitloomVec2 origin = doc_frame(edit->draft, edit->frame)->desc.origin;

  return edit_set_origin(edit->draft, edit->frame,
                         (HitloomVec2){change[0].x != change[1].x ? change[1].x : origin.x,
                                       change[0].y != change[1].y ? change[1].y : origin.y},
                         error);
}

void app_command_set_origin(AppEditor *editor, HitloomVec2 origin) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  HitloomVec2 change[] = {app_editor_frame(editor)->desc.origin, origin};

  if (edit_set_origin(draft, editor->frame, origin, &error))
    app_scope_finish(editor, draft, _("Move Origin"), NULL, set_origin_on_frame, change);
  else
    app_editor_notice(editor, error->message);
}

void app_command_set_rules(AppEditor *editor, const HitloomRules *rules) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);

  doc_set_rules(draft, rules);
  app_editor_commit(editor, draft, _("Change Rules"), NULL);
}

void app_command_select_next(AppEditor *editor, int direction) {
  app_editor_interrupt(editor);

  g_autoptr(DocFrame) frame =
      app_frame_without(editor, app_editor_frame(editor), APP_PART_OUT_OF_REACH);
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
