#include "art/art-image-header.h"

#include "art/art-image.h"
#include "base/base-text.h"

#include <string.h>
#include <webp/decode.h>
#include <zlib.h>

/* Reading past the end gives zeros, so a format's check need only ask ends_before() once it
 * knows how far the file should reach. */
typedef struct {
  const guint8 *data;
  guint64 size;
} File;

static gboolean ends_before(File file, guint64 offset) {
  return file.size < offset;
}

static guint byte_at(File file, guint64 offset) {
  return offset < file.size ? file.data[offset] : 0;
}

static guint64 big_endian(File file, guint64 offset, int bytes) {
  guint64 value = 0;

  for (int i = 0; i < bytes; i++)
    value = value << 8 | byte_at(file, offset + i);
  return value;
}

static guint64 little_endian(File file, guint64 offset, int bytes) {
  guint64 value = 0;

  for (int i = bytes - 1; i >= 0; i--)
    value = value << 8 | byte_at(file, offset + i);
  return value;
}

static gboolean has_text(File file, guint64 offset, const char *text) {
  return !ends_before(file, offset + strlen(text)) &&
         memcmp(file.data + offset, text, strlen(text)) == 0;
}

static ArtImageState must_reach(File file, guint64 offset) {
  return ends_before(file, offset) ? ART_IMAGE_TRUNCATED : ART_IMAGE_SOUND;
}

static ArtImageState unsupported(ArtImageHeader *header, const char *variant) {
  header->format = variant;
  return ART_IMAGE_UNSUPPORTED;
}

/* ---- PNG: chunks of length, type, data and checksum -------------------------------------- */

static ArtImageState check_png(File file, ArtImageHeader *header) {
  if (ends_before(file, 8))
    return ART_IMAGE_TRUNCATED;
  if (!has_text(file, 0, "\x89PNG\r\n\x1a\n"))
    return ART_IMAGE_DAMAGED;

  for (guint64 at = 8;;) {
    guint64 length = big_endian(file, at, 4), type = at + 4, checksum = type + 4 + length;
    /* Other decoders forgive a bad checksum on a chunk that does not affect the pixels. */
    gboolean matters = g_ascii_isupper(byte_at(file, type)) || has_text(file, type, "tRNS");

    if (length > G_MAXINT32)
      return ART_IMAGE_DAMAGED;
    if (ends_before(file, checksum + 4))
      return ART_IMAGE_TRUNCATED;
    if (matters && crc32(0, file.data + type, 4 + length) != big_endian(file, checksum, 4))
      return ART_IMAGE_DAMAGED;
    if (has_text(file, type, "IEND"))
      return ART_IMAGE_SOUND;
    if (has_text(file, type, "IHDR") && header->width == 0) {
      header->width = big_endian(file, type + 4, 4);
      header->height = big_endian(file, type + 8, 4);
    }
    at = checksum + 4;
  }
}

/* ---- JPEG: segments that begin with markers ---------------------------------------------- */

enum {
  JPEG_BASELINE = 0xc0,
  JPEG_PROGRESSIVE = 0xc2,
  JPEG_HUFFMAN_TABLE = 0xc4,
  JPEG_ARITHMETIC_TABLE = 0xcc,
  JPEG_LAST_FRAME_KIND = 0xcf,
  JPEG_FIRST_RESTART = 0xd0,
  JPEG_START = 0xd8,
  JPEG_END = 0xd9,
  JPEG_SCAN = 0xda,
};

/* The offset of the next marker's code, past any scan data, or the end of the file. */
static guint64 next_jpeg_marker(File file, guint64 at) {
  for (at++; at < file.size; at++) {
    guint code = file.data[at];

    if (file.data[at - 1] == 0xff && code != 0 && code != 0xff &&
        (code < JPEG_FIRST_RESTART || code > JPEG_START))
      break;
  }
  return at;
}

