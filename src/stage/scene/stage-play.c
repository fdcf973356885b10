#include "stage/scene/stage-play.h"

#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-query.h"
#include "stage/scene/stage-log.h"

#include <math.h>

enum {
  MAX_WALL_CONTACTS = 16 /* named when an actor is pushed out */
};

/* Where an actor is on one tick. */
typedef struct {
  HitloomVec2 at;
  HitloomFlip flip;
  guint step;
  guint frame;
} Place;

typedef struct {
  StageCast *cast;
  StageScene *scene;
  guint count;
  StageFigure *figures; /* what never changes of each actor */
  Place *places;        /* `count` for each tick */
} Track;

/* What an actor carries from tick to tick. */
typedef struct {
  const StageSceneActor *actor;
  HitloomSprite *blocker; /* its blocking shapes, where it is now */
  HitloomVec2 velocity;
  guint inputs_taken;
  gboolean grounded;
} Mover;

typedef struct {
  StageRun *run;
  Track *track;
  HitloomRules rules; /* with a test that can follow a move */
  Mover *movers;
  HitloomSprite *blockers; /* those of solid actors come first */
  const char **names;      /* of `blockers` */
  guint solid_count;
  StageLog *bumps;
  gint64 tick;
} Play;

static void free_track(gpointer data) {
  Track *track = data;

  stage_cast_unref(track->cast);
  stage_scene_unref(track->scene);
  g_free(track->figures);
  g_free(track->places);
  g_free(track);
}

static Place *places_at(const Track *track, gint64 tick) {
  return track->places + (gsize)tick * track->count;
}

static StageMoment *track_moment(gpointer data, const StageCast *cast, gint64 tick) {
  const Track *track = data;
  StageMoment *moment = stage_moment_new(tick);

  (void)cast; /* the places hold for the track's own alone */
  g_array_append_vals(moment->figures, track->figures, track->count);
  for (guint i = 0; i < track->count; i++) {
    StageFigure *figure = &g_array_index(moment->figures, StageFigure, i);
    const Place *place = &places_at(track, tick)[i];

    figure->frame = place->frame;
    figure->step = place->step;
    figure->sprite.frame = stage_cast_frame(track->cast, figure->doc, place->frame);
    figure->sprite.pose.x = place->at.x;
    figure->sprite.pose.y = place->at.y;
    figure->sprite.pose.flip = place->flip;
  }
  return moment;
}

/* By name or, failing that, by index. */
static int find_frame(const Doc *doc, const char *name) {
  int found = doc_find_frame(doc, name);
  guint64 index = 0;

  if (found < 0 && g_ascii_string_to_unsigned(name, 10, 0, doc->frames->len - 1, &index, NULL))
    return (int)index;
  return found;
}

static gboolean cast_actor(const StageCast *cast, const StageSceneActor *actor, StageFigure *figure,
                           GError **error) {
  const Doc *doc = stage_cast_doc(cast, actor->path);
  g_autofree char *file = g_filename_display_name(actor->path != NULL ? actor->path : "");

  if (doc == NULL)
    return base_fail(error, _("The file of “%s” could not be opened: %s"), actor->name, file);
  if (doc->frames->len == 0)
    return base_fail(error, _("The file of “%s” has no frames: %s"), actor->name, file);

  int animation = actor->animation != NULL ? doc_find_animation(doc, actor->animation) : -1;
  int frame = actor->frame != NULL ? find_frame(doc, actor->frame) : 0;

  if (actor->animation != NULL && animation < 0)
    return base_fail(error, _("“%s” plays the animation “%s”, which is not in %s"), actor->name,
                     actor->animation, file);
  if (frame < 0)
    return base_fail(error, _("“%s” shows the frame “%s”, which is not in %s"), actor->name,
                     actor->frame, file);
  *figure =
      (StageFigure){actor->name, actor->path, doc, (guint)frame, animation, 0, {NULL, actor->pose}};
  return TRUE;
}

gboolean stage_play_can_cast(const StageCast *cast, const StageSceneActor *actor) {
  StageFigure figure;

  return cast_actor(cast, actor, &figure, NULL);
}

static gboolean animate(Play *play, guint index, GError **error) {
  const Track *track = play->track;
  const StageFigure *figure = &track->figures[index];
  const Mover *mover = &play->movers[index];
  Place *place = &places_at(track, play->tick)[index];

  place->frame = figure->frame;
  if (figure->animation >= 0 &&
      !stage_cast_step(track->cast, figure->doc, (guint)figure->animation,
                       mover->actor->phase + play->tick, track->scene->tick_rate, &place->step,
                       &place->frame))
    return base_fail(error, _("“%s” plays the animation “%s”, which has no steps"), figure->name,
                     mover->actor->animation);
  if (mover->actor->solid || mover->actor->response != HITLOOM_RESPONSE_NONE)
    mover->blocker->frame = stage_cast_blocker(track->cast, figure->doc, place->frame);
  return TRUE;
}

