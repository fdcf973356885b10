/* sheet.c: looking things up in a sheet, and freeing it. */
#include "sheet.h"

void hitloom_sheet_free(HitloomSheet *sheet) {
  if (sheet == NULL)
    return;

  HitloomOptions options = sheet->options;

  for (size_t i = 0; i < list_count(&sheet->frames); i++)
    hitloom_mask_free(((HitloomFrame *)list_at(&sheet->frames, i))->mask);
  hitloom_buffer_clear(&sheet->images);
  hitloom_buffer_clear(&sheet->parts);
  hitloom_buffer_clear(&sheet->frames);
  hitloom_buffer_clear(&sheet->animations);
  hitloom_arena_clear(&sheet->arena);
  hitloom_release(&options, sheet);
}

const HitloomSheetDesc *hitloom_sheet_desc(const HitloomSheet *sheet) {
  return sheet != NULL ? &sheet->desc : NULL;
}

size_t hitloom_sheet_image_count(const HitloomSheet *sheet) {
  return sheet != NULL ? list_count(&sheet->images) : 0;
}

const HitloomImageDesc *hitloom_sheet_image(const HitloomSheet *sheet, size_t index) {
  return sheet != NULL ? list_at(&sheet->images, index) : NULL;
}

size_t hitloom_sheet_part_count(const HitloomSheet *sheet) {
  return sheet != NULL ? list_count(&sheet->parts) : 0;
}

const HitloomPart *hitloom_sheet_part(const HitloomSheet *sheet, size_t index) {
  return sheet != NULL ? list_at(&sheet->parts, index) : NULL;
}

const HitloomPart *hitloom_sheet_find_part(const HitloomSheet *sheet, const char *name) {
  return sheet != NULL ? hitloom_names_find(&sheet->part_names, name) : NULL;
}

const HitloomPartDesc *hitloom_part_desc(const HitloomPart *part) {
  return part != NULL ? &part->desc : NULL;
}

size_t hitloom_sheet_frame_count(const HitloomSheet *sheet) {
  return sheet != NULL ? list_count(&sheet->frames) : 0;
}

const HitloomFrame *hitloom_sheet_frame(const HitloomSheet *sheet, size_t index) {
  return sheet != NULL ? list_at(&sheet->frames, index) : NULL;
}

const HitloomFrame *hitloom_sheet_find_frame(const HitloomSheet *sheet, const char *name) {
  return sheet != NULL ? hitloom_names_find(&sheet->frame_names, name) : NULL;
}

const HitloomFrameDesc *hitloom_frame_desc(const HitloomFrame *frame) {
  return frame != NULL ? &frame->desc : NULL;
}

size_t hitloom_sheet_animation_count(const HitloomSheet *sheet) {
  return sheet != NULL ? list_count(&sheet->animations) : 0;
}

const HitloomAnimation *hitloom_sheet_animation(const HitloomSheet *sheet, size_t index) {
  return sheet != NULL ? list_at(&sheet->animations, index) : NULL;
}

const HitloomAnimation *hitloom_sheet_find_animation(const HitloomSheet *sheet, const char *name) {
  return sheet != NULL ? hitloom_names_find(&sheet->animation_names, name) : NULL;
}

const HitloomAnimationDesc *hitloom_animation_desc(const HitloomAnimation *animation) {
  return animation != NULL ? &animation->desc : NULL;
}

size_t hitloom_frame_box_count(const HitloomFrame *frame) {
  return frame != NULL ? frame->box_count : 0;
}

const HitloomBox *hitloom_frame_box(const HitloomFrame *frame, size_t index) {
  return frame != NULL && index < frame->box_count ? &frame->boxes[index] : NULL;
}

const HitloomBoxDesc *hitloom_box_desc(const HitloomBox *box) {
  return box != NULL ? &box->desc : NULL;
}

const HitloomPart *hitloom_box_part(const HitloomBox *box) {
  return box != NULL ? box->part : NULL;
}

size_t hitloom_animation_step_count(const HitloomAnimation *animation) {
  return animation != NULL ? animation->step_count : 0;
}

const HitloomStepDesc *hitloom_animation_step(const HitloomAnimation *animation, size_t index) {
  return animation != NULL && index < animation->step_count ? &animation->steps[index].desc : NULL;
}
