/* doc-history.h: unlimited undo and redo, as a list of snapshots. */
#pragma once

#include "doc/doc-query.h"

typedef struct DocHistory DocHistory;

/* Where an edit was made, so that undo can show it. */
typedef struct {
  char *label; /* translated, such as "Move" */
  char *frame; /* by name */
  DocIds *selection_before, *selection_after;
} DocChange;

/* `saved` says whether `doc` is on disk as it stands. */
DocHistory *doc_history_new(const Doc *doc, gboolean saved);
void doc_history_free(DocHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DocHistory, doc_history_free)

const Doc *doc_history_current(const DocHistory *history);

/* Makes `draft` the current snapshot, and forgets what was undone. Copies `change`. */
void doc_history_commit(DocHistory *history, const Doc *draft, const DocChange *change);

/* As doc_history_commit(), but as part of the latest step, such as one more repeat of a held
 * key. A step that is on disk stays a step of its own. */
void doc_history_extend(DocHistory *history, const Doc *draft, const DocChange *change);

/* The change that undo or redo would act on, or NULL. */
const DocChange *doc_history_next_undo(const DocHistory *history);
const DocChange *doc_history_next_redo(const DocHistory *history);

/* Each returns that change, having acted on it. */
const DocChange *doc_history_undo(DocHistory *history);
const DocChange *doc_history_redo(DocHistory *history);

void doc_history_mark_saved(DocHistory *history);
gboolean doc_history_is_saved(const DocHistory *history);
