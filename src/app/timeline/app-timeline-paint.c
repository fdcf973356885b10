#include "app/timeline/app-timeline-paint.h"

#include "app/timeline/app-timeline-words.h"
#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "render/render-frame.h"
#include "render/render-shape.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  PADDING = 3,
  FONT_SIZE = 11,
  BLOCK = 8,  /* the width of the mark of a changed part */
  BADGE = 14, /* the height of a mark on a thumbnail */
  HATCH = 6   /* between the lines of a phase; it divides a column, so they join up */
};

typedef struct {
  cairo_t *cr;
  const RenderView *view;
  const AppEditor *editor;
  const AppChart *chart;
  const Doc *doc;
  PangoLayout *text;
  TimelineLayout layout;
  HitloomVec2 scroll;
  guint first, end;         /* the columns in sight */
  guint first_row, end_row; /* the parts in sight */
} Painter;

TimelineLayout app_timeline_layout(const AppEditor *editor, const AppChart *chart) {
  TimelineLayout layout = {.steps_top = TIMELINE_NAMES_BOTTOM};

  layout.times_top = layout.steps_top + (app_chart_has_repeats(chart) ? TIMELINE_BAND : 0);
  layout.phases_top = layout.times_top + (editor->animation >= 0 ? TIMELINE_BAND : 0);
  layout.rows_top = layout.phases_top + (app_chart_has_phases(chart) ? TIMELINE_BAND : 0);
  return layout;
}

static double column_left(const Painter *painter, guint position) {
  return TIMELINE_GUTTER + (double)position * TIMELINE_COLUMN - painter->scroll.x;
}

static double row_top(const Painter *painter, guint row) {
  return painter->layout.rows_top + (double)row * TIMELINE_ROW - painter->scroll.y;
}

static guint listed_index(const Painter *painter, guint position) {
  return g_array_index(painter->editor->listed, guint, position);
}

static void clip_from(const Painter *painter, double x, double y) {
  cairo_rectangle(painter->cr, x, y, painter->view->width, painter->view->height);
  cairo_clip(painter->cr);
}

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
  double y = row_top(painter, row) + 2;
  double height = TIMELINE_ROW - PADDING;
  double gap = held ? 0 : PADDING;

  if (here->len == 0)
    return;
  render_set_color(painter->cr, color, 0.35);
  cairo_rectangle(painter->cr, x + gap, y, TIMELINE_COLUMN - gap, height);
  cairo_fill(painter->cr);
  if (!held) {
    render_set_color(painter->cr, color, 1);
    cairo_rectangle(painter->cr, x + gap, y, BLOCK, height);
    cairo_fill(painter->cr);
  }
}

/* A plate for a mark, so that it reads over any art. It leaves the ink as the source. */
static void paint_plate(const Painter *painter, HitloomRect box) {
  render_set_color(painter->cr, render_backdrop(painter->view), 0.92);
  cairo_rectangle(painter->cr, box.x, box.y, box.w, box.h);
  cairo_fill(painter->cr);
  render_set_color(painter->cr, render_ink(painter->view), 1);
  cairo_set_line_width(painter->cr, 1);
}

/* An empty, dashed box. */
static void paint_unboxed_mark(const Painter *painter, double x) {
  paint_plate(painter, (HitloomRect){x, PADDING, BADGE, BADGE});
  render_set_color(painter->cr, render_themed(painter->view, 0xA85400, 0xFFB454), 1);
  cairo_set_line_width(painter->cr, 2);
  cairo_set_dash(painter->cr, (double[]){4, 4}, 2, 2);
  cairo_rectangle(painter->cr, x + 3, PADDING + 3, 8, 8);
  cairo_stroke(painter->cr);
  cairo_set_dash(painter->cr, NULL, 0, 0);
}

/* Two linked rings. */
static void paint_shared_mark(const Painter *painter, double right) {
  paint_plate(painter, (HitloomRect){right - 17, PADDING, 17, BADGE});
  cairo_set_line_width(painter->cr, 1.3);
  for (int ring = 0; ring < 2; ring++) {
    cairo_arc(painter->cr, right - 6 - 5 * ring, PADDING + BADGE / 2.0, 3.8, 0, 2 * G_PI);
    cairo_stroke(painter->cr);
  }
}

static void paint_marks(const Painter *painter, guint index, double x) {
  const AppFrameUse *use = app_chart_use(painter->chart, index);
  double right = x + TIMELINE_COLUMN - PADDING;

  if (doc_frame(painter->doc, index)->boxes->len == 0)
    paint_unboxed_mark(painter, x + PADDING);
  if (use->animations > 1)
    paint_shared_mark(painter, right);
  if (use->showings > 1) {
    g_autofree char *times = g_strdup_printf("×%u", use->showings);
    double width = 8.0 * (double)g_utf8_strlen(times, -1) + 4;
    HitloomRect box = {right - width, TIMELINE_NAMES_TOP - BADGE, width, BADGE};

    paint_plate(painter, box);
    paint_text(painter, times, box, PANGO_ALIGN_CENTER);
  }
}

