/* import-parse.c: JSON, XML and compressed data, within the limits. */
#include "formats/import/import.h"

#include <errno.h>
#include <libxml/parser.h>
#include <string.h>
#include <zlib.h>

static gboolean check_size(GBytes *bytes, GError **error) {
  return g_bytes_get_size(bytes) <= HITLOOM_MAX_FILE_BYTES ||
         base_fail(error, _("the text is longer than the limit of 64 MB"));
}

static gboolean fail_nesting(GError **error) {
  return base_fail(error, _("it is nested deeper than the limit of 64 levels"));
}

static gboolean fail_memory(GError **error) {
  return base_fail(error, _("there is not enough memory to read it"));
}

/* Aseprite leaves the control characters in its strings as they are. */
static gboolean escape_controls(const char *text, GString *escaped, GError **error) {
  gboolean in_string = FALSE, after_backslash = FALSE;
  int depth = 0;

  for (; *text != '\0'; text++) {
    if (in_string && (guint8)*text < ' ')
      g_string_append_printf(escaped, "\\u%04x", (guint)*text);
    else
      g_string_append_c(escaped, *text);
    if (*text == '"' && !after_backslash)
      in_string = !in_string;
    after_backslash = in_string && *text == '\\' && !after_backslash;
    if (!in_string)
      depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    if (depth > HITLOOM_MAX_NESTING)
      return fail_nesting(error);
  }
  return TRUE;
}

json_t *import_json(GBytes *bytes, GError **error) {
  if (!check_size(bytes, error))
    return NULL;

  g_autofree char *text = import_text(bytes);
  g_autoptr(GString) escaped = g_string_new(NULL);
  json_error_t reason;

  if (!escape_controls(text, escaped, error))
    return NULL;
  errno = 0;

  json_t *root = json_loadb(escaped->str, escaped->len, JSON_REJECT_DUPLICATES, &reason);

  if (root != NULL || (errno == ENOMEM && !fail_memory(error)))
    return root;

  g_autofree char *cause = g_utf8_make_valid(reason.text, -1);

  if (json_error_code(&reason) == json_error_premature_end_of_input)
    base_fail(error, _("line %d: the JSON is cut short"), reason.line);
  else
    base_fail(error, _("line %d: this is not valid JSON (%s)"), reason.line, cause);
  return NULL;
}

static gboolean is_too_deep(const xmlNode *node) {
  for (int depth = 1; node != NULL;) {
    if (node->type == XML_ELEMENT_NODE && depth > HITLOOM_MAX_NESTING)
      return TRUE;
    if (node->type == XML_ELEMENT_NODE && node->children != NULL) {
      node = node->children;
      depth++;
      continue;
    }
    for (; node->next == NULL && depth > 1; depth--)
      node = node->parent;
    node = node->next;
  }
  return FALSE;
}

static void explain_xml(xmlParserCtxt *parser, GError **error) {
  const xmlError *reason = xmlCtxtGetLastError(parser);
  g_autofree char *cause =
      g_utf8_make_valid(reason != NULL && reason->message != NULL ? reason->message : "", -1);

  base_fail(error, _("line %d: the XML is damaged or cut short (%s)"),
            reason != NULL ? reason->line : 1, g_strstrip(g_strdelimit(cause, "\n", ' ')));
}

/* libxml2 would print those that are about memory. */
static void ignore_error(void *data, const char *format, ...) {
}

xmlDoc *import_xml(GBytes *bytes, GError **error) {
  if (!check_size(bytes, error))
    return NULL;

  g_autofree char *text = import_text(bytes);

  /* Without entities nothing can swell, so the parser's own limits may be lifted. */
  if (strstr(text, "<!ENTITY") != NULL) {
    base_fail(error, _("the XML declares entities, which are not read"));
    return NULL;
  }
  xmlInitParser();
  xmlSetGenericErrorFunc(NULL, ignore_error);
  errno = 0;

  xmlParserCtxt *parser = xmlNewParserCtxt();
  const char *start = g_strchug(text);
  g_autoptr(xmlDoc) xml =
      xmlCtxtReadMemory(parser, start, (int)strlen(start), NULL, "UTF-8",
                        XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                            XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE | XML_PARSE_BIG_LINES);

  /* Short of memory, it may return a part of the tree. */
  if (parser == NULL || parser->errNo == XML_ERR_NO_MEMORY || (xml == NULL && errno == ENOMEM)) {
    g_clear_pointer(&xml, xmlFreeDoc);
    xmlFreeParserCtxt(g_steal_pointer(&parser));
    fail_memory(error);
    return NULL;
  }
  if (xml == NULL)
    explain_xml(parser, error);
  xmlFreeParserCtxt(parser);
  if (xml == NULL || (is_too_deep(xmlDocGetRootElement(xml)) && !fail_nesting(error)))
    return NULL;
  return g_steal_pointer(&xml);
}

gboolean import_inflate(const guint8 *data, gsize size, guint8 *out, gsize length, GError **error) {
  enum {
    ZLIB_OR_GZIP = MAX_WBITS + 32
  };
  guint8 spare = 0;
  z_stream stream = {.next_in = (guint8 *)data,
                     .avail_in = (uInt)MIN(size, G_MAXUINT),
                     .avail_out = (uInt)MIN(length, G_MAXUINT)};

  stream.next_out = length > 0 ? out : &spare;

  int status = inflateInit2(&stream, ZLIB_OR_GZIP);

  if (status == Z_OK)
    status = inflate(&stream, Z_FINISH);
  if (status == Z_BUF_ERROR && stream.avail_out == 0) {
    stream.next_out = &spare;
    stream.avail_out = 1;
    status = inflate(&stream, Z_FINISH);
  }
  inflateEnd(&stream);
  if (stream.total_out > length)
    return base_fail(error, _("compressed data holds more than its stated size"));
  if (status != Z_STREAM_END && status != Z_BUF_ERROR)
    return base_fail(error, _("compressed data is damaged"));
  return stream.total_out == length || base_fail(error, _("compressed data is cut short"));
}
