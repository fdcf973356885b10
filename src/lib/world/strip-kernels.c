/* strip-kernels.c: the sweep along one strip. */
#include "strips.h"

static size_t strip_sweep_portable(const StripColumns *columns, size_t *next, StripMatch *matches) {
  StripColumns strip = *columns;
  size_t count = 0;
  size_t i = *next;

  for (; i < strip.count && count <= strip.count; i++) {
    float limit = strip.right[i] + strip.disorder;

    for (size_t j = i + 1; strip.left[j] <= limit; j++) {
      matches[count] = (StripMatch){(uint32_t)i, (uint32_t)j, 1};
      count += (strip.left[j] <= strip.right[i]) & (strip.left[i] <= strip.right[j]) &
               (strip.top[j] <= strip.bottom[i]) & (strip.top[i] <= strip.bottom[j]);
    }
  }
  *next = i;
  return count;
}

StripKernel hitloom_strip_kernel(size_t index) {
  return index == 0 ? strip_sweep_portable : NULL;
}
