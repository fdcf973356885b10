/* sheet.h: what lies behind the opaque handles. All of it lives in the sheet's arena, masks
 * and the lists themselves apart. */
#ifndef HITLOOM_SHEET_H
#define HITLOOM_SHEET_H

#include "names.h"
#include "report.h"

enum {
  DEFAULT_ALPHA = 128,
  DEFAULT_TICK_RATE = 60
};

/* A Buffer of pointers. */
typedef Buffer List;

static inline size_t list_count(const List *list) {
  return list->length / sizeof(void *);
}

static inline void *list_at(const List *list, size_t index) {
  return index < list_count(list) ? ((void **)(void *)list->bytes)[index] : NULL;
}

static inline HitloomRect area_to_rect(HitloomArea area) {
  return (HitloomRect){area.x, area.y, area.w, area.h};
}

typedef struct Property Property; /* a linked list */

struct HitloomPart {
  HitloomPartDesc desc;
  bool added; /* as opposed to named by a box alone, so far */
  const Property *properties;
};

struct HitloomBox {
  HitloomBoxDesc desc;
  HitloomPart *part;
  const Property *properties;
};

struct HitloomFrame {
  HitloomFrameDesc desc;
  const HitloomSheet *sheet;
  HitloomMask *mask; /* owns desc.mask */
  const HitloomBox *boxes;
  size_t box_count;
  const Property *properties;
  size_t read_at; /* its place in the text, for errors that are found at the end */
};

typedef struct {
  HitloomStepDesc desc;
  const HitloomFrame *frame;
  const Property *properties;
  double end; /* from the animation's start, in its units */
  size_t read_at;
} Step;

struct HitloomAnimation {
  HitloomAnimationDesc desc;
  const HitloomSheet *sheet;
  Step *steps;
  size_t step_count;
  const Property *properties;
  double units_per_tick, units_per_ms;
  size_t read_at;
};

struct HitloomSheet {
  HitloomOptions options;
  Arena arena;
  HitloomSheetDesc desc;
  HitloomRules rules;
  const Property *properties;
  List images, parts, frames, animations;
  NameTable image_names, part_names, frame_names, animation_names;
  size_t mask_bytes;
};

/* Counts a mask of these bounds into `*total`, or fails at the limit. */
bool hitloom_budget_mask(Report *report, size_t *total, HitloomArea bounds);

/* Sets each step's `end`, once the sheet's tick rate is known. */
void hitloom_animation_time_steps(HitloomAnimation *animation);

#endif
