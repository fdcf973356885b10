/* check-stale.c: what the file says of its art, against the art. */
#include "analysis/checks/check.h"

#include <string.h>

static gboolean same_area(HitloomArea a, HitloomArea b) {
  return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static guint count_differences(const HitloomMask *a, const HitloomMask *b, HitloomArea area) {
  guint count = 0;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      count += hitloom_mask_get(a, x, y) != hitloom_mask_get(b, x, y);
  return count;
}

static gboolean needs_masks(const Doc *doc) {
  return doc->settings.masks || doc->rules.test == HITLOOM_TEST_PIXELS ||
         doc->rules.test == HITLOOM_TEST_SHAPES_THEN_PIXELS ||
         doc->rules.test == HITLOOM_TEST_PIXELS_IN_SHAPES;
}

static void compare(Checker *checker, guint index, const Doc *file, const HitloomFrameDesc *saved) {
  const HitloomFrameDesc *art = &doc_frame(checker->doc, index)->desc;
  AnalysisFinding finding = {ANALYSIS_STALE_MASK, index};
  HitloomArea was = saved->bounds, is = art->bounds;

  if (saved->has_bounds && !same_area(was, is)) {
    check_report(checker, finding,
                 _("The saved bounds are [%d, %d, %d, %d], but the art’s are [%d, %d, %d, %d]."),
                 was.x, was.y, was.w, was.h, is.x, is.y, is.w, is.h);
  } else if (saved->mask != NULL) {
    guint wrong = count_differences(saved->mask, art->mask, is);

    finding.severity = wrong;
    if (wrong > 0)
      check_report(checker, finding,
                   ngettext("The saved mask differs from the art in %u pixel.",
                            "The saved mask differs from the art in %u pixels.", wrong),
                   wrong);
  } else if (needs_masks(file) && is.w > 0) {
    check_report(checker, finding,
                 _("The file calls for masks, but has none saved for the frame."));
  } else if (file->rules.test == HITLOOM_TEST_BOUNDS && !saved->has_bounds) {
    check_report(checker, finding, _("The test is “bounds”, but the frame has none saved."));
  }
}

void check_stale(Checker *checker, const Doc *stored) {
  const Doc *doc = checker->doc;
  g_autoptr(GHashTable) saved_frames = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; stored != NULL && i < stored->frames->len; i++)
    g_hash_table_insert(saved_frames, (gpointer)doc_frame(stored, i)->desc.name,
                        (gpointer)&doc_frame(stored, i)->desc);
  for (guint i = 0; i < doc->frames->len && doc->images->len > 0; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    const HitloomFrameDesc *saved = g_hash_table_lookup(saved_frames, frame->desc.name);
    const char *image = frame->desc.image != NULL
                            ? frame->desc.image
                            : g_array_index(doc->images, HitloomImageDesc, 0).file;

    if (doc_art_picture(frame->art) == NULL) {
      check_report(checker, (AnalysisFinding){ANALYSIS_MISSING_ART, i},
                   _("“%s” cannot be read, or does not hold the frame."), image);
      continue;
    }
    /* Opening marks a fingerprint that is not the image's; see format-stale.h. */
    if (frame->desc.fingerprint != NULL && strchr(frame->desc.fingerprint, '?') != NULL)
      check_report(checker, (AnalysisFinding){ANALYSIS_STALE_FINGERPRINT, i},
                   _("The frame’s pixels in “%s” have changed since its shapes were saved."),
                   image);
    if (stored != NULL && saved != NULL)
      compare(checker, i, stored, saved);
  }
}
