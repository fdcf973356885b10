/* tiled-reader.h: the files of one import, and what is gathered across them. */
#pragma once

#include "formats/import/import.h"

typedef struct {
  char *path;   /* absolute */
  json_t *root; /* in the form of Tiled's JSON */
} TiledFile;

typedef struct {
  Import *import;        /* NULL when an export reads the file that it is to change */
  const TiledFile *file; /* the one that was opened */
  GHashTable *files;     /* TiledFile by path, so that each is read once */
  json_t *properties;    /* the document's */
  Doc *noted;            /* the parts that the tilesets' notes list */
  GHashTable *kinds;     /* of the parts that objects have named so far */
} TiledReader;

/* Clear `reader` after a failure too. */
gboolean tiled_reader_init(TiledReader *reader, Import *import, GError **error);
/* For an export. It takes over `root`. */
void tiled_reader_init_parsed(TiledReader *reader, const char *path, json_t *root);
void tiled_reader_clear(TiledReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledReader, tiled_reader_clear)

/* Where a reference leads when it is taken at its word. */
char *tiled_file_resolve(const TiledFile *from, const char *reference);

/* A tileset or a template that `from` refers to. The reader owns it. */
const TiledFile *tiled_reader_open(TiledReader *reader, const TiledFile *from,
                                   const char *reference, GError **error);

/* Keeps the properties and class of `object`, if any, in the document's under `group` and `name`.
 */
void tiled_reader_keep(TiledReader *reader, const char *group, const char *name,
                       const json_t *object);
