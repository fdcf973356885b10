/* cli-new.c: `hitloom new`. */
#include "cli/cli-command.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "cli/cli-new-import.h"
#include "cli/cli-values.h"
#include "doc/doc-save.h"
#include "formats/images/format-image-set.h"
#include "formats/images/format-reslice.h"

#include <stdio.h>

static struct {
  char *output, *grid, *margin, *spacing, *blank, *origin, *color_key;
  char *layer, *sprites, *palette, *scene, **located;
  gboolean single, islands, force, json;
} flags;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, N_("The hitbox file to write"),
     N_("FILE")},
    {"grid", 0, 0, G_OPTION_ARG_STRING, &flags.grid, N_("Slice into cells of this size"), "WxH"},
    {"margin", 0, 0, G_OPTION_ARG_STRING, &flags.margin,
     N_("With --grid: pixels before the first cell"), "N"},
    {"spacing", 0, 0, G_OPTION_ARG_STRING, &flags.spacing, N_("With --grid: pixels between cells"),
     "N"},
    {"single", 0, 0, G_OPTION_ARG_NONE, &flags.single, N_("Make each image one frame")},
    {"islands", 0, 0, G_OPTION_ARG_NONE, &flags.islands, N_("Make each island of art a frame")},
    {"blank", 0, 0, G_OPTION_ARG_STRING, &flags.blank, N_("Start with one frame and no art"),
     "WxH"},
    {"origin", 0, 0, G_OPTION_ARG_STRING, &flags.origin,
     N_("top-left, center, bottom or X,Y (default: the feet)"), N_("WHERE")},
    {"color-key", 0, 0, G_OPTION_ARG_STRING, &flags.color_key,
     N_("Treat this colour as clear; auto detects it"), "RRGGBB"},
    {"layer", 0, 0, G_OPTION_ARG_STRING, &flags.layer,
     N_("Aseprite: make shapes of it. A map: use it alone"), N_("NAME")},
    {"sprites", 0, 0, G_OPTION_ARG_FILENAME, &flags.sprites,
     N_("MUGEN: the file that has the sprites"), "SFF"},
    {"palette", 0, 0, G_OPTION_ARG_FILENAME, &flags.palette,
     N_("MUGEN: the file that has the colours"), "ACT"},
    {"locate", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.located,
     N_("Use this for a file that the source names but lacks"), N_("PATH")},
    {"scene", 0, 0, G_OPTION_ARG_FILENAME, &flags.scene,
     N_("For a tile map: write a scene with the map too"), N_("SCENE")},
    {"force", 0, 0, G_OPTION_ARG_NONE, &flags.force, N_("Replace FILE if it exists")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the summary as JSON")},
    {NULL},
};

static gboolean read_cells(FormatSlicing *slicing, GError **error) {
  ArtGrid *grid = &slicing->grid;

  if ((flags.grid != NULL) + (flags.blank != NULL) + flags.single + flags.islands > 1)
    return cli_fail_usage(error, _("Give only one of --grid, --single, --islands and --blank"));
  if (flags.grid == NULL && (flags.margin != NULL || flags.spacing != NULL))
    return cli_fail_usage(error, _("--margin and --spacing need --grid"));
  slicing->cells = flags.grid != NULL ? FORMAT_CELLS_GRID
                   : flags.single     ? FORMAT_CELLS_SINGLE
                   : flags.islands    ? FORMAT_CELLS_ISLANDS
                                      : FORMAT_CELLS_DETECT;
  return cli_read_size("--grid", flags.grid, &grid->cell_width, &grid->cell_height, error) &&
         cli_read_whole("--margin", flags.margin, 0, &grid->margin, error) &&
         cli_read_whole("--spacing", flags.spacing, 0, &grid->spacing, error);
}

static gboolean read_origin(FormatSlicing *slicing, GError **error) {
  static const char *const words[] = {"top-left", "center", "bottom", NULL};
  static const FormatOrigin origins[] = {FORMAT_ORIGIN_TOP_LEFT, FORMAT_ORIGIN_CENTER,
                                         FORMAT_ORIGIN_BOTTOM};
  int index = 0;

  if (flags.origin == NULL)
    slicing->origin = FORMAT_ORIGIN_FEET;
  else if (cli_read_word("--origin", flags.origin, words, &index, NULL))
    slicing->origin = origins[index];
  else if (cli_read_point("--origin", flags.origin, &slicing->origin_point, NULL))
    slicing->origin = FORMAT_ORIGIN_POINT;
  else
    return cli_fail_usage(error, _("--origin takes top-left, center, bottom or X,Y, not “%s”"),
                          flags.origin);
  return TRUE;
}

