#include "formats/aseprite/aseprite-timeline.h"

#include <math.h>

/* A few bytes can ask for any number of steps or shapes. */
#define MAX_STEPS 1000000
#define MAX_SLICE_FRAMES 2000000

const char *const ase_direction_words[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                           NULL};

static void tag_clear(gpointer data) {
  AseTag *tag = data;
  g_free(tag->name);
  json_decref(tag->properties);
}

static void slice_clear(gpointer data) {
  AseSlice *slice = data;
  g_free(slice->name);
  g_array_unref(slice->keys);
  json_decref(slice->properties);
}

static void tag_unref(gpointer tag) {
  g_rc_box_release_full(tag, tag_clear);
}

static void slice_unref(gpointer slice) {
  g_rc_box_release_full(slice, slice_clear);
}

static void moment_clear(gpointer moment) {
  json_decref(((AseMoment *)moment)->properties);
}

AseTimeline *ase_timeline_new(const char *name) {
  AseTimeline *timeline = g_new0(AseTimeline, 1);
  timeline->name = g_strdup(name);
  timeline->moments = g_array_new(FALSE, TRUE, sizeof(AseMoment));
  g_array_set_clear_func(timeline->moments, moment_clear);
  timeline->tags = g_ptr_array_new_with_free_func(tag_unref);
  timeline->slices = g_ptr_array_new_with_free_func(slice_unref);
  return timeline;
}

void ase_timeline_free(AseTimeline *timeline) {
  g_free(timeline->name);
  g_array_unref(timeline->moments);
  g_ptr_array_unref(timeline->tags);
  g_ptr_array_unref(timeline->slices);
  g_free(timeline);
}

AseTag *ase_timeline_add_tag(AseTimeline *timeline, char *name) {
  AseTag *tag = g_rc_box_new0(AseTag);
  tag->name = name;
  g_ptr_array_add(timeline->tags, tag);
  return tag;
}

AseSlice *ase_timeline_add_slice(AseTimeline *timeline, char *name) {
  AseSlice *slice = g_rc_box_new0(AseSlice);
  slice->name = name;
  slice->keys = g_array_new(FALSE, TRUE, sizeof(AseKey));
  g_ptr_array_add(timeline->slices, slice);
  return slice;
}

static void moment_set(AseMoment *moment, const char *key, json_t *taken) {
  if (!moment->properties)
    moment->properties = json_object();
  json_object_set_new(moment->properties, key, taken);
}

void ase_moment_keep(AseMoment *moment, const char *layer, json_t *properties) {
  if (json_object_size(properties))
    moment_set(moment, layer, json_incref(properties));
}

/* ---- Slices ---- */

static const AseKey *key_at(const AseSlice *slice, guint index) {
  return &g_array_index(slice->keys, AseKey, index);
}

static gboolean key_shows(const AseKey *key) {
  return key->bounds.w > 0 && key->bounds.h > 0;
}

static int compare_keys(gconstpointer a, gconstpointer b) {
  gint64 first = ((const AseKey *)a)->frame, second = ((const AseKey *)b)->frame;
  return (first > second) - (first < second);
}

static gboolean key_origin(const AseKey *key, HitloomVec2 *origin) {
  if (!key->has_pivot || !key_shows(key))
    return FALSE;
  *origin = (HitloomVec2){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y};
  return TRUE;
}

static gboolean first_origin(const AseSlice *slice, HitloomVec2 *origin) {
  for (guint i = 0; i < slice->keys->len; i++)
    if (key_origin(key_at(slice, i), origin))
      return TRUE;
  return FALSE;
}

/* The slice with a pivot that is named for the job, or else the first with one. */
static const AseSlice *pivot_slice(Import *import, const AseTimeline *timeline) {
  const AseSlice *first = NULL;
  gboolean several = FALSE;
  for (guint i = 0; i < timeline->slices->len; i++) {
    const AseSlice *slice = timeline->slices->pdata[i];
    HitloomVec2 origin;
    if (!first_origin(slice, &origin))
      continue;
    if (slice->is_origin || !g_ascii_strcasecmp(slice->name, "pivot") ||
        !g_ascii_strcasecmp(slice->name, "origin"))
      return slice;
    several = first != NULL;
    first = first ? first : slice;
  }
  if (several)
    import_warn(import, _("several slices have pivots; that of “%s” is the origin"), first->name);
  return first;
}

/* Where the slice is absent its pivot still holds, so that the sprite does not jump. */
static void place_origins(AseTimeline *timeline, const AseSlice *slice) {
  HitloomVec2 origin = {0};
  first_origin(slice, &origin);
  guint next = 0;
  for (int frame = 0; frame < (int)timeline->moments->len; frame++) {
    for (; next < slice->keys->len && key_at(slice, next)->frame <= frame; next++)
      key_origin(key_at(slice, next), &origin);
    ase_moment(timeline, frame)->has_origin = TRUE;
    ase_moment(timeline, frame)->origin = origin;
  }
}

