/* fuzz.h: the fuzz targets, and the mutator. It needs libc alone, as the library's targets do. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns whether the input was accepted. A broken promise ends the program. */
typedef bool FuzzFunc(const uint8_t *data, size_t size);

typedef struct {
  const char *name; /* also that of its folder in `inputs` */
  FuzzFunc *run;
  int mutants;           /* how many the test suite tries */
  bool needs_whole_file; /* a seed that is cut short must be refused */
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];

FuzzFunc fuzz_sheet, fuzz_mask;
FuzzFunc fuzz_document, fuzz_source, fuzz_fingerprint, fuzz_image, fuzz_import, fuzz_palette;
FuzzFunc fuzz_merge_tiled, fuzz_merge_air, fuzz_merge_aseprite;
FuzzFunc fuzz_scene, fuzz_trace;
FuzzFunc fuzz_batch, fuzz_paste, fuzz_property, fuzz_settings;

/* Changes `data` a little, mostly keeping its syntax, and returns its new size. The same `seed`
 * makes the same change. */
size_t fuzz_mutate(uint8_t *data, size_t size, size_t capacity, uint32_t seed);

_Noreturn void fuzz_fail(const char *file, int line, const char *promise, const char *detail);

/* `detail` is worked out only on failure. */
#define FUZZ_REQUIRE(promise, detail) \
  ((promise) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #promise, detail))
