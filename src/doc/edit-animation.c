#include "doc/edit-animation.h"

#include "base/base-text.h"

#include <math.h>

#define NEW_STEP_MS 100
#define MAX_DURATION 1e9

static DocAnimation *modify_animation(Doc *draft, guint index) {
  return &g_array_index(draft->animations, DocAnimation, index);
}

void edit_add_animation(Doc *draft, const GArray *frames) {
  DocAnimation animation = {{.struct_size = sizeof animation.desc, .loop = true},
                            g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc))};

  for (int number = 1; animation.desc.name == NULL; number++) {
    g_autofree char *name = g_strdup_printf("animation%d", number);

    if (doc_find_animation(draft, name) < 0)
      animation.desc.name = doc_intern(draft, name);
  }
  for (guint i = 0; i < frames->len; i++) {
    HitloomStepDesc step = {
        sizeof step, doc_frame(draft, g_array_index(frames, guint, i))->desc.name, NEW_STEP_MS};

    g_array_append_val(animation.steps, step);
  }
  g_array_append_val(draft->animations, animation);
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

  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) shared = doc_animation(draft, animation)->steps;
  GArray *steps = g_array_copy(shared);

  for (guint i = 0; i < frames->len; i++)
    g_hash_table_add(names, (gpointer)doc_frame(draft, g_array_index(frames, guint, i))->desc.name);
  for (guint i = 0; i < steps->len; i++) {
    HitloomStepDesc *step = &g_array_index(steps, HitloomStepDesc, i);

    if (g_hash_table_contains(names, step->frame)) {
      step->duration = duration;
      step->in_ticks = in_ticks;
    }
  }
  modify_animation(draft, animation)->steps = steps;
  return TRUE;
}
