#include "doc/doc-packed.h"

#include "base/base-file.h"
#include "base/base-json.h"
#include "base/base-png.h"
#include "base/base-text.h"

#include <string.h>
#include <zlib.h>

/* A text chunk straight after the PNG's header: this, and then a digest of the pixels. */
#define MARK_WORDS "Hitloom packed art "
static const char mark[] = "tEXtSoftware\0" MARK_WORDS;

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

GBytes *doc_packed_encode(const BasePicture *picture) {
  g_autofree char *digest = digest_of(picture);
  g_autofree char *software = g_strconcat(MARK_WORDS, digest, NULL);

  return base_png_encode(picture, software);
}
