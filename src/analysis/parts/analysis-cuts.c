#include "analysis/parts/analysis-cuts.h"

#include "doc/doc-shape.h"

#include <math.h>

/* How far a cut may stray from its even place, in pieces. */
#define EVEN_STRAY 0.35
/* A joint weaker than this is only a ragged edge. */
#define LEAST_STRENGTH 0.02

/* How many solid pixels each row of a box holds, as a share of the fullest. */
typedef struct {
  double *shares;
  int first, count; /* rows */
} Profile;

static Profile measure_rows(const HitloomMask *mask, HitloomRect rect, gboolean vertical) {
  HitloomRect art = doc_rect_transpose(doc_rect_from_area(hitloom_mask_bounds(mask)), vertical);
  int left = (int)MAX(rect.x, art.x);
  int right = (int)MIN(rect.x + rect.w, art.x + art.w);
  Profile profile = {.first = (int)MAX(rect.y, art.y)};
  double fullest = 1;

  profile.count = MAX((int)MIN(rect.y + rect.h, art.y + art.h) - profile.first, 0);
  profile.shares = g_new0(double, profile.count + 1);
  for (int row = 0; row < profile.count; row++) {
    int y = profile.first + row;

    for (int x = left; x < right; x++)
      profile.shares[row] += hitloom_mask_get(mask, vertical ? y : x, vertical ? x : y);
    fullest = MAX(fullest, profile.shares[row]);
  }
  for (int row = 0; row < profile.count; row++)
    profile.shares[row] /= fullest;
  return profile;
}

static double fullest_row(const Profile *profile, int from, int to) {
  double fullest = 0;

  for (int row = MAX(from, 0); row < MIN(to, profile->count); row++)
    fullest = MAX(fullest, profile->shares[row]);
  return fullest;
}

/* How good a joint the top of `row` is: a waist between two fuller stretches counts most, and
 * a sudden step a little. */
static double joint_strength(const Profile *profile, int row, int reach) {
  double above = profile->shares[row - 1];
  double below = profile->shares[row];
  double shoulders =
      MIN(fullest_row(profile, row - reach, row), fullest_row(profile, row, row + reach));

  return MAX(shoulders - MIN(above, below), 0) + fabs(above - below) / 2;
}

/* The strongest joint within `stray` rows of `aim`, the nearer the better; or -1. */
static int best_joint(const Profile *profile, double aim, double stray, int reach) {
  double best_score = LEAST_STRENGTH;
  int best = -1;

  for (int row = MAX((int)ceil(aim - stray), 1); row <= MIN(aim + stray, profile->count - 1);
       row++) {
    double score = joint_strength(profile, row, reach) * (1 - pow((row - aim) / stray, 2));

    if (score > best_score) {
      best = row;
      best_score = score;
    }
  }
  return best;
}

double *analysis_propose_cuts(const HitloomMask *mask, HitloomRect rect, guint pieces,
                              gboolean vertical) {
  HitloomRect box = doc_rect_transpose(rect, vertical);
  Profile profile = measure_rows(mask, box, vertical);
  gboolean has_art = fullest_row(&profile, 0, profile.count) > 0;
  double *cuts = g_new(double, pieces);
  double top = has_art ? profile.first : box.y;
  double bottom = has_art ? profile.first + profile.count : box.y + box.h;

  for (guint i = 0; i + 1 < pieces; i++) {
    double piece = (bottom - top) / (pieces - i);
    double aim = top + piece - profile.first;
    int joint = has_art ? best_joint(&profile, aim, EVEN_STRAY * piece, (int)piece + 1) : -1;

    top = joint >= 0 ? profile.first + joint : top + piece;
    cuts[i] = top;
  }
  g_free(profile.shares);
  return cuts;
}
