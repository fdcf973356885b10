#include "analysis/fairness/fairness-bits.h"

static int count_words(const FairnessBits *bits) {
  return bits->row_words * bits->area.h;
}

FairnessBits *fairness_bits_new(HitloomArea area) {
  int row_words = (area.w + 63) / 64;
  FairnessBits *bits = g_malloc0(sizeof *bits + sizeof(guint64) * row_words * area.h);

  bits->area = area;
  bits->row_words = row_words;
  return bits;
}

void fairness_bits_fill(FairnessBits *bits, int left, int right, int top, int bottom) {
  int first = MAX(left - bits->area.x, 0);
  int last = MIN(right - bits->area.x, bits->area.w) - 1;
  int first_row = MAX(top - bits->area.y, 0);
  int end_row = MIN(bottom - bits->area.y, bits->area.h);

  for (int word = first / 64; first <= last && word <= last / 64; word++) {
    guint64 span = (word == first / 64 ? G_MAXUINT64 << first % 64 : G_MAXUINT64) &
                   (word == last / 64 ? G_MAXUINT64 >> (63 - last % 64) : G_MAXUINT64);

    for (int row = first_row; row < end_row; row++)
      bits->words[row * bits->row_words + word] |= span;
  }
}

void fairness_bits_intersect(FairnessBits *bits, const FairnessBits *other) {
  for (int i = 0; i < count_words(bits); i++)
    bits->words[i] &= other->words[i];
}

void fairness_bits_subtract(FairnessBits *bits, const FairnessBits *other) {
  for (int i = 0; i < count_words(bits); i++)
    bits->words[i] &= ~other->words[i];
}

void fairness_bits_unite(FairnessBits *bits, const FairnessBits *other) {
  for (int i = 0; i < count_words(bits); i++)
    bits->words[i] |= other->words[i];
}

/* The builtin is a call, unless the whole build may use the processor's instruction. */
static guint64 count_ones(guint64 word) {
  word -= word >> 1 & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
  return ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56;
}

guint64 fairness_bits_count(const FairnessBits *bits) {
  guint64 count = 0;

  for (int i = 0; i < count_words(bits); i++)
    count += count_ones(bits->words[i]);
  return count;
}

int fairness_bits_find(const FairnessBits *bits, int x, int y, gboolean wanted) {
  const guint64 *row = bits->words + (gsize)(y - bits->area.y) * bits->row_words;
  int column = x - bits->area.x;
  guint64 ahead = G_MAXUINT64 << column % 64;

  for (int word = column / 64; word < bits->row_words; word++, ahead = G_MAXUINT64) {
    guint64 found = (wanted ? row[word] : ~row[word]) & ahead;

    if (found != 0)
      return bits->area.x + MIN(64 * word + __builtin_ctzll(found), bits->area.w);
  }
  return bits->area.x + bits->area.w;
}

/* Writes the spans of one row, and returns the place after them. */
static HitloomSpan *list_row(const FairnessBits *bits, int row, HitloomSpan *span) {
  const guint64 *words = bits->words + (gsize)row * bits->row_words;
  guint64 inside = 0; /* 1 while a span is open */

  for (int i = 0; i < bits->row_words; i++)
    for (guint64 edges = words[i] ^ (words[i] << 1 | inside); edges != 0; edges &= edges - 1) {
      int x = bits->area.x + 64 * i + __builtin_ctzll(edges);

      inside ^= 1;
      if (inside) {
        *span++ = (HitloomSpan){x, bits->area.x + bits->area.w - x};
      } else {
        span[-1].w = x - span[-1].x;
      }
    }
  return span;
}

FairnessSpans *fairness_spans_new(const FairnessBits *bits) {
  HitloomArea area = bits->area;
  FairnessSpans *set = g_malloc(sizeof *set + sizeof(int) * (area.h + 1));
  int capacity = 2 * area.h + area.w + 1;
  int count = 0;

  *set = (FairnessSpans){area, 0, g_new(HitloomSpan, capacity)};
  for (int row = 0; row < area.h; row++) {
    if (count + area.w / 2 >= capacity) {
      capacity *= 2;
      set->spans = g_renew(HitloomSpan, set->spans, capacity);
    }
    set->starts[row] = count;
    count = (int)(list_row(bits, row, set->spans + count) - set->spans);
  }
  set->starts[area.h] = count;
  for (int i = 0; i < count; i++)
    set->size += set->spans[i].w;
  return set;
}

void fairness_spans_free(FairnessSpans *spans) {
  g_free(spans->spans);
  g_free(spans);
}
