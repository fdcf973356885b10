/* fairness-bits.h: sets of whole-pixel places, as a bit for each place of an area, and as spans. */
#pragma once

#include <glib.h>
#include <hitloom.h>

typedef struct {
  HitloomArea area;
  int row_words;
  guint64 words[]; /* the lowest bit is leftmost, and padding is clear */
} FairnessBits;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FairnessBits, g_free)

/* An empty set. */
FairnessBits *fairness_bits_new(HitloomArea area);

/* Adds columns `left` up to but not including `right`, of rows `top` up to `bottom`, as far as
 * they lie in the area. */
void fairness_bits_fill(FairnessBits *bits, int left, int right, int top, int bottom);

/* Adds a span, which is not empty and lies in the area, as does `y`. */
static inline void fairness_bits_add_span(FairnessBits *bits, HitloomSpan span, int y) {
  guint64 *row = bits->words + (gsize)(y - bits->area.y) * bits->row_words;
  guint first = span.x - bits->area.x;
  guint last = first + span.w - 1;
  guint64 ones = G_MAXUINT64 << first % 64;

  for (guint word = first / 64; word < last / 64; word++, ones = G_MAXUINT64)
    row[word] |= ones;
  row[last / 64] |= ones & G_MAXUINT64 >> (63 - last % 64);
}

/* Both have the same area. */
void fairness_bits_intersect(FairnessBits *bits, const FairnessBits *other);
void fairness_bits_subtract(FairnessBits *bits, const FairnessBits *other);
void fairness_bits_unite(FairnessBits *bits, const FairnessBits *other);

guint64 fairness_bits_count(const FairnessBits *bits);

/* The first column from `x` on that is in the set, or that is not; the area's end if there is
 * none. `y` is in the area, and `x` is not left of it. */
int fairness_bits_find(const FairnessBits *bits, int x, int y, gboolean wanted);

/* x, y is in the area. */
static inline gboolean fairness_bits_get(const FairnessBits *bits, int x, int y) {
  int column = x - bits->area.x;

  return (bits->words[(y - bits->area.y) * bits->row_words + column / 64] >> column % 64 & 1) != 0;
}

typedef struct {
  HitloomArea area;
  guint64 size;       /* places in the set */
  HitloomSpan *spans; /* in reading order */
  int starts[];       /* each row's first span, and then their number */
} FairnessSpans;

FairnessSpans *fairness_spans_new(const FairnessBits *bits);
void fairness_spans_free(FairnessSpans *spans);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FairnessSpans, fairness_spans_free)
