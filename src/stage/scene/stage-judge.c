#include "stage/scene/stage-judge.h"

#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-shape.h"
#include "stage/scene/stage-log.h"

#include <math.h>

enum {
  USUAL_CONTACTS = 64,
  TICKS_A_STEP = 64, /* of progress */
  LEAP = 64          /* px that a game may add to twice a sprite's last move before it is a jump */
};

/* A figure on one tick. */
typedef struct {
  const StageFigure *figure;
  const StageFigure *before; /* NULL unless it travelled here from the tick before */
  HitloomVec2 move;
  double pace;                     /* the length of its move; negative when unknown */
  double left, top, right, bottom; /* of all that it may have met on the way */
} Entrant;

typedef struct {
  StageRun *run;
  StageLog *log;
  gint64 tick;
  StageMoment *now, *before;
  GArray *entrants, *entrants_before; /* Entrant, by figure */
  GArray *order;                      /* guint: the entrants, from the left */
  GArray *found;                      /* HitloomContact: room for one query's */
  guint bumps_taken;
  GPtrArray *bumps; /* StageBump: those of this tick */
} Judge;

static Entrant *entrant_at(const GArray *entrants, guint index) {
  return &g_array_index(entrants, Entrant, index);
}

static gboolean is_shown(const StageFigure *figure) {
  return figure != NULL && figure->doc != NULL && figure->sprite.frame != NULL;
}

gboolean stage_figures_hit(const StageFigure *a, const StageFigure *b, const HitloomRules *rules) {
  HitloomVerdict verdict;

  return is_shown(a) && is_shown(b) &&
         hitloom_collide(&a->sprite, &b->sprite, rules, &verdict, NULL, 0) == HITLOOM_OK &&
         verdict.hit;
}

/* ---- The broad phase ---- */

/* The search begins where the last one ended, since figures keep their order. */
static const Entrant *find_before(const Judge *judge, const char *name, guint *cursor) {
  const GArray *entrants = judge->entrants_before;

  for (guint i = 0; i < entrants->len; i++) {
    guint index = (*cursor + i) % entrants->len;

    if (g_str_equal(entrant_at(entrants, index)->figure->name, name)) {
      *cursor = index + 1;
      return entrant_at(entrants, index);
    }
  }
  return NULL;
}

/* A game may put a sprite somewhere new, which is no passing through all that lies between. */
static void follow(const Judge *judge, Entrant *entrant, const Entrant *before) {
  const HitloomPose *from = &before->figure->sprite.pose, *to = &entrant->figure->sprite.pose;
  HitloomVec2 move = {to->x - from->x, to->y - from->y};

  entrant->pace = fabs(move.x) + fabs(move.y);
  if (judge->run->scene == NULL && before->pace >= 0 && entrant->pace > 2 * before->pace + LEAP)
    return;
  entrant->before = before->figure;
  entrant->move = move;
}

/* False when the sprite can meet nothing. */
static gboolean find_reach(const HitloomSprite *sprite, HitloomTest test, HitloomRect *reach) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(sprite->frame);

  if (test == HITLOOM_TEST_SHAPES || test == HITLOOM_TEST_LEADING_EDGE)
    return hitloom_sprite_outer_box(sprite, reach);

  HitloomShape art = doc_shape_from_rect(doc_rect_from_area(frame->bounds)), posed;
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];

  if (frame->bounds.w == 0 ||
      hitloom_shape_pose(&art, frame->origin, &sprite->pose, corners, &posed) != HITLOOM_OK)
    return FALSE;
  *reach = hitloom_shape_bounds(&posed);
  return TRUE;
}

/* The margin takes in touching, and the rounding of positions to whole pixels. */
static void bound(Entrant *entrant, HitloomTest test) {
  gboolean endless = test == HITLOOM_TEST_LEADING_EDGE;
  HitloomVec2 move = entrant->move;
  HitloomRect reach;

  entrant->left = INFINITY;
  entrant->right = -INFINITY;
  if (!is_shown(entrant->figure) || !find_reach(&entrant->figure->sprite, test, &reach))
    return;
  reach = doc_rect_inflate(reach, 2);
  entrant->left = reach.x - MAX(move.x, 0);
  entrant->right = reach.x + reach.w - MIN(move.x, 0);
  entrant->top = endless ? -INFINITY : reach.y - MAX(move.y, 0);
  entrant->bottom = endless ? INFINITY : reach.y + reach.h - MIN(move.y, 0);
}

