/* app-tile-button.c: the form for the tileset and the tile that is painted. */
#include "app/debugger/app-debugger.h"

#include "app/replay/app-scene-commands.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

enum {
  FLIPS = 3
};

static const guint32 FLIP_BITS[FLIPS] = {HITLOOM_CELL_FLIP_X, HITLOOM_CELL_FLIP_Y,
                                         HITLOOM_CELL_FLIP_DIAGONAL};

typedef struct {
  AppReplay *replay;
  GtkWidget *form, *tile, *size[2], *flips[FLIPS], *plain;
  gboolean updating;
} TileForm;

static void refresh(TileForm *self) {
  const AppReplay *replay = self->replay;

  if (replay->reel == NULL || replay->reel->scene == NULL || !gtk_widget_get_mapped(self->form))
    return;

  const StageTiles *tiles = &replay->reel->scene->tiles;
  const Doc *doc = tiles->tileset != NULL ? stage_cast_doc(replay->cast, tiles->tileset) : NULL;
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  for (guint i = 0; doc != NULL && i < doc->frames->len; i++)
    g_ptr_array_add(names, (gpointer)doc_frame(doc, i)->desc.name);
  if (names->len == 0)
    g_ptr_array_add(names, _("Solid square"));
  self->updating = TRUE;
  app_drop_down_show(self->tile, (const char *const *)names->pdata,
                     MIN(replay->brush & HITLOOM_CELL_ID, names->len) - 1);
  app_field_show_number(self->size[0], tiles->size.x);
  app_field_show_number(self->size[1], tiles->size.y);
  for (int i = 0; i < FLIPS; i++) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->flips[i]),
                                (replay->brush & FLIP_BITS[i]) != 0);
    gtk_widget_set_sensitive(self->flips[i], doc != NULL);
  }
  gtk_widget_set_sensitive(self->plain, tiles->tileset != NULL);
  self->updating = FALSE;
}

static void follow_replay(TileForm *self, AppReplayChanges changes) {
  if (changes & APP_REPLAY_SCENE)
    refresh(self);
}

static void choose_brush(TileForm *self) {
  guint32 cell = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->tile)) + 1;

  for (int i = 0; i < FLIPS; i++)
    cell |= gtk_check_button_get_active(GTK_CHECK_BUTTON(self->flips[i])) ? FLIP_BITS[i] : 0;
  if (!self->updating && (cell & HITLOOM_CELL_ID) != 0)
    app_replay_set_brush(self->replay, TRUE, cell);
}

static void type_size(gpointer replay, guint index, double value) {
  g_autoptr(StageScene) draft = app_replay_draft(replay);

  if (draft == NULL)
    return;

  HitloomVec2 *size = &draft->tiles.size;

  value = CLAMP(value, 1, HITLOOM_MAX_SIDE);
  *size = (HitloomVec2){index == 0 || size->x <= 0 ? value : size->x,
                        index == 1 || size->y <= 0 ? value : size->y};
  app_replay_commit(replay, draft, N_("Set Tile Size"), FALSE);
}

static void drop_tileset(AppReplay *replay) {
  app_scene_set_tileset(replay, NULL);
}

GtkWidget *app_tile_button_new(AppReplay *replay) {
  const char *flips[FLIPS] = {_("Flip X"), _("Flip Y"), _("Diagonal")};
  TileForm *self = g_new0(TileForm, 1);
  GtkWidget *grid = app_form_new();
  GtkWidget *row = app_row(6, NULL, NULL);
  GtkWidget *choose =
      app_action_button(GTK_TYPE_BUTTON, "win.choose-tileset", NULL, _("Tileset or Map…"));

  self->replay = replay;
  self->tile = app_drop_down_new(_("Tile to Paint"));
  self->size[0] = app_number_field_new(replay->editor, _("Tile Width"), type_size, replay, 0);
  self->size[1] = app_number_field_new(replay->editor, _("Tile Height"), type_size, replay, 1);
  self->plain = app_named(gtk_button_new_with_label(_("Plain Squares")), _("Plain Squares"),
                          _("Use no tileset"));
  app_form_add(grid, _("Tile"), self->tile);
  app_form_add(grid, _("Size"), app_row(6, NULL, self->size[0], self->size[1], NULL));
  for (int i = 0; i < FLIPS; i++) {
    self->flips[i] = app_named(gtk_check_button_new_with_label(flips[i]), flips[i], NULL);
    g_signal_connect_swapped(self->flips[i], "toggled", G_CALLBACK(choose_brush), self);
    gtk_box_append(GTK_BOX(row), self->flips[i]);
  }
  self->form = app_column(
      8, NULL, grid, row, app_row(6, NULL, app_wide(choose), app_wide(self->plain), NULL),
      app_label(_("Painting over the same tile erases it."), "caption dim-label"), NULL);

  GtkWidget *button = app_form_button("pan-down-symbolic", _("Tile Options"), NULL, self->form);

  app_own(button, self, NULL);
  g_signal_connect_swapped(choose, "clicked", G_CALLBACK(gtk_menu_button_popdown), button);
  g_signal_connect_swapped(self->plain, "clicked", G_CALLBACK(drop_tileset), replay);
  g_signal_connect_data(self->form, "map", G_CALLBACK(refresh), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(button, self->tile, "notify::selected", G_CALLBACK(choose_brush), self);
  app_watch(button, replay, "changed", G_CALLBACK(follow_replay), self);
  return app_styled(button, "narrow");
}
