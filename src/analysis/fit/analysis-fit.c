#include "analysis/fit/analysis-fit.h"

#include "analysis/fit/analysis-thin.h"
#include "analysis/fit/fit-boxes.h"
#include "analysis/fit/fit-polygon.h"
#include "analysis/fit/fit-round.h"
#include "analysis/parts/analysis-parts.h"
#include "analysis/parts/analysis-track.h"
#include "base/base-text.h"
#include "base/base-work.h"

#include <math.h>

G_STATIC_ASSERT(ANALYSIS_MAX_BOXES <= FIT_MAX_BOXES);

static GArray *add_shape(GArray *shapes, HitloomShape shape) {
  return g_array_append_val(shapes, shape);
}

/* A rect of no size is no shape. */
static GArray *add_rect(GArray *shapes, HitloomRect rect) {
  return rect.w > 0 && rect.h > 0 ? add_shape(shapes, doc_shape_from_rect(rect)) : shapes;
}

static void fit_plain_shapes(const HitloomMask *mask, const AnalysisFit *fit, GArray *shapes) {
  g_autoptr(FitField) field = fit_field_new(mask);
  HitloomRect boxes[FIT_MAX_BOXES];

  if (fit->method == ANALYSIS_FIT_CIRCLE)
    add_shape(shapes, (HitloomShape){HITLOOM_CIRCLE, .circle = fit_circle(field, fit->bias)});
  else if (fit->method == ANALYSIS_FIT_CAPSULE)
    add_shape(shapes,
              (HitloomShape){HITLOOM_CAPSULE, .capsule = fit_best_capsule(field, fit->bias)});
  else
    for (guint i = 0, count = fit_boxes(field, fit->count, fit->bias, boxes); i < count; i++)
      add_rect(shapes, boxes[i]);
}

GArray *analysis_fit_mask(const HitloomMask *mask, const AnalysisFit *fit) {
  HitloomMask *thick = analysis_without_thin(mask, fit->thin);
  GArray *shapes = edit_fit_shapes_new();

  if (fit->method == ANALYSIS_FIT_BOUNDS)
    add_rect(shapes, doc_rect_from_area(hitloom_mask_bounds(thick)));
  else if (fit->method == ANALYSIS_FIT_POLYGON)
    fit_polygons(thick, fit->count, fit->convex, fit->bias, shapes);
  else
    fit_plain_shapes(thick, fit, shapes);
  hitloom_mask_free(thick);
  return shapes;
}

typedef struct {
  const Doc *doc;
  const GArray *frames;
  const AnalysisFit *fit;
  const char *kind;
  GArray *fits;
} Request;

static const DocFrame *nth_frame(const Request *request, guint nth) {
  return doc_frame(request->doc, g_array_index(request->frames, guint, nth));
}

static gboolean has_pixels(const DocFrame *frame) {
  return frame->desc.mask != NULL && frame->desc.bounds.w > 0;
}

/* Takes `shapes`. */
static EditFit *propose(Request *request, guint nth, guint part, GArray *shapes) {
  EditFit fit = {g_array_index(request->frames, guint, nth), request->fit->parts[part],
                 request->kind, shapes};

  g_array_append_val(request->fits, fit);
  return &g_array_index(request->fits, EditFit, request->fits->len - 1);
}

static void fit_each(Request *request) {
  const AnalysisFit *fit = request->fit;
  /* A frame whose image is missing may still have stored bounds. */
  gboolean needs_mask = fit->method != ANALYSIS_FIT_BOUNDS || fit->thin > 0;

  for (guint i = 0; i < request->frames->len && base_work_step(i, request->frames->len); i++) {
    const DocFrame *frame = nth_frame(request, i);
    HitloomRect bounds = doc_rect_from_area(frame->desc.bounds);

    if (needs_mask && has_pixels(frame))
      propose(request, i, 0, analysis_fit_mask(frame->desc.mask, fit));
    else if (!needs_mask && frame->desc.has_bounds && bounds.w > 0)
      propose(request, i, 0, add_rect(edit_fit_shapes_new(), bounds));
  }
}

