/* The replay model, with files of its own and no display. */
#include "../rig.h"

#include "app/replay/app-scene-commands.h"
#include "base/base-file.h"

#include <glib/gstdio.h>

#define BOX(rect) \
  "{'hitloom': 1, 'frames': [{'name': 'box', 'shapes': [{'part': 'body', 'rect': [" rect "]}]}]}"
#define SQUARE BOX("0, 0, 16, 16")

/* `hero` overlaps `wall` from tick 13 to tick 27. */
#define SCENE(wall_keys, more_keys)                                                     \
  "{'hitloom_scene': 1, 'ticks': 40, 'actors': [{'name': 'hero', 'file': 'hero.json', " \
  "'at': [0, 0], 'velocity': [2, 0]}, {'name': 'wall', 'file': 'wall.json', " wall_keys \
  "}]" more_keys "}"
#define USUAL_SCENE SCENE("'at': [40, 0]", "")

#define HEADER "{'hitloom_trace': 1}\n"
#define LINE(tick, x)                                                                      \
  "{'tick': " #tick ", 'actors': [{'name': 'a', 'file': 'hero.json', 'at': [" #x ", 0]}, " \
  "{'name': 'b', 'file': 'wall.json', 'at': [40, 0]}]}\n"

typedef struct {
  Rig *rig;
  AppEditor *editor;
  AppReplay *replay;
  char *folder;
  GPtrArray *paths, *warnings;
} Fixture;

static const char *path_of(Fixture *self, const char *name) {
  char *path = g_build_filename(self->folder, name, NULL);

  g_ptr_array_add(self->paths, path);
  return path;
}

/* `mode` is as for fopen(), and a single quote stands for a double one. */
static void put(Fixture *self, const char *name, const char *mode, const char *json) {
  g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
  FILE *file = fopen(path_of(self, name), mode);

  g_assert_nonnull(file);
  g_assert_cmpint(fputs(text, file), >=, 0);
  g_assert_cmpint(fclose(file), ==, 0);
}

static void settle(const Fixture *self) {
  while (self->replay->judging != NULL || self->replay->reading != NULL)
    g_main_context_iteration(NULL, TRUE);
}

static void follow(const Fixture *self) {
  settle(self);
  app_replay_follow(self->replay);
  settle(self);
}

static void open_reel(Fixture *self, const char *json, gboolean as_sample) {
  put(self, "reel.json", "w", json);

  AppReel *reel = app_reel_open(path_of(self, "reel.json"), self->warnings, NULL);

  g_assert_nonnull(reel);
  app_replay_open(self->replay, reel, as_sample);
  settle(self);
}

static void set_up(Fixture *self, gconstpointer unused) {
  g_autofree char *folder = g_dir_make_tmp("hitloom-XXXXXX", NULL);
  Rig *rig = rig_new("body rect 0 0 1 1");

  *self = (Fixture){rig,
                    rig->editor,
                    app_replay_new(rig->bout),
                    base_path_absolute(folder),
                    g_ptr_array_new_with_free_func(g_free),
                    g_ptr_array_new_with_free_func(g_free)};
  put(self, "hero.json", "w", SQUARE);
  put(self, "wall.json", "w", SQUARE);
}

static void tear_down(Fixture *self, gconstpointer unused) {
  app_replay_close(self->replay);
  settle(self);
  g_object_unref(self->replay);
  rig_free(self->rig);
  for (guint i = 0; i < self->paths->len; i++)
    g_remove(self->paths->pdata[i]);
  g_rmdir(self->folder);
  g_ptr_array_unref(self->paths);
  g_ptr_array_unref(self->warnings);
  g_free(self->folder);
}

static void nudge_box(Fixture *self, double x, double y) {
  app_command_select_all(self->editor);
  app_command_nudge(self->editor, (HitloomVec2){x, y});
}

static char *describe_events(const Fixture *self) {
  static const char *const kinds[] = {"end", "begin", "came", "went", "tunnel", "dispute"};
  GString *text = g_string_new(NULL);

  settle(self);
  for (guint i = 0; i < self->replay->events->len; i++) {
    const AppEvent *event = &g_array_index(self->replay->events, AppEvent, i);

    g_string_append_printf(text, "%s%s %d", i > 0 ? ", " : "", kinds[event->kind],
                           (int)event->tick);
  }
  return g_string_free(text, FALSE);
}

#define assert_events(self, expected)                   \
  G_STMT_START {                                        \
    g_autofree char *described = describe_events(self); \
    g_assert_cmpstr(described, ==, expected);           \
  }                                                     \
  G_STMT_END

static char *describe_input(const Fixture *self) {
  const GArray *input = app_scene_actor(self->replay)->input;
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < input->len; i++)
    g_string_append_printf(text, "%d:%d ", (int)g_array_index(input, StageInput, i).tick,
                           g_array_index(input, StageInput, i).keys);
  return g_string_free(text, FALSE);
}

