/* stage-words.h: a verdict in the user's language. The window and the command say the same. */
#pragma once

#include "stage/stage-verdict.h"

/* "HIT" or "MISS". */
const char *stage_words_outcome(gboolean hit);

/* The main reason, in a phrase: "fist → head, 3 px deep" or "fist is 2 px short of head". */
char *stage_words_reason(const StageVerdict *verdict);

/* What else is worth knowing, as whole sentences. It may be empty. */
char *stage_words_detail(const StageVerdict *verdict);

/* What a test does, in a sentence. */
const char *stage_words_test(HitloomTest test);

/* ---- The pieces of those, which stage/explain builds on ---- */

typedef struct {
  const char *id; /* static; docs/command-line.md lists them */
  char *phrase;   /* the caller's to free */
} StageCause;

StageCause stage_cause(const char *id, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The main reason, with A and B called `names`. */
StageCause stage_words_cause(const StageVerdict *verdict, const char *const names[2]);

/* For two parts that meet, for two that do not, and for a frame with nothing to test. */
StageCause stage_words_parts_meet(const char *a, const char *b, double depth);
StageCause stage_words_near_miss(const char *a, const char *b, const HitloomMeasure *measure);
StageCause stage_words_no_shapes(const char *name, const HitloomFrame *frame);
StageCause stage_words_blank(void);

/* The detail, without its sentence on pixels. */
char *stage_words_other_shapes(const StageVerdict *verdict);

/* Whether shapes that lie so count as meeting, whatever their kinds. */
gboolean stage_words_meet(const HitloomRules *rules, const HitloomNearest *nearest);

/* Whether a hit came of the move, and was not there at its start. */
gboolean stage_words_on_the_way(const StageVerdict *verdict);

/* By how many pixels A fails each condition of `leading-edge`; negative where it passes. */
typedef struct {
  double ahead, behind; /* its front edge is short of B, or past it */
  double above;
} StageEdge;

/* FALSE when a frame has no shapes. */
gboolean stage_words_edge(const StageVerdict *verdict, StageEdge *edge);
