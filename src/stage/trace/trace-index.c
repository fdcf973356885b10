#include "stage/trace/trace-index.h"

#include "base/base-text.h"
#include "base/base-work.h"

#include <errno.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
  BLOCK_BYTES = 32768,
  SAMPLED_BLOCKS = 64
};

typedef struct {
  TraceIndex *index;
  TraceStore *store;
  const char *path, *name;
  GPtrArray *warnings;
  gboolean following; /* so a line that is not whole yet is no surprise */
  TraceLine *line;
  GString *bytes; /* from the end of the last block */
} Indexer;

gint64 trace_index_end(const TraceIndex *index) {
  if (index->blocks->len == 0)
    return 0;

  const TraceBlock *last = &g_array_index(index->blocks, TraceBlock, index->blocks->len - 1);

  return last->offset + last->length;
}

/* Puts the file and the line before an error, and returns FALSE. */
static gboolean blame_line(const Indexer *self, const char *separator, GError **error) {
  g_prefix_error(error, "%s:%" G_GINT64_FORMAT "%s", self->name, self->index->newlines + 1,
                 separator);
  return FALSE;
}

static gboolean check_order(gint64 last, gint64 tick, GError **error) {
  if (tick <= last)
    return base_fail(error, _("tick %s follows tick %s; ticks must rise"),
                     base_number((double)tick).text, base_number((double)last).text);
  if (last != TRACE_NO_TICK && tick - last > HITLOOM_MAX_TRACE_GAP)
    return base_fail(error, _("tick %s follows tick %s; a gap may be at most 1,000,000 ticks"),
                     base_number((double)tick).text, base_number((double)last).text);
  return TRUE;
}

static gboolean note_actors(TraceStore *store, const TraceLine *line, GError **error) {
  store->serial++;
  for (guint i = 0; i < line->actors->len; i++) {
    const TraceActor *actor = &g_array_index(line->actors, TraceActor, i);
    TraceName *name = trace_store_name(store, actor->name);
    TraceFile *file = trace_store_file(store, actor->file);

    if (name->seen == store->serial)
      return base_fail(error, _("two actors are called “%s”; give each its own name"), name->name);
    name->seen = store->serial;
    file->highest_index = MAX(file->highest_index, actor->frame_index);
    if (actor->frame != NULL && !g_hash_table_contains(file->frames, actor->frame))
      g_hash_table_insert(file->frames, g_strdup(actor->frame), NULL);
  }
  return TRUE;
}

/* A game may well destroy a bullet before it records the tick, so this is no error. */
static void note_strays(Indexer *self) {
  for (guint i = 0; i < self->line->claims->len && !self->index->has_strays; i++) {
    const StageClaim *claim = &g_array_index(self->line->claims, StageClaim, i);
    const char *actor = trace_store_present(self->store, claim->a) != NULL ? claim->b : claim->a;

    self->index->has_strays = trace_store_present(self->store, actor) == NULL;
    if (self->index->has_strays)
      base_warn(self->warnings,
                _("%s:%s: a verdict names “%s”, which is not an actor of its tick; such verdicts "
                  "are left out"),
                self->name, base_number((double)self->index->newlines + 1).text, actor);
  }
}

static gboolean add_tick(Indexer *self, TraceBlock *block, GError **error) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->store->lock);
  TraceIndex *index = self->index;
  gint64 tick = self->line->tick;

  if (!check_order(index->last, tick, error) || !note_actors(self->store, self->line, error))
    return blame_line(self, ": ", error);
  note_strays(self);
  if (index->recorded++ == 0)
    index->first = tick;
  if (block->tick == TRACE_NO_TICK)
    block->tick = tick;
  index->last = tick;
  return TRUE;
}

static gboolean add_header(Indexer *self, const char *text, gsize length, GError **error) {
  gsize blank = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;

  blank += strspn(text + blank, " \t\r");
  return blank >= length ||
         trace_header_read(&self->store->header, self->path, text + blank, length - blank,
                           self->warnings, error) ||
         blame_line(self, ": ", error);
}

static gboolean is_conflict_marker(const char *text, gsize length) {
  static const char *const markers[] = {"<<<<<<<", "|||||||", "=======", ">>>>>>>"};

  for (guint i = 0; i < G_N_ELEMENTS(markers); i++)
    if (length >= strlen(markers[i]) && memcmp(text, markers[i], strlen(markers[i])) == 0)
      return TRUE;
  return FALSE;
}

