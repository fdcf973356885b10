/* analysis-body.c: parts are found on a typical frame, and then looked for on the others. */
#include "analysis/parts/analysis-body.h"

#include "analysis/parts/analysis-cuts.h"
#include "analysis/parts/analysis-figure.h"
#include "analysis/parts/analysis-parts.h"
#include "base/base-work.h"
#include "doc/doc-shape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Misfits beyond which a head is another's, and a lower part has changed its shape. */
#define OTHER_HEAD 0.55
#define OTHER_SHAPE 0.45
/* How much better a mirrored head must fit, to be believed. */
#define MIRROR_COST 0.05
/* An edge that moves less than this share of the figure's height, or by one pixel, stays. */
#define JITTER 0.05

enum {
  CANDIDATES = 15 /* frames from which the typical one is chosen */
};

typedef struct {
  const Doc *doc;
  const GArray *frames;
  const HitloomRect *within; /* for each frame; or NULL */
  guint count, thin;
  guint above_neck; /* how many of the parts are; 0 with no head */
} Job;

/* The parts as found on one frame. */
typedef struct {
  HitloomArea *parts;
  AnalysisPatch *patches; /* of each part */
  AnalysisPatch head;     /* of all that is above the neck, or else of the first part */
  HitloomArea head_area;
  HitloomVec2 origin;
} Model;

static gboolean mentions(const char *name, const char *word) {
  g_autofree char *lower = g_ascii_strdown(name, -1);

  return strstr(lower, word) != NULL;
}

/* Names may be in any language, so a short list has a head first unless it says otherwise. */
static guint count_above_neck(const char *const *names, guint count) {
  for (guint i = count - 1; i > 0; i--)
    if (mentions(names[i - 1], "head") || mentions(names[i - 1], "face"))
      return i;
  return count > 1 && count <= 3 && !mentions(names[0], "body") && !mentions(names[0], "torso");
}

static guint head_parts(const Job *job) {
  return MAX(job->above_neck, 1);
}

static const DocFrame *nth_frame(const Job *job, guint nth) {
  return doc_frame(job->doc, g_array_index(job->frames, guint, nth));
}

static AnalysisFigure *nth_figure(const Job *job, guint nth) {
  const DocFrame *frame = nth_frame(job, nth);

  return analysis_figure_new(
      frame, job->within != NULL ? job->within[nth] : doc_rect_from_area(frame->desc.bounds),
      job->thin);
}

static int bottom_of(HitloomArea area) {
  return area.y + area.h;
}

/* The parts from this frame alone. A figure too short for them all leaves the last ones empty. */
static void lay_out(const Job *job, const AnalysisFigure *figure, HitloomArea *parts) {
  int neck = job->above_neck > 0 ? analysis_figure_neck(figure) : figure->crown_y;
  int top = job->above_neck > 0 ? figure->crown_y : figure->solid->area.y;

  memset(parts, 0, job->count * sizeof *parts);
  for (guint i = 0; i < job->count && top < figure->ground; i++) {
    gboolean is_head = i < job->above_neck;
    guint pieces = (is_head ? job->above_neck : job->count) - i;
    int end = is_head ? neck : figure->ground;
    int bottom = pieces > 1 ? analysis_figure_joint(figure, top, end, pieces) : end;

    bottom = MAX(MIN(bottom, figure->ground - (int)(job->count - 1 - i)), top + 1);
    if (i + 1 == job->count)
      parts[i] = analysis_figure_stance(figure, top, bottom);
    else if (i + 1 == job->above_neck)
      parts[i] = analysis_figure_head(figure, top, bottom);
    else
      parts[i] =
          analysis_figure_mass(figure, top, bottom, is_head ? figure->crown_x : figure->middle);
    top = bottom;
  }
}

