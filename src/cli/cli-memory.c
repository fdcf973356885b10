#include "cli/cli-memory.h"

#include "base/base-json.h"
#include "base/base-text.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Made beforehand, while there is memory to make it with. */
static char farewell[256];
static int exit_status;

static void exit_if_memory_ended(int signal_number) {
  if (errno != ENOMEM)
    return;

  G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, farewell, strlen(farewell));

  _exit(exit_status);
}

static void log_fatal(const char *domain, GLogLevelFlags level, const char *message,
                      gpointer data) {
  exit_if_memory_ended(0);
  g_log_default_handler(domain, level, message, data);
}

void cli_exit_when_memory_ends(int status) {
  const GLogLevelFlags fatal = G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL;

  exit_status = status;
  g_snprintf(farewell, sizeof farewell, "hitloom: %s\n", _("There is not enough memory to go on"));
  /* jansson would go on without the value that it could not make. */
  json_set_alloc_funcs(g_malloc, g_free);
  g_log_set_handler("GLib", fatal, log_fatal, NULL);
  g_log_set_handler(NULL, fatal, log_fatal, NULL);
  /* With no room for its own message, GLib aborts without logging. */
  sigaction(SIGABRT, &(struct sigaction){.sa_handler = exit_if_memory_ended}, NULL);
}
