/* cli-render.c: `hitloom render`. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "cli/cli-values.h"
#include "doc/doc-save.h"
#include "render/render-contact-sheet.h"
#include "render/render-frame.h"

#include <stdio.h>
#include <string.h>

static struct {
  char *output, *frame, *animation, *zoom, *columns;
  gboolean all_frames, art_only, json;
} flags;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, N_("The PNG file to write"),
     N_("OUT.png")},
    {"frame", 0, 0, G_OPTION_ARG_STRING, &flags.frame,
     N_("A frame’s name or index from 0 (default: the first)"), "F"},
    {"animation", 0, 0, G_OPTION_ARG_STRING, &flags.animation,
     N_("Make a labelled contact sheet of this animation"), N_("NAME")},
    {"all-frames", 0, 0, G_OPTION_ARG_NONE, &flags.all_frames,
     N_("Make a contact sheet of every frame")},
    {"columns", 0, 0, G_OPTION_ARG_STRING, &flags.columns, N_("Cells in a contact sheet’s row"),
     "N"},
    {"zoom", 0, 0, G_OPTION_ARG_STRING, &flags.zoom,
     N_("Enlarge N times (default: 1; a contact sheet chooses)"), "N"},
    {"art-only", 0, 0, G_OPTION_ARG_NONE, &flags.art_only,
     N_("Only the upright, untrimmed pixels, with no boxes")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print the summary as JSON")},
    {NULL},
};

static BasePicture *enlarge_art(const DocFrame *frame, int zoom, GError **error) {
  const BasePicture *art = doc_art_picture(frame->art);

  if (art == NULL) {
    base_fail(error, _("Frame “%s” has no art"), frame->desc.name);
    return NULL;
  }

  int width = art->width * zoom;
  int height = art->height * zoom;
  BasePicture *large =
      MAX(width, height) <= HITLOOM_MAX_SIDE ? base_picture_new(width, height) : NULL;

  if (large == NULL && MAX(width, height) <= HITLOOM_MAX_SIDE) {
    base_fail(error, _("There is not enough memory for a picture of %d×%d px"), width, height);
    return NULL;
  }
  if (large == NULL) {
    base_fail(error, _("The picture would be %d×%d px, over the limit of 16,384 px a side"), width,
              height);
    return NULL;
  }
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      memcpy(base_picture_at(large, x, y), base_picture_at(art, x / zoom, y / zoom), 4);
  return large;
}

/* `picture` is NULL after a failure. */
static gboolean write_picture(const BasePicture *picture, const char *path, GError **error) {
  g_autoptr(GBytes) png = picture != NULL ? art_image_encode_png(picture, error) : NULL;

  return png != NULL ? base_file_write(flags.output, png, error) : cli_blame_file(error, path);
}

static gboolean render_one_frame(const Doc *doc, const char *path, int zoom, GError **error) {
  g_autofree char *name = g_filename_display_name(flags.output);
  int index = cli_document_find_frame(doc, flags.frame, error);

  if (index < 0)
    return cli_blame_file(error, path);

  const DocFrame *frame = doc_frame(doc, index);
  g_autoptr(BasePicture) picture = flags.art_only
                                       ? enlarge_art(frame, zoom, error)
                                       : render_frame_to_picture(doc, frame, zoom, error);

  if (!write_picture(picture, path, error) || picture == NULL)
    return FALSE;
  if (flags.json)
    cli_json_print(json_pack("{ss ss s[ii]}", "file", name, "frame", frame->desc.name, "size",
                             picture->width, picture->height));
  else
    printf(_("Drew frame “%s”, %d×%d px; wrote %s\n"), frame->desc.name, picture->width,
           picture->height, name);
  return TRUE;
}

static gboolean render_many(const Doc *doc, const char *path, int zoom, int columns,
                            GError **error) {
  g_autofree char *name = g_filename_display_name(flags.output);
  const DocAnimation *animation =
      flags.animation != NULL ? cli_document_find_animation(doc, flags.animation, error) : NULL;

  if (flags.animation != NULL && animation == NULL)
    return cli_blame_file(error, path);

  g_autoptr(BasePicture) picture = render_contact_sheet(doc, animation, zoom, columns, error);
  guint cells = animation != NULL ? animation->steps->len : doc->frames->len;

  if (!write_picture(picture, path, error) || picture == NULL)
    return FALSE;
  if (flags.json)
    cli_json_print(json_pack("{ss ss? si s[ii]}", "file", name, "animation", flags.animation,
                             "cells", cells, "size", picture->width, picture->height));
  else
    printf(ngettext("Drew %u frame, %d×%d px; wrote %s\n", "Drew %u frames, %d×%d px; wrote %s\n",
                    cells),
           cells, picture->width, picture->height, name);
  return TRUE;
}

static gboolean check_flags(gboolean many, GError **error) {
  if (flags.output == NULL)
    return cli_fail_usage(error, _("Say where to write, such as -o frame.png"));
  if ((flags.frame != NULL) + (flags.animation != NULL) + flags.all_frames > 1)
    return cli_fail_usage(error, _("Give only one of --frame, --animation and --all-frames"));
  if (many && flags.art_only)
    return cli_fail_usage(error, _("--art-only draws one frame, and no contact sheet"));
  return many || flags.columns == NULL ||
         cli_fail_usage(error, _("--columns needs --animation or --all-frames"));
}

static gboolean run(char **files, GError **error) {
  gboolean many = flags.animation != NULL || flags.all_frames;
  int zoom = many ? 0 : 1;
  int columns = 0;

  if (!check_flags(many, error) || !cli_read_whole("--zoom", flags.zoom, 1, &zoom, error) ||
      !cli_read_whole("--columns", flags.columns, 1, &columns, error))
    return FALSE;

  g_autoptr(Doc) doc = cli_document_open(files[0], error);
  g_autofree char *name = g_filename_display_name(flags.output);

  if (doc == NULL)
    return FALSE;
  if (base_path_same_file(files[0], flags.output) || doc_uses_image_file(doc, flags.output))
    return base_fail(error, _("Cannot write “%s”: the picture is made from it"), name);
  return many ? render_many(doc, files[0], zoom, columns, error)
              : render_one_frame(doc, files[0], zoom, error);
}

const CliCommand cli_render_command = {
    .name = "render",
    .usage = N_("FILE -o OUT.png"),
    .summary = N_("Draw a frame or an animation with its boxes, as a PNG picture"),
    .details = N_("From --zoom 3, the parts’ names and the origin are drawn too. Shapes that lie\n"
                  "outside the frame make the picture larger."),
    .example = "hitloom render hero.hitloom.json --frame punch_2 --zoom 8 -o punch.png",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
