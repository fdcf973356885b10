/* art-fingerprint.h: a short text by which a frame's art can be known again. */
#pragma once

#include "base/base-picture.h"

/* The fingerprint of an upright frame. It is stored in files, so its format is permanent:
 *
 *   WxH:HASH:LOOK, such as 25x31:88cb4a6a72b54e35:AW--WAAc99UAftsslfPy66qPAx55pAAx55pA
 *
 * All of it describes the art trimmed to its pixels of alpha above zero, so padding changes
 * nothing, and nor does the colour of clear pixels. Equal fingerprints mean equal art.
 *
 * WxH   The trimmed size, in decimal.
 * HASH  16 lower-case hex digits: the 64-bit FNV-1a hash of the trimmed art's R, G, B, A bytes,
 *       row by row, with a clear pixel read as four zeros.
 * LOOK  36 base64url digits (A-Z a-z 0-9 - _), one for each patch of a 6 by 6 grid, row by row.
 *       Art that looks alike has digits that are close. Patch i of an axis n pixels long runs
 *       from floor(i * n / 6) up to, but without, ceil((i + 1) * n / 6). A digit's value is
 *       8 * coverage + brightness, each 0 to 7:
 *         coverage   = ceil(7 * sum(A) / (255 * pixels)), so 0 only for a clear patch;
 *         brightness = floor(sum(A * (77 R + 150 G + 29 B)) / (8192 * sum(A))), or 0 if clear.
 *
 * A frame with no art gives "0x0". */
char *art_fingerprint(const BasePicture *upright_frame);
