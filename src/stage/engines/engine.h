/* engine.h: a profile, and the judges that read one. Private to this folder. */
#pragma once

#include "stage/engines/stage-engines.h"

#define ENGINE_SHAPE(type) (1U << (type))

typedef enum {
  ENGINE_BOXES, /* and any pair in an engine that has every shape */
  ENGINE_BOX_AND_CIRCLE,
  ENGINE_CIRCLES,
  ENGINE_PAIRINGS
} EnginePairing;

typedef enum {
  ENGINE_ART_NONE,
  ENGINE_ART_MASKS,   /* masks at a truncated offset */
  ENGINE_ART_MAKECODE /* hitboxes and pixels of its own making */
} EngineArt;

struct StageEngine {
  const char *id, *title;
  const char *functions[ENGINE_PAIRINGS]; /* NULL: the first serves */
  guint shapes;                           /* ENGINE_SHAPE() of each type that it has */
  EngineArt art;
  double steps;                        /* numbers are truncated to this many a pixel, or 0 */
  double epsilon;                      /* of its floating point; 0 when it has none */
  double least_overlap;                /* px that boxes must share */
  double skin;                         /* px around each rect and polygon */
  gboolean boxes_touch, circles_touch; /* whether exactly reaching the limit hits */
  gboolean empty_misses;               /* two boxes, when one has no width or no height */
  gboolean floors_radius;              /* keeping the top-left of the circle's box */
  const char *rounding;                /* an untranslated sentence on what it does to numbers */
  const char *pixel_function;
};

typedef struct {
  HitloomSprite posed;
  HitloomVec2 size; /* of the whole frame, from whose corner engines measure */
} EngineSprite;

EngineSprite engine_sprite(const HitloomSprite *posed, const DocFrame *frame);

/* Each judge gives a `reason` when it departs from Hitloom's same test, and leaves `differs`. */

StageEngineAnswer engine_judge_shapes(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b, const HitloomRules *rules);

/* Both frames have bounds. */
StageEngineAnswer engine_judge_bounds(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b, const HitloomRules *rules);

/* Both frames have masks, and the engine has a test of pixels. */
StageEngineAnswer engine_judge_pixels(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b);

/* The upright box, in the world, around the whole of a frame that has bounds. */
HitloomRect engine_frame_box(const EngineSprite *sprite);

gboolean engine_is_turned(const EngineSprite *sprite);

/* These take sprites that have bounds and are not turned; the second needs masks too. */
HitloomRect engine_makecode_hitbox(const EngineSprite *sprite);
gboolean engine_makecode_pixels_meet(const EngineSprite *a, const EngineSprite *b);

/* A shape of the sprite's frame, as it stands in the world. */
HitloomShape engine_pose(const EngineSprite *sprite, const HitloomShape *shape,
                         HitloomVec2 corners[HITLOOM_MAX_CORNERS]);
