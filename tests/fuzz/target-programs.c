/* target-programs.c: what the command and the window read that is no document. */
#include "app/model/app-commands-across.h"
#include "app/window/app-settings.h"
#include "cli/cli-batch.h"
#include "doc/doc-properties.h"
#include "doc/doc-save.h"
#include "scratch.h"

#include <stdio.h>
#include <string.h>

/* Runs the batch on `queries` in place of the standard streams, which glibc allows. */
static char *answer_queries(const char *queries) {
  FILE *in = stdin, *out = stdout, *messages = stderr;
  char *answers = NULL;
  size_t length = 0;

  stdin = fopen(queries, "rb");
  stdout = open_memstream(&answers, &length);
  stderr = fopen("/dev/null", "wb");

  gboolean finished = cli_batch_run(NULL);

  finished &= (fclose(stdin) | fclose(stdout) | fclose(stderr)) == 0;
  stdin = in;
  stdout = out;
  stderr = messages;
  FUZZ_REQUIRE(finished, answers);
  return answers;
}

/* Every answer is one line of JSON, with a verdict or an error. */
bool fuzz_batch(const uint8_t *data, size_t size) {
  g_autofree char *answers = answer_queries(fuzz_write("input", data, size));
  bool accepted = *answers != '\0';

  for (const char *line = answers; *line != '\0'; line += strcspn(line, "\n") + 1) {
    g_autoptr(json_t) answer = json_loadb(line, strcspn(line, "\n"), JSON_ALLOW_NUL, NULL);
    bool has_verdict = json_is_boolean(json_object_get(answer, "hit"));

    FUZZ_REQUIRE(has_verdict != json_is_string(json_object_get(answer, "error")), line);
    accepted &= has_verdict;
  }
  return accepted;
}

bool fuzz_paste(const uint8_t *data, size_t size) {
  g_autofree char *text = fuzz_text(data, size);
  g_autoptr(AppEditor) editor = app_editor_new();

  app_editor_load(editor, fuzz_fixture("hero.hitloom.json"), NULL, "hero", TRUE);
  app_command_paste(editor, text);
  if (!app_editor_is_modified(editor))
    return false;
  fuzz_use_document(app_editor_doc(editor), size);
  return true;
}

/* Whatever is typed as a property's value can be saved. It is accepted unless it is plain text. */
bool fuzz_property(const uint8_t *data, size_t size) {
  g_autofree char *typed = fuzz_text(data, size);
  g_autofree char *json = doc_value_from_typed(typed);
  g_autofree char *shown = doc_value_to_typed(json);
  g_autoptr(Doc) doc = doc_draft(fuzz_fixture("hero.hitloom.json"));
  DocBox *box = &g_array_index(doc_modify_frame(doc, 0)->boxes, DocBox, 0);

  FUZZ_REQUIRE(g_utf8_validate(shown, -1, NULL), json);
  box->desc.properties = doc_properties_set(doc, box->desc.properties, "typed", json);
  fuzz_use_document(doc, size);
  return doc_value_type(json) != HITLOOM_VALUE_TEXT;
}

/* However damaged the settings are, the next file opened is remembered. */
bool fuzz_settings(const uint8_t *data, size_t size) {
  g_setenv("XDG_CONFIG_HOME", fuzz_folder(), TRUE);
  FUZZ_REQUIRE(g_str_equal(g_get_user_config_dir(), fuzz_folder()), g_get_user_config_dir());
  g_mkdir_with_parents(fuzz_path("hitloom"), 0700);
  fuzz_write("hitloom/editor.ini", data, size);

  AppStyle style = app_settings_style();

  app_settings_add_recent_file(fuzz_path("hero.hitloom.json"));

  g_auto(GStrv) recent = app_settings_recent_files();

  FUZZ_REQUIRE(g_strcmp0(recent[0], fuzz_path("hero.hitloom.json")) == 0, "");
  return style != APP_STYLE_DESKTOP;
}
