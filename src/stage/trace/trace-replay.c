#include "stage/trace/trace-replay.h"

#include "doc/doc-query.h"

static void turn_page(TraceStore *store, const TraceBlock *block) {
  if (memcmp(&store->paged, block, sizeof *block) == 0)
    return;
  store->paged = *block;
  g_array_set_size(store->spans, 0);
  if (!trace_store_read_block(store, block, store->page))
    return;
  for (gsize start = 0; start < store->page->len;) {
    const char *text = store->page->str + start;
    gsize length = strcspn(text, "\n");
    TraceSpan span = {trace_line_read_tick(store->line, text, length), start, length};

    /* The first line is no tick, whatever keys it has. */
    if (span.tick == block->tick)
      g_array_set_size(store->spans, 0);
    if (span.tick != TRACE_NO_TICK)
      g_array_append_val(store->spans, span);
    start += length + 1;
  }
}

static const TraceSpan *find_span(const GArray *spans, gint64 tick) {
  guint low = 0;

  for (guint high = spans->len; low < high;) {
    guint middle = (low + high) / 2;

    if (g_array_index(spans, TraceSpan, middle).tick <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &g_array_index(spans, TraceSpan, low - 1) : NULL;
}

/* An index, or -1. Where a name was last found is checked first, as an atlas has thousands. */
static int find_frame(TraceFile *file, const Doc *doc, const TraceActor *actor) {
  if (actor->frame == NULL)
    return (guint)actor->frame_index < doc->frames->len ? actor->frame_index : -1;

  guint hint = GPOINTER_TO_UINT(g_hash_table_lookup(file->frames, actor->frame));

  if (hint < doc->frames->len && strcmp(doc_frame(doc, hint)->desc.name, actor->frame) == 0)
    return (int)hint;

  int index = doc_find_frame(doc, actor->frame);

  if (index >= 0)
    g_hash_table_insert(file->frames, g_strdup(actor->frame), GINT_TO_POINTER(index));
  return index;
}

/* The first step that shows the figure's frame; an animation without it is dropped. */
static void find_step(StageFigure *figure, const char *name) {
  int animation = doc_find_animation(figure->doc, name);
  const GArray *steps = animation >= 0 ? doc_animation(figure->doc, animation)->steps : NULL;
  const char *frame = doc_frame(figure->doc, figure->frame)->desc.name;

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    if (g_array_index(steps, HitloomStepDesc, i).frame == frame) { /* from one pool */
      figure->animation = animation;
      figure->step = i;
      return;
    }
}

static void add_figure(StageMoment *moment, TraceStore *store, const StageCast *cast,
                       const TraceActor *actor) {
  TraceName *name = trace_store_name(store, actor->name);
  TraceFile *file = trace_store_file(store, actor->file);
  const Doc *doc = stage_cast_doc(cast, file->path);
  int frame = doc != NULL ? find_frame(file, doc, actor) : -1;
  StageFigure figure = {
      .name = name->name, .path = file->path, .animation = -1, .sprite.pose = actor->pose};

  name->seen = store->serial;
  if (frame >= 0) {
    figure.doc = doc;
    figure.frame = frame;
    figure.sprite.frame = stage_cast_frame(cast, doc, frame);
    if (actor->animation != NULL)
      find_step(&figure, actor->animation);
  }
  g_array_append_val(moment->figures, figure);
}

static void add_claim(StageMoment *moment, const TraceStore *store, const StageClaim *claim) {
  StageClaim kept = {trace_store_present(store, claim->a), trace_store_present(store, claim->b),
                     claim->hit};

  if (kept.a != NULL && kept.b != NULL)
    g_array_append_val(moment->claims, kept);
}

StageMoment *trace_replay(TraceStore *store, const TraceBlock *block, const StageCast *cast,
                          gint64 tick) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&store->lock);
  StageMoment *moment = stage_moment_new(tick);
  TraceLine *line = store->line;

  if (block == NULL)
    return moment;
  turn_page(store, block);

  const TraceSpan *span = find_span(store->spans, tick);

  if (span == NULL || !trace_line_read(line, store->page->str + span->start, span->length, NULL))
    return moment;
  store->serial++;
  for (guint i = 0; i < line->actors->len; i++)
    add_figure(moment, store, cast, &g_array_index(line->actors, TraceActor, i));
  for (guint i = 0; i < line->claims->len && span->tick == tick; i++)
    add_claim(moment, store, &g_array_index(line->claims, StageClaim, i));
  return moment;
}
