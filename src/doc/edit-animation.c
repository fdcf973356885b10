#include "doc/edit-animation.h"

#include "base/base-text.h"
#include "doc/edit-frames.h"

#include <math.h>

#define NEW_STEP_MS 100
#define MAX_DURATION 1e9

static DocAnimation *modify_animation(Doc *draft, guint index) {
  return &g_array_index(draft->animations, DocAnimation, index);
}

static HitloomStepDesc *step_at(GArray *steps, guint index) {
  return &g_array_index(steps, HitloomStepDesc, index);
}

/* The animation's steps, no longer shared with any snapshot. */
static GArray *modify_steps(Doc *draft, guint animation) {
  g_autoptr(GArray) shared = doc_animation(draft, animation)->steps;

  return modify_animation(draft, animation)->steps = g_array_copy(shared);
}

/* From the frames' names to their indexes. */
static GHashTable *name_frames(const Doc *doc, const GArray *frames) {
  GHashTable *names = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < frames->len; i++) {
    guint index = g_array_index(frames, guint, i);

    g_hash_table_insert(names, (gpointer)doc_frame(doc, index)->desc.name, GUINT_TO_POINTER(index));
  }
  return names;
}

void edit_add_animation(Doc *draft, const GArray *frames) {
  DocAnimation animation = {{.struct_size = sizeof animation.desc, .loop = true},
                            g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc))};

  for (int number = 1; animation.desc.name == NULL; number++) {
    g_autofree char *name = g_strdup_printf("animation%d", number);

    if (doc_find_animation(draft, name) < 0)
      animation.desc.name = doc_intern(draft, name);
  }
  g_array_append_val(draft->animations, animation);
  edit_append_steps(draft, draft->animations->len - 1, frames);
}

gboolean edit_rename_animation(Doc *draft, guint animation, const char *name, GError **error) {
  int namesake = doc_find_animation(draft, name);

  if (*name == '\0')
    return base_fail(error, _("An animation needs a name"));
  if (namesake >= 0 && (guint)namesake != animation)
    return base_fail(error, _("Another animation is named “%s”"), name);
  modify_animation(draft, animation)->desc.name = doc_intern(draft, name);
  return TRUE;
}

void edit_set_animation_loop(Doc *draft, guint animation, gboolean loop) {
  modify_animation(draft, animation)->desc.loop = loop;
}

void edit_move_animation(Doc *draft, guint animation, guint to) {
  DocAnimation moved = *doc_animation(draft, animation);

  g_array_ref(moved.steps);
  g_array_remove_index(draft->animations, animation);
  g_array_insert_val(draft->animations, to, moved);
}

void edit_delete_animation(Doc *draft, guint animation) {
  g_array_remove_index(draft->animations, animation);
}

gboolean edit_set_durations(Doc *draft, guint animation, const GArray *frames, double duration,
                            gboolean in_ticks, GError **error) {
  if (duration > MAX_DURATION ||
      (in_ticks ? duration < HITLOOM_FOREVER || duration != floor(duration) : duration < 0))
    return base_fail(error, _("A step lasts 0 or more ms or whole ticks; -1 ticks is for ever"));

  g_autoptr(GHashTable) names = name_frames(draft, frames);
  GArray *steps = modify_steps(draft, animation);

  for (guint i = 0; i < steps->len; i++) {
    HitloomStepDesc *step = step_at(steps, i);

    if (g_hash_table_contains(names, step->frame)) {
      step->duration = duration;
      step->in_ticks = in_ticks;
    }
  }
  return TRUE;
}

void edit_append_steps(Doc *draft, guint animation, const GArray *frames) {
  GArray *steps = modify_steps(draft, animation);
  HitloomStepDesc step = {sizeof step, .duration = NEW_STEP_MS};

  for (guint i = 0; i < steps->len; i++)
    if (step_at(steps, i)->duration != HITLOOM_FOREVER) {
      step.duration = step_at(steps, i)->duration;
      step.in_ticks = step_at(steps, i)->in_ticks;
    }
  for (guint i = 0; i < frames->len; i++) {
    step.frame = doc_frame(draft, g_array_index(frames, guint, i))->desc.name;
    g_array_append_val(steps, step);
  }
}

gboolean edit_remove_steps(Doc *draft, guint animation, const GArray *frames, GError **error) {
  g_autoptr(GHashTable) names = name_frames(draft, frames);
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc));
  DocAnimation *ours = modify_animation(draft, animation);
  size_t loop_from = 0;

  for (guint i = 0; i < ours->steps->len; i++)
    if (!g_hash_table_contains(names, step_at(ours->steps, i)->frame)) {
      g_array_append_vals(kept, step_at(ours->steps, i), 1);
      loop_from += i < ours->desc.loop_from;
    }
  if (kept->len == ours->steps->len)
    return TRUE;
  if (kept->len == 0)
    return base_fail(error, _("An animation needs a frame; delete the animation instead"));
  ours->desc.loop_from = MIN(loop_from, kept->len - 1);
  g_array_unref(ours->steps);
  ours->steps = g_steal_pointer(&kept);
  return TRUE;
}

