#include "stage/scene/stage-log.h"

typedef struct {
  StageContact parts;
  guint index; /* of their latest span */
} Latest;

struct StageLog {
  GArray *spans;
  GHashTable *latest; /* a set of Latest */
};

static guint mix_name(guint hash, const char *name) {
  return hash * 16777619U + (name != NULL ? g_str_hash(name) : 0);
}

guint stage_contact_hash(gconstpointer contact) {
  const StageContact *of = contact;

  return mix_name(mix_name(mix_name(mix_name(0, of->a), of->b), of->part_a), of->part_b);
}

gboolean stage_contact_equal(gconstpointer a, gconstpointer b) {
  const StageContact *one = a, *other = b;

  return g_str_equal(one->a, other->a) && g_str_equal(one->b, other->b) &&
         g_strcmp0(one->part_a, other->part_a) == 0 && g_strcmp0(one->part_b, other->part_b) == 0;
}

StageContact stage_contact_intern(StageContact contact) {
  return (StageContact){g_intern_string(contact.a),
                        g_intern_string(contact.b),
                        g_intern_string(contact.part_a),
                        g_intern_string(contact.part_b),
                        contact.begin,
                        contact.end};
}

gboolean stage_contact_is_between(const StageContact *contact, const char *a, const char *b) {
  return (g_str_equal(contact->a, a) && g_str_equal(contact->b, b)) ||
         (g_str_equal(contact->a, b) && g_str_equal(contact->b, a));
}

static StageContact *span_at(const StageLog *log, guint index) {
  return (gpointer)(log->spans->data + (gsize)index * g_array_get_element_size(log->spans));
}

static void remember_span(StageLog *log, guint index) {
  g_hash_table_add(log->latest, g_memdup2(&(Latest){*span_at(log, index), index}, sizeof(Latest)));
}

StageLog *stage_log_new(GArray *spans, gint64 tick) {
  StageLog *log = g_new(StageLog, 1);

  log->spans = spans;
  log->latest = g_hash_table_new_full(stage_contact_hash, stage_contact_equal, g_free, NULL);
  for (guint i = 0; i < spans->len; i++)
    if (span_at(log, i)->end == tick)
      remember_span(log, i);
  return log;
}

void stage_log_free(StageLog *log) {
  g_hash_table_unref(log->latest);
  g_free(log);
}

void stage_log_add(StageLog *log, const StageContact *contact) {
  const Latest *latest = g_hash_table_lookup(log->latest, contact);
  StageContact *span = latest != NULL ? span_at(log, latest->index) : NULL;

  if (span != NULL && span->end >= contact->begin) {
    span->end = MAX(span->end, contact->end);
    return;
  }
  g_array_append_vals(log->spans, contact, 1);
  *span_at(log, log->spans->len - 1) = stage_contact_intern(*contact);
  remember_span(log, log->spans->len - 1);
}
