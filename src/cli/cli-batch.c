#include "cli/cli-batch.h"

#include "base/base-json.h"
#include "base/base-text.h"
#include "cli/cli-batch-side.h"
#include "cli/cli-values.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static gboolean read_pairs(json_t *pairs, CliQuery *query, GError **error) {
  gboolean valid = json_is_array(pairs);

  if (json_is_string(pairs) && g_ascii_strcasecmp(json_string_value(pairs), "all") == 0)
    return TRUE;
  cli_query_list_pairs(query);
  for (gsize i = 0; valid && i < json_array_size(pairs); i++) {
    HitloomKindPair pair = {0};

    valid = json_unpack(json_array_get(pairs, i), "[ss!]", &pair.a, &pair.b) == 0;
    g_array_append_val(query->pairs, pair);
  }
  return valid || base_fail(error, _("“pairs” takes \"all\", or a list such as "
                                     "[[\"hit\", \"hurt\"]]"));
}

static gboolean read_rules(json_t *line, CliQuery *query, GError **error) {
  json_t *touching = cli_batch_get(line, "touching");
  json_t *pairs = cli_batch_get(line, "pairs");
  const char *test = NULL;

  if (!cli_batch_get_text(line, "test", &test, error) ||
      !cli_read_test("“test”", test, &query->test, error))
    return FALSE;
  if (touching != NULL && !json_is_boolean(touching))
    return base_fail(error, _("“touching” takes true or false"));
  query->has_test = test != NULL;
  query->has_touching = touching != NULL;
  query->touching = json_is_true(touching);
  query->has_pairs = pairs != NULL;
  return pairs == NULL || read_pairs(pairs, query, error);
}

static gboolean read_steps(json_t *line, CliQuery *query, GError **error) {
  json_t *steps = cli_batch_get(line, "steps");

  query->wants_steps = json_is_true(steps);
  return steps == NULL || json_is_boolean(steps) ||
         base_fail(error, _("“steps” takes true or false"));
}

static gboolean read_engine(json_t *line, CliQuery *query, GError **error) {
  const char *name = NULL;

  return cli_batch_get_text(line, "engine", &name, error) &&
         cli_query_choose_engine(query, "“engine”", name, error);
}

static json_t *answer_line(const char *text, gsize length, GHashTable *files, GError **error) {
  static const char *const keys[] = {"a",     "b",     "test",   "touching",
                                     "pairs", "steps", "engine", NULL};

  if (length > HITLOOM_MAX_FILE_BYTES) {
    base_fail(error, _("The query is longer than the limit of 64 MB"));
    return NULL;
  }

  g_autoptr(GError) reason = NULL;
  g_autoptr(json_t) line = base_json_read_line(text, length, &reason);
  g_auto(CliQuery) query = {.in_batch = TRUE};

  if (line == NULL) {
    base_fail(error, _("A query is one line of JSON, in UTF-8; at column %s"), reason->message);
    return NULL;
  }
  if (!cli_batch_check_keys(line, keys, error) || !read_rules(line, &query, error) ||
      !read_steps(line, &query, error) || !read_engine(line, &query, error) ||
      !cli_batch_read_side(line, "a", files, &query.a, error) ||
      !cli_batch_read_side(line, "b", files, &query.b, error))
    return NULL;

  g_autoptr(StageVerdict) verdict = cli_query_judge(&query, error);

  return verdict != NULL ? cli_query_answer(&query, verdict) : NULL;
}

/* `text` has a NUL after its `length` bytes, and may have others among them. */
static void print_answer(const char *text, gsize length, GHashTable *files) {
  gsize start = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
  g_autoptr(GError) error = NULL;

  while (length > start && length <= HITLOOM_MAX_FILE_BYTES && g_ascii_isspace(text[length - 1]))
    length--;
  if (length == start)
    return;

  json_t *answer = answer_line(text + start, length - start, files, &error);

  cli_json_print(answer != NULL ? answer
                                : json_pack("{so}", "error", cli_json_text(error->message)));
}

/* Of a line that is over the limit, it keeps only enough to show that. FALSE at the end. */
static gboolean read_line(GString *line) {
  int letter = 0;

  g_string_truncate(line, 0);
  while (letter != '\n' && (letter = getc_unlocked(stdin)) != EOF)
    if (line->len <= HITLOOM_MAX_FILE_BYTES + strlen(BYTE_ORDER_MARK))
      g_string_append_c(line, (char)letter);
  return line->len > 0 && !ferror(stdin);
}

gboolean cli_batch_run(GError **error) {
  g_autoptr(GHashTable) files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)doc_unref);
  g_autoptr(GString) line = g_string_new(NULL);

  /* The program at the other end may wait for each answer before it asks again. */
  while (fflush(stdout) == 0) {
    if (!read_line(line))
      return feof(stdin) || base_fail(error, _("Cannot read the queries: %s"), g_strerror(errno));
    print_answer(line->str, line->len, files);
  }
  return base_fail(error, _("Cannot write the output: %s"), g_strerror(errno));
}
