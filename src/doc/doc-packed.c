#include "doc/doc-packed.h"

#include "base/base-file.h"
#include "base/base-json.h"
#include "base/base-text.h"

#include <string.h>
#include <zlib.h>

/* A text chunk straight after the PNG's header: this, and then a digest of the pixels. */
static const char mark[] = "tEXtSoftware\0Hitloom packed art ";

enum {
  MARK_AT = 37,
  DIGEST_AT = MARK_AT + sizeof mark - 1,
  DIGEST_LENGTH = 32,
};

char *doc_packed_path(const char *path) {
  g_autofree char *folder = base_path_folder(path);
  g_autofree char *stem = base_path_stem(path);
  g_autofree char *name = g_strconcat(stem, ".hitloom.png", NULL);

  return g_build_filename(folder, name, NULL);
}

static void hold(Doc *draft, BasePicture *picture, const char *checksum) {
  base_picture_ref(picture);
  g_clear_pointer(&draft->packed, base_picture_unref);
  draft->packed = picture;
  draft->packed_checksum = doc_intern(draft, checksum);
}

const char *doc_add_packed_image(Doc *draft, BasePicture *picture, const char *path) {
  g_autofree char *target = doc_packed_path(path);
  g_autofree char *file = base_path_relative(target, draft->folder);

  doc_add_image(draft, &(HitloomImageDesc){.file = file, .unknown = "{\"packed\": true}"});
  hold(draft, picture, NULL);
  return doc_intern(draft, file);
}

int doc_find_packed_image(const Doc *doc) {
  for (guint i = 0; i < doc->images->len; i++) {
    const char *unknown = g_array_index(doc->images, HitloomImageDesc, i).unknown;
    g_autoptr(json_t) keys = unknown != NULL ? json_loads(unknown, 0, NULL) : NULL;

    if (json_is_true(json_object_get(keys, "packed")))
      return (int)i;
  }
  return -1;
}

gboolean doc_frame_is_packed(const Doc *doc, const DocFrame *frame) {
  int packed = doc_find_packed_image(doc);

  if (packed < 0 || frame->desc.image == NULL)
    return packed == 0;
  return frame->desc.image == g_array_index(doc->images, HitloomImageDesc, packed).file;
}

void doc_share_packed(Doc *draft, const Doc *other) {
  if (other->packed != NULL)
    hold(draft, other->packed, other->packed_checksum);
  else
    g_clear_pointer(&draft->packed, base_picture_unref);
}

static GBytes *read_png(const char *path) {
  return base_file_read(path, G_MAXINT, NULL);
}

static char *checksum_of(GBytes *file) {
  return file != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, file) : NULL;
}

void doc_keep_packed(Doc *draft, BasePicture *picture) {
  int index = doc_find_packed_image(draft);
  g_autofree char *path = g_canonicalize_filename(
      g_array_index(draft->images, HitloomImageDesc, index).file, draft->folder);
  g_autoptr(GBytes) file = read_png(path);
  g_autofree char *checksum = checksum_of(file);

  hold(draft, picture, checksum);
}

static char *digest_of(const BasePicture *picture) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  guint32 width = GUINT32_TO_BE(picture->width);

  g_checksum_update(sum, (const guint8 *)&width, sizeof width);
  g_checksum_update(sum, picture->rgba, (gssize)4 * picture->width * picture->height);
  return g_strdup(g_checksum_get_string(sum));
}

/* The digest in a marked file, which is not followed by a NUL; or NULL. */
static const char *stated_digest(GBytes *file) {
  gsize length = 0;
  const char *data = file != NULL ? g_bytes_get_data(file, &length) : NULL;

  return length >= DIGEST_AT + DIGEST_LENGTH && memcmp(data + MARK_AT, mark, sizeof mark - 1) == 0
             ? data + DIGEST_AT
             : NULL;
}

