/* art-grid-detect.c: telling a sheet's grid from its pixels.
 *
 * Every way of laying whole cells across the picture is a candidate. A good one severs little
 * art, leaves few strips empty, and has a pitch at which the art repeats. Sprites that stand
 * apart give the strongest evidence, so the readings are tried in this order:
 *
 *   1. sprites apart, in cells that tile the picture or have a margin and spacing;
 *   2. sprites apart along one axis, and touching along the other;
 *   3. square tiles packed edge to edge, known by their seams.
 *
 * With none of them the picture is one sprite. */
#include "art/art-grid.h"

#include "art/art-strips.h"

enum {
  MAX_GUTTER = 16,    /* px, of margin or of spacing */
  MIN_PACKED_RUN = 6, /* tiles along each axis; fewer seams line up by chance */
};

/* How far the contrast at the seams of packed tiles must exceed any inside them. */
#define MIN_SEAM_PEAK 2.5

typedef struct {
  int margin, spacing;
  ArtStrips x, y;
} Reading;

/* ---- Sprites that stand apart ------------------------------------------------------------ */

static ArtStrips divide_apart(const ArtProfile *profile, int margin, int spacing) {
  /* After the last cell, packers repeat the margin, or the spacing, or leave nothing. */
  int tails[] = {margin, spacing, 0};
  ArtStrips best = {0};

  for (gsize i = 0; i < G_N_ELEMENTS(tails); i++) {
    ArtStrips strips =
        art_strips_divide(profile, (ArtGutters){margin, spacing, tails[i]}, art_strips_stand_apart);

    if (strips.filled > best.filled ||
        (strips.filled == best.filled && strips.likeness > best.likeness))
      best = strips;
  }
  return best;
}

static Reading read_apart(const ArtProfiles *profiles, int margin, int spacing) {
  return (Reading){margin, spacing, divide_apart(&profiles->x, margin, spacing),
                   divide_apart(&profiles->y, margin, spacing)};
}

static int count_filled(const Reading *reading) {
  return reading->x.filled * reading->y.filled;
}

static int count_cuts(const Reading *reading) {
  return reading->x.filled + reading->y.filled - 2;
}

/* Averaged over the cuts of both axes. */
static double likeness_of(const Reading *reading) {
  int across = reading->x.filled - 1, down = reading->y.filled - 1;

  return (reading->x.likeness * across + reading->y.likeness * down) / MAX(across + down, 1);
}

/* On how many of the four sides of a cell the art usually reaches the edge. */
static int count_reached_sides(const Reading *reading) {
  return (reading->x.reach[0] > 0.5) + (reading->x.reach[1] > 0.5) + (reading->y.reach[0] > 0.5) +
         (reading->y.reach[1] > 0.5);
}

static gboolean same_pitch(const Reading *a, const Reading *b) {
  return (a->x.count == 1 || a->x.pitch == b->x.pitch) &&
         (a->y.count == 1 || a->y.pitch == b->y.pitch);
}

/* Of two readings with gutters, whether `a` is the better. */
static gboolean is_better(const Reading *a, const Reading *b) {
  if (count_filled(a) != count_filled(b))
    return count_filled(a) > count_filled(b);
  if (a->x.stray + a->y.stray != b->x.stray + b->y.stray)
    return a->x.stray + a->y.stray < b->x.stray + b->y.stray;
  if (count_reached_sides(a) != count_reached_sides(b) &&
      (MAX(count_reached_sides(a), count_reached_sides(b)) == 4 || same_pitch(a, b)))
    return count_reached_sides(a) > count_reached_sides(b);
  return likeness_of(a) > likeness_of(b);
}

static gboolean proves_gutters(const ArtStrips *strips) {
  return strips->stray == 0 && strips->filled > 3 && MIN(strips->reach[0], strips->reach[1]) > 0.5;
}

/* With so many gutters to choose from, some fit a few loose sprites by chance. */
static gboolean is_convincing(const Reading *reading) {
  int cuts = count_cuts(reading);

  if (count_filled(reading) < 2 || reading->x.severed > ART_SEVERED_NOTHING ||
      reading->y.severed > ART_SEVERED_NOTHING)
    return FALSE;
  /* Art may spill into the gutters of one axis, if the other proves them. */
  if ((reading->x.stray > 0 && !proves_gutters(&reading->y)) ||
      (reading->y.stray > 0 && !proves_gutters(&reading->x)))
    return FALSE;
  return count_reached_sides(reading) == 4 || (cuts > 1 && likeness_of(reading) >= 0.7) ||
         (cuts > 4 && likeness_of(reading) >= 0.55);
}

