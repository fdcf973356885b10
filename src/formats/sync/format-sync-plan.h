/* format-sync-plan.h: reading a document's art again, and working out where each frame's went. */
#pragma once

#include "doc/doc.h"
#include "formats/images/format-reslice.h"

/* An old picture: the frames that were cut from one place. */
typedef struct {
  GArray *frames;  /* their indexes (guint), in order */
  guint image;     /* an index */
  gboolean intact; /* its place still holds it */
  gboolean stays;  /* intact and no cell's business, so it is left as it is */
} FormatOldArt;

typedef struct {
  GPtrArray *pictures; /* BasePicture, for each image */
  GArray *olds;        /* FormatOldArt */
  GArray *matches;     /* AnalysisMatch, for each of those */
  GArray *cells;       /* AnalysisCell, image by image */
  GArray *cell_images; /* guint, for each of those */
  json_t *sources;     /* `source` as it should now be */
} FormatSyncPlan;

/* `doc` has an image. Clear the plan after a failure too. */
gboolean format_sync_plan(FormatSyncPlan *plan, const Doc *doc, GError **error);
void format_sync_plan_clear(FormatSyncPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FormatSyncPlan, format_sync_plan_clear)
