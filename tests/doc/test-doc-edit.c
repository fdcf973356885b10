/* Drafts, queries and the plain edits. */
#include "doc/edit.h"
#include "support/test-doc.h"

#include <math.h>

#define ALL_TYPES \
  "a rect 0 0 4 4; b circle 1 1 2; c capsule 0 0 3 0 1; d polygon 0 0 4 0 0 4; e point 1 2"

static void test_a_draft_shares_untouched_frames(void) {
  g_autoptr(Doc) doc = test_doc_load("{'hitloom': 1, 'frames': [{'name': 'f'}, {'name': 'g'}]}");
  g_autoptr(Doc) draft = doc_draft(doc);

  g_assert_true(edit_set_origin(draft, 1, (HitloomVec2){3, 4}, NULL));
  g_assert_true(doc_frame(draft, 0) == doc_frame(doc, 0));
  g_assert_cmpfloat(doc_frame(doc, 1)->desc.origin.x, ==, 0);
  g_assert_false(doc_unchanged(draft, doc));
  g_assert_true(edit_set_origin(draft, 1, (HitloomVec2){0, 0}, NULL));
  g_assert_true(doc_unchanged(draft, doc));
}

static void test_a_draft_outlives_its_snapshot(void) {
  Doc *doc = test_doc_new(ALL_TYPES);

  doc_set_rules(doc, &(HitloomRules){sizeof(HitloomRules), .pairs = &(HitloomKindPair){"a", "b"},
                                     .pair_count = 1});

  g_autofree char *before = test_doc_text(doc);
  g_autoptr(Doc) draft = doc_draft(doc);

  doc_modify_frame(draft, 0);
  doc_unref(doc);

  g_autofree char *after = test_doc_text(draft);

  g_assert_cmpstr(after, ==, before);
}

static void test_kinds_and_rules_count_as_changes(void) {
  g_autoptr(Doc) doc = test_doc_new("a point 0 0");
  g_autoptr(Doc) kinded = doc_draft(doc);
  g_autoptr(Doc) ruled = doc_draft(doc);

  g_assert_true(edit_set_kind(kinded, "a", " Push ", NULL));
  g_assert_cmpstr(doc_part_kind(kinded, "a"), ==, "push");
  g_assert_cmpstr(doc_part_kind(doc, "a"), ==, "hurt");
  g_assert_false(doc_unchanged(kinded, doc));
  doc_set_rules(ruled, &(HitloomRules){sizeof(HitloomRules), .touching = true});
  g_assert_false(doc_unchanged(ruled, doc));

  g_autofree char *text = test_doc_text(kinded);
  g_autoptr(Doc) reloaded = test_doc_load(text);

  g_assert_cmpstr(doc_part_kind(reloaded, "a"), ==, "push");
}

static void test_move(void) {
  g_autoptr(Doc) doc = test_doc_new(ALL_TYPES);
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(DocIds) ids = test_doc_all(doc);

  doc_ids_add(ids, 999);
  g_assert_true(edit_move(draft, 0, ids, (HitloomVec2){10, 0.5}, NULL));
  test_assert_shapes(draft, "a rect 10 0.5 4 4; b circle 11 1.5 2; c capsule 10 0.5 13 0.5 1; "
                            "d polygon 10 0.5 14 0.5 10 4.5; e point 11 2.5");
  test_assert_shapes(doc, ALL_TYPES);
}

static void test_nudges_leave_no_noise(void) {
  g_autoptr(Doc) doc = test_doc_new("a point 0 0");
  g_autoptr(DocIds) ids = test_doc_all(doc);

  for (int i = 0; i < 3; i++)
    edit_move(doc, 0, ids, (HitloomVec2){0.1, 0}, NULL);
  g_assert_cmpfloat(doc_frame_box(doc_frame(doc, 0), 0)->desc.shape.point.x, ==, 0.3);
}