/* The best reading with a margin or spacing; one with no cells when none convinces. */
static Reading read_with_gutters(const ArtProfiles *profiles) {
  Reading best = {0};

  for (int spacing = 0; spacing <= MAX_GUTTER; spacing++) {
    for (int margin = spacing == 0; margin <= MAX_GUTTER; margin++) {
      Reading reading = read_apart(profiles, margin, spacing);

      if (is_convincing(&reading) && is_better(&reading, &best))
        best = reading;
    }
  }
  return best;
}

/* Any sheet whose sprites have room around them can be read as having gutters. They are real
 * when plain cells miss frames or drift off them, or when the art is cut square to them. */
static gboolean gutters_are_real(const Reading *spaced, const Reading *plain) {
  if (count_filled(spaced) != count_filled(plain))
    return count_filled(spaced) > count_filled(plain);
  if (same_pitch(spaced, plain))
    return MIN(spaced->x.rim, spaced->y.rim) > 0.9;
  return count_reached_sides(spaced) == 4 ||
         (count_cuts(spaced) > 4 && likeness_of(spaced) > likeness_of(plain) + 0.15);
}

/* ---- Sprites that touch, and packed tiles ------------------------------------------------ */

/* Whether `finer` may replace an axis of a picture that its other axis shows to be a sheet. One
 * waist is no evidence, unless it makes the cells square. */
static gboolean refines(const ArtStrips *finer, const ArtStrips *strips, const ArtStrips *other) {
  gboolean evident = finer->filled > 2 || finer->severed <= ART_SEVERED_NOTHING;

  return other->count > 1 && finer->count > strips->count &&
         (finer->cell == other->cell || (strips->count == 1 && evident));
}

/* When one line of frames is followed by empty ones, the cell height that best centres it.
 * Flat cells are passed over, as a strip may simply have its art near the top. */
static int height_of_only_line(const ArtProfile *profile, int cell_width) {
  int ends = profile->art_start + profile->art_end, best = profile->length;

  for (int cell = MAX(profile->art_end, cell_width * 3 / 4); cell < profile->length; cell++)
    if (profile->length % cell == 0 && ABS(cell - ends) < ABS(best - ends))
      best = cell;
  return best;
}

/* The best reading with no margin or spacing. Each axis vouches for the other. */
static Reading read_plain(const ArtProfiles *profiles) {
  Reading reading = read_apart(profiles, 0, 0);
  ArtStrips x = art_strips_divide(&profiles->x, (ArtGutters){0}, art_strips_resemble);
  ArtStrips y = art_strips_divide(&profiles->y, (ArtGutters){0}, art_strips_resemble);

  if (refines(&x, &reading.x, &reading.y) || (count_filled(&reading) == 1 && y.count > 1 &&
                                              x.severed + y.severed <= ART_SEVERED_WHEN_APART))
    reading.x = x;
  if (refines(&y, &reading.y, &reading.x))
    reading.y = y;
  if (reading.x.count > 1 && reading.y.count == 1 && reading.y.cell >= 2 * reading.x.cell)
    reading.y.cell = height_of_only_line(&profiles->y, reading.x.cell);
  return reading;
}

/* The contrast at multiples of `cell`, against the greatest at any other place in the cell.
 * Outlines lie just inside the seams, so those places are left out. */
static double seam_peak(const ArtProfile *profile, int cell) {
  double at_seams = 0, inside = 0;

  for (int at = cell; at < profile->length; at += cell)
    at_seams += profile->lines[at].contrast;
  for (int phase = cell / 4; phase <= cell - cell / 4; phase++) {
    double sum = 0;

    for (int at = phase; at < profile->length; at += cell)
      sum += profile->lines[at].contrast;
    inside = MAX(inside, sum);
  }
  return inside > 0 ? at_seams / inside : 0; /* flat cells are enlarged pixels */
}

/* Whether each cell's outermost lines copy their neighbours, as tools extrude tiles to stop
 * them bleeding. Thick outlines look the same, so what is left must be a usual tile size. */
