/* data/examples/collide.c, run as a user would run it. */
#include "lib/fixture.h"
#include "support/test-paths.h"

#include <sys/wait.h>

static const char HERO[] =
    "{'hitloom': 1, 'parts': [{'name': 'head', 'priority': 1}], 'frames': ["
    "{'name': 'stand', 'origin': [4, 20], 'shapes': ["
    "  {'part': 'head', 'rect': [2, 0, 10, 8]}, {'part': 'legs', 'rect': [0, 8, 10.75, 12]}]}]}";

/* `complaint` is part of what goes to standard error, or NULL when the program must succeed. */
static void check_run(const char *json, const char *arguments, const char *output,
                      const char *complaint) {
  g_autofree char *text = fixture_json(json);
  g_autofree char *file = test_scratch_file("hero.hitloom.json", text, -1);
  g_autofree char *quoted_file = g_shell_quote(file);
  g_autofree char *program = g_shell_quote(g_getenv("HITLOOM_COLLIDE_EXAMPLE"));
  g_autofree char *command = g_strjoin(" ", program, quoted_file, arguments, NULL);
  g_autofree char *printed = NULL;
  g_autofree char *errors = NULL;
  int status = 0;

  g_assert_true(g_spawn_command_line_sync(command, &printed, &errors, &status, NULL));
  g_assert_true(WIFEXITED(status));
  g_assert_cmpint(WEXITSTATUS(status), ==, complaint != NULL ? 2 : 0);
  g_assert_cmpstr(printed, ==, output);
  if (complaint != NULL)
    g_assert_nonnull(strstr(errors, complaint));
  else
    g_assert_cmpstr(errors, ==, "");
}

static void test_verdicts(void) {
  check_run(HERO, "stand stand 13 0", "MISS\n", NULL);
  check_run(HERO, "stand stand 13 0 flip",
            "HIT\nhead -> head, 3 px deep\nlegs -> legs, 0.5 px deep\n", NULL);
  check_run(HERO, "stand stand 0 -18", "HIT\nhead -> legs, 2 px deep\n", NULL);
}

static void test_complaints(void) {
  check_run(HERO, "stand", "", "usage");
  check_run(HERO, "stand stand 0 0 flop", "", "usage");
  check_run(HERO, "stand sit 0 0", "", "no frame");
  check_run("{'hitloom': 1,\n'frames': 3}", "a a 0 0", "", "hero.hitloom.json:2:11: ");
  check_run("{'hitloom': 1, 'rules': {'test': 'pixels'}, 'frames': [{'name': 'a'}]}", "a a 0 0", "",
            "needs a mask");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/example/verdicts", test_verdicts);
  g_test_add_func("/example/complaints", test_complaints);
  return g_test_run();
}
