/* The program behind build-aux/bench, which has its help. */
#include "bench/bench.h"

#include <stdio.h>

enum {
  EXIT_WRONG_ANSWER = 1,
  EXIT_USAGE = 2
};

static void print_heading(void) {
  printf("%-18s %-20s %9s %9s %7s %7s\n", "Row", "Peer", "Ours, ms", "Peer, ms", "Ratio", "Target");
}

static void print_row(const BenchRow *row, const BenchResult *result) {
  double ratio = bench_ratio(result->times);

  printf("%-18s %-20s %9.3f %9.3f %7.2f %7g  %s\n", row->name, row->peer, 1000 * result->times.ours,
         1000 * result->times.peer, ratio, row->target, ratio >= row->target ? "met" : "MISSED");
  if (result->note[0] != '\0')
    printf("  %s\n", result->note);
}

static gboolean run_row(const BenchRow *row, gboolean json) {
  g_autoptr(GError) error = NULL;
  BenchResult result = {0};

  if (!row->run(row, BENCH_FULL, &result, &error)) {
    g_printerr("%s: %s\n", row->name, error->message);
    return FALSE;
  }
  if (result.skipped != NULL)
    g_printerr("%s: skipped, because %s\n", row->name, result.skipped);
  else if (json)
    printf("{\"name\": \"%s\", \"ratio\": %.3f}\n", row->name, bench_ratio(result.times));
  else
    print_row(row, &result);
  fflush(stdout);
  return TRUE;
}

static int run_rows(const char *glob, gboolean json) {
  int count = 0;
  int status = 0;

  for (const BenchRow *row = BENCH_ROWS; row->name != NULL; row++) {
    if (!g_pattern_match_simple(glob, row->name))
      continue;
    if (count++ == 0 && !json)
      print_heading();
    if (!run_row(row, json))
      status = EXIT_WRONG_ANSWER;
  }
  if (count > 0)
    return status;
  g_printerr("No row matches %s. The rows are:\n", glob);
  for (const BenchRow *row = BENCH_ROWS; row->name != NULL; row++)
    g_printerr("  %s\n", row->name);
  return EXIT_USAGE;
}

int main(int argc, char **argv) {
  g_autofree char *only = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
      {"only", 0, 0, G_OPTION_ARG_STRING, &only}, {"json", 0, 0, G_OPTION_ARG_NONE, &json}, {NULL}};
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);

  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_add_main_entries(context, options, NULL);
  if (!g_option_context_parse(context, &argc, &argv, NULL) || argc > 1) {
    g_printerr("Usage: build-aux/bench [--only GLOB] [--json]\n");
    return EXIT_USAGE;
  }
  return run_rows(only != NULL ? only : "*", json);
}
