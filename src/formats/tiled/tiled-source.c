#include "formats/tiled/tiled-source.h"

#include <string.h>

#define SPACES " \t\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void free_source(gpointer data) {
  g_string_free(((TiledSource *)data)->tag, TRUE);
  g_free(data);
}

void tiled_sources_add(GPtrArray *sources, xmlNode *element) {
  TiledSource *source = g_new(TiledSource, 1);

  *source = (TiledSource){.tag = g_string_new("<"), .changed = TRUE};
  g_string_append(source->tag, (const char *)element->name);
  g_ptr_array_add(sources, source);
  element->_private = source;
}

/* ---- Reading ---- */

/* The "<" of the next start tag or end tag, or NULL. */
static const char *find_tag(const char *at) {
  static const char *const others[][2] = {
      {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"<!", ""}};

  while (at != NULL && (at = strchr(at, '<')) != NULL) {
    gsize i = 0;

    while (i < G_N_ELEMENTS(others) && strncmp(at, others[i][0], strlen(others[i][0])) != 0)
      i++;
    if (i == G_N_ELEMENTS(others))
      break;
    at = strstr(at + strlen(others[i][0]), others[i][1]);
  }
  return at;
}

/* The ">" of the tag at `at`, or NULL. */
static const char *find_tag_end(const char *at) {
  while (at != NULL && (at = strpbrk(at + 1, "\"'>")) != NULL && *at != '>')
    at = strchr(at + 1, *at);
  return at;
}

/* Returns the text after the element, or NULL. */
static const char *match_element(GPtrArray *sources, xmlNode *element, const char *at) {
  const char *start = find_tag(at), *close = find_tag_end(start);

  if (close == NULL || start[1] == '/')
    return NULL;
  tiled_sources_add(sources, element);

  TiledSource *source = tiled_source(element);
  gboolean empty = close[-1] == '/';

  g_string_append_len(g_string_truncate(source->tag, 0), start, close - start - empty);
  at = close;
  for (xmlNode *child = element->children; child != NULL && at != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      at = match_element(sources, child, at);
  if (!empty)
    close = find_tag_end(find_tag(at));
  if (close != NULL)
    *source = (TiledSource){start, close + 1, source->tag};
  return source->end;
}

GPtrArray *tiled_sources_find(xmlNode *root, const char *text) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(free_source);

  return match_element(sources, root, text) != NULL ? g_steal_pointer(&sources) : NULL;
}

/* ---- Writing ---- */

/* `quote` is that of the attribute, or 0 for text between tags. */
static void append_escaped(GString *out, const char *text, char quote) {
  for (; *text != '\0'; text++) {
    if (*text == '&')
      g_string_append(out, "&amp;");
    else if (*text == '<' || *text == '>')
      g_string_append(out, *text == '<' ? "&lt;" : "&gt;");
    else if (*text == quote)
      g_string_append(out, quote == '"' ? "&quot;" : "&apos;");
    else if (*text == '\r' || (quote != 0 && (guchar)*text < ' '))
      g_string_append_printf(out, "&#%d;", *text);
    else
      g_string_append_c(out, *text);
  }
}

/* Where an attribute stands in a tag: the spaces before it, and its two quotes. */
typedef struct {
  const char *start, *open, *close;
} Attribute;

/* For a missing one, only `start` is set: it is where the last one ends. */
static Attribute find_attribute(const char *tag, const char *name) {
  for (const char *at = tag + strcspn(tag, SPACES);;) {
    const char *key = at + strspn(at, SPACES), *open = strpbrk(key, "\"'");
    const char *close = open != NULL ? strchr(open + 1, *open) : NULL;

    if (close == NULL)
      return (Attribute){at};
    if (strcspn(key, SPACES "=") == strlen(name) && g_str_has_prefix(key, name))
      return (Attribute){at, open, close};
    at = close + 1;
  }
}

void tiled_source_set(TiledSource *source, const char *name, const char *value) {
  const char *tag = source->tag->str;
  Attribute old = find_attribute(tag, name);
  GString *out = g_string_new_len(tag, old.start - tag);

  if (value != NULL) {
    const char *quote = old.open != NULL ? old.open : "\"";

    if (old.open != NULL)
      g_string_append_len(out, old.start, old.open + 1 - old.start);
    else
      g_string_append_printf(out, " %s=\"", name);
    append_escaped(out, value, *quote);
    g_string_append_c(out, *quote);
  }
  g_string_append(out, old.close != NULL ? old.close + 1 : old.start);
  g_string_free(source->tag, TRUE);
  source->tag = out;
}

static void append_node(GString *out, const xmlNode *node);

static void append_element(GString *out, const xmlNode *element) {
  const TiledSource *source = tiled_source(element);
  const char *tag = source->tag->str;

  if (!source->changed) {
    g_string_append_len(out, source->start, source->end - source->start);
    return;
  }
  g_string_append(g_string_append(out, tag), element->children != NULL ? ">" : "/>");
  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    append_node(out, child);
  if (element->children != NULL)
    g_string_append_printf(out, "</%.*s>", (int)strcspn(tag + 1, SPACES), tag + 1);
}

static void append_node(GString *out, const xmlNode *node) {
  const char *content = node->content != NULL ? (const char *)node->content : "";

  if (node->type == XML_ELEMENT_NODE)
    append_element(out, node);
  else if (node->type == XML_TEXT_NODE)
    append_escaped(out, content, 0);
  else if (node->type == XML_COMMENT_NODE)
    g_string_append_printf(out, "<!--%s-->", content);
  else if (node->type == XML_CDATA_SECTION_NODE)
    g_string_append_printf(out, "<![CDATA[%s]]>", content);
  else if (node->type == XML_PI_NODE)
    g_string_append_printf(out, "<?%s %s?>", (const char *)node->name, content);
}

/* The text is UTF-8 now, whatever it was. */
static void declare_utf8(GString *out) {
  const char *end = g_str_has_prefix(out->str, "<?xml") ? strstr(out->str, "?>") : NULL;

  if (end == NULL)
    return;

  TiledSource declaration = {.tag = g_string_new_len(out->str, end - out->str)};
  Attribute stated = find_attribute(declaration.tag->str, "encoding");

  if (stated.open != NULL && g_ascii_strncasecmp(stated.open + 1, "UTF-8", strlen("UTF-8")) != 0)
    tiled_source_set(&declaration, "encoding", "UTF-8");
  g_string_prepend(g_string_erase(out, 0, end - out->str), declaration.tag->str);
  g_string_free(declaration.tag, TRUE);
}

GBytes *tiled_sources_write(const xmlNode *root, const char *text, GBytes *original) {
  g_autoptr(GString) out = g_string_new_len(text, tiled_source(root)->start - text);
  gsize size = 0;
  const char *old = g_bytes_get_data(original, &size), *line_end = memchr(old, '\n', size);
  gboolean crlf = line_end != NULL && line_end > old && line_end[-1] == '\r';

  append_element(out, root);
  g_string_append(out, tiled_source(root)->end);
  if (g_str_equal(out->str, text))
    return g_bytes_ref(original);
  declare_utf8(out);

  gboolean marked = size >= 3 && memcmp(old, BYTE_ORDER_MARK, 3) == 0;
  GString *bytes = g_string_new(marked ? BYTE_ORDER_MARK : "");

  for (const char *at = out->str; *at != '\0'; at++) {
    if (*at == '\n' && crlf)
      g_string_append_c(bytes, '\r');
    g_string_append_c(bytes, *at);
  }
  return g_string_free_to_bytes(bytes);
}
