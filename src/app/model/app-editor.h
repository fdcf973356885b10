/* app-editor.h: one window's document, with its history, frame and selection. No GTK.
 *
 * Signals:
 *   "changed" (AppChanges)  views bring themselves up to date, and never edit in response
 *   "notice" (text)         something to tell the user, such as why an edit was refused
 *   "announce" (text)       the same about an edit of many frames, which can be undone
 *   "interrupt"             whatever is half done, a drag or a preview, must be forgotten
 *   "settle"                a save is coming: apply what the user has typed or is previewing */
#pragma once

#include "doc/doc-history.h"

#include <glib-object.h>

typedef enum {
  APP_CHANGED_PREVIEW = 1 << 0, /* what is shown of the current frame */
  APP_CHANGED_HISTORY = 1 << 1, /* a commit, undo, redo or save */
  APP_CHANGED_FRAME = 1 << 2,   /* which frame is current */
  APP_CHANGED_SELECTION = 1 << 3,
  APP_CHANGED_OPTIONS = 1 << 4,  /* the tool, AppOptions, or a part's AppPartState */
  APP_CHANGED_LIST = 1 << 5,     /* which frames are listed */
  APP_CHANGED_MARKS = 1 << 6,    /* which frames are marked */
  APP_CHANGED_DOCUMENT = 1 << 7, /* another one is open; comes with all the rest */
  APP_CHANGED_BOXES = APP_CHANGED_PREVIEW | APP_CHANGED_HISTORY | APP_CHANGED_FRAME
} AppChanges;

typedef enum {
  APP_TOOL_SELECT,
  APP_TOOL_RECT,
  APP_TOOL_CIRCLE,
  APP_TOOL_CAPSULE,
  APP_TOOL_POLYGON,
  APP_TOOL_POINT,
  APP_TOOL_CUT
} AppTool;

/* The frames that an edit applies to; see app-scope.h. */
typedef enum {
  APP_SCOPE_FRAME,
  APP_SCOPE_MARKED,
  APP_SCOPE_ANIMATION,
  APP_SCOPE_ALL
} AppScope;

typedef struct {
  AppTool tool;
  AppScope scope;
  gboolean snap; /* to whole pixels; otherwise to quarters */
  gboolean show_grid, show_solid, show_labels, onion_skin;
  gboolean snap_edges; /* to other shapes and to the art's outline */
} AppOptions;

/* How the editor treats a part. It is neither saved nor undone, and the stage ignores it. */
typedef enum {
  APP_PART_HIDDEN = 1 << 0,
  APP_PART_LOCKED = 1 << 1,
  APP_PART_SOLO = 1 << 2,
  APP_PART_ECLIPSED = 1 << 3, /* hidden while another is solo */
  APP_PART_UNSEEN = APP_PART_HIDDEN | APP_PART_ECLIPSED,
  APP_PART_OUT_OF_REACH = APP_PART_UNSEEN | APP_PART_LOCKED
} AppPartState;

#define APP_TYPE_EDITOR (app_editor_get_type())
G_DECLARE_FINAL_TYPE(AppEditor, app_editor, APP, EDITOR, GObject)

/* Read these freely; change them through the functions below. */
struct _AppEditor {
  GObject parent;
  DocHistory *history;
  Doc *preview;     /* shown in place of the current snapshot, or NULL */
  gboolean ghosts;  /* the canvas shows the snapshot's outlines under the preview */
  gboolean busy;    /* a drag, a polygon or a preview is under way */
  gboolean is_open; /* otherwise the document is a blank stand-in */
  char *path;       /* NULL until first saved */
  char *stamp;      /* of that file as it was read or written here; or NULL */
  char *title;
  guint saves; /* how many times it has been written */
  guint frame;
  int animation;     /* whose frames are listed; -1 for all */
  GArray *listed;    /* guint: the frames to step through; holds `frame` */
  GArray *marked;    /* guint: those of them selected in the timeline, in order; holds `frame` */
  DocIds *selection; /* on the current frame */
  AppOptions options;
  GHashTable *part_states; /* by name; see app-part-states.h */
  gboolean extend_next;    /* the next commit joins the last, as a held key repeats */
};

