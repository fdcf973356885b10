/* cli-memory.h: running out of memory, where GLib would abort. */
#pragma once

/* From now on that ends the command with a message and `status`. Files are replaced in one step, so
 * none is left half written. */
void cli_exit_when_memory_ends(int status);
