/* Aseprite's JSON export, as a hash or an array, with the sheet that it describes. */
#include "base/base-file.h"
#include "formats/aseprite/aseprite-extras.h"
#include "formats/aseprite/aseprite-merged.h"

static gboolean matches(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

/* `meta` comes last, so in a long file only the durations are in sight. */
static gboolean sniff(const char *start, gsize length) {
  return matches("\"frames\"\\s*:\\s*[[{]", start) &&
         (matches("\"app\"\\s*:\\s*\"[^\"]*(aseprite|libresprite)", start) ||
          (matches("\"frame\"\\s*:\\s*\\{", start) &&
           matches("\"(frameTags|slices|duration)\"\\s*:", start)));
}

/* ---- Values ---- */

static const char *text_of(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

/* A whole number within the limit of coordinates. */
static gboolean get_whole(const json_t *object, const char *key, int *value) {
  const json_t *member = json_object_get(object, key);
  double number = json_number_value(member);
  if (!json_is_number(member) || ABS(number) > HITLOOM_MAX_COORDINATE || number != (int)number)
    return FALSE;
  *value = (int)number;
  return TRUE;
}

static gboolean get_area(const json_t *object, const char *key, HitloomArea *area, GError **error) {
  const json_t *member = json_object_get(object, key);
  if (get_whole(member, "x", &area->x) && get_whole(member, "y", &area->y) &&
      get_whole(member, "w", &area->w) && get_whole(member, "h", &area->h) && area->w >= 0 &&
      area->h >= 0)
    return TRUE;
  return base_fail(error, _("“%s” needs whole numbers x, y, w and h, up to %d"), key,
                   HITLOOM_MAX_COORDINATE);
}

static json_t *user_data(const json_t *object) {
  json_t *properties = json_object();
  if (*text_of(object, "data"))
    json_object_set(properties, "data", json_object_get(object, "data"));
  json_object_update(properties, json_object_get(object, "properties"));
  return properties;
}

/* ---- Frames ---- */

static gboolean read_cut(const json_t *entry, HitloomCut *cut, GError **error) {
  HitloomArea stored = {0};
  if (!get_area(entry, "frame", &stored, error))
    return FALSE;
  HitloomArea kept = {0, 0, stored.w, stored.h};
  if (json_object_get(entry, "spriteSourceSize") &&
      !get_area(entry, "spriteSourceSize", &kept, error))
    return FALSE;
  if (kept.w > stored.w || kept.h > stored.h)
    return base_fail(error, _("“spriteSourceSize” is larger than “frame”"));

  /* Inner padding enlarges only `frame`. */
  int pad_x = (stored.w - kept.w) / 2, pad_y = (stored.h - kept.h) / 2;
  *cut = (HitloomCut){.region = {stored.x + pad_x, stored.y + pad_y, kept.w, kept.h},
                      .width = kept.x + kept.w,
                      .height = kept.y + kept.h,
                      .offset_x = kept.x,
                      .offset_y = kept.y};
  if (json_is_true(json_object_get(entry, "rotated"))) {
    cut->region = (HitloomArea){stored.x + pad_y, stored.y + pad_x, kept.h, kept.w};
    cut->rotated = HITLOOM_ROTATED_CW;
  }
  const json_t *size = json_object_get(entry, "sourceSize");
  if (size && !(get_whole(size, "w", &cut->width) && get_whole(size, "h", &cut->height)))
    return base_fail(error, _("“sourceSize” needs whole numbers w and h"));
  return TRUE;
}

static gboolean read_frame(const char *name, const json_t *entry, GArray *frames,
                           AseTimeline *timeline, GError **error) {
  HitloomFrameDesc desc = {.struct_size = sizeof desc, .name = name};
  int ms = ASE_DEFAULT_MS;
  gboolean read = read_cut(entry, &desc.cut, error);
  if (read && json_object_get(entry, "duration") && (!get_whole(entry, "duration", &ms) || ms < 0))
    read = base_fail(error, _("“duration” needs a whole number of milliseconds"));
  if (!read) {
    g_prefix_error(error, _("frame %u, “%s”: "), frames->len, name);
    return FALSE;
  }
  AseMoment moment = {.ms = ms};
  g_array_append_val(frames, desc);
  g_array_append_val(timeline->moments, moment);
  return TRUE;
}

static gboolean read_frames(json_t *list, GArray *frames, AseTimeline *timeline, GError **error) {
  gsize count = json_array_size(list) + json_object_size(list);
  if (!count)
    return base_fail(error, _("it has no frames"));
  if (count > HITLOOM_MAX_FRAMES)
    return base_fail(error, _("it is over the limit of %d frames"), HITLOOM_MAX_FRAMES);
  for (gsize i = 0; i < json_array_size(list); i++) {
    const json_t *entry = json_array_get(list, i);
    if (!read_frame(text_of(entry, "filename"), entry, frames, timeline, error))
      return FALSE;
  }
  for (void *at = json_object_iter(list); at; at = json_object_iter_next(list, at))
    if (!read_frame(json_object_iter_key(at), json_object_iter_value(at), frames, timeline, error))
      return FALSE;
  return TRUE;
}

/* ---- Meta ---- */

static int direction_of(const char *name) {
  int direction = 0;
  while (*name && ase_direction_words[direction] &&
         !g_str_equal(name, ase_direction_words[direction]))
    direction++;
  return direction;
}

static gboolean read_tag(const json_t *entry, AseTimeline *timeline, GError **error) {
  AseTag *tag = ase_timeline_add_tag(timeline, g_strdup(text_of(entry, "name")));
  tag->direction = direction_of(text_of(entry, "direction"));
  tag->properties = user_data(entry);
  tag->extras = json_object_get(entry, ASE_EXTRAS);
  if (!get_whole(entry, "repeat", &tag->repeat))
    tag->repeat = (int)MIN(g_ascii_strtoull(text_of(entry, "repeat"), NULL, 10), G_MAXUINT16);
  if (!get_whole(entry, "from", &tag->from) || !get_whole(entry, "to", &tag->to) || tag->repeat < 0)
    return base_fail(error, _("tag “%s” needs whole numbers for its frames and repeats"),
                     tag->name);
  return TRUE;
}

static gboolean read_key(const json_t *entry, AseSlice *slice, GError **error) {
  const json_t *pivot = json_object_get(entry, "pivot");
  HitloomArea bounds = {0};
  int frame = 0, x = 0, y = 0;
  if (!get_area(entry, "bounds", &bounds, error))
    return FALSE;
  if (!get_whole(entry, "frame", &frame) ||
      (pivot && !(get_whole(pivot, "x", &x) && get_whole(pivot, "y", &y))))
    return base_fail(error, _("a key needs whole numbers for its frame and pivot"));
  AseKey key = {frame, {bounds.x, bounds.y, bounds.w, bounds.h}, pivot != NULL, {x, y}};
  key.properties = json_object_get(json_object_get(entry, ASE_EXTRAS), "properties");
  g_array_append_val(slice->keys, key);
  slice->nine_patch = slice->nine_patch || json_object_get(entry, "center");
  return TRUE;
}

static gboolean read_slice(const json_t *entry, AseTimeline *timeline, GError **error) {
  const json_t *extras = json_object_get(entry, ASE_EXTRAS);
  const char *part = *text_of(extras, "part") ? text_of(extras, "part") : text_of(entry, "name");
  AseSlice *slice = ase_timeline_add_slice(timeline, g_strdup(part));
  slice->is_origin = json_is_true(json_object_get(extras, "origin"));
  slice->properties = user_data(entry);
  const json_t *keys = json_object_get(entry, "keys");
  for (gsize i = 0; i < json_array_size(keys); i++) {
    if (!read_key(json_array_get(keys, i), slice, error)) {
      g_prefix_error(error, _("slice “%s”: "), slice->name);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean read_cels(const json_t *layer, AseTimeline *timeline, GError **error) {
  const json_t *cels = json_object_get(layer, "cels");
  for (gsize i = 0; i < json_array_size(cels); i++) {
    g_autoptr(json_t) properties = user_data(json_array_get(cels, i));
    int frame = 0;
    if (get_whole(json_array_get(cels, i), "frame", &frame) && frame >= 0 &&
        frame < (int)timeline->moments->len)
      ase_moment_keep(ase_moment(timeline, frame), text_of(layer, "name"), properties);
  }
  return TRUE;
}

static gboolean read_each(const json_t *meta, const char *key,
                          gboolean (*read)(const json_t *, AseTimeline *, GError **),
                          AseTimeline *timeline, GError **error) {
  const json_t *list = json_object_get(meta, key);
  if (list && !json_is_array(list))
    return base_fail(error, _("“%s” needs a list"), key);
  for (gsize i = 0; i < json_array_size(list); i++)
    if (!read(json_array_get(list, i), timeline, error))
      return FALSE;
  return TRUE;
}

/* The image that it names, or else the PNG of its own stem. */
static char *find_sheet(Import *import, const char *stem, const char *named, GError **error) {
  g_autofree char *beside = g_strconcat(stem, ".png", NULL);
  if (!*named)
    return import_find(import, import->path, beside, error);
  char *path = import_find(import, import->path, named, error);
  g_autofree char *folder = g_path_get_dirname(import->path);
  g_autofree char *fallback = g_build_filename(folder, beside, NULL);
  if (path || !g_file_test(fallback, G_FILE_TEST_IS_REGULAR))
    return path;
  g_clear_error(error);
  import_warn(import, _("“%s” was not found, so “%s” is used"), named, beside);
  return import_find(import, import->path, beside, error);
}

/* ---- The document ---- */

/* A frame that trimming left nothing of. A region of no size would mean the whole sheet. */
static int add_blank(Import *import, HitloomFrameDesc *desc, ImportFrameFlags flags,
                     GError **error) {
  g_autoptr(BasePicture) blank = import_picture(import, desc->cut.width, desc->cut.height, error);
  desc->image = NULL;
  desc->cut = (HitloomCut){0};
  return blank ? import_packed_frame(import, desc, blank, flags, error) : -1;
}

static gboolean add_sprite(Import *import, AseTimeline *sprite, const GArray *frames,
                           const ImportImage *sheet, GError **error) {
  if (!ase_timeline_prepare(import, sprite, error))
    return FALSE;
  const HitloomFrameDesc *own = &g_array_index(frames, HitloomFrameDesc, sprite->first);
  sprite->first = (int)import->doc->frames->len;
  for (int i = 0; i < (int)sprite->moments->len; i++) {
    if (ase_moment(sprite, i)->repeats)
      continue;
    HitloomFrameDesc desc = own[i];
    ImportFrameFlags flags = ase_timeline_describe(import, sprite, i, &desc);
    g_autofree char *position = g_strdup_printf("%s_%d", sprite->name, i);
    /* A number in a name is a position, and a lone frame gets one when it is joined by another. */
    if (!*desc.name)
      desc.name = position;
    else if (sprite->is_ours || (frames->len > 1 && !strpbrk(desc.name, "0123456789")))
      flags |= IMPORT_NAMED;
    desc.image = sheet->file;
    desc.sprite = sprite->moments->len < frames->len ? sprite->name : desc.sprite;
    gboolean blank = !desc.cut.region.w || !desc.cut.region.h;
    if ((blank ? add_blank(import, &desc, flags, error)
               : import_frame(import, &desc, flags, error)) < 0)
      return FALSE;
  }
  ase_timeline_finish(import, sprite);
  return TRUE;
}

/* Hitloom's own export is of one sprite, and names no image when there is no art. */
static gboolean add_sprites(Import *import, AseTimeline *whole, const GArray *frames,
                            const char *image, GError **error) {
  ImportImage sheet = {0};
  if (*image || !whole->is_ours) {
    g_autofree char *path = find_sheet(import, whole->name, image, error);
    if (!path || !import_image(import, path, NULL, &sheet, error))
      return FALSE;
  }
  if (whole->is_ours)
    return add_sprite(import, whole, frames, &sheet, error);
  g_autoptr(GPtrArray) sprites = ase_split_sprites(import, whole, frames);
  for (guint i = 0; i < sprites->len; i++)
    if (!add_sprite(import, sprites->pdata[i], frames, &sheet, error))
      return FALSE;
  return TRUE;
}

static gboolean read_export(Import *import, GError **error) {
  if (import->options->layer)
    return base_fail(error, _("a JSON export has no pixels of layer “%s”; open the .aseprite file"),
                     import->options->layer);
  g_autoptr(json_t) root = import_json(import->bytes, error);
  if (!root)
    return FALSE;
  const json_t *meta = json_object_get(root, "meta");
  g_autofree char *stem = base_path_stem(import->path);
  g_autoptr(AseTimeline) whole = ase_timeline_new(stem);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(HitloomFrameDesc));
  if (!read_frames(json_object_get(root, "frames"), frames, whole, error) ||
      !read_each(meta, "frameTags", read_tag, whole, error) ||
      !read_each(meta, "slices", read_slice, whole, error) ||
      !read_each(meta, "layers", read_cels, whole, error))
    return FALSE;

  json_t *extras = json_object_get(meta, ASE_EXTRAS);
  if (extras &&
      !ase_extras_read(import, extras, json_object_get(root, "frames"), frames, whole, error))
    return FALSE;
  if (!add_sprites(import, whole, frames, text_of(meta, "image"), error))
    return FALSE;
  ase_extras_describe_parts(import, extras);
  return TRUE;
}

const Importer importer_aseprite_json = {"aseprite-json", N_("Aseprite JSON"), sniff, read_export};
