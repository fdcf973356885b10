#include "cli/cli-command.h"

const CliCommand cli_check_command = {"check", "", ""};
