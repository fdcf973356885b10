#include "app/window/app-slicer.h"

#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "art/art-color-key.h"
#include "base/base-file.h"
#include "base/base-work.h"
#include "doc/doc-shape.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <string.h>

enum {
  CELL_WIDTH,
  CELL_HEIGHT,
  MARGIN,
  SPACING,
  GRID_NUMBERS
};

typedef struct {
  BasePicture *picture;
  ArtGrid detected;
} Sheet;

typedef struct {
  char *path;
  Sheet plain, keyed; /* the second has no picture when there is no colour key */
  const Sheet *shown;
  guint32 color_key;
  AppSlicedFunc sliced;
  gpointer state;
  GArray *cells; /* HitloomArea */
  GtkWindow *dialog;
  GtkWidget *preview, *grid_form, *summary, *accept, *origin, *single, *islands;
  GtkWidget *numbers[GRID_NUMBERS];
} Slicer;

static void slicer_free(gpointer data) {
  Slicer *self = data;

  g_free(self->path);
  base_picture_unref(self->plain.picture);
  g_clear_pointer(&self->keyed.picture, base_picture_unref);
  g_array_unref(self->cells);
  g_free(self);
}

static HitloomRect whole_picture(gpointer state) {
  const BasePicture *picture = ((Slicer *)state)->plain.picture;

  return (HitloomRect){0, 0, picture->width, picture->height};
}

static void paint(gpointer state, cairo_t *cr, const RenderView *view) {
  const Slicer *self = state;

  render_checkerboard(cr, view, whole_picture(state));
  render_picture(cr, view, self->shown->picture);
  render_set_color(cr, render_kind_color(view, "hurt"), 1);
  for (guint i = 0; i < self->cells->len; i++) {
    HitloomRect cell =
        render_rect_to_screen(view, doc_rect_from_area(g_array_index(self->cells, HitloomArea, i)));
    /* Cut to the view, and drawn as four bars, which is far quicker than a stroke. */
    double left = MAX(cell.x, -1);
    double top = MAX(cell.y, -1);
    double right = MIN(cell.x + cell.w, view->width + 1);
    double bottom = MIN(cell.y + cell.h, view->height + 1);

    if (left > right || top > bottom)
      continue;
    cairo_rectangle(cr, left, top, right - left, 1);
    cairo_rectangle(cr, left, bottom, right - left + 1, 1);
    cairo_rectangle(cr, left, top, 1, bottom - top);
    cairo_rectangle(cr, right, top, 1, bottom - top);
    cairo_fill(cr);
  }
}

static FormatSlicing read_slicing(const Slicer *self) {
  return (FormatSlicing){
      .cells = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->single)) ? FORMAT_CELLS_SINGLE
               : gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->islands))
                   ? FORMAT_CELLS_ISLANDS
                   : FORMAT_CELLS_GRID,
      .grid = {app_spin_button_read(self->numbers[CELL_WIDTH]),
               app_spin_button_read(self->numbers[CELL_HEIGHT]),
               app_spin_button_read(self->numbers[MARGIN]),
               app_spin_button_read(self->numbers[SPACING])},
      .origin = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->origin)),
      .has_color_key = self->shown == &self->keyed,
      .color_key = self->color_key,
  };
}

static void reslice(Slicer *self) {
  FormatSlicing slicing = read_slicing(self);

  g_clear_pointer(&self->cells, g_array_unref);
  self->cells = format_image_cells(self->shown->picture, &slicing);

  guint count = self->cells->len;
  g_autofree char *frames = g_strdup_printf(ngettext("%u frame", "%u frames", count), count);

  gtk_label_set_text(GTK_LABEL(self->summary), count == 0 ? _("No whole cell holds any art")
                                               : count > HITLOOM_MAX_FRAMES
                                                   ? _("Over the limit of 100,000 frames")
                                                   : frames);
  gtk_widget_set_sensitive(self->accept, count > 0 && count <= HITLOOM_MAX_FRAMES);
  gtk_widget_set_sensitive(self->grid_form, slicing.cells == FORMAT_CELLS_GRID);
  gtk_widget_queue_draw(self->preview);
}

static void use_detected(Slicer *self) {
  ArtGrid grid = self->shown->detected;
  const int values[GRID_NUMBERS] = {grid.cell_width, grid.cell_height, grid.margin, grid.spacing};

  for (int i = 0; i < GRID_NUMBERS; i++)
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->numbers[i]), values[i]);
}

/* A grid that the user typed stays. */
static void switch_color_key(Slicer *self, GtkCheckButton *check) {
  ArtGrid grid = read_slicing(self).grid;
  gboolean is_detected = memcmp(&grid, &self->shown->detected, sizeof grid) == 0;

  self->shown = gtk_check_button_get_active(check) ? &self->keyed : &self->plain;
  if (is_detected)
    use_detected(self);
  reslice(self);
}

static gboolean detect_color_key(gpointer data, GError **error) {
  Slicer *self = data;

  if (art_color_key_detect(self->plain.picture, &self->color_key))
    self->keyed.picture = art_color_key_apply(self->plain.picture, self->color_key);
  if (self->keyed.picture != NULL)
    self->keyed.detected = art_grid_detect(self->keyed.picture);
  return TRUE;
}

typedef struct {
  FormatImage image;
  FormatSlicing slicing;
  Doc *doc;
} Import;

static gboolean import(gpointer data, GError **error) {
  Import *job = data;

  job->doc = format_image_import(&job->image, 1, &job->slicing, error);
  return job->doc != NULL;
}

