/* app-progress.h: the dialog that long work is waited for in. */
#pragma once

/* Becomes the host of base_work_run(), for the default application. */
void app_progress_install(void);
