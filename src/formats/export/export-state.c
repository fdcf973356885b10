#include "formats/export/export-state.h"

#include "base/base-file.h"

enum {
  DEFAULT_TICK_RATE = 60
};

typedef struct {
  char *text;
  char *first, *last; /* places; or NULL */
  guint others;
} ExportLoss;

static void loss_free(gpointer data) {
  ExportLoss *loss = data;

  g_free(loss->text);
  g_free(loss->first);
  g_free(loss->last);
  g_free(loss);
}

static void file_clear(gpointer data) {
  FormatsExportFile *file = data;

  g_free(file->path);
  g_bytes_unref(file->contents);
  g_clear_pointer(&file->existing, g_bytes_unref);
}

static void image_clear(gpointer image) {
  g_free(((ExportImage *)image)->file);
}

void export_state_init(ExportState *state) {
  *state = (ExportState){
      .files = g_array_new(FALSE, TRUE, sizeof(FormatsExportFile)),
      .losses = g_ptr_array_new_with_free_func(loss_free),
      .by_text = g_hash_table_new(g_str_hash, g_str_equal),
      .art.images = g_array_new(FALSE, TRUE, sizeof(ExportImage)),
  };
  g_array_set_clear_func(state->files, file_clear);
  g_array_set_clear_func(state->art.images, image_clear);
}

void export_state_clear(ExportState *state) {
  g_array_unref(state->files);
  g_hash_table_unref(state->by_text);
  g_ptr_array_unref(state->losses);
  g_array_unref(state->art.images);
  g_free(state->art.cells);
  g_clear_pointer(&state->frames, g_hash_table_unref);
}

void export_bytes(Export *export, const char *name, GBytes *bytes) {
  FormatsExportFile file = {.contents = g_bytes_ref(bytes)};

  if (name == NULL) {
    file.path = g_strdup(export->path);
    g_array_prepend_val(export->state->files, file);
    return;
  }

  g_autofree char *folder = g_path_get_dirname(export->path);
  g_autofree char *plain = g_path_get_basename(name);

  file.path = g_build_filename(folder, plain, NULL);
  g_array_append_val(export->state->files, file);
}

void export_file(Export *export, const char *name, GString *text) {
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);

  export_bytes(export, name, bytes);
}

void export_loss(Export *export, const char *where, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  ExportLoss *loss = g_hash_table_lookup(export->state->by_text, text);

  if (loss == NULL) {
    loss = g_new(ExportLoss, 1);
    *loss = (ExportLoss){g_steal_pointer(&text), g_strdup(where), g_strdup(where)};
    g_ptr_array_add(export->state->losses, loss);
    g_hash_table_insert(export->state->by_text, loss->text, loss);
  } else if (g_strcmp0(loss->last, where) != 0) {
    g_free(loss->last);
    loss->last = g_strdup(where);
    loss->others++;
  }
}

static char *loss_sentence(const ExportLoss *loss) {
  if (loss->first == NULL)
    return g_strdup(loss->text);
  if (loss->others == 0)
    /* Translators: what an export loses, and the name of the frame, part or animation. */
    return g_strdup_printf(_("%1$s (“%2$s”)"), loss->text, loss->first);
  return g_strdup_printf(
      ngettext("%1$s (“%2$s” and %3$u other)", "%1$s (“%2$s” and %3$u others)", loss->others),
      loss->text, loss->first, loss->others);
}

GPtrArray *export_state_losses(const ExportState *state) {
  GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < state->losses->len; i++)
    g_ptr_array_add(sentences, loss_sentence(state->losses->pdata[i]));
  return sentences;
}

char *export_path_to(const Export *export, const char *file) {
  g_autofree char *folder = g_path_get_dirname(export->path);
  g_autofree char *relative = base_path_relative(file, folder);

  return g_filename_display_name(relative);
}

guint export_frame_index(Export *export, const char *name) {
  ExportState *state = export->state;

  if (state->frames == NULL) {
    state->frames = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < export->doc->frames->len; i++)
      g_hash_table_insert(state->frames, (gpointer)doc_frame(export->doc, i)->desc.name,
                          GUINT_TO_POINTER(i));
  }
  return GPOINTER_TO_UINT(g_hash_table_lookup(state->frames, name));
}

json_t *export_parse_properties(const char *properties) {
  json_t *parsed = json_loads(properties, 0, NULL);

  return parsed != NULL ? parsed : json_loads(properties, JSON_DECODE_INT_AS_REAL, NULL);
}

json_t *export_properties(Export *export, const char *properties, const char *where) {
  json_t *parsed = export_parse_properties(properties);

  if (parsed == NULL && properties != NULL)
    export_loss(export, where, _("Properties with a value out of range are left out"));
  return parsed;
}

double export_tick_rate(const Doc *doc) {
  return doc->settings.tick_rate > 0 ? doc->settings.tick_rate : DEFAULT_TICK_RATE;
}

double export_step_ms(const Doc *doc, const HitloomStepDesc *step) {
  return step->in_ticks && step->duration >= 0 ? step->duration * 1000 / export_tick_rate(doc)
                                               : step->duration;
}
