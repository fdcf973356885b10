/* strtod() and printf() follow the locale only in their decimal point, so these go through
 * whole digits and an exponent, such as "125e-2", which have none. */
#include "number.h"

#include "utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  KEPT_DIGITS = 40,
  EXACT_DIGITS = 15, /* always fit a double */
  EXACT_POWER = 22,  /* the largest power of ten that a double holds */
  ROUND_TRIP_DIGITS = 17
};

/* digits * 10^exponent */
typedef struct {
  char digits[KEPT_DIGITS + 24];
  int count;
  long exponent;
} Decimal;

static double decimal_value(Decimal decimal) {
  if (decimal.count <= EXACT_DIGITS && labs(decimal.exponent) <= EXACT_POWER) {
    double whole = 0;
    double power = 1;

    for (int i = 0; i < decimal.count; i++)
      whole = whole * 10 + (decimal.digits[i] - '0');
    for (long i = labs(decimal.exponent); i > 0; i--)
      power *= 10;
    return decimal.exponent < 0 ? whole / power : whole * power;
  }
  snprintf(decimal.digits + decimal.count, sizeof decimal.digits - (size_t)decimal.count, "e%ld",
           decimal.exponent);
  return decimal.count > 0 ? strtod(decimal.digits, NULL) : 0;
}

/* Each of these returns the end of what it read, or NULL if there were no digits. */
static const char *read_digits(const char *at, const char *end, bool fraction, Decimal *decimal) {
  const char *start = at;

  for (; at < end && ascii_is_digit(*at); at++) {
    decimal->exponent -= fraction;
    if (decimal->count == KEPT_DIGITS)
      decimal->exponent++;
    else if (decimal->count > 0 || *at != '0')
      decimal->digits[decimal->count++] = *at;
  }
  return at > start ? at : NULL;
}

static const char *read_exponent(const char *at, const char *end, Decimal *decimal) {
  bool negative = at < end && *at == '-';
  const char *start = at + (at < end && (*at == '-' || *at == '+'));
  long exponent = 0;

  for (at = start; at < end && ascii_is_digit(*at); at++)
    if (exponent < 100000000)
      exponent = exponent * 10 + (*at - '0');
  decimal->exponent += negative ? -exponent : exponent;
  return at > start ? at : NULL;
}

static const char *read_decimal(const char *first, const char *end, double *magnitude) {
  Decimal decimal = {.count = 0};
  const char *at = read_digits(first, end, false, &decimal);

  if (at != NULL && at < end && *at == '.')
    at = read_digits(at + 1, end, true, &decimal);
  if (at != NULL && at < end && ascii_lower(*at) == 'e')
    at = read_exponent(at + 1, end, &decimal);
  *magnitude = decimal_value(decimal);
  return at;
}

size_t hitloom_number_parse(const char *text, size_t length, double *value) {
  const char *end = text + length;
  bool negative = length > 0 && *text == '-';
  const char *first = text + negative;
  const char *at = first;
  int64_t whole = 0;

  /* Most numbers are small and whole, and need no more than this. */
  for (; at < end && ascii_is_digit(*at) && at - first < EXACT_DIGITS; at++)
    whole = whole * 10 + (*at - '0');
  if (at == first || (*first == '0' && at > first + 1))
    return 0;

  double magnitude = (double)whole;

  if (at < end && (ascii_is_digit(*at) || *at == '.' || *at == 'e' || *at == 'E'))
    at = read_decimal(first, end, &magnitude);
  if (at == NULL)
    return 0;
  *value = negative ? 0 - magnitude : magnitude;
  return (size_t)(at - text);
}

static Decimal round_to_digits(double magnitude, int count) {
  char printed[64];
  Decimal decimal = {.count = 0};
  const char *at = printed;

  snprintf(printed, sizeof printed, "%.*e", count - 1, magnitude);
  for (; *at != 'e' && *at != '\0'; at++)
    if (ascii_is_digit(*at))
      decimal.digits[decimal.count++] = *at;
  decimal.exponent = *at == 'e' ? strtol(at + 1, NULL, 10) - (count - 1) : 0;
  while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') {
    decimal.digits[--decimal.count] = '\0';
    decimal.exponent++;
  }
  return decimal;
}

size_t hitloom_number_format(double value, char text[NUMBER_TEXT_BYTES]) {
  const char *sign = value < 0 ? "-" : "";

  if (fabs(value) < 1e15 && value == floor(value))
    return (size_t)snprintf(text, NUMBER_TEXT_BYTES, "%lld", (long long)value);

  int count = isnormal(value) ? EXACT_DIGITS : 1; /* a subnormal holds fewer */
  Decimal decimal = round_to_digits(fabs(value), count);

  while (count < ROUND_TRIP_DIGITS && decimal_value(decimal) != fabs(value))
    decimal = round_to_digits(fabs(value), ++count);

  int whole = decimal.count + (int)decimal.exponent; /* digits before the point */
  const char *digits = decimal.digits;

  if (decimal.exponent >= 0 || whole < -6)
    snprintf(text, NUMBER_TEXT_BYTES, "%s%.17se%d", sign, digits, (int)decimal.exponent);
  else if (whole > 0)
    snprintf(text, NUMBER_TEXT_BYTES, "%s%.*s.%.17s", sign, whole, digits, digits + whole);
  else
    snprintf(text, NUMBER_TEXT_BYTES, "%s0.%.*s%.17s", sign, -whole, "000000", digits);
  return strlen(text);
}
