#include "formats/godot/godot-layers.h"

#include "formats/godot/godot-values.h"

enum {
  LAYER_COUNT = 32
};

typedef struct {
  GPtrArray *kinds;    /* in the order of their layers */
  GHashTable *numbers; /* from 1, by kind */
} Layers;

static void add_kind(Layers *layers, const char *kind) {
  if (g_hash_table_contains(layers->numbers, kind))
    return;
  g_ptr_array_add(layers->kinds, (gpointer)kind);
  g_hash_table_insert(layers->numbers, (gpointer)kind,
                      GUINT_TO_POINTER(MIN(layers->kinds->len, LAYER_COUNT)));
}

static int compare_kinds(gconstpointer a, gconstpointer b) {
  return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

static void add_sorted(Layers *layers, GPtrArray *kinds) {
  g_ptr_array_sort(kinds, compare_kinds);
  for (guint i = 0; i < kinds->len; i++)
    add_kind(layers, kinds->pdata[i]);
}

/* Documents with the same `pairs` get the same layers for them, whatever parts they have. */
static void number_kinds(Layers *layers, const Doc *doc) {
  static const char *const stock[] = {"hurt", "hit", "push", "sensor"};
  g_autoptr(GPtrArray) paired = g_ptr_array_new();
  g_autoptr(GPtrArray) used = g_ptr_array_new();

  for (gsize i = 0; i < G_N_ELEMENTS(stock); i++)
    add_kind(layers, stock[i]);
  for (gsize i = 0; i < doc->rules.pair_count; i++) {
    g_ptr_array_add(paired, (gpointer)doc->rules.pairs[i].a);
    g_ptr_array_add(paired, (gpointer)doc->rules.pairs[i].b);
  }
  for (guint i = 0; i < doc->parts->len; i++)
    g_ptr_array_add(used, (gpointer)doc_part(doc, i)->kind);
  add_sorted(layers, paired);
  add_sorted(layers, used);
}

static guint layer_of(const Layers *layers, const char *kind) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(layers->numbers, kind));
}

static guint32 bit_of(const Layers *layers, const char *kind) {
  return 1U << (MAX(layer_of(layers, kind), 1) - 1);
}

static guint32 mask_of(const Layers *layers, const HitloomRules *rules, const char *kind) {
  guint32 mask = rules->pairs == NULL ? G_MAXUINT32 : 0;

  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++) {
    if (g_str_equal(rules->pairs[i].a, kind))
      mask |= bit_of(layers, rules->pairs[i].b);
    if (g_str_equal(rules->pairs[i].b, kind))
      mask |= bit_of(layers, rules->pairs[i].a);
  }
  return mask;
}

static const char *layer_table(GodotScene *scene, const Layers *layers) {
  GString *table = g_string_new("{");

  for (guint i = 0; i < layers->kinds->len; i++) {
    const char *kind = layers->kinds->pdata[i];

    g_string_append_printf(table, "%s%s: %u", i > 0 ? ", " : "", godot_string(scene, kind),
                           layer_of(layers, kind));
    if (i >= LAYER_COUNT)
      export_loss(scene->export, kind,
                  _("Godot has 32 collision layers, so further kinds share the last"));
  }
  return godot_scene_keep(scene, g_string_append_c(table, '}'));
}

void godot_assign_layers(GodotScene *scene, const GPtrArray *areas) {
  const Doc *doc = scene->export->doc;
  g_autoptr(GPtrArray) kinds = g_ptr_array_new();
  g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
  Layers layers = {kinds, numbers};

  number_kinds(&layers, doc);
  godot_node_fix(scene->root, GODOT_IN_META, "layers", layer_table(scene, &layers));
  for (guint i = 0; i < areas->len; i++) {
    const char *kind = doc_part(doc, i)->kind;

    godot_node_fix(areas->pdata[i], GODOT_ON_NODE, "collision_layer",
                   godot_scene_text(scene, "%u", bit_of(&layers, kind)));
    godot_node_fix(areas->pdata[i], GODOT_ON_NODE, "collision_mask",
                   godot_scene_text(scene, "%u", mask_of(&layers, &doc->rules, kind)));
  }
}
