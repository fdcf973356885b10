/* export-godot.c: a scene for Godot 3 or 4. */
#include "formats/godot/godot-frames.h"
#include "formats/godot/godot-write.h"

static const GodotDialect godot3 = {
    .format = 2,
    .id_quote = "",
    .sprite = "Sprite",
    .texture = "Texture",
    .floats = "PoolRealArray",
    .vectors = "PoolVector2Array",
    .loop = "loop = true\n",
    .rect_size = "extents",
    .rect_scale = 0.5,
};

static const GodotDialect godot4 = {
    .format = 3,
    .id_quote = "\"",
    .sprite = "Sprite2D",
    .texture = "Texture2D",
    .floats = "PackedFloat32Array",
    .vectors = "PackedVector2Array",
    .loop = "loop_mode = 1\n",
    .rect_size = "size",
    .rect_scale = 1,
    .capsule_includes_caps = TRUE,
    .has_libraries = TRUE,
    .has_meta_properties = TRUE,
};

static gboolean write_scene(Export *export, const GodotDialect *dialect, GError **error) {
  /* An image outside the scene's folder may be outside Godot's project too. */
  const ExportArt *art =
      export_art(export, EXPORT_ART_TRIMMED | EXPORT_ART_FLIPPED | EXPORT_ART_SEVERAL, error);

  if (art == NULL)
    return FALSE;

  g_autoptr(GodotScene) scene = godot_scene_new(export, dialect, art);

  if (!godot_add_frames(scene, error))
    return FALSE;

  g_autoptr(GArray) clips = godot_plan_clips(scene);
  g_autoptr(GString) text = g_string_new(NULL);

  if (!godot_write_scene(text, scene, clips, error))
    return FALSE;
  export_file(export, NULL, g_steal_pointer(&text));
  return TRUE;
}

static gboolean write_godot3(Export *export, GError **error) {
  return write_scene(export, &godot3, error);
}

static gboolean write_godot4(Export *export, GError **error) {
  return write_scene(export, &godot4, error);
}

const Exporter exporter_godot3 = {
    .id = "godot3",
    .title = N_("Godot 3"),
    .summary = N_("A scene with the sprite, an Area2D for each part and an AnimationPlayer."),
    .extension = ".tscn",
    .flags = EXPORTER_IGNORES_TOUCHING,
    .write = write_godot3,
};

const Exporter exporter_godot4 = {
    .id = "godot4",
    .title = N_("Godot 4"),
    .summary = N_("A scene with the sprite, an Area2D for each part and an AnimationPlayer. It "
                  "has not been tested in Godot 4."),
    .extension = ".tscn",
    .flags = EXPORTER_IGNORES_TOUCHING,
    .write = write_godot4,
};
