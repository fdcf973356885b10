#include "view.h"

#include <math.h>

#define PI 3.14159265358979323846

enum {
  MAX_CONTACTS = 8,
  ARC_STEPS = 12
};

static void set_color(SDL_Renderer *renderer, Uint32 rgba) {
  SDL_SetRenderDrawColor(renderer, rgba >> 24, rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255);
}

static void fill(SDL_Renderer *renderer, Uint32 rgba, int x, int y, int w, int h) {
  set_color(renderer, rgba);
  SDL_RenderFillRect(renderer, &(SDL_Rect){x, y, w, h});
}

static void draw_hills(SDL_Renderer *renderer, Uint32 rgba, long scroll, int level, int swing) {
  for (int x = 0; x < WIDTH; x++) {
    double along = (double)(x + scroll) / swing;
    int top = level + (int)lround(swing * (sin(along * 0.31) + 0.4 * sin(along * 0.83)));

    fill(renderer, rgba, x, top, 1, GROUND - top);
  }
}

static void draw_scenery(SDL_Renderer *renderer, long scroll) {
  static const Uint32 sky[] = {0x7FC4EEFF, 0x93CFF1FF, 0xA9DAF3FF, 0xC2E5F3FF, 0xDDEEEEFF};

  for (int i = 0; i < 5; i++)
    fill(renderer, sky[i], 0, i * 22, WIDTH, HEIGHT);
  for (int y = -14; y <= 14; y++) {
    int half = (int)lround(sqrt(14.4 * 14.4 - y * y));

    fill(renderer, 0xFFF6C4FF, 236 - half, 42 + y, 2 * half, 1);
  }
  draw_hills(renderer, 0xAFC6E2FF, scroll / 8, 96, 14);
  draw_hills(renderer, 0x9BCBB4FF, scroll / 3, 124, 8);
  fill(renderer, 0x7E4636FF, 0, GROUND, WIDTH, HEIGHT - GROUND);
  fill(renderer, 0x5DB947FF, 0, GROUND, WIDTH, 5);
  fill(renderer, 0xAEE366FF, 0, GROUND, WIDTH, 1);
  for (long i = scroll / 16; i <= (scroll + WIDTH) / 16; i++) {
    fill(renderer, 0x2F8445FF, (int)(i * 16 - scroll), GROUND + 5, 9, 2);
    fill(renderer, 0xB06F42FF, (int)(i * 16 - scroll), GROUND + 11 + (int)(i * 7 % 15), 3, 2);
  }
}

/* Each digit is five rows of three bits: one octal figure a row. */
static void draw_score(SDL_Renderer *renderer, int score) {
  static const int digits[] = {075557, 026227, 071747, 071717, 055711,
                               074717, 074757, 071111, 075757, 075717};

  for (int place = 0; place < 3; place++, score /= 10)
    for (int bit = 0; bit < 15; bit++)
      if (digits[score % 10] >> bit & 1)
        fill(renderer, 0x24162EFF, 28 - place * 8 - bit % 3 * 2, 16 - bit / 3 * 2, 2, 2);
}

/* Two half circles, joined; with equal ends, a circle. */
static int capsule_outline(HitloomCapsule capsule, SDL_FPoint *points) {
  double start = atan2(capsule.b.y - capsule.a.y, capsule.b.x - capsule.a.x) + PI / 2;
  int count = 0;

  for (int half = 0; half < 2; half++)
    for (int i = 0; i <= ARC_STEPS; i++) {
      HitloomVec2 end = half == 0 ? capsule.a : capsule.b;
      double angle = start + PI * (half + (double)i / ARC_STEPS);

      points[count++] = (SDL_FPoint){(float)(end.x + capsule.radius * cos(angle)),
                                     (float)(end.y + capsule.radius * sin(angle))};
    }
  return count;
}

/* The library calls this with each shape just as it was tested. */
static void draw_item(void *renderer, const HitloomDrawItem *item) {
  const HitloomShape *shape = &item->shape;
  SDL_FPoint points[HITLOOM_MAX_CORNERS + 1];
  int count = 0;

  set_color(renderer, SDL_strcmp(item->kind, "hit") == 0 ? 0xE01B24FF : 0x1450E0FF);
  if (shape->type == HITLOOM_RECT) {
    HitloomRect box = shape->rect;

    SDL_RenderDrawRectF(renderer,
                        &(SDL_FRect){(float)box.x, (float)box.y, (float)box.w, (float)box.h});
  } else if (shape->type == HITLOOM_POINT) {
    fill(renderer, 0x24162EFF, (int)shape->point.x - 2, (int)shape->point.y - 2, 5, 5);
    fill(renderer, 0xFFE83CFF, (int)shape->point.x - 1, (int)shape->point.y - 1, 3, 3);
  } else if (shape->type == HITLOOM_POLYGON) {
    for (const HitloomVec2 *corners = shape->polygon.corners; count < (int)shape->polygon.count;
         count++)
      points[count] = (SDL_FPoint){(float)corners[count].x, (float)corners[count].y};
  } else if (shape->type == HITLOOM_CIRCLE) {
    HitloomCircle circle = shape->circle;

    count = capsule_outline((HitloomCapsule){circle.center, circle.center, circle.radius}, points);
  } else {
    count = capsule_outline(shape->capsule, points);
  }
  if (count > 0) {
    points[count] = points[0];
    SDL_RenderDrawLinesF(renderer, points, count + 1);
  }
}

static void draw_overlay(SDL_Renderer *renderer, const Game *game) {
  HitloomSprite runner = game_runner(game);

  hitloom_draw_sprite(&runner, HITLOOM_DRAW_SHAPE, draw_item, renderer);
  for (int i = 0; i < CRYSTALS; i++) {
    HitloomSprite crystal = game_crystal(game, i);
    HitloomContact contacts[MAX_CONTACTS];
    HitloomVerdict verdict;

    hitloom_draw_sprite(&crystal, HITLOOM_DRAW_SHAPE, draw_item, renderer);
    hitloom_collide(&runner, &crystal, NULL, &verdict, contacts, MAX_CONTACTS);
    hitloom_draw_contacts(&runner, &crystal, contacts, verdict.contact_count, draw_item, renderer);
  }
}

void view_draw(SDL_Renderer *renderer, const Game *game) {
  HitloomSprite runner = game_runner(game);

  set_color(renderer, 0x000000FF);
  SDL_RenderClear(renderer);
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  draw_scenery(renderer, game->age * SPEED);
  if (game->over)
    fill(renderer, 0xE5445A50, 0, 0, WIDTH, HEIGHT);
  for (int i = 0; i < CRYSTALS; i++) {
    HitloomSprite crystal = game_crystal(game, i);

    art_draw(&game->crystal_art, renderer, &crystal);
  }
  art_draw(&game->runner_art, renderer, &runner);
  draw_score(renderer, game->score);
  if (game->overlay)
    draw_overlay(renderer, game);
}
