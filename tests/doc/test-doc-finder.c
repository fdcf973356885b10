/* Names in long lists are found at their places, whatever other drafts have done to theirs. */
#include "doc/doc-query.h"

enum {
  COUNT = 200
};

static void check_all(const Doc *doc, int removed) {
  for (int i = 0; i < COUNT; i++) {
    g_autofree char *name = g_strdup_printf("n%d", i);
    int place = i < removed ? -1 : i - removed;

    g_assert_cmpint(doc_find_frame(doc, name), ==, place);
    g_assert_cmpint(doc_find_part(doc, name), ==, place);
    g_assert_cmpint(doc_find_animation(doc, name), ==, -1);
  }
}

static void test_drafts_that_differ(void) {
  g_autoptr(Doc) doc = doc_new("/");

  for (int i = 0; i < COUNT; i++) {
    g_autofree char *name = g_strdup_printf("n%d", i);

    doc_add_frame(doc, &(HitloomFrameDesc){.name = name});
    doc_add_part(doc, &(HitloomPartDesc){.name = name});
  }
  for (int removed = 1; removed < COUNT; removed += 37) {
    g_autoptr(Doc) draft = doc_draft(doc);

    g_ptr_array_remove_range(draft->frames, 0, removed);
    g_array_remove_range(draft->parts, 0, removed);
    check_all(doc, 0);
    check_all(draft, removed);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/doc/finder/drafts-that-differ", test_drafts_that_differ);
  return g_test_run();
}
