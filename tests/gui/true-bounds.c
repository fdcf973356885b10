/* Preloaded into the editor by the window tests. Since 4.10, GTK tells a screen reader where a
 * widget is by adding up offsets that leave out each ancestor's padding, so clicks would miss. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean (*bounds_in_content)(GtkAccessible *, int *, int *, int *, int *);

static gboolean bounds_in_border(GtkAccessible *widget, int *x, int *y, int *width, int *height) {
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(widget));
  graphene_rect_t border;

  if (!bounds_in_content(widget, x, y, width, height))
    return FALSE;
  if (parent != NULL && gtk_widget_compute_bounds(parent, parent, &border)) {
    *x -= (int)border.origin.x;
    *y -= (int)border.origin.y;
  }
  return TRUE;
}

__attribute__((constructor)) static void count_padding(void) {
  GtkAccessibleInterface *widgets =
      g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  bounds_in_content = widgets->get_bounds;
  widgets->get_bounds = bounds_in_border;
}

G_GNUC_END_IGNORE_DEPRECATIONS
#endif
