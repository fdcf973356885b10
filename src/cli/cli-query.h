/* cli-query.h: one question about two sprites, whether from flags or from a line of a batch. */
#pragma once

#include "cli/cli-json.h"
#include "stage/engines/stage-engines.h"
#include "stage/explain/stage-explain.h"
#include "stage/stage-actor.h"

typedef struct {
  StageActor actor;
  const char *path;  /* borrowed; NULL for a bare shape */
  gboolean kindless; /* a bare shape with no kind, which a file's pairs do not apply to */
  gboolean moves;    /* a move was given, if only of 0, 0 */
  HitloomVec2 move;
} CliSide;

/* Zeroed, it asks for no rules. */
typedef struct {
  CliSide a, b;
  gboolean in_batch; /* errors then name keys, not flags */
  gboolean wants_steps;
  const StageEngine *engine; /* whose verdict is wanted, or NULL */
  /* The rules that were asked for, which win over the files'. */
  gboolean has_test, has_touching, has_pairs;
  HitloomTest test;
  gboolean touching;
  GArray *pairs; /* HitloomKindPair, with borrowed kinds; NULL lets all meet */
  GStrv kinds;   /* what those borrow from, when the query owns it */
} CliQuery;

void cli_query_clear(CliQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliQuery, cli_query_clear)

/* Asks for a list of pairs, to be appended to `query->pairs`. */
void cli_query_list_pairs(CliQuery *query);

/* Fails for a scale that is not above zero, since a pose would read zero as 1. */
gboolean cli_query_check_scale(const char *flag, double scale, GError **error);

/* `name` may be NULL, for none. `flag` names it in errors. */
gboolean cli_query_choose_engine(CliQuery *query, const char *flag, const char *name,
                                 GError **error);

/* From the flags and the files. They point into the query. */
gboolean cli_query_rules(const CliQuery *query, HitloomRules *rules, GError **error);

/* Names both sides before an error, and returns FALSE. */
gboolean cli_query_blame(const CliQuery *query, GError **error);

/* Rounded as lengths are in JSON output. */
json_t *cli_query_length(double length);

/* Settles the rules and judges. The verdict points into the query. */
StageVerdict *cli_query_judge(const CliQuery *query, GError **error);

/* It has steps if the query wants them. */
StageExplanation *cli_query_explain(const CliQuery *query, const StageVerdict *verdict);

/* The query has an engine. */
StageEngineAnswer cli_query_ask_engine(const CliQuery *query, const StageVerdict *verdict);

json_t *cli_query_answer(const CliQuery *query, const StageVerdict *verdict);
