/* mutate.c: seeded changes that know a little of numbers, words, lines and PNG checksums. */
#include "fuzz.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
  uint8_t *data;
  size_t size, capacity;
  uint64_t random;
} Mutant;

typedef struct {
  size_t at, length;
} Span;

static const char NUMBER[] = "0123456789.-";
static const char WORD[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";

/* clang-format off */
static const char *const NUMBERS[] = {
    "0", "1", "2", "3", "7", "-1", "-9", "0.5", "0.001", "1e-300", "1e300", "255", "256", "4096",
    "16384", "16385", "65536", "1000000", "-1000000", "268435455", "2147483647", "-2147483648",
    "4294967295", "9223372036854775807", "99999999999999999999", "[]", "{}", "null", "\"\""};
static const char *const PIECES[] = {
    "", "", "\n", "\r\n", "\"", "[", "]", "{", "}", ",", "(", "`", "/*", "//", ";", " ", "%s%n",
    "\\u0000", "\\ud800", "\\n", "\\\"", "\xE9\xA0\xAD", "\xE9", "&#10;", "true", "null", "nan"};
/* clang-format on */

static size_t below(Mutant *mutant, size_t limit) {
  mutant->random = mutant->random * 6364136223846793005U + 1442695040888963407U;
  return limit > 0 ? (size_t)(mutant->random >> 33) % limit : 0;
}

static void replace(Mutant *mutant, Span span, const void *with, size_t length) {
  if (mutant->size - span.length + length > mutant->capacity)
    return;
  memmove(mutant->data + span.at + length, mutant->data + span.at + span.length,
          mutant->size - span.at - span.length);
  memcpy(mutant->data + span.at, with, length);
  mutant->size += length - span.length;
}

static bool is_among(const Mutant *mutant, size_t at, const char *letters) {
  return at < mutant->size && mutant->data[at] != 0 && strchr(letters, mutant->data[at]) != NULL;
}

/* An unbroken run of these letters; empty if there is none after the place that it tries. */
static Span pick_run(Mutant *mutant, const char *letters) {
  Span span = {below(mutant, mutant->size), 0};

  while (span.at < mutant->size && !is_among(mutant, span.at, letters))
    span.at++;
  while (span.at > 0 && is_among(mutant, span.at - 1, letters))
    span.at--;
  while (is_among(mutant, span.at + span.length, letters))
    span.length++;
  return span;
}

/* From just after one `mark` to just after the next: a line, a member or an element. */
static Span pick_item(Mutant *mutant, const char *mark) {
  Span span = pick_run(mutant, mark);

  span = (Span){span.at + span.length, 0};
  while (span.at + span.length < mutant->size)
    if (is_among(mutant, span.at + span.length++, mark))
      break;
  return span;
}

static void copy_over(Mutant *mutant, Span from, Span to) {
  uint8_t piece[512];
  size_t length = from.length < sizeof piece ? from.length : sizeof piece;

  memcpy(piece, mutant->data + from.at, length);
  replace(mutant, to, piece, length);
}

static void mutate_text(Mutant *mutant) {
  const char *number = NUMBERS[below(mutant, COUNT(NUMBERS))];
  const char *piece = PIECES[below(mutant, COUNT(PIECES))];
  const char *mark = (const char *[]){"\n", ",", ">"}[below(mutant, 3)];
  Span word = pick_run(mutant, WORD);
  Span item = pick_item(mutant, mark);

  switch (below(mutant, 8)) {
  case 0:
    copy_over(mutant, word, pick_run(mutant, WORD));
    break;
  case 1:
    replace(mutant, word, piece, strlen(piece));
    break;
  case 2:
    replace(mutant, item, "", 0);
    break;
  case 3:
    copy_over(mutant, item, (Span){pick_item(mutant, mark).at, 0});
    break;
  default:
    replace(mutant, pick_run(mutant, NUMBER), number, strlen(number));
  }
}

static void mutate_bytes(Mutant *mutant) {
  static const uint32_t edges[] = {0, 1, 2, 3, 0x4001, 0x7FFF, 0x8000, 0x7FFFFFFF, 0xFFFFFFFF};
  uint32_t value = below(mutant, 2) ? edges[below(mutant, COUNT(edges))] : below(mutant, 256);
  size_t at = below(mutant, mutant->size);

  for (size_t left = (size_t)1 << below(mutant, 3); left > 0 && at < mutant->size; left--) {
    mutant->data[at++] = (uint8_t)value;
    value >>= 8;
  }
}

static uint32_t checksum(const uint8_t *data, size_t size) {
  uint32_t sum = UINT32_MAX;

  for (size_t bit = 0; bit < 8 * size; bit++)
    sum = sum >> 1 ^ ((sum ^ data[bit / 8] >> bit % 8) & 1 ? 0xEDB88320 : 0);
  return ~sum;
}

/* A chunk is its length, four letters, its body and their checksum. */
static void mend_png(uint8_t *data, size_t size) {
  for (size_t at = 8, length = 0; at + 12 <= size; at += length + 12) {
    length = (size_t)data[at + 2] << 8 | data[at + 3];
    if (at + length + 12 > size)
      return;

    uint32_t sum = checksum(data + at + 4, length + 4);

    for (size_t i = 0; i < 4; i++)
      data[at + length + 8 + i] = (uint8_t)(sum >> (24 - 8 * i));
  }
}

size_t fuzz_mutate(uint8_t *data, size_t size, size_t capacity, uint32_t seed) {
  Mutant mutant = {data, size, capacity, seed};
  bool is_text = memchr(data, 0, size) == NULL;

  below(&mutant, 1); /* the first draw of a small seed is small */
  for (size_t left = 1 + below(&mutant, 5) / 2; left > 0; left--) {
    if (is_text && below(&mutant, 10) > 0)
      mutate_text(&mutant);
    else
      mutate_bytes(&mutant);
  }
  for (size_t at = 0; at + 4 <= mutant.size; at++)
    if (memcmp(data + at, "\x89PNG", 4) == 0)
      mend_png(data + at, mutant.size - at);
  return mutant.size;
}
