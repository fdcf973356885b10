/* air.h: the actions of a MUGEN AIR file, each piece with the line that it came from.
 *
 * Lines count from 1 and end at LF. A label is a comment that an export leaves at the end of a
 * line, such as `; part "head"`, to keep a name that the format has no room for. */
#pragma once

#include <hitloom.h>

#include <glib.h>

/* The comment that heads the list of sprites in an AIR that was exported from other art. */
#define AIR_ASSUMED_SPRITES "; It assumes an SFF with these sprites:"

typedef enum {
  AIR_CLSN1, /* attacks */
  AIR_CLSN2, /* can be hit */
  AIR_KINDS
} AirKind;

/* "hit" and "hurt": the kind of each, and the part of its boxes that have no label. */
extern const char *const air_kind_words[AIR_KINDS];

typedef struct {
  guint line;
  int x1, y1, x2, y2; /* from the axis, as written: either corner may come first */
  const char *part;   /* its label, or NULL */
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
  const char *label;                  /* or NULL */
  const char *frame;                  /* its frame's name; NULL if no action plays it */
} AirElement;

typedef struct AirAction AirAction;
struct AirAction {
  guint line;
  guint end; /* the line after its last element, or after its header */
  int number;
  const char *name; /* its label, or else its number */
  GArray *elements; /* AirElement */
  guint loop_start; /* an index into `elements` */
  /* Whose elements it plays: itself or, having none, the next action that has some; or NULL. */
  const AirAction *plays;
};

typedef struct {
  GPtrArray *actions; /* AirAction, in the file's order, with those that repeat a number */
  GPtrArray *lists;   /* AirBoxList, likewise */
  GHashTable *by_number;
  GHashTable *by_frame; /* an AirElement for each frame's name */
  GStringChunk *names;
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

static inline gboolean air_box_has_area(const AirBox *box) {
  return box->x1 != box->x2 && box->y1 != box->y2;
}

static inline AirElement *air_element(const AirAction *action, guint index) {
  return &g_array_index(action->elements, AirElement, index);
}

/* The AirBox in force, or NULL. */
static inline const GArray *air_element_boxes(const AirElement *element, AirKind kind) {
  return element->lists[kind] != NULL ? element->lists[kind]->boxes : NULL;
}

gboolean air_same_rect(const AirBox *a, const AirBox *b);

/* Whether the action is the one of its number that counts, and has something to play. */
static inline gboolean air_action_counts(const Air *air, const AirAction *action) {
  return action->plays != NULL && air_find_action(air, action->number) == action;
}

/* Whether two arrays of AirBox cover the same rects in the same order. NULL is empty, and boxes
 * with no area do not count. */
gboolean air_same_boxes(const GArray *a, const GArray *b);

/* For air_parse(): fills in each `frame`, and `by_frame`. The first element of action 200 is
 * "200_1", as in AnimElem. One with a label has that name, unless an element that differs has it.
 */
void air_name_frames(Air *air);
