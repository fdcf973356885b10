/* tiled-edit.h: changing XML so that all that is left alone keeps its spelling. */
#pragma once

#include "formats/import/import.h"

typedef struct {
  xmlDoc *xml;
  xmlNode *root;
  GBytes *bytes;
  char *text;          /* those as UTF-8, with LF line ends */
  GPtrArray *sources;  /* one for each element, which points at it */
  gboolean unwritable; /* a character that XML cannot hold was replaced */
} TiledEdit;

/* Clear `edit` after a failure too. */
gboolean tiled_edit_init(TiledEdit *edit, GBytes *bytes, GError **error);
void tiled_edit_clear(TiledEdit *edit);

/* The very bytes that it was given, if nothing differs. */
GBytes *tiled_edit_result(const TiledEdit *edit);

/* The first child of `parent`, which may be NULL, or the next sibling with this name. Or NULL. */
xmlNode *tiled_edit_child(const xmlNode *parent, const char *name);
xmlNode *tiled_edit_next(const xmlNode *element, const char *name);

/* The last child that has one of the names, which end with NULL; with no list, any name. */
xmlNode *tiled_edit_last(const xmlNode *parent, const char *const *names);

/* NULL when the attribute is missing. */
const char *tiled_edit_get(const xmlNode *element, const char *name);

/* A NULL `value` removes the attribute. */
void tiled_edit_set(TiledEdit *edit, xmlNode *element, const char *name, const char *value);

/* Leaves another spelling of the same number as it is. */
void tiled_edit_set_number(TiledEdit *edit, xmlNode *element, const char *name, double value);

/* Replaces all that the element holds. `text` may be NULL. */
void tiled_edit_set_text(TiledEdit *edit, xmlNode *element, const char *text);

/* A new element on a line of its own, after the child `after`, or first if that is NULL. */
xmlNode *tiled_edit_add(TiledEdit *edit, xmlNode *parent, xmlNode *after, const char *name);
void tiled_edit_move(TiledEdit *edit, xmlNode *element, xmlNode *after);

/* `element` may be NULL. */
void tiled_edit_remove(TiledEdit *edit, xmlNode *element);

/* `text` with U+FFFD for each character that XML cannot hold. */
char *tiled_edit_writable(TiledEdit *edit, const char *text);
