/* stage-log.h: joining the contacts of single ticks into spans. */
#pragma once

#include "stage/scene/stage-run.h"

/* These two look at the actors and parts of a StageContact, and not at its ticks. */
guint stage_contact_hash(gconstpointer contact);
gboolean stage_contact_equal(gconstpointer a, gconstpointer b);

/* The same contact, with names that last for ever. */
StageContact stage_contact_intern(StageContact contact);

/* Whether it is of these two actors, in either order. */
gboolean stage_contact_is_between(const StageContact *contact, const char *a, const char *b);

typedef struct StageLog StageLog;

/* Writes to `spans`, whose items each begin with a StageContact. Those there already go on if they
 * end at `tick`. */
StageLog *stage_log_new(GArray *spans, gint64 tick);
void stage_log_free(StageLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageLog, stage_log_free)

/* Lengthens the span that `contact` goes on from, or else adds the item that it begins. Contacts
 * come in order of `begin`. */
void stage_log_add(StageLog *log, const StageContact *contact);
