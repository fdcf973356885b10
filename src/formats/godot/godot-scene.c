#include "formats/godot/godot-scene.h"

GodotScene *godot_scene_new(Export *export, const GodotDialect *dialect, const ExportArt *art) {
  GodotScene *scene = g_new(GodotScene, 1);

  *scene = (GodotScene){
      .export = export,
      .dialect = dialect,
      .art = art,
      .texts = g_string_chunk_new(4096),
      .frames = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
      .nodes = g_ptr_array_new(),
      .tracked = g_ptr_array_new(),
  };
  return scene;
}

static void node_free(gpointer data) {
  GodotNode *node = data;

  g_ptr_array_unref(node->properties);
  g_ptr_array_unref(node->children);
  g_free(node);
}

void godot_scene_free(GodotScene *scene) {
  g_clear_pointer(&scene->root, node_free);
  g_ptr_array_unref(scene->frames);
  g_ptr_array_unref(scene->nodes);
  g_ptr_array_unref(scene->tracked);
  g_string_chunk_free(scene->texts);
  g_free(scene);
}

const char *godot_scene_text(GodotScene *scene, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return g_string_chunk_insert_const(scene->texts, text);
}

const char *godot_scene_keep(GodotScene *scene, GString *text) {
  g_autofree char *taken = g_string_free(text, FALSE);

  return g_string_chunk_insert_const(scene->texts, taken);
}

GodotNode *godot_scene_add_node(GodotScene *scene, GodotNode *parent, const char *name,
                                const char *type) {
  GodotNode *node = g_new(GodotNode, 1);

  *node = (GodotNode){
      .parent = parent,
      .name = g_string_chunk_insert_const(scene->texts, name),
      .type = type,
      .path = ".",
      .properties = g_ptr_array_new_with_free_func(g_free),
      .children = g_ptr_array_new_with_free_func(node_free),
  };
  if (parent == NULL) {
    scene->root = node;
    return node;
  }
  node->path =
      parent->parent == NULL ? node->name : godot_scene_text(scene, "%s/%s", parent->path, name);
  g_ptr_array_add(parent->children, node);
  return node;
}

static GodotProperty *find_or_add_property(GodotNode *node, GodotPlace place, const char *name) {
  for (guint i = 0; i < node->properties->len; i++) {
    GodotProperty *property = node->properties->pdata[i];

    if (property->place == place && g_str_equal(property->name, name))
      return property;
  }

  GodotProperty *added = g_new(GodotProperty, 1);

  *added = (GodotProperty){.node = node, .place = place, .name = name};
  g_ptr_array_add(node->properties, added);
  return added;
}

void godot_node_fix(GodotNode *node, GodotPlace place, const char *name, const char *value) {
  find_or_add_property(node, place, name)->initial = value;
}

void godot_scene_begin_frame(GodotScene *scene) {
  g_ptr_array_add(scene->frames, g_array_new(FALSE, FALSE, sizeof(GodotSetting)));
}

void godot_scene_set(GodotScene *scene, GodotNode *node, GodotPlace place, const char *name,
                     const char *value, const char *rest) {
  GodotProperty *property = find_or_add_property(node, place, name);
  GodotSetting setting = {property, g_string_chunk_insert_const(scene->texts, value)};

  if (property->frames_set++ == 0) {
    property->rest = rest != NULL ? g_string_chunk_insert_const(scene->texts, rest) : NULL;
    property->initial = rest != NULL && scene->frames->len > 1 ? property->rest : setting.value;
  }
  property->varies |= setting.value != property->initial;
  g_array_append_val(scene->frames->pdata[scene->frames->len - 1], setting);
}

static void list_node(GodotScene *scene, GodotNode *node) {
  g_ptr_array_add(scene->nodes, node);
  for (guint i = 0; i < node->properties->len; i++) {
    GodotProperty *property = node->properties->pdata[i];

    if (property->rest != NULL && property->frames_set < scene->frames->len)
      property->varies |= property->rest != property->initial;
    if (property->varies) {
      property->index = scene->tracked->len;
      g_ptr_array_add(scene->tracked, property);
    }
  }
  for (guint i = 0; i < node->children->len; i++)
    list_node(scene, node->children->pdata[i]);
}

void godot_scene_finish(GodotScene *scene) {
  list_node(scene, scene->root);
}
