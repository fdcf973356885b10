#include "formats/tiled/tiled-art.h"

#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/doc-save.h"
#include "doc/edit-frames.h"
#include "formats/import/import-record.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-tileset.h"
#include "formats/tiled/tiled-xml.h"

typedef struct {
  int width, height; /* zero when the file cannot be read */
  gboolean is_png;
} Measure;

/* The document's images. */
typedef struct {
  GArray *measures;                        /* Measure */
  GHashTable *by_file, *by_path, *by_name; /* indexes, from 1 */
} Images;

static const HitloomImageDesc *image_at(const Doc *doc, guint index) {
  return &g_array_index(doc->images, HitloomImageDesc, index);
}

static char *folded_name(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);

  return g_utf8_casefold(name, -1);
}

static Images list_images(const Doc *doc) {
  Images images = {g_array_new(FALSE, FALSE, sizeof(Measure)), g_hash_table_new(NULL, NULL),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};

  for (guint i = 0; i < doc->images->len; i++) {
    g_autofree char *path = doc_resolve_path(doc, image_at(doc, i)->file);
    Measure measure = {0};

    art_image_measure(path, &measure.width, &measure.height, &measure.is_png);
    g_array_append_val(images.measures, measure);
    g_hash_table_insert(images.by_file, (gpointer)image_at(doc, i)->file, GUINT_TO_POINTER(i + 1));
    g_hash_table_insert(images.by_path, base_path_real(path), GUINT_TO_POINTER(i + 1));
    g_hash_table_insert(images.by_name, folded_name(path), GUINT_TO_POINTER(i + 1));
  }
  return images;
}

