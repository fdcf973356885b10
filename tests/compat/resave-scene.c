/* resave-scene.c: opens a scene and saves it, as the editor does. */
#include "formats/scene/format-scene.h"

int main(int argc, char **argv) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(argc, ==, 2);

  g_autoptr(StageScene) scene = format_scene_open(argv[1], warnings, &error);

  for (guint i = 0; i < warnings->len; i++)
    g_printerr("%s\n", (const char *)warnings->pdata[i]);
  if (scene != NULL)
    format_scene_save(scene, argv[1], &error);
  g_assert_no_error(error);
  return 0;
}
