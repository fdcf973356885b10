/* formats-sync.h: making a document's frames follow their art, after that has changed. */
#pragma once

#include "doc/doc.h"

typedef enum {
  FORMATS_SYNC_KEPT,      /* the same pixels in the same place */
  FORMATS_SYNC_MOVED,     /* the same pixels, elsewhere in the art */
  FORMATS_SYNC_RETOUCHED, /* other pixels, known by name or by likeness */
  FORMATS_SYNC_NEW,       /* art that had no frame; it has only the shapes of its source */
  FORMATS_SYNC_UNMATCHED, /* frames whose art is gone; they keep all but their pixels */
  FORMATS_SYNC_FATES
} FormatsSyncFate;

/* Start it as {0}. */
typedef struct {
  GPtrArray *names[FORMATS_SYNC_FATES]; /* of the frames with each fate, in order; owned */
  GPtrArray *reshaped; /* names of the frames whose shapes or origin followed an importer's file */
  GPtrArray *animations; /* names of those that it added, changed or removed */
  GPtrArray *clashes;    /* names of what changed both here and there; a warning lists them too */
  GPtrArray *warnings;
  gboolean new_have_shapes;
  gboolean unchanged; /* the draft would save as the document does, and shows the same pixels */
} FormatsSyncReport;

void formats_sync_report_clear(FormatsSyncReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FormatsSyncReport, formats_sync_report_clear)

/* One translated line, such as "12 frames moved, 1 new frame with no boxes". */
char *formats_sync_summary(const FormatsSyncReport *report);

/* A draft of `doc` whose frames are matched to the art as it now is on disk, with the same
 * string pool and box ids. Fails, leaving `report` empty, when an image or a source cannot be read.
 * It only reads `doc`, so any thread may call it on a snapshot. */
Doc *formats_sync(const Doc *doc, FormatsSyncReport *report, GError **error);
