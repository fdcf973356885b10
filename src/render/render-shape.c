#include "render/render-shape.h"

#include "doc/doc-shape.h"

#include <math.h>

enum {
  ORIGIN_RADIUS = 5,
  CLIP_MARGIN = 64, /* screen units around the view, beyond which outlines are cut off */
};

#define LINING_OPACITY 0.6
#define ARC_TOLERANCE 0.05 /* screen units by which a chord may fall short of its arc */

typedef struct {
  const char *kind;
  guint32 light, dark;
  int dash_count;
  double dashes[4];
} KindStyle;

/* Each has a line of its own, so that colour is never the only signal. The last is for all
 * other kinds. */
static const KindStyle KIND_STYLES[] = {
    {"hurt", 0x1C71D8, 0x55A2FF, 0, {0}},        {"hit", 0xE01B24, 0xFF5A5F, 2, {7, 3}},
    {"push", 0x1E9455, 0x46D68A, 2, {2, 2}},     {"sensor", 0xB87700, 0xF5C211, 4, {8, 3, 2, 3}},
    {NULL, 0x9141AC, 0xD48AEA, 4, {3, 2, 3, 7}},
};

static const KindStyle *style_of(const char *kind) {
  const KindStyle *style = KIND_STYLES;

  while (style->kind != NULL && !g_str_equal(style->kind, kind))
    style++;
  return style;
}

RenderColor render_kind_color(const RenderView *view, const char *kind) {
  return render_themed(view, style_of(kind)->light, style_of(kind)->dark);
}

RenderColor render_part_color(const RenderView *view, const HitloomPartDesc *part) {
  return part->has_color ? render_rgb(part->color) : render_kind_color(view, part->kind);
}

static void add_point(GArray *outline, double x, double y) {
  g_array_append_vals(outline, &(HitloomVec2){x, y}, 1);
}

static HitloomVec2 on_circle(HitloomCircle circle, double angle) {
  return (HitloomVec2){circle.center.x + circle.radius * cos(angle),
                       circle.center.y + circle.radius * sin(angle)};
}

/* Adds all but the start of an arc of up to a half turn. It is halved only where it may be in
 * sight, so that the largest circles are both true and quick. */
static void add_arc(GArray *outline, const RenderView *view, HitloomCircle circle, double from,
                    double to) {
  HitloomVec2 start = on_circle(circle, from);
  HitloomVec2 end = on_circle(circle, to);
  double bulge = circle.radius * (1 - cos((to - from) / 2));
  double reach = bulge + CLIP_MARGIN;

  if (bulge > ARC_TOLERANCE && MAX(start.x, end.x) > -reach && MAX(start.y, end.y) > -reach &&
      MIN(start.x, end.x) < view->width + reach && MIN(start.y, end.y) < view->height + reach) {
    add_arc(outline, view, circle, from, (from + to) / 2);
    add_arc(outline, view, circle, (from + to) / 2, to);
  } else {
    add_point(outline, end.x, end.y);
  }
}

static void add_capsule(GArray *outline, const RenderView *view, HitloomVec2 a, HitloomVec2 b,
                        double radius) {
  for (int end = 0; end < 2; end++) {
    HitloomCircle cap = {end == 0 ? b : a, radius};
    double from = atan2(b.y - a.y, b.x - a.x) - G_PI_2 + end * G_PI;

    add_point(outline, on_circle(cap, from).x, on_circle(cap, from).y);
    add_arc(outline, view, cap, from, from + G_PI);
  }
}

/* Never so thin that it vanishes. */
static HitloomRect rect_on_screen(const RenderView *view, const HitloomShape *shape) {
  HitloomRect rect = render_rect_to_screen(view, shape->rect);

  return (HitloomRect){rect.x, rect.y, MAX(rect.w, 1), MAX(rect.h, 1)};
}

