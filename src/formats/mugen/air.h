/* air.h: the actions of a MUGEN AIR file, each piece with the line that it came from.
 *
 * Lines count from 1 and end at LF. The text may be UTF-8, or a file's own bytes in an encoding
 * that keeps ASCII, so a writer can change single lines and leave the rest as they are. */
#pragma once

#include <hitloom.h>

#include <glib.h>

typedef enum {
  AIR_CLSN1, /* attacks */
  AIR_CLSN2, /* can be hit */
  AIR_KINDS
} AirKind;

typedef struct {
  guint line;
  int x1, y1, x2, y2; /* from the axis, as written: either corner may come first */
} AirBox;

/* A "Clsn2: 3" header and the boxes under it. */
typedef struct {
  guint line;
  gboolean is_default;
  GArray *boxes; /* AirBox */
} AirBoxList;

typedef enum {
  AIR_INTERPOLATE_OFFSET = 1,
  AIR_INTERPOLATE_BLEND = 2,
  AIR_INTERPOLATE_SCALE = 4,
  AIR_INTERPOLATE_ANGLE = 8
} AirInterpolate;

/* The word for each of those, by its bit. Ends with NULL. */
extern const char *const air_interpolate_words[];

typedef struct {
  guint line;
  int group, number; /* of the sprite; a negative group means none */
  int x, y;          /* moves the sprite, and not the boxes */
  int ticks;         /* -1 holds for ever */
  HitloomFlip flip;
  char blend[16]; /* such as "AS128D128", or empty */
  double scale_x, scale_y, angle;
  guint interpolate;                  /* AirInterpolate: what glides from the element before */
  const AirBoxList *lists[AIR_KINDS]; /* those in force, or NULL; elements share a default */
} AirElement;

typedef struct AirAction AirAction;
struct AirAction {
  guint line;
  int number;
  GArray *elements; /* AirElement */
  guint loop_start; /* an index into `elements` */
  /* Whose elements it plays: itself or, having none, the next action that has some; or NULL. */
  const AirAction *plays;
};

typedef struct {
  GPtrArray *actions; /* AirAction, in the file's order, with those that repeat a number */
  GPtrArray *lists;   /* AirBoxList, likewise */
  GHashTable *by_number;
} Air;

/* Whether some line of the text begins an action. */
gboolean air_sniff(const char *text, gsize length);

/* What the engines pass over is added to `warnings`, which may be NULL. Messages give the line. */
Air *air_parse(const char *text, gsize length, GPtrArray *warnings, GError **error);
void air_free(Air *air);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Air, air_free)

/* The first action with this number, which is the one that counts; or NULL. */
const AirAction *air_find_action(const Air *air, int number);

/* From the axis, with the corners sorted. A side may be zero. */
HitloomRect air_box_rect(const AirBox *box);

/* "200_1" for the first element of action 200: elements count from 1, as in AnimElem. */
char *air_frame_name(int action, guint index);
