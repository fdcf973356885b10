/* scratch.h: the folder that targets work in, and the promises that every reader keeps. */
#pragma once

#include "formats/export/formats-export.h"
#include "fuzz.h"

/* Set while kept inputs are replayed: every exporter then runs on a document, and not only one. */
extern gboolean fuzz_is_thorough;

/* The current folder from the first call on. It starts as a copy of `beside`, whose files inputs
 * may name, and is removed at exit. */
const char *fuzz_folder(void);

/* The absolute path of a file there. It lasts for ever. */
const char *fuzz_path(const char *name);

/* Replaces that file, and returns its path. */
const char *fuzz_write(const char *name, const void *data, size_t size);

/* One of the documents there, opened once. */
const Doc *fuzz_fixture(const char *name);

/* The input up to its first NUL, as valid UTF-8. */
char *fuzz_text(const uint8_t *data, size_t size);

/* Returns `accepted`, having checked that there is a readable reason exactly when it is FALSE. */
bool fuzz_outcome(bool accepted, const GError *error);

/* A document that opened can be saved, and exported or refused with a reason. `variant` picks the
 * exporter and its options. */
void fuzz_use_document(const Doc *doc, size_t variant);

/* Plans an export to `name` in the folder, which writes nothing. NULL when it is refused. */
FormatsExportPlan *fuzz_export(const Doc *doc, const char *to, const char *name,
                               DocExportOptions options);
