#include "formats/godot/godot-write.h"

#include "base/base-work.h"
#include "formats/godot/godot-tracks.h"
#include "formats/godot/godot-values.h"

#include <string.h>

/* Every animation has a track for every shape node, so their product needs a bound. */
#define MOST_BYTES ((gsize)256 * 1024 * 1024)

typedef struct {
  GString *out;
  GodotScene *scene;
  const GArray *clips;
  guint shape_count; /* sub-resources are numbered from 1: shapes, clips, and then the library */
  guint last_id;
} Writer;

static const GodotClip *clip_at(const Writer *writer, guint index) {
  return &g_array_index(writer->clips, GodotClip, index);
}

static const char *clip_reference(const Writer *writer, guint index) {
  return godot_reference(writer->scene, "SubResource", writer->shape_count + index + 1);
}

static void begin_resource(Writer *writer, const char *type) {
  const char *quote = writer->scene->dialect->id_quote;

  g_string_append_printf(writer->out, "\n[sub_resource type=\"%s\" id=%s%u%s]\n", type, quote,
                         ++writer->last_id, quote);
}

/* `entries` has names and values by turns. */
static void write_meta(const Writer *writer, const char *const *entries, guint length) {
  gboolean apart = writer->scene->dialect->has_meta_properties;

  for (guint i = 0; i < length; i += 2) {
    if (apart)
      g_string_append_printf(writer->out, "metadata/%s = %s\n", entries[i], entries[i + 1]);
    else
      g_string_append_printf(writer->out, "%s\"%s\": %s%s\n", i == 0 ? "__meta__ = {\n" : "",
                             entries[i], entries[i + 1], i + 2 < length ? "," : "\n}");
  }
}

static void write_properties(const Writer *writer, const GodotNode *node, GodotPlace place) {
  g_autoptr(GPtrArray) entries = g_ptr_array_new();

  for (guint i = 0; i < node->properties->len; i++) {
    const GodotProperty *property = node->properties->pdata[i];

    if (property->place == place && place == GODOT_IN_META) {
      g_ptr_array_add(entries, (gpointer)property->name);
      g_ptr_array_add(entries, (gpointer)property->initial);
    } else if (property->place == place) {
      g_string_append_printf(writer->out, "%s = %s\n", property->name, property->initial);
    }
  }
  write_meta(writer, (const char *const *)entries->pdata, entries->len);
}

static void write_head(const Writer *writer) {
  GodotScene *scene = writer->scene;
  const GodotDialect *dialect = scene->dialect;
  const GArray *images = scene->art->images;
  guint resources =
      images->len + writer->shape_count + writer->clips->len + (dialect->has_libraries ? 1 : 0);

  g_string_append_printf(writer->out,
                         "[gd_scene load_steps=%u format=%d]\n\n; %s\n"
                         "; The next export replaces any edits: instance or inherit this scene.\n",
                         resources + 1, dialect->format, scene->export->mark);
  for (guint i = 0; i < images->len; i++)
    g_string_append_printf(writer->out, "%s[ext_resource type=\"%s\" path=%s id=%s%u%s]\n",
                           i == 0 ? "\n" : "", dialect->texture,
                           godot_string(scene, g_array_index(images, ExportImage, i).file),
                           dialect->id_quote, i + 1, dialect->id_quote);
}

/* Tracks resize them, so each instance of the scene needs its own. */
static void write_shapes(Writer *writer) {
  for (guint i = 0; i < writer->scene->nodes->len; i++) {
    const GodotNode *node = writer->scene->nodes->pdata[i];

    if (node->shape_type == NULL)
      continue;
    begin_resource(writer, node->shape_type);
    g_string_append(writer->out, "resource_local_to_scene = true\n");
    write_properties(writer, node, GODOT_ON_SHAPE);
  }
}

static const char *step_properties(GodotScene *scene, const GodotClip *clip) {
  GString *list = g_string_new("[");

  for (guint i = 0; i < clip->steps->len; i++) {
    const GodotStep *step = &g_array_index(clip->steps, GodotStep, i);

    if (step->properties != NULL)
      g_string_append_printf(list, "%s{\"time\": %s, \"properties\": %s}",
                             list->len > 1 ? ", " : "", godot_float(scene, step->time),
                             godot_properties(scene, step->properties, clip->desc->name));
  }
  return godot_scene_keep(scene, g_string_append_c(list, ']'));
}

