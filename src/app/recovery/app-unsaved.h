/* app-unsaved.h: the unsaved work of one document or one scene, as a record stores it. */
#pragma once

#include "app/recovery/app-record.h"
#include "app/replay/app-replay.h"

typedef struct {
  gboolean is_scene, is_sample, had_comments;
  char *title;
  char *path;   /* of the file that it is saved to; or NULL */
  char *stamp;  /* of that file before the work began; or NULL */
  char *origin; /* the file that the document on show was opened or imported from; or NULL */
  char *folder; /* a document's */
  char *packed_checksum;

  Doc *doc; /* one of these to write; neither once listed */
  StageScene *scene;

  char *id;    /* these, once listed */
  gint64 time; /* of the last edit, in Unix seconds */
  int version;
} AppUnsaved;

/* Snapshots, which any thread may write. */
AppUnsaved *app_unsaved_boxes(const AppEditor *editor);
AppUnsaved *app_unsaved_scene(const AppReplay *replay);

void app_unsaved_free(AppUnsaved *unsaved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppUnsaved, app_unsaved_free)

/* Whether one step turns a record of `earlier` into one of `later`: they differ in edits alone. */
gboolean app_unsaved_continues(const AppUnsaved *later, const AppUnsaved *earlier);

gboolean app_unsaved_write(const AppUnsaved *unsaved, const AppRecord *record, GError **error);

/* What crashes have left, newest first. */
GPtrArray *app_unsaved_list(void);

/* Each reads listed work of its kind, on any thread. Saving the result over a file that has
 * changed since the work began fails with BASE_ERROR_CHANGED. */
Doc *app_unsaved_open_boxes(const AppUnsaved *unsaved, GPtrArray *warnings, GError **error);
AppReel *app_unsaved_open_scene(const AppUnsaved *unsaved, GPtrArray *warnings, GError **error);
