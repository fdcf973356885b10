#include "formats/format-art.h"

#include "art/art-fingerprint.h"
#include "art/art-image.h"
#include "base/base-text.h"
#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "doc/edit-frames.h"
#include "formats/sync/format-stale.h"

BasePicture *format_art_load(const Doc *doc, guint index, gsize *budget, GError **error) {
  const HitloomImageDesc *image = &g_array_index(doc->images, HitloomImageDesc, index);
  g_autofree char *path = doc_resolve_path(doc, image->file);
  gboolean is_held = doc->packed != NULL && doc_find_packed_image(doc) == (int)index;
  BasePicture *picture =
      is_held ? base_picture_ref(doc->packed) : art_image_load(path, *budget, error);

  if (picture == NULL)
    return NULL;
  *budget -= MIN(*budget, 4 * (gsize)picture->width * picture->height);
  if (image->has_color_key && !is_held)
    art_image_clear_color(picture, image->color_key);
  return picture;
}

char *format_art_fingerprint(const BasePicture *picture, const HitloomCut *cut) {
  HitloomCut unflipped = *cut;

  unflipped.art_flip = 0;

  g_autoptr(BasePicture) upright = base_picture_cut(picture, &unflipped);

  return upright != NULL ? art_fingerprint(upright) : NULL;
}

/* Frames with the same picture and cut share one of these. */
typedef struct {
  DocArt *art;
  const char *fingerprint;
} Cutout;

typedef struct {
  Doc *draft;
  GHashTable *cutouts; /* by a text that spells out picture and cut */
} Cutter;

static void cutout_free(gpointer cutout) {
  doc_art_unref(((Cutout *)cutout)->art);
  g_free(cutout);
}

static char *spell_cutout(const BasePicture *picture, const HitloomCut *cut) {
  return g_strdup_printf("%p %d %d %d %d %d %d %d %d %d %u", (void *)picture, cut->region.x,
                         cut->region.y, cut->region.w, cut->region.h, cut->rotated, cut->width,
                         cut->height, cut->offset_x, cut->offset_y, cut->art_flip);
}

/* NULL when memory is short. */
static const Cutout *find_cutout(Cutter *cutter, BasePicture *picture, const HitloomCut *cut) {
  g_autofree char *key = spell_cutout(picture, cut);
  Cutout *cutout = g_hash_table_lookup(cutter->cutouts, key);

  if (cutout != NULL)
    return cutout;

  g_autofree char *fingerprint = format_art_fingerprint(picture, cut);

  if (fingerprint == NULL)
    return NULL;
  cutout = g_new(Cutout, 1);
  cutout->art = doc_art_new(picture, cut, cutter->draft->settings.alpha);
  cutout->fingerprint = doc_intern(cutter->draft, fingerprint);
  g_hash_table_insert(cutter->cutouts, g_steal_pointer(&key), cutout);
  return cutout;
}

/* Frames that one warning is about. */
typedef struct {
  guint count;
  const char *first;
} Tally;

static void tally_add(Tally *tally, const DocFrame *frame) {
  if (tally->count++ == 0)
    tally->first = frame->desc.name;
}

static void warn_of(GPtrArray *warnings, const char *name, Tally outside, Tally changed) {
  if (outside.count > 0)
    base_warn(warnings,
              ngettext("%1$s: %2$u frame (“%3$s”) lies outside its image, and has no art; “hitloom "
                       "sync” looks for it",
                       "%1$s: %2$u frames (the first is “%3$s”) lie outside their image, and have "
                       "no art; “hitloom sync” looks for it",
                       outside.count),
              name, outside.count, outside.first);
  if (changed.count > 0)
    base_warn(warnings,
              ngettext("%1$s: the art of %2$u frame (“%3$s”) has changed since the file was saved; "
                       "“hitloom sync” makes its boxes follow",
                       "%1$s: the art of %2$u frames (the first is “%3$s”) has changed since the "
                       "file was saved; “hitloom sync” makes their boxes follow",
                       changed.count),
              name, changed.count, changed.first);
}

/* NULL for a frame that gets no pixels. */
static BasePicture *picture_for(const DocFrame *frame, BasePicture *const *pictures,
                                GHashTable *by_file) {
  if (doc_frame_is_unmatched(frame))
    return NULL;
  return frame->desc.image != NULL ? g_hash_table_lookup(by_file, frame->desc.image) : pictures[0];
}

/* Of the frames once decoded, before any is. Those that share a cutout count once if `distinct`. */
static guint64 count_bytes(const Doc *doc, BasePicture *const *pictures, GHashTable *by_file,
                           gboolean distinct) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint64 bytes = 0;

  for (guint i = 0; i < doc->frames->len && doc->images->len > 0; i++) {
    const BasePicture *picture = picture_for(doc_frame(doc, i), pictures, by_file);
    HitloomCut cut;

    if (picture != NULL &&
        hitloom_cut_resolve(&doc_frame(doc, i)->desc.cut, picture->width, picture->height, &cut) ==
            HITLOOM_OK &&
        (!distinct || g_hash_table_add(seen, spell_cutout(picture, &cut))))
      bytes += 4 * (guint64)cut.width * cut.height;
  }
  return bytes;
}

gboolean format_art_attach(Doc *draft, BasePicture *const *pictures, const char *name,
                           GPtrArray *warnings, GError **error) {
  g_autoptr(GHashTable) by_file = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) cutouts =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, cutout_free);
  Cutter cutter = {draft, cutouts};
  Tally outside = {0};
  Tally changed = {0};

  for (guint i = 0; i < draft->images->len; i++)
    g_hash_table_insert(by_file, (gpointer)g_array_index(draft->images, HitloomImageDesc, i).file,
                        pictures[i]);
  if (count_bytes(draft, pictures, by_file, FALSE) > BASE_MAX_PICTURE_BYTES &&
      count_bytes(draft, pictures, by_file, TRUE) > BASE_MAX_PICTURE_BYTES)
    return base_fail(error, _("%s: the frames need more than the limit of 1 GiB of pixels"), name);
  for (guint i = 0; i < draft->frames->len && draft->images->len > 0; i++) {
    DocFrame *frame = doc_modify_frame(draft, i);
    BasePicture *picture = picture_for(frame, pictures, by_file);
    HitloomCut cut;

    if (picture == NULL)
      continue;
    if (hitloom_cut_resolve(&frame->desc.cut, picture->width, picture->height, &cut) !=
        HITLOOM_OK) {
      tally_add(&outside, frame);
      continue;
    }

    const Cutout *cutout = find_cutout(&cutter, picture, &cut);

    if (cutout == NULL)
      return base_fail(error, _("%s: there is not enough memory for the frames"), name);
    if (format_stale_describes(frame->desc.fingerprint, cutout->fingerprint)) {
      frame->desc.fingerprint = cutout->fingerprint;
    } else {
      tally_add(&changed, frame);
      format_stale_remember(draft, frame);
    }
    doc_frame_set_art(frame, cutout->art);
  }
  warn_of(warnings, name, outside, changed);
  return TRUE;
}
