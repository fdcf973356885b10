#include "doc/doc-newer.h"

#include "base/base-file.h"
#include "base/base-text.h"

/* What this version writes need not be parsed again at every save. */
static gboolean is_plainly_current(GBytes *file) {
  static const char opening[] = "{\n  \"hitloom\": " G_STRINGIFY(HITLOOM_FORMAT_VERSION) ",";
  gsize length = 0;
  const char *text = g_bytes_get_data(file, &length);

  return length >= strlen(opening) && memcmp(text, opening, strlen(opening)) == 0 &&
         g_strstr_len(text, (gssize)length, "\"requires\"") == NULL;
}

gboolean doc_check_not_newer(const char *path, GError **error) {
  g_autoptr(GBytes) file = base_file_read(path, HITLOOM_MAX_FILE_BYTES, NULL);

  if (file == NULL || is_plainly_current(file))
    return TRUE;

  g_autofree char *name = g_filename_display_name(path);
  HitloomOptions options = base_library_options();
  HitloomSheet *sheet = NULL;
  HitloomError reason;
  HitloomStatus status = hitloom_sheet_load(g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                                            &options, &sheet, &reason);

  hitloom_sheet_free(sheet);
  return status != HITLOOM_ERROR_TOO_NEW ||
         base_fail(error, _("Cannot write “%s”: %s"), name,
                   reason.message + strspn(reason.message, "0123456789: "));
}