static gboolean read_color_key(FormatSlicing *slicing, GError **error) {
  slicing->takes_detected_keys = g_strcmp0(flags.color_key, "auto") == 0;
  if (flags.color_key == NULL || slicing->takes_detected_keys)
    return TRUE;
  if (!g_regex_match_simple("^#?[0-9a-fA-F]{6}$", flags.color_key, 0, 0))
    return cli_fail_usage(error, _("--color-key takes RRGGBB, such as ff00ff, or auto, not “%s”"),
                          flags.color_key);
  slicing->has_color_key = TRUE;
  slicing->color_key = g_ascii_strtoull(flags.color_key + (*flags.color_key == '#'), NULL, 16);
  return TRUE;
}

static Doc *start_blank(const FormatSlicing *slicing, GError **error) {
  int width = 0;
  int height = 0;

  if (!cli_read_size("--blank", flags.blank, &width, &height, error))
    return NULL;
  return format_image_blank(width, height, slicing, error);
}

static gboolean import_images(char **paths, const FormatSlicing *slicing, FormatImageSet *set,
                              GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  gboolean opened =
      format_image_set_open((const char *const *)paths, slicing, set, warnings, error);

  for (guint i = 0; i < warnings->len; i++)
    cli_warn("%s", (const char *)warnings->pdata[i]);
  if (opened && set->keyed >= 0 && flags.color_key == NULL) {
    g_autofree char *name = g_filename_display_name(set->paths->pdata[set->keyed]);

    cli_warn(_("“%s” has no alpha, and %06x looks like its colour key; --color-key auto makes it "
               "clear"),
             name, set->color_key);
  } else if (opened && set->keyed < 0 && slicing->takes_detected_keys) {
    cli_warn(_("No colour key was detected; --color-key RRGGBB gives one"));
  }
  return opened;
}

/* `source` is the document's record of how one image was sliced. */
static void print_slicing(const char *name, json_t *source) {
  ArtGrid grid = {0};

  if (json_unpack(source, "{s[ii] si si}", "grid", &grid.cell_width, &grid.cell_height, "margin",
                  &grid.margin, "spacing", &grid.spacing) == 0)
    printf(flags.grid != NULL ? _("%s: cells of %d×%d px, margin %d, spacing %d\n")
                              : _("%s: detected cells of %d×%d px, margin %d, spacing %d\n"),
           name, grid.cell_width, grid.cell_height, grid.margin, grid.spacing);
  else if (flags.islands)
    printf(_("%s: a frame for each island of art\n"), name);
  else if (flags.single || flags.grid != NULL)
    printf(_("%s: one frame\n"), name);
  else
    printf(_("%s: detected a single sprite; --grid WxH slices it\n"), name);
}

static void describe_color_key(const char *name, const HitloomImageDesc *image, json_t *source) {
  g_autofree char *key = g_strdup_printf("%06x", image->color_key);

  json_object_set_new(source, "color_key", json_string(key));
  if (!flags.json)
    printf(_("%s: detected the colour key %s\n"), name, key);
}

/* Prints, or with --json adds to `source`, how one image was taken. */
static void describe_image(const FormatImageSet *set, guint index, json_t *source) {
  const HitloomImageDesc *image = &g_array_index(set->doc->images, HitloomImageDesc, index);
  g_autofree char *name = g_filename_display_name(set->paths->pdata[index]);
  /* Among several images, only those that were sliced are worth a line. */
  gboolean plain = set->paths->len > 1 && format_reslice_is_whole(source);

  json_object_set_new(source, "file", json_string(name));
  json_object_del(source, "digest");
  json_object_del(source, "folder_depth");
  if (set->keyed >= 0 && image->has_color_key)
    describe_color_key(name, image, source);
  if (!flags.json && !plain)
    print_slicing(name, source);
}

