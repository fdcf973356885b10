#include "app/model/app-commands-parts.h"

#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/doc-properties.h"
#include "doc/edit.h"

#include <math.h>
#include <string.h>

const HitloomPartDesc *app_selected_part(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  const char *part = NULL;

  for (guint i = 0; i < editor->selection->len; i++) {
    const DocBox *box =
        doc_frame_lookup(app_editor_frame(editor), g_array_index(editor->selection, DocId, i));

    if (part != NULL && part != box->desc.part)
      return NULL;
    part = box->desc.part;
  }
  return part != NULL ? doc_part_named(doc, part) : NULL;
}

const char *app_properties(const AppEditor *editor, AppOwner owner) {
  const DocBox *box = app_editor_sole_selection(editor);
  const HitloomPartDesc *part = app_selected_part(editor);

  if (owner == APP_OWNER_SHAPE)
    return box != NULL ? box->desc.properties : NULL;
  if (owner == APP_OWNER_PART)
    return part != NULL ? part->properties : NULL;
  return app_editor_frame(editor)->desc.properties;
}

/* Begins an edit of the selected part. NULL when there is none. */
static HitloomPartDesc *draft_part(AppEditor *editor, Doc **draft) {
  app_editor_interrupt(editor);

  const HitloomPartDesc *part = app_selected_part(editor);

  if (part == NULL)
    return NULL;
  *draft = app_editor_draft(editor);
  return &g_array_index((*draft)->parts, HitloomPartDesc, doc_find_part(*draft, part->name));
}

/* A property's new name if there is one; otherwise its new value, or NULL to remove it. */
typedef struct {
  const char *name, *new_name, *json;
} PropertyChange;

static gboolean apply(const Doc *draft, const char **properties, const PropertyChange *change,
                      GError **error) {
  if (change->new_name != NULL)
    return doc_properties_rename(draft, properties, change->name, change->new_name, error);
  *properties = doc_properties_set(draft, *properties, change->name, change->json);
  return TRUE;
}

static gboolean change_on_shapes(AppFrameEdit *edit, gconstpointer change, GError **error) {
  for (guint i = 0; i < edit->selection->len; i++) {
    DocFrame *frame = doc_modify_frame(edit->draft, edit->frame);
    int index = doc_frame_find_box(frame, g_array_index(edit->selection, DocId, i));

    if (!apply(edit->draft, &g_array_index(frame->boxes, DocBox, index).desc.properties, change,
               error))
      return FALSE;
  }
  return TRUE;
}

static gboolean change_on_frame(AppFrameEdit *edit, gconstpointer change, GError **error) {
  return apply(edit->draft, &doc_modify_frame(edit->draft, edit->frame)->desc.properties, change,
               error);
}

/* What the owner on show refuses is not tried on other frames. */
static void change_property(AppEditor *editor, AppOwner owner, const PropertyChange *change,
                            const char *label) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  const HitloomPartDesc *part = app_selected_part(editor);
  const char *properties = app_properties(editor, owner);

  if (!apply(draft, &properties, change, &error)) {
    app_editor_notice(editor, error->message);
  } else if (owner == APP_OWNER_SHAPE) {
    app_scope_edit(editor, label, change_on_shapes, change);
  } else if (owner == APP_OWNER_FRAME) {
    doc_modify_frame(draft, editor->frame)->desc.properties = properties;
    app_scope_finish(editor, draft, label, NULL, change_on_frame, change);
  } else if (part != NULL) {
    g_array_index(draft->parts, HitloomPartDesc, doc_find_part(draft, part->name)).properties =
        properties;
    app_editor_commit(editor, draft, label, NULL);
  }
}

void app_command_set_property(AppEditor *editor, AppOwner owner, const char *name,
                              const char *typed) {
  g_autofree char *json = typed != NULL ? doc_value_from_typed(typed) : NULL;

  change_property(editor, owner, &(PropertyChange){name, .json = json},
                  typed != NULL ? _("Set Property") : _("Remove Property"));
}

void app_command_rename_property(AppEditor *editor, AppOwner owner, const char *name,
                                 const char *new_name) {
  change_property(editor, owner, &(PropertyChange){name, new_name}, _("Rename Property"));
}

void app_command_rename_part(AppEditor *editor, const char *name) {
  g_autoptr(Doc) draft = NULL;
  g_autoptr(GError) error = NULL;
  const HitloomPartDesc *part = draft_part(editor, &draft);

  if (part == NULL)
    return;

  const char *old_name = part->name;

  if (edit_rename_part(draft, old_name, name, &error)) {
    app_part_states_copy(editor, old_name, name);
    app_scope_commit(editor, draft, _("Name Part"), NULL);
  } else {
    app_editor_notice(editor, error->message);
  }
}

void app_command_set_priority(AppEditor *editor, double priority) {
  g_autoptr(Doc) draft = NULL;
  HitloomPartDesc *part = draft_part(editor, &draft);

  if (priority != floor(priority) || priority < G_MININT32 || priority > G_MAXINT32) {
    app_editor_notice(editor, _("A priority is a whole number, such as 1 or -2"));
  } else if (part != NULL) {
    part->priority = (gint32)priority;
    app_editor_commit(editor, draft, _("Set Priority"), NULL);
  }
}

void app_command_set_color(AppEditor *editor, const char *text) {
  g_autoptr(Doc) draft = NULL;
  HitloomPartDesc *part = draft_part(editor, &draft);
  const char *digits = text + (*text == '#');

  if (*text != '\0' && (strspn(digits, "0123456789abcdefABCDEF") != 6 || digits[6] != '\0')) {
    app_editor_notice(editor, _("A colour is six hexadecimal digits, such as ff8000"));
  } else if (part != NULL) {
    part->has_color = *text != '\0';
    part->color = (guint32)g_ascii_strtoull(digits, NULL, 16);
    app_editor_commit(editor, draft, _("Set Colour"), NULL);
  }
}

/* Each part that goes out of reach leaves the selection. */
void app_command_restrict_parts(AppEditor *editor, AppPartState state) {
  g_return_if_fail(state == APP_PART_HIDDEN || state == APP_PART_LOCKED);
  app_editor_interrupt(editor);
  while (editor->selection->len > 0) {
    const DocBox *box =
        doc_frame_lookup(app_editor_frame(editor), g_array_index(editor->selection, DocId, 0));

    app_editor_set_part_state(editor, box->desc.part, state, TRUE);
  }
}

static void end_state(AppEditor *editor, AppPartState state) {
  for (const char *part; (part = app_part_in_state(editor, state)) != NULL;)
    app_editor_set_part_state(editor, doc_intern(app_editor_doc(editor), part), state, FALSE);
}

void app_command_toggle_solo(AppEditor *editor) {
  app_editor_interrupt(editor);

  const HitloomPartDesc *part = app_selected_part(editor);

  if (app_part_in_state(editor, APP_PART_SOLO) != NULL)
    end_state(editor, APP_PART_SOLO);
  else if (part != NULL)
    app_editor_set_part_state(editor, part->name, APP_PART_SOLO, TRUE);
  else
    app_editor_notice(editor, _("Select shapes of one part to solo it"));
}

void app_command_release_parts(AppEditor *editor) {
  end_state(editor, APP_PART_SOLO);
  end_state(editor, APP_PART_HIDDEN);
  end_state(editor, APP_PART_LOCKED);
}
