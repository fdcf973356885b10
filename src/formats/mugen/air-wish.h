/* air-wish.h: what an action should hold, in an AIR's terms, and how that is spelt in new lines. */
#pragma once

#include "formats/mugen/air.h"

typedef struct {
  AirElement element;       /* its `lists` are not used */
  GArray *boxes[AIR_KINDS]; /* AirBox */
} AirWishedElement;

typedef struct {
  GArray *elements; /* AirWishedElement */
  guint loop_start;
} AirWish;

AirWish *air_wish_new(void);
void air_wish_free(AirWish *wish);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AirWish, air_wish_free)

static inline AirWishedElement *air_wished(const AirWish *wish, guint index) {
  return &g_array_index(wish->elements, AirWishedElement, index);
}

/* Adds a copy of `element` and of its boxes. The result lasts until the next is added. */
AirWishedElement *air_wish_add(AirWish *wish, const AirElement *element);

/* Whether both would play alike, given that they have the same sprites. */
gboolean air_wish_equal(const AirWish *a, const AirWish *b);

/* ---- New lines, in ASCII with LF ---- */

void air_append_box(GString *out, AirKind kind, guint index, const AirBox *box);
void air_append_list(GString *out, AirKind kind, const GArray *boxes);
void air_append_elements(GString *out, const AirWish *wish);

/* A blank line, a header and the elements. It is numbered as it is named, if that is a number, and
 * otherwise by the first from `*next` on that is not in `taken`, which it joins. */
void air_append_action(GString *out, const char *name, const AirWish *wish, GHashTable *taken,
                       int *next);

/* Whether the name is a whole number as an AIR would spell it. */
gboolean air_name_is_number(const char *name, int *number);
