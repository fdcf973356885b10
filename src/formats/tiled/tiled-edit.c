#include "formats/tiled/tiled-edit.h"

#include "formats/export/export.h"
#include "formats/tiled/tiled-source.h"

#include <string.h>

gboolean tiled_edit_init(TiledEdit *edit, GBytes *bytes, GError **error) {
  *edit = (TiledEdit){.xml = import_xml(bytes, error)};
  if (edit->xml == NULL)
    return FALSE;
  edit->root = xmlDocGetRootElement(edit->xml);
  edit->bytes = g_bytes_ref(bytes);
  edit->text = import_text(bytes);
  edit->sources = tiled_sources_find(edit->root, edit->text);
  return edit->sources != NULL || base_fail(error, _("its XML is of a form that cannot be kept"));
}

void tiled_edit_clear(TiledEdit *edit) {
  g_clear_pointer(&edit->xml, xmlFreeDoc);
  g_clear_pointer(&edit->bytes, g_bytes_unref);
  g_clear_pointer(&edit->text, g_free);
  g_clear_pointer(&edit->sources, g_ptr_array_unref);
}

GBytes *tiled_edit_result(const TiledEdit *edit) {
  return tiled_sources_write(edit->root, edit->text, edit->bytes);
}

/* ---- Finding ---- */

static xmlNode *find_from(xmlNode *node, const char *name) {
  while (node != NULL && (node->type != XML_ELEMENT_NODE || !g_str_equal(node->name, name)))
    node = node->next;
  return node;
}

xmlNode *tiled_edit_child(const xmlNode *parent, const char *name) {
  return parent != NULL ? find_from(parent->children, name) : NULL;
}

xmlNode *tiled_edit_next(const xmlNode *element, const char *name) {
  return find_from(element->next, name);
}

xmlNode *tiled_edit_last(const xmlNode *parent, const char *const *names) {
  xmlNode *node = parent->last;

  while (node != NULL && (node->type != XML_ELEMENT_NODE ||
                          (names != NULL && !g_strv_contains(names, (const char *)node->name))))
    node = node->prev;
  return node;
}

const char *tiled_edit_get(const xmlNode *element, const char *name) {
  for (const xmlAttr *each = element->properties; each != NULL; each = each->next)
    if (each->ns == NULL && g_str_equal(each->name, name))
      return each->children != NULL ? (const char *)each->children->content : "";
  return NULL;
}

/* ---- Values ---- */

static void touch(const xmlNode *element) {
  for (; element->type == XML_ELEMENT_NODE; element = element->parent)
    tiled_source(element)->changed = TRUE;
}

char *tiled_edit_writable(TiledEdit *edit, const char *text) {
  GString *out = g_string_new(NULL);

  for (; *text != '\0'; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    gboolean barred =
        letter < ' ' ? strchr("\t\n\r", *text) == NULL : letter == 0xFFFE || letter == 0xFFFF;

    edit->unwritable |= barred;
    g_string_append_unichar(out, barred ? 0xFFFD : letter);
  }
  return g_string_free(out, FALSE);
}

void tiled_edit_set(TiledEdit *edit, xmlNode *element, const char *name, const char *value) {
  g_autofree char *text = value != NULL ? tiled_edit_writable(edit, value) : NULL;

  if (g_strcmp0(tiled_edit_get(element, name), text) == 0)
    return;
  if (text != NULL)
    xmlSetProp(element, (const xmlChar *)name, (const xmlChar *)text);
  else
    xmlUnsetProp(element, (const xmlChar *)name);
  tiled_source_set(tiled_source(element), name, text);
  touch(element);
}

void tiled_edit_set_number(TiledEdit *edit, xmlNode *element, const char *name, double value) {
  const char *stated = tiled_edit_get(element, name);
  double number;

  if (stated == NULL || !base_parse_number(stated, &number) || number != value)
    tiled_edit_set(edit, element, name, export_number(value).text);
}

static void drop(xmlNode *node) {
  xmlUnlinkNode(node);
  xmlFreeNode(node);
}

static xmlNode *new_text(const TiledEdit *edit, const char *text) {
  return xmlNewDocText(edit->xml, (const xmlChar *)text);
}

void tiled_edit_set_text(TiledEdit *edit, xmlNode *element, const char *text) {
  g_autofree char *writable = text != NULL ? tiled_edit_writable(edit, text) : NULL;

  if (text == NULL && element->children == NULL)
    return;
  xmlNodeSetContent(element, NULL);
  if (writable != NULL)
    xmlAddChild(element, new_text(edit, writable));
  touch(element);
}

/* ---- Elements ---- */

static gboolean is_space(const xmlNode *node) {
  return node != NULL && node->type == XML_TEXT_NODE && xmlIsBlankNode(node);
}

/* The line break and the spaces before an element; empty if it does not begin its line. */
static const char *indent_of(const xmlNode *element) {
  const char *line = is_space(element->prev) ? strrchr((char *)element->prev->content, '\n') : NULL;

  if (element->parent->type != XML_ELEMENT_NODE)
    return "\n";
  return line != NULL ? line : "";
}

/* As its other children are indented, or else by one more of the file's steps. */
static char *indent_in(const TiledEdit *edit, const xmlNode *parent) {
  const xmlNode *sibling = tiled_edit_last(parent, NULL), *top = tiled_edit_last(edit->root, NULL);
  const char *outer = indent_of(parent), *step = top != NULL ? indent_of(top) : "\n ";

  if (sibling != NULL)
    return g_strdup(indent_of(sibling));
  return *outer != '\0' && *step != '\0' ? g_strconcat(outer, step + 1, NULL) : g_strdup("");
}

/* A comment that follows an element on its line stays with it. */
static xmlNode *end_of_line(xmlNode *element) {
  xmlNode *next = element->next;

  if (is_space(next) && strchr((const char *)next->content, '\n') == NULL)
    next = next->next;
  return next != NULL && next->type == XML_COMMENT_NODE ? next : element;
}

static void place(TiledEdit *edit, xmlNode *parent, xmlNode *after, xmlNode *element) {
  g_autofree char *indent = indent_in(edit, parent);

  if (parent->children == NULL)
    xmlAddChild(parent, new_text(edit, *indent != '\0' ? indent_of(parent) : ""));
  if (after != NULL)
    xmlAddNextSibling(end_of_line(after), element);
  else
    xmlAddPrevSibling(parent->children, element);
  xmlAddPrevSibling(element, new_text(edit, indent));
  touch(parent);
}

xmlNode *tiled_edit_add(TiledEdit *edit, xmlNode *parent, xmlNode *after, const char *name) {
  xmlNode *element = xmlNewDocNode(edit->xml, NULL, (const xmlChar *)name, NULL);

  tiled_sources_add(edit->sources, element);
  place(edit, parent, after, element);
  return element;
}

static void lift(xmlNode *element) {
  if (is_space(element->prev))
    drop(element->prev);
  xmlUnlinkNode(element);
}

void tiled_edit_move(TiledEdit *edit, xmlNode *element, xmlNode *after) {
  lift(element);
  place(edit, after->parent, after, element);
}

void tiled_edit_remove(TiledEdit *edit, xmlNode *element) {
  if (element == NULL)
    return;

  xmlNode *parent = element->parent;

  lift(element);
  xmlFreeNode(element);
  if (is_space(parent->children) && parent->children == parent->last)
    drop(parent->children);
  touch(parent);
}
