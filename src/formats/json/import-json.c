/* import-json.c: reading the `json` export back, in pixels with y down. */
#include "base/base-work.h"
#include "formats/export/export-flat.h"
#include "formats/json/flat-shapes.h"

#include <math.h>
#include <string.h>

enum {
  COLOR_DIGITS = 6
};

#define MS_TOLERANCE 0.01 /* a tool may have kept `ms` as a float */

typedef struct {
  FlatReader reader;
  DocExportOptions options;
  GHashTable *images; /* the document's `file` by the export's */
  GHashTable *frames; /* by name: the index, from 1 */
} Reading;

static HitloomTest read_test(FlatReader *reader, const json_t *rules, const char *key) {
  const char *name = flat_text(reader, rules, key);
  HitloomTest test = HITLOOM_TEST_SHAPES;

  if (*name != '\0' && !hitloom_test_from_name(name, &test))
    flat_fail(reader, _("there is no test named “%s”"), name);
  return test;
}

static void read_rules(FlatReader *reader, const json_t *object) {
  const json_t *list = flat_list(reader, object, "pairs");
  g_autofree HitloomKindPair *pairs = g_new(HitloomKindPair, json_array_size(list) + 1);
  HitloomRules rules = {.struct_size = sizeof rules,
                        .test = read_test(reader, object, "test"),
                        .tile_test = read_test(reader, object, "tile_test"),
                        .touching = flat_flag(reader, object, "touching")};

  for (gsize i = 0; i < json_array_size(list); i++)
    pairs[i] = (HitloomKindPair){flat_name(reader, json_array_get(list, i), "a"),
                                 flat_name(reader, json_array_get(list, i), "b")};
  if (list != NULL && !flat_flag(reader, object, "all_kinds_meet")) {
    rules.pairs = pairs;
    rules.pair_count = json_array_size(list);
  } else if (json_array_size(list) > 0) {
    import_warn(reader->import, _("“pairs” is left out, since “all_kinds_meet” is true"));
  }
  if (rules.test != HITLOOM_TEST_SHAPES || rules.tile_test != HITLOOM_TEST_SHAPES ||
      rules.touching || rules.pairs != NULL)
    doc_set_rules(reader->import->doc, &rules);
}

static void read_settings(Reading *reading, const json_t *root) {
  FlatReader *reader = &reading->reader;
  HitloomSheetDesc *settings = &reader->import->doc->settings;

  if (flat_number(reader, root, "hitloom_export") != 1)
    flat_fail(reader, _("this Hitloom reads only version 1 of “hitloom_export”"));

  double unit = flat_number(reader, root, "pixels_per_unit");
  int alpha = flat_whole(reader, root, "alpha");

  if (unit != 0 && (unit < DOC_EXPORT_LEAST_UNIT || unit > DOC_EXPORT_GREATEST_UNIT))
    flat_fail(reader, _("“pixels_per_unit” must be from 0.001 to 1,000,000"));
  if (alpha < 0 || alpha > G_MAXUINT8)
    flat_fail(reader, _("“alpha” must be from 1 to 255"));
  reading->options = (DocExportOptions){flat_flag(reader, root, "y_up"), unit != 0 ? unit : 1};
  settings->alpha = alpha != 0 ? alpha : settings->alpha;
  settings->tick_rate = flat_number(reader, root, "tick_rate");
  settings->properties = flat_read_properties(reader, root);
  read_rules(reader, flat_object(reader, root, "rules"));
}

/* The document's name for an image, which is listed when first met. NULL after a failure. */
static const char *use_image(Reading *reading, const char *reference, const char *properties) {
  Import *import = reading->reader.import;
  GError **error = &reading->reader.error;
  ImportImage image = {g_hash_table_lookup(reading->images, reference)};

  if (image.file != NULL || *error != NULL)
    return image.file;

  guint next = import->doc->images->len;
  g_autofree char *path = import_find(import, import->path, reference, error);

  if (path == NULL || !import_image(import, path, NULL, &image, error))
    return NULL;
  if (import->doc->images->len > next)
    g_array_index(import->doc->images, HitloomImageDesc, next).properties = properties;
  g_hash_table_insert(reading->images, (gpointer)reference, (gpointer)image.file);
  return image.file;
}

