/* draw.c: handing the tested geometry to a game's drawing code. */
#include "../sheet.h"
#include "tiles.h"

static HitloomDrawItem blank_item(HitloomDrawRole role) {
  return (HitloomDrawItem){
      .struct_size = sizeof(HitloomDrawItem), .role = role, .part = "", .kind = ""};
}

static void draw_body(const Body *body, HitloomDrawItem item, HitloomDrawFunc draw, void *user) {
  Limb limb;

  for (limb.next = 0; hitloom_body_next(body, &limb);) {
    item.shape = limb.shape;
    item.box = limb.box;
    if (limb.box != NULL) {
      item.part = limb.part;
      item.kind = limb.box->part->desc.kind;
    }
    draw(user, &item);
  }
}

HitloomStatus hitloom_draw_sprite(const HitloomSprite *sprite, HitloomDrawRole roles,
                                  HitloomDrawFunc draw, void *user) {
  HitloomDrawItem origin = blank_item(HITLOOM_DRAW_ORIGIN);
  Body shapes;
  Body bounds;

  if (draw == NULL || hitloom_body_init(&shapes, sprite, HITLOOM_TEST_SHAPES, NULL) != HITLOOM_OK)
    return HITLOOM_ERROR_INVALID;
  if ((roles & HITLOOM_DRAW_BOUNDS) &&
      hitloom_body_init(&bounds, sprite, HITLOOM_TEST_BOUNDS, NULL) == HITLOOM_OK)
    draw_body(&bounds, blank_item(HITLOOM_DRAW_BOUNDS), draw, user);
  if (roles & HITLOOM_DRAW_SHAPE)
    draw_body(&shapes, blank_item(HITLOOM_DRAW_SHAPE), draw, user);
  origin.shape = (HitloomShape){.type = HITLOOM_POINT, .point = shapes.transform.position};
  if (roles & HITLOOM_DRAW_ORIGIN)
    draw(user, &origin);
  return HITLOOM_OK;
}

/* Poses `box`, or the bounds for NULL. False when the sprite has no such thing. */
static bool find_limb(const HitloomSprite *sprite, const HitloomBox *box, Limb *limb) {
  Body body;

  if (hitloom_body_init(&body, sprite, box != NULL ? HITLOOM_TEST_SHAPES : HITLOOM_TEST_BOUNDS,
                        NULL) != HITLOOM_OK)
    return false;
  limb->next = 0;
  while (box != NULL && limb->next < body.count && &body.boxes[limb->next] != box)
    limb->next++;
  return hitloom_body_next(&body, limb);
}

static HitloomVec2 meeting_point(const HitloomShape *a, const HitloomShape *b) {
  HitloomImpact impact;
  HitloomMeasure measure;

  hitloom_shapes_sweep(a, (HitloomVec2){0, 0}, b, (HitloomVec2){0, 0}, true, &impact);
  if (impact.hit)
    return impact.point;
  hitloom_shapes_measure(a, b, &measure);
  return measure.point;
}

HitloomStatus hitloom_draw_contacts(const HitloomSprite *a, const HitloomSprite *b,
                                    const HitloomContact *contacts, size_t count,
                                    HitloomDrawFunc draw, void *user) {
  HitloomDrawItem item = blank_item(HITLOOM_DRAW_CONTACT);
  Limb limb_a;
  Limb limb_b;

  if (a == NULL || b == NULL || draw == NULL || (contacts == NULL && count > 0))
    return HITLOOM_ERROR_INVALID;
  for (size_t i = 0; i < count; i++) {
    if (!find_limb(a, contacts[i].box_a, &limb_a) || !find_limb(b, contacts[i].box_b, &limb_b))
      return HITLOOM_ERROR_INVALID;
    item.shape =
        (HitloomShape){.type = HITLOOM_POINT, .point = meeting_point(&limb_a.shape, &limb_b.shape)};
    item.contact = &contacts[i];
    draw(user, &item);
  }
  return HITLOOM_OK;
}

HitloomStatus hitloom_draw_tiles(const HitloomTileMap *map, const HitloomRect *view,
                                 HitloomDrawFunc draw, void *user) {
  HitloomRect area = view != NULL ? *view : rect_widened((HitloomRect){0, 0, 0, 0}, MAX_POSITION);
  HitloomDrawItem item = blank_item(HITLOOM_DRAW_TILE);
  HitloomTileMap adopted;
  PlacedTile tile;

  if (draw == NULL || !hitloom_tiles_adopt(&adopted, map) || area.w < 0 || area.h < 0 ||
      !isfinite(area.x + area.y + area.w + area.h))
    return HITLOOM_ERROR_INVALID;
  for (TileWalk walk = hitloom_tiles_walk(&adopted, area); hitloom_tiles_next(&walk, &tile);) {
    item.column = tile.column;
    item.row = tile.row;
    item.cell = tile.cell;
    item.solid = tile.solid;
    draw_body(&tile.body, item, draw, user);
  }
  return HITLOOM_OK;
}
