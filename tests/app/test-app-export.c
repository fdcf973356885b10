/* Exporting from the editor: paths, what is remembered, what is asked, and exports into a source.
 */
#include "app/export/app-export-places.h"
#include "app/export/app-export-words.h"
#include "art/art-image.h"
#include "base/base-file.h"
#include "formats/formats.h"
#include "formats/sync/formats-sync.h"
#include "rig.h"
#include "support/test-paths.h"

#define assert_text(made, expected)       \
  G_STMT_START {                          \
    g_autofree char *got = (made);        \
    g_assert_cmpstr(got, ==, (expected)); \
  }                                       \
  G_STMT_END

/* In the test's own folder. */
static const char *scratch(const char *name) {
  g_autofree char *given = test_scratch_path(name);
  g_autofree char *path = base_path_absolute(given);

  return g_intern_string(path);
}

static void put(const char *name, const char *text) {
  g_free(test_scratch_file(name, text, -1));
}

static Rig *saved_rig(void) {
  Rig *rig = rig_new("body rect 0 0 4 4");

  g_assert_true(app_editor_save(rig->editor, scratch("game/hero.hitloom.json"), NULL));
  return rig;
}

static DocExport target_of(const char *to, const char *name) {
  return (DocExport){to, scratch(name), .options.pixels_per_unit = 1};
}

static GPtrArray *plan_one(const AppExports *exports, const char *to, const char *name) {
  g_autoptr(GArray) targets = app_targets_new();
  g_autoptr(GError) error = NULL;
  DocExport target = target_of(to, name);

  app_targets_add(targets, &target);

  GPtrArray *plans = app_exports_plan(exports, targets, &error);

  g_assert_no_error(error);
  return plans;
}

static guint count_doubts(const AppExports *exports, const char *name, gboolean chosen) {
  g_autoptr(GPtrArray) plans = plan_one(exports, "json", name);
  g_autoptr(GPtrArray) doubts = app_exports_doubts(exports, plans, chosen);

  return doubts->len;
}

static void test_typed_paths(void) {
  const char *home = "/p/art/hero.hitloom.json";

  assert_text(app_export_typed_path(home, &exporter_c, " ../src/a.h "), "/p/src/a.h");
  assert_text(app_export_typed_path(home, &exporter_c, "out/"), "/p/art/out/hero.hitboxes.h");
  assert_text(app_export_typed_path(home, &exporter_c, "v1.0/boxes"),
              "/p/art/v1.0/boxes.hitboxes.h");
  assert_text(app_export_typed_path(home, &exporter_c, "/"), "/hero.hitboxes.h");
  assert_text(app_export_typed_path(home, &exporter_c, " "), NULL);
  assert_text(app_export_shown_path(home, "/p/art/out/hero.h"), "out/hero.h");
  assert_text(app_export_shown_path(home, "/q/hero.h"), "/q/hero.h");
}

static void test_remembering(void) {
  g_autoptr(Rig) rig = saved_rig();
  g_autoptr(AppExports) exports = app_exports_new(rig->editor);
  DocExport first = target_of("json", "game/a.json"), moved = target_of("json", "game/b.json");

  app_exports_remember(exports, &first, NULL);
  app_exports_remember(exports, &first, first.path);
  rig_assert_steps(rig, 1);
  app_exports_remember(exports, &moved, first.path);
  rig_assert_steps(rig, 2);

  g_autoptr(GArray) all = app_exports_remembered(exports, FALSE, NULL);
  g_autoptr(GArray) on_save = app_exports_remembered(exports, TRUE, NULL);

  g_assert_cmpuint(all->len, ==, 1);
  g_assert_cmpstr(g_array_index(all, DocExport, 0).path, ==, moved.path);
  g_assert_cmpuint(on_save->len, ==, 0);
  app_editor_undo(rig->editor);
  app_editor_undo(rig->editor);
  g_assert_false(app_editor_is_modified(rig->editor));
}

