#include "app/window/app-welcome.h"

#include "app/model/app-samples.h"
#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"
#include "app/window/app-settings.h"
#include "base/base-file.h"
#include "doc/doc-shape.h"
#include "render/render-pixels.h"

enum {
  COLUMNS = 3,
  RECENT_FILES = 6,
  PICTURE_WIDTH = 112,
  PICTURE_HEIGHT = 76
};

/* The picture is the sample's own stage, set on first showing. */
static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sample) {
  RenderView view = app_view_of(GTK_WIDGET(area), width, height);
  AppBout *bout = app_state(area);

  if (bout == NULL) {
    g_autoptr(AppEditor) editor = app_editor_new();

    bout = app_bout_new(editor);
    app_own(area, bout, g_object_unref);
    app_sample_open(sample, bout, NULL); /* a click on the card tells of any failure */
  }

  const StageActor *a = &bout->sides[APP_SIDE_A].actor;
  const StageActor *b = &bout->sides[APP_SIDE_B].actor;

  render_view_fit(&view, doc_rect_union(stage_actor_extent(a), stage_actor_extent(b)), 1);
  render_actor_art(cr, &view, a);
  render_actor_art(cr, &view, b);
}

static GtkWidget *new_card(const AppSample *sample) {
  GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                    "content-height", PICTURE_HEIGHT, NULL);
  GtkWidget *words = app_column(2, NULL, app_label(_(sample->title), "heading"),
                                app_wrapping_label(_(sample->blurb), "dim-label blurb"), NULL);
  GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child",
                                 app_row(12, NULL, picture, app_wide(words), NULL), NULL);

  gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_sample, (gpointer)sample, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", sample->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.sample");
  return app_named(app_styled(card, "card sample"), _(sample->title), _(sample->blurb));
}

static GtkWidget *new_greeting(void) {
  GtkWidget *icon =
      g_object_new(GTK_TYPE_IMAGE, "icon-name", "org.hitloom.Editor", "pixel-size", 128, NULL);
  GtkWidget *open = app_action_button(GTK_TYPE_BUTTON, "win.open", NULL, _("Open a Sprite…"));
  GtkWidget *blank = app_action_button(GTK_TYPE_BUTTON, "win.new", NULL, _("Start Blank"));
  GtkWidget *words = app_column(
      8, NULL, app_label(_("Draw a hitbox. See if it hits."), "title-1"),
      app_label(_("Open or drop a sheet, an atlas, or an Aseprite, Tiled or MUGEN file."),
                "dim-label"),
      app_row(12, "welcome-actions", app_styled(open, "pill suggested-action"),
              app_styled(blank, "pill"), NULL),
      NULL);
  GtkWidget *greeting = app_row(28, NULL, icon, words, NULL);

  gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
  gtk_widget_set_halign(greeting, GTK_ALIGN_CENTER);
  return greeting;
}

/* `section` ends with the row of buttons. */
static void list_recent_files(GtkWidget *section) {
  g_auto(GStrv) paths = app_settings_recent_files();
  GtkWidget *row = app_row(8, NULL, NULL);

  for (guint i = 0; paths[i] != NULL && i < RECENT_FILES; i++) {
    g_autofree char *stem = base_path_stem(paths[i]);
    g_autofree char *whole = g_filename_display_name(paths[i]);
    g_autofree char *uri = g_filename_to_uri(paths[i], NULL, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", app_ellipsized_label(stem, NULL), NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-recent");
    gtk_box_append(GTK_BOX(row), app_named(button, stem, whole));
  }
  gtk_box_remove(GTK_BOX(section), gtk_widget_get_last_child(section));
  gtk_box_append(GTK_BOX(section), row);
  gtk_widget_set_visible(gtk_widget_get_first_child(section), paths[0] != NULL);
}

static GtkWidget *new_recent_files(void) {
  GtkWidget *section =
      app_column(10, NULL, app_label(_("Recent"), "heading"), app_row(0, NULL, NULL), NULL);

  g_signal_connect(section, "map", G_CALLBACK(list_recent_files), NULL);
  return section;
}

static GtkWidget *new_scenes(void) {
  GtkWidget *row = app_row(8, NULL, NULL);

  for (const AppSample *scene = app_sample_scenes(); scene->id != NULL; scene++) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", app_ellipsized_label(_(scene->title), NULL), NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", scene->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.sample");
    gtk_box_append(GTK_BOX(row), app_named(button, _(scene->title), _(scene->blurb)));
  }
  return app_column(10, NULL, app_label(_("Or replay a scene"), "heading"), row, NULL);
}

GtkWidget *app_welcome_new(void) {
  GtkWidget *cards = g_object_new(GTK_TYPE_GRID, "row-spacing", 12, "column-spacing", 12,
                                  "column-homogeneous", TRUE, NULL);

  for (int i = 0; app_samples()[i].id != NULL; i++)
    gtk_grid_attach(GTK_GRID(cards), new_card(&app_samples()[i]), i % COLUMNS, i / COLUMNS, 1, 1);

  GtkWidget *page = app_column(
      20, "welcome", new_greeting(), new_recent_files(),
      app_column(10, NULL, app_label(_("Or play with a sample"), "heading"), cards, NULL),
      new_scenes(), NULL);

  gtk_widget_set_valign(page, GTK_ALIGN_CENTER);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                      g_object_new(ADW_TYPE_CLAMP, "maximum-size", 1040, "tightening-threshold",
                                   1040, "child", page, NULL),
                      NULL);
}
