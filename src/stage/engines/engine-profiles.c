/* engine-profiles.c: the table of engines. docs/engines.md says how each row was checked. */
#include "base/base-text.h"
#include "stage/engines/engine.h"

#include <float.h>

#define BOXES ENGINE_SHAPE(HITLOOM_RECT)
#define BOXES_AND_CIRCLES (BOXES | ENGINE_SHAPE(HITLOOM_CIRCLE))
#define ALL_SHAPES G_MAXUINT

static const StageEngine profiles[STAGE_ENGINES] = {
    {.id = "makecode",
     .title = "MakeCode",
     .functions = {"Hitbox.overlapsWith"},
     .shapes = BOXES,
     .steps = 256,
     .least_overlap = 1,
     .boxes_touch = TRUE,
     .empty_misses = TRUE,
     .rounding = N_("It cuts numbers to 1/256 px, and floors a scaled hitbox’s offset."),
     .art = ENGINE_ART_MAKECODE,
     .pixel_function = "Sprite.overlapsWith"},
    {.id = "pygame",
     .title = "pygame",
     .functions = {"Rect.colliderect"},
     .shapes = BOXES,
     .steps = 1,
     .empty_misses = TRUE,
     .rounding = N_("A Rect cuts its position and size toward zero, to whole pixels."),
     .art = ENGINE_ART_MASKS,
     .pixel_function = "Mask.overlap"},
    {.id = "sdl",
     .title = "SDL",
     .functions = {"SDL_HasIntersection"},
     .shapes = BOXES,
     .steps = 1,
     .empty_misses = TRUE,
     .rounding = N_("An SDL_Rect holds whole numbers, and a cast cuts toward zero.")},
    {.id = "phaser-arcade",
     .title = "Phaser Arcade",
     .functions = {"World.intersects"},
     .shapes = BOXES_AND_CIRCLES,
     .epsilon = DBL_EPSILON,
     .circles_touch = TRUE,
     .floors_radius = TRUE,
     .rounding = N_("It floors a circle’s radius, which also moves the centre up and left.")},
    {.id = "phaser-geom",
     .title = "Phaser Geom",
     .functions = {"Intersects.RectangleToRectangle", "Intersects.CircleToRectangle",
                   "Intersects.CircleToCircle"},
     .shapes = BOXES_AND_CIRCLES,
     .epsilon = DBL_EPSILON,
     .boxes_touch = TRUE,
     .circles_touch = TRUE,
     .empty_misses = TRUE},
    {.id = "godot",
     .title = "Godot",
     .functions = {"Shape2D.collide"},
     .shapes = ALL_SHAPES,
     .epsilon = FLT_EPSILON,
     .boxes_touch = TRUE,
     .circles_touch = TRUE},
    {.id = "box2d",
     .title = "Box2D",
     .functions = {"b2TestOverlap"},
     .shapes = ALL_SHAPES,
     .epsilon = FLT_EPSILON,
     .skin = 0.01,
     .boxes_touch = TRUE,
     .circles_touch = TRUE},
};

const StageEngine *stage_engine(guint index) {
  return &profiles[index];
}

const char *stage_engine_id(const StageEngine *engine) {
  return engine->id;
}

const char *stage_engine_title(const StageEngine *engine) {
  return engine->title;
}
