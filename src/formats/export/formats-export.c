#include "base/base-file.h"
#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"
#include "formats/export/export-state.h"

#include <string.h>

/* A name with all that could end a comment or a string spelt as %XX. */
static char *make_mark(const char *home) {
  g_autofree char *name = g_path_get_basename(home);
  GString *mark = g_string_new(EXPORT_MARK_START);

  for (const char *at = name; *at != '\0'; at++) {
    if (g_ascii_isalnum(*at) || strchr("._", *at) != NULL || (*at == '-' && g_ascii_isalnum(at[1])))
      g_string_append_c(mark, *at);
    else
      g_string_append_printf(mark, "%%%02X", (guint)(guchar)*at);
  }
  return g_string_free(mark, FALSE);
}

static gboolean holds_text(GBytes *bytes, const char *text) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  gsize length = strlen(text);

  for (gsize at = 0; at + length <= size; at++)
    if (data[at] == text[0] && memcmp(data + at, text, length) == 0)
      return TRUE;
  return FALSE;
}

/* Version control may have changed the line ends of a text. */
static gboolean is_current(GBytes *existing, GBytes *contents) {
  gsize old_size = 0, size = 0, at = 0;
  const char *old = g_bytes_get_data(existing, &old_size);
  const char *fresh = g_bytes_get_data(contents, &size);

  for (gsize i = 0; i < size; i++, at++) {
    at += fresh[i] == '\n' && at < old_size && old[at] == '\r';
    if (at >= old_size || old[at] != fresh[i])
      return FALSE;
  }
  return at == old_size;
}

/* What is merged into is parsed, so it has the limit of a text. */
static gboolean read_existing(const char *path, gboolean merges, GBytes **existing,
                              GError **error) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;
  *existing = base_file_read(path, merges ? HITLOOM_MAX_FILE_BYTES : BASE_MAX_PICTURE_BYTES, error);
  return *existing != NULL;
}

/* Hidden folders hold the tools' own files, such as hooks. */
static gboolean is_outside(const char *path, const char *project) {
  g_autofree char *real = base_path_real(path);

  return !base_path_is_within(real, project) || strstr(real + strlen(project), "/.") != NULL;
}

static gboolean check_target(const Doc *doc, const char *home, const char *path, gboolean merges,
                             GError **error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *packed = doc_packed_path(home);
  g_auto(GStrv) sources = doc_source_files(doc);

  if (doc_uses_image_file(doc, path) || g_str_equal(path, packed))
    return base_fail(error, _("Cannot write “%s”: it is the art itself"), name);
  if (base_path_same_file(path, home))
    return base_fail(error, _("Cannot write “%s”: it is the file being exported"), name);
  if (g_str_has_suffix(path, ".hitloom.json"))
    return base_fail(error, _("Cannot write “%s”: an export cannot replace a hitbox file"), name);
  for (guint i = 0; sources[i] != NULL && !merges; i++)
    if (base_path_same_file(sources[i], path))
      return base_fail(error, _("Cannot write “%s”: the frames are made from it"), name);
  return TRUE;
}

static gboolean survey_files(Export *export, const Exporter *exporter, const char *home,
                             GError **error) {
  g_autofree char *project = formats_export_project(export->doc->folder);

  for (guint i = 0; i < export->state->files->len; i++) {
    FormatsExportFile *file = &g_array_index(export->state->files, FormatsExportFile, i);

    if ((i > 0 && !check_target(export->doc, home, file->path, FALSE, error)) ||
        !read_existing(file->path, FALSE, &file->existing, error))
      return FALSE;
    file->outside = is_outside(file->path, project);
    file->current = file->existing != NULL && is_current(file->existing, file->contents);
    if (file->current || file->existing == NULL || g_bytes_get_size(file->existing) == 0)
      continue;
    file->foreign = !holds_text(file->existing, export->mark) &&
                    !(i > 0 && holds_text(file->existing, EXPORT_SHARED_MARK)) &&
                    !(i == 0 && exporter->owns != NULL && exporter->owns(export));
  }
  return TRUE;
}

static gboolean check_options(const Exporter *exporter, const DocExportOptions *options,
                              GError **error) {
  gboolean has_geometry = options->y_up || options->convex || options->pixels_per_unit != 1;

  return !has_geometry || (exporter->flags & EXPORTER_TAKES_GEOMETRY) ||
         base_fail(error, _("The format “%s” has no options for y up, units or convex pieces"),
                   exporter->id);
}

