#include "app/stage/app-pairs-button.h"

#include "app/model/app-commands.h"
#include "app/widgets/app-widgets.h"

enum {
  MAX_KINDS = 8 /* in the table; the pairs of any others are kept as they are */
};

typedef struct {
  const char *label; /* to be translated */
  gsize count;       /* 0: all kinds meet */
  HitloomKindPair pairs[4];
} Preset;

static const Preset PRESETS[] = {
    {N_("All"), 0, {{NULL, NULL}}},
    {N_("Fighter"), 2, {{"hit", "hurt"}, {"push", "push"}}},
    {N_("Platformer"),
     4,
     {{"hit", "hurt"}, {"push", "push"}, {"sensor", "push"}, {"sensor", "hurt"}}},
    {N_("Shooter"), 3, {{"hit", "hurt"}, {"hurt", "hurt"}, {"hit", "push"}}},
};

typedef struct {
  AppBout *bout;
  GtkWidget *button, *holder;
  GPtrArray *kinds; /* of the table on show; owned */
  gboolean updating;
} Pairs;

static void pairs_free(gpointer data) {
  g_ptr_array_unref(((Pairs *)data)->kinds);
  g_free(data);
}

static GtkGrid *table(const Pairs *self) {
  return GTK_GRID(adw_bin_get_child(ADW_BIN(self->holder)));
}

/* The table is a triangle: `column` is at most `row`. */
static GtkCheckButton *check_at(const Pairs *self, guint row, guint column) {
  return GTK_CHECK_BUTTON(gtk_grid_get_child_at(table(self), (int)column, (int)row));
}

static void follow_bout(Pairs *self) {
  const HitloomRules *rules = &self->bout->rules;
  g_autofree char *count =
      g_strdup_printf(ngettext("%u pair of kinds", "%u pairs of kinds", rules->pair_count),
                      (guint)rules->pair_count);

  gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->button))),
                     rules->pairs != NULL ? count : _("All kinds meet"));
  self->updating = TRUE;
  for (guint row = 0; row < self->kinds->len; row++)
    for (guint column = 0; column <= row; column++)
      gtk_check_button_set_active(
          check_at(self, row, column),
          hitloom_rules_allow(rules, self->kinds->pdata[row], self->kinds->pdata[column]));
  self->updating = FALSE;
}

static gboolean has_kind(const Pairs *self, const char *kind) {
  return g_ptr_array_find_with_equal_func(self->kinds, kind, g_str_equal, NULL);
}

static void read_table(Pairs *self) {
  g_autoptr(GArray) pairs = g_array_sized_new(FALSE, FALSE, sizeof(HitloomKindPair), 1);
  HitloomRules rules = self->bout->rules;

  if (self->updating)
    return;
  for (gsize i = 0; i < rules.pair_count; i++)
    if (!has_kind(self, rules.pairs[i].a) || !has_kind(self, rules.pairs[i].b))
      g_array_append_vals(pairs, &rules.pairs[i], 1);
  for (guint row = 0; row < self->kinds->len; row++)
    for (guint column = 0; column <= row; column++)
      if (gtk_check_button_get_active(check_at(self, row, column)))
        g_array_append_vals(
            pairs, &(HitloomKindPair){self->kinds->pdata[row], self->kinds->pdata[column]}, 1);
  rules.pairs = &g_array_index(pairs, HitloomKindPair, 0);
  rules.pair_count = pairs->len;
  app_command_set_rules(self->bout->editor, &rules);
}

static void add_kind(Pairs *self, const char *kind) {
  if (self->kinds->len < MAX_KINDS && !has_kind(self, kind))
    g_ptr_array_add(self->kinds, g_strdup(kind));
}

static GtkWidget *kind_label(const char *kind, double xalign) {
  GtkWidget *label = app_ellipsized_label(kind, NULL);

  g_object_set(label, "max-width-chars", 8, "xalign", xalign, NULL);
  return label;
}

static void build_table(GtkMenuButton *button, gpointer data) {
  Pairs *self = data;
  static const char *const usual[] = {"hurt", "hit", "push", "sensor"};
  GtkWidget *grid =
      g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6, NULL);

  g_ptr_array_set_size(self->kinds, 0);
  for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
    add_kind(self, usual[i]);
  for (int side = 0; side < APP_SIDES; side++)
    for (guint i = 0; i < self->bout->sides[side].actor.doc->parts->len; i++)
      add_kind(self, doc_part(self->bout->sides[side].actor.doc, i)->kind);
  for (int row = 0; row < (int)self->kinds->len; row++) {
    const char *kind = self->kinds->pdata[row];

    gtk_grid_attach(GTK_GRID(grid), kind_label(kind, 0), -1, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), kind_label(kind, 0.5), row, (int)self->kinds->len, 1, 1);
    for (int column = 0; column <= row; column++) {
      g_autofree char *name =
          g_strdup_printf(_("%s meets %s"), kind, (const char *)self->kinds->pdata[column]);
      GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);

      g_signal_connect_swapped(check, "toggled", G_CALLBACK(read_table), self);
      gtk_grid_attach(GTK_GRID(grid), app_named(check, name, NULL), column, row, 1, 1);
    }
  }
  adw_bin_set_child(ADW_BIN(self->holder), grid);
  follow_bout(self);
}

static void choose_preset(GtkWidget *button, Pairs *self) {
  const Preset *preset = g_object_get_data(G_OBJECT(button), "preset");
  HitloomRules rules = self->bout->rules;

  rules.pairs = preset->count > 0 ? preset->pairs : NULL;
  rules.pair_count = preset->count;
  app_command_set_rules(self->bout->editor, &rules);
}

GtkWidget *app_pairs_button_new(AppBout *bout) {
  Pairs *self = g_new0(Pairs, 1);
  GtkWidget *presets = app_row(0, "linked", NULL);

  self->bout = bout;
  self->kinds = g_ptr_array_new_with_free_func(g_free);
  self->holder = adw_bin_new();
  self->button =
      app_menu_button(_("Kinds That Meet"), _("Which kinds of shape can hit each other"));
  for (guint i = 0; i < G_N_ELEMENTS(PRESETS); i++) {
    GtkWidget *button = gtk_button_new_with_label(_(PRESETS[i].label));

    g_object_set_data(G_OBJECT(button), "preset", (gpointer)&PRESETS[i]);
    g_signal_connect(button, "clicked", G_CALLBACK(choose_preset), self);
    gtk_box_append(GTK_BOX(presets), app_wide(button));
  }

  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child",
                   app_column(10, "popover-form", app_label(_("Kinds That Meet"), "heading"),
                              presets, self->holder, NULL),
                   NULL);

  g_object_set(self->button, "popover", popover, "child", app_label("", NULL), "always-show-arrow",
               TRUE, "direction", GTK_ARROW_UP, NULL);
  app_own(self->button, self, pairs_free);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), build_table, self, NULL);
  app_watch(self->button, bout, "changed", G_CALLBACK(follow_bout), self);
  follow_bout(self);
  return self->button;
}
