#include "formats/tiled/tiled-pairing.h"

#include <math.h>

#define SAME_WITHIN 1e-8 /* pixels; a file has nine decimals */

/* Whether `b` is `a` moved by `move`. */
static gboolean is_moved(const HitloomShape *a, const HitloomShape *b, HitloomVec2 move) {
  double from[DOC_SHAPE_MAX_NUMBERS], to[DOC_SHAPE_MAX_NUMBERS];
  DocShape moved;

  if (a->type != b->type)
    return FALSE;
  doc_shape_init(&moved, a);
  if (move.x != 0 || move.y != 0)
    doc_shape_translate(&moved, move);

  guint count = doc_shape_numbers(&moved.shape, from);
  gboolean same = doc_shape_numbers(b, to) == count;

  for (guint i = 0; same && i < count; i++)
    same = fabs(from[i] - to[i]) <= SAME_WITHIN;
  return same;
}

/* Every shape's numbers begin with a point. */
static HitloomVec2 move_between(const HitloomShape *a, const HitloomShape *b) {
  double from[DOC_SHAPE_MAX_NUMBERS], to[DOC_SHAPE_MAX_NUMBERS];

  doc_shape_numbers(a, from);
  doc_shape_numbers(b, to);
  return (HitloomVec2){to[0] - from[0], to[1] - from[1]};
}

/* Pairs the object with the boxes from `first` on, if they fit it in this way. */
static void try_pair(TiledPair *pair, const GPtrArray *boxes, guint first, TiledFit fit,
                     TiledPair **paired) {
  const HitloomShape *shapes = &g_array_index(pair->object.shapes, HitloomShape, 0);
  const HitloomBoxDesc *lead = boxes->pdata[first];
  guint count = fit == TILED_FIT_RESHAPED ? 1 : pair->object.shapes->len;

  if (first + count > boxes->len ||
      (fit != TILED_FIT_RENAMED && !g_str_equal(lead->part, pair->object.part)))
    return;

  HitloomVec2 move =
      fit == TILED_FIT_MOVED ? move_between(shapes, &lead->shape) : (HitloomVec2){0, 0};

  for (guint i = 0; i < count; i++) {
    const HitloomBoxDesc *box = boxes->pdata[first + i];

    if (paired[first + i] != NULL || box->part != lead->part ||
        box->properties != lead->properties ||
        (fit != TILED_FIT_RESHAPED && !is_moved(&shapes[i], &box->shape, move)))
      return;
  }
  for (guint i = 0; i < count; i++)
    paired[first + i] = pair;
  pair->boxes = count;
  pair->fit = fit;
  pair->move = move;
}

void tiled_pair_boxes(GArray *pairs, const GPtrArray *boxes, TiledPair **paired) {
  for (TiledFit fit = TILED_FIT_SAME; fit <= TILED_FIT_RESHAPED; fit++)
    for (guint box = 0; box < boxes->len; box++)
      for (guint i = 0; paired[box] == NULL && i < pairs->len; i++) {
        TiledPair *pair = &g_array_index(pairs, TiledPair, i);

        if (pair->ours && pair->boxes == 0)
          try_pair(pair, boxes, box, fit, paired);
      }
}
