/* lua-text.h: values as Lua spells them. */
#pragma once

#include "base/base-json.h"

void lua_append_string(GString *out, const char *text);

/* As {1, 2.5}. */
void lua_append_numbers(GString *out, const double *numbers, gsize count);

/* On one line. Returns FALSE if it held a null, for which Lua has only nil. */
gboolean lua_append_json(GString *out, const json_t *value);

/* A table with one item a line. */
typedef struct {
  GString *out;
  int depth;    /* of the line on which it opens */
  gsize start;  /* in `out`, just after its brace */
  gsize item;   /* where the last item begins; 0 with none */
  guint tables; /* in its last batch */
  gboolean batched;
} LuaList;

LuaList lua_list_open(GString *out, int depth);

/* Call before appending each item. */
void lua_list_next(LuaList *list);

/* Returns TRUE if the list was so long that the file must begin with lua_join_function. */
gboolean lua_list_close(LuaList *list);

extern const char lua_join_function[];
