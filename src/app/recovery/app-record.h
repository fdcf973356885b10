/* app-record.h: the folders that hold unsaved work, under the user's state folder.
 *
 * A record is locked by whoever writes it, and the system drops the lock when that process ends.
 * So one that nobody holds was left by a crash. docs/safety.md gives the layout. */
#pragma once

#include <glib.h>

typedef struct AppRecord AppRecord;

/* An empty one, held. */
AppRecord *app_record_new(GError **error);

/* Holds one that was left behind. Fails if another window has taken it. */
AppRecord *app_record_claim(const char *id, GError **error);

/* Lets go of it, and leaves it on disk. */
void app_record_free(AppRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppRecord, app_record_free)

/* Deletes it, and frees `record`. */
void app_record_remove(AppRecord *record);

const char *app_record_id(const AppRecord *record);

/* The path of a file in a record. */
char *app_record_path(const char *id, const char *name);

/* The file that is written last and deleted first: a record without it holds nothing. */
#define APP_RECORD_ABOUT "about.ini"

/* The ids of the complete records that nobody holds. */
GStrv app_record_list(void);
