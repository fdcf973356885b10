/* explain-tiles.c: an actor against the tile map. */
#include "doc/doc-shape.h"
#include "stage/explain/explain-case.h"

#include <math.h>

enum {
  LISTED_TILES = 6,
  TILES_AROUND = 3,   /* how far from an actor a miss looks for the nearest */
  MOST_PIXELS = 65536 /* that are compared with the art */
};

/* A tile, by the nearest pair of its shapes and the actor's. */
typedef struct {
  int column, row;
  guint32 cell;
  gboolean whole; /* it is a square, with no shapes of its own */
  const char *part_a, *part_b;
  HitloomMeasure measure;
} Tile;

typedef struct {
  const StageRun *run;
  const StageFigure *figure;
  GArray *shapes;    /* ExplainShape: what is tested of the actor */
  HitloomRect reach; /* around those */
  GArray *tiles;     /* Tile, nearest first */
  guint met;         /* how many of them it meets */
} Survey;

/* What the art says of the tiles that are met. */
typedef struct {
  gint64 common;       /* pixels that are solid in both; -1 when unknown */
  gboolean clear_only; /* all are whole squares, met only where their art is clear */
} Art;

static double distance(const Tile *tile) {
  return tile->measure.gap - tile->measure.depth;
}

static int compare_tiles(gconstpointer a, gconstpointer b) {
  return (distance(a) > distance(b)) - (distance(a) < distance(b));
}

static Tile *tile_at(const Survey *survey, guint index) {
  return &g_array_index(survey->tiles, Tile, index);
}

/* The shapes of one tile come one after another. */
static void measure_tile(void *user, const HitloomDrawItem *item) {
  Survey *survey = user;

  for (guint i = 0; i < survey->shapes->len; i++) {
    const ExplainShape *shape = &g_array_index(survey->shapes, ExplainShape, i);
    Tile *last = survey->tiles->len > 0 ? tile_at(survey, survey->tiles->len - 1) : NULL;
    Tile tile = {item->column,
                 item->row,
                 item->cell,
                 item->box == NULL,
                 shape->part != NULL ? shape->part->name : "bounds",
                 item->box != NULL ? item->part : "tile"};

    if (hitloom_shapes_measure(&shape->shape, &item->shape, &tile.measure) != HITLOOM_OK)
      continue;
    if (last == NULL || last->column != tile.column || last->row != tile.row)
      g_array_append_val(survey->tiles, tile);
    else if (distance(&tile) < distance(last))
      *last = tile;
  }
}

static double search_margin(const HitloomTileMap *map) {
  return TILES_AROUND * MAX(map->tile_size.x, map->tile_size.y);
}

/* A tile beyond the margin may be further than one that was not seen, so it is dropped. */
static void find_tiles(Survey *survey) {
  double margin = search_margin(&survey->run->map);

  survey->reach = g_array_index(survey->shapes, ExplainShape, 0).bounds;
  for (guint i = 1; i < survey->shapes->len; i++)
    survey->reach =
        doc_rect_union(survey->reach, g_array_index(survey->shapes, ExplainShape, i).bounds);

  HitloomRect view = doc_rect_inflate(survey->reach, margin + 1);

  hitloom_draw_tiles(&survey->run->map, &view, measure_tile, survey);
  g_array_sort(survey->tiles, compare_tiles);
  while (survey->tiles->len > 0 && distance(tile_at(survey, survey->tiles->len - 1)) > margin)
    g_array_set_size(survey->tiles, survey->tiles->len - 1);
  while (survey->met < survey->tiles->len &&
         explain_meets(&survey->run->rules, &tile_at(survey, survey->met)->measure))
    survey->met++;
}

/* ---- The art ---- */

/* Whether a tile's art covers a point, given from its cell's middle. With no art, it covers all. */
static gboolean tile_covers(const HitloomTileMap *map, guint32 cell, HitloomVec2 at) {
  guint id = cell & HITLOOM_CELL_ID;
  const HitloomFrameDesc *frame =
      id < map->tile_count ? hitloom_frame_desc(map->tiles[id].frame) : NULL;

  if (frame == NULL || frame->mask == NULL)
    return TRUE;
  at.x = cell & HITLOOM_CELL_FLIP_X ? -at.x : at.x;
  at.y = cell & HITLOOM_CELL_FLIP_Y ? -at.y : at.y;
  if (cell & HITLOOM_CELL_FLIP_DIAGONAL)
    at = (HitloomVec2){at.y, at.x};
  return hitloom_mask_get(frame->mask, (int)floor(at.x + map->tile_size.x / 2),
                          (int)floor(at.y + map->tile_size.y / 2));
}

static gboolean shapes_meet_pixel(const Survey *survey, int x, int y) {
  HitloomShape pixel = doc_shape_from_rect((HitloomRect){x, y, 1, 1});
  HitloomRelation least = survey->run->rules.touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING;

  for (guint i = 0; i < survey->shapes->len; i++)
    if (hitloom_shapes_relate(&g_array_index(survey->shapes, ExplainShape, i).shape, &pixel) >=
        least)
      return TRUE;
  return FALSE;
}

/* `mask` is the actor's, with its first pixel at `corner`; or NULL. */
static void compare_tile(const Survey *survey, const Tile *tile, const HitloomMask *mask,
                         HitloomVec2 corner, Art *art) {
  const HitloomTileMap *map = &survey->run->map;
  HitloomVec2 size = map->tile_size;
  HitloomVec2 middle = {(tile->column + 0.5) * size.x, (tile->row + 0.5) * size.y};

  art->clear_only = art->clear_only && tile->whole;
  for (int y = (int)round(tile->row * size.y); y < round((tile->row + 1) * size.y); y++)
    for (int x = (int)round(tile->column * size.x); x < round((tile->column + 1) * size.x); x++) {
      if (!tile_covers(map, tile->cell, (HitloomVec2){x + 0.5 - middle.x, y + 0.5 - middle.y}))
        continue;
      if (mask != NULL)
        art->common += hitloom_mask_get(mask, x - (int)corner.x, y - (int)corner.y);
      art->clear_only = art->clear_only && !shapes_meet_pixel(survey, x, y);
    }
}

