/* doc-query.h: finding things in a document, and sets of boxes. */
#pragma once

#include "doc/doc.h"

/* Each gives an index, or -1. */
int doc_find_frame(const Doc *doc, const char *name);
int doc_find_part(const Doc *doc, const char *name);
int doc_find_animation(const Doc *doc, const char *name);
int doc_frame_find_box(const DocFrame *frame, DocId id);

/* The box with this id, or NULL. */
const DocBox *doc_frame_lookup(const DocFrame *frame, DocId id);

/* These are for a part that exists. */
const HitloomPartDesc *doc_part_named(const Doc *doc, const char *name);
const char *doc_part_kind(const Doc *doc, const char *name);

/* Whether any frame has a box of this part. */
gboolean doc_part_is_used(const Doc *doc, const char *name);

/* `stem`, or the first of "stem2", "stem3"… that no box of `frame` has as its part. */
char *doc_frame_spare_part(const DocFrame *frame, const char *stem);

/* The indexes (guint) of an animation's frames, each once, in order of first showing. */
GArray *doc_animation_frames(const Doc *doc, const DocAnimation *animation);

gboolean doc_animation_shows(const DocAnimation *animation, const DocFrame *frame);

/* From 0, 0: the untrimmed size, from the art or else from the file. Zero when unknown. */
HitloomRect doc_frame_rect(const DocFrame *frame);

/* The box around that, its solid pixels and all of its shapes; never empty. */
HitloomRect doc_frame_extent(const DocFrame *frame);

/* The box around the frame's solid pixels and shapes; with no solid pixels, its extent. */
HitloomRect doc_frame_content(const DocFrame *frame);

/* A set of boxes of one frame: an array of DocId. */
typedef GArray DocIds;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DocIds, g_array_unref)

DocIds *doc_ids_new(void);
DocIds *doc_ids_new_one(DocId id);
void doc_ids_add(DocIds *ids, DocId id);
void doc_ids_remove(DocIds *ids, DocId id);
gboolean doc_ids_has(const DocIds *ids, DocId id);

/* The frame's boxes of this part and kind, in file order. NULL matches any. */
DocIds *doc_frame_match(const Doc *doc, const DocFrame *frame, const char *part, const char *kind);

/* The boxes of `to` that answer to `ids` of `from`: those at the same places in their part's order,
 * and any further ones of a part that is wholly among `ids`. */
DocIds *doc_frame_counterparts(const DocFrame *from, const DocIds *ids, const DocFrame *to);
