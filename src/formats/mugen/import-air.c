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
  GHashTable *frames;      /* indexes, by the elements' names for them */
  const AirAction *played; /* whose frames were added last */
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
      import_shape(import, frame, box->part != NULL ? box->part : kind, kind, &shape, NULL);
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

static gboolean add_frame(Builder *builder, const AirElement *element, GError **error) {
  const Sff *sff = builder->art->sff;
  const SffSprite *sprite = sff != NULL ? sff_find(sff, element->group, element->number) : NULL;
  int frame = mugen_art_add_frame(builder->art, element->frame, sprite, element->flip,
                                  (HitloomVec2){element->x, element->y}, error);

  if (frame < 0)
    return FALSE;
  if (sff != NULL && sprite == NULL && element->group >= 0 && element->number >= 0)
    warn_of_missing(builder, element);
  add_boxes(builder->import, frame, element->lists[AIR_CLSN2], air_kind_words[AIR_CLSN2]);
  add_boxes(builder->import, frame, element->lists[AIR_CLSN1], air_kind_words[AIR_CLSN1]);
  g_hash_table_insert(builder->frames, (gpointer)element->frame, GINT_TO_POINTER(frame));
  return TRUE;
}

/* Elements with one name are alike, and share a frame. */
static gboolean add_frames(Builder *builder, const AirAction *action, GError **error) {
  for (guint i = 0; i < action->elements->len; i++) {
    const AirElement *element = air_element(action, i);

    if (!g_hash_table_contains(builder->frames, element->frame) &&
        !add_frame(builder, element, error))
      return FALSE;
    tally(&builder->blended, element->blend[0] != '\0', element);
    tally(&builder->transformed, is_scaled(element) || element->angle != 0, element);
    tally(&builder->interpolated, element->interpolate != 0, element);
  }
  builder->played = action;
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
  HitloomAnimationDesc desc = {.struct_size = sizeof desc, .name = action->name};

  desc.loop = g_array_index(elements, AirElement, elements->len - 1).ticks != HITLOOM_FOREVER;
  desc.loop_from = action->plays->loop_start;
  import_animation(builder->import, &desc);
  for (guint i = 0; i < elements->len; i++) {
    const AirElement *element = &g_array_index(elements, AirElement, i);
    HitloomStepDesc step = {.struct_size = sizeof step,
                            .duration = element->ticks,
                            .in_ticks = TRUE,
                            .properties = step_properties(builder->import, element)};

    import_step(builder->import,
                GPOINTER_TO_INT(g_hash_table_lookup(builder->frames, element->frame)), &step);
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

/* An AIR that was exported from other art has no SFF until someone makes one. */
static gboolean open_art(Import *import, MugenArt *art, GError **error) {
  g_autofree char *sprites = find_sprites(import, error);

  if (sprites != NULL)
    return mugen_art_open(art, import, sprites, error);

  g_autofree char *text = import_text(import->bytes);

  if (import->options->sprites != NULL || strstr(text, AIR_ASSUMED_SPRITES) == NULL)
    return FALSE;
  g_clear_error(error);
  import_warn(import, _("no SFF lies beside it, so its frames have no art"));
  art->import = import;
  return TRUE;
}

static gboolean read_air(Import *import, GError **error) {
  g_autoptr(Air) air = parse(import, error);
  g_auto(MugenArt) art = {0};
  g_autoptr(GHashTable) missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) frames = g_hash_table_new(g_str_hash, g_str_equal);
  Builder builder = {import, &art, missing, frames};

  if (air == NULL || !open_art(import, &art, error))
    return FALSE;
  for (guint i = 0; i < air->actions->len; i++) {
    const AirAction *action = air->actions->pdata[i];

    if (!air_action_counts(air, action))
      continue;
    if (action->plays != builder.played && !add_frames(&builder, action->plays, error))
      return FALSE;
    add_animation(&builder, action);
  }
  warn_of_effects(&builder);
  return TRUE;
}

const Importer importer_air = {"air", N_("MUGEN animations"), air_sniff, read_air};
