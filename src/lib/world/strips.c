/* strips.c: sorting boxes and dealing them into strips. */
#include "strips.h"

#include "../core.h"
#include "radix.h"

#include <string.h>

/* A box is sorted as one word: from the top, its column, first strip, span and slot. */
enum {
  STRIP_SPAN_SHIFT = STRIP_SLOT_BITS,
  STRIP_SPAN_MANY = 2, /* otherwise the span is the number of strips after the first */
  STRIP_FIRST_SHIFT = STRIP_SPAN_SHIFT + 2,
  STRIP_FIRST_BITS = 14,
  STRIP_COLUMN_SHIFT = STRIP_FIRST_SHIFT + STRIP_FIRST_BITS,
  STRIP_COLUMN_BITS = 64 - STRIP_COLUMN_SHIFT
};

enum {
  STRIP_SAMPLE_STRIDE = 13, /* a prime, which sprites added in sets seldom keep time with */
  STRIP_LEAST_SAMPLED = 512
};

#define STRIP_MEAN_HEIGHTS 4.0
#define STRIP_COLUMNS_PER_WIDTH 4.0
#define STRIP_LEAST_SIZE 0.001

typedef struct {
  WorldBox around;
  double mean_width, mean_height;
  size_t count; /* about so many are not empty; never more than there are */
} StripSurvey;

/* The order on x is by narrow columns, which takes fewer passes than an exact one. */
typedef struct {
  double left, per_pixel;
  unsigned bits;
} StripColumnScale;

void hitloom_strips_init(Strips *strips, const HitloomOptions *options) {
  Buffer empty = {.options = options};

  *strips = (Strips){.ranges = empty,
                     .entries = empty,
                     .words = empty,
                     .columns = empty,
                     .matches = empty,
                     .rests = empty,
                     .starts = empty};
}

void hitloom_strips_clear(Strips *strips) {
  hitloom_buffer_clear(&strips->ranges);
  hitloom_buffer_clear(&strips->entries);
  hitloom_buffer_clear(&strips->words);
  hitloom_buffer_clear(&strips->columns);
  hitloom_buffer_clear(&strips->matches);
  hitloom_buffer_clear(&strips->rests);
  hitloom_buffer_clear(&strips->starts);
}

/* Edges go four at a time, in a form that compilers make one instruction of. An empty box moves
 * none of the extremes that are kept. */
