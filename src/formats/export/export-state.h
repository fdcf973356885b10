/* export-state.h: what an export has made so far. Private to this folder. */
#pragma once

#include "formats/export/formats-export.h"

struct ExportState {
  GArray *files;       /* FormatsExportFile; the main one first */
  GPtrArray *losses;   /* ExportLoss, in order of first mention */
  GHashTable *by_text; /* the same */
  ExportArt art;
};

void export_state_init(ExportState *state);
void export_state_clear(ExportState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExportState, export_state_clear)

/* Whole sentences, as owned strings. */
GPtrArray *export_state_losses(const ExportState *state);
