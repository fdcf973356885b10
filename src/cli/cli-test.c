#include "cli/cli-command.h"

const CliCommand cli_test_command = {"test", "", ""};