static WorldBox strips_find_around(const WorldBox *boxes, size_t count) {
  float least[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
  float most[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};

  for (const WorldBox *box = boxes; box < boxes + count; box++) {
    float edges[4];

    memcpy(edges, box, sizeof edges);
    for (int i = 0; i < 4; i++) {
      least[i] = least[i] < edges[i] ? least[i] : edges[i];
      most[i] = most[i] > edges[i] ? most[i] : edges[i];
    }
  }
  return (WorldBox){least[0], least[1], most[2], most[3]};
}

/* From every `stride`th box. Sizes and count steer only the speed, so a sample will do. */
static StripSurvey strips_sample(const WorldBox *boxes, size_t count, size_t stride) {
  double widths = 0;
  double heights = 0;
  size_t filled = 0;

  for (size_t i = stride - 1; i < count; i += stride) {
    if (boxes[i].left > boxes[i].right)
      continue;
    widths += boxes[i].right - boxes[i].left;
    heights += boxes[i].bottom - boxes[i].top;
    filled++;
  }
  if (filled == 0)
    return (StripSurvey){.mean_width = 1, .mean_height = 1};
  return (StripSurvey){.mean_width = greater(widths / (double)filled, STRIP_LEAST_SIZE),
                       .mean_height = greater(heights / (double)filled, STRIP_LEAST_SIZE),
                       .count = filled * stride};
}

static StripSurvey strips_survey(const WorldBox *boxes, size_t count) {
  StripSurvey survey = strips_sample(boxes, count, STRIP_SAMPLE_STRIDE);

  if (survey.count < STRIP_LEAST_SAMPLED)
    survey = strips_sample(boxes, count, 1);
  if (survey.count > 0)
    survey.around = strips_find_around(boxes, count);
  return survey;
}

/* At most one strip for four boxes, since even an empty one takes time. */
static uint32_t strips_greatest_wrap(size_t count) {
  unsigned bits = radix_bit_length(count / 8);

  return (1U << (bits < STRIP_FIRST_BITS ? bits : STRIP_FIRST_BITS)) - 1;
}

static StripColumnScale strips_lay_out(StripLayout *layout, const StripSurvey *survey) {
  double width = (double)survey->around.right - survey->around.left;
  double column =
      greater(survey->mean_width / STRIP_COLUMNS_PER_WIDTH, width / ((1 << STRIP_COLUMN_BITS) - 2));
  StripColumnScale scale = {survey->around.left, 1 / column, 0};

  scale.bits = radix_bit_length((uint64_t)(width * scale.per_pixel));
  layout->top = survey->around.top;
  layout->left = survey->around.left;
  layout->per_width = 1 / greater(width, STRIP_LEAST_SIZE);
  layout->per_pixel = 1 / (STRIP_MEAN_HEIGHTS * survey->mean_height);
  layout->disorder = (float)(1.01 * column);
  layout->wrap = strips_greatest_wrap(survey->count);
  while (layout->wrap > 0 && layout->wrap / 2 >= strip_of(layout, survey->around.bottom))
    layout->wrap /= 2;
  return scale;
}

/* Writes a word for each box that is not empty, and counts each strip's boxes in its `end`.
 * Returns where the words end. */
static uint64_t *strips_make_words(StripLayout layout, StripColumnScale scale,
                                   const WorldBox *boxes, size_t count, uint64_t *words,
                                   StripRange *ranges) {
  for (size_t slot = 0; slot < count; slot++) {
    WorldBox box = boxes[slot];

    if (box.left > box.right)
      continue;

    int64_t column = (int64_t)((box.left - scale.left) * scale.per_pixel);
    int64_t unwrapped = strip_of(&layout, box.top);
    uint64_t first = (uint64_t)unwrapped & layout.wrap;
    uint64_t span = strips_beyond(&layout, unwrapped, box.bottom);

    ranges[first].end++;
    if (span < STRIP_SPAN_MANY) {
      ranges[(first + 1) & layout.wrap].end += span;
    } else {
      for (; span > 0; span--)
        ranges[(first + span) & layout.wrap].end++;
      span = STRIP_SPAN_MANY;
    }
    *words++ = (uint64_t)column << STRIP_COLUMN_SHIFT | first << STRIP_FIRST_SHIFT |
               span << STRIP_SPAN_SHIFT | slot;
  }
  return words;
}

/* Turns counts into empty ranges, each with one entry to spare. Returns the entries in all. */
static size_t strips_open_ranges(StripRange *ranges, uint32_t wrap) {
  uint32_t total = 0;

  for (size_t strip = 0; strip <= wrap; strip++) {
    uint32_t size = ranges[strip].end;

    ranges[strip] = (StripRange){total, total};
    total += size + 1;
  }
  return total;
}

static void strips_deal(StripLayout layout, const WorldBox *boxes, const uint64_t *words,
                        size_t count, StripRange *ranges, uint32_t *entries) {
  for (size_t i = 0; i < count; i++) {
    uint32_t slot = words[i] & STRIP_SLOT_MASK;
    uint32_t span = words[i] >> STRIP_SPAN_SHIFT & 3;
    uint32_t first = words[i] >> STRIP_FIRST_SHIFT & layout.wrap;

    entries[ranges[first].end++] = slot | STRIP_BEGINS_HERE;
    if (span < STRIP_SPAN_MANY) {
      /* Written even when it is not kept, which is faster than a branch. */
      StripRange *second = &ranges[(first + 1) & layout.wrap];
      uint32_t end = second->end;

      entries[end] = slot;
      second->end = end + span;
      continue;
    }
    span = strips_beyond(&layout, strip_of(&layout, boxes[slot].top), boxes[slot].bottom);
    for (; span > 0; span--)
      entries[ranges[(first + span) & layout.wrap].end++] = slot;
  }
}

bool hitloom_strips_build(Strips *strips, const WorldBox *boxes, size_t count, size_t most) {
  StripSurvey survey = strips_survey(boxes, count);
  StripColumnScale scale = strips_lay_out(&strips->layout, &survey);
  size_t most_strips = (size_t)strips_greatest_wrap(most) + 1;
  StripRange *ranges = hitloom_scratch(&strips->ranges, most_strips, sizeof *ranges);
  uint64_t *words = hitloom_scratch(&strips->words, 2 * most, sizeof *words);

  strips->most = most;
  strips->settled = false;
  if (ranges == NULL || words == NULL)
    return false;
  memset(ranges, 0, ((size_t)strips->layout.wrap + 1) * sizeof *ranges);

  size_t filled =
      (size_t)(strips_make_words(strips->layout, scale, boxes, count, words, ranges) - words);

  /* Asking for the usual worst keeps a shift of the boxes from causing an allocation. */
  size_t needed = strips_open_ranges(ranges, strips->layout.wrap);
  size_t usual = 2 * most + most_strips;
  uint32_t *entries =
      hitloom_scratch(&strips->entries, needed > usual ? needed : usual, sizeof *entries);

  if (entries == NULL)
    return false;
  words = hitloom_radix_sort(words, words + count, filled, STRIP_COLUMN_SHIFT, scale.bits);
  strips_deal(strips->layout, boxes, words, filled, ranges, entries);
  return true;
}
