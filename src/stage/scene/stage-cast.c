#include "stage/scene/stage-cast.h"

#include "doc/doc-query.h"
#include "doc/doc-sheet.h"

/* An animation, timed by the library. Its sheet has a frame for each step, named by its number. */
typedef struct {
  HitloomSheet *sheet;
  guint frames[]; /* of the document, by step */
} Timing;

/* One file. Each slot is filled once, by whichever thread first wants it. */
typedef struct {
  Doc *doc;
  gpointer *sheets, *blockers; /* HitloomSheet, by frame */
  gpointer *timings;           /* Timing, by animation */
} Member;

struct StageCast {
  GHashTable *by_path; /* owns a reference to each Member */
  GHashTable *by_doc;
};

static void free_sheet(gpointer sheet) {
  hitloom_sheet_free(sheet);
}

static void free_timing(gpointer timing) {
  if (timing != NULL)
    hitloom_sheet_free(((Timing *)timing)->sheet);
  g_free(timing);
}

static void free_slots(gpointer *slots, guint count, GDestroyNotify release) {
  for (guint i = 0; i < count; i++)
    release(slots[i]);
  g_free(slots);
}

static void clear_member(gpointer data) {
  Member *member = data;

  free_slots(member->sheets, member->doc->frames->len, free_sheet);
  free_slots(member->blockers, member->doc->frames->len, free_sheet);
  free_slots(member->timings, member->doc->animations->len, free_timing);
  doc_unref(member->doc);
}

static void release_member(gpointer member) {
  g_atomic_rc_box_release_full(member, clear_member);
}

static Member *new_member(const Doc *doc) {
  Member *member = g_atomic_rc_box_new(Member);

  *member = (Member){doc_ref(doc), g_new0(gpointer, doc->frames->len),
                     g_new0(gpointer, doc->frames->len), g_new0(gpointer, doc->animations->len)};
  return member;
}

static void add_member(StageCast *cast, const char *path, Member *member) {
  g_hash_table_insert(cast->by_path, g_strdup(path), member);
  g_hash_table_insert(cast->by_doc, member->doc, member);
}

StageCast *stage_cast_new(void) {
  StageCast *cast = g_atomic_rc_box_new(StageCast);

  cast->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release_member);
  cast->by_doc = g_hash_table_new(NULL, NULL);
  return cast;
}

StageCast *stage_cast_with(const StageCast *cast, const char *path, const Doc *doc) {
  StageCast *next = stage_cast_new();
  Member *known = g_hash_table_lookup(cast->by_doc, doc);
  GHashTableIter iter;
  gpointer other_path = NULL, member = NULL;

  g_hash_table_iter_init(&iter, cast->by_path);
  while (g_hash_table_iter_next(&iter, &other_path, &member))
    if (!g_str_equal(other_path, path))
      add_member(next, other_path, g_atomic_rc_box_acquire(member));
  add_member(next, path, known != NULL ? g_atomic_rc_box_acquire(known) : new_member(doc));
  return next;
}

StageCast *stage_cast_ref(const StageCast *cast) {
  return g_atomic_rc_box_acquire((StageCast *)cast);
}

static void clear_cast(gpointer data) {
  StageCast *cast = data;

  g_hash_table_unref(cast->by_doc);
  g_hash_table_unref(cast->by_path);
}

void stage_cast_unref(StageCast *cast) {
  g_atomic_rc_box_release_full(cast, clear_cast);
}

const Doc *stage_cast_doc(const StageCast *cast, const char *path) {
  const Member *member = path != NULL ? g_hash_table_lookup(cast->by_path, path) : NULL;

  return member != NULL ? member->doc : NULL;
}

GPtrArray *stage_cast_docs(const StageCast *cast) {
  GPtrArray *docs = g_ptr_array_new();
  GHashTableIter iter;
  gpointer doc = NULL;

  g_hash_table_iter_init(&iter, cast->by_doc);
  while (g_hash_table_iter_next(&iter, &doc, NULL))
    g_ptr_array_add(docs, doc);
  return docs;
}

/* Returns what the slot holds afterwards, which another thread may have put there first. */
static gpointer fill_slot(gpointer *slot, gpointer made, GDestroyNotify release) {
  if (!g_atomic_pointer_compare_and_exchange(slot, NULL, made))
    release(made);
  return g_atomic_pointer_get(slot);
}

