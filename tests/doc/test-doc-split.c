/* Splitting, moving cuts, merging, fitting and tightening. */
#include "doc/edit-fit.h"
#include "doc/edit-split.h"
#include "support/test-doc.h"

#include <math.h>

static const char *const PARTS[] = {"head", "body", "legs", NULL};

#define FIGURE "........|...##...|...##...|.######.|.######.|..#..#..|..#..#..|........"

static void split_first(Doc *draft, const EditSplit *split) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DocIds) pieces = edit_split(draft, 0, test_doc_id(draft, 0), split, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(pieces->len, ==, g_strv_length((GStrv)split->parts));
}

static void test_pieces_take_the_place_of_the_box(void) {
  g_autoptr(Doc) doc = test_doc_new("body rect 1 2 8 30; fist point 0 0");

  split_first(doc, &(EditSplit){PARTS, (double[]){9.4, 20.5}});
  test_assert_shapes(doc, "head rect 1 2 8 7; body rect 1 9 8 12; legs rect 1 21 8 11; "
                          "fist point 0 0");
}

static void test_vertical(void) {
  g_autoptr(Doc) doc = test_doc_new("body rect -5 2 10 4");

  split_first(doc, &(EditSplit){PARTS + 1, (double[]){-2}, .vertical = TRUE});
  test_assert_shapes(doc, "body rect -5 2 3 4; legs rect -2 2 7 4");
}

static void test_stray_cuts_leave_every_piece_a_pixel(void) {
  g_autoptr(Doc) doc = test_doc_new("body rect 0 0 4 9");

  split_first(doc, &(EditSplit){PARTS, (double[]){50, -50}});
  test_assert_shapes(doc, "head rect 0 0 4 7; body rect 0 7 4 1; legs rect 0 8 4 1");
}

static void test_pieces_inherit_kind_and_properties(void) {
  g_autoptr(Doc) doc =
      test_doc_load("{'hitloom': 1, 'parts': [{'name': 'sword', 'kind': 'hit'}], 'frames': [{"
                    "'name': 'f', 'shapes': [{'part': 'sword', 'rect': [0, 0, 4, 9], "
                    "'properties': {'damage': 5}}]}]}");

  split_first(doc, &(EditSplit){PARTS, (double[]){3, 6}});
  g_assert_cmpstr(doc_part_kind(doc, "legs"), ==, "hit");
  g_assert_cmpstr(doc_frame_box(doc_frame(doc, 0), 2)->desc.properties, ==, "{\"damage\": 5}");
}

static void test_tightened_pieces_keep_their_cuts(void) {
  g_autoptr(Doc) doc = test_doc_new("body rect 0 0 8 8");

  test_doc_set_art(doc, FIGURE);
  split_first(doc, &(EditSplit){PARTS, (double[]){3, 5}, .tighten = TRUE});
  test_assert_shapes(doc, "head rect 3 0 2 3; body rect 1 3 6 2; legs rect 2 5 4 3");
}

static void test_refusals(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect 0 0 9 2; b circle 0 0 9");
  g_autoptr(DocIds) one = doc_ids_new_one(test_doc_id(doc, 0));
  const double cuts[] = {1, 2};
  GError *error = NULL;

  g_assert_null(edit_split(doc, 0, test_doc_id(doc, 0), &(EditSplit){PARTS, cuts}, &error));
  test_assert_refused(&error, "“a” on frame “f” is too small to split into 3");
  g_assert_null(edit_split(doc, 0, test_doc_id(doc, 1), &(EditSplit){PARTS, cuts}, &error));
  test_assert_refused(&error, "Only a rectangle");
  g_assert_null(edit_split(doc, 0, test_doc_id(doc, 0), &(EditSplit){PARTS + 2, cuts}, &error));
  test_assert_refused(&error, "two or more part names");
  g_assert_cmpuint(edit_merge(doc, 0, one, &error), ==, 0);
  test_assert_refused(&error, "two or more shapes");
  g_assert_null(edit_split(doc, 0, test_doc_id(doc, 0),
                           &(EditSplit){(const char *[]){"x", " ", NULL}, cuts}, &error));
  test_assert_refused(&error, "needs a name");
}

static void assert_tiles(const DocFrame *frame, HitloomRect whole, gboolean vertical) {
  HitloomRect box = doc_rect_transpose(whole, vertical);
  double top = box.y;

  for (guint i = 0; i < frame->boxes->len; i++) {
    HitloomRect piece = doc_rect_transpose(doc_frame_box(frame, i)->desc.shape.rect, vertical);

    g_assert_true(piece.x == box.x && piece.w == box.w && piece.y == top && piece.h > 0);
    g_assert_true(i == 0 || top == floor(top));
    top += piece.h;
  }
  g_assert_cmpfloat(top, ==, box.y + box.h);
}

static double quarters(GRand *random, int from, int to) {
  return g_rand_int_range(random, 4 * from, 4 * to) / 4.0;
}

static void test_pieces_tile_the_box_and_merge_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int i = 0; i < 500; i++) {
    HitloomShape whole =
        doc_shape_from_rect((HitloomRect){quarters(random, -20, 20), quarters(random, -20, 20),
                                          quarters(random, 3, 40), quarters(random, 3, 40)});
    double cuts[] = {quarters(random, -30, 30), quarters(random, -10, 60)};
    g_autoptr(Doc) doc = test_doc_new("");

    edit_add_box(doc, 0, "body", &whole, NULL);

    g_autofree char *before = test_doc_describe(doc);

    split_first(doc, &(EditSplit){PARTS, cuts, .vertical = i % 2});
    assert_tiles(doc_frame(doc, 0), whole.rect, i % 2);

    g_autoptr(DocIds) pieces = test_doc_all(doc);
    g_autoptr(GArray) found = edit_find_cuts(doc_frame(doc, 0), pieces);

    g_assert_cmpuint(found->len, ==, 2);
    g_assert_true(
        edit_move_cut(doc, 0, pieces, &g_array_index(found, EditCut, 1),
                      g_rand_int_range(random, 0, 2) + g_array_index(found, EditCut, 1).at, NULL));
    g_assert_cmpuint(edit_merge(doc, 0, pieces, NULL), !=, 0);
    test_assert_shapes(doc, before);
  }
}

