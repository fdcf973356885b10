#include "app/widgets/app-keys.h"

#include "app/widgets/app-widgets.h"

const AppKey *app_keys(void) {
  static const AppKey keys[] = {
      {"win.open", "<Control>o", N_("Open"), N_("Files")},
      {"win.open-folder", "<Control><Shift>o", N_("Open a Folder of Frames")},
      {"win.new", "<Control>n", N_("New Blank Document")},
      {"win.save", "<Control>s", N_("Save")},
      {"win.save-as", "<Control><Shift>s", N_("Save As")},
      {"win.export", "<Control><Shift>e", N_("Export")},
      {"win.export-again", "<Control>e", N_("Export Again")},
      {"win.close-document", "<Control>w", N_("Close Document")},
      {"win.keys", "<Control>p|<Control>question", N_("Commands and Keys")},
      {"app.preferences", "<Control>comma", N_("Preferences")},
      {"win.about", NULL, N_("About Hitloom")},
      {"app.quit", "<Control>q", N_("Quit")},

      {"win.tool::select", "v", N_("Select"), N_("Tools")},
      {"win.tool::rect", "r", N_("Rectangle")},
      {"win.tool::circle", "c", N_("Circle")},
      {"win.tool::capsule", "u", N_("Capsule")},
      {"win.tool::polygon", "p", N_("Polygon")},
      {"win.tool::point", "i", N_("Point")},
      {"win.tool::cut", "k", N_("Cut")},
      {NULL, "Return", N_("Place the Chosen Tool’s Shape")},
      {NULL, "Control_L", N_("Drag by Quarter Pixels")},
      {NULL, "Shift_L", N_("Drag Straight, or Add to the Selection")},
      {"win.cancel", "Escape", N_("Cancel a Drag, or Select Nothing")},

      {"win.fit", "f", N_("Fit to the Pixels"), N_("Shapes")},
      {"win.fit-panel", "<Shift>f", N_("Fit Boxes, Parts or an Outline")},
      {"win.split", "<Shift>k", N_("Split into Parts")},
      {"win.merge", "m", N_("Merge")},
      {"win.shrink-panel", "g", N_("Shrink or Grow")},
      {"win.shrink", "minus|KP_Subtract", N_("Shrink by 1 px")},
      {"win.grow", "plus|equal|KP_Add", N_("Grow by 1 px")},
      {"win.rename", "F2", N_("Name the Part")},
      {"win.copy", "<Control>c", N_("Copy")},
      {"win.paste", "<Control>v", N_("Paste in Place")},
      {"win.duplicate", "<Control>d", N_("Duplicate")},
      {"win.delete", "Delete|BackSpace|KP_Delete", N_("Delete")},
      {NULL, "Right", N_("Nudge; with Shift, by 10 px")},
      {NULL, "<Alt>Right", N_("Resize; with Shift, by 10 px")},
      {"win.select-all", "<Control>a", N_("Select All")},
      {"win.select-next", "bracketright", N_("Select the Next Shape")},
      {"win.select-previous", "bracketleft", N_("Select the Previous Shape")},
      {"win.convert(0)", NULL, N_("Convert to a Rectangle")},
      {"win.convert(1)", NULL, N_("Convert to a Circle")},
      {"win.convert(2)", NULL, N_("Convert to a Capsule")},
      {"win.convert(3)", NULL, N_("Convert to a Polygon")},
      {"win.convert(4)", NULL, N_("Convert to a Point")},
      {"win.undo", "<Control>z", N_("Undo")},
      {"win.redo", "<Control><Shift>z|<Control>y", N_("Redo")},

      {"win.hide-part", "<Control>h", N_("Hide the Part"), N_("Parts")},
      {"win.lock-part", "<Control>l", N_("Lock the Part")},
      {"win.solo-part", "slash|KP_Divide", N_("Solo the Part, or End Solo")},
      {"win.release-parts", "<Control><Shift>h", N_("Show and Unlock All")},

      {"win.next-frame", "period", N_("Next Frame"), N_("Frames")},
      {"win.previous-frame", "comma", N_("Previous Frame")},
      {"win.mark-next", "greater", N_("Select Frames to the Right")},
      {"win.mark-previous", "less", N_("Select Frames to the Left")},
      {"win.play", "Return|KP_Enter", N_("Play or Pause")},
      {"win.onion-skin", "F3", N_("Onion Skin")},
      {"win.new-animation", "n", N_("New Animation from the Selected Frames")},
      {"win.scope::frame", "1", N_("This Frame")},
      {"win.scope::selected", "2", N_("The Selected Frames")},
      {"win.scope::animation", "3", N_("The Animation")},
      {"win.scope::all", "4", N_("All Frames")},
      {"win.hold", "h", N_("Hold These Shapes")},
      {"win.tween", "<Shift>t", N_("Tween from First to Last")},
      {"win.track", "j", N_("Track These Shapes’ Pixels")},
      {"win.steady", "<Shift>h", N_("Make One Steady Box")},
      {"win.mirror", "<Shift>m", N_("Mirror About the Origin")},

      {"win.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add", N_("Zoom In"), N_("View")},
      {"win.zoom-out", "<Control>minus|<Control>KP_Subtract", N_("Zoom Out")},
      {"win.zoom-fit", "<Control>0", N_("Zoom to Fit")},
      {NULL, "space", N_("Hold and Drag to Pan")},
      {"win.show-solid", "o", N_("Show Solid Pixels")},
      {"win.show-grid", "<Control>g", N_("Show Pixel Grid")},
      {"win.show-labels", "l", N_("Show Part Names")},
      {"win.snap", NULL, N_("Snap to Whole Pixels")},
      {"win.snap-edges", NULL, N_("Snap to Shapes and Art")},
      {"app.dark", NULL, N_("Dark Style")},
      {"win.view::edit", "<Alt>1", N_("Canvas Only")},
      {"win.view::both", "<Alt>2", N_("Canvas and Stage")},
      {"win.view::test", "<Alt>3", N_("Stage Only")},
      {"win.sidebar::shapes", "<Control>1", N_("Show the Shapes")},
      {"win.sidebar::why", "<Control>2", N_("Show Why It Hits or Misses")},
      {"win.sidebar::fairness", "<Control>3", N_("Show the Fairness Map")},
      {"win.sidebar::problems", "<Control>4", N_("Show the Problems")},

      {"win.test", "t", N_("Go to the Stage, or Back"), N_("Stage")},
      {NULL, "w a s d", N_("Move the Sprite; with Shift, by 10 px")},
      {"win.flip-x", "x", N_("Flip Left to Right")},
      {"win.flip-y", "y", N_("Flip Upside Down")},

      {"win.new-scene", "<Control><Shift>n", N_("New Scene from the Stage"),
       N_("Scenes and Traces")},
      {"win.next-tick", "period", N_("Next Tick")},
      {"win.previous-tick", "comma", N_("Previous Tick")},
      {"win.next-hit", "Page_Down", N_("Next Hit")},
      {"win.previous-hit", "Page_Up", N_("Previous Hit")},
      {"win.first-tick", "Home", N_("First Tick")},
      {"win.last-tick", "End", N_("Last Tick")},
      {NULL, "w a s d", N_("Drive Actor A, and Record It")},
      {"win.paint-tiles", "b", N_("Paint Tiles")},
      {"win.choose-tileset", NULL, N_("Choose a Tileset or a Map")},
      {"win.add-actor", "<Shift>n", N_("Add an Actor from This File")},
      {"win.add-actor-from", NULL, N_("Add an Actor from Another File…")},
      {"win.edit-actor", "e", N_("Edit Actor A’s Boxes")},
      {"win.save-test", "<Control>t", N_("Save This Moment as a Test")},
      {"win.save-scene-as", NULL, N_("Save the Scene As…")},
      {"win.close-scene", "<Control><Shift>w", N_("Close the Scene or Trace")},
      {NULL, NULL, NULL},
  };

  return keys;
}

