/* formats-export.h: exporting a document. A plan says what would be written and lost, and touches
 * nothing until it is carried out. */
#pragma once

#include "formats/export/export.h"

/* All of them, in the order to offer them; ends with NULL. */
const Exporter *const *formats_exporters(void);

/* In any letter case. The error lists those there are. */
const Exporter *formats_find_exporter(const char *id, GError **error);

typedef struct {
  char *path; /* absolute */
  GBytes *contents;
  GBytes *existing; /* NULL when there is no such file */
  gboolean current; /* it holds `contents` already, line ends apart */
  gboolean foreign; /* it holds something that this document did not export */
  gboolean outside; /* of the project; see formats_export_project() */
} FormatsExportFile;

typedef struct {
  const Exporter *exporter;
  GArray *files;     /* FormatsExportFile; the main one first */
  GPtrArray *losses; /* sentences */
} FormatsExportPlan;

/* `home` is the path of the hitbox file, or of what the document was made from. Fails for a target
 * that is that file, the document's art, or a source that the exporter cannot merge into. */
FormatsExportPlan *formats_export_plan(const Doc *doc, const char *home, const DocExport *target,
                                       GError **error);
void formats_export_plan_free(FormatsExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FormatsExportPlan, formats_export_plan_free)

static inline const FormatsExportFile *formats_export_file(const FormatsExportPlan *plan,
                                                           guint index) {
  return &g_array_index(plan->files, FormatsExportFile, index);
}

/* The plans (FormatsExportPlan) of these exports (DocExport). Fails if two would write different
 * things to one file. */
GPtrArray *formats_export_plan_all(const Doc *doc, const char *home, const GArray *targets,
                                   GError **error);

gboolean formats_export_is_current(const FormatsExportPlan *plan);

/* Why to ask before carrying out a plan, as a sentence; or NULL. `chosen` says that the user has
 * just named its main file, so that only foreign files beside that one count. */
char *formats_export_doubt(const FormatsExportPlan *plan, gboolean chosen);

/* Writes every file that is not current, making folders as needed; or else leaves all as they
 * were. */
gboolean formats_export_write(FormatsExportPlan *const *plans, guint count, GError **error);

/* Start it as {0}. Both stay NULL unless an export changes one of the document's own sources. */
typedef struct {
  Doc *doc;      /* a draft that is synced with it */
  GError *error; /* or why there is none */
} FormatsExportSync;

void formats_export_sync_clear(FormatsExportSync *sync);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FormatsExportSync, formats_export_sync_clear)

/* formats_export_write(), and a sync without which the next export would take this one for someone
 * else's change. The draft follows what was changed in the source alone, and keeps whatever the
 * source cannot hold. Fails only if the writing does. */
gboolean formats_export_write_and_sync(const Doc *doc, FormatsExportPlan *const *plans, guint count,
                                       FormatsExportSync *sync, GError **error);

/* The folder of the project around a document's folder: the nearest under version control, or else
 * the nearest with an engine's project file, or else that folder itself. Never the home folder or
 * one above it, unless the document lies right there. */
char *formats_export_project(const char *folder);

/* Where to offer to write: beside `home`, under its name. */
char *formats_export_default_path(const Exporter *exporter, const char *home, const char *folder);
