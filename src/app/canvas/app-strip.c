#include "app/canvas/app-strip.h"

#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "render/render-frame.h"

#include <math.h>

enum {
  THUMBNAIL_WIDTH = 76,
  THUMBNAIL_HEIGHT = 64
};

typedef struct {
  AppEditor *editor;
  GtkWidget *list, *animations, *count;
  GtkSingleSelection *selection; /* of the listed frames' names */
  gboolean updating;
} Strip;

/* The frame that a list item shows, or -1. */
static int frame_of(GtkListItem *item, const AppEditor *editor) {
  guint position = gtk_list_item_get_position(item);

  return position < editor->listed->len ? (int)g_array_index(editor->listed, guint, position) : -1;
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer item) {
  const AppEditor *editor = app_state(area);
  int index = frame_of(item, editor);

  if (index < 0)
    return;

  const DocFrame *frame = doc_frame(app_editor_doc(editor), index);
  HitloomRect content = doc_frame_content(frame);
  RenderView view = app_view_of(GTK_WIDGET(area), width, height);
  double zoom = MIN(width / content.w, height / content.h);

  /* Enlarged by the frame's size, so that frames of one size keep one scale. */
  view.zoom = MIN(
      zoom,
      MAX(floor(MIN(width / doc_frame_extent(frame).w, height / doc_frame_extent(frame).h)), 1));
  view.offset = (HitloomVec2){round(width / 2.0 - (content.x + content.w / 2) * view.zoom),
                              round(height / 2.0 - (content.y + content.h / 2) * view.zoom)};
  render_frame(cr, &view, app_editor_doc(editor), frame, &(RenderFrameStyle){.quiet = TRUE});
}

static void refresh_thumbnail(GtkListItem *item, AppChanges changes, AppEditor *editor) {
  if ((changes & APP_CHANGED_HISTORY) ||
      ((changes & APP_CHANGED_PREVIEW) && frame_of(item, editor) == (int)editor->frame))
    gtk_widget_queue_draw(gtk_widget_get_first_child(gtk_list_item_get_child(item)));
}

static void set_up_item(AppEditor *editor, GtkListItem *item) {
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                 "content-height", THUMBNAIL_HEIGHT, NULL);
  GtkWidget *label = app_ellipsized_label("", "caption");

  /* The end of a name tells frames apart. */
  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 1, "xalign", 0.5,
               NULL);
  app_own(area, g_object_ref(editor), g_object_unref);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_thumbnail, item, NULL);
  gtk_list_item_set_child(item, app_column(2, NULL, area, label, NULL));
  app_redraw_with_style(area);
  app_watch(area, editor, "changed", G_CALLBACK(refresh_thumbnail), item);
}

static void bind_item(GtkSignalListItemFactory *factory, GtkListItem *item) {
  GtkWidget *child = gtk_list_item_get_child(item);
  const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(child)), name);
  gtk_widget_set_tooltip_text(child, name);
  gtk_widget_queue_draw(gtk_widget_get_first_child(child));
}

static void list_animations(Strip *self) {
  const Doc *doc = app_editor_doc(self->editor);
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("All Frames"), NULL});

  for (guint i = 0; i < doc->animations->len; i++)
    gtk_string_list_append(names, doc_animation(doc, i)->desc.name);
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->animations), G_LIST_MODEL(names));
  gtk_widget_set_visible(self->animations, doc->animations->len > 0);
}

static void list_frames(Strip *self) {
  const AppEditor *editor = self->editor;
  g_autofree const char **names = g_new0(const char *, editor->listed->len + 1);

  for (guint i = 0; i < editor->listed->len; i++)
    names[i] =
        doc_frame(app_editor_doc(editor), g_array_index(editor->listed, guint, i))->desc.name;

  g_autoptr(GtkStringList) model = gtk_string_list_new(names);

  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(model));
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->animations), editor->animation + 1);
}

