#include "formats/import/import-state.h"

#include <string.h>

enum {
  MAX_NOTES = 200
};

static guint hash_picture(gconstpointer data) {
  const BasePicture *picture = data;
  gsize pixels = (gsize)picture->width * picture->height;
  guint32 hash = (guint32)picture->width;

  for (gsize i = 0; i < pixels; i++) {
    guint32 pixel = 0;

    memcpy(&pixel, picture->rgba + 4 * i, sizeof pixel);
    hash = (hash ^ pixel) * 16777619U;
    hash ^= hash >> 15;
  }
  return hash;
}

static gboolean pictures_equal(gconstpointer first, gconstpointer second) {
  const BasePicture *a = first, *b = second;

  return a->width == b->width && a->height == b->height &&
         memcmp(a->rgba, b->rgba, 4 * (gsize)a->width * a->height) == 0;
}

static void clear_layer(gpointer data) {
  FormatsTileLayer *layer = data;

  g_free(layer->map);
  g_free(layer->layer);
  g_free(layer->tiles.cells);
}

ImportState *import_state_new(const char *path) {
  GDestroyNotify unref_picture = (GDestroyNotify)base_picture_unref;
  ImportState *state = g_new(ImportState, 1);

  *state = (ImportState){
      .name = g_filename_display_name(path),
      .notes = g_ptr_array_new_with_free_func(g_free),
      .note_counts = g_hash_table_new(g_str_hash, g_str_equal),
      .files = g_ptr_array_new_with_free_func(g_free),
      .known_files = g_hash_table_new(g_str_hash, g_str_equal),
      .digest = g_checksum_new(G_CHECKSUM_MD5),
      .missing = g_ptr_array_new_with_free_func(g_free),
      .located = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
      .pictures = g_ptr_array_new_with_free_func(unref_picture),
      .images = g_hash_table_new(g_str_hash, g_str_equal),
      .packed = g_ptr_array_new_with_free_func(unref_picture),
      .packed_index = g_hash_table_new(hash_picture, pictures_equal),
      .lent = g_hash_table_new(NULL, NULL),
      .frames = g_array_new(FALSE, FALSE, sizeof(ImportedFrame)),
      .frame_names = g_hash_table_new(NULL, NULL),
      .animation_names = g_hash_table_new(NULL, NULL),
      .parts = g_hash_table_new(NULL, NULL),
      .layers = g_array_new(FALSE, FALSE, sizeof(FormatsTileLayer)),
  };
  g_array_set_clear_func(state->layers, clear_layer);
  return state;
}

void import_state_free(ImportState *state) {
  GHashTable *tables[] = {state->note_counts, state->known_files,     state->located,
                          state->images,      state->packed_index,    state->lent,
                          state->frame_names, state->animation_names, state->parts};
  GPtrArray *lists[] = {state->notes, state->files, state->missing, state->pictures, state->packed};

  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
    g_hash_table_unref(tables[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    g_ptr_array_unref(lists[i]);
  g_array_unref(state->frames);
  g_array_unref(state->layers);
  g_checksum_free(state->digest);
  g_free(state->name);
  g_free(state);
}

void import_warn(Import *import, const char *format, ...) {
  ImportState *state = import->state;
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *raw = g_strdup_vprintf(format, arguments);

  va_end(arguments);

  g_autofree char *note = g_utf8_make_valid(raw, -1);

  if (state->notes->len >= MAX_NOTES && !g_hash_table_contains(state->note_counts, note)) {
    g_free(note);
    note = g_strdup(_("there are further warnings"));
  }

  gpointer key = NULL, count = NULL;

  if (!g_hash_table_lookup_extended(state->note_counts, note, &key, &count)) {
    key = g_steal_pointer(&note);
    g_ptr_array_add(state->notes, key);
  }
  g_hash_table_insert(state->note_counts, key, GUINT_TO_POINTER(GPOINTER_TO_UINT(count) + 1));
}

const char *import_claim_name(const Doc *doc, GHashTable *names, const char *wanted) {
  g_autofree char *valid = g_utf8_make_valid(wanted, -1);
  const char *first = doc_intern(doc, valid), *name = first;
  guint number = MAX(1, GPOINTER_TO_UINT(g_hash_table_lookup(names, first)));

  while (g_hash_table_contains(names, name)) {
    g_autofree char *numbered = g_strdup_printf("%s-%u", first, ++number);

    name = doc_intern(doc, numbered);
  }
  g_hash_table_insert(names, (gpointer)name, GUINT_TO_POINTER(1));
  g_hash_table_insert(names, (gpointer)first, GUINT_TO_POINTER(number));
  return name;
}