const AppKey *app_key_find(const char *action) {
  const AppKey *key = app_keys();

  while (key->label != NULL && g_strcmp0(key->action, action) != 0)
    key++;
  g_assert(key->label != NULL);
  return key;
}

char *app_key_accelerator(const AppKey *key) {
  return key->keys != NULL ? g_strndup(key->keys, strcspn(key->keys, "|")) : NULL;
}

char *app_key_tooltip(const AppKey *key, const char *label) {
  g_autofree char *accelerator = app_key_accelerator(key);
  GdkModifierType modifiers = 0;
  guint keyval = 0;

  if (accelerator == NULL)
    return g_strdup(label != NULL ? label : _(key->label));
  gtk_accelerator_parse(accelerator, &keyval, &modifiers);

  g_autofree char *shown = gtk_accelerator_get_label(keyval, modifiers);

  /* Translators: a command, and its keys. */
  return g_strdup_printf(C_("tooltip", "%s (%s)"), label != NULL ? label : _(key->label), shown);
}

void app_menu_add_section(GMenu *menu, const char *title, const char *const *actions) {
  g_autoptr(GMenu) section = g_menu_new();

  for (; *actions != NULL; actions++) {
    const AppKey *key = app_key_find(*actions);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(key->label), key->action);
    g_autofree char *accelerator = app_key_accelerator(key);

    if (accelerator != NULL)
      g_menu_item_set_attribute(item, "accel", "s", accelerator);
    g_menu_append_item(section, item);
  }
  g_menu_append_section(menu, title, G_MENU_MODEL(section));
}

static gboolean is_typing(GtkWidget *window) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));

  return focus != NULL &&
         (GTK_IS_EDITABLE(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL);
}

gboolean app_key_run(const AppKey *key, GtkWidget *window) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  g_action_parse_detailed_name(key->action, &name, &target, NULL);
  return gtk_widget_activate_action_variant(window, name, target);
}

static gboolean take_key(GtkWidget *window, GVariant *arguments, gpointer data) {
  const AppKey *key = data;

  /* An empty field passes on its own keys, such as Ctrl+A, which must not then act on shapes. */
  if (is_typing(window) && !g_str_equal(key->keys, "Escape") &&
      (!g_str_has_prefix(key->keys, "<Control>") ||
       g_strv_contains((const char *[]){"<Control>a", "<Control>c", "<Control>v", NULL},
                       key->keys)))
    return FALSE;
  return app_key_run(key, window);
}

/* These run after the focused widget has had the key, unlike an application's accelerators. */
void app_keys_install(GtkWidget *window) {
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (const AppKey *key = app_keys(); key->label != NULL; key++)
    if (key->action != NULL && key->keys != NULL)
      gtk_shortcut_controller_add_shortcut(
          GTK_SHORTCUT_CONTROLLER(controller),
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key->keys),
                           gtk_callback_action_new(take_key, (gpointer)key, NULL)));
  gtk_widget_add_controller(window, controller);
}
