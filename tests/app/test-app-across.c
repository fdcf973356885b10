/* Copy, paste, hold, tween, mirror, steady, track and convert. */
#include "rig.h"

#include "app/model/app-commands-across.h"
#include "app/model/app-commands-track.h"
#include "doc/doc-shape.h"

#define STACK "head rect 2 0 4 3; body rect 1 3 6 5"

/* `frames` holds each frame's shapes, with "|" between. The origin of frame i is i * `drift`, 0.
 * `animations` is JSON, and the frames are named "0", "1" and so on. */
static Rig *rig_frames(const char *frames, double drift, const char *animations) {
  g_auto(GStrv) each = g_strsplit(frames, "|", -1);
  g_autoptr(GString) json = g_string_new("{'hitloom': 1, 'frames': [");

  for (int i = 0; each[i] != NULL; i++) {
    g_auto(GStrv) items = g_strsplit(each[i], "; ", -1);

    g_string_append_printf(json, "{'name': '%d', 'origin': [%g, 0], 'shapes': [", i, i * drift);
    for (char **item = items; *item != NULL; item++) {
      g_auto(GStrv) words = g_strsplit(*item, " ", 3);

      g_string_append_printf(json, "{'part': '%s', '%s': [%s]},", words[0], words[1],
                             g_strdelimit(words[2], " ", ','));
    }
    g_string_append(json, "]},");
  }
  g_string_append_printf(json, "], 'animations': [%s]}", animations);
  return rig_load(json->str);
}

static char *describe_frames(const Rig *rig) {
  g_autoptr(Doc) draft = app_editor_draft(rig->editor);
  GString *text = g_string_new(NULL);

  for (const char *gap = ""; draft->frames->len > 0; gap = "|") {
    g_autofree char *shapes = test_doc_describe(draft);

    g_string_append_printf(text, "%s%s", gap, shapes);
    g_ptr_array_remove_index(draft->frames, 0);
  }
  return g_string_free(text, FALSE);
}

#define assert_frames(rig, expected)                    \
  G_STMT_START {                                        \
    g_autofree char *frames_now = describe_frames(rig); \
    g_assert_cmpstr(frames_now, ==, expected);          \
  }                                                     \
  G_STMT_END

/* Marks the first `count` frames, and shows the first. */
static void mark(Rig *rig, guint count) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < count; i++)
    g_array_append_val(frames, i);
  app_editor_mark_frames(rig->editor, frames, 0);
}

/* One command, on frames whose origins drift by 10. */
typedef struct {
  const char *name;
  void (*command)(AppEditor *editor);
  guint marked;
  const char *selected, *before;
  const char *after; /* NULL: it is refused, with these words */
  const char *words;
} Case;

