#include "doc/doc.h"

#include "doc/doc-finder.h"
#include "doc/doc-shape.h"

struct DocPool {
  GMutex lock;
  GStringChunk *strings;
  GPtrArray *blocks; /* lists of kind pairs */
  gint last_id;
  DocFinder finders[DOC_LIST_COUNT];
};

static void clear_pool(gpointer data) {
  DocPool *pool = data;

  g_mutex_clear(&pool->lock);
  g_string_chunk_free(pool->strings);
  g_ptr_array_unref(pool->blocks);
  for (guint i = 0; i < DOC_LIST_COUNT; i++)
    doc_finder_clear(&pool->finders[i]);
}

DocFinder *doc_finder(const Doc *doc, DocList list) {
  return &doc->pool->finders[list];
}

const char *doc_intern(const Doc *doc, const char *text) {
  if (text == NULL)
    return NULL;
  g_mutex_lock(&doc->pool->lock);
  text = g_string_chunk_insert_const(doc->pool->strings, text);
  g_mutex_unlock(&doc->pool->lock);
  return text;
}

static void clear_box(gpointer data) {
  const HitloomShape *shape = &((DocBox *)data)->desc.shape;

  if (shape->type == HITLOOM_POLYGON)
    g_atomic_rc_box_release((gpointer)shape->polygon.corners);
}

void doc_box_set_shape(DocBox *box, const HitloomShape *shape) {
  HitloomShape owned = *shape;

  if (shape->type == HITLOOM_POLYGON)
    owned.polygon.corners =
        g_atomic_rc_box_dup(shape->polygon.count * sizeof(HitloomVec2), shape->polygon.corners);
  clear_box(box);
  box->desc.shape = owned;
}

static DocFrame *frame_new(const HitloomFrameDesc *desc) {
  DocFrame *frame = g_new0(DocFrame, 1);

  g_atomic_ref_count_init(&frame->references);
  frame->desc = *desc;
  frame->boxes = g_array_new(FALSE, FALSE, sizeof(DocBox));
  g_array_set_clear_func(frame->boxes, clear_box);
  return frame;
}

DocFrame *doc_frame_ref(const DocFrame *frame) {
  g_atomic_ref_count_inc(&((DocFrame *)frame)->references);
  return (DocFrame *)frame;
}

static gpointer share_frame(gconstpointer frame, gpointer unused) {
  return doc_frame_ref(frame);
}

void doc_frame_unref(DocFrame *frame) {
  if (g_atomic_ref_count_dec(&frame->references)) {
    g_clear_pointer(&frame->art, doc_art_unref);
    g_array_unref(frame->boxes);
    g_free(frame);
  }
}

DocFrame *doc_frame_copy(const DocFrame *frame) {
  DocFrame *copy = frame_new(&frame->desc);

  copy->art = frame->art != NULL ? doc_art_ref(frame->art) : NULL;
  g_array_append_vals(copy->boxes, frame->boxes->data, frame->boxes->len);
  for (guint i = 0; i < copy->boxes->len; i++) {
    const HitloomShape *shape = &doc_frame_box(copy, i)->desc.shape;

    if (shape->type == HITLOOM_POLYGON)
      (void)g_atomic_rc_box_acquire((gpointer)shape->polygon.corners);
  }
  return copy;
}

static void clear_animation(gpointer animation) {
  g_array_unref(((DocAnimation *)animation)->steps);
}

Doc *doc_new(const char *folder) {
  Doc *doc = g_atomic_rc_box_new0(Doc);

  doc->pool = g_atomic_rc_box_new0(DocPool);
  g_mutex_init(&doc->pool->lock);
  for (guint i = 0; i < DOC_LIST_COUNT; i++)
    g_mutex_init(&doc->pool->finders[i].lock);
  doc->pool->strings = g_string_chunk_new(4096);
  doc->pool->blocks = g_ptr_array_new_with_free_func(g_free);
  doc->folder = doc_intern(doc, folder);
  doc->settings = (HitloomSheetDesc){.struct_size = sizeof doc->settings, .alpha = 128};
  doc->rules.struct_size = sizeof doc->rules;
  doc->images = g_array_new(FALSE, FALSE, sizeof(HitloomImageDesc));
  doc->parts = g_array_new(FALSE, FALSE, sizeof(HitloomPartDesc));
  doc->frames = g_ptr_array_new_with_free_func((GDestroyNotify)doc_frame_unref);
  doc->animations = g_array_new(FALSE, FALSE, sizeof(DocAnimation));
  g_array_set_clear_func(doc->animations, clear_animation);
  return doc;
}

