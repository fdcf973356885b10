/* drawing.h: making pictures for the art tests. Colours are 0xRRGGBBAA. */
#pragma once

#include "base/base-picture.h"

void draw_rect(BasePicture *picture, HitloomArea area, guint32 color);

/* The ellipse that reaches all four sides of `area`. */
void draw_ellipse(BasePicture *picture, HitloomArea area, guint32 color);

/* Opaque pixels of random colours. */
void draw_noise(BasePicture *picture, HitloomArea area, GRand *random);

/* Rows end with "\n". "." is clear, and any other character opaque. */
BasePicture *draw_text(const char *rows);

/* Areas as "x,y,w,h x,y,w,h". */
char *describe_areas(const GArray *areas);
