#include "app/fit/app-fit-panel.h"

#include "app/fit/app-fit.h"
#include "app/model/app-scope.h"
#include "app/widgets/app-widgets.h"

#include <math.h>

enum {
  MOST_THIN = 999,
  BIAS_STEPS = 10 /* to either side */
};

/* In the order of AnalysisMethod. */
static const char *const METHODS[] = {N_("Bounds"),    N_("Boxes"),   N_("Circle"),
                                      N_("Capsule"),   N_("Polygon"), N_("Body Parts"),
                                      N_("Attack Box")};

typedef struct {
  AppEditor *editor;
  AppFitPreview *preview;
  AppScope scope; /* that of the preview */
  GtkWidget *root, *subject, *form, *method, *part, *parts, *attack, *rest, *boxes, *corners;
  GtkWidget *thin, *convex, *bias, *bias_group, *figures, *coverage, *spill, *iou;
  GtkWidget *refusal, *overlap, *spinner;
} FitPanel;

static void free_panel(gpointer state) {
  FitPanel *self = state;

  app_fit_preview_free(self->preview);
  g_free(self);
}

static gboolean is_open(const FitPanel *self) {
  return gtk_widget_get_visible(self->root);
}

static AnalysisMethod chosen_method(const FitPanel *self) {
  return gtk_drop_down_get_selected(GTK_DROP_DOWN(self->method));
}

static GtkWidget *names_field(const FitPanel *self) {
  if (chosen_method(self) == ANALYSIS_FIT_PARTS)
    return self->parts;
  return chosen_method(self) == ANALYSIS_FIT_ATTACK ? self->attack : self->part;
}

static GStrv read_names(const FitPanel *self) {
  const char *text = gtk_editable_get_text(GTK_EDITABLE(names_field(self)));

  if (names_field(self) == self->parts)
    return base_split_list(text);

  GStrv names = g_new0(char *, 2);

  names[0] = g_strstrip(g_strdup(text));
  return names;
}

static AnalysisFit read_options(const FitPanel *self, GStrv names) {
  AnalysisMethod method = chosen_method(self);

  return (AnalysisFit){
      .method = method,
      .parts = (const char *const *)names,
      .count = app_spin_button_read(method == ANALYSIS_FIT_POLYGON ? self->corners : self->boxes),
      .bias = round(gtk_range_get_value(GTK_RANGE(self->bias))) / BIAS_STEPS,
      .thin = app_spin_button_read(self->thin),
      .convex = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->convex)),
      .reference = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->rest)),
  };
}

static void show_figure(GtkWidget *label, const char *format, const char *number) {
  g_autofree char *text = g_strdup_printf(format, number);

  gtk_label_set_text(GTK_LABEL(label), text);
}

/* To a tenth; only all reads 100, and only none reads 0. */
static BaseNumber percent(double share) {
  double tenths = round(share * 1000);

  return base_number((share > 0 && share < 1 ? CLAMP(tenths, 1, 999) : tenths) / 10);
}

static void show_cover(gpointer state, AnalysisCover cover, const char *refusal) {
  FitPanel *self = state;

  if (refusal == NULL && chosen_method(self) == ANALYSIS_FIT_ATTACK && cover.covered == 0)
    refusal = _("Nothing reaches out on this frame, so it gets no box.");
  show_figure(self->coverage, _("Coverage %s%%"), percent(analysis_coverage(cover)).text);
  show_figure(self->spill, _("Spill %s%%"), percent(analysis_spill(cover)).text);
  show_figure(self->iou, _("IoU %s"), base_number(analysis_iou(cover)).text);
  gtk_label_set_text(GTK_LABEL(self->refusal), refusal != NULL ? refusal : "");
  gtk_widget_set_visible(self->refusal, refusal != NULL);
  gtk_widget_set_visible(self->figures, refusal == NULL);
  gtk_spinner_stop(GTK_SPINNER(self->spinner));
}

static void preview(FitPanel *self) {
  if (!is_open(self))
    return;

  g_auto(GStrv) names = read_names(self);
  g_autoptr(GArray) frames = app_scope_frames(self->editor);
  g_autofree char *subject = g_strdup_printf(
      ngettext("Applies to %u frame", "Applies to %u frames", frames->len), frames->len);
  AnalysisFit fit = read_options(self, names);
  g_autofree char *overlap = app_fit_describe_overlap(self->editor, &fit);

  gtk_label_set_text(GTK_LABEL(self->overlap), overlap != NULL ? overlap : "");
  gtk_widget_set_visible(self->overlap, overlap != NULL);
  self->scope = self->editor->options.scope;
  gtk_label_set_text(GTK_LABEL(self->subject), subject);
  gtk_spinner_start(GTK_SPINNER(self->spinner));
  app_fit_preview_request(self->preview, &fit);
}

static void follow_scope(FitPanel *self, AppChanges changes) {
  if ((changes & (APP_CHANGED_MARKS | APP_CHANGED_LIST)) ||
      ((changes & APP_CHANGED_OPTIONS) && self->scope != self->editor->options.scope))
    preview(self);
}

