/* tools.h: the canvas tools, as one small state machine without GTK. Pointer events go in; a
 * preview on the editor and an overlay come out. A gesture is one undo step. */
#pragma once

#include "app/model/app-editor.h"
#include "app/tools/tool-grip.h"

typedef struct {
  HitloomVec2 at; /* in the frame's coordinates */
  double zoom;    /* screen units to a pixel */
  gboolean shift; /* adds to the selection, or keeps a drag straight or square */
  gboolean fine;  /* quarter pixels, whatever the snapping */
} ToolEvent;

/* A line that something has snapped to. */
typedef struct {
  gboolean vertical;
  double at;
} ToolGuide;

/* What the canvas paints over the frame. */
typedef struct {
  gboolean has_band;
  HitloomRect band;
  GArray *path; /* HitloomVec2: an open line, for a cut or an unfinished polygon */
  Grip grip;    /* under the pointer, or being dragged */
  ToolGuide guides[4];
  guint guide_count;
} ToolOverlay;

typedef struct {
  AppEditor *editor;
  ToolOverlay overlay;
  gboolean pressed;
  gboolean dragged; /* far enough from `start` to be no click */
  ToolEvent start;
  DocIds *start_selection;
  GArray *corners; /* HitloomVec2, of the unfinished polygon */
  gulong interrupt_handler;
} Tools;

Tools *tools_new(AppEditor *editor);
void tools_free(Tools *tools);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tools, tools_free)

void tools_press(Tools *tools, const ToolEvent *event);
/* With the button down or up. */
void tools_move(Tools *tools, const ToolEvent *event);
void tools_release(Tools *tools, const ToolEvent *event);
void tools_leave(Tools *tools);

/* Enter closes an unfinished polygon, and Backspace takes its last corner back. With none,
 * Backspace removes the selected polygon's corner under the pointer. Each says whether the key
 * was its to take. */
gboolean tools_confirm(Tools *tools);
gboolean tools_back(Tools *tools);

/* With a drawing tool, adds its shape over the art of each frame in scope, or in the middle of a
 * blank one, selects it and takes the select tool. Says whether the tool was such a one. */
gboolean tools_place(Tools *tools);

/* What the user can do next, in a sentence. */
const char *tools_hint(const Tools *tools);
