/* air-sheet.h: a document's frames and animations in an AIR's terms. What is lost of times and
 * effects is reported. */
#pragma once

#include "formats/export/export.h"
#include "formats/mugen/air-wish.h"

typedef struct {
  Export *export;
  GHashTable *parts; /* HitloomPartDesc, by name */
} AirSheet;

void air_sheet_init(AirSheet *sheet, Export *export);
void air_sheet_clear(AirSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AirSheet, air_sheet_clear)

/* The index of the frame that a step shows. */
guint air_sheet_step_frame(const AirSheet *sheet, const DocAnimation *animation, guint step);

/* A frame's boxes of one kind, as AirBox: the nearest whole rect around each shape. */
GArray *air_sheet_boxes(const AirSheet *sheet, const DocFrame *frame, AirKind kind);

/* Adds an element with the sprite of `sprite` and the boxes of `frame`. */
AirWishedElement *air_sheet_add_element(const AirSheet *sheet, AirWish *wish,
                                        const AirElement *sprite, const DocFrame *frame);

/* These two are for a wish with an element for each step. One sets the ticks and the loop, and the
 * other the blend, scale, angle and interpolation, from the steps' properties. */
void air_sheet_set_times(const AirSheet *sheet, AirWish *wish, const DocAnimation *animation);
void air_sheet_set_effects(const AirSheet *sheet, AirWish *wish, const DocAnimation *animation);

/* The set of the numbers that the document's animations are named by. */
GHashTable *air_sheet_numbers(const AirSheet *sheet);
