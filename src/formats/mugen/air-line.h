/* air-line.h: what one line of an AIR file says, taken alone. */
#pragma once

#include "formats/mugen/air.h"

/* Those after AIR_LINE_ACTION are the lines of an action. */
typedef enum {
  AIR_LINE_BLANK, /* or only a comment */
  AIR_LINE_UNKNOWN,
  AIR_LINE_SECTION, /* one that is no action */
  AIR_LINE_ACTION,  /* `number` is the action's */
  AIR_LINE_LIST,    /* `kind`, `is_default`, and its count in `number` */
  AIR_LINE_BOX,
  AIR_LINE_ELEMENT,
  AIR_LINE_LOOP_START,
  AIR_LINE_INTERPOLATE, /* `number` is an AirInterpolate */
} AirLineType;

typedef struct {
  AirLineType type;
  gboolean is_short;  /* unknown, but it starts like one of the others */
  gboolean is_sloppy; /* a value has more in it than was read */
  gboolean is_huge;   /* a value is over its limit */
  int number;
  AirKind kind;
  gboolean is_default;
  AirBox box;
  AirElement element;
  const char *label; /* within the text: a JSON string and what follows it; or NULL */
  gsize label_length;
} AirLine;

/* Reads the line at `*text`, which is before `end`, and moves to the next. */
AirLine air_line_read(const char **text, const char *end);
