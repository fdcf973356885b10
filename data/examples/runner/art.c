#include "art.h"

#include <stb_image.h>
#include <stdio.h>

enum {
  PATH_BYTES = 4096
};

/* The library cuts the frame out, however the atlas trimmed or turned it. */
static SDL_Texture *cut_texture(SDL_Renderer *renderer, const HitloomPixels *image,
                                const HitloomFrame *frame) {
  HitloomCut cut;

  if (hitloom_cut_resolve(&hitloom_frame_desc(frame)->cut, image->width, image->height, &cut) !=
      HITLOOM_OK)
    return NULL;

  SDL_Surface *surface =
      SDL_CreateRGBSurfaceWithFormat(0, cut.width, cut.height, 32, SDL_PIXELFORMAT_RGBA32);
  SDL_Texture *texture = NULL;

  if (surface != NULL && hitloom_cut_pixels(&cut, image, surface->pixels) == HITLOOM_OK)
    texture = SDL_CreateTextureFromSurface(renderer, surface);
  SDL_FreeSurface(surface);
  return texture;
}

static bool load_pictures(Art *art, SDL_Renderer *renderer) {
  size_t count = hitloom_sheet_frame_count(art->sheet);
  char path[PATH_BYTES];
  HitloomPixels image = {0};
  HitloomError error;

  if (hitloom_sheet_image_count(art->sheet) != 1 || count == 0) {
    fprintf(stderr, "%s: this game needs frames, all from one image\n", art->file);
    return false;
  }
  snprintf(path, sizeof path, "%s/%s", art->folder, hitloom_sheet_image(art->sheet, 0)->file);
  image.rgba = stbi_load(path, &image.width, &image.height, NULL, 4);
  if (image.rgba == NULL) {
    fprintf(stderr, "%s: %s\n", path, stbi_failure_reason());
    return false;
  }
  /* With the pixels, the library can apply whichever test the files ask for. */
  if (hitloom_sheet_set_pixels(art->sheet, 0, &image, &error) == HITLOOM_OK)
    art->textures = SDL_calloc(count, sizeof(SDL_Texture *));
  else
    fprintf(stderr, "%s\n", error.message);
  for (size_t i = 0; art->textures != NULL && i < count; i++)
    art->textures[i] = cut_texture(renderer, &image, hitloom_sheet_frame(art->sheet, i));
  stbi_image_free((void *)image.rgba);
  return art->textures != NULL;
}

bool art_refresh(Art *art, SDL_Renderer *renderer) {
  char path[PATH_BYTES];
  size_t length = 0;
  Art fresh = {art->folder, art->file};
  HitloomOptions options = {.struct_size = sizeof options, .name = path};
  HitloomError error;

  snprintf(path, sizeof path, "%s/%s", art->folder, art->file);
  fresh.text = SDL_LoadFile(path, &length);
  if (fresh.text == NULL && art->sheet == NULL)
    fprintf(stderr, "%s: cannot read the file\n", path);
  if (fresh.text == NULL || (art->text != NULL && SDL_strcmp(fresh.text, art->text) == 0)) {
    art_clear(&fresh);
    return false;
  }
  if (hitloom_sheet_load(fresh.text, length, &options, &fresh.sheet, &error) != HITLOOM_OK) {
    fprintf(stderr, "%s\n", error.message);
  } else if (load_pictures(&fresh, renderer)) {
    art_clear(art);
    *art = fresh;
    return true;
  }
  SDL_free(art->text);
  art->text = SDL_strdup(fresh.text); /* so that each fault is reported once */
  art_clear(&fresh);
  return false;
}

void art_clear(Art *art) {
  for (size_t i = 0; art->textures != NULL && i < hitloom_sheet_frame_count(art->sheet); i++)
    SDL_DestroyTexture(art->textures[i]);
  SDL_free(art->textures);
  SDL_free(art->text);
  hitloom_sheet_free(art->sheet);
}

void art_draw(const Art *art, SDL_Renderer *renderer, const HitloomSprite *sprite) {
  HitloomVec2 origin = hitloom_frame_desc(sprite->frame)->origin;
  SDL_Rect place = {(int)SDL_floor(sprite->pose.x - origin.x),
                    (int)SDL_floor(sprite->pose.y - origin.y)};
  size_t index = 0;

  while (hitloom_sheet_frame(art->sheet, index) != sprite->frame)
    index++;
  SDL_QueryTexture(art->textures[index], NULL, NULL, &place.w, &place.h);
  SDL_RenderCopy(renderer, art->textures[index], NULL, &place);
}
