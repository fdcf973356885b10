/* rig.h: an editor with its tools and its bout, worked as the window works them. */
#pragma once

#include "app/model/app-bout.h"
#include "app/model/app-commands.h"
#include "app/tools/tools.h"
#include "support/test-doc.h"

typedef struct {
  AppEditor *editor;
  Tools *tools;
  AppBout *bout;
  ToolEvent pointer; /* its zoom and modifiers hold for the events to come */
  char *notice;      /* the latest, or NULL */
} Rig;

/* `shapes` are as for test_doc_new(). The zoom is 8. */
Rig *rig_new(const char *shapes);

/* `json` is as for test_doc_load(). */
Rig *rig_load(const char *json);

/* `art` is as for test_picture_new(). */
Rig *rig_with_art(const char *shapes, const char *art);

void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

void rig_take(Rig *rig, AppTool tool);
void rig_press(Rig *rig, double x, double y);
void rig_move(Rig *rig, double x, double y);
void rig_release(Rig *rig, double x, double y);
void rig_click(Rig *rig, double x, double y);

/* By way of the middle. */
void rig_drag(Rig *rig, double from_x, double from_y, double to_x, double to_y);

/* Selects the boxes of these parts, which have spaces between them. */
void rig_select(Rig *rig, const char *parts);

/* The parts of the selected boxes, in the same form. */
char *rig_selected(const Rig *rig);

/* How many steps can be undone. */
int rig_steps(const Rig *rig);

/* The file, as it would be saved now. */
char *rig_text(const Rig *rig);

/* Checks that the latest notice holds `words`, and forgets it. */
void rig_assert_notice(Rig *rig, const char *words);

/* Of the first frame. */
#define rig_assert_shapes(rig, expected) test_assert_shapes(app_editor_doc((rig)->editor), expected)

#define rig_assert_selected(rig, expected)         \
  G_STMT_START {                                   \
    g_autofree char *selected = rig_selected(rig); \
    g_assert_cmpstr(selected, ==, expected);       \
  }                                                \
  G_STMT_END

/* Nothing is half done, and the history is that long. */
#define rig_assert_steps(rig, expected)            \
  G_STMT_START {                                   \
    g_assert_false((rig)->editor->busy);           \
    g_assert_null((rig)->editor->preview);         \
    g_assert_cmpint(rig_steps(rig), ==, expected); \
  }                                                \
  G_STMT_END