static void test_doubts(void) {
  g_autoptr(Rig) rig = saved_rig();
  g_autoptr(AppExports) exports = app_exports_new(rig->editor);

  put("game/theirs.json", "{}");
  g_assert_cmpuint(count_doubts(exports, "game/new.json", FALSE), ==, 0);
  g_assert_cmpuint(count_doubts(exports, "game/theirs.json", TRUE), ==, 1);
  g_assert_cmpuint(count_doubts(exports, "far.json", TRUE), ==, 0);
  g_assert_cmpuint(count_doubts(exports, "far.json", FALSE), ==, 1);

  g_autoptr(GPtrArray) plans = plan_one(exports, "json", "far.json");

  app_exports_allow(exports, plans);
  g_assert_cmpuint(count_doubts(exports, "far.json", FALSE), ==, 0);
  g_assert_cmpuint(count_doubts(exports, "further.json", FALSE), ==, 1);
}

/* It goes by the name of a hitbox file that is there already. */
static void test_unsaved(void) {
  g_autoptr(Rig) rig = saved_rig();
  g_autoptr(AppExports) exports = app_exports_new(rig->editor);
  g_autoptr(GPtrArray) plans = plan_one(exports, "json", "game/a.json");
  g_autoptr(Doc) other = test_doc_new("head rect 0 0 2 2");

  g_assert_true(app_exports_write(exports, plans, NULL));
  assert_text(app_export_news(plans), "Exported a.json");
  other->folder = doc_intern(other, scratch("game"));
  app_editor_load(rig->editor, other, NULL, "hero", TRUE);
  assert_text(app_export_home(rig->editor), scratch("game/hero.hitloom.json"));
  g_assert_cmpuint(count_doubts(exports, "game/a.json", TRUE), ==, 1);

  g_autoptr(GPtrArray) own = plan_one(exports, "json", "game/b.json");

  g_assert_true(app_exports_write(exports, own, NULL));
  g_assert_true(app_editor_save(rig->editor, scratch("game/renamed.hitloom.json"), NULL));
  g_assert_cmpuint(count_doubts(exports, "game/b.json", FALSE), ==, 0);
}

static void keep_results(gpointer kept, GArray *results) {
  g_assert_null(*(GArray **)kept);
  *(GArray **)kept = g_array_ref(results);
}

static void test_planner(void) {
  g_autoptr(Rig) rig = saved_rig();
  g_autoptr(GArray) results = NULL;
  AppPlanner *planner = app_planner_new(keep_results, &results);
  const char *formats[] = {"c", "json", "nonsense"};

  for (guint count = 1; count <= G_N_ELEMENTS(formats); count++) {
    g_autoptr(GArray) targets = app_targets_new();

    for (guint i = 0; i < count; i++)
      app_targets_add(targets, (DocExport[]){target_of(formats[i], "game/a")});
    app_planner_request(planner, app_editor_doc(rig->editor), rig->editor->path, targets);
  }
  while (results == NULL)
    g_main_context_iteration(NULL, TRUE);
  app_planner_free(planner);

  const AppPlanned *planned = &g_array_index(results, AppPlanned, 0);

  g_assert_cmpuint(results->len, ==, 3);
  assert_text(app_export_status(&planned[1]), "Missing");
  assert_text(app_export_status(&planned[2]), "Cannot be exported");
  g_assert_true(app_exports_agree(planned[0].plan, planned[0].plan, NULL));
  g_assert_false(app_exports_agree(planned[0].plan, planned[1].plan, NULL));
}

static void test_excerpt(void) {
  g_autofree char *lines = g_strnfill(5000, '\n');
  g_autoptr(GBytes) tall = g_bytes_new(lines, 5000);
  g_autoptr(GBytes) latin = g_bytes_new("caf\xe9", 4);
  g_autoptr(GBytes) picture = g_bytes_new("PNG\n\0", 5);
  gboolean whole = FALSE;

  assert_text(app_export_excerpt(latin, &whole), "caf\uFFFD\n");
  g_assert_true(whole);
  assert_text(app_export_excerpt(tall, &whole), lines + 4000);
  g_assert_false(whole);
  assert_text(app_export_excerpt(picture, &whole), NULL);
}