static void close_panel(FitPanel *self) {
  if (!is_open(self))
    return;
  app_fit_preview_stop(self->preview);
  gtk_widget_activate_action(self->root, "win.focus-work", NULL);
  gtk_widget_set_visible(self->root, FALSE);
}

static void apply(FitPanel *self) {
  if (!is_open(self))
    return;

  g_auto(GStrv) names = read_names(self);
  AnalysisFit fit = read_options(self, names);

  app_fit_apply(self->editor, &fit);
}

static gboolean apply_by_key(GtkWidget *widget, GVariant *arguments, gpointer self) {
  apply(self);
  return TRUE;
}

/* For a control that is not a text field. */
static void apply_on_enter(FitPanel *self, GtkWidget *control) {
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                       gtk_callback_action_new(apply_by_key, self, NULL)));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(control, keys);
}

/* A field of the form comes straight after its label. */
static void show_field(GtkWidget *field, gboolean shown) {
  gtk_widget_set_visible(field, shown);
  gtk_widget_set_visible(gtk_widget_get_prev_sibling(field), shown);
}

static void follow_method(FitPanel *self) {
  AnalysisMethod method = chosen_method(self);
  GtkWidget *first = names_field(self);

  show_field(self->part, first == self->part);
  show_field(self->parts, first == self->parts);
  show_field(self->attack, first == self->attack);
  show_field(self->rest, method == ANALYSIS_FIT_ATTACK);
  show_field(self->boxes, method == ANALYSIS_FIT_BOXES);
  show_field(self->corners, method == ANALYSIS_FIT_POLYGON);
  show_field(self->thin, analysis_fit_takes_thin(method));
  gtk_widget_set_visible(self->convex, method == ANALYSIS_FIT_POLYGON);
  gtk_widget_set_visible(self->bias_group, analysis_fit_takes_bias(method));
  if (method == ANALYSIS_FIT_BOXES || method == ANALYSIS_FIT_POLYGON)
    first = method == ANALYSIS_FIT_BOXES ? self->boxes : self->corners;
  gtk_widget_grab_focus(first);
  gtk_editable_select_region(GTK_EDITABLE(first), 0, -1);
  preview(self);
}

static GtkWidget *add_field(FitPanel *self, const char *label, GtkWidget *field) {
  gtk_editable_set_width_chars(GTK_EDITABLE(field), 3);
  gtk_editable_set_max_width_chars(GTK_EDITABLE(field), 3);
  g_signal_connect_swapped(field, "changed", G_CALLBACK(preview), self);
  g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activate",
                           G_CALLBACK(apply), self);
  app_form_add(self->form, label, field);
  return field;
}

static GtkWidget *new_entry(const char *text, const char *name, const char *tooltip) {
  return app_named(g_object_new(GTK_TYPE_ENTRY, "text", text, NULL), name, tooltip);
}

static GtkWidget *new_number(const char *name, const char *tooltip, int least, int most,
                             int value) {
  return app_named(app_spin_button(name, least, most, value), name, tooltip);
}

static void build_form(FitPanel *self) {
  g_autoptr(GtkStringList) methods = gtk_string_list_new(NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(METHODS); i++)
    gtk_string_list_append(methods, _(METHODS[i]));
  self->form = app_form_new();
  self->method = app_drop_down_new(_("Fit Method"));
  self->rest = app_named(app_drop_down_new(_("Resting Frame")), _("Resting Frame"),
                         _("The box goes around what reaches out beyond this frame"));
  g_object_set(self->method, "model", methods, "selected", ANALYSIS_FIT_BOXES, NULL);
  app_form_add(self->form, _("Method"), self->method);
  self->part =
      add_field(self, _("Part"), new_entry("body", _("Part to Fit"), _("Its shapes are replaced")));
  self->parts = add_field(self, _("Parts"),
                          new_entry("head, body, legs", _("Parts to Fit"),
                                    _("From the top down, with commas between")));
  self->attack = add_field(self, _("Part"),
                           new_entry("attack", _("Attacking Part"), _("A part of kind “hit”")));
  app_form_add(self->form, _("At rest"), self->rest);
  self->boxes =
      add_field(self, _("Boxes"), new_number(_("Most Boxes"), NULL, 1, ANALYSIS_MAX_BOXES, 3));
  self->corners = add_field(self, _("Corners"),
                            new_number(_("Most Corners"), NULL, 3, HITLOOM_MAX_CORNERS, 12));
  self->thin =
      add_field(self, _("Skip thin"),
                new_number(_("Skip Thin"),
                           _("Leave out swords, hair and specks up to this many pixels thick"), 0,
                           MOST_THIN, 0));
}

static GtkWidget *new_bias(FitPanel *self) {
  self->bias = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, -BIAS_STEPS, BIAS_STEPS, 1);
  g_object_set(self->bias, "round-digits", 0, "has-origin", FALSE, NULL);
  gtk_scale_add_mark(GTK_SCALE(self->bias), 0, GTK_POS_BOTTOM, NULL);
  gtk_range_set_value(GTK_RANGE(self->bias), 0);
  self->bias_group =
      app_column(0, NULL, app_named(self->bias, _("Bias"), _("The closest match is in the middle")),
                 app_row(0, "dim-label caption", app_wide(app_label(_("Stay inside"), NULL)),
                         app_label(_("Cover all"), NULL), NULL),
                 NULL);
  return self->bias_group;
}

