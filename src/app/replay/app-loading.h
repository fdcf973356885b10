/* app-loading.h: reading whatever the user has pointed at, on any thread. */
#pragma once

#include "app/replay/app-reel.h"
#include "art/art-grid.h"

typedef struct {
  GStrv paths;        /* one; or several images, which like a folder make one document */
  gboolean to_edit;   /* an image is then to be sliced, rather than taken whole */
  char *layer;        /* of an Aseprite file, to make shapes of; or of a tile map, to show */
  GPtrArray *located; /* paths that the user has given for files that were not found */

  GPtrArray *warnings;
  Doc *doc;
  gboolean is_hitbox_file; /* so `doc` is saved where it came from */
  BasePicture *picture;    /* in place of `doc`: an image to slice */
  ArtGrid grid;
  AppReel *reel; /* in place of it, a scene or a trace; or with it, the scene of its tile map */
  GStrv layers;  /* what `layer` could be, when there is a choice */
  char *missing; /* after BASE_ERROR_MISSING */
} AppLoading;

AppLoading *app_loading_new(const char *const *paths, gboolean to_edit);

/* The same request again, with nothing read yet. */
AppLoading *app_loading_repeat(const AppLoading *loading);
void app_loading_free(AppLoading *loading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppLoading, app_loading_free)

gboolean app_loading_run(AppLoading *loading, GError **error);

/* A document of MakeCode img literals, with no source to follow. */
Doc *app_loading_pasted(const char *text, GPtrArray *warnings, GError **error);
