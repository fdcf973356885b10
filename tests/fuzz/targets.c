/* targets.c: the list of fuzz targets. build-aux/fuzz finds their names in `inputs`. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

const FuzzTarget fuzz_targets[] = {
    {"sheet", fuzz_sheet, 3000, true},
    {"mask", fuzz_mask, 1000},
#ifndef FUZZ_LIBRARY_ONLY
    {"document", fuzz_document, 300},
    {"source", fuzz_source, 200},
    {"fingerprint", fuzz_fingerprint, 100},
    {"image", fuzz_image, 600},
    {"scene", fuzz_scene, 400, true},
    {"trace", fuzz_trace, 400},
    {"batch", fuzz_batch, 400},
    {"paste", fuzz_paste, 300},
    {"property", fuzz_property, 500},
    {"settings", fuzz_settings, 50},
    {"aseprite", fuzz_import, 500, true},
    {"aseprite-json", fuzz_import, 450, true},
    {"texture-packer", fuzz_import, 500, true},
    {"starling", fuzz_import, 400, true},
    {"libgdx", fuzz_import, 500},
    {"tiled-tileset", fuzz_import, 400, true},
    {"tiled-map", fuzz_import, 1000, true},
    {"air", fuzz_import, 400},
    {"sff", fuzz_import, 1000, true},
    {"act", fuzz_palette, 30},
    {"makecode-jres", fuzz_import, 400, true},
    {"makecode-code", fuzz_import, 400},
    {"gif", fuzz_import, 300},
    {"exported-json", fuzz_import, 400, true},
    {"merge-tiled", fuzz_merge_tiled, 200},
    {"merge-air", fuzz_merge_air, 200},
    {"merge-aseprite", fuzz_merge_aseprite, 50},
#endif
    {NULL},
};

_Noreturn void fuzz_fail(const char *file, int line, const char *promise, const char *detail) {
  fprintf(stderr, "%s:%d: broken promise: %s\n%s\n", file, line, promise, detail);
  abort();
}

/* A small input may ask for a gigabyte. Under ASan that fails, as where memory is short. */
/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
  return "allocator_may_return_null=1:max_allocation_size_mb=48:quarantine_size_mb=32";
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