static void accept(Slicer *self) {
  Import job = {{self->path, self->shown->picture}, read_slicing(self)};
  g_autoptr(GError) error = NULL;
  gboolean imported = base_work_run(_("Cutting Out the Frames"), import, &job, &error);
  g_autoptr(Doc) doc = job.doc;
  g_autofree char *title = base_path_stem(self->path);
  Slicer done = *self;

  if (!imported) {
    app_alert_error(self->dialog, _("Cannot Open the File"), error);
    return;
  }
  gtk_window_destroy(self->dialog);
  done.sliced(done.state, doc, title);
}

static GtkWidget *new_modes(Slicer *self) {
  GtkWidget *grid = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Grid"), "active", TRUE,
                                 "tooltip-text", _("Cells of one size"), NULL);

  self->single = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Whole"), "group", grid,
                              "tooltip-text", _("The image is one sprite"), NULL);
  self->islands = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Islands"), "group", grid,
                               "tooltip-text", _("Each loose piece of art is a frame"), NULL);
  return app_row(0, "linked", app_wide(grid), app_wide(self->single), app_wide(self->islands),
                 NULL);
}

static void paint_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  guint32 color = GPOINTER_TO_UINT(data);

  /* A grey rim shows a white key on a light theme, and a black one on a dark theme. */
  cairo_set_source_rgb(cr, 0.5, 0.5, 0.5);
  cairo_paint(cr);
  cairo_set_source_rgb(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                       (color & 0xff) / 255.0);
  cairo_rectangle(cr, 1, 1, width - 2, height - 2);
  cairo_fill(cr);
}

static GtkWidget *new_color_key(Slicer *self) {
  g_autofree char *label = g_strdup_printf(_("Make #%06X clear"), self->color_key);
  g_autofree char *code = g_strdup_printf("#%06X", self->color_key);
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", TRUE, NULL);
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 32, "content-height", 20, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  app_named(check, label, _("The image has no alpha, and this colour looks like its background"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), paint_swatch,
                                 GUINT_TO_POINTER(self->color_key), NULL);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(switch_color_key), self);
  return app_row(6, NULL, app_wide(check), app_named(swatch, _("Colour key"), code), NULL);
}

static GtkWidget *new_options(Slicer *self) {
  const char *names[GRID_NUMBERS] = {_("Cell width"), _("Cell height"), _("Margin"), _("Spacing")};
  /* In the order of FormatOrigin. */
  const char *origins[] = {_("Under the Feet"), _("Top Left"), _("Centre"), _("Bottom Centre"),
                           NULL};
  GtkWidget *reset = gtk_button_new_with_label(_("Use the Detected Grid"));
  GtkWidget *origin_form = app_form_new();
  g_autofree char *size = g_strdup_printf(_("The image is %d × %d px. Empty cells are left out."),
                                          self->plain.picture->width, self->plain.picture->height);

  self->grid_form = app_form_new();
  for (int i = 0; i < GRID_NUMBERS; i++) {
    self->numbers[i] = app_spin_button(names[i], i < MARGIN, HITLOOM_MAX_SIDE, 1);
    app_form_add(self->grid_form, names[i], self->numbers[i]);
  }
  gtk_grid_attach(GTK_GRID(self->grid_form), reset, 0, GRID_NUMBERS, 2, 1);
  g_signal_connect_swapped(reset, "clicked", G_CALLBACK(use_detected), self);
  self->origin = app_named(gtk_drop_down_new_from_strings(origins), _("Origin"),
                           _("The point that a game places, and flips the sprite about"));
  app_form_add(origin_form, _("Origin"), self->origin);
  self->summary = app_wrapping_label("", "title-3");

  GtkWidget *options =
      app_column(18, "dialog-form inspector",
                 app_column(2, NULL, self->summary, app_wrapping_label(size, "dim-label"), NULL),
                 new_modes(self), self->grid_form, origin_form, NULL);

  if (self->keyed.picture != NULL)
    gtk_box_insert_child_after(GTK_BOX(options), new_color_key(self),
                               gtk_widget_get_first_child(options));
  gtk_widget_set_hexpand(options, FALSE);
  return options;
}

void app_slicer_show(GtkWindow *parent, const char *path, BasePicture *picture,
                     const ArtGrid *detected, AppSlicedFunc sliced, gpointer state) {
  static const AppViewportClient client = {paint, whole_picture, .margin = 12};
  Slicer *self = g_new0(Slicer, 1);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *title = g_strdup_printf(_("Slice “%s”"), name);

  *self = (Slicer){
      g_strdup(path), {base_picture_ref(picture), *detected}, .sliced = sliced, .state = state};
  if (!base_work_run(_("Looking for a Colour Key"), detect_color_key, self, NULL))
    g_clear_pointer(&self->keyed.picture, base_picture_unref);
  self->shown = self->keyed.picture != NULL ? &self->keyed : &self->plain;
  self->preview = app_viewport_new(_("Preview"), &client, self);
  self->dialog =
      app_question_new(parent, title, _("Open"),
                       app_row(0, NULL, self->preview, new_options(self), NULL), &self->accept);
  app_own(self->dialog, self, slicer_free);
  use_detected(self);
  for (int i = 0; i < GRID_NUMBERS; i++) {
    app_watch(self->preview, self->numbers[i], "changed", G_CALLBACK(reslice), self);
    app_spin_button_activates(self->numbers[i], self->accept);
  }
  g_signal_connect_swapped(self->single, "toggled", G_CALLBACK(reslice), self);
  g_signal_connect_swapped(self->islands, "toggled", G_CALLBACK(reslice), self);
  g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(accept), self);
  reslice(self);
  g_object_set(self->dialog, "default-width", 960, "default-height", 620, "focus-widget",
               self->accept, NULL);
  gtk_window_present(self->dialog);
}
