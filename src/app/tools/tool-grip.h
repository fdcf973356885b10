/* tool-grip.h: what the pointer can take hold of on a frame, and how a handle reshapes a box. */
#pragma once

#include "doc/edit-split.h"

typedef enum {
  GRIP_NONE,
  GRIP_BOX,   /* the whole shape */
  GRIP_SIDES, /* a rect's edge or corner */
  GRIP_POINT, /* a capsule's end or a polygon's corner */
  GRIP_RADIUS,
  GRIP_CUT,
  GRIP_ORIGIN,
  GRIP_NEW_CORNER /* the middle of a polygon's edge */
} GripKind;

typedef struct {
  GripKind kind;
  DocId box;
  HitloomVec2 at; /* of a handle, in the frame */
  DocSides sides; /* GRIP_SIDES */
  guint point;    /* GRIP_POINT: which; GRIP_NEW_CORNER: the corner before it */
  EditCut cut;    /* GRIP_CUT */
} Grip;

/* The Grip of each handle that the selection shows: a lone shape's, or the cuts among several. */
GArray *grip_handles(const DocFrame *frame, const DocIds *selection, double zoom);

/* What lies under `at`: a handle, the origin, an edge, a cut or a box, in that order. */
Grip grip_find(const DocFrame *frame, const DocIds *selection, HitloomVec2 at, double zoom);

/* The smallest box under `at`, so that one inside another can be reached; or 0. */
DocId grip_find_box(const DocFrame *frame, HitloomVec2 at, double zoom);

/* Moves a handle of `owner` to `to`; it is not a circle. A radius is rounded to `step`. */
void grip_reshape(const Grip *grip, HitloomVec2 to, double step, DocShape *owner);
