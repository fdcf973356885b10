#include "lib/motion/level.h"

#include <string.h>

#define CAST                                                                                    \
  "'parts': [{'name': 'feet', 'kind': 'push'}, {'name': 'fist', 'kind': 'hit'}], 'frames': ["   \
  "{'name': 'box', 'shapes': [{'rect': [-4, -12, 8, 12]}]},"                                    \
  "{'name': 'crate', 'shapes': [{'rect': [-8, -16, 16, 16]}]},"                                 \
  "{'name': 'odd', 'shapes': [{'rect': [-3.3, -7.7, 6.1, 7.7]}]},"                              \
  "{'name': 'ball', 'shapes': [{'circle': [0, -4, 4]}]},"                                       \
  "{'name': 'pill', 'shapes': [{'capsule': [0, -9.1, 0, -3.3, 3.3]}]},"                         \
  "{'name': 'arch', 'shapes': [{'polygon': [-6,0, -6,-9, 6,-9, 6,0, 3,0, 0,-6, -3,0]}]},"       \
  "{'name': 'dot', 'shapes': [{'point': [0, 0]}]},"                                             \
  "{'name': 'boxer', 'bounds': [0, 0, 2, 2], 'shapes': [{'part': 'feet', 'rect': [-4, -12, 8, " \
  "12]},"                                                                                       \
  "  {'part': 'fist', 'circle': [8, -8, 2]}]},"                                                 \
  "{'name': 'slope', 'shapes': [{'part': 'ramp', 'polygon': [0, 16, 16, 0, 16, 16]}]},"         \
  "{'name': 'stud', 'origin': [5, 5], 'shapes': [{'rect': [1, 2, 3, 4]}]}]"

static uint32_t cell_of(char letter) {
  static const char letters[] = ".#/~o";

  return letter == '\\' ? TILE_SLOPE | HITLOOM_CELL_FLIP_X
                        : (uint32_t)(strchr(letters, letter) - letters);
}

Level *level_new(const char *rows) {
  Level *level = g_new0(Level, 1);
  int columns = (int)strcspn(rows, " ");
  int count = 0;

  level->cells = g_new(uint32_t, strlen(rows));
  for (const char *letter = rows; *letter != '\0'; letter++)
    if (*letter != ' ')
      level->cells[count++] = cell_of(*letter);
  level->cast = fixture_sheet(CAST);
  level->tiles[TILE_SLOPE].frame = hitloom_sheet_find_frame(level->cast, "slope");
  level->tiles[TILE_STUD].frame = hitloom_sheet_find_frame(level->cast, "stud");
  level->tiles[TILE_WATER].flags = HITLOOM_TILE_NOT_SOLID;
  level->map =
      *SIZED(HitloomTileMap, .columns = columns, .rows = count / columns, .tile_size = {16, 16},
             .cells = level->cells, .tiles = level->tiles, .tile_count = TILE_COUNT);
  return level;
}

void level_free(Level *level) {
  hitloom_sheet_free(level->cast);
  g_free(level->cells);
  g_free(level);
}

HitloomSprite level_sprite(const Level *level, const char *frame, double x, double y) {
  return fixture_sprite(level->cast, frame, x, y);
}

HitloomMoveResult level_move(const Level *level, HitloomSprite *sprite, HitloomVec2 velocity,
                             HitloomResponse response) {
  HitloomMove *move =
      SIZED(HitloomMove, .velocity = velocity, .response = response, .map = &level->map);
  HitloomMoveResult result;

  assert_ok(hitloom_move(sprite, move, &result, NULL, 0));
  sprite->pose.x = result.position.x;
  sprite->pose.y = result.position.y;
  return result;
}

double level_depth(const Level *level, const HitloomSprite *sprite) {
  HitloomTileContact contacts[16];
  HitloomVerdict verdict;
  double depth = 0;

  assert_ok(hitloom_collide_tiles(sprite, NULL, &level->map, NULL, &verdict, contacts,
                                  G_N_ELEMENTS(contacts)));
  for (size_t i = 0; i < verdict.contact_count; i++)
    depth = MAX(depth, contacts[i].contact.depth);
  return depth;
}
