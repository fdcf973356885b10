/* app-autosave.h: keeps a record of a window's unsaved boxes, and one of its unsaved scene.
 *
 * A record is written soon after each edit, on a thread of its own, and removed once there is
 * nothing unsaved. */
#pragma once

#include "app/recovery/app-unsaved.h"

typedef struct AppAutosave AppAutosave;

/* Called for the first failure, and not again until that record has been written. */
typedef void (*AppAutosaveFailed)(gpointer state, const char *cause);

AppAutosave *app_autosave_new(AppReplay *replay, AppAutosaveFailed failed, gpointer state);

/* Removes the records: the user has saved or discarded the work. */
void app_autosave_free(AppAutosave *autosave);

/* Returns once the records are up to date, or have failed. */
void app_autosave_flush(AppAutosave *autosave);

/* Takes the record that the work now open came from, and keeps it until there is a newer one. */
void app_autosave_adopt(AppAutosave *autosave, AppRecord *record, gboolean is_scene);
