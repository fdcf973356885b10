#include "app/canvas/app-canvas.h"

#include "app/canvas/app-overlay.h"
#include "app/model/app-commands.h"
#include "app/model/app-part-states.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "render/render-frame.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <math.h>

#define ELBOW_ROOM 0.15 /* around the fitted art, as a share of its size */

typedef struct {
  AppEditor *editor;
  Tools *tools;
  GtkWidget *viewport, *position, *hint, *zoom;
} Canvas;

/* The frame before or after, faint and in one colour, with its origin on this frame's. */
static void paint_neighbour(cairo_t *cr, const RenderView *view, const AppEditor *editor, int step,
                            guint32 color) {
  int position = app_editor_listed_position(editor) + step;

  if (position < 0 || position >= (int)editor->listed->len)
    return;

  const Doc *doc = app_editor_doc(editor);
  g_autoptr(DocFrame) frame = app_frame_without(
      editor, doc_frame(doc, g_array_index(editor->listed, guint, position)), APP_PART_UNSEEN);
  HitloomVec2 origin = app_editor_frame(editor)->desc.origin;
  RenderView aligned = *view;

  aligned.offset = render_to_screen(
      view, (HitloomVec2){origin.x - frame->desc.origin.x, origin.y - frame->desc.origin.y});
  if (frame->desc.mask != NULL)
    render_mask(cr, &aligned, frame->desc.mask, render_rgb(color), 0.3);
  for (guint i = 0; i < frame->boxes->len; i++) {
    render_shape_path(cr, &aligned, &doc_frame_box(frame, i)->desc.shape);
    render_set_color(cr, render_rgb(color), 0.8);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
  }
}

static void paint(gpointer state, cairo_t *cr, const RenderView *view) {
  const Canvas *self = state;
  const AppEditor *editor = self->editor;
  g_autoptr(DocFrame) frame = app_frame_without(editor, app_editor_frame(editor), APP_PART_UNSEEN);
  RenderFrameStyle style = {.checkerboard = TRUE,
                            .grid = editor->options.show_grid,
                            .solid_pixels = editor->options.show_solid,
                            .origin = TRUE,
                            .labels = editor->options.show_labels,
                            .selection = editor->selection,
                            .ghost = editor->ghosts ? app_editor_committed_frame(editor) : NULL};

  if (editor->options.onion_skin) {
    /* Between the checkerboard and the frame, which stays clear to work on. */
    render_checkerboard(cr, view, doc_frame_rect(app_editor_frame(editor)));
    style.checkerboard = FALSE;
    paint_neighbour(cr, view, editor, -1, 0xE5603B);
    paint_neighbour(cr, view, editor, 1, 0x22B573);
  }
  render_frame(cr, view, app_editor_doc(editor), frame, &style);

  app_overlay_paint(cr, view, self->tools);
}

/* All that the frames of this size hold, so that the view stands still from one to the next. */
static HitloomRect subject(gpointer state) {
  const AppEditor *editor = ((Canvas *)state)->editor;
  const Doc *doc = app_editor_doc(editor);
  HitloomRect size = doc_frame_rect(app_editor_frame(editor));
  HitloomRect all = doc_frame_content(app_editor_frame(editor));

  for (guint i = 0; i < editor->listed->len; i++) {
    const DocFrame *frame = doc_frame(doc, g_array_index(editor->listed, guint, i));

    if (frame->desc.bounds.w > 0 && doc_frame_rect(frame).w == size.w &&
        doc_frame_rect(frame).h == size.h)
      all = doc_rect_union(all, doc_frame_content(frame));
  }
  /* Room for labels, and for boxes that reach beyond the art; but not for empty backdrop. */
  return doc_rect_inflate(
      all, CLAMP(MAX(size.w - all.w, size.h - all.h) / 2, 0, ELBOW_ROOM * MIN(all.w, all.h)));
}

static const char *cursor_for(const Canvas *self) {
  const Grip *grip = &self->tools->overlay.grip;

  if (self->editor->options.tool != APP_TOOL_SELECT)
    return "crosshair";
  if (grip->kind == GRIP_CUT)
    return grip->cut.vertical ? "col-resize" : "row-resize";
  if (grip->kind != GRIP_SIDES)
    return grip->kind == GRIP_NONE ? NULL : "move";
  if (!(grip->sides & (DOC_SIDE_LEFT | DOC_SIDE_RIGHT)))
    return "ns-resize";
  if (!(grip->sides & (DOC_SIDE_TOP | DOC_SIDE_BOTTOM)))
    return "ew-resize";
  return !(grip->sides & DOC_SIDE_LEFT) == !(grip->sides & DOC_SIDE_TOP) ? "nwse-resize"
                                                                         : "nesw-resize";
}

static void refresh(Canvas *self) {
  gtk_label_set_text(GTK_LABEL(self->hint), tools_hint(self->tools));
  app_viewport_set_cursor(self->viewport, cursor_for(self));
  gtk_widget_queue_draw(self->viewport);
}

