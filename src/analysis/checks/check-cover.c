/* check-cover.c: shapes with no art under them, and art with no shapes over it. */
#include "analysis/checks/check.h"

enum {
  LEAST_SIDE = 4,     /* px, of a bare square or band that is worth a word */
  PATCH_PERCENT = 75, /* a bare square's side, of the side of the art's largest solid square */
  BAND_PERCENT = 30,  /* a bare band's rows, of the art's */
  SOME_PERCENT = 15,  /* of all solid pixels: bare along with such a square, or in such a band */
  MOST_PERCENT = 70   /* of all solid pixels: bare in any way */
};

static gboolean meets_art(const HitloomShape *shape, const HitloomFrameDesc *frame) {
  HitloomArea area = check_clip(hitloom_shape_bounds(shape), frame->bounds);

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      if (hitloom_mask_get(frame->mask, x, y)) {
        HitloomShape pixel = doc_shape_from_rect((HitloomRect){x, y, 1, 1});

        if (hitloom_shapes_relate(shape, &pixel) == HITLOOM_OVERLAPPING)
          return TRUE;
      }
  return FALSE;
}

static void check_off_art(Checker *checker, guint index, const DocBox *box) {
  const DocFrame *frame = doc_frame(checker->doc, index);
  HitloomRect rect = hitloom_shape_bounds(&box->desc.shape);

  if (!(check_role(checker, box) & CHECK_ON_ART) || meets_art(&box->desc.shape, &frame->desc))
    return;
  check_report(checker,
               (AnalysisFinding){ANALYSIS_OFF_ART, index, box->desc.part, doc_ids_new_one(box->id),
                                 rect.w * rect.h},
               _("“%s”, %s × %s px at %s, %s, covers no solid pixel."), box->desc.part,
               base_number(rect.w).text, base_number(rect.h).text, base_number(rect.x).text,
               base_number(rect.y).text);
}

typedef struct {
  guint64 count;
  HitloomArea square; /* the largest that is full */
} Mass;

/* `cells` has a byte for each pixel of `bounds`. */
static Mass weigh(const guint8 *cells, HitloomArea bounds) {
  g_autofree int *sides = g_new0(int, bounds.w + 1); /* of the squares that end in the last row */
  Mass mass = {0};

  for (int y = 0; y < bounds.h; y++)
    for (int x = 0, diagonal = 0; x < bounds.w; x++) {
      int above = sides[x + 1];
      int side = cells[(gsize)y * bounds.w + x] ? 1 + MIN(diagonal, MIN(above, sides[x])) : 0;

      sides[x + 1] = side;
      diagonal = above;
      mass.count += side > 0;
      if (side > mass.square.w)
        mass.square = (HitloomArea){bounds.x + x + 1 - side, bounds.y + y + 1 - side, side, side};
    }
  return mass;
}

static void erase_under(guint8 *cells, HitloomArea bounds, const HitloomShape *shape) {
  HitloomArea area = check_clip(hitloom_shape_bounds(shape), bounds);

  for (int y = area.y; y < area.y + area.h; y++) {
    guint8 *row = cells + (gsize)(y - bounds.y) * bounds.w;

    for (int x = area.x; x < area.x + area.w; x++)
      if (shape->type == HITLOOM_RECT ||
          (row[x - bounds.x] && check_shape_holds(shape, (HitloomVec2){x + 0.5, y + 0.5})))
        row[x - bounds.x] = FALSE;
  }
}

typedef struct {
  int top, rows;
  guint64 count;
} Band;

static gboolean row_has_shape(const Checker *checker, const DocFrame *frame, int y) {
  for (guint i = 0; i < frame->boxes->len; i++) {
    HitloomRect rect = hitloom_shape_bounds(&doc_frame_box(frame, i)->desc.shape);

    if ((check_role(checker, doc_frame_box(frame, i)) & CHECK_ON_ART) && rect.y < y + 1 &&
        rect.y + rect.h > y)
      return TRUE;
  }
  return FALSE;
}

/* The run of rows with no shape that holds the most art. It finds legs, which are too thin to hold
 * a large square. */
static Band find_bare_band(const Checker *checker, const DocFrame *frame, const guint8 *cells) {
  HitloomArea bounds = frame->desc.bounds;
  Band best = {0}, band = {bounds.y};

  for (int y = 0; y < bounds.h; y++) {
    if (row_has_shape(checker, frame, bounds.y + y)) {
      band = (Band){bounds.y + y + 1};
      continue;
    }
    band.rows++;
    for (int x = 0; x < bounds.w; x++)
      band.count += cells[(gsize)y * bounds.w + x];
    if (band.count > best.count)
      best = band;
  }
  return best;
}

