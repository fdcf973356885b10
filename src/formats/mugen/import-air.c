/* import-air.c: an AIR's actions as animations, with a frame for each element. */
#include "base/base-file.h"
#include "doc/doc-query.h"
#include "formats/mugen/air.h"
#include "formats/mugen/mugen-art.h"

#include <string.h>

/* Defaults and borrowed elements let a small file ask for far more than it spells out. */
enum {
  MAX_STEPS_AND_SHAPES = 2000000
};

/* Elements that the preview does not draw as the game does. */
typedef struct {
  guint count, first_line;
} Tally;

typedef struct {
  Import *import;
  MugenArt *art;
  GHashTable *missing;     /* sprites, as "GROUP,NUMBER" */
  const AirAction *played; /* whose frames were added last */
  int first_frame;         /* of those */
  Tally blended, transformed, interpolated;
} Builder;

static void tally(Tally *tally, gboolean counts, const AirElement *element) {
  if (counts && tally->count++ == 0)
    tally->first_line = element->line;
}

static gboolean is_scaled(const AirElement *element) {
  return element->scale_x != 1 || element->scale_y != 1;
}

static void add_boxes(Import *import, int frame, const AirBoxList *list, const char *kind) {
  HitloomVec2 origin = doc_frame(import->doc, frame)->desc.origin;

  for (guint i = 0; list != NULL && i < list->boxes->len; i++) {
    const AirBox *box = &g_array_index(list->boxes, AirBox, i);
    HitloomShape shape = {.type = HITLOOM_RECT, .rect = air_box_rect(box)};

    shape.rect.x += origin.x;
    shape.rect.y += origin.y;
    if (shape.rect.w > 0 && shape.rect.h > 0)
      import_shape(import, frame, kind, kind, &shape, NULL);
    else
      import_warn(import, _("line %u: a box with no area is left out"), box->line);
  }
}

/* Once for each sprite, at its first use. */
static void warn_of_missing(Builder *builder, const AirElement *element) {
  char *sprite = g_strdup_printf("%d,%d", element->group, element->number);

  if (g_hash_table_add(builder->missing, sprite))
    import_warn(builder->import, _("line %u: sprite %s is not in “%s”, so its frames have no art"),
                element->line, sprite, builder->art->name);
}

static gboolean add_frame(Builder *builder, const char *name, const AirElement *element,
                          GError **error) {
  const SffSprite *sprite = sff_find(builder->art->sff, element->group, element->number);
  int frame = mugen_art_add_frame(builder->art, name, sprite, element->flip,
                                  (HitloomVec2){element->x, element->y}, error);

  if (frame < 0)
    return FALSE;
  if (sprite == NULL && element->group >= 0 && element->number >= 0)
    warn_of_missing(builder, element);
  add_boxes(builder->import, frame, element->lists[AIR_CLSN2], "hurt");
  add_boxes(builder->import, frame, element->lists[AIR_CLSN1], "hit");
  tally(&builder->blended, element->blend[0] != '\0', element);
  tally(&builder->transformed, is_scaled(element) || element->angle != 0, element);
  tally(&builder->interpolated, element->interpolate != 0, element);
  return TRUE;
}

/* They are named after the action that spells them out, unless an earlier one has its number. */
static gboolean add_frames(Builder *builder, const Air *air, const AirAction *action,
                           GError **error) {
  const AirAction *played = action->plays;
  int number = air_find_action(air, played->number) == played ? played->number : action->number;

  builder->played = played;
  builder->first_frame = (int)builder->import->doc->frames->len;
  for (guint i = 0; i < played->elements->len; i++) {
    g_autofree char *name = air_frame_name(number, i);

    if (!add_frame(builder, name, &g_array_index(played->elements, AirElement, i), error))
      return FALSE;
  }
  return TRUE;
}

static const char *step_properties(Import *import, const AirElement *element) {
  g_autoptr(json_t) properties = json_object();
  g_autoptr(json_t) interpolated = json_array();

  if (element->blend[0] != '\0')
    json_object_set_new(properties, "blend", json_string(element->blend));
  if (is_scaled(element))
    json_object_set_new(properties, "scale", json_pack("[ff]", element->scale_x, element->scale_y));
  if (element->angle != 0)
    json_object_set_new(properties, "angle", json_real(element->angle));
  for (int bit = 0; air_interpolate_words[bit] != NULL; bit++)
    if (element->interpolate >> bit & 1)
      json_array_append_new(interpolated, json_string(air_interpolate_words[bit]));
  if (element->interpolate != 0)
    json_object_set(properties, "interpolate", interpolated);
  return import_properties(import, properties);
}

