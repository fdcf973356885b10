/* Ours: a world of sprites, each with one rect. */
#include "bench/world/swarm.h"

typedef struct {
  HitloomSheet *sheet;
  HitloomWorld *world;
  HitloomHandle *handles;
  size_t moving;
  const HitloomEvent *events;
  size_t event_count;
} Ours;

static void require(HitloomStatus status) {
  if (status != HITLOOM_OK)
    g_error("%s", hitloom_status_text(status));
}

static char *frame_name(HitloomVec2 size) {
  return g_strdup_printf("%dx%d", (int)size.x, (int)size.y);
}

/* A frame for each size. */
static HitloomSheet *make_sheet(const Swarm *swarm) {
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomSheet *sheet = NULL;

  for (int i = 0; i < swarm->count; i++) {
    HitloomVec2 size = swarm->sizes[i];
    HitloomBoxDesc box = {sizeof box, .shape = {HITLOOM_RECT, .rect = {0, 0, size.x, size.y}}};
    char *name = frame_name(size);

    if (g_hash_table_add(names, name)) {
      hitloom_builder_add_frame(builder, &(HitloomFrameDesc){sizeof(HitloomFrameDesc), name});
      hitloom_builder_add_box(builder, &box);
    }
  }
  require(hitloom_builder_finish(builder, &sheet, NULL));
  return sheet;
}

static void tick_ours(gpointer state, const HitloomVec2 *positions) {
  Ours *ours = state;

  require(hitloom_world_set_positions(ours->world, ours->handles, positions, ours->moving));
  require(hitloom_world_step(ours->world, &ours->events, &ours->event_count));
}

static void list_ours(gpointer state, SwarmPairs *pairs) {
  const Ours *ours = state;

  for (size_t i = 0; i < ours->event_count; i++)
    if (ours->events[i].phase != HITLOOM_PHASE_END)
      swarm_pairs_add(pairs, swarm_pair(ours->events[i].user_a, ours->events[i].user_b));
}

static void free_ours(gpointer state) {
  Ours *ours = state;

  hitloom_world_free(ours->world);
  hitloom_sheet_free(ours->sheet);
  g_free(ours->handles);
  g_free(ours);
}

Racer racer_hitloom(const Swarm *swarm) {
  Ours *ours = g_new(Ours, 1);

  *ours = (Ours){make_sheet(swarm), NULL, g_new(HitloomHandle, swarm->count), swarm->moving};
  require(hitloom_world_new(NULL, NULL, &ours->world));
  for (int i = 0; i < swarm->count; i++) {
    g_autofree char *name = frame_name(swarm->sizes[i]);
    HitloomSprite sprite = {hitloom_sheet_find_frame(ours->sheet, name),
                            {swarm->positions[i].x, swarm->positions[i].y}};
    HitloomMemberDesc desc = {sizeof desc, sprite, .user = i};

    require(hitloom_world_add(ours->world, &desc, &ours->handles[i]));
  }
  return (Racer){"Hitloom", ours, tick_ours, list_ours, free_ours};
}
