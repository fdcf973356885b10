/* scene.h: a view of a large sheet, and two ways to paint it. */
#pragma once

#include "bench/bench.h"
#include "doc/doc.h"
#include "render/render-view.h"

enum {
  SCENE_ZOOMS = 4
};

typedef struct {
  Doc *doc;
  RenderView view;
  cairo_surface_t *art; /* the sheet in Cairo's format, made once for the naive painter */
  cairo_surface_t *ours, *naive;
} Scene;

Scene *scene_new(BenchSize size);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Centres the corner of a box in mid-sheet, at one of the zooms, and wipes both pictures. */
void scene_look(Scene *scene, int zoom_index);

/* Each takes a Scene, and paints its own picture. */
void scene_paint_ours(gpointer data);
void scene_paint_naively(gpointer data);

/* Fails unless every pixel of the two pictures is the same, but for rounding. */
gboolean scene_compare(const Scene *scene, GError **error);
