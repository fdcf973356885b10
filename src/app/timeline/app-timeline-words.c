#include "app/timeline/app-timeline-words.h"

#include "base/base-text.h"
#include "doc/doc-query.h"

enum {
  MOST_STEPS = 8 /* told for one frame; more than a column has room for */
};

/* The first steps that show the frame. Returns how many. */
static guint find_steps(const AppChart *chart, guint frame, int steps[MOST_STEPS]) {
  guint count = 0;

  for (int step = app_chart_use(chart, frame)->first_step; step >= 0 && count < MOST_STEPS;
       step = app_chart_step(chart, step)->next)
    steps[count++] = step;
  return count;
}

char *app_timeline_step_numbers(const AppChart *chart, guint frame) {
  GString *text = g_string_new(NULL);
  int steps[MOST_STEPS];
  guint count = find_steps(chart, frame, steps);

  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%s%d", i > 0 ? ", " : "", steps[i] + 1);
  return g_string_free(text, FALSE);
}

char *app_timeline_step_times(const AppChart *chart, guint frame) {
  GString *text = g_string_new(NULL);
  int steps[MOST_STEPS];
  guint count = find_steps(chart, frame, steps);

  for (guint i = 0; i < count; i++) {
    const HitloomStepDesc *step = app_chart_step(chart, steps[i])->desc;
    const HitloomStepDesc *next = i + 1 < count ? app_chart_step(chart, steps[i + 1])->desc : NULL;
    g_autofree char *with_unit = app_step_duration(step);

    if (step->duration == HITLOOM_FOREVER)
      g_string_append(text, "∞");
    else if (next != NULL && next->in_ticks == step->in_ticks && next->duration != HITLOOM_FOREVER)
      g_string_append(text, base_number(step->duration).text);
    else
      g_string_append(text, with_unit);
    g_string_append(text, next != NULL ? "+" : "");
  }
  return g_string_free(text, FALSE);
}

static void tell_steps(GString *text, const AppChart *chart, guint frame) {
  int steps[MOST_STEPS];
  guint count = find_steps(chart, frame, steps);

  for (guint i = 0; i < count; i++) {
    const AppChartStep *step = app_chart_step(chart, steps[i]);
    g_autofree char *duration = app_step_duration(step->desc);

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Step %d: %s"), steps[i] + 1,
                           step->desc->duration == HITLOOM_FOREVER ? _("for ever") : duration);
    if (app_chart_has_phases(chart))
      g_string_append_printf(text, " · %s", app_phase_name(step->phase));
  }
}

static void tell_marks(GString *text, const Doc *doc, const AppChart *chart, guint frame) {
  const AppFrameUse *use = app_chart_use(chart, frame);

  if (doc_frame(doc, frame)->boxes->len == 0)
    g_string_append_printf(text, "\n%s", _("Unboxed (dashed box): it has no shapes yet"));
  if (use->animations > 1) {
    g_autofree char *sharers = app_chart_describe_sharing(chart, frame);

    g_string_append_c(text, '\n');
    /* Translators: %s is such as "Shared by idle, walk". */
    g_string_append_printf(text, _("%s (rings): an edit changes them all"), sharers);
  }
  if (use->showings > 1) {
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Repeated (×%u): its steps have the same shapes"),
                           use->showings);
  }
}

char *app_timeline_tooltip(const AppEditor *editor, const AppChart *chart, guint frame,
                           const char *part) {
  const Doc *doc = app_editor_doc(editor);
  GString *text = g_string_new(doc_frame(doc, frame)->desc.name);

  tell_steps(text, chart, frame);
  tell_marks(text, doc, chart, frame);
  g_string_append_c(text, '\n');
  if (part != NULL) {
    g_autoptr(DocIds) shapes = doc_frame_match(doc, doc_frame(doc, frame), part, NULL);

    g_string_append_printf(
        text, shapes->len > 0 ? _("Click to select “%s”") : _("“%s” is not on this frame"), part);
  } else {
    g_string_append(text, _("Drag, or click with Shift or Ctrl, to select several"));
  }
  return g_string_free(text, FALSE);
}
