#include "doc/edit-frames.h"

#include "doc/edit.h"

gboolean edit_shift_frame(Doc *draft, guint frame, HitloomVec2 offset, GError **error) {
  if (offset.x == 0 && offset.y == 0)
    return TRUE;

  HitloomVec2 origin = doc_frame(draft, frame)->desc.origin;
  HitloomVec2 moved = {doc_tidy(origin.x + offset.x), doc_tidy(origin.y + offset.y)};
  DocFrame *ours = doc_modify_frame(draft, frame);

  for (guint i = 0; i < ours->boxes->len; i++) {
    DocBox *box = &g_array_index(ours->boxes, DocBox, i);
    DocShape shape;

    doc_shape_init(&shape, &box->desc.shape);
    doc_shape_translate(&shape, offset);
    if (!doc_shape_check(&shape.shape, error))
      return FALSE;
    doc_box_set_shape(box, &shape.shape);
  }
  return edit_set_origin(draft, frame, moved, error);
}

/* Art outside the size is cut off, so every reader of the file finds this frame clear. The
 * offset recalls the region, which tells frames that shared art from mere duplicates. */
void edit_unmatch_frame(Doc *draft, guint frame) {
  if (doc_frame_is_unmatched(doc_frame(draft, frame)))
    return;

  DocFrame *ours = doc_modify_frame(draft, frame);
  HitloomRect rect = doc_frame_rect(ours);
  HitloomArea region = ours->desc.cut.region;
  int width = MAX(1, (int)rect.w), height = MAX(1, (int)rect.h);

  ours->desc.cut = (HitloomCut){.width = width,
                                .height = height,
                                .offset_x = MIN(width + region.x, HITLOOM_MAX_SIDE),
                                .offset_y = MIN(height + region.y, HITLOOM_MAX_SIDE),
                                .art_flip = ours->desc.cut.art_flip};
  if (ours->art != NULL) {
    g_autoptr(DocArt) mask_alone = doc_art_new_from_mask(ours->desc.mask);

    doc_frame_set_art(ours, mask_alone);
  }
}

gboolean doc_frame_is_unmatched(const DocFrame *frame) {
  const HitloomCut *cut = &frame->desc.cut;

  return cut->width > 0 && cut->offset_x >= cut->width && cut->offset_y >= cut->height;
}

const DocFrame *edit_duplicate_frame(Doc *draft, guint frame, const char *name) {
  const DocFrame *original = doc_frame(draft, frame);
  HitloomFrameDesc desc = original->desc;

  desc.name = name;
  desc.mask = NULL; /* it comes with the art */

  DocFrame *copy = doc_add_frame(draft, &desc);

  if (original->art != NULL)
    doc_frame_set_art(copy, original->art);
  for (guint i = 0; i < original->boxes->len; i++)
    doc_insert_box(draft, copy, i, &doc_frame_box(original, i)->desc);
  return copy;
}
