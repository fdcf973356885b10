/* import-pack.c: laying pictures out on one sheet. The same pictures give the same sheet. */
#include "base/base-file.h"
#include "doc/doc-packed.h"
#include "formats/import/import-state.h"

#include <math.h>
#include <string.h>

typedef struct {
  guint picture;
  HitloomArea area;
} Place;

static int tallest_first(gconstpointer first, gconstpointer second) {
  return ((const Place *)second)->area.h - ((const Place *)first)->area.h;
}

static int in_picture_order(gconstpointer first, gconstpointer second) {
  return (int)((const Place *)first)->picture - (int)((const Place *)second)->picture;
}

/* Fills rows of at most `limit` px. Returns the area used, which may be too tall. */
static HitloomArea fill_rows(GArray *places, int limit) {
  HitloomArea used = {0};
  int x = 0, y = 0;

  for (guint i = 0; i < places->len && used.h <= HITLOOM_MAX_SIDE; i++) {
    HitloomArea *area = &g_array_index(places, Place, i).area;

    if (x + area->w > limit) {
      x = 0;
      y = used.h;
    }
    area->x = x;
    area->y = y;
    x += area->w;
    used.w = MAX(used.w, x);
    used.h = MAX(used.h, y + area->h);
  }
  return used;
}

/* Fills `places`, one for each picture. */
static HitloomArea lay_out(const GPtrArray *pictures, GArray *places) {
  double pixels = 0;
  int widest = 0;

  for (guint i = 0; i < pictures->len; i++) {
    const BasePicture *picture = pictures->pdata[i];
    Place place = {i, {0, 0, picture->width, picture->height}};

    g_array_append_val(places, place);
    pixels += (double)picture->width * picture->height;
    widest = MAX(widest, picture->width);
  }
  g_array_sort(places, tallest_first); /* a stable sort */

  HitloomArea used = fill_rows(places, MIN((int)sqrt(pixels) + widest, HITLOOM_MAX_SIDE));

  if (used.h > HITLOOM_MAX_SIDE)
    used = fill_rows(places, HITLOOM_MAX_SIDE);
  g_array_sort(places, in_picture_order);
  return used;
}

static void paste(BasePicture *sheet, const BasePicture *picture, HitloomArea area) {
  for (int y = 0; y < area.h; y++)
    memcpy(base_picture_at(sheet, area.x, area.y + y), base_picture_at(picture, 0, y),
           4 * (gsize)area.w);
}

gboolean import_pack(Import *import, GError **error) {
  ImportState *state = import->state;
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));

  if (state->packed->len == 0)
    return TRUE;

  HitloomArea size = lay_out(state->packed, places);

  if (size.h > HITLOOM_MAX_SIDE)
    return base_fail(error, _("the art does not fit the limit of one sheet of 16,384 px a side"));

  BasePicture *sheet = base_picture_new(size.w, size.h);

  if (sheet == NULL)
    return base_fail(error, _("there is not enough memory for the art"));
  g_ptr_array_add(state->pictures, sheet);
  for (guint i = 0; i < places->len; i++)
    paste(sheet, state->packed->pdata[i], g_array_index(places, Place, i).area);

  const char *file = doc_add_packed_image(import->doc, sheet, import->path);

  for (guint i = 0; i < state->frames->len; i++) {
    int picture = g_array_index(state->frames, ImportedFrame, i).picture;
    HitloomFrameDesc *desc = &doc_modify_frame(import->doc, i)->desc;

    if (picture < 0)
      continue;
    desc->cut.region = g_array_index(places, Place, picture).area;
    desc->image = import->doc->images->len > 1 ? file : NULL;
  }
  return TRUE;
}
