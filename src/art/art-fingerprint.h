/* art-fingerprint.h: a short text by which a frame's art can be known again. */
#pragma once

#include "base/base-picture.h"

/* The fingerprint of an upright frame. It is stored in files, so its format is permanent:
 *
 *   WxH+X+Y:HASH:LOOK, such as 25x31+3+1:88cb4a6a72b54e35:AW--WAAc99UAftsslfPy66qPAx55pAAx55pA
 *
 * It describes the art trimmed to its pixels of alpha above zero, so padding changes only X and Y,
 * and the colour of clear pixels nothing. Equal sizes and hashes mean equal art.
 *
 * WxH   The trimmed size, in decimal.
 * +X+Y  Where the trimmed art begins in the frame.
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

enum {
  ART_PATCHES = 6, /* along each axis */
  ART_LOOK = ART_PATCHES * ART_PATCHES,
  ART_LEVELS = 8, /* of coverage, and of brightness */
};

/* A fingerprint as numbers. All zero with no art. */
typedef struct {
  HitloomArea box;
  guint64 hash;
  guint8 look[ART_LOOK];
} ArtPrint;

/* Of the frame that `area` cuts from `picture`. */
ArtPrint art_print_measure(const BasePicture *picture, HitloomArea area);

/* Reads the fingerprint that `text` begins with. For NULL or any other text, that of no art. */
ArtPrint art_print_parse(const char *text);

char *art_print_text(const ArtPrint *print);

/* Whether both are of the same pixels, wherever those lie. */
static inline gboolean art_print_same(const ArtPrint *a, const ArtPrint *b) {
  return a->hash == b->hash && a->box.w == b->box.w && a->box.h == b->box.h;
}

/* The sums that a digit of LOOK is made from. */
typedef struct {
  guint64 alpha, light;
} ArtInk;

static inline ArtInk art_ink_of(const guint8 *pixel) {
  guint64 luma = 77U * pixel[0] + 150U * pixel[1] + 29U * pixel[2]; /* BT.601 */

  return (ArtInk){pixel[3], pixel[3] * luma};
}

/* The area of a patch of `box`, and its digit's value. */
HitloomArea art_print_patch(HitloomArea box, int index);
guint8 art_print_digit(ArtInk ink, HitloomArea patch);