static void add_slice(Import *import, const AseTimeline *timeline, const AseSlice *slice) {
  gint64 count = timeline->moments->len;
  if (slice->nine_patch)
    import_warn(import, _("the nine-patch centre of slice “%s” is left out"), slice->name);
  for (guint i = 0; i < slice->keys->len && !slice->is_origin; i++) {
    const AseKey *key = key_at(slice, i);
    if (!key_shows(key))
      continue;
    if (key->frame >= count)
      import_warn(import, _("slice “%s” has a key after the last frame"), slice->name);
    gint64 end = i + 1 < slice->keys->len ? MIN(key_at(slice, i + 1)->frame, count) : count;
    HitloomShape shape = {.type = HITLOOM_RECT, .rect = key->bounds};
    for (gint64 frame = MAX(key->frame, 0); frame < end; frame++)
      if (!ase_moment(timeline, (int)frame)->repeats)
        import_shape(import, timeline->first + ase_moment(timeline, (int)frame)->frame,
                     *slice->name ? slice->name : "slice", NULL, &shape,
                     key->properties ? key->properties : slice->properties);
  }
}

/* ---- Repeats ---- */

static gboolean keys_agree(const AseKey *a, const AseKey *b) {
  if (!a || !b)
    return a == b;
  return a->bounds.x == b->bounds.x && a->bounds.y == b->bounds.y && a->bounds.w == b->bounds.w &&
         a->bounds.h == b->bounds.h && a->pivot.x == b->pivot.x && a->pivot.y == b->pivot.y &&
         (a->properties == b->properties || json_equal(a->properties, b->properties));
}

/* A repeat on which the slice was edited to differ is a frame of its own. */
static void part_repeats(AseTimeline *timeline, const AseSlice *slice) {
  g_autofree const AseKey **shown = g_new0(const AseKey *, timeline->moments->len);
  guint next = 0;
  for (int i = 0; i < (int)timeline->moments->len; i++) {
    AseMoment *moment = ase_moment(timeline, i);
    while (next < slice->keys->len && key_at(slice, next)->frame <= i)
      next++;
    shown[i] = next && key_shows(key_at(slice, next - 1)) ? key_at(slice, next - 1) : NULL;
    if (moment->repeats && !keys_agree(shown[i], shown[moment->repeats - 1]))
      moment->repeats = 0;
  }
}

static void number_frames(AseTimeline *timeline) {
  for (guint i = 0; i < timeline->slices->len && timeline->is_ours; i++)
    part_repeats(timeline, timeline->slices->pdata[i]);
  for (int i = 0, count = 0; i < (int)timeline->moments->len; i++) {
    AseMoment *moment = ase_moment(timeline, i);
    moment->frame = moment->repeats ? ase_moment(timeline, moment->repeats - 1)->frame : count++;
  }
}

/* ---- Tags ---- */

static gboolean turns_back(const AseTag *tag) {
  return (tag->direction == ASE_PING_PONG || tag->direction == ASE_PING_PONG_REVERSE) &&
         tag->to > tag->from;
}

/* A ping-pong shows the frame at which it turns once. */
gint64 ase_tag_count_steps(const AseTag *tag) {
  gint64 length = tag->to - tag->from + 1;
  if (turns_back(tag))
    return tag->repeat ? tag->repeat * (length - 1) + 1 : 2 * (length - 1);
  return MAX(tag->repeat, 1) * length;
}

int ase_tag_frame_of_step(const AseTag *tag, int step) {
  int span = tag->to - tag->from;
  int along = turns_back(tag) ? span - ABS(step % (2 * span) - span) : step % (span + 1);
  gboolean backward = tag->direction == ASE_REVERSE || tag->direction == ASE_PING_PONG_REVERSE;
  return backward ? tag->to - along : tag->from + along;
}

/* Makes the tag playable. FALSE when nothing of it is left. */
static gboolean mend_tag(Import *import, AseTag *tag, int frames) {
  if (tag->from < 0 || tag->from > tag->to || tag->from >= frames) {
    import_warn(import, _("tag “%s” is left out: there are no frames %d to %d"), tag->name,
                tag->from, tag->to);
    return FALSE;
  }
  if (tag->to >= frames) {
    import_warn(import, _("tag “%s” is cut short at the last frame"), tag->name);
    tag->to = frames - 1;
  }
  if (tag->direction > ASE_PING_PONG_REVERSE) {
    import_warn(import, _("tag “%s” has an unknown direction, and plays forward"), tag->name);
    tag->direction = ASE_FORWARD;
  }
  if (tag->repeat > 1 && ase_tag_count_steps(tag) > ASE_MAX_REPEATED_STEPS) {
    import_warn(import, _("tag “%s” loops instead of repeating %d times"), tag->name, tag->repeat);
    tag->repeat = 0;
  }
  return TRUE;
}

