#include "cli/cli-command.h"

const CliCommand cli_trace_command = {"trace", "", ""};
