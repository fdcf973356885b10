/* app-number-fields.c: the exact numbers of the selected shape, and of the frame's origin. */
#include "app/inspector/app-inspector.h"

#include "app/model/app-commands.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

enum {
  MOST_FIELDS = 5,
  CORNER_FIELD = 2 /* of a polygon: which corner the first two show */
};

typedef struct {
  const char *label, *name; /* to be translated */
} FieldName;

/* By shape type, in the order of the file's numbers. */
static const FieldName FIELD_NAMES[][MOST_FIELDS] = {
    {{N_("X"), N_("Left")}, {N_("Y"), N_("Top")}, {N_("W"), N_("Width")}, {N_("H"), N_("Height")}},
    {{N_("X"), N_("Centre X")}, {N_("Y"), N_("Centre Y")}, {N_("R"), N_("Radius")}},
    {{N_("X1"), N_("Start X")},
     {N_("Y1"), N_("Start Y")},
     {N_("X2"), N_("End X")},
     {N_("Y2"), N_("End Y")},
     {N_("R"), N_("Radius")}},
    {{N_("X"), N_("Corner X")}, {N_("Y"), N_("Corner Y")}, {N_("No."), N_("Corner Number")}},
    {{N_("X"), N_("Point X")}, {N_("Y"), N_("Point Y")}},
};

typedef struct {
  AppEditor *editor;
  GtkWidget *root, *title;
  GtkWidget *labels[MOST_FIELDS], *fields[MOST_FIELDS];
  HitloomShapeType labelled_for;
  guint corner;
} NumberFields;

static void label_field(NumberFields *self, guint index, FieldName name) {
  gtk_widget_set_visible(self->labels[index], name.label != NULL);
  gtk_widget_set_visible(self->fields[index], name.label != NULL);
  if (name.label != NULL) {
    gtk_label_set_text(GTK_LABEL(self->labels[index]), _(name.label));
    app_named(self->fields[index], _(name.name), NULL);
  }
}

/* Two fields a row, each after its label. */
static NumberFields *new_fields(AppEditor *editor, guint count, AppNumberFunc typed,
                                GCallback follow_editor) {
  NumberFields *self = g_new0(NumberFields, 1);

  self->editor = editor;
  self->labelled_for = -1;
  self->root = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
  for (guint i = 0; i < count; i++) {
    self->labels[i] = app_label("", "dim-label");
    self->fields[i] = app_number_field_new(editor, "", typed, self, i);
    g_object_set(self->labels[i], "width-chars", 2, "xalign", 1.0, NULL);
    gtk_grid_attach(GTK_GRID(self->root), self->labels[i], (int)i % 2 * 2, (int)i / 2, 1, 1);
    gtk_grid_attach(GTK_GRID(self->root), self->fields[i], (int)i % 2 * 2 + 1, (int)i / 2, 1, 1);
  }
  app_own(app_styled(self->root, "sidebar-section"), self, NULL);
  app_watch(self->root, editor, "changed", follow_editor, self);
  return self;
}

static void show_shape(NumberFields *self) {
  const DocBox *box = app_editor_sole_selection(self->editor);
  double numbers[DOC_SHAPE_MAX_NUMBERS];

  gtk_widget_set_visible(self->root, box != NULL);
  if (box == NULL)
    return;

  HitloomShapeType type = box->desc.shape.type;
  guint count = doc_shape_numbers(&box->desc.shape, numbers);

  self->corner = type == HITLOOM_POLYGON ? MIN(self->corner, count / 2 - 1) : 0;
  for (guint i = 0; i < MOST_FIELDS; i++) {
    if (type != self->labelled_for)
      label_field(self, i, FIELD_NAMES[type][i]);
    if (type == HITLOOM_POLYGON && i == CORNER_FIELD)
      app_field_show_number(self->fields[i], self->corner + 1);
    else if (FIELD_NAMES[type][i].label != NULL)
      app_field_show_number(self->fields[i], numbers[2 * self->corner + i]);
  }
  self->labelled_for = type;
}

static void type_shape_number(gpointer state, guint index, double value) {
  NumberFields *self = state;

  if (self->labelled_for == HITLOOM_POLYGON && index == CORNER_FIELD) {
    self->corner = (guint)CLAMP(value - 1, 0, HITLOOM_MAX_CORNERS);
    show_shape(self);
  } else {
    app_command_set_number(self->editor, 2 * self->corner + index, value);
  }
}

GtkWidget *app_shape_fields_new(AppEditor *editor) {
  return new_fields(editor, MOST_FIELDS, type_shape_number, G_CALLBACK(show_shape))->root;
}

static void show_frame(NumberFields *self) {
  const DocFrame *frame = app_editor_frame(self->editor);
  HitloomRect rect = doc_frame_rect(frame);
  g_autofree char *size = g_strdup_printf(_("in %.0f × %.0f px"), rect.w, rect.h);

  gtk_label_set_text(GTK_LABEL(self->title), rect.w > 0 ? size : "");
  app_field_show_number(self->fields[0], frame->desc.origin.x);
  app_field_show_number(self->fields[1], frame->desc.origin.y);
}

static void type_origin(gpointer state, guint index, double value) {
  const NumberFields *self = state;
  HitloomVec2 origin = app_editor_frame(self->editor)->desc.origin;

  app_command_set_origin(self->editor, index == 0 ? (HitloomVec2){value, origin.y}
                                                  : (HitloomVec2){origin.x, value});
}

GtkWidget *app_frame_fields_new(AppEditor *editor) {
  NumberFields *self = new_fields(editor, 2, type_origin, G_CALLBACK(show_frame));
  GtkWidget *properties = app_properties_button_new(
      _("Frame Properties"), NULL,
      app_property_list_new(editor, APP_OWNER_FRAME, _("Properties of the Frame")));

  self->title = app_label("", "dim-label numeric");
  label_field(self, 0, (FieldName){N_("X"), N_("Origin X")});
  label_field(self, 1, (FieldName){N_("Y"), N_("Origin Y")});
  gtk_grid_attach(GTK_GRID(self->root),
                  app_row(6, "flat-buttons frame-heading",
                          app_wide(app_label(_("Origin"), "heading")), self->title, properties,
                          NULL),
                  0, -1, 4, 1);
  return self->root;
}
