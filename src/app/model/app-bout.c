#include "app/model/app-bout.h"

#include "base/base-text.h"
#include "doc/doc-shape.h"

#include <math.h>

enum {
  OPENING_GAP = 6 /* pixels */
};

G_DEFINE_FINAL_TYPE(AppBout, app_bout, G_TYPE_OBJECT)

static guint changed_signal;

static void release_other(AppSide *side) {
  g_clear_pointer(&side->other, doc_unref);
  g_clear_pointer(&side->title, g_free);
  side->frame = APP_FOLLOW_CANVAS;
}

static void forget_verdict(AppBout *bout) {
  g_clear_pointer(&bout->verdict, stage_verdict_free);
  g_clear_pointer(&bout->problem, g_free);
  g_clear_pointer(&bout->rules_note, g_free);
}

static void app_bout_finalize(GObject *object) {
  AppBout *bout = APP_BOUT(object);

  forget_verdict(bout);
  for (int i = 0; i < APP_SIDES; i++) {
    release_other(&bout->sides[i]);
    stage_actor_clear(&bout->sides[i].actor);
  }
  g_object_unref(bout->editor);
  G_OBJECT_CLASS(app_bout_parent_class)->finalize(object);
}

static void app_bout_class_init(AppBoutClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = app_bout_finalize;
  changed_signal = g_signal_new("changed", APP_TYPE_BOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void app_bout_init(AppBout *bout) {
}

static gboolean same_rules(const HitloomRules *a, const HitloomRules *b) {
  return a->test == b->test && a->touching == b->touching && hitloom_rules_same_pairs(a, b);
}

/* The edited file's rules win. Without any, another file's serve. */
static void choose_rules(AppBout *bout) {
  const Doc *edited = app_editor_doc(bout->editor);
  gboolean stated = edited->settings.rules != NULL;

  bout->rules = edited->rules;
  for (int i = 0; i < APP_SIDES && bout->rules_note == NULL; i++) {
    const AppSide *side = &bout->sides[i];

    if (side->other == NULL || side->other->settings.rules == NULL ||
        same_rules(&side->other->rules, &bout->rules))
      continue;
    if (!stated)
      bout->rules = side->other->rules;
    bout->rules_note = g_strdup_printf(stated ? _("“%s” states other rules; this file’s are used.")
                                              : _("The rules are those of “%s”."),
                                       side->title);
  }
}

static void judge(AppBout *bout, gboolean recast) {
  g_autoptr(GError) error = NULL;

  forget_verdict(bout);
  for (int i = 0; i < APP_SIDES && error == NULL; i++) {
    AppSide *side = &bout->sides[i];
    const Doc *doc = side->other != NULL ? side->other : app_editor_doc(bout->editor);
    guint frame = side->frame == APP_FOLLOW_CANVAS ? bout->editor->frame : (guint)side->frame;

    stage_actor_show(&side->actor, doc, MIN(frame, doc->frames->len - 1), &error);
  }
  if (!bout->directed)
    choose_rules(bout);
  if (error == NULL)
    bout->verdict = stage_judge(&bout->sides[APP_SIDE_A].actor.sprite,
                                &bout->sides[APP_SIDE_B].actor.sprite, &bout->rules, &error);
  if (error != NULL)
    bout->problem = g_strdup(error->message);
  g_signal_emit(bout, changed_signal, 0, recast);
}

void app_bout_reveal(AppBout *bout) {
  g_signal_emit(bout, changed_signal, 0, TRUE);
}

void app_bout_face_off(AppBout *bout) {
  StageActor *a = &bout->sides[APP_SIDE_A].actor;
  StageActor *b = &bout->sides[APP_SIDE_B].actor;

  a->sprite.pose = (HitloomPose){.scale = 1};
  b->sprite.pose = (HitloomPose){.scale = 1, .flip = HITLOOM_FLIP_X};
  judge(bout, FALSE);

  HitloomRect left = stage_actor_extent(a);
  HitloomRect right = stage_actor_extent(b);

  b->sprite.pose.x = ceil(left.x + left.w - right.x) + OPENING_GAP;
  /* Origins can be anywhere; sprites that would not be level at all stand on one floor. */
  if (MIN(left.y + left.h, right.y + right.h) - MAX(left.y, right.y) < MIN(left.h, right.h) / 2)
    b->sprite.pose.y = round(left.y + left.h - (right.y + right.h));
  bout->driven = APP_SIDE_B;
  judge(bout, TRUE);
}

void app_bout_direct(AppBout *bout, const StageFigure *a, const StageFigure *b,
                     const HitloomRules *rules) {
  const StageFigure *figures[] = {a, b};
  gboolean recast = FALSE;

  bout->directed = a != NULL;
  for (int i = 0; i < APP_SIDES; i++) {
    AppSide *side = &bout->sides[i];
    const StageFigure *figure = a != NULL ? figures[i] : NULL;

    recast |= figure != NULL && figure->doc->pool != side->actor.doc->pool;
    release_other(side);
    if (figure == NULL)
      continue;
    if (figure->doc != app_editor_doc(bout->editor)) {
      side->other = doc_ref(figure->doc);
      side->title = g_strdup(figure->name);
    }
    side->frame = (int)figure->frame;
    side->actor.sprite.pose = figure->sprite.pose;
  }
  if (a == NULL) {
    app_bout_face_off(bout);
    return;
  }
  bout->rules = *rules;
  judge(bout, recast);
}

static void follow_editor(AppBout *bout, AppChanges changes) {
  if (bout->directed)
    return;
  if (changes & APP_CHANGED_DOCUMENT) {
    release_other(&bout->sides[APP_SIDE_A]);
    release_other(&bout->sides[APP_SIDE_B]);
    app_bout_face_off(bout);
  } else if (changes & APP_CHANGED_BOXES) {
    judge(bout, FALSE);
  }
}

AppBout *app_bout_new(AppEditor *editor) {
  AppBout *bout = g_object_new(APP_TYPE_BOUT, NULL);

  bout->editor = g_object_ref(editor);
  g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), bout, G_CONNECT_SWAPPED);
  follow_editor(bout, APP_CHANGED_DOCUMENT);
  return bout;
}

