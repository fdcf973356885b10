#include "render/render-label.h"

#include "doc/doc-shape.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  FONT_SIZE = 12,
  MAX_TEXT_WIDTH = 120,
  PADDING = 7,
  HEIGHT = 19,
  COLUMN_GAP = 14,
  NEAR_GAP = 5,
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
  render_set_color(cr, render_themed(view, 0xFFFFFF, 0x121216), 1);
  cairo_move_to(cr, x + PADDING, y + round((HEIGHT - size.y) / 2));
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

/* Best is a column beside everything; then next to the shape; then within it. */
static gboolean find_place(const RenderView *view, const GArray *taken, guint own, HitloomRect all,
                           HitloomRect *place) {
  HitloomRect box = g_array_index(taken, HitloomRect, own);
  double level = box.y + (box.h - place->h) / 2;
  double centred = box.x + (box.w - place->w) / 2;
  double right = all.x + all.w + COLUMN_GAP;
  double left = all.x - COLUMN_GAP - place->w;
  const HitloomVec2 corners[] = {
      {right, level},
      {right, level + HEIGHT + 2},
      {right, level - HEIGHT - 2},
      {left, level},
      {box.x + box.w + NEAR_GAP, level},
      {box.x - NEAR_GAP - place->w, level},
      {centred, box.y - NEAR_GAP - place->h},
      {centred, box.y + box.h + NEAR_GAP},
      {MAX(box.x, 0) + NEAR_GAP, MAX(box.y, 0) + NEAR_GAP},
  };

  if (box.x > view->width || box.y > view->height || box.x + box.w < 0 || box.y + box.h < 0)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
    place->x = round(corners[i].x);
    place->y = round(corners[i].y);
    if (is_free(view, taken, own, *place))
      return TRUE;
  }
  return FALSE;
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

void render_labels(cairo_t *cr, const RenderView *view, const GArray *labels, HitloomRect art) {
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(HitloomRect));
  HitloomRect all = render_rect_to_screen(view, art);

  for (guint i = 0; i < labels->len; i++) {
    HitloomRect box = render_rect_to_screen(view, g_array_index(labels, RenderLabel, i).world);

    g_array_append_val(taken, box);
    all = i > 0 || art.w > 0 ? doc_rect_union(all, box) : box;
  }
  for (guint i = 0, tried = 0; i < labels->len && tried < MAX_LABELS; i++) {
    const RenderLabel *label = &g_array_index(labels, RenderLabel, i);

    if (label->text == NULL)
      continue;

    HitloomVec2 size = render_label_size(cr, label->text);
    HitloomRect place = {0, 0, size.x, size.y};

    tried++;
    if (find_place(view, taken, i, all, &place)) {
      draw_leader(cr, place, g_array_index(taken, HitloomRect, i), label->color);
      render_label(cr, view, label->text, (HitloomVec2){place.x, place.y}, label->color);
      g_array_append_val(taken, place);
    }
  }
}
