/* app-fairness-legend.c: the map's colours, with their counts. */
#include "app/fairness/app-fairness.h"

#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "render/render-fairness.h"

/* A row for each outcome has its number. */
enum {
  HEADING_ROW = 0,
  GAP_ROW = ANALYSIS_FORGIVEN + 1,
  NAME_COLUMN = 1,
  NOW_COLUMN,
  AFTER_COLUMN,
  SWATCH_SIDE = 12
};

static RenderLegend legend_line(GtkWidget *widget, const AnalysisFairness *fairness, int outcome) {
  RenderView view = app_view_of(widget, 0, 0);

  return render_fairness_legend(&view, fairness != NULL ? fairness : &(AnalysisFairness){0},
                                outcome);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        gpointer outcome) {
  render_set_color(cr, legend_line(GTK_WIDGET(area), NULL, GPOINTER_TO_INT(outcome)).color, 1);
  cairo_paint(cr);
}

static GtkWidget *new_swatch(int outcome) {
  GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE,
                                   "content-height", SWATCH_SIDE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GINT_TO_POINTER(outcome),
                                 NULL);
  app_redraw_with_style(swatch);
  return swatch;
}

static GtkWidget *new_figure(const char *text, const char *css_classes) {
  GtkWidget *label = app_ellipsized_label(text, css_classes);

  gtk_label_set_xalign(GTK_LABEL(label), 1);
  return label;
}

static void add_row(GtkGrid *grid, int row, const char *name, const char *meaning) {
  GtkWidget *label = app_wide(app_ellipsized_label(name, NULL));

  gtk_widget_set_tooltip_text(label, meaning);
  gtk_grid_attach(grid, label, NAME_COLUMN, row, 1, 1);
  gtk_grid_attach(grid, new_figure("", "numeric"), NOW_COLUMN, row, 1, 1);
  gtk_grid_attach(grid, new_figure("", "numeric heading"), AFTER_COLUMN, row, 1, 1);
}

GtkWidget *app_fairness_legend_new(void) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 1, NULL);

  gtk_grid_attach(grid, new_figure(_("Now"), "dim-label"), NOW_COLUMN, HEADING_ROW, 1, 1);
  gtk_grid_attach(grid, new_figure(_("After"), "dim-label"), AFTER_COLUMN, HEADING_ROW, 1, 1);
  for (int outcome = ANALYSIS_AGREED; outcome <= ANALYSIS_FORGIVEN; outcome++) {
    RenderLegend line = legend_line(GTK_WIDGET(grid), NULL, outcome);

    gtk_grid_attach(grid, new_swatch(outcome), 0, outcome, 1, 1);
    add_row(grid, outcome, line.name, line.meaning);
  }
  add_row(grid, GAP_ROW, _("Widest, px"),
          _("How far apart the pixels are at the worst phantom hit"));
  app_fairness_legend_show(GTK_WIDGET(grid), NULL, NULL);
  return app_styled(GTK_WIDGET(grid), "legend");
}

static void show_column(GtkGrid *grid, int column, const AnalysisFairness *fairness) {
  for (int row = ANALYSIS_AGREED; row <= GAP_ROW; row++) {
    GtkWidget *label = gtk_grid_get_child_at(grid, column, row);
    GtkWidget *name = gtk_grid_get_child_at(grid, NAME_COLUMN, row);
    BaseNumber figure = {""};

    if (fairness != NULL)
      figure = base_number(row == GAP_ROW ? MAX(fairness->worst_gap, 0)
                                          : (double)legend_line(label, fairness, row).count);
    gtk_label_set_text(GTK_LABEL(label), figure.text);
    gtk_widget_set_visible(label, fairness != NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(GTK_LABEL(name)), -1);
  }
}

void app_fairness_legend_show(GtkWidget *legend, const AnalysisFairness *now,
                              const AnalysisFairness *after) {
  GtkGrid *grid = GTK_GRID(legend);

  show_column(grid, NOW_COLUMN, now);
  show_column(grid, AFTER_COLUMN, after);
  gtk_widget_set_visible(gtk_grid_get_child_at(grid, NOW_COLUMN, HEADING_ROW), after != NULL);
  gtk_widget_set_visible(gtk_grid_get_child_at(grid, AFTER_COLUMN, HEADING_ROW), after != NULL);
}
