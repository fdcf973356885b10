/* Prints, for each sort of query, how many seeded cases hit and a digest of every bit of their
 * results. Random numbers are drawn one statement at a time, so that every compiler sees the same
 * cases, and are never multiplied and added, so that none can be fused here. */
#include <hitloom.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  CASES = 2000,
  FRAMES = 40,
  SIDE = 80,
  CROWD = 100,
  CONTACTS = 4
};

static uint64_t seed = 1;
static uint64_t digest;
static HitloomSheet *sheet;

static void must(HitloomStatus status) {
  if (status != HITLOOM_OK) {
    fprintf(stderr, "%s\n", hitloom_status_text(status));
    exit(1);
  }
}

static int32_t below(int32_t limit) {
  seed = seed * 6364136223846793005U + 1442695040888963407U;
  return (int32_t)(seed >> 33) % limit;
}

/* In thousandths, which round in binary. */
static double between(int32_t least, int32_t most) {
  return (least * 1000 + below((most - least) * 1000)) / 1000.0;
}

static HitloomVec2 random_point(int32_t least, int32_t most) {
  double x = between(least, most);

  return (HitloomVec2){x, between(least, most)};
}

static void note(double number) {
  uint64_t bits;

  memcpy(&bits, &number, sizeof bits);
  digest = (digest ^ bits) * 1099511628211U;
  digest ^= digest >> 32;
}

static void note_point(HitloomVec2 point) {
  note(point.x);
  note(point.y);
}

static void note_contacts(const HitloomContact *contacts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    note(contacts[i].depth);
    note_point(contacts[i].normal);
  }
}

static HitloomShape random_shape(void) {
  static const HitloomVec2 NOTCHED[] = {{0.1, 0.3}, {50.7, 4.9}, {20.3, 21.1}, {6.7, 55.3}};
  HitloomVec2 at = random_point(0, 40);
  HitloomVec2 size = random_point(2, 30);

  switch (below(5)) {
  case HITLOOM_RECT:
    return (HitloomShape){HITLOOM_RECT, .rect = {at.x, at.y, size.x, size.y}};
  case HITLOOM_CIRCLE:
    return (HitloomShape){HITLOOM_CIRCLE, .circle = {at, size.x}};
  case HITLOOM_CAPSULE:
    return (HitloomShape){HITLOOM_CAPSULE, .capsule = {at, size, between(1, 9)}};
  case HITLOOM_POLYGON:
    return (HitloomShape){HITLOOM_POLYGON, .polygon = {NOTCHED, 4}};
  default:
    return (HitloomShape){HITLOOM_POINT, .point = at};
  }
}

/* From a few specks to a solid block. */
static HitloomMask *random_mask(void) {
  static uint8_t rgba[4 * SIDE * SIDE];
  HitloomPixels pixels = {rgba, 8 + below(SIDE - 8), SIDE / 2, 0};
  int32_t sparseness = 1 + below(4);
  HitloomMask *mask;

  for (size_t i = 3; i < sizeof rgba; i += 4)
    rgba[i] = below(sparseness * sparseness) == 0 ? 255 : 0;
  must(hitloom_mask_new(&pixels, NULL, 128, NULL, &mask));
  return mask;
}

static void build_sheet(void) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  for (int i = 0; i < FRAMES; i++) {
    char name[16];
    HitloomMask *mask = random_mask();
    HitloomFrameDesc frame = {sizeof frame, .name = name, .origin = {20, 20}, .mask = mask};

    snprintf(name, sizeof name, "%d", i);
    hitloom_builder_add_frame(builder, &frame);
    hitloom_mask_free(mask);
    for (int j = 0; j < 2; j++) {
      HitloomBoxDesc box = {sizeof box, .shape = random_shape()};

      hitloom_builder_add_box(builder, &box);
    }
  }
  must(hitloom_builder_finish(builder, &sheet, NULL));
}

/* At right angles only: the last bit of a sine is the C library's choice. */
static HitloomSprite random_sprite(int32_t range) {
  HitloomVec2 at = random_point(0, range);
  HitloomSprite sprite = {hitloom_sheet_frame(sheet, (size_t)below(FRAMES)), {at.x, at.y}};

  sprite.pose.flip = (HitloomFlip)below(4);
  if (below(2) == 0) {
    sprite.pose.angle = 90 * below(4);
    sprite.pose.scale = between(1, 2);
  }
  return sprite;
}

