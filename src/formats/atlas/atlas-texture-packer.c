/* atlas-texture-packer.c: TexturePacker's JSON: hash or array, in one page or several. */
#include "formats/atlas/atlas.h"

#include <math.h>
#include <string.h>

typedef struct {
  Atlas *atlas;
  GPtrArray *paths;   /* the files of a multipack, in the order that they were first named */
  json_t *animations; /* of all those files */
} Pack;

/* JSON under a comment is refused when it is read, which names the cause. */
static gboolean sniff(const char *start, gsize length) {
  if (strncmp(start, "//", 2) == 0)
    start += strcspn(start, "\n");
  return start[strspn(start, " \t\r\n")] == '{' && strstr(start, "\"frames\"") != NULL &&
         (strstr(start, "\"frame\"") != NULL || strstr(start, "\"meta\"") != NULL);
}

static gboolean read_pair(const json_t *object, const char *first, const char *second,
                          HitloomVec2 *pair) {
  const json_t *x = json_object_get(object, first), *y = json_object_get(object, second);

  *pair = (HitloomVec2){json_number_value(x), json_number_value(y)};
  return json_is_number(x) && json_is_number(y);
}

static gboolean fail_key(GError **error, const char *name, const char *key) {
  return base_fail(error, _("frame “%s”: “%s” is missing, or lacks a number"), name, key);
}

static gboolean read_trim(const json_t *entry, AtlasRegion *region, GError **error) {
  const json_t *trimmed = json_object_get(entry, "trimmed");
  const json_t *size = json_object_get(entry, "sourceSize");
  const json_t *kept = json_object_get(entry, "spriteSourceSize");

  if (json_is_false(trimmed) || (size == NULL && !json_is_true(trimmed)))
    return TRUE;
  if (!read_pair(size, "w", "h", &region->size))
    return fail_key(error, region->name, "sourceSize");
  if ((kept != NULL || json_is_true(trimmed)) && !read_pair(kept, "x", "y", &region->offset))
    return fail_key(error, region->name, "spriteSourceSize");
  return TRUE;
}

/* A pivot is a fraction with few digits, so 0.333333 of 48 px has to come out as 16. */
static gboolean read_pivot(const json_t *entry, HitloomVec2 upright, AtlasRegion *region,
                           GError **error) {
  const char *key = json_object_get(entry, "anchor") != NULL ? "anchor" : "pivot";
  HitloomVec2 size = region->size.x > 0 && region->size.y > 0 ? region->size : upright, share;

  region->has_pivot = json_object_get(entry, key) != NULL;
  if (!region->has_pivot)
    return TRUE;
  if (!read_pair(json_object_get(entry, key), "x", "y", &share))
    return fail_key(error, region->name, key);
  region->pivot =
      (HitloomVec2){round(share.x * size.x * 100) / 100, round(share.y * size.y * 100) / 100};
  return TRUE;
}

static gboolean read_mesh(const json_t *entry, GArray *mesh) {
  const json_t *corners = json_object_get(entry, "verticesUV");
  const json_t *triangles = json_object_get(entry, "triangles");

  for (gsize i = 0; i < 3 * json_array_size(triangles); i++) {
    const json_t *index = json_array_get(json_array_get(triangles, i / 3), i % 3);
    const json_t *corner = json_array_get(corners, (gsize)json_integer_value(index));
    const json_t *x = json_array_get(corner, 0), *y = json_array_get(corner, 1);
    HitloomVec2 point = {json_number_value(x), json_number_value(y)};

    if (!json_is_integer(index) || !json_is_number(x) || !json_is_number(y))
      return FALSE;
    g_array_append_val(mesh, point);
  }
  return TRUE;
}

static gboolean read_frame(Atlas *atlas, const ImportImage *page, const char *name,
                           const json_t *entry, GError **error) {
  const json_t *frame = json_object_get(entry, "frame");
  g_autoptr(GArray) mesh = g_array_new(FALSE, FALSE, sizeof(HitloomVec2));
  AtlasRegion region = {name};
  HitloomVec2 at, upright;

  if (!read_pair(frame, "x", "y", &at) || !read_pair(frame, "w", "h", &upright))
    return fail_key(error, name, "frame");
  region.area = (HitloomRect){at.x, at.y, upright.x, upright.y};
  if (json_is_true(json_object_get(entry, "rotated"))) {
    region.rotated = HITLOOM_ROTATED_CW;
    region.area = (HitloomRect){at.x, at.y, upright.y, upright.x};
  }
  if (!read_mesh(entry, mesh))
    return base_fail(error, _("frame “%s”: a triangle has a corner that is not in “verticesUV”"),
                     name);
  region.mesh = mesh->len > 0 ? mesh : NULL;
  return read_trim(entry, &region, error) && read_pivot(entry, upright, &region, error) &&
         atlas_add(atlas, page, &region, error);
}

