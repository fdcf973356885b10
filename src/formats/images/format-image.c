#include "formats/images/format-image.h"

#include "art/art-islands.h"
#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-query.h"
#include "doc/edit.h"
#include "formats/format-art.h"
#include "formats/images/format-reslice.h"

#include <jansson.h>
#include <math.h>

/* The areas to make frames of. Records in `source` how they were found. */
static GArray *find_cells(const BasePicture *picture, const FormatSlicing *slicing,
                          json_t *source) {
  if (slicing->cells == FORMAT_CELLS_ISLANDS) {
    json_object_set_new(source, "islands", json_true());
    return art_islands_find(picture);
  }

  ArtGrid whole = {picture->width, picture->height, 0, 0};
  ArtGrid grid = slicing->cells == FORMAT_CELLS_GRID     ? slicing->grid
                 : slicing->cells == FORMAT_CELLS_DETECT ? art_grid_detect(picture)
                                                         : whole;

  if (grid.cell_width == whole.cell_width && grid.cell_height == whole.cell_height &&
      grid.margin == 0)
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HitloomArea)),
                               &(HitloomArea){0, 0, picture->width, picture->height}, 1);
  json_object_set_new(source, "grid", json_pack("[ii]", grid.cell_width, grid.cell_height));
  json_object_set_new(source, "margin", json_integer(grid.margin));
  json_object_set_new(source, "spacing", json_integer(grid.spacing));
  return art_grid_slice(&grid, picture);
}

GArray *format_image_cells(const BasePicture *picture, const FormatSlicing *slicing) {
  json_t *source = json_object();
  GArray *cells = find_cells(picture, slicing, source);

  json_decref(source);
  return cells;
}

typedef struct {
  Doc *doc;
  const FormatSlicing *slicing;
  json_t *sources;
  GHashTable *names; /* of the frames so far, from the document's pool */
} Import;

/* Images in different folders may share a stem. */
static const char *claim_name(Import *import, const char *wanted) {
  const char *name = doc_intern(import->doc, wanted);

  for (int number = 2; !g_hash_table_add(import->names, (gpointer)name); number++) {
    g_autofree char *numbered = g_strdup_printf("%s-%d", wanted, number);

    name = doc_intern(import->doc, numbered);
  }
  return name;
}

static char *file_within(const Doc *doc, const char *path) {
  g_autofree char *absolute = base_path_absolute(path);

  return base_path_relative(absolute, doc->folder);
}

static gboolean lists_image(const Doc *doc, const char *file) {
  for (guint i = 0; i < doc->images->len; i++)
    if (g_str_equal(g_array_index(doc->images, HitloomImageDesc, i).file, file))
      return TRUE;
  return FALSE;
}

static FormatSlicing slicing_of(const Import *import, const FormatImage *image) {
  FormatSlicing slicing = *import->slicing;

  if (image->is_frame && slicing.cells == FORMAT_CELLS_DETECT)
    slicing.cells = FORMAT_CELLS_SINGLE;
  if (image->has_color_key && !slicing.has_color_key) {
    slicing.has_color_key = TRUE;
    slicing.color_key = image->color_key;
  }
  return slicing;
}

static gboolean add_image(Import *import, const FormatImage *image, GError **error) {
  Doc *doc = import->doc;
  g_autofree char *name = g_filename_display_name(image->path);
  g_autofree char *stem = image->name != NULL ? g_strdup(image->name) : base_path_stem(image->path);
  g_autofree char *file = file_within(doc, image->path);

  if (!g_utf8_validate(file, -1, NULL))
    return base_fail(error, _("The name of “%s” is not UTF-8; rename it"), name);
  if (lists_image(doc, file))
    return base_fail(error, _("“%s” is given twice"), name);

  json_t *source = json_pack("{ss}", "file", file);
  FormatSlicing slicing = slicing_of(import, image);
  g_autoptr(GArray) cells = find_cells(image->picture, &slicing, source);

  if (image->folder_depth > 0)
    json_object_set_new(source, "folder_depth", json_integer(image->folder_depth));
  json_object_set_new(source, "digest", format_reslice_digest(image->picture));
  json_array_append_new(import->sources, source);
  if (cells->len == 0)
    return base_fail(error, _("No whole cell of “%s” (%d×%d px) holds any art"), name,
                     image->picture->width, image->picture->height);
  if (doc->frames->len + cells->len > HITLOOM_MAX_FRAMES)
    return base_fail(error, _("“%s” would make more frames than the limit of 100,000"), name);
  for (guint i = 0; i < cells->len; i++) {
    g_autofree char *numbered = g_strdup_printf("%s_%u", stem, i);

    doc_add_frame(doc, &(HitloomFrameDesc){
                           .name = claim_name(import, cells->len > 1 ? numbered : stem),
                           .image = doc->images->len > 0 ? file : NULL,
                           .cut.region = g_array_index(cells, HitloomArea, i),
                       });
  }
  doc_add_image(doc, &(HitloomImageDesc){.file = file,
                                         .has_color_key = slicing.has_color_key,
                                         .color_key = slicing.color_key});
  return TRUE;
}

