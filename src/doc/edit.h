/* edit.h: the plain edits of boxes and parts.
 *
 * An edit changes a draft, and knows nothing of undo, widgets or flags. `frame` is an index
 * into the draft's frames, and ids that it does not hold are passed over. After a failure the
 * draft may be half changed: drop it. */
#pragma once

#include "doc/doc-query.h"
#include "doc/doc-shape.h"

/* Makes the part unless it exists. A new one is a copy of the part `like`, or else has the
 * defaults. Fails for a blank name. */
gboolean edit_ensure_part(Doc *draft, const char *name, const char *like, GError **error);

/* Sets a part's kind, on every frame. */
gboolean edit_set_kind(Doc *draft, const char *part, const char *kind, GError **error);

/* Renames a part that exists, on every frame. Fails for a name that is blank or taken. */
gboolean edit_rename_part(Doc *draft, const char *part, const char *name, GError **error);

/* Ends an edit: unlists the parts whose last boxes it took, unless they hold the user's data. */
void edit_drop_emptied_parts(Doc *draft, const Doc *before);

/* Adds a box at `index` among the frame's, and its part if that is new. Returns its id, or 0. */
DocId edit_insert_box(Doc *draft, guint frame, guint index, const HitloomBoxDesc *desc,
                      GError **error);

/* The same, on top of the others. */
DocId edit_add_box(Doc *draft, guint frame, const char *part, const HitloomShape *shape,
                   GError **error);

gboolean edit_set_shape(Doc *draft, guint frame, DocId id, const HitloomShape *shape,
                        GError **error);
gboolean edit_move(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 offset, GError **error);

/* Moves the right and bottom sides of each shape by `change`, leaving it 1 px or more. A circle,
 * and a capsule across its length, change their radius instead. Fails for points alone. */
gboolean edit_resize(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 change,
                     GError **error);

void edit_delete(Doc *draft, guint frame, const DocIds *ids);

/* Returns the copies, or NULL. */
DocIds *edit_duplicate(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 offset,
                       GError **error);

/* Moves boxes to the part `name`. When that is new and their old part is left with no boxes,
 * this renames it. */
gboolean edit_set_part(Doc *draft, guint frame, const DocIds *ids, const char *name,
                       GError **error);

gboolean edit_set_origin(Doc *draft, guint frame, HitloomVec2 origin, GError **error);
