#include "render/render-stage.h"

#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "render/render-label.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <math.h>

enum {
  MAX_PAINTED_CONTACTS = 64,
  FAR_OFF_SCREEN = 20000, /* screen units; Cairo loses lines that end much further out */
  TICK = 4,
  TAG_GAP = 8,
  OVERLAP_COLOR = 0xFFE01F,
  SHARED_PIXEL_COLOR = 0xE619D2
};

static gboolean in_contact(const StageVerdict *verdict, const HitloomBox *box) {
  for (guint i = 0; verdict != NULL && i < MIN(verdict->contacts->len, MAX_PAINTED_CONTACTS); i++) {
    const HitloomContact *contact = &g_array_index(verdict->contacts, HitloomContact, i);

    if (contact->box_a == box || contact->box_b == box)
      return TRUE;
  }
  return FALSE;
}

static void paint_shapes(cairo_t *cr, const RenderView *view, const StageActor *actor,
                         const StageVerdict *verdict, RenderShapeFunc paint) {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];

  for (gsize i = 0; i < hitloom_frame_box_count(actor->sprite.frame); i++) {
    const HitloomBox *box = hitloom_frame_box(actor->sprite.frame, i);
    HitloomShape posed = stage_actor_pose_shape(actor, &hitloom_box_desc(box)->shape, corners);

    paint(cr, view, &posed, hitloom_part_desc(hitloom_box_part(box)),
          in_contact(verdict, box) ? RENDER_STRONG : RENDER_PLAIN);
  }
}

/* The posed shape of `box`, or the posed bounds for NULL. */
static HitloomShape contact_shape(const StageActor *actor, const HitloomBox *box,
                                  HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  HitloomShape bounds =
      doc_shape_from_rect(doc_rect_from_area(stage_actor_frame(actor)->desc.bounds));

  return stage_actor_pose_shape(actor, box != NULL ? &hitloom_box_desc(box)->shape : &bounds,
                                corners);
}

/* Where the shapes of the contacts overlap: filled, or else outlined on the inside. */
static void paint_overlaps(cairo_t *cr, const RenderView *view, const StageActor *a,
                           const StageActor *b, const GArray *contacts, gboolean fill) {
  HitloomVec2 corners[2][HITLOOM_MAX_CORNERS];

  for (guint i = 0; i < MIN(contacts->len, MAX_PAINTED_CONTACTS); i++) {
    const HitloomContact *contact = &g_array_index(contacts, HitloomContact, i);
    HitloomShape shapes[2] = {contact_shape(a, contact->box_a, corners[0]),
                              contact_shape(b, contact->box_b, corners[1])};

    cairo_save(cr);
    render_set_color(cr, render_rgb(OVERLAP_COLOR), fill ? 0.55 : 1);
    cairo_set_line_width(cr, 4);
    for (int side = 0; side < 2; side++) {
      render_shape_path(cr, view, &shapes[side]);
      cairo_clip(cr);
    }
    if (fill)
      cairo_paint(cr);
    for (int side = 0; side < 2 && !fill; side++) {
      render_shape_path(cr, view, &shapes[side]);
      cairo_stroke(cr);
    }
    cairo_restore(cr);
  }
}

/* Names the colours that are in the picture, along its bottom. */
static void paint_legend(cairo_t *cr, const RenderView *view, const StageVerdict *verdict) {
  const char *texts[] = {verdict->contacts->len > 0 &&
                                 g_array_index(verdict->contacts, HitloomContact, 0).depth > 0
                             ? _("overlap")
                             : NULL,
                         verdict->pixels > 0 ? _("shared pixels") : NULL};
  const guint32 colors[] = {OVERLAP_COLOR, SHARED_PIXEL_COLOR};
  double x = TAG_GAP;

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    if (texts[i] == NULL)
      continue;

    HitloomVec2 size = render_label_size(cr, texts[i]);

    render_label(cr, view, texts[i], (HitloomVec2){x, view->height - size.y - TAG_GAP},
                 render_rgb(colors[i]));
    x += size.x + TAG_GAP / 2.0;
  }
}

