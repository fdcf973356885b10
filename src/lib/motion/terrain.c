#include "terrain.h"

#include "../rules.h"
#include "../sheet.h"

/* A path is searched in stretches of about this many tiles. */
#define STRETCH_TILES 4
#define SNAP_STEPS_PER_PIXEL 1024

/* A point would slip down the seam between two tiles, so it moves as a square of this half side. */
static double point_padding(const Terrain *terrain) {
  return greater(1.0 / 65536, 4 * terrain->slack);
}

static HitloomStatus init_terrain_bodies(Terrain *terrain, const HitloomRules *rules) {
  const HitloomMove *move = &terrain->move;
  HitloomStatus status = HITLOOM_OK;
  Body solid;

  terrain->solid_test = rules->test;
  if (move->map != NULL)
    status =
        hitloom_body_init(&terrain->against_tiles, terrain->sprite, rules->tile_test, move->kind);
  if (status == HITLOOM_OK)
    status =
        hitloom_body_init(&terrain->against_solids, terrain->sprite,
                          move->solid_count > 0 ? rules->test : HITLOOM_TEST_SHAPES, move->kind);
  for (size_t i = 0; status == HITLOOM_OK && i < move->solid_count; i++)
    status = hitloom_body_init(&solid, &move->solids[i], rules->test, move->solid_kind);
  if (move->solid_count == 0)
    terrain->against_solids.count = 0;
  return status;
}

static void measure_terrain(Terrain *terrain) {
  const HitloomPose *pose = &terrain->sprite->pose;
  Edge extent = empty_extent();

  terrain->slack =
      1e-7 + 1e-13 * (fabs(pose->x) + fabs(pose->y) + vec_length(terrain->move.velocity));
  terrain->against_tiles.transform.position = (HitloomVec2){0, 0};
  terrain->against_solids.transform.position = (HitloomVec2){0, 0};
  hitloom_body_extend(&terrain->against_tiles, &extent);
  hitloom_body_extend(&terrain->against_solids, &extent);
  terrain->has_shapes = extent.from.x <= extent.to.x;
  if (terrain->has_shapes)
    terrain->box = extent_rect(extent);
}

HitloomStatus hitloom_terrain_init(Terrain *terrain, const HitloomSprite *sprite,
                                   const HitloomMove *move) {
  HitloomRules rules;

  *terrain = (Terrain){.sprite = sprite};
  if (sprite == NULL || sprite->frame == NULL ||
      !hitloom_adopt(&terrain->move, sizeof terrain->move, move))
    return HITLOOM_ERROR_INVALID;
  move = &terrain->move;
  if (!position_is_valid(move->velocity) || hitloom_response_name(move->response) == NULL ||
      (move->solids == NULL && move->solid_count > 0) ||
      (move->map != NULL && !hitloom_tiles_adopt(&terrain->map, move->map)))
    return HITLOOM_ERROR_INVALID;

  const HitloomSheet *sheet = sprite->frame->sheet;
  HitloomStatus status = hitloom_rules_choose(move->rules, sheet, sheet, &rules);

  if (status == HITLOOM_OK)
    status = init_terrain_bodies(terrain, &rules);
  if (status == HITLOOM_OK)
    measure_terrain(terrain);
  return status;
}

static void survey_bodies(const Terrain *terrain, Survey *survey, Body mover, const Body *solid,
                          const HitloomMoveHit *hit) {
  Limb ours;
  Limb theirs;

  mover.transform.position = survey->position;
  for (ours.next = 0; hitloom_body_next(&mover, &ours);) {
    HitloomRect bounds = hitloom_shape_bounds(&ours.shape);

    if (ours.shape.type == HITLOOM_POINT) {
      bounds = rect_widened(bounds, point_padding(terrain));
      ours.shape = (HitloomShape){.type = HITLOOM_RECT, .rect = bounds};
    }
    bounds = rect_swept(rect_widened(bounds, terrain->slack), survey->move);
    for (theirs.next = 0; survey->until >= 0 && hitloom_body_next(solid, &theirs);)
      if (rects_relate(bounds, hitloom_shape_bounds(&theirs.shape)) != HITLOOM_APART)
        survey->visit(survey, &ours, &theirs, hit);
  }
}

/* Narrows `times` (x is the first, y the last) to when `low` + time * `speed` is from 0 to `span`.
 */
static void clip_times(HitloomVec2 *times, double low, double speed, double span) {
  if (speed != 0) {
    times->x = greater(times->x, lesser(-low / speed, (span - low) / speed));
    times->y = lesser(times->y, greater(-low / speed, (span - low) / speed));
  } else if (low < 0 || low > span) {
    times->y = -1;
  }
}

