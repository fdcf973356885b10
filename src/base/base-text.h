/* base-text.h: translation, the error domain, and numbers and lists as people type them. */
#pragma once

#include "config.h"

#include <glib/gi18n.h>
#include <hitloom.h>

/* Every message in this domain is complete, translated and ready to show. */
#define BASE_ERROR (base_error_quark())
GQuark base_error_quark(void);

typedef enum {
  BASE_ERROR_FAILED,
  BASE_ERROR_CANCELLED, /* by the user, who needs no alert */
  BASE_ERROR_MISSING,   /* a file that another refers to; the user may know where it is */
  BASE_ERROR_CHANGED,   /* a file that was to be replaced is not as it was read */
} BaseError;

/* Sets `error` and returns FALSE. */
gboolean base_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends a message to `warnings`, an array of owned strings that may be NULL. */
void base_warn(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Library options that translate its messages. */
HitloomOptions base_library_options(void);

/* Returned by value, so that `base_number(x).text` can stand in an argument list. */
typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} BaseNumber;

/* At most two decimals and no trailing zeros, with a point in every locale. What is not zero
 * never reads "0". */
BaseNumber base_number(double value);

/* Reads all of `text`, spaces around it apart, as a finite decimal number with a point. */
gboolean base_parse_number(const char *text, double *value);

/* The same for what is typed into a field, where a decimal comma will do too. */
gboolean base_parse_typed_number(const char *text, double *value);

/* Splits at commas and trims each item. Blank text gives an empty list. */
GStrv base_split_list(const char *text);
