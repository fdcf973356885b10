/* names.h: a hash table from names to things. It owns neither. */
#ifndef HITLOOM_NAMES_H
#define HITLOOM_NAMES_H

#include "alloc.h"

typedef struct {
  const char *name;
  void *thing;
  uint32_t hash; /* spares a look at the names, which lie all over memory */
} NameSlot;

/* Zeroed, it is empty. */
typedef struct {
  NameSlot *slots;
  size_t count, capacity;
} NameTable;

/* NULL when `name` is absent or NULL. */
void *hitloom_names_find(const NameTable *table, const char *name);

/* Adds a name that is absent. False when out of memory. */
bool hitloom_names_add(NameTable *table, Arena *arena, const char *name, void *thing);

#endif
