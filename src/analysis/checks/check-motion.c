/* check-motion.c: parts that do not keep steady from frame to frame. */
#include "analysis/checks/check.h"

#include <math.h>

enum {
  LEAST_JUMP = 4, /* px */
  JUMP_RATIO = 3  /* of the jump, to the movement from the frame before to the frame after */
};

#define JUMP_SHARE 0.4   /* of the part's size along the jump */
#define ART_STAYS 0.8    /* of the solid pixels that the part had */
#define CROUCH_SHARE 0.2 /* of a push box's height */

/* Frames in the order that they are shown, with no frame twice running. */
typedef struct {
  GArray *frames;   /* guint */
  int loop_from;    /* the position that follows the last, or -1 */
  gboolean guessed; /* from the order of a sheet that has no animations */
} Sequence;

typedef struct {
  Checker *checker;
  GHashTable *reported; /* since animations may share frames */
} Motion;

/* A part on one frame: the box around its shapes, measured from the origin. */
typedef struct {
  const DocFrame *frame;
  gboolean present;
  HitloomRect rect;
} Sighting;

static Sighting sight(const Doc *doc, guint index, const char *part) {
  Sighting seen = {doc_frame(doc, index)};

  for (guint i = 0; i < seen.frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(seen.frame, i)->desc;

    if (box->part == part && box->shape.type != HITLOOM_POINT) {
      HitloomRect rect = hitloom_shape_bounds(&box->shape);

      seen.rect = seen.present ? doc_rect_union(seen.rect, rect) : rect;
      seen.present = TRUE;
    }
  }
  seen.rect = (HitloomRect){seen.rect.x - seen.frame->desc.origin.x,
                            seen.rect.y - seen.frame->desc.origin.y, doc_tidy(seen.rect.w),
                            doc_tidy(seen.rect.h)};
  return seen;
}

/* Fills in the boxes of a finding, unless it has been made before. */
static gboolean is_news(Motion *motion, AnalysisFinding *finding) {
  const Doc *doc = motion->checker->doc;

  if (!g_hash_table_add(motion->reported,
                        g_strdup_printf("%d %u %s", finding->check, finding->frame, finding->part)))
    return FALSE;
  finding->boxes = doc_frame_match(doc, doc_frame(doc, finding->frame), finding->part, NULL);
  return TRUE;
}

/* `rect` is measured from the origin. */
static double count_solid(const DocFrame *frame, HitloomRect rect) {
  rect.x += frame->desc.origin.x;
  rect.y += frame->desc.origin.y;

  HitloomArea area = check_clip(rect, frame->desc.bounds);
  guint count = 0;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      count += hitloom_mask_get(frame->desc.mask, x, y);
  return count;
}

/* Whether `frame` still has art where the part was. Without art to go by, it has. */
static gboolean art_stays(const Sighting *was, const DocFrame *frame) {
  return frame->desc.mask == NULL || was->frame->desc.mask == NULL ||
         count_solid(frame, was->rect) >= ART_STAYS * count_solid(was->frame, was->rect);
}