static void model_free(Model *model) {
  g_free(model->parts);
  g_free(model->patches);
  g_free(model);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

static Model *model_new(const Job *job, guint nth, const AnalysisFigure *figure) {
  Model *model = g_new0(Model, 1);

  model->parts = g_new(HitloomArea, job->count);
  model->patches = g_new(AnalysisPatch, job->count);
  model->origin = nth_frame(job, nth)->desc.origin;
  lay_out(job, figure, model->parts);

  HitloomRect head = doc_rect_from_area(model->parts[0]);

  for (guint i = 0; i < job->count; i++) {
    analysis_patch_take(&model->patches[i], &figure->art, model->parts[i]);
    if (i < job->above_neck && model->parts[i].h > 0)
      head = doc_rect_union(head, doc_rect_from_area(model->parts[i]));
  }
  model->head_area = analysis_area_within(figure->solid->area, head);
  analysis_patch_take(&model->head, &figure->art, model->head_area);
  return model;
}

static int unlikeness(const Job *job, const Model *a, const Model *b) {
  HitloomArea last_a = a->parts[job->count - 1];
  HitloomArea last_b = b->parts[job->count - 1];
  int widths = 0;

  for (guint i = 0; i + 1 < job->count; i++)
    widths += abs(a->parts[i].w - b->parts[i].w);
  return widths + 2 * abs(a->head_area.h - b->head_area.h) +
         abs(bottom_of(last_a) - a->head_area.y - bottom_of(last_b) + b->head_area.y);
}

/* Of some frames spread through the list, the one whose parts and height are most like the rest,
 * so that one raised sword misleads nothing. NULL when none of them has art. */
static Model *typical_model(const Job *job) {
  g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func((GDestroyNotify)model_free);
  guint tries = MIN(job->frames->len, CANDIDATES);
  int least = G_MAXINT;
  guint best = 0;

  for (guint i = 0; i < tries && base_work_wanted(); i++) {
    guint nth = i * job->frames->len / tries;
    g_autoptr(AnalysisFigure) figure = nth_figure(job, nth);

    if (figure != NULL)
      g_ptr_array_add(models, model_new(job, nth, figure));
  }
  for (guint i = 0; i < models->len; i++) {
    int sum = 0;

    for (guint j = 0; j < models->len; j++)
      sum += unlikeness(job, models->pdata[i], models->pdata[j]);
    if (sum < least) {
      least = sum;
      best = i;
    }
  }
  return models->len > 0 ? g_ptr_array_steal_index(models, best) : NULL;
}

/* A model's head on another frame. */
typedef struct {
  const Model *model;
  AnalysisPlace place;
  gboolean mirrored;
  int dx, dy; /* from the model's origin to this frame's */
} Match;

static Match match_head(const Job *job, guint nth, const AnalysisFigure *figure,
                        const Model *model) {
  if (model == NULL)
    return (Match){.place.misfit = 1};

  HitloomVec2 origin = nth_frame(job, nth)->desc.origin;
  Match match = {model, .dx = (int)lround(origin.x - model->origin.x),
                 .dy = (int)lround(origin.y - model->origin.y)};
  int x = model->head_area.x + match.dx;
  int y = model->head_area.y + match.dy;
  AnalysisArt art = figure->art;

  match.place = analysis_patch_find(&model->head, &art, x, y, ANALYSIS_ANYWHERE);
  if (match.place.misfit > 3 * MIRROR_COST) {
    AnalysisPatch mirrored = model->head;

    analysis_patch_mirror(&mirrored);

    AnalysisPlace place = analysis_patch_find(&mirrored, &art, x, y, ANALYSIS_ANYWHERE);

    match.mirrored = place.misfit + MIRROR_COST < match.place.misfit;
    match.place = match.mirrored ? place : match.place;
  }
  if (figure->ground - match.place.y - model->head.h < (int)(job->count - head_parts(job)) ||
      model->parts[job->count - 1].h == 0 ||
      !analysis_area_has(figure->solid->area, match.place.x + model->head.w / 2,
                         match.place.y + model->head.h / 2))
    match.place.misfit = 1;
  return match;
}

/* The model's part, where it would be if it moved with the head. */
static HitloomArea carry(const Match *match, guint index) {
  HitloomArea head = match->model->head_area;
  HitloomArea part = match->model->parts[index];

  part.x = match->place.x + (match->mirrored ? head.x + head.w - part.x - part.w : part.x - head.x);
  part.y += match->place.y - head.y;
  return part;
}

/* `part` with the sides of `usual`, where they are nearly the same. */
static HitloomArea settle(HitloomArea part, HitloomArea usual, int slack) {
  int left = abs(part.x - usual.x) <= slack ? usual.x : part.x;
  int right = part.x + part.w;

  right = abs(right - usual.x - usual.w) <= slack ? usual.x + usual.w : right;
  return right > left ? (HitloomArea){left, part.y, right - left, part.h} : part;
}

/* A part between the head and the last, from `top` down. It keeps its box while it keeps its
 * looks, and otherwise its share of the height that is left; it never widens for a tail or an arm.
 */
static HitloomArea place_middle(const Job *job, const AnalysisFigure *figure, const Match *match,
                                guint index, int top) {
  const Model *model = match->model;
  HitloomArea part = carry(match, index);
  AnalysisPatch patch = model->patches[index];
  int lowest = figure->ground - (int)(job->count - 1 - index);
  double share = (double)part.h / (bottom_of(model->parts[job->count - 1]) - model->parts[index].y);

  if (match->mirrored)
    analysis_patch_mirror(&patch);

  AnalysisPlace place =
      analysis_patch_find(&patch, &figure->art, part.x, top, MAX(patch.w, patch.h) / 3 + 1);
  int bottom = place.y + patch.h;
  HitloomArea kept =
      analysis_area_within(figure->solid->area, (HitloomRect){place.x, top, patch.w, bottom - top});

  if (place.misfit <= OTHER_SHAPE && kept.h > 0 && kept.y == top && bottom <= lowest)
    return kept;
  bottom = top + (int)lround(share * (figure->ground - top));
  bottom = CLAMP(bottom, top + 1, lowest);

  HitloomArea mass = analysis_figure_mass(figure, top, bottom, figure->middle);

  if (mass.w > part.w) {
    mass.x = CLAMP(figure->middle - part.w / 2, mass.x, mass.x + mass.w - part.w);
    mass.w = part.w;
  }
  return mass;
}

static void place_parts(const Job *job, const AnalysisFigure *figure, const Match *match,
                        HitloomArea *parts) {
  guint last = job->count - 1;
  HitloomArea usual = match->model->parts[last];
  int slack = MAX((int)(JITTER * (bottom_of(usual) - match->model->head_area.y)), 1);

  for (guint i = 0; i < last; i++)
    parts[i] = i < head_parts(job) ? carry(match, i)
                                   : place_middle(job, figure, match, i, bottom_of(parts[i - 1]));

  int top = last > 0 ? bottom_of(parts[last - 1]) : figure->solid->area.y;

  usual.x += match->dx;
  parts[last] = settle(analysis_figure_stance(figure, top, figure->ground), usual, slack);
}

static HitloomRect *find_parts(const Job *job) {
  HitloomRect *rects = g_new0(HitloomRect, (gsize)job->frames->len * job->count);
  g_autofree HitloomArea *parts = g_new0(HitloomArea, job->count);
  g_autoptr(Model) typical = typical_model(job);
  g_autoptr(Model) recent = NULL; /* from the last frame that was like neither */

  for (guint i = 0; i < job->frames->len && base_work_step(i, job->frames->len); i++) {
    g_autoptr(AnalysisFigure) figure = nth_figure(job, i);

    if (figure == NULL)
      continue;

    Match match = match_head(job, i, figure, typical);

    if (match.place.misfit > OTHER_HEAD)
      match = match_head(job, i, figure, recent);
    if (match.model == NULL || match.place.misfit > OTHER_HEAD) {
      g_clear_pointer(&recent, model_free);
      recent = model_new(job, i, figure);
      memcpy(parts, recent->parts, job->count * sizeof *parts);
    } else {
      place_parts(job, figure, &match, parts);
    }
    for (guint j = 0; j < job->count; j++)
      rects[(gsize)i * job->count + j] = doc_rect_from_area(parts[j]);
  }
  return rects;
}

HitloomRect *analysis_body_parts(const Doc *doc, const GArray *frames, const char *const *names,
                                 guint count, guint thin) {
  if (count == 0)
    return NULL;
  return find_parts(&(Job){doc, frames, NULL, count, thin, count_above_neck(names, count)});
}

/* Takes the cuts between `parts`, if all of them are there and the cuts are inside `rect`. */
static void cut_between(const HitloomRect *parts, guint count, HitloomRect rect, double *cuts) {
  if (parts[count - 1].h == 0 || parts[1].y <= rect.y || parts[count - 1].y >= rect.y + rect.h)
    return;
  for (guint i = 1; i < count; i++)
    cuts[i - 1] = parts[i].y;
}

/* Takes the first frame's upright cuts, moved as its pixels are, if they stay inside `rect`. */
static void cut_like(const double *first, guint count, double move, HitloomRect rect, double *own) {
  if (isnan(move) || first[0] + move <= rect.x || first[count - 2] + move >= rect.x + rect.w)
    return;
  for (guint i = 0; i + 1 < count; i++)
    own[i] = first[i] + move;
}

double *analysis_split_cuts(const Doc *doc, const GArray *frames, const HitloomRect *rects,
                            const char *const *names, gboolean vertical) {
  guint count = g_strv_length((GStrv)names);
  Job job = {doc, frames, rects, count, 0, count_above_neck(names, count)};
  double *cuts = g_new0(double, (gsize)frames->len *count + 1);

  if (frames->len == 0)
    return cuts;

  g_autofree HitloomRect *parts = vertical ? NULL : find_parts(&job);
  g_autofree HitloomVec2 *moves =
      vertical ? analysis_track(doc, frames, g_array_index(frames, guint, 0), rects[0]) : NULL;

  for (guint i = 0; i < frames->len && base_work_wanted(); i++) {
    double *own = &cuts[(gsize)i * (count - 1)];
    g_autofree double *alone =
        analysis_propose_cuts(nth_frame(&job, i)->desc.mask, rects[i], count, vertical);

    memcpy(own, alone, (count - 1) * sizeof *own);
    if (!vertical)
      cut_between(&parts[(gsize)i * count], count, rects[i], own);
    else if (nth_frame(&job, i) != nth_frame(&job, 0))
      cut_like(cuts, count, moves[i].x, rects[i], own);
  }
  return cuts;
}
