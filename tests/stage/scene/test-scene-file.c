/* Scene files, written and read back. */
#include "base/base-file.h"
#include "formats/scene/format-scene.h"
#include "support/test-paths.h"

static const char everything[] =
    "{\n"
    "  \"hitloom_scene\": 1,\n"
    "  \"about\": \"Two \\\"lines\\\"\\né\",\n"
    "  \"ticks\": 90,\n"
    "  \"tick_rate\": 59.7275,\n"
    "  \"gravity\": 0.1,\n"
    "  \"rules\": {\"test\": \"pixels\", \"tile_test\": \"bounds\", \"touching\": true, "
    "\"pairs\": [[\"hit\", \"hurt\"]], \"x-r\": null},\n"
    "  \"x-top\": {\"list\": [0.1, 9007199254740993, false]},\n"
    "  \"actors\": [\n"
    "    {\"name\": \"a\", \"file\": \"../a.png\", \"animation\": \"run\", \"phase\": 3, "
    "\"at\": [0.30000000000000004, -2], \"velocity\": [0, 1], \"flip\": \"xy\", \"scale\": 2, "
    "\"angle\": 45, \"response\": \"slide\", \"solid\": true, \"falls\": true, \"turns\": true, "
    "\"speed\": 3, \"jump\": 0, \"x-a\": 1, \"input\": [\n"
    "      [0, \"left up\"],\n"
    "      [7, \"\"]\n"
    "    ]},\n"
    "    {\"name\": \"a.b\", \"file\": \"b.png\", \"frame\": \"f\", \"at\": [0, 0]}\n"
    "  ],\n"
    "  \"tiles\": {\"size\": [8, 4], \"tileset\": \"t.png\", \"x-t\": \"\", \"rows\": [\n"
    "    \".     2y 1\",\n"
    "    \"12xyd .  .\"\n"
    "  ]},\n"
    "  \"expect\": [\n"
    "    {\"tick\": 0, \"a\": [\"a\", \"b\"], \"b\": \"a.b.c.d\", \"hit\": true, \"x-e\": []},\n"
    "    {\"a\": \"a.b\", \"b\": \"tiles\", \"hit\": false}\n"
    "  ]\n"
    "}\n";

static void assert_saves_as(const StageScene *scene, const char *path, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autofree char *saved = NULL;

  format_scene_save(scene, path, &error);
  g_assert_no_error(error);
  g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
  g_assert_cmpstr(saved, ==, text);
}

static void test_everything_survives(void) {
  g_autofree char *path = test_scratch_file("in/all.scene.json", everything, -1);
  g_autoptr(StageScene) scene = format_scene_open(path, NULL, NULL);
  g_autoptr(StageScene) copy = stage_scene_copy(scene);
  const StageExpectation *first = &g_array_index(scene->expectations, StageExpectation, 0);

  g_assert_cmpstr(first->part_a, ==, "b");
  g_assert_cmpstr(first->b, ==, "a.b");
  g_assert_cmpstr(first->part_b, ==, "c.d");
  g_assert_cmphex(scene->tiles.cells[1], ==, 2 | HITLOOM_CELL_FLIP_Y);
  g_clear_pointer(&scene, stage_scene_unref);
  assert_saves_as(copy, path, everything);
}

