#include "support/test-doc.h"

#include "base/base-text.h"
#include "doc/doc-save.h"
#include "doc/doc-shape.h"
#include "doc/doc-sheet.h"

#include <string.h>

Doc *test_doc_load(const char *json) {
  g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
  g_autoptr(HitloomSheet) sheet = NULL;
  HitloomError error;

  if (hitloom_sheet_load(text, strlen(text), NULL, &sheet, &error) != HITLOOM_OK)
    g_error("%s in %s", error.message, text);
  return doc_from_sheet(sheet, "/");
}

Doc *test_doc_new(const char *shapes) {
  g_auto(GStrv) items = g_strsplit(shapes, "; ", -1);
  g_autoptr(GString) json = g_string_new("{'hitloom': 1, ");

  if (strstr(shapes, "fist") != NULL)
    g_string_append(json, "'parts': [{'name': 'fist', 'kind': 'hit'}], ");
  g_string_append(json, "'frames': [{'name': 'f', 'shapes': [");
  for (char **item = items; *item != NULL; item++) {
    g_auto(GStrv) words = g_strsplit(*item, " ", 3);

    g_string_append_printf(json, "{'part': '%s', '%s': [%s]},", words[0], words[1],
                           g_strdelimit(words[2], " ", ','));
  }
  return test_doc_load(g_string_append(json, "]}]}")->str);
}

char *test_doc_describe(const Doc *doc) {
  const DocFrame *frame = doc_frame(doc, 0);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;
    double numbers[DOC_SHAPE_MAX_NUMBERS];
    guint count = doc_shape_numbers(&box->shape, numbers);

    g_string_append_printf(text, "%s%s %s", i > 0 ? "; " : "", box->part,
                           hitloom_shape_type_name(box->shape.type));
    for (guint j = 0; j < count; j++)
      g_string_append_printf(text, " %.15g", numbers[j]);
  }
  return g_string_free(text, FALSE);
}

void test_assert_refused(GError **error, const char *words) {
  g_assert_error(*error, BASE_ERROR, BASE_ERROR_FAILED);
  if (strstr((*error)->message, words) == NULL)
    g_error("\"%s\" is not in \"%s\"", words, (*error)->message);
  g_clear_error(error);
}

char *test_doc_text(const Doc *doc) {
  g_autofree char *path = g_build_filename(doc->folder, "doc.hitloom.json", NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = doc_serialize(doc, path, &error);

  g_assert_no_error(error);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

DocId test_doc_id(const Doc *doc, guint index) {
  return doc_frame_box(doc_frame(doc, 0), index)->id;
}

DocIds *test_doc_all(const Doc *doc) {
  return doc_frame_match(doc, doc_frame(doc, 0), NULL, NULL);
}

BasePicture *test_picture_new(const char *rows) {
  int width = (int)strcspn(rows, "|");
  BasePicture *picture = base_picture_new(width, ((int)strlen(rows) + 1) / (width + 1));

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < width; x++) {
      guint8 *pixel = base_picture_at(picture, x, y);

      pixel[0] = rows[y * (width + 1) + x];
      pixel[3] = pixel[0] == '.' ? 0 : 255;
    }
  return picture;
}

void test_doc_set_art(Doc *draft, const char *rows) {
  g_autoptr(BasePicture) picture = test_picture_new(rows);
  g_autoptr(DocArt) art = doc_art_new(picture, &(HitloomCut){0}, draft->settings.alpha);

  doc_frame_set_art(doc_modify_frame(draft, 0), art);
}
