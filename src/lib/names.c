#include "names.h"

#include <string.h>

/* The slot that holds `name`, or the empty one where it belongs. FNV-1a, linear probing. */
static NameSlot *find_slot(const NameTable *table, const char *name) {
  uint32_t hash = 2166136261U;

  for (const char *letter = name; *letter != '\0'; letter++)
    hash = (hash ^ (unsigned char)*letter) * 16777619U;
  for (size_t i = hash ^ hash >> 15;; i++) {
    NameSlot *slot = &table->slots[i & (table->capacity - 1)];

    if (slot->name == NULL || strcmp(slot->name, name) == 0)
      return slot;
  }
}

void *hitloom_names_find(const NameTable *table, const char *name) {
  return name != NULL && table->count > 0 ? find_slot(table, name)->thing : NULL;
}

bool hitloom_names_add(NameTable *table, Arena *arena, const char *name, void *thing) {
  if (2 * table->count >= table->capacity) {
    NameTable larger = {NULL, table->count, table->capacity > 0 ? 2 * table->capacity : 8};

    larger.slots = hitloom_arena_allocate(arena, larger.capacity * sizeof(NameSlot));
    if (larger.slots == NULL)
      return false;
    for (size_t i = 0; i < table->capacity; i++)
      if (table->slots[i].name != NULL)
        *find_slot(&larger, table->slots[i].name) = table->slots[i];
    *table = larger;
  }
  *find_slot(table, name) = (NameSlot){name, thing};
  table->count++;
  return true;
}
