/* explain-active.c: a miss because a part is there only on other steps of an animation. */
#include "doc/doc-query.h"
#include "doc/doc-sheet.h"
#include "stage/explain/explain-case.h"

enum {
  LONGEST_ANIMATION = 512, /* steps; a longer one is not searched */
  LISTED_SPANS = 4
};

typedef struct {
  const ExplainCase *both;
  int side;
  const Doc *doc;
  const GArray *others; /* ExplainShape: those of the other side */
  const DocAnimation *animation;
  guint step;                      /* on show */
  guint frames[LONGEST_ANIMATION]; /* by step */
} Search;

static const char *frame_of_step(const DocAnimation *animation, guint step) {
  return g_array_index(animation->steps, HitloomStepDesc, step).frame;
}

/* Steps mostly follow the order of the frames, which saves looking each up. */
static gboolean find_frames(Search *search) {
  const Doc *doc = search->doc;
  int frame = -1;

  for (guint i = 0; i < search->animation->steps->len; i++) {
    const char *name = frame_of_step(search->animation, i);

    frame++;
    if ((guint)frame == doc->frames->len || doc_frame(doc, (guint)frame)->desc.name != name)
      frame = doc_find_frame(doc, name);
    if (frame < 0)
      return FALSE;
    search->frames[i] = (guint)frame;
  }
  return TRUE;
}

static gboolean has_part(const Search *search, guint step, const char *part) {
  const DocFrame *frame = doc_frame(search->doc, search->frames[step]);

  for (guint i = 0; i < frame->boxes->len; i++)
    if (doc_frame_box(frame, i)->desc.part == part)
      return TRUE;
  return FALSE;
}

/* Whether the whole test, with its pixels, hits when `frame` takes the place of the one on show. */
static gboolean frame_would_hit(const Search *search, guint frame) {
  const StageVerdict *verdict = search->both->verdict;
  g_autoptr(HitloomSheet) sheet = doc_frame_to_sheet(search->doc, frame, NULL);
  HitloomSprite sprites[2] = {verdict->a, verdict->b};

  sprites[search->side].frame = hitloom_sheet_frame(sheet, 0);
  return stage_ask(&sprites[0], &sprites[1], &verdict->rules, verdict->rules.test) == STAGE_HIT;
}

/* With `anywhere`, it is enough that their kinds may meet. */
static gboolean box_would_meet(const Search *search, const DocFrame *frame, const DocBox *box,
                               gboolean anywhere) {
  const ExplainCase *both = search->both;
  const char *kind = doc_part_kind(search->doc, box->desc.part);
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed;

  if (hitloom_shape_pose(&box->desc.shape, frame->desc.origin, &both->sprites[search->side]->pose,
                         corners, &posed) != HITLOOM_OK)
    return FALSE;
  for (guint i = 0; i < search->others->len; i++) {
    const ExplainShape *other = &g_array_index(search->others, ExplainShape, i);
    HitloomImpact impact = {0};

    if (!hitloom_rules_allow(&both->verdict->rules, kind, other->part->kind))
      continue;
    if (!anywhere)
      hitloom_shapes_sweep(&posed, both->known.moves[search->side], &other->shape,
                           both->known.moves[!search->side], both->verdict->rules.touching,
                           &impact);
    if (anywhere || impact.hit)
      return TRUE;
  }
  return FALSE;
}

/* A part of that step, and not of the one on show, that would meet the other side; or NULL. */
static const char *find_part_on(const Search *search, guint step, gboolean anywhere) {
  const DocFrame *frame = doc_frame(search->doc, search->frames[step]);
  gboolean shapes_decide = anywhere || search->both->verdict->rules.test == HITLOOM_TEST_SHAPES;

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (!has_part(search, search->step, box->desc.part) &&
        box_would_meet(search, frame, box, anywhere))
      return shapes_decide || frame_would_hit(search, search->frames[step]) ? box->desc.part : NULL;
  }
  return NULL;
}

/* The steps nearest to the one on show are tried first. */
static const char *find_part(const Search *search, gboolean anywhere) {
  guint count = search->animation->steps->len;
  const char *part = NULL;

  for (guint away = 1; part == NULL && away < count; away++) {
    if (away <= search->step)
      part = find_part_on(search, search->step - away, anywhere);
    if (part == NULL && search->step + away < count)
      part = find_part_on(search, search->step + away, anywhere);
  }
  return part;
}

/* Writes "3–4, 7", counting from 1, and returns how many steps those are. */
static guint list_steps(const Search *search, const char *part, GString *list) {
  guint count = search->animation->steps->len, active = 0, spans = 0;

  for (guint first = 0; first < count; first++) {
    guint end = first;

    while (end < count && has_part(search, end, part))
      end++;
    if (end == first)
      continue;
    if (spans++ == LISTED_SPANS) {
      g_string_append(list, "…");
      break;
    }
    g_string_append_printf(list, "%s%u", active > 0 ? ", " : "", first + 1);
    if (end > first + 1)
      g_string_append_printf(list, "–%u", end);
    active += end - first;
    first = end;
  }
  return active;
}

static void blame_part(const Search *search, const char *part) {
  StageExplanation *out = search->both->out;
  g_autoptr(GString) list = g_string_new(NULL);
  guint active = list_steps(search, part, list);

  explain_set_cause(out, stage_cause("inactive",
                                     ngettext("%s is active on frame %s, and this is %u",
                                              "%s is active on frames %s, and this is %u", active),
                                     part, list->str, search->step + 1));
  explain_add_step(out, STAGE_STEP_FAILED, 0, _("%s: frame %u of “%s”"),
                   search->both->names[search->side], search->step + 1,
                   search->animation->desc.name);
  explain_add_step(out, STAGE_STEP_IGNORED, 1, _("%s is there on %s"), part, list->str);
}

/* A figure that plays no animation is taken for the first step to show its frame. */
static gboolean enter_animation(Search *search, const StageFigure *figure, guint index) {
  const char *shown = doc_frame(search->doc, figure->frame)->desc.name;
  guint count = doc_animation(search->doc, index)->steps->len;

  if (count > LONGEST_ANIMATION || (figure->animation >= 0 && (guint)figure->animation != index))
    return FALSE;
  search->animation = doc_animation(search->doc, index);
  search->step = figure->animation >= 0 ? figure->step : 0;
  while (search->step < count && frame_of_step(search->animation, search->step) != shown)
    search->step++;
  return search->step < count && find_frames(search);
}

static gboolean search_side(const ExplainCase *both, int side, gboolean anywhere) {
  const StageFigure *figure = both->known.now[side];

  if (figure == NULL || figure->doc == NULL || figure->doc->animations->len == 0)
    return FALSE;

  g_autoptr(GArray) others = explain_pose(both->sprites[!side], HITLOOM_DRAW_SHAPE);
  Search search = {both, side, figure->doc, others};

  for (guint i = 0; i < figure->doc->animations->len; i++) {
    const char *part = enter_animation(&search, figure, i) ? find_part(&search, anywhere) : NULL;

    if (part != NULL) {
      blame_part(&search, part);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean explain_inactive_part(const ExplainCase *both) {
  HitloomTest test = both->verdict->rules.test;

  if (test == HITLOOM_TEST_BOUNDS || test == HITLOOM_TEST_PIXELS)
    return FALSE;
  if (search_side(both, 0, FALSE) || search_side(both, 1, FALSE))
    return TRUE;
  return explain_tests_parts(test) && !both->verdict->nearest.found &&
         (search_side(both, 0, TRUE) || search_side(both, 1, TRUE));
}
