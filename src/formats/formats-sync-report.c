/* formats-sync-report.c: what a sync did, in words. */
#include "base/base-text.h"
#include "formats/formats-sync.h"

void formats_sync_report_clear(FormatsSyncReport *report) {
  for (int fate = 0; fate < FORMATS_SYNC_FATES; fate++)
    g_clear_pointer(&report->names[fate], g_ptr_array_unref);
  report->unchanged = FALSE;
}

static char *describe(FormatsSyncFate fate, guint count) {
  switch (fate) {
  case FORMATS_SYNC_MOVED:
    return g_strdup_printf(ngettext("%u frame moved", "%u frames moved", count), count);
  case FORMATS_SYNC_RETOUCHED:
    return g_strdup_printf(ngettext("%u frame retouched", "%u frames retouched", count), count);
  case FORMATS_SYNC_NEW:
    return g_strdup_printf(
        ngettext("%u new frame with no boxes", "%u new frames with no boxes", count), count);
  default:
    return g_strdup_printf(
        ngettext("%u frame kept without art", "%u frames kept without art", count), count);
  }
}

char *formats_sync_summary(const FormatsSyncReport *report) {
  GString *line = g_string_new(NULL);

  for (int fate = FORMATS_SYNC_MOVED; fate < FORMATS_SYNC_FATES; fate++) {
    if (report->names[fate] == NULL || report->names[fate]->len == 0)
      continue;

    g_autofree char *words = describe(fate, report->names[fate]->len);

    /* Translators: this joins counts, as in "2 frames moved, 1 frame retouched". */
    g_string_append_printf(line, "%s%s", line->len > 0 ? C_("list", ", ") : "", words);
  }
  if (line->len == 0)
    g_string_append(line, _("Every frame matches its art"));
  return g_string_free(line, FALSE);
}
