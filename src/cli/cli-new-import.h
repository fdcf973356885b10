/* cli-new-import.h: `hitloom new` for another program's file. */
#pragma once

#include "formats/import/formats-import.h"

typedef struct {
  const char *source, *output;
  const char *scene; /* where to write its tile map, or NULL */
  ImportOptions options;
  const FormatSlicing *slicing;
  gboolean json;
} CliNewImport;

/* Writes the files, and prints what arrived. */
gboolean cli_new_import(const CliNewImport *job, GError **error);
