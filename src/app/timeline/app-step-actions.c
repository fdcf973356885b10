#include "app/timeline/app-step-actions.h"

#include "app/model/app-animations.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

#define GROUP "steps"

static void move_earlier(AppEditor *editor) {
  app_animation_move_frames(editor, FALSE);
}

static void move_later(AppEditor *editor) {
  app_animation_move_frames(editor, TRUE);
}

static const struct {
  const char *action, *label, *tooltip;
  void (*run)(AppEditor *editor);
} commands[APP_STEP_COUNT] = {
    {GROUP ".earlier", N_("Move Earlier"), N_("Show the selected frames one step earlier"),
     move_earlier},
    {GROUP ".later", N_("Move Later"), N_("Show the selected frames one step later"), move_later},
    {GROUP ".remove", N_("Remove from Animation"),
     N_("Remove the steps that show the selected frames; the frames stay"),
     app_animation_remove_frames},
    {GROUP ".unique", N_("Make Unique"),
     N_("Copy the shared frame, with the same art, so that its shapes can differ"),
     app_animation_make_unique},
};

static const char *name_in_group(AppStepCommand command) {
  return commands[command].action + strlen(GROUP ".");
}

static void follow_editor(GActionMap *actions, AppChanges changes, const AppEditor *editor) {
  if (!(changes & APP_CHANGED_LIST))
    return;
  for (AppStepCommand command = 0; command < APP_STEP_COUNT; command++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name_in_group(command))),
        command == APP_STEP_UNIQUE ? app_editor_doc(editor)->animations->len > 0
                                   : editor->animation >= 0);
}

static void add_frames(AppEditor *editor, GVariant *animation) {
  app_animation_add_frames(editor, g_variant_get_uint32(animation));
}

static void add_action(GSimpleActionGroup *group, const char *name, const GVariantType *type,
                       GCallback run, AppEditor *editor) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);

  g_signal_connect_object(action, "activate", run, editor, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
}

void app_step_actions_install(GtkWidget *widget, AppEditor *editor) {
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  for (AppStepCommand command = 0; command < APP_STEP_COUNT; command++)
    add_action(group, name_in_group(command), NULL, G_CALLBACK(commands[command].run), editor);
  add_action(group, "add-to", G_VARIANT_TYPE_UINT32, G_CALLBACK(add_frames), editor);
  follow_editor(G_ACTION_MAP(group), APP_CHANGED_LIST, editor);
  g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), group, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group(widget, GROUP, G_ACTION_GROUP(group));
}

GtkWidget *app_step_button(AppStepCommand command) {
  return app_named(g_object_new(GTK_TYPE_BUTTON, "label", _(commands[command].label), "action-name",
                                commands[command].action, NULL),
                   _(commands[command].label), _(commands[command].tooltip));
}

static gboolean follow_link(GtkWidget *link, const char *action) {
  gtk_widget_activate_action(link, "win.focus-work", NULL);
  gtk_widget_activate_action(link, action, NULL);
  return TRUE;
}

GtkWidget *app_step_link(AppStepCommand command) {
  g_autofree char *markup = g_markup_printf_escaped("<a href='%s'>%s</a>", commands[command].action,
                                                    _(commands[command].label));
  GtkWidget *link = g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, NULL);

  g_signal_connect(link, "activate-link", G_CALLBACK(follow_link), NULL);
  return app_named(link, _(commands[command].label), _(commands[command].tooltip));
}

GtkWidget *app_step_menu_new(void) {
  g_autoptr(GMenu) model = g_menu_new();
  g_autoptr(GMenu) editing = g_menu_new();
  g_autoptr(GMenu) adding = g_menu_new();
  GMenu *animations = g_menu_new();

  for (AppStepCommand command = 0; command < APP_STEP_COUNT; command++)
    g_menu_append(editing, _(commands[command].label), commands[command].action);
  g_menu_append_section(adding, NULL, G_MENU_MODEL(animations));
  app_menu_add_section(adding, NULL, (const char *const[]){"win.new-animation", NULL});
  g_menu_append_submenu(model, _("Add to Animation"), G_MENU_MODEL(adding));
  g_menu_append_section(model, NULL, G_MENU_MODEL(editing));

  GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));

  g_object_set(menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "position", GTK_POS_TOP, NULL);
  app_own(menu, animations, g_object_unref);
  return menu;
}

void app_step_menu_show(GtkWidget *menu, const AppEditor *editor, HitloomVec2 at) {
  const Doc *doc = app_editor_doc(editor);
  GMenu *animations = app_state(menu);

  g_menu_remove_all(animations);
  for (guint i = 0; i < doc->animations->len; i++) {
    g_autoptr(GString) label = g_string_new(doc_animation(doc, i)->desc.name);

    g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

    g_menu_item_set_action_and_target(item, GROUP ".add-to", "u", i);
    g_menu_append_item(animations, item);
  }
  gtk_popover_set_pointing_to(GTK_POPOVER(menu), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(menu));
}
