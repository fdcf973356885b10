#include "formats/mugen/air-wish.h"

#include "formats/export/export.h"
#include "formats/mugen/air-text.h"

static void clear_element(gpointer data) {
  for (int kind = 0; kind < AIR_KINDS; kind++)
    g_array_unref(((AirWishedElement *)data)->boxes[kind]);
}

AirWish *air_wish_new(void) {
  AirWish *wish = g_new0(AirWish, 1);

  wish->elements = g_array_new(FALSE, FALSE, sizeof(AirWishedElement));
  g_array_set_clear_func(wish->elements, clear_element);
  return wish;
}

void air_wish_free(AirWish *wish) {
  g_array_unref(wish->elements);
  g_free(wish);
}

AirWishedElement *air_wish_add(AirWish *wish, const AirElement *element) {
  AirWishedElement wished = {*element};

  for (int kind = 0; kind < AIR_KINDS; kind++)
    wished.boxes[kind] = element->lists[kind] != NULL ? g_array_ref(element->lists[kind]->boxes)
                                                      : g_array_new(FALSE, FALSE, sizeof(AirBox));
  g_array_append_val(wish->elements, wished);
  return air_wished(wish, wish->elements->len - 1);
}

gboolean air_wish_equal(const AirWish *a, const AirWish *b) {
  if (a->elements->len != b->elements->len || a->loop_start != b->loop_start)
    return FALSE;
  for (guint i = 0; i < a->elements->len; i++) {
    const AirWishedElement *first = air_wished(a, i), *second = air_wished(b, i);

    if (first->element.ticks != second->element.ticks || first->element.x != second->element.x ||
        first->element.y != second->element.y ||
        !air_same_boxes(first->boxes[AIR_CLSN1], second->boxes[AIR_CLSN1]) ||
        !air_same_boxes(first->boxes[AIR_CLSN2], second->boxes[AIR_CLSN2]))
      return FALSE;
  }
  return TRUE;
}

/* ---- New lines ---- */

void air_append_box(GString *out, AirKind kind, guint index, const AirBox *box) {
  g_string_append_printf(out, " Clsn%d[%u] = %d, %d, %d, %d", (int)kind + 1, index, box->x1,
                         box->y1, box->x2, box->y2);
  air_append_label(out, "part", box->part);
  g_string_append_c(out, '\n');
}

void air_append_list(GString *out, AirKind kind, const GArray *boxes) {
  g_string_append_printf(out, "Clsn%d: %u\n", (int)kind + 1, boxes->len);
  for (guint i = 0; i < boxes->len; i++)
    air_append_box(out, kind, i, &g_array_index(boxes, AirBox, i));
}

static void append_element(GString *out, const AirElement *element) {
  gboolean transformed = element->scale_x != 1 || element->scale_y != 1 || element->angle != 0;
  gboolean blended = transformed || element->blend[0] != '\0';

  g_string_append_printf(out, "%d,%d, %d,%d, %d", element->group, element->number, element->x,
                         element->y, element->ticks);
  if (blended || element->flip != 0)
    g_string_append_printf(out, ", %s%s", element->flip & HITLOOM_FLIP_X ? "H" : "",
                           element->flip & HITLOOM_FLIP_Y ? "V" : "");
  if (blended)
    g_string_append_printf(out, ", %s", element->blend);
  if (transformed)
    g_string_append_printf(out, ", %s,%s, %s", export_number(element->scale_x).text,
                           export_number(element->scale_y).text,
                           export_number(element->angle).text);
  air_append_label(out, "frame", element->label);
  g_string_append_c(out, '\n');
}

void air_append_elements(GString *out, const AirWish *wish) {
  for (guint i = 0; i < wish->elements->len; i++) {
    const AirWishedElement *wished = air_wished(wish, i);

    if (i > 0 && i == wish->loop_start)
      g_string_append(out, "Loopstart\n");
    for (int bit = 0; air_interpolate_words[bit] != NULL; bit++)
      if (wished->element.interpolate >> bit & 1)
        g_string_append_printf(out, "Interpolate %c%s\n",
                               g_ascii_toupper(*air_interpolate_words[bit]),
                               air_interpolate_words[bit] + 1);
    for (int kind = AIR_KINDS - 1; kind >= 0; kind--)
      if (wished->boxes[kind]->len > 0)
        air_append_list(out, kind, wished->boxes[kind]);
    append_element(out, &wished->element);
  }
}

gboolean air_name_is_number(const char *name, int *number) {
  gint64 value = 0;

  if (name == NULL || !g_ascii_string_to_signed(name, 10, -G_MAXINT, G_MAXINT, &value, NULL))
    return FALSE;

  g_autofree char *spelt = g_strdup_printf("%d", (int)value);

  *number = (int)value;
  return g_str_equal(spelt, name);
}

void air_append_action(GString *out, const char *name, const AirWish *wish, GHashTable *taken,
                       int *next) {
  int number = 0;
  gboolean is_number = air_name_is_number(name, &number);

  while (!is_number && !g_hash_table_add(taken, GINT_TO_POINTER(*next)))
    ++*next;
  g_string_append_printf(out, "\n[Begin Action %d]", is_number ? number : *next);
  air_append_label(out, "animation", is_number ? NULL : name);
  g_string_append_c(out, '\n');
  air_append_elements(out, wish);
}
