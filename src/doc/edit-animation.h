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

/* ---- Steps. `frames` holds one or more. With nothing to do, the draft stays as it was. ---- */

/* Adds a step for each of `frames` at the end, as long as the last step that ends. */
void edit_append_steps(Doc *draft, guint animation, const GArray *frames);

/* Removes every step that shows one of `frames`, unless none would be left. */
gboolean edit_remove_steps(Doc *draft, guint animation, const GArray *frames, GError **error);

/* Moves those steps one place, with their durations. The loop returns to the same place. */
void edit_move_steps(Doc *draft, guint animation, const GArray *frames, gboolean later);

/* Gives the animation its own copy of each of `frames` that another one shows too. */
gboolean edit_unshare_frames(Doc *draft, guint animation, const GArray *frames, GError **error);

/* Gives each step that shows one of `frames` again its own copy. */
gboolean edit_unrepeat_frames(Doc *draft, guint animation, const GArray *frames, GError **error);
