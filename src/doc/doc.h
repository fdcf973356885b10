/* doc.h: the editable document.
 *
 * A `const Doc` is a snapshot, which never changes and which threads may share. To edit, take a
 * draft, which shares every frame with its snapshot until that frame is modified. Dropping a
 * draft cancels all of it.
 *
 * Strings belong to a pool that all snapshots of one document share. They outlive every edit,
 * and equal strings from one pool are the same pointer. */
#pragma once

#include "doc/doc-art.h"

/* Names a box for as long as its document is open. Never 0. */
typedef guint32 DocId;

typedef struct {
  DocId id;
  HitloomBoxDesc desc; /* a polygon's corners are reference-counted */
} DocBox;

typedef struct {
  gatomicrefcount references;
  HitloomFrameDesc desc; /* its mask belongs to `art` */
  DocArt *art;           /* NULL with neither pixels nor a stored mask */
  GArray *boxes;         /* DocBox, in file order */
} DocFrame;

typedef struct {
  HitloomAnimationDesc desc;
  GArray *steps; /* HitloomStepDesc; shared, never modified */
} DocAnimation;

typedef struct DocPool DocPool;

typedef struct {
  DocPool *pool;
  const char *folder;          /* absolute; the document's paths are relative to it */
  const char *path;            /* absolute, of the file that it was opened from; or NULL */
  const char *stamp;           /* of that file before it was read; or NULL. See doc_save(). */
  HitloomSheetDesc settings;   /* `rules` is NULL or points at the field below */
  HitloomRules rules;          /* the defaults, unless it states some */
  GArray *images;              /* HitloomImageDesc */
  GArray *parts;               /* HitloomPartDesc; holds every part that a box names */
  GPtrArray *frames;           /* DocFrame */
  GArray *animations;          /* DocAnimation */
  gboolean had_comments;       /* in the file that it came from, which saving drops */
  BasePicture *packed;         /* see doc-packed.h; or NULL */
  const char *packed_checksum; /* of the file that it was read from, or NULL */
} Doc;

/* An empty draft. */
Doc *doc_new(const char *folder);
Doc *doc_draft(const Doc *doc);
Doc *doc_ref(const Doc *doc);
void doc_unref(const Doc *doc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Doc, doc_unref)

/* While a reference is held, no draft changes the frame in place. */
DocFrame *doc_frame_ref(const DocFrame *frame);
void doc_frame_unref(DocFrame *frame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DocFrame, doc_frame_unref)

/* An unshared copy, with the same ids. */
DocFrame *doc_frame_copy(const DocFrame *frame);

/* The pool's copy of `text`, which may be NULL. */
const char *doc_intern(const Doc *doc, const char *text);
void doc_intern_user_data(const Doc *doc, const char **properties, const char **unknown);

/* Whether a draft still holds what its snapshot does. */
gboolean doc_unchanged(const Doc *draft, const Doc *snapshot);

gboolean doc_same_animations(const Doc *a, const Doc *b);

/* How many of a draft's frames differ from the snapshot's at the same index. */
guint doc_count_changed_frames(const Doc *draft, const Doc *snapshot);

static inline const DocFrame *doc_frame(const Doc *doc, guint index) {
  return g_ptr_array_index(doc->frames, index);
}

static inline const DocBox *doc_frame_box(const DocFrame *frame, guint index) {
  return &g_array_index(frame->boxes, DocBox, index);
}

static inline const HitloomPartDesc *doc_part(const Doc *doc, guint index) {
  return &g_array_index(doc->parts, HitloomPartDesc, index);
}

static inline const DocAnimation *doc_animation(const Doc *doc, guint index) {
  return &g_array_index(doc->animations, DocAnimation, index);
}

/* ---- For drafts only. Each copies what it is given. ---- */

/* NULL `rules` states none. */
void doc_set_rules(Doc *draft, const HitloomRules *rules);
void doc_add_image(Doc *draft, const HitloomImageDesc *desc);
void doc_add_part(Doc *draft, const HitloomPartDesc *desc);
DocFrame *doc_add_frame(Doc *draft, const HitloomFrameDesc *desc);

/* The frame, no longer shared with any snapshot. */
DocFrame *doc_modify_frame(Doc *draft, guint index);

/* Puts back a frame that was kept with doc_frame_ref(). */
void doc_restore_frame(Doc *draft, guint index, const DocFrame *frame);

/* Gives the frame a reference to `art`, along with its mask and bounds. */
void doc_frame_set_art(DocFrame *frame, DocArt *art);

/* `index` is the place in the frame's boxes. The shape is valid, and the part exists. */
DocId doc_insert_box(Doc *draft, DocFrame *frame, guint index, const HitloomBoxDesc *desc);
void doc_box_set_shape(DocBox *box, const HitloomShape *shape);
