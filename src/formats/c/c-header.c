#include "formats/c/c-header.h"

#include <string.h>

enum {
  LONGEST_LITERAL = 4095, /* bytes; what C99 promises */
  CHARS_A_LINE = 12
};

static const struct {
  const char *type, *name;
} tables[C_TABLE_COUNT] = {
    {"Property", "properties"}, {"Pair", "pairs"},   {"Image", "images"},
    {"Part", "parts"},          {"Point", "points"}, {"Shape", "shapes"},
    {"Frame", "frames"},        {"Step", "steps"},   {"Animation", "animations"},
};

/* Headers of all ages meet in one program, so any change needs new names and a new guard. */
static const char types[] =
    "#ifndef HITLOOM_DATA_VERSION\n"
    "#define HITLOOM_DATA_VERSION 1\n"
    "\n"
    "/* All exported headers share these types. Text is UTF-8, and an empty list is NULL. */\n"
    "\n"
    "enum { HITLOOM_DATA_NUMBER = 1, HITLOOM_DATA_TEXT, HITLOOM_DATA_BOOLEAN, HITLOOM_DATA_JSON "
    "};\n"
    "\n"
    "typedef struct {\n"
    "  const char *name;\n"
    "  int type;\n"
    "  double number;    /* 1 or 0 for a boolean */\n"
    "  const char *text; /* the text, or the JSON; otherwise empty */\n"
    "} HitloomDataProperty;\n"
    "\n"
    "typedef struct { const char *a, *b; } HitloomDataPair; /* kinds that meet, in either order "
    "*/\n"
    "typedef struct { double x, y; } HitloomDataPoint;\n"
    "\n"
    "typedef struct {\n"
    "  const char *file; /* relative to the header */\n"
    "  int width, height;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataImage;\n"
    "\n"
    "typedef struct {\n"
    "  const char *name, *kind;\n"
    "  long priority;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataPart;\n"
    "\n"
    "enum {\n"
    "  HITLOOM_DATA_RECT,    /* no points */\n"
    "  HITLOOM_DATA_CIRCLE,  /* its centre */\n"
    "  HITLOOM_DATA_CAPSULE, /* the ends of its segment */\n"
    "  HITLOOM_DATA_POLYGON, /* its corners, convex or not */\n"
    "  HITLOOM_DATA_POINT    /* itself */\n"
    "};\n"
    "\n"
    "/* In pixels from the frame's origin, with y down. */\n"
    "typedef struct {\n"
    "  int part, type;\n"
    "  double x, y, w, h; /* the rect, or the box around any other shape */\n"
    "  double radius;\n"
    "  const HitloomDataPoint *points; int point_count;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataShape;\n"
    "\n"
    "typedef struct {\n"
    "  const char *name;\n"
    "  int image;               /* -1 for none */\n"
    "  int x, y, w, h;          /* its art, in that image */\n"
    "  HitloomDataPoint origin; /* from the art's top-left */\n"
    "  const HitloomDataShape *shapes; int shape_count;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataFrame;\n"
    "\n"
    "typedef struct {\n"
    "  int frame;\n"
    "  double ms;  /* -1 holds for ever */\n"
    "  long ticks; /* the same time; 0 for a step that is timed in ms */\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataStep;\n"
    "\n"
    "typedef struct {\n"
    "  const char *name;\n"
    "  bool loop;\n"
    "  int loop_from; /* the step that a loop returns to */\n"
    "  const HitloomDataStep *steps; int step_count;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataAnimation;\n"
    "\n"
    "typedef struct {\n"
    "  double tick_rate;\n"
    "  bool touching;       /* whether touching counts as meeting */\n"
    "  bool all_kinds_meet; /* otherwise only `pairs` do */\n"
    "  const HitloomDataPair *pairs; int pair_count;\n"
    "  const HitloomDataImage *images; int image_count;\n"
    "  const HitloomDataPart *parts; int part_count;\n"
    "  const HitloomDataFrame *frames; int frame_count;\n"
    "  const HitloomDataAnimation *animations; int animation_count;\n"
    "  const HitloomDataProperty *properties; int property_count;\n"
    "} HitloomDataSheet;\n"
    "\n"
    "#endif\n";

/* Every identifier has a word after the prefix, so none is a keyword. */
static char *make_prefix(const char *stem) {
  g_autofree char *name = g_utf8_make_valid(stem, -1);

  if (g_str_has_suffix(name, ".hitboxes"))
    *strrchr(name, '.') = '\0';

  g_autofree char *word = export_identifier(name);

  return g_strconcat(g_ascii_isdigit(*word) ? "sprite_" : "", word, NULL);
}

