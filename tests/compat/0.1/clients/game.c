/* game.c: a game that calls every function of this release, and prints what it learns. */
#include <hitloom.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) require((call) == HITLOOM_OK, #call)
#define SHOW(label, ...) \
  show(label, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static const HitloomVec2 STILL = {0, 0};

static void require(bool holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "failed: %s\n", what);
    abort();
  }
}

/* To a thousandth, and with no negative zero. */
static void show(const char *label, const double *numbers, size_t count) {
  printf("%s:", label);
  for (size_t i = 0; i < count; i++)
    printf(" %.10g", round(numbers[i] * 1000) / 1000 + 0.0);
  putchar('\n');
}

static void show_contact(const HitloomContact *contact) {
  printf("  %s on ", contact->part_a);
  SHOW(contact->part_b, contact->depth, contact->normal.x, contact->normal.y);
}

static void show_area(const char *label, HitloomArea area) {
  SHOW(label, area.x, area.y, area.w, area.h);
}

static void show_rect(const char *label, HitloomRect rect) {
  SHOW(label, rect.x, rect.y, rect.w, rect.h);
}

static HitloomSprite stand(const HitloomSheet *sheet, const char *frame, double x, double y) {
  return (HitloomSprite){hitloom_sheet_find_frame(sheet, frame), {.x = x, .y = y}};
}

static void read_frame(const HitloomFrame *frame) {
  const HitloomFrameDesc *desc = hitloom_frame_desc(frame);
  const HitloomCut *cut = &desc->cut;

  SHOW(desc->name, desc->origin.x, desc->origin.y, cut->rotated, cut->offset_x, cut->offset_y,
       cut->art_flip, desc->has_bounds, desc->mask != NULL, desc->sprite != NULL);
  show_area("  region", cut->region);
  show_area("  bounds", desc->bounds);
  for (size_t i = 0; i < hitloom_frame_box_count(frame); i++) {
    const HitloomBox *box = hitloom_frame_box(frame, i);
    const HitloomBoxDesc *about = hitloom_box_desc(box);

    printf("  %s %s ", hitloom_part_desc(hitloom_box_part(box))->kind, about->part);
    show_rect(hitloom_shape_type_name(about->shape.type), hitloom_shape_bounds(&about->shape));
  }
}

static void read_animation(const HitloomAnimation *animation) {
  const HitloomAnimationDesc *desc = hitloom_animation_desc(animation);

  SHOW(desc->name, desc->loop, desc->loop_from, hitloom_animation_duration(animation));
  for (size_t i = 0; i < hitloom_animation_step_count(animation); i++) {
    const HitloomStepDesc *step = hitloom_animation_step(animation, i);

    SHOW(step->frame, step->duration, step->in_ticks);
  }
  SHOW(hitloom_frame_desc(hitloom_animation_frame_at_ms(animation, 10))->name,
       hitloom_animation_step_at_ms(animation, 10));
  SHOW(hitloom_frame_desc(hitloom_animation_frame_at_tick(animation, 50))->name,
       hitloom_animation_step_at_tick(animation, 50));
}

static void read_sheet(const HitloomSheet *sheet) {
  const HitloomSheetDesc *desc = hitloom_sheet_desc(sheet);
  const HitloomRules *rules = desc->rules;

  SHOW(hitloom_test_name(rules->test), desc->alpha, desc->masks, desc->tick_rate, rules->tile_test,
       rules->touching, rules->pair_count, hitloom_rules_allow(rules, "hurt", "hit"),
       hitloom_rules_allow(rules, "hurt", "hurt"), hitloom_rules_same_pairs(rules, rules));
  for (size_t i = 0; i < hitloom_sheet_image_count(sheet); i++) {
    const HitloomImageDesc *image = hitloom_sheet_image(sheet, i);

    SHOW(image->file, image->has_color_key, image->color_key);
  }
  for (size_t i = 0; i < hitloom_sheet_part_count(sheet); i++) {
    const HitloomPartDesc *part = hitloom_part_desc(hitloom_sheet_part(sheet, i));

    SHOW(part->name, part->priority, part->has_color, part->color, part->unlisted);
  }
  for (size_t i = 0; i < hitloom_sheet_frame_count(sheet); i++)
    read_frame(hitloom_sheet_frame(sheet, i));
  for (size_t i = 0; i < hitloom_sheet_animation_count(sheet); i++)
    read_animation(hitloom_sheet_animation(sheet, i));
}

