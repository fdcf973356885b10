/* app-export-source.h: keeping a document in step with a source that it was exported into. No GTK.
 *
 * A document records what its source last gave, to tell edits here from edits there. Left as it
 * was, that record would make the export look like an edit there. */
#pragma once

#include "app/model/app-editor.h"
#include "formats/export/formats-export.h"

/* After these FormatsExportPlan were carried out. It changes no shape, even if the source could not
 * hold it, and joins the last undo step. Returns whether the document changed. */
gboolean app_export_record_source(AppEditor *editor, const GPtrArray *plans);