/* Takes `rects`, which has one for each part on each frame. */
static void propose_rects(Request *request, HitloomRect *rects) {
  guint count = g_strv_length((GStrv)request->fit->parts);

  for (guint i = 0; i < request->frames->len && base_work_wanted(); i++)
    for (guint part = 0; part < count && has_pixels(nth_frame(request, i)); part++)
      propose(request, i, part, add_rect(edit_fit_shapes_new(), rects[i * count + part]));
  g_free(rects);
}

static gboolean fit_attack(Request *request, GError **error) {
  const AnalysisFit *fit = request->fit;
  const DocFrame *rest = doc_frame(request->doc, fit->reference);
  const char *part = fit->parts[0];

  if (!has_pixels(rest))
    return base_fail(error, _("The resting frame “%s” has no solid pixels"), rest->desc.name);
  if (fit->kind == NULL && doc_find_part(request->doc, part) >= 0 &&
      !g_str_equal(doc_part_kind(request->doc, part), "hit"))
    return base_fail(error, _("Part “%s” is of kind “%s”; name another for the attack box"), part,
                     doc_part_kind(request->doc, part));
  request->kind = fit->kind != NULL ? fit->kind : "hit";
  propose_rects(request, analysis_attack_boxes(request->doc, request->frames, fit->reference));
  for (guint i = 0; i < request->fits->len; i++)
    if (g_array_index(request->fits, EditFit, i).shapes->len > 0)
      return TRUE;
  return base_fail(error, _("Nothing reaches out beyond the resting frame “%s”"), rest->desc.name);
}

static GArray *moved_shapes(const DocFrame *frame, const DocIds *ids, HitloomVec2 offset) {
  GArray *shapes = edit_fit_shapes_new();

  for (guint i = 0; i < ids->len; i++) {
    DocShape moved;

    doc_shape_init(&moved, &doc_frame_lookup(frame, g_array_index(ids, DocId, i))->desc.shape);
    doc_shape_translate(&moved, offset);
    if (moved.shape.type == HITLOOM_POLYGON)
      moved.shape.polygon.corners =
          g_memdup2(moved.corners, moved.shape.polygon.count * sizeof *moved.corners);
    add_shape(shapes, moved.shape);
  }
  return shapes;
}

static gboolean fit_track(Request *request, GError **error) {
  const AnalysisFit *fit = request->fit;
  const DocFrame *from = doc_frame(request->doc, fit->reference);
  g_autoptr(DocIds) ids = doc_frame_match(request->doc, from, fit->parts[0], NULL);
  gboolean among = FALSE;

  for (guint i = 0; i < request->frames->len; i++)
    among |= nth_frame(request, i) == from;
  if (!among)
    return base_fail(error, _("Frame “%s” is not among the frames to track"), from->desc.name);
  if (ids->len == 0)
    return base_fail(error, _("Frame “%s” has no part “%s” to track"), from->desc.name,
                     fit->parts[0]);

  g_autofree HitloomVec2 *moves =
      analysis_track_shapes(request->doc, request->frames, fit->reference, ids);

  for (guint i = 0; i < request->frames->len && base_work_wanted(); i++)
    if (has_pixels(nth_frame(request, i)) && !isnan(moves[i].x)) {
      EditFit *proposed = propose(request, i, 0, moved_shapes(from, ids, moves[i]));

      proposed->tracked = TRUE;
      proposed->from = fit->reference;
      proposed->move = moves[i];
    }
  return TRUE;
}

