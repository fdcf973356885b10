#include "body.h"

#include "../sheet.h"
#include "../utf8.h"

HitloomStatus hitloom_body_init(Body *body, const HitloomSprite *sprite, HitloomTest test,
                                const char *kind) {
  *body = (Body){.kind = kind, .rect_name = "bounds"};
  if (sprite == NULL || sprite->frame == NULL ||
      !hitloom_transform_init(&body->transform, sprite->frame->desc.origin, &sprite->pose))
    return HITLOOM_ERROR_INVALID;
  if (test == HITLOOM_TEST_SHAPES) {
    body->boxes = sprite->frame->boxes;
    body->count = sprite->frame->box_count;
    return HITLOOM_OK;
  }
  if (test != HITLOOM_TEST_BOUNDS)
    return HITLOOM_ERROR_CANNOT_SWEEP;
  if (!sprite->frame->desc.has_bounds)
    return HITLOOM_ERROR_NO_PIXELS;
  body->rect = area_to_rect(sprite->frame->desc.bounds);
  body->count = body->rect.w > 0;
  return HITLOOM_OK;
}

bool hitloom_body_next(const Body *body, Limb *limb) {
  while (limb->next < body->count) {
    const HitloomBox *box = body->boxes != NULL ? &body->boxes[limb->next] : NULL;
    HitloomShape rect = {.type = HITLOOM_RECT, .rect = body->rect};

    limb->next++;
    if (box != NULL && body->kind != NULL && !ascii_same_word(body->kind, box->part->desc.kind))
      continue;
    limb->box = box;
    limb->part = box != NULL ? box->desc.part : body->rect_name;
    limb->shape = hitloom_transform_shape(&body->transform, box != NULL ? &box->desc.shape : &rect,
                                          limb->corners);
    return true;
  }
  return false;
}

void hitloom_body_extend(const Body *body, Edge *extent) {
  Limb limb;

  for (limb.next = 0; hitloom_body_next(body, &limb);) {
    HitloomRect box = hitloom_shape_bounds(&limb.shape);

    extent->from = (HitloomVec2){lesser(extent->from.x, box.x), lesser(extent->from.y, box.y)};
    extent->to =
        (HitloomVec2){greater(extent->to.x, box.x + box.w), greater(extent->to.y, box.y + box.h)};
  }
}