static GArray *outline_on_screen(const RenderView *view, const HitloomShape *shape) {
  GArray *outline = g_array_new(FALSE, FALSE, sizeof(HitloomVec2));

  if (shape->type == HITLOOM_RECT) {
    HitloomRect rect = rect_on_screen(view, shape);

    add_point(outline, rect.x, rect.y);
    add_point(outline, rect.x + rect.w, rect.y);
    add_point(outline, rect.x + rect.w, rect.y + rect.h);
    add_point(outline, rect.x, rect.y + rect.h);
  } else if (shape->type == HITLOOM_CIRCLE) {
    HitloomVec2 center = render_to_screen(view, shape->circle.center);

    add_capsule(outline, view, center, center, shape->circle.radius * view->zoom);
  } else if (shape->type == HITLOOM_CAPSULE) {
    add_capsule(outline, view, render_to_screen(view, shape->capsule.a),
                render_to_screen(view, shape->capsule.b), shape->capsule.radius * view->zoom);
  } else if (shape->type == HITLOOM_POLYGON) {
    for (gsize i = 0; i < shape->polygon.count; i++) {
      HitloomVec2 corner = render_to_screen(view, shape->polygon.corners[i]);

      add_point(outline, corner.x, corner.y);
    }
  } else {
    HitloomVec2 center = render_to_screen(view, shape->point);

    add_capsule(outline, view, center, center, RENDER_POINT_RADIUS);
  }
  return outline;
}

/* Keeps what lies where `normal` · point is at most `limit`: one pass of Sutherland and
 * Hodgman's clipping. Takes `outline`. */
static GArray *clip_outline(GArray *outline, HitloomVec2 normal, double limit) {
  GArray *kept = g_array_sized_new(FALSE, FALSE, sizeof(HitloomVec2), outline->len);

  for (guint i = 0; i < outline->len; i++) {
    HitloomVec2 from = g_array_index(outline, HitloomVec2, i);
    HitloomVec2 to = g_array_index(outline, HitloomVec2, (i + 1) % outline->len);
    double from_over = normal.x * from.x + normal.y * from.y - limit;
    double to_over = normal.x * to.x + normal.y * to.y - limit;

    if (from_over <= 0)
      add_point(kept, from.x, from.y);
    if ((from_over <= 0) != (to_over <= 0))
      add_point(kept, from.x + (to.x - from.x) * from_over / (from_over - to_over),
                from.y + (to.y - from.y) * from_over / (from_over - to_over));
  }
  g_array_unref(outline);
  return kept;
}

/* Cairo loses lines whose ends are very far off screen. */
void render_shape_path(cairo_t *cr, const RenderView *view, const HitloomShape *shape) {
  g_autoptr(GArray) outline = outline_on_screen(view, shape);

  outline = clip_outline(outline, (HitloomVec2){-1, 0}, CLIP_MARGIN);
  outline = clip_outline(outline, (HitloomVec2){0, -1}, CLIP_MARGIN);
  outline = clip_outline(outline, (HitloomVec2){1, 0}, view->width + CLIP_MARGIN);
  outline = clip_outline(outline, (HitloomVec2){0, 1}, view->height + CLIP_MARGIN);
  cairo_new_path(cr);
  for (guint i = 0; i < outline->len; i++)
    cairo_line_to(cr, g_array_index(outline, HitloomVec2, i).x,
                  g_array_index(outline, HitloomVec2, i).y);
  cairo_close_path(cr);
}

static gboolean is_in_sight(const RenderView *view, HitloomRect screen) {
  return screen.x < view->width && screen.y < view->height && screen.x + screen.w > 0 &&
         screen.y + screen.h > 0;
}

gboolean render_shape_is_in_sight(const RenderView *view, const HitloomShape *shape) {
  HitloomRect screen = render_rect_to_screen(view, hitloom_shape_bounds(shape));

  return is_in_sight(view, doc_rect_inflate(screen, RENDER_POINT_RADIUS + 1));
}

/* Paints blocks of whole screen units in one colour, into a layer or else with Cairo. */
typedef struct {
  const RenderView *view;
  RenderLayer *layer;
  cairo_t *cr;
  guint32 packed; /* the colour, for the layer */
} Brush;

static void dip(Brush *brush, RenderColor color, double alpha) {
  if (brush->layer != NULL)
    brush->packed = render_pack_color(color, alpha);
  else
    render_set_color(brush->cr, color, alpha);
}

static void add_block(const Brush *brush, HitloomRect screen) {
  HitloomArea area = render_device_area(brush->view, screen);
  double density = brush->view->density;

  if (brush->layer != NULL)
    render_layer_add_block(brush->layer, area, brush->packed);
  else if (area.w > 0 && area.h > 0)
    cairo_rectangle(brush->cr, area.x / density, area.y / density, area.w / density,
                    area.h / density);
}

