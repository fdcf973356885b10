/* export-names.c: names for targets that cannot take any text. */
#include "formats/export/export.h"

struct ExportNames {
  GHashTable *next_number; /* by folded name */
  GPtrArray *given;
};

static void end_word(GString *identifier) {
  if (identifier->len > 0 && identifier->str[identifier->len - 1] != '_')
    g_string_append_c(identifier, '_');
}

char *export_identifier(const char *name) {
  g_autofree char *parted = g_utf8_normalize(name, -1, G_NORMALIZE_NFKD);
  GString *identifier = g_string_new(NULL);

  for (const char *at = parted; at != NULL && *at != '\0'; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);

    if (letter < 0x80 && g_ascii_isalnum(*at)) {
      g_string_append_c(identifier, *at);
    } else if (!g_unichar_ismark(letter)) {
      end_word(identifier);
      if (g_unichar_isalnum(letter))
        g_string_append_printf(identifier, "u%04x_", letter);
    }
  }
  if (identifier->len == 0)
    g_string_append(identifier, "unnamed");
  else if (identifier->str[identifier->len - 1] == '_')
    g_string_truncate(identifier, identifier->len - 1);
  return g_string_free(identifier, FALSE);
}

ExportNames *export_names_new(void) {
  ExportNames *names = g_new(ExportNames, 1);

  names->next_number = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  names->given = g_ptr_array_new_with_free_func(g_free);
  return names;
}

void export_names_free(ExportNames *names) {
  g_hash_table_unref(names->next_number);
  g_ptr_array_unref(names->given);
  g_free(names);
}

static guint *find_name(const ExportNames *names, const char *name) {
  g_autofree char *folded = g_ascii_strdown(name, -1);

  return g_hash_table_lookup(names->next_number, folded);
}

const char *export_names_take(ExportNames *names, const char *wanted) {
  guint *number = find_name(names, wanted);
  char *name = g_strdup(wanted);

  while (number != NULL && find_name(names, name) != NULL) {
    g_free(name);
    name = g_strdup_printf("%s_%u", wanted, (*number)++);
  }
  g_hash_table_insert(names->next_number, g_ascii_strdown(name, -1),
                      g_memdup2(&(guint){2}, sizeof(guint)));
  g_ptr_array_add(names->given, name);
  return name;
}