static void play_for(Fixture *self, int ticks) {
  for (int i = 0; i < ticks; i++) {
    settle(self);
    app_replay_advance(self->replay, 1.001 / STAGE_USUAL_TICK_RATE);
  }
}

static void test_came_and_went(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, FALSE);
  assert_events(self, "begin 13, end 28");
  nudge_box(self, 0, 16);
  assert_events(self, "went 13");
  nudge_box(self, -40, -16);
  assert_events(self, "went 13, came 33");
  g_assert_cmpuint(self->replay->came, ==, 1);
  g_assert_cmpuint(self->replay->went, ==, 1);
}

static void test_history_order(Fixture *self, gconstpointer unused) {
  const char *const states[] = {"begin 13, end 28", "begin 12, end 27", "begin 10, end 25",
                                "begin 9, end 24"};

  open_reel(self, USUAL_SCENE, FALSE);
  app_scene_move_actor(self->replay, (HitloomVec2){2, 0}, FALSE);
  nudge_box(self, 4, 0);
  app_scene_move_actor(self->replay, (HitloomVec2){2, 0}, TRUE); /* too late to join the first */
  for (int i = 3; i > 0; i--) {
    assert_events(self, states[i]);
    app_replay_undo(self->replay);
  }
  g_assert_false(app_replay_is_modified(self->replay));
  for (int i = 0; i < 4; i++) {
    assert_events(self, states[i]);
    app_replay_redo(self->replay);
  }
}

static void test_pause_on_a_pair(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, FALSE);
  app_replay_pause_on(self->replay, TRUE, "body", "fist");
  app_replay_play(self->replay, TRUE);
  play_for(self, 50);
  g_assert_cmpint(self->replay->tick, ==, 40);
  app_replay_pause_on(self->replay, TRUE, "body", "body");
  app_replay_play(self->replay, TRUE);
  play_for(self, 50);
  g_assert_cmpint(self->replay->tick, ==, 13);
  g_assert_false(self->replay->playing);
}

static void test_steps_to_an_expected_miss(Fixture *self, gconstpointer unused) {
  open_reel(
      self,
      SCENE("'at': [40, 16]", ", 'expect': [{'tick': 20, 'a': 'hero', 'b': 'wall', 'hit': false}]"),
      FALSE);
  app_replay_step_event(self->replay, 1);
  g_assert_cmpint(self->replay->tick, ==, 20);
  app_replay_step_event(self->replay, 1);
  rig_assert_notice(self->rig, "No hit comes after");
}

static void test_recording(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, FALSE);
  app_replay_drive(self->replay, STAGE_KEY_RIGHT);
  play_for(self, 5);
  g_assert_true(app_replay_save(self->replay, self->replay->reel->path, NULL));
  app_replay_drive(self->replay, 0);

  g_autofree char *first = describe_input(self);

  g_assert_cmpstr(first, ==, "1:2 6:0 ");
  app_replay_seek(self->replay, 2);
  app_replay_drive(self->replay, STAGE_KEY_DOWN);
  app_replay_drive(self->replay, 0);

  g_autofree char *second = describe_input(self);

  g_assert_cmpstr(second, ==, "1:2 3:8 4:0 ");
  app_replay_undo(self->replay);

  g_autofree char *undone = describe_input(self);

  g_assert_cmpstr(undone, ==, first);
}

static void test_switching_discards(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, FALSE);
  nudge_box(self, 0, 16);
  put(self, "wall.json", "w", BOX("2, 0, 16, 16 "));
  app_replay_edit_file(self->replay, path_of(self, "wall.json"));
  g_assert_cmpstr(self->editor->path, ==, path_of(self, "wall.json"));
  rig_assert_shapes(self->rig, "body rect 2 0 16 16");
  assert_events(self, "begin 14, end 29");
  app_replay_edit_file(self->replay, path_of(self, "hero.json"));
  rig_assert_shapes(self->rig, "body rect 0 0 16 16");
}

static void test_samples_stay_unwritten(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, TRUE);
  g_assert_true(app_replay_save(self->replay, path_of(self, "mine.json"), NULL));
  app_replay_edit_file(self->replay, path_of(self, "wall.json"));
  g_assert_cmpstr(self->editor->title, ==, "wall");
  g_assert_null(self->editor->path);
}

static void test_save_as_retargets(Fixture *self, gconstpointer unused) {
  const char *copy = path_of(self, "copy.json");

  open_reel(self, USUAL_SCENE, FALSE);
  nudge_box(self, 4, 0);
  g_assert_true(app_editor_save(self->editor, copy, NULL));
  g_assert_cmpstr(stage_scene_actor(self->replay->reel->scene, 0)->path, ==, copy);
  g_assert_true(app_replay_is_modified(self->replay));
  assert_events(self, "begin 11, end 26");
  app_replay_undo(self->replay);
  assert_events(self, "begin 13, end 28");
}