static void clear_images(Images *images) {
  g_array_unref(images->measures);
  g_hash_table_unref(images->by_file);
  g_hash_table_unref(images->by_path);
  g_hash_table_unref(images->by_name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Images, clear_images)

static Measure measure_of(const Images *images, int image) {
  return image >= 0 && (guint)image < images->measures->len
             ? g_array_index(images->measures, Measure, image)
             : (Measure){0};
}

static int image_of(const Images *images, const DocFrame *frame) {
  return MAX(1, GPOINTER_TO_INT(g_hash_table_lookup(images->by_file, frame->desc.image))) - 1;
}

/* Zero size unless a tile can show the frame as it is stored. */
static HitloomArea plain_region(const Images *images, const DocFrame *frame) {
  Measure image = measure_of(images, image_of(images, frame));
  HitloomCut cut;
  gboolean plain =
      image.width > 0 && !doc_frame_is_unmatched(frame) &&
      hitloom_cut_resolve(&frame->desc.cut, image.width, image.height, &cut) == HITLOOM_OK &&
      cut.rotated == HITLOOM_UPRIGHT && cut.art_flip == 0 && cut.offset_x == 0 &&
      cut.offset_y == 0 && cut.width == cut.region.w && cut.height == cut.region.h;

  return plain ? cut.region : (HitloomArea){0};
}

static char *sheet_name(const Export *export) {
  return g_strconcat(export->stem, ".sheet.png", NULL);
}

/* ---- A new tileset ---- */

/* Attributes that are missing mean 0. */
static void set_unless_absent(TiledEdit *edit, const char *name, int value) {
  if (value != 0 || tiled_edit_get(edit->root, name) != NULL)
    tiled_edit_set_number(edit, edit->root, name, value);
}

void tiled_write_grid(TiledTarget *target, const TiledGrid *grid, int width, int height) {
  TiledEdit *edit = &target->edit;
  xmlNode *image = tiled_edit_child(edit->root, "image");

  tiled_edit_set_number(edit, edit->root, "tilewidth", grid->width);
  tiled_edit_set_number(edit, edit->root, "tileheight", grid->height);
  set_unless_absent(edit, "spacing", grid->spacing);
  set_unless_absent(edit, "margin", grid->margin);
  tiled_edit_set_number(edit, edit->root, "tilecount", grid->columns * grid->rows);
  tiled_edit_set_number(edit, edit->root, "columns", grid->columns);
  tiled_edit_set_number(edit, image, "width", width);
  tiled_edit_set_number(edit, image, "height", height);
}

static gboolean find_plain_grid(const Doc *doc, const Images *images, TiledGrid *grid) {
  g_autofree HitloomArea *regions = g_new(HitloomArea, doc->frames->len + 1);
  Measure image = measure_of(images, 0);

  if (doc->images->len != 1 || doc->packed != NULL ||
      !(image.is_png ||
        g_regex_match_simple("\\.(bmp|jpe?g)$", image_at(doc, 0)->file, G_REGEX_CASELESS, 0)))
    return FALSE;
  for (guint i = 0; i < doc->frames->len; i++)
    regions[i] = plain_region(images, doc_frame(doc, i));
  return tiled_grid_find(regions, doc->frames->len, grid) &&
         tiled_grid_fit(grid, image.width, image.height, "", NULL);
}

void tiled_begin_art(TiledTarget *target) {
  const Export *export = target->export;
  TiledEdit *edit = &target->edit;
  xmlNode *element = tiled_edit_child(edit->root, "image");
  g_auto(Images) images = list_images(export->doc);
  g_autofree char *sheet = sheet_name(export);
  TiledGrid grid;

  tiled_edit_set(edit, edit->root, "name", export->stem);
  tiled_edit_set(edit, element, "source", sheet);
  if (!find_plain_grid(export->doc, &images, &grid))
    return;

  const HitloomImageDesc *image = image_at(export->doc, 0);
  g_autofree char *path = doc_resolve_path(export->doc, image->file);
  g_autofree char *source = export_path_to(export, path);
  g_autofree char *key = g_strdup_printf("%06x", image->color_key);

  tiled_edit_set(edit, element, "source", source);
  tiled_edit_set(edit, element, "trans", image->has_color_key ? key : NULL);
  tiled_write_grid(target, &grid, measure_of(&images, 0).width, measure_of(&images, 0).height);
}

/* ---- The tiles' art ---- */

/* The document's image that a tileset or a tile shows, or -1. A stale path counts by its name, as
 * it does for the importer. */
static int find_image(const TiledTarget *target, const Images *images, const json_t *owner) {
  const char *reference = tiled_text(owner, "image");

  if (reference == NULL)
    return -1;

  g_autofree char *path = tiled_file_resolve(target->reader.file, reference);
  gboolean exists = g_file_test(path, G_FILE_TEST_IS_REGULAR);
  g_autofree char *key = exists ? base_path_real(path) : folded_name(path);

  return GPOINTER_TO_INT(g_hash_table_lookup(exists ? images->by_path : images->by_name, key)) - 1;
}

static gboolean cut_grid(TiledTarget *target, const Images *images, GError **error) {
  const json_t *root = target->reader.file->root;
  const char *file = json_string_value(json_object_get(root, "image"));
  int image = find_image(target, images, root);
  Measure size = measure_of(images, image);
  TiledGrid grid;

  if (image < 0)
    return base_fail(
        error, _("its image “%s” is not one that the frames are cut from; export to a new file"),
        file);
  if (size.width == 0)
    return base_fail(error, _("its image “%s” cannot be read"), file);
  if (!tiled_grid_read(root, &grid, error) ||
      !tiled_grid_fit(&grid, size.width, size.height, file, error))
    return FALSE;
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0; column < MIN(grid.columns, grid.stride); column++) {
      TiledSlot *slot = tiled_target_slot(target, row * grid.stride + column);

      slot->image = image;
      slot->area = tiled_grid_region(&grid, column, row);
    }
  if (!target->is_source && grid.stride == grid.columns)
    tiled_write_grid(target, &grid, size.width, size.height);
  return TRUE;
}

