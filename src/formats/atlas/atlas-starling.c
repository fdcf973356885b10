/* atlas-starling.c: the XML of Starling and Sparrow. */
#include "formats/atlas/atlas.h"

#include <string.h>

static gboolean sniff(const char *start, gsize length) {
  return start[strspn(start, " \t\r\n")] == '<' && strstr(start, "<TextureAtlas") != NULL;
}

static gboolean is_element(const xmlNode *node, const char *name) {
  return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, (const xmlChar *)name);
}

/* NULL when it is absent. */
static char *attribute(const xmlNode *node, const char *key) {
  xmlChar *value = xmlGetProp(node, (const xmlChar *)key);
  char *copy = g_strdup((const char *)value);

  xmlFree(value);
  return copy;
}

static gboolean has(const xmlNode *node, const char *key) {
  return xmlHasProp(node, (const xmlChar *)key) != NULL;
}

static gboolean is_set(const xmlNode *node, const char *key) {
  g_autofree char *text = attribute(node, key);

  return text != NULL &&
         (g_ascii_strcasecmp(g_strstrip(text), "true") == 0 || g_str_equal(text, "1"));
}

static gboolean read_numbers(const xmlNode *node, AtlasRegion *region, GError **error) {
  const struct {
    const char *key;
    double *value;
    gboolean required;
  } fields[] = {
      {"x", &region->area.x, TRUE},     {"y", &region->area.y, TRUE},
      {"width", &region->area.w, TRUE}, {"height", &region->area.h, TRUE},
      {"frameX", &region->offset.x},    {"frameY", &region->offset.y},
      {"frameWidth", &region->size.x},  {"frameHeight", &region->size.y},
      {"pivotX", &region->pivot.x},     {"pivotY", &region->pivot.y},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autofree char *text = attribute(node, fields[i].key);

    if (text != NULL ? !base_parse_number(text, fields[i].value) : fields[i].required)
      return base_fail(error, _("line %ld: frame “%s” needs a number for “%s”"), xmlGetLineNo(node),
                       region->name, fields[i].key);
  }
  region->offset = (HitloomVec2){-region->offset.x, -region->offset.y};
  return TRUE;
}

/* Adobe Animate gives a pivot only to an animation's first frame. `pivots` has them by stem. */
static void share_pivot(GHashTable *pivots, AtlasRegion *region) {
  g_autofree char *stem = atlas_stem(region->name);
  const HitloomVec2 *earlier = g_hash_table_lookup(pivots, stem);

  if (region->has_pivot) {
    g_hash_table_insert(pivots, g_steal_pointer(&stem),
                        g_memdup2(&region->pivot, sizeof region->pivot));
  } else if (earlier != NULL) {
    region->has_pivot = TRUE;
    region->pivot = *earlier;
  }
}

static gboolean read_region(Atlas *atlas, const ImportImage *page, const xmlNode *node,
                            GHashTable *pivots, GError **error) {
  g_autofree char *name = attribute(node, "name");
  AtlasRegion region = {
      .name = name,
      .rotated = is_set(node, "rotated") ? HITLOOM_ROTATED_CW : HITLOOM_UPRIGHT,
      .flip = (is_set(node, "flipX") ? HITLOOM_FLIP_X : 0) |
              (is_set(node, "flipY") ? HITLOOM_FLIP_Y : 0),
      .has_pivot = has(node, "pivotX") || has(node, "pivotY"),
  };

  if (name == NULL)
    return base_fail(error, _("line %ld: a SubTexture has no name"), xmlGetLineNo(node));
  if (!read_numbers(node, &region, error))
    return FALSE;
  share_pivot(pivots, &region);
  return atlas_add(atlas, page, &region, error);
}

static gboolean open_page(Import *import, const xmlNode *root, ImportImage *image, GError **error) {
  g_autofree char *name = attribute(root, "imagePath");
  g_autofree char *width = attribute(root, "width"), *height = attribute(root, "height");
  AtlasPage page = {.from = import->path, .image = name, .is_only = TRUE};

  if (width == NULL || height == NULL || !base_parse_number(width, &page.size.x) ||
      !base_parse_number(height, &page.size.y))
    page.size = (HitloomVec2){0};
  return atlas_open_page(import, &page, image, error);
}

static gboolean read_atlas(Import *import, GError **error) {
  g_autoptr(xmlDoc) xml = import_xml(import->bytes, error);
  g_auto(Atlas) atlas = atlas_start(import);
  g_autoptr(GHashTable) pivots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  ImportImage page;

  if (xml == NULL)
    return FALSE;

  const xmlNode *root = xmlDocGetRootElement(xml);

  if (root == NULL || !is_element(root, "TextureAtlas"))
    return base_fail(error, _("the outermost element is not TextureAtlas"));
  if (!open_page(import, root, &page, error))
    return FALSE;
  for (const xmlNode *node = root->children; node != NULL; node = node->next) {
    if (is_element(node, "SubTexture")) {
      if (!read_region(&atlas, &page, node, pivots, error))
        return FALSE;
    } else if (node->type == XML_ELEMENT_NODE) {
      import_warn(import, _("element “%s” is not a SubTexture, and is left out"),
                  (const char *)node->name);
    }
  }
  atlas_finish(&atlas);
  return TRUE;
}

const Importer importer_starling = {"starling", N_("Starling XML"), sniff, read_atlas};
