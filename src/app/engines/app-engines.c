#include "app/engines/app-engines.h"

#include "app/widgets/app-widgets.h"
#include "stage/engines/stage-engines.h"

typedef struct {
  GtkWidget *root, *title, *mark, *outcome;
} Row;

typedef struct {
  AppBout *bout;
  GtkWidget *root;
  Row rows[STAGE_ENGINES];
} Engines;

static void show_row(const Row *row, const char *outcome, const char *words, gboolean differs,
                     gboolean dim) {
  /* Translators: an engine, and what it says in sentences. */
  g_autofree char *name =
      g_strdup_printf(_("%s. %s"), gtk_label_get_text(GTK_LABEL(row->title)), words);

  if (g_strcmp0(gtk_widget_get_tooltip_text(row->root), words) == 0)
    return;
  app_named(row->root, name, words);
  gtk_label_set_text(GTK_LABEL(row->outcome), outcome);
  gtk_widget_set_visible(row->mark, differs);
  app_set_class(row->root, "warning", differs);
  app_set_class(row->root, "caption", !differs);
  app_set_class(row->root, "caption-heading", differs);
  app_set_class(row->outcome, "dim-label", dim);
}

static void show_answers(Engines *self) {
  const StageVerdict *verdict = self->bout->verdict;
  const AppSide *sides = self->bout->sides;

  if (!gtk_widget_get_mapped(self->root))
    return;
  for (guint i = 0; i < STAGE_ENGINES; i++) {
    if (verdict == NULL) {
      show_row(&self->rows[i], _("cannot say"), self->bout->problem, FALSE, TRUE);
      continue;
    }

    StageEngineAnswer answer =
        stage_engine_ask(stage_engine(i), verdict, stage_actor_frame(&sides[APP_SIDE_A].actor),
                         stage_actor_frame(&sides[APP_SIDE_B].actor), NULL);
    g_autofree char *words = stage_engine_words(&answer);

    show_row(&self->rows[i], stage_engine_outcome_words(&answer), words, answer.differs,
             answer.outcome == STAGE_ENGINE_CANNOT_SAY);
  }
}

static GtkWidget *new_row(Row *row, const StageEngine *engine) {
  row->title = app_wide(app_ellipsized_label(stage_engine_title(engine), NULL));
  row->mark =
      g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", 12, NULL);
  app_named(row->mark, _("Differs from Hitloom"), NULL);
  /* The row's tooltip is the one to show. */
  gtk_widget_set_can_target(row->mark, FALSE);
  row->outcome = app_label("", NULL);
  row->root = app_row(4, "caption", row->title, row->mark, row->outcome, NULL);
  return row->root;
}

GtkWidget *app_engines_new(AppBout *bout) {
  Engines *self = g_new0(Engines, 1);
  GtkWidget *heading = app_label(_("Other engines"), "heading");

  gtk_widget_set_tooltip_text(
      heading,
      _("What each engine’s own function would say. "
        "A warning sign marks a verdict that is not Hitloom’s; point at its row for the reason."));
  self->bout = bout;
  self->root = app_column(2, NULL, heading, NULL);
  for (guint i = 0; i < STAGE_ENGINES; i++)
    gtk_box_append(GTK_BOX(self->root), new_row(&self->rows[i], stage_engine(i)));
  app_own(self->root, self, NULL);
  app_watch(self->root, bout, "changed", G_CALLBACK(show_answers), self);
  g_signal_connect_data(self->root, "map", G_CALLBACK(show_answers), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self->root;
}
