/* drag-source.c: a small window from which the file named in its argument can be dragged, as
 * from a file manager. With --copy TEXT, it puts that on the clipboard instead, and says so. */
#include <gtk/gtk.h>

static void copy(const char *text) {
  gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
  gdk_display_sync(gdk_display_get_default());
  g_print("Copied\n");
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}

int main(int argc, char **argv) {
  if (argc != 2 && argc != 3)
    return 2;
  gtk_init();
  if (argc == 3)
    copy(argv[2]);

  g_autoptr(GFile) file = g_file_new_for_path(argv[1]);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new();
  GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                                   "default-width", 80, "default-height", 80, NULL);

  gtk_drag_source_set_content(source, content);
  gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
  gtk_window_present(GTK_WINDOW(window));
  while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
    g_main_context_iteration(NULL, TRUE);
  return 0;
}
