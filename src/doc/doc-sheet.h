/* doc-sheet.h: between a document and the library's sheet. */
#pragma once

#include "doc/doc.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomSheet, hitloom_sheet_free)

/* A draft with all that `sheet` holds, but no pixels. Its paths are relative to `folder`. */
Doc *doc_from_sheet(const HitloomSheet *sheet, const char *folder);

/* `name` is for messages, and may be NULL. */
HitloomSheet *doc_to_sheet(const Doc *doc, const char *name, GError **error);

/* A sheet whose only frame is this one: all that a query needs, made in no time. */
HitloomSheet *doc_frame_to_sheet(const Doc *doc, guint frame, GError **error);
