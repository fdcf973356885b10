#include "doc/doc-history.h"

typedef struct {
  Doc *doc;
  DocChange change; /* that led here; empty for the first */
} Entry;

struct DocHistory {
  GArray *entries;
  guint current;
  Doc *saved; /* or NULL */
};

static void clear_entry(gpointer data) {
  Entry *entry = data;

  doc_unref(entry->doc);
  g_free(entry->change.label);
  g_free(entry->change.frame);
  g_clear_pointer(&entry->change.selection_before, g_array_unref);
  g_clear_pointer(&entry->change.selection_after, g_array_unref);
}

static Entry *entry_at(const DocHistory *history, guint index) {
  return &g_array_index(history->entries, Entry, index);
}

DocHistory *doc_history_new(const Doc *doc, gboolean saved) {
  DocHistory *history = g_new0(DocHistory, 1);
  Entry first = {.doc = doc_ref(doc)};

  history->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(history->entries, clear_entry);
  g_array_append_val(history->entries, first);
  if (saved)
    doc_history_mark_saved(history);
  return history;
}

void doc_history_free(DocHistory *history) {
  g_array_unref(history->entries);
  g_clear_pointer(&history->saved, doc_unref);
  g_free(history);
}

const Doc *doc_history_current(const DocHistory *history) {
  return entry_at(history, history->current)->doc;
}

void doc_history_commit(DocHistory *history, const Doc *draft, const DocChange *change) {
  Entry entry = {doc_ref(draft),
                 {g_strdup(change->label), g_strdup(change->frame),
                  g_array_copy(change->selection_before), g_array_copy(change->selection_after)}};

  g_array_set_size(history->entries, ++history->current);
  g_array_append_val(history->entries, entry);
}

void doc_history_extend(DocHistory *history, const Doc *draft, const DocChange *change) {
  DocChange whole = *change;

  if (history->current > 0 && !doc_history_is_saved(history))
    whole.selection_before = doc_history_undo(history)->selection_before;
  doc_history_commit(history, draft, &whole);
}

const DocChange *doc_history_next_undo(const DocHistory *history) {
  return history->current > 0 ? &entry_at(history, history->current)->change : NULL;
}

const DocChange *doc_history_next_redo(const DocHistory *history) {
  guint next = history->current + 1;

  return next < history->entries->len ? &entry_at(history, next)->change : NULL;
}

const DocChange *doc_history_undo(DocHistory *history) {
  const DocChange *change = doc_history_next_undo(history);

  history->current -= change != NULL;
  return change;
}

const DocChange *doc_history_redo(DocHistory *history) {
  const DocChange *change = doc_history_next_redo(history);

  history->current += change != NULL;
  return change;
}

void doc_history_mark_saved(DocHistory *history) {
  g_clear_pointer(&history->saved, doc_unref);
  history->saved = doc_ref(doc_history_current(history));
}

gboolean doc_history_is_saved(const DocHistory *history) {
  return history->saved == doc_history_current(history);
}
