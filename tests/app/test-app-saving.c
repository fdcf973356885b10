/* Saving, reloading and recovering, against a model that knows one number: where the box is. */
#include "rig.h"

#include "app/recovery/app-autosave.h"
#include "base/base-file.h"
#include "base/base-text.h"
#include "doc/doc-packed.h"
#include "formats/format-hitloom.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>

enum {
  STEPS = 4000
};

typedef struct {
  Rig *rig;
  char *path;
  int places[STEPS + 1];
  int now, last, saved; /* indexes of those; `saved` may be -1 */
  int on_disk;
  gboolean is_foreign; /* the file is not the one that was read or written */
} Model;

static char *write_file(int x) {
  g_autofree char *text =
      g_strdup_printf("{\"hitloom\": 1, \"frames\": [{\"name\": \"f\", "
                      "\"shapes\": [{\"part\": \"a\", \"rect\": [%d,0,4,4]}]}]}",
                      x);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  char *path = test_scratch_path("project/hero.hitloom.json");

  g_assert_true(base_file_write(path, bytes, NULL));
  return path;
}

static void assert_at(const Doc *doc, int x) {
  g_autofree char *expected = g_strdup_printf("a rect %d 0 4 4", x);

  test_assert_shapes(doc, expected);
}

static void reload(Model *model) {
  g_autoptr(Doc) doc = format_hitloom_open(model->path, NULL, NULL);

  app_editor_load(model->rig->editor, doc, model->path, "hero", TRUE);
  model->now = model->last = model->saved = 0;
  model->places[0] = model->on_disk;
  model->is_foreign = FALSE;
}

static void nudge(Model *model, int by) {
  app_command_select_all(model->rig->editor);
  app_command_nudge(model->rig->editor, (HitloomVec2){by, 0});
  model->saved = model->saved > model->now ? -1 : model->saved;
  model->places[model->now + 1] = model->places[model->now] + by;
  model->last = ++model->now;
}

static void save(Model *model) {
  g_autoptr(GError) error = NULL;

  if (app_editor_save(model->rig->editor, model->path, &error)) {
    model->saved = model->now;
    model->on_disk = model->places[model->now];
  }
  g_assert_cmpint(g_error_matches(error, BASE_ERROR, BASE_ERROR_CHANGED), ==, model->is_foreign);

  g_autoptr(Doc) doc = format_hitloom_read(model->path, NULL, NULL);

  assert_at(doc, model->on_disk);
}

static guint count_offers(void) {
  g_autoptr(GPtrArray) offers = app_unsaved_list();

  return offers->len;
}

/* The document as it comes back from a record whose writer has gone. */
static Doc *crash_and_recover(const AppEditor *editor) {
  g_autoptr(AppUnsaved) unsaved = app_unsaved_boxes(editor);
  AppRecord *record = app_record_new(NULL);

  g_assert_true(app_unsaved_write(unsaved, record, NULL));
  g_assert_cmpuint(count_offers(), ==, 0);
  g_assert_null(app_record_claim(app_record_id(record), NULL));
  app_record_free(record);

  g_autoptr(GPtrArray) offers = app_unsaved_list();
  const AppUnsaved *offer = offers->pdata[0];
  Doc *doc = app_unsaved_open_boxes(offer, NULL, NULL);

  g_assert_cmpstr(offer->path, ==, editor->path);
  app_record_remove(app_record_claim(offer->id, NULL));
  return doc;
}

static void recover(Model *model) {
  g_autoptr(Doc) doc = crash_and_recover(model->rig->editor);

  app_editor_load(model->rig->editor, doc, model->path, "hero", FALSE);
  model->places[0] = model->places[model->now];
  model->now = model->last = 0;
  model->saved = -1;
}

static void take_step(Model *model, GRand *dice) {
  int choice = g_rand_int_range(dice, 0, 100);

  if (choice < 40) {
    nudge(model, g_rand_boolean(dice) ? 3 : -2);
  } else if (choice < 70) {
    app_editor_undo(model->rig->editor);
    model->now = MAX(model->now - 1, 0);
  } else if (choice < 88) {
    app_editor_redo(model->rig->editor);
    model->now = MIN(model->now + 1, model->last);
  } else if (choice < 95) {
    save(model);
  } else if (choice < 98) {
    reload(model);
  } else if (choice < 99) {
    recover(model);
  } else {
    model->on_disk = g_rand_int_range(dice, -99, 99);
    model->is_foreign = TRUE;
    g_free(write_file(model->on_disk));
  }
}

