/* base-program.h: starting a program, and finding its files from the build folder or from
 * any install prefix. */
#pragma once

#include <glib.h>

/* Sets the locale and binds the translations. Call first in main(). */
void base_program_init(void);

/* The folder of sample files, or NULL when they are not installed. */
char *base_program_samples_folder(void);

/* The editor that belongs with this program, else one on PATH, else NULL. */
char *base_program_find_editor(void);
