/* libfuzzer.c: hands libFuzzer the target that HITLOOM_FUZZ_TARGET names. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static const FuzzTarget *find_target(const char *name) {
  for (const FuzzTarget *target = fuzz_targets; name != NULL && target->name != NULL; target++)
    if (strcmp(target->name, name) == 0)
      return target;
  fuzz_fail(__FILE__, __LINE__, "HITLOOM_FUZZ_TARGET names a target", name != NULL ? name : "");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const FuzzTarget *target;

  if (target == NULL)
    target = find_target(getenv("HITLOOM_FUZZ_TARGET"));
  target->run(data, size);
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  return seed % 2 ? fuzz_mutate(data, size, capacity, seed)
                  : LLVMFuzzerMutate(data, size, capacity);
}