static void paint_bounds(cairo_t *cr, const RenderView *view, const StageActor *actor) {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape bounds = contact_shape(actor, NULL, corners);

  if (stage_actor_frame(actor)->desc.bounds.w > 0)
    render_guide(cr, view, &bounds);
}

static gboolean add_line(cairo_t *cr, HitloomVec2 from, HitloomVec2 to) {
  if (MAX(MAX(fabs(from.x), fabs(from.y)), MAX(fabs(to.x), fabs(to.y))) > FAR_OFF_SCREEN)
    return FALSE;
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
  return TRUE;
}

static void paint_leading_edge(cairo_t *cr, const RenderView *view, const StageVerdict *verdict) {
  HitloomShape outer = {.type = HITLOOM_RECT};
  HitloomRect runner;

  if (!hitloom_sprite_outer_box(&verdict->a, &runner) ||
      !hitloom_sprite_outer_box(&verdict->b, &outer.rect))
    return;
  render_guide(cr, view, &outer);
  runner = render_rect_to_screen(view, runner);

  double x = verdict->a.pose.flip & HITLOOM_FLIP_X ? runner.x + 1.5 : runner.x + runner.w - 1.5;

  add_line(cr, (HitloomVec2){x, runner.y}, (HitloomVec2){x, runner.y + runner.h});
  render_haloed_stroke(cr, view, verdict->hit ? render_rgb(OVERLAP_COLOR) : render_ink(view), 3);
}

/* Two rects that face each other are as near all along; the middle reads best. */
static HitloomVec2 gap_start(const StageActor *a, const StageActor *b,
                             const HitloomNearest *nearest) {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape ours = contact_shape(a, nearest->box_a, corners);
  HitloomShape theirs = contact_shape(b, nearest->box_b, corners);
  HitloomVec2 start = nearest->measure.point;

  if (ours.type != HITLOOM_RECT || theirs.type != HITLOOM_RECT)
    return start;

  HitloomRect one = ours.rect;
  HitloomRect other = theirs.rect;

  if (nearest->measure.normal.y == 0)
    start.y = (MAX(one.y, other.y) + MIN(one.y + one.h, other.y + other.h)) / 2;
  if (nearest->measure.normal.x == 0)
    start.x = (MAX(one.x, other.x) + MIN(one.x + one.w, other.x + other.w)) / 2;
  return start;
}

/* A dimension line across the gap. */
static void paint_gap(cairo_t *cr, const RenderView *view, const StageActor *a, const StageActor *b,
                      const HitloomNearest *nearest) {
  const HitloomMeasure *measure = &nearest->measure;
  HitloomVec2 start = render_to_screen(view, gap_start(a, b, nearest));
  double length = measure->gap * view->zoom;
  HitloomVec2 from = {round(start.x) + 0.5, round(start.y) + 0.5};
  HitloomVec2 to = {from.x + round(measure->normal.x * length),
                    from.y + round(measure->normal.y * length)};
  HitloomVec2 aside = {-measure->normal.y * TICK, measure->normal.x * TICK};

  if (!nearest->found || measure->relation != HITLOOM_APART || !add_line(cr, from, to))
    return;
  for (int end = 0; end < 2; end++) {
    HitloomVec2 at = end == 0 ? from : to;

    add_line(cr, (HitloomVec2){at.x - aside.x, at.y - aside.y},
             (HitloomVec2){at.x + aside.x, at.y + aside.y});
  }
  render_haloed_stroke(cr, view, render_ink(view), 1);
}