void c_header_init(CHeader *header, const char *stem) {
  g_autofree char *prefix = make_prefix(stem);

  *header = (CHeader){g_ascii_strdown(prefix, -1), g_ascii_strup(prefix, -1), g_string_new(NULL)};
  for (CTable table = 0; table < C_TABLE_COUNT; table++)
    header->rows[table] = g_string_new(NULL);
}

void c_header_clear(CHeader *header) {
  g_free(header->prefix);
  g_free(header->upper_prefix);
  g_string_free(header->preamble, TRUE);
  for (CTable table = 0; table < C_TABLE_COUNT; table++)
    g_string_free(header->rows[table], TRUE);
}

GHashTable *c_header_add_enum(CHeader *header, const char *noun, const GPtrArray *names) {
  GHashTable *constants = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr(ExportNames) taken = export_names_new();
  g_autofree char *upper_noun = g_ascii_strup(noun, -1);

  export_names_take(taken, "count");
  g_string_append_printf(header->preamble, "\nenum %s_%s_id {\n", header->prefix, noun);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *word = export_identifier(names->pdata[i]);
    g_autofree char *upper = g_ascii_strup(export_names_take(taken, word), -1);
    char *constant = g_strjoin("_", header->upper_prefix, upper_noun, upper, NULL);

    g_string_append_printf(header->preamble, "  %s,\n", constant);
    g_hash_table_insert(constants, names->pdata[i], constant);
  }
  g_string_append_printf(header->preamble, "  %s_%s_COUNT\n};\n", header->upper_prefix, upper_noun);
  return constants;
}

GString *c_header_begin_row(CHeader *header, CTable table) {
  header->counts[table]++;
  return g_string_append(header->rows[table], "  {");
}

void c_header_append_rows(const CHeader *header, GString *out, CTable table, guint first) {
  if (header->counts[table] == first)
    g_string_append(out, ", NULL, 0");
  else
    g_string_append_printf(out, ", &%s_%s[%u], %u", header->prefix, tables[table].name, first,
                           header->counts[table] - first);
}

static void append_long_text(CHeader *header, GString *out, const char *text) {
  g_autofree char *name = g_strdup_printf("%s_text_%u", header->prefix, ++header->long_texts);

  g_string_append_printf(header->preamble, "\nstatic const char %s[] = {", name);
  for (gsize i = 0; text[i] != '\0'; i++)
    g_string_append_printf(header->preamble, "%s'\\%03o',", i % CHARS_A_LINE == 0 ? "\n  " : " ",
                           (guint)(guchar)text[i]);
  g_string_append(header->preamble, " 0\n};\n");
  g_string_append(out, name);
}

void c_header_append_text(CHeader *header, GString *out, const char *text) {
  if (strlen(text) > LONGEST_LITERAL) {
    append_long_text(header, out, text);
    return;
  }
  g_string_append_c(out, '"');
  for (const char *at = text; *at != '\0'; at++) {
    gboolean begins_trigraph = *at == '?' && at > text && at[-1] == '?';

    if (*at == '"' || *at == '\\' || begins_trigraph)
      g_string_append_c(g_string_append_c(out, '\\'), *at);
    else if (*at == '\n')
      g_string_append(out, "\\n");
    else if (g_ascii_isprint(*at))
      g_string_append_c(out, *at);
    else
      g_string_append_printf(out, "\\%03o", (guint)(guchar)*at);
  }
  g_string_append_c(out, '"');
}

GString *c_header_finish(const CHeader *header, const char *mark, const char *sheet) {
  GString *out = g_string_new(NULL);

  g_string_append_printf(out,
                         "/* %s. The next export replaces edits here. */\n"
                         "#ifndef HITLOOM_DATA_OF_%s\n#define HITLOOM_DATA_OF_%s\n\n"
                         "#include <stdbool.h>\n#include <stddef.h>\n\n%s%s",
                         mark, header->upper_prefix, header->upper_prefix, types,
                         header->preamble->str);
  /* An array cannot be empty. */
  for (CTable table = 0; table < C_TABLE_COUNT; table++)
    if (header->counts[table] > 0)
      g_string_append_printf(out, "\nstatic const HitloomData%s %s_%s[] = {\n%s};\n",
                             tables[table].type, header->prefix, tables[table].name,
                             header->rows[table]->str);
  g_string_append_printf(out,
                         "\nstatic const HitloomDataSheet %s_hitboxes = {\n  %s\n};\n\n#endif\n",
                         header->prefix, sheet);
  return out;
}
