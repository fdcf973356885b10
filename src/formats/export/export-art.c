/* export-art.c: the art as a target can draw it. */
#include "art/art-image.h"
#include "base/base-png.h"
#include "base/base-work.h"
#include "doc/doc-query.h"
#include "doc/doc-save.h"
#include "doc/edit-frames.h"
#include "formats/export/export-state.h"

#include <math.h>
#include <string.h>

enum {
  SHEET_GAP = 1 /* px between frames, so that filtering does not blend them */
};

/* Returns what drawing it takes. */
static ExportArtFlags list_image(Export *export, const HitloomImageDesc *desc) {
  g_autofree char *path = doc_resolve_path(export->doc, desc->file);
  ExportImage image = {export_path_to(export, path), 0, 0, desc->has_color_key, desc->color_key};
  gboolean is_png = TRUE;

  art_image_measure(path, &image.width, &image.height, &is_png);
  g_array_append_val(export->state->art.images, image);
  return (desc->has_color_key ? EXPORT_ART_KEYED : 0) | (is_png ? 0 : EXPORT_ART_ANY_FORMAT) |
         (g_str_has_prefix(image.file, "../") ? EXPORT_ART_ELSEWHERE : 0);
}

static ExportArtFlags needs_of_cut(const HitloomCut *cut) {
  gboolean upright = cut->rotated == HITLOOM_UPRIGHT;
  gboolean trimmed = cut->offset_x != 0 || cut->offset_y != 0 ||
                     cut->width != (upright ? cut->region.w : cut->region.h) ||
                     cut->height != (upright ? cut->region.h : cut->region.w);

  return (trimmed ? EXPORT_ART_TRIMMED : 0) | (cut->art_flip != 0 ? EXPORT_ART_FLIPPED : 0) |
         (cut->rotated == HITLOOM_ROTATED_CW ? EXPORT_ART_TURNED_CW : 0) |
         (cut->rotated == HITLOOM_ROTATED_CCW ? EXPORT_ART_TURNED_CCW : 0);
}

/* For an image that cannot be read, the frame's own words are all there is. */
static gboolean resolve_cut(const DocFrame *frame, const ExportImage *image, HitloomCut *cut) {
  const HitloomCut *stated = &frame->desc.cut;

  if (image->width == 0)
    return stated->region.w > 0 &&
           hitloom_cut_resolve(stated, HITLOOM_MAX_SIDE, HITLOOM_MAX_SIDE, cut) == HITLOOM_OK;
  return !doc_frame_is_unmatched(frame) &&
         hitloom_cut_resolve(stated, image->width, image->height, cut) == HITLOOM_OK;
}

static ExportCell cell_without_art(const DocFrame *frame) {
  HitloomRect size = doc_frame_rect(frame);

  return (ExportCell){-1, {.width = (int)size.w, .height = (int)size.h}};
}

/* Describes the art where it lies. Returns what drawing it takes. */
static ExportArtFlags list_own_art(Export *export) {
  const Doc *doc = export->doc;
  ExportArt *art = &export->state->art;
  g_autoptr(GHashTable) by_file = g_hash_table_new(NULL, NULL);
  ExportArtFlags needs = doc->images->len > 1 ? EXPORT_ART_SEVERAL : 0;

  for (guint i = 0; i < doc->images->len; i++) {
    const HitloomImageDesc *desc = &g_array_index(doc->images, HitloomImageDesc, i);

    needs |= list_image(export, desc);
    g_hash_table_insert(by_file, (gpointer)desc->file, GUINT_TO_POINTER(i));
  }
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    ExportCell *cell = &art->cells[i];

    cell->image = GPOINTER_TO_INT(g_hash_table_lookup(by_file, frame->desc.image));
    if (doc->images->len > 0 &&
        resolve_cut(frame, &g_array_index(art->images, ExportImage, cell->image), &cell->cut))
      needs |= needs_of_cut(&cell->cut);
    else
      *cell = cell_without_art(frame);
  }
  return needs;
}

static HitloomArea lay_out_grid(const Doc *doc, ExportArt *art) {
  guint count = doc->frames->len;

  art->cell_width = art->cell_height = 1;
  for (guint i = 0; i < count; i++) {
    art->cell_width = MAX(art->cell_width, art->cells[i].cut.width);
    art->cell_height = MAX(art->cell_height, art->cells[i].cut.height);
  }
  art->columns = (int)ceil(sqrt((double)count * art->cell_height / art->cell_width));
  art->columns =
      CLAMP(MIN(art->columns, HITLOOM_MAX_SIDE / art->cell_width), 1, (int)MAX(count, 1));
  for (guint i = 0; i < count; i++) {
    art->cells[i].cut.region.x = (int)(i % art->columns) * art->cell_width;
    art->cells[i].cut.region.y = (int)(i / art->columns) * art->cell_height;
  }
  return (HitloomArea){0, 0, art->columns * art->cell_width,
                       (int)MAX((count + art->columns - 1) / art->columns, 1) * art->cell_height};
}