/* Ends the blocks of one colour. */
static void lift(const Brush *brush) {
  if (brush->layer == NULL)
    cairo_fill(brush->cr);
}

/* Adds what lies within `depth` of the edge. */
static void add_border(const Brush *brush, HitloomRect rect, double depth) {
  double inner = rect.h - 2 * depth;

  if (MIN(rect.w, rect.h) <= 2 * depth) {
    add_block(brush, rect);
    return;
  }
  add_block(brush, (HitloomRect){rect.x, rect.y, rect.w, depth});
  add_block(brush, (HitloomRect){rect.x, rect.y + depth, depth, inner});
  add_block(brush, (HitloomRect){rect.x + rect.w - depth, rect.y + depth, depth, inner});
  add_block(brush, (HitloomRect){rect.x, rect.y + rect.h - depth, rect.w, depth});
}

/* One side of a rectangle's border, as the pen goes round clockwise from the top-left. */
typedef struct {
  HitloomRect strip;
  gboolean upright, backward;
  double travelled; /* before it */
} Side;

static void add_dashes(const Brush *brush, Side side, const KindStyle *style) {
  const RenderView *view = brush->view;
  HitloomRect strip = side.strip;
  double start = side.upright ? strip.y : strip.x;
  double length = side.upright ? strip.h : strip.w;
  double room = side.upright ? view->height : view->width;
  double first = MAX(side.backward ? start + length - room : -start, 0);
  double last = MIN(first + room, length);
  double period = 0;

  if (!is_in_sight(view, strip))
    return;
  for (int i = 0; i < style->dash_count; i++)
    period += style->dashes[i];

  double pen = first - fmod(side.travelled + first, period);

  for (int i = 0; pen < last; i = (i + 2) % style->dash_count) {
    double from = MAX(pen, 0);
    double size = MIN(pen + style->dashes[i], length) - from;
    double at = start + (side.backward ? length - from - size : from);

    add_block(brush, side.upright ? (HitloomRect){strip.x, at, strip.w, size}
                                  : (HitloomRect){at, strip.y, size, strip.h});
    pen += style->dashes[i] + style->dashes[i + 1];
  }
}

static void add_dashed_border(const Brush *brush, HitloomRect rect, double depth,
                              const KindStyle *style) {
  double across = MIN(depth, rect.w);
  double down = MIN(depth, rect.h);
  const Side sides[] = {
      {{rect.x, rect.y, rect.w, down}, FALSE, FALSE, 0},
      {{rect.x + rect.w - across, rect.y, across, rect.h}, TRUE, FALSE, rect.w},
      {{rect.x, rect.y + rect.h - down, rect.w, down}, FALSE, TRUE, rect.w + rect.h},
      {{rect.x, rect.y, across, rect.h}, TRUE, TRUE, 2 * rect.w + rect.h}};

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    add_dashes(brush, sides[i], style);
}

static const double TINTS[] = {[RENDER_QUIET] = 0.08, 0.13, 0.26};

void render_shape_tint(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                       const HitloomPartDesc *part, RenderEmphasis emphasis) {
  cairo_new_path(cr);
  if (!render_shape_is_in_sight(view, shape))
    return;
  if (shape->type == HITLOOM_RECT)
    add_block(&(Brush){view, .cr = cr}, rect_on_screen(view, shape));
  else
    render_shape_path(cr, view, shape);
  render_set_color(cr, render_part_color(view, part), TINTS[emphasis]);
  cairo_fill(cr);
}

void render_layer_add_rect_tint(RenderLayer *layer, const HitloomShape *rect,
                                const HitloomPartDesc *part, RenderEmphasis emphasis) {
  Brush brush = {render_layer_view(layer), layer};

  dip(&brush, render_part_color(brush.view, part), TINTS[emphasis]);
  add_block(&brush, rect_on_screen(brush.view, rect));
}

typedef struct {
  const KindStyle *style;
  RenderColor color;
  double fill; /* opacity */
  double width;
  gboolean lined;
} Pen;

static Pen pen_for(const RenderView *view, const HitloomShape *shape, const HitloomPartDesc *part,
                   RenderEmphasis emphasis) {
  static const double fills[] = {0.02, 0.03, 0.06};

  return (Pen){.style = style_of(part->kind),
               .color = render_part_color(view, part),
               .fill = shape->type == HITLOOM_POINT ? 0.6 : fills[emphasis],
               .width = emphasis == RENDER_QUIET ? 1 : 2,
               .lined = emphasis != RENDER_QUIET};
}

