#include "app/export/app-export-words.h"

#include <string.h>

enum {
  NAMED_FILES = 3,
  EXCERPT_LINES = 1000,
  EXCERPT_BYTES = 100000,
  EXCERPT_LINE_BYTES = 1000
};

guint app_export_count_losses(const GPtrArray *plans) {
  guint count = 0;

  for (guint i = 0; i < plans->len; i++)
    count += ((const FormatsExportPlan *)plans->pdata[i])->losses->len;
  return count;
}

static char *tell_written(const GPtrArray *plans) {
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < plans->len; i++) {
    const FormatsExportPlan *plan = plans->pdata[i];

    for (guint k = 0; k < plan->files->len; k++) {
      const FormatsExportFile *file = formats_export_file(plan, k);
      g_autofree char *name = g_filename_display_basename(file->path);

      if (!file->current && g_hash_table_add(written, file->path))
        g_string_append_printf(names, "%s%s", names->len > 0 ? C_("list", ", ") : "", name);
    }
  }

  guint count = g_hash_table_size(written);

  if (count == 0)
    return g_strdup(ngettext("The export is up to date", "The exports are up to date", plans->len));
  if (count > NAMED_FILES)
    return g_strdup_printf(ngettext("Exported %u file", "Exported %u files", count), count);
  return g_strdup_printf(_("Exported %s"), names->str);
}

static char *with_losses(const char *text, guint losses) {
  if (losses == 0)
    return g_strdup(text);
  /* Translators: such as "Up to date", and how many things the format cannot hold. */
  return g_strdup_printf(ngettext("%1$s, with %2$u loss", "%1$s, with %2$u losses", losses), text,
                         losses);
}

char *app_export_news(const GPtrArray *plans) {
  g_autofree char *written = tell_written(plans);

  return with_losses(written, app_export_count_losses(plans));
}

char *app_export_status(const AppPlanned *planned) {
  const FormatsExportPlan *plan = planned->plan;

  if (plan == NULL)
    return g_strdup(_("Cannot be exported"));
  return with_losses(formats_export_is_current(plan)                  ? _("Up to date")
                     : formats_export_file(plan, 0)->existing == NULL ? _("Missing")
                                                                      : _("Out of date"),
                     plan->losses->len);
}

char *app_export_fate(const AppExports *exports, const FormatsExportPlan *plan, guint index) {
  const FormatsExportFile *file = formats_export_file(plan, index);
  gboolean merges = index == 0 && (plan->exporter->flags & EXPORTER_MERGES);
  g_autofree char *size = g_format_size(g_bytes_get_size(file->contents));
  const char *fate = file->current                           ? _("Up to date")
                     : file->existing == NULL                ? _("New file")
                     : merges                                ? _("Merges into the file")
                     : app_exports_is_foreign(exports, file) ? _("Replaces another file")
                                                             : _("Replaces the last export");

  return g_strjoin(" · ", fate, size, file->outside ? _("Outside the project") : NULL, NULL);
}

char *app_export_excerpt(GBytes *contents, gboolean *whole) {
  gsize size = 0, at = 0;
  const char *data = g_bytes_get_data(contents, &size);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint lines = 0; at < size && lines < EXCERPT_LINES && text->len < EXCERPT_BYTES; lines++) {
    const char *end = memchr(data + at, '\n', size - at);
    gsize length = end != NULL ? (gsize)(end - data) - at : size - at;
    gsize shown = MIN(length, EXCERPT_LINE_BYTES);

    if (memchr(data + at, '\0', shown) != NULL)
      return NULL;
    g_string_append_len(text, data + at, (gssize)shown);
    g_string_append(text, shown < length ? "…\n" : "\n");
    at += length + 1;
  }
  *whole = at >= size;
  return g_utf8_make_valid(text->str, (gssize)text->len);
}
