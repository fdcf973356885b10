/* callbacks.c: a module with no imports cannot call JavaScript, so these callbacks keep what they
 * are given in a list, which JavaScript reads afterwards. */
#include "hitloom.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  void **items;
  size_t count, capacity;
  bool failed; /* an item was lost for want of memory */
} List;

typedef struct {
  HitloomDrawItem item;
  HitloomVec2 corners[];
} KeptDrawItem;

typedef void (*WarnFunc)(void *user, HitloomWarning warning, const char *message);

/* Returns room for one more item, or NULL. */
static void *append(List *list, size_t bytes) {
  if (list->count == list->capacity) {
    size_t capacity = 2 * list->capacity + 16;
    void **items = realloc(list->items, capacity * sizeof *items);

    if (items != NULL) {
      list->items = items;
      list->capacity = capacity;
    }
  }

  void *item = list->count < list->capacity ? malloc(bytes) : NULL;

  if (item != NULL)
    list->items[list->count++] = item;
  else
    list->failed = true;
  return item;
}

static void keep_draw_item(void *list, const HitloomDrawItem *item) {
  size_t count = item->shape.type == HITLOOM_POLYGON ? item->shape.polygon.count : 0;
  KeptDrawItem *kept = append(list, sizeof *kept + count * sizeof(HitloomVec2));

  if (kept == NULL)
    return;
  kept->item = *item;
  if (count > 0) {
    memcpy(kept->corners, item->shape.polygon.corners, count * sizeof(HitloomVec2));
    kept->item.shape.polygon.corners = kept->corners;
  }
}

static void keep_warning(void *list, HitloomWarning warning, const char *message) {
  size_t bytes = strlen(message) + 1;
  char *kept = append(list, bytes);

  (void)warning;
  if (kept != NULL)
    memcpy(kept, message, bytes);
}

/* The two callbacks. Each takes a list as its `user`. */
HitloomDrawFunc hitloom_js_draw_keeper(void) {
  return keep_draw_item;
}

WarnFunc hitloom_js_warning_keeper(void) {
  return keep_warning;
}

/* NULL when out of memory. */
List *hitloom_js_list_new(void) {
  return calloc(1, sizeof(List));
}

bool hitloom_js_list_failed(const List *list) {
  return list->failed;
}

/* NULL past the end. */
void *hitloom_js_list_item(const List *list, size_t index) {
  return index < list->count ? list->items[index] : NULL;
}

void hitloom_js_list_free(List *list) {
  for (size_t i = 0; i < list->count; i++)
    free(list->items[i]);
  free(list->items);
  free(list);
}
