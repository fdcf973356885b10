#include "render/render-fairness.h"

#include "base/base-text.h"
#include "doc/doc-shape.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  MARGIN = 6, /* screen units around the map */
  RING_RADIUS = 5,
  PNG_SIDE = 560,
  PNG_LINE = 24
};

RenderLegend render_fairness_legend(const RenderView *view, const AnalysisFairness *fairness,
                                    AnalysisOutcome outcome) {
  /* They differ in lightness as well as in hue. */
  switch (outcome) {
  case ANALYSIS_PHANTOM:
    return (RenderLegend){_("Phantom hits"), _("A hit, though no pixels touch"),
                          render_themed(view, 0xD41A24, 0xF0474F), fairness->phantom};
  case ANALYSIS_GRAZE:
    return (RenderLegend){_("Grazes"), _("A hit, with only 1 to 3 pixels in common"),
                          render_themed(view, 0xFFC61A, 0xFFDB4D), fairness->grazes};
  case ANALYSIS_FORGIVEN:
    return (RenderLegend){_("Forgiven"), _("Pixels touch, and there is no hit"),
                          render_themed(view, 0x3D9BF0, 0x62B0F5), fairness->forgiven};
  default:
    return (RenderLegend){_("Agreed hits"), _("A hit, with 4 or more pixels in common"),
                          render_themed(view, 0xA9ADB8, 0x4E515C),
                          fairness->hits - fairness->phantom - fairness->grazes};
  }
}

void render_fairness_fit(RenderView *view, const AnalysisFairness *fairness) {
  HitloomRect area = doc_rect_from_area(fairness->area);

  view->zoom = MIN(MAX(view->width - 2 * MARGIN, 1) / MAX(area.w, 1),
                   MAX(view->height - 2 * MARGIN, 1) / MAX(area.h, 1));
  if (view->zoom > 3)
    view->zoom = floor(view->zoom);
  view->offset = (HitloomVec2){round(view->width / 2.0 - (area.x + area.w / 2) * view->zoom),
                               round(view->height / 2.0 - (area.y + area.h / 2) * view->zoom)};
}

static guint32 to_pixel(RenderColor color) {
  return 0xFF000000U | (guint32)lround(color.red * 255) << 16 |
         (guint32)lround(color.green * 255) << 8 | (guint32)lround(color.blue * 255);
}

/* One sample for each device pixel, so that the cost does not grow with the map. */
static void paint_outcomes(cairo_t *cr, const RenderView *view, const AnalysisFairness *fairness) {
  HitloomArea map = fairness->area;
  HitloomArea device =
      render_device_area(view, render_rect_to_screen(view, doc_rect_from_area(map)));
  guint32 pixels[ANALYSIS_FORGIVEN + 1] = {0};

  if (device.w <= 0 || device.h <= 0)
    return;

  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, device.w, device.h);
  guint8 *data = cairo_image_surface_get_data(image);

  for (int outcome = ANALYSIS_AGREED; outcome <= ANALYSIS_FORGIVEN; outcome++)
    pixels[outcome] = to_pixel(render_fairness_legend(view, fairness, outcome).color);
  for (int y = 0; data != NULL && y < device.h; y++) {
    guint32 *row = (guint32 *)(void *)(data + (gsize)y * cairo_image_surface_get_stride(image));

    for (int x = 0; x < device.w; x++) {
      HitloomVec2 at = render_to_world(view, (HitloomVec2){(device.x + x + 0.5) / view->density,
                                                           (device.y + y + 0.5) / view->density});

      row[x] = pixels[fairness->outcomes[(gsize)CLAMP(at.y - map.y, 0, map.h - 1) * map.w +
                                         (gsize)CLAMP(at.x - map.x, 0, map.w - 1)]];
    }
  }
  cairo_surface_mark_dirty(image);
  cairo_surface_set_device_scale(image, view->density, view->density);
  cairo_set_source_surface(cr, image, (double)device.x / view->density,
                           (double)device.y / view->density);
  cairo_paint(cr);
}

void render_fairness(cairo_t *cr, const RenderView *view, const AnalysisFairness *fairness) {
  HitloomVec2 worst =
      render_to_screen(view, (HitloomVec2){fairness->worst_at.x + 0.5, fairness->worst_at.y + 0.5});

  paint_outcomes(cr, view, fairness);
  if (fairness->phantom == 0)
    return;
  render_set_color(cr, render_ink(view), 1);
  cairo_set_line_width(cr, 1.5);
  cairo_new_path(cr);
  cairo_arc(cr, worst.x, worst.y, RING_RADIUS, 0, 2 * G_PI);
  cairo_stroke(cr);
}

static void paint_legend(cairo_t *cr, const RenderView *view, const AnalysisFairness *fairness) {
  g_autoptr(PangoLayout) text = pango_cairo_create_layout(cr);
  PangoFontDescription *font = pango_font_description_from_string("Cantarell, Sans 14px");

  pango_layout_set_font_description(text, font);
  pango_font_description_free(font);
  for (int outcome = ANALYSIS_AGREED; outcome <= ANALYSIS_FORGIVEN; outcome++) {
    RenderLegend line = render_fairness_legend(view, fairness, outcome);
    g_autofree char *words =
        g_strdup_printf("%s: %" G_GUINT64_FORMAT ". %s.", line.name, line.count, line.meaning);
    double y = view->height + (outcome - ANALYSIS_AGREED) * PNG_LINE + MARGIN;

    render_set_color(cr, line.color, 1);
    cairo_rectangle(cr, 2 * MARGIN, y + 2, 14, 14);
    cairo_fill(cr);
    render_set_color(cr, render_ink(view), 1);
    pango_layout_set_text(text, words, -1);
    cairo_move_to(cr, 2 * MARGIN + PNG_LINE, y);
    pango_cairo_show_layout(cr, text);
  }
}

static cairo_status_t append_bytes(void *file, const unsigned char *bytes, unsigned length) {
  g_byte_array_append(file, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *render_fairness_png(const AnalysisFairness *fairness) {
  RenderView view = {.width = PNG_SIDE, .height = PNG_SIDE, .density = 1};
  GByteArray *file = g_byte_array_new();

  render_fairness_fit(&view, fairness);
  view.height = (int)ceil(fairness->area.h * view.zoom) + 4 * MARGIN;
  view.offset.y = round(2 * MARGIN - fairness->area.y * view.zoom);

  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, view.width, view.height + 4 * PNG_LINE + 2 * MARGIN);
  g_autoptr(cairo_t) cr = cairo_create(image);

  render_set_color(cr, render_rgb(0xFFFFFF), 1);
  cairo_paint(cr);
  render_fairness(cr, &view, fairness);
  paint_legend(cr, &view, fairness);
  cairo_surface_write_to_png_stream(image, append_bytes, file);
  return g_byte_array_free_to_bytes(file);
}