Doc *doc_draft(const Doc *doc) {
  Doc *draft = g_atomic_rc_box_dup(sizeof *doc, (Doc *)doc);

  draft->pool = g_atomic_rc_box_acquire(doc->pool);
  draft->settings.rules = doc->settings.rules != NULL ? &draft->rules : NULL;
  draft->packed = doc->packed != NULL ? base_picture_ref(doc->packed) : NULL;
  draft->images = g_array_copy(doc->images);
  draft->parts = g_array_copy(doc->parts);
  draft->frames = g_ptr_array_copy(doc->frames, share_frame, NULL);
  draft->animations = g_array_copy(doc->animations);
  g_array_set_clear_func(draft->animations, clear_animation);
  for (guint i = 0; i < doc->animations->len; i++)
    g_array_ref(doc_animation(doc, i)->steps);
  return draft;
}

Doc *doc_ref(const Doc *doc) {
  return g_atomic_rc_box_acquire((Doc *)doc);
}

static void clear_doc(gpointer data) {
  Doc *doc = data;

  g_clear_pointer(&doc->packed, base_picture_unref);
  g_array_unref(doc->images);
  g_array_unref(doc->parts);
  g_ptr_array_unref(doc->frames);
  g_array_unref(doc->animations);
  g_atomic_rc_box_release_full(doc->pool, clear_pool);
}

void doc_unref(const Doc *doc) {
  g_atomic_rc_box_release_full((Doc *)doc, clear_doc);
}

void doc_set_rules(Doc *draft, const HitloomRules *rules) {
  HitloomRules kept = rules != NULL ? *rules : (HitloomRules){.struct_size = sizeof kept};

  if (kept.pairs != NULL) {
    HitloomKindPair *pairs = g_new(HitloomKindPair, kept.pair_count + 1);

    for (gsize i = 0; i < kept.pair_count; i++)
      pairs[i] =
          (HitloomKindPair){doc_intern(draft, kept.pairs[i].a), doc_intern(draft, kept.pairs[i].b)};
    g_mutex_lock(&draft->pool->lock);
    g_ptr_array_add(draft->pool->blocks, pairs);
    g_mutex_unlock(&draft->pool->lock);
    kept.pairs = pairs;
  }
  kept.unknown = doc_intern(draft, kept.unknown);
  draft->rules = kept;
  draft->settings.rules = rules != NULL ? &draft->rules : NULL;
}

void doc_intern_user_data(const Doc *doc, const char **properties, const char **unknown) {
  *properties = doc_intern(doc, *properties);
  *unknown = doc_intern(doc, *unknown);
}

void doc_add_image(Doc *draft, const HitloomImageDesc *desc) {
  HitloomImageDesc kept = *desc;

  kept.struct_size = sizeof kept;
  kept.file = doc_intern(draft, kept.file);
  doc_intern_user_data(draft, &kept.properties, &kept.unknown);
  g_array_append_val(draft->images, kept);
}

void doc_add_part(Doc *draft, const HitloomPartDesc *desc) {
  HitloomPartDesc kept = *desc;

  kept.struct_size = sizeof kept;
  kept.name = doc_intern(draft, kept.name);
  kept.kind = doc_intern(draft, kept.kind != NULL ? kept.kind : "hurt");
  doc_intern_user_data(draft, &kept.properties, &kept.unknown);
  g_array_append_val(draft->parts, kept);
}

DocFrame *doc_add_frame(Doc *draft, const HitloomFrameDesc *desc) {
  DocFrame *frame = frame_new(desc);

  frame->desc.struct_size = sizeof frame->desc;
  frame->desc.name = doc_intern(draft, desc->name);
  frame->desc.image = doc_intern(draft, desc->image);
  frame->desc.sprite = doc_intern(draft, desc->sprite);
  frame->desc.fingerprint = doc_intern(draft, desc->fingerprint);
  doc_intern_user_data(draft, &frame->desc.properties, &frame->desc.unknown);
  if (desc->mask != NULL) {
    g_autoptr(DocArt) stored = doc_art_new_from_mask(desc->mask);

    doc_frame_set_art(frame, stored);
  }
  g_ptr_array_add(draft->frames, frame);
  return frame;
}

