/* atlas-libgdx.c: the text atlas of libGDX and Spine, with its old keys or its new ones. */
#include "formats/atlas/atlas.h"

#include <math.h>
#include <string.h>

/* A name and the `key: values` lines under it: a page or a region. Absent numbers are NAN. */
typedef struct {
  const char *name; /* in the file's text */
  guint line;
  gboolean follows_blank;
  double bounds[4];  /* x, y, and the upright width and height */
  double offsets[4]; /* from the left and the bottom, and the untrimmed width and height */
  double degrees, index;
  ImportImage page;
  guint rank; /* the same for regions of one name, in the order that names first appear */
} Block;

static gboolean has_number(const char *line, const char *key) {
  if (!g_str_has_prefix(line, key))
    return FALSE;
  line += strlen(key);
  line += strspn(line, " \t");
  return *line == ':' && g_ascii_isdigit(line[1 + strspn(line + 1, " \t")]);
}

/* A page's name, and soon after it a region's position; or at least the page's size. */
static gboolean sniff(const char *start, gsize length) {
  enum {
    LINES = 16
  };
  const char *line = start + strspn(start, " \t\r\n");
  gboolean names_file = line[strcspn(line, ".\n")] == '.';

  for (int i = 1; i < LINES; i++) {
    line += strcspn(line, "\n");
    line += strspn(line, " \t\r\n");
    if (has_number(line, "xy") || has_number(line, "bounds") ||
        (i == 1 && names_file && has_number(line, "size")))
      return TRUE;
  }
  return FALSE;
}

static gboolean read_numbers(const char *text, double *values, guint count) {
  g_auto(GStrv) items = g_strsplit(text, ",", (int)count + 1);

  for (guint i = 0; i < count; i++)
    if (items[i] == NULL || !base_parse_number(items[i], &values[i]))
      return FALSE;
  return items[count] == NULL;
}

/* Other keys are about drawing: filters, nine-patches and the like. */
static gboolean read_key(Block *block, const char *key, const char *text, guint line,
                         GError **error) {
  const struct {
    const char *key;
    double *values;
    guint count;
  } fields[] = {
      {"bounds", block->bounds, 4},   {"xy", block->bounds, 2},
      {"size", block->bounds + 2, 2}, {"offsets", block->offsets, 4},
      {"offset", block->offsets, 2},  {"orig", block->offsets + 2, 2},
      {"rotate", &block->degrees, 1}, {"index", &block->index, 1},
  };

  if (g_str_equal(key, "rotate") && g_ascii_strcasecmp(text, "true") == 0)
    text = "90";
  else if (g_str_equal(key, "rotate") && g_ascii_strcasecmp(text, "false") == 0)
    text = "0";
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
    if (g_str_equal(key, fields[i].key) && !read_numbers(text, fields[i].values, fields[i].count))
      return base_fail(error,
                       ngettext("line %u: “%s” needs %u number", "line %u: “%s” needs %u numbers",
                                fields[i].count),
                       line, key, fields[i].count);
  return TRUE;
}

/* Cuts `text` into the blocks' names. */
static gboolean read_blocks(char *text, GArray *blocks, GError **error) {
  gboolean follows_blank = TRUE;

  for (guint number = 1; text != NULL; number++) {
    char *line = text;

    text = strchr(line, '\n');
    if (text != NULL)
      *text++ = '\0';

    char *colon = strchr(g_strstrip(line), ':');
    gboolean is_blank = *line == '\0';

    /* A Windows path has a colon too. */
    if (colon != NULL && colon[1] != '\\' && colon[1] != '/') {
      *colon = '\0';
      if (blocks->len > 0 && !read_key(&g_array_index(blocks, Block, blocks->len - 1),
                                       g_strchomp(line), g_strchug(colon + 1), number, error))
        return FALSE;
    } else if (!is_blank) {
      Block block = {
          line, number, follows_blank || blocks->len == 0, {NAN, NAN, NAN, NAN}, .index = -1};

      if (blocks->len >= 2 * HITLOOM_MAX_FRAMES)
        return base_fail(error, _("there are more frames than the limit of 100,000"));
      g_array_append_val(blocks, block);
    }
    follows_blank = is_blank;
  }
  return TRUE;
}

