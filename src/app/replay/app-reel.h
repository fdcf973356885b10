/* app-reel.h: a scene or a trace as it is opened, with the files that it shows. */
#pragma once

#include "stage/trace/stage-trace.h"

typedef struct {
  char *path;  /* absolute; NULL for a scene that is not saved yet */
  char *stamp; /* of that file as it was read or written here; or NULL */
  char *title;
  StageScene *scene; /* one of these two */
  StageTrace *trace;
  StageCast *cast;
  GStrv files;
  gboolean is_recovered; /* so its scene is not what any file holds */
} AppReel;

gboolean app_reel_is_at(const char *path);

/* Fails unless one of its files can be opened. `warnings` is as for formats_open(). */
AppReel *app_reel_open(const char *path, GPtrArray *warnings, GError **error);
void app_reel_free(AppReel *reel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppReel, app_reel_free)

/* The files that it names by now; `files` are those that it was opened with. */
GStrv app_reel_files_now(const AppReel *reel);

/* Which of its files is the one at `path`, which may be NULL; or NULL. */
const char *app_reel_find_file(const AppReel *reel, const char *path);

/* The file to edit first: the first that has frames, and a hitbox file before a bare image. */
const char *app_reel_lead(const AppReel *reel);

/* The file's name, less ".scene.json" and the like. */
char *app_reel_title(const char *path);
