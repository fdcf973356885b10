/* tiled-sheet.c: the export's own sheet, on which frames keep their ids so that maps stay right. */
#include "formats/tiled/tiled-art.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-tileset.h"

/* The slots that held frames, by the names of those. */
static GHashTable *list_former(TiledTarget *target) {
  GHashTable *former = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) unused = tiled_note_ids(target->notes, TILED_NOTE_UNUSED);
  int count = 0;

  tiled_whole(target->reader.file->root, "tilecount", 0, &count, NULL);
  for (int id = MIN(count, HITLOOM_MAX_FRAMES) - 1; id >= 0; id--) {
    TiledSlot *slot = tiled_target_slot(target, id);

    if (!g_hash_table_contains(unused, GINT_TO_POINTER(id)))
      g_hash_table_insert(former, tiled_frame_name(target->name, id, slot->notes), slot);
  }
  return former;
}

static void place_frame(TiledTarget *target, TiledSlot *slot, const DocFrame *frame) {
  slot->frame = frame;
  g_hash_table_insert(target->showing, (gpointer)frame->desc.name, slot);
}

/* A new name takes the lowest id that is free, so a frame that was renamed keeps its own. Returns
 * one more than the highest. */
static int assign_ids(TiledTarget *target) {
  const Doc *doc = target->export->doc;
  g_autoptr(GHashTable) former = list_former(target);
  int free_id = 0, count = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    TiledSlot *slot = g_hash_table_lookup(former, doc_frame(doc, i)->desc.name);

    if (slot != NULL) {
      place_frame(target, slot, doc_frame(doc, i));
      count = MAX(count, slot->id + 1);
    }
  }
  for (guint i = 0; i < doc->frames->len; i++) {
    if (g_hash_table_contains(former, doc_frame(doc, i)->desc.name))
      continue;
    while (tiled_target_slot(target, free_id)->frame != NULL)
      free_id++;
    place_frame(target, tiled_target_slot(target, free_id), doc_frame(doc, i));
    count = MAX(count, free_id + 1);
  }
  return count;
}

/* The document with one frame for each id. */
static Doc *arrange(TiledTarget *target, int count) {
  Doc *draft = doc_draft(target->export->doc);

  g_ptr_array_set_size(draft->frames, 0);
  for (int id = 0; id < count; id++) {
    const DocFrame *frame = tiled_target_slot(target, id)->frame;

    if (frame != NULL)
      g_ptr_array_add(draft->frames, doc_frame_ref(frame));
    else
      doc_add_frame(draft, &(HitloomFrameDesc){.name = "unused"});
  }
  return draft;
}

gboolean tiled_redraw_sheet(TiledTarget *target, GError **error) {
  g_autoptr(Doc) arranged = arrange(target, assign_ids(target));
  Export export = *target->export;

  export.doc = arranged;

  const ExportArt *art = export_art(&export, EXPORT_ART_AS_GRID, error);

  if (art == NULL)
    return FALSE;

  const ExportImage *image = &g_array_index(art->images, ExportImage, 0);
  TiledGrid grid = {art->cell_width, art->cell_height, .columns = art->columns,
                    .rows = image->height / art->cell_height};

  tiled_write_grid(target, &grid, image->width, image->height);
  for (int id = 0; id < grid.columns * grid.rows; id++)
    tiled_target_slot(target, id)->area =
        tiled_grid_region(&grid, id % grid.columns, id / grid.columns);
  return TRUE;
}
