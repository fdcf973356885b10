#include "app/model/app-samples.h"

#include "base/base-json.h"
#include "base/base-program.h"
#include "base/base-text.h"
#include "formats/formats.h"

const AppSample *app_samples(void) {
  static const AppSample samples[] = {
      {"fighter", N_("Fighter"), N_("Idle, walk, punch and kick")},
      {"runner", N_("Runner"), N_("A hare and its obstacle")},
      {"bullet", N_("Bullet"), N_("Head, body or legs?")},
      {"tiles", N_("Tiles"), N_("Blocks, a slope and spikes")},
      {"ring", N_("Dot in a Ring"), N_("Bounds hit, pixels miss")},
      {"islands", N_("Two Islands"), N_("One box around both")},
      {"edges", N_("Edge to Edge"), N_("A hit only if touching counts")},
      {"graze", N_("One-Pixel Graze"), N_("Shrink the box to forgive it")},
      {"landing", N_("Back Landing"), N_("What leading-edge misses")},
      {NULL, NULL, NULL},
  };

  return samples;
}

const AppSample *app_sample_scenes(void) {
  static const AppSample scenes[] = {
      {"playground.scene.json", N_("Playground"), N_("Run and jump with WASD")},
      {"tunnelling.scene.json", N_("Tunnelling"), N_("A bullet passes through between two ticks")},
      {"graze.scene.json", N_("Graze"), N_("One pixel is a hit")},
      {"ring-tile.scene.json", N_("Ring and Tile"), N_("A ring around a tile")},
      {"touching-edges.scene.json", N_("Touching"), N_("Edges that only touch")},
      {"trailing-hit.scene.json", N_("Trailing Hit"), N_("What leading-edge misses")},
      {"flipped-offset.scene.json", N_("Flipped"), N_("A sprite moves when it flips")},
      {"frame-into-wall.scene.json", N_("Into a Wall"), N_("A new frame reaches into a wall")},
      {NULL, NULL, NULL},
  };

  return scenes;
}

const char *app_sample_translate_note(const char *about) {
  /* As in data/samples, where xgettext does not look. */
  static const char *const notes[] = {
      N_("Each dot falls 14 px right of a runner’s origin. The head is off centre, and a flip "
         "mirrors it about the origin, so the dot hits the runner that faces right and misses the "
         "flipped one by 2 px. A game that flips the art but not the boxes disagrees."),
      N_("The fighter stands flush with the wall. Its punch leans forward, so on tick 9 the new "
         "frame is inside the wall, and it is pushed back without having moved. Give every frame "
         "the same push box to mend it."),
      N_("The runner all but clears the crystal. On tick 40 one pixel of each coincides, and the "
         "pixel test calls that a hit. Use shapes-then-pixels and shrink the box to forgive it."),
      N_("Drive the runner with A and D, and jump with W. Slopes and crates block it; the spikes "
         "and the crystal only hurt."),
      N_("The ring drifts over a tile and stops with the tile inside its hole, touching nothing. "
         "Tiles are met by bounds here, one box around the whole ring, so it is still a hit. Turn "
         "that off in the scene’s menu."),
      N_("One crate slides along the top of the other. Their edges touch but share no area, and "
         "touching is off, so it is never a hit. Turn touching on to see the difference."),
      N_("The runner clears the crystal with its front edge, then lands on it with its heel. The "
         "leading-edge test looks at the front edge alone, and misses that. The shapes test finds "
         "it."),
      N_("The fast bullet is short of the target on tick 11 and past it on tick 12, so no tick "
         "sees a hit. The slow bullet, on the same line, hits. Sweep fast things along their "
         "move."),
      NULL,
  };

  return g_strv_contains(notes, about) ? _(about) : about;
}

typedef struct {
  const char *file;
  Doc *doc;
  int frame;
  HitloomPose pose;
} Casting;

static gboolean fail_damaged(GError **error) {
  return base_fail(error, _("The samples are missing or damaged; install Hitloom again"));
}

static gboolean read_casting(json_t *side, const char *folder, Casting *casting, GError **error) {
  const char *frame = NULL;
  const char *flip = NULL;

  if (json_unpack(side, "{ss ss s[FF] ss}", "file", &casting->file, "frame", &frame, "at",
                  &casting->pose.x, &casting->pose.y, "flip", &flip) != 0)
    return fail_damaged(error);

  g_autofree char *path = g_build_filename(folder, casting->file, NULL);

  casting->pose.scale = 1;
  casting->pose.flip = *flip == 'x' ? HITLOOM_FLIP_X : 0;
  casting->doc = formats_open(path, NULL, error);
  if (casting->doc == NULL)
    return FALSE;
  casting->frame = doc_find_frame(casting->doc, frame);
  return casting->frame >= 0 || fail_damaged(error);
}

static void set_stage(const AppSample *sample, AppBout *bout, Casting *a, const Casting *b,
                      HitloomTest test) {
  HitloomRules rules = a->doc->rules;
  g_autofree char *title = g_strndup(b->file, strcspn(b->file, "."));

  if (rules.test != test) {
    rules.test = test;
    doc_set_rules(a->doc, &rules);
  }
  app_editor_load(bout->editor, a->doc, NULL, _(sample->title), TRUE);
  app_editor_show_frame(bout->editor, a->frame);
  if (!g_str_equal(a->file, b->file))
    app_bout_cast(bout, APP_SIDE_B, b->doc, title);
  app_bout_set_frame(bout, APP_SIDE_B, b->frame);
  app_bout_set_pose(bout, APP_SIDE_A, &a->pose);
  app_bout_set_pose(bout, APP_SIDE_B, &b->pose);
}

static json_t *find_entry(json_t *catalogue, const char *id) {
  for (gsize i = 0; i < json_array_size(catalogue); i++) {
    json_t *entry = json_array_get(catalogue, i);

    if (g_strcmp0(json_string_value(json_object_get(entry, "id")), id) == 0)
      return entry;
  }
  return NULL;
}

gboolean app_sample_open(const AppSample *sample, AppBout *bout, GError **error) {
  g_autofree char *folder = base_program_samples_folder();
  g_autofree char *path = g_build_filename(folder, "samples.json", NULL);
  g_autoptr(json_t) catalogue = folder != NULL ? json_load_file(path, 0, NULL) : NULL;
  json_t *entry = find_entry(catalogue, sample->id);
  HitloomTest test = HITLOOM_TEST_SHAPES;
  Casting a = {0};
  Casting b = {0};

  if (!hitloom_test_from_name(json_string_value(json_object_get(entry, "test")), &test))
    return fail_damaged(error);

  gboolean ready = read_casting(json_object_get(entry, "a"), folder, &a, error) &&
                   read_casting(json_object_get(entry, "b"), folder, &b, error);

  if (ready)
    set_stage(sample, bout, &a, &b, test);
  g_clear_pointer(&a.doc, doc_unref);
  g_clear_pointer(&b.doc, doc_unref);
  return ready;
}
