#include "app/timeline/app-timeline-paint.h"

#include "doc/doc-shape.h"
#include "render/render-frame.h"
#include "render/render-shape.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  PADDING = 3,
  TALLEST_ROW = 11,
  LOWEST_ROW = 3,
  ROWS_HEIGHT = 55
};

typedef struct {
  cairo_t *cr;
  const RenderView *view;
  const Doc *doc;
  PangoLayout *text;
  int row_height;
  guint rows;
} Painter;

/* Cut short from the start, since it is the end of a name that tells frames apart. */
static void paint_text(const Painter *painter, const char *text, HitloomRect box,
                       PangoAlignment alignment) {
  int height = 0;

  pango_layout_set_text(painter->text, text, -1);
  pango_layout_set_width(painter->text, (int)box.w * PANGO_SCALE);
  pango_layout_set_alignment(painter->text, alignment);
  pango_layout_get_pixel_size(painter->text, NULL, &height);
  cairo_move_to(painter->cr, box.x, box.y + floor((box.h - height) / 2));
  pango_cairo_show_layout(painter->cr, painter->text);
  cairo_new_path(painter->cr);
}

static void paint_thumbnail(const Painter *painter, const DocFrame *frame, double x) {
  HitloomRect content = doc_frame_content(frame);
  HitloomRect extent = doc_frame_extent(frame);
  RenderView view = *painter->view;

  view.width = TIMELINE_COLUMN - 2 * PADDING;
  view.height = TIMELINE_NAMES_TOP - PADDING;
  /* Enlarged by the frame's size, so that frames of one size keep one scale. */
  view.zoom = MIN(MIN(view.width / content.w, view.height / content.h),
                  MAX(floor(MIN(view.width / extent.w, view.height / extent.h)), 1));
  view.offset = (HitloomVec2){round(view.width / 2.0 - (content.x + content.w / 2) * view.zoom),
                              round(view.height / 2.0 - (content.y + content.h / 2) * view.zoom)};
  cairo_save(painter->cr);
  cairo_translate(painter->cr, x + PADDING, PADDING);
  cairo_rectangle(painter->cr, 0, 0, view.width, view.height);
  cairo_clip(painter->cr);
  render_frame(painter->cr, &view, painter->doc, frame, &(RenderFrameStyle){.quiet = TRUE});
  cairo_restore(painter->cr);
}

static gboolean same_shapes(const DocFrame *a, const DocIds *in_a, const DocFrame *b,
                            const DocIds *in_b) {
  gboolean same = in_a->len == in_b->len;

  for (guint i = 0; i < in_a->len && same; i++) {
    DocShape moved;

    doc_shape_init(&moved, &doc_frame_lookup(a, g_array_index(in_a, DocId, i))->desc.shape);
    doc_shape_translate(&moved, (HitloomVec2){b->desc.origin.x - a->desc.origin.x,
                                              b->desc.origin.y - a->desc.origin.y});
    same = doc_shape_equal(&moved.shape,
                           &doc_frame_lookup(b, g_array_index(in_b, DocId, i))->desc.shape);
  }
  return same;
}

/* A bar where the part is present. Where it has changed, the bar breaks and begins with a block. */
static void paint_cell(const Painter *painter, guint row, const DocFrame *frame,
                       const DocFrame *before, double x) {
  const HitloomPartDesc *part = doc_part(painter->doc, row);
  g_autoptr(DocIds) here = doc_frame_match(painter->doc, frame, part->name, NULL);
  g_autoptr(DocIds) there =
      before != NULL ? doc_frame_match(painter->doc, before, part->name, NULL) : doc_ids_new();
  gboolean held = before != NULL && same_shapes(before, there, frame, here);
  RenderColor color = render_part_color(painter->view, part);
  double y = TIMELINE_ROWS_TOP + (double)row * painter->row_height + 1;
  double height = painter->row_height - (painter->row_height > 5 ? 3 : 1);
  double gap = held ? 0 : PADDING;

  if (here->len == 0)
    return;
  render_set_color(painter->cr, color, 0.35);
  cairo_rectangle(painter->cr, x + gap, y, TIMELINE_COLUMN - gap, height);
  cairo_fill(painter->cr);
  if (!held) {
    render_set_color(painter->cr, color, 1);
    cairo_rectangle(painter->cr, x + gap, y, TALLEST_ROW - PADDING, height);
    cairo_fill(painter->cr);
  }
}

