#include "tiles.h"

#include "../rules.h"
#include "../sheet.h"

#include <string.h>

#define LEAST_TILE_SIDE (1.0 / 16)

bool hitloom_tiles_adopt(HitloomTileMap *ours, const HitloomTileMap *theirs) {
  return hitloom_adopt(ours, sizeof *ours, theirs) && ours->columns >= 0 && ours->rows >= 0 &&
         (ours->cells != NULL || ours->columns == 0 || ours->rows == 0) &&
         (ours->tiles != NULL || ours->tile_count == 0) && ours->tile_size.x >= LEAST_TILE_SIDE &&
         ours->tile_size.y >= LEAST_TILE_SIDE && ours->overhang >= 0 &&
         ours->overhang <= HITLOOM_MAX_COORDINATE && position_is_valid(ours->position) &&
         position_is_valid((HitloomVec2){ours->position.x + ours->columns * ours->tile_size.x,
                                         ours->position.y + ours->rows * ours->tile_size.y});
}

static int32_t clamp_cell(double index, int32_t count) {
  return (int32_t)lesser(greater(index, 0), count);
}

TileWalk hitloom_tiles_walk(const HitloomTileMap *map, HitloomRect area) {
  /* The extra takes in cells that only touch, however their edges are rounded. */
  HitloomRect reach = rect_widened(area, map->overhang + 1e-6);
  HitloomVec2 low = vec_sub((HitloomVec2){reach.x, reach.y}, map->position);
  int32_t first_column = clamp_cell(floor(low.x / map->tile_size.x), map->columns);
  int32_t end_column = clamp_cell(ceil((low.x + reach.w) / map->tile_size.x), map->columns);
  int32_t end_row = clamp_cell(ceil((low.y + reach.h) / map->tile_size.y), map->rows);

  return (TileWalk){map,          first_column,
                    end_column,   first_column < end_column ? end_row : 0,
                    first_column, clamp_cell(floor(low.y / map->tile_size.y), map->rows)};
}

/* Exchanging x and y is a mirror and a quarter turn. */
static Transform cell_transform(HitloomRect square, uint32_t cell) {
  HitloomVec2 half = {square.w / 2, square.h / 2};
  HitloomVec2 center = {square.x + half.x, square.y + half.y};
  HitloomVec2 flip = {cell & HITLOOM_CELL_FLIP_X ? -1 : 1, cell & HITLOOM_CELL_FLIP_Y ? -1 : 1};
  Transform transform = {.origin = half, .position = center, .mirror = flip, .scale = 1};

  if (cell & HITLOOM_CELL_FLIP_DIAGONAL) {
    transform.mirror = (HitloomVec2){flip.y, -flip.x};
    transform.sine = 1;
  } else {
    transform.cosine = 1;
  }
  return transform;
}

static PlacedTile place_tile(const HitloomTileMap *map, int32_t column, int32_t row,
                             uint32_t cell) {
  uint32_t id = cell & HITLOOM_CELL_ID;
  HitloomTile tile = id < map->tile_count ? map->tiles[id] : (HitloomTile){NULL, 0};
  HitloomRect square = {map->position.x + column * map->tile_size.x,
                        map->position.y + row * map->tile_size.y, map->tile_size.x,
                        map->tile_size.y};
  bool shaped = tile.frame != NULL && tile.frame->box_count > 0;
  Body body = {.transform = cell_transform(square, shaped ? cell : 0),
               .boxes = shaped ? tile.frame->boxes : NULL,
               .count = shaped ? tile.frame->box_count : 1,
               .rect = {0, 0, square.w, square.h},
               .rect_name = "tile"};

  return (PlacedTile){column, row, cell, !(tile.flags & HITLOOM_TILE_NOT_SOLID), body};
}

bool hitloom_tiles_next(TileWalk *walk, PlacedTile *tile) {
  for (; walk->row < walk->end_row; walk->row++, walk->column = walk->first_column) {
    const uint32_t *cells = walk->map->cells + (size_t)walk->row * (size_t)walk->map->columns;

    while (walk->column < walk->end_column) {
      int32_t column = walk->column++;

      if (cells[column] & HITLOOM_CELL_ID) {
        *tile = place_tile(walk->map, column, walk->row, cells[column]);
        return true;
      }
    }
  }
  return false;
}

/* False when no shapes of the two meet. */
static bool deepest_contact(const Body *sprite, const Body *tile, bool touching,
                            HitloomContact *contact) {
  HitloomMeasure measure;
  Limb a;
  Limb b;

  contact->depth = -1;
  for (a.next = 0; hitloom_body_next(sprite, &a);)
    for (b.next = 0; hitloom_body_next(tile, &b);) {
      if (hitloom_shapes_relate(&a.shape, &b.shape) <
          (touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING))
        continue;
      hitloom_shapes_measure(&a.shape, &b.shape, &measure);
      if (measure.depth > contact->depth)
        *contact = limbs_contact(&a, &b, measure.depth, measure.normal);
    }
  return contact->depth >= 0;
}

static void list_tiles(const Body *body, const HitloomTileMap *map, bool touching,
                       HitloomVerdict *verdict, HitloomTileContact *contacts, size_t capacity) {
  Edge extent = empty_extent();
  HitloomContact contact;
  PlacedTile tile;

  hitloom_body_extend(body, &extent);
  if (extent.from.x > extent.to.x)
    return;
  for (TileWalk walk = hitloom_tiles_walk(map, extent_rect(extent));
       hitloom_tiles_next(&walk, &tile);) {
    if (!deepest_contact(body, &tile.body, touching, &contact))
      continue;
    verdict->hit = true;
    if (capacity == 0)
      return;
    if (verdict->contact_total++ < capacity)
      contacts[verdict->contact_count++] =
          (HitloomTileContact){tile.column, tile.row, tile.cell, tile.solid, contact};
  }
}

HitloomStatus hitloom_collide_tiles(const HitloomSprite *sprite, const char *kind,
                                    const HitloomTileMap *map, const HitloomRules *rules,
                                    HitloomVerdict *verdict, HitloomTileContact *contacts,
                                    size_t capacity) {
  HitloomTileMap adopted;
  HitloomRules chosen;
  Body body;

  if (verdict == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(verdict, 0, sizeof *verdict);
  if (sprite == NULL || sprite->frame == NULL || (contacts == NULL && capacity > 0) ||
      !hitloom_tiles_adopt(&adopted, map))
    return HITLOOM_ERROR_INVALID;

  const HitloomSheet *sheet = sprite->frame->sheet;
  HitloomStatus status = hitloom_rules_choose(rules, sheet, sheet, &chosen);

  if (status == HITLOOM_OK)
    status = hitloom_body_init(&body, sprite, chosen.tile_test, kind);
  if (status == HITLOOM_OK)
    list_tiles(&body, &adopted, chosen.touching, verdict, contacts, capacity);
  return status;
}
