/* import-record.h: what a hitbox file remembers of the frames and animations that its source gave,
 * so that syncing can tell what was edited since. docs/file-format.md has the keys. */
#pragma once

#include "formats/import/formats-import.h"

/* A copy of a frame's `imported`, or NULL. */
json_t *import_record_get(const DocFrame *frame);
void import_record_set(const Doc *draft, DocFrame *frame, const json_t *record);

/* The record that describes the frame as it is now. */
json_t *import_record_measure(const DocFrame *frame);

/* A digest for each animation, by name. */
json_t *import_record_animations(const Doc *doc);

/* A digest for each part's description under "parts", and one of the settings under "rules". */
json_t *import_record_settings(const Doc *doc);

/* A whole number has no point. */
json_t *import_record_number(double value);
