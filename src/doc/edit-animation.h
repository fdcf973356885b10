/* edit-animation.h: making, naming, ordering and timing animations. See edit.h for the rules. */
#pragma once

#include "doc/doc-query.h"

/* Adds a looping animation of these frames (guint indexes), 100 ms each, under a spare name. */
void edit_add_animation(Doc *draft, const GArray *frames);

gboolean edit_rename_animation(Doc *draft, guint animation, const char *name, GError **error);
void edit_set_animation_loop(Doc *draft, guint animation, gboolean loop);
void edit_move_animation(Doc *draft, guint animation, guint to);

/* Its frames stay. */
void edit_delete_animation(Doc *draft, guint animation);

/* Sets every step that shows one of `frames`. -1 ticks holds for ever. */
gboolean edit_set_durations(Doc *draft, guint animation, const GArray *frames, double duration,
                            gboolean in_ticks, GError **error);
