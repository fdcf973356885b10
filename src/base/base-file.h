/* base-file.h: reading files within a limit, writing them atomically, and relating paths. */
#pragma once

#include <glib.h>

/* Reads a regular file of at most `max_bytes`. Errors name the file. */
GBytes *base_file_read(const char *path, gsize max_bytes, GError **error);

/* Reads up to `length` bytes from the start of a regular file, to tell what it is. */
GBytes *base_file_read_start(const char *path, gsize length, GError **error);

/* Replaces `path` in one step, or leaves it whole. Follows symbolic links and keeps
 * permissions, and the owner and group where allowed. Other hard links keep the old contents.
 * Everything that Hitloom writes goes through here. */
gboolean base_file_write(const char *path, GBytes *contents, GError **error);

typedef struct {
  const char *path;
  GBytes *contents;
  GBytes *old; /* what to put back if a later one fails; NULL for a new file */
} BaseFileChange;

/* The same for several files, in order: all are replaced, or all stay as they were. */
gboolean base_file_write_all(const BaseFileChange *changes, guint count, GError **error);

/* Makes the folders that lead to the file at `path`. */
gboolean base_file_make_folder_for(const char *path, GError **error);

/* A text that changes whenever the file does. NULL unless `path` is that of a regular file. */
char *base_file_stamp(const char *path);

/* Unlike any file's stamp. */
#define BASE_FILE_ABSENT "absent"

/* Fails with BASE_ERROR_CHANGED if there is a file at `path` whose stamp is another. */
gboolean base_file_check_stamp(const char *path, const char *stamp, GError **error);

/* `path` as seen from `folder`, with forward slashes; "." for the folder itself. Both are
 * absolute. */
char *base_path_relative(const char *path, const char *folder);

/* `path` from the root, with the links among its folders followed. The file itself keeps its
 * name, even if that is a link. */
char *base_path_absolute(const char *path);

/* Where `path` leads, even through a link to a file that is not there yet. */
char *base_path_target(const char *path);

/* That from the root, with every link followed. */
char *base_path_real(const char *path);

/* Whether `path` is `folder`, or lies in it at any depth. Both are absolute and tidy. */
gboolean base_path_is_within(const char *path, const char *folder);

/* The absolute folder in which the file at `path` really lies, links followed. The file need
 * not exist. Paths stored in a file are relative to this. */
char *base_path_folder(const char *path);

/* The last component as UTF-8, less ".hitloom.json" or its one extension. */
char *base_path_stem(const char *path);

/* Whether both exist and are one file, under any names. */
gboolean base_path_same_file(const char *a, const char *b);
