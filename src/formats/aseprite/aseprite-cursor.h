/* aseprite-cursor.h: reading little-endian values from a span of bytes. A read past the end gives
 * zero or NULL and sets `overrun`, so a record needs one check, after its last field. */
#pragma once

#include <glib.h>

typedef struct {
  const guint8 *at;
  gsize left;
  gboolean overrun;
} AseCursor;

static inline const guint8 *ase_take(AseCursor *cursor, gsize size) {
  if (cursor->overrun || size > cursor->left) {
    cursor->overrun = TRUE;
    return NULL;
  }
  cursor->at += size;
  cursor->left -= size;
  return cursor->at - size;
}

/* The next `size` bytes, as a cursor of their own. */
static inline AseCursor ase_span(AseCursor *cursor, gsize size) {
  const guint8 *at = ase_take(cursor, size);
  return (AseCursor){at, at ? size : 0, !at};
}

static inline guint64 ase_unsigned(AseCursor *cursor, gsize size) {
  const guint8 *at = ase_take(cursor, size);
  guint64 value = 0;
  while (at && size)
    value = value << 8 | at[--size];
  return value;
}

static inline int ase_u8(AseCursor *cursor) {
  return (int)ase_unsigned(cursor, 1);
}

static inline int ase_u16(AseCursor *cursor) {
  return (int)ase_unsigned(cursor, 2);
}

static inline int ase_i16(AseCursor *cursor) {
  return (gint16)ase_unsigned(cursor, 2);
}

static inline guint32 ase_u32(AseCursor *cursor) {
  return (guint32)ase_unsigned(cursor, 4);
}

static inline gint32 ase_i32(AseCursor *cursor) {
  return (gint32)ase_unsigned(cursor, 4);
}

/* Valid UTF-8, for the caller to free. Never NULL. */
static inline char *ase_string(AseCursor *cursor) {
  int length = ase_u16(cursor);
  const guint8 *at = ase_take(cursor, length);
  return at ? g_utf8_make_valid((const char *)at, length) : g_strdup("");
}