static void read_properties(const HitloomSheet *sheet) {
  const HitloomFrame *frame = hitloom_sheet_find_frame(sheet, "punch");
  const HitloomAnimation *animation = hitloom_sheet_find_animation(sheet, "attack");
  HitloomValue values[] = {
      hitloom_sheet_property(sheet, "price"),
      hitloom_part_property(hitloom_sheet_find_part(sheet, "head"), "damage_scale"),
      hitloom_frame_property(frame, "sound"),
      hitloom_box_property(hitloom_frame_box(frame, 1), "damage"),
      hitloom_animation_property(animation, "cancel"),
      hitloom_animation_step_property(animation, 0, "event"),
  };

  for (size_t i = 0; i < sizeof values / sizeof *values; i++)
    SHOW(values[i].text, values[i].type, values[i].boolean, values[i].number);
}

static void relate_shapes(void) {
  static const HitloomVec2 corners[] = {{0, 0}, {8, 0}, {0, 8}};
  HitloomShape wedge = {HITLOOM_POLYGON, .polygon = {corners, 3}};
  HitloomShape ball = {HITLOOM_CIRCLE, .circle = {{20, 0}, 2}};
  HitloomShape rod = {HITLOOM_CAPSULE, .capsule = {{20, 3}, {20, 9}, 1}};
  HitloomShape flat = {HITLOOM_RECT, .rect = {0, 0, 4, 0}};
  HitloomVec2 room[HITLOOM_MAX_CORNERS];
  HitloomShape posed;
  HitloomMeasure measure;
  HitloomImpact impact;

  SHOW("relate", hitloom_shapes_relate(&ball, &rod), hitloom_shapes_meet(&ball, &wedge),
       hitloom_shapes_meet(&ball, &ball), hitloom_shape_check(&flat, NULL, NULL));
  OK(hitloom_shapes_measure(&wedge, &ball, &measure));
  SHOW("measure", measure.relation, measure.gap, measure.depth, measure.normal.x, measure.point.x);
  OK(hitloom_shapes_sweep(&wedge, (HitloomVec2){40, 0}, &ball, STILL, false, &impact));
  SHOW("impact", impact.hit, impact.time, impact.normal.x, impact.point.x, impact.point.y);
  OK(hitloom_shape_pose(&rod, STILL, &(HitloomPose){5, 6, 2, 90, HITLOOM_FLIP_Y}, room, &posed));
  show_rect("posed", hitloom_shape_bounds(&posed));
}

static void collide(const HitloomSheet *sheet) {
  static const char *const tests[] = {
      "shapes", "bounds", "pixels", "shapes-then-pixels", "pixels-in-shapes", "leading-edge"};
  HitloomSprite a = stand(sheet, "hero_2", 0, 0);
  HitloomSprite b = stand(sheet, "hero_0", 10, 0);
  HitloomRules rules = {sizeof rules};
  HitloomVerdict verdict;
  HitloomSweepVerdict swept;
  HitloomContact contacts[2];
  HitloomNearest nearest;
  HitloomRect outer;
  uint64_t count = 0;

  b.pose.flip = HITLOOM_FLIP_X;
  for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
    require(hitloom_test_from_name(tests[i], &rules.test), tests[i]);
    OK(hitloom_collide(&a, &b, &rules, &verdict, contacts, 2));
    SHOW(tests[i], verdict.hit, verdict.contact_count, verdict.contact_total);
    for (size_t j = 0; j < verdict.contact_count; j++)
      show_contact(&contacts[j]);
  }
  OK(hitloom_count_pixels(&a, &b, &count));
  b.pose.x = 30;
  OK(hitloom_nearest(&a, &b, NULL, &nearest));
  SHOW(hitloom_box_desc(nearest.box_a)->part, nearest.found, nearest.measure.gap, count);
  OK(hitloom_sweep(&a, (HitloomVec2){40, 0}, &b, STILL, NULL, &swept, contacts, 1));
  SHOW("sweep", swept.hit, swept.time, swept.contact_count, swept.contact_total,
       hitloom_sweep(&a, STILL, &b, STILL, &rules, &(HitloomSweepVerdict){0}, NULL, 0));
  require(hitloom_sprite_outer_box(&b, &outer), "an outer box");
  show_rect("outer", outer);
}