void edit_move_steps(Doc *draft, guint animation, const GArray *frames, gboolean later) {
  g_autoptr(GHashTable) names = name_frames(draft, frames);
  GArray *steps = doc_animation(draft, animation)->steps;
  gboolean moved = FALSE;

  for (guint i = 1; i < steps->len; i++) {
    guint from = later ? steps->len - 1 - i : i;
    guint to = later ? from + 1 : from - 1;
    HitloomStepDesc step = *step_at(steps, from);

    if (!g_hash_table_contains(names, step.frame) ||
        g_hash_table_contains(names, step_at(steps, to)->frame))
      continue;
    if (!moved)
      steps = modify_steps(draft, animation);
    moved = TRUE;
    *step_at(steps, from) = *step_at(steps, to);
    *step_at(steps, to) = step;
  }
}

/* Copies frames for one animation, under names such as "idle_0_punch". */
typedef struct {
  Doc *draft;
  guint animation;
  GHashTable *frames; /* as from name_frames() */
  GHashTable *taken;  /* every frame's name; NULL until the first copy */
} Copier;

static void copier_clear(Copier *copier) {
  g_hash_table_unref(copier->frames);
  g_clear_pointer(&copier->taken, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copier, copier_clear)

static HitloomStepDesc *copier_step(const Copier *copier, guint index) {
  return step_at(doc_animation(copier->draft, copier->animation)->steps, index);
}

/* Points a step at a new copy of its frame. */
static gboolean copy_step_frame(Copier *copier, guint step, GError **error) {
  Doc *draft = copier->draft;

  if (draft->frames->len >= HITLOOM_MAX_FRAMES)
    return base_fail(error, _("A document holds at most %d frames"), HITLOOM_MAX_FRAMES);
  if (copier->taken == NULL) {
    modify_steps(draft, copier->animation);
    copier->taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < draft->frames->len; i++)
      g_hash_table_add(copier->taken, (gpointer)doc_frame(draft, i)->desc.name);
  }

  const char *original = copier_step(copier, step)->frame;
  const char *owner = doc_animation(draft, copier->animation)->desc.name;
  g_autoptr(GString) name = g_string_new(NULL);

  g_string_printf(name, "%s_%s", original, owner);
  for (guint number = 2; g_hash_table_contains(copier->taken, name->str); number++)
    g_string_printf(name, "%s_%s%u", original, owner, number);

  const DocFrame *copy = edit_duplicate_frame(
      draft, GPOINTER_TO_UINT(g_hash_table_lookup(copier->frames, original)), name->str);

  g_hash_table_add(copier->taken, (gpointer)copy->desc.name);
  copier_step(copier, step)->frame = copy->desc.name;
  return TRUE;
}

static gboolean shows_any(const DocAnimation *animation, GHashTable *names) {
  for (guint i = 0; i < animation->steps->len; i++)
    if (g_hash_table_contains(names, step_at(animation->steps, i)->frame))
      return TRUE;
  return FALSE;
}

gboolean edit_unshare_frames(Doc *draft, guint animation, const GArray *frames, GError **error) {
  g_auto(Copier) copier = {draft, animation, name_frames(draft, frames)};
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL); /* by shared name; NULL at first */

  if (!shows_any(doc_animation(draft, animation), copier.frames))
    return TRUE;
  for (guint other = 0; other < draft->animations->len; other++) {
    GArray *steps = doc_animation(draft, other)->steps;

    for (guint i = 0; i < steps->len && other != animation; i++)
      if (g_hash_table_contains(copier.frames, step_at(steps, i)->frame))
        g_hash_table_insert(copies, (gpointer)step_at(steps, i)->frame, NULL);
  }
  for (guint i = 0; i < doc_animation(draft, animation)->steps->len; i++) {
    const char *name = copier_step(&copier, i)->frame;
    gpointer copy = NULL;

    if (!g_hash_table_lookup_extended(copies, name, NULL, &copy))
      continue;
    if (copy != NULL)
      copier_step(&copier, i)->frame = copy;
    else if (!copy_step_frame(&copier, i, error))
      return FALSE;
    g_hash_table_insert(copies, (gpointer)name, (gpointer)copier_step(&copier, i)->frame);
  }
  return TRUE;
}

gboolean edit_unrepeat_frames(Doc *draft, guint animation, const GArray *frames, GError **error) {
  g_auto(Copier) copier = {draft, animation, name_frames(draft, frames)};
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < doc_animation(draft, animation)->steps->len; i++) {
    const char *name = copier_step(&copier, i)->frame;

    if (g_hash_table_contains(copier.frames, name) && !g_hash_table_add(seen, (gpointer)name) &&
        !copy_step_frame(&copier, i, error))
      return FALSE;
  }
  return TRUE;
}
