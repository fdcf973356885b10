/* format-scene-rows.h: a tile map's rows as text.
 *
 * "." is empty and "#" is tile 1. With a tileset, a cell may also be an id followed by its flips,
 * as "4x", and spaces may set cells apart. */
#pragma once

#include "formats/scene/format-scene-json.h"
#include "stage/scene/stage-scene.h"

/* Gives `tiles`, which has its tileset, its cells. Short rows end in empty cells. */
void scene_rows_read(SceneJson *json, const json_t *rows, StageTiles *tiles);

/* Each row, with the columns in line. */
GStrv scene_rows_write(const StageTiles *tiles);