static void paint_column(const Painter *painter, const AppEditor *editor, guint position, double x,
                         gboolean marked) {
  guint index = g_array_index(editor->listed, guint, position);
  const DocFrame *frame = doc_frame(painter->doc, index);
  const DocFrame *before =
      position > 0 ? doc_frame(painter->doc, g_array_index(editor->listed, guint, position - 1))
                   : NULL;
  RenderColor accent = render_kind_color(painter->view, "hurt");
  cairo_t *cr = painter->cr;

  render_set_color(cr, marked ? accent : render_ink(painter->view),
                   marked ? 0.16 : 0.03 * (position % 2));
  cairo_rectangle(cr, x, 0, TIMELINE_COLUMN, painter->view->height);
  cairo_fill(cr);
  paint_thumbnail(painter, frame, x);
  render_set_color(cr, render_ink(painter->view), frame->boxes->len > 0 ? 1 : 0.6);
  paint_text(painter, frame->desc.name,
             (HitloomRect){x + 2, TIMELINE_NAMES_TOP, TIMELINE_COLUMN - 4,
                           TIMELINE_ROWS_TOP - TIMELINE_NAMES_TOP},
             PANGO_ALIGN_CENTER);
  for (guint row = 0; row < painter->rows; row++)
    paint_cell(painter, row, frame, before, x);
  if (index == editor->frame) {
    render_set_color(cr, accent, 1);
    cairo_set_line_width(cr, 2);
    cairo_rectangle(cr, x + 1, 1, TIMELINE_COLUMN - 2, painter->view->height - 2);
    cairo_stroke(cr);
  }
}

static void paint_part_names(const Painter *painter) {
  render_set_color(painter->cr, render_ink(painter->view), 0.75);
  pango_layout_set_ellipsize(painter->text, PANGO_ELLIPSIZE_END);
  for (guint row = 0; row < painter->rows && painter->row_height == TALLEST_ROW; row++)
    paint_text(painter, doc_part(painter->doc, row)->name,
               (HitloomRect){0, TIMELINE_ROWS_TOP + (double)row * TALLEST_ROW - 1,
                             TIMELINE_GUTTER - 2 * PADDING, TALLEST_ROW},
               PANGO_ALIGN_RIGHT);
}

static PangoLayout *new_text(cairo_t *cr) {
  PangoLayout *text = pango_cairo_create_layout(cr);
  PangoFontDescription *font = pango_font_description_from_string("Cantarell, Sans");

  pango_font_description_set_absolute_size(font, TALLEST_ROW * PANGO_SCALE);
  pango_layout_set_font_description(text, font);
  pango_font_description_free(font);
  pango_layout_set_single_paragraph_mode(text, TRUE);
  pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_START);
  return text;
}

void app_timeline_paint(cairo_t *cr, const RenderView *view, const AppEditor *editor,
                        double scroll) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(PangoLayout) text = new_text(cr);
  guint rows = MIN(doc->parts->len, ROWS_HEIGHT / LOWEST_ROW);
  Painter painter = {cr, view, doc, text, MIN(ROWS_HEIGHT / (int)MAX(rows, 1), TALLEST_ROW), rows};
  guint first = (guint)(scroll / TIMELINE_COLUMN);
  guint end = MIN(first + view->width / TIMELINE_COLUMN + 2, editor->listed->len);

  cairo_save(cr);
  cairo_rectangle(cr, TIMELINE_GUTTER, 0, view->width, view->height);
  cairo_clip(cr);
  for (guint position = first; position < end; position++)
    paint_column(&painter, editor, position,
                 TIMELINE_GUTTER + (double)position * TIMELINE_COLUMN - round(scroll),
                 app_editor_is_marked(editor, g_array_index(editor->listed, guint, position)));
  cairo_restore(cr);
  paint_part_names(&painter);
}
