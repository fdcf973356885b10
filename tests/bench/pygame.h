/* pygame.h: the C functions of pygame's mask module, loaded without starting Python. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* As pygame lays it out: stripes a word wide, one after another. */
typedef struct {
  int w, h;
  unsigned long bits[];
} PygameMask;

typedef struct {
  PygameMask *(*create)(int w, int h);
  void (*free)(PygameMask *mask);
  int (*overlap)(const PygameMask *a, const PygameMask *b, int x, int y);
  int (*overlap_area)(const PygameMask *a, const PygameMask *b, int x, int y);
  void (*convolve)(const PygameMask *a, const PygameMask *b, PygameMask *output, int x, int y);
} Pygame;

/* FALSE when Debian's python3-pygame or libpython is not installed. */
gboolean pygame_load(Pygame *pygame);

/* The same pixels, for a mask whose bounds begin at 0, 0. */
PygameMask *pygame_mask_from(const Pygame *pygame, const HitloomMask *mask);

/* False outside the mask. */
gboolean pygame_mask_get(const PygameMask *mask, int x, int y);
