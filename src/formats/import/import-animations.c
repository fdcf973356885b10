/* import-animations.c: animations, and tile maps. */
#include "formats/import/import-state.h"

#include <string.h>

void import_animation(Import *import, const HitloomAnimationDesc *desc) {
  DocAnimation animation = {*desc, g_array_new(FALSE, FALSE, sizeof(HitloomStepDesc))};

  animation.desc.struct_size = sizeof animation.desc;
  animation.desc.name =
      import_claim_name(import->doc, import->state->animation_names,
                        desc->name != NULL && *desc->name != '\0' ? desc->name : "animation");
  doc_intern_user_data(import->doc, &animation.desc.properties, &animation.desc.unknown);
  g_array_append_val(import->doc->animations, animation);
}

void import_step(Import *import, int frame, const HitloomStepDesc *desc) {
  Doc *doc = import->doc;
  HitloomStepDesc step = *desc;

  g_return_if_fail(doc->animations->len > 0 && frame >= 0 && (guint)frame < doc->frames->len);
  step.struct_size = sizeof step;
  step.frame = doc_frame(doc, frame)->desc.name;
  doc_intern_user_data(doc, &step.properties, &step.unknown);
  g_array_append_val(doc_animation(doc, doc->animations->len - 1)->steps, step);
}

typedef struct {
  guint frame;
  guint64 number;
} Member;

static int compare_members(gconstpointer first, gconstpointer second) {
  const Member *a = first, *b = second;

  return (a->number > b->number) - (a->number < b->number);
}

/* The name without its last number, what sets that off, and any extension. NULL with no number. */
static char *split_name(const char *name, guint64 *number) {
  const char *end = name + strlen(name);
  const char *dot = strrchr(name, '.');

  if (dot != NULL && g_ascii_isalpha(dot[1]))
    end = dot;
  while (end > name && (end[-1] == ')' || end[-1] == ']'))
    end--;

  const char *digits = end;

  while (digits > name && g_ascii_isdigit(digits[-1]))
    digits--;
  if (digits == end)
    return NULL;
  *number = g_ascii_strtoull(digits, NULL, 10);
  while (digits > name && strchr(" _-./([", digits[-1]) != NULL)
    digits--;
  return g_strndup(name, digits - name);
}

void import_group_by_name(Import *import, double ms) {
  g_autoptr(GHashTable) groups =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GPtrArray) stems = g_ptr_array_new();

  for (guint i = 0; i < import->doc->frames->len; i++) {
    Member member = {i};
    g_autofree char *text = split_name(doc_frame(import->doc, i)->desc.name, &member.number);
    gpointer stem = (gpointer)doc_intern(import->doc, text);

    if (stem == NULL)
      continue;
    if (!g_hash_table_contains(groups, stem)) {
      g_hash_table_insert(groups, stem, g_array_new(FALSE, FALSE, sizeof member));
      g_ptr_array_add(stems, stem);
    }
    g_array_append_val(g_hash_table_lookup(groups, stem), member);
  }
  for (guint i = 0; i < stems->len; i++) {
    GArray *members = g_hash_table_lookup(groups, stems->pdata[i]);

    if (members->len < 2)
      continue;
    g_array_sort(members, compare_members);
    import_animation(import, &(HitloomAnimationDesc){.name = stems->pdata[i], .loop = true});
    for (guint j = 0; j < members->len; j++)
      import_step(import, (int)g_array_index(members, Member, j).frame,
                  &(HitloomStepDesc){.duration = ms});
  }
}

gboolean import_tiles(Import *import, const char *map, const char *layer, const StageTiles *tiles,
                      gboolean solid, GError **error) {
  enum {
    MAX_FULL_LAYERS = 16
  };
  gsize cells = (gsize)MAX(0, tiles->columns) * (gsize)MAX(0, tiles->rows);

  if (MAX(tiles->columns, tiles->rows) > STAGE_MAX_MAP_SIDE || cells > STAGE_MAX_CELLS)
    return base_fail(error,
                     _("a map of %d×%d cells is over the limit of 16,384 a side and "
                       "4,194,304 in all"),
                     tiles->columns, tiles->rows);
  import->state->cells += cells;
  if (import->state->cells > (gsize)MAX_FULL_LAYERS * STAGE_MAX_CELLS)
    return base_fail(error, _("the layers have more cells than the limit of 67,108,864"));

  FormatsTileLayer kept = {
      .map = g_utf8_make_valid(map != NULL ? map : "", -1),
      .layer = g_utf8_make_valid(layer != NULL ? layer : "", -1),
      .tiles = {tiles->size, tiles->columns, tiles->rows,
                g_memdup2(tiles->cells, cells * sizeof *tiles->cells)},
      .solid = solid,
  };

  g_array_append_val(import->state->layers, kept);
  return TRUE;
}
