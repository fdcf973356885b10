/* tool-polygon.c: drawing a polygon corner by corner. */
#include "app/tools/tool.h"

#include <math.h>

#define CLOSING_REACH 7.0 /* screen units from the first corner */

void tool_polygon_show(Tools *tools, const HitloomVec2 *next) {
  GArray *path = tools->overlay.path;

  g_array_set_size(path, 0);
  g_array_append_vals(path, tools->corners->data, tools->corners->len);
  if (next != NULL)
    g_array_append_vals(path, next, 1);
}

/* A refused polygon stays open, so that its corners can be taken back. */
void tool_polygon_close(Tools *tools) {
  HitloomShape shape = {
      .type = HITLOOM_POLYGON,
      .polygon = {&g_array_index(tools->corners, HitloomVec2, 0), tools->corners->len}};
  g_autoptr(GError) error = NULL;

  if (!tool_preview_new_shape(tools, &shape, &error)) {
    app_editor_notice(tools->editor, error->message);
    return;
  }
  g_array_set_size(tools->corners, 0);
  tool_polygon_show(tools, NULL);
  tool_commit_preview(tools, _("Draw"));
}

static HitloomVec2 next_corner(Tools *tools, const ToolEvent *event) {
  if (tools->corners->len >= 3) {
    HitloomVec2 first = g_array_index(tools->corners, HitloomVec2, 0);

    if (hypot(first.x - event->at.x, first.y - event->at.y) * event->zoom <= CLOSING_REACH)
      return first;
  }
  return tool_snap_place(tools, event, event->at);
}

static void follow(Tools *tools, const ToolEvent *event) {
  HitloomVec2 next = next_corner(tools, event);

  tool_polygon_show(tools, &next);
}

static gboolean is_corner(const Tools *tools, guint index, HitloomVec2 point) {
  return index < tools->corners->len &&
         g_array_index(tools->corners, HitloomVec2, index).x == point.x &&
         g_array_index(tools->corners, HitloomVec2, index).y == point.y;
}

/* A click on the first corner closes it, and so does a second click on the last. */
static void add_corner(Tools *tools, const ToolEvent *event) {
  HitloomVec2 next = next_corner(tools, event);
  guint count = tools->corners->len;

  if (!is_corner(tools, 0, next) && !is_corner(tools, count - 1, next))
    g_array_append_val(tools->corners, next);
  else if (count >= 3)
    tool_polygon_close(tools);
}

const Tool tool_polygon = {
    .hover = follow, .drag = follow, .drop = add_corner, .click = add_corner};
