#include "app/window/app-context-menus.h"

#include "app/canvas/app-canvas.h"
#include "app/model/app-part-states.h"
#include "app/stage/app-stage.h"
#include "app/tools/tool-grip.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-viewport.h"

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

void app_context_menus_attach(AppWindow *window) {
  static const char *const shaping[] = {"win.fit",   "win.split",  "win.shrink-panel",
                                        "win.merge", "win.mirror", NULL};
  static const char *const editing[] = {"win.rename",    "win.copy",   "win.paste",
                                        "win.duplicate", "win.delete", NULL};
  static const char *const posing[] = {"win.flip-x", "win.flip-y", NULL};
  g_autoptr(GMenu) canvas = g_menu_new();
  g_autoptr(GMenu) stage = g_menu_new();

  app_menu_add_section(canvas, NULL, shaping);
  app_menu_add_section(canvas, NULL, editing);
  app_menu_add_section(stage, NULL, posing);
  app_viewport_set_menu(app_canvas_viewport(window->canvas), G_MENU_MODEL(canvas), aim_at_shape,
                        window->editor);
  app_viewport_set_menu(app_stage_viewport(window->stage), G_MENU_MODEL(stage), aim_at_sprite,
                        window->bout);
}
