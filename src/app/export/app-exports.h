/* app-exports.h: one window's exporting: what it remembers, may write and has written. No GTK. */
#pragma once

#include "app/export/app-planner.h"
#include "app/model/app-editor.h"

typedef struct {
  AppEditor *editor;   /* borrowed */
  GHashTable *allowed; /* the paths that need no more questions */
  GHashTable *stamps;  /* of the files as it wrote them, by real path */
  char *latest;        /* the path of the export that the dialog opens on; or NULL */

  /* Of the last writing, if that was into one of the document's own sources. */
  gboolean only_sync_unsaved; /* the document was as saved until it was synced */
  GError *sync_error;         /* why it could not be synced; or NULL */
} AppExports;

AppExports *app_exports_new(AppEditor *editor);
void app_exports_free(AppExports *exports);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppExports, app_exports_free)

/* The document's exports, as from app_targets_new(); NULL when their list is not well formed. */
GArray *app_exports_remembered(const AppExports *exports, gboolean only_on_save, GError **error);

/* Each is one undo step. `replaced` is the path of an export that this one supersedes, or NULL. */
void app_exports_remember(AppExports *exports, const DocExport *target, const char *replaced);
void app_exports_forget(AppExports *exports, const char *path);

/* The FormatsExportPlan of each, waited for with progress. */
GPtrArray *app_exports_plan(const AppExports *exports, const GArray *targets, GError **error);

/* Whether writing `file` would change something that is not known to be this document's. */
gboolean app_exports_is_foreign(const AppExports *exports, const FormatsExportFile *file);

/* A sentence for each file to ask about first. `chosen` says that the user has just named the
 * place, which may then be outside the project. */
GPtrArray *app_exports_doubts(const AppExports *exports, const GPtrArray *plans, gboolean chosen);

/* Ends the questions about the files that are in doubt now. */
void app_exports_allow(AppExports *exports, const GPtrArray *plans);

/* A document whose own source is written is synced with it, as part of the last undo step. */
gboolean app_exports_write(AppExports *exports, const GPtrArray *plans, GError **error);

/* Whether the file is still just as an export left it. */
gboolean app_exports_wrote(const AppExports *exports, const char *path);

/* Fails if the two would write different things to one file. */
gboolean app_exports_agree(const FormatsExportPlan *plan, const FormatsExportPlan *other,
                           GError **error);
