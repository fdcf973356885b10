/* app-bout.h: the two sprites on the stage, judged again whenever anything changes. No GTK.
 *
 * Signal: "changed" (gboolean recast), where `recast` says that the sprites are new ones, or
 * have jumped. */
#pragma once

#include "app/model/app-editor.h"
#include "stage/scene/stage-moment.h"
#include "stage/stage-actor.h"
#include "stage/stage-verdict.h"

enum {
  APP_SIDE_A,
  APP_SIDE_B,
  APP_SIDES
};

#define APP_FOLLOW_CANVAS (-1)

typedef struct {
  Doc *other;  /* NULL: the edited document */
  char *title; /* of `other` */
  int frame;   /* or APP_FOLLOW_CANVAS */
  StageActor actor;
} AppSide;

#define APP_TYPE_BOUT (app_bout_get_type())
G_DECLARE_FINAL_TYPE(AppBout, app_bout, APP, BOUT, GObject)

/* Read these freely; change them through the functions below. */
struct _AppBout {
  GObject parent;
  AppEditor *editor;
  AppSide sides[APP_SIDES];
  gboolean directed;     /* by a replay, which then places the sprites and gives the rules */
  int driven;            /* the side that the keys move */
  HitloomRules rules;    /* in force */
  char *rules_note;      /* says whose they are, when that is not plain; or NULL */
  StageVerdict *verdict; /* NULL when it cannot be told; then `problem` says why */
  char *problem;
};

AppBout *app_bout_new(AppEditor *editor);

/* `other` has a frame or more; NULL goes back to the edited document. */
void app_bout_cast(AppBout *bout, int side, const Doc *other, const char *title);
void app_bout_set_frame(AppBout *bout, int side, int frame);

/* Makes `side` the driven one too. The position and scale are kept within range. */
void app_bout_set_pose(AppBout *bout, int side, const HitloomPose *pose);

/* Shows two actors of a replay, by `rules`, until it is called with NULL `a`. The bout is judged
 * only when this is called, and `rules` must last until then. */
void app_bout_direct(AppBout *bout, const StageFigure *a, const StageFigure *b,
                     const HitloomRules *rules);

/* Has the stage bring both sprites into sight. */
void app_bout_reveal(AppBout *bout);

/* A at 0, 0, and B facing it a few pixels away. */
void app_bout_face_off(AppBout *bout);

/* The side whose sprite is at a point of the world: by its pixels first, then by its box. -1
 * for neither. */
int app_bout_pick(const AppBout *bout, HitloomVec2 world);