static bool try_pair(void) {
  HitloomSprite a = random_sprite(100);
  HitloomSprite b = random_sprite(100);
  HitloomContact contacts[CONTACTS];
  HitloomVerdict verdict;
  HitloomNearest nearest;

  must(hitloom_collide(&a, &b, NULL, &verdict, contacts, CONTACTS));
  must(hitloom_nearest(&a, &b, NULL, &nearest));
  note_contacts(contacts, verdict.contact_count);
  note(nearest.measure.gap);
  return verdict.hit;
}

static bool try_turned(void) {
  HitloomSprite a = random_sprite(100);
  HitloomSprite b = random_sprite(100);
  HitloomVerdict verdict;

  a.pose.angle = between(0, 360);
  must(hitloom_collide(&a, &b, NULL, &verdict, NULL, 0));
  return verdict.hit;
}

static bool try_masks(void) {
  HitloomSprite a = random_sprite(100);
  HitloomSprite b = random_sprite(100);
  HitloomRules rules = {sizeof rules, .test = HITLOOM_TEST_PIXELS_IN_SHAPES};
  HitloomVerdict verdict;
  uint64_t count;

  must(hitloom_count_pixels(&a, &b, &count));
  must(hitloom_collide(&a, &b, &rules, &verdict, NULL, 0));
  note((double)count);
  note(verdict.hit);
  return count > 0;
}

static bool try_sweep(void) {
  HitloomSprite a = random_sprite(150);
  HitloomSprite b = random_sprite(150);
  HitloomVec2 move = random_point(-150, 150);
  HitloomContact contacts[CONTACTS];
  HitloomSweepVerdict verdict;

  must(hitloom_sweep(&a, move, &b, (HitloomVec2){1, 2}, NULL, &verdict, contacts, CONTACTS));
  note(verdict.time);
  note_contacts(contacts, verdict.contact_count);
  return verdict.hit;
}

/* One sprite of a crowd jumps, and the world steps. A hit is a step in which a contact begins. */
static bool try_world(HitloomWorld *world, HitloomHandle handle) {
  HitloomVec2 to = random_point(0, 700);
  const HitloomEvent *events;
  HitloomWorldHit first;
  size_t count;
  bool began = false;

  must(hitloom_world_set_position(world, handle, to.x, to.y));
  must(hitloom_world_step(world, &events, &count));
  for (size_t i = 0; i < count; i++) {
    note_point((HitloomVec2){(double)events[i].a, (double)events[i].b});
    note(events[i].phase);
    began = began || events[i].phase == HITLOOM_PHASE_BEGIN;
  }
  must(hitloom_world_query_ray(world, random_point(0, 700), to, NULL, &first, 1, &count));
  note(count > 0 ? first.time : -1);
  return began;
}

static void report(const char *name, int hits, int cases) {
  printf("%s %d %d %016" PRIx64 "\n", name, hits, cases, digest);
  digest = 0;
}

static void run_cases(const char *name, bool (*try_one)(void)) {
  int hits = 0;

  for (int i = 0; i < CASES; i++) {
    bool hit = try_one();

    note(hit ? 1 : 2);
    hits += hit;
  }
  report(name, hits, CASES);
}

static void run_world(void) {
  HitloomHandle handles[CROWD];
  HitloomWorld *world;
  int hits = 0;

  must(hitloom_world_new(NULL, NULL, &world));
  for (int i = 0; i < CROWD; i++) {
    HitloomMemberDesc member = {sizeof member, .sprite = random_sprite(700)};

    must(hitloom_world_add(world, &member, &handles[i]));
  }
  for (int i = 0; i < CROWD; i++)
    hits += try_world(world, handles[i]);
  report("world", hits, CROWD);
  hitloom_world_free(world);
}

int main(void) {
  build_sheet();
  run_cases("pairs", try_pair);
  run_cases("turned", try_turned);
  run_cases("masks", try_masks);
  run_cases("sweeps", try_sweep);
  run_world();
  hitloom_sheet_free(sheet);
  return 0;
}