static void enter_tick(Judge *judge, gint64 tick) {
  GArray *spare = judge->entrants_before;
  guint cursor = 0;

  stage_moment_free(judge->before);
  judge->before = judge->now;
  judge->entrants_before = judge->entrants;
  judge->tick = tick;
  judge->now = stage_run_moment(judge->run, tick);
  if (judge->now == NULL)
    judge->now = stage_moment_new(tick);
  judge->entrants = g_array_set_size(spare, judge->now->figures->len);
  for (guint i = 0; i < judge->entrants->len; i++) {
    const StageFigure *figure = &g_array_index(judge->now->figures, StageFigure, i);
    const Entrant *before = find_before(judge, figure->name, &cursor);
    Entrant *entrant = entrant_at(judge->entrants, i);

    *entrant = (Entrant){.figure = figure, .pace = -1};
    if (before != NULL)
      follow(judge, entrant, before);
    bound(entrant, judge->run->rules.test);
  }
}

/* By insertion, since the order of the tick before is nearly right. */
static void sort_entrants(Judge *judge) {
  guint count = judge->entrants->len;

  if (judge->order->len > count)
    g_array_set_size(judge->order, 0);
  for (guint i = judge->order->len; i < count; i++)
    g_array_append_val(judge->order, i);
  for (guint i = 1; i < count; i++) {
    guint *order = &g_array_index(judge->order, guint, 0), moved = order[i], to = i;
    double left = entrant_at(judge->entrants, moved)->left;

    for (; to > 0 && entrant_at(judge->entrants, order[to - 1])->left > left; to--)
      order[to] = order[to - 1];
    order[to] = moved;
  }
}

/* ---- Contacts and tunnels ---- */

static void note_contact(Judge *judge, const char *a, const char *b, const char *part_a,
                         const char *part_b) {
  stage_log_add(judge->log, &(StageContact){a, b, part_a, part_b, judge->tick, judge->tick + 1});
}

static void note_tunnel(Judge *judge, const char *a, const char *b, const HitloomContact *parts) {
  StageContact tunnel = stage_contact_intern(
      (StageContact){a, b, parts->part_a, parts->part_b, judge->tick - 1, judge->tick});

  g_array_append_val(judge->run->tunnels, tunnel);
}

static gboolean are_bumping(const Judge *judge, const char *a, const char *b) {
  for (guint i = 0; i < judge->bumps->len; i++)
    if (stage_contact_is_between(judge->bumps->pdata[i], a, b))
      return TRUE;
  return FALSE;
}

/* This tick's frame, where the last tick left the figure. */
static HitloomSprite starting_sprite(const Entrant *entrant) {
  HitloomSprite sprite = entrant->figure->sprite;

  sprite.pose.x = entrant->before->sprite.pose.x;
  sprite.pose.y = entrant->before->sprite.pose.y;
  return sprite;
}

static void seek_tunnel(Judge *judge, const Entrant *a, const Entrant *b) {
  const HitloomRules *rules = &judge->run->rules;

  if (a->before == NULL || b->before == NULL || (a->move.x == b->move.x && a->move.y == b->move.y))
    return;

  HitloomSprite from_a = starting_sprite(a), from_b = starting_sprite(b);
  HitloomSweepVerdict verdict;
  HitloomContact contact;

  if (hitloom_sweep(&from_a, a->move, &from_b, b->move, rules, &verdict, &contact, 1) ==
          HITLOOM_OK &&
      verdict.hit && (verdict.time > 0 || contact.depth == 0) &&
      !stage_figures_hit(a->before, b->before, rules) &&
      !are_bumping(judge, a->figure->name, b->figure->name))
    note_tunnel(judge, a->figure->name, b->figure->name, &contact);
}

