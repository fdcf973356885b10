/* doc-checks.h: what a file says to the checks. The library carries it among the `unknown` keys of
 * the sheet, a part, a frame or a shape, which is what each of these takes. */
#pragma once

#include "doc/doc.h"

#define DOC_SILENCED_KEY "silenced_checks"
#define DOC_BUDGET_KEY "phantom_budget"

/* The ids that are silenced there, or NULL for none. `*well_formed` turns false for anything but a
 * list of texts; it may be NULL. */
GStrv doc_silenced_checks(const char *unknown, gboolean *well_formed);

gboolean doc_is_silenced(const char *unknown, const char *id);

/* The pool's copy of `unknown` with `id` added or removed; `unknown` itself if it is so already. */
const char *doc_with_silence(const Doc *doc, const char *unknown, const char *id, gboolean silent);

/* The widest phantom hit that the sheet allows, in pixels; negative when it sets no budget.
 * `*well_formed` turns false for anything but a number of 0 or more; it may be NULL. */
double doc_phantom_budget(const Doc *doc, gboolean *well_formed);

/* A negative budget sets none. */
void doc_set_phantom_budget(Doc *draft, double budget);
