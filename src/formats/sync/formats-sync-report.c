/* formats-sync-report.c: what a sync did, in words. */
#include "base/base-text.h"
#include "formats/sync/formats-sync.h"

void formats_sync_report_clear(FormatsSyncReport *report) {
  for (int fate = 0; fate < FORMATS_SYNC_FATES; fate++)
    g_clear_pointer(&report->names[fate], g_ptr_array_unref);
  g_clear_pointer(&report->reshaped, g_ptr_array_unref);
  g_clear_pointer(&report->animations, g_ptr_array_unref);
  g_clear_pointer(&report->clashes, g_ptr_array_unref);
  g_clear_pointer(&report->warnings, g_ptr_array_unref);
  report->new_have_shapes = report->unchanged = FALSE;
}

static char *describe(const FormatsSyncReport *report, FormatsSyncFate fate, guint count) {
  switch (fate) {
  case FORMATS_SYNC_MOVED:
    return g_strdup_printf(ngettext("%u frame moved", "%u frames moved", count), count);
  case FORMATS_SYNC_RETOUCHED:
    return g_strdup_printf(ngettext("%u frame retouched", "%u frames retouched", count), count);
  case FORMATS_SYNC_NEW:
    if (report->new_have_shapes)
      return g_strdup_printf(ngettext("%u new frame", "%u new frames", count), count);
    return g_strdup_printf(
        ngettext("%u new frame with no boxes", "%u new frames with no boxes", count), count);
  default:
    return g_strdup_printf(
        ngettext("%u frame kept without art", "%u frames kept without art", count), count);
  }
}

static guint count_of(const GPtrArray *names) {
  return names != NULL ? names->len : 0;
}

/* Takes over `words`. */
static void append(GString *line, char *words) {
  /* Translators: this joins counts, as in "2 frames moved, 1 frame retouched". */
  g_string_append_printf(line, "%s%s", line->len > 0 ? C_("list", ", ") : "", words);
  g_free(words);
}

char *formats_sync_summary(const FormatsSyncReport *report) {
  GString *line = g_string_new(NULL);
  guint reshaped = count_of(report->reshaped), animations = count_of(report->animations);

  for (int fate = FORMATS_SYNC_MOVED; fate < FORMATS_SYNC_FATES; fate++)
    if (count_of(report->names[fate]) > 0)
      append(line, describe(report, fate, report->names[fate]->len));
  if (reshaped > 0)
    append(line, g_strdup_printf(ngettext("%u frame took the source’s boxes",
                                          "%u frames took the source’s boxes", reshaped),
                                 reshaped));
  if (animations > 0)
    append(line,
           g_strdup_printf(ngettext("%u animation updated", "%u animations updated", animations),
                           animations));
  if (line->len == 0)
    g_string_append(line, _("Every frame matches its art"));
  return g_string_free(line, FALSE);
}