static ArtImageState check_jpeg(File file, ArtImageHeader *header) {
  gboolean has_scan = FALSE;

  for (guint64 at = next_jpeg_marker(file, 2); at < file.size;) {
    guint code = file.data[at];
    guint64 end = at + 1 + big_endian(file, at + 1, 2);
    gboolean is_frame = code >= JPEG_BASELINE && code <= JPEG_LAST_FRAME_KIND &&
                        code != JPEG_HUFFMAN_TABLE && code != JPEG_ARITHMETIC_TABLE;

    if (code == JPEG_END)
      return has_scan ? ART_IMAGE_SOUND : ART_IMAGE_DAMAGED;
    if (is_frame && header->width == 0 && !ends_before(file, end)) {
      if (code > JPEG_PROGRESSIVE || byte_at(file, at + 3) == 12)
        return unsupported(header, _("lossless, arithmetic-coded or 12-bit JPEG"));
      header->height = big_endian(file, at + 4, 2);
      header->width = big_endian(file, at + 6, 2);
    }
    has_scan |= code == JPEG_SCAN;
    at = next_jpeg_marker(file, end);
  }
  return ART_IMAGE_TRUNCATED;
}

/* ---- GIF: blocks, up to the end of the first frame --------------------------------------- */

static guint gif_palette_bytes(guint flags) {
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

static guint64 skip_gif_data(File file, guint64 at) {
  while (byte_at(file, at) != 0)
    at += 1 + byte_at(file, at);
  return at + 1;
}

static gboolean is_gif(File file) {
  return has_text(file, 0, "GIF87a") || has_text(file, 0, "GIF89a");
}

static guint64 skip_gif_extensions(File file, guint64 at) {
  while (byte_at(file, at) == '!')
    at = skip_gif_data(file, at + 2);
  return at;
}

static guint64 first_gif_image(File file) {
  return skip_gif_extensions(file, 13 + gif_palette_bytes(byte_at(file, 10)));
}

static guint64 skip_gif_image(File file, guint64 at) {
  return skip_gif_data(file, at + 11 + gif_palette_bytes(byte_at(file, at + 9)));
}

static ArtImageState check_gif(File file, ArtImageHeader *header) {
  guint64 at = first_gif_image(file);

  header->width = little_endian(file, 6, 2);
  header->height = little_endian(file, 8, 2);
  if (at < file.size && file.data[at] != ',')
    return ART_IMAGE_DAMAGED;
  at = skip_gif_image(file, at);
  /* A still may lack its end mark, but an extension that leads nowhere is a cut animation. */
  return must_reach(file, byte_at(file, at) == '!' ? skip_gif_extensions(file, at) + 1 : at);
}

ArtGifFrames art_image_gif_frames(GBytes *start) {
  File file = {g_bytes_get_data(start, NULL), g_bytes_get_size(start)};

  if (!is_gif(file))
    return ART_GIF_STILL;

  guint64 at = first_gif_image(file);

  if (byte_at(file, at) == ',')
    at = skip_gif_extensions(file, skip_gif_image(file, at));
  if (at >= file.size)
    return ART_GIF_UNTOLD;
  return file.data[at] == ',' ? ART_GIF_SEVERAL : ART_GIF_STILL;
}

/* ---- WebP: one RIFF chunk ---------------------------------------------------------------- */

static ArtImageState check_webp(File file, ArtImageHeader *header) {
  WebPBitstreamFeatures features = {0};
  gboolean described = WebPGetFeatures(file.data, file.size, &features) == VP8_STATUS_OK;

  header->decoder = ART_DECODER_WEBP;
  header->width = features.width;
  header->height = features.height;
  if (features.has_animation)
    return unsupported(header, _("animated WebP"));
  if (ends_before(file, 8 + little_endian(file, 4, 4)))
    return ART_IMAGE_TRUNCATED;
  return described ? ART_IMAGE_SOUND : ART_IMAGE_DAMAGED;
}

/* ---- BMP: rows padded to four bytes ------------------------------------------------------ */

enum {
  BMP_OS2_HEADER = 12,
  BMP_RLE8 = 1,
  BMP_RLE4 = 2,
  BMP_JPEG = 4,
  BMP_PNG = 5,
};

/* "BM" alone begins too many text files. */
static gboolean is_bmp(File file) {
  return has_text(file, 0, "BM") && little_endian(file, 14, 4) <= 124;
}

/* Packets of two bytes: a count and a colour, or a zero and one of these, or a count of literals.
 */
static ArtImageState check_bmp_packets(File file, guint64 at, guint64 bits, gint64 rows) {
  enum {
    END_OF_ROW,
    END_OF_PICTURE,
    JUMP
  };

  while (rows > 0 && !ends_before(file, at + 2)) {
    guint count = byte_at(file, at), code = byte_at(file, at + 1);

    at += 2;
    if (count > 0)
      continue;
    if (code == END_OF_PICTURE)
      return ART_IMAGE_SOUND;
    rows -= code == JUMP ? byte_at(file, at + 1) : code == END_OF_ROW;
    at += code == JUMP ? 2 : (code * bits + 15) / 16 * 2;
  }
  return rows > 0 ? ART_IMAGE_TRUNCATED : ART_IMAGE_SOUND;
}

static ArtImageState check_bmp(File file, ArtImageHeader *header) {
  guint64 header_bytes = little_endian(file, 14, 4);
  gboolean os2 = header_bytes == BMP_OS2_HEADER;
  guint64 bits = little_endian(file, os2 ? 24 : 28, 2);
  guint64 compression = os2 ? 0 : little_endian(file, 30, 4);
  gboolean packed = compression == BMP_RLE8 || compression == BMP_RLE4;
  gint64 width = (gint32)little_endian(file, 18, os2 ? 2 : 4);
  gint64 height = (gint32)little_endian(file, os2 ? 20 : 22, os2 ? 2 : 4);

  if (ends_before(file, 14 + MAX(header_bytes, BMP_OS2_HEADER)))
    return ART_IMAGE_TRUNCATED;
  if (compression == BMP_JPEG || compression == BMP_PNG)
    return unsupported(header, _("BMP with a JPEG or PNG inside"));
  if (packed || (os2 && bits <= 8)) /* stb_image drops the last colours of an OS/2 palette */
    header->decoder = ART_DECODER_PIXBUF;
  if (width <= 0 || bits == 0 || bits > 32 || (packed && bits != (compression == BMP_RLE8 ? 8 : 4)))
    return ART_IMAGE_DAMAGED;
  header->width = width;
  header->height = ABS(height); /* negative when the top row comes first */

  guint64 row = (width * bits + 7) / 8, padded_row = (row + 3) / 4 * 4;
  guint64 start = little_endian(file, 10, 4);

  if (start < 14 + header_bytes)
    return ART_IMAGE_DAMAGED;
  if (packed)
    return check_bmp_packets(file, start, bits, header->height);
  return must_reach(file, start + padded_row * header->height - (padded_row - row));
}

/* ---- TGA: raw pixels, or packets of them ------------------------------------------------- */

enum {
  TGA_HEADER = 18,
  TGA_INDEXED = 1,
  TGA_TRUE_COLOR = 2,
  TGA_GRAY = 3,
  TGA_RLE = 8, /* added to the kinds above */
};

static gboolean is_tga_depth(guint bits) {
  return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/* TGA has no signature, only a header whose fields must agree. */
static gboolean is_tga(File file) {
  guint has_palette = byte_at(file, 1), kind = byte_at(file, 2) & ~TGA_RLE;
  gboolean kind_fits = kind == TGA_INDEXED
                           ? has_palette == 1 && is_tga_depth(byte_at(file, 7))
                           : has_palette == 0 && (kind == TGA_TRUE_COLOR || kind == TGA_GRAY);

  return kind_fits && is_tga_depth(byte_at(file, 16)) && little_endian(file, 12, 2) > 0 &&
         little_endian(file, 14, 2) > 0;
}

static ArtImageState check_tga(File file, ArtImageHeader *header) {
  guint64 palette = byte_at(file, 1) * little_endian(file, 5, 2) * ((byte_at(file, 7) + 7) / 8);
  guint64 at = TGA_HEADER + byte_at(file, 0) + palette;
  guint pixel_bytes = (byte_at(file, 16) + 7) / 8;

  header->width = little_endian(file, 12, 2);
  header->height = little_endian(file, 14, 2);

  gint64 left = header->width * header->height;

  if (!(byte_at(file, 2) & TGA_RLE))
    return must_reach(file, at + left * pixel_bytes);
  while (left > 0 && !ends_before(file, at)) {
    guint packet = byte_at(file, at), count = MIN((packet & 0x7f) + 1, left);

    at += 1 + pixel_bytes * (packet & 0x80 ? 1 : count);
    left -= count;
  }
  return must_reach(file, at);
}

/* ---- PSD: three sections, then the flattened picture ------------------------------------- */

enum {
  PSD_HEADER = 26,
  PSD_RGB = 3,
};

static ArtImageState check_psd(File file, ArtImageHeader *header) {
  guint64 channels = big_endian(file, 12, 2), bits = big_endian(file, 22, 2), at = PSD_HEADER;

  if (ends_before(file, PSD_HEADER))
    return ART_IMAGE_TRUNCATED;
  if (big_endian(file, 4, 2) == 2)
    return unsupported(header, "Photoshop PSB");
  if (big_endian(file, 24, 2) != PSD_RGB || (bits != 8 && bits != 16))
    return unsupported(header, _("PSD other than 8-bit or 16-bit RGB"));
  header->height = big_endian(file, 14, 4);
  header->width = big_endian(file, 18, 4);
  for (int section = 0; section < 3; section++)
    at += 4 + big_endian(file, at, 4);

  guint64 compression = big_endian(file, at, 2), rows = channels * header->height;
  guint64 data = at + 2, end = data + 2 * rows;

  if (compression == 0)
    return must_reach(file, data + rows * header->width * (bits / 8));
  if (bits == 16) /* stb_image would unpack it as 8-bit */
    return unsupported(header, _("compressed 16-bit PSD"));
  /* A table gives the packed length of each row. */
  for (guint64 row = 0; row < rows && !ends_before(file, end); row++)
    end += big_endian(file, data + 2 * row, 2);
  return must_reach(file, end);
}

/* ---- Telling formats apart --------------------------------------------------------------- */

static const char *name_other_format(File file) {
  static const struct {
    guint offset;
    const char *signature, *name;
  } formats[] = {
      {4, "\xe0\xa5", "Aseprite"},
      {0, "qoif", "QOI"},
      {0, "II*", "TIFF"},
      {0, "gimp xcf", "GIMP XCF"},
      {0, "DDS |", "DDS"},
      {0, "\xabKTX", "KTX"},
      {4, "ftypavif", "AVIF"},
      {4, "ftypheic", "HEIC"},
      {0, "\xff\x0a", "JPEG XL"},
      {4, "JXL \r\n", "JPEG XL"},
      {0, "<svg", "SVG"},
      {0, "/* XPM */", "XPM"},
      {0, "ElecbyteSpr", "M.U.G.E.N SFF"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (has_text(file, formats[i].offset, formats[i].signature))
      return formats[i].name;
  /* These signatures hold zeros, or vary. */
  if (big_endian(file, 0, 4) == 0x4d4d002a)
    return "TIFF";
  if (byte_at(file, 0) == 10 && byte_at(file, 1) <= 5 && byte_at(file, 2) == 1)
    return "PCX";
  return NULL;
}

static ArtImageHeader check(File file, const char *format,
                            ArtImageState (*check_format)(File, ArtImageHeader *)) {
  ArtImageHeader header = {.format = format, .decodable = TRUE};

  header.state = check_format(file, &header);
  if (header.state == ART_IMAGE_SOUND && (header.width == 0 || header.height == 0))
    header.state = ART_IMAGE_DAMAGED;
  return header;
}

ArtImageHeader art_image_header_read(GBytes *bytes) {
  File file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};

  /* A transfer in text mode changes the bytes around "PNG". */
  if (has_text(file, 0, "\x89PNG") || has_text(file, 1, "PNG\r\n\x1a"))
    return check(file, "PNG", check_png);
  if (has_text(file, 0, "\xff\xd8\xff"))
    return check(file, "JPEG", check_jpeg);
  if (is_gif(file))
    return check(file, "GIF", check_gif);
  if (has_text(file, 0, "RIFF") && has_text(file, 8, "WEBP"))
    return check(file, "WebP", check_webp);
  if (has_text(file, 0, "8BPS"))
    return check(file, "PSD", check_psd);
  if (is_bmp(file))
    return check(file, "BMP", check_bmp);

  const char *other = name_other_format(file);

  if (other != NULL)
    return (ArtImageHeader){ART_IMAGE_UNSUPPORTED, other};
  return is_tga(file) ? check(file, "TGA", check_tga) : (ArtImageHeader){ART_IMAGE_UNKNOWN};
}
