/* app-export-dialog.h: choosing a format and a place, and seeing the result before it is written.
 */
#pragma once

#include "app/export/app-export-run.h"

/* `exported` is called only for an export that was written, once the dialog has closed. */
void app_export_dialog_show(GtkWindow *parent, AppExports *exports, AppExportedFunc exported,
                            gpointer state);
