#include "analysis/checks/check.h"

#include <math.h>

static const struct {
  const char *kind;
  CheckRole role;
} known_kinds[] = {
    {"hurt", CHECK_HURT}, {"push", CHECK_PUSH}, {"hit", CHECK_HIT}, {"sensor", CHECK_MARKER}};

GHashTable *check_roles_new(const Doc *doc) {
  GHashTable *roles = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < doc->parts->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS(known_kinds); j++)
      if (g_str_equal(doc_part(doc, i)->kind, known_kinds[j].kind))
        g_hash_table_insert(roles, (gpointer)doc_part(doc, i)->name,
                            (gpointer)&known_kinds[j].role);
  return roles;
}

CheckRole check_role(const Checker *checker, const DocBox *box) {
  const CheckRole *role = g_hash_table_lookup(checker->roles, box->desc.part);

  if (box->desc.shape.type == HITLOOM_POINT)
    return CHECK_MARKER;
  return role != NULL ? *role : CHECK_OTHER;
}

DocIds *check_boxes(const Checker *checker, const DocFrame *frame, CheckRole roles) {
  DocIds *ids = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++)
    if (check_role(checker, doc_frame_box(frame, i)) & roles)
      g_array_append_val(ids, doc_frame_box(frame, i)->id);
  return ids;
}

gboolean check_shape_holds(const HitloomShape *shape, HitloomVec2 point) {
  HitloomShape probe = {.type = HITLOOM_POINT, .point = point};

  return hitloom_shapes_relate(shape, &probe) != HITLOOM_APART;
}

gboolean check_covers(const Checker *checker, const DocFrame *frame, CheckRole roles,
                      HitloomVec2 point) {
  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if ((check_role(checker, box) & roles) && check_shape_holds(&box->desc.shape, point))
      return TRUE;
  }
  return FALSE;
}

HitloomArea check_clip(HitloomRect rect, HitloomArea within) {
  int left = (int)fmax(floor(rect.x), within.x);
  int top = (int)fmax(floor(rect.y), within.y);
  int right = (int)fmin(ceil(rect.x + rect.w), within.x + within.w);
  int bottom = (int)fmin(ceil(rect.y + rect.h), within.y + within.h);

  return (HitloomArea){left, top, MAX(0, right - left), MAX(0, bottom - top)};
}

static void free_finding(gpointer data) {
  AnalysisFinding *finding = data;

  g_array_unref(finding->boxes);
  g_free(finding->message);
  g_free(finding);
}

GPtrArray *check_findings_new(void) {
  return g_ptr_array_new_with_free_func(free_finding);
}

void check_report(Checker *checker, AnalysisFinding finding, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  finding.message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (finding.boxes == NULL)
    finding.boxes = doc_ids_new();
  g_ptr_array_add(checker->findings, g_memdup2(&finding, sizeof finding));
}