static void test_a_trace_keeps_its_files(Fixture *self, gconstpointer unused) {
  open_reel(self, HEADER LINE(0, 30), FALSE);
  nudge_box(self, 0, 16);
  g_assert_true(app_editor_save(self->editor, path_of(self, "copy.json"), NULL));
  assert_events(self, "went 0");
  app_replay_edit_file(self->replay, path_of(self, "wall.json"));
  assert_events(self, "begin 0");
}

static void test_growing_and_restarted(Fixture *self, gconstpointer unused) {
  open_reel(self, HEADER LINE(0, 0) LINE(1, 20), FALSE);
  app_replay_seek(self->replay, 1);
  put(self, "reel.json", "a", LINE(2, 30) LINE(3, 20) "{'tick': 4, ");
  follow(self);
  assert_events(self, "begin 2, end 3");
  g_assert_cmpint(self->replay->tick, ==, 3);
  put(self, "reel.json", "w", HEADER LINE(0, 30) LINE(1, 0));
  follow(self);
  assert_events(self, "begin 0, end 1");
  g_assert_cmpint(self->replay->tick, ==, 1);
}

static void test_missing_frame_warns(Fixture *self, gconstpointer unused) {
  open_reel(self,
            HEADER "{'tick': 0, 'actors': [{'name': 'a', 'file': 'hero.json', 'frame': 'gone', "
                   "'at': [0, 0]}]}\n",
            FALSE);
  g_assert_cmpuint(self->warnings->len, ==, 1);
  g_assert_nonnull(strstr(self->warnings->pdata[0], "no frame “gone”"));
}

static void test_follows_other_programs(Fixture *self, gconstpointer unused) {
  open_reel(self, USUAL_SCENE, FALSE);
  put(self, "wall.json", "w", "{");
  follow(self);
  assert_events(self, "begin 13, end 28");
  put(self, "wall.json", "w", BOX("2, 0, 16, 16"));
  follow(self);
  assert_events(self, "begin 14, end 29");
  put(self, "reel.json", "w", SCENE("'at': [42, 0] ", ""));
  follow(self);
  assert_events(self, "begin 15, end 30");
  g_assert_false(app_replay_is_modified(self->replay));
  app_scene_move_actor(self->replay, (HitloomVec2){2, 0}, FALSE);
  put(self, "reel.json", "w", USUAL_SCENE);
  follow(self);
  assert_events(self, "begin 14, end 29");
  rig_assert_notice(self->rig, "Another program changed the scene");
}

static void test_missing_file(Fixture *self, gconstpointer unused) {
  g_remove(path_of(self, "wall.json"));
  open_reel(self, USUAL_SCENE, FALSE);
  g_assert_nonnull(strstr(self->replay->problem, "“wall” could not be opened"));
  g_assert_cmpstr(app_scene_actor(self->replay)->name, ==, "wall");
  put(self, "wall.json", "w", SQUARE);
  follow(self);
  g_assert_null(self->replay->problem);
  assert_events(self, "begin 13, end 28");
}

static void test_frame_renamed(Fixture *self, gconstpointer unused) {
  g_autoptr(Doc) renamed = test_doc_new("body rect 0 0 16 16");

  open_reel(self, SCENE("'at': [40, 0], 'frame': 'box'", ""), FALSE);
  app_replay_edit_file(self->replay, path_of(self, "wall.json"));
  app_replay_play(self->replay, TRUE);
  app_editor_replace(self->editor, renamed, "Rename");
  assert_events(self, "");
  g_assert_nonnull(strstr(self->replay->problem, "shows the frame “box”"));
  g_assert_false(self->replay->playing);
  app_replay_undo(self->replay);
  assert_events(self, "begin 13, end 28");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  add("/replay/came-and-went", test_came_and_went);
  add("/replay/history-order", test_history_order);
  add("/replay/pause-on-a-pair", test_pause_on_a_pair);
  add("/replay/steps-to-an-expected-miss", test_steps_to_an_expected_miss);
  add("/replay/recording", test_recording);
  add("/replay/switching-discards", test_switching_discards);
  add("/replay/samples-stay-unwritten", test_samples_stay_unwritten);
  add("/replay/save-as-retargets", test_save_as_retargets);
  add("/replay/a-trace-keeps-its-files", test_a_trace_keeps_its_files);
  add("/replay/growing-and-restarted", test_growing_and_restarted);
  add("/replay/missing-frame-warns", test_missing_frame_warns);
  add("/replay/follows-other-programs", test_follows_other_programs);
  add("/replay/missing-file", test_missing_file);
  add("/replay/frame-renamed", test_frame_renamed);
  return g_test_run();
}
