/* view.h: painting the game, and the overlay of its hitboxes. */
#pragma once

#include "game.h"

void view_draw(SDL_Renderer *renderer, const Game *game);
