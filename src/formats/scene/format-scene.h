/* format-scene.h: reading and writing NAME.scene.json, and opening the files that a replay shows.
 */
#pragma once

#include "stage/scene/stage-cast.h"
#include "stage/scene/stage-scene.h"

#define FORMAT_SCENE_VERSION 1

/* Whether a file that begins so is a scene. */
gboolean format_scene_sniff(GBytes *start);

/* `warnings` is as for formats_open(). */
StageScene *format_scene_open(const char *path, GPtrArray *warnings, GError **error);

/* Canonical and atomic, with paths relative to the file. */
gboolean format_scene_save(const StageScene *scene, const char *path, GError **error);

/* The absolute paths of the files that it names, each once. */
GStrv format_scene_files(const StageScene *scene);

/* `cast`, which may be NULL, with those of `paths` that it lacks. One that cannot be opened is left
 * out, with a warning. */
StageCast *format_cast_open(const StageCast *cast, const char *const *paths, GPtrArray *warnings);

/* The same reading and writing in memory. `name` is for messages, and paths are relative to
 * `folder`, which is absolute. */
StageScene *format_scene_parse(GBytes *text, const char *name, const char *folder,
                               GPtrArray *warnings, GError **error);
GBytes *format_scene_write(const StageScene *scene, const char *folder);
