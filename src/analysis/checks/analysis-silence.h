/* analysis-silence.h: which findings a file asks not to hear of. */
#pragma once

#include "analysis/checks/analysis-checks.h"

/* By the sheet, its frame, its part, or any of its shapes or their parts. */
gboolean analysis_is_silenced(const Doc *doc, const AnalysisFinding *finding);

/* Warns once of each id that no check has, and of lists that are not lists of ids. */
void analysis_vet_silences(const Doc *doc, GPtrArray *warnings);
