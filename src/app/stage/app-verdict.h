/* app-verdict.h: the verdict in words, and what each of the six tests says. Choosing a test
 * makes it the document's, so that the game judges as the stage does. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_verdict_new(AppBout *bout);
