/* app-export-places.h: where a window's exports go, and how their paths are shown. No GTK. */
#pragma once

#include "app/model/app-editor.h"
#include "formats/export/formats-export.h"

/* The hitbox file; or for a document that has none yet, the one that saving will suggest. */
char *app_export_home(const AppEditor *editor);

/* `path` as seen from the folder of `home`; or whole, when that is no longer. */
char *app_export_shown_path(const char *home, const char *path);

/* The absolute path that `typed` means. A folder gets the usual name, and a bare name the usual
 * ending. NULL for blank text. */
char *app_export_typed_path(const char *home, const Exporter *exporter, const char *typed);

/* The document's source, if the exporter can merge into that; or else the usual name in
 * `folder`. */
char *app_export_suggested_path(const AppEditor *editor, const Exporter *exporter,
                                const char *folder);
