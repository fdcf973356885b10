/* export-state.h: what an export has made so far. Private to this folder. */
#pragma once

#include "formats/export/formats-export.h"

struct ExportState {
  GArray *files;       /* FormatsExportFile; the main one first */
  GPtrArray *losses;   /* ExportLoss, in order of first mention */
  GHashTable *by_text; /* the same */
  GHashTable *frames;  /* indexes by name; NULL until one is asked for */
  ExportArt art;
};

void export_state_init(ExportState *state);
void export_state_clear(ExportState *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExportState, export_state_clear)

/* Whole sentences, as owned strings. */
GPtrArray *export_state_losses(const ExportState *state);

/* Reports the rules and the user's own keys that an exporter with these flags drops. */
void export_report_common_losses(Export *export, ExporterFlags flags);
