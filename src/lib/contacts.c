#include "contacts.h"

#include "sheet.h"

#include <string.h>

/* Ties go by the file order of one sprite and then of the other. Which one leads must not
 * depend on which is called A, so it is the one further left, or else higher, and so on. */
static bool sprite_leads(const HitloomSprite *one, const HitloomSprite *other) {
  const double ours[] = {one->pose.x,     one->pose.y,     one->pose.flip,
                         one->pose.scale, one->pose.angle, (double)one->frame->box_count};
  const double theirs[] = {other->pose.x,     other->pose.y,     other->pose.flip,
                           other->pose.scale, other->pose.angle, (double)other->frame->box_count};

  for (size_t i = 0; i < sizeof ours / sizeof *ours; i++)
    if (ours[i] != theirs[i])
      return ours[i] < theirs[i];

  int order = strcmp(one->frame->desc.name, other->frame->desc.name);

  for (size_t i = 0; order == 0 && i < one->frame->box_count; i++)
    order = strcmp(one->frame->boxes[i].desc.part, other->frame->boxes[i].desc.part);
  return order < 0;
}

ContactList hitloom_contacts_begin(const HitloomSprite *a, const HitloomSprite *b,
                                   HitloomContact *items, size_t capacity) {
  return (ContactList){.items = items, .capacity = capacity, .b_leads = sprite_leads(b, a)};
}

static int64_t summed_priority(const HitloomContact *contact) {
  return (int64_t)contact->box_a->part->desc.priority + contact->box_b->part->desc.priority;
}

bool hitloom_contact_precedes(const ContactList *list, const HitloomContact *first,
                              const HitloomContact *second) {
  if (summed_priority(first) != summed_priority(second))
    return summed_priority(first) > summed_priority(second);
  if (first->depth != second->depth)
    return first->depth > second->depth;
  /* A frame's boxes lie in one array, in file order. */
  if (first->box_b != second->box_b && (list->b_leads || first->box_a == second->box_a))
    return first->box_b < second->box_b;
  return first->box_a < second->box_a;
}

/* Puts `contact` into the heap of the first `count` items, whose top is free. */
static void sift_down(ContactList *list, HitloomContact contact, size_t count) {
  HitloomContact *items = list->items;
  size_t hole = 0;

  for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
    if (child + 1 < count && hitloom_contact_precedes(list, &items[child], &items[child + 1]))
      child++;
    if (!hitloom_contact_precedes(list, &contact, &items[child]))
      break;
    items[hole] = items[child];
  }
  items[hole] = contact;
}

void hitloom_contacts_add(ContactList *list, const HitloomContact *contact) {
  HitloomContact *items = list->items;

  list->total++;
  if (list->count < list->capacity) {
    size_t hole = list->count++;

    for (; hole > 0 && hitloom_contact_precedes(list, &items[(hole - 1) / 2], contact);
         hole = (hole - 1) / 2)
      items[hole] = items[(hole - 1) / 2];
    items[hole] = *contact;
  } else if (hitloom_contact_precedes(list, contact, &items[0])) {
    sift_down(list, *contact, list->count);
  }
}

void hitloom_contacts_sort(ContactList *list) {
  for (size_t count = list->count; count > 1; count--) {
    HitloomContact displaced = list->items[count - 1];

    list->items[count - 1] = list->items[0];
    sift_down(list, displaced, count - 1);
  }
}