static gboolean prepare_tags(Import *import, AseTimeline *timeline, GError **error) {
  int frames = (int)timeline->moments->len;
  g_autoptr(GPtrArray) given = timeline->tags;
  timeline->tags = g_ptr_array_new_with_free_func(tag_unref);
  for (guint i = 0; i < given->len; i++)
    if (mend_tag(import, given->pdata[i], frames))
      g_ptr_array_add(timeline->tags, g_rc_box_acquire(given->pdata[i]));
  if (!timeline->tags->len && !timeline->is_ours)
    ase_timeline_add_tag(timeline, g_strdup(timeline->name))->to = frames - 1;

  g_autofree guint8 *tagged = g_malloc0(frames);
  gint64 steps = 0;
  for (guint i = 0; i < timeline->tags->len; i++) {
    const AseTag *tag = timeline->tags->pdata[i];
    steps += ase_tag_count_steps(tag);
    if (steps > MAX_STEPS)
      return base_fail(error, _("its tags make more than %d steps, which is the limit"), MAX_STEPS);
    memset(tagged + tag->from, TRUE, tag->to - tag->from + 1);
  }
  for (int frame = 0; frame < frames; frame++) {
    AseMoment *moment = ase_moment(timeline, frame);
    if (!tagged[frame] &&
        (!timeline->is_ours || moment->ms != ASE_DEFAULT_MS)) /* no step will hold its duration */
      moment_set(moment, "ms", json_integer((json_int_t)moment->ms));
  }
  return TRUE;
}

/* Ticks count only while the frame's duration still agrees with them. */
static void take_step_extras(Import *import, HitloomStepDesc *step, const json_t *extras) {
  double rate = import->doc->settings.tick_rate > 0 ? import->doc->settings.tick_rate : 60;
  const json_t *given = json_object_get(extras, "ticks");
  double ticks = (double)json_integer_value(given);
  double ms = ticks == HITLOOM_FOREVER ? ASE_DEFAULT_MS : round(ticks * 1000 / rate);
  step->properties = import_properties(import, json_object_get(extras, "properties"));
  step->in_ticks = json_is_integer(given) && ticks >= HITLOOM_FOREVER && ms == step->duration;
  step->duration = step->in_ticks ? ticks : step->duration;
}

static void add_animation(Import *import, const AseTimeline *timeline, const AseTag *tag) {
  HitloomAnimationDesc animation = {.struct_size = sizeof animation,
                                    .name = *tag->name ? tag->name : timeline->name,
                                    .loop = !tag->repeat,
                                    .properties = import_properties(import, tag->properties)};
  const json_t *steps = json_object_get(tag->extras, "steps");
  json_int_t loop_from = json_integer_value(json_object_get(tag->extras, "loop_from"));
  if (loop_from > 0 && loop_from < ase_tag_count_steps(tag))
    animation.loop_from = (size_t)loop_from;
  if (steps && (gint64)json_array_size(steps) != ase_tag_count_steps(tag)) {
    import_warn(
        import,
        _("tag “%s” has changed in length, so its steps’ ticks and properties are left out"),
        tag->name);
    steps = NULL;
  }
  import_animation(import, &animation);
  for (int i = 0; i < ase_tag_count_steps(tag); i++) {
    int frame = ase_tag_frame_of_step(tag, i);
    HitloomStepDesc step = {.struct_size = sizeof step,
                            .duration = ase_moment(timeline, frame)->ms};
    take_step_extras(import, &step, json_array_get(steps, i));
    import_step(import, timeline->first + ase_moment(timeline, frame)->frame, &step);
  }
}

/* ---- The whole ---- */

gboolean ase_timeline_prepare(Import *import, AseTimeline *timeline, GError **error) {
  if ((gint64)timeline->slices->len * timeline->moments->len > MAX_SLICE_FRAMES)
    return base_fail(error, _("%u slices on %u frames are over the limit of %d shapes"),
                     timeline->slices->len, timeline->moments->len, MAX_SLICE_FRAMES);
  for (guint i = 0; i < timeline->slices->len; i++)
    g_array_sort(((AseSlice *)timeline->slices->pdata[i])->keys, compare_keys);
  number_frames(timeline);
  const AseSlice *pivot = pivot_slice(import, timeline);
  if (pivot)
    place_origins(timeline, pivot);
  return prepare_tags(import, timeline, error);
}

ImportFrameFlags ase_timeline_describe(Import *import, const AseTimeline *timeline, int frame,
                                       HitloomFrameDesc *desc) {
  const AseMoment *moment = ase_moment(timeline, frame);
  desc->origin = moment->origin;
  desc->properties = import_properties(import, moment->properties);
  return moment->has_origin ? IMPORT_HAS_ORIGIN : 0;
}

void ase_timeline_finish(Import *import, const AseTimeline *timeline) {
  for (guint i = 0; i < timeline->slices->len; i++)
    add_slice(import, timeline, timeline->slices->pdata[i]);
  for (guint i = 0; i < timeline->tags->len; i++)
    add_animation(import, timeline, timeline->tags->pdata[i]);
}