static void test_duplicate_and_delete(void) {
  g_autoptr(Doc) doc = test_doc_new("a polygon 0 0 4 0 0 4; b point 1 2");
  g_autoptr(DocIds) originals = test_doc_all(doc);
  g_autoptr(DocIds) copies = edit_duplicate(doc, 0, originals, (HitloomVec2){1, 1}, NULL);

  g_assert_cmpuint(copies->len, ==, 2);
  g_assert_cmpuint(doc_frame(doc, 0)->boxes->len, ==, 4);
  edit_delete(doc, 0, originals);
  test_assert_shapes(doc, "a polygon 1 1 5 1 1 5; b point 2 3");
}

static void test_typing_one_number(void) {
  g_autoptr(Doc) doc = test_doc_new("a polygon 0 0 4 0 0 4");
  DocShape shape;

  doc_shape_init(&shape, &doc_frame_box(doc_frame(doc, 0), 0)->desc.shape);
  doc_shape_set_number(&shape, 5, 9);
  doc_shape_set_number(&shape, 6, 77);
  g_assert_true(edit_set_shape(doc, 0, test_doc_id(doc, 0), &shape.shape, NULL));
  test_assert_shapes(doc, "a polygon 0 0 4 0 0 9");
}

static void test_renaming_keeps_the_kind_and_place(void) {
  g_autoptr(Doc) doc = test_doc_new("fist point 0 0; fist point 1 1; b point 2 2");
  g_autoptr(DocIds) first = doc_ids_new_one(test_doc_id(doc, 0));
  g_autoptr(DocIds) second = doc_ids_new_one(test_doc_id(doc, 1));

  g_assert_true(edit_set_part(doc, 0, first, "foot", NULL));
  g_assert_cmpint(doc_find_part(doc, "fist"), ==, 0);
  g_assert_true(edit_set_part(doc, 0, second, "claw", NULL));
  g_assert_cmpint(doc_find_part(doc, "fist"), ==, -1);
  g_assert_cmpint(doc_find_part(doc, "claw"), ==, 0);
  g_assert_cmpstr(doc_part_kind(doc, "claw"), ==, "hit");
  g_assert_true(edit_set_part(doc, 0, first, "b", NULL));
  g_assert_cmpstr(doc_part_kind(doc, "b"), ==, "hurt");
  test_assert_shapes(doc, "b point 0 0; claw point 1 1; b point 2 2");
}

static void test_emptied_parts_go_unless_they_hold_data(void) {
  g_autoptr(Doc) doc = test_doc_load(
      "{'hitloom': 1, 'parts': [{'name': 'plain'}, {'name': 'spare'}, {'name': 'rich', "
      "'properties': {'a': 1}}], 'frames': [{'name': 'f', 'shapes': [{'part': 'plain', 'point': "
      "[0, 0]}, {'part': 'rich', 'point': [0, 0]}]}]}");
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(DocIds) ids = test_doc_all(doc);

  edit_delete(draft, 0, ids);
  edit_drop_emptied_parts(draft, doc);
  g_assert_cmpuint(draft->parts->len, ==, 2);
  g_assert_cmpint(doc_find_part(draft, "plain"), ==, -1);
}