static int key_axis(StageKeys keys, StageKeys less, StageKeys more) {
  return ((keys & more) != 0) - ((keys & less) != 0);
}

/* From its first input on, the keys set an actor's velocity, on top of the one it began with. */
static void steer(Mover *mover, gint64 tick, gboolean falls) {
  const StageSceneActor *actor = mover->actor;
  const GArray *input = actor->input;

  while (mover->inputs_taken < input->len &&
         g_array_index(input, StageInput, mover->inputs_taken).tick <= tick)
    mover->inputs_taken++;
  if (mover->inputs_taken == 0)
    return;

  StageKeys keys = g_array_index(input, StageInput, mover->inputs_taken - 1).keys;
  int across = key_axis(keys, STAGE_KEY_LEFT, STAGE_KEY_RIGHT);
  HitloomPose *pose = &mover->blocker->pose;

  mover->velocity.x = actor->velocity.x + across * actor->speed;
  if (!falls)
    mover->velocity.y =
        actor->velocity.y + key_axis(keys, STAGE_KEY_UP, STAGE_KEY_DOWN) * actor->speed;
  else if ((keys & STAGE_KEY_UP) && mover->grounded)
    mover->velocity.y = -actor->jump;
  if (actor->turns && across != 0)
    pose->flip = (pose->flip & HITLOOM_FLIP_Y) | (across < 0 ? HITLOOM_FLIP_X : 0);
}

/* `depth` is 0 unless the mover was pushed out. */
static void note_bump(Play *play, const Mover *mover, const char *other,
                      const HitloomContact *parts, double depth) {
  StageBump bump = {
      {mover->actor->name, other, parts->part_a, parts->part_b, play->tick, play->tick + 1},
      depth > 0,
      depth};

  if (bump.pushed_out) {
    bump.contact = stage_contact_intern(bump.contact);
    g_array_append_val(play->run->bumps, bump);
  } else {
    stage_log_add(play->bumps, &bump.contact);
  }
}

/* Notes what the mover is inside, before it is pushed out. */
static void note_walls(Play *play, const Mover *mover, double depth) {
  HitloomTileContact tiles[MAX_WALL_CONTACTS];
  HitloomVerdict verdict = {0};
  HitloomContact contact;

  if (play->run->map.columns > 0)
    hitloom_collide_tiles(mover->blocker, NULL, &play->run->map, &play->rules, &verdict, tiles,
                          G_N_ELEMENTS(tiles));
  for (gsize i = 0; i < verdict.contact_count; i++)
    if (tiles[i].solid)
      note_bump(play, mover, STAGE_TILES, &tiles[i].contact, depth);
  for (guint i = 0; i < play->solid_count; i++)
    if (&play->blockers[i] != mover->blocker &&
        hitloom_collide(mover->blocker, &play->blockers[i], &play->rules, &verdict, &contact, 1) ==
            HITLOOM_OK &&
        verdict.hit)
      note_bump(play, mover, play->names[i], &contact, depth);
}

static gboolean fail_moving(const Play *play, const Mover *mover, HitloomStatus status,
                            GError **error) {
  if (status == HITLOOM_ERROR_NO_PIXELS)
    return base_fail(error, _("The “bounds” test needs art to move “%s” among solid things"),
                     mover->actor->name);
  return base_fail(error, _("On tick %d, “%s” is beyond the limit of ±1,000,000,000 px"),
                   (int)play->tick, mover->actor->name);
}

static gboolean move_among_solids(Play *play, Mover *mover, GError **error) {
  HitloomMove move = {.struct_size = sizeof move,
                      .velocity = mover->velocity,
                      .response = mover->actor->response,
                      .map = play->run->map.columns > 0 ? &play->run->map : NULL,
                      .solids = play->blockers,
                      .solid_count = play->solid_count,
                      .rules = &play->rules};
  HitloomMoveHit hits[HITLOOM_MAX_MOVE_HITS];
  HitloomMoveResult result;
  HitloomStatus status = hitloom_move(mover->blocker, &move, &result, hits, G_N_ELEMENTS(hits));

  if (status != HITLOOM_OK)
    return fail_moving(play, mover, status, error);
  if (result.started_inside)
    note_walls(play, mover, hypot(result.way_out.x, result.way_out.y));
  for (gsize i = 0; i < result.hit_count; i++)
    note_bump(play, mover,
              hits[i].solid != NULL ? play->names[hits[i].solid - play->blockers] : STAGE_TILES,
              &hits[i].contact, 0);
  mover->blocker->pose.x = result.position.x;
  mover->blocker->pose.y = result.position.y;
  mover->velocity = result.velocity;
  mover->grounded = (result.sides & HITLOOM_SIDE_BELOW) != 0;
  return TRUE;
}

