#include "render/render-contact-sheet.h"

#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "render/render-frame.h"
#include "render/render-label.h"
#include "render/render-picture.h"
#include "render/render-shape.h"

#include <math.h>

/* In pixels of the picture. */
enum {
  MARGIN = 16,
  GAP = 8,
  LINE = 18,
  LEGEND_LINE = 25,
  CAPTION_HEIGHT = 2 * LINE + GAP,
  ROOM_BESIDE = 56, /* for the labels of the parts */
  ROOM_ABOVE = 26,
  USUAL_ART_SIDE = 200,
  USUAL_WIDTH = 1600,
  LEAST_WIDTH = 420,
  MOST_ZOOM = 16
};

typedef struct {
  const Doc *doc;
  const DocAnimation *animation;
  GPtrArray *frames; /* DocFrame, one for each cell */
  GPtrArray *parts;  /* HitloomPartDesc: those on show */
  HitloomRect reach; /* around all of them, from the origin */
  double zoom, columns;
  HitloomVec2 cell, size;
  double cells_top;
} ContactSheet;

static const HitloomStepDesc *step_at(const DocAnimation *animation, guint index) {
  return &g_array_index(animation->steps, HitloomStepDesc, index);
}

static GPtrArray *list_frames(const Doc *doc, const DocAnimation *animation) {
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *frames = g_ptr_array_new();

  for (guint i = 0; i < doc->frames->len; i++) {
    g_hash_table_insert(by_name, (gpointer)doc_frame(doc, i)->desc.name, doc->frames->pdata[i]);
    if (animation == NULL)
      g_ptr_array_add(frames, doc->frames->pdata[i]);
  }
  for (guint i = 0; animation != NULL && i < animation->steps->len; i++)
    g_ptr_array_add(frames, g_hash_table_lookup(by_name, step_at(animation, i)->frame));
  return frames;
}

static GPtrArray *list_parts(const Doc *doc, const GPtrArray *frames) {
  g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *parts = g_ptr_array_new();

  for (guint i = 0; i < frames->len; i++) {
    const DocFrame *frame = frames->pdata[i];

    for (guint k = 0; k < frame->boxes->len; k++)
      g_hash_table_add(used, (gpointer)doc_frame_box(frame, k)->desc.part);
  }
  for (guint i = 0; i < doc->parts->len; i++)
    if (g_hash_table_contains(used, doc_part(doc, i)->name))
      g_ptr_array_add(parts, (gpointer)doc_part(doc, i));
  return parts;
}

static HitloomRect find_reach(const GPtrArray *frames) {
  HitloomRect reach = {0};

  for (guint i = 0; i < frames->len; i++) {
    const DocFrame *frame = frames->pdata[i];
    HitloomRect content = doc_frame_content(frame);

    content.x -= frame->desc.origin.x;
    content.y -= frame->desc.origin.y;
    reach = doc_rect_union(reach, content);
  }
  return reach;
}

/* Returns where it ends. Measuring alone, it is given a surface of no size. */
static double paint_legend(cairo_t *cr, const ContactSheet *sheet) {
  RenderView view = {1, {0, 0}, (int)MIN(sheet->size.x, HITLOOM_MAX_SIDE), HITLOOM_MAX_SIDE, 1};
  HitloomVec2 at = {MARGIN, MARGIN + LEGEND_LINE};

  for (guint i = 0; i < sheet->parts->len; i++) {
    const HitloomPartDesc *part = sheet->parts->pdata[i];
    g_autofree char *text = g_strdup_printf("%s · %s", part->name, part->kind);
    double width = render_label_size(cr, text).x;

    if (at.x + width > sheet->size.x - MARGIN)
      at = (HitloomVec2){MARGIN, at.y + LEGEND_LINE};
    render_label(cr, &view, text, at, render_part_color(&view, part));
    at.x += width + GAP;
  }
  return at.y + (sheet->parts->len > 0 ? LEGEND_LINE + GAP : 0);
}

static void lay_out(ContactSheet *sheet) {
  g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 0, 0);
  g_autoptr(cairo_t) cr = cairo_create(nowhere);
  double count = sheet->frames->len;

  if (sheet->zoom == 0)
    sheet->zoom = CLAMP(floor(USUAL_ART_SIDE / MAX(sheet->reach.w, sheet->reach.h)), 1, MOST_ZOOM);
  sheet->cell = (HitloomVec2){ceil(sheet->reach.w * sheet->zoom) + 2 * ROOM_BESIDE,
                              ceil(sheet->reach.h * sheet->zoom) + 2 * ROOM_ABOVE};
  if (sheet->columns == 0) {
    double most = MAX(floor(USUAL_WIDTH / sheet->cell.x),
                      ceil(sqrt(count * (sheet->cell.y + CAPTION_HEIGHT) / sheet->cell.x)));

    sheet->columns = ceil(count / ceil(count / most)); /* so that the rows are about as full */
  }
  sheet->columns = MIN(sheet->columns, count);
  sheet->size.x = MAX(sheet->columns * (sheet->cell.x + GAP) - GAP + 2 * MARGIN, LEAST_WIDTH);
  sheet->cells_top = paint_legend(cr, sheet);
  sheet->size.y =
      sheet->cells_top + ceil(count / sheet->columns) * (sheet->cell.y + CAPTION_HEIGHT) + GAP;
}