static gboolean is_extruded(const ArtProfile *profile, int cell) {
  gboolean has_rim = FALSE, has_detail = FALSE;

  if (cell % 8 != 2)
    return FALSE;
  for (int start = 0; start < profile->length; start += cell) {
    const ArtLine *lines = profile->lines + start;

    if (lines[1].contrast > 0 || lines[cell - 1].contrast > 0)
      return FALSE;
    has_rim |= lines[0].art > 0 || lines[cell - 1].art > 0;
    /* Art that is merely drawn at double size changes on even lines only. */
    for (int i = 3; i < cell; i += 2)
      has_detail |= lines[i].contrast > 0;
  }
  return has_rim && has_detail;
}

static gboolean are_extruded(const ArtProfiles *profiles, int cell_width, int cell_height) {
  return is_extruded(&profiles->x, cell_width) && is_extruded(&profiles->y, cell_height);
}

/* The side of the square tiles that fill the picture, or 0. The art thins at every multiple of
 * a true tile, and its colour changes at every fraction of one, so take the finest of the first
 * kind, or else the coarsest of the second. */
static int find_packed_tile(const ArtProfiles *profiles) {
  int width = profiles->x.length, height = profiles->y.length, by_color = 0;

  for (int cell = ART_MIN_CELL; cell * MIN_PACKED_RUN <= MIN(width, height); cell++) {
    if (width % cell != 0 || height % cell != 0)
      continue;

    ArtStrips x = art_strips_measure(&profiles->x, (ArtGutters){0}, cell, width / cell);
    ArtStrips y = art_strips_measure(&profiles->y, (ArtGutters){0}, cell, height / cell);
    double severed = MAX(x.severed, y.severed);

    if (MIN(x.filled, y.filled) < MIN_PACKED_RUN)
      continue;
    if (are_extruded(profiles, cell, cell) ||
        (severed <= ART_SEVERED_WHEN_PACKED && MIN(x.likeness, y.likeness) >= ART_CLOSE_LIKENESS))
      return cell;
    if (severed < 1 &&
        MIN(seam_peak(&profiles->x, cell), seam_peak(&profiles->y, cell)) >= MIN_SEAM_PEAK)
      by_color = cell;
  }
  return by_color;
}

/* ---- The verdict ------------------------------------------------------------------------- */

static ArtGrid plain_grid(const ArtProfiles *profiles, int cell_width, int cell_height) {
  if (are_extruded(profiles, cell_width, cell_height))
    return (ArtGrid){cell_width - 2, cell_height - 2, .margin = 1, .spacing = 2};
  return (ArtGrid){cell_width, cell_height};
}

static gboolean art_coincides(const BasePicture *picture, HitloomArea a, HitloomArea b) {
  for (int y = 0; y < a.h; y++)
    for (int x = 0; x < a.w; x++)
      if (base_picture_at(picture, a.x + x, a.y + y)[3] != 0 &&
          base_picture_at(picture, b.x + x, b.y + y)[3] != 0)
        return TRUE;
  return FALSE;
}

/* Profiles cannot tell frames from islands on a diagonal, or in opposite corners. */
static gboolean is_scattered(const Reading *reading, ArtGrid grid, const BasePicture *picture) {
  if (count_filled(reading) > 9)
    return FALSE;

  g_autoptr(GArray) array = art_grid_slice(&grid, picture);
  const HitloomArea *cells = (const HitloomArea *)array->data;

  if (reading->x.filled == reading->y.filled)
    return (int)array->len == reading->x.filled;
  return array->len == 2 && !art_coincides(picture, cells[0], cells[1]);
}

ArtGrid art_grid_detect(const BasePicture *picture) {
  g_auto(ArtProfiles) profiles = art_profiles_measure(picture);
  ArtGrid whole = {picture->width, picture->height};
  gint64 art = art_profile_sum(&profiles.x, 0, picture->width);

  /* Without clear pixels, a sheet of tiles cannot be told from a picture of a wall. */
  if (art == 0 || art == (gint64)255 * picture->width * picture->height)
    return whole;

  Reading plain = read_plain(&profiles), spaced = read_with_gutters(&profiles);
  gboolean has_gutters = gutters_are_real(&spaced, &plain);
  const Reading *best = has_gutters ? &spaced : &plain;
  int tile =
      has_gutters || MIN(plain.x.filled, plain.y.filled) > 2 ? 0 : find_packed_tile(&profiles);

  if (tile > 0)
    return plain_grid(&profiles, tile, tile);

  ArtGrid grid = has_gutters
                     ? (ArtGrid){spaced.x.cell, spaced.y.cell, spaced.margin, spaced.spacing}
                     : plain_grid(&profiles, plain.x.cell, plain.y.cell);

  return count_filled(best) > 1 && !is_scattered(best, grid, picture) ? grid : whole;
}
