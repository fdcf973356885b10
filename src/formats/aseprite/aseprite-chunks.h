/* aseprite-chunks.h: reading each kind of chunk into the last frame of an AseFile. */
#pragma once

#include "formats/aseprite/aseprite-file.h"

typedef struct {
  const char *name;
  json_t **properties; /* NULL when they are not kept */
} AseOwner;

typedef struct {
  AseFile *file;
  int frame;
  GHashTable *cels;     /* of every frame so far, for links */
  gboolean new_palette; /* one was seen, so the old kind is only a copy */
  AseOwner owner;       /* of the next user data */
  guint next_tag;       /* the tags from this one on still await theirs */
} AseReader;

gboolean ase_read_chunk(AseReader *reader, int type, AseCursor *body, GError **error);
