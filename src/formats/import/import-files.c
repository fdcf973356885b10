/* import-files.c: finding and reading the files that a source refers to. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "formats/import/import-state.h"

#include <string.h>

static gboolean is_file(const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static char *fold(const char *name) {
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *folded = g_utf8_casefold(valid, -1);

  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

/* The path of `name` in `folder`, or of the only entry that differs from it in case alone. */
static char *find_entry(const char *folder, const char *name) {
  g_autofree char *exact = g_build_filename(folder, name, NULL);

  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);

  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  g_autofree char *wanted = fold(name);
  g_autofree char *found = NULL;
  const char *entry = NULL;

  while (entries != NULL && (entry = g_dir_read_name(entries)) != NULL) {
    g_autofree char *folded = fold(entry);

    if (!g_str_equal(folded, wanted))
      continue;
    if (found != NULL)
      return NULL;
    found = g_build_filename(folder, entry, NULL);
  }
  return g_steal_pointer(&found);
}

/* The whole path from `folder`, or else the longest end of it that leads to a file. */
static char *find_beside(const char *folder, const char *reference) {
  enum {
    MAX_STEPS = 16
  };
  g_auto(GStrv) steps = g_strsplit(reference, "/", -1);
  guint count = g_strv_length(steps);

  for (guint first = count - MIN(count, MAX_STEPS); first < count; first++) {
    g_autofree char *path = g_strdup(folder);

    for (guint i = first; i < count && path != NULL; i++) {
      g_autofree char *parent = path;

      path = find_entry(parent, steps[i]);
    }
    if (path != NULL && is_file(path))
      return g_steal_pointer(&path);
  }
  return NULL;
}

/* One of the same name, or else the first that has answered no other reference. */
static char *find_located(Import *import, const char *reference) {
  const char *const *paths = import->options->located;
  g_autofree char *name = g_path_get_basename(reference);
  g_autofree char *wanted = fold(name);
  const char *found = NULL;

  for (; paths != NULL && *paths != NULL; paths++) {
    const char *answered = g_hash_table_lookup(import->state->located, *paths);
    g_autofree char *last = g_path_get_basename(*paths);
    g_autofree char *folded = fold(last);

    if (!is_file(*paths))
      continue;
    if (g_str_equal(folded, wanted) || g_strcmp0(answered, reference) == 0) {
      found = *paths;
      break;
    }
    if (found == NULL && answered == NULL)
      found = *paths;
  }
  if (found != NULL)
    g_hash_table_insert(import->state->located, (gpointer)found, g_strdup(reference));
  return g_strdup(found);
}

static char *watch(Import *import, const char *path) {
  char *absolute = base_path_absolute(path);

  if (!g_str_equal(absolute, import->path) &&
      !g_hash_table_contains(import->state->known_files, absolute)) {
    char *kept = g_strdup(absolute);

    import_digest_file(import->state->digest, kept);
    g_ptr_array_add(import->state->files, kept);
    g_hash_table_add(import->state->known_files, kept);
  }
  return absolute;
}

const char *import_relative(Import *import, const char *path) {
  g_autofree char *relative = base_path_relative(path, import->doc->folder);

  return doc_intern(import->doc, relative);
}

char *import_find(Import *import, const char *from, const char *reference, GError **error) {
  g_autofree char *folder = g_path_get_dirname(from);
  g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
  g_autofree char *stated = g_canonicalize_filename(slashed, folder);
  g_autofree char *shown = g_utf8_make_valid(reference, -1);

  if (is_file(stated))
    return watch(import, stated);

  g_autofree char *near = find_beside(folder, slashed);
  g_autofree char *located = near == NULL ? find_located(import, slashed) : NULL;

  if (located != NULL)
    return watch(import, located);
  if (near != NULL) {
    char *path = watch(import, near);

    import_warn(import, _("“%s” is not there, so “%s” is used"), shown,
                import_relative(import, path));
    return path;
  }

  g_autofree char *place = g_filename_display_name(folder);

  g_set_error(error, BASE_ERROR, BASE_ERROR_MISSING, _("cannot find “%s” from the folder “%s”"),
              shown, place);
  g_ptr_array_add(import->state->missing, g_steal_pointer(&shown));
  return NULL;
}

GBytes *import_read_file(const char *path, GError **error) {
  enum {
    START_BYTES = 4096
  };
  g_autoptr(GBytes) start = base_file_read_start(path, START_BYTES, NULL);
  gboolean is_text = start != NULL && import_starts_as_text(start);

  return base_file_read(path, is_text ? HITLOOM_MAX_FILE_BYTES : BASE_MAX_PICTURE_BYTES, error);
}

GBytes *import_read(Import *import, const char *path, GError **error) {
  g_autofree char *absolute = watch(import, path);

  return import_read_file(absolute, error);
}

static gboolean load_image(Import *import, const char *path, const guint32 *color_key,
                           GError **error) {
  ImportState *state = import->state;
  const char *file = import_relative(import, path);

  if (!g_utf8_validate(file, -1, NULL)) {
    g_autofree char *name = g_filename_display_name(path);

    return base_fail(error, _("The name of “%s” is not UTF-8; rename it"), name);
  }

  BasePicture *picture = art_image_load(path, BASE_MAX_PICTURE_BYTES - state->bytes, error);

  if (picture == NULL)
    return FALSE;
  if (color_key != NULL)
    art_image_clear_color(picture, *color_key);
  state->bytes += 4 * (gsize)picture->width * picture->height;
  g_ptr_array_add(state->pictures, picture);
  g_hash_table_insert(state->images, (gpointer)file, GUINT_TO_POINTER(state->pictures->len));
  doc_add_image(import->doc, &(HitloomImageDesc){.file = file,
                                                 .has_color_key = color_key != NULL,
                                                 .color_key = color_key != NULL ? *color_key : 0});
  return TRUE;
}

gboolean import_image(Import *import, const char *path, const guint32 *color_key,
                      ImportImage *image, GError **error) {
  g_autofree char *absolute = watch(import, path);
  const char *file = import_relative(import, absolute);

  if (import->options->has_color_key)
    color_key = &import->options->color_key;
  if (!g_hash_table_contains(import->state->images, file) &&
      !load_image(import, absolute, color_key, error))
    return FALSE;

  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(import->state->images, file));

  *image = (ImportImage){file, import->state->pictures->pdata[number - 1]};
  return TRUE;
}