static gboolean is_page(const Block *block) {
  return block->follows_blank && isnan(block->bounds[0]);
}

/* Gives each region its page and its rank. */
static gboolean open_pages(Import *import, GArray *blocks, GError **error) {
  g_autoptr(GHashTable) ranks = g_hash_table_new(g_str_hash, g_str_equal);
  ImportImage image = {0};
  guint pages = 0;

  for (guint i = 0; i < blocks->len; i++)
    pages += is_page(&g_array_index(blocks, Block, i));
  for (guint i = 0; i < blocks->len; i++) {
    Block *block = &g_array_index(blocks, Block, i);

    if (is_page(block)) {
      AtlasPage page = {import->path, block->name, .is_only = pages == 1};

      if (!isnan(block->bounds[2]))
        page.size = (HitloomVec2){block->bounds[2], block->bounds[3]};
      if (!atlas_open_page(import, &page, &image, error))
        return FALSE;
      continue;
    }
    if (image.picture == NULL)
      return base_fail(error, _("line %u: frame “%s” comes before any page's image"), block->line,
                       block->name);
    if (!g_hash_table_contains(ranks, block->name))
      g_hash_table_insert(ranks, (gpointer)block->name, GUINT_TO_POINTER(i));
    block->rank = GPOINTER_TO_UINT(g_hash_table_lookup(ranks, block->name));
    block->page = image;
  }
  return TRUE;
}

/* The packer lists an animation's frames in any order, and in another each time. */
static int compare_blocks(gconstpointer first, gconstpointer second) {
  const Block *a = first, *b = second;

  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

static gboolean add_region(Atlas *atlas, const Block *block, GError **error) {
  double width = block->bounds[2], height = block->bounds[3];
  const double *trim = block->offsets;
  g_autofree char *name =
      block->index >= 0 ? g_strdup_printf("%s_%s", block->name, base_number(block->index).text)
                        : g_strdup(block->name);
  AtlasRegion region = {name, {block->bounds[0], block->bounds[1], width, height}};

  if (isnan(block->bounds[0]) || isnan(width))
    return base_fail(error, _("line %u: frame “%s” lacks its position or its size"), block->line,
                     name);
  if (trim[2] != 0 || trim[3] != 0) {
    region.size = (HitloomVec2){trim[2], trim[3]};
    region.offset = (HitloomVec2){trim[0], trim[3] - trim[1] - height};
  }
  if (block->degrees == 90 || block->degrees == 270) {
    region.rotated = block->degrees == 90 ? HITLOOM_ROTATED_CCW : HITLOOM_ROTATED_CW;
    region.area.w = height;
    region.area.h = width;
  } else if (block->degrees == 180) {
    /* Flips mirror the whole frame, so the art starts from the opposite corner. */
    region.flip = HITLOOM_FLIP_X | HITLOOM_FLIP_Y;
    region.offset = (HitloomVec2){trim[2] - trim[0] - width, trim[1]};
  } else if (block->degrees != 0) {
    return base_fail(error, _("line %u: frame “%s” is not rotated by 0, 90, 180 or 270 degrees"),
                     block->line, name);
  }
  return atlas_add(atlas, &block->page, &region, error);
}

static gboolean read_atlas(Import *import, GError **error) {
  if (g_bytes_get_size(import->bytes) > HITLOOM_MAX_FILE_BYTES)
    return base_fail(error, _("the text is longer than the limit of 64 MB"));

  g_autofree char *text = import_text(import->bytes);
  g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
  g_auto(Atlas) atlas = atlas_start(import);

  if (!read_blocks(text, blocks, error) || !open_pages(import, blocks, error))
    return FALSE;
  g_array_sort(blocks, compare_blocks);
  for (guint i = 0; i < blocks->len; i++) {
    const Block *block = &g_array_index(blocks, Block, i);

    if (!is_page(block) && !add_region(&atlas, block, error))
      return FALSE;
  }
  atlas_finish(&atlas);
  return TRUE;
}

const Importer importer_libgdx = {"libgdx", N_("libGDX atlas"), sniff, read_atlas};