static void test_merge_takes_the_largest_part(void) {
  g_autoptr(Doc) doc = test_doc_new("a circle 0 0 2; b rect 0 0 9 9; c point 20 1");
  g_autoptr(DocIds) ids = test_doc_all(doc);

  g_assert_cmpuint(edit_merge(doc, 0, ids, NULL), ==, g_array_index(ids, DocId, 1));
  test_assert_shapes(doc, "b rect -2 -2 22 11");
}

static void assert_cut_moves(double to, const char *expected) {
  g_autoptr(Doc) doc = test_doc_new("a rect 0 0 8 5; b rect 0 5 3 4; c rect 5 5 3 9");
  g_autoptr(DocIds) ids = test_doc_all(doc);
  g_autoptr(GArray) cuts = edit_find_cuts(doc_frame(doc, 0), ids);

  g_assert_cmpuint(cuts->len, ==, 2);
  g_assert_true(edit_move_cut(doc, 0, ids, &g_array_index(cuts, EditCut, 0), to, NULL));
  test_assert_shapes(doc, expected);
}

static void test_a_cut_moves_all_that_meet_on_it(void) {
  assert_cut_moves(7, "a rect 0 0 8 7; b rect 0 7 3 2; c rect 5 7 3 7");
  assert_cut_moves(99, "a rect 0 0 8 8; b rect 0 8 3 1; c rect 5 8 3 6");
  assert_cut_moves(-99, "a rect 0 0 8 1; b rect 0 1 3 8; c rect 5 1 3 13");
}

static void test_fit_replaces_the_shapes_of_its_part(void) {
  g_autoptr(Doc) doc = test_doc_new("body circle 0 0 1; fist point 1 1; body point 2 2");
  DocId first = test_doc_id(doc, 0);

  test_doc_set_art(doc, FIGURE);
  g_assert_cmpuint(edit_fit_bounds(doc, 0, "body", NULL), ==, first);
  g_assert_cmpuint(edit_fit_bounds(doc, 0, "new", NULL), !=, 0);
  test_assert_shapes(doc, "body rect 1 1 6 6; fist point 1 1; new rect 1 1 6 6");
}

static void test_tighten_keeps_cuts_and_empty_boxes(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect -9 -9 30 12; b rect 0 3 8 9; c rect 50 50 2 2; "
                                    "d circle 0 0 9");
  g_autoptr(DocIds) ids = test_doc_all(doc);

  test_doc_set_art(doc, "........|...##...|........|........|.######.|........");
  g_assert_true(edit_tighten(doc, 0, ids, NULL));
  test_assert_shapes(doc, "a rect 3 1 2 2; b rect 1 3 6 2; c rect 50 50 2 2; d circle 0 0 9");
}

static void test_fitting_needs_solid_pixels(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect 0 0 4 4");
  g_autoptr(Doc) stored =
      test_doc_load("{'hitloom': 1, 'frames': [{'name': 'f', 'bounds': [1, 2, 3, 4]}]}");
  g_autoptr(DocIds) ids = test_doc_all(doc);
  GError *error = NULL;

  g_assert_cmpuint(edit_fit_bounds(doc, 0, "a", &error), ==, 0);
  test_assert_refused(&error, "“f” has no art");
  test_doc_set_art(doc, "..|..");
  g_assert_false(edit_tighten(doc, 0, ids, &error));
  test_assert_refused(&error, "“f” has no solid pixels");

  g_assert_cmpuint(edit_fit_bounds(stored, 0, "a", NULL), !=, 0);
  test_assert_shapes(stored, "a rect 1 2 3 4");
  g_assert_false(edit_tighten(stored, 0, ids, &error));
  test_assert_refused(&error, "“f” has no art");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/split/pieces-take-the-place-of-the-box", test_pieces_take_the_place_of_the_box);
  g_test_add_func("/split/vertical", test_vertical);
  g_test_add_func("/split/stray-cuts-leave-every-piece-a-pixel",
                  test_stray_cuts_leave_every_piece_a_pixel);
  g_test_add_func("/split/pieces-inherit-kind-and-properties",
                  test_pieces_inherit_kind_and_properties);
  g_test_add_func("/split/tightened-pieces-keep-their-cuts", test_tightened_pieces_keep_their_cuts);
  g_test_add_func("/split/refusals", test_refusals);
  g_test_add_func("/split/pieces-tile-the-box-and-merge-back",
                  test_pieces_tile_the_box_and_merge_back);
  g_test_add_func("/split/merge-takes-the-largest-part", test_merge_takes_the_largest_part);
  g_test_add_func("/split/a-cut-moves-all-that-meet-on-it", test_a_cut_moves_all_that_meet_on_it);
  g_test_add_func("/split/fit-replaces-the-shapes-of-its-part",
                  test_fit_replaces_the_shapes_of_its_part);
  g_test_add_func("/split/tighten-keeps-cuts-and-empty-boxes",
                  test_tighten_keeps_cuts_and_empty_boxes);
  g_test_add_func("/split/fitting-needs-solid-pixels", test_fitting_needs_solid_pixels);
  return g_test_run();
}