AppEditor *app_editor_new(void);

/* `doc` has a frame or more. `clean` says that closing it untouched loses nothing. */
void app_editor_load(AppEditor *editor, const Doc *doc, const char *path, const char *title,
                     gboolean clean);
void app_editor_close(AppEditor *editor);

/* Fails with BASE_ERROR_CHANGED rather than replace what another program wrote to its file. */
gboolean app_editor_save(AppEditor *editor, const char *path, GError **error);

/* Lets saving replace the version of its file that has this stamp. */
void app_editor_accept_stamp(AppEditor *editor, const char *stamp);
gboolean app_editor_is_modified(const AppEditor *editor);

/* For a first save: the art's, unless that holds the samples or cannot be written to. */
char *app_editor_folder_to_save_in(const AppEditor *editor);

/* What is on screen: the preview, or else the current snapshot. */
const Doc *app_editor_doc(const AppEditor *editor);
const DocFrame *app_editor_frame(const AppEditor *editor);

/* The current frame without the preview. */
const DocFrame *app_editor_committed_frame(const AppEditor *editor);

/* The selected box when there is exactly one, or NULL. */
const DocBox *app_editor_sole_selection(const AppEditor *editor);

/* The selection, or with none, all of the frame's boxes that are within reach. */
DocIds *app_editor_targets(const AppEditor *editor);

/* A draft of the current snapshot. A drag takes a fresh one for every move. */
Doc *app_editor_draft(const AppEditor *editor);

/* Shows `draft`, or with NULL the snapshot again. NULL `selection` keeps what is selected. */
void app_editor_preview(AppEditor *editor, const Doc *draft, const DocIds *selection);

/* Makes `draft` one undo step, unless it changes nothing. */
void app_editor_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection);

/* Commits a draft whose frames or animations may be other ones; it has a frame or more. */
void app_editor_replace(AppEditor *editor, Doc *draft, const char *label);

/* The same, folded into the last undo step. `label` serves when there is none. */
void app_editor_amend(AppEditor *editor, const Doc *draft, const char *label);

/* Cancels what is half done, and says whether there was any. */
gboolean app_editor_interrupt(AppEditor *editor);
void app_editor_settle(AppEditor *editor);
void app_editor_notice(AppEditor *editor, const char *text);
void app_editor_announce(AppEditor *editor, const char *text);

/* In mid-drag, undo only cancels the drag. Both go to the frame that they change. */
void app_editor_undo(AppEditor *editor);
void app_editor_redo(AppEditor *editor);

/* NULL selects nothing. */
void app_editor_select(AppEditor *editor, const DocIds *ids);
void app_editor_set_options(AppEditor *editor, const AppOptions *options);

/* Turns hidden, locked or solo on or off. What goes out of reach is deselected. */
void app_editor_set_part_state(AppEditor *editor, const char *part, AppPartState state,
                               gboolean on);

/* The same parts stay selected. Marks stay while the frame is among them. */
void app_editor_show_frame(AppEditor *editor, guint frame);
void app_editor_step_frame(AppEditor *editor, int steps);
void app_editor_list_animation(AppEditor *editor, int animation);

/* Marks one or more listed frames, and shows `current`, which is one of them. Marking several
 * widens a scope of one frame to them, and marking one narrows it again. */
void app_editor_mark_frames(AppEditor *editor, const GArray *frames, guint current);

/* The same for the listed frames between two positions; `to` is shown. */
void app_editor_mark_range(AppEditor *editor, guint from, guint to);

/* The position that a range grows from: the end of the marks away from the current frame. */
guint app_editor_mark_anchor(const AppEditor *editor);
gboolean app_editor_is_marked(const AppEditor *editor, guint frame);

/* Where the current frame is in `listed`, or -1. */
int app_editor_listed_position(const AppEditor *editor);