/* Whether its chunks run to the end, each with the right CRC. */
static gboolean is_intact(GBytes *file) {
  gsize length = 0, at = 8;
  const guint8 *data = g_bytes_get_data(file, &length);

  while (length - at >= 12) {
    guint32 size = 0, sum = 0;

    memcpy(&size, data + at, 4);
    size = GUINT32_FROM_BE(size);
    if (size > length - at - 12)
      return FALSE;
    memcpy(&sum, data + at + 8 + size, 4);
    if (GUINT32_FROM_BE(sum) != crc32(0, data + at + 4, size + 4))
      return FALSE;
    if (memcmp(data + at + 4, "IEND", 4) == 0)
      return TRUE;
    at += 12 + (gsize)size;
  }
  return FALSE;
}

gboolean doc_packed_is_saved(const Doc *doc, const char *path) {
  if (doc->packed == NULL)
    return TRUE;

  g_autofree char *target = doc_packed_path(path);
  g_autoptr(GBytes) file = read_png(target);
  g_autofree char *checksum = doc->packed_checksum != NULL ? checksum_of(file) : NULL;
  const char *stated = stated_digest(file);

  if (checksum != NULL && g_str_equal(checksum, doc->packed_checksum))
    return TRUE;

  g_autofree char *digest = stated != NULL ? digest_of(doc->packed) : NULL;

  return digest != NULL && memcmp(stated, digest, DIGEST_LENGTH) == 0 && is_intact(file);
}

gboolean doc_packed_check_target(const char *path, GError **error) {
  g_autofree char *target = doc_packed_path(path);
  g_autofree char *name = g_filename_display_name(target);
  g_autoptr(GBytes) start = base_file_read_start(target, DIGEST_AT + DIGEST_LENGTH, NULL);

  return !g_file_test(target, G_FILE_TEST_EXISTS) || stated_digest(start) != NULL ||
         base_fail(error,
                   _("Cannot write the art to “%s”: Hitloom did not make the file that is there. "
                     "Move it away, or save under another name."),
                   name);
}

/* `body` begins with the chunk's type. */
static void append_chunk(GByteArray *png, const void *body, gsize length) {
  guint32 size = GUINT32_TO_BE(length - 4);
  guint32 sum = GUINT32_TO_BE(crc32(0, body, length));

  g_byte_array_append(png, (const guint8 *)&size, 4);
  g_byte_array_append(png, body, length);
  g_byte_array_append(png, (const guint8 *)&sum, 4);
}

static void deflate_into(GByteArray *out, z_stream *stream, const guint8 *data, gsize length) {
  guint8 buffer[16384];

  stream->next_in = (guint8 *)data;
  stream->avail_in = length;
  do {
    stream->next_out = buffer;
    stream->avail_out = sizeof buffer;
    deflate(stream, data != NULL ? Z_NO_FLUSH : Z_FINISH);
    g_byte_array_append(out, buffer, sizeof buffer - stream->avail_out);
  } while (stream->avail_out == 0);
}

/* Rows go unfiltered, which suits flat colours best. */
static void append_pixels(GByteArray *png, const BasePicture *picture) {
  g_autoptr(GByteArray) body = g_byte_array_append(g_byte_array_new(), (const guint8 *)"IDAT", 4);
  const guint8 no_filter = 0;
  z_stream stream = {0};

  if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK)
    g_error("out of memory");
  for (int y = 0; y < picture->height; y++) {
    deflate_into(body, &stream, &no_filter, 1);
    deflate_into(body, &stream, base_picture_at(picture, 0, y), 4 * (gsize)picture->width);
  }
  deflate_into(body, &stream, NULL, 0);
  deflateEnd(&stream);
  append_chunk(png, body->data, body->len);
}

GBytes *doc_packed_encode(const BasePicture *picture) {
  GByteArray *png = g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
  guint32 size[] = {GUINT32_TO_BE(picture->width), GUINT32_TO_BE(picture->height)};
  guint8 header[17] = {'I', 'H', 'D', 'R', [12] = 8, [13] = 6}; /* 8 bits, RGBA */
  g_autofree char *digest = digest_of(picture);
  g_autoptr(GString) text = g_string_append(g_string_new_len(mark, sizeof mark - 1), digest);

  memcpy(header + 4, size, sizeof size);
  append_chunk(png, header, sizeof header);
  append_chunk(png, text->str, text->len);
  append_pixels(png, picture);
  append_chunk(png, "IEND", 4);
  return g_byte_array_free_to_bytes(png);
}