static void paint_reasons(cairo_t *cr, const RenderView *view, const StageActor *a,
                          const StageActor *b, const StageVerdict *verdict) {
  HitloomTest test = verdict->rules.test;

  if (test == HITLOOM_TEST_BOUNDS) {
    paint_bounds(cr, view, a);
    paint_bounds(cr, view, b);
    paint_gap(cr, view, a, b, &verdict->bounds);
  } else if (test == HITLOOM_TEST_LEADING_EDGE) {
    paint_leading_edge(cr, view, verdict);
  } else if (test != HITLOOM_TEST_PIXELS) {
    paint_gap(cr, view, a, b, &verdict->nearest);
  }
}

void render_stage_tag(cairo_t *cr, const RenderView *view, const StageActor *actor,
                      const char *text, gboolean on_left, gboolean driven) {
  HitloomRect box = render_rect_to_screen(view, stage_actor_extent(actor));
  HitloomVec2 size = render_label_size(cr, text);
  HitloomVec2 corner = {box.x + box.w / 2 - (on_left ? size.x + 1 : -1), box.y - size.y - TAG_GAP};

  /* Kept in sight, so that it points to an actor that has left the view. */
  corner.x = CLAMP(corner.x, 2, view->width - size.x - 2);
  corner.y = CLAMP(corner.y, 2, view->height - size.y - 2);
  render_label(cr, view, text, corner,
               driven ? render_ink(view) : render_themed(view, 0x83868F, 0x8D909A));
}

void render_stage_backdrop(cairo_t *cr, const RenderView *view) {
  render_set_color(cr, render_themed(view, 0xF5F6F8, 0x3E4048), 1);
  cairo_paint(cr);
}

static void paint_ground(cairo_t *cr, const RenderView *view) {
  double horizon = CLAMP(round(view->offset.y), -1, view->height);

  render_stage_backdrop(cr, view);
  render_set_color(cr, render_ink(view), 0.045);
  cairo_rectangle(cr, 0, horizon, view->width, view->height - horizon);
  cairo_fill(cr);
  render_set_color(cr, render_ink(view), 0.12);
  cairo_rectangle(cr, 0, horizon, view->width, 1);
  cairo_fill(cr);
}

void render_stage_actors(cairo_t *cr, const RenderView *view, const StageActor *actors, guint count,
                         const StageVerdict *verdict) {
  const StageActor *a = &actors[0];
  const StageActor *b = &actors[1];

  for (guint i = 0; i < count; i++)
    paint_shapes(cr, view, &actors[i], verdict, render_shape_tint);
  for (guint i = 0; i < count; i++)
    render_actor_art(cr, view, &actors[i]);
  if (verdict != NULL)
    paint_overlaps(cr, view, a, b, verdict->contacts, TRUE);
  for (guint i = 0; i < count; i++)
    paint_shapes(cr, view, &actors[i], verdict, render_shape);
  if (verdict != NULL) {
    if (verdict->pixels > 0) {
      cairo_push_group(cr);
      render_shared_pixels(cr, view, a, b, render_rgb(SHARED_PIXEL_COLOR));
      cairo_pop_group_to_source(cr);
      cairo_paint_with_alpha(cr, 0.72); /* the art still shows through */
    }
    paint_overlaps(cr, view, a, b, verdict->contacts, FALSE);
    paint_reasons(cr, view, a, b, verdict);
    paint_legend(cr, view, verdict);
  }
  for (guint i = 0; i < count; i++)
    render_origin(cr, view, (HitloomVec2){actors[i].sprite.pose.x, actors[i].sprite.pose.y}, FALSE);
}

void render_stage(cairo_t *cr, const RenderView *view, const StageActor *a, const StageActor *b,
                  const StageVerdict *verdict, const StageActor *driven) {
  gboolean a_on_left = a->sprite.pose.x <= b->sprite.pose.x;

  paint_ground(cr, view);
  render_stage_actors(cr, view, (StageActor[]){*a, *b}, 2, verdict);
  render_stage_tag(cr, view, a, "A", a_on_left, driven == a);
  render_stage_tag(cr, view, b, "B", !a_on_left, driven == b);
}
