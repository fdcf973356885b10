/* godot-clips.h: a document's animations as Godot can play them. */
#pragma once

#include "formats/godot/godot-scene.h"

typedef struct {
  guint frame;
  double time;            /* s */
  const char *properties; /* JSON text, or NULL */
} GodotStep;

typedef struct {
  const char *name;                 /* in the player */
  const char *next;                 /* the clip that follows it, or NULL */
  const HitloomAnimationDesc *desc; /* NULL for the clip of all frames */
  gboolean loop;
  double length; /* s */
  GArray *steps; /* GodotStep, at rising times from 0 */
} GodotClip;

/* Returns GodotClip: one for each animation, or two where it loops to a later step than its first,
 * and then one that shows every frame for a second. */
GArray *godot_plan_clips(GodotScene *scene);
