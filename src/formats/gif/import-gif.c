/* import-gif.c: an animated GIF, as one animation. */
#include "art/art-image.h"
#include "base/base-file.h"
#include "formats/gif/gif-canvas.h"
#include "formats/import/import.h"

#include <string.h>

enum {
  SNIFF_BYTES = 65536,
  MS_A_DELAY = 10,
  DEFAULT_MS = 100,
  PLAYS_ONCE = -1,
  REPEATS_FOR_EVER = 0
};

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

typedef struct {
  Import *import;
  const char *stem;
  gsize offset;   /* of the next byte */
  gboolean ended; /* a read went past the last */
  GifFileType *gif;
  BasePicture *canvas;          /* what the next image is drawn over */
  GraphicsControlBlock control; /* for the next image */
  GArray *delays;               /* int ms, for each frame so far */
  guint64 decoded;              /* bytes */
  int repeats;
} Reader;

static int read_bytes(GifFileType *gif, GifByteType *out, int wanted) {
  Reader *reader = gif->UserData;
  gsize size;
  const guint8 *data = g_bytes_get_data(reader->import->bytes, &size);
  gsize count = MIN((gsize)wanted, size - reader->offset);

  memcpy(out, data + reader->offset, count);
  reader->offset += count;
  reader->ended |= count < (gsize)wanted;
  return (int)count;
}

static gboolean fail_to_read(const Reader *reader, GError **error) {
  return base_fail(error,
                   reader->ended ? _("the GIF data is truncated (the file ends in frame %u)")
                                 : _("the GIF data is damaged in frame %u"),
                   reader->delays->len);
}

