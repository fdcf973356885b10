#include "app/replay/app-camera.h"

#include "doc/doc-shape.h"

#include <math.h>

/* Pixels. */
enum {
  LEAST_SIDE = 64,
  LARGEST_WHOLE = 220, /* a scene that spans more would be too small to read */
  AROUND_X = 44,       /* shown beside actor A */
  AROUND_Y = 24,
  AROUND_BOTH = 14, /* and around the two, when they are close */
  NEAR = 72         /* actor B is kept in sight within this of A */
};

/* Leaves `all` as it is for a figure with nothing to show. */
static void include_figure(HitloomRect *all, const StageFigure *figure) {
  if (figure == NULL || figure->doc == NULL)
    return;

  StageActor actor = stage_figure_actor(figure);
  HitloomRect box = stage_actor_extent(&actor);

  *all = all->w > 0 ? doc_rect_union(*all, box) : box;
}

static void include_moment(HitloomRect *all, const StageMoment *moment) {
  for (guint i = 0; moment != NULL && i < moment->figures->len; i++)
    include_figure(all, &g_array_index(moment->figures, StageFigure, i));
}

/* The map, and everyone at the start, half way and at the end. */
static HitloomRect whole_scene(const StageRun *run) {
  HitloomRect all = {0, 0, run->map.columns * run->map.tile_size.x,
                     run->map.rows * run->map.tile_size.y};

  for (int half = 0; half <= 2; half++) {
    g_autoptr(StageMoment) moment = stage_run_moment(run, run->source.last * half / 2);

    include_moment(&all, moment);
  }
  return all;
}

static HitloomRect focus_box(const AppReplay *replay, gboolean *close) {
  HitloomRect a = {0};
  HitloomRect b = {0};

  include_figure(&a, app_replay_figure(replay, APP_SIDE_A));
  include_figure(&b, app_replay_figure(replay, APP_SIDE_B));
  if (a.w == 0 || b.w == 0)
    return a.w > 0 ? a : b;

  HitloomRect both = doc_rect_union(a, b);

  *close = both.w - a.w - b.w < NEAR && both.h - a.h - b.h < NEAR;
  return *close ? both : a;
}

/* Slides a span, and stretches it if it has to, until it holds another. */
static void take_in(double *start, double *size, double other_start, double other_size) {
  *size = MAX(*size, other_size);
  *start = CLAMP(*start, other_start + other_size - *size, other_start);
}

HitloomRect app_camera_follow(const AppReplay *replay, HitloomRect shown) {
  gboolean close = FALSE;
  HitloomRect focus = focus_box(replay, &close);

  if (shown.w == 0) {
    shown = replay->run->scene != NULL ? whole_scene(replay->run) : focus;
    if (focus.w > 0 && (replay->run->scene == NULL || MAX(shown.w, shown.h) > LARGEST_WHOLE))
      shown = close ? doc_rect_inflate(focus, AROUND_BOTH)
                    : (HitloomRect){focus.x - AROUND_X, focus.y - AROUND_Y, focus.w + 2 * AROUND_X,
                                    focus.h + 2 * AROUND_Y};
    shown = doc_rect_inflate(shown, MAX((LEAST_SIDE - MAX(shown.w, shown.h)) / 2, 0));
  }
  if (focus.w > 0) {
    take_in(&shown.x, &shown.w, focus.x, focus.w);
    take_in(&shown.y, &shown.h, focus.y, focus.h);
  }
  return shown;
}

const StageFigure *app_camera_pick(const AppReplay *replay, HitloomVec2 world) {
  HitloomShape point = {.type = HITLOOM_POINT, .point = world};
  const StageFigure *smallest = NULL;
  double least = INFINITY;

  for (guint i = 0; replay->moment != NULL && i < replay->moment->figures->len; i++) {
    const StageFigure *figure = &g_array_index(replay->moment->figures, StageFigure, i);
    HitloomRect box = {0};

    include_figure(&box, figure);

    HitloomShape reach = doc_shape_from_rect(doc_rect_inflate(box, 1));

    if (box.w > 0 && box.w * box.h <= least &&
        hitloom_shapes_relate(&reach, &point) != HITLOOM_APART) {
      least = box.w * box.h;
      smallest = figure;
    }
  }
  return smallest;
}
