/* The editor runs in the user's locale, which must not show in an export. */
#include "doc/doc-save.h"
#include "formats/export/formats-export.h"
#include "formats/formats.h"
#include "support/test-locale.h"
#include "support/test-paths.h"

#include <locale.h>

static const char FRACTIONS[] =
    "{'hitloom': 1, 'tick_rate': 59.94, 'properties': {'mass': 1234.5},"
    " 'exports': [{'to': 'json', 'file': 'a.json', 'pixels_per_unit': 2.5}],"
    " 'frames': [{'name': '0,0', 'size': [8, 8], 'origin': [0.5, 1.25], 'shapes': ["
    "  {'rect': [0.5, 1.5, 1234.25, 3.75], 'properties': {'damage': 0.1}},"
    "  {'circle': [0.5, 1.5, 2.25]}, {'capsule': [0.5, 1.5, 4.5, 6.5, 1.5]},"
    "  {'polygon': [0, 0, 9.5, 0, 2.5, 2.5, 0, 9.5]}, {'point': [0.5, 0.5]}]}],"
    " 'animations': [{'name': '1', 'steps': ["
    "  {'frame': '0,0', 'ms': 1016.5}, {'frame': '0,0', 'ticks': 7}]}]}";

/* The GBytes of the document with one more export, and of every file of every format. */
static GPtrArray *export_everything(const char *home) {
  GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(Doc) doc = formats_open(home, NULL, NULL);
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(GArray) remembered = doc_exports(doc, NULL);
  DocExport target = g_array_index(remembered, DocExport, 0);

  g_assert_cmpfloat(target.options.pixels_per_unit, ==, 2.5);
  target.on_save = TRUE;
  doc_remember_export(draft, &target);
  g_ptr_array_add(all, doc_serialize(draft, home, NULL));
  for (const Exporter *const *each = formats_exporters(); *each != NULL; each++) {
    g_autoptr(GError) error = NULL;

    target.to = (*each)->id;
    target.options.pixels_per_unit = (*each)->flags & EXPORTER_TAKES_GEOMETRY ? 2.5 : 1;

    g_autoptr(FormatsExportPlan) plan = formats_export_plan(doc, home, &target, &error);

    g_assert_no_error(error);
    for (guint i = 0; i < plan->files->len; i++)
      g_ptr_array_add(all, g_bytes_ref(formats_export_file(plan, i)->contents));
  }
  return all;
}

static void test_decimal_comma(void) {
  g_autofree char *text = g_strdelimit(g_strdup(FRACTIONS), "'", '"');
  g_autofree char *home = test_scratch_file("a.hitloom.json", text, -1);
  g_autoptr(GPtrArray) with_point = export_everything(home);

  if (!test_use_decimal_comma()) {
    g_test_skip("localedef cannot make a locale here");
    return;
  }
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");

  g_autoptr(GPtrArray) with_comma = export_everything(home);

  g_assert_cmpuint(with_comma->len, ==, with_point->len);
  for (guint i = 0; i < with_point->len; i++)
    g_assert_true(g_bytes_equal(with_comma->pdata[i], with_point->pdata[i]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/decimal-comma", test_decimal_comma);
  return g_test_run();
}
