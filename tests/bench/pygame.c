#include "bench/pygame.h"

#include <dlfcn.h>
#include <glob.h>
#include <string.h>

enum {
  WORD_BITS = 8 * sizeof(unsigned long)
};

/* The module needs the symbols of the Python that it was built for. */
static void *open_module(const char *path) {
  const char *version = strstr(path, "cpython-3") + strlen("cpython-3");
  g_autofree char *python =
      g_strdup_printf("libpython3.%.*s.so.1.0", (int)strspn(version, "0123456789"), version);

  return dlopen(python, RTLD_NOW | RTLD_GLOBAL) != NULL ? dlopen(path, RTLD_NOW) : NULL;
}

static gboolean find(void *module, const char *name, void *function) {
  void *address = dlsym(module, name);

  memcpy(function, &address, sizeof address);
  return address != NULL;
}

gboolean pygame_load(Pygame *pygame) {
  glob_t found = {0};
  void *module = NULL;

  glob("/usr/lib/python3/dist-packages/pygame/mask.cpython-3*.so", 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc && module == NULL; i++)
    module = open_module(found.gl_pathv[i]);
  globfree(&found);
  return module != NULL && find(module, "bitmask_create", &pygame->create) &&
         find(module, "bitmask_free", &pygame->free) &&
         find(module, "bitmask_overlap", &pygame->overlap) &&
         find(module, "bitmask_overlap_area", &pygame->overlap_area) &&
         find(module, "bitmask_convolve", &pygame->convolve);
}

PygameMask *pygame_mask_from(const Pygame *pygame, const HitloomMask *mask) {
  HitloomArea bounds = hitloom_mask_bounds(mask);
  PygameMask *theirs = pygame->create(bounds.w, bounds.h);

  for (int y = 0; y < bounds.h; y++)
    for (int x = 0; x < bounds.w; x++)
      if (hitloom_mask_get(mask, x, y))
        theirs->bits[x / WORD_BITS * bounds.h + y] |= 1UL << x % WORD_BITS;
  return theirs;
}

gboolean pygame_mask_get(const PygameMask *mask, int x, int y) {
  return x >= 0 && y >= 0 && x < mask->w && y < mask->h &&
         (mask->bits[x / WORD_BITS * mask->h + y] >> x % WORD_BITS & 1) != 0;
}
