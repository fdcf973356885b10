/* aseprite-draw.h: compositing cels by Aseprite's arithmetic for its normal blend mode. */
#pragma once

#include "formats/aseprite/aseprite-file.h"

/* Refuses a file that would take more memory or work to draw than the limits allow. */
gboolean ase_check_limits(const AseFile *file, GError **error);

/* Draws the cels of the layers that are `shown` on a clear picture of the sprite's size. */
gboolean ase_draw_frame(const AseFile *file, int frame, BasePicture *picture, GError **error);

/* Draws one cel there, at full opacity. */
gboolean ase_draw_cel(const AseFile *file, int frame, const AseCel *cel, BasePicture *picture,
                      GError **error);
