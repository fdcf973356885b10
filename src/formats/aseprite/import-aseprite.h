/* import-aseprite.h: what can be chosen before an Aseprite file is imported. */
#pragma once

#include <glib.h>

/* The names that ImportOptions' `layer` accepts, bottom first and each once, hidden layers and
 * groups included. NULL for anything but a readable .ase or .aseprite file. */
GStrv import_aseprite_layers(const char *path);
