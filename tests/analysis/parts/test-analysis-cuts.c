/* Proposed cuts, on drawn figures, the samples and real sprites. */
#include "analysis/parts/analysis-body.h"
#include "analysis/parts/analysis-cuts.h"
#include "art/art-image.h"
#include "doc/doc-shape.h"
#include "formats/formats.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <math.h>

/* Of this frame alone. */
static double *cut_in_three(const Doc *doc, guint frame, gboolean vertical) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));
  HitloomRect rect = doc_rect_from_area(doc_frame(doc, frame)->desc.bounds);

  g_array_append_val(frames, frame);
  return analysis_split_cuts(doc, frames, &rect, (const char *[]){"a", "b", "c", NULL}, vertical);
}

static void assert_cuts(const char *rows, gboolean vertical, double first, double second) {
  g_autoptr(Doc) doc = test_doc_new("");

  test_doc_set_art(doc, rows);

  g_autofree double *cuts = cut_in_three(doc, 0, vertical);

  g_assert_cmpfloat(cuts[0], ==, first);
  g_assert_cmpfloat(cuts[1], ==, second);
}

static void test_without_joints_cuts_are_even(void) {
  g_autofree double *cuts = analysis_propose_cuts(NULL, (HitloomRect){-4, 0, 16, 9}, 4, TRUE);

  g_assert_true(cuts[0] == 0 && cuts[1] == 4 && cuts[2] == 8);
  assert_cuts("##|##|##|##|##|##|##|##|##", FALSE, 3, 6);
}

static void test_a_long_neck_is_cut_in_the_middle(void) {
  assert_cuts("###|###|###|###|###|###|.#.|.#.|###|###|###|###|#.#|#.#|#.#", FALSE, 7, 12);
}

static void test_a_narrow_head_is_cut_at_the_shoulders(void) {
  assert_cuts(".#.|.#.|.#.|.#.|###|###|###|###|###|###|###|###", FALSE, 4, 8);
}

static void test_vertical_cuts_follow_steps(void) {
  assert_cuts("#################|......######.....", TRUE, 6, 12);
}

static void test_cuts_ascend_within_any_box(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  g_autoptr(Doc) doc = test_doc_new("");

  test_doc_set_art(doc, ".###..|.###..|..#...|######|......|.####.|.#..#.|.#..#.");
  for (int i = 0; i < 2000; i++) {
    HitloomRect rect = {g_rand_int_range(random, -6, 8), g_rand_int_range(random, -6, 8),
                        g_rand_int_range(random, 1, 16), g_rand_int_range(random, 1, 16)};
    HitloomRect box = doc_rect_transpose(rect, i % 2);
    guint pieces = g_rand_int_range(random, 2, 7);
    g_autofree double *cuts =
        analysis_propose_cuts(doc_frame(doc, 0)->desc.mask, rect, pieces, i % 2);

    for (guint j = 0; j + 1 < pieces; j++)
      g_assert_true(cuts[j] > (j > 0 ? cuts[j - 1] : box.y) && cuts[j] < box.y + box.h);
  }
}

/* The y at which the frame's first shape of `part` begins. */
static double top_of(const Doc *doc, const DocFrame *frame, const char *part) {
  g_autoptr(DocIds) ids = doc_frame_match(doc, frame, part, NULL);

  g_assert_cmpuint(ids->len, >, 0);
  return hitloom_shape_bounds(&doc_frame_lookup(frame, g_array_index(ids, DocId, 0))->desc.shape).y;
}

static void test_most_fighter_frames_are_cut_near_their_own_boxes(void) {
  g_autofree char *path = test_source_path("data/samples/fighter.hitloom.json");
  g_autoptr(Doc) doc = formats_open(path, NULL, NULL);
  guint near = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    g_autofree double *cuts = cut_in_three(doc, i, FALSE);

    near += fabs(cuts[0] - top_of(doc, frame, "body")) <= 3 &&
            fabs(cuts[1] - top_of(doc, frame, "legs")) <= 5;
  }
  g_assert_cmpuint(near, >=, doc->frames->len * 3 / 4);
}

static void assert_first_frame(const char *file, FormatCells cells, double neck, double hips,
                               double slack) {
  g_autofree char *path = test_shared_path(file);

  if (path == NULL)
    return;

  g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, NULL);
  g_autoptr(Doc) doc =
      format_image_import(&(FormatImage){path, picture}, 1, &(FormatSlicing){cells}, NULL);
  g_autofree double *cuts = cut_in_three(doc, 0, FALSE);

  g_assert_cmpfloat(fabs(cuts[0] - neck), <=, slack);
  g_assert_cmpfloat(fabs(cuts[1] - hips), <=, 2 * slack);
}

static void test_real_characters_with_large_heads(void) {
  assert_first_frame("corpus/sheets/superpowers-prehistoric/caverman.png", FORMAT_CELLS_DETECT, 43,
                     57, 2);
  assert_first_frame("corpus/sheets/kenney-characters/femalePerson_idle.png", FORMAT_CELLS_SINGLE,
                     82, 105, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cuts/without-joints-cuts-are-even", test_without_joints_cuts_are_even);
  g_test_add_func("/cuts/a-long-neck-is-cut-in-the-middle", test_a_long_neck_is_cut_in_the_middle);
  g_test_add_func("/cuts/a-narrow-head-is-cut-at-the-shoulders",
                  test_a_narrow_head_is_cut_at_the_shoulders);
  g_test_add_func("/cuts/vertical-cuts-follow-steps", test_vertical_cuts_follow_steps);
  g_test_add_func("/cuts/cuts-ascend-within-any-box", test_cuts_ascend_within_any_box);
  g_test_add_func("/cuts/most-fighter-frames-are-cut-near-their-own-boxes",
                  test_most_fighter_frames_are_cut_near_their_own_boxes);
  g_test_add_func("/cuts/real-characters-with-large-heads", test_real_characters_with_large_heads);
  return g_test_run();
}