static gboolean judge_pair(Judge *judge, const Entrant *first, const Entrant *second,
                           GError **error) {
  const StageFigure *a = first->figure, *b = second->figure;
  HitloomContact *found = &g_array_index(judge->found, HitloomContact, 0);
  HitloomVerdict verdict;
  HitloomStatus status = hitloom_collide(&a->sprite, &b->sprite, &judge->run->rules, &verdict,
                                         found, judge->found->len);

  if (status != HITLOOM_OK)
    return base_fail(error, _("“%s” and “%s” are scaled too large to compare their pixels"),
                     a->name, b->name);
  if (verdict.contact_total > verdict.contact_count) {
    g_array_set_size(judge->found, (guint)verdict.contact_total);
    return judge_pair(judge, first, second, error);
  }
  for (gsize i = 0; verdict.hit && i < verdict.contact_count; i++)
    note_contact(judge, a->name, b->name, found[i].part_a, found[i].part_b);
  if (!verdict.hit)
    seek_tunnel(judge, first, second);
  else if (verdict.contact_count == 0)
    note_contact(judge, a->name, b->name, NULL, NULL);
  return TRUE;
}

static gboolean judge_pairs(Judge *judge, GError **error) {
  sort_entrants(judge);
  for (guint i = 0; i < judge->order->len; i++) {
    const Entrant *one = entrant_at(judge->entrants, g_array_index(judge->order, guint, i));

    for (guint j = i + 1; j < judge->order->len; j++) {
      const Entrant *other = entrant_at(judge->entrants, g_array_index(judge->order, guint, j));

      if (other->left > one->right)
        break;
      if (other->top <= one->bottom && one->top <= other->bottom &&
          !judge_pair(judge, MIN(one, other), MAX(one, other), error))
        return FALSE;
    }
  }
  return TRUE;
}

/* ---- Tiles ---- */

typedef struct {
  Judge *judge;
  const char *actor;
  const HitloomDrawItem *shape; /* of the actor */
} TileSearch;

static void meet_tile(void *user, const HitloomDrawItem *tile) {
  const TileSearch *search = user;

  if (hitloom_shapes_relate(&search->shape->shape, &tile->shape) >=
      (search->judge->run->rules.touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING))
    note_contact(search->judge, search->actor, STAGE_TILES,
                 search->shape->box != NULL ? search->shape->part : "bounds",
                 tile->box != NULL ? tile->part : "tile");
}

/* The library's query names one pair for each tile, and an expectation may ask about any. */
static void meet_tiles(void *user, const HitloomDrawItem *shape) {
  TileSearch *search = user;
  HitloomRect view = doc_rect_inflate(hitloom_shape_bounds(&shape->shape), 1);

  search->shape = shape;
  hitloom_draw_tiles(&search->judge->run->map, &view, meet_tile, search);
}

static gboolean is_on_tiles(const StageRun *run, const StageFigure *figure) {
  HitloomVerdict verdict;

  return hitloom_collide_tiles(&figure->sprite, NULL, &run->map, &run->rules, &verdict, NULL, 0) ==
             HITLOOM_OK &&
         verdict.hit;
}

static void seek_tile_tunnel(Judge *judge, const Entrant *entrant) {
  const StageRun *run = judge->run;
  HitloomSprite from = starting_sprite(entrant);
  HitloomMove move = {.struct_size = sizeof move,
                      .velocity = entrant->move,
                      .map = &run->map,
                      .rules = &run->rules};
  HitloomMoveResult result;
  HitloomMoveHit hit;

  if (!is_on_tiles(run, entrant->before) &&
      hitloom_move(&from, &move, &result, &hit, 1) == HITLOOM_OK && result.hit_count > 0)
    note_tunnel(judge, entrant->figure->name, STAGE_TILES, &hit.contact);
}

/* Only a scene has tiles, and its figures are its actors. */
static void judge_tiles(Judge *judge, guint index) {
  const StageRun *run = judge->run;
  const Entrant *entrant = entrant_at(judge->entrants, index);
  const StageFigure *figure = entrant->figure;
  gboolean by_bounds = run->rules.tile_test == HITLOOM_TEST_BOUNDS;

  if (is_on_tiles(run, figure))
    hitloom_draw_sprite(&figure->sprite, by_bounds ? HITLOOM_DRAW_BOUNDS : HITLOOM_DRAW_SHAPE,
                        meet_tiles, &(TileSearch){judge, figure->name});
  else if (entrant->pace > 0 &&
           stage_scene_actor(run->scene, index)->response == HITLOOM_RESPONSE_NONE)
    seek_tile_tunnel(judge, entrant);
}

/* ---- A whole tick ---- */

