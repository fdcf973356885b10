#include "analysis/checks/analysis-silence.h"

#include "base/base-text.h"
#include "doc/doc-checks.h"

static gboolean part_is_silenced(const Doc *doc, const char *part, const char *id) {
  return part != NULL && doc_is_silenced(doc_part_named(doc, part)->unknown, id);
}

gboolean analysis_is_silenced(const Doc *doc, const AnalysisFinding *finding) {
  const char *id = analysis_check_info(finding->check)->id;
  const DocFrame *frame = doc_frame(doc, finding->frame);
  gboolean silenced = doc_is_silenced(doc->settings.unknown, id) ||
                      doc_is_silenced(frame->desc.unknown, id) ||
                      part_is_silenced(doc, finding->part, id);

  for (guint i = 0; i < finding->boxes->len && !silenced; i++) {
    const DocBox *box = doc_frame_lookup(frame, g_array_index(finding->boxes, DocId, i));

    silenced = doc_is_silenced(box->desc.unknown, id) || part_is_silenced(doc, box->desc.part, id);
  }
  return silenced;
}

typedef struct {
  GHashTable *seen; /* the checks' ids, and those already warned of */
  GString *known;
  GPtrArray *warnings;
  gboolean well_formed;
} Vetting;

static void vet(Vetting *vetting, const char *unknown) {
  g_auto(GStrv) ids = doc_silenced_checks(unknown, &vetting->well_formed);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    if (g_hash_table_add(vetting->seen, g_strdup(ids[i])))
      base_warn(vetting->warnings, _("There is no check “%s” to silence; the checks are %s"),
                ids[i], vetting->known->str);
}

void analysis_vet_silences(const Doc *doc, GPtrArray *warnings) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) known = g_string_new(NULL);
  Vetting vetting = {seen, known, warnings, TRUE};

  for (int check = 0; check < ANALYSIS_CHECKS; check++) {
    g_hash_table_add(seen, g_strdup(analysis_check_info(check)->id));
    g_string_append_printf(known, "%s%s", check > 0 ? ", " : "", analysis_check_info(check)->id);
  }
  vet(&vetting, doc->settings.unknown);
  for (guint i = 0; i < doc->parts->len; i++)
    vet(&vetting, doc_part(doc, i)->unknown);
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);

    vet(&vetting, frame->desc.unknown);
    for (guint j = 0; j < frame->boxes->len; j++)
      vet(&vetting, doc_frame_box(frame, j)->desc.unknown);
  }
  if (!vetting.well_formed)
    base_warn(warnings, _("“%s” needs a list of checks, such as [\"off-art\"]"), DOC_SILENCED_KEY);
}