/* The first frame with each picture, as its index + 1. Also gives a width for rows of them. */
static GHashTable *find_distinct(const Doc *doc, const ExportArt *art, int *width) {
  GHashTable *firsts = g_hash_table_new(NULL, NULL);
  double pixels = 0;
  int widest = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    const HitloomCut *cut = &art->cells[i].cut;

    if (art->cells[i].image < 0 || g_hash_table_contains(firsts, doc_frame(doc, i)->art))
      continue;
    g_hash_table_insert(firsts, doc_frame(doc, i)->art, GUINT_TO_POINTER(i + 1));
    pixels += (double)(cut->width + SHEET_GAP) * (cut->height + SHEET_GAP);
    widest = MAX(widest, cut->width);
  }
  *width = (int)MIN(1.2 * sqrt(pixels) + widest, HITLOOM_MAX_SIDE);
  return firsts;
}

/* In the frames' order, so that people can find them. */
static HitloomArea lay_out_rows(const Doc *doc, ExportArt *art) {
  int width = 0, x = 0, y = 0;
  g_autoptr(GHashTable) firsts = find_distinct(doc, art, &width);
  HitloomArea used = {0};

  for (guint i = 0; i < doc->frames->len && used.h <= HITLOOM_MAX_SIDE; i++) {
    HitloomArea *region = &art->cells[i].cut.region;
    guint first = GPOINTER_TO_UINT(g_hash_table_lookup(firsts, doc_frame(doc, i)->art));

    if (first != i + 1) {
      *region = first > 0 ? art->cells[first - 1].cut.region : *region;
      continue;
    }
    if (x + region->w > width) {
      x = 0;
      y = used.h + SHEET_GAP;
    }
    region->x = x;
    region->y = y;
    used.w = MAX(used.w, x + region->w);
    used.h = MAX(used.h, y + region->h);
    x += region->w + SHEET_GAP;
  }
  return used;
}

static gboolean paste_frames(const Doc *doc, const ExportArt *art, BasePicture *sheet,
                             GError **error) {
  for (guint i = 0; i < doc->frames->len; i++) {
    const BasePicture *picture = doc_art_picture(doc_frame(doc, i)->art);
    HitloomArea region = art->cells[i].cut.region;

    if (!base_work_step(i, doc->frames->len))
      return base_work_fail_cancelled(error);
    for (int y = 0; picture != NULL && y < picture->height; y++)
      memcpy(base_picture_at(sheet, region.x, region.y + y), base_picture_at(picture, 0, y),
             4 * (gsize)picture->width);
  }
  return TRUE;
}

static gboolean write_sheet(Export *export, gboolean as_grid, GError **error) {
  const Doc *doc = export->doc;
  ExportArt *art = &export->state->art;

  g_array_set_size(art->images, 0);
  for (guint i = 0; i < doc->frames->len; i++) {
    const BasePicture *picture = doc_art_picture(doc_frame(doc, i)->art);

    art->cells[i] = picture == NULL
                        ? cell_without_art(doc_frame(doc, i))
                        : (ExportCell){0,
                                       {.region = {0, 0, picture->width, picture->height},
                                        .width = picture->width,
                                        .height = picture->height}};
  }

  HitloomArea size = as_grid ? lay_out_grid(doc, art) : lay_out_rows(doc, art);

  if (size.h == 0)
    return TRUE;
  if (size.h > HITLOOM_MAX_SIDE)
    return base_fail(error, _("The frames do not fit the limit of one sheet of 16,384 px a side"));

  g_autoptr(BasePicture) sheet = base_picture_new(size.w, size.h);

  if (sheet == NULL)
    return base_fail(error, _("There is not enough memory for the sheet"));
  if (!paste_frames(doc, art, sheet, error))
    return FALSE;

  ExportImage image = {g_strconcat(export->stem, ".sheet.png", NULL), size.w, size.h};
  g_autoptr(GBytes) png = base_png_encode(sheet, export->mark);

  g_array_append_val(art->images, image);
  export_bytes(export, image.file, png);
  return TRUE;
}

const ExportArt *export_art(Export *export, ExportArtFlags can, GError **error) {
  const Doc *doc = export->doc;
  ExportArt *art = &export->state->art;
  const char *missing = doc_missing_image(doc);

  art->cells = g_new0(ExportCell, MAX(doc->frames->len, 1));

  /* Packed art is on disk only once the document is saved, so an export has its own. */
  gboolean as_it_is =
      doc->packed == NULL && !(can & EXPORT_ART_AS_GRID) && (list_own_art(export) & ~can) == 0;

  if (missing != NULL && !as_it_is) {
    base_fail(error, _("The image “%s” is missing, and this format needs a sheet made from it"),
              missing);
    return NULL;
  }
  if (missing != NULL)
    export_loss(export, missing, _("An image is missing"));
  return as_it_is || write_sheet(export, (can & EXPORT_ART_AS_GRID) != 0, error) ? art : NULL;
}
