/* tool-cut.c: splitting rects by dragging a cut across them. A click cuts from side to side. */
#include "app/tools/tool.h"

#include "app/model/app-part-states.h"
#include <math.h>

/* A level or upright stroke; `from` and `to` run along it. */
typedef struct {
  gboolean vertical;
  double at, from, to;
} Stroke;

static Stroke find_stroke(const Tools *tools, const ToolEvent *event) {
  HitloomVec2 start = tools->pressed ? tools->start.at : event->at;
  HitloomVec2 end = event->at;

  if (fabs(end.y - start.y) > fabs(end.x - start.x) && tools->dragged)
    return (Stroke){TRUE, round(start.x), MIN(start.y, end.y), MAX(start.y, end.y)};
  return (Stroke){FALSE, round(start.y), MIN(start.x, end.x), MAX(start.x, end.x)};
}

static gboolean crosses(const Stroke *stroke, const DocBox *box) {
  HitloomRect rect = doc_rect_transpose(box->desc.shape.rect, stroke->vertical);

  return box->desc.shape.type == HITLOOM_RECT && stroke->at > rect.y &&
         stroke->at < rect.y + rect.h && stroke->to >= rect.x && stroke->from <= rect.x + rect.w;
}

/* The rects that the stroke crosses: only the selected ones, if it crosses any of those. */
static DocIds *find_victims(const Stroke *stroke, const AppEditor *editor,
                            const DocIds *selection) {
  const DocFrame *frame = app_editor_committed_frame(editor);
  g_autoptr(DocIds) all = doc_ids_new();
  g_autoptr(DocIds) selected = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (!crosses(stroke, box) || !app_box_in_reach(editor, box))
      continue;
    doc_ids_add(all, box->id);
    if (doc_ids_has(selection, box->id))
      doc_ids_add(selected, box->id);
  }
  return selected->len > 0 ? g_steal_pointer(&selected) : g_steal_pointer(&all);
}

static void show_stroke(Tools *tools, Stroke stroke, const DocIds *victims) {
  const DocFrame *frame = app_editor_committed_frame(tools->editor);

  for (guint i = 0; i < victims->len; i++) {
    const DocBox *box = doc_frame_lookup(frame, g_array_index(victims, DocId, i));
    HitloomRect rect = doc_rect_transpose(box->desc.shape.rect, stroke.vertical);

    stroke.from = MIN(stroke.from, rect.x);
    stroke.to = MAX(stroke.to, rect.x + rect.w);
  }

  HitloomVec2 ends[2][2] = {{{stroke.from, stroke.at}, {stroke.to, stroke.at}},
                            {{stroke.at, stroke.from}, {stroke.at, stroke.to}}};

  g_array_set_size(tools->overlay.path, 0);
  if (stroke.from < stroke.to)
    g_array_append_vals(tools->overlay.path, ends[stroke.vertical], 2);
}

static gboolean lacks_part(const DocFrame *frame, const char *name) {
  g_autofree char *spare = doc_frame_spare_part(frame, name);

  return g_str_equal(spare, name);
}

/* The piece of `body2` is `body3`, rather than `body22`. */
static char *numbered_part(const DocFrame *frame, const char *part) {
  gsize length = strlen(part);

  while (length > 0 && g_ascii_isdigit(part[length - 1]))
    length--;

  g_autofree char *stem = g_strndup(part, length);

  return doc_frame_spare_part(frame, lacks_part(frame, stem) ? part : stem);
}

/* A level cut through `body` makes the head or the legs, whichever it is nearer and the frame
 * lacks. Any other piece gets a numbered name. */
static DocIds *cut_box(Doc *draft, guint index, DocId id, const Stroke *stroke, GError **error) {
  const DocFrame *frame = doc_frame(draft, index);
  const HitloomBoxDesc *box = &doc_frame_lookup(frame, id)->desc;
  g_autofree char *numbered = numbered_part(frame, box->part);
  const char *parts[] = {box->part, numbered, NULL};

  if (!stroke->vertical && g_str_equal(box->part, "body")) {
    gboolean high = stroke->at < box->shape.rect.y + 0.6 * box->shape.rect.h;

    if (lacks_part(frame, "head") && (high || !lacks_part(frame, "legs"))) {
      parts[0] = "head";
      parts[1] = box->part;
    } else if (lacks_part(frame, "legs")) {
      parts[1] = "legs";
    }
  }
  return edit_split(draft, index, id, &(EditSplit){parts, &stroke->at, stroke->vertical, FALSE},
                    error);
}

static void hover(Tools *tools, const ToolEvent *event) {
  Stroke stroke = find_stroke(tools, event);
  g_autoptr(DocIds) victims = find_victims(&stroke, tools->editor, tools->editor->selection);

  show_stroke(tools, stroke, victims);
}

static gboolean preview_cut(Tools *tools, const ToolEvent *event, GError **error) {
  AppEditor *editor = tools->editor;
  Stroke stroke = find_stroke(tools, event);
  g_autoptr(DocIds) victims = find_victims(&stroke, editor, tools->start_selection);
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(DocIds) all_pieces = doc_ids_new();
  gboolean cut = victims->len > 0 || base_fail(error, _("The cut must cross a rectangle"));

  for (guint i = 0; i < victims->len && cut; i++) {
    g_autoptr(DocIds) pieces =
        cut_box(draft, editor->frame, g_array_index(victims, DocId, i), &stroke, error);

    cut = pieces != NULL;
    if (cut)
      g_array_append_vals(all_pieces, pieces->data, pieces->len);
  }
  show_stroke(tools, stroke, victims);
  app_editor_preview(editor, cut ? draft : NULL, cut ? all_pieces : tools->start_selection);
  return cut;
}

static void drag(Tools *tools, const ToolEvent *event) {
  preview_cut(tools, event, NULL);
}

/* The stroke on the current frame, and the rects that it cut there. */
typedef struct {
  Stroke stroke;
  const DocFrame *frame;
  const DocIds *victims;
} Cut;

/* Cuts their counterparts at the same distance from the origin. */
static gboolean cut_other_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const Cut *cut = data;
  g_autoptr(DocFrame) frame = doc_frame_ref(doc_frame(edit->draft, edit->frame));
  g_autoptr(DocIds) victims = doc_frame_counterparts(cut->frame, cut->victims, frame);
  Stroke stroke = {cut->stroke.vertical, cut->stroke.at, -INFINITY, INFINITY};

  stroke.at += round(stroke.vertical ? frame->desc.origin.x - cut->frame->desc.origin.x
                                     : frame->desc.origin.y - cut->frame->desc.origin.y);
  for (guint i = 0; i < victims->len; i++) {
    DocId id = g_array_index(victims, DocId, i);

    if (!crosses(&stroke, doc_frame_lookup(frame, id)))
      return base_fail(error, _("The cut must cross a rectangle"));

    g_autoptr(DocIds) pieces = cut_box(edit->draft, edit->frame, id, &stroke, error);

    if (pieces == NULL)
      return FALSE;
  }
  return TRUE;
}

static void drop(Tools *tools, const ToolEvent *event) {
  Cut cut = {find_stroke(tools, event), app_editor_committed_frame(tools->editor)};
  g_autoptr(DocIds) victims = find_victims(&cut.stroke, tools->editor, tools->start_selection);
  g_autoptr(GError) error = NULL;

  cut.victims = victims;

  if (preview_cut(tools, event, &error))
    tool_commit_preview_with(tools, _("Split"), cut_other_frame, &cut);
  else
    app_editor_notice(tools->editor, error->message);
}

const Tool tool_cut = {.hover = hover, .drag = drag, .drop = drop, .click = drop};