void app_bout_cast(AppBout *bout, int side, const Doc *other, const char *title) {
  AppSide *cast = &bout->sides[side];

  if (bout->directed)
    return;

  release_other(cast);
  if (other != NULL) {
    cast->other = doc_ref(other);
    cast->title = g_strdup(title);
    cast->frame = 0;
  }
  app_bout_face_off(bout);
}

void app_bout_set_frame(AppBout *bout, int side, int frame) {
  bout->sides[side].frame = frame;
  judge(bout, FALSE);
}

void app_bout_set_pose(AppBout *bout, int side, const HitloomPose *pose) {
  HitloomPose *kept = &bout->sides[side].actor.sprite.pose;

  if (bout->directed) {
    app_editor_notice(bout->editor,
                      _("The replay places the sprites; close it to move them freely"));
    return;
  }

  *kept = *pose;
  kept->x = CLAMP(kept->x, -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE);
  kept->y = CLAMP(kept->y, -HITLOOM_MAX_COORDINATE, HITLOOM_MAX_COORDINATE);
  kept->scale = kept->scale == 0 ? 1 : CLAMP(kept->scale, 0.05, 32);
  bout->driven = side;
  judge(bout, FALSE);
}

static gboolean is_solid_at(const StageActor *actor, HitloomVec2 world) {
  gint32 column = (gint32)floor(world.x);
  HitloomVec2 pixel = {-1, -1};

  hitloom_sprite_sample(&actor->sprite, (gint32)floor(world.y), &column, 1, &pixel);
  return hitloom_mask_get(stage_actor_frame(actor)->desc.mask, (gint32)pixel.x, (gint32)pixel.y);
}

int app_bout_pick(const AppBout *bout, HitloomVec2 world) {
  HitloomShape point = {.type = HITLOOM_POINT, .point = world};
  int by_box = -1;

  for (int side = APP_SIDE_B; side >= APP_SIDE_A; side--) {
    const StageActor *actor = &bout->sides[side].actor;
    HitloomShape box = doc_shape_from_rect(doc_rect_inflate(stage_actor_extent(actor), 1));

    if (hitloom_shapes_relate(&box, &point) == HITLOOM_APART)
      continue;
    if (is_solid_at(actor, world))
      return side;
    by_box = MAX(by_box, side);
  }
  return by_box;
}
