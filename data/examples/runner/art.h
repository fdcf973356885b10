/* art.h: a hitbox file and its pictures, reloaded when the editor saves. */
#pragma once

#include <SDL.h>
#include <hitloom.h>

typedef struct {
  const char *folder, *file;
  char *text; /* of the file, as last seen */
  HitloomSheet *sheet;
  SDL_Texture **textures; /* one for each frame */
} Art;

/* Loads the file if it has changed, and says whether it did. A broken file is reported, and the
 * last good one stays. Frames from before a load are gone. */
bool art_refresh(Art *art, SDL_Renderer *renderer);
void art_clear(Art *art);

void art_draw(const Art *art, SDL_Renderer *renderer, const HitloomSprite *sprite);
