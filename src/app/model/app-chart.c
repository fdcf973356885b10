#include "app/model/app-chart.h"

#include "base/base-text.h"
#include "doc/doc-query.h"

#include <math.h>

#define DEFAULT_TICK_RATE 60

typedef struct {
  guint steps;
  double ms, ticks; /* of the steps in each unit; `ticks` may be infinite */
} Span;

struct AppChart {
  const AppEditor *editor;
  AppFrameUse *uses; /* one for each of the document's frames */
  GArray *descs;     /* the listed animation's steps, or NULL */
  AppChartStep *steps;
  guint step_count;
  gboolean in_ticks; /* every step is */
  Span spans[APP_PHASE_COUNT];
};

static void forget(AppChart *chart) {
  g_clear_pointer(&chart->uses, g_free);
  g_clear_pointer(&chart->steps, g_free);
  g_clear_pointer(&chart->descs, g_array_unref);
  chart->step_count = 0;
}

/* `indexes` goes from the frames' names. */
static guint step_frame(GHashTable *indexes, const GArray *steps, guint step) {
  return GPOINTER_TO_UINT(
      g_hash_table_lookup(indexes, g_array_index(steps, HitloomStepDesc, step).frame));
}

/* `counts` has a zero for each frame, and is left so. */
static void count_showings(AppChart *chart, GHashTable *indexes, guint *counts, const GArray *steps,
                           gboolean listed) {
  for (guint i = 0; i < steps->len; i++) {
    guint frame = step_frame(indexes, steps, i);
    AppFrameUse *use = &chart->uses[frame];

    use->animations += ++counts[frame] == 1;
    if (listed)
      use->showings = MAX(use->showings, counts[frame]);
  }
  for (guint i = 0; i < steps->len; i++)
    counts[step_frame(indexes, steps, i)] = 0;
}

static void link_steps(AppChart *chart, GHashTable *indexes, GArray *steps) {
  chart->descs = g_array_ref(steps);
  chart->steps = g_new0(AppChartStep, steps->len);
  chart->step_count = steps->len;
  chart->in_ticks = TRUE;
  for (int i = (int)steps->len - 1; i >= 0; i--) {
    guint frame = step_frame(indexes, steps, i);

    chart->steps[i] = (AppChartStep){&g_array_index(steps, HitloomStepDesc, i), frame,
                                     chart->uses[frame].first_step};
    chart->uses[frame].first_step = i;
    chart->in_ticks &= chart->steps[i].desc->in_ticks;
  }
}

static void find_uses(AppChart *chart) {
  const Doc *doc = app_editor_doc(chart->editor);
  int listed = chart->editor->animation;
  g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
  g_autofree guint *counts = g_new0(guint, doc->frames->len);

  forget(chart);
  chart->uses = g_new0(AppFrameUse, doc->frames->len);
  for (guint i = 0; i < doc->frames->len; i++) {
    chart->uses[i].first_step = -1;
    g_hash_table_insert(indexes, (gpointer)doc_frame(doc, i)->desc.name, GUINT_TO_POINTER(i));
  }
  for (guint i = 0; i < doc->animations->len; i++)
    count_showings(chart, indexes, counts, doc_animation(doc, i)->steps,
                   listed < 0 || (guint)listed == i);
  if (listed >= 0)
    link_steps(chart, indexes, doc_animation(doc, listed)->steps);
}

static gboolean attacks(const DocFrame *frame, GHashTable *hit_parts) {
  for (guint i = 0; i < frame->boxes->len; i++)
    if (g_hash_table_contains(hit_parts, doc_frame_box(frame, i)->desc.part))
      return TRUE;
  return FALSE;
}

static void add_to_phase(AppChart *chart, const AppChartStep *step) {
  Span *span = &chart->spans[step->phase];

  chart->uses[step->frame].phases |= 1U << step->phase;
  span->steps++;
  if (step->desc->in_ticks)
    span->ticks += step->desc->duration == HITLOOM_FOREVER ? INFINITY : step->desc->duration;
  else
    span->ms += step->desc->duration;
}