const HitloomFrame *stage_cast_frame(const StageCast *cast, const Doc *doc, guint frame) {
  const Member *member = g_hash_table_lookup(cast->by_doc, doc);

  if (member == NULL || frame >= doc->frames->len)
    return NULL;

  HitloomSheet *sheet = g_atomic_pointer_get(&member->sheets[frame]);

  if (sheet == NULL)
    sheet = fill_slot(&member->sheets[frame], doc_frame_to_sheet(doc, frame, NULL), free_sheet);
  return hitloom_sheet_frame(sheet, 0);
}

gboolean stage_kind_blocks(const char *kind) {
  return g_strcmp0(kind, "hit") != 0 && g_strcmp0(kind, "sensor") != 0;
}

/* Only a frame's boxes of the highest rank block. */
static int blocking_rank(const HitloomBox *box) {
  const char *kind = hitloom_part_desc(hitloom_box_part(box))->kind;

  return g_strcmp0(kind, "push") == 0 ? 2 : stage_kind_blocks(kind);
}

static HitloomSheet *build_blocker(const HitloomFrame *frame) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomFrameDesc desc = *hitloom_frame_desc(frame);
  HitloomSheet *sheet = NULL;
  int highest = 0;

  for (gsize i = 0; i < hitloom_frame_box_count(frame); i++)
    highest = MAX(highest, blocking_rank(hitloom_frame_box(frame, i)));
  desc.mask = NULL;
  hitloom_builder_add_frame(builder, &desc);
  for (gsize i = 0; i < hitloom_frame_box_count(frame); i++)
    if (blocking_rank(hitloom_frame_box(frame, i)) == highest)
      hitloom_builder_add_box(builder, hitloom_box_desc(hitloom_frame_box(frame, i)));
  hitloom_builder_finish(builder, &sheet, NULL);
  return sheet;
}

const HitloomFrame *stage_cast_blocker(const StageCast *cast, const Doc *doc, guint frame) {
  const HitloomFrame *whole = stage_cast_frame(cast, doc, frame);

  if (whole == NULL)
    return NULL;

  const Member *member = g_hash_table_lookup(cast->by_doc, doc);
  HitloomSheet *sheet = g_atomic_pointer_get(&member->blockers[frame]);

  if (sheet == NULL)
    sheet = fill_slot(&member->blockers[frame], build_blocker(whole), free_sheet);
  return hitloom_sheet_frame(sheet, 0);
}

static Timing *build_timing(const Doc *doc, const DocAnimation *animation) {
  Timing *timing = g_malloc0(sizeof *timing + animation->steps->len * sizeof timing->frames[0]);
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  hitloom_builder_describe(builder, &(HitloomSheetDesc){.struct_size = sizeof(HitloomSheetDesc),
                                                        .tick_rate = doc->settings.tick_rate});
  hitloom_builder_add_animation(builder, &animation->desc);
  for (guint i = 0; i < animation->steps->len; i++) {
    HitloomStepDesc step = g_array_index(animation->steps, HitloomStepDesc, i);
    g_autofree char *number = g_strdup_printf("%u", i);

    timing->frames[i] = (guint)doc_find_frame(doc, step.frame);
    step.frame = number;
    hitloom_builder_add_frame(
        builder, &(HitloomFrameDesc){.struct_size = sizeof(HitloomFrameDesc), .name = number});
    hitloom_builder_add_step(builder, &step);
  }
  hitloom_builder_finish(builder, &timing->sheet, NULL);
  return timing;
}

gboolean stage_cast_step(const StageCast *cast, const Doc *doc, guint animation, gint64 ticks,
                         double tick_rate, guint *step, guint *frame) {
  const Member *member = g_hash_table_lookup(cast->by_doc, doc);

  if (member == NULL || animation >= doc->animations->len)
    return FALSE;

  const Timing *timing = g_atomic_pointer_get(&member->timings[animation]);

  if (timing == NULL)
    timing = fill_slot(&member->timings[animation],
                       build_timing(doc, doc_animation(doc, animation)), free_timing);
  if (timing->sheet == NULL)
    return FALSE;

  /* The nudge keeps a step that begins on this very tick from losing it to rounding. */
  const HitloomAnimation *timed = hitloom_sheet_animation(timing->sheet, 0);
  const HitloomFrame *shown =
      hitloom_sheet_desc(timing->sheet)->tick_rate == tick_rate
          ? hitloom_animation_frame_at_tick(timed, ticks)
          : hitloom_animation_frame_at_ms(timed, (double)ticks * 1000 / tick_rate + 1e-6);

  if (shown == NULL)
    return FALSE;
  *step = (guint)g_ascii_strtoull(hitloom_frame_desc(shown)->name, NULL, 10);
  *frame = timing->frames[*step];
  return TRUE;
}
