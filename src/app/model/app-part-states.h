/* app-part-states.h: which parts are hidden, locked or solo, and which boxes that leaves. */
#pragma once

#include "app/model/app-editor.h"

AppPartState app_part_state(const AppEditor *editor, const char *part);

/* The name of a part that is in any of `states`, or NULL. */
const char *app_part_in_state(const AppEditor *editor, AppPartState states);

/* Within reach is neither hidden nor locked. */
gboolean app_box_in_reach(const AppEditor *editor, const DocBox *box);
DocIds *app_boxes_in_reach(const AppEditor *editor, const DocFrame *frame);

/* The frame without the parts that are in any of `states`, to paint or to pick from. A box that
 * is being drawn stays. */
DocFrame *app_frame_without(const AppEditor *editor, const DocFrame *frame, AppPartState states);

/* ---- For app-editor.c and commands, which tell the views. ---- */

/* For a part that is being renamed. The old name keeps its state, in case that is undone. */
void app_part_states_copy(AppEditor *editor, const char *from, const char *to);

/* One part is solo at a time. Hiding it, or showing one that it eclipses, ends that. */
void app_part_states_set(AppEditor *editor, const char *part, AppPartState state, gboolean on);

/* Brings the parts of these boxes within reach, so that what was just made does not vanish. */
void app_part_states_release(AppEditor *editor, const DocFrame *frame, const DocIds *ids);