static void test_random_work(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(Rig) rig = rig_new("");
  g_autofree char *path = write_file(0);
  Model model = {rig, path};

  reload(&model);
  for (int i = 0; i < STEPS; i++) {
    take_step(&model, dice);
    assert_at(app_editor_doc(rig->editor), model.places[model.now]);
    g_assert_cmpint(app_editor_is_modified(rig->editor), ==, model.now != model.saved);
  }
}

static void test_packed_art_comes_back(void) {
  g_autoptr(Rig) rig = rig_new("");
  g_autofree char *path = test_scratch_path("project/hero.hitloom.json");
  g_autofree char *folder = base_path_folder(path);
  g_autoptr(BasePicture) picture = test_picture_new("ab.|.cd");
  g_autoptr(Doc) doc = doc_new(folder);

  doc_add_packed_image(doc, picture, path);
  doc_add_frame(doc, &(HitloomFrameDesc){.name = "f"});
  app_editor_load(rig->editor, doc, NULL, "hero", FALSE);

  g_autoptr(Doc) back = crash_and_recover(rig->editor);

  g_assert_cmpstr(back->folder, ==, folder);
  g_assert_cmpstr(g_array_index(back->images, HitloomImageDesc, 0).file, ==, "hero.hitloom.png");
  g_assert_cmpmem(back->packed->rgba, 24, picture->rgba, 24);
}

/* The first stored form, which every release must open; and one from the future. */
static void test_versions(void) {
  static const char work[] = "{\"hitloom\": 1, \"frames\": [{\"name\": \"f\", \"shapes\": "
                             "[{\"part\": \"a\", \"rect\": [7, 0, 4, 4]}]}]}";

  for (int version = 1; version <= 2; version++) {
    AppRecord *record = app_record_new(NULL);
    g_autofree char *about = app_record_path(app_record_id(record), "about.ini");
    g_autofree char *boxes = app_record_path(app_record_id(record), "work.hitloom.json");
    g_autofree char *text = g_strdup_printf("[Recovery]\nversion=%d\nkind=boxes\ntitle=a b\n"
                                            "file=file:///no/a%%20b.hitloom.json\nstamp=1 2 3.4\n",
                                            version);
    GError *error = NULL;

    g_assert_true(g_file_set_contents(about, text, -1, NULL));
    g_assert_true(g_file_set_contents(boxes, work, -1, NULL));
    app_record_free(record);

    g_autoptr(GPtrArray) offers = app_unsaved_list();
    const AppUnsaved *offer = offers->pdata[0];
    g_autoptr(Doc) doc = app_unsaved_open_boxes(offer, NULL, &error);

    g_assert_cmpstr(offer->path, ==, "/no/a b.hitloom.json");
    if (version == 1)
      assert_at(doc, 7);
    else
      test_assert_refused(&error, "newer version");
    app_record_remove(app_record_claim(offer->id, NULL));
  }
}

static void remove_empty_records_folder(void) {
  g_autofree char *ours = g_build_filename(g_get_user_state_dir(), "hitloom", NULL);
  g_autofree char *records = g_build_filename(ours, "recovery", NULL);

  g_rmdir(records);
  g_rmdir(ours);
}

static void count_failure(gpointer count, const char *cause) {
  ++*(int *)count;
}

static void test_a_failing_autosave_says_so_once(void) {
  g_autoptr(Rig) rig = rig_new("a rect 0 0 4 4");
  g_autoptr(AppReplay) replay = app_replay_new(rig->bout);
  g_autofree char *obstacle = g_build_filename(g_get_user_state_dir(), "hitloom", NULL);
  int failures = 0;
  AppAutosave *autosave = app_autosave_new(replay, count_failure, &failures);

  remove_empty_records_folder();
  g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
  app_command_select_all(rig->editor);
  for (int i = 0; i < 3; i++) {
    app_command_nudge(rig->editor, (HitloomVec2){1, 0});
    app_autosave_flush(autosave);
  }
  g_assert_cmpint(failures, ==, 1);
  app_autosave_free(autosave);
  g_assert_no_errno(g_unlink(obstacle));
}

int main(int argc, char **argv) {
  g_autofree char *state = g_dir_make_tmp("hitloom-state-XXXXXX", NULL);

  g_assert_true(g_setenv("XDG_STATE_HOME", state, TRUE));
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/saving/random-work", test_random_work);
  g_test_add_func("/saving/packed-art-comes-back", test_packed_art_comes_back);
  g_test_add_func("/saving/versions", test_versions);
  g_test_add_func("/saving/a-failing-autosave-says-so-once", test_a_failing_autosave_says_so_once);

  int status = g_test_run();

  remove_empty_records_folder();
  g_assert_no_errno(g_rmdir(state));
  return status;
}