static const Case cases[] = {
    {"hold/all", app_command_hold, 3, "", STACK "|body point 0 0; body point 1 1; x point 5 5||",
     STACK "|body rect 11 3 6 5; x point 5 5; head rect 12 0 4 3|head rect 22 0 4 3; body rect 21 "
           "3 6 5|"},
    {"hold/selected", app_command_hold, 2, "head", STACK "|body point 0 0",
     STACK "|body point 0 0; head rect 12 0 4 3"},
    {"hold/one-frame", app_command_hold, 1, "", STACK "|", NULL, "Select the frames"},
    {"hold/nothing", app_command_hold, 2, "", "|" STACK, NULL, "no shapes"},
    {"hold/out-of-range", app_command_hold, 2, "", "a point 999995 0|", NULL, "not possible"},
    {"tween/seam", app_command_tween, 4, "",
     "a rect 0 0 4 3; b rect 0 3 4 5; x point 0 0||b point 0 0; b point 1 1|a rect 33 1 4 3; b "
     "rect 30 4 4 9|",
     "a rect 0 0 4 3; b rect 0 3 4 5; x point 0 0|a rect 11 0 4 3; b rect 10 3 4 7|b rect 20 4 4 "
     "7; a rect 22 1 4 3|a rect 33 1 4 3; b rect 30 4 4 9|"},
    {"tween/selected", app_command_tween, 3, "a",
     "a circle 0 0 2; b point 0 0||a circle 24 8 6; b point 0 0",
     "a circle 0 0 2; b point 0 0|a circle 12 4 4|a circle 24 8 6; b point 0 0"},
    {"tween/thin", app_command_tween, 3, "", "a rect 0 0 0.25 1||a rect 20 2 0.25 1",
     "a rect 0 0 0.25 1|a rect 10 1 0.25 1|a rect 20 2 0.25 1"},
    {"tween/polygon", app_command_tween, 3, "", "a polygon 0 0 4 0 0 4||a polygon 20 0 28 0 20 8",
     "a polygon 0 0 4 0 0 4|a polygon 10 0 16 0 10 6|a polygon 20 0 28 0 20 8"},
    {"tween/types", app_command_tween, 3, "", "a point 0 0||a circle 0 0 1", NULL, "same type"},
    {"tween/corners", app_command_tween, 3, "", "a polygon 0 0 4 0 0 4||a polygon 0 0 4 0 4 4 0 4",
     NULL, "as many corners"},
    {"tween/counts", app_command_tween, 3, "", "a point 0 0||a point 0 0; a point 1 1", NULL,
     "as many shapes"},
    {"tween/collapses", app_command_tween, 3, "",
     "a polygon 0 0 4 0 0 4||a polygon 20 0 16 0 20 -4", NULL, "on frame “1”"},
    {"tween/missing", app_command_tween, 3, "a", "a point 0 0||", NULL, "no shape on frame “2”"},
    {"tween/no-common-part", app_command_tween, 3, "", "a point 0 0||b point 0 0", NULL,
     "in common"},
    {"tween/two-frames", app_command_tween, 2, "", STACK "|" STACK, NULL, "three or more"},
    {"mirror/all", app_command_mirror, 3, "",
     "a rect 1 2 3 4; b capsule 1 2 3 4 5||a circle 23 1 2; b polygon 20 0 24 0 20 4|a point 1 1",
     "a rect -4 2 3 4; b capsule -1 2 -3 4 5||a circle 17 1 2; b polygon 20 0 16 0 20 4|a point 1 "
     "1"},
    {"mirror/selected", app_command_mirror, 1, "head", STACK,
     "head rect -6 0 4 3; body rect 1 3 6 5"},
    {"steady/median", app_command_steady, 5, "a",
     "a rect 0 0 4 8|a rect 11 1 1 1; a rect 12 2 18 7||a circle 32 4 3|x point 0 0|a point 0 0",
     "a rect 0 1 5 7|a rect 10 1 5 7||a rect 30 1 5 7|x point 0 0; a rect 40 1 5 7|a point 0 0"},
    {"steady/no-selection", app_command_steady, 2, "", STACK "|" STACK, NULL, "Select the part"},
    {"steady/one-frame", app_command_steady, 1, "head", STACK "|" STACK, NULL, "Select the frames"},
    {"track/no-selection", app_command_track, 2, "", STACK "|" STACK, NULL, "Select the shapes"},
    {"track/one-frame", app_command_track, 1, "head", STACK "|" STACK, NULL, "Select the frames"},
    {"track/no-art", app_command_track, 2, "head", STACK "|" STACK, NULL, "no pixels"},
    {"steady/point", app_command_steady, 2, "a", "a point 0 0|a point 1 1", NULL, "no area"},
};

static void test_case(gconstpointer data) {
  const Case *given = data;
  g_autoptr(Rig) rig = rig_frames(given->before, 10, "");

  mark(rig, given->marked);
  rig_select(rig, given->selected);
  given->command(rig->editor);
  if (given->after == NULL)
    rig_assert_notice(rig, given->words);
  g_assert_cmpstr(rig->notice, ==, NULL);
  assert_frames(rig, given->after != NULL ? given->after : given->before);
  rig_assert_steps(rig, given->after != NULL);
  rig_assert_selected(rig, given->selected);
  app_editor_undo(rig->editor);
  assert_frames(rig, given->before);
}

static void test_steady_takes_the_animation(void) {
  g_autoptr(Rig) rig =
      rig_frames("a rect 0 0 4 4|a rect 9 9 9 9|a rect 1 1 4 4", 0,
                 "{'name': 'run', 'steps': [{'frame': '0', 'ms': 9}, {'frame': '2', 'ms': 9}]}");

  rig_select(rig, "a");
  app_command_steady(rig->editor);
  assert_frames(rig, "a rect 0 0 4 4|a rect 9 9 9 9|a rect 0 0 4 4");
}

/* Frames "0" to "3", in one animation, with `shapes` as for rig_frames(). A mark lies at x 1 and
 * then 5, is gone, and is back at 3. */