/* Lines that rise for startup and fall for recovery. */
static void paint_hatching(cairo_t *cr, HitloomRect box, gboolean rising) {
  cairo_save(cr);
  cairo_rectangle(cr, box.x, box.y, box.w, box.h);
  cairo_clip(cr);
  for (int along = -3 * HATCH; along < box.w; along += HATCH) {
    cairo_move_to(cr, box.x + along, box.y + (rising ? box.h : 0));
    cairo_rel_line_to(cr, box.h, rising ? -box.h : box.h);
  }
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* Active is solid and a gap is a thin line, so that colour is not the only signal. */
static void paint_phase(const Painter *painter, AppPhase phase, HitloomRect box,
                        const char *label) {
  static const guint32 colors[APP_PHASE_COUNT] = {0x26A269, 0xC8283C, 0xC8283C, 0x3584E4};
  cairo_t *cr = painter->cr;

  render_set_color(cr, render_rgb(colors[phase]), phase == APP_PHASE_ACTIVE ? 1 : 0.16);
  cairo_rectangle(cr, box.x, box.y, box.w, box.h);
  cairo_fill(cr);
  render_set_color(cr, render_rgb(colors[phase]), 0.4);
  if (phase == APP_PHASE_STARTUP || phase == APP_PHASE_RECOVERY)
    paint_hatching(cr, box, phase == APP_PHASE_STARTUP);
  if (phase == APP_PHASE_GAP) {
    render_set_color(cr, render_rgb(colors[phase]), 1);
    cairo_rectangle(cr, box.x, box.y + box.h - 1, box.w, 1);
    cairo_fill(cr);
  }
  render_set_color(cr, phase == APP_PHASE_ACTIVE ? render_rgb(0xFFFFFF) : render_ink(painter->view),
                   1);
  paint_text(painter, label, box, PANGO_ALIGN_CENTER);
}

/* A repeated frame can be in several phases, which then share its column by their initials. */
static void paint_phases(const Painter *painter, guint index, double x) {
  guint phases = app_chart_use(painter->chart, index)->phases;
  int count = 0;

  for (AppPhase phase = 0; phase < APP_PHASE_COUNT; phase++)
    count += (phases >> phase & 1) != 0;

  HitloomRect box = {x, painter->layout.phases_top, (double)TIMELINE_COLUMN / MAX(count, 1),
                     TIMELINE_BAND};

  for (AppPhase phase = 0; phase < APP_PHASE_COUNT; phase++)
    if (phases >> phase & 1) {
      g_autofree char *initial = g_utf8_substring(app_phase_name(phase), 0, 1);

      paint_phase(painter, phase, box, count > 1 ? initial : app_phase_name(phase));
      box.x += box.w;
    }
}

static void paint_caption(const Painter *painter, const char *text, double x, int top, int bottom) {
  if (bottom > top)
    paint_text(painter, text, (HitloomRect){x + 2, top, TIMELINE_COLUMN - 4, bottom - top},
               PANGO_ALIGN_CENTER);
}

static void paint_heading(const Painter *painter, guint position) {
  guint index = listed_index(painter, position);
  const DocFrame *frame = doc_frame(painter->doc, index);
  const TimelineLayout *layout = &painter->layout;
  g_autofree char *steps = app_timeline_step_numbers(painter->chart, index);
  g_autofree char *times = app_timeline_step_times(painter->chart, index);
  double x = column_left(painter, position);

  paint_thumbnail(painter, frame, x);
  /* It is the end of a name that tells frames apart. */
  pango_layout_set_ellipsize(painter->text, PANGO_ELLIPSIZE_START);
  render_set_color(painter->cr, render_ink(painter->view), frame->boxes->len > 0 ? 1 : 0.6);
  paint_caption(painter, frame->desc.name, x, TIMELINE_NAMES_TOP, TIMELINE_NAMES_BOTTOM);
  pango_layout_set_ellipsize(painter->text, PANGO_ELLIPSIZE_END);
  render_set_color(painter->cr, render_ink(painter->view), 0.75);
  paint_caption(painter, steps, x, layout->steps_top, layout->times_top);
  paint_caption(painter, times, x, layout->times_top, layout->phases_top);
  paint_marks(painter, index, x);
  paint_phases(painter, index, x);
}

static void paint_column(const Painter *painter, guint position) {
  guint index = listed_index(painter, position);
  const DocFrame *before =
      position > 0 ? doc_frame(painter->doc, listed_index(painter, position - 1)) : NULL;
  gboolean marked = app_editor_is_marked(painter->editor, index);
  RenderColor accent = render_kind_color(painter->view, "hurt");
  double x = column_left(painter, position);
  cairo_t *cr = painter->cr;

  render_set_color(cr, marked ? accent : render_ink(painter->view),
                   marked ? 0.16 : 0.03 * (position % 2));
  cairo_rectangle(cr, x, 0, TIMELINE_COLUMN, painter->view->height);
  cairo_fill(cr);
  paint_heading(painter, position);
  cairo_save(cr);
  clip_from(painter, 0, painter->layout.rows_top);
  for (guint row = painter->first_row; row < painter->end_row; row++)
    paint_cell(painter, row, doc_frame(painter->doc, index), before, x);
  cairo_restore(cr);
  if (index == painter->editor->frame) {
    render_set_color(cr, accent, 1);
    cairo_set_line_width(cr, 2);
    cairo_rectangle(cr, x + 1, 1, TIMELINE_COLUMN - 2, painter->view->height - 2);
    cairo_stroke(cr);
  }
}

static void paint_row_name(const Painter *painter, const char *name, double top, double bottom) {
  if (bottom > top)
    paint_text(painter, name, (HitloomRect){1, top, TIMELINE_GUTTER - PADDING - 1, bottom - top},
               PANGO_ALIGN_RIGHT);
}

static gboolean part_is_selected(const Painter *painter, const char *part) {
  const DocFrame *frame = app_editor_frame(painter->editor);

  for (guint i = 0; i < frame->boxes->len; i++)
    if (doc_frame_box(frame, i)->desc.part == part &&
        doc_ids_has(painter->editor->selection, doc_frame_box(frame, i)->id))
      return TRUE;
  return FALSE;
}

/* The names at the left, and a stripe along the row of each selected part. */
static void paint_gutter(const Painter *painter) {
  const TimelineLayout *layout = &painter->layout;
  cairo_t *cr = painter->cr;

  render_set_color(cr, render_ink(painter->view), 0.55);
  paint_row_name(painter, _("Step"), layout->steps_top, layout->times_top);
  paint_row_name(painter, _("Time"), layout->times_top, layout->phases_top);
  paint_row_name(painter, _("Phase"), layout->phases_top, layout->rows_top);
  cairo_save(cr);
  clip_from(painter, 0, layout->rows_top);
  pango_layout_set_ellipsize(painter->text, PANGO_ELLIPSIZE_MIDDLE);
  for (guint row = painter->first_row; row < painter->end_row; row++) {
    const char *name = doc_part(painter->doc, row)->name;
    double top = row_top(painter, row);

    render_set_color(cr, render_ink(painter->view),
                     part_is_selected(painter, name) ? 0.16 : 0.035 * (row % 2));
    cairo_rectangle(cr, 0, top, painter->view->width, TIMELINE_ROW);
    cairo_fill(cr);
    render_set_color(cr, render_ink(painter->view), 0.9);
    paint_row_name(painter, name, top, top + TIMELINE_ROW);
  }
  cairo_restore(cr);
}

static PangoLayout *new_text(cairo_t *cr) {
  PangoLayout *text = pango_cairo_create_layout(cr);
  PangoFontDescription *font = pango_font_description_from_string("Cantarell, Sans");

  pango_font_description_set_absolute_size(font, FONT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(text, font);
  pango_font_description_free(font);
  pango_layout_set_single_paragraph_mode(text, TRUE);
  pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  return text;
}

void app_timeline_paint(cairo_t *cr, const RenderView *view, const AppEditor *editor,
                        const AppChart *chart, HitloomVec2 scroll) {
  g_autoptr(PangoLayout) text = new_text(cr);
  Painter painter = {.cr = cr,
                     .view = view,
                     .editor = editor,
                     .chart = chart,
                     .doc = app_editor_doc(editor),
                     .text = text,
                     .layout = app_timeline_layout(editor, chart),
                     .scroll = {round(scroll.x), round(scroll.y)},
                     .first = (guint)(scroll.x / TIMELINE_COLUMN),
                     .first_row = (guint)(scroll.y / TIMELINE_ROW)};

  painter.end = MIN(painter.first + view->width / TIMELINE_COLUMN + 2, editor->listed->len);
  painter.end_row =
      MIN(painter.first_row + MAX(view->height - painter.layout.rows_top, 0) / TIMELINE_ROW + 2,
          painter.doc->parts->len);
  paint_gutter(&painter);
  cairo_save(cr);
  clip_from(&painter, TIMELINE_GUTTER, 0);
  for (guint position = painter.first; position < painter.end; position++)
    paint_column(&painter, position);
  cairo_restore(cr);
}
