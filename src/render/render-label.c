#include "render/render-label.h"

#include "doc/doc-shape.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  FONT_SIZE = 12,
  MAX_TEXT_WIDTH = 120,
  PADDING = 7,
  HEIGHT = 19,
  GAP = 10,
  LONGEST_LEADER = 100,
  LEFT_COST = 50,
  ON_ART_COST = 120,
  ART_PROBE = 6,  /* screen units between looks for art under a label */
  MAX_LABELS = 48 /* more would be no help, and slow */
};

static PangoLayout *lay_out(cairo_t *cr, const char *text) {
  PangoLayout *layout = pango_cairo_create_layout(cr);
  PangoFontDescription *font = pango_font_description_from_string("Cantarell, Sans Bold");

  pango_font_description_set_absolute_size(font, FONT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_width(layout, MAX_TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

static HitloomVec2 text_size(PangoLayout *layout) {
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size(layout, &width, &height);
  return (HitloomVec2){width, height};
}

HitloomVec2 render_label_size(cairo_t *cr, const char *text) {
  g_autoptr(PangoLayout) layout = lay_out(cr, text);

  return (HitloomVec2){text_size(layout).x + 2 * PADDING, HEIGHT};
}

void render_label(cairo_t *cr, const RenderView *view, const char *text, HitloomVec2 corner,
                  RenderColor color) {
  g_autoptr(PangoLayout) layout = lay_out(cr, text);
  HitloomVec2 size = text_size(layout);
  double radius = HEIGHT / 2.0;
  double x = round(corner.x);
  double y = round(corner.y);

  if (x > view->width || y > view->height || x < -2 * MAX_TEXT_WIDTH || y < -HEIGHT)
    return;
  cairo_new_path(cr);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI_2, 3 * G_PI_2);
  cairo_arc(cr, x + size.x + 2 * PADDING - radius, y + radius, radius, -G_PI_2, G_PI_2);
  render_set_color(cr, color, 1);
  cairo_fill(cr);
  render_set_color(cr,
                   render_rgb(0.3 * color.red + 0.6 * color.green + 0.1 * color.blue > 0.53
                                  ? 0x121216
                                  : 0xFFFFFF),
                   1);
  cairo_move_to(cr, x + PADDING, y + round((HEIGHT - size.y) / 2));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

void render_text(cairo_t *cr, const char *text, HitloomVec2 corner, double width,
                 RenderColor color) {
  g_autoptr(PangoLayout) layout = lay_out(cr, text);

  pango_layout_set_width(layout, (int)width * PANGO_SCALE);
  render_set_color(cr, color, 1);
  cairo_move_to(cr, round(corner.x), round(corner.y));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static gboolean is_free(const RenderView *view, const GArray *taken, guint own, HitloomRect place) {
  HitloomShape wanted = doc_shape_from_rect(doc_rect_inflate(place, 1));

  if (place.x < 0 || place.y < 0 || place.x + place.w > view->width ||
      place.y + place.h > view->height)
    return FALSE;
  for (guint i = 0; i < taken->len; i++) {
    HitloomShape other = doc_shape_from_rect(g_array_index(taken, HitloomRect, i));

    if (i != own && hitloom_shapes_relate(&wanted, &other) == HITLOOM_OVERLAPPING)
      return FALSE;
  }
  return TRUE;
}

static gboolean covers_art(const RenderView *view, const HitloomMask *art, HitloomRect place) {
  for (int y = 0; y <= place.h; y += ART_PROBE)
    for (int x = -ART_PROBE; x <= place.w + ART_PROBE; x += ART_PROBE) {
      HitloomVec2 at = render_to_world(view, (HitloomVec2){place.x + x, place.y + y});

      if (hitloom_mask_get(art, (gint32)CLAMP(floor(at.x), -1, HITLOOM_MAX_SIDE),
                           (gint32)CLAMP(floor(at.y), -1, HITLOOM_MAX_SIDE)))
        return TRUE;
    }
  return FALSE;
}

/* Looks for the cheapest place of a label. A cost is in screen units of distance. */
typedef struct {
  const RenderView *view;
  const HitloomMask *art;
  const GArray *taken;
  guint own;
  HitloomRect place;
  double cost;
} Search;

static void consider(Search *search, double x, double y, double cost) {
  HitloomRect place = {round(x), round(y), search->place.w, search->place.h};

  if (cost >= search->cost || !is_free(search->view, search->taken, search->own, place))
    return;
  cost += covers_art(search->view, search->art, place) ? ON_ART_COST : 0;
  if (cost < search->cost) {
    search->place = place;
    search->cost = cost;
  }
}

/* Best is close beside the shape, on the right; then over or under it; then within it. */
static void find_place(Search *search) {
  const RenderView *view = search->view;
  HitloomRect box = g_array_index(search->taken, HitloomRect, search->own);
  HitloomRect size = search->place;
  double level = box.y + (box.h - size.h) / 2;
  double centred = box.x + (box.w - size.w) / 2;

  if (box.x > view->width || box.y > view->height || box.x + box.w < 0 || box.y + box.h < 0)
    return;
  for (int gap = GAP; gap <= LONGEST_LEADER; gap += GAP)
    for (int shift = -HEIGHT - 2; shift <= HEIGHT + 2; shift += HEIGHT + 2) {
      consider(search, box.x + box.w + gap, level + shift, gap + ABS(shift));
      consider(search, box.x - gap - size.w, level + shift, gap + ABS(shift) + LEFT_COST);
    }
  consider(search, centred, box.y - GAP - size.h, LONGEST_LEADER);
  consider(search, centred, box.y + box.h + GAP, LONGEST_LEADER);
  consider(search, MAX(box.x, 0) + GAP, MAX(box.y, 0) + GAP, 2 * LONGEST_LEADER);
}

static void draw_leader(cairo_t *cr, HitloomRect place, HitloomRect box, RenderColor color) {
  double y = place.y + floor(place.h / 2) + 0.5;
  gboolean on_right = place.x >= box.x + box.w;

  if (!on_right && place.x + place.w > box.x)
    return;
  cairo_move_to(cr, on_right ? place.x : place.x + place.w, y);
  cairo_line_to(cr, on_right ? box.x + box.w : box.x, CLAMP(y, box.y, box.y + box.h));
  render_set_color(cr, color, 0.8);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

void render_labels(cairo_t *cr, const RenderView *view, const GArray *labels,
                   const HitloomMask *art) {
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(HitloomRect));

  for (guint i = 0; i < labels->len; i++) {
    HitloomRect box = render_rect_to_screen(view, g_array_index(labels, RenderLabel, i).world);

    g_array_append_val(taken, box);
  }
  for (guint i = 0, tried = 0; i < labels->len && tried < MAX_LABELS; i++) {
    const RenderLabel *label = &g_array_index(labels, RenderLabel, i);

    if (label->text == NULL)
      continue;

    HitloomVec2 size = render_label_size(cr, label->text);
    Search search = {view, art, taken, i, {0, 0, size.x, size.y}, INFINITY};

    tried++;
    find_place(&search);
    if (search.cost < INFINITY) {
      draw_leader(cr, search.place, g_array_index(taken, HitloomRect, i), label->color);
      render_label(cr, view, label->text, (HitloomVec2){search.place.x, search.place.y},
                   label->color);
      g_array_append_val(taken, search.place);
    }
  }
}
