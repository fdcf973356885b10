#include "formats/scene/format-scene-rows.h"

#include "base/base-text.h"

static const char flip_letters[] = "xyd";
static const guint32 flip_bits[] = {HITLOOM_CELL_FLIP_X, HITLOOM_CELL_FLIP_Y,
                                    HITLOOM_CELL_FLIP_DIAGONAL};

/* Returns the text after the cell, or NULL when none begins there. */
static const char *read_cell(const char *text, gboolean has_ids, guint32 *cell) {
  char *end = NULL;

  *cell = *text == '#';
  if (*text == '.' || *text == '#')
    return text + 1;
  if (!has_ids || !g_ascii_isdigit(*text))
    return NULL;

  guint64 id = g_ascii_strtoull(text, &end, 10);

  *cell = (guint32)MIN(id, HITLOOM_CELL_ID);
  for (const char *flip; *end != '\0' && (flip = strchr(flip_letters, g_ascii_tolower(*end)));
       end++)
    *cell |= id > 0 ? flip_bits[flip - flip_letters] : 0;
  return end;
}

static void fail_cell(SceneJson *json, const json_t *row, const char *text, gboolean has_ids,
                      int column) {
  g_autofree char *letter = g_utf8_substring(text, 0, 1);

  scene_json_fail(json, row, NULL,
                  has_ids ? _("cell %d of this row is “%s”; write a tile’s number, or . for none")
                          : _("cell %d of this row is “%s”; write # for solid and . for empty, or "
                              "name a “tileset”"),
                  column + 1, letter);
}

/* Returns how many cells it has, or one past the limit. `cells` may be NULL. */
static int read_row(SceneJson *json, const json_t *row, gboolean has_ids, guint32 *cells) {
  const char *text = json_string_value(row);
  int count = 0;

  for (; count <= STAGE_MAX_MAP_SIDE; count++) {
    guint32 cell = 0;

    text += has_ids ? strspn(text, " ,") : 0;
    if (text[strspn(text, " ")] == '\0')
      break;

    const char *next = read_cell(text, has_ids, &cell);

    if (next == NULL) {
      fail_cell(json, row, text, has_ids, count);
      break;
    }
    if (cells != NULL)
      cells[count] = cell;
    text = next;
  }
  return count;
}

void scene_rows_read(SceneJson *json, const json_t *rows, StageTiles *tiles) {
  gboolean has_ids = tiles->tileset != NULL;
  gsize count = json_array_size(rows), columns = 0;

  for (gsize i = 0; i < count && json->error == NULL; i++) {
    const json_t *row = json_array_get(rows, i);
    gsize width = json_is_string(row) ? (gsize)read_row(json, row, has_ids, NULL) : 0;

    if (!json_is_string(row))
      scene_json_fail(json, rows, NULL, _("each row is text in double quotes, such as \"..##\""));
    columns = MAX(columns, width);
    if (MAX(columns, count) > STAGE_MAX_MAP_SIDE || columns * count > STAGE_MAX_CELLS)
      scene_json_fail(json, rows, NULL,
                      _("the map is over the limit of %d cells a side or %d in all"),
                      STAGE_MAX_MAP_SIDE, STAGE_MAX_CELLS);
  }
  if (json->error != NULL || columns == 0)
    return;
  tiles->columns = (int)columns;
  tiles->rows = (int)count;
  tiles->cells = g_new0(guint32, columns * count);
  for (gsize i = 0; i < count; i++)
    read_row(json, json_array_get(rows, i), has_ids, tiles->cells + i * columns);
}

typedef struct {
  char text[16];
} CellText;

static CellText write_cell(guint32 cell, gboolean has_ids) {
  CellText word = {"."};

  if ((cell & HITLOOM_CELL_ID) == 0)
    return word;
  if (!has_ids)
    return (CellText){"#"};

  int length = g_snprintf(word.text, sizeof word.text, "%u", cell & HITLOOM_CELL_ID);

  for (guint i = 0; i < G_N_ELEMENTS(flip_bits); i++)
    if (cell & flip_bits[i])
      word.text[length++] = flip_letters[i];
  return word;
}

GStrv scene_rows_write(const StageTiles *tiles) {
  gboolean has_ids = tiles->tileset != NULL;
  gsize columns = (gsize)tiles->columns, count = (gsize)tiles->rows;
  g_autofree gsize *widths = g_new0(gsize, columns + 1);
  GStrv rows = g_new0(char *, count + 1);

  for (gsize i = 0; has_ids && i < columns * count; i++) {
    gsize width = strlen(write_cell(tiles->cells[i], has_ids).text);

    widths[i % columns] = MAX(widths[i % columns], width);
  }
  for (gsize row = 0; row < count; row++) {
    GString *text = g_string_new(NULL);

    for (gsize column = 0; column < columns; column++) {
      CellText word = write_cell(tiles->cells[row * columns + column], has_ids);

      g_string_append(text, word.text);
      for (gsize width = strlen(word.text); width <= widths[column]; width++)
        g_string_append_c(text, ' ');
    }
    rows[row] = g_strchomp(g_string_free(text, FALSE));
  }
  return rows;
}
