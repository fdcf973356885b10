/* atlas-page.c: finding the image of an atlas's page. */
#include "formats/atlas/atlas.h"

#include <string.h>

static gboolean has_stated_size(const AtlasPage *page, const ImportImage *image) {
  return page->size.x <= 0 || page->size.y <= 0 ||
         (page->size.x == image->picture->width && page->size.y == image->picture->height);
}

/* "hero.png" for "hero.xml". */
static char *name_after(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  char *dot = strrchr(name, '.');

  if (dot != NULL)
    *dot = '\0';
  return g_strconcat(name, ".png", NULL);
}

/* Packers often write one name, such as sheet.png, whatever the image is called afterwards. */
static gboolean open_stand_in(Import *import, const AtlasPage *page, ImportImage *image) {
  g_autofree char *name = name_after(page->from);
  g_autofree char *path = import_find(import, page->from, name, NULL);

  if (path == NULL || !import_image(import, path, NULL, image, NULL) ||
      !has_stated_size(page, image))
    return FALSE;
  import_warn(import, _("“%s” is not there, so “%s” is used"), page->image, image->file);
  return TRUE;
}

gboolean atlas_open_page(Import *import, const AtlasPage *page, ImportImage *image,
                         GError **error) {
  gboolean is_named = page->image != NULL && *page->image != '\0';
  g_autofree char *name = is_named ? g_strdup(page->image) : name_after(page->from);
  g_autoptr(GError) missing = NULL;

  if (!is_named && !page->is_only)
    return base_fail(error, _("a page does not name its image"));

  g_autofree char *path = import_find(import, page->from, name, &missing);

  if (path == NULL) {
    if (is_named && page->is_only && open_stand_in(import, page, image))
      return TRUE;
    g_propagate_error(error, g_steal_pointer(&missing));
    return FALSE;
  }
  if (!import_image(import, path, NULL, image, error))
    return FALSE;
  if (!has_stated_size(page, image))
    import_warn(import, _("“%s” is %d×%d px, but the atlas was made for %s×%s px"), image->file,
                image->picture->width, image->picture->height, base_number(page->size.x).text,
                base_number(page->size.y).text);
  return TRUE;
}
