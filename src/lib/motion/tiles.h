/* tiles.h: the cells of a tile map, and their shapes. */
#ifndef HITLOOM_TILES_H
#define HITLOOM_TILES_H

#include "body.h"

/* Copies a caller's map, without its arrays. False when it is not valid. */
bool hitloom_tiles_adopt(HitloomTileMap *ours, const HitloomTileMap *theirs);

typedef struct {
  int32_t column, row;
  uint32_t cell;
  bool solid;
  Body body;
} PlacedTile;

/* The cells that are still to be gone through. */
typedef struct {
  const HitloomTileMap *map;
  int32_t first_column, end_column, end_row;
  int32_t column, row;
} TileWalk;

/* Over the cells whose tiles may meet `area`, row by row. */
TileWalk hitloom_tiles_walk(const HitloomTileMap *map, HitloomRect area);

/* Skips empty cells. */
bool hitloom_tiles_next(TileWalk *walk, PlacedTile *tile);

#endif
