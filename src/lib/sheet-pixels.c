/* sheet-pixels.c: giving a sheet's frames masks from the pixels of their image. */
#include "cut.h"
#include "mask.h"
#include "sheet.h"

bool hitloom_budget_mask(Report *report, size_t *total, HitloomArea bounds) {
  *total += hitloom_mask_bytes(bounds);
  return *total <= HITLOOM_MAX_MASK_BYTES ||
         hitloom_fail_as(report, HITLOOM_ERROR_LIMIT,
                         "the masks need more memory than the limit of 256 MB");
}

static bool uses_image(const HitloomFrame *frame, const HitloomImageDesc *image) {
  const HitloomSheet *sheet = frame->sheet;

  return image == (frame->desc.image != NULL
                       ? hitloom_names_find(&sheet->image_names, frame->desc.image)
                       : list_at(&sheet->images, 0));
}

/* Fills `masks`, which has a slot for each frame, and returns what all masks would then take. */
static size_t make_masks(const HitloomSheet *sheet, const HitloomImageDesc *image,
                         const HitloomPixels *pixels, HitloomMask **masks, Report *report) {
  Solidity solidity = {sheet->desc.alpha, image->has_color_key, image->color_key};
  size_t total = sheet->mask_bytes;

  for (size_t i = 0; i < list_count(&sheet->frames) && !hitloom_failed(report); i++) {
    const HitloomFrame *frame = list_at(&sheet->frames, i);
    HitloomCut cut;

    if (!uses_image(frame, image))
      continue;
    if (hitloom_cut_from_image(&frame->desc.cut, pixels, &cut) != HITLOOM_OK) {
      hitloom_fail(report, "the region of frame “%.80s” is not inside these %d×%d pixels",
                   frame->desc.name, (int)pixels->width, (int)pixels->height);
      break;
    }
    masks[i] = hitloom_mask_from_pixels(&sheet->options, pixels, &cut, solidity);
    if (frame->mask != NULL)
      total -= hitloom_mask_bytes(frame->mask->bounds);
    if (masks[i] == NULL)
      hitloom_fail_memory(report);
    else
      hitloom_budget_mask(report, &total, masks[i]->bounds);
  }
  return total;
}

static void replace_masks(HitloomSheet *sheet, const HitloomImageDesc *image,
                          const HitloomPixels *pixels, Report *report) {
  size_t count = list_count(&sheet->frames);
  HitloomMask **masks = hitloom_allocate(&sheet->options, (count + 1) * sizeof(void *));

  if (masks == NULL) {
    hitloom_fail_memory(report);
    return;
  }

  size_t total = make_masks(sheet, image, pixels, masks, report);

  if (!hitloom_failed(report))
    sheet->mask_bytes = total;
  for (size_t i = 0; i < count; i++) {
    HitloomFrame *frame = list_at(&sheet->frames, i);

    if (masks[i] == NULL || hitloom_failed(report)) {
      hitloom_mask_free(masks[i]);
      continue;
    }
    hitloom_mask_free(frame->mask);
    frame->desc.mask = frame->mask = masks[i];
    frame->desc.bounds = masks[i]->bounds;
    frame->desc.has_bounds = true;
  }
  hitloom_release(&sheet->options, masks);
}

HitloomStatus hitloom_sheet_set_pixels(HitloomSheet *sheet, size_t image,
                                       const HitloomPixels *pixels, HitloomError *error) {
  HitloomOptions defaults = {.struct_size = sizeof defaults};
  Report report = {.options = sheet != NULL ? &sheet->options : &defaults};
  HitloomCut whole;
  HitloomStatus usable = hitloom_cut_from_image(NULL, pixels, &whole);

  if (sheet == NULL || usable == HITLOOM_ERROR_INVALID)
    hitloom_fail_argument(&report);
  else if (usable != HITLOOM_OK)
    hitloom_fail_as(&report, usable, "the image is larger than the limit of 16,384 px a side");
  else if (image >= list_count(&sheet->images))
    hitloom_fail(&report, "the sheet has no image number %lu", (unsigned long)image);
  else
    replace_masks(sheet, list_at(&sheet->images, image), pixels, &report);
  return hitloom_report_finish(&report, error);
}
