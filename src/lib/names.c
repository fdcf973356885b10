#include "names.h"

#include <string.h>

/* FNV-1a, with the high bits folded into the low. */
static uint32_t hash_name(const char *name) {
  uint32_t hash = 2166136261U;

  for (const char *letter = name; *letter != '\0'; letter++)
    hash = (hash ^ (unsigned char)*letter) * 16777619U;
  return hash ^ hash >> 15;
}

/* The slot that holds `name`, or the empty one where it belongs. */
static NameSlot *find_slot(const NameTable *table, const char *name, uint32_t hash) {
  for (size_t i = hash;; i++) {
    NameSlot *slot = &table->slots[i & (table->capacity - 1)];

    if (slot->name == NULL || (slot->hash == hash && strcmp(slot->name, name) == 0))
      return slot;
  }
}

static void fill_slot(const NameTable *table, NameSlot slot) {
  *find_slot(table, slot.name, slot.hash) = slot;
}

void *hitloom_names_find(const NameTable *table, const char *name) {
  return name != NULL && table->count > 0 ? find_slot(table, name, hash_name(name))->thing : NULL;
}

bool hitloom_names_add(NameTable *table, Arena *arena, const char *name, void *thing) {
  if (2 * table->count >= table->capacity) {
    NameTable larger = {NULL, table->count, table->capacity > 0 ? 2 * table->capacity : 8};

    larger.slots = hitloom_arena_allocate(arena, larger.capacity * sizeof(NameSlot));
    if (larger.slots == NULL)
      return false;
    for (size_t i = 0; i < table->capacity; i++)
      if (table->slots[i].name != NULL)
        fill_slot(&larger, table->slots[i]);
    *table = larger;
  }
  fill_slot(table, (NameSlot){name, thing, hash_name(name)});
  table->count++;
  return true;
}
