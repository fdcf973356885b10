/* aseprite-timeline.h: durations, tags and slices, which a native file and its JSON export share,
 * and how they become origins, shapes and animations. */
#pragma once

#include "formats/import/import.h"

/* The key under which Hitloom's own export keeps what Aseprite has no key for. */
#define ASE_EXTRAS "hitloom"
#define ASE_EXTRAS_VERSION 1

#define ASE_DEFAULT_MS 100
#define ASE_MAX_REPEATED_STEPS 10000

/* In the order of their numbers in a native file. */
typedef enum {
  ASE_FORWARD,
  ASE_REVERSE,
  ASE_PING_PONG,
  ASE_PING_PONG_REVERSE
} AseDirection;

/* As JSON spells each. Ends with NULL. */
extern const char *const ase_direction_words[];

/* Tags and slices are reference-counted with GRcBox. Each `properties` is an object or NULL. */
typedef struct {
  char *name;
  int from, to;  /* inclusive */
  int direction; /* AseDirection, unless the file is newer than this reader */
  int repeat;    /* passes in one direction; 0 loops */
  json_t *properties;
  json_t *extras; /* borrowed, or NULL */
} AseTag;

gint64 ase_tag_count_steps(const AseTag *tag);
int ase_tag_frame_of_step(const AseTag *tag, int step);

typedef struct {
  gint64 frame;
  HitloomRect bounds; /* with no area, it hides the slice */
  gboolean has_pivot;
  HitloomVec2 pivot;  /* from the top-left of `bounds` */
  json_t *properties; /* in place of the slice's; borrowed, or NULL */
} AseKey;

typedef struct {
  char *name;
  GArray *keys; /* AseKey */
  gboolean nine_patch;
  gboolean is_origin; /* it is there for its pivot, and is no shape */
  json_t *properties;
} AseSlice;

typedef struct {
  double ms;
  json_t *properties;
  int repeats;         /* the earlier moment whose frame it shows again, counted from 1; or 0 */
  gboolean has_origin; /* this and the rest are set by ase_timeline_prepare() */
  HitloomVec2 origin;
  int frame; /* from the timeline's `first` */
} AseMoment;

/* One sprite's. */
typedef struct {
  char *name;
  int first;       /* the document's index of its frame 0 */
  GArray *moments; /* AseMoment, one a frame */
  GPtrArray *tags, *slices;
  gboolean is_ours; /* Hitloom exported it, so it needs no tags and times but those that it has */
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