typedef struct {
  const char *sprite; /* from the document's pool, or NULL */
  int clearance;      /* how far above its bottom edge a frame's solid pixels end */
} Footing;

static int compare_footings(gconstpointer first, gconstpointer second) {
  const Footing *a = first;
  const Footing *b = second;

  return a->sprite != b->sprite ? g_strcmp0(a->sprite, b->sprite) : a->clearance - b->clearance;
}

/* For each sprite, the clearance that most of its frames have; the lowest, in a tie. */
static GHashTable *find_ground_lines(const Doc *doc) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Footing));
  GHashTable *lines = g_hash_table_new(NULL, NULL);
  guint most = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    HitloomArea bounds = frame->desc.bounds;
    Footing footing = {frame->desc.sprite, (int)doc_frame_rect(frame).h - (bounds.y + bounds.h)};

    if (bounds.h > 0)
      g_array_append_val(all, footing);
  }
  g_array_sort(all, compare_footings);
  for (guint i = 0, run = 0; i < all->len; i++) {
    const Footing *footing = &g_array_index(all, Footing, i);

    run = i > 0 && compare_footings(footing - 1, footing) == 0 ? run + 1 : 1;
    if (run > most || !g_hash_table_contains(lines, footing->sprite)) {
      most = run;
      g_hash_table_insert(lines, (gpointer)footing->sprite, GINT_TO_POINTER(footing->clearance));
    }
  }
  return lines;
}

gboolean format_image_place_origins(Doc *doc, const FormatSlicing *slicing, GError **error) {
  g_autoptr(GHashTable) ground_lines = find_ground_lines(doc);

  for (guint i = 0; i < doc->frames->len; i++) {
    HitloomRect rect = doc_frame_rect(doc_frame(doc, i));
    int clearance =
        slicing->origin == FORMAT_ORIGIN_FEET
            ? GPOINTER_TO_INT(g_hash_table_lookup(ground_lines, doc_frame(doc, i)->desc.sprite))
            : 0;
    HitloomVec2 origin = {floor(rect.w / 2), rect.h - clearance};

    if (slicing->origin == FORMAT_ORIGIN_TOP_LEFT)
      origin = (HitloomVec2){0, 0};
    else if (slicing->origin == FORMAT_ORIGIN_CENTER)
      origin.y = floor(rect.h / 2);
    else if (slicing->origin == FORMAT_ORIGIN_POINT)
      origin = slicing->origin_point;
    if (!edit_set_origin(doc, i, origin, error))
      return FALSE;
  }
  return TRUE;
}

Doc *format_image_import(const FormatImage *images, guint count, const FormatSlicing *slicing,
                         GError **error) {
  g_return_val_if_fail(count > 0, NULL);

  g_autofree char *first = base_path_absolute(images[0].path);
  g_autofree char *folder = g_path_get_dirname(first);
  g_autofree char *name = g_filename_display_name(images[0].path);
  g_autofree BasePicture **pictures = g_new(BasePicture *, count);
  g_autoptr(Doc) doc = doc_new(folder);
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  Import import = {doc, slicing, json_array(), names};
  gboolean added = TRUE;

  for (guint i = 0; i < count && added; i++) {
    pictures[i] = images[i].picture;
    added = add_image(&import, &images[i], error);
  }

  g_autofree char *source = json_dumps(import.sources, 0);

  json_decref(import.sources);
  doc->settings.source = doc_intern(doc, source);
  if (!added || !format_art_attach(doc, pictures, name, NULL, error) ||
      !format_image_place_origins(doc, slicing, error))
    return NULL;
  return g_steal_pointer(&doc);
}

Doc *format_image_blank(int width, int height, const FormatSlicing *slicing, GError **error) {
  g_autofree char *folder = g_get_current_dir();
  g_autoptr(Doc) doc = doc_new(folder);

  if (MIN(width, height) < 1 || MAX(width, height) > HITLOOM_MAX_SIDE) {
    base_fail(error, _("A frame’s sides must be from 1 px to the limit of 16,384 px"));
    return NULL;
  }
  doc_add_frame(doc,
                &(HitloomFrameDesc){.name = "frame_0", .cut = {.width = width, .height = height}});
  return format_image_place_origins(doc, slicing, error) ? g_steal_pointer(&doc) : NULL;
}
