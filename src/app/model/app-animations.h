/* app-animations.h: editing and playing the listed animation. No GTK.
 *
 * Each edit is one undo step. Unless it says otherwise, it does nothing while all frames are
 * listed. */
#pragma once

#include "app/model/app-editor.h"

/* The listed one, or NULL. */
const DocAnimation *app_animation(const AppEditor *editor);

/* Makes one of the marked frames, or with one marked, of all that are listed; and lists it. */
void app_animation_add(AppEditor *editor);

void app_animation_rename(AppEditor *editor, const char *name);
void app_animation_set_loop(AppEditor *editor, gboolean loop);
void app_animation_move(AppEditor *editor, int places);
void app_animation_delete(AppEditor *editor);

/* For the frames in scope. `text` is such as "100", "100 ms" or "6 ticks". */
void app_animation_set_duration(AppEditor *editor, const char *text);

/* The current frame's, in that form; empty with no animation. */
char *app_animation_duration(const AppEditor *editor);

/* These act on every step that shows a marked frame. */
void app_animation_remove_frames(AppEditor *editor);
void app_animation_move_frames(AppEditor *editor, gboolean later);

/* Adds the marked frames to the end of any animation, whichever is listed. */
void app_animation_add_frames(AppEditor *editor, guint animation);

/* Gives the listed animation its own copy of each marked frame that others show too. With none
 * such, gives a copy to each step that repeats one. While all frames are listed, it does so for
 * every animation, and the first keeps the originals. */
void app_animation_make_unique(AppEditor *editor);

/* The listed frames in time, by the library's own clock. With no animation, 100 ms each. */
typedef struct AppPlayback AppPlayback;

/* It holds until the editor's history or list changes. */
AppPlayback *app_playback_new(const AppEditor *editor);
void app_playback_free(AppPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppPlayback, app_playback_free)

/* The index of the frame on show after `ms`. `*ended` says that nothing more will happen. */
guint app_playback_frame(const AppPlayback *playback, double ms, gboolean *ended);
