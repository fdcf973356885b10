/* stage-scene.h: what a NAME.scene.json holds. Change a copy, and never one that a run has. */
#pragma once

#include <glib.h>
#include <hitloom.h>

enum {
  STAGE_MAX_TICKS = 1000000,
  STAGE_MAX_ACTORS = 1024,
  STAGE_MAX_ACTOR_TICKS = 10000000, /* actors times ticks */
  STAGE_MAX_MAP_SIDE = 16384,       /* in cells */
  STAGE_MAX_CELLS = 4194304
};

/* What a new scene or actor has, and what a file may leave out. */
#define STAGE_USUAL_TICKS 60
#define STAGE_USUAL_TICK_RATE 60
#define STAGE_USUAL_TILE_SIDE 16
#define STAGE_USUAL_SPEED 2
#define STAGE_USUAL_JUMP 6

typedef enum {
  STAGE_KEY_LEFT = 1,
  STAGE_KEY_RIGHT = 2,
  STAGE_KEY_UP = 4, /* jumps, for an actor that falls */
  STAGE_KEY_DOWN = 8
} StageKeys;

/* The keys held from this tick on: they steer the move that arrives at it. */
typedef struct {
  gint64 tick;
  StageKeys keys;
} StageInput;

/* It owns its strings and arrays. */
typedef struct {
  char *name;
  char *path;              /* absolute */
  char *animation, *frame; /* at most one; with neither, the file's first frame */
  gint64 phase;            /* ticks of the animation that have passed at tick 0 */
  HitloomPose pose;        /* at tick 0 */
  HitloomVec2 velocity;    /* pixels a tick */
  HitloomResponse response;
  gboolean solid;
  gboolean falls;     /* by the scene's gravity */
  gboolean turns;     /* the left key flips it, and the right key flips it back */
  double speed, jump; /* pixels a tick that the keys give it */
  GArray *input;      /* StageInput, by tick; never NULL */
  char *unknown;      /* JSON text of the keys that this version does not know, or NULL */
} StageSceneActor;

/* Its top-left is at 0, 0. */
typedef struct {
  HitloomVec2 size;
  int columns, rows;
  guint32 *cells; /* as in HitloomTileMap; id N is frame N - 1 of the tileset */
  char *tileset;  /* absolute path; NULL for plain solid squares */
  char *unknown;
} StageTiles;

typedef struct {
  gint64 tick;                   /* -1: at some tick, or never */
  char *a, *part_a, *b, *part_b; /* a part may be NULL, for any */
  gboolean hit;
  char *unknown;
} StageExpectation;

typedef struct {
  gint64 ticks; /* the last */
  double tick_rate;
  double gravity;      /* pixels a tick, each tick */
  HitloomRules *rules; /* NULL: the files' own */
  GArray *actors;      /* StageSceneActor */
  StageTiles tiles;
  GArray *expectations; /* StageExpectation */
  char *about;          /* a note for people, or NULL */
  char *unknown;
  gboolean had_comments; /* in the file that it came from, which saving drops */
} StageScene;

/* Scenes are reference-counted. The arrays free what their items own. */
StageScene *stage_scene_new(void);
StageScene *stage_scene_copy(const StageScene *scene);
StageScene *stage_scene_ref(const StageScene *scene);
void stage_scene_unref(StageScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageScene, stage_scene_unref)

static inline StageSceneActor *stage_scene_actor(const StageScene *scene, guint index) {
  return &g_array_index(scene->actors, StageSceneActor, index);
}

/* An index, or -1. */
int stage_scene_find_actor(const StageScene *scene, const char *name);

/* Adds one with the defaults, called `stem` or else "stem2" and so on. */
StageSceneActor *stage_scene_add_actor(StageScene *scene, const char *stem, const char *path);

/* These two keep the expectations in step. A name must be free, and not empty. */
gboolean stage_scene_rename_actor(StageScene *scene, guint index, const char *name, GError **error);
void stage_scene_remove_actor(StageScene *scene, guint index);

/* A copy to g_free(), or NULL for NULL. */
HitloomRules *stage_rules_copy(const HitloomRules *rules);

/* Copies `rules`, which may be NULL. */
void stage_scene_set_rules(StageScene *scene, const HitloomRules *rules);

/* Grows the map to hold the cell. FALSE left of or above 0, 0, and past the limit of its size. */
gboolean stage_scene_set_cell(StageScene *scene, int column, int row, guint32 cell);

/* The actor holds `keys` from `tick` on; later input is forgotten. */
void stage_scene_record(StageScene *scene, guint actor, gint64 tick, StageKeys keys);

/* Copies `expectation`, in place of one about the same tick, actors and parts. */
void stage_scene_expect(StageScene *scene, const StageExpectation *expectation);
