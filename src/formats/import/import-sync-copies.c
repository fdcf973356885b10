/* import-sync-copies.c: a copy of a frame that has become a frame of its own in the source, or has
 * ceased to be one. Only the step that plays it can tell. */
#include "doc/edit-frames.h"
#include "formats/import/import-sync.h"

typedef struct {
  ImportSync *sync;
  GHashTable *olds, *cells; /* the document's frames and the fresh ones by name, from 1 */
  guint *users;             /* for each fresh frame, how many old ones match it */
} Copies;

static guint frame_at(GHashTable *numbers, const DocAnimation *animation, guint step) {
  const char *name = g_array_index(animation->steps, HitloomStepDesc, step).frame;

  return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, name)) - 1;
}

static void match_step(const Copies *copies, guint old, guint cell) {
  ImportSync *sync = copies->sync;
  const DocFrame *frame = doc_frame(sync->draft, old);
  AnalysisMatch *match = &g_array_index(sync->matches, AnalysisMatch, old);
  ArtPrint print = art_print_parse(doc_frame(sync->fresh, cell)->desc.fingerprint);
  gboolean is_lost = match->cell == ANALYSIS_NO_CELL;

  if (!(g_array_index(sync->flags, ImportFrameFlags, cell) & IMPORT_NAMED) ||
      (is_lost ? import_sync_is_foreign(sync->draft, frame) || doc_frame_is_unmatched(frame)
               : copies->users[match->cell] == 1 || copies->users[cell] > 0) ||
      !art_print_same(&match->print, &print))
    return;
  if (!is_lost)
    copies->users[match->cell]--;
  copies->users[cell]++;
  match->cell = (int)cell;
  match->x = print.box.x;
  match->y = print.box.y;
}

void import_sync_match_copies(ImportSync *sync) {
  g_autoptr(GHashTable) olds = import_sync_index_frames(sync->draft);
  g_autoptr(GHashTable) cells = import_sync_index_frames(sync->fresh);
  g_autoptr(GHashTable) animations = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree guint *users = g_new0(guint, sync->fresh->frames->len + 1);
  Copies copies = {sync, olds, cells, users};

  for (guint i = 0; i < sync->matches->len; i++)
    if (g_array_index(sync->matches, AnalysisMatch, i).cell != ANALYSIS_NO_CELL)
      users[g_array_index(sync->matches, AnalysisMatch, i).cell]++;
  for (guint i = 0; i < sync->fresh->animations->len; i++)
    g_hash_table_insert(animations, (gpointer)doc_animation(sync->fresh, i)->desc.name,
                        (gpointer)doc_animation(sync->fresh, i));
  for (guint i = 0; i < sync->draft->animations->len; i++) {
    const DocAnimation *ours = doc_animation(sync->draft, i);
    const DocAnimation *theirs = g_hash_table_lookup(animations, ours->desc.name);

    if (theirs == NULL || theirs->steps->len != ours->steps->len)
      continue;
    for (guint step = 0; step < ours->steps->len; step++)
      match_step(&copies, frame_at(olds, ours, step), frame_at(cells, theirs, step));
  }
}
