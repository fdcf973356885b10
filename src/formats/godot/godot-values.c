#include "formats/godot/godot-values.h"

#include <string.h>

const char *godot_string(GodotScene *scene, const char *text) {
  GString *quoted = g_string_new(NULL);

  export_append_json_string(quoted, text);
  return godot_scene_keep(scene, quoted);
}

const char *godot_float(GodotScene *scene, double value) {
  ExportNumber number = export_number(value);

  return godot_scene_text(scene, "%s%s", number.text, strchr(number.text, '.') != NULL ? "" : ".0");
}

const char *godot_vector(GodotScene *scene, double x, double y) {
  return godot_scene_text(scene, "Vector2(%s, %s)", export_number(x).text, export_number(y).text);
}

const char *godot_reference(GodotScene *scene, const char *kind, guint id) {
  const char *quote = scene->dialect->id_quote;

  return godot_scene_text(scene, "%s(%s%u%s)", kind, quote, id, quote);
}

/* JSON's strings hold no line break, so each one is layout. */
static GString *join_lines(const char *json) {
  GString *line = g_string_new(NULL);

  for (const char *at = json; *at != '\0'; at++) {
    if (*at != '\n') {
      g_string_append_c(line, *at);
      continue;
    }
    if (at[-1] == ',')
      g_string_append_c(line, ' ');
    at += strspn(at + 1, " ");
  }
  return line;
}

const char *godot_properties(GodotScene *scene, const char *json, const char *where) {
  /* Godot's integers have 64 bits, as jansson's do. */
  g_autoptr(json_t) value = export_properties(scene->export, json, where);

  if (value == NULL)
    return "{}";

  g_autoptr(GString) text = export_json_text(value);

  return godot_scene_keep(scene, join_lines(text->str));
}

const char *godot_name(GodotScene *scene, const char *name) {
  GString *allowed = g_string_new(*name != '\0' ? name : "_");

  for (char *at = allowed->str; *at != '\0'; at++)
    if ((guchar)*at < ' ' || strchr(".:@/\\\"%,[]", *at) != NULL)
      *at = '_';
  return godot_scene_keep(scene, allowed);
}

const char **godot_distinct_names(GodotScene *scene, ExportNames *taken, const GPtrArray *wanted) {
  const char **names = g_new0(const char *, wanted->len + 1);

  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 0; i < wanted->len; i++) {
      const char *allowed = godot_name(scene, wanted->pdata[i]);

      if (g_str_equal(allowed, wanted->pdata[i]) != (pass == 0))
        continue;
      names[i] = godot_scene_text(scene, "%s", export_names_take(taken, allowed));
      if (!g_str_equal(names[i], wanted->pdata[i]))
        export_loss(scene->export, wanted->pdata[i],
                    _("A name is changed to suit Godot, and kept in the metadata"));
    }
  }
  return names;
}
