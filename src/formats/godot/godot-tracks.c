#include "formats/godot/godot-tracks.h"

#include "formats/godot/godot-values.h"

typedef struct {
  GString *times, *values; /* NULL before the first key */
  const char *value;       /* of the last key */
  const GodotStep *set_by; /* the last step to set it */
} Track;

static void add_key(Track *track, double time, const char *value) {
  if (track->value == NULL) {
    track->times = g_string_new("0");
    track->values = g_string_new(value);
  } else if (value != track->value) {
    g_string_append_printf(track->times, ", %s", export_number(time).text);
    g_string_append_printf(track->values, ", %s", value);
  }
  track->value = value;
}

static void key_settings(Track *tracks, const GArray *settings, const GodotStep *step) {
  for (guint i = 0; i < settings->len; i++) {
    GodotSetting setting = g_array_index(settings, GodotSetting, i);

    if (!setting.property->varies)
      continue;

    Track *track = &tracks[setting.property->index];

    if (track->value == NULL && step->time > 0 && setting.property->rest != NULL)
      add_key(track, 0, setting.property->rest);
    add_key(track, step->time, setting.value);
    track->set_by = step;
  }
}

/* Puts to rest what the step before had set, and this one has not. */
static void key_rests(Track *tracks, const GArray *earlier, const GodotStep *step) {
  for (guint i = 0; i < earlier->len; i++) {
    const GodotProperty *property = g_array_index(earlier, GodotSetting, i).property;

    if (property->varies && property->rest != NULL && tracks[property->index].set_by != step)
      add_key(&tracks[property->index], step->time, property->rest);
  }
}

static const char *track_path(GodotScene *scene, const GodotProperty *property) {
  const char *within = "";

  if (property->place == GODOT_ON_SHAPE)
    within = "shape:";
  else if (property->place == GODOT_IN_META)
    within = scene->dialect->has_meta_properties ? "metadata/" : "__meta__:";
  return godot_string(
      scene, godot_scene_text(scene, "%s:%s%s", property->node->path, within, property->name));
}

void godot_write_tracks(GString *out, GodotScene *scene, const GodotClip *clip) {
  g_autofree Track *tracks = g_new0(Track, scene->tracked->len + 1);
  guint number = 0;

  for (guint i = 0; i < clip->steps->len; i++) {
    const GodotStep *step = &g_array_index(clip->steps, GodotStep, i);

    key_settings(tracks, scene->frames->pdata[step->frame], step);
    if (i > 0)
      key_rests(tracks, scene->frames->pdata[step[-1].frame], step);
  }
  for (guint i = 0; clip->steps->len > 0 && i < scene->tracked->len; i++) {
    const GodotProperty *property = scene->tracked->pdata[i];
    Track *track = &tracks[i];

    if (track->value == NULL && property->rest == NULL)
      continue;
    if (track->value == NULL)
      add_key(track, 0, property->rest);
    /* Update mode 1 is discrete: a value jumps at its key. */
    g_string_append_printf(
        out,
        "tracks/%u/type = \"value\"\n"
        "tracks/%u/path = NodePath(%s)\n"
        "tracks/%u/keys = {\"times\": %s(%s), \"update\": 1, \"values\": [%s]}\n",
        number, number, track_path(scene, property), number, scene->dialect->floats,
        track->times->str, track->values->str);
    g_string_free(track->times, TRUE);
    g_string_free(track->values, TRUE);
    number++;
  }
}
