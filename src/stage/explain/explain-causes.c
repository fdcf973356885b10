/* explain-causes.c: choosing, of all that is true of a verdict, what most needs saying. */
#include "doc/doc-query.h"
#include "stage/explain/explain-case.h"

#include <math.h>

enum {
  MOST_SAMPLES = 64 /* along a move, for a test that cannot be swept */
};

/* With the verdict's rules, and along its move if it has one. */
static gboolean would_hit(const ExplainCase *both, const HitloomSprite sprites[2]) {
  const HitloomRules *rules = &both->verdict->rules;
  HitloomSweepVerdict swept;

  if (!both->verdict->swept)
    return stage_ask(&sprites[0], &sprites[1], rules, rules->test) == STAGE_HIT;
  hitloom_sweep(&sprites[0], both->known.moves[0], &sprites[1], both->known.moves[1], rules, &swept,
                NULL, 0);
  return swept.hit;
}

/* ---- Passing through ---- */

/* The time of the first hit among positions about a pixel apart, or -1. */
static double sample_move(const ExplainCase *both, const HitloomSprite from[2],
                          const HitloomVec2 moves[2], double distance) {
  int samples = (int)MIN(ceil(distance), MOST_SAMPLES);

  for (int i = 1; i < samples; i++) {
    HitloomSprite sprites[2] = {from[0], from[1]};
    double time = (double)i / samples;

    for (int side = 0; side < 2; side++) {
      sprites[side].pose.x += moves[side].x * time;
      sprites[side].pose.y += moves[side].y * time;
    }
    if (would_hit(both, sprites))
      return time;
  }
  return -1;
}

/* When this tick's frames first hit on their way here, or -1. One that is there at the start comes
 * of a change of frame, and does not count. */
static double find_hit_between(const ExplainCase *both, const HitloomSprite from[2],
                               const HitloomVec2 moves[2], double distance) {
  HitloomSweepVerdict swept;
  HitloomContact contact;

  if (hitloom_sweep(&from[0], moves[0], &from[1], moves[1], &both->verdict->rules, &swept, &contact,
                    1) == HITLOOM_ERROR_CANNOT_SWEEP)
    return would_hit(both, from) ? -1 : sample_move(both, from, moves, distance);
  return swept.hit && (swept.time > 0 || contact.depth == 0) ? swept.time : -1;
}

static gboolean blame_tunnel(const ExplainCase *both) {
  const StageFigure *const *before = both->known.before;
  HitloomSprite from[2] = {both->verdict->a, both->verdict->b};
  HitloomVec2 moves[2];

  if (both->verdict->swept || before[0] == NULL || before[1] == NULL ||
      would_hit(both, (HitloomSprite[]){before[0]->sprite, before[1]->sprite}))
    return FALSE;
  for (int side = 0; side < 2; side++) {
    const HitloomPose *was = &before[side]->sprite.pose;

    moves[side] = (HitloomVec2){from[side].pose.x - was->x, from[side].pose.y - was->y};
    from[side].pose.x = was->x;
    from[side].pose.y = was->y;
  }

  double distance = hypot(moves[0].x - moves[1].x, moves[0].y - moves[1].y);
  double time = distance > 0 ? find_hit_between(both, from, moves, distance) : -1;

  if (time >= 0)
    explain_tunnel(both->out, both->known.tick, distance, time);
  return time >= 0;
}

/* ---- What the rules ignore ---- */

static gboolean blame_trailing(const ExplainCase *both) {
  if (!explain_cause_is(both->out, "past") ||
      !stage_words_meet(&both->verdict->rules, &both->verdict->any_kind))
    return FALSE;
  explain_set_cause(
      both->out, stage_cause("trailing", "%s", _("trailing contact, which leading-edge ignores")));
  return TRUE;
}

/* "hit meets hurt only". */
static char *say_what_meets(const HitloomRules *rules, const char *kind) {
  g_autoptr(GPtrArray) partners = g_ptr_array_new();

  for (gsize i = 0; i < rules->pair_count; i++) {
    const HitloomKindPair *pair = &rules->pairs[i];
    const char *partner = g_ascii_strcasecmp(pair->a, kind) == 0 ? pair->b : pair->a;

    if (hitloom_rules_allow(rules, kind, partner) &&
        !g_ptr_array_find_with_equal_func(partners, partner, g_str_equal, NULL))
      g_ptr_array_add(partners, (gpointer)partner);
  }
  if (partners->len == 0)
    return g_strdup_printf(_("%s meets nothing"), kind);
  g_ptr_array_add(partners, NULL);

  g_autofree char *list = g_strjoinv(", ", (char **)partners->pdata);

  /* Translators: a kind of part, such as "hit", and a list of kinds. */
  return g_strdup_printf(_("%s meets %s only"), kind, list);
}

