/* Truncated and mutated Tiled files open as a sound map, or fail with a message. */
#include "formats/import/formats-import.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  MUTATIONS = 600
};

static const char tmx[] =
    "<map orientation='orthogonal' tilewidth='2' tileheight='2' infinite='1'>"
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2' columns='2' margin='0'>"
    "<image source='t.tga' trans='ff00ff'/><grid orientation='isometric' width='4' height='2'/>"
    "<tile id='1' type='a'><properties><property name='p' type='list'><item type='int' value='3'/>"
    "</property></properties><objectgroup><object x='1' width='2' height='1' rotation='30'>"
    "<capsule/></object><object name='n'><polyline points='0,0 2,1 1,2'/></object></objectgroup>"
    "<animation><frame tileid='2' duration='10'/></animation></tile></tileset>"
    "<group name='g'><layer name='a'><data encoding='csv'>"
    "<chunk x='-2' y='1' width='2' height='2'>1,2,2147483651,0</chunk></data></layer></group>"
    "<layer><data encoding='base64'><chunk x='3' y='0' width='1' height='1'>AgAAAA==</chunk></data>"
    "</layer></map>";

static const char tmj[] =
    "{\"height\":1,\"tilewidth\":2,\"tileheight\":2,\"layers\":[{\"type\":\"tilelayer\","
    "\"width\":2,\"height\":1,\"data\":[1,5]},{\"type\":\"tilelayer\",\"width\":1,\"height\":1,"
    "\"encoding\":\"base64\",\"compression\":\"zstd\",\"data\":\"KLUv/SAEIQAAAQAAAA==\"}],"
    "\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":0,\"image\":\"t.tga\",\"x\":1,\"width\":2},"
    "{\"id\":4,\"image\":\"t.tga\",\"objectgroup\":{\"objects\":[{\"ellipse\":true,\"width\":3,"
    "\"height\":2},{\"polygon\":[{\"x\":0,\"y\":0},{\"x\":2,\"y\":0},{\"x\":1,\"y\":3}]}]}}]}]}";

static char *folder;

static gboolean opens(const char *text, gsize length) {
  g_autofree char *path = g_build_filename(folder, "map", NULL);
  g_auto(FormatsImported) imported = {0};
  g_autoptr(GError) error = NULL;

  g_unlink(path); /* GLib 2.74 does not truncate a file that it writes in place */
  g_assert_true(
      g_file_set_contents_full(path, text, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  gboolean opened = formats_import(path, NULL, NULL, &imported, NULL, &error);

  g_assert_cmpint(opened, ==, error == NULL);
  for (guint i = 0; opened && i < imported.layers->len; i++) {
    const StageTiles *tiles = &g_array_index(imported.layers, FormatsTileLayer, i).tiles;

    for (int j = 0; j < tiles->columns * tiles->rows; j++)
      g_assert_cmpuint(tiles->cells[j] & HITLOOM_CELL_ID, <=, imported.doc->frames->len);
  }
  g_remove(path);
  return opened;
}

/* Most changes keep the syntax, so that they reach the reader. */
static void mutate(GString *text, GRand *random) {
  static const char *const numbers[] = {"0",    "-1",         "7",         "0.5", "1e300",
                                        "4096", "4294967295", "268435455", "[]",  "null"};
  gssize at = g_rand_int_range(random, 0, (gint32)text->len);

  if (g_rand_int_range(random, 0, 4) == 0) {
    text->str[at] = (char)g_rand_int_range(random, 1, 256);
    return;
  }
  at += (gssize)strcspn(text->str + at, "0123456789");
  g_string_erase(text, at, (gssize)strspn(text->str + at, "0123456789"));
  g_string_insert(text, at, numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))]);
}

static void test_damage(gconstpointer data) {
  const char *whole = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int opened = 0;

  g_assert_true(opens(whole, strlen(whole)));
  for (gsize length = 0; length < strlen(whole); length += 5)
    g_assert_false(opens(whole, length));
  for (int i = 0; i < MUTATIONS; i++) {
    g_autoptr(GString) text = g_string_new(whole);

    for (int j = 0; j <= i % 2; j++)
      mutate(text, random);
    opened += opens(text->str, text->len);
  }
  g_assert_cmpint(opened, >, MUTATIONS / 20);
}

int main(int argc, char **argv) {
  static const char black_4x4[18 + 4 * 4 * 3] = {[2] = 2, [12] = 4, [14] = 4, [16] = 24};

  g_test_init(&argc, &argv, NULL);
  folder = g_dir_make_tmp("hitloom-test-XXXXXX", NULL);

  g_autofree char *image = g_build_filename(folder, "t.tga", NULL);

  g_assert_true(g_file_set_contents(image, black_4x4, sizeof black_4x4, NULL));
  g_test_add_data_func("/tiled/damage/xml", tmx, test_damage);
  g_test_add_data_func("/tiled/damage/json", tmj, test_damage);

  int status = g_test_run();

  g_remove(image);
  g_rmdir(folder);
  g_free(folder);
  return status;
}
