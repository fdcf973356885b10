#include "formats/godot/godot-clips.h"

#include "formats/godot/godot-values.h"

#define ALL_FRAMES "all_frames"
#define LAST_STEP_SECONDS (1.0 / 60) /* for a step that is shown, yet has no length of its own */

/* Godot sums its ticks in floats, and passes a key that lies on a tick either then or a tick later.
 * So keys come a little early. A clip's end does by far less, as that adds up in a loop. */
#define KEY_EARLY_SECONDS 0.0005
#define END_EARLY_SHARE 0.02 /* of that */

typedef struct {
  GodotScene *scene;
  ExportNames *taken;
  GArray *clips;
} Plan;

static void clip_clear(gpointer clip) {
  g_array_unref(((GodotClip *)clip)->steps);
}

static GodotClip clip_new(const char *name, const HitloomAnimationDesc *desc) {
  return (GodotClip){
      .name = name, .desc = desc, .steps = g_array_new(FALSE, FALSE, sizeof(GodotStep))};
}

static const HitloomStepDesc *step_at(const DocAnimation *animation, guint index) {
  return &g_array_index(animation->steps, HitloomStepDesc, index);
}

static gboolean takes_time(const DocAnimation *animation, guint from, guint to) {
  for (guint i = from; i < to; i++)
    if (step_at(animation, i)->duration > 0)
      return TRUE;
  return FALSE;
}

/* With `stays`, the last of the steps remains on show, however short it is. */
static GodotClip cut_clip(const Plan *plan, const DocAnimation *animation, const char *name,
                          guint from, guint to, gboolean stays) {
  Export *export = plan->scene->export;
  GodotClip clip = clip_new(name, &animation->desc);

  for (guint i = from; i < to; i++) {
    const HitloomStepDesc *desc = step_at(animation, i);
    double seconds = export_step_ms(export->doc, desc) / 1000;
    GodotStep step = {export_frame_index(plan->scene->export, desc->frame), clip.length,
                      desc->properties};

    if (seconds <= 0 && !(stays && i + 1 == to)) {
      export_loss(export, animation->desc.name, _("Steps that are never shown are left out"));
      continue;
    }
    g_array_append_val(clip.steps, step);
    clip.length += seconds > 0 ? seconds : LAST_STEP_SECONDS;
  }
  if (clip.steps->len == 0)
    clip.length = LAST_STEP_SECONDS;
  return clip;
}

/* Takes over the clip's steps. */
static void add_clip(Plan *plan, GodotClip clip) {
  double first_end =
      clip.steps->len > 1 ? g_array_index(clip.steps, GodotStep, 1).time : clip.length;
  double early = MIN(KEY_EARLY_SECONDS, first_end / 2);

  for (guint i = 1; i < clip.steps->len; i++)
    g_array_index(clip.steps, GodotStep, i).time -= early;
  clip.length -= early * END_EARLY_SHARE;
  g_array_append_val(plan->clips, clip);
}

/* The player shows nothing of the next clip until a tick later, so this one ends on its frame. */
static void add_lead_in(Plan *plan, GodotClip lead_in, const GodotClip *next) {
  GodotStep handover = {g_array_index(next->steps, GodotStep, 0).frame, lead_in.length, NULL};

  g_array_append_val(lead_in.steps, handover);
  lead_in.next = next->name;
  add_clip(plan, lead_in);
}

static void add_animation(Plan *plan, const DocAnimation *animation, const char *name) {
  guint count = animation->steps->len, held = 0;

  while (held < count && step_at(animation, held)->duration >= 0)
    held++;
  if (held + 1 < count)
    export_loss(plan->scene->export, animation->desc.name,
                _("Steps that are never shown are left out"));

  guint end = MIN(held + 1, count), loop_from = (guint)animation->desc.loop_from;
  gboolean loops = animation->desc.loop && held == count && takes_time(animation, loop_from, end);
  gboolean has_lead_in = loops && takes_time(animation, 0, loop_from);
  GodotClip clip = cut_clip(plan, animation, name, has_lead_in ? loop_from : 0, end, !loops);

  clip.loop = loops;
  if (has_lead_in) {
    const char *wanted = godot_scene_text(plan->scene, "%s_loop", name);

    clip.name = godot_scene_text(plan->scene, "%s", export_names_take(plan->taken, wanted));
    add_lead_in(plan, cut_clip(plan, animation, name, 0, loop_from, FALSE), &clip);
  }
  add_clip(plan, clip);
}

static void add_all_frames(Plan *plan, guint count) {
  GodotClip clip = clip_new(ALL_FRAMES, NULL);

  for (guint i = 0; i < count; i++) {
    GodotStep step = {i, i, NULL};

    g_array_append_val(clip.steps, step);
  }
  clip.length = MAX(count, 1);
  g_array_append_val(plan->clips, clip);
}

GArray *godot_plan_clips(GodotScene *scene) {
  const Doc *doc = scene->export->doc;
  g_autoptr(ExportNames) taken = export_names_new();
  g_autoptr(GPtrArray) wanted = g_ptr_array_new();
  Plan plan = {scene, taken, g_array_new(FALSE, FALSE, sizeof(GodotClip))};

  g_array_set_clear_func(plan.clips, clip_clear);
  for (guint i = 0; i < doc->animations->len; i++)
    g_ptr_array_add(wanted, (gpointer)doc_animation(doc, i)->desc.name);
  export_names_take(taken, ALL_FRAMES);

  g_autofree const char **names = godot_distinct_names(scene, taken, wanted);

  for (guint i = 0; i < doc->animations->len; i++)
    add_animation(&plan, doc_animation(doc, i), names[i]);
  add_all_frames(&plan, doc->frames->len);
  return plan.clips;
}
