#include "formats/images/format-image-list.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "base/base-png.h"
#include "base/base-text.h"
#include "base/base-work.h"
#include "formats/export/export.h"
#include "formats/images/format-image-names.h"
#include "formats/import/formats-import.h"

#include <string.h>

enum {
  SNIFF_BYTES = 128,
  MAX_NAMES_IN_A_NOTE = 5
};

typedef struct {
  GArray *images;
  GPtrArray *others, *animated; /* the names of the files that were passed over */
} Listing;

static void clear_image(gpointer image) {
  g_free(((FormatListedImage *)image)->path);
  g_free(((FormatListedImage *)image)->name);
}

static void add_image(Listing *listing, const char *path, const char *folders, int depth) {
  FormatListedImage image = {g_strdup(path), format_names_frame(path, folders), depth};

  g_array_append_val(listing->images, image);
}

static void consider_file(Listing *listing, const char *path, const char *folders, int depth) {
  g_autoptr(GBytes) start = base_file_read_start(path, SNIFF_BYTES, NULL);

  if (start != NULL && base_png_is_from(start, EXPORT_MARK_START))
    return;
  if (start == NULL || !art_image_sniff(start))
    g_ptr_array_add(listing->others, g_filename_display_basename(path));
  else if (formats_find_importer(path) == &importer_gif)
    g_ptr_array_add(listing->animated, g_filename_display_basename(path));
  else
    add_image(listing, path, folders, depth);
}

gboolean format_image_list_skips(const char *name) {
  return *name == '.' || strstr(name, ".hitloom.") != NULL;
}

static gboolean walk(Listing *listing, const char *folder, const char *folders, int depth,
                     GError **error) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, error);

  if (dir == NULL)
    return FALSE;
  for (const char *name; base_work_wanted() && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *deeper = g_build_filename(folders, name, NULL);

    if (format_image_list_skips(name))
      continue;
    /* A link to a folder could lead round in a circle. */
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      consider_file(listing, path, folders, depth);
    else if (!walk(listing, path, deeper, depth + 1, error))
      return FALSE;
    if (listing->images->len > HITLOOM_MAX_FRAMES)
      return base_fail(error, _("There are more images than the limit of 100,000 frames"));
  }
  return TRUE;
}

/* Among `several` folders, each one's name tells its frames from the others'. */
static gboolean add_folder(Listing *listing, const char *folder, gboolean several, GError **error) {
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
  g_autofree char *last = g_path_get_basename(absolute);
  g_autofree char *name = g_filename_display_name(folder);
  guint before = listing->images->len;

  return walk(listing, folder, several ? last : "", 1, error) &&
         (listing->images->len > before ||
          base_fail(error, _("The folder “%s” holds no still images"), name));
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return format_names_compare(*(char *const *)a, *(char *const *)b);
}

static char *join_some(GPtrArray *names) {
  GString *text = g_string_new(NULL);

  g_ptr_array_sort(names, compare_texts);
  for (guint i = 0; i < MIN(names->len, MAX_NAMES_IN_A_NOTE); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", (const char *)names->pdata[i]);
  if (names->len > MAX_NAMES_IN_A_NOTE)
    g_string_append(text, "…");
  return g_string_free(text, FALSE);
}

static void note_passed_over(const Listing *listing, GPtrArray *warnings) {
  guint others = listing->others->len, animated = listing->animated->len;
  g_autofree char *other_names = join_some(listing->others);
  g_autofree char *animated_names = join_some(listing->animated);

  if (others > 0)
    base_warn(warnings,
              ngettext("Passed over %u file that is not a readable image: %s",
                       "Passed over %u files that are not readable images: %s", others),
              others, other_names);
  if (animated > 0)
    base_warn(warnings,
              ngettext("Passed over %u animated GIF, which opens by itself: %s",
                       "Passed over %u animated GIFs, which open one at a time: %s", animated),
              animated, animated_names);
}

static int compare_images(gconstpointer first, gconstpointer second) {
  const FormatListedImage *a = first, *b = second;
  int order = format_names_compare(a->name, b->name);

  return order != 0 ? order : format_names_compare(a->path, b->path);
}

GArray *format_image_list(const char *const *paths, GPtrArray *warnings, GError **error) {
  g_autoptr(GArray) images = g_array_new(FALSE, FALSE, sizeof(FormatListedImage));
  g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) animated = g_ptr_array_new_with_free_func(g_free);
  Listing listing = {images, others, animated};
  gboolean listed = TRUE;
  int folders = 0;

  g_array_set_clear_func(images, clear_image);
  for (const char *const *path = paths; *path != NULL; path++)
    folders += g_file_test(*path, G_FILE_TEST_IS_DIR);
  for (const char *const *path = paths; *path != NULL && listed; path++)
    if (g_file_test(*path, G_FILE_TEST_IS_DIR))
      listed = add_folder(&listing, *path, folders > 1, error);
    else
      add_image(&listing, *path, "", 0);
  note_passed_over(&listing, warnings);
  g_array_sort(images, compare_images);
  return listed ? g_steal_pointer(&images) : NULL;
}