static gboolean move(Play *play, Mover *mover, GError **error) {
  double gravity = mover->actor->falls ? play->track->scene->gravity : 0;
  HitloomPose *pose = &mover->blocker->pose;

  mover->velocity.y += gravity;
  steer(mover, play->tick, gravity != 0);
  if (mover->actor->response != HITLOOM_RESPONSE_NONE)
    return move_among_solids(play, mover, error);
  pose->x += mover->velocity.x;
  pose->y += mover->velocity.y;
  return (fabs(pose->x) <= 1e9 && fabs(pose->y) <= 1e9) ||
         fail_moving(play, mover, HITLOOM_ERROR_INVALID, error);
}

/* Those that nothing blocks go first, so that the others meet them where they end the tick. */
static gboolean move_all(Play *play, GError **error) {
  for (int blocked = FALSE; blocked <= TRUE; blocked++)
    for (guint i = 0; i < play->track->count; i++)
      if ((play->movers[i].actor->response != HITLOOM_RESPONSE_NONE) == blocked &&
          !move(play, &play->movers[i], error))
        return FALSE;
  return TRUE;
}

static gboolean play_tick(Play *play, GError **error) {
  const Track *track = play->track;

  if (!base_work_wanted()) {
    g_set_error_literal(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
    return FALSE;
  }
  for (guint i = 0; i < track->count; i++)
    if (!animate(play, i, error))
      return FALSE;
  if (play->tick > 0 && !move_all(play, error))
    return FALSE;
  for (guint i = 0; i < track->count; i++) {
    const HitloomPose *pose = &play->movers[i].blocker->pose;
    Place *place = &places_at(track, play->tick)[i];

    place->at = (HitloomVec2){pose->x, pose->y};
    place->flip = pose->flip;
  }
  return TRUE;
}

static void line_up(Play *play) {
  guint first = 0, last = play->track->count;

  for (guint i = 0; i < play->track->count; i++) {
    const StageSceneActor *actor = stage_scene_actor(play->track->scene, i);
    guint slot = actor->solid ? first++ : --last;

    play->blockers[slot].pose = actor->pose;
    play->names[slot] = actor->name;
    play->movers[i] = (Mover){actor, &play->blockers[slot], actor->velocity};
  }
  play->solid_count = first;
}

static gboolean play_all(StageRun *run, Track *track, GError **error) {
  g_autofree Mover *movers = g_new0(Mover, track->count + 1);
  g_autofree HitloomSprite *blockers = g_new0(HitloomSprite, track->count + 1);
  g_autofree const char **names = g_new0(const char *, track->count + 1);
  g_autoptr(StageLog) bumps = stage_log_new(run->bumps, 0);
  Play play = {run, track, {sizeof play.rules}, movers, blockers, names, .bumps = bumps};

  play.rules.test =
      run->rules.test == HITLOOM_TEST_BOUNDS ? HITLOOM_TEST_BOUNDS : HITLOOM_TEST_SHAPES;
  play.rules.tile_test = run->rules.tile_test;
  line_up(&play);
  for (; play.tick <= track->scene->ticks; play.tick++)
    if (!play_tick(&play, error))
      return FALSE;
  return TRUE;
}

gboolean stage_play(StageRun *run, GError **error) {
  const StageScene *scene = run->scene;
  guint count = scene->actors->len;

  if (scene->ticks < 0 || scene->ticks > STAGE_MAX_TICKS)
    return base_fail(error, _("A scene lasts from 0 to %d ticks"), STAGE_MAX_TICKS);
  if (scene->ticks * count > STAGE_MAX_ACTOR_TICKS)
    return base_fail(error, _("%u actors for %d ticks are over the limit of %d actor-ticks"), count,
                     (int)scene->ticks, STAGE_MAX_ACTOR_TICKS);

  Track *track = g_new(Track, 1);

  *track =
      (Track){stage_cast_ref(run->cast), stage_scene_ref(scene), count,
              g_new0(StageFigure, count + 1), g_new0(Place, (gsize)(scene->ticks + 1) * count + 1)};
  run->source = (StageSource){0,     scene->ticks, scene->tick_rate, scene->rules, track_moment,
                              track, free_track};
  for (guint i = 0; i < count; i++)
    if (!cast_actor(run->cast, stage_scene_actor(scene, i), &track->figures[i], error))
      return FALSE;
  return play_all(run, track, error);
}
