#include "formats/tiled/tiled-xml.h"

#include <string.h>

static json_t *convert(const xmlNode *element);

static gboolean is(const xmlNode *node, const char *name) {
  return node->type == XML_ELEMENT_NODE && g_str_equal(node->name, name);
}

/* Takes over `text`. */
static json_t *take_string(xmlChar *text) {
  json_t *string = json_string(text != NULL ? (const char *)text : "");

  xmlFree(text);
  return string;
}

static json_t *attribute(const xmlNode *element, const char *name) {
  return take_string(xmlGetProp(element, (const xmlChar *)name));
}

static void copy_attributes(json_t *object, const xmlNode *element) {
  for (const xmlAttr *each = element->properties; each != NULL; each = each->next)
    json_object_set_new(object, (const char *)each->name,
                        attribute(element, (const char *)each->name));
}

static void append(json_t *object, const char *key, json_t *item) {
  if (!json_is_array(json_object_get(object, key)))
    json_object_set_new(object, key, json_array());
  json_array_append_new(json_object_get(object, key), item);
}

static json_t *convert_children(const xmlNode *element, const char *name) {
  json_t *items = json_array();

  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    if (is(child, name))
      json_array_append_new(items, convert(child));
  return items;
}

/* From "x,y x,y". A pair with no comma gets a y that is no number. */
static json_t *convert_points(const xmlNode *element) {
  g_autoptr(json_t) text = attribute(element, "points");
  json_t *points = json_array();

  for (const char *at = json_string_value(text); at != NULL && *at != '\0';) {
    gsize pair = strcspn(at, " \t\n"), x = strcspn(at, ", \t\n"), y = MIN(x + 1, pair);

    /* One past the limit is enough to tell that it was passed. */
    if (pair > 0 && json_array_size(points) <= HITLOOM_MAX_CORNERS + 1)
      json_array_append_new(points, json_pack("{ss%ss%}", "x", at, x, "y", at + y, pair - y));
    at += MAX(pair, 1);
  }
  return points;
}

/* Gives a layer or a chunk the cells that `element` holds. */
static void add_cells(json_t *owner, const xmlNode *element) {
  for (const xmlNode *child = element->children; child != NULL; child = child->next) {
    if (is(child, "tile")) {
      xmlChar *gid = xmlGetProp(child, (const xmlChar *)"gid");

      append(owner, "data", gid != NULL ? take_string(gid) : json_integer(0));
    } else if (is(child, "chunk") && is(element, "data")) {
      json_t *chunk = json_object();

      copy_attributes(chunk, child);
      add_cells(chunk, child);
      append(owner, "chunks", chunk);
    }
  }
  if (json_object_get(owner, "data") == NULL && json_object_get(owner, "chunks") == NULL)
    json_object_set_new(owner, "data", take_string(xmlNodeGetContent(element)));
}

static void add_layer(json_t *owner, const xmlNode *element) {
  json_t *layer = convert(element);

  json_object_set_new(
      layer, "type", json_string(is(element, "layer") ? "tilelayer" : (const char *)element->name));
  append(owner, "layers", layer);
}

static void add_child(json_t *object, const xmlNode *child) {
  const char *name = (const char *)child->name;

  if (is(child, "properties")) {
    json_object_set_new(object, name, convert_children(child, "property"));
  } else if (is(child, "animation")) {
    json_object_set_new(object, name, convert_children(child, "frame"));
  } else if (is(child, "image")) {
    json_object_set_new(object, name, attribute(child, "source"));
    json_object_set_new(object, "transparentcolor", attribute(child, "trans"));
  } else if (is(child, "polygon") || is(child, "polyline")) {
    json_object_set_new(object, name, convert_points(child));
  } else if (is(child, "ellipse") || is(child, "capsule") || is(child, "point")) {
    json_object_set_new(object, name, json_true());
  } else if (is(child, "data")) {
    copy_attributes(object, child);
    add_cells(object, child);
  } else if (is(child, "tileoffset") || is(child, "grid") || is(child, "text") ||
             is(child->parent, "template") ||
             (is(child, "objectgroup") && is(child->parent, "tile"))) {
    json_object_set_new(object, name, convert(child));
  } else if (is(child, "layer") || is(child, "objectgroup") || is(child, "imagelayer") ||
             is(child, "group")) {
    add_layer(object, child);
  } else if (is(child, "tileset") || is(child, "tile") || is(child, "object")) {
    g_autofree char *plural = g_strconcat(name, "s", NULL);

    append(object, plural, convert(child));
  } else if (is(child, "item")) {
    append(object, "value", convert(child));
  }
}

static json_t *convert(const xmlNode *element) {
  json_t *object = json_object();

  copy_attributes(object, element);
  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      add_child(object, child);
  /* A value of several lines is the element's text. */
  if ((is(element, "property") || is(element, "item")) &&
      json_object_get(object, "value") == NULL && json_object_get(object, "properties") == NULL)
    json_object_set_new(object, "value", take_string(xmlNodeGetContent(element)));
  return object;
}

json_t *tiled_from_element(const xmlNode *element) {
  return convert(element);
}

json_t *tiled_from_xml(const xmlNode *root) {
  json_t *object = convert(root);

  json_object_set_new(object, "type", json_string((const char *)root->name));
  return object;
}
