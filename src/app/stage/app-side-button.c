#include "app/stage/app-side-button.h"

#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

enum {
  POSE_X,
  POSE_Y,
  POSE_SCALE,
  POSE_ANGLE,
  POSE_NUMBERS
};

typedef struct {
  AppBout *bout;
  int side;
  GtkWidget *popover, *summary, *file, *use_edited, *frames, *flip_x, *flip_y;
  GtkWidget *numbers[POSE_NUMBERS];
  gboolean updating;
} SideButton;

static const AppSide *side_of(const SideButton *self) {
  return &self->bout->sides[self->side];
}

static double *pose_number(HitloomPose *pose, guint index) {
  double *numbers[POSE_NUMBERS] = {&pose->x, &pose->y, &pose->scale, &pose->angle};

  return numbers[index];
}

/* The edited file's list begins with the choice to follow the canvas. */
static int first_listed_frame(const SideButton *self) {
  return side_of(self)->other == NULL ? APP_FOLLOW_CANVAS : 0;
}

static void list_frames(SideButton *self) {
  const Doc *doc = side_of(self)->actor.doc;
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  if (first_listed_frame(self) == APP_FOLLOW_CANVAS)
    g_ptr_array_add(names, _("Same as the Canvas"));
  for (guint i = 0; i < doc->frames->len; i++)
    g_ptr_array_add(names, (gpointer)doc_frame(doc, i)->desc.name);

  g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)names->pdata);

  gtk_drop_down_set_model(GTK_DROP_DOWN(self->frames), G_LIST_MODEL(model));
}

static void follow_bout(SideButton *self, gboolean recast) {
  const AppSide *side = side_of(self);
  HitloomPose pose = side->actor.sprite.pose;
  guint chosen = side->frame - first_listed_frame(self);

  self->updating = TRUE;
  if (recast)
    list_frames(self);
  if (chosen < g_list_model_get_n_items(gtk_drop_down_get_model(GTK_DROP_DOWN(self->frames))))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->frames), chosen);
  gtk_label_set_text(GTK_LABEL(self->summary), stage_actor_frame(&side->actor)->desc.name);
  gtk_label_set_text(GTK_LABEL(self->file), side->other != NULL ? side->title : _("This File"));
  gtk_widget_set_sensitive(self->use_edited, side->other != NULL);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->flip_x), (pose.flip & HITLOOM_FLIP_X) != 0);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->flip_y), (pose.flip & HITLOOM_FLIP_Y) != 0);
  for (guint i = 0; i < POSE_NUMBERS; i++)
    app_field_show_number(self->numbers[i], *pose_number(&pose, i));
  self->updating = FALSE;
}

static void choose_frame(SideButton *self) {
  if (!self->updating)
    app_bout_set_frame(self->bout, self->side,
                       first_listed_frame(self) +
                           (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->frames)));
}

static void choose_flips(SideButton *self) {
  HitloomPose pose = side_of(self)->actor.sprite.pose;

  pose.flip = (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->flip_x)) ? HITLOOM_FLIP_X : 0) |
              (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->flip_y)) ? HITLOOM_FLIP_Y : 0);
  if (!self->updating)
    app_bout_set_pose(self->bout, self->side, &pose);
}

static void type_number(gpointer state, guint index, double value) {
  SideButton *self = state;
  HitloomPose pose = side_of(self)->actor.sprite.pose;

  *pose_number(&pose, index) = value;
  app_bout_set_pose(self->bout, self->side, &pose);
}

/* So that WASD works at once. */
static void return_to_stage(GtkWidget *button) {
  gtk_widget_activate_action(button, "win.focus-stage", NULL);
}

static void choose_file(SideButton *self) {
  gtk_popover_popdown(GTK_POPOVER(self->popover));
  gtk_widget_activate_action(self->popover, "win.cast", "i", self->side);
}

static void use_edited_file(SideButton *self) {
  app_bout_cast(self->bout, self->side, NULL, NULL);
}

static GtkWidget *new_file_row(SideButton *self) {
  GtkWidget *choose = gtk_button_new_from_icon_name("document-open-symbolic");

  self->file = app_wide(app_ellipsized_label("", NULL));
  self->use_edited = gtk_button_new_from_icon_name("edit-clear-symbolic");
  g_object_set(self->file, "max-width-chars", 14, NULL);
  g_signal_connect_swapped(choose, "clicked", G_CALLBACK(choose_file), self);
  g_signal_connect_swapped(self->use_edited, "clicked", G_CALLBACK(use_edited_file), self);
  return app_row(6, NULL, self->file,
                 app_row(0, "linked", app_named(choose, _("Use Another File"), NULL),
                         app_named(self->use_edited, _("Use This File"), NULL), NULL),
                 NULL);
}

static GtkWidget *new_form(SideButton *self) {
  const char *names[POSE_NUMBERS] = {_("Position X"), _("Position Y"), _("Scale"), _("Angle")};
  GtkWidget *form = app_styled(app_form_new(), "popover-form");

  for (guint i = 0; i < POSE_NUMBERS; i++)
    self->numbers[i] = app_number_field_new(self->bout->editor, names[i], type_number, self, i);
  self->frames = app_drop_down_new(_("Frame"));
  self->flip_x = app_icon_toggle("hitloom-flip-x-symbolic", _("Flipped Left to Right"));
  self->flip_y = app_icon_toggle("hitloom-flip-y-symbolic", _("Flipped Upside Down"));
  app_form_add(form, _("File"), new_file_row(self));
  app_form_add(form, _("Frame"), self->frames);
  app_form_add(form, _("Position"),
               app_row(6, NULL, self->numbers[POSE_X], self->numbers[POSE_Y], NULL));
  app_form_add(form, _("Flip"), app_row(0, "linked", self->flip_x, self->flip_y, NULL));
  app_form_add(form, _("Scale, ×"), self->numbers[POSE_SCALE]);
  app_form_add(form, _("Angle, °"), self->numbers[POSE_ANGLE]);
  return form;
}

GtkWidget *app_side_button_new(AppBout *bout, int side) {
  SideButton *self = g_new0(SideButton, 1);
  const char *letter = side == APP_SIDE_A ? "A" : "B";
  g_autofree char *name = g_strdup_printf(_("Sprite %s"), letter);
  g_autofree char *tooltip = g_strdup_printf(_("The file, frame and pose of sprite %s"), letter);

  self->bout = bout;
  self->side = side;
  self->summary = app_ellipsized_label("", NULL);
  self->popover = g_object_new(GTK_TYPE_POPOVER, "child", new_form(self), NULL);
  g_object_set(self->summary, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 12, NULL);

  GtkWidget *button = app_menu_button(name, tooltip);

  g_object_set(button, "popover", self->popover, "always-show-arrow", TRUE, "child",
               app_row(6, NULL, app_label(letter, "side-letter"), self->summary, NULL), NULL);

  app_own(button, self, NULL);
  g_signal_connect_object(self->popover, "closed", G_CALLBACK(return_to_stage), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  app_watch(button, self->frames, "notify::selected", G_CALLBACK(choose_frame), self);
  app_watch(button, self->flip_x, "toggled", G_CALLBACK(choose_flips), self);
  app_watch(button, self->flip_y, "toggled", G_CALLBACK(choose_flips), self);
  app_watch(button, bout, "changed", G_CALLBACK(follow_bout), self);
  follow_bout(self, TRUE);
  return button;
}