static ToolEvent tool_event(const AppPointer *pointer) {
  return (ToolEvent){pointer->at, pointer->zoom, (pointer->modifiers & GDK_SHIFT_MASK) != 0,
                     (pointer->modifiers & GDK_CONTROL_MASK) != 0};
}

static gboolean press(gpointer state, const AppPointer *pointer) {
  Canvas *self = state;
  ToolEvent event = tool_event(pointer);

  tools_press(self->tools, &event);
  refresh(self);
  return TRUE;
}

static void move(gpointer state, const AppPointer *pointer) {
  Canvas *self = state;
  g_autofree char *position = NULL;

  if (pointer != NULL) {
    ToolEvent event = tool_event(pointer);

    position = g_strdup_printf("%.0f, %.0f", floor(event.at.x) + 0.0, floor(event.at.y) + 0.0);
    tools_move(self->tools, &event);
  } else {
    tools_leave(self->tools);
  }
  gtk_label_set_text(GTK_LABEL(self->position), position != NULL ? position : "");
  refresh(self);
}

static void release(gpointer state, const AppPointer *pointer) {
  Canvas *self = state;

  if (pointer != NULL) {
    ToolEvent event = tool_event(pointer);

    tools_release(self->tools, &event);
  } else {
    app_editor_interrupt(self->editor);
  }
  refresh(self);
}

/* A held Enter acts once: it must not close a polygon, place another and start playing. */
static gboolean enter(Canvas *self) {
  return self->editor->extend_next || tools_confirm(self->tools) || tools_place(self->tools);
}

static gboolean key(gpointer state, guint keyval, GdkModifierType modifiers) {
  Canvas *self = state;
  HitloomVec2 step = app_arrow_step(keyval, modifiers & ~GDK_ALT_MASK);
  gboolean taken = TRUE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    taken = enter(self);
  else if (keyval == GDK_KEY_Escape) /* before a toast can take it */
    taken = gtk_widget_activate_action(self->viewport, "win.cancel", NULL);
  else if (keyval == GDK_KEY_z && (modifiers & GDK_CONTROL_MASK))
    taken = self->tools->corners->len > 0 && tools_back(self->tools);
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete)
    taken = tools_back(self->tools);
  else if (step.x == 0 && step.y == 0)
    taken = FALSE;
  else if (modifiers & GDK_ALT_MASK)
    app_command_resize(self->editor, step);
  else if (self->editor->selection->len > 0)
    app_command_nudge(self->editor, step);
  else
    app_editor_step_frame(self->editor, (int)(step.x + step.y));
  refresh(self);
  return taken;
}

static void zoomed(gpointer state, double zoom) {
  g_autofree char *text = g_strdup_printf(_("%.0f%%"), 100 * zoom);

  gtk_label_set_text(GTK_LABEL(((Canvas *)state)->zoom), text);
}

static void follow_editor(Canvas *self, AppChanges changes) {
  if (changes & (APP_CHANGED_FRAME | APP_CHANGED_HISTORY | APP_CHANGED_OPTIONS))
    tools_leave(self->tools);
  if (changes & APP_CHANGED_DOCUMENT)
    app_viewport_fit(self->viewport);
  else if (changes & (APP_CHANGED_FRAME | APP_CHANGED_LIST))
    app_viewport_refit(self->viewport);
  refresh(self);
}

static GtkWidget *new_status_line(Canvas *self) {
  self->hint = app_wide(app_ellipsized_label("", "dim-label"));
  self->position = app_label("", "numeric dim-label");
  self->zoom = app_label("", "numeric");
  g_object_set(self->hint, "max-width-chars", 1, NULL);
  g_object_set(self->zoom, "width-chars", 5, "xalign", 0.5, NULL);
  return app_row(
      2, "status-line", self->hint, self->position,
      app_action_button(GTK_TYPE_BUTTON, "win.zoom-out", "list-remove-symbolic", NULL), self->zoom,
      app_action_button(GTK_TYPE_BUTTON, "win.zoom-in", "list-add-symbolic", NULL),
      app_action_button(GTK_TYPE_BUTTON, "win.zoom-fit", "hitloom-zoom-fit-symbolic", NULL), NULL);
}

static void canvas_free(gpointer state) {
  tools_free(((Canvas *)state)->tools);
  g_free(state);
}

GtkWidget *app_canvas_new(AppEditor *editor) {
  static const AppViewportClient client = {paint, subject, press, move, release, key, zoomed, 20};
  Canvas *self = g_new0(Canvas, 1);

  self->editor = editor;
  self->tools = tools_new(editor);
  self->viewport = app_viewport_new(_("Canvas"), &client, self);

  GtkWidget *root =
      app_column(0, NULL, g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->viewport, NULL),
                 new_status_line(self), NULL);

  app_own(root, self, canvas_free);
  app_watch(root, editor, "changed", G_CALLBACK(follow_editor), self);
  return root;
}

GtkWidget *app_canvas_viewport(GtkWidget *canvas) {
  return ((Canvas *)app_state(canvas))->viewport;
}
