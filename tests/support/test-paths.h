/* test-paths.h: where tests find their files, and somewhere to write. */
#pragma once

#include <glib.h>

/* A path in the source tree. */
char *test_source_path(const char *path);

/* A path in the reference data beside the checkout (../shared). When that is absent, marks
 * the test skipped and returns NULL. */
char *test_shared_path(const char *relative);

/* A path in a folder of the running test's own, which is removed afterwards. The folders
 * in `name` are made. */
char *test_scratch_path(const char *name);

/* Writes `length` bytes (-1: up to the NUL) to a scratch file, and returns its path. */
char *test_scratch_file(const char *name, const void *contents, gssize length);