static gboolean blame_kinds(const ExplainCase *both) {
  const StageVerdict *verdict = both->verdict;
  const HitloomRules *rules = &verdict->rules;

  if (!explain_tests_parts(rules->test) || !verdict->any_kind.found ||
      stage_words_meet(rules, &verdict->nearest) ||
      (verdict->nearest.found && !stage_words_meet(rules, &verdict->any_kind)))
    return FALSE;

  const HitloomPartDesc *a = hitloom_part_desc(hitloom_box_part(verdict->any_kind.box_a));
  const HitloomPartDesc *b = hitloom_part_desc(hitloom_box_part(verdict->any_kind.box_b));
  g_autofree char *rule = say_what_meets(rules, a->kind);

  explain_set_cause(
      both->out, verdict->nearest.found
                     ? stage_cause("kinds", _("%s → %s does not count: %s"), a->name, b->name, rule)
                     : stage_cause("kinds", _("the rules let none of these kinds meet: %s"), rule));
  return TRUE;
}

/* ---- Flips ---- */

/* How far the middle of its frame would move if the flip were undone. */
static HitloomVec2 find_flip_offset(const StageFigure *figure, HitloomPose pose) {
  const DocFrame *frame = doc_frame(figure->doc, figure->frame);
  HitloomRect rect = doc_frame_rect(frame).w > 0 ? doc_frame_rect(frame) : doc_frame_content(frame);
  HitloomShape middle = {.type = HITLOOM_POINT,
                         .point = {rect.x + rect.w / 2, rect.y + rect.h / 2}};
  HitloomShape flipped = middle, plain = middle;
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];

  hitloom_shape_pose(&middle, frame->desc.origin, &pose, corners, &flipped);
  pose.flip = 0;
  hitloom_shape_pose(&middle, frame->desc.origin, &pose, corners, &plain);
  return (HitloomVec2){plain.point.x - flipped.point.x, plain.point.y - flipped.point.y};
}

static gboolean blame_flip(const ExplainCase *both, int side) {
  const StageFigure *figure = both->known.now[side];
  HitloomSprite sprites[2] = {both->verdict->a, both->verdict->b};

  if (figure == NULL || figure->doc == NULL || sprites[side].pose.flip == 0)
    return FALSE;

  HitloomVec2 offset = find_flip_offset(figure, sprites[side].pose);
  BaseNumber length = base_number(hypot(offset.x, offset.y));

  sprites[side].pose.x += offset.x;
  sprites[side].pose.y += offset.y;
  if (!would_hit(both, sprites))
    return FALSE;
  explain_set_cause(
      both->out,
      stage_cause("flipped", _("%s is flipped about an off-centre origin, which shifts it %s px"),
                  both->names[side], length.text));
  explain_add_step(both->out, STAGE_STEP_FAILED, 0, _("Flip: shifts %s by %s px"),
                   both->names[side], length.text);
  explain_add_step(both->out, STAGE_STEP_IGNORED, 1, "%s", _("flipped in place, it would hit"));
  return TRUE;
}

/* Shapes that are off centre change sides in a flip, wherever the origin is. */
static gboolean blame_mirrored_shapes(const ExplainCase *both, int side) {
  HitloomSprite sprites[2] = {both->verdict->a, both->verdict->b};

  if (sprites[side].pose.flip == 0 || !explain_cause_is(both->out, "short"))
    return FALSE;
  sprites[side].pose.flip = 0;
  if (!would_hit(both, sprites))
    return FALSE;
  explain_set_cause(both->out, stage_cause("flipped", _("%s, and would hit if %s were not flipped"),
                                           both->out->cause, both->names[side]));
  explain_add_step(both->out, STAGE_STEP_FAILED, 0, _("Flip: mirrors the shapes of %s"),
                   both->names[side]);
  explain_add_step(both->out, STAGE_STEP_IGNORED, 1, "%s", _("unflipped, it would hit"));
  return TRUE;
}

/* ---- Shapes that disagree with the art ---- */

static void blame_graze(const ExplainCase *both) {
  gulong count = (gulong)both->verdict->pixels;

  if (both->verdict->pixels > 0 && explain_cause_is(both->out, "short"))
    explain_set_cause(both->out,
                      stage_cause("forgiven",
                                  ngettext("%s, which forgives a graze of %lu pixel",
                                           "%s, which forgives a graze of %lu pixels", count),
                                  both->out->cause, count));
}

void explain_doubt_hit(StageExplanation *out) {
  explain_set_cause(
      out, stage_cause("no-common-pixel", _("%s, though no solid pixels coincide"), out->cause));
}

void explain_find_cause(const ExplainCase *both) {
  if (both->verdict->hit) {
    if (both->verdict->pixels == 0 && !explain_cause_is(both->out, "on-the-way") &&
        !explain_cause_is(both->out, "touching"))
      explain_doubt_hit(both->out);
    return;
  }
  if (blame_tunnel(both) || blame_trailing(both) || explain_inactive_part(both) ||
      explain_cause_is(both->out, "touching-off") || blame_kinds(both) || blame_flip(both, 0) ||
      blame_flip(both, 1) || blame_mirrored_shapes(both, 0) || blame_mirrored_shapes(both, 1))
    return;
  blame_graze(both);
}