static void read_image(Reading *reading, const json_t *object) {
  use_image(reading, flat_name(&reading->reader, object, "file"),
            flat_read_properties(&reading->reader, object));
}

static void read_part(Reading *reading, const json_t *object) {
  FlatReader *reader = &reading->reader;
  const char *color = flat_text(reader, object, "color");

  if (*color != '\0' &&
      (strlen(color) != COLOR_DIGITS || strspn(color, "0123456789abcdefABCDEF") != COLOR_DIGITS))
    flat_fail(reader, _("“color” must be six hexadecimal digits"));

  HitloomPartDesc part = {.name = flat_name(reader, object, "name"),
                          .kind = flat_text(reader, object, "kind"),
                          .priority = flat_whole(reader, object, "priority"),
                          .has_color = *color != '\0',
                          .color = (guint32)g_ascii_strtoull(color, NULL, 16),
                          .properties = flat_read_properties(reader, object)};

  if (reader->error == NULL && !import_part(reader->import, &part))
    flat_fail(reader, _("the name “%s” is used twice"), part.name);
}

static void read_box(Reading *reading, int frame, const json_t *object) {
  FlatReader *reader = &reading->reader;
  const char *part = flat_name(reader, object, "part");
  const char *kind = flat_text(reader, object, "kind");
  const char *properties = flat_read_properties(reader, object);
  HitloomVec2 origin = doc_frame(reader->import->doc, frame)->desc.origin;
  DocShape shape;

  flat_read_shape(reader, &(FlatSpace){origin, reading->options}, object, &shape);
  if (reader->error == NULL)
    import_box(reader->import, frame,
               &(HitloomBoxDesc){.part = part, .shape = shape.shape, .properties = properties},
               kind);
}

/* Returns the frame's index, or -1. */
static int add_frame(Reading *reading, const json_t *object) {
  FlatReader *reader = &reading->reader;
  const json_t *region = flat_object(reader, object, "region");
  const json_t *origin = flat_object(reader, object, "origin");
  const char *image = flat_text(reader, object, "image");
  HitloomFrameDesc desc = {
      .name = flat_name(reader, object, "name"),
      .image = *image != '\0' ? use_image(reading, image, NULL) : NULL,
      .sprite = flat_text(reader, object, "sprite"),
      .cut.region = {flat_whole(reader, region, "x"), flat_whole(reader, region, "y"),
                     flat_whole(reader, region, "w"), flat_whole(reader, region, "h")},
      .origin = {flat_number(reader, origin, "x"), flat_number(reader, origin, "y")},
      .properties = flat_read_properties(reader, object)};
  ImportFrameFlags flags = IMPORT_NAMED | IMPORT_HAS_ORIGIN;

  if (g_hash_table_contains(reading->frames, desc.name))
    flat_fail(reader, _("the name “%s” is used twice"), desc.name);
  if (reader->error != NULL)
    return -1;
  if (desc.image != NULL)
    return import_frame(reader->import, &desc, flags, &reader->error);
  desc.cut = (HitloomCut){.width = desc.cut.region.w, .height = desc.cut.region.h};
  return import_bare_frame(reader->import, &desc, flags, &reader->error);
}

static void read_frame(Reading *reading, const json_t *object) {
  const json_t *shapes = flat_list(&reading->reader, object, "shapes");

  if (json_array_size(shapes) > HITLOOM_MAX_BOXES)
    flat_fail(&reading->reader, _("there are more shapes than the limit of 1,024"));

  int index = add_frame(reading, object);

  if (index < 0)
    return;

  const DocFrame *frame = doc_frame(reading->reader.import->doc, index);

  g_hash_table_insert(reading->frames, (gpointer)frame->desc.name, GINT_TO_POINTER(index + 1));
  for (gsize i = 0; i < json_array_size(shapes); i++)
    read_box(reading, index, json_array_get(shapes, i));
}

