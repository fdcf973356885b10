#include "render/render-scene.h"

#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"
#include "render/render-stage.h"

#include <math.h>

enum {
  LEAST_CELL = 5, /* screen units; smaller tiles are plain, with no art or lines */
  USUAL_CELL = 16 /* pixels, for the grid of a map that has no size yet */
};

typedef struct {
  cairo_t *cr;
  const RenderView *view;
} Painter;

static HitloomRect world_in_sight(const RenderView *view) {
  HitloomVec2 corner = render_to_world(view, (HitloomVec2){0, 0});

  return (HitloomRect){corner.x, corner.y, view->width / view->zoom, view->height / view->zoom};
}

static gboolean is_in_sight(const RenderView *view, const StageActor *actor) {
  HitloomShape box = doc_shape_from_rect(stage_actor_extent(actor));

  return render_shape_is_in_sight(view, &box);
}

/* The pose that puts a frame's top-left on the square's, flipped as the cell says. */
static HitloomPose tile_pose(const DocFrame *frame, HitloomRect square, guint32 cell) {
  gboolean diagonal = (cell & HITLOOM_CELL_FLIP_DIAGONAL) != 0;
  gboolean across = (cell & HITLOOM_CELL_FLIP_X) != 0;
  gboolean down = (cell & HITLOOM_CELL_FLIP_Y) != 0;
  HitloomVec2 arm = {frame->desc.origin.x - square.w / 2, frame->desc.origin.y - square.h / 2};
  HitloomPose pose = {.scale = 1, .flip = across * HITLOOM_FLIP_X | down * HITLOOM_FLIP_Y};

  if (diagonal) {
    arm = (HitloomVec2){arm.y, arm.x};
    pose.angle = 90;
    pose.flip = down * HITLOOM_FLIP_X | !across * HITLOOM_FLIP_Y;
  }
  pose.x = square.x + square.w / 2 + (across ? -arm.x : arm.x);
  pose.y = square.y + square.h / 2 + (down ? -arm.y : arm.y);
  return pose;
}

/* The art, if there is any, and over it the full square. */
static void paint_tile(const Painter *painter, const StageRun *run, HitloomRect square,
                       guint32 cell) {
  const char *tileset = run->scene->tiles.tileset;
  const Doc *doc = tileset != NULL ? stage_cast_doc(run->cast, tileset) : NULL;
  guint frame = (cell & HITLOOM_CELL_ID) - 1;
  HitloomRect box = render_rect_to_screen(painter->view, square);
  gboolean detailed = box.w >= LEAST_CELL;
  cairo_t *cr = painter->cr;

  if (detailed && doc != NULL && frame < doc->frames->len) {
    StageActor tile = {
        (Doc *)doc,
        frame,
        NULL,
        {stage_cast_frame(run->cast, doc, frame), tile_pose(doc_frame(doc, frame), square, cell)}};

    render_actor_art(cr, painter->view, &tile);
  } else {
    render_set_color(cr, render_ink(painter->view), 0.22);
    cairo_rectangle(cr, box.x, box.y, MAX(box.w, 1), MAX(box.h, 1));
    cairo_fill(cr);
  }
  if (!detailed)
    return;
  render_set_color(cr, render_ink(painter->view), 0.45);
  cairo_set_line_width(cr, 1);
  cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.w - 1, box.h - 1);
  cairo_stroke(cr);
}

static void paint_tile_shape(void *user, const HitloomDrawItem *item) {
  const Painter *painter = user;

  if (item->box != NULL)
    render_shape(painter->cr, painter->view, &item->shape,
                 hitloom_part_desc(hitloom_box_part(item->box)), RENDER_QUIET);
}

static void paint_tiles(Painter *painter, const StageRun *run) {
  const HitloomTileMap *map = &run->map;
  HitloomRect sight = world_in_sight(painter->view);
  HitloomVec2 size = map->tile_size;
  int left = (int)CLAMP(floor(sight.x / size.x), 0, map->columns);
  int top = (int)CLAMP(floor(sight.y / size.y), 0, map->rows);
  int right = (int)CLAMP(ceil((sight.x + sight.w) / size.x), 0, map->columns);
  int bottom = (int)CLAMP(ceil((sight.y + sight.h) / size.y), 0, map->rows);

  for (int row = top; row < bottom; row++)
    for (int column = left; column < right; column++) {
      guint32 cell = map->cells[(gsize)row * map->columns + column];

      if ((cell & HITLOOM_CELL_ID) != 0)
        paint_tile(painter, run, (HitloomRect){column * size.x, row * size.y, size.x, size.y},
                   cell);
    }
  if (size.x * painter->view->zoom >= LEAST_CELL)
    hitloom_draw_tiles(map, &sight, paint_tile_shape, painter);
}

