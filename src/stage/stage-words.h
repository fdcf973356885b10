/* stage-words.h: a verdict in the user's language. The window and the command say the same. */
#pragma once

#include "stage/stage-verdict.h"

/* "HIT" or "MISS". */
const char *stage_words_outcome(gboolean hit);

/* The main reason, in a phrase: "fist → head, 3 px deep" or "fist is 2 px short of head". */
char *stage_words_reason(const StageVerdict *verdict);

/* What else is worth knowing, as whole sentences. It may be empty. */
char *stage_words_detail(const StageVerdict *verdict);

/* One contact, in a phrase. */
char *stage_words_contact(const HitloomContact *contact);

/* What a test does, in a sentence. */
const char *stage_words_test(HitloomTest test);
