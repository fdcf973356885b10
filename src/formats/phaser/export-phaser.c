/* export-phaser.c: one JSON file that Phaser 3 reads as an atlas, as animations and as bodies, and
 * the module in data/loaders that keeps a sprite's body in step with its frame. */
#include "formats/phaser/phaser-loader.h"
#include "formats/phaser/phaser.h"

#include <string.h>

#define LOADER_NAME "hitloom-phaser.js"
#define STEM_SUFFIX ".phaser"

void phaser_add_properties(Export *export, json_t *object, const char *text, const char *where) {
  json_t *value = export_properties(export, text, where);
  json_t *earlier = json_object_get(object, "properties");

  if (value == NULL)
    return;
  if (earlier != NULL)
    json_object_update_new(earlier, value);
  else
    json_object_set_new(object, "properties", value);
}

static void add_rules(Export *export, json_t *root) {
  const HitloomRules *rules = &export->doc->rules;

  if (rules->touching)
    export_loss(export, NULL, _("In Phaser, shapes that only touch do not meet"));
  if (rules->pairs == NULL)
    return;

  json_t *pairs = json_array();

  for (gsize i = 0; i < rules->pair_count; i++) {
    g_autofree char *a = g_ascii_strdown(rules->pairs[i].a, -1);
    g_autofree char *b = g_ascii_strdown(rules->pairs[i].b, -1);

    json_array_append_new(pairs, json_pack("[ss]", a, b));
  }
  json_object_set_new(root, "pairs", pairs);
}

static char *make_texture_key(const char *stem) {
  char *key = g_utf8_make_valid(stem, -1);

  if (g_str_has_suffix(key, STEM_SUFFIX))
    key[strlen(key) - strlen(STEM_SUFFIX)] = '\0';
  return key;
}

static gboolean write_phaser(Export *export, GError **error) {
  g_autofree char *name = g_path_get_basename(export->path);

  if (g_ascii_strcasecmp(name, LOADER_NAME) == 0)
    return base_fail(error, _("“%s” is the name of the loader; choose another"), name);

  g_autofree char *key = make_texture_key(export->stem);
  g_autoptr(json_t) root = json_pack("{si ss+}", "hitloom_phaser", 1, "generator_info",
                                     export->mark, ". The next export replaces any edits.");

  add_rules(export, root);
  phaser_add_properties(export, root, export->doc->settings.properties, NULL);
  if (!phaser_add_textures(export, root, error))
    return FALSE;
  phaser_add_animations(export, root, key);
  if (!phaser_add_bodies(export, root, error))
    return FALSE;

  GString *loader =
      g_string_new("// " EXPORT_SHARED_MARK ". The next export replaces any edits.\n\n");

  export_file(export, NULL, export_json_text(root));
  export_file(export, LOADER_NAME, g_string_append(loader, phaser_loader));
  return TRUE;
}

const Exporter exporter_phaser = {
    .id = "phaser",
    .title = N_("Phaser 3"),
    .summary = N_("An atlas, animations, and a Matter and an Arcade body for each frame."),
    .extension = STEM_SUFFIX ".json",
    .write = write_phaser,
};