static void paint_grid(cairo_t *cr, const RenderView *view, HitloomVec2 size) {
  HitloomRect sight = world_in_sight(view);
  HitloomVec2 start = {MAX(round(view->offset.x), 0), MAX(round(view->offset.y), 0)};

  if (size.x <= 0)
    size = (HitloomVec2){USUAL_CELL, USUAL_CELL};
  if (MIN(size.x, size.y) * view->zoom < LEAST_CELL)
    return;
  render_set_color(cr, render_ink(view), 0.14);
  for (gint64 i = (gint64)MAX(sight.x / size.x, 0); (double)i * size.x < sight.x + sight.w; i++)
    cairo_rectangle(cr, round(view->offset.x + (double)i * size.x * view->zoom), start.y, 1,
                    view->height);
  for (gint64 i = (gint64)MAX(sight.y / size.y, 0); (double)i * size.y < sight.y + sight.h; i++)
    cairo_rectangle(cr, start.x, round(view->offset.y + (double)i * size.y * view->zoom),
                    view->width, 1);
  cairo_fill(cr);
}

static void paint_guide(void *user, const HitloomDrawItem *item) {
  const Painter *painter = user;

  render_guide(painter->cr, painter->view, &item->shape);
}

static gboolean stands_still(const StageFigure *was, const StageFigure *is) {
  return is != NULL && was->sprite.frame == is->sprite.frame &&
         was->sprite.pose.x == is->sprite.pose.x && was->sprite.pose.y == is->sprite.pose.y &&
         was->sprite.pose.flip == is->sprite.pose.flip &&
         was->sprite.pose.angle == is->sprite.pose.angle;
}

static void paint_ghosts(Painter *painter, const RenderScene *scene) {
  const GArray *figures = scene->ghosts->figures;

  cairo_push_group(painter->cr);
  for (guint i = 0; i < figures->len; i++) {
    const StageFigure *figure = &g_array_index(figures, StageFigure, i);
    StageActor actor = stage_figure_actor(figure);

    if (figure->doc == NULL ||
        stands_still(figure, stage_moment_find(scene->moment, figure->name)) ||
        !is_in_sight(painter->view, &actor))
      continue;
    render_actor_art(painter->cr, painter->view, &actor);
    hitloom_draw_sprite(&figure->sprite, HITLOOM_DRAW_SHAPE, paint_guide, painter);
  }
  cairo_pop_group_to_source(painter->cr);
  cairo_paint_with_alpha(painter->cr, 0.3);
}

static void paint_tags(cairo_t *cr, const RenderView *view, const RenderScene *scene) {
  const StageFigure *const *focus = scene->focus;
  gboolean a_on_left =
      focus[0] == NULL || focus[1] == NULL || focus[0]->sprite.pose.x <= focus[1]->sprite.pose.x;

  for (int side = 1; side >= 0; side--) {
    if (focus[side] == NULL)
      continue;

    StageActor actor = stage_figure_actor(focus[side]);

    render_stage_tag(cr, view, &actor, side == 0 ? "A" : "B", a_on_left == (side == 0), side == 0);
  }
}

void render_scene(cairo_t *cr, const RenderView *view, const RenderScene *scene) {
  Painter painter = {cr, view};
  g_autoptr(GArray) actors = g_array_new(FALSE, FALSE, sizeof(StageActor));
  const GArray *figures = scene->moment->figures;

  render_stage_backdrop(cr, view);
  if (scene->grid && scene->run->scene != NULL)
    paint_grid(cr, view, scene->run->scene->tiles.size);
  if (scene->run->map.columns > 0)
    paint_tiles(&painter, scene->run);
  if (scene->ghosts != NULL)
    paint_ghosts(&painter, scene);
  for (guint i = 0; i < 2 + figures->len; i++) {
    const StageFigure *figure =
        i < 2 ? scene->focus[i] : &g_array_index(figures, StageFigure, i - 2);

    if (figure == NULL || figure->doc == NULL)
      continue;

    StageActor actor = stage_figure_actor(figure);

    if (i < 2 ||
        (figure != scene->focus[0] && figure != scene->focus[1] && is_in_sight(view, &actor)))
      g_array_append_val(actors, actor);
  }
  if (actors->len > 0)
    render_stage_actors(cr, view, &g_array_index(actors, StageActor, 0), actors->len,
                        scene->verdict);
  if (scene->run->map.columns > 0 && scene->run->rules.tile_test == HITLOOM_TEST_BOUNDS &&
      scene->focus[0] != NULL)
    hitloom_draw_sprite(&scene->focus[0]->sprite, HITLOOM_DRAW_BOUNDS, paint_guide, &painter);
  paint_tags(cr, view, scene);
}