static void add_animation(Builder *builder, const AirAction *action) {
  const GArray *elements = action->plays->elements;
  g_autofree char *name = g_strdup_printf("%d", action->number);
  HitloomAnimationDesc desc = {.struct_size = sizeof desc, .name = name};

  desc.loop = g_array_index(elements, AirElement, elements->len - 1).ticks != HITLOOM_FOREVER;
  desc.loop_from = action->plays->loop_start;
  import_animation(builder->import, &desc);
  for (guint i = 0; i < elements->len; i++) {
    const AirElement *element = &g_array_index(elements, AirElement, i);
    HitloomStepDesc step = {.struct_size = sizeof step,
                            .duration = element->ticks,
                            .in_ticks = TRUE,
                            .properties = step_properties(builder->import, element)};

    import_step(builder->import, builder->first_frame + (int)i, &step);
  }
}

static void warn_of_effects(const Builder *builder) {
  const struct {
    Tally tally;
    const char *what;
  } effects[] = {{builder->blended, _("blending is drawn as normal")},
                 {builder->transformed, _("scale and angle are not applied to the art")},
                 {builder->interpolated, _("interpolation is not played")}};

  for (gsize i = 0; i < G_N_ELEMENTS(effects); i++)
    if (effects[i].tally.count > 0)
      import_warn(builder->import,
                  ngettext("line %u: %s (%u element); the step's properties keep it",
                           "from line %u: %s (%u elements); the steps' properties keep it",
                           effects[i].tally.count),
                  effects[i].tally.first_line, effects[i].what, effects[i].tally.count);
}

static guint64 count_boxes(const AirAction *action) {
  guint64 count = 0;

  for (guint i = 0; i < action->elements->len; i++)
    for (int kind = 0; kind < AIR_KINDS; kind++) {
      const AirBoxList *list = g_array_index(action->elements, AirElement, i).lists[kind];

      count += list != NULL ? list->boxes->len : 0;
    }
  return count;
}

static gboolean check_size(const Air *air, GError **error) {
  guint64 count = 0;

  for (guint i = 0; i < air->actions->len; i++) {
    const AirAction *action = air->actions->pdata[i];

    count += count_boxes(action) + (action->plays != NULL ? action->plays->elements->len : 0);
  }
  return count <= MAX_STEPS_AND_SHAPES ||
         base_fail(error, _("the file is over the limit of 2,000,000 steps and shapes"));
}

static Air *parse(Import *import, GError **error) {
  g_autofree char *text = import_text(import->bytes);
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(Air) air = air_parse(text, strlen(text), warnings, error);

  if (air == NULL || !check_size(air, error))
    return NULL;
  for (guint i = 0; i < warnings->len; i++)
    import_warn(import, "%s", (const char *)warnings->pdata[i]);
  return g_steal_pointer(&air);
}

/* An upper-case extension is as good as ours, and needs no note. */
static char *find_sprites(Import *import, GError **error) {
  if (import->options->sprites != NULL)
    return mugen_find_chosen(import, import->options->sprites, error);

  g_autofree char *folder = g_path_get_dirname(import->path);
  g_autofree char *stem = base_path_stem(import->path);
  g_autofree char *lower = g_strconcat(stem, ".sff", NULL);
  g_autofree char *upper = g_strconcat(stem, ".SFF", NULL);
  g_autofree char *lower_path = g_build_filename(folder, lower, NULL);
  g_autofree char *upper_path = g_build_filename(folder, upper, NULL);
  gboolean is_upper =
      !g_file_test(lower_path, G_FILE_TEST_EXISTS) && g_file_test(upper_path, G_FILE_TEST_EXISTS);

  return import_find(import, import->path, is_upper ? upper : lower, error);
}

static gboolean read_air(Import *import, GError **error) {
  g_autoptr(Air) air = parse(import, error);
  g_autofree char *sprites = air != NULL ? find_sprites(import, error) : NULL;
  g_auto(MugenArt) art = {0};
  g_autoptr(GHashTable) missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Builder builder = {import, &art, missing};

  if (sprites == NULL || !mugen_art_open(&art, import, sprites, error))
    return FALSE;
  for (guint i = 0; i < air->actions->len; i++) {
    const AirAction *action = air->actions->pdata[i];

    if (action->plays == NULL || air_find_action(air, action->number) != action)
      continue;
    if (action->plays != builder.played && !add_frames(&builder, air, action, error))
      return FALSE;
    add_animation(&builder, action);
  }
  warn_of_effects(&builder);
  return TRUE;
}

const Importer importer_air = {"air", N_("MUGEN animations"), air_sniff, read_air};
