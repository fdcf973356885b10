/* utf8.h: UTF-8, and ASCII letter case that no locale can change. */
#ifndef HITLOOM_UTF8_H
#define HITLOOM_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool utf8_continues(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Returns the length of the character at `text`, or 0 if it is not well formed. */
static inline size_t utf8_decode(const char *text, size_t left, uint32_t *character) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  uint32_t value = (unsigned char)text[0];
  size_t length = value < 0x80 ? 1 : value < 0xC0 ? 0 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;

  if (length == 0 || length > left || value > 0xF4)
    return 0;
  if (length > 1)
    value &= 0xFFU >> (length + 1);
  for (size_t i = 1; i < length; i++) {
    if (!utf8_continues(text[i]))
      return 0;
    value = value << 6 | ((unsigned char)text[i] & 0x3F);
  }
  if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
    return 0;
  *character = value;
  return length;
}

/* Writes 1 to 4 bytes, and returns how many. */
static inline size_t utf8_encode(uint32_t character, char *out) {
  size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;

  for (size_t i = length - 1; i > 0; i--, character >>= 6)
    out[i] = (char)(0x80 | (character & 0x3F));
  out[0] = (char)(length == 1 ? character : (0xFF00U >> length & 0xFF) | character);
  return length;
}

static inline bool utf8_valid(const char *text, size_t length) {
  uint32_t character = 0;

  for (size_t at = 0, step = 0; at < length; at += step) {
    step = utf8_decode(text + at, length - at, &character);
    if (step == 0)
      return false;
  }
  return true;
}

static inline char ascii_lower(char letter) {
  return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool ascii_same_word(const char *a, const char *b) {
  while (*a != '\0' && ascii_lower(*a) == ascii_lower(*b))
    a++, b++;
  return *a == '\0' && *b == '\0';
}

static inline bool ascii_is_digit(int character) {
  return character >= '0' && character <= '9';
}

/* 0 to 15, or -1. */
static inline int ascii_hex_value(char digit) {
  char lower = ascii_lower(digit);

  return ascii_is_digit(digit) ? digit - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/* Passes plain and non-breaking spaces. */
static inline const char *utf8_skip_spaces(const char *text) {
  while (*text == ' ' || (text[0] == '\xC2' && text[1] == '\xA0'))
    text += *text == ' ' ? 1 : 2;
  return text;
}

#endif
