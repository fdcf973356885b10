#include "app/model/app-commands-track.h"

void app_command_track(AppEditor *editor) {
}