static gboolean add_line(Indexer *self, const char *text, gsize length, TraceBlock *block,
                         GError **error) {
  if (is_conflict_marker(text, length))
    return base_fail(error, _("this is a merge conflict marker; resolve the conflict first")) ||
           blame_line(self, ":1: ", error);
  if (self->store->header.settings == NULL)
    return add_header(self, text, length, error);
  if (!trace_line_read(self->line, text, length, error))
    return blame_line(self, ":", error);
  return self->line->tick == TRACE_NO_TICK || add_tick(self, block, error);
}

/* A last line with no newline counts if it is whole. */
static gboolean takes_tail(Indexer *self, const char *text, gsize length) {
  if (length == 0)
    return FALSE;
  if (self->store->header.settings == NULL || is_conflict_marker(text, length) ||
      trace_line_read(self->line, text, length, NULL))
    return TRUE;
  if (!self->following)
    base_warn(self->warnings, _("%s:%s: the last line is cut short, and is left out"), self->name,
              base_number((double)self->index->newlines + 1).text);
  return FALSE;
}

/* Makes a block of the whole lines at hand, if there are any. */
static gboolean add_block(Indexer *self, gboolean at_end, GError **error) {
  TraceBlock block = {.offset = trace_index_end(self->index), .tick = TRACE_NO_TICK};
  const char *start = self->bytes->str, *at = start, *end = start + self->bytes->len;

  for (const char *stop; (stop = memchr(at, '\n', end - at)) != NULL; at = stop + 1) {
    if (!add_line(self, at, stop - at, &block, error))
      return FALSE;
    self->index->newlines++;
  }
  if (at_end && takes_tail(self, at, end - at)) {
    if (!add_line(self, at, end - at, &block, error))
      return FALSE;
    at = end;
  }
  block.length = at - start;
  block.digest = trace_digest(start, block.length);
  if (block.length > 0)
    g_array_append_val(self->index->blocks, block);
  g_string_erase(self->bytes, 0, block.length);
  return TRUE;
}

static gboolean add_blocks(Indexer *self, gint64 size, GError **error) {
  for (gboolean at_end = FALSE; !at_end;) {
    gsize held = self->bytes->len;
    gint64 offset = trace_index_end(self->index) + (gint64)held;
    gsize wanted = CLAMP(size - offset, 0, BLOCK_BYTES);

    if (!base_work_step(offset / BLOCK_BYTES, size / BLOCK_BYTES + 1)) {
      g_set_error_literal(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
      return FALSE;
    }
    if (held > HITLOOM_MAX_TRACE_LINE_BYTES)
      return base_fail(error, _("this line is longer than the limit of 16 MB")) ||
             blame_line(self, ": ", error);
    if (!trace_store_read(self->store, offset, wanted, self->bytes))
      return base_fail(error, _("Cannot read “%s”: %s"), self->name, g_strerror(errno));
    at_end = self->bytes->len - held < BLOCK_BYTES;
    if ((at_end || memchr(self->bytes->str + held, '\n', BLOCK_BYTES) != NULL) &&
        !add_block(self, at_end, error))
      return FALSE;
  }
  return self->store->header.settings != NULL ||
         base_fail(error, _("%s: the trace is empty"), self->name);
}

gboolean trace_index_extend(TraceIndex *index, TraceStore *store, const char *path, gint64 size,
                            GPtrArray *warnings, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(TraceLine) line = trace_line_new();
  g_autoptr(GString) bytes = g_string_new(NULL);
  Indexer self = {index, store, path, name, warnings, index->blocks->len > 0, line, bytes};

  return add_blocks(&self, size, error);
}

gboolean trace_index_holds(const TraceIndex *index, const TraceStore *store) {
  g_autoptr(GString) bytes = g_string_new(NULL);
  guint64 count = index->blocks->len, samples = MIN(count, SAMPLED_BLOCKS);

  for (guint64 i = 0; i < samples; i++) {
    guint64 block = i == 0 ? 0 : i * (count - 1) / (samples - 1);

    if (!trace_store_read_block(store, &g_array_index(index->blocks, TraceBlock, block), bytes))
      return FALSE;
  }
  return TRUE;
}

const TraceBlock *trace_index_find(const TraceIndex *index, gint64 tick) {
  const TraceBlock *blocks = &g_array_index(index->blocks, TraceBlock, 0), *found = NULL;

  for (guint low = 0, high = index->blocks->len; low < high;) {
    guint middle = low + (high - low) / 2, probe = middle;

    while (probe < high && blocks[probe].tick == TRACE_NO_TICK)
      probe++;
    if (probe < high && blocks[probe].tick <= tick) {
      found = &blocks[probe];
      low = probe + 1;
    } else {
      high = middle;
    }
  }
  return found;
}
