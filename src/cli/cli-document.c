#include "cli/cli-document.h"

#include "base/base-file.h"
#include "cli/cli-message.h"
#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "formats/formats.h"

#include <math.h>

typedef Doc *(*Opener)(const char *path, GPtrArray *warnings, GError **error);

static Doc *open_with(Opener opener, const char *path, GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  Doc *doc = opener(path, warnings, error);

  for (guint i = 0; i < warnings->len; i++)
    cli_warn("%s", (const char *)warnings->pdata[i]);
  return doc;
}

Doc *cli_document_open(const char *path, GError **error) {
  return open_with(formats_open, path, error);
}

static Doc *open_unless_image(Opener opener, const char *path, GError **error) {
  FormatsKind kind = formats_sniff(path, NULL);

  if (kind != FORMATS_IMAGE && kind != FORMATS_IMPORTED)
    return open_with(opener, path, error);

  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *stem = base_path_stem(path);

  base_fail(error,
            kind == FORMATS_IMAGE
                ? _("“%1$s” is an image, not a hitbox file. Make one with: hitloom new %1$s -o "
                    "%2$s.hitloom.json")
                : _("“%1$s” is another program’s file, which Hitloom never changes. Make a hitbox "
                    "file of it with: hitloom new %1$s -o %2$s.hitloom.json"),
            name, stem);
  return NULL;
}

Doc *cli_document_open_for_writing(const char *path, GError **error) {
  return open_unless_image(formats_open, path, error);
}

Doc *cli_document_open_without_art(const char *path, GError **error) {
  return open_unless_image(format_hitloom_read, path, error);
}

static gboolean is_saved(const Doc *doc, const char *path) {
  g_autoptr(GBytes) old = base_file_read(path, HITLOOM_MAX_FILE_BYTES, NULL);
  g_autoptr(GBytes) fresh = old != NULL ? doc_serialize(doc, path, NULL) : NULL;

  return fresh != NULL && g_bytes_equal(old, fresh) && doc_packed_is_saved(doc, path);
}

gboolean cli_document_save(const Doc *doc, const char *path, gboolean *written, GError **error) {
  *written = !is_saved(doc, path);
  return !*written || doc_save(doc, path, error);
}

static int fail_finding(const Doc *doc, const char *frame, GError **error) {
  guint count = doc->frames->len;

  if (count == 0)
    base_fail(error, _("There are no frames"));
  else if (count == 1)
    base_fail(error, _("There is no frame “%s”; the only one is “%s”, or 0"), frame,
              doc_frame(doc, 0)->desc.name);
  else
    base_fail(error, _("There is no frame “%s”; they run from “%s” to “%s”, or 0 to %u"), frame,
              doc_frame(doc, 0)->desc.name, doc_frame(doc, count - 1)->desc.name, count - 1);
  return -1;
}

int cli_document_frame_at(const Doc *doc, double index, GError **error) {
  if (index >= 0 && index < doc->frames->len && index == floor(index))
    return (int)index;

  g_autofree char *text = g_strdup_printf("%.15g", index);

  return fail_finding(doc, text, error);
}

int cli_document_find_frame(const Doc *doc, const char *frame, GError **error) {
  if (frame == NULL)
    return cli_document_frame_at(doc, 0, error);

  int named = doc_find_frame(doc, frame);
  guint64 index = 0;

  if (named >= 0)
    return named;
  if (g_ascii_string_to_unsigned(frame, 10, 0, G_MAXINT, &index, NULL))
    return cli_document_frame_at(doc, (double)index, error);
  return fail_finding(doc, frame, error);
}

const DocAnimation *cli_document_find_animation(const Doc *doc, const char *name, GError **error) {
  int index = doc_find_animation(doc, name);

  if (index < 0)
    base_fail(error, _("There is no animation “%s”; “hitloom info” lists them"), name);
  else if (doc_animation(doc, index)->steps->len == 0)
    base_fail(error, _("Animation “%s” has no frames"), name);
  else
    return doc_animation(doc, index);
  return NULL;
}
