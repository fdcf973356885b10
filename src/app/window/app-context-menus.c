#include "app/window/app-context-menus.h"

#include "app/canvas/app-canvas.h"
#include "app/model/app-part-states.h"
#include "app/stage/app-stage.h"
#include "app/tools/tool-grip.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-viewport.h"
#include "base/base-text.h"

/* The shape under the pointer is what the menu is about, unless it is one of several selected. */
static void aim_at_shape(gpointer data, const AppPointer *pointer) {
  AppEditor *editor = data;

  app_editor_interrupt(editor);

  g_autoptr(DocFrame) frame =
      app_frame_without(editor, app_editor_frame(editor), APP_PART_OUT_OF_REACH);
  DocId under = grip_find_box(frame, pointer->at, pointer->zoom);
  g_autoptr(DocIds) one = doc_ids_new_one(under);

  if (!doc_ids_has(editor->selection, under))
    app_editor_select(editor, one);
}

static void aim_at_sprite(gpointer data, const AppPointer *pointer) {
  AppBout *bout = data;
  int side = app_bout_pick(bout, pointer->at);

  if (side >= 0)
    app_bout_set_pose(bout, side, &bout->sides[side].actor.sprite.pose);
}

static void add_convert_menu(GMenu *menu) {
  static const char *const types[] = {"win.convert(0)", "win.convert(1)", "win.convert(2)",
                                      "win.convert(3)", "win.convert(4)", NULL};
  g_autoptr(GMenu) submenu = g_menu_new();

  app_menu_add_section(submenu, NULL, types);
  g_menu_append_submenu(menu, _("Convert"), G_MENU_MODEL(submenu));
}

void app_context_menus_attach(AppWindow *window) {
  static const char *const shaping[] = {
      "win.fit", "win.fit-panel", "win.split", "win.shrink-panel", "win.merge", "win.mirror", NULL};
  static const char *const editing[] = {"win.rename",    "win.copy",   "win.paste",
                                        "win.duplicate", "win.delete", NULL};
  static const char *const parts[] = {"win.hide-part", "win.lock-part", "win.solo-part",
                                      "win.release-parts", NULL};
  static const char *const posing[] = {"win.flip-x", "win.flip-y", NULL};
  g_autoptr(GMenu) canvas = g_menu_new();
  g_autoptr(GMenu) stage = g_menu_new();

  app_menu_add_section(canvas, NULL, shaping);
  add_convert_menu(canvas);
  app_menu_add_section(canvas, NULL, parts);
  app_menu_add_section(canvas, NULL, editing);
  app_menu_add_section(stage, NULL, posing);
  app_viewport_set_menu(app_canvas_viewport(window->canvas), G_MENU_MODEL(canvas), aim_at_shape,
                        window->editor);
  app_viewport_set_menu(app_stage_viewport(window->bout_view), G_MENU_MODEL(stage), aim_at_sprite,
                        window->bout);
}