static gboolean cut_collection(TiledTarget *target, const Images *images, GError **error) {
  for (GTreeNode *at = g_tree_node_first(target->slots); at != NULL; at = g_tree_node_next(at)) {
    TiledSlot *slot = g_tree_node_value(at);
    g_autoptr(json_t) entry = tiled_from_element(slot->element);

    if (json_object_get(entry, "image") == NULL)
      continue;
    slot->image = find_image(target, images, entry);

    Measure size = measure_of(images, slot->image);

    slot->area = (HitloomArea){0, 0, MAX(size.width, 1), MAX(size.height, 1)};
    if (!tiled_read_region(entry, &slot->area, error))
      return FALSE;
  }
  return TRUE;
}

/* ---- Matching ---- */

/* With `name`, it tells apart the tiles of a collection that show the same art. */
static char *art_key(int image, HitloomArea region, const char *name) {
  return g_strdup_printf("%d %d %d %d %d %s", image, region.x, region.y, region.w, region.h, name);
}

/* Slots by art_key(), with a name and with none. The lowest id wins. */
static GHashTable *index_slots(const TiledTarget *target) {
  GHashTable *slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (GTreeNode *at = g_tree_node_last(target->slots); at != NULL; at = g_tree_node_previous(at)) {
    TiledSlot *slot = g_tree_node_value(at);
    HitloomArea region = tiled_frame_region(slot->notes, slot->area);
    g_autofree char *name = tiled_frame_name(target->name, slot->id, slot->notes);

    g_hash_table_insert(slots, art_key(slot->image, region, name), slot);
    g_hash_table_insert(slots, art_key(slot->image, region, ""), slot);
  }
  return slots;
}

typedef enum {
  BY_NAME,
  BY_IMPORTED_NAME,
  BY_ART_ALONE
} Clue;

static void match_frame(TiledTarget *target, const Images *images, GHashTable *slots,
                        const DocFrame *frame, Clue clue) {
  if (g_hash_table_contains(target->showing, frame->desc.name))
    return;

  g_autoptr(json_t) record = clue == BY_IMPORTED_NAME ? import_record_get(frame) : NULL;
  const char *name = clue == BY_NAME        ? frame->desc.name
                     : clue == BY_ART_ALONE ? ""
                                            : tiled_text(record, "name");
  g_autofree char *key =
      name != NULL ? art_key(image_of(images, frame), plain_region(images, frame), name) : NULL;
  TiledSlot *slot = key != NULL ? g_hash_table_lookup(slots, key) : NULL;

  if (slot != NULL && slot->frame == NULL)
    slot->frame = frame;
  if (slot != NULL)
    g_hash_table_insert(target->showing, (gpointer)frame->desc.name, slot);
}

static gboolean match_frames(TiledTarget *target, const Images *images, GError **error) {
  const Doc *doc = target->export->doc;
  g_autoptr(GHashTable) slots = index_slots(target);

  for (Clue clue = BY_NAME; clue <= BY_ART_ALONE; clue++)
    for (guint i = 0; i < doc->frames->len; i++)
      match_frame(target, images, slots, doc_frame(doc, i), clue);
  if (g_hash_table_size(target->showing) == 0)
    return base_fail(error, _("none of its tiles is cut from the same image, place and size as a "
                              "frame; export to a new file"));
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    const TiledSlot *slot = g_hash_table_lookup(target->showing, frame->desc.name);

    if (slot == NULL || slot->frame != frame)
      export_loss(target->export, frame->desc.name,
                  _("A frame with no tile of its own in this tileset is left out; an export to a "
                    "new file keeps it"));
  }
  return TRUE;
}

gboolean tiled_match_art(TiledTarget *target, GError **error) {
  const json_t *root = target->reader.file->root;
  g_auto(Images) images = list_images(target->export->doc);
  g_autofree char *sheet = sheet_name(target->export);
  g_autofree char *source = tiled_edit_writable(&target->edit, sheet);
  g_autofree char *path = tiled_file_resolve(target->reader.file, sheet);

  if (g_strcmp0(tiled_text(root, "image"), source) == 0 &&
      !doc_uses_image_file(target->export->doc, path))
    return tiled_redraw_sheet(target, error);
  return (json_object_get(root, "image") != NULL ? cut_grid(target, &images, error)
                                                 : cut_collection(target, &images, error)) &&
         match_frames(target, &images, error);
}
