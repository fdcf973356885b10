/* An endless runner. Space jumps, O shows the hitboxes, and Escape quits. */
#include "view.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USAGE \
  "Usage: runner [FOLDER] [--trace FILE] [--headless] [--script FILE] [--screenshot FILE.bmp]\n"

enum {
  ZOOM = 3,
  RELOAD_EVERY = 15 /* ticks */
};

typedef struct {
  const char *folder, *trace, *script, *screenshot;
  bool headless; /* no window and no waiting; it ends at the first hit */
} Flags;

/* Lines such as "75 Space": a key to press before that tick. */
typedef struct {
  FILE *file;
  long tick;
  SDL_Keycode key; /* waiting for its tick, or 0 */
} Script;

static bool read_flags(char **arguments, Flags *flags) {
  for (char **at = arguments + 1; *at != NULL; at++) {
    if (strcmp(*at, "--headless") == 0)
      flags->headless = true;
    else if (strcmp(*at, "--trace") == 0 && at[1] != NULL)
      flags->trace = *++at;
    else if (strcmp(*at, "--script") == 0 && at[1] != NULL)
      flags->script = *++at;
    else if (strcmp(*at, "--screenshot") == 0 && at[1] != NULL)
      flags->screenshot = *++at;
    else if (**at != '-')
      flags->folder = *at;
    else
      return false;
  }
  return true;
}

static bool fail(const char *subject, const char *cause) {
  fprintf(stderr, "%s: %s\n", subject, cause);
  return false;
}

static bool play_script(Script *script, long tick) {
  char line[64], *name = NULL;

  while (script->file != NULL && script->tick <= tick) {
    if (script->key != 0)
      SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = script->key}});
    script->key = 0;
    if (fgets(line, sizeof line, script->file) == NULL)
      break;
    line[strcspn(line, "\r\n")] = '\0';
    script->tick = strtol(line, &name, 10);
    script->key = SDL_GetKeyFromName(name + strspn(name, " "));
    if (script->key == 0 && line[0] != '\0')
      return fail(line, "a line of the script is a tick and a key, such as 75 Space");
  }
  return true;
}

/* False to quit. */
static bool take_input(Game *game) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : 0;

    if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
      return false;
    if (key == SDLK_SPACE)
      game_press_space(game);
    if (key == SDLK_o)
      game->overlay = !game->overlay;
  }
  return true;
}

static void reload(Art *art, SDL_Renderer *renderer) {
  if (art_refresh(art, renderer))
    printf("reloaded %s\n", art->file);
}

/* Sleeps until `due`, in ms, and returns when the next tick is. Lost time is not made up. */
static double wait_until(double due) {
  double now = SDL_GetTicks();

  if (due > now)
    SDL_Delay((Uint32)(due - now));
  return SDL_max(due, now) + 1000.0 / TICK_RATE;
}

static bool play(Game *game, SDL_Renderer *renderer, Script *script, bool headless) {
  double due = 0;

  game_start(game);
  for (long turn = 0; !(headless && game->over); turn++) {
    if (!play_script(script, turn))
      return false;
    if (!take_input(game))
      break;
    if (turn % RELOAD_EVERY == 0) {
      reload(&game->runner_art, renderer);
      reload(&game->crystal_art, renderer);
    }
    if (!game_step(game))
      return false;
    if (!headless) {
      view_draw(renderer, game);
      due = wait_until(due);
      SDL_RenderPresent(renderer);
    }
  }
  printf("score %d after %ld ticks\n", game->score, game->tick);
  return true;
}

static bool save_screenshot(SDL_Renderer *renderer, const Game *game, const char *path) {
  int width = 0, height = 0;

  SDL_GetRendererOutputSize(renderer, &width, &height);
  view_draw(renderer, game);

  SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_BGR24);
  bool saved =
      shot != NULL &&
      SDL_RenderReadPixels(renderer, NULL, shot->format->format, shot->pixels, shot->pitch) == 0 &&
      SDL_SaveBMP(shot, path) == 0;

  SDL_FreeSurface(shot);
  return saved || fail(path, SDL_GetError());
}

/* Naming the folder in full lets the trace lie anywhere. */
static bool start_trace(Game *game, const Flags *flags) {
  char *folder = realpath(flags->folder, NULL);
  HitloomTraceDesc desc = {.struct_size = sizeof desc, .tick_rate = TICK_RATE, .folder = folder};
  HitloomStatus status = hitloom_trace_open(flags->trace, &desc, NULL, &game->trace);

  if (status != HITLOOM_OK)
    fail(flags->trace, status == HITLOOM_ERROR_IO ? strerror(errno) : hitloom_status_text(status));
  free(folder);
  return status == HITLOOM_OK;
}

static bool run(const Flags *flags, SDL_Renderer *renderer) {
  Game game = {.runner_art = {flags->folder, "runner.hitloom.json"},
               .crystal_art = {flags->folder, "obstacle.hitloom.json"}};
  Script script = {flags->script != NULL ? fopen(flags->script, "r") : NULL};

  if (flags->script != NULL && script.file == NULL)
    return fail(flags->script, strerror(errno));

  bool fine = art_refresh(&game.runner_art, renderer) && art_refresh(&game.crystal_art, renderer) &&
              (flags->trace == NULL || start_trace(&game, flags)) &&
              play(&game, renderer, &script, flags->headless) &&
              (flags->screenshot == NULL || save_screenshot(renderer, &game, flags->screenshot));

  if (hitloom_trace_close(game.trace) != HITLOOM_OK)
    fine = fail(flags->trace, "the trace could not be written to its end");
  if (script.file != NULL)
    fclose(script.file);
  art_clear(&game.runner_art);
  art_clear(&game.crystal_art);
  return fine;
}

int main(int count, char **arguments) {
  Flags flags = {.folder = SAMPLES};
  SDL_Window *window = NULL;
  SDL_Renderer *renderer = NULL;
  bool fine = false;

  if (!read_flags(arguments, &flags)) {
    fputs(USAGE, stderr);
    return 2;
  }
  if (flags.headless) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
  }
  if (SDL_Init(SDL_INIT_VIDEO) == 0 &&
      SDL_CreateWindowAndRenderer(WIDTH * ZOOM, HEIGHT * ZOOM, SDL_WINDOW_RESIZABLE, &window,
                                  &renderer) == 0) {
    SDL_SetWindowTitle(window, "Runner: Space jumps or starts again, O shows the hitboxes");
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
    SDL_RenderSetIntegerScale(renderer, SDL_TRUE);
    fine = run(&flags, renderer);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
  } else {
    fail("runner", SDL_GetError());
  }
  SDL_Quit();
  return fine ? 0 : 1;
}
