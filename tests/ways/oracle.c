/* Answers questions about the frames of a sheet, with nothing but the library.
 *
 * Usage: oracle SHEET [RGBA WIDTH HEIGHT]
 *
 * A line of input is "FRAME X Y FLIP FRAME X Y FLIP", with frames by index. The answer is "RELATION
 * GAP" or, given a file of RGBA bytes for the sheet's image, "HIT COUNT" by pixels. */
#include <hitloom.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool give_pixels(HitloomSheet *sheet, const char *path, int32_t width, int32_t height) {
  size_t bytes = (size_t)4 * (size_t)width * (size_t)height;
  uint8_t *rgba = malloc(bytes);
  FILE *file = fopen(path, "rb");
  HitloomPixels pixels = {rgba, width, height, 0};
  bool given = rgba != NULL && file != NULL && fread(rgba, 1, bytes, file) == bytes &&
               hitloom_sheet_set_pixels(sheet, 0, &pixels, NULL) == HITLOOM_OK;

  if (file != NULL)
    fclose(file);
  free(rgba);
  return given;
}

static int32_t take_number(char **text) {
  return (int32_t)strtol(*text, text, 10);
}

static HitloomSprite take_sprite(const HitloomSheet *sheet, char **text) {
  HitloomSprite sprite = {hitloom_sheet_frame(sheet, (size_t)take_number(text))};

  sprite.pose.x = strtod(*text, text);
  sprite.pose.y = strtod(*text, text);
  sprite.pose.flip = (HitloomFlip)take_number(text);
  return sprite;
}

static bool answer(const HitloomSheet *sheet, char *line, bool by_pixels) {
  HitloomSprite a = take_sprite(sheet, &line);
  HitloomSprite b = take_sprite(sheet, &line);
  HitloomRules rules = {sizeof rules, .test = HITLOOM_TEST_PIXELS};
  HitloomNearest nearest;
  HitloomVerdict verdict;
  uint64_t count;

  if (!by_pixels)
    return hitloom_nearest(&a, &b, NULL, &nearest) == HITLOOM_OK &&
           printf("%d %.17g\n", (int)nearest.measure.relation, nearest.measure.gap) > 0;
  return hitloom_collide(&a, &b, &rules, &verdict, NULL, 0) == HITLOOM_OK &&
         hitloom_count_pixels(&a, &b, &count) == HITLOOM_OK &&
         printf("%d %" PRIu64 "\n", verdict.hit, count) > 0;
}

int main(int argc, char **argv) {
  HitloomSheet *sheet;
  bool by_pixels = argc == 5;
  char line[256];

  if (argc < 2 || hitloom_sheet_load_file(argv[1], NULL, &sheet, NULL) != HITLOOM_OK)
    return 1;

  bool sound =
      !by_pixels || give_pixels(sheet, argv[2], take_number(&argv[3]), take_number(&argv[4]));

  while (sound && fgets(line, sizeof line, stdin) != NULL)
    sound = answer(sheet, line, by_pixels);
  hitloom_sheet_free(sheet);
  return !sound;
}
