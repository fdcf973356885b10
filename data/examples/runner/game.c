#include "game.h"

#include <stdio.h>

#define GRAVITY 0.25
#define JUMP_SPEED 5.5

enum {
  RUNNER_X = 64,
  MARGIN = 20 /* beyond the screen, where crystals come and go */
};

/* From the crystal before it: uneven, but the same in every run. */
static int spacing(int number) {
  return 190 + number * 53 % 130;
}

void game_start(Game *game) {
  game->age = game->animation_age = game->score = 0;
  game->jumping = game->over = false;
  game->y = GROUND;
  game->crystals[0] = (Crystal){1, WIDTH + MARGIN};
  game->crystals[1] = (Crystal){2, WIDTH + MARGIN + spacing(2)};
}

void game_press_space(Game *game) {
  if (game->over) {
    game_start(game);
  } else if (!game->jumping) {
    game->jumping = true;
    game->fall_speed = -JUMP_SPEED;
    game->animation_age = 0;
  }
}

static const char *runner_animation(const Game *game) {
  return game->jumping ? "jump" : "run";
}

HitloomSprite game_runner(const Game *game) {
  const HitloomSheet *sheet = game->runner_art.sheet;
  const HitloomFrame *frame = hitloom_animation_frame_at_tick(
      hitloom_sheet_find_animation(sheet, runner_animation(game)), game->animation_age);

  return (HitloomSprite){frame != NULL ? frame : hitloom_sheet_frame(sheet, 0),
                         {.x = RUNNER_X, .y = game->y}};
}

HitloomSprite game_crystal(const Game *game, int index) {
  return (HitloomSprite){hitloom_sheet_frame(game->crystal_art.sheet, 0),
                         {.x = game->crystals[index].x, .y = GROUND}};
}

static void move(Game *game) {
  Crystal *crystals = game->crystals;

  game->age++;
  game->animation_age++;
  if (game->jumping) {
    game->y += game->fall_speed;
    game->fall_speed += GRAVITY;
    if (game->y >= GROUND) {
      game->y = GROUND;
      game->jumping = false;
      game->animation_age = 0;
    }
  }
  for (int i = 0; i < CRYSTALS; i++)
    crystals[i].x -= SPEED;
  if (crystals[0].x < -MARGIN) {
    crystals[0] = crystals[1];
    crystals[1].x += spacing(++crystals[1].number);
    game->score++;
  }
}

static void record(const Game *game, const char *name, const Art *art, const char *animation,
                   const HitloomSprite *sprite) {
  HitloomTraceActor actor = {.struct_size = sizeof actor,
                             .name = name,
                             .file = art->file,
                             .frame = hitloom_frame_desc(sprite->frame)->name,
                             .animation = animation,
                             .pose = sprite->pose};

  hitloom_trace_add_actor(game->trace, &actor);
}

static bool meet_crystal(Game *game, const HitloomSprite *runner, int index) {
  HitloomSprite crystal = game_crystal(game, index);
  HitloomVerdict verdict;
  HitloomContact contact;
  HitloomStatus status = hitloom_collide(runner, &crystal, NULL, &verdict, &contact, 1);
  char name[32];

  if (status != HITLOOM_OK) {
    fprintf(stderr, "runner: %s\n", hitloom_status_text(status));
    return false;
  }
  snprintf(name, sizeof name, "crystal%d", game->crystals[index].number);
  record(game, name, &game->crystal_art, NULL, &crystal);
  hitloom_trace_add_verdict(game->trace, "runner", name, verdict.hit);
  if (verdict.contact_count > 0)
    printf("tick %ld: runner.%s hit %s.%s\n", game->tick, contact.part_a, name, contact.part_b);
  else if (verdict.hit)
    printf("tick %ld: runner hit %s\n", game->tick, name);
  game->over |= verdict.hit;
  return true;
}

bool game_step(Game *game) {
  if (game->over)
    return true;
  move(game);

  HitloomSprite runner = game_runner(game);

  record(game, "runner", &game->runner_art, runner_animation(game), &runner);
  for (int i = 0; i < CRYSTALS; i++)
    if (!meet_crystal(game, &runner, i))
      return false;
  hitloom_trace_end_tick(game->trace, game->tick++);
  return true;
}
