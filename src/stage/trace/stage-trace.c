#include "stage/trace/stage-trace.h"

#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-query.h"
#include "stage/trace/trace-index.h"
#include "stage/trace/trace-replay.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct StageTrace {
  TraceStore *store;
  TraceIndex index;
  GPtrArray *files, *actors; /* the store's strings, and a NULL */
};

gboolean stage_trace_sniff(GBytes *start) {
  gsize length = 0;
  const char *text = g_bytes_get_data(start, &length);
  g_autofree char *copy = g_strndup(length > 0 ? text : "", length);

  return g_regex_match_simple(
      "^(\\xEF\\xBB\\xBF|<{7} .*)?\\s*\\{[^\\n]*\"hitloom_trace\"\\s*:", copy, G_REGEX_RAW, 0);
}

static void clear_trace(gpointer data) {
  StageTrace *trace = data;

  trace_store_unref(trace->store);
  g_array_unref(trace->index.blocks);
  g_ptr_array_unref(trace->files);
  g_ptr_array_unref(trace->actors);
}

StageTrace *stage_trace_ref(const StageTrace *trace) {
  return g_atomic_rc_box_acquire((StageTrace *)trace);
}

void stage_trace_unref(StageTrace *trace) {
  g_atomic_rc_box_release_full(trace, clear_trace);
}

/* It takes `store`. `index` is copied, and may be NULL. */
static StageTrace *new_trace(TraceStore *store, const TraceIndex *index) {
  StageTrace *trace = g_atomic_rc_box_new0(StageTrace);

  trace->store = store;
  trace->index =
      index != NULL ? *index : (TraceIndex){.first = TRACE_NO_TICK, .last = TRACE_NO_TICK};
  trace->index.blocks =
      index != NULL ? g_array_copy(index->blocks) : g_array_new(FALSE, FALSE, sizeof(TraceBlock));
  trace->files = g_ptr_array_new();
  trace->actors = g_ptr_array_new();
  return trace;
}

static void list_names(StageTrace *trace) {
  TraceStore *store = trace->store;
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&store->lock);

  for (guint i = 0; i < store->files->len; i++)
    g_ptr_array_add(trace->files, ((TraceFile *)store->files->pdata[i])->path);
  for (guint i = 0; i < store->names->len; i++)
    g_ptr_array_add(trace->actors, ((TraceName *)store->names->pdata[i])->name);
  g_ptr_array_add(trace->files, NULL);
  g_ptr_array_add(trace->actors, NULL);
}

static TraceStore *open_store(const char *path, struct stat *status, GError **error) {
  /* This refuses folders, pipes and Git LFS pointers in the usual words. */
  g_autoptr(GBytes) start = base_file_read_start(path, 64, error);
  g_autofree char *name = g_filename_display_name(path);

  if (start == NULL)
    return NULL;

  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

  if (fd >= 0 && fstat(fd, status) == 0)
    return trace_store_new(fd);
  base_fail(error, _("Cannot read “%s”: %s"), name, g_strerror(errno));
  if (fd >= 0)
    close(fd);
  return NULL;
}

/* Whether `path` is still the file of `earlier`, and begins as it did. */
static gboolean is_same_recording(const StageTrace *earlier, const char *path,
                                  struct stat *status) {
  struct stat held;

  return stat(path, status) == 0 && fstat(earlier->store->fd, &held) == 0 &&
         held.st_dev == status->st_dev && held.st_ino == status->st_ino &&
         status->st_size >= trace_index_end(&earlier->index) &&
         trace_index_holds(&earlier->index, earlier->store);
}

StageTrace *stage_trace_open(const char *path, const StageTrace *earlier, GPtrArray *warnings,
                             GError **error) {
  struct stat status;
  gboolean same = earlier != NULL && is_same_recording(earlier, path, &status);
  TraceStore *store = same ? trace_store_ref(earlier->store) : open_store(path, &status, error);

  if (store == NULL)
    return NULL;

  g_autoptr(StageTrace) trace = new_trace(store, same ? &earlier->index : NULL);

  if (!trace_index_extend(&trace->index, store, path, status.st_size, warnings, error))
    return NULL;
  if (same && trace->index.recorded == earlier->index.recorded)
    return stage_trace_ref(earlier);
  list_names(trace);
  return g_steal_pointer(&trace);
}

/* A trace with no ticks shows one empty tick, which a longer one does not begin with. */
gboolean stage_trace_continues(const StageTrace *trace, const StageTrace *earlier) {
  return earlier != NULL && trace->store == earlier->store &&
         trace->index.recorded >= earlier->index.recorded &&
         (earlier->index.recorded > 0 || trace == earlier);
}

const char *const *stage_trace_files(const StageTrace *trace) {
  return (const char *const *)trace->files->pdata;
}

const char *const *stage_trace_actors(const StageTrace *trace) {
  return (const char *const *)trace->actors->pdata;
}

gint64 stage_trace_recorded(const StageTrace *trace) {
  return trace->index.recorded;
}

static void check_file(const TraceFile *file, const Doc *doc, GPtrArray *warnings) {
  g_autofree char *name = g_filename_display_basename(file->path);
  g_autoptr(GList) frames = g_list_sort(g_hash_table_get_keys(file->frames), (GCompareFunc)strcmp);

  for (const GList *each = frames; each != NULL; each = each->next)
    if (doc_find_frame(doc, each->data) < 0)
      base_warn(warnings, _("%s has no frame “%s”; an actor that shows it meets nothing"), name,
                (const char *)each->data);
  if ((guint)file->highest_index >= doc->frames->len)
    base_warn(warnings, _("%s has no frame “%s”; an actor that shows it meets nothing"), name,
              base_number(file->highest_index).text);
}

void stage_trace_check_frames(const StageTrace *trace, const StageCast *cast, GPtrArray *warnings) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&trace->store->lock);

  for (guint i = 0; i < trace->store->files->len; i++) {
    const TraceFile *file = trace->store->files->pdata[i];
    const Doc *doc = stage_cast_doc(cast, file->path);

    if (doc != NULL)
      check_file(file, doc, warnings);
  }
}

static StageMoment *moment_at(gpointer data, const StageCast *cast, gint64 tick) {
  const StageTrace *trace = data;

  return trace_replay(trace->store, trace_index_find(&trace->index, tick), cast, tick);
}

StageSource stage_trace_source(const StageTrace *trace) {
  const HitloomSheetDesc *settings = hitloom_sheet_desc(trace->store->header.settings);

  return (StageSource){.first = MAX(trace->index.first, 0),
                       .last = MAX(trace->index.last, 0),
                       .tick_rate = settings->tick_rate,
                       .rules = settings->rules,
                       .moment = moment_at,
                       .data = stage_trace_ref(trace),
                       .release = (GDestroyNotify)stage_trace_unref};
}