static void test_refusals(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect 0 0 4 4");
  g_autoptr(DocIds) ids = test_doc_all(doc);
  HitloomShape flat = doc_shape_from_rect((HitloomRect){0, 0, 4, 0});
  HitloomShape crossed = {.type = HITLOOM_POLYGON,
                          .polygon = {(HitloomVec2[]){{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 4}};
  GError *error = NULL;

  g_assert_cmpuint(edit_add_box(doc, 0, "a", &flat, &error), ==, 0);
  test_assert_refused(&error, "not possible");
  g_assert_false(edit_set_shape(doc, 0, test_doc_id(doc, 0), &crossed, &error));
  test_assert_refused(&error, "not possible");
  g_assert_false(edit_move(doc, 0, ids, (HitloomVec2){2e6, 0}, &error));
  test_assert_refused(&error, "1,000,000");
  g_assert_false(edit_set_origin(doc, 0, (HitloomVec2){NAN, 0}, &error));
  test_assert_refused(&error, "origin");
  g_assert_false(edit_set_part(doc, 0, ids, " \t", &error));
  test_assert_refused(&error, "needs a name");
  g_assert_false(edit_set_part(doc, 0, ids, "\xff", &error));
  test_assert_refused(&error, "UTF-8");
  g_assert_false(edit_set_kind(doc, "a", " ", &error));
  test_assert_refused(&error, "needs a kind");
  g_assert_false(edit_set_kind(doc, "a", "\xff", &error));
  test_assert_refused(&error, "UTF-8");
  test_assert_shapes(doc, "a rect 0 0 4 4");
}

static void test_a_full_frame_takes_no_more(void) {
  g_autoptr(Doc) doc = test_doc_new("");
  HitloomShape point = {.type = HITLOOM_POINT};
  GError *error = NULL;

  for (int i = 0; i < HITLOOM_MAX_BOXES; i++)
    g_assert_cmpuint(edit_add_box(doc, 0, "a", &point, NULL), !=, 0);

  g_autoptr(DocIds) one = doc_ids_new_one(test_doc_id(doc, 0));

  g_assert_null(edit_duplicate(doc, 0, one, (HitloomVec2){0, 0}, &error));
  test_assert_refused(&error, "limit of 1,024");
}

static void test_queries(void) {
  g_autoptr(Doc) doc = test_doc_load(
      "{'hitloom': 1, 'frames': [{'name': 'f', 'region': [0, 0, 8, 4], 'rotated': 'cw', 'shapes': "
      "[{'part': 'a', 'point': [-2, 1]}, {'part': 'a2', 'point': [0, 0]}]}, {'name': 'g', 'bounds'"
      ": [10, 10, 50, 5]}], 'animations': [{'name': 'go', 'steps': [{'frame': 'g', 'ms': 1}, "
      "{'frame': 'f', 'ms': 1}, {'frame': 'g', 'ms': 1}]}]}");
  g_autoptr(GArray) frames =
      doc_animation_frames(doc, doc_animation(doc, doc_find_animation(doc, "go")));
  g_autoptr(DocIds) matched = doc_frame_match(doc, doc_frame(doc, 0), "a2", "HURT");
  g_autofree char *spare = doc_frame_spare_part(doc_frame(doc, 0), "a");
  HitloomRect extent = doc_frame_extent(doc_frame(doc, 0));

  g_assert_cmpmem(frames->data, frames->len * sizeof(guint), ((guint[]){1, 0}), 2 * sizeof(guint));
  g_assert_true(matched->len == 1 && doc_ids_has(matched, test_doc_id(doc, 1)));
  g_assert_cmpstr(spare, ==, "a3");
  g_assert_true(extent.x == -2 && extent.y == 0 && extent.w == 6 && extent.h == 8);
  g_assert_cmpfloat(doc_frame_extent(doc_frame(doc, 1)).w, ==, 60);
  g_assert_cmpint(doc_find_frame(doc, "h"), ==, -1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/edit/a-draft-shares-untouched-frames", test_a_draft_shares_untouched_frames);
  g_test_add_func("/edit/a-draft-outlives-its-snapshot", test_a_draft_outlives_its_snapshot);
  g_test_add_func("/edit/kinds-and-rules-count-as-changes", test_kinds_and_rules_count_as_changes);
  g_test_add_func("/edit/move", test_move);
  g_test_add_func("/edit/nudges-leave-no-noise", test_nudges_leave_no_noise);
  g_test_add_func("/edit/duplicate-and-delete", test_duplicate_and_delete);
  g_test_add_func("/edit/typing-one-number", test_typing_one_number);
  g_test_add_func("/edit/renaming-keeps-the-kind-and-place",
                  test_renaming_keeps_the_kind_and_place);
  g_test_add_func("/edit/emptied-parts-go-unless-they-hold-data",
                  test_emptied_parts_go_unless_they_hold_data);
  g_test_add_func("/edit/refusals", test_refusals);
  g_test_add_func("/edit/a-full-frame-takes-no-more", test_a_full_frame_takes_no_more);
  g_test_add_func("/edit/queries", test_queries);
  return g_test_run();
}
