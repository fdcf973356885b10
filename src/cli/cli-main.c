/* cli-main.c: the table of commands, their help, and the exit status. */
#include "base/base-program.h"
#include "cli/cli-command.h"
#include "cli/cli-memory.h"
#include "cli/cli-message.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

enum {
  EXIT_DONE = 0,
  EXIT_CHECK_FAILED = 1,
  EXIT_BAD_INPUT = 2
};

static const CliCommand *const commands[] = {
    &cli_new_command,      &cli_info_command,   &cli_format_command, &cli_sync_command,
    &cli_fit_command,      &cli_shrink_command, &cli_split_command,  &cli_collide_command,
    &cli_fairness_command, &cli_check_command,  &cli_test_command,   &cli_trace_command,
    &cli_export_command,   &cli_render_command, &cli_edit_command,
};

static void print_overview(FILE *stream) {
  fprintf(stream, "%s\n\n%s\n\n%s\n", _("Usage:\n  hitloom COMMAND [OPTION…] [FILE…]"),
          _("Makes, edits and tests the hitbox files of 2D games."), _("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    fprintf(stream, "  %-9s %s\n", commands[i]->name, _(commands[i]->summary));
  fprintf(stream, "\n%s\n%s\n\n%s\n", _("Example:"),
          "  hitloom new hero.png -o hero.hitloom.json\n"
          "  hitloom fit hero.hitloom.json --bounds\n"
          "  hitloom collide hero.hitloom.json hero.hitloom.json --b-at 20,0 --b-flip x",
          _("“hitloom help COMMAND” describes a command; --version gives the version."));
}

static const CliCommand *find_command(const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(commands[i]->name, name))
      return commands[i];
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", commands[i]->name);
  }
  cli_fail_usage(error, _("“%s” is not a command. The commands are: %s"), name, names->str);
  return NULL;
}

static GOptionContext *new_context(const CliCommand *command, const GOptionEntry *common) {
  GOptionContext *context = g_option_context_new(_(command->usage));
  g_autofree char *program = g_strconcat("hitloom ", command->name, NULL);
  g_autofree char *summary = g_strdup_printf("%s.\n\n%s", _(command->summary), _(command->details));
  g_autofree char *example = g_strdup_printf("%s\n  %s", _("Example:"), command->example);
  const GOptionEntry *tables[] = {command->options, command->shared_options, common};

  g_set_prgname(program);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_summary(context, summary);
  g_option_context_set_description(context, example);
  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
    if (tables[i] != NULL)
      g_option_context_add_main_entries(context, tables[i], GETTEXT_PACKAGE);
  return context;
}

/* GLib would read "--force=no" as "--force". */
static gboolean check_switches(const GOptionEntry *options, char **argv, GError **error) {
  for (; options != NULL && options->long_name != NULL; options++) {
    g_autofree char *with_value = g_strconcat("--", options->long_name, "=", NULL);

    for (char **word = argv; *word != NULL && !g_str_equal(*word, "--"); word++)
      if (options->arg == G_OPTION_ARG_NONE && g_str_has_prefix(*word, with_value))
        return cli_fail_usage(error, _("--%s takes no value"), options->long_name);
  }
  return TRUE;
}

/* `argv` begins with the command's name. */
static gboolean run_command(const CliCommand *command, int argc, char **argv, GError **error) {
  g_auto(GStrv) files = NULL;
  gboolean help = FALSE;
  const GOptionEntry common[] = {
      {"help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files},
      {NULL},
  };
  g_autoptr(GOptionContext) context = new_context(command, common);

  if (!check_switches(command->options, argv, error) ||
      !check_switches(command->shared_options, argv, error) ||
      !g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  if (help) {
    g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);

    fputs(text, stdout);
    return TRUE;
  }
  if (files == NULL)
    files = g_new0(char *, 1);
  if (g_strv_length(files) < command->min_files)
    return cli_fail_usage(error, _("A file is missing: hitloom %s %s"), command->name,
                          _(command->usage));
  if (g_strv_length(files) > command->max_files)
    return cli_fail_usage(error, _("“%s” is one file too many: hitloom %s %s"),
                          files[command->max_files], command->name, _(command->usage));
  return command->run(files, error);
}

static gboolean asks_for_help(const char *word) {
  return g_strv_contains((const char *[]){"help", "--help", "-h", NULL}, word);
}

/* `argv` begins after the program's name. */
static gboolean dispatch(int argc, char **argv, GError **error) {
  gboolean help = asks_for_help(argv[0]);

  if (g_str_equal(argv[0], "--version")) {
    puts("hitloom " HITLOOM_VERSION);
    return TRUE;
  }
  if (help && (argc == 1 || asks_for_help(argv[1]))) {
    print_overview(stdout);
    return TRUE;
  }

  const CliCommand *command = find_command(argv[help ? 1 : 0], error);

  if (command == NULL)
    return FALSE;
  return help ? run_command(command, 2, (char *[]){argv[1], "--help", NULL}, error)
              : run_command(command, argc, argv, error);
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;

  base_program_init();
  /* The locale chooses the language alone: text in and out is UTF-8, and numbers have a point. */
  setlocale(LC_CTYPE, "C.UTF-8");
  setlocale(LC_NUMERIC, "C");
  cli_exit_when_memory_ends(EXIT_BAD_INPUT);
  if (argc < 2) {
    print_overview(stderr);
    return EXIT_BAD_INPUT;
  }

  gboolean passed = dispatch(argc - 1, argv + 1, &error);

  if (error == NULL && (fflush(stdout) != 0 || ferror(stdout)))
    base_fail(&error, _("Cannot write the output: %s"), g_strerror(errno));
  if (error == NULL)
    return passed ? EXIT_DONE : EXIT_CHECK_FAILED;
  cli_print_error(error);
  if (error->domain == G_OPTION_ERROR)
    fprintf(stderr, _("Try “%s --help”.\n"), g_get_prgname() != NULL ? g_get_prgname() : "hitloom");
  return EXIT_BAD_INPUT;
}