/* When `box` is over the map. */
static HitloomVec2 times_over_map(const HitloomTileMap *map, HitloomRect box, HitloomVec2 move) {
  HitloomRect reach = rect_widened(box, map->overhang);
  HitloomVec2 times = {0, 1};

  clip_times(&times, reach.x + reach.w - map->position.x, move.x,
             map->columns * map->tile_size.x + reach.w);
  clip_times(&times, reach.y + reach.h - map->position.y, move.y,
             map->rows * map->tile_size.y + reach.h);
  return times;
}

static void survey_tiles(const Terrain *terrain, Survey *survey) {
  const HitloomTileMap *map = &terrain->map;
  HitloomRect box = rect_widened(terrain->box, 2 * point_padding(terrain));
  HitloomVec2 move = survey->move;
  PlacedTile tile;

  box.x += survey->position.x;
  box.y += survey->position.y;

  HitloomVec2 times = times_over_map(map, box, move);
  double stretches = greater(fabs(move.x) / (box.w + STRETCH_TILES * map->tile_size.x),
                             fabs(move.y) / (box.h + STRETCH_TILES * map->tile_size.y));
  double step = 1 / greater(stretches, 1);
  double time = times.x;

  while (time <= lesser(times.y, survey->until)) {
    HitloomRect from = {box.x + move.x * time, box.y + move.y * time, box.w, box.h};
    TileWalk walk = hitloom_tiles_walk(map, rect_swept(from, vec_scale(move, step)));

    while (survey->until >= 0 && hitloom_tiles_next(&walk, &tile))
      if (tile.solid)
        survey_bodies(terrain, survey, terrain->against_tiles, &tile.body,
                      &(HitloomMoveHit){.column = tile.column, .row = tile.row, .cell = tile.cell});
    time += step;
    if (time >= times.y)
      break;
  }
}

void hitloom_terrain_survey(const Terrain *terrain, Survey *survey) {
  const HitloomMove *move = &terrain->move;
  Body solid;

  if (!terrain->has_shapes)
    return;
  for (size_t i = 0; i < move->solid_count && survey->until >= 0; i++)
    if (&move->solids[i] != terrain->sprite) {
      hitloom_body_init(&solid, &move->solids[i], terrain->solid_test, move->solid_kind);
      survey_bodies(terrain, survey, terrain->against_solids, &solid,
                    &(HitloomMoveHit){.solid = &move->solids[i]});
    }
  if (terrain->map.columns > 0)
    survey_tiles(terrain, survey);
}

typedef struct {
  HitloomMeasure deepest;
  double enough; /* a depth that ends the search */
} Sounding;

static void sound_pair(Survey *survey, const Limb *ours, const Limb *theirs,
                       const HitloomMoveHit *hit) {
  Sounding *sounding = survey->user;
  HitloomMeasure measure;

  (void)hit;
  if (hitloom_shapes_relate(&ours->shape, &theirs->shape) != HITLOOM_OVERLAPPING)
    return;
  hitloom_shapes_measure(&ours->shape, &theirs->shape, &measure);
  if (measure.depth > sounding->deepest.depth)
    sounding->deepest = measure;
  if (measure.depth > sounding->enough)
    survey->until = -1;
}

static HitloomMeasure sound_terrain(const Terrain *terrain, HitloomVec2 position, double enough) {
  Sounding sounding = {.enough = enough};

  hitloom_terrain_survey(terrain, &(Survey){position, {0, 0}, sound_pair, &sounding, 1});
  return sounding.deepest;
}

HitloomMeasure hitloom_terrain_deepest(const Terrain *terrain, HitloomVec2 position) {
  return sound_terrain(terrain, position, INFINITY);
}

bool hitloom_terrain_is_clear(const Terrain *terrain, HitloomVec2 position) {
  return sound_terrain(terrain, position, terrain->slack / 4).depth <= terrain->slack / 4;
}

static double snap_coordinate(double value, double tolerance) {
  double snapped = round(value * SNAP_STEPS_PER_PIXEL) / SNAP_STEPS_PER_PIXEL;

  return fabs(snapped - value) <= tolerance ? snapped + 0 : value;
}

HitloomVec2 hitloom_terrain_snap(const Terrain *terrain, HitloomVec2 position) {
  return (HitloomVec2){snap_coordinate(position.x, terrain->slack / 64),
                       snap_coordinate(position.y, terrain->slack / 64)};
}
