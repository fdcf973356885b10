#include "formats/images/format-image-set.h"

#include "art/art-color-key.h"
#include "art/art-image.h"
#include "base/base-text.h"
#include "base/base-work.h"
#include "formats/images/format-image-list.h"
#include "formats/images/format-image-names.h"

void format_image_set_clear(FormatImageSet *set) {
  g_clear_pointer(&set->doc, doc_unref);
  g_clear_pointer(&set->paths, g_ptr_array_unref);
}

static void clear_image(gpointer image) {
  base_picture_unref(((FormatImage *)image)->picture);
}

static GArray *load_images(const GArray *listed, GError **error) {
  g_autoptr(GArray) images = g_array_new(FALSE, FALSE, sizeof(FormatImage));
  gsize budget = BASE_MAX_PICTURE_BYTES;

  g_array_set_clear_func(images, clear_image);
  for (guint i = 0; i < listed->len; i++) {
    const FormatListedImage *file = &g_array_index(listed, FormatListedImage, i);

    if (!base_work_step(i, listed->len)) {
      g_set_error_literal(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
      return NULL;
    }

    FormatImage image = {file->path, art_image_load(file->path, budget, error),
                         listed->len > 1 || file->depth > 0 ? file->name : NULL, file->depth};

    if (image.picture == NULL)
      return NULL;
    budget -= 4 * (gsize)image.picture->width * image.picture->height;
    g_array_append_val(images, image);
  }
  return g_steal_pointer(&images);
}

/* What the frames of one animation have in common, or NULL. */
static char *describe_series(const FormatImage *image) {
  g_autofree char *series = image->name != NULL ? format_names_series(image->name) : NULL;

  return series != NULL
             ? g_strdup_printf("%d %d %s", image->picture->width, image->picture->height, series)
             : NULL;
}

/* Marks the images that are frames of a series. One that shows too little ground for its key to be
 * detected takes that of the others. */
static void join_series(GArray *images) {
  g_autoptr(GHashTable) leaders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < images->len; i++) {
      FormatImage *image = &g_array_index(images, FormatImage, i);
      g_autofree char *series = describe_series(image);
      FormatImage *leader = series != NULL ? g_hash_table_lookup(leaders, series) : NULL;

      if (leader != NULL && leader != image)
        image->is_frame = leader->is_frame = TRUE;
      if (leader != NULL && leader->has_color_key && !image->has_color_key) {
        image->has_color_key = TRUE;
        image->color_key = leader->color_key;
      }
      if (series != NULL && (leader == NULL || (image->has_color_key && !leader->has_color_key)))
        g_hash_table_insert(leaders, g_steal_pointer(&series), image);
    }
}

static void detect_keys(GArray *images, const FormatSlicing *slicing, FormatImageSet *set) {
  for (guint i = 0; i < images->len; i++) {
    FormatImage *image = &g_array_index(images, FormatImage, i);

    if (!art_color_key_detect(image->picture, &image->color_key))
      continue;
    image->has_color_key = slicing->takes_detected_keys;
    if (set->keyed < 0) {
      set->keyed = (int)i;
      set->color_key = image->color_key;
    }
  }
}

gboolean format_image_set_open(const char *const *paths, const FormatSlicing *slicing,
                               FormatImageSet *set, GPtrArray *warnings, GError **error) {
  static const FormatSlicing usual = {.takes_detected_keys = TRUE};
  g_autoptr(GArray) listed = format_image_list(paths, warnings, error);
  g_autoptr(GArray) images = listed != NULL ? load_images(listed, error) : NULL;

  set->keyed = -1;
  if (images == NULL)
    return FALSE;
  if (slicing == NULL)
    slicing = &usual;
  if (!slicing->has_color_key)
    detect_keys(images, slicing, set);
  join_series(images);
  set->paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < images->len; i++) {
    const FormatImage *image = &g_array_index(images, FormatImage, i);

    if (slicing->has_color_key || image->has_color_key)
      art_image_clear_color(image->picture,
                            slicing->has_color_key ? slicing->color_key : image->color_key);
    g_ptr_array_add(set->paths, g_strdup(image->path));
  }
  set->doc = format_image_import((const FormatImage *)images->data, images->len, slicing, error);
  if (set->doc != NULL && images->len > 1)
    format_names_animate(set->doc, NULL);
  return set->doc != NULL;
}