static void compare_masks(const HitloomSheet *sheet) {
  static const uint8_t rgba[16] = {0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0, 200};
  HitloomPixels image = {rgba, 2, 2};
  HitloomCut cut = {.rotated = HITLOOM_ROTATED_CW};
  HitloomCut resolved;
  HitloomSprite hero = stand(sheet, "hero_2", 3.5, 0);
  HitloomMask *speck = NULL, *copy = NULL, *body = NULL;
  HitloomOffsetMap *map = NULL;
  HitloomVec2 corner, sample;
  HitloomSpan span = {0};
  uint8_t upright[16];

  OK(hitloom_cut_resolve(&cut, 2, 2, &resolved));
  OK(hitloom_cut_pixels(&resolved, &image, upright));
  SHOW("cut", resolved.width, resolved.height, upright[3], upright[7], upright[11], upright[15]);
  OK(hitloom_mask_new(&image, NULL, 128, NULL, &speck));
  OK(hitloom_mask_copy(speck, NULL, &copy));
  OK(hitloom_sprite_mask(&hero, NULL, &body, &corner));
  OK(hitloom_sprite_sample(&hero, -10, (int32_t[]){4}, 1, &sample));

  HitloomArea bounds = hitloom_mask_bounds(body);

  SHOW("in the world", corner.x + bounds.x, corner.y + bounds.y, bounds.w, sample.x, sample.y);
  SHOW("masks", hitloom_mask_get(copy, 1, 0), hitloom_masks_hit(speck, copy, 1, -1),
       hitloom_masks_count(speck, copy, 0, 0));
  OK(hitloom_offset_map_new(speck, copy, NULL, &map));
  show_area("offsets", hitloom_offset_map_area(map));

  size_t spans = hitloom_offset_map_spans(map, 1, &span, 1);

  SHOW("row", hitloom_offset_map_get(map, 1, 1), spans, span.x, span.w);
  hitloom_offset_map_free(map);
  hitloom_mask_free(body);
  hitloom_mask_free(copy);
  hitloom_mask_free(speck);
}

static void draw(void *label, const HitloomDrawItem *item) {
  HitloomRect box = hitloom_shape_bounds(&item->shape);

  if (item->role == HITLOOM_DRAW_CONTACT) /* any point in both shapes will do */
    show_contact(item->contact);
  else
    SHOW(label, item->role, box.x, box.y, box.w, box.h, item->column, item->row, item->solid);
}

static void walk_on_tiles(const HitloomSheet *sheet) {
  static const uint32_t cells[] = {2, 0, 1 | HITLOOM_CELL_FLIP_X, 1, 1, 1};
  static const HitloomTile tiles[] = {{0}, {0}, {NULL, HITLOOM_TILE_NOT_SOLID}};
  HitloomTileMap map = {sizeof map, 3, 2, {32, 32}, {0, 0}, cells, tiles, 3};
  HitloomSprite hero = stand(sheet, "hero_0", 16, 26);
  HitloomSprite foe = stand(sheet, "hero_2", 6, 26);
  HitloomTileContact touch;
  HitloomContact contact;
  HitloomVerdict verdict;
  HitloomMoveResult end;
  HitloomMoveHit hit;

  OK(hitloom_collide_tiles(&hero, NULL, &map, NULL, &verdict, &touch, 1));
  SHOW("tile", verdict.hit, touch.column, touch.row, touch.cell, touch.solid);
  for (HitloomResponse response = 0; response <= HITLOOM_RESPONSE_SLIDE; response++) {
    HitloomMove move = {sizeof move, {60, 12}, response, .map = &map};

    OK(hitloom_move(&hero, &move, &end, &hit, 1));
    SHOW(hitloom_response_name(response), end.position.x, end.position.y, end.velocity.x,
         end.velocity.y, end.sides, end.started_inside, end.hit_total, hit.time, hit.row);
  }
  OK(hitloom_draw_sprite(&hero, HITLOOM_DRAW_SHAPE | HITLOOM_DRAW_ORIGIN, draw, "sprite"));
  OK(hitloom_draw_tiles(&map, &(HitloomRect){70, 1, 4, 4}, draw, "tile"));
  OK(hitloom_collide(&foe, &hero, NULL, &verdict, &contact, 1));
  OK(hitloom_draw_contacts(&foe, &hero, &contact, verdict.contact_count, draw, "contact"));
}