static void find_phases(AppChart *chart) {
  const Doc *doc = app_editor_doc(chart->editor);
  g_autoptr(GHashTable) hit_parts = g_hash_table_new(NULL, NULL);
  guint end = 0; /* of the active steps */

  for (guint i = 0; i < doc->parts->len; i++)
    if (g_ascii_strcasecmp(doc_part_kind(doc, doc_part(doc, i)->name), "hit") == 0)
      g_hash_table_add(hit_parts, (gpointer)doc_part(doc, i)->name);
  for (AppPhase phase = 0; phase < APP_PHASE_COUNT; phase++)
    chart->spans[phase] = (Span){0};
  for (guint i = 0; i < chart->step_count; i++) {
    AppChartStep *step = &chart->steps[i];

    chart->uses[step->frame].phases = 0;
    step->phase = end > 0 ? APP_PHASE_GAP : APP_PHASE_STARTUP;
    if (attacks(doc_frame(doc, step->frame), hit_parts)) {
      step->phase = APP_PHASE_ACTIVE;
      end = i + 1;
    }
  }
  for (guint i = 0; i < chart->step_count && end > 0; i++) {
    if (i >= end)
      chart->steps[i].phase = APP_PHASE_RECOVERY;
    add_to_phase(chart, &chart->steps[i]);
  }
}

void app_chart_follow(AppChart *chart, AppChanges changes) {
  if (changes & APP_CHANGED_LIST)
    find_uses(chart);
  if (changes & (APP_CHANGED_LIST | APP_CHANGED_HISTORY))
    find_phases(chart);
}

AppChart *app_chart_new(const AppEditor *editor) {
  AppChart *chart = g_new0(AppChart, 1);

  chart->editor = editor;
  app_chart_follow(chart, APP_CHANGED_LIST);
  return chart;
}

void app_chart_free(AppChart *chart) {
  forget(chart);
  g_free(chart);
}

const AppFrameUse *app_chart_use(const AppChart *chart, guint frame) {
  return &chart->uses[frame];
}

const AppChartStep *app_chart_step(const AppChart *chart, int step) {
  return &chart->steps[step];
}

gboolean app_chart_has_repeats(const AppChart *chart) {
  return chart->step_count > chart->editor->listed->len;
}

gboolean app_chart_has_phases(const AppChart *chart) {
  return chart->spans[APP_PHASE_ACTIVE].steps > 0;
}

/* No line breaks within it. */
static char *describe_span(const AppChart *chart, AppPhase phase) {
  const Span *span = &chart->spans[phase];
  double rate = app_editor_doc(chart->editor)->settings.tick_rate;
  double ms = span->ms + span->ticks * 1000 / (rate > 0 ? rate : DEFAULT_TICK_RATE);

  if (span->steps == 0)
    return g_strdup("0");
  if (isinf(span->ticks))
    return g_strdup_printf("%u\u00A0(∞)", span->steps);
  return g_strdup_printf("%u\u00A0(%s\u00A0%s)", span->steps,
                         base_number(chart->in_ticks ? span->ticks : round(ms * 10) / 10).text,
                         chart->in_ticks ? "ticks" : "ms");
}

char *app_chart_describe_phases(const AppChart *chart) {
  if (!app_chart_has_phases(chart))
    return g_strdup("");

  g_autofree char *startup = describe_span(chart, APP_PHASE_STARTUP);
  g_autofree char *active = describe_span(chart, APP_PHASE_ACTIVE);
  g_autofree char *gap = describe_span(chart, APP_PHASE_GAP);
  g_autofree char *recovery = describe_span(chart, APP_PHASE_RECOVERY);

  if (chart->spans[APP_PHASE_GAP].steps > 0)
    /* Translators: each is a count of steps with their time, such as "2 (150 ms)". */
    return g_strdup_printf(_("Startup %s, active %s, gap %s, recovery %s"), startup, active, gap,
                           recovery);
  return g_strdup_printf(_("Startup %s, active %s, recovery %s"), startup, active, recovery);
}

char *app_chart_describe_sharing(const AppChart *chart, guint frame) {
  const Doc *doc = app_editor_doc(chart->editor);
  const AppFrameUse *use = &chart->uses[frame];
  g_autoptr(GString) names = g_string_new(NULL);

  if (use->animations < 2 && use->showings < 2)
    return g_strdup("");
  if (use->animations < 2)
    return g_strdup_printf(ngettext("Shared by %u step", "Shared by %u steps", use->showings),
                           use->showings);
  for (guint i = 0; i < doc->animations->len; i++)
    if (doc_animation_shows(doc_animation(doc, i), doc_frame(doc, frame)))
      g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                             doc_animation(doc, i)->desc.name);
  return g_strdup_printf(_("Shared by %s"), names->str);
}

const char *app_phase_name(AppPhase phase) {
  static const char *const names[APP_PHASE_COUNT] = {N_("Startup"), N_("Active"), N_("Gap"),
                                                     N_("Recovery")};

  return _(names[phase]);
}

char *app_step_duration(const HitloomStepDesc *step) {
  return g_strconcat(base_number(step->duration).text, step->in_ticks ? " ticks" : " ms", NULL);
}
