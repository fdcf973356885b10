#include "bench/cast.h"

#include "art/art-image.h"
#include "support/test-paths.h"

#include <glob.h>
#include <math.h>

enum {
  TINY_CAST = 3,
  TINY_MOST_SIDE = 600,
  NOISE_SIDE = 256,
  SOLID_ALPHA = 128
};

static HitloomMask *mask_of(const BasePicture *picture, HitloomArea region) {
  HitloomPixels pixels = base_picture_pixels(picture);
  HitloomMask *mask = NULL;

  hitloom_mask_new(&pixels, &(HitloomCut){region}, SOLID_ALPHA, NULL, &mask);
  g_assert_nonnull(mask);
  return mask;
}

static HitloomArea solid_bounds(const BasePicture *picture) {
  HitloomMask *mask = mask_of(picture, (HitloomArea){0});
  HitloomArea bounds = hitloom_mask_bounds(mask);

  hitloom_mask_free(mask);
  return bounds;
}

/* Bilinear, between the pixel centres of `area`. */
static double alpha_at(const BasePicture *picture, HitloomArea area, double x, double y) {
  double alpha = 0;

  for (int row = (int)floor(y); row <= floor(y) + 1; row++)
    for (int column = (int)floor(x); column <= floor(x) + 1; column++)
      alpha += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
               base_picture_at(picture, area.x + CLAMP(column, 0, area.w - 1),
                               area.y + CLAMP(row, 0, area.h - 1))[3];
  return alpha;
}

static BasePicture *rescale(const BasePicture *picture, int side) {
  HitloomArea area = solid_bounds(picture);
  double step = (double)MAX(area.w, area.h) / side;
  BasePicture *scaled = base_picture_new((int)lround(area.w / step), (int)lround(area.h / step));

  for (int y = 0; y < scaled->height; y++)
    for (int x = 0; x < scaled->width; x++)
      base_picture_at(scaled, x, y)[3] =
          (guint8)lround(alpha_at(picture, area, (x + 0.5) * step - 0.5, (y + 0.5) * step - 0.5));
  return scaled;
}

static gboolean add_corpus(GPtrArray *pictures) {
  g_autofree char *pattern = test_source_path("../shared/corpus/sheets/kenney-characters/*.png");
  glob_t found = {0};

  glob(pattern, 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++)
    g_ptr_array_add(pictures, art_image_load(found.gl_pathv[i], BASE_MAX_PICTURE_BYTES, NULL));
  globfree(&found);
  return pictures->len > 0;
}

static void add_sample(GPtrArray *pictures, const char *name) {
  g_autofree char *folder = test_source_path("data/samples");
  g_autofree char *file = g_strdup_printf("%s/%s.hitloom.json", folder, name);
  g_autofree char *image = g_strdup_printf("%s/%s.png", folder, name);
  g_autoptr(BasePicture) picture = art_image_load(image, BASE_MAX_PICTURE_BYTES, NULL);
  HitloomSheet *sheet = NULL;

  hitloom_sheet_load_file(file, NULL, &sheet, NULL);
  g_assert_true(picture != NULL && sheet != NULL);
  for (size_t i = 0; i < hitloom_sheet_frame_count(sheet); i++)
    g_ptr_array_add(
        pictures,
        base_picture_cut(picture, &hitloom_frame_desc(hitloom_sheet_frame(sheet, i))->cut));
  hitloom_sheet_free(sheet);
}

static void add_noise(GPtrArray *pictures) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  while (pictures->len < CAST_MOST) {
    BasePicture *picture = base_picture_new(NOISE_SIDE, NOISE_SIDE);

    for (int i = 0; i < NOISE_SIDE * NOISE_SIDE; i++)
      picture->rgba[4 * i + 3] = g_rand_double(random) < 0.01 ? 255 : 0;
    g_ptr_array_add(pictures, picture);
  }
}

Cast *cast_new(BenchSize size, int side, BenchResult *result) {
  g_autoptr(GPtrArray) pictures =
      g_ptr_array_new_with_free_func((GDestroyNotify)base_picture_unref);
  g_autoptr(Cast) cast = g_new0(Cast, 1);

  if (!pygame_load(&cast->pygame)) {
    result->skipped = "pygame is not installed (Debian's python3-pygame and libpython3.11)";
    return NULL;
  }
  if (side == CAST_NOISE) {
    add_noise(pictures);
  } else if (!add_corpus(pictures)) {
    add_sample(pictures, "fighter");
    add_sample(pictures, "runner");
    g_strlcpy(result->note, "on the project's samples", sizeof result->note);
  }
  cast->count = MIN((int)pictures->len, size == BENCH_FULL ? CAST_MOST : TINY_CAST);
  for (int i = 0; i < cast->count; i++) {
    g_autoptr(BasePicture) picture =
        side == CAST_NOISE
            ? base_picture_ref(pictures->pdata[i])
            : rescale(pictures->pdata[i], size == BENCH_FULL ? side : MIN(side, TINY_MOST_SIDE));

    cast->ours[i] = mask_of(picture, solid_bounds(picture));
    cast->theirs[i] = pygame_mask_from(&cast->pygame, cast->ours[i]);
  }
  return g_steal_pointer(&cast);
}

void cast_free(Cast *cast) {
  for (int i = 0; i < cast->count; i++) {
    hitloom_mask_free(cast->ours[i]);
    cast->pygame.free(cast->theirs[i]);
    if (cast->maps[i] != NULL)
      cast->pygame.free(cast->maps[i]);
  }
  g_free(cast);
}

void cast_convolve(gpointer data) {
  Cast *cast = data;

  for (int i = 0; i < cast->count; i++) {
    const PygameMask *a = cast->theirs[i];
    const PygameMask *b = cast->theirs[cast_rival(cast, i)];

    if (cast->maps[i] == NULL)
      cast->maps[i] = cast->pygame.create(a->w + b->w - 1, a->h + b->h - 1);
    cast->pygame.convolve(a, b, cast->maps[i], 0, 0);
  }
}

gboolean cast_map_get(const Cast *cast, int index, int x, int y) {
  const PygameMask *b = cast->theirs[cast_rival(cast, index)];

  return pygame_mask_get(cast->maps[index], x + b->w - 1, y + b->h - 1);
}