static GtkWidget *new_figure(const char *tooltip) {
  GtkWidget *label = app_label("", "numeric");

  gtk_widget_set_tooltip_text(label, tooltip);
  return label;
}

static GtkWidget *new_figures(FitPanel *self) {
  self->coverage = new_figure(_("The share of this frame’s solid pixels that is in the shapes"));
  self->spill = new_figure(_("The share of the shapes that lies over clear pixels"));
  self->iou = new_figure(_("Intersection over union: 1 is a perfect match"));
  self->figures =
      app_column(2, NULL, self->coverage, self->spill, app_styled(self->iou, "dim-label"), NULL);
  self->refusal = app_wrapping_label("", "warning");
  return app_column(0, NULL, self->figures, self->refusal, NULL);
}

GtkWidget *app_fit_panel_new(AppEditor *editor) {
  FitPanel *self = g_new0(FitPanel, 1);
  GtkWidget *accept = NULL;
  GtkWidget *buttons = app_preview_buttons(&accept);

  self->editor = editor;
  self->preview = app_fit_preview_new(editor, show_cover, self);
  self->subject = app_wrapping_label("", "dim-label");
  self->overlap = app_wrapping_label("", "caption warning");
  self->spinner = app_named(gtk_spinner_new(), _("Fitting"), NULL);
  self->convex = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Convex"), "tooltip-text",
                              _("One polygon with no dents, as physics engines need"), NULL);
  build_form(self);

  GtkWidget *heading =
      app_row(6, NULL, app_wide(app_label(_("Fit to the Art"), "heading")), self->spinner, NULL);

  self->root = app_column(
      12, "sidebar-section shrink-panel", app_column(2, NULL, heading, self->subject, NULL),
      self->form, self->convex, new_bias(self), new_figures(self), self->overlap, buttons, NULL);
  gtk_widget_set_visible(self->root, FALSE);
  app_own(self->root, self, free_panel);
  apply_on_enter(self, self->bias);
  apply_on_enter(self, self->convex);
  g_signal_connect_swapped(accept, "clicked", G_CALLBACK(apply), self);
  g_signal_connect_swapped(self->method, "notify::selected", G_CALLBACK(follow_method), self);
  g_signal_connect_swapped(self->rest, "notify::selected", G_CALLBACK(preview), self);
  g_signal_connect_swapped(self->convex, "toggled", G_CALLBACK(preview), self);
  g_signal_connect_swapped(self->bias, "value-changed", G_CALLBACK(preview), self);
  app_watch(self->root, editor, "changed", G_CALLBACK(follow_scope), self);
  app_watch(self->root, editor, "interrupt", G_CALLBACK(close_panel), self);
  app_watch(self->root, editor, "settle", G_CALLBACK(apply), self);
  return self->root;
}

/* NULL unless the selection is all of one part. */
static const char *sole_selected_part(const AppEditor *editor) {
  const char *part = NULL;

  for (guint i = 0; i < editor->selection->len; i++) {
    const DocBox *box =
        doc_frame_lookup(app_editor_frame(editor), g_array_index(editor->selection, DocId, i));

    if (part != NULL && !g_str_equal(part, box->desc.part))
      return NULL;
    part = box->desc.part;
  }
  return part;
}

/* Starts from the selected part or the frame's body parts, and from the likely frame at rest. */
static void read_document(FitPanel *self) {
  AppEditor *editor = self->editor;
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  const char *selected = sole_selected_part(editor);
  g_autofree char *body_parts = app_fit_list_body_parts(editor);

  for (guint i = 0; i < doc->frames->len; i++)
    gtk_string_list_append(names, doc_frame(doc, i)->desc.name);
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->rest), G_LIST_MODEL(names));
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->rest), analysis_resting_frame(doc, frames));
  gtk_editable_set_text(GTK_EDITABLE(self->part), selected != NULL ? selected : "body");
  if (selected != NULL && g_str_equal(doc_part_kind(doc, selected), "hit"))
    gtk_editable_set_text(GTK_EDITABLE(self->attack), selected);
  if (body_parts != NULL)
    gtk_editable_set_text(GTK_EDITABLE(self->parts), body_parts);
  if (body_parts != NULL && selected == NULL && chosen_method(self) == ANALYSIS_FIT_BOXES)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->method), ANALYSIS_FIT_PARTS);
}

void app_fit_panel_open(GtkWidget *panel) {
  FitPanel *self = app_state(panel);

  if (!is_open(self)) {
    app_editor_settle(self->editor);
    read_document(self);
    gtk_widget_set_visible(self->figures, FALSE);
    gtk_widget_set_visible(self->refusal, FALSE);
  }
  gtk_widget_set_visible(panel, TRUE);
  self->editor->busy = self->editor->ghosts = TRUE;
  follow_method(self);
}
