/* Collides two frames of a hitbox file: A stands at 0,0 and B at X,Y.
 *
 *   cc collide.c $(pkg-config --cflags --libs hitloom) -o collide
 *   ./collide fighter.hitloom.json punch_2 idle_0 43 0 flip */
#include <hitloom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int fail(const char *message) {
  fprintf(stderr, "%s\n", message);
  return 2;
}

int main(int argc, char **argv) {
  bool flip = argc == 7 && strcmp(argv[6], "flip") == 0;
  HitloomSheet *sheet;
  HitloomError error;

  if (argc != 6 && !flip)
    return fail("usage: collide FILE FRAME_A FRAME_B X Y [flip]");
  if (hitloom_sheet_load_file(argv[1], NULL, &sheet, &error) != HITLOOM_OK)
    return fail(error.message);

  HitloomSprite a = {hitloom_sheet_find_frame(sheet, argv[2]), {.x = 0, .y = 0}};
  HitloomSprite b = {
      hitloom_sheet_find_frame(sheet, argv[3]),
      {.x = strtod(argv[4], NULL), .y = strtod(argv[5], NULL), .flip = flip ? HITLOOM_FLIP_X : 0}};
  HitloomVerdict verdict;
  HitloomContact contacts[64];
  HitloomStatus status = hitloom_collide(&a, &b, NULL, &verdict, contacts, 64);

  if (status == HITLOOM_OK)
    puts(verdict.hit ? "HIT" : "MISS");
  for (size_t i = 0; i < verdict.contact_count; i++)
    printf("%s -> %s, %g px deep\n", contacts[i].part_a, contacts[i].part_b, contacts[i].depth);
  hitloom_sheet_free(sheet);
  if (a.frame == NULL || b.frame == NULL)
    return fail("the file has no frame of that name");
  return status == HITLOOM_OK ? 0 : fail(hitloom_status_text(status));
}
