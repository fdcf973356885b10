#include "formats/mugen/air-patch.h"

static const AirBox *box_at(const GArray *boxes, guint index) {
  return &g_array_index(boxes, AirBox, index);
}

/* ---- One list ---- */

/* Each corner stays where the line has it. */
static void move_box(AirText *text, const AirBox *old, const AirBox *wished) {
  HitloomRect rect = air_box_rect(wished);
  int left = (int)rect.x, top = (int)rect.y;
  int right = left + (int)rect.w, bottom = top + (int)rect.h;
  gboolean left_first = old->x1 < old->x2, top_first = old->y1 < old->y2;
  const int was[] = {old->x1, old->y1, old->x2, old->y2};
  const int now[] = {left_first ? left : right, top_first ? top : bottom, left_first ? right : left,
                     top_first ? bottom : top};

  for (guint i = 0; i < G_N_ELEMENTS(was); i++)
    if (was[i] != now[i])
      air_text_set_value(text, old->line, '=', i, now[i]);
  if (g_strcmp0(old->part, wished->part) != 0)
    air_text_set_label(text, old->line, "part", wished->part);
}

static gboolean is_among(const AirBox *box, const GArray *boxes, guint from) {
  for (guint i = from; i < boxes->len; i++)
    if (air_same_rect(box, box_at(boxes, i)))
      return TRUE;
  return FALSE;
}

/* Boxes with no area are in no document, so their lines stay. Returns the new count. */
static guint patch_boxes(AirText *text, const AirBoxList *list, AirKind kind,
                         const GArray *wished) {
  guint next = 0, count = 0, last_line = list->line;

  for (guint i = 0; i < list->boxes->len; i++) {
    const AirBox *old = box_at(list->boxes, i);

    last_line = old->line;
    if (air_box_has_area(old) && is_among(old, wished, next)) {
      while (!air_same_rect(old, box_at(wished, next)))
        air_append_box(air_text_before(text, old->line), kind, count++, box_at(wished, next++));
      next++;
    } else if (air_box_has_area(old)) {
      if (next == wished->len || is_among(box_at(wished, next), list->boxes, i + 1)) {
        air_text_delete(text, old->line);
        continue;
      }
      move_box(text, old, box_at(wished, next++));
    }
    if (count != i)
      air_text_set_value(text, old->line, '[', 0, (int)count);
    count++;
  }
  while (next < wished->len)
    air_append_box(air_text_after(text, last_line), kind, count++, box_at(wished, next++));
  return count;
}

/* When as many boxes are wished as there are, each line keeps its box. */
static gboolean move_boxes(AirText *text, const GArray *boxes, const GArray *wished) {
  for (guint i = 0; i < boxes->len; i++)
    if (boxes->len != wished->len || !air_box_has_area(box_at(boxes, i)))
      return FALSE;
  for (guint i = 0; i < boxes->len; i++)
    if (!air_same_rect(box_at(boxes, i), box_at(wished, i)))
      move_box(text, box_at(boxes, i), box_at(wished, i));
  return boxes->len > 0;
}

/* `hides` says whether the header must stay even when it counts nothing. */
static void patch_list(AirText *text, const AirBoxList *list, AirKind kind, const GArray *wished,
                       gboolean hides) {
  if (air_same_boxes(list->boxes, wished) || move_boxes(text, list->boxes, wished))
    return;

  guint count = patch_boxes(text, list, kind, wished);

  if (count == 0 && !hides)
    air_text_delete(text, list->line);
  else
    air_text_set_value(text, list->line, ':', 0, (int)count);
}

/* ---- One action ---- */

/* What a list should hold: what it has, while any element that it covers still wants that, and
 * otherwise what the first of them, at `first`, wants. */
static const GArray *wish_for_list(const AirAction *action, const AirWish *wish, AirKind kind,
                                   guint first) {
  const AirBoxList *list = air_element(action, first)->lists[kind];

  for (guint i = first; list->is_default && i < wish->elements->len; i++) {
    const AirBoxList *other = air_element(action, i)->lists[kind];

    if (other != list && other->is_default)
      break;
    if (other == list && air_same_boxes(list->boxes, air_wished(wish, i)->boxes[kind]))
      return list->boxes;
  }
  return air_wished(wish, first)->boxes[kind];
}

static guint count_lists(const AirText *text, guint from, guint end, AirKind kind,
                         gboolean defaults) {
  guint count = 0;

  for (guint i = from; i < end; i++) {
    AirLine line = air_text_read(text, i);

    count += line.type == AIR_LINE_LIST && line.kind == kind && (line.is_default || !defaults);
  }
  return count;
}

static void patch_kind(AirText *text, const AirAction *action, const AirWish *wish, AirKind kind) {
  gboolean has_default = count_lists(text, action->line, action->end, kind, TRUE) > 0;
  const AirBoxList *shared = NULL;
  const GArray *in_force = NULL; /* what `shared` holds once it is patched */

  for (guint i = 0, from = action->line; i < wish->elements->len; i++) {
    const AirElement *element = air_element(action, i);
    const AirBoxList *list = element->lists[kind];
    const GArray *wished = air_wished(wish, i)->boxes[kind];

    if (list != NULL && list->is_default && list != shared) {
      shared = list;
      in_force = wish_for_list(action, wish, kind, i);
      patch_list(text, list, kind, in_force, TRUE);
    }
    if (list != NULL && !list->is_default)
      patch_list(text, list, kind, wished,
                 has_default || count_lists(text, from, element->line, kind, FALSE) > 1);
    else if (!air_same_boxes(in_force, wished))
      air_append_list(air_text_before(text, element->line), kind, wished);
    from = element->line;
  }
}

static void patch_loop(AirText *text, const AirAction *action, guint loop_start) {
  for (guint line = action->line; line < action->end; line++)
    if (air_text_read(text, line).type == AIR_LINE_LOOP_START)
      air_text_delete(text, line);
  if (loop_start > 0)
    g_string_append(air_text_after(text, air_element(action, loop_start - 1)->line), "Loopstart\n");
}

void air_patch_action(AirText *text, const AirAction *action, const AirWish *wish) {
  enum {
    FIRST_VALUE = 2 /* after the sprite's group and number */
  };

  patch_kind(text, action, wish, AIR_CLSN2);
  patch_kind(text, action, wish, AIR_CLSN1);
  for (guint i = 0; i < wish->elements->len; i++) {
    const AirElement *old = air_element(action, i), *wished = &air_wished(wish, i)->element;
    const int was[] = {old->x, old->y, old->ticks}, now[] = {wished->x, wished->y, wished->ticks};

    for (guint k = 0; k < G_N_ELEMENTS(was); k++)
      if (was[k] != now[k])
        air_text_set_value(text, old->line, 0, FIRST_VALUE + k, now[k]);
  }
  if (wish->loop_start != action->loop_start)
    patch_loop(text, action, wish->loop_start);
}

void air_replace_action(AirText *text, const AirAction *action, const AirWish *wish) {
  for (guint line = action->line + 1; line < action->end; line++)
    if (air_text_read(text, line).type > AIR_LINE_ACTION)
      air_text_delete(text, line);
  air_append_elements(air_text_after(text, action->line), wish);
}