/* A contact names its actors in the order of the figures. */
static void note_bumps(Judge *judge) {
  const GArray *bumps = judge->run->bumps;

  for (; judge->bumps_taken < bumps->len &&
         g_array_index(bumps, StageBump, judge->bumps_taken).contact.begin <= judge->tick;
       judge->bumps_taken++)
    g_ptr_array_add(judge->bumps, &g_array_index(bumps, StageBump, judge->bumps_taken));
  for (guint i = judge->bumps->len; i-- > 0;) {
    const StageContact *bump = judge->bumps->pdata[i];
    const StageFigure *b = stage_moment_find(judge->now, bump->b);

    if (bump->end <= judge->tick)
      g_ptr_array_remove_index_fast(judge->bumps, i);
    else if (b != NULL && b < stage_moment_find(judge->now, bump->a))
      note_contact(judge, bump->b, bump->a, bump->part_b, bump->part_a);
    else
      note_contact(judge, bump->a, bump->b, bump->part_a, bump->part_b);
  }
}

/* A claim about a sprite that cannot be shown is neither right nor wrong. */
static void judge_claims(Judge *judge) {
  for (guint i = 0; i < judge->now->claims->len; i++) {
    StageClaim claim = g_array_index(judge->now->claims, StageClaim, i);
    const StageFigure *a = stage_moment_find(judge->now, claim.a);
    const StageFigure *b = stage_moment_find(judge->now, claim.b);

    if (!is_shown(a) || !is_shown(b) || stage_figures_hit(a, b, &judge->run->rules) == !!claim.hit)
      continue;
    claim.a = g_intern_string(claim.a);
    claim.b = g_intern_string(claim.b);
    g_array_append_vals(judge->run->disputes, &(StageDispute){judge->tick, claim}, 1);
  }
}

/* Missing art is an error wherever the figure stands, and never a miss. */
static gboolean check_art(const StageFigure *figure, HitloomTest test, GError **error) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(figure->sprite.frame);

  if (test == HITLOOM_TEST_SHAPES || test == HITLOOM_TEST_LEADING_EDGE ||
      (test == HITLOOM_TEST_BOUNDS ? frame->has_bounds : frame->mask != NULL))
    return TRUE;
  return base_fail(error, _("The “%s” test needs pixels, and %s (“%s”) has no art"),
                   hitloom_test_name(test), figure->name, frame->name);
}

static gboolean judge_tick(Judge *judge, GError **error) {
  const StageRun *run = judge->run;

  note_bumps(judge);
  for (guint i = 0; i < judge->entrants->len; i++) {
    const StageFigure *figure = entrant_at(judge->entrants, i)->figure;

    if (!is_shown(figure))
      continue;
    if (judge->entrants->len > 1 && !check_art(figure, run->rules.test, error))
      return FALSE;
    if (run->map.columns == 0)
      continue;
    if (!check_art(figure, run->rules.tile_test, error))
      return FALSE;
    judge_tiles(judge, i);
  }
  judge_claims(judge);
  return judge_pairs(judge, error);
}

static gboolean judge_all(Judge *judge, gint64 first, GError **error) {
  const StageSource *source = &judge->run->source;

  /* Two ticks tell where each figure came from, and at what pace. */
  for (gint64 tick = MAX(source->first, first - 2); tick <= source->last; tick++) {
    if ((tick - first) % TICKS_A_STEP == 0 &&
        !base_work_step((guint)(tick - first), (guint)(source->last - first + 1))) {
      g_set_error_literal(error, BASE_ERROR, BASE_ERROR_CANCELLED, _("Cancelled"));
      return FALSE;
    }
    enter_tick(judge, tick);
    if (tick >= first && !judge_tick(judge, error))
      return FALSE;
  }
  return TRUE;
}

gboolean stage_judge_ticks(StageRun *run, gint64 first, GError **error) {
  g_autoptr(StageLog) log = stage_log_new(run->contacts, first);
  g_autoptr(GArray) entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));
  g_autoptr(GArray) entrants_before = g_array_new(FALSE, FALSE, sizeof(Entrant));
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(HitloomContact));
  g_autoptr(GPtrArray) bumps = g_ptr_array_new();
  Judge judge = {.run = run,
                 .log = log,
                 .entrants = entrants,
                 .entrants_before = entrants_before,
                 .order = order,
                 .found = g_array_set_size(found, USUAL_CONTACTS),
                 .bumps = bumps};
  gboolean judged = judge_all(&judge, first, error);

  stage_moment_free(judge.before);
  stage_moment_free(judge.now);
  return judged;
}
