/* godot-scene.h: a tree of Godot nodes, and what each frame sets on them.
 *
 * Values are text in Godot's spelling, owned by the scene. Equal ones are the same pointer. */
#pragma once

#include "formats/export/export.h"

/* Where Godot 3 and 4 differ. */
typedef struct {
  int format;
  const char *id_quote;
  const char *sprite, *texture;   /* classes */
  const char *floats, *vectors;   /* packed arrays */
  const char *loop;               /* the line that makes an animation loop */
  const char *rect_size;          /* the property of a RectangleShape2D */
  double rect_scale;              /* from the whole size to that property */
  gboolean capsule_includes_caps; /* in its `height` */
  gboolean has_libraries;         /* which hold a player's animations */
  gboolean has_meta_properties;   /* one for each entry, in place of one dictionary */
} GodotDialect;

typedef enum {
  GODOT_ON_NODE,
  GODOT_ON_SHAPE, /* the node's Shape2D resource */
  GODOT_IN_META
} GodotPlace;

typedef struct GodotNode GodotNode;

typedef struct {
  const GodotNode *node;
  GodotPlace place;
  const char *name;
  const char *initial; /* as the first frame has it */
  const char *rest;    /* on frames that set none; NULL where any value will do */
  gboolean varies;
  guint frames_set;
  guint index; /* in the scene's `tracked`, if it varies */
} GodotProperty;

struct GodotNode {
  const GodotNode *parent; /* NULL for the root */
  const char *name, *type;
  const char *path;       /* from the root, which is "." */
  const char *shape_type; /* of its Shape2D resource, or NULL */
  GPtrArray *properties;  /* GodotProperty */
  GPtrArray *children;    /* GodotNode */
};

typedef struct {
  const GodotProperty *property;
  const char *value;
} GodotSetting;

typedef struct {
  Export *export;
  const GodotDialect *dialect;
  const ExportArt *art;
  GStringChunk *texts;
  GodotNode *root;
  GPtrArray *frames;  /* for each frame, a GArray of GodotSetting */
  GPtrArray *nodes;   /* in the tree's order, once finished */
  GPtrArray *tracked; /* the properties that vary, likewise */
} GodotScene;

GodotScene *godot_scene_new(Export *export, const GodotDialect *dialect, const ExportArt *art);
void godot_scene_free(GodotScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GodotScene, godot_scene_free)

const char *godot_scene_text(GodotScene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over `text`. */
const char *godot_scene_keep(GodotScene *scene, GString *text);

/* With no parent, it is the root. Classes and the names of properties are static strings. */
GodotNode *godot_scene_add_node(GodotScene *scene, GodotNode *parent, const char *name,
                                const char *type);

/* Gives a property one value for good. */
void godot_node_fix(GodotNode *node, GodotPlace place, const char *name, const char *value);

void godot_scene_begin_frame(GodotScene *scene);

/* Gives a property its value on the frame last begun. `rest` is the same in every call. */
void godot_scene_set(GodotScene *scene, GodotNode *node, GodotPlace place, const char *name,
                     const char *value, const char *rest);

void godot_scene_finish(GodotScene *scene);