static void judge_bare_art(Checker *checker, guint index, Mass whole, Mass bare, Band band) {
  const DocFrame *frame = doc_frame(checker->doc, index);
  double percent = 100.0 * (double)bare.count / (double)whole.count;
  gboolean has_patch =
      bare.square.w >= LEAST_SIDE && 100 * bare.square.w >= PATCH_PERCENT * whole.square.w;
  gboolean has_band = band.rows >= LEAST_SIDE &&
                      100 * band.rows >= BAND_PERCENT * frame->desc.bounds.h &&
                      100 * band.count >= SOME_PERCENT * whole.count;

  if (!has_band && percent < (has_patch ? SOME_PERCENT : MOST_PERCENT))
    return;

  AnalysisFinding finding = {ANALYSIS_UNCOVERED, index, NULL,
                             check_boxes(checker, frame, CHECK_HURT), percent};

  if (has_band && !has_patch)
    check_report(checker, finding,
                 _("%.0f%% of the art is outside every shape, and rows %d to %d have none."),
                 percent, band.top, band.top + band.rows - 1);
  else
    check_report(checker, finding,
                 _("%.0f%% of the art is outside every shape, with a solid patch of %d × %d px at "
                   "%d, %d."),
                 percent, bare.square.w, bare.square.h, bare.square.x, bare.square.y);
}

static void check_bare_art(Checker *checker, guint index) {
  const DocFrame *frame = doc_frame(checker->doc, index);
  HitloomArea bounds = frame->desc.bounds;
  g_autofree guint8 *cells = g_malloc0((gsize)bounds.w * bounds.h);

  for (int y = 0; y < bounds.h; y++)
    for (int x = 0; x < bounds.w; x++)
      cells[(gsize)y * bounds.w + x] =
          hitloom_mask_get(frame->desc.mask, bounds.x + x, bounds.y + y);

  Mass whole = weigh(cells, bounds);

  for (guint i = 0; i < frame->boxes->len; i++)
    if (check_role(checker, doc_frame_box(frame, i)) & CHECK_ON_ART)
      erase_under(cells, bounds, &doc_frame_box(frame, i)->desc.shape);
  judge_bare_art(checker, index, whole, weigh(cells, bounds),
                 find_bare_band(checker, frame, cells));
}

static gboolean has_role(const Checker *checker, const DocFrame *frame, CheckRole roles) {
  g_autoptr(DocIds) ids = check_boxes(checker, frame, roles);

  return ids->len > 0;
}

static gboolean has_solid_pixels(const DocFrame *frame) {
  return frame->desc.mask != NULL && frame->desc.bounds.w > 0;
}

static gboolean hits_by_shapes(const Doc *doc) {
  return doc->rules.test != HITLOOM_TEST_BOUNDS && doc->rules.test != HITLOOM_TEST_PIXELS;
}

void check_cover(Checker *checker, guint index) {
  const DocFrame *frame = doc_frame(checker->doc, index);

  for (guint i = 0; frame->desc.mask != NULL && i < frame->boxes->len; i++)
    check_off_art(checker, index, doc_frame_box(frame, i));
  if (hits_by_shapes(checker->doc) && has_solid_pixels(frame) &&
      has_role(checker, frame, CHECK_HURT))
    check_bare_art(checker, index);
}

void check_unboxed(Checker *checker) {
  const Doc *doc = checker->doc;
  g_autoptr(GHashTable) bodies = g_hash_table_new(NULL, NULL); /* the sprites that can be hurt */
  gboolean any_shapes = FALSE;

  for (guint i = 0; i < doc->frames->len; i++) {
    any_shapes |= doc_frame(doc, i)->boxes->len > 0;
    if (has_role(checker, doc_frame(doc, i), CHECK_HURT))
      g_hash_table_add(bodies, (gpointer)doc_frame(doc, i)->desc.sprite);
  }
  for (guint i = 0; i < doc->frames->len && hits_by_shapes(doc); i++) {
    const DocFrame *frame = doc_frame(doc, i);
    AnalysisFinding finding = {ANALYSIS_UNCOVERED, i, .severity = 100};

    if (!any_shapes && frame->desc.mask != NULL)
      check_report(checker, finding, _("No frame has a shape yet, so nothing can hit."));
    else if (has_solid_pixels(frame) && g_hash_table_contains(bodies, frame->desc.sprite) &&
             !has_role(checker, frame, CHECK_ON_ART))
      check_report(checker, finding, _("The art, %d × %d px, has no shape, but other frames do."),
                   frame->desc.bounds.w, frame->desc.bounds.h);
  }
}