static HitloomVec2 centre(HitloomRect rect) {
  return (HitloomVec2){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* Whether a shape of that role covers the middle of where the part was. */
static gboolean is_replaced(const Checker *checker, const Sighting *was, const DocFrame *frame,
                            CheckRole role) {
  HitloomVec2 middle = centre(was->rect), origin = frame->desc.origin;

  return check_covers(checker, frame, role,
                      (HitloomVec2){middle.x + origin.x, middle.y + origin.y});
}

/* How far both sides go the same way along x. A part that only stretches does not shift. */
static double shift(HitloomRect from, HitloomRect to) {
  double left = to.x - from.x, right = left + to.w - from.w;

  return left * right > 0 ? fmin(fabs(left), fabs(right)) : 0;
}

/* 0 for a movement that is not out and straight back. */
static double jump_along(const Sighting seen[3], gboolean vertical) {
  HitloomRect before = doc_rect_transpose(seen[0].rect, vertical);
  HitloomRect now = doc_rect_transpose(seen[1].rect, vertical);
  HitloomRect after = doc_rect_transpose(seen[2].rect, vertical);
  double jump = fmin(shift(before, now), shift(after, now));
  double drift = fabs(centre(after).x - centre(before).x);

  return jump >= fmax(LEAST_JUMP, fmax(JUMP_SHARE * before.w, JUMP_RATIO * drift)) ? jump : 0;
}

static gboolean rects_overlap(HitloomRect a, HitloomRect b) {
  HitloomShape first = doc_shape_from_rect(a), second = doc_shape_from_rect(b);

  return hitloom_shapes_relate(&first, &second) == HITLOOM_OVERLAPPING;
}

/* `frames` are the one before, the one to judge and the one after. */
static void check_blip(Motion *motion, const guint frames[3], const char *part, CheckRole role) {
  Checker *checker = motion->checker;
  Sighting seen[3];

  for (int i = 0; i < 3; i++)
    seen[i] = sight(checker->doc, frames[i], part);
  if (!seen[2].present || !rects_overlap(seen[0].rect, seen[2].rect))
    return;

  const DocFrame *frame = seen[1].frame;
  const char *before = seen[0].frame->desc.name, *after = seen[2].frame->desc.name;
  double jump = seen[1].present ? hypot(jump_along(seen, FALSE), jump_along(seen, TRUE)) : 0;
  AnalysisFinding finding = {seen[1].present ? ANALYSIS_PART_JUMPS : ANALYSIS_PART_VANISHES,
                             frames[1], part, NULL, jump};

  if (seen[1].present ? jump == 0 : is_replaced(checker, &seen[0], frame, role))
    return;
  if (!art_stays(&seen[0], frame) || !art_stays(&seen[2], frame) || !is_news(motion, &finding))
    return;
  if (seen[1].present)
    check_report(checker, finding, _("“%s” jumps %s px for one frame, between “%s” and “%s”."),
                 part, base_number(jump).text, before, after);
  else
    check_report(checker, finding, _("“%s” is gone for one frame, between “%s” and “%s”."), part,
                 before, after);
}

static gboolean starts_part(const DocFrame *frame, guint index) {
  for (guint i = 0; i < index; i++)
    if (doc_frame_box(frame, i)->desc.part == doc_frame_box(frame, index)->desc.part)
      return FALSE;
  return TRUE;
}

/* Without animations, a frame with nothing to hurt may be a tile or a prop. */
static gboolean belongs(const Checker *checker, const Sequence *sequence, guint index) {
  const DocFrame *frame = doc_frame(checker->doc, index);
  g_autoptr(DocIds) hurt = check_boxes(checker, frame, CHECK_HURT);

  return !sequence->guessed || hurt->len > 0;
}

static void check_between(Motion *motion, const Sequence *sequence, const int positions[3]) {
  const Doc *doc = motion->checker->doc;
  guint frames[3];

  for (int i = 0; i < 3; i++)
    frames[i] = g_array_index(sequence->frames, guint, positions[i]);

  const DocFrame *before = doc_frame(doc, frames[0]), *frame = doc_frame(doc, frames[1]);

  /* Art with no shapes at all is one problem, `uncovered`, and not one for each part. */
  if ((frame->boxes->len == 0 && frame->desc.mask != NULL) ||
      !belongs(motion->checker, sequence, frames[1]))
    return;
  for (guint i = 0; i < before->boxes->len; i++) {
    const DocBox *box = doc_frame_box(before, i);
    CheckRole role = check_role(motion->checker, box);

    if ((role & CHECK_BODY) && starts_part(before, i))
      check_blip(motion, frames, box->desc.part, role);
  }
}

/* ---- Push boxes ---- */

typedef struct {
  guint index;
  Sighting seen;
} Push;

static int compare_sizes(gconstpointer first, gconstpointer second) {
  HitloomRect a = ((const Push *)first)->seen.rect, b = ((const Push *)second)->seen.rect;

  return a.w != b.w ? (a.w > b.w) - (a.w < b.w) : (a.h > b.h) - (a.h < b.h);
}

/* Sorts them, and gives one of the commonest size. */
static const Sighting *find_usual(GArray *pushes) {
  const Push *all = &g_array_index(pushes, Push, 0);
  guint best = 0, most = 0;

  g_array_sort(pushes, compare_sizes);
  for (guint i = 0, start = 0; i < pushes->len; i++) {
    if (compare_sizes(&all[start], &all[i]) != 0)
      start = i;
    if (i - start > most) {
      most = i - start;
      best = start;
    }
  }
  return &all[best].seen;
}

/* A large change of height alone, which the art shares. */
static gboolean crouches(const Sighting *usual, const Sighting *seen) {
  double change = seen->rect.h - usual->rect.h;
  double art_change = seen->frame->desc.bounds.h - usual->frame->desc.bounds.h;

  return seen->rect.w == usual->rect.w &&
         fabs(change) >= CROUCH_SHARE * fmax(seen->rect.h, usual->rect.h) &&
         art_change / change >= 0.5;
}

static void check_push(Motion *motion, const Sequence *sequence, const char *part) {
  g_autoptr(GArray) pushes = g_array_new(FALSE, FALSE, sizeof(Push));

  for (guint i = 0; i < sequence->frames->len; i++) {
    guint index = g_array_index(sequence->frames, guint, i);
    Push push = {index, sight(motion->checker->doc, index, part)};

    if (push.seen.present && belongs(motion->checker, sequence, index))
      g_array_append_val(pushes, push);
  }
  if (pushes->len < 2)
    return;

  const Sighting *usual = find_usual(pushes);

  for (guint i = 0; i < pushes->len; i++) {
    const Push *push = &g_array_index(pushes, Push, i);
    HitloomRect rect = push->seen.rect;
    AnalysisFinding finding = {ANALYSIS_PUSH_SIZE, push->index, part, NULL,
                               fabs(rect.w - usual->rect.w) + fabs(rect.h - usual->rect.h)};

    if (finding.severity > 0 && !crouches(usual, &push->seen) && is_news(motion, &finding))
      check_report(motion->checker, finding, _("“%s” is %s × %s px, but %s × %s px on “%s”."), part,
                   base_number(rect.w).text, base_number(rect.h).text,
                   base_number(usual->rect.w).text, base_number(usual->rect.h).text,
                   usual->frame->desc.name);
  }
}

/* ---- Sequences ---- */

static void check_sequence(Motion *motion, const Sequence *sequence) {
  const Doc *doc = motion->checker->doc;
  g_autoptr(GHashTable) push_parts = g_hash_table_new(NULL, NULL);
  int last = (int)sequence->frames->len - 1, from = sequence->loop_from;

  for (int i = 1; i < last; i++)
    check_between(motion, sequence, (int[]){i - 1, i, i + 1});
  if (from >= 0 && last - from >= 2) {
    check_between(motion, sequence, (int[]){last - 1, last, from});
    check_between(motion, sequence, (int[]){last, from, from + 1});
  }
  for (int i = 0; i <= last; i++) {
    const DocFrame *frame = doc_frame(doc, g_array_index(sequence->frames, guint, i));

    for (guint j = 0; j < frame->boxes->len; j++) {
      const DocBox *box = doc_frame_box(frame, j);

      if (check_role(motion->checker, box) == CHECK_PUSH &&
          g_hash_table_add(push_parts, (gpointer)box->desc.part))
        check_push(motion, sequence, box->desc.part);
    }
  }
}

/* `slots` gives each frame's place in `doc->frames`, by name. */
static void check_animation(Motion *motion, const DocAnimation *animation, GHashTable *slots) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));
  Sequence sequence = {frames, -1};

  for (guint i = 0; i < animation->steps->len; i++) {
    const HitloomStepDesc *step = &g_array_index(animation->steps, HitloomStepDesc, i);
    gpointer *slot = g_hash_table_lookup(slots, step->frame);
    guint index = slot - motion->checker->doc->frames->pdata;

    if (frames->len == 0 || g_array_index(frames, guint, frames->len - 1) != index)
      g_array_append_val(frames, index);
    if (animation->desc.loop && i == animation->desc.loop_from)
      sequence.loop_from = (int)frames->len - 1;
    if (step->in_ticks && step->duration == HITLOOM_FOREVER) {
      sequence.loop_from = -1;
      break;
    }
  }
  check_sequence(motion, &sequence);
}

static void check_sheet_order(Motion *motion) {
  const Doc *doc = motion->checker->doc;
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < doc->frames->len; i++) {
    g_array_append_val(frames, i);
    if (i + 1 == doc->frames->len ||
        doc_frame(doc, i + 1)->desc.sprite != doc_frame(doc, i)->desc.sprite) {
      check_sequence(motion, &(Sequence){frames, -1, TRUE});
      g_array_set_size(frames, 0);
    }
  }
}

void check_motion(Checker *checker, GCancellable *cancellable) {
  const Doc *doc = checker->doc;
  g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) slots = g_hash_table_new(NULL, NULL);
  Motion motion = {checker, reported};

  for (guint i = 0; i < doc->frames->len; i++)
    g_hash_table_insert(slots, (gpointer)doc_frame(doc, i)->desc.name, &doc->frames->pdata[i]);
  for (guint i = 0; i < doc->animations->len && !g_cancellable_is_cancelled(cancellable); i++)
    check_animation(&motion, doc_animation(doc, i), slots);
  if (doc->animations->len == 0)
    check_sheet_order(&motion);
}
