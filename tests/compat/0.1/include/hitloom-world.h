/* hitloom-world.h: many sprites, and their contacts from tick to tick.
 * Include hitloom.h, which includes this.
 *
 * Units are pixels. A call that fails leaves the world as it was. Unless it says otherwise, a
 * call gives HITLOOM_ERROR_INVALID for NULL, NaN or a value out of range, and HITLOOM_ERROR_STALE
 * for a handle that names no sprite of the world.
 *
 * A world borrows frames: a sheet must stay loaded and unchanged while a sprite shows one of its
 * frames. Worlds on different threads may share sheets. Calls that take a const world never
 * allocate, and may run on several threads at once while nothing changes it. */
#ifndef HITLOOM_WORLD_H
#define HITLOOM_WORLD_H

#ifdef __cplusplus
extern "C" {
#endif

#define HITLOOM_MAX_SPRITES 16777216 /* in one world */

typedef struct HitloomWorld HitloomWorld;

/* Names a sprite in one world, which never gives out the same handle twice. Never 0, and below
 * 2^53, so a double holds it. `handle % HITLOOM_MAX_SPRITES` is the sprite's slot: a small number
 * that is used again after a removal. Results come in the order of slots. */
typedef uint64_t HitloomHandle;

/* A sprite in a world. Two may meet when the mask of either has a layer of the other. */
typedef struct {
  size_t struct_size;
  HitloomSprite sprite;
  uint32_t layers; /* a bit for each layer that it is on */
  uint32_t mask;   /* a bit for each layer that it looks for */
  uint64_t user;   /* yours: an index, or a pointer cast through uintptr_t */
} HitloomMemberDesc;

/* ---- Making a world ---------------------------------------------------------------------- */

/* Makes an empty world, and copies `rules` and `options`. Either may be NULL. With no `rules` it
 * uses the defaults until it meets a sheet that states some, and those from then on. Release
 * `*world` with hitloom_world_free(). On failure, such as HITLOOM_ERROR_MEMORY, it is NULL. */
HITLOOM_API HitloomStatus hitloom_world_new(const HitloomRules *rules,
                                            const HitloomOptions *options, HitloomWorld **world);

/* Accepts NULL. Frees no sheet. */
HITLOOM_API void hitloom_world_free(HitloomWorld *world);

/* The rules in force, which the world owns. NULL for NULL. */
HITLOOM_API const HitloomRules *hitloom_world_rules(const HitloomWorld *world);

/* How many sprites it has. 0 for NULL. */
HITLOOM_API size_t hitloom_world_count(const HitloomWorld *world);

/* ---- Its sprites ------------------------------------------------------------------------- */

/* Adds a sprite. If `layers` and `mask` are both 0, both become 1. On failure `*handle` is 0:
 * HITLOOM_ERROR_NO_PIXELS when a frame lacks the mask or bounds that the test needs,
 * HITLOOM_ERROR_RULES_DIFFER when the world was given no rules and its sheets would disagree,
 * HITLOOM_ERROR_LIMIT or HITLOOM_ERROR_MEMORY. */
HITLOOM_API HitloomStatus hitloom_world_add(HitloomWorld *world, const HitloomMemberDesc *desc,
                                            HitloomHandle *handle);

/* Removes a sprite, and so makes its handle stale. The next step ends its contacts. */
HITLOOM_API HitloomStatus hitloom_world_remove(HitloomWorld *world, HitloomHandle handle);

/* Puts a sprite's origin at x, y (within ±1e9), and keeps the rest of its pose. It jumps there:
 * nothing on the way is hit. */
HITLOOM_API HitloomStatus hitloom_world_set_position(HitloomWorld *world, HitloomHandle handle,
                                                     double x, double y);

/* The same for `count` sprites, each to the position of the same index. If any handle or position
 * is bad, none moves. The arrays may be NULL when `count` is 0. */
HITLOOM_API HitloomStatus hitloom_world_set_positions(HitloomWorld *world,
                                                      const HitloomHandle *handles,
                                                      const HitloomVec2 *positions, size_t count);

/* Sets position, flip, scale and angle. */
HITLOOM_API HitloomStatus hitloom_world_set_pose(HitloomWorld *world, HitloomHandle handle,
                                                 const HitloomPose *pose);

/* Shows another frame, of any sheet, in the same pose. Fails as hitloom_world_add() does. */
HITLOOM_API HitloomStatus hitloom_world_set_frame(HitloomWorld *world, HitloomHandle handle,
                                                  const HitloomFrame *frame);

/* Sets both as given: with 0 and 0, the sprite meets nothing and no query finds it. */
HITLOOM_API HitloomStatus hitloom_world_set_layers(HitloomWorld *world, HitloomHandle handle,
                                                   uint32_t layers, uint32_t mask);

/* Describes a sprite as it is now. Set `desc->struct_size` first. */
HITLOOM_API HitloomStatus hitloom_world_get(const HitloomWorld *world, HitloomHandle handle,
                                            HitloomMemberDesc *desc);

/* ---- The contacts of a tick -------------------------------------------------------------- */

typedef int32_t HitloomPhase;
enum {
  HITLOOM_PHASE_BEGIN = 1, /* they hit now, and did not at the step before */
  HITLOOM_PHASE_STAY = 2,  /* they hit at both */
  HITLOOM_PHASE_END = 3    /* they hit before, and not now; either handle may be stale */
};

/* Two sprites that hit, or have just ceased to. A has the lower slot. Under `leading-edge`, the
 * edge of a sprite is tested against those that it looks for, and A is the one whose edge hits;
 * when both do, it is again the lower. */
typedef struct {
  HitloomHandle a, b;
  uint64_t user_a, user_b;
  HitloomPhase phase;
} HitloomEvent;

/* Finds every pair that hitloom_collide() calls a hit by the world's rules, and compares them with
 * those of the step before. Events are ordered by lower slot, then higher, with an end before a
 * begin in the same slots; so the same calls give the same events on every run and processor.
 *
 * The world owns `*events`, which lasts until its next step, so sprites may be changed, added
 * and removed while it is read. Steps keep their memory, so steady ticks allocate nothing.
 *
 * On failure `*count` is 0 and the step does not count, so no begin or end is lost:
 * HITLOOM_ERROR_MEMORY, or HITLOOM_ERROR_LIMIT for pixel tests on art that is scaled far up. */
HITLOOM_API HitloomStatus hitloom_world_step(HitloomWorld *world, const HitloomEvent **events,
                                             size_t *count);

/* Gives the parts, depths and normals of two sprites as they stand now: hitloom_collide() by the
 * world's rules, whatever their layers. */
HITLOOM_API HitloomStatus hitloom_world_collide(const HitloomWorld *world, HitloomHandle a,
                                                HitloomHandle b, HitloomVerdict *verdict,
                                                HitloomContact *contacts, size_t capacity);

/* ---- Points, areas and rays --------------------------------------------------------------
 *
 * These see sprites as they stand now, and are fastest after a step. They
 * test each shape of a sprite or, under `bounds` and `pixels`, the box around its solid pixels.
 * The rules' `touching` applies; their `pairs` do not, since a point has no kind.
 *
 * Each writes the first `capacity` hits, ordered by time, slot, higher priority and file order,
 * and sets `*total` to how many there are in all, or to 0 on failure. `hits` may be NULL when
 * `capacity` is 0, and `filter` may always be. */

typedef struct {
  size_t struct_size;
  uint32_t mask;      /* only sprites on one of these layers; 0 means any layer */
  const char *kind;   /* only shapes of this kind, in any ASCII case; bounds pass any kind */
  HitloomHandle skip; /* not this sprite, such as the one that shoots; it may be stale */
} HitloomFilter;

/* One shape of one sprite. */
typedef struct {
  HitloomHandle handle;
  uint64_t user;
  const char *part;      /* its name, which the sheet owns; or "bounds" */
  const HitloomBox *box; /* NULL for bounds */
  double time;           /* from 0 to 1 along a ray. This and the rest are zero except for rays. */
  HitloomVec2 point;     /* where the ray arrives */
  HitloomVec2 normal;    /* unit, out of the shape that was hit */
} HitloomWorldHit;

/* Finds the shapes that hold x, y (within ±1e9). */
HITLOOM_API HitloomStatus hitloom_world_query_point(const HitloomWorld *world, double x, double y,
                                                    const HitloomFilter *filter,
                                                    HitloomWorldHit *hits, size_t capacity,
                                                    size_t *total);

/* Finds the shapes that meet `area`, which is any shape that hitloom_shape_check() accepts, and
 * fails as that does. It is posed about 0, 0; a NULL `pose` leaves it where it is. */
HITLOOM_API HitloomStatus hitloom_world_query_area(
    const HitloomWorld *world, const HitloomShape *area, const HitloomPose *pose,
    const HitloomFilter *filter, HitloomWorldHit *hits, size_t capacity, size_t *total);

/* Finds the shapes that a ray meets on its way between two points (within ±1e9, and no more than
 * that apart on either axis), nearest first: with a `capacity` of 1 it gives the first hit. A ray
 * that starts inside a shape hits it at time 0. Each hit is that of hitloom_shapes_sweep(), with
 * the normal reversed. */
HITLOOM_API HitloomStatus hitloom_world_query_ray(const HitloomWorld *world, HitloomVec2 from,
                                                  HitloomVec2 to, const HitloomFilter *filter,
                                                  HitloomWorldHit *hits, size_t capacity,
                                                  size_t *total);

#ifdef __cplusplus
}
#endif

#endif
