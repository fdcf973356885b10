/* roster.h: the hitbox file of a game with many animated fighters. */
#pragma once

#include "bench/bench.h"
#include "hitloom.h"

#include <jansson.h>

/* The text, as the library writes it; 20 MB at the full size. */
GString *roster_text(BenchSize size, GError **error);

/* Whether the sheet holds the frames, shapes and animations that jansson found. */
gboolean roster_agrees(const HitloomSheet *sheet, const json_t *root, GError **error);
