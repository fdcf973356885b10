#include "render/render-view.h"

#include <math.h>

/* Whole numbers from 1 up, so that every pixel of the art is the same size. */
static const double ZOOM_STEPS[] = {
    1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0,
    2 / 3.0,  1,        2,        3,        4,       5,       6,       7,       8,
    10,       12,       16,       20,       24,      32,      48,      64};

enum {
  LAST_STEP = G_N_ELEMENTS(ZOOM_STEPS) - 1,
  LARGEST_FIT = 24
};

/* The largest step that is at most `zoom`, or else the smallest. */
static int step_below(double zoom) {
  int step = 0;

  while (step < LAST_STEP && ZOOM_STEPS[step + 1] <= zoom)
    step++;
  return step;
}

static void pin(RenderView *view, HitloomVec2 world, HitloomVec2 screen) {
  view->offset =
      (HitloomVec2){round(screen.x - world.x * view->zoom), round(screen.y - world.y * view->zoom)};
}

HitloomRect render_rect_to_screen(const RenderView *view, HitloomRect world) {
  HitloomVec2 from = render_to_screen(view, (HitloomVec2){world.x, world.y});
  HitloomVec2 to = render_to_screen(view, (HitloomVec2){world.x + world.w, world.y + world.h});

  return (HitloomRect){round(from.x), round(from.y), round(to.x) - round(from.x),
                       round(to.y) - round(from.y)};
}

/* Gives `low` for what is not a number. */
static int confine(double value, int low, int high) {
  return value > low ? (int)MIN(value, high) : low;
}

HitloomArea render_device_area(const RenderView *view, HitloomRect screen) {
  int left = confine(screen.x, 0, MAX(view->width, 0));
  int top = confine(screen.y, 0, MAX(view->height, 0));
  int right = confine(screen.x + screen.w, left, MAX(view->width, 0));
  int bottom = confine(screen.y + screen.h, top, MAX(view->height, 0));

  return (HitloomArea){left * view->density, top * view->density, (right - left) * view->density,
                       (bottom - top) * view->density};
}

void render_view_fit(RenderView *view, HitloomRect world, double margin) {
  double zoom = MIN((view->width - 2 * margin) / MAX(world.w, 1),
                    (view->height - 2 * margin) / MAX(world.h, 1));

  view->zoom = ZOOM_STEPS[step_below(MIN(zoom, LARGEST_FIT))];
  pin(view, (HitloomVec2){world.x + world.w / 2, world.y + world.h / 2},
      (HitloomVec2){view->width / 2.0, view->height / 2.0});
}

void render_view_zoom(RenderView *view, int steps, HitloomVec2 screen) {
  HitloomVec2 world = render_to_world(view, screen);
  int step = step_below(view->zoom) + steps;

  view->zoom = ZOOM_STEPS[CLAMP(step, 0, LAST_STEP)];
  pin(view, world, screen);
}
