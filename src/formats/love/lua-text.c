#include "formats/love/lua-text.h"

#include "formats/export/export.h"

#include <string.h>

enum {
  /* LuaJIT refuses a function with over 65,536 constants, and a table takes one or two. */
  BATCH_TABLES = 4000
};

const char lua_join_function[] =
    "-- One function cannot hold so many tables, so long lists come in batches.\n"
    "local function join(batches)\n"
    "  local all = {}\n"
    "  for _, batch in ipairs(batches) do\n"
    "    for _, item in ipairs(batch()) do all[#all + 1] = item end\n"
    "  end\n"
    "  return all\n"
    "end\n\n";

void lua_append_string(GString *out, const char *text) {
  g_string_append_c(out, '"');
  for (const char *at = text; *at != '\0'; at++) {
    if (*at == '"' || *at == '\\')
      g_string_append_c(g_string_append_c(out, '\\'), *at);
    else if (g_ascii_iscntrl(*at))
      g_string_append_printf(out, *at == '\n' ? "\\n" : "\\%03d", *at);
    else
      g_string_append_c(out, *at);
  }
  g_string_append_c(out, '"');
}

void lua_append_numbers(GString *out, const double *numbers, gsize count) {
  g_string_append_c(out, '{');
  for (gsize i = 0; i < count; i++)
    g_string_append(g_string_append(out, i > 0 ? ", " : ""), export_number(numbers[i]).text);
  g_string_append_c(out, '}');
}

static void append_key(GString *out, const char *key) {
  static const char *const keywords[] = {"and",   "break", "do",       "else",  "elseif", "end",
                                         "false", "for",   "function", "goto",  "if",     "in",
                                         "local", "nil",   "not",      "or",    "repeat", "return",
                                         "then",  "true",  "until",    "while", NULL};
  gboolean plain = key[0] != '\0' && !g_ascii_isdigit(key[0]) &&
                   key[strspn(key, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0';

  if (plain && !g_strv_contains(keywords, key)) {
    g_string_append_printf(out, "%s = ", key);
    return;
  }
  lua_append_string(g_string_append_c(out, '['), key);
  g_string_append(out, "] = ");
}

static gboolean append_table(GString *out, const json_t *value) {
  gboolean whole = TRUE;
  gsize count = 0;

  g_string_append_c(out, '{');
  for (; count < json_array_size(value); count++)
    whole &=
        lua_append_json(g_string_append(out, count > 0 ? ", " : ""), json_array_get(value, count));
  for (void *at = json_object_iter((json_t *)value); at != NULL;
       at = json_object_iter_next((json_t *)value, at)) {
    append_key(g_string_append(out, count++ > 0 ? ", " : ""), json_object_iter_key(at));
    whole &= lua_append_json(out, json_object_iter_value(at));
  }
  g_string_append_c(out, '}');
  return whole;
}

gboolean lua_append_json(GString *out, const json_t *value) {
  if (json_is_array(value) || json_is_object(value))
    return append_table(out, value);
  if (json_is_string(value)) {
    lua_append_string(out, json_string_value(value));
  } else if (json_is_null(value)) {
    g_string_append(out, "nil");
  } else {
    g_autoptr(GString) text = export_json_text(value);

    g_string_append(out, g_strchomp(text->str));
  }
  return !json_is_null(value);
}

LuaList lua_list_open(GString *out, int depth) {
  return (LuaList){out, depth, g_string_append_c(out, '{')->len};
}

static void begin_line(const LuaList *list, int deeper) {
  g_string_append_printf(list->out, "\n%*s", 2 * (list->depth + deeper), "");
}

static void end_item(LuaList *list) {
  if (list->item == 0)
    return;
  for (gsize i = list->item; i < list->out->len; i++)
    list->tables += list->out->str[i] == '{';
  g_string_append_c(list->out, ',');
}

void lua_list_next(LuaList *list) {
  end_item(list);
  if (list->tables > BATCH_TABLES) {
    begin_line(list, 0);
    g_string_append(list->out, "} end, function() return {");
    list->tables = 0;
    list->batched = TRUE;
  }
  begin_line(list, 1);
  list->item = list->out->len;
}

gboolean lua_list_close(LuaList *list) {
  end_item(list);
  if (list->item > 0)
    begin_line(list, 0);
  g_string_append(list->out, list->batched ? "} end}" : "}");
  if (list->batched)
    g_string_insert(list->out, (gssize)list->start - 1, "join{function() return ");
  return list->batched;
}
