#include "app/canvas/app-overlay.h"

#include "render/render-shape.h"

#include <math.h>

/* Screen units. */
#define HANDLE_RADIUS 3.5
#define CUT_HALF_LENGTH 9.0
#define OFF_SCREEN 20000.0

static HitloomVec2 on_screen(const RenderView *view, HitloomVec2 world) {
  HitloomVec2 at = render_to_screen(view, world);

  return (HitloomVec2){round(CLAMP(at.x, -OFF_SCREEN, OFF_SCREEN)),
                       round(CLAMP(at.y, -OFF_SCREEN, OFF_SCREEN))};
}

/* A square resizes, a disc moves a point or a radius, a bar moves a cut, and a faint dot adds a
 * corner. */
static void paint_handle(cairo_t *cr, const RenderView *view, const Grip *grip) {
  HitloomVec2 at = on_screen(view, grip->at);
  double reach = grip->kind == GRIP_CUT ? CUT_HALF_LENGTH : 0;
  double dx = grip->cut.vertical ? 0 : reach;
  double dy = grip->cut.vertical ? reach : 0;
  double turn = grip->cut.vertical ? G_PI_2 : 0;

  cairo_new_path(cr);
  if (grip->kind == GRIP_NEW_CORNER) {
    cairo_arc(cr, at.x, at.y, HANDLE_RADIUS - 1, 0, 2 * G_PI);
  } else if (grip->kind == GRIP_SIDES) {
    cairo_rectangle(cr, at.x - HANDLE_RADIUS, at.y - HANDLE_RADIUS, 2 * HANDLE_RADIUS,
                    2 * HANDLE_RADIUS);
  } else {
    cairo_arc(cr, at.x + dx, at.y + dy, HANDLE_RADIUS, turn - G_PI_2, turn + G_PI_2);
    cairo_arc(cr, at.x - dx, at.y - dy, HANDLE_RADIUS, turn + G_PI_2, turn + 3 * G_PI_2);
    cairo_close_path(cr);
  }
  render_set_color(cr, render_rgb(0xFFFFFF), grip->kind == GRIP_NEW_CORNER ? 0.5 : 1);
  cairo_fill_preserve(cr);
  render_set_color(cr, render_rgb(0x1A2233), 1);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void paint_path(cairo_t *cr, const RenderView *view, const GArray *path) {
  cairo_new_path(cr);
  for (guint i = 0; i < path->len; i++) {
    HitloomVec2 at = on_screen(view, g_array_index(path, HitloomVec2, i));

    cairo_line_to(cr, at.x, at.y);
  }
  render_haloed_stroke(cr, view, render_ink(view), 2);
  for (guint i = 0; i < path->len; i++)
    paint_handle(cr, view, &(Grip){GRIP_POINT, .at = g_array_index(path, HitloomVec2, i)});
}

static void paint_guide(cairo_t *cr, const RenderView *view, const ToolGuide *guide) {
  HitloomVec2 at = on_screen(view, (HitloomVec2){guide->at, guide->at});

  cairo_new_path(cr);
  if (guide->vertical)
    cairo_rectangle(cr, at.x, 0, 1, view->height);
  else
    cairo_rectangle(cr, 0, at.y, view->width, 1);
  render_set_color(cr, render_themed(view, 0x9141AC, 0xDC8ADD), 0.7);
  cairo_fill(cr);
}

void app_overlay_paint(cairo_t *cr, const RenderView *view, const Tools *tools) {
  const AppEditor *editor = tools->editor;

  for (guint i = 0; i < tools->overlay.guide_count; i++)
    paint_guide(cr, view, &tools->overlay.guides[i]);
  if (tools->overlay.has_band) {
    HitloomShape band = doc_shape_from_rect(tools->overlay.band);

    render_guide(cr, view, &band);
  } else if (editor->options.tool == APP_TOOL_SELECT && !editor->ghosts) {
    g_autoptr(GArray) handles =
        grip_handles(app_editor_frame(editor), editor->selection, view->zoom);

    for (guint i = 0; i < handles->len; i++)
      paint_handle(cr, view, &g_array_index(handles, Grip, i));
  }
  paint_path(cr, view, tools->overlay.path);
}
