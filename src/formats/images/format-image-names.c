#include "formats/images/format-image-names.h"

#include "base/base-file.h"
#include "doc/doc-query.h"

#include <string.h>

#define DIGITS "0123456789"

/* Moves both past their numbers. */
static int compare_numbers(const char **a, const char **b) {
  const char *first = *a + strspn(*a, "0"), *second = *b + strspn(*b, "0");
  gsize first_length = strspn(first, DIGITS), second_length = strspn(second, DIGITS);

  *a = first + first_length;
  *b = second + second_length;
  if (first_length != second_length)
    return first_length < second_length ? -1 : 1;
  return strncmp(first, second, first_length);
}

int format_names_compare(const char *a, const char *b) {
  int tie = strcmp(a, b), order = 0;

  while (order == 0 && (*a != '\0' || *b != '\0')) {
    if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b))
      order = compare_numbers(&a, &b);
    else
      order = (guchar)g_ascii_tolower(*a++) - (guchar)g_ascii_tolower(*b++);
  }
  return order != 0 ? order : tie;
}

char *format_names_series(const char *name) {
  const char *end = name + strlen(name);

  while (end > name && (end[-1] == ')' || end[-1] == ']'))
    end--;
  if (end == name || !g_ascii_isdigit(end[-1]))
    return NULL;
  while (end > name && g_ascii_isdigit(end[-1]))
    end--;
  while (end > name && strchr(" _-.([", end[-1]) != NULL)
    end--;
  return g_strndup(name, end - name);
}

static char *name_parent(const char *path) {
  g_autofree char *absolute = base_path_absolute(path);
  g_autofree char *folder = g_path_get_dirname(absolute);

  return g_filename_display_basename(folder);
}

char *format_names_frame(const char *path, const char *folders) {
  g_autofree char *stem = base_path_stem(path);
  g_autofree char *series = format_names_series(stem);
  gboolean bare = series != NULL && (*series == '\0' || g_ascii_strcasecmp(series, "frame") == 0);
  g_autofree char *prefix =
      bare && *folders == '\0' ? name_parent(path) : g_utf8_make_valid(folders, -1);
  char *slash = strrchr(prefix, '/');
  char *last = slash != NULL ? slash + 1 : prefix;

  if (!bare && g_ascii_strncasecmp(stem, last, strlen(last)) == 0)
    *(slash != NULL ? slash : prefix) = '\0';
  if (*prefix == '\0')
    return g_steal_pointer(&stem);
  return g_strconcat(g_strdelimit(prefix, "/", '_'), "_",
                     bare ? stem + strlen(series) + strspn(stem + strlen(series), " _-.") : stem,
                     NULL);
}

static int compare_steps(gconstpointer a, gconstpointer b) {
  return format_names_compare(((const HitloomStepDesc *)a)->frame,
                              ((const HitloomStepDesc *)b)->frame);
}

void format_names_animate(Doc *draft, const char *only_series) {
  g_autoptr(GHashTable) steps_of =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  for (guint i = 0; i < draft->frames->len; i++) {
    HitloomStepDesc step = {sizeof step, doc_frame(draft, i)->desc.name, FORMAT_IMAGE_STEP_MS};
    g_autofree char *series = format_names_series(step.frame);

    if (series == NULL || *series == '\0' ||
        (only_series != NULL && !g_str_equal(series, only_series)))
      continue;

    gpointer name = (gpointer)doc_intern(draft, series);

    if (!g_hash_table_contains(steps_of, name)) {
      g_hash_table_insert(steps_of, name, g_array_new(FALSE, FALSE, sizeof step));
      g_ptr_array_add(names, name);
    }
    g_array_append_val(g_hash_table_lookup(steps_of, name), step);
  }
  for (guint i = 0; i < names->len; i++) {
    GArray *steps = g_hash_table_lookup(steps_of, names->pdata[i]);

    if (steps->len < 2 || doc_find_animation(draft, names->pdata[i]) >= 0)
      continue;

    DocAnimation animation = {{sizeof animation.desc, names->pdata[i], .loop = true},
                              g_array_ref(steps)};

    g_array_sort(steps, compare_steps);
    g_array_append_val(draft->animations, animation);
  }
}