static void print_summary(const FormatImageSet *set) {
  const Doc *doc = set->doc;
  g_autofree char *name = g_filename_display_name(flags.output);
  const char *source = doc->settings.source;
  g_autoptr(json_t) sources = source != NULL ? json_loads(source, 0, NULL) : json_array();
  guint frames = doc->frames->len;

  for (guint i = 0; set->paths != NULL && i < set->paths->len; i++)
    describe_image(set, i, json_array_get(sources, i));
  if (flags.json) {
    cli_json_print(json_pack("{ss si sO}", "file", name, "frames", frames, "images", sources));
    return;
  }
  for (guint i = 0; i < doc->animations->len; i++) {
    guint steps = doc_animation(doc, i)->steps->len;

    printf(ngettext("Animation %s: %u frame\n", "Animation %s: %u frames\n", steps),
           doc_animation(doc, i)->desc.name, steps);
  }
  printf(ngettext("Made %u frame; wrote %s\n", "Made %u frames; wrote %s\n", frames), frames, name);
}

static gboolean check_free(const char *path, GError **error) {
  if (path == NULL || flags.force || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);

  return base_fail(error, _("“%s” exists already; --force replaces it"), name);
}

static gboolean check_files(char **files, GError **error) {
  if (files[0] == NULL && flags.blank == NULL)
    return cli_fail_usage(error, _("Give one or more images, or --blank WxH"));
  if (flags.blank != NULL && (files[0] != NULL || flags.color_key != NULL))
    return cli_fail_usage(error, _("--blank takes no images and no --color-key"));
  if (flags.output == NULL)
    return cli_fail_usage(error, _("Say where to write, such as -o hero.hitloom.json"));
  return check_free(flags.output, error) && check_free(flags.scene, error);
}

/* The first of `files` that is for an importer, or NULL. */
static const char *find_source(char **files) {
  for (; *files != NULL; files++)
    if (formats_find_importer(*files) != NULL)
      return *files;
  return NULL;
}

static gboolean import_source(char **files, const FormatSlicing *slicing, GError **error) {
  g_autofree char *name = g_filename_display_name(find_source(files));
  CliNewImport job = {
      .source = files[0],
      .output = flags.output,
      .scene = flags.scene,
      .options = {flags.layer, flags.sprites, flags.palette, (const char *const *)flags.located,
                  slicing->has_color_key, slicing->color_key},
      .slicing = slicing,
      .json = flags.json,
  };

  if (files[1] != NULL)
    return cli_fail_usage(error, _("“%s” makes a hitbox file by itself; give no other files"),
                          name);
  if (slicing->cells != FORMAT_CELLS_DETECT)
    return cli_fail_usage(
        error,
        _("“%s” says where its frames are; --grid, --single and --islands are for plain images"),
        name);
  if (slicing->takes_detected_keys)
    return cli_fail_usage(error, _("--color-key auto is for plain images; give “%s” RRGGBB"), name);
  return cli_new_import(&job, error);
}

static gboolean run(char **files, GError **error) {
  FormatSlicing slicing = {0};

  if (!read_cells(&slicing, error) || !read_origin(&slicing, error) ||
      !read_color_key(&slicing, error) || !check_files(files, error))
    return FALSE;
  if (find_source(files) != NULL)
    return import_source(files, &slicing, error);
  if (flags.layer != NULL || flags.sprites != NULL || flags.palette != NULL ||
      flags.located != NULL || flags.scene != NULL)
    return cli_fail_usage(
        error, _("--layer, --sprites, --palette, --locate and --scene are not for plain images"));

  g_auto(FormatImageSet) set = {0};

  if (flags.blank != NULL)
    set.doc = start_blank(&slicing, error);
  else if (!import_images(files, &slicing, &set, error))
    return FALSE;
  if (set.doc == NULL || !doc_save(set.doc, flags.output, error))
    return FALSE;
  print_summary(&set);
  return TRUE;
}

const CliCommand cli_new_command = {
    .name = "new",
    .usage = N_("ART… -o FILE"),
    .summary = N_("Start a hitbox file from images or another program’s file"),
    .details = N_("Detects each image’s grid, unless told how to slice it. Each whole cell that\n"
                  "holds art becomes a frame, row by row, with no shapes yet. A file from\n"
                  "Aseprite, an atlas packer, Tiled, MUGEN or MakeCode, or a GIF, brings its own\n"
                  "frames, animations and shapes.\n"
                  "\n"
                  "ART may be several images, or folders of them. Their frames come in natural\n"
                  "order, and are grouped into animations by name."),
    .example = "hitloom new hero.png --grid 48x48 -o hero.hitloom.json",
    .options = options,
    .max_files = G_MAXUINT,
    .run = run,
};