static Art compare_art(const Survey *survey) {
  HitloomVec2 size = survey->run->map.tile_size, corner = {0};
  HitloomMask *mask = NULL;

  if (survey->met == 0 || MIN(size.x, size.y) < 1 || survey->met * size.x * size.y > MOST_PIXELS)
    return (Art){-1, FALSE};
  hitloom_sprite_mask(&survey->figure->sprite, NULL, &mask, &corner);

  Art art = {mask != NULL ? 0 : -1, TRUE};

  for (guint i = 0; i < survey->met; i++)
    compare_tile(survey, tile_at(survey, i), mask, corner, &art);
  hitloom_mask_free(mask);
  return art;
}

/* ---- In words ---- */

static char *name_tile(const Tile *tile) {
  if (tile->whole)
    /* Translators: a column and a row. */
    return g_strdup_printf(_("tile %d,%d"), tile->column, tile->row);
  /* Translators: a tile's column and row, and the name of one of its parts. */
  return g_strdup_printf(_("tile %d,%d (%s)"), tile->column, tile->row, tile->part_b);
}

static void add_steps(StageExplanation *out, const Survey *survey, Art art) {
  guint listed = MIN(survey->tiles->len, LISTED_TILES);

  explain_add_step(out, STAGE_STEP_PASSED, 0, _("Against tiles: by %s"),
                   hitloom_test_name(survey->run->rules.tile_test));
  explain_add_box(out, survey->figure->name, survey->reach);
  if (survey->met > 0)
    explain_add_step(out, STAGE_STEP_PASSED, 0, _("Tiles met: %u"), survey->met);
  else
    explain_add_step(out, explain_result(TRUE, FALSE), 0, "%s",
                     listed > 0 ? _("Tiles, nearest first") : _("Tiles: none near"));
  for (guint i = 0; i < listed; i++) {
    const Tile *tile = tile_at(survey, i);
    g_autofree char *name = name_tile(tile);
    g_autofree char *label = g_strconcat(tile->part_a, " → ", name, NULL);

    explain_add_measure(out, explain_result(i < survey->met || !out->hit, i < survey->met), 1,
                        label, &tile->measure);
  }
  explain_add_rest(out, MAX(survey->met, listed) - listed);
  if (art.common >= 0)
    explain_add_step(out, STAGE_STEP_IGNORED, 0, _("Pixels in common: %lu"), (gulong)art.common);
}

static StageCause say_nearest(const Survey *survey, Art art) {
  if (survey->tiles->len == 0)
    return stage_cause("no-tiles", _("no tile is within %s px of %s"),
                       base_number(search_margin(&survey->run->map)).text, survey->figure->name);

  const Tile *tile = tile_at(survey, 0);
  g_autofree char *name = name_tile(tile);

  if (survey->met == 0)
    return stage_words_near_miss(tile->part_a, name, &tile->measure);
  if (art.clear_only)
    return stage_cause("clear-corner",
                       _("%s meets only a clear corner of %s; tiles are whole squares"),
                       tile->part_a, name);
  return stage_words_parts_meet(tile->part_a, name, tile->measure.depth);
}

static gboolean meets_tiles(const StageRun *run, const HitloomSprite *sprite) {
  HitloomVerdict verdict;

  hitloom_collide_tiles(sprite, NULL, &run->map, &run->rules, &verdict, NULL, 0);
  return verdict.hit;
}

static gboolean came_of_new_frame(const Survey *survey, const StageFigure *before) {
  if (before == NULL || before->frame == survey->figure->frame)
    return FALSE;
  return !meets_tiles(survey->run, &before->sprite) &&
         !meets_tiles(survey->run,
                      &(HitloomSprite){before->sprite.frame, survey->figure->sprite.pose});
}

static void tell(StageExplanation *out, const Survey *survey, const StageFigure *before) {
  Art art = compare_art(survey);

  out->hit = survey->met > 0;
  add_steps(out, survey, art);
  explain_set_cause(out, say_nearest(survey, art));
  if (!explain_cause_is(out, "overlap"))
    return;
  if (came_of_new_frame(survey, before)) {
    g_autofree char *name = name_tile(tile_at(survey, 0));

    explain_frame_change(out, survey->figure, before, name, tile_at(survey, 0)->measure.depth);
  } else if (art.common == 0) {
    explain_doubt_hit(out);
  }
}

StageExplanation *explain_tiles(const StageRun *run, const StageFigure *figure,
                                const StageFigure *before) {
  gboolean by_bounds = run->rules.tile_test == HITLOOM_TEST_BOUNDS;
  g_autoptr(GArray) shapes =
      explain_pose(&figure->sprite, by_bounds ? HITLOOM_DRAW_BOUNDS : HITLOOM_DRAW_SHAPE);
  g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
  Survey survey = {run, figure, shapes, .tiles = tiles};

  if (run->map.columns == 0)
    return explain_refusal(stage_cause("no-tiles", "%s", _("there are no tiles")));
  if (shapes->len == 0)
    return explain_refusal(by_bounds ? stage_words_blank()
                                     : stage_words_no_shapes(figure->name, figure->sprite.frame));

  StageExplanation *out = explain_new(FALSE);

  find_tiles(&survey);
  tell(out, &survey, before);
  return out;
}
