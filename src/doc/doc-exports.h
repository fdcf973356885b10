/* doc-exports.h: `exports`, the list of exports that a document remembers. The library carries it
 * among the sheet's unknown keys. */
#pragma once

#include "doc/doc.h"

typedef struct {
  gboolean y_up;
  double pixels_per_unit; /* above zero */
  gboolean convex;
} DocExportOptions;

#define DOC_EXPORT_LEAST_UNIT 0.001
#define DOC_EXPORT_GREATEST_UNIT 1000000

typedef struct {
  const char *to;   /* an exporter's id */
  const char *path; /* absolute; the document stores it relative */
  DocExportOptions options;
  gboolean on_save; /* the editor redoes it at each save */
} DocExport;

/* The DocExport of each, with the pool's strings. NULL when the list is not well formed. */
GArray *doc_exports(const Doc *doc, GError **error);

/* Adds an export, or changes the one with the same path. Keys that are not known here stay. */
void doc_remember_export(Doc *draft, const DocExport *export);
void doc_forget_export(Doc *draft, const char *path);

/* The pool's text of the sheet's unknown keys, for the document as seen from another folder. */
const char *doc_exports_rebased(const Doc *doc, const char *folder);