static char *describe_step(const DocAnimation *animation, guint index) {
  const HitloomStepDesc *step = step_at(animation, index);
  g_autofree char *length =
      step->duration < 0 ? g_strdup(_("holds for ever"))
      : step->in_ticks
          ? g_strdup_printf(ngettext("%u tick", "%u ticks", step->duration), (guint)step->duration)
          : g_strdup_printf(_("%s ms"), base_number(step->duration).text);

  if (animation->desc.loop && index > 0 && index == animation->desc.loop_from)
    return g_strdup_printf(_("%s; the loop returns here"), length);
  return g_steal_pointer(&length);
}

static char *describe_sheet(const ContactSheet *sheet) {
  guint count = sheet->frames->len;

  if (sheet->animation == NULL)
    return g_strdup_printf(ngettext("%u frame", "%u frames", count), count);
  return g_strdup_printf(
      sheet->animation->desc.loop
          ? ngettext("%1$s: %2$u step, looping", "%1$s: %2$u steps, looping", count)
          : ngettext("%1$s: %2$u step, played once", "%1$s: %2$u steps, played once", count),
      sheet->animation->desc.name, count);
}

/* With its top-left at 0, 0. */
static void paint_cell(cairo_t *cr, const ContactSheet *sheet, guint index) {
  const DocFrame *frame = sheet->frames->pdata[index];
  RenderView view = {sheet->zoom,
                     {ROOM_BESIDE - round((sheet->reach.x + frame->desc.origin.x) * sheet->zoom),
                      ROOM_ABOVE - round((sheet->reach.y + frame->desc.origin.y) * sheet->zoom)},
                     (int)sheet->cell.x,
                     (int)sheet->cell.y,
                     1};
  g_autofree char *name = g_strdup_printf("%u  %s", index, frame->desc.name);
  g_autofree char *length =
      sheet->animation != NULL ? describe_step(sheet->animation, index) : NULL;

  render_text(cr, name, (HitloomVec2){0, sheet->cell.y + 2}, sheet->cell.x, render_ink(&view));
  if (length != NULL)
    render_text(cr, length, (HitloomVec2){0, sheet->cell.y + LINE}, sheet->cell.x,
                render_rgb(0x656874));
  cairo_rectangle(cr, 0, 0, sheet->cell.x, sheet->cell.y);
  cairo_clip(cr);
  render_set_color(cr, render_backdrop(&view), 1);
  cairo_paint(cr);
  render_frame(cr, &view, sheet->doc, frame,
               &(RenderFrameStyle){.origin = TRUE, .labels = TRUE, .quiet = sheet->zoom < 2});
}

static void paint_sheet(cairo_t *cr, gconstpointer data) {
  const ContactSheet *sheet = data;
  g_autofree char *title = describe_sheet(sheet);

  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  render_text(cr, title, (HitloomVec2){MARGIN, MARGIN}, sheet->size.x - 2 * MARGIN,
              render_ink(&(RenderView){0}));
  paint_legend(cr, sheet);
  for (guint i = 0; i < sheet->frames->len; i++) {
    cairo_save(cr);
    cairo_translate(cr, MARGIN + fmod(i, sheet->columns) * (sheet->cell.x + GAP),
                    sheet->cells_top +
                        floor(i / sheet->columns) * (sheet->cell.y + CAPTION_HEIGHT));
    paint_cell(cr, sheet, i);
    cairo_restore(cr);
  }
}

BasePicture *render_contact_sheet(const Doc *doc, const DocAnimation *animation, int zoom,
                                  int columns, GError **error) {
  g_autoptr(GPtrArray) frames = list_frames(doc, animation);
  g_autoptr(GPtrArray) parts = list_parts(doc, frames);
  ContactSheet sheet = {doc, animation, frames, parts, find_reach(frames), zoom, columns};

  if (frames->len == 0) {
    base_fail(error, _("There are no frames"));
    return NULL;
  }
  lay_out(&sheet);
  return render_to_picture(sheet.size.x, sheet.size.y, paint_sheet, &sheet, error);
}