DocFrame *doc_modify_frame(Doc *draft, guint index) {
  DocFrame *frame = g_ptr_array_index(draft->frames, index);

  if (!g_atomic_ref_count_compare(&frame->references, 1)) {
    draft->frames->pdata[index] = doc_frame_copy(frame);
    doc_frame_unref(frame);
  }
  return g_ptr_array_index(draft->frames, index);
}

void doc_restore_frame(Doc *draft, guint index, const DocFrame *frame) {
  DocFrame *replaced = g_ptr_array_index(draft->frames, index);

  draft->frames->pdata[index] = doc_frame_ref(frame);
  doc_frame_unref(replaced);
}

void doc_frame_set_art(DocFrame *frame, DocArt *art) {
  doc_art_ref(art);
  g_clear_pointer(&frame->art, doc_art_unref);
  frame->art = art;
  frame->desc.mask = doc_art_mask(art);
  frame->desc.bounds = hitloom_mask_bounds(frame->desc.mask);
  frame->desc.has_bounds = true;
}

DocId doc_insert_box(Doc *draft, DocFrame *frame, guint index, const HitloomBoxDesc *desc) {
  DocBox box = {.id = (DocId)g_atomic_int_add(&draft->pool->last_id, 1) + 1,
                .desc = {.struct_size = sizeof box.desc,
                         .part = doc_intern(draft, desc->part),
                         .properties = doc_intern(draft, desc->properties),
                         .unknown = doc_intern(draft, desc->unknown)}};

  doc_box_set_shape(&box, &desc->shape);
  g_array_insert_val(frame->boxes, index, box);
  return box.id;
}

static gboolean frames_equal(const DocFrame *a, const DocFrame *b) {
  if (a->desc.name != b->desc.name || a->art != b->art || a->desc.origin.x != b->desc.origin.x ||
      a->desc.origin.y != b->desc.origin.y || a->desc.properties != b->desc.properties ||
      a->desc.unknown != b->desc.unknown || a->boxes->len != b->boxes->len)
    return FALSE;
  for (guint i = 0; i < a->boxes->len; i++) {
    const DocBox *ours = doc_frame_box(a, i);
    const DocBox *theirs = doc_frame_box(b, i);

    if (ours->id != theirs->id || ours->desc.part != theirs->desc.part ||
        ours->desc.properties != theirs->desc.properties ||
        ours->desc.unknown != theirs->desc.unknown ||
        !doc_shape_equal(&ours->desc.shape, &theirs->desc.shape))
      return FALSE;
  }
  return TRUE;
}

guint doc_count_changed_frames(const Doc *draft, const Doc *snapshot) {
  guint count = 0;

  for (guint i = 0; i < draft->frames->len; i++)
    count +=
        i >= snapshot->frames->len || (doc_frame(draft, i) != doc_frame(snapshot, i) &&
                                       !frames_equal(doc_frame(draft, i), doc_frame(snapshot, i)));
  return count;
}

gboolean doc_same_animations(const Doc *a, const Doc *b) {
  gboolean same = a->animations->len == b->animations->len;

  for (guint i = 0; i < a->animations->len && same; i++) {
    const DocAnimation *ours = doc_animation(a, i);
    const DocAnimation *theirs = doc_animation(b, i);

    same = ours->desc.name == theirs->desc.name && ours->desc.loop == theirs->desc.loop &&
           ours->steps == theirs->steps;
  }
  return same;
}

static gboolean parts_equal(const HitloomPartDesc *a, const HitloomPartDesc *b) {
  return a->name == b->name && a->kind == b->kind && a->priority == b->priority &&
         a->has_color == b->has_color && a->color == b->color && a->properties == b->properties &&
         a->unknown == b->unknown;
}

/* Compares what the edits can change. */
gboolean doc_unchanged(const Doc *draft, const Doc *snapshot) {
  if (draft->frames->len != snapshot->frames->len || draft->parts->len != snapshot->parts->len ||
      draft->settings.unknown != snapshot->settings.unknown ||
      (draft->settings.rules == NULL) != (snapshot->settings.rules == NULL) ||
      draft->rules.test != snapshot->rules.test ||
      draft->rules.touching != snapshot->rules.touching ||
      !hitloom_rules_same_pairs(&draft->rules, &snapshot->rules))
    return FALSE;
  for (guint i = 0; i < draft->parts->len; i++)
    if (!parts_equal(doc_part(draft, i), doc_part(snapshot, i)))
      return FALSE;
  return doc_same_animations(draft, snapshot) && doc_count_changed_frames(draft, snapshot) == 0;
}
