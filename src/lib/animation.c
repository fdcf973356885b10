/* animation.c: which frame shows when. Time counts in a unit in which whole milliseconds and
 * whole ticks are both whole, so steps of either sort add up with no drift. */
#include "sheet.h"

#include <math.h>

enum {
  MAX_RATE_DECIMALS = 4 /* enough for 59.7275, and still exact after 900 million ticks */
};

/* A thousandth of a tick, and ten times finer for each decimal of the rate. */
static void choose_unit(HitloomAnimation *animation, double rate) {
  double finer = 1;

  for (int i = 0; i < MAX_RATE_DECIMALS && round(rate * finer) / finer != rate; i++)
    finer *= 10;
  animation->units_per_tick = 1000 * finer;
  animation->units_per_ms =
      round(rate * finer) / finer == rate ? round(rate * finer) : rate * finer;
}

void hitloom_animation_time_steps(HitloomAnimation *animation) {
  double end = 0;

  choose_unit(animation, animation->sheet->desc.tick_rate);
  for (size_t i = 0; i < animation->step_count; i++) {
    const HitloomStepDesc *step = &animation->steps[i].desc;

    if (step->duration == HITLOOM_FOREVER)
      end = INFINITY;
    else
      end +=
          step->duration * (step->in_ticks ? animation->units_per_tick : animation->units_per_ms);
    animation->steps[i].end = end;
  }
}

double hitloom_animation_duration(const HitloomAnimation *animation) {
  if (hitloom_animation_step_count(animation) == 0)
    return 0;
  return animation->steps[animation->step_count - 1].end / animation->units_per_ms;
}

static size_t step_index_at(const HitloomAnimation *animation, double time) {
  if (animation->step_count == 0 || !isfinite(time))
    return animation->step_count;

  const Step *steps = animation->steps;
  size_t low = 0;
  size_t high = animation->step_count - 1;
  size_t loop_from = animation->desc.loop_from;
  double loop_start = loop_from > 0 ? steps[loop_from - 1].end : 0;
  double end = steps[high].end;

  if (animation->desc.loop && time >= end && end > loop_start)
    time = loop_start + fmod(time - loop_start, end - loop_start);
  while (low < high) {
    size_t middle = low + (high - low) / 2;

    if (steps[middle].end > time)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

size_t hitloom_animation_step_at_ms(const HitloomAnimation *animation, double ms) {
  return animation != NULL ? step_index_at(animation, ms * animation->units_per_ms) : 0;
}

size_t hitloom_animation_step_at_tick(const HitloomAnimation *animation, int64_t tick) {
  return animation != NULL ? step_index_at(animation, (double)tick * animation->units_per_tick) : 0;
}

static const HitloomFrame *frame_of_step(const HitloomAnimation *animation, size_t index) {
  return index < hitloom_animation_step_count(animation) ? animation->steps[index].frame : NULL;
}

const HitloomFrame *hitloom_animation_frame_at_ms(const HitloomAnimation *animation, double ms) {
  return frame_of_step(animation, hitloom_animation_step_at_ms(animation, ms));
}

const HitloomFrame *hitloom_animation_frame_at_tick(const HitloomAnimation *animation,
                                                    int64_t tick) {
  return frame_of_step(animation, hitloom_animation_step_at_tick(animation, tick));
}
