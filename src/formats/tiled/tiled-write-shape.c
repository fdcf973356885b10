/* tiled-write-shape.c: a shape as the geometry of an object. */
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-write.h"

#include <math.h>

#define CURVE_TOLERANCE 0.1 /* pixels */

/* Makes the object one of this form, with NULL for a rectangle. Returns the child that says so. */
static xmlNode *set_form(TiledEdit *edit, xmlNode *object, const char *form, HitloomRect box) {
  static const char *const forms[] = {"ellipse", "capsule", "point", "polygon", "polyline"};

  tiled_edit_set_number(edit, object, "x", box.x);
  tiled_edit_set_number(edit, object, "y", box.y);
  if (box.w > 0) {
    tiled_edit_set_number(edit, object, "width", box.w);
    tiled_edit_set_number(edit, object, "height", box.h);
  } else {
    tiled_edit_set(edit, object, "width", NULL);
    tiled_edit_set(edit, object, "height", NULL);
  }
  tiled_edit_set(edit, object, "rotation", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
    if (g_strcmp0(forms[i], form) != 0)
      tiled_edit_remove(edit, tiled_edit_child(object, forms[i]));

  xmlNode *child = form != NULL ? tiled_edit_child(object, form) : NULL;

  if (form != NULL && child == NULL)
    child = tiled_edit_add(edit, object, tiled_edit_last(object, NULL), form);
  return child;
}

/* The corners are measured from `zero`, and the object stands at `at`. */
static void write_polygon(TiledEdit *edit, xmlNode *object, HitloomVec2 at, HitloomPolygon polygon,
                          HitloomVec2 zero) {
  g_autoptr(GString) points = g_string_new(NULL);

  for (gsize i = 0; i < polygon.count; i++)
    g_string_append_printf(points, "%s%s,%s", i > 0 ? " " : "",
                           export_number(polygon.corners[i].x - zero.x).text,
                           export_number(polygon.corners[i].y - zero.y).text);
  tiled_edit_set(edit, set_form(edit, object, "polygon", (HitloomRect){at.x, at.y}), "points",
                 points->str);
}

/* Tiled has upright capsules from version 1.12, which an object that is one already may stay.
 * Returns the note for any other. */
static char *write_capsule(TiledTarget *target, xmlNode *object, HitloomCapsule capsule) {
  HitloomVec2 end = {capsule.b.x - capsule.a.x, capsule.b.y - capsule.a.y};
  double radius = capsule.radius;
  DocShape outline;

  if (tiled_edit_child(object, "capsule") != NULL && MIN(end.x, end.y) == 0 && end.x != end.y) {
    set_form(&target->edit, object, "capsule",
             (HitloomRect){capsule.a.x - radius, capsule.a.y - radius, end.x + 2 * radius,
                           end.y + 2 * radius});
    return NULL;
  }
  tiled_capsule_polygon(end, radius, &outline);
  write_polygon(&target->edit, object, capsule.a, outline.shape.polygon, (HitloomVec2){0, 0});
  return g_strdup_printf("%s,%s,%s", export_number(end.x).text, export_number(end.y).text,
                         export_number(radius).text);
}

static void write_projected(TiledTarget *target, xmlNode *object, const HitloomShape *shape,
                            const char *where) {
  g_autoptr(GArray) outline = export_outline(shape, CURVE_TOLERANCE);
  HitloomVec2 *corners = &g_array_index(outline, HitloomVec2, 0);
  HitloomPolygon polygon = {corners, outline->len};

  /* An outline may have been turned around. */
  for (guint i = 0; i < outline->len; i++) {
    gboolean as_it_is = shape->type == HITLOOM_POLYGON && shape->polygon.count == outline->len;

    corners[i] =
        tiled_view_unproject(&target->view, as_it_is ? shape->polygon.corners[i] : corners[i]);
  }
  if (shape->type == HITLOOM_POINT)
    set_form(&target->edit, object, "point", (HitloomRect){corners[0].x, corners[0].y});
  else
    write_polygon(&target->edit, object, corners[0], polygon, corners[0]);
  if (shape->type != HITLOOM_POINT && shape->type != HITLOOM_POLYGON)
    export_loss(target->export, where, _("On an isometric grid, a shape becomes a polygon"));
}

void tiled_write_shape(TiledTarget *target, xmlNode *object, const HitloomShape *shape,
                       const char *where) {
  TiledEdit *edit = &target->edit;
  const HitloomCircle *circle = &shape->circle;
  g_autofree char *note = NULL;

  if (target->view.isometric)
    write_projected(target, object, shape, where);
  else if (shape->type == HITLOOM_RECT)
    set_form(edit, object, NULL, shape->rect);
  else if (shape->type == HITLOOM_CIRCLE)
    set_form(edit, object, "ellipse",
             (HitloomRect){circle->center.x - circle->radius, circle->center.y - circle->radius,
                           2 * circle->radius, 2 * circle->radius});
  else if (shape->type == HITLOOM_CAPSULE)
    note = write_capsule(target, object, shape->capsule);
  else if (shape->type == HITLOOM_POLYGON)
    write_polygon(edit, object, shape->polygon.corners[0], shape->polygon,
                  shape->polygon.corners[0]);
  else
    set_form(edit, object, "point", (HitloomRect){shape->point.x, shape->point.y});
  tiled_write_note(target, object, TILED_NOTE_CAPSULE, note);
}