static void put_tileset(int x) {
  g_autofree char *text =
      g_strdup_printf("<tileset name='t' tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
                      "<image source='t.png' width='32' height='16'/><tile id='0'><objectgroup>"
                      "<object id='1' name='body' x='%d' y='0' width='4' height='4'/>"
                      "</objectgroup></tile></tileset>",
                      x);

  put("t.tsx", text);
}

static Rig *rig_on_tileset(void) {
  g_autofree char *rows = g_strnfill(16 * 33 - 1, '#');

  for (int row = 1; row < 16; row++)
    rows[row * 33 - 1] = '|';

  g_autoptr(BasePicture) picture = test_picture_new(rows);
  g_autoptr(GBytes) png = art_image_encode_png(picture, NULL);

  g_assert_true(base_file_write(scratch("t.png"), png, NULL));
  put_tileset(0);

  g_autoptr(Doc) doc = formats_open(scratch("t.tsx"), NULL, NULL);
  Rig *rig = rig_new("");

  app_editor_load(rig->editor, doc, NULL, "t", TRUE);
  return rig;
}

static void test_into_source(void) {
  g_autoptr(Rig) rig = rig_on_tileset();
  g_autoptr(AppExports) exports = app_exports_new(rig->editor);
  g_auto(FormatsSyncReport) report = {0};

  assert_text(app_export_suggested_path(rig->editor, &exporter_tiled, "/"), scratch("t.tsx"));
  rig_drag(rig, 2, 2, 7, 2);

  g_autoptr(GPtrArray) plans = plan_one(exports, "tiled", "t.tsx");

  g_assert_true(app_exports_write(exports, plans, NULL));
  g_assert_true(app_exports_wrote(exports, scratch("t.tsx")));
  g_assert_false(exports->only_sync_unsaved);
  rig_assert_shapes(rig, "body rect 5 0 4 4");
  rig_assert_steps(rig, 1);

  g_autoptr(Doc) same = formats_sync(app_editor_doc(rig->editor), &report, NULL);

  g_assert_true(report.unchanged);
  put_tileset(9); /* an edit in Tiled, which must not count as a clash */
  g_assert_false(app_exports_wrote(exports, scratch("t.tsx")));

  g_autoptr(Doc) followed = formats_sync(app_editor_doc(rig->editor), &report, NULL);

  test_assert_shapes(followed, "body rect 9 0 4 4");
  g_assert_cmpuint(report.warnings->len, ==, 0);
}

static void test_takes_in_changes_to_source(void) {
  g_autoptr(Rig) rig = rig_on_tileset();
  g_autoptr(AppExports) exports = app_exports_new(rig->editor);

  app_editor_show_frame(rig->editor, 1);
  rig_take(rig, APP_TOOL_RECT);
  rig_drag(rig, 2, 2, 8, 8);
  app_editor_load(rig->editor, app_editor_doc(rig->editor), NULL, "t", TRUE); /* as if saved */
  put_tileset(9); /* the other tile, in Tiled */
  for (int round = 0; round < 2; round++) {
    g_autoptr(GPtrArray) plans = plan_one(exports, "tiled", "t.tsx");

    g_assert_true(app_exports_write(exports, plans, NULL));
    g_assert_no_error(exports->sync_error);
    g_assert_cmpint(exports->only_sync_unsaved, ==, round == 0);
    rig_assert_shapes(rig, "body rect 9 0 4 4");

    g_autoptr(Doc) written = formats_open(scratch("t.tsx"), NULL, NULL);

    test_assert_shapes(written, "body rect 9 0 4 4");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/typed-paths", test_typed_paths);
  g_test_add_func("/export/remembering", test_remembering);
  g_test_add_func("/export/doubts", test_doubts);
  g_test_add_func("/export/unsaved", test_unsaved);
  g_test_add_func("/export/planner", test_planner);
  g_test_add_func("/export/excerpt", test_excerpt);
  g_test_add_func("/export/into-source", test_into_source);
  g_test_add_func("/export/takes-in-changes-to-source", test_takes_in_changes_to_source);
  return g_test_run();
}
