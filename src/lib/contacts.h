/* contacts.h: keeping the first contacts of the stable order in a caller's buffer. */
#ifndef HITLOOM_CONTACTS_H
#define HITLOOM_CONTACTS_H

#include "hitloom.h"

typedef struct {
  HitloomContact *items; /* until sorted, a heap with the last in order on top */
  size_t count, capacity;
  size_t total;
  bool b_leads; /* file order goes by B's shapes first */
} ContactList;

ContactList hitloom_contacts_begin(const HitloomSprite *a, const HitloomSprite *b,
                                   HitloomContact *items, size_t capacity);

/* Whether `first` comes before `second`. Both have boxes. */
bool hitloom_contact_precedes(const ContactList *list, const HitloomContact *first,
                              const HitloomContact *second);

/* Needs a capacity above zero. */
void hitloom_contacts_add(ContactList *list, const HitloomContact *contact);
void hitloom_contacts_sort(ContactList *list);

#endif
