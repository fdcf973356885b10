/* cli-test.c: `hitloom test`. */
#include "cli/cli-command.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "formats/scene/format-scene.h"
#include "stage/scene/stage-run.h"

#include <stdio.h>

static struct { gboolean tap, json; } flags;

static const GOptionEntry options[] = {
    {"tap", 0, 0, G_OPTION_ARG_NONE, &flags.tap,
     N_("Print the Test Anything Protocol, a test for each expectation")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print a line of JSON for each scene")},
    {NULL},
};

typedef struct {
  StageCast *cast;        /* the files of all scenes so far, each opened once */
  guint tests;            /* TAP lines */
  guint passed, unusable; /* scenes */
} Tally;

static const StageExpectation *expectation_at(const StageRun *run, guint index) {
  return &g_array_index(run->scene->expectations, StageExpectation, index);
}

static gboolean check_expectations(const StageRun *run, GError **error) {
  if (run->scene->expectations->len == 0)
    return base_fail(error, _("It expects nothing; list what should happen under “expect”"));
  for (guint i = 0; i < run->scene->expectations->len; i++) {
    g_autofree char *words = stage_expectation_words(expectation_at(run, i));

    if (!stage_run_can_test(run, expectation_at(run, i), error)) {
      g_prefix_error(error, _("Expectation %u (%s): "), i + 1, words);
      return FALSE;
    }
  }
  return TRUE;
}

static StageScene *open_scene(const char *path, Tally *tally, GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  StageScene *scene = format_scene_open(path, warnings, error);

  if (scene != NULL) {
    g_auto(GStrv) files = format_scene_files(scene);
    g_autoptr(StageCast) earlier = tally->cast;

    tally->cast = format_cast_open(earlier, (const char *const *)files, warnings);
  }
  for (guint i = 0; i < warnings->len; i++)
    cli_warn("%s", (const char *)warnings->pdata[i]);
  return scene;
}

static StageRun *run_scene(const char *path, Tally *tally, GError **error) {
  g_autoptr(StageScene) scene = open_scene(path, tally, error);

  if (scene == NULL)
    return NULL;

  g_autoptr(StageRun) run = stage_run_scene(scene, tally->cast, NULL, error);

  if (run != NULL && check_expectations(run, error))
    return g_steal_pointer(&run);
  cli_blame_file(error, path);
  return NULL;
}

static void print_lines(const char *indent, const char *text) {
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      printf("%s%s\n", indent, *line);
}

/* `why` is NULL for a pass. A bare # would begin a directive, such as SKIP. */
static void print_tap(Tally *tally, const char *name, const char *what, const char *why) {
  g_autofree char *title = g_strjoin(": ", name, what, NULL);

  printf("%s %u - ", why == NULL ? "ok" : "not ok", ++tally->tests);
  for (const char *letter = g_strdelimit(title, "\r\n", ' '); *letter != '\0'; letter++)
    printf(*letter == '#' || *letter == '\\' ? "\\%c" : "%c", *letter);
  putchar('\n');
  if (why != NULL)
    print_lines("# ", why);
}

static json_t *describe_result(const StageRun *run, const StageExpectation *expectation,
                               const char *words, const char *why) {
  json_t *result =
      json_pack("{ss so ss ss? ss ss? sb sb}", "expect", words, "tick",
                expectation->tick >= 0 ? json_integer(expectation->tick) : json_null(), "a",
                expectation->a, "a_part", expectation->part_a, "b", expectation->b, "b_part",
                expectation->part_b, "hit", expectation->hit, "passed", why == NULL);

  if (why != NULL) {
    json_object_set_new(result, "why_tick", json_integer(stage_run_telling_tick(run, expectation)));
    json_object_set_new(result, "why", cli_json_text(why));
  }
  return result;
}

static void report_scene(const char *name, const StageRun *run, Tally *tally) {
  guint count = run->scene->expectations->len, failed = 0;
  g_autoptr(json_t) results = json_array();

  for (guint i = 0; i < count; i++) {
    g_autofree char *words = stage_expectation_words(expectation_at(run, i));
    g_autofree char *why = NULL;

    failed += !stage_run_meets(run, expectation_at(run, i), &why);
    if (flags.json) {
      json_array_append_new(results, describe_result(run, expectation_at(run, i), words, why));
    } else if (flags.tap) {
      print_tap(tally, name, words, why);
    } else if (why != NULL) {
      printf(_("%s: FAILED: expected that %s\n"), name, words);
      print_lines("  ", why);
    }
  }
  if (flags.json)
    cli_json_print(
        json_pack("{ss sb sO}", "file", name, "passed", failed == 0, "expectations", results));
  else if (!flags.tap)
    printf(ngettext("%s: %u of %u expectation met\n", "%s: %u of %u expectations met\n", count),
           name, count - failed, count);
  tally->passed += failed == 0;
}

static gboolean test_scene(const char *path, Tally *tally, GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(StageRun) run = run_scene(path, tally, error);

  if (run != NULL)
    report_scene(name, run, tally);
  else if (flags.json)
    cli_json_print(json_pack("{ss sb so}", "file", name, "passed", FALSE, "error",
                             cli_json_text((*error)->message)));
  else if (flags.tap)
    print_tap(tally, name, NULL, (*error)->message);
  tally->unusable += run == NULL;
  (void)fflush(stdout); /* so that a log keeps each scene's warnings beside its results */
  return run != NULL;
}

static gboolean run(char **files, GError **error) {
  guint count = g_strv_length(files);
  Tally tally = {NULL};

  if (flags.tap && flags.json)
    return cli_fail_usage(error, _("Give --tap or --json, not both"));
  if (flags.tap)
    puts("TAP version 13");
  for (guint i = 0; i < count; i++) {
    g_autoptr(GError) failure = NULL;

    if (test_scene(files[i], &tally, &failure))
      continue;
    if (count == 1)
      g_propagate_error(error, g_steal_pointer(&failure));
    else
      cli_print_error(failure);
  }
  g_clear_pointer(&tally.cast, stage_cast_unref);
  if (flags.tap)
    printf("1..%u\n", tally.tests);
  else if (!flags.json && count > 1)
    printf(ngettext("%u of %u scene passed\n", "%u of %u scenes passed\n", count), tally.passed,
           count);
  if (tally.unusable > 0 && count > 1)
    return base_fail(error,
                     ngettext("%u of the %u scenes could not be run",
                              "%u of the %u scenes could not be run", tally.unusable),
                     tally.unusable, count);
  return tally.passed == count;
}

const CliCommand cli_test_command = {
    .name = "test",
    .usage = N_("SCENE…"),
    .summary = N_("Play scenes and check what they expect"),
    .details = N_("Explains each expectation that is not met, and exits with 1. A scene that\n"
                  "cannot be run, or that expects nothing, gives 2; the others still run."),
    .example = "hitloom test scenes/*.scene.json --tap",
    .options = options,
    .min_files = 1,
    .max_files = G_MAXUINT,
    .run = run,
};
