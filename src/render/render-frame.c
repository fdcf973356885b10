#include "render/render-frame.h"

#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "render/render-label.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <math.h>

static RenderEmphasis emphasis_of(const DocBox *box, const RenderFrameStyle *style) {
  if (style->quiet)
    return RENDER_QUIET;
  return style->selection != NULL && doc_ids_has(style->selection, box->id) ? RENDER_STRONG
                                                                            : RENDER_PLAIN;
}

static void paint_boxes(cairo_t *cr, const RenderView *view, const Doc *doc, const DocFrame *frame,
                        const RenderFrameStyle *style, RenderShapeFunc paint) {
  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    paint(cr, view, &box->desc.shape, doc_part_named(doc, box->desc.part), emphasis_of(box, style));
  }
}

static void paint_ghosts(cairo_t *cr, const RenderView *view, const DocFrame *frame,
                         const DocFrame *before) {
  for (guint i = 0; i < before->boxes->len; i++) {
    const DocBox *old = doc_frame_box(before, i);
    const DocBox *now = doc_frame_lookup(frame, old->id);

    if (now != NULL && !doc_shape_equal(&old->desc.shape, &now->desc.shape))
      render_guide(cr, view, &old->desc.shape);
  }
}

static void paint_art(cairo_t *cr, const RenderView *view, const Doc *doc, const DocFrame *frame,
                      const RenderFrameStyle *style) {
  const BasePicture *picture = doc_art_picture(frame->art);
  HitloomRect paper = doc_frame_rect(frame).w > 0 ? doc_frame_rect(frame) : doc_frame_extent(frame);

  if (style->checkerboard)
    render_checkerboard(cr, view, paper);
  paint_boxes(cr, view, doc, frame, style, render_shape_tint);
  if (picture != NULL)
    render_picture(cr, view, picture);
  else if (frame->desc.mask != NULL)
    render_mask(cr, view, frame->desc.mask, render_ink(view), 0.35);
  if (style->solid_pixels && frame->desc.mask != NULL)
    render_mask(cr, view, frame->desc.mask, render_rgb(0xE93DC0), 0.62);
  if (style->grid)
    render_pixel_grid(cr, view, paper);
}

/* A part with several shapes is labelled once. */
static void paint_labels(cairo_t *cr, const RenderView *view, const Doc *doc,
                         const DocFrame *frame) {
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(RenderLabel));
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;
    RenderLabel label = {g_hash_table_add(named, (gpointer)box->part) ? box->part : NULL,
                         hitloom_shape_bounds(&box->shape),
                         render_part_color(view, doc_part_named(doc, box->part))};

    if (box->shape.type == HITLOOM_POINT)
      label.world = doc_rect_inflate(label.world, RENDER_POINT_RADIUS / view->zoom);
    g_array_append_val(labels, label);
  }
  render_labels(cr, view, labels, frame->desc.mask);
}

void render_frame(cairo_t *cr, const RenderView *view, const Doc *doc, const DocFrame *frame,
                  const RenderFrameStyle *style) {
  paint_art(cr, view, doc, frame, style);
  if (style->ghost != NULL)
    paint_ghosts(cr, view, frame, style->ghost);
  paint_boxes(cr, view, doc, frame, style, render_shape);
  if (style->labels)
    paint_labels(cr, view, doc, frame);
  if (style->origin)
    render_origin(cr, view, frame->desc.origin, !style->quiet);
}

/* Cairo has painted into `picture` as premultiplied ARGB words. */
static void straighten_alpha(BasePicture *picture) {
  for (gsize i = 0; i < (gsize)picture->width * picture->height; i++) {
    guint8 *pixel = picture->rgba + 4 * i;
    guint32 argb = *(guint32 *)(void *)pixel;
    guint32 alpha = argb >> 24;

    for (int channel = 0; channel < 3 && alpha > 0; channel++)
      pixel[channel] = ((argb >> (16 - 8 * channel) & 255) * 255 + alpha / 2) / alpha;
    pixel[3] = alpha;
  }
}

BasePicture *render_frame_to_picture(const Doc *doc, const DocFrame *frame, int zoom,
                                     GError **error) {
  HitloomRect extent = doc_frame_extent(frame);
  double width = (ceil(extent.x + extent.w) - floor(extent.x)) * zoom;
  double height = (ceil(extent.y + extent.h) - floor(extent.y)) * zoom;
  BasePicture *picture =
      MAX(width, height) <= HITLOOM_MAX_SIDE ? base_picture_new((int)width, (int)height) : NULL;

  if (picture == NULL) {
    base_fail(error, _("The picture would be %.0f×%.0f px, over the limit of 16,384 px a side"),
              width, height);
    return NULL;
  }

  RenderView view = {.zoom = zoom,
                     .offset = {-floor(extent.x) * zoom, -floor(extent.y) * zoom},
                     .width = picture->width,
                     .height = picture->height,
                     .density = 1};
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
      picture->rgba, CAIRO_FORMAT_ARGB32, picture->width, picture->height, 4 * picture->width);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  gboolean roomy = zoom >= 3;

  render_frame(cr, &view, doc, frame,
               &(RenderFrameStyle){.origin = roomy, .labels = roomy, .quiet = !roomy});
  cairo_surface_finish(surface);
  straighten_alpha(picture);
  return picture;
}