/* Keeps the neighbours in sight too; a frame that was out of sight goes to the middle. */
static gboolean scroll_to_current(GtkWidget *list, GdkFrameClock *clock, gpointer data) {
  const AppEditor *editor = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(list));
  double page = gtk_adjustment_get_page_size(adjustment);
  double item = gtk_adjustment_get_upper(adjustment) / editor->listed->len;
  double middle = (app_editor_listed_position(editor) + 0.5) * item;

  if (page == 0)
    return G_SOURCE_CONTINUE; /* it cannot scroll before it has a size */
  if (fabs(middle - page / 2 - gtk_adjustment_get_value(adjustment)) > page / 2 + item)
    gtk_adjustment_set_value(adjustment, round(middle - page / 2));
  else
    gtk_adjustment_clamp_page(adjustment, middle - 1.5 * item, middle + 1.5 * item);
  return G_SOURCE_REMOVE;
}

static void show_current(Strip *self) {
  guint position = (guint)app_editor_listed_position(self->editor);
  g_autofree char *count = g_strdup_printf(_("%u of %u"), position + 1, self->editor->listed->len);

  gtk_single_selection_set_selected(self->selection, position);
  gtk_widget_add_tick_callback(self->list, scroll_to_current, self->editor, NULL);
  gtk_label_set_text(GTK_LABEL(self->count), count);
}

static void follow_editor(Strip *self, AppChanges changes) {
  self->updating = TRUE;
  if (changes & APP_CHANGED_DOCUMENT)
    list_animations(self);
  if (changes & APP_CHANGED_LIST)
    list_frames(self);
  if (changes & (APP_CHANGED_LIST | APP_CHANGED_FRAME))
    show_current(self);
  self->updating = FALSE;
}

static void choose_frame(Strip *self) {
  guint position = gtk_single_selection_get_selected(self->selection);

  if (self->updating || position >= self->editor->listed->len)
    return;
  app_editor_settle(self->editor);
  app_editor_show_frame(self->editor, g_array_index(self->editor->listed, guint, position));
}

static void choose_animation(Strip *self) {
  if (!self->updating)
    app_editor_list_animation(self->editor,
                              (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->animations)) - 1);
}

/* The strip only scrolls sideways, so a plain wheel does that. */
static gboolean scroll_sideways(GtkAdjustment *adjustment, double dx, double dy) {
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + dy * THUMBNAIL_WIDTH);
  return TRUE;
}

static GtkWidget *new_list(Strip *self) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                              GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_item), self->editor);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
  self->selection = gtk_single_selection_new(NULL);
  self->list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->list), GTK_ORIENTATION_HORIZONTAL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Frames"), -1);

  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hexpand", TRUE,
                                     "vscrollbar-policy", GTK_POLICY_NEVER, NULL);

  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll_sideways),
                           gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(scroller)));
  gtk_widget_add_controller(self->list, wheel);
  return scroller;
}

GtkWidget *app_strip_new(AppEditor *editor) {
  Strip *self = g_new0(Strip, 1);

  self->editor = editor;
  self->animations = app_drop_down_new(_("Animation"));
  self->count = app_wide(app_label("", "numeric"));
  g_object_set(self->count, "xalign", 0.5, "width-chars", 8, NULL);

  GtkWidget *stepper = app_row(
      0, "flat-buttons",
      app_action_button(GTK_TYPE_BUTTON, "win.previous-frame", "go-previous-symbolic", NULL),
      self->count, app_action_button(GTK_TYPE_BUTTON, "win.next-frame", "go-next-symbolic", NULL),
      NULL);
  GtkWidget *side = app_column(4, "strip-side", self->animations, stepper, NULL);
  GtkWidget *root = app_row(0, "strip", side, new_list(self), NULL);

  g_object_set(side, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  app_own(root, self, NULL);
  app_watch(root, self->selection, "notify::selected", G_CALLBACK(choose_frame), self);
  app_watch(root, self->animations, "notify::selected", G_CALLBACK(choose_animation), self);
  app_watch(root, editor, "changed", G_CALLBACK(follow_editor), self);
  return root;
}
