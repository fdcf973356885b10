/* air-text.h: a file's own bytes, to change line by line. What is not changed stays as it is, in
 * any encoding. Lines keep the numbers that air_parse() gives them in import_text(). */
#pragma once

#include "formats/mugen/air-line.h"

typedef struct AirText AirText;

/* Fails for UTF-16 that is damaged. */
AirText *air_text_new(GBytes *bytes, GError **error);
void air_text_free(AirText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AirText, air_text_free)

guint air_text_count(const AirText *text);
AirLine air_text_read(const AirText *text, guint line);

/* Where to append new lines, in ASCII with LF. They get the file's own line ends. */
GString *air_text_before(AirText *text, guint line);
GString *air_text_after(AirText *text, guint line);

/* A comment that is no label stays, unless the line is a box's. */
void air_text_delete(AirText *text, guint line);

/* Sets one of the values, counted from 0, that commas divide after the first `mark`, or with a
 * `mark` of 0 from the line's start. Columns stay aligned where there is room. */
void air_text_set_value(AirText *text, guint line, char mark, guint index, int value);

/* Puts `label` before the line's comment, in place of any that it has. NULL removes it. */
void air_text_set_label(AirText *text, guint line, const char *word, const char *label);

/* Appends ` ; WORD "LABEL"` in ASCII, or nothing for a NULL label. */
void air_append_label(GString *out, const char *word, const char *label);

GBytes *air_text_bytes(const AirText *text);
