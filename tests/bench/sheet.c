#include "bench/sheet.h"

#include "doc/doc-shape.h"

#include <math.h>

enum {
  SEED = 1,
  FIGURE_RADIUS = 28,
  ANIMATION_LENGTH = 10
};

/* Solid, dashed and dotted outlines. */
static const HitloomPartDesc PARTS[] = {{.name = "head", .kind = "hurt"},
                                        {.name = "body", .kind = "hurt"},
                                        {.name = "fist", .kind = "hit"},
                                        {.name = "feet", .kind = "push"}};

/* Discs of noise with soft rims, so that there are solid, clear and translucent pixels. */
static BasePicture *draw_figures(int side, GRand *random) {
  BasePicture *picture = base_picture_new(side, side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      double dx = x % SHEET_CELL - SHEET_CELL / 2.0;
      double dy = y % SHEET_CELL - SHEET_CELL / 2.0;
      double depth = FIGURE_RADIUS - sqrt(dx * dx + dy * dy);
      guint32 color = g_rand_int(random);
      guint8 *pixel = base_picture_at(picture, x, y);

      for (int channel = 0; channel < 3; channel++)
        pixel[channel] = color >> 8 * channel;
      pixel[3] = (guint8)(255 * CLAMP(depth / 2, 0, 1));
    }
  return picture;
}

static void add_parts(Doc *draft) {
  for (guint i = 0; i < G_N_ELEMENTS(PARTS); i++)
    doc_add_part(draft, &PARTS[i]);
}

static void strew_boxes(Doc *draft, DocFrame *frame, int side, int count, GRand *random) {
  int longest = MIN(128, side / 2);

  for (int i = 0; i < count; i++) {
    int width = g_rand_int_range(random, 16, longest + 1);
    int height = g_rand_int_range(random, 16, longest + 1);
    int x = g_rand_int_range(random, 0, side - width);
    int y = g_rand_int_range(random, 0, side - height);
    HitloomBoxDesc box = {.part = PARTS[i % G_N_ELEMENTS(PARTS)].name,
                          .shape = doc_shape_from_rect((HitloomRect){x, y, width, height})};

    doc_insert_box(draft, frame, i, &box);
  }
}

Doc *sheet_new_whole(int side, int boxes) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(BasePicture) picture = draw_figures(side, random);
  Doc *doc = doc_new(G_DIR_SEPARATOR_S);
  g_autoptr(DocArt) art = doc_art_new(picture, &(HitloomCut){0}, doc->settings.alpha);
  DocFrame *frame = doc_add_frame(doc, &(HitloomFrameDesc){.name = "sheet"});

  add_parts(doc);
  doc_frame_set_art(frame, art);
  strew_boxes(doc, frame, side, boxes, random);
  return doc;
}

static void add_animation(Doc *draft, guint first) {
  DocAnimation animation = {
      {.struct_size = sizeof animation.desc, .name = doc_frame(draft, first)->desc.name},
      g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc))};

  for (guint i = first; i < MIN(first + ANIMATION_LENGTH, draft->frames->len); i++) {
    HitloomStepDesc step = {.struct_size = sizeof step, .frame = doc_frame(draft, i)->desc.name};

    g_array_append_val(animation.steps, step);
  }
  g_array_append_val(draft->animations, animation);
}

Doc *sheet_new_sliced(int frames) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  Doc *doc = doc_new(G_DIR_SEPARATOR_S);

  add_parts(doc);
  for (int i = 0; i < frames; i++) {
    g_autofree char *name = g_strdup_printf("frame_%d", i);
    g_autoptr(BasePicture) picture = draw_figures(SHEET_CELL, random);
    g_autoptr(DocArt) art = doc_art_new(picture, &(HitloomCut){0}, doc->settings.alpha);
    DocFrame *frame = doc_add_frame(doc, &(HitloomFrameDesc){.name = name});

    doc_frame_set_art(frame, art);
    strew_boxes(doc, frame, SHEET_CELL, G_N_ELEMENTS(PARTS), random);
  }
  for (int first = 0; first < frames; first += ANIMATION_LENGTH)
    add_animation(doc, first);
  return doc;
}