static void test_an_edited_scene(void) {
  g_autofree char *path = test_scratch_path("new.scene.json");
  g_autofree char *folder = base_path_folder(path);
  g_autofree char *art = g_build_filename(folder, "art", "a.png", NULL);
  g_autoptr(StageScene) scene = stage_scene_new();

  stage_scene_add_actor(scene, "tiles", art);
  stage_scene_add_actor(scene, "gone", art);
  stage_scene_expect(scene, &(StageExpectation){3, "tiles2", NULL, "tiles", NULL, FALSE});
  stage_scene_expect(scene, &(StageExpectation){3, "tiles2", NULL, "tiles", NULL, TRUE});
  stage_scene_expect(scene, &(StageExpectation){-1, "tiles2", NULL, "gone", NULL, TRUE});
  g_assert_false(stage_scene_rename_actor(scene, 0, "gone", NULL));
  g_assert_true(stage_scene_rename_actor(scene, 0, "hero", NULL));
  stage_scene_remove_actor(scene, 1);
  stage_scene_record(scene, 0, 2, STAGE_KEY_RIGHT);
  stage_scene_record(scene, 0, 9, STAGE_KEY_UP);
  stage_scene_record(scene, 0, 5, STAGE_KEY_RIGHT);
  g_assert_true(stage_scene_set_cell(scene, 0, 0, 1));
  g_assert_true(stage_scene_set_cell(scene, 2, 1, 1));
  g_assert_false(stage_scene_set_cell(scene, -1, 0, 1));
  g_assert_false(stage_scene_set_cell(scene, 9000, 9000, 1));
  assert_saves_as(
      scene, path,
      "{\n  \"hitloom_scene\": 1,\n  \"ticks\": 60,\n  \"actors\": [\n"
      "    {\"name\": \"hero\", \"file\": \"art/a.png\", \"at\": [0, 0], \"input\": [\n"
      "      [2, \"right\"]\n    ]}\n  ],\n"
      "  \"tiles\": {\"size\": [16, 16], \"rows\": [\n    \"#..\",\n    \"..#\"\n  ]},\n"
      "  \"expect\": [\n    {\"tick\": 3, \"a\": \"hero\", \"b\": \"tiles\", \"hit\": true}\n"
      "  ]\n}\n");
}

static void test_an_unreadable_scene_is_not_saved(void) {
  g_autofree char *path = test_scratch_path("bad.scene.json");
  g_autoptr(StageScene) scene = stage_scene_new();

  scene->ticks = STAGE_MAX_TICKS + 1;
  g_assert_false(format_scene_save(scene, path, NULL));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* Whatever one byte becomes, the text is refused with its place, or can be saved. */
static void test_damage(void) {
  for (gsize at = 0; at < strlen(everything); at++)
    for (const char *byte = "\"]{,/\\7\xFF"; *byte != '\0'; byte++) {
      char *damaged = g_strdup(everything);

      damaged[at] = *byte;

      g_autoptr(GBytes) text = g_bytes_new_take(damaged, strlen(everything));
      g_autoptr(GError) error = NULL;
      g_autoptr(StageScene) scene = format_scene_parse(text, "s", "/a/b", NULL, &error);
      g_autoptr(GBytes) saved = scene != NULL ? format_scene_write(scene, "/a/b") : NULL;
      g_autoptr(StageScene) again =
          scene != NULL ? format_scene_parse(saved, "s", "/a/b", NULL, NULL) : NULL;

      g_assert_true(scene != NULL ? again != NULL : g_ascii_isdigit(error->message[2]));
    }
}

static void test_samples_are_canonical(void) {
  g_autofree char *samples = test_source_path("data/samples");
  g_autoptr(GDir) listing = g_dir_open(samples, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *path = g_build_filename(samples, name, NULL);
    g_autoptr(GBytes) text = base_file_read(path, G_MAXINT, NULL);

    g_assert_cmpint(format_scene_sniff(text), ==, g_str_has_suffix(name, ".scene.json"));
    if (!format_scene_sniff(text))
      continue;

    g_autoptr(StageScene) scene = format_scene_parse(text, name, "/samples", NULL, NULL);
    g_autoptr(GBytes) saved = format_scene_write(scene, "/samples");

    g_assert_true(g_bytes_equal(saved, text));
    count++;
  }
  g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene-file/everything-survives", test_everything_survives);
  g_test_add_func("/scene-file/an-edited-scene", test_an_edited_scene);
  g_test_add_func("/scene-file/unreadable-is-not-saved", test_an_unreadable_scene_is_not_saved);
  g_test_add_func("/scene-file/damage", test_damage);
  g_test_add_func("/scene-file/samples-are-canonical", test_samples_are_canonical);
  return g_test_run();
}
