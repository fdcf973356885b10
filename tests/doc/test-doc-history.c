/* Undo and redo, judged by the bytes that saving would write. */
#include "doc/doc-history.h"
#include "doc/edit-shrink.h"
#include "doc/edit-split.h"
#include "support/test-doc.h"

typedef void (*Record)(DocHistory *history, const Doc *draft, const DocChange *change);

/* Moves all shapes 1 px right. The selection before is `selected`, and after it is empty. */
static void nudge(DocHistory *history, Record record, DocId selected) {
  g_autoptr(Doc) draft = doc_draft(doc_history_current(history));
  g_autoptr(DocIds) all = test_doc_all(draft);
  g_autoptr(DocIds) before = doc_ids_new_one(selected);
  g_autoptr(DocIds) after = doc_ids_new();

  g_assert_true(edit_move(draft, 0, all, (HitloomVec2){1, 0}, NULL));
  record(history, draft, &(DocChange){"Nudge", "f", before, after});
}

static DocHistory *start(gboolean saved) {
  g_autoptr(Doc) doc = test_doc_new("a point 0 0");

  return doc_history_new(doc, saved);
}

static void test_undo_and_redo(void) {
  g_autoptr(DocHistory) history = start(TRUE);

  g_assert_null(doc_history_undo(history));
  nudge(history, doc_history_commit, 1);
  nudge(history, doc_history_commit, 1);
  g_assert_null(doc_history_redo(history));
  g_assert_cmpstr(doc_history_undo(history)->label, ==, "Nudge");
  test_assert_shapes(doc_history_current(history), "a point 1 0");
  g_assert_cmpstr(doc_history_redo(history)->frame, ==, "f");
  test_assert_shapes(doc_history_current(history), "a point 2 0");
}

static void test_the_saved_mark(void) {
  g_autoptr(DocHistory) history = start(FALSE);

  g_assert_false(doc_history_is_saved(history));
  nudge(history, doc_history_commit, 1);
  doc_history_mark_saved(history);
  doc_history_undo(history);
  g_assert_false(doc_history_is_saved(history));
  doc_history_redo(history);
  g_assert_true(doc_history_is_saved(history));
  doc_history_undo(history);
  nudge(history, doc_history_commit, 1);
  g_assert_false(doc_history_is_saved(history));
}

static void test_extending_makes_one_step(void) {
  g_autoptr(DocHistory) history = start(FALSE);

  for (DocId selected = 5; selected < 8; selected++)
    nudge(history, doc_history_extend, selected);
  test_assert_shapes(doc_history_current(history), "a point 3 0");
  g_assert_true(doc_ids_has(doc_history_undo(history)->selection_before, 5));
  test_assert_shapes(doc_history_current(history), "a point 0 0");
}

static void test_extending_spares_the_saved_step(void) {
  g_autoptr(DocHistory) history = start(TRUE);

  nudge(history, doc_history_commit, 1);
  doc_history_mark_saved(history);
  nudge(history, doc_history_extend, 1);
  doc_history_undo(history);
  g_assert_true(doc_history_is_saved(history));
}

static DocIds *pick_some(const Doc *doc, GRand *random) {
  DocIds *ids = test_doc_all(doc);

  for (guint i = ids->len; i-- > 0;)
    if (g_rand_int_range(random, 0, 3) != 0)
      g_array_remove_index(ids, i);
  return ids;
}

static gboolean took(DocIds *ids) {
  g_autoptr(DocIds) owned = ids;

  return owned != NULL;
}

static gboolean edit_at_random(Doc *draft, const DocIds *ids, GRand *random) {
  static const char *const names[] = {"head", "body", "fist", "tail", NULL};
  const char *name = names[g_rand_int_range(random, 0, 4)];
  HitloomVec2 by = {g_rand_int_range(random, -9, 9), g_rand_int_range(random, -9, 9)};
  HitloomShape added = {.type = HITLOOM_POLYGON,
                        .polygon = {(HitloomVec2[]){by, {20, 12}, {12, 30}}, 3}};

  switch (g_rand_int_range(random, 0, 10)) {
  case 0:
    return edit_add_box(draft, 0, name, &added, NULL) != 0;
  case 1:
    return edit_move(draft, 0, ids, by, NULL);
  case 2:
    return took(edit_duplicate(draft, 0, ids, by, NULL));
  case 3:
    return edit_set_part(draft, 0, ids, name, NULL);
  case 4:
    return edit_set_kind(draft, name, by.x > 0 ? "hit" : "hurt", NULL);
  case 5:
    return edit_set_origin(draft, 0, by, NULL);
  case 6:
    return edit_shrink(draft, 0, ids, &(EditShrink){by.x / 4}, NULL);
  case 7:
    return edit_merge(draft, 0, ids, NULL) != 0;
  case 8:
    return ids->len > 0 && took(edit_split(draft, 0, g_array_index(ids, DocId, 0),
                                           &(EditSplit){names + 2, &by.y}, NULL));
  default:
    edit_delete(draft, 0, ids);
    return TRUE;
  }
}

/* Returns the text of the new step, or NULL when the edit failed or changed nothing. */
static char *commit_at_random(DocHistory *history, GRand *random) {
  const Doc *doc = doc_history_current(history);
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(DocIds) ids = pick_some(doc, random);

  if (!edit_at_random(draft, ids, random))
    return NULL;
  edit_drop_emptied_parts(draft, doc);
  if (doc_unchanged(draft, doc))
    return NULL;
  doc_history_commit(history, draft, &(DocChange){"Edit", "f", ids, ids});
  return test_doc_text(draft);
}

static void assert_current_text(const DocHistory *history, const char *expected) {
  g_autofree char *text = test_doc_text(doc_history_current(history));

  g_assert_cmpstr(text, ==, expected);
}

static void test_random_sessions_match_a_list_of_texts(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  g_autoptr(Doc) doc = test_doc_new("body rect 0 0 20 40; fist circle 9 9 4");
  g_autoptr(DocHistory) history = doc_history_new(doc, TRUE);
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  guint at = 0;

  g_ptr_array_add(texts, test_doc_text(doc));
  for (int i = 0; i < 1500; i++) {
    int choice = g_rand_int_range(random, 0, 5);
    char *text = choice > 1 ? commit_at_random(history, random) : NULL;

    if (text != NULL) {
      g_ptr_array_set_size(texts, (int)++at);
      g_ptr_array_add(texts, text);
    } else if (choice == 0) {
      doc_history_undo(history);
      at -= at > 0;
    } else if (choice == 1) {
      doc_history_redo(history);
      at += at + 1 < texts->len;
    }
    assert_current_text(history, texts->pdata[at]);
  }
  g_assert_cmpuint(at, >, 100);
  while (doc_history_undo(history) != NULL)
    assert_current_text(history, texts->pdata[--at]);
  g_assert_cmpuint(at, ==, 0);
  g_assert_true(doc_history_is_saved(history));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/undo-and-redo", test_undo_and_redo);
  g_test_add_func("/history/the-saved-mark", test_the_saved_mark);
  g_test_add_func("/history/extending-makes-one-step", test_extending_makes_one_step);
  g_test_add_func("/history/extending-spares-the-saved-step", test_extending_spares_the_saved_step);
  g_test_add_func("/history/random-sessions-match-a-list-of-texts",
                  test_random_sessions_match_a_list_of_texts);
  return g_test_run();
}
