#include "app/model/app-commands-parts.h"

#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/doc-properties.h"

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

static void set_part_property(AppEditor *editor, const DocProperty *property, const char *label) {
  g_autoptr(Doc) draft = NULL;
  HitloomPartDesc *part = draft_part(editor, &draft);

  if (part == NULL)
    return;
  part->properties = doc_properties_set(draft, part->properties, property->name, property->json);
  app_editor_commit(editor, draft, label, NULL);
}

static gboolean set_shape_property(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const DocProperty *property = data;

  for (guint i = 0; i < edit->selection->len; i++) {
    DocFrame *frame = doc_modify_frame(edit->draft, edit->frame);
    int index = doc_frame_find_box(frame, g_array_index(edit->selection, DocId, i));
    HitloomBoxDesc *box = &g_array_index(frame->boxes, DocBox, index).desc;

    box->properties =
        doc_properties_set(edit->draft, box->properties, property->name, property->json);
  }
  return TRUE;
}

/* Not through app_scope_edit(), which passes over frames that lack the selected shapes. */
static void set_frame_property(AppEditor *editor, const DocProperty *property, const char *label) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);

  for (guint i = 0; i < frames->len; i++) {
    HitloomFrameDesc *frame = &doc_modify_frame(draft, g_array_index(frames, guint, i))->desc;

    frame->properties =
        doc_properties_set(draft, frame->properties, property->name, property->json);
  }
  app_scope_commit(editor, draft, label, NULL);
}

void app_command_set_property(AppEditor *editor, AppOwner owner, const char *name,
                              const char *typed) {
  g_autofree char *json = typed != NULL ? doc_value_from_typed(typed) : NULL;
  const char *label = typed != NULL ? _("Set Property") : _("Remove Property");
  DocProperty property = {(char *)name, json};

  if (owner == APP_OWNER_SHAPE)
    app_scope_edit(editor, label, set_shape_property, &property);
  else if (owner == APP_OWNER_PART)
    set_part_property(editor, &property, label);
  else
    set_frame_property(editor, &property, label);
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