/* A block's first byte is its length. */
static gboolean is_loop_block(const GifByteType *block) {
  return block[0] == 11 &&
         (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
}

static gboolean read_extension(Reader *reader, GError **error) {
  GifByteType *block = NULL;
  int code = 0;

  if (DGifGetExtension(reader->gif, &code, &block) == GIF_ERROR ||
      (code == GRAPHICS_EXT_FUNC_CODE && block != NULL &&
       DGifExtensionToGCB(block[0], block + 1, &reader->control) == GIF_ERROR))
    return fail_to_read(reader, error);
  if (code == PLAINTEXT_EXT_FUNC_CODE) {
    import_warn(reader->import, _("the text before frame %u is not drawn"), reader->delays->len);
    reader->control = no_control;
  }

  gboolean is_loop = code == APPLICATION_EXT_FUNC_CODE && block != NULL && is_loop_block(block);

  while (block != NULL) {
    if (DGifGetExtensionNext(reader->gif, &block) == GIF_ERROR)
      return fail_to_read(reader, error);
    if (is_loop && block != NULL && block[0] >= 3 && block[1] == 1)
      reader->repeats = block[2] | block[3] << 8;
  }
  return TRUE;
}

static gboolean check_image(Reader *reader, GError **error) {
  const GifFileType *gif = reader->gif;
  const GifImageDesc *image = &gif->Image;

  if (image->Width <= 0 || image->Height <= 0)
    return fail_to_read(reader, error);
  if (image->ColorMap == NULL && gif->SColorMap == NULL)
    return base_fail(error, _("frame %u has no palette"), reader->delays->len);
  /* Frames that repeat take no memory, but they do take time. */
  reader->decoded +=
      4 * MAX((guint64)gif->SWidth * gif->SHeight, (guint64)image->Width * image->Height);
  if (reader->decoded > BASE_MAX_PICTURE_BYTES)
    return base_fail(error, _("its frames are over the limit of 1 GiB of decoded pixels"));
  if (image->Left + image->Width > gif->SWidth || image->Top + image->Height > gif->SHeight)
    import_warn(reader->import, _("frame %u reaches past the picture’s edge, and was cut there"),
                reader->delays->len);
  return TRUE;
}

static gboolean add_frame(Reader *reader, BasePicture *picture, GError **error) {
  const ImportOptions *options = reader->import->options;
  g_autofree char *name = g_strdup_printf("%s_%u", reader->stem, reader->delays->len);
  int ms = MS_A_DELAY * reader->control.DelayTime;

  if (options->has_color_key)
    art_image_clear_color(picture, options->color_key);
  g_array_append_val(reader->delays, ms);
  reader->control = no_control;
  return import_packed_frame(reader->import, &(HitloomFrameDesc){.name = name}, picture, 0,
                             error) >= 0;
}

static gboolean read_image(Reader *reader, GError **error) {
  GifFileType *gif = reader->gif;

  if (DGifGetImageDesc(gif) == GIF_ERROR)
    return fail_to_read(reader, error);
  /* giflib would keep a copy of every description, in an array that it grows by one. */
  GifFreeSavedImages(gif);
  gif->ImageCount = 0;
  if (!check_image(reader, error))
    return FALSE;

  g_autoptr(BasePicture) picture = import_picture(reader->import, gif->SWidth, gif->SHeight, error);

  if (picture == NULL)
    return FALSE;
  gif_canvas_copy(picture, reader->canvas);
  if (!gif_canvas_draw(picture, gif, reader->control.TransparentColor))
    return fail_to_read(reader, error);
  if (reader->control.DisposalMode != DISPOSE_PREVIOUS)
    gif_canvas_copy(reader->canvas, picture);
  if (reader->control.DisposalMode == DISPOSE_BACKGROUND)
    gif_canvas_clear(reader->canvas, &gif->Image);
  return add_frame(reader, picture, error);
}

static gboolean read_records(Reader *reader, GError **error) {
  for (GifRecordType type = UNDEFINED_RECORD_TYPE; type != TERMINATE_RECORD_TYPE;) {
    if (reader->offset == g_bytes_get_size(reader->import->bytes) && reader->delays->len > 0) {
      import_warn(reader->import, _("the file has no end mark, so frames after %u may be missing"),
                  reader->delays->len - 1);
      break;
    }
    if (DGifGetRecordType(reader->gif, &type) == GIF_ERROR)
      return fail_to_read(reader, error);
    if ((type == EXTENSION_RECORD_TYPE && !read_extension(reader, error)) ||
        (type == IMAGE_DESC_RECORD_TYPE && !read_image(reader, error)))
      return FALSE;
  }
  return reader->delays->len > 0 || base_fail(error, _("the GIF has no frames"));
}

static void add_animation(const Reader *reader) {
  Import *import = reader->import;
  g_autoptr(json_t) properties =
      reader->repeats > REPEATS_FOR_EVER ? json_pack("{si}", "loop_count", reader->repeats) : NULL;
  gboolean undelayed = FALSE;

  if (properties != NULL)
    import_warn(import,
                _("the loop count of %d is kept as a property; the animation loops for ever"),
                reader->repeats);
  import_animation(import,
                   &(HitloomAnimationDesc){.name = reader->stem,
                                           .loop = reader->repeats != PLAYS_ONCE,
                                           .properties = import_properties(import, properties)});
  for (guint i = 0; i < reader->delays->len; i++) {
    int ms = g_array_index(reader->delays, int, i);

    undelayed |= ms == 0;
    import_step(import, (int)i, &(HitloomStepDesc){.duration = ms > 0 ? ms : DEFAULT_MS});
  }
  if (undelayed)
    import_warn(import, _("frames with no delay last 100 ms, as they do in a browser"));
}

/* The canvas and the frame drawn from it both count against the limit. */
static BasePicture *new_canvas(Import *import, const GifFileType *gif, GError **error) {
  if (MAX(gif->SWidth, gif->SHeight) > HITLOOM_MAX_SIDE ||
      4 * (gsize)gif->SWidth * gif->SHeight <= BASE_MAX_PICTURE_BYTES / 2)
    return import_picture(import, gif->SWidth, gif->SHeight, error);
  base_fail(error, _("the art needs more than the limit of 1 GiB of pixels"));
  return NULL;
}

static gboolean read_gif(Import *import, GError **error) {
  g_autofree char *stem = base_path_stem(import->path);
  g_autoptr(GArray) delays = g_array_new(FALSE, FALSE, sizeof(int));
  Reader reader = {import, stem, .control = no_control, .delays = delays, .repeats = PLAYS_ONCE};

  reader.gif = DGifOpen(&reader, read_bytes, NULL);
  if (reader.gif == NULL)
    return fail_to_read(&reader, error);
  reader.canvas = new_canvas(import, reader.gif, error);

  gboolean read = reader.canvas != NULL && read_records(&reader, error);

  g_clear_pointer(&reader.canvas, base_picture_unref);
  DGifCloseFile(reader.gif, NULL);
  if (read && delays->len > 1)
    add_animation(&reader);
  else if (read)
    import_warn(import, _("this GIF is one frame; to slice it, export it as PNG"));
  return read;
}

/* A GIF of one frame is a plain image. */
static gboolean sniff_gif(const char *start, gsize length) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(start, length);
  ArtGifFrames frames = art_image_gif_frames(bytes);

  return frames == ART_GIF_SEVERAL || (frames == ART_GIF_UNTOLD && length >= SNIFF_BYTES);
}

const Importer importer_gif = {"gif", N_("animated GIF"), sniff_gif, read_gif};
