/* game.h: the rules of the game. Lengths are in pixels, and times in ticks. */
#pragma once

#include "art.h"

enum {
  WIDTH = 320,
  HEIGHT = 180,
  GROUND = 150,
  SPEED = 3,
  TICK_RATE = 60,
  CRYSTALS = 2 /* as many as can be in sight */
};

typedef struct {
  int number; /* from 1 */
  double x;
} Crystal;

typedef struct {
  Art runner_art, crystal_art;
  HitloomTrace *trace; /* NULL when not recording */
  long tick;           /* since the program began */
  long age;            /* of this run */
  long animation_age;
  double y, fall_speed;
  Crystal crystals[CRYSTALS];
  int score;
  bool jumping, over, overlay;
} Game;

void game_start(Game *game);

/* Jumps, or starts again after a hit. */
void game_press_space(Game *game);

/* Plays one tick. False, with a message, when the files cannot be collided. */
bool game_step(Game *game);

HitloomSprite game_runner(const Game *game);
HitloomSprite game_crystal(const Game *game, int index);
