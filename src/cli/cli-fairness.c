#include "cli/cli-command.h"

const CliCommand cli_fairness_command = {"fairness", "", ""};
