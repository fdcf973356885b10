/* aseprite-reel.h: a document's frames and animations as one row of timed frames, with tags.
 *
 * The row begins with each frame once, in order. An animation that is no run of those, or that
 * times them otherwise, gets repeats of its frames at the end. */
#pragma once

#include "formats/export/export.h"

typedef struct {
  guint frame; /* an index */
  int ms;      /* negative until an animation has timed it */
} AseShot;

typedef struct {
  GArray *shots; /* AseShot */
  json_t *tags;
} AseReel;

void ase_reel_init(AseReel *reel, Export *export);
void ase_reel_clear(AseReel *reel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AseReel, ase_reel_clear)

static inline AseShot *ase_shot(const AseReel *reel, guint index) {
  return &g_array_index(reel->shots, AseShot, index);
}

/* The list for `slices`: the origins first, and then one for each box that a part has at once. NULL
 * when cancelled. */
json_t *ase_reel_slices(const AseReel *reel, Export *export, const ExportArt *art, GError **error);

/* Sets `properties` of `object`, unless there are none. */
void ase_set_properties(json_t *object, const char *properties);

/* The same, as Aseprite spells user data: the property `data` is its text. */
void ase_set_user_data(json_t *object, const char *properties);

/* Takes over `extras`, and sets it as `hitloom` of `object` unless it is empty. */
void ase_set_extras(json_t *object, json_t *extras);

static inline json_t *ase_area(HitloomArea area) {
  return json_pack("{si si si si}", "x", area.x, "y", area.y, "w", area.w, "h", area.h);
}
