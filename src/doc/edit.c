#include "doc/edit.h"

#include "base/base-text.h"

#include <math.h>

static gboolean is_blank(const char *text) {
  while (g_ascii_isspace(*text))
    text++;
  return *text == '\0';
}

gboolean edit_ensure_part(Doc *draft, const char *name, const char *like, GError **error) {
  if (doc_find_part(draft, name) >= 0)
    return TRUE;
  if (is_blank(name))
    return base_fail(error, _("A part needs a name"));
  if (!g_utf8_validate(name, -1, NULL))
    return base_fail(error, _("A part’s name must be UTF-8 text"));

  int model = doc_find_part(draft, like);
  HitloomPartDesc part = model >= 0 ? *doc_part(draft, model) : (HitloomPartDesc){0};

  part.name = name;
  part.unlisted = false;
  doc_add_part(draft, &part);
  return TRUE;
}

gboolean edit_set_kind(Doc *draft, const char *part, const char *kind, GError **error) {
  g_autofree char *lower = g_strstrip(g_ascii_strdown(kind, -1));

  if (*lower == '\0')
    return base_fail(error, _("A part needs a kind, such as “hurt” or “hit”"));
  if (!g_utf8_validate(lower, -1, NULL))
    return base_fail(error, _("A part’s kind must be UTF-8 text"));
  if (!edit_ensure_part(draft, part, NULL, error))
    return FALSE;
  g_array_index(draft->parts, HitloomPartDesc, doc_find_part(draft, part)).kind =
      doc_intern(draft, lower);
  return TRUE;
}

void edit_drop_emptied_parts(Doc *draft, const Doc *before) {
  g_autoptr(GHashTable) touched = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < before->frames->len; i++) {
    const DocFrame *frame = doc_frame(before, i);

    if (i < draft->frames->len && frame == doc_frame(draft, i))
      continue;
    for (guint j = 0; j < frame->boxes->len; j++)
      g_hash_table_add(touched, (gpointer)doc_frame_box(frame, j)->desc.part);
  }
  for (guint i = draft->parts->len; i-- > 0;) {
    const HitloomPartDesc *part = doc_part(draft, i);

    if (part->priority == 0 && !part->has_color && part->properties == NULL &&
        part->unknown == NULL && g_hash_table_contains(touched, part->name) &&
        !doc_part_is_used(draft, part->name))
      g_array_remove_index(draft->parts, i);
  }
}

DocId edit_insert_box(Doc *draft, guint frame, guint index, const HitloomBoxDesc *desc,
                      GError **error) {
  if (doc_frame(draft, frame)->boxes->len == HITLOOM_MAX_BOXES) {
    base_fail(error, _("Frame “%s” would have more shapes than the limit of 1,024"),
              doc_frame(draft, frame)->desc.name);
    return 0;
  }
  if (!doc_shape_check(&desc->shape, error) || !edit_ensure_part(draft, desc->part, NULL, error))
    return 0;
  return doc_insert_box(draft, doc_modify_frame(draft, frame), index, desc);
}

DocId edit_add_box(Doc *draft, guint frame, const char *part, const HitloomShape *shape,
                   GError **error) {
  return edit_insert_box(draft, frame, doc_frame(draft, frame)->boxes->len,
                         &(HitloomBoxDesc){.part = part, .shape = *shape}, error);
}

static DocBox *modify_box(Doc *draft, guint frame, guint index) {
  return &g_array_index(doc_modify_frame(draft, frame)->boxes, DocBox, index);
}

gboolean edit_rename_part(Doc *draft, const char *part, const char *name, GError **error) {
  const char *old_name = doc_intern(draft, part);

  if (g_str_equal(part, name))
    return TRUE;
  if (doc_find_part(draft, name) >= 0)
    return base_fail(error, _("There is already a part named “%s”"), name);
  if (!edit_ensure_part(draft, name, part, error))
    return FALSE;
  /* The copy is last, and takes the place of its model. */
  g_array_remove_index_fast(draft->parts, doc_find_part(draft, part));
  name = doc_intern(draft, name);
  for (guint i = 0; i < draft->frames->len; i++)
    for (guint j = 0; j < doc_frame(draft, i)->boxes->len; j++)
      if (doc_frame_box(doc_frame(draft, i), j)->desc.part == old_name)
        modify_box(draft, i, j)->desc.part = name;
  return TRUE;
}

gboolean edit_set_shape(Doc *draft, guint frame, DocId id, const HitloomShape *shape,
                        GError **error) {
  int index = doc_frame_find_box(doc_frame(draft, frame), id);

  if (!doc_shape_check(shape, error))
    return FALSE;
  if (index >= 0)
    doc_box_set_shape(modify_box(draft, frame, index), shape);
  return TRUE;
}

/* The box with the `nth` of `ids`, or NULL. It lasts until the frame next changes. */
static const DocBox *nth_box(const Doc *doc, guint frame, const DocIds *ids, guint nth) {
  return doc_frame_lookup(doc_frame(doc, frame), g_array_index(ids, DocId, nth));
}

