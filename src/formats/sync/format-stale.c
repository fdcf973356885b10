#include "formats/sync/format-stale.h"

#include "art/art-fingerprint.h"

#include <string.h>

gboolean format_stale_describes(const char *stored, const char *current) {
  if (stored == NULL)
    return TRUE;

  g_autofree char *own = g_strndup(stored, strcspn(stored, "?"));

  return g_str_equal(own, current) || (art_print_parse(own).box.w == 0 && !g_str_equal(own, "0x0"));
}

static void append_runs(GString *text, const HitloomMask *mask, HitloomArea bounds) {
  bool solid = false;
  guint run = 0;

  for (int y = bounds.y; y < bounds.y + bounds.h; y++)
    for (int x = bounds.x; x < bounds.x + bounds.w; x++, run++)
      if (hitloom_mask_get(mask, x, y) != solid) {
        g_string_append_printf(text, ",%u", run);
        solid = !solid;
        run = 0;
      }
  g_string_append_printf(text, ",%u", run);
}

void format_stale_remember(const Doc *draft, DocFrame *frame) {
  HitloomFrameDesc *desc = &frame->desc;
  HitloomArea bounds = desc->bounds;

  if (strchr(desc->fingerprint, '?') != NULL)
    return;

  g_autoptr(GString) text = g_string_new(desc->fingerprint);

  g_string_append_c(text, '?');
  if (desc->has_bounds)
    g_string_append_printf(text, "%d,%d,%d,%d", bounds.x, bounds.y, bounds.w, bounds.h);
  if (desc->mask != NULL)
    append_runs(text, desc->mask, bounds);
  desc->fingerprint = doc_intern(draft, text->str);
}

static gboolean parse_bounds(GStrv numbers, HitloomArea *bounds) {
  guint64 values[4];

  for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
    if (numbers[i] == NULL ||
        !g_ascii_string_to_unsigned(numbers[i], 10, 0, HITLOOM_MAX_SIDE, &values[i], NULL))
      return FALSE;
  *bounds = (HitloomArea){(int)values[0], (int)values[1], (int)values[2], (int)values[3]};
  return (bounds->w > 0) == (bounds->h > 0) &&
         MAX(bounds->x + bounds->w, bounds->y + bounds->h) <= HITLOOM_MAX_SIDE;
}

/* NULL unless the runs fill the bounds. */
static DocArt *parse_mask(GStrv runs, HitloomArea bounds) {
  guint64 done = 0, total = (guint64)bounds.w * bounds.h;
  g_autoptr(BasePicture) picture = base_picture_new(MAX(1, bounds.w), MAX(1, bounds.h));

  for (guint i = 0; picture != NULL && runs[i] != NULL; i++) {
    guint64 run = 0;

    if (!g_ascii_string_to_unsigned(runs[i], 10, 0, total - done, &run, NULL))
      return NULL;
    if (i % 2 == 1)
      memset(picture->rgba + 4 * done, 255, 4 * run);
    done += run;
  }

  HitloomCut cut = {.width = MAX(1, bounds.x + bounds.w),
                    .height = MAX(1, bounds.y + bounds.h),
                    .offset_x = bounds.x,
                    .offset_y = bounds.y};

  if (picture == NULL || done != total)
    return NULL;
  cut.region = (HitloomArea){0, 0, picture->width, picture->height};

  g_autoptr(DocArt) drawn = doc_art_new(picture, &cut, 255);

  return doc_art_new_from_mask(doc_art_mask(drawn));
}

void format_stale_restore(const Doc *draft, DocFrame *frame) {
  HitloomFrameDesc *desc = &frame->desc;
  const char *mark = desc->fingerprint != NULL ? strchr(desc->fingerprint, '?') : NULL;

  if (mark == NULL)
    return;

  g_autofree char *own = g_strndup(desc->fingerprint, mark - desc->fingerprint);
  g_auto(GStrv) numbers = g_strsplit(mark + 1, ",", -1);

  g_clear_pointer(&frame->art, doc_art_unref);
  desc->fingerprint = doc_intern(draft, own);
  desc->mask = NULL;
  desc->has_bounds = parse_bounds(numbers, &desc->bounds);
  if (!desc->has_bounds) {
    desc->bounds = (HitloomArea){0};
  } else if (numbers[4] != NULL) {
    g_autoptr(DocArt) art = parse_mask(numbers + 4, desc->bounds);

    if (art != NULL)
      doc_frame_set_art(frame, art);
  }
}
