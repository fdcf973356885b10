/* atlas.c: making frames of regions, and sorting them into sprites. */
#include "formats/atlas/atlas.h"

#include <math.h>
#include <string.h>

Atlas atlas_start(Import *import) {
  return (Atlas){import, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void atlas_clear(Atlas *atlas) {
  g_clear_pointer(&atlas->frames, g_hash_table_unref);
}

int atlas_find(const Atlas *atlas, const char *name) {
  return GPOINTER_TO_INT(g_hash_table_lookup(atlas->frames, name)) - 1;
}

static gboolean round_cut(Import *import, const AtlasRegion *region, HitloomCut *cut,
                          GError **error) {
  const struct {
    double value, least;
    gint32 *whole;
  } fields[] = {
      {region->area.x, 0, &cut->region.x},
      {region->area.y, 0, &cut->region.y},
      {region->area.w, 0, &cut->region.w},
      {region->area.h, 0, &cut->region.h},
      {region->size.x, 0, &cut->width},
      {region->size.y, 0, &cut->height},
      {region->offset.x, -HITLOOM_MAX_SIDE, &cut->offset_x},
      {region->offset.y, -HITLOOM_MAX_SIDE, &cut->offset_y},
  };
  gboolean rounded = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (!(fabs(fields[i].value) <= HITLOOM_MAX_SIDE))
      return base_fail(error, _("frame “%s” reaches beyond the limit of 16,384 px a side"),
                       region->name);
    if (fields[i].value < fields[i].least)
      return base_fail(error, _("frame “%s” has a negative position or size"), region->name);
    *fields[i].whole = (gint32)lround(fields[i].value);
    rounded |= *fields[i].whole != fields[i].value;
  }
  if (rounded)
    import_warn(import, _("frame “%s” is rounded to whole pixels"), region->name);
  return TRUE;
}

/* Leaves the size zero unless the frame is trimmed. */
static void settle_trim(Import *import, const char *name, HitloomCut *cut) {
  int width = cut->rotated ? cut->region.h : cut->region.w;
  int height = cut->rotated ? cut->region.w : cut->region.h;

  if (cut->width == 0 || cut->height == 0 ||
      (cut->width == width && cut->height == height && cut->offset_x == 0 && cut->offset_y == 0))
    cut->width = cut->height = cut->offset_x = cut->offset_y = 0;
  else if (MIN(cut->offset_x, cut->offset_y) < 0 || cut->offset_x + width > cut->width ||
           cut->offset_y + height > cut->height)
    import_warn(import, _("frame “%s” is cropped to its untrimmed size of %d×%d px"), name,
                cut->width, cut->height);
}

/* Sets `*own` when the frame's art is not simply its region of the page. */
static gboolean find_own_art(Atlas *atlas, const ImportImage *page, const AtlasRegion *region,
                             HitloomCut *cut, BasePicture **own, GError **error) {
  HitloomCut resolved;

  if (cut->region.w == 0 || cut->region.h == 0) {
    *cut = (HitloomCut){.width = MAX(1, cut->width), .height = MAX(1, cut->height)};
    *own = import_picture(atlas->import, 1, 1, error);
    return *own != NULL;
  }
  settle_trim(atlas->import, region->name, cut);

  /* A region outside the page is refused when it is added. */
  if (region->mesh == NULL || hitloom_cut_resolve(cut, page->picture->width, page->picture->height,
                                                  &resolved) != HITLOOM_OK)
    return TRUE;
  return atlas_mesh_isolate(atlas, page->picture, cut, region->mesh, own, error);
}

gboolean atlas_add(Atlas *atlas, const ImportImage *page, const AtlasRegion *region,
                   GError **error) {
  Import *import = atlas->import;
  HitloomFrameDesc desc = {.name = region->name,
                           .image = page->file,
                           .cut = {.rotated = region->rotated, .art_flip = region->flip},
                           .origin = region->pivot};
  ImportFrameFlags flags = IMPORT_NAMED | (region->has_pivot ? IMPORT_HAS_ORIGIN : 0);
  g_autoptr(BasePicture) own = NULL;

  if (!round_cut(import, region, &desc.cut, error) ||
      !find_own_art(atlas, page, region, &desc.cut, &own, error))
    return FALSE;

  int index = own != NULL ? import_packed_frame(import, &desc, own, flags, error)
                          : import_frame(import, &desc, flags, error);

  if (index < 0)
    return FALSE;
  if (atlas_find(atlas, region->name) < 0)
    g_hash_table_insert(atlas->frames, g_strdup(region->name), GINT_TO_POINTER(index + 1));
  else
    import_warn(import, _("another frame is called “%s”, so this one is “%s”"), region->name,
                doc_frame(import->doc, index)->desc.name);
  return TRUE;
}

char *atlas_stem(const char *name) {
  const char *dot = strrchr(name, '.');
  gsize length = dot != NULL && g_ascii_isalpha(dot[1]) && strchr(dot, '/') == NULL
                     ? (gsize)(dot - name)
                     : strlen(name);
  static const char *const endings[] = {")]", "0123456789", " _-./(["};

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
    while (length > 0 && strchr(endings[i], name[length - 1]) != NULL)
      length--;
  return g_strndup(name, length);
}

/* The stem's folder, or else its first word: "hero/walk/01" and "hero_walk_01" are both "hero". */
static char *sprite_of(const char *name) {
  char *stem = atlas_stem(name);
  char *slash = strrchr(stem, '/');
  gsize lead = strspn(stem, " _-");

  if (slash != NULL)
    *slash = '\0';
  else
    stem[lead + strcspn(stem + lead, " _-")] = '\0';
  return stem;
}

void atlas_finish(Atlas *atlas) {
  Doc *doc = atlas->import->doc;
  g_autoptr(GPtrArray) sprites = g_ptr_array_new_with_free_func(g_free);
  gboolean several = FALSE;

  for (guint i = 0; i < doc->frames->len; i++) {
    g_ptr_array_add(sprites, sprite_of(doc_frame(doc, i)->desc.name));
    several |= !g_str_equal(sprites->pdata[0], sprites->pdata[i]);
  }
  for (guint i = 0; several && i < sprites->len; i++)
    if (*(const char *)sprites->pdata[i] != '\0')
      doc_modify_frame(doc, i)->desc.sprite = doc_intern(doc, sprites->pdata[i]);
  if (doc->animations->len == 0)
    import_group_by_name(atlas->import, ATLAS_STEP_MS);
}