static void step(HitloomWorld *world) {
  const HitloomEvent *events = NULL;
  size_t count = 0;

  OK(hitloom_world_step(world, &events, &count));
  SHOW("step", hitloom_world_count(world), count);
  for (size_t i = 0; i < count; i++)
    SHOW("  event", events[i].user_a, events[i].user_b, events[i].phase);
}

static void search(const HitloomWorld *world, HitloomHandle hero) {
  HitloomFilter filter = {sizeof filter, .kind = "hurt", .skip = hero};
  HitloomShape area = {HITLOOM_RECT, .rect = {-50, -3, 100, 2}};
  HitloomWorldHit hit;
  size_t total = 0;

  OK(hitloom_world_query_point(world, 0, -20, NULL, &hit, 1, &total));
  SHOW(hit.part, hit.user, total);
  OK(hitloom_world_query_area(world, &area, NULL, NULL, &hit, 1, &total));
  SHOW(hit.part, hit.user, total);
  OK(hitloom_world_query_ray(world, (HitloomVec2){-20, -12}, (HitloomVec2){80, -12}, &filter, &hit,
                             1, &total));
  SHOW(hit.part, hit.user, total, hit.time, hit.point.x, hit.normal.x);
}

static void run_world(const HitloomSheet *sheet) {
  HitloomMemberDesc member = {sizeof member, stand(sheet, "hero_0", 0, 0), .user = 7};
  HitloomWorld *world = NULL;
  HitloomHandle hero = 0, foe = 0;
  HitloomVerdict verdict;
  HitloomContact contact;

  OK(hitloom_world_new(NULL, NULL, &world));
  OK(hitloom_world_add(world, &member, &hero));
  member.user = 8;
  OK(hitloom_world_add(world, &member, &foe));
  OK(hitloom_world_set_position(world, foe, 40, 0));
  step(world);
  OK(hitloom_world_set_positions(world, &foe, &(HitloomVec2){10, 0}, 1));
  OK(hitloom_world_set_frame(world, hero, hitloom_sheet_find_frame(sheet, "hero_2")));
  step(world);
  OK(hitloom_world_set_pose(world, foe, &(HitloomPose){.x = 9, .flip = HITLOOM_FLIP_X}));
  OK(hitloom_world_set_layers(world, foe, 2, 1));
  step(world);
  OK(hitloom_world_collide(world, hero, foe, &verdict, &contact, 1));
  show_contact(&contact);
  OK(hitloom_world_get(world, foe, &member));
  SHOW("foe", member.sprite.pose.x, member.layers, member.mask, hitloom_world_rules(world)->test);
  search(world, hero);
  OK(hitloom_world_remove(world, foe));
  step(world);
  SHOW("stale", hitloom_world_remove(world, foe));
  hitloom_world_free(world);
}

typedef struct {
  char text[4096];
  size_t length;
  int calls, blocks, warnings;
} Notes;

static bool keep_text(void *user, const char *text, size_t length) {
  Notes *notes = user;

  if (length > sizeof notes->text)
    return false;
  memcpy(notes->text, text, length);
  notes->length = length;
  notes->calls++;
  return true;
}

static void *allocate(void *user, size_t bytes) {
  ((Notes *)user)->blocks++;
  return malloc(bytes);
}

static void release(void *user, void *block) {
  ((Notes *)user)->blocks--;
  free(block);
}

static void warn(void *user, HitloomWarning warning, const char *message) {
  ((Notes *)user)->warnings += warning == HITLOOM_WARNING_COMMENTS && *message != '\0';
}

