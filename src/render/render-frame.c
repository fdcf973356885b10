#include "render/render-frame.h"

#include "doc/doc-shape.h"
#include "render/render-label.h"
#include "render/render-paper.h"
#include "render/render-picture.h"
#include "render/render-pixels.h"
#include "render/render-shape.h"

#include <math.h>

enum {
  MOST_BOXES_ALL_NAMED = 10
};

static RenderEmphasis emphasis_of(const DocBox *box, const RenderFrameStyle *style) {
  if (style->quiet)
    return RENDER_QUIET;
  return style->selection != NULL && doc_ids_has(style->selection, box->id) ? RENDER_STRONG
                                                                            : RENDER_PLAIN;
}

typedef struct {
  const HitloomShape *shape;
  const HitloomPartDesc *part;
  RenderEmphasis emphasis;
} SeenBox;

static GArray *boxes_in_sight(const RenderView *view, const Doc *doc, const DocFrame *frame,
                              const RenderFrameStyle *style) {
  GArray *seen = g_array_new(FALSE, FALSE, sizeof(SeenBox));

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (render_shape_is_in_sight(view, &box->desc.shape)) {
      SeenBox one = {&box->desc.shape, doc_part_named(doc, box->desc.part),
                     emphasis_of(box, style)};

      g_array_append_val(seen, one);
    }
  }
  return seen;
}

typedef void (*AddRectFunc)(RenderLayer *layer, const HitloomShape *rect,
                            const HitloomPartDesc *part, RenderEmphasis emphasis);

/* Rectangles lie under the other shapes, so that one pass of the layer paints them all. */
static void paint_boxes(RenderLayer *layer, const GArray *seen, AddRectFunc add_rect,
                        RenderShapeFunc paint_other) {
  for (guint i = 0; i < seen->len; i++) {
    const SeenBox *box = &g_array_index(seen, SeenBox, i);

    if (box->shape->type == HITLOOM_RECT)
      add_rect(layer, box->shape, box->part, box->emphasis);
  }
  for (guint i = 0; i < seen->len; i++) {
    const SeenBox *box = &g_array_index(seen, SeenBox, i);

    if (box->shape->type != HITLOOM_RECT)
      paint_other(render_layer_flush(layer), render_layer_view(layer), box->shape, box->part,
                  box->emphasis);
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

static void paint_art_and_boxes(cairo_t *cr, const RenderView *view, const Doc *doc,
                                const DocFrame *frame, const RenderFrameStyle *style) {
  HitloomRect paper = doc_frame_rect(frame).w > 0 ? doc_frame_rect(frame) : doc_frame_extent(frame);
  g_autoptr(GArray) seen = boxes_in_sight(view, doc, frame, style);
  g_autoptr(RenderLayer) layer = render_layer_new(cr, view);

  if (style->checkerboard)
    render_layer_add_checkerboard(layer, paper);
  paint_boxes(layer, seen, render_layer_add_rect_tint, render_shape_tint);
  if (doc_art_picture(frame->art) != NULL)
    render_layer_add_art(layer, frame->art);
  else if (frame->desc.mask != NULL)
    render_layer_add_mask(layer, frame->desc.mask, render_ink(view), 0.35);
  if (style->solid_pixels && frame->desc.mask != NULL)
    render_layer_add_mask(layer, frame->desc.mask, render_rgb(0xE93DC0), 0.62);
  if (style->grid)
    render_layer_add_pixel_grid(layer, paper);
  if (style->ghost != NULL)
    paint_ghosts(render_layer_flush(layer), view, frame, style->ghost);
  paint_boxes(layer, seen, render_layer_add_rect, render_shape);
}

/* Each part has its pick of places before any is named again, which a crowded frame goes without.
 */
static void paint_labels(cairo_t *cr, const RenderView *view, const Doc *doc,
                         const DocFrame *frame) {
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(RenderLabel));
  g_autoptr(GArray) repeats = g_array_new(FALSE, FALSE, sizeof(RenderLabel));
  g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;
    gboolean first = g_hash_table_add(named, (gpointer)box->part);
    RenderLabel label = {first || frame->boxes->len <= MOST_BOXES_ALL_NAMED ? box->part : NULL,
                         hitloom_shape_bounds(&box->shape),
                         render_part_color(view, doc_part_named(doc, box->part))};

    if (box->shape.type == HITLOOM_POINT)
      label.world = doc_rect_inflate(label.world, RENDER_POINT_RADIUS / view->zoom);
    g_array_append_val(first ? labels : repeats, label);
  }
  g_array_append_vals(labels, repeats->data, repeats->len);
  render_labels(cr, view, labels, frame->desc.mask);
}

void render_frame(cairo_t *cr, const RenderView *view, const Doc *doc, const DocFrame *frame,
                  const RenderFrameStyle *style) {
  paint_art_and_boxes(cr, view, doc, frame, style);
  if (style->labels)
    paint_labels(cr, view, doc, frame);
  if (style->origin)
    render_origin(cr, view, frame->desc.origin, !style->quiet);
}

typedef struct {
  const Doc *doc;
  const DocFrame *frame;
  RenderView view;
} Portrait;

static void paint_portrait(cairo_t *cr, gconstpointer data) {
  const Portrait *portrait = data;
  gboolean roomy = portrait->view.zoom >= 3;

  render_frame(cr, &portrait->view, portrait->doc, portrait->frame,
               &(RenderFrameStyle){.origin = roomy, .labels = roomy, .quiet = !roomy});
}

BasePicture *render_frame_to_picture(const Doc *doc, const DocFrame *frame, int zoom,
                                     GError **error) {
  HitloomRect extent = doc_frame_extent(frame);
  double width = (ceil(extent.x + extent.w) - floor(extent.x)) * zoom;
  double height = (ceil(extent.y + extent.h) - floor(extent.y)) * zoom;
  RenderView view = {.zoom = zoom,
                     .offset = {-floor(extent.x) * zoom, -floor(extent.y) * zoom},
                     .width = (int)MIN(width, HITLOOM_MAX_SIDE),
                     .height = (int)MIN(height, HITLOOM_MAX_SIDE),
                     .density = 1};

  return render_to_picture(width, height, paint_portrait, &(Portrait){doc, frame, view}, error);
}
