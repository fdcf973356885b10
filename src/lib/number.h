/* number.h: decimal numbers to and from text, the same in every locale. */
#ifndef HITLOOM_NUMBER_H
#define HITLOOM_NUMBER_H

#include <stddef.h>

#define NUMBER_TEXT_BYTES 40

/* Reads the JSON number at the start of `text`, and returns its length, or 0 if there is none.
 * One that is too large gives an infinity. */
size_t hitloom_number_parse(const char *text, size_t length, double *value);

/* Writes the shortest text that reads back as the finite `value`, and returns its length. */
size_t hitloom_number_format(double value, char text[NUMBER_TEXT_BYTES]);

#endif