static void read_step(Reading *reading, const json_t *object) {
  FlatReader *reader = &reading->reader;
  const char *frame = flat_name(reader, object, "frame");
  int number = GPOINTER_TO_INT(g_hash_table_lookup(reading->frames, frame));
  double ms = flat_number(reader, object, "ms");
  int stated = flat_whole(reader, object, "ticks");
  int ticks = stated == 0 && ms == HITLOOM_FOREVER ? HITLOOM_FOREVER : stated;
  /* JsonUtility writes `"ticks": 0` where there was none. */
  gboolean in_ticks = ticks != 0 || (ms == 0 && json_object_get(object, "ticks") != NULL);
  HitloomStepDesc step = {.duration = in_ticks ? ticks : ms,
                          .in_ticks = in_ticks,
                          .properties = flat_read_properties(reader, object)};

  if (number == 0)
    flat_fail(reader, _("there is no frame named “%s”"), frame);
  if (reader->error != NULL)
    return;
  if (ms != 0 && fabs(flat_step_ms(reader->import->doc, &step) - ms) > MS_TOLERANCE)
    import_warn(reader->import, _("a step’s “ms” differs from its “ticks”, which are used"));
  import_step(reader->import, number - 1, &step);
}

static void read_animation(Reading *reading, const json_t *object) {
  FlatReader *reader = &reading->reader;
  const json_t *steps = flat_list(reader, object, "steps");
  int loop_from = flat_whole(reader, object, "loop_from");

  if (loop_from != 0 && (gsize)loop_from >= json_array_size(steps))
    flat_fail(reader, _("“loop_from” must be the number of a step, from 0"));
  import_animation(reader->import,
                   &(HitloomAnimationDesc){.name = flat_name(reader, object, "name"),
                                           .loop = flat_flag(reader, object, "loop"),
                                           .loop_from = loop_from,
                                           .properties = flat_read_properties(reader, object)});
  for (gsize i = 0; i < json_array_size(steps); i++)
    read_step(reading, json_array_get(steps, i));
}

/* A failure is prefixed with its place, as in "frames[2] “crouch”". */
static void read_each(Reading *reading, const json_t *root, const char *key,
                      void (*read)(Reading *reading, const json_t *object)) {
  const json_t *list = flat_list(&reading->reader, root, key);
  GError **error = &reading->reader.error;

  for (guint i = 0; i < json_array_size(list) && *error == NULL; i++) {
    const char *name = json_string_value(json_object_get(json_array_get(list, i), "name"));

    read(reading, json_array_get(list, i));
    if (name != NULL)
      g_prefix_error(error, "%s[%u] “%s”: ", key, i, name);
    else
      g_prefix_error(error, "%s[%u]: ", key, i);
    if (*error == NULL && !base_work_step(i, json_array_size(list)))
      base_work_fail_cancelled(error);
  }
}

static gboolean read_export(Import *import, GError **error) {
  g_autoptr(json_t) root = import_json(import->bytes, error);
  g_autoptr(GHashTable) images = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) frames = g_hash_table_new(g_str_hash, g_str_equal);
  Reading reading = {{import}, .images = images, .frames = frames};

  if (root == NULL)
    return FALSE;
  read_settings(&reading, root);
  read_each(&reading, root, "images", read_image);
  read_each(&reading, root, "parts", read_part);
  read_each(&reading, root, "frames", read_frame);
  read_each(&reading, root, "animations", read_animation);
  if (reading.reader.error == NULL)
    return TRUE;
  g_propagate_error(error, reading.reader.error);
  return FALSE;
}

/* A tool that sorts keys moves the version behind the frames, but then these two come early. */
static gboolean sniff_export(const char *start, gsize length) {
  return start[strspn(start, " \t\r\n")] == '{' &&
         g_regex_match_simple(
             "\"hitloom_export\"\\s*:\\s*\\d|\"convex\"\\s*:\\s*(true|false)\\s*,\\s*\"frames\"",
             start, G_REGEX_RAW, 0);
}

const Importer importer_hitloom_export = {"json", N_("Hitloom’s JSON export"), sniff_export,
                                          read_export, IMPORTER_HOLDS_EMPTY_ANIMATIONS};