static Rig *rig_moving_mark(const char *shapes) {
  static const char *const art[] = {".Az.....|.zA.....", ".....Az.|.....zA.", "........|........",
                                    "...Az...|...zA..."};
  Rig *rig =
      rig_frames(shapes, 10,
                 "{'name': 'run', 'steps': [{'frame': '0', 'ms': 9}, {'frame': '1', 'ms': 9},"
                 "{'frame': '2', 'ms': 9}, {'frame': '3', 'ms': 9}]}");
  g_autoptr(Doc) draft = app_editor_draft(rig->editor);

  for (guint i = 0; i < G_N_ELEMENTS(art); i++) {
    g_autoptr(BasePicture) picture = test_picture_new(art[i]);
    g_autoptr(DocArt) own = doc_art_new(picture, &(HitloomCut){0}, 128);

    doc_frame_set_art(doc_modify_frame(draft, i), own);
  }
  app_editor_commit(rig->editor, draft, "Art", NULL);
  return rig;
}

static void keep_news(char **news, const char *text) {
  g_free(*news);
  *news = g_strdup(text);
}

static void test_track_takes_the_animation(void) {
  g_autoptr(Rig) rig = rig_moving_mark("a circle 2 1 1|b point 0 0; a point 0 0|a point 7 7|");
  g_autofree char *news = NULL;

  g_signal_connect_swapped(rig->editor, "announce", G_CALLBACK(keep_news), (gpointer)&news);
  rig_select(rig, "a");
  app_command_track(rig->editor);
  assert_frames(rig, "a circle 2 1 1|b point 0 0; a circle 6 1 1|a point 7 7|");
  g_assert_cmpstr(news, ==, "Track: 1 frame\nLost the pixels on 1 frame, “2”");
  g_assert_null(rig->notice);
  app_command_track(rig->editor); /* which changes nothing, so there is nothing to undo */
  rig_assert_notice(rig, "on 1 frame, “2”");
  rig_assert_selected(rig, "a");
  app_editor_undo(rig->editor);
  assert_frames(rig, "a circle 2 1 1|b point 0 0; a point 0 0|a point 7 7|");
}

static void test_track_fills_an_unboxed_animation(void) {
  g_autoptr(Rig) rig = rig_moving_mark("a point 2 1|||");

  rig_select(rig, "a");
  app_command_track(rig->editor);
  assert_frames(rig, "a point 2 1|a point 6 1||a point 4 1");
}

static void test_paste_between_documents(void) {
  g_autoptr(Rig) from = rig_load(
      "{'hitloom': 1, 'parts': [{'name': 'fist', 'kind': 'hit', 'properties': {'damage': 7}}],"
      "'frames': [{'name': 'f', 'origin': [5, 5], 'shapes': [{'part': 'x', 'point': [0, 0]},"
      "{'part': 'fist', 'circle': [8, 2, 1.5], 'properties': {'spark': true}}]}]}");
  g_autoptr(Rig) to = rig_frames("a point 0 0||", 10, "");

  rig_select(from, "fist");

  g_autoptr(GBytes) copy = app_command_copy(from->editor);
  g_autofree char *text = g_strndup(g_bytes_get_data(copy, NULL), g_bytes_get_size(copy));

  mark(to, 2);
  app_command_paste(to->editor, text);
  assert_frames(to, "a point 0 0; fist circle 3 -3 1.5|fist circle 13 -3 1.5|");
  rig_assert_selected(to, "fist");
  rig_assert_steps(to, 1);
  rig_assert_steps(from, 0);

  const Doc *doc = app_editor_doc(to->editor);

  g_assert_cmpstr(doc_part_kind(doc, "fist"), ==, "hit");
  g_assert_nonnull(strstr(doc_part(doc, doc_find_part(doc, "fist"))->properties, "damage"));
  g_assert_nonnull(strstr(doc_frame_box(doc_frame(doc, 1), 0)->desc.properties, "spark"));
}

static void test_nothing_to_copy_or_paste(void) {
  static const char *const texts[] = {
      NULL, "", "hello", "{}", "\xff", "{\"hitloom\": 1, \"frames\": [{\"name\": \"f\"}]}"};
  g_autoptr(Rig) rig = rig_new("");

  g_assert_null(app_command_copy(rig->editor));
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    app_command_paste(rig->editor, texts[i]);
    rig_assert_notice(rig, "no shapes");
  }
  rig_assert_steps(rig, 0);
}

