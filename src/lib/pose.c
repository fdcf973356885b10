#include "pose.h"

#include "core.h"

#define MAX_SCALE 1024
#define RADIANS_PER_DEGREE 0.017453292519943295

/* Whole quarter turns are taken out first, so that they are exact. */
static void set_angle(Transform *transform, double degrees) {
  double within_turn = degrees == 0 ? 0 : fmod(degrees, 360);
  double quarters = round(within_turn / 90);
  double rest = (within_turn - 90 * quarters) * RADIANS_PER_DEGREE;

  transform->cosine = rest == 0 ? 1 : cos(rest);
  transform->sine = rest == 0 ? 0 : sin(rest);
  for (int turn = ((int)quarters + 4) % 4; turn > 0; turn--) {
    double cosine = transform->cosine;

    transform->cosine = -transform->sine;
    transform->sine = cosine;
  }
}

bool hitloom_transform_init(Transform *transform, HitloomVec2 origin, const HitloomPose *pose) {
  if (!(position_is_valid((HitloomVec2){pose->x, pose->y}) && pose->scale >= 0 &&
        pose->scale <= MAX_SCALE && isfinite(pose->angle) && isfinite(origin.x + origin.y)) ||
      pose->flip > (HITLOOM_FLIP_X | HITLOOM_FLIP_Y))
    return false;
  transform->origin = origin;
  transform->position = (HitloomVec2){pose->x, pose->y};
  transform->mirror.x = pose->flip & HITLOOM_FLIP_X ? -1 : 1;
  transform->mirror.y = pose->flip & HITLOOM_FLIP_Y ? -1 : 1;
  transform->scale = pose->scale > 0 ? pose->scale : 1;
  set_angle(transform, pose->angle);
  return true;
}

static HitloomVec2 to_world(const Transform *transform, HitloomVec2 point) {
  double x = (point.x - transform->origin.x) * transform->mirror.x * transform->scale;
  double y = (point.y - transform->origin.y) * transform->mirror.y * transform->scale;

  return (HitloomVec2){x * transform->cosine - y * transform->sine + transform->position.x,
                       x * transform->sine + y * transform->cosine + transform->position.y};
}

static bool is_right_angled(const Transform *transform) {
  return transform->sine == 0 || transform->cosine == 0;
}

void hitloom_transform_snap(Transform *transform) {
  Transform square = *transform;

  /* No snap can line up a slanted grid, and one that followed the angle would make it wobble. */
  if (!is_right_angled(transform)) {
    square.cosine = 1;
    square.sine = 0;
  }
  square.position = (HitloomVec2){0, 0};

  HitloomVec2 reach = to_world(&square, vec_floor(transform->origin));

  transform->position = vec_sub(vec_floor(vec_add(transform->position, reach)), reach);
}

HitloomVec2 hitloom_transform_to_frame(const Transform *transform, HitloomVec2 world) {
  HitloomVec2 offset = vec_sub(world, transform->position);
  double x = offset.x * transform->cosine + offset.y * transform->sine;
  double y = offset.y * transform->cosine - offset.x * transform->sine;

  return (HitloomVec2){x / transform->scale * transform->mirror.x + transform->origin.x,
                       y / transform->scale * transform->mirror.y + transform->origin.y};
}

static HitloomShape pose_rect(const Transform *transform, HitloomRect rect,
                              HitloomVec2 corners[4]) {
  corners[0] = to_world(transform, (HitloomVec2){rect.x, rect.y});
  corners[2] = to_world(transform, (HitloomVec2){rect.x + rect.w, rect.y + rect.h});
  if (is_right_angled(transform))
    return (HitloomShape){
        .type = HITLOOM_RECT,
        .rect = {lesser(corners[0].x, corners[2].x), lesser(corners[0].y, corners[2].y),
                 fabs(corners[2].x - corners[0].x), fabs(corners[2].y - corners[0].y)}};
  corners[1] = to_world(transform, (HitloomVec2){rect.x + rect.w, rect.y});
  corners[3] = to_world(transform, (HitloomVec2){rect.x, rect.y + rect.h});
  return (HitloomShape){.type = HITLOOM_POLYGON, .polygon = {corners, 4}};
}

HitloomRect hitloom_transform_bounds(const Transform *transform, HitloomRect rect) {
  HitloomVec2 corners[4];
  HitloomShape posed = pose_rect(transform, rect, corners);

  return hitloom_shape_bounds(&posed);
}

HitloomShape hitloom_transform_shape(const Transform *transform, const HitloomShape *shape,
                                     HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  HitloomShape posed = *shape;

  switch (shape->type) {
  case HITLOOM_RECT:
    return pose_rect(transform, shape->rect, corners);
  case HITLOOM_CIRCLE:
    posed.circle.center = to_world(transform, shape->circle.center);
    posed.circle.radius *= transform->scale;
    break;
  case HITLOOM_CAPSULE:
    posed.capsule.a = to_world(transform, shape->capsule.a);
    posed.capsule.b = to_world(transform, shape->capsule.b);
    posed.capsule.radius *= transform->scale;
    break;
  case HITLOOM_POLYGON:
    for (size_t i = 0; i < shape->polygon.count; i++)
      corners[i] = to_world(transform, shape->polygon.corners[i]);
    posed.polygon.corners = corners;
    break;
  default:
    posed.point = to_world(transform, shape->point);
    break;
  }
  return posed;
}

HitloomStatus hitloom_shape_pose(const HitloomShape *shape, HitloomVec2 origin,
                                 const HitloomPose *pose, HitloomVec2 corners[HITLOOM_MAX_CORNERS],
                                 HitloomShape *posed) {
  Transform transform;
  Core core;

  if (shape == NULL || pose == NULL || corners == NULL || posed == NULL ||
      !hitloom_core_init(&core, shape) || !hitloom_transform_init(&transform, origin, pose))
    return HITLOOM_ERROR_INVALID;
  *posed = hitloom_transform_shape(&transform, shape, corners);
  return HITLOOM_OK;
}
