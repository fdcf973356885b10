#include "stage/trace/trace-store.h"

#include <errno.h>
#include <unistd.h>

static void free_name(gpointer name) {
  g_free(((TraceName *)name)->name);
  g_free(name);
}

static void free_file(gpointer data) {
  TraceFile *file = data;

  g_free(file->path);
  g_hash_table_unref(file->frames);
  g_free(file);
}

TraceStore *trace_store_new(int fd) {
  TraceStore *store = g_atomic_rc_box_new0(TraceStore);

  store->fd = fd;
  g_mutex_init(&store->lock);
  store->names = g_ptr_array_new_with_free_func(free_name);
  store->files = g_ptr_array_new_with_free_func(free_file);
  store->by_name = g_hash_table_new(g_str_hash, g_str_equal);
  store->by_spelling = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  store->line = trace_line_new();
  store->page = g_string_new(NULL);
  store->spans = g_array_new(FALSE, FALSE, sizeof(TraceSpan));
  return store;
}

TraceStore *trace_store_ref(TraceStore *store) {
  return g_atomic_rc_box_acquire(store);
}

static void clear_store(gpointer data) {
  TraceStore *store = data;

  close(store->fd);
  trace_header_clear(&store->header);
  g_mutex_clear(&store->lock);
  g_hash_table_unref(store->by_name);
  g_hash_table_unref(store->by_spelling);
  g_ptr_array_unref(store->names);
  g_ptr_array_unref(store->files);
  trace_line_free(store->line);
  g_string_free(store->page, TRUE);
  g_array_unref(store->spans);
}

void trace_store_unref(TraceStore *store) {
  g_atomic_rc_box_release_full(store, clear_store);
}

TraceName *trace_store_name(TraceStore *store, const char *name) {
  TraceName *entry = g_hash_table_lookup(store->by_name, name);

  if (entry == NULL) {
    entry = g_new0(TraceName, 1);
    entry->name = g_strdup(name);
    g_hash_table_insert(store->by_name, entry->name, entry);
    g_ptr_array_add(store->names, entry);
  }
  return entry;
}

const char *trace_store_present(const TraceStore *store, const char *name) {
  const TraceName *entry = g_hash_table_lookup(store->by_name, name);

  return entry != NULL && entry->seen == store->serial ? entry->name : NULL;
}

static TraceFile *file_at(TraceStore *store, const char *path) {
  for (guint i = 0; i < store->files->len; i++)
    if (strcmp(((TraceFile *)store->files->pdata[i])->path, path) == 0)
      return store->files->pdata[i];

  TraceFile *file = g_new0(TraceFile, 1);

  file->path = g_strdup(path);
  file->frames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_add(store->files, file);
  return file;
}

TraceFile *trace_store_file(TraceStore *store, const char *spelling) {
  TraceFile *file = g_hash_table_lookup(store->by_spelling, spelling);

  if (file == NULL) {
    g_autofree char *path = trace_header_resolve(&store->header, spelling);

    file = file_at(store, path);
    g_hash_table_insert(store->by_spelling, g_strdup(spelling), file);
  }
  return file;
}

gboolean trace_store_read(const TraceStore *store, gint64 offset, gsize length, GString *bytes) {
  gsize start = bytes->len, filled = 0;
  ssize_t count = 1;

  g_string_set_size(bytes, start + length);
  while (filled < length && (count > 0 || (count < 0 && errno == EINTR))) {
    count = pread(store->fd, bytes->str + start + filled, length - filled, offset + (gint64)filled);
    filled += MAX(count, 0);
  }
  g_string_truncate(bytes, start + filled);
  return count >= 0;
}

gboolean trace_store_read_block(const TraceStore *store, const TraceBlock *block, GString *bytes) {
  g_string_truncate(bytes, 0);
  return trace_store_read(store, block->offset, block->length, bytes) &&
         trace_digest(bytes->str, bytes->len) == block->digest;
}

/* Eight bytes a step, in the manner of FNV. */
guint64 trace_digest(const char *bytes, gsize length) {
  guint64 digest = length, word = 0;

  for (gsize at = 0; at < length; at += sizeof word) {
    if (length - at >= sizeof word)
      memcpy(&word, bytes + at, sizeof word);
    else
      memcpy(&word, bytes + at, length - at);
    digest = (digest ^ word) * 0x9E3779B97F4A7C15U;
    digest ^= digest >> 32;
  }
  return digest;
}