/* A lining sets the line off from art of its own colour, and shows in the gaps of dashes. */
static RenderColor lining_color(const RenderView *view) {
  return render_themed(view, 0xFFFFFF, 0x101014);
}

static void draw_any_shape(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                           const Pen *pen) {
  render_shape_path(cr, view, shape);
  cairo_clip_preserve(cr);
  render_set_color(cr, pen->color, pen->fill);
  cairo_fill_preserve(cr);
  if (pen->lined) {
    render_set_color(cr, lining_color(view), LINING_OPACITY);
    cairo_set_line_width(cr, 2 * pen->width + 2);
    cairo_stroke_preserve(cr);
  }
  render_set_color(cr, pen->color, 1);
  cairo_set_dash(cr, pen->style->dashes, pen->style->dash_count, 0);
  cairo_set_line_width(cr, 2 * pen->width);
  cairo_stroke(cr);
}

/* The same picture from blocks of whole pixels, which is quicker than clipping and stroking. */
static void draw_rect(Brush *brush, HitloomRect rect, const Pen *pen) {
  dip(brush, pen->color, pen->fill);
  add_block(brush, rect);
  lift(brush);
  if (pen->lined) {
    dip(brush, lining_color(brush->view), LINING_OPACITY);
    add_border(brush, rect, pen->width + 1);
    lift(brush);
  }
  dip(brush, pen->color, 1);
  if (pen->style->dash_count > 0)
    add_dashed_border(brush, rect, pen->width, pen->style);
  else
    add_border(brush, rect, pen->width);
  lift(brush);
}

void render_shape(cairo_t *cr, const RenderView *view, const HitloomShape *shape,
                  const HitloomPartDesc *part, RenderEmphasis emphasis) {
  Pen pen = pen_for(view, shape, part, emphasis);

  cairo_new_path(cr);
  if (!render_shape_is_in_sight(view, shape))
    return;
  cairo_save(cr);
  if (shape->type == HITLOOM_RECT)
    draw_rect(&(Brush){view, .cr = cr}, rect_on_screen(view, shape), &pen);
  else
    draw_any_shape(cr, view, shape, &pen);
  cairo_restore(cr);
}

void render_layer_add_rect(RenderLayer *layer, const HitloomShape *rect,
                           const HitloomPartDesc *part, RenderEmphasis emphasis) {
  Brush brush = {render_layer_view(layer), layer};
  Pen pen = pen_for(brush.view, rect, part, emphasis);

  draw_rect(&brush, rect_on_screen(brush.view, rect), &pen);
}

void render_haloed_stroke(cairo_t *cr, const RenderView *view, RenderColor color, double width) {
  render_set_color(cr, render_backdrop(view), 0.85);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  render_set_color(cr, color, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

void render_guide(cairo_t *cr, const RenderView *view, const HitloomShape *shape) {
  cairo_save(cr);
  render_shape_path(cr, view, shape);
  cairo_clip_preserve(cr);
  cairo_set_line_width(cr, 2);
  render_set_color(cr, render_backdrop(view), 0.9);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, (double[]){4, 4}, 2, 0);
  render_set_color(cr, render_ink(view), 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

void render_origin(cairo_t *cr, const RenderView *view, HitloomVec2 world, gboolean strong) {
  HitloomVec2 at = render_to_screen(view, world);
  double x = round(CLAMP(at.x, -CLIP_MARGIN, view->width + CLIP_MARGIN)) - 0.5;
  double y = round(CLAMP(at.y, -CLIP_MARGIN, view->height + CLIP_MARGIN)) - 0.5;
  double reach = strong ? 2 * ORIGIN_RADIUS + 1.5 : ORIGIN_RADIUS - 0.5;

  cairo_new_path(cr);
  if (strong)
    cairo_arc(cr, x, y, ORIGIN_RADIUS, 0, 2 * G_PI);
  cairo_move_to(cr, x - reach, y);
  cairo_line_to(cr, x + reach, y);
  cairo_move_to(cr, x, y - reach);
  cairo_line_to(cr, x, y + reach);
  render_haloed_stroke(cr, view, render_ink(view), 1);
}