static HitloomSheet *build(void) {
  HitloomKindPair pair = {"hit", "hurt"};
  HitloomRules rules = {sizeof rules, HITLOOM_TEST_BOUNDS, .pairs = &pair, .pair_count = 1};
  HitloomSheetDesc desc = {sizeof desc, .tick_rate = 50, .rules = &rules};
  HitloomImageDesc image = {sizeof image, "crate.png", true, 0xFF00FF};
  HitloomPartDesc part = {sizeof part, "lid", "PUSH", 3};
  HitloomFrameDesc frame = {sizeof frame, "crate", .origin = {1, 2}};
  HitloomBoxDesc box = {sizeof box, "lid", {HITLOOM_POINT, .point = {0.5, 1}}};
  HitloomAnimationDesc animation = {sizeof animation, "rest"};
  HitloomStepDesc hold = {sizeof hold, "crate", HITLOOM_FOREVER, true};
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomSheet *sheet = NULL;

  hitloom_builder_describe(builder, &desc);
  hitloom_builder_add_image(builder, &image);
  hitloom_builder_add_part(builder, &part);
  hitloom_builder_add_frame(builder, &frame);
  hitloom_builder_add_box(builder, &box);
  hitloom_builder_add_animation(builder, &animation);
  hitloom_builder_add_step(builder, &hold);
  OK(hitloom_builder_finish(builder, &sheet, NULL));
  return sheet;
}

static void write_and_load(void) {
  static const char broken[] = "{\"hitloom\": 1, // note\n \"frames\": [}";
  static const uint8_t rgba[8] = {0, 0, 0, 0, 9, 9, 9, 255};
  Notes notes = {.length = 0};
  HitloomOptions options = {sizeof options, "memory", allocate, release, warn, .user = &notes};
  HitloomSheet *sheet = build();
  HitloomError error;

  OK(hitloom_sheet_set_pixels(sheet, 0, &(HitloomPixels){rgba, 2, 1}, &error));
  OK(hitloom_sheet_write(sheet, keep_text, &notes, &error));
  hitloom_sheet_free(sheet);
  OK(hitloom_sheet_load(notes.text, notes.length, &options, &sheet, &error));
  read_sheet(sheet);
  require(notes.blocks > 0, "our allocator is used");
  hitloom_sheet_free(sheet);

  HitloomStatus status = hitloom_sheet_load(broken, strlen(broken), &options, &sheet, &error);

  SHOW("broken", status, error.line, error.column, notes.blocks, notes.warnings);
  require(*hitloom_status_text(status) != '\0', "a status has words");
}

static void record(void) {
  HitloomTraceDesc desc = {sizeof desc, 30, .folder = "."};
  HitloomTraceActor hero = {sizeof hero, "hero", "hero.hitloom.json", "hero_2"};
  HitloomTraceActor foe = {sizeof foe, "foe", "hero.hitloom.json", .pose = {.x = 10}};
  HitloomTrace *traces[2];
  Notes notes = {.length = 0};

  OK(hitloom_trace_new(keep_text, &notes, NULL, NULL, &traces[0]));
  OK(hitloom_trace_open("game.trace.jsonl", &desc, NULL, &traces[1]));
  for (size_t i = 0; i < 2; i++) {
    OK(hitloom_trace_add_actor(traces[i], &hero));
    OK(hitloom_trace_add_actor(traces[i], &foe));
    OK(hitloom_trace_add_verdict(traces[i], "hero", "foe", true));
    OK(hitloom_trace_end_tick(traces[i], 0));
    OK(hitloom_trace_close(traces[i]));
  }
  SHOW("lines recorded", notes.calls);
}

int main(void) {
  HitloomSheet *every_key = NULL, *hero = NULL;

  require(hitloom_version_number() >= HITLOOM_VERSION_NUMBER && *hitloom_version() != '\0',
          "the library is no older than the header");
  OK(hitloom_sheet_load_file("every-key.hitloom.json", NULL, &every_key, NULL));
  OK(hitloom_sheet_load_file("hero.hitloom.json", NULL, &hero, NULL));
  read_sheet(every_key);
  read_properties(every_key);
  relate_shapes();
  collide(hero);
  compare_masks(hero);
  walk_on_tiles(hero);
  run_world(hero);
  write_and_load();
  record();
  hitloom_sheet_free(hero);
  hitloom_sheet_free(every_key);
  return 0;
}