static void write_clip(Writer *writer, const GodotClip *clip) {
  GodotScene *scene = writer->scene;

  begin_resource(writer, "Animation");
  g_string_append_printf(writer->out, "resource_name = %s\nlength = %s\n%s",
                         godot_string(scene, clip->name), godot_float(scene, clip->length),
                         clip->loop ? scene->dialect->loop : "");
  godot_write_tracks(writer->out, scene, clip);
  if (clip->desc == NULL)
    return;

  const char *entries[] = {
      "name",       godot_string(scene, clip->desc->name),
      "properties", godot_properties(scene, clip->desc->properties, clip->desc->name),
      "steps",      step_properties(scene, clip),
  };

  write_meta(writer, entries, G_N_ELEMENTS(entries));
}

static void write_library(Writer *writer) {
  begin_resource(writer, "AnimationLibrary");
  g_string_append(writer->out, "_data = {\n");
  for (guint i = 0; i < writer->clips->len; i++)
    g_string_append_printf(writer->out, "%s: %s%s\n",
                           godot_string(writer->scene, clip_at(writer, i)->name),
                           clip_reference(writer, i), i + 1 < writer->clips->len ? "," : "\n}");
}

static void write_nodes(const Writer *writer) {
  GodotScene *scene = writer->scene;
  guint shape_id = 0;

  for (guint i = 0; i < scene->nodes->len; i++) {
    const GodotNode *node = scene->nodes->pdata[i];

    g_string_append_printf(writer->out, "\n[node name=%s type=\"%s\"",
                           godot_string(scene, node->name), node->type);
    if (node->parent != NULL)
      g_string_append_printf(writer->out, " parent=%s", godot_string(scene, node->parent->path));
    g_string_append(writer->out, "]\n");
    if (node->shape_type != NULL)
      g_string_append_printf(writer->out, "shape = %s\n",
                             godot_reference(scene, "SubResource", ++shape_id));
    write_properties(writer, node, GODOT_ON_NODE);
    write_properties(writer, node, GODOT_IN_META);
  }
}

/* A property whose name ends in a clip's, and so may need quotes. */
static void write_for_clip(const Writer *writer, const char *group, const char *name,
                           const char *value) {
  const char *key = godot_scene_text(writer->scene, "%s/%s", group, name);
  gboolean plain = name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")] == '\0';

  g_string_append_printf(writer->out, "%s = %s\n", plain ? key : godot_string(writer->scene, key),
                         value);
}

static void write_player(const Writer *writer) {
  gboolean has_libraries = writer->scene->dialect->has_libraries;

  /* Mode 0 steps with the physics. Godot 4.2 renamed the property, and still reads this name. */
  g_string_append(writer->out,
                  "\n[node name=\"AnimationPlayer\" type=\"AnimationPlayer\" parent=\".\"]\n"
                  "playback_process_mode = 0\n");
  if (has_libraries)
    g_string_append_printf(writer->out, "libraries = {\n\"\": %s\n}\n",
                           clip_reference(writer, writer->clips->len));
  for (guint i = 0; !has_libraries && i < writer->clips->len; i++)
    write_for_clip(writer, "anims", clip_at(writer, i)->name, clip_reference(writer, i));
  for (guint i = 0; i < writer->clips->len; i++) {
    const GodotClip *clip = clip_at(writer, i);

    if (clip->next != NULL)
      write_for_clip(writer, "next", clip->name, godot_string(writer->scene, clip->next));
  }
}

gboolean godot_write_scene(GString *out, GodotScene *scene, const GArray *clips, GError **error) {
  Writer writer = {.out = out, .scene = scene, .clips = clips};

  for (guint i = 0; i < scene->nodes->len; i++)
    writer.shape_count += ((const GodotNode *)scene->nodes->pdata[i])->shape_type != NULL;
  write_head(&writer);
  write_shapes(&writer);
  for (guint i = 0; i < clips->len; i++) {
    if (!base_work_step(i, clips->len))
      return base_work_fail_cancelled(error);
    write_clip(&writer, clip_at(&writer, i));
    if (out->len > MOST_BYTES)
      return base_fail(error, _("The scene would be over 256 MB: it has too many animations for "
                                "its number of parts and shapes"));
  }
  if (scene->dialect->has_libraries)
    write_library(&writer);
  write_nodes(&writer);
  write_player(&writer);
  return TRUE;
}
