#include "formats/gif/gif-canvas.h"

#include <string.h>

static int visible_width(const BasePicture *canvas, const GifImageDesc *image) {
  return MIN(image->Width, canvas->width - image->Left);
}

static void draw_row(BasePicture *canvas, const GifFileType *gif, const GifPixelType *row, int y,
                     int transparent) {
  const ColorMapObject *palette =
      gif->Image.ColorMap != NULL ? gif->Image.ColorMap : gif->SColorMap;

  for (int x = 0; y < canvas->height && x < visible_width(canvas, &gif->Image); x++) {
    /* An index past the palette's end is black. */
    GifColorType color = row[x] < palette->ColorCount ? palette->Colors[row[x]] : (GifColorType){0};

    if (row[x] != transparent)
      memcpy(base_picture_at(canvas, gif->Image.Left + x, y),
             (guint8[]){color.Red, color.Green, color.Blue, 255}, 4);
  }
}

gboolean gif_canvas_draw(BasePicture *canvas, GifFileType *gif, int transparent) {
  /* An interlaced image takes the first four passes, and a plain one the last. */
  static const struct { int first, step; } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
  const GifImageDesc *image = &gif->Image;
  g_autofree GifPixelType *row = g_new0(GifPixelType, image->Width);

  for (int pass = image->Interlace ? 0 : 4; pass < (image->Interlace ? 4 : 5); pass++)
    for (int y = passes[pass].first; y < image->Height; y += passes[pass].step) {
      if (DGifGetLine(gif, row, image->Width) == GIF_ERROR)
        return FALSE;
      draw_row(canvas, gif, row, image->Top + y, transparent);
    }
  return TRUE;
}

void gif_canvas_clear(BasePicture *canvas, const GifImageDesc *image) {
  int width = visible_width(canvas, image);

  for (int y = image->Top; width > 0 && y < MIN(image->Top + image->Height, canvas->height); y++)
    memset(base_picture_at(canvas, image->Left, y), 0, (gsize)4 * width);
}

void gif_canvas_copy(BasePicture *to, const BasePicture *from) {
  memcpy(to->rgba, from->rgba, (gsize)4 * from->width * from->height);
}