gboolean edit_move(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 offset, GError **error) {
  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = nth_box(draft, frame, ids, i);
    DocShape moved;

    if (box == NULL)
      continue;
    doc_shape_init(&moved, &box->desc.shape);
    doc_shape_translate(&moved, offset);
    if (!edit_set_shape(draft, frame, box->id, &moved.shape, error))
      return FALSE;
  }
  return TRUE;
}

static double resized(double size, double change) {
  return doc_tidy(MAX(size + change, MIN(size, 1)));
}

/* `a` and `b` are where the capsule's ends lie on the axis that changes. */
static void resize_capsule(HitloomCapsule *capsule, double *a, double *b, double change) {
  gboolean is_round = capsule->a.x == capsule->b.x && capsule->a.y == capsule->b.y;
  double *far = *a > *b ? a : b;

  if (*a != *b || (is_round && change > 0))
    *far = doc_tidy(MAX(*far + change, MIN(*a, *b)));
  else
    capsule->radius = resized(capsule->radius, change);
}

/* A corner's place on one axis, as its polygon's span there changes; it moves by hundredths. */
static double stretched(double at, double start, double size, double change) {
  return doc_tidy(at + round((at - start) * (resized(size, change) - size) / size * 100) / 100);
}

static void resize_shape(DocShape *owner, HitloomVec2 change) {
  HitloomShape *shape = &owner->shape;
  HitloomRect bounds = hitloom_shape_bounds(shape);

  if (shape->type == HITLOOM_RECT) {
    shape->rect.w = resized(shape->rect.w, change.x);
    shape->rect.h = resized(shape->rect.h, change.y);
  } else if (shape->type == HITLOOM_CIRCLE) {
    shape->circle.radius = resized(shape->circle.radius, change.x + change.y);
  } else if (shape->type == HITLOOM_CAPSULE) {
    resize_capsule(&shape->capsule, &shape->capsule.a.x, &shape->capsule.b.x, change.x);
    resize_capsule(&shape->capsule, &shape->capsule.a.y, &shape->capsule.b.y, change.y);
  } else {
    for (guint i = 0; i < shape->polygon.count; i++)
      owner->corners[i] =
          (HitloomVec2){stretched(owner->corners[i].x, bounds.x, bounds.w, change.x),
                        stretched(owner->corners[i].y, bounds.y, bounds.h, change.y)};
  }
}

gboolean edit_resize(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 change,
                     GError **error) {
  gboolean any = FALSE;

  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = nth_box(draft, frame, ids, i);
    DocShape shape;

    if (box == NULL || box->desc.shape.type == HITLOOM_POINT)
      continue;
    doc_shape_init(&shape, &box->desc.shape);
    resize_shape(&shape, change);
    if (!edit_set_shape(draft, frame, box->id, &shape.shape, error))
      return FALSE;
    any = TRUE;
  }
  return any || base_fail(error, _("A point has no size to change"));
}

void edit_delete(Doc *draft, guint frame, const DocIds *ids) {
  for (guint i = doc_frame(draft, frame)->boxes->len; i-- > 0;)
    if (doc_ids_has(ids, doc_frame_box(doc_frame(draft, frame), i)->id))
      g_array_remove_index(doc_modify_frame(draft, frame)->boxes, i);
}

DocIds *edit_duplicate(Doc *draft, guint frame, const DocIds *ids, HitloomVec2 offset,
                       GError **error) {
  g_autoptr(DocIds) copies = doc_ids_new();

  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box = nth_box(draft, frame, ids, i);

    if (box == NULL)
      continue;

    HitloomBoxDesc desc = box->desc;
    DocId copy = edit_insert_box(draft, frame, doc_frame(draft, frame)->boxes->len, &desc, error);

    if (copy == 0)
      return NULL;
    doc_ids_add(copies, copy);
  }
  return edit_move(draft, frame, copies, offset, error) ? g_steal_pointer(&copies) : NULL;
}

gboolean edit_set_part(Doc *draft, guint frame, const DocIds *ids, const char *name,
                       GError **error) {
  const char *model = NULL; /* the part that the new one is a copy of */

  for (guint i = 0; i < ids->len; i++) {
    int index = doc_frame_find_box(doc_frame(draft, frame), g_array_index(ids, DocId, i));

    if (index < 0)
      continue;

    DocBox *box = modify_box(draft, frame, index);

    if (doc_find_part(draft, name) < 0)
      model = box->desc.part;
    if (!edit_ensure_part(draft, name, model, error))
      return FALSE;
    box->desc.part = doc_intern(draft, name);
  }
  /* The copy is last, and takes the place of its emptied model. */
  if (model != NULL && !doc_part_is_used(draft, model))
    g_array_remove_index_fast(draft->parts, doc_find_part(draft, model));
  return TRUE;
}

gboolean edit_set_origin(Doc *draft, guint frame, HitloomVec2 origin, GError **error) {
  if (!doc_shape_check(&(HitloomShape){.type = HITLOOM_POINT, .point = origin}, NULL))
    return base_fail(error, _("The origin must be within the limit of ±1,000,000"));
  doc_modify_frame(draft, frame)->desc.origin = origin;
  return TRUE;
}