static gboolean check_request(const AnalysisFit *fit, GError **error) {
  guint parts = g_strv_length((GStrv)fit->parts);

  if (fit->method == ANALYSIS_FIT_BOXES && (fit->count < 1 || fit->count > ANALYSIS_MAX_BOXES))
    return base_fail(error, _("A fit has from 1 to %d boxes"), ANALYSIS_MAX_BOXES);
  if (fit->method == ANALYSIS_FIT_POLYGON && (fit->count < 3 || fit->count > HITLOOM_MAX_CORNERS))
    return base_fail(error, _("A polygon has from 3 to %d corners"), HITLOOM_MAX_CORNERS);
  if (parts == 0 || g_strv_contains(fit->parts, ""))
    return base_fail(error, _("A part needs a name"));
  if (parts > ANALYSIS_MAX_PARTS)
    return base_fail(error, _("A fit has at most %d parts"), ANALYSIS_MAX_PARTS);
  for (guint i = 0; i < parts; i++)
    if (g_strv_contains(fit->parts + i + 1, fit->parts[i]))
      return base_fail(error, _("Part “%s” is named twice"), fit->parts[i]);
  return TRUE;
}

GArray *analysis_fit(const Doc *doc, const GArray *frames, const AnalysisFit *fit, GError **error) {
  g_autoptr(GArray) fits = edit_fits_new();
  Request request = {doc, frames, fit, fit->kind, fits};
  gboolean worked = TRUE;

  if (!check_request(fit, error))
    return NULL;
  if (fit->method == ANALYSIS_FIT_PARTS)
    propose_rects(&request, analysis_body_parts(doc, frames, fit->parts,
                                                g_strv_length((GStrv)fit->parts), fit->thin));
  else if (fit->method == ANALYSIS_FIT_ATTACK)
    worked = fit_attack(&request, error);
  else if (fit->method == ANALYSIS_FIT_TRACK)
    worked = fit_track(&request, error);
  else
    fit_each(&request);
  if (worked && !base_work_wanted())
    worked = base_fail(error, _("The fit was cancelled"));
  if (worked && fits->len == 0)
    worked =
        base_fail(error, "%s",
                  ngettext("This frame has no art with solid pixels to fit to",
                           "These frames have no art with solid pixels to fit to", frames->len));
  return worked ? g_steal_pointer(&fits) : NULL;
}

AnalysisCover analysis_fit_cover(const Doc *doc, const GArray *fits, int frame) {
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(HitloomShape));
  AnalysisCover total = {0};

  for (guint i = 0; i < fits->len; i++) {
    const EditFit *fit = &g_array_index(fits, EditFit, i);
    const HitloomMask *mask = doc_frame(doc, fit->frame)->desc.mask;

    if (mask == NULL || (frame >= 0 && fit->frame != (guint)frame))
      continue;
    g_array_append_vals(shapes, fit->shapes->data, fit->shapes->len);
    if (i + 1 < fits->len && fit[1].frame == fit->frame)
      continue;

    AnalysisCover cover = analysis_cover(mask, (gpointer)shapes->data, shapes->len);

    total = (AnalysisCover){total.solid + cover.solid, total.covered + cover.covered,
                            total.spilled + cover.spilled};
    g_array_set_size(shapes, 0);
  }
  return total;
}

static gboolean is_called_idle(const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);

  return strstr(lower, "idle") != NULL;
}

guint analysis_resting_frame(const Doc *doc, const GArray *frames) {
  guint first = g_array_index(frames, guint, 0);
  const char *sprite = doc_frame(doc, first)->desc.sprite;

  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);
    int frame = is_called_idle(animation->desc.name) && animation->steps->len > 0
                    ? doc_find_frame(doc, g_array_index(animation->steps, HitloomStepDesc, 0).frame)
                    : -1;

    if (frame >= 0 && doc_frame(doc, frame)->desc.sprite == sprite)
      return frame;
  }
  for (guint i = 0; i < doc->frames->len; i++)
    if (doc_frame(doc, i)->desc.sprite == sprite && is_called_idle(doc_frame(doc, i)->desc.name))
      return i;
  return frames->len > 1 ? first : 0;
}
