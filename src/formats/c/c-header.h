/* c-header.h: the text of a header that is valid as C99 and as C++, and is all ASCII. */
#pragma once

#include "formats/export/export.h"

/* In the order of their definitions: each points only into earlier ones. */
typedef enum {
  C_PROPERTIES,
  C_PAIRS,
  C_IMAGES,
  C_PARTS,
  C_POINTS,
  C_SHAPES,
  C_FRAMES,
  C_STEPS,
  C_ANIMATIONS,
  C_TABLE_COUNT
} CTable;

typedef struct {
  char *prefix, *upper_prefix;
  GString *preamble; /* enums, and texts that are too long for a literal */
  guint long_texts;
  GString *rows[C_TABLE_COUNT];
  guint counts[C_TABLE_COUNT];
} CHeader;

void c_header_init(CHeader *header, const char *stem);
void c_header_clear(CHeader *header);

/* Adds an enum that ends with PREFIX_NOUN_COUNT. Returns its constants, by `names`. */
GHashTable *c_header_add_enum(CHeader *header, const char *noun, const GPtrArray *names);

/* Opens a row of a table, for the caller to fill and to close with "},\n". */
GString *c_header_begin_row(CHeader *header, CTable table);

/* Appends ", POINTER, COUNT" for the table's rows from `first` on. */
void c_header_append_rows(const CHeader *header, GString *out, CTable table, guint first);

void c_header_append_text(CHeader *header, GString *out, const char *text);

/* The whole file. `sheet` is the members of its one HitloomDataSheet. */
GString *c_header_finish(const CHeader *header, const char *mark, const char *sheet);
