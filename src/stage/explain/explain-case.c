#include "stage/explain/explain-case.h"

static void clear_step(gpointer step) {
  g_free(((StageStep *)step)->text);
}

StageExplanation *explain_new(gboolean hit) {
  StageExplanation *out = g_new0(StageExplanation, 1);

  out->hit = hit;
  out->steps = g_array_new(FALSE, FALSE, sizeof(StageStep));
  out->detail = g_strdup("");
  g_array_set_clear_func(out->steps, clear_step);
  return out;
}

StageExplanation *explain_refusal(StageCause cause) {
  StageExplanation *out = explain_new(FALSE);

  explain_set_cause(out, cause);
  explain_add_step(out, STAGE_STEP_FAILED, 0, "%s", cause.phrase);
  return out;
}

void explain_set_cause(StageExplanation *out, StageCause cause) {
  g_free(out->cause);
  out->cause_id = cause.id;
  out->cause = cause.phrase;
}

gboolean explain_cause_is(const StageExplanation *out, const char *id) {
  return g_str_equal(out->cause_id, id);
}

void explain_add_step(StageExplanation *out, StageStepResult result, guint depth,
                      const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);

  StageStep step = {result, depth, g_strdup_vprintf(format, arguments)};

  va_end(arguments);
  g_array_append_val(out->steps, step);
}

void explain_add_measure(StageExplanation *out, StageStepResult result, guint depth,
                         const char *label, const HitloomMeasure *measure) {
  if (measure->relation == HITLOOM_OVERLAPPING)
    explain_add_step(out, result, depth, _("%s: %s px deep"), label,
                     base_number(measure->depth).text);
  else if (measure->relation == HITLOOM_TOUCHING)
    explain_add_step(out, result, depth, _("%s: touching"), label);
  else
    explain_add_step(out, result, depth, _("%s: %s px apart"), label,
                     base_number(measure->gap).text);
}

void explain_add_box(StageExplanation *out, const char *name, HitloomRect box) {
  explain_add_step(out, STAGE_STEP_IGNORED, 1, _("%s: x %s to %s, y %s to %s"), name,
                   base_number(box.x).text, base_number(box.x + box.w).text,
                   base_number(box.y).text, base_number(box.y + box.h).text);
}

void explain_add_rest(StageExplanation *out, guint count) {
  if (count > 0)
    explain_add_step(out, STAGE_STEP_IGNORED, 1, ngettext("and %u more", "and %u more", count),
                     count);
}

void explain_tunnel(StageExplanation *out, gint64 tick, double distance, double time) {
  explain_set_cause(out, stage_cause("tunnelled", _("passed through between ticks %ld and %ld"),
                                     (long)tick - 1, (long)tick));
  explain_add_step(out, STAGE_STEP_FAILED, 0, _("Move since tick %ld: %s px"), (long)tick - 1,
                   base_number(distance).text);
  explain_add_step(out, STAGE_STEP_IGNORED, 1, _("a hit at %s of the way"), base_number(time).text);
}

void explain_frame_change(StageExplanation *out, const StageFigure *now, const StageFigure *before,
                          const char *wall, double depth) {
  const char *frame = hitloom_frame_desc(now->sprite.frame)->name;
  gboolean told = explain_cause_is(out, "frame-change"); /* by an overlap, before a push */

  explain_set_cause(out,
                    stage_cause("frame-change", _("the change to frame “%s” put %s %s px into %s"),
                                frame, now->name, base_number(depth).text, wall));
  if (!told)
    explain_add_step(out, STAGE_STEP_PASSED, 0, _("Frame: “%s”, after “%s”"), frame,
                     hitloom_frame_desc(before->sprite.frame)->name);
}

void explain_overrule(StageExplanation *out) {
  out->hit = TRUE;
  for (guint i = 0; i < out->steps->len; i++) {
    StageStep *step = &g_array_index(out->steps, StageStep, i);

    if (step->result == STAGE_STEP_FAILED)
      step->result = STAGE_STEP_IGNORED;
  }
}

gboolean explain_meets(const HitloomRules *rules, const HitloomMeasure *measure) {
  return stage_words_meet(rules, &(HitloomNearest){.found = true, .measure = *measure});
}

gboolean explain_tests_parts(HitloomTest test) {
  return test == HITLOOM_TEST_SHAPES || test == HITLOOM_TEST_SHAPES_THEN_PIXELS ||
         test == HITLOOM_TEST_PIXELS_IN_SHAPES;
}

static void clear_shape(gpointer data) {
  const HitloomShape *shape = &((ExplainShape *)data)->shape;

  if (shape->type == HITLOOM_POLYGON)
    g_free((gpointer)shape->polygon.corners);
}

static void keep_shape(void *shapes, const HitloomDrawItem *item) {
  ExplainShape kept = {hitloom_part_desc(hitloom_box_part(item->box)), item->shape,
                       hitloom_shape_bounds(&item->shape)};
  HitloomPolygon *polygon = &kept.shape.polygon;

  if (kept.shape.type == HITLOOM_POLYGON)
    polygon->corners = g_memdup2(polygon->corners, polygon->count * sizeof *polygon->corners);
  g_array_append_val(shapes, kept);
}

GArray *explain_pose(const HitloomSprite *sprite, HitloomDrawRole role) {
  GArray *shapes = g_array_new(FALSE, FALSE, sizeof(ExplainShape));

  g_array_set_clear_func(shapes, clear_shape);
  hitloom_draw_sprite(sprite, role, keep_shape, shapes);
  return shapes;
}
