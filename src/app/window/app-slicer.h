/* app-slicer.h: the dialog that shows how an image will be cut into frames. */
#pragma once

#include "formats/images/format-image.h"

#include <gtk/gtk.h>

typedef void (*AppSlicedFunc)(gpointer state, const Doc *doc, const char *title);

/* `detected` is the grid of `picture` as it is. Where that has a colour key, the dialog starts
 * with it cleared. `sliced` is called unless the user cancels. */
void app_slicer_show(GtkWindow *parent, const char *path, BasePicture *picture,
                     const ArtGrid *detected, AppSlicedFunc sliced, gpointer state);
