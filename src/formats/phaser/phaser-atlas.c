/* phaser-atlas.c: the frames and animations, as Phaser's own loaders read them. */
#include "base/base-png.h"
#include "formats/phaser/phaser.h"

/* In ms. Phaser has no step without end, and takes a duration of 0 for its default. */
#define LONGEST_STEP 1e14
#define SHORTEST_STEP 1e-6

static json_t *area_json(int x, int y, HitloomArea size) {
  return json_pack("{si si si si}", "x", x, "y", y, "w", size.w, "h", size.h);
}

/* A frame with no art is trimmed to nothing. With a pivot, Phaser flips a frame about it. */
static json_t *frame_json(Export *export, const DocFrame *frame, const ExportCell *cell) {
  static const char *const reserved[] = {"__BASE", "__proto__", "hasOwnProperty", NULL};
  const HitloomFrameDesc *desc = &frame->desc;
  HitloomArea region = cell->image >= 0 ? cell->cut.region : (HitloomArea){0};
  int width = MAX(cell->cut.width, 1), height = MAX(cell->cut.height, 1);
  json_t *json =
      json_pack("{ss so}", "filename", desc->name, "frame", area_json(region.x, region.y, region));

  if (g_strv_contains(reserved, desc->name))
    export_loss(export, desc->name, _("Phaser cannot load a frame of this name"));
  if (region.w != width || region.h != height || cell->cut.offset_x != 0 || cell->cut.offset_y != 0)
    json_object_update_new(json,
                           json_pack("{sb so s{si si}}", "trimmed", TRUE, "spriteSourceSize",
                                     area_json(cell->cut.offset_x, cell->cut.offset_y, region),
                                     "sourceSize", "w", width, "h", height));
  json_object_set_new(
      json, "pivot",
      json_pack("{sf sf}", "x", desc->origin.x / width, "y", desc->origin.y / height));
  if (desc->sprite != NULL)
    json_object_set_new(json, "sprite", json_string(desc->sprite));
  phaser_add_properties(export, json, desc->properties, desc->name);
  return json;
}

/* Phaser fetches the image by this name, so it is spelt as in a URL. */
static void add_texture(json_t *textures, const char *file) {
  g_autofree char *url = g_uri_escape_string(file, "/", TRUE);

  json_array_append_new(textures, json_pack("{ss s[]}", "image", url, "frames"));
}

/* Frames cannot exist without an image. */
static void add_blank_texture(Export *export, json_t *textures) {
  g_autofree char *file = g_strconcat(export->stem, ".blank.png", NULL);
  g_autoptr(BasePicture) pixel = base_picture_new(1, 1);
  g_autoptr(GBytes) png = base_png_encode(pixel, export->mark);

  export_bytes(export, file, png);
  add_texture(textures, file);
}

gboolean phaser_add_textures(Export *export, json_t *root, GError **error) {
  const Doc *doc = export->doc;
  const ExportArt *art = export_art(export, EXPORT_ART_TRIMMED | EXPORT_ART_SEVERAL, error);

  if (art == NULL)
    return FALSE;

  json_t *textures = json_array();

  for (guint i = 0; i < art->images->len; i++)
    add_texture(textures, g_array_index(art->images, ExportImage, i).file);
  if (art->images->len == 0)
    add_blank_texture(export, textures);
  for (guint i = 0; i < doc->images->len; i++) {
    const HitloomImageDesc *image = &g_array_index(doc->images, HitloomImageDesc, i);

    if (doc->images->len == art->images->len)
      phaser_add_properties(export, json_array_get(textures, i), image->properties, image->file);
    else if (image->properties != NULL)
      export_loss(export, image->file, _("The properties of images are left out"));
  }
  for (guint i = 0; i < doc->frames->len; i++) {
    json_t *texture = json_array_get(textures, MAX(art->cells[i].image, 0));

    json_array_append_new(json_object_get(texture, "frames"),
                          frame_json(export, doc_frame(doc, i), &art->cells[i]));
  }
  json_object_set_new(root, "textures", textures);
  return TRUE;
}

static json_t *steps_json(Export *export, const DocAnimation *animation) {
  json_t *steps = json_array();

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);
    double ms = export_step_ms(export->doc, step);
    json_t *json = json_pack("{ss so}", "frame", step->frame, "duration",
                             export_json_number(ms < 0 ? LONGEST_STEP : MAX(ms, SHORTEST_STEP)));

    phaser_add_properties(export, json, step->properties, animation->desc.name);
    json_array_append_new(steps, json);
  }
  return steps;
}

/* All of a game's animations share one set of keys, so each begins with the texture's. Phaser heeds
 * the steps' durations only while `frameRate` is left as it is, whatever its value. */
static json_t *animation_json(Export *export, const DocAnimation *animation,
                              const char *texture_key) {
  const HitloomAnimationDesc *desc = &animation->desc;
  json_t *json =
      json_pack("{ss++ ss ss si si}", "key", texture_key, "/", desc->name, "name", desc->name,
                "defaultTextureKey", texture_key, "frameRate", 60, "repeat", desc->loop ? -1 : 0);

  if (desc->loop && desc->loop_from > 0)
    json_object_set_new(json, "loopFrom", json_integer((json_int_t)desc->loop_from));
  phaser_add_properties(export, json, desc->properties, desc->name);
  json_object_set_new(json, "frames", steps_json(export, animation));
  return json;
}

void phaser_add_animations(Export *export, json_t *root, const char *texture_key) {
  json_t *animations = json_array();

  for (guint i = 0; i < export->doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(export->doc, i);

    if (animation->steps->len > 0)
      json_array_append_new(animations, animation_json(export, animation, texture_key));
    else
      export_loss(export, animation->desc.name, _("Phaser cannot play an animation with no steps"));
  }
  json_object_set_new(root, "anims", animations);
}
