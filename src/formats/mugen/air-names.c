/* air-names.c: which frame each element is. */
#include "formats/mugen/air.h"

/* The next box with an area, or NULL. */
static const AirBox *next_box(const GArray *boxes, guint *index) {
  while (boxes != NULL && *index < boxes->len) {
    const AirBox *box = &g_array_index(boxes, AirBox, (*index)++);

    if (air_box_has_area(box))
      return box;
  }
  return NULL;
}

gboolean air_same_boxes(const GArray *a, const GArray *b) {
  for (guint i = 0, k = 0;;) {
    const AirBox *first = next_box(a, &i), *second = next_box(b, &k);

    if (first == NULL || second == NULL)
      return first == second;
    if (!air_same_rect(first, second))
      return FALSE;
  }
}

static gboolean are_alike(const AirElement *a, const AirElement *b) {
  for (int kind = 0; kind < AIR_KINDS; kind++)
    if (!air_same_boxes(air_element_boxes(a, kind), air_element_boxes(b, kind)))
      return FALSE;
  return a->group == b->group && a->number == b->number && a->x == b->x && a->y == b->y &&
         a->flip == b->flip;
}

static gboolean claim(Air *air, AirElement *element, const char *name) {
  const AirElement *holder = g_hash_table_lookup(air->by_frame, name);

  if (holder != NULL && !are_alike(holder, element))
    return FALSE;
  element->frame = g_string_chunk_insert_const(air->names, name);
  if (holder == NULL)
    g_hash_table_insert(air->by_frame, (gpointer)element->frame, element);
  return TRUE;
}

/* They are named after the action that spells them out, unless an earlier one has its number. */
static void name_elements(Air *air, const AirAction *action, gboolean labelled) {
  const AirAction *played = action->plays;
  int number = air_action_counts(air, played) ? played->number : action->number;

  for (guint i = 0; i < played->elements->len; i++) {
    AirElement *element = air_element(played, i);

    if ((element->label != NULL) != labelled || (labelled && claim(air, element, element->label)))
      continue;

    g_autoptr(GString) name = g_string_new(NULL);

    g_string_printf(name, "%d_%u", number, i + 1);
    while (!claim(air, element, name->str))
      g_string_append_c(name, '_');
  }
}

/* Those with no label go first, so that a label never takes their names. */
void air_name_frames(Air *air) {
  for (int labelled = FALSE; labelled <= TRUE; labelled++) {
    const AirAction *named = NULL;

    for (guint i = 0; i < air->actions->len; i++) {
      const AirAction *action = air->actions->pdata[i];

      if (air_action_counts(air, action) && action->plays != named) {
        name_elements(air, action, labelled);
        named = action->plays;
      }
    }
  }
}
