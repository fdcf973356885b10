/* stage-engines.h: what other engines' own functions would say of two sprites. */
#pragma once

#include "stage/stage-actor.h"
#include "stage/stage-verdict.h"

enum {
  STAGE_ENGINES = 7
};

typedef struct StageEngine StageEngine;

/* `index` is below STAGE_ENGINES. */
const StageEngine *stage_engine(guint index);
const char *stage_engine_id(const StageEngine *engine);    /* "phaser-arcade" */
const char *stage_engine_title(const StageEngine *engine); /* "Phaser Arcade" */

typedef enum {
  STAGE_ENGINE_MISS,
  STAGE_ENGINE_BORDERLINE, /* contact is exact, or so near it that rounding may decide */
  STAGE_ENGINE_CANNOT_SAY, /* the verdict rests on a stand-in for something that it lacks */
  STAGE_ENGINE_HIT
} StageEngineOutcome;

/* The texts are static. */
typedef struct {
  StageEngineOutcome outcome;
  gboolean hit;         /* by its edge rule when borderline; the stand-in's when it cannot say */
  gboolean borderline;  /* `hit` is, even if it is a stand-in's */
  gboolean differs;     /* it can say, and `hit` is not Hitloom's */
  const char *function; /* the engine's own name for it */
  const char *stand_in; /* a sentence, or NULL */
  const char *reason;   /* a sentence when it differs or is borderline; else NULL */
} StageEngineAnswer;

/* The frames are those of the verdict's sprites. `moves` is A's and B's for a swept verdict, and
 * otherwise NULL. */
StageEngineAnswer stage_engine_ask(const StageEngine *engine, const StageVerdict *verdict,
                                   const DocFrame *frame_a, const DocFrame *frame_b,
                                   const HitloomVec2 *moves);

/* "hit", "miss", "borderline hit", "borderline miss" or "cannot say", translated. */
const char *stage_engine_outcome_words(const StageEngineAnswer *answer);

/* The whole answer in sentences, beginning with the function's name. */
char *stage_engine_words(const StageEngineAnswer *answer);

/* A sprite as MakeCode Arcade holds it. */
typedef struct {
  HitloomRect hitbox; /* from the sprite's top-left; of no positive size when the art is blank */
  HitloomVec2 first_tile, last_tile; /* the column and row of the 16 px tiles under the hitbox */
} StageEngineFootprint;

/* FALSE for any other engine, and for a sprite that is turned or has no art. */
gboolean stage_engine_footprint(const StageEngine *engine, const StageActor *actor,
                                StageEngineFootprint *footprint);