/* `about` has the page's image and size. */
static gboolean read_page(Atlas *atlas, AtlasPage page, const json_t *about, json_t *frames,
                          GError **error) {
  ImportImage image;
  const char *name = NULL;
  json_t *entry = NULL;

  if (!json_is_object(frames) && !json_is_array(frames))
    return base_fail(error, _("“frames” is missing, or is not a list of frames"));
  page.image = json_string_value(json_object_get(about, "image"));
  read_pair(json_object_get(about, "size"), "w", "h", &page.size);
  if (!atlas_open_page(atlas->import, &page, &image, error))
    return FALSE;
  json_object_foreach(frames, name, entry) {
    if (!read_frame(atlas, &image, name, entry, error))
      return FALSE;
  }
  for (gsize i = 0; i < json_array_size(frames); i++) {
    g_autofree char *number = g_strdup_printf("%u", atlas->import->doc->frames->len);

    entry = json_array_get(frames, i);
    name = json_string_value(json_object_get(entry, "filename"));
    if (!read_frame(atlas, &image, name != NULL ? name : number, entry, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean queue_related(Pack *pack, const char *from, const json_t *meta, GError **error) {
  enum {
    MAX_FILES = 1024
  };
  const json_t *related = json_object_get(meta, "related_multi_packs");

  for (gsize i = 0; i < json_array_size(related); i++) {
    const char *name = json_string_value(json_array_get(related, i));

    if (name == NULL)
      return base_fail(error, _("“related_multi_packs” is not a list of files"));

    g_autofree char *path = import_find(pack->atlas->import, from, name, error);

    if (path == NULL)
      return FALSE;
    if (!g_ptr_array_find_with_equal_func(pack->paths, path, g_str_equal, NULL))
      g_ptr_array_add(pack->paths, g_steal_pointer(&path));
    if (pack->paths->len > MAX_FILES)
      return base_fail(error, _("the atlas has more files than the limit of 1,024"));
  }
  return TRUE;
}

/* Pages may each list a whole animation, or their own part of it. */
static void gather_animations(Pack *pack, json_t *animations) {
  const char *name = NULL;
  json_t *steps = NULL;

  if (json_array_size(animations) > 0)
    import_warn(pack->atlas->import,
                _("“animations” does not list frames by name, and is left out"));
  json_object_foreach(animations, name, steps) {
    json_t *known = json_object_get(pack->animations, name);

    if (known == NULL)
      json_object_set(pack->animations, name, steps);
    else if (!json_equal(known, steps))
      json_array_extend(known, steps);
  }
}

static gboolean read_file(Pack *pack, const char *path, GBytes *bytes, GError **error) {
  g_autoptr(json_t) root = import_json(bytes, error);
  const json_t *meta = json_object_get(root, "meta"), *pages = json_object_get(root, "textures");
  AtlasPage page = {.from = path, .is_only = json_array_size(pages) <= 1};

  if (root == NULL)
    return FALSE;
  if (!json_is_array(pages) &&
      !read_page(pack->atlas, page, meta, json_object_get(root, "frames"), error))
    return FALSE;
  for (gsize i = 0; i < json_array_size(pages); i++) {
    const json_t *texture = json_array_get(pages, i);

    if (!read_page(pack->atlas, page, texture, json_object_get(texture, "frames"), error))
      return FALSE;
  }
  gather_animations(pack, json_object_get(root, "animations"));
  return queue_related(pack, path, meta, error);
}

static gboolean read_related(Pack *pack, const char *path, GError **error) {
  g_autoptr(GBytes) bytes = import_read(pack->atlas->import, path, error);
  g_autofree char *name = g_filename_display_basename(path);

  if (bytes != NULL && read_file(pack, path, bytes, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}

static void add_animation(Atlas *atlas, const char *name, const json_t *steps) {
  import_animation(atlas->import, &(HitloomAnimationDesc){.name = name, .loop = true});
  for (gsize i = 0; i < json_array_size(steps); i++) {
    const char *step = json_string_value(json_array_get(steps, i));
    int frame = step != NULL ? atlas_find(atlas, step) : -1;

    if (frame >= 0)
      import_step(atlas->import, frame, &(HitloomStepDesc){.duration = ATLAS_STEP_MS});
    else
      import_warn(atlas->import, _("animation “%s” leaves out “%s”, which is not in the atlas"),
                  name, step != NULL ? step : "?");
  }
}

static gboolean read_atlas(Import *import, GError **error) {
  g_auto(Atlas) atlas = atlas_start(import);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(json_t) animations = json_object();
  Pack pack = {&atlas, paths, animations};
  const char *name = NULL;
  json_t *steps = NULL;

  g_ptr_array_add(paths, g_strdup(import->path));
  if (!read_file(&pack, import->path, import->bytes, error))
    return FALSE;
  for (guint i = 1; i < paths->len; i++)
    if (!read_related(&pack, paths->pdata[i], error))
      return FALSE;
  json_object_foreach(animations, name, steps) {
    add_animation(&atlas, name, steps);
  }
  atlas_finish(&atlas);
  return TRUE;
}

const Importer importer_texture_packer = {"texture-packer", N_("TexturePacker JSON"), sniff,
                                          read_atlas};
