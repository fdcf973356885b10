/* stage-run.h: a scene or a trace, judged from its first tick to its last. Immutable and
 * reference-counted, so threads may share one. */
#pragma once

#include "stage/scene/stage-moment.h"
#include "stage/scene/stage-scene.h"

/* Where a run's moments come from. */
typedef struct {
  gint64 first, last;
  double tick_rate;
  const HitloomRules *rules; /* NULL: those of the files */
  /* For any tick from `first` to `last`, in any order, from any thread; quickest in order. */
  StageMoment *(*moment)(gpointer data, const StageCast *cast, gint64 tick);
  gpointer data;
  GDestroyNotify release;
} StageSource;

/* Two parts in contact on every tick from `begin` up to, but not on, `end`. */
typedef struct {
  const char *a, *b;           /* actors; `b` may be STAGE_TILES */
  const char *part_a, *part_b; /* NULL for a hit that has no parts */
  gint64 begin, end;
} StageContact;

/* A tick on which a game's verdict is not the library's. */
typedef struct {
  gint64 tick;
  StageClaim claim;
} StageDispute;

/* An actor of a scene met something solid while moving. It ends the tick flush with that thing or
 * clear of it, so no query at its position finds the hit; the run counts it as a contact. */
typedef struct {
  StageContact contact; /* `a` is the one that moved */
  gboolean pushed_out;  /* it began the move inside, as after a change of frame */
  double depth;         /* if so, how far it was pushed on the first tick, in pixels */
} StageBump;

/* Read these freely. Names in contacts and disputes are interned, and last for ever. */
typedef struct {
  StageCast *cast;
  StageScene *scene; /* NULL for a trace */
  StageSource source;
  HitloomRules rules; /* in force */
  HitloomTileMap map; /* no columns without tiles */
  GArray *contacts;   /* StageContact, by `begin` */
  GArray *disputes;   /* StageDispute, by tick */
  GArray *tunnels; /* StageContact: a miss on two ticks, with a hit between. `end` is the later. */
  GArray *bumps;   /* StageBump, by `begin`; each is among `contacts` too */
} StageRun;

/* These fail by name for a missing file, frame or animation of a scene, for rules that cannot be
 * applied, and when base_work_step() says to stop. When the files state different rules and
 * the source none, `preferred`'s serve; with NULL for that document it is an error. */
StageRun *stage_run_scene(const StageScene *scene, const StageCast *cast, const Doc *preferred,
                          GError **error);

/* It takes the source, even on failure. `earlier` may be NULL; otherwise it is a run of the same
 * cast and the same, shorter source, whose work is kept. */
StageRun *stage_run_source(StageSource source, const StageCast *cast, const Doc *preferred,
                           const StageRun *earlier, GError **error);

StageRun *stage_run_ref(const StageRun *run);
void stage_run_unref(StageRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageRun, stage_run_unref)

/* NULL outside the run. */
StageMoment *stage_run_moment(const StageRun *run, gint64 tick);

/* The StageContact of `one` that share no tick with one of the same parts in `other`. */
GArray *stage_run_contacts_only_in(const StageRun *one, const StageRun *other);

/* The bump of two actors on a tick, in either order, or NULL. A push out comes first. */
const StageBump *stage_run_bump(const StageRun *run, gint64 tick, const char *a, const char *b);

/* Fails for an expectation that the run cannot put to the test: one about an unknown actor or part,
 * or a tick outside the run. Such a one is never met. */
gboolean stage_run_can_test(const StageRun *run, const StageExpectation *expectation,
                            GError **error);

/* An expectation in a phrase: "hero.fist hits dummy.head on tick 12". */
char *stage_expectation_words(const StageExpectation *expectation);

/* The tick that best shows why an expectation is met or not: its own; or else that of the first
 * hit, of passing through, or of the nearest approach. */
gint64 stage_run_telling_tick(const StageRun *run, const StageExpectation *expectation);

/* Whether the run meets an expectation. `*why`, if asked for, explains a failure: its cause on
 * the first line, and then the steps. */
gboolean stage_run_meets(const StageRun *run, const StageExpectation *expectation, char **why);

/* A scene that expects what happens between two actors on `tick`. From a scene, it is that scene
 * with one more expectation. From a trace, it is the actors as they stand, at tick 0.
 * NULL when either is not there. */
StageScene *stage_run_capture(const StageRun *run, gint64 tick, const char *a, const char *b);