FormatsExportPlan *formats_export_plan(const Doc *doc, const char *home, const DocExport *target,
                                       GError **error) {
  const Exporter *exporter = formats_find_exporter(target->to, error);
  g_autoptr(GBytes) existing = NULL;

  if (exporter == NULL || !check_options(exporter, &target->options, error) ||
      !check_target(doc, home, target->path, (exporter->flags & EXPORTER_MERGES) != 0, error) ||
      !read_existing(target->path, (exporter->flags & EXPORTER_MERGES) != 0, &existing, error))
    return NULL;
  if (existing != NULL && g_bytes_get_size(existing) == 0)
    g_clear_pointer(&existing, g_bytes_unref);

  g_autofree char *stem = base_path_stem(target->path);
  g_autofree char *mark = make_mark(home);
  g_auto(ExportState) state = {0};
  Export export = {doc, &target->options, target->path, stem, existing, mark, &state};

  export_state_init(&state);
  export_report_common_losses(&export, exporter->flags);
  if (!exporter->write(&export, error) || !survey_files(&export, exporter, home, error))
    return NULL;

  FormatsExportPlan *plan = g_new(FormatsExportPlan, 1);

  *plan = (FormatsExportPlan){exporter, g_array_ref(state.files), export_state_losses(&state)};
  return plan;
}

void formats_export_plan_free(FormatsExportPlan *plan) {
  g_array_unref(plan->files);
  g_ptr_array_unref(plan->losses);
  g_free(plan);
}

/* `claimed` has the contents that earlier plans give each path. */
static gboolean claim_files(const FormatsExportPlan *plan, GHashTable *claimed, GError **error) {
  for (guint i = 0; i < plan->files->len; i++) {
    const FormatsExportFile *file = formats_export_file(plan, i);
    GBytes *other = g_hash_table_lookup(claimed, file->path);
    g_autofree char *name = g_filename_display_name(file->path);

    if (other != NULL && !g_bytes_equal(other, file->contents))
      return base_fail(error, _("Two exports would write “%s”; give one of them another name"),
                       name);
    g_hash_table_insert(claimed, file->path, file->contents);
  }
  return TRUE;
}

GPtrArray *formats_export_plan_all(const Doc *doc, const char *home, const GArray *targets,
                                   GError **error) {
  g_autoptr(GPtrArray) plans =
      g_ptr_array_new_with_free_func((GDestroyNotify)formats_export_plan_free);
  g_autoptr(GHashTable) claimed = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < targets->len; i++) {
    FormatsExportPlan *plan =
        formats_export_plan(doc, home, &g_array_index(targets, DocExport, i), error);

    if (plan == NULL)
      return NULL;
    g_ptr_array_add(plans, plan);
    if (!claim_files(plan, claimed, error))
      return NULL;
  }
  return g_steal_pointer(&plans);
}

gboolean formats_export_is_current(const FormatsExportPlan *plan) {
  for (guint i = 0; i < plan->files->len; i++)
    if (!formats_export_file(plan, i)->current)
      return FALSE;
  return TRUE;
}

char *formats_export_doubt(const FormatsExportPlan *plan, gboolean chosen) {
  for (guint i = chosen ? 1 : 0; i < plan->files->len; i++) {
    const FormatsExportFile *file = formats_export_file(plan, i);
    g_autofree char *name = g_filename_display_name(file->path);

    if (file->foreign)
      return g_strdup_printf(_("“%s” is there already, and was not exported from this file"), name);
    if (file->outside && !file->current && !chosen)
      return g_strdup_printf(_("“%s” is outside the project"), name);
  }
  return NULL;
}

gboolean formats_export_write(FormatsExportPlan *const *plans, guint count, GError **error) {
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(BaseFileChange));

  for (guint i = 0; i < count; i++) {
    for (guint k = 0; k < plans[i]->files->len; k++) {
      const FormatsExportFile *file = formats_export_file(plans[i], k);
      BaseFileChange change = {file->path, file->contents, file->existing};

      if (file->current)
        continue;
      if (!base_file_make_folder_for(file->path, error))
        return FALSE;
      g_array_append_val(changes, change);
    }
  }
  return base_file_write_all((const BaseFileChange *)(void *)changes->data, changes->len, error);
}