static void test_mirror_twice(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(3);

  for (int i = 0; i < 300; i++) {
    double unit = i % 3 == 0 ? 1e2 : i % 3 == 1 ? 1e5 : 1e9;
    double x = g_rand_int_range(dice, -400000, 400000) / unit;
    double size = g_rand_int_range(dice, 1, 400000) / 1e3;
    g_autofree char *shapes =
        g_strdup_printf("|a rect %.9f 0 %.3f 1; b capsule %.9f 0 %.3f 1 2", x, size, x, size);
    g_autoptr(Rig) rig = rig_frames(shapes, g_rand_int_range(dice, -9999, 9999) / 10.0, "");
    g_autoptr(Doc) before = app_editor_draft(rig->editor);

    app_editor_show_frame(rig->editor, 1);
    app_command_mirror(rig->editor);
    app_command_mirror(rig->editor);
    rig_assert_steps(rig, 2);
    g_assert_true(doc_unchanged(app_editor_doc(rig->editor), before));
  }
}

static void test_convert(void) {
  static const struct {
    const char *before;
    HitloomShapeType type;
    const char *after;
  } conversions[] = {{"a rect 0 0 4 12", HITLOOM_CAPSULE, "a capsule 2 2 2 10 2"},
                     {"a rect 0 0 4 12", HITLOOM_CIRCLE, "a circle 2 6 4"},
                     {"a rect 0 0 4 12", HITLOOM_POLYGON, "a polygon 0 0 4 0 4 12 0 12"},
                     {"a rect 0 0 4 12", HITLOOM_POINT, "a point 2 6"},
                     {"a capsule 2 2 2 10 2", HITLOOM_RECT, "a rect 0 0 4 12"},
                     {"a capsule 0 0 8 0 1", HITLOOM_POLYGON,
                      "a polygon 8.41 -1 9 -0.41 9 0.41 8.41 1 -0.41 1 -1 0.41 -1 -0.41 -0.41 -1"},
                     {"a circle 0 0 1", HITLOOM_POLYGON,
                      "a polygon 0.41 -1 1 -0.41 1 0.41 0.41 1 -0.41 1 -1 0.41 -1 -0.41 -0.41 -1"},
                     {"a circle 5 5 2", HITLOOM_CAPSULE, "a capsule 5 5 5 5 2"},
                     {"a polygon 0 0 6 1 2 4", HITLOOM_RECT, "a rect 0 0 6 4"},
                     {"a polygon 0 0 6 1 2 4", HITLOOM_POLYGON, "a polygon 0 0 6 1 2 4"},
                     {"a point 5 5", HITLOOM_RECT, "a rect 3 3 4 4"}};

  for (guint i = 0; i < G_N_ELEMENTS(conversions); i++) {
    g_autoptr(Rig) rig = rig_new(conversions[i].before);

    app_command_convert(rig->editor, conversions[i].type);
    rig_assert_notice(rig, "Select");
    rig_select(rig, "a");
    app_command_convert(rig->editor, conversions[i].type);
    rig_assert_shapes(rig, conversions[i].after);
  }
}

static void test_corners_across_frames(void) {
  g_autoptr(Rig) rig = rig_frames(
      "a polygon 10 10 30 10 20 30|a polygon 0 0 8 0 0 8||a rect 0 0 1 1|a polygon 0 0 8 0 0 8", 0,
      "");

  mark(rig, 4);
  rig_select(rig, "a");
  rig_drag(rig, 20, 10, 20, 7);
  assert_frames(rig, "a polygon 10 10 20 7 30 10 20 30|a polygon 0 0 4 -3 8 0 0 8||a rect 0 0 1 "
                     "1|a polygon 0 0 8 0 0 8");
  rig_move(rig, 10, 10);
  g_assert_true(tools_back(rig->tools));
  assert_frames(
      rig,
      "a polygon 20 7 30 10 20 30|a polygon 4 -3 8 0 0 8||a rect 0 0 1 1|a polygon 0 0 8 0 0 8");
  rig_assert_steps(rig, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/across/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/across/steady/animation", test_steady_takes_the_animation);
  g_test_add_func("/across/paste/between-documents", test_paste_between_documents);
  g_test_add_func("/across/paste/nothing", test_nothing_to_copy_or_paste);
  g_test_add_func("/across/mirror/twice", test_mirror_twice);
  g_test_add_func("/across/convert", test_convert);
  g_test_add_func("/across/corners", test_corners_across_frames);
  g_test_add_func("/across/track/animation", test_track_takes_the_animation);
  g_test_add_func("/across/track/unboxed", test_track_fills_an_unboxed_animation);
  return g_test_run();
}
