/* cli-trace.c: `hitloom trace`. */
#include "cli/cli-command.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "formats/scene/format-scene.h"
#include "stage/trace/stage-trace.h"

#include <stdio.h>

enum {
  LISTED = 20 /* of each list, without --all */
};

static struct { gboolean all, check, json; } flags;

static const GOptionEntry options[] = {
    {"all", 0, 0, G_OPTION_ARG_NONE, &flags.all, N_("Print the whole of each long list")},
    {"check", 0, 0, G_OPTION_ARG_NONE, &flags.check,
     N_("Exit with 1 if a verdict differs, or a file or frame is missing")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print everything as one line of JSON")},
    {NULL},
};

static json_t *texts_json(const char *const *texts) {
  json_t *list = json_array();

  for (; *texts != NULL; texts++)
    json_array_append_new(list, cli_json_text(*texts));
  return list;
}

static json_t *contact_json(gconstpointer item) {
  const StageContact *contact = item;

  return json_pack("{ss ss? ss ss? sI sI}", "a", contact->a, "a_part", contact->part_a, "b",
                   contact->b, "b_part", contact->part_b, "first", (json_int_t)contact->begin,
                   "last", (json_int_t)contact->end - 1);
}

static json_t *dispute_json(gconstpointer item) {
  const StageDispute *dispute = item;

  return json_pack("{sI ss ss sb sb}", "tick", (json_int_t)dispute->tick, "a", dispute->claim.a,
                   "b", dispute->claim.b, "game", dispute->claim.hit, "library",
                   !dispute->claim.hit);
}

/* An item at a time, since a long trace's lists would fill memory as a tree. */
static void print_json_list(const char *key, GArray *items, json_t *(*convert)(gconstpointer)) {
  printf(", \"%s\": [", key);
  for (gsize i = 0; i < items->len; i++) {
    g_autoptr(json_t) item = convert(items->data + i * g_array_get_element_size(items));

    fputs(i > 0 ? ", " : "", stdout);
    json_dumpf(item, stdout, 0);
  }
  putchar(']');
}

static void print_json(const StageTrace *trace, const StageRun *run) {
  json_int_t recorded = stage_trace_recorded(trace);
  g_autoptr(json_t) summary = json_pack(
      "{sI so? so? so ss so so}", "ticks", recorded, "first",
      recorded > 0 ? json_integer(run->source.first) : NULL, "last",
      recorded > 0 ? json_integer(run->source.last) : NULL, "tick_rate",
      cli_json_number(run->source.tick_rate), "test", hitloom_test_name(run->rules.test), "actors",
      texts_json(stage_trace_actors(trace)), "files", texts_json(stage_trace_files(trace)));

  putchar('{');
  json_dumpf(summary, stdout, JSON_EMBED);
  print_json_list("contacts", run->contacts, contact_json);
  print_json_list("differences", run->disputes, dispute_json);
  puts("}");
}

/* Prints a list's heading, and returns how many of its items to print. */
static guint begin_list(const char *heading, guint count) {
  if (flags.all || count <= LISTED) {
    printf("%s: %u\n", heading, count);
    return count;
  }
  printf(_("%s: %u (the first %d follow; --all lists the rest)\n"), heading, count, LISTED);
  return LISTED;
}

static void print_names(const char *heading, const char *const *names) {
  for (guint i = 0, count = begin_list(heading, g_strv_length((char **)names)); i < count; i++) {
    g_autofree char *name = g_utf8_make_valid(names[i], -1);

    printf("  %s\n", name);
  }
}

static void print_contact(const StageContact *contact) {
  g_autofree char *a = g_strjoin(".", contact->a, contact->part_a, NULL);
  g_autofree char *b = g_strjoin(".", contact->b, contact->part_b, NULL);
  BaseNumber first = base_number((double)contact->begin);

  if (contact->end - contact->begin == 1)
    printf(_("  tick %s: %s meets %s\n"), first.text, a, b);
  else
    printf(_("  ticks %s–%s: %s meets %s\n"), first.text,
           base_number((double)contact->end - 1).text, a, b);
}

static void print_dispute(const StageDispute *dispute) {
  printf(dispute->claim.hit ? _("  tick %s: %s and %s hit in the game, but miss in the library\n")
                            : _("  tick %s: %s and %s miss in the game, but hit in the library\n"),
         base_number((double)dispute->tick).text, dispute->claim.a, dispute->claim.b);
}

static void print_text(const StageTrace *trace, const StageRun *run) {
  const StageSource *source = &run->source;

  if (stage_trace_recorded(trace) == 0) {
    puts(_("No ticks are recorded."));
    return;
  }
  printf(_("Ticks: %s, from %s to %s (%s s at %s a second)\n"),
         base_number((double)stage_trace_recorded(trace)).text,
         base_number((double)source->first).text, base_number((double)source->last).text,
         base_number((double)(source->last - source->first + 1) / source->tick_rate).text,
         base_number(source->tick_rate).text);
  printf(_("Test: %s\n"), hitloom_test_name(run->rules.test));
  print_names(_("Actors"), stage_trace_actors(trace));
  print_names(_("Files"), stage_trace_files(trace));
  for (guint i = 0, count = begin_list(_("Contacts"), run->contacts->len); i < count; i++)
    print_contact(&g_array_index(run->contacts, StageContact, i));
  for (guint i = 0, count = begin_list(_("Verdicts that differ"), run->disputes->len); i < count;
       i++)
    print_dispute(&g_array_index(run->disputes, StageDispute, i));
}

static void flush_warnings(GPtrArray *warnings) {
  for (guint i = 0; i < warnings->len; i++)
    cli_warn("%s", (const char *)warnings->pdata[i]);
  g_ptr_array_set_size(warnings, 0);
}

static StageCast *open_cast(const StageTrace *trace, GPtrArray *warnings, gboolean *complete) {
  StageCast *cast = format_cast_open(NULL, stage_trace_files(trace), warnings);

  flush_warnings(warnings);
  stage_trace_check_frames(trace, cast, warnings);
  *complete = warnings->len == 0;
  flush_warnings(warnings);
  for (const char *const *file = stage_trace_files(trace); *file != NULL; file++)
    *complete &= stage_cast_doc(cast, *file) != NULL;
  return cast;
}

static gboolean run_command(char **files, GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(StageTrace) trace = stage_trace_open(files[0], NULL, warnings, error);
  gboolean complete = FALSE;

  flush_warnings(warnings);
  if (trace == NULL)
    return FALSE;

  g_autoptr(StageCast) cast = open_cast(trace, warnings, &complete);
  g_autoptr(StageRun) run = stage_run_source(stage_trace_source(trace), cast, NULL, NULL, error);

  if (run == NULL)
    return cli_blame_file(error, files[0]);
  if (flags.json)
    print_json(trace, run);
  else
    print_text(trace, run);
  return !flags.check || (complete && run->disputes->len == 0);
}

const CliCommand cli_trace_command = {
    .name = "trace",
    .usage = N_("TRACE"),
    .summary = N_("Summarise a game’s recording, and judge it again"),
    .details = N_("Replays the trace with the hitbox files as they are now. Lists its actors,\n"
                  "files and contacts, and each verdict of the game that is not the library’s."),
    .example = "hitloom trace run.trace.jsonl --check",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .run = run_command,
};
