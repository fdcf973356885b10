/* aseprite-timeline.h: durations, tags and slices, which a native file and its JSON export share,
 * and how they become origins, shapes and animations. */
#pragma once

#include "formats/import/import.h"

/* In the order of their numbers in a native file. */
typedef enum {
  ASE_FORWARD,
  ASE_REVERSE,
  ASE_PING_PONG,
  ASE_PING_PONG_REVERSE
} AseDirection;

/* Tags and slices are reference-counted with GRcBox. Each `properties` is an object or NULL. */
typedef struct {
  char *name;
  int from, to;  /* inclusive */
  int direction; /* AseDirection, unless the file is newer than this reader */
  int repeat;    /* passes in one direction; 0 loops */
  json_t *properties;
} AseTag;

typedef struct {
  gint64 frame;
  HitloomRect bounds; /* with no area, it hides the slice */
  gboolean has_pivot;
  HitloomVec2 pivot; /* from the top-left of `bounds` */
} AseKey;

typedef struct {
  char *name;
  GArray *keys; /* AseKey */
  gboolean nine_patch;
  json_t *properties;
} AseSlice;

typedef struct {
  double ms;
  json_t *properties;
  gboolean has_origin; /* this and the next are set by ase_timeline_prepare() */
  HitloomVec2 origin;
} AseMoment;

/* One sprite's. */
typedef struct {
  char *name;
  int first;       /* the document's index of its frame 0 */
  GArray *moments; /* AseMoment, one a frame */
  GPtrArray *tags, *slices;
} AseTimeline;

AseTimeline *ase_timeline_new(const char *name);
void ase_timeline_free(AseTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AseTimeline, ase_timeline_free)

/* The timeline owns the result, and takes `name`. */
AseTag *ase_timeline_add_tag(AseTimeline *timeline, char *name);
AseSlice *ase_timeline_add_slice(AseTimeline *timeline, char *name);

static inline AseMoment *ase_moment(const AseTimeline *timeline, int frame) {
  return &g_array_index(timeline->moments, AseMoment, frame);
}

/* Keeps a cel's user data on its frame, under its layer's name. `properties` may be NULL. */
void ase_moment_keep(AseMoment *moment, const char *layer, json_t *properties);

/* Call it once all is read, and before the two below. It fails when a limit is passed. */
gboolean ase_timeline_prepare(Import *import, AseTimeline *timeline, GError **error);

/* Gives `desc` its origin and properties, and returns the flags that go with them. */
ImportFrameFlags ase_timeline_describe(Import *import, const AseTimeline *timeline, int frame,
                                       HitloomFrameDesc *desc);

/* Adds the shapes and animations, once the document has the frames. */
void ase_timeline_finish(Import *import, const AseTimeline *timeline);
