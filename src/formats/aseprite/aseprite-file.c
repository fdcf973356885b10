#include "formats/aseprite/aseprite-chunks.h"

#define FILE_MAGIC 0xA5E0
#define FRAME_MAGIC 0xF1FA
#define HEADER_BYTES 128
#define CHUNK_HEADER_BYTES 6

static gboolean is_depth(int bits) {
  return bits == 8 || bits == 16 || bits == 32;
}

gboolean ase_file_sniff(const char *start, gsize length) {
  AseCursor header = {(const guint8 *)start, length};
  ase_take(&header, 4);
  if (ase_u16(&header) != FILE_MAGIC)
    return FALSE;
  /* The magic number is also the start of some UTF-8 letters, but no text holds a NUL. */
  return memchr(start, 0, MIN(length, 14)) != NULL;
}

static void layer_free(gpointer data) {
  AseLayer *layer = data;
  g_free(layer->name);
  json_decref(layer->properties);
  g_free(layer);
}

static void tileset_free(gpointer tileset) {
  g_free(((AseTileset *)tileset)->pixels);
  g_free(tileset);
}

static void cel_free(gpointer cel) {
  json_decref(((AseCel *)cel)->properties);
  g_free(cel);
}

static void frame_clear(gpointer data) {
  AseFrame *frame = data;
  g_ptr_array_unref(frame->cels);
  g_rc_box_release(frame->palette);
}

static AseFile *file_new(const char *name) {
  AseFile *file = g_new0(AseFile, 1);
  file->layers = g_ptr_array_new_with_free_func(layer_free);
  file->tilesets = g_hash_table_new_full(NULL, NULL, NULL, tileset_free);
  file->frames = g_array_new(FALSE, TRUE, sizeof(AseFrame));
  g_array_set_clear_func(file->frames, frame_clear);
  file->timeline = ase_timeline_new(name);
  file->warnings = g_ptr_array_new_with_free_func(g_free);
  return file;
}

void ase_file_free(AseFile *file) {
  g_array_unref(file->frames);
  g_hash_table_unref(file->tilesets);
  g_ptr_array_unref(file->layers);
  ase_timeline_free(file->timeline);
  json_decref(file->properties);
  g_ptr_array_unref(file->warnings);
  g_free(file);
}

typedef struct {
  int frames;
  int ms; /* of frames that state none */
} Header;

static gboolean read_header(AseFile *file, AseCursor *cursor, Header *header, GError **error) {
  gsize actual = cursor->left;
  AseCursor bytes = ase_span(cursor, HEADER_BYTES);
  guint32 declared = ase_u32(&bytes);
  ase_take(&bytes, 2);
  header->frames = ase_u16(&bytes);
  file->width = ase_u16(&bytes);
  file->height = ase_u16(&bytes);
  int depth = ase_u16(&bytes);
  guint32 flags = ase_u32(&bytes);
  header->ms = ase_u16(&bytes);
  ase_take(&bytes, 8);
  file->transparent_index = ase_u8(&bytes);
  ase_take(&bytes, 5);
  int pixel_width = ase_u8(&bytes), pixel_height = ase_u8(&bytes);
  file->pixel_size = depth / 8;
  file->layers_have_opacity = (flags & 1) != 0;
  file->groups_have_opacity = (flags & 2) != 0;

  if (bytes.overrun)
    return base_fail(error, _("the file is truncated within its header"));
  if (declared > actual)
    return base_fail(error, _("the file is truncated: it has %u of its %u bytes"), (guint)actual,
                     declared);
  if (!is_depth(depth))
    return base_fail(error, _("its colour depth is %d bits, and not 8, 16 or 32"), depth);
  if (!header->frames || !file->width || !file->height)
    return base_fail(error, _("its header gives it no frames or no size"));
  if (pixel_width && pixel_height && pixel_width != pixel_height)
    base_warn(file->warnings, _("its %d:%d pixels are shown square"), pixel_width, pixel_height);
  return TRUE;
}

static int compare_cels(gconstpointer a, gconstpointer b) {
  const AseCel *first = *(AseCel *const *)a, *second = *(AseCel *const *)b;
  int order = first->layer->index + first->z_index - second->layer->index - second->z_index;
  return order ? order : first->z_index - second->z_index;
}

static void begin_frame(AseFile *file, int ms) {
  guint before = file->frames->len;
  AseFrame frame = {g_ptr_array_new_with_free_func(cel_free),
                    before ? g_rc_box_acquire(ase_frame(file, (int)before - 1)->palette)
                           : g_rc_box_new0(AsePalette)};
  AseMoment moment = {.ms = ms};
  g_array_append_val(file->frames, frame);
  g_array_append_val(file->timeline->moments, moment);
}

static gboolean read_frame(AseReader *reader, AseCursor *cursor, int default_ms, GError **error) {
  guint32 size = ase_u32(cursor);
  AseCursor bytes = ase_span(cursor, MAX(size, 4) - 4);
  int magic = ase_u16(&bytes), old_count = ase_u16(&bytes), ms = ase_u16(&bytes);
  ase_take(&bytes, 2);
  guint32 count = ase_u32(&bytes);
  if (bytes.overrun)
    return base_fail(error, _("it is truncated"));
  if (magic != FRAME_MAGIC)
    return base_fail(error, _("its header is damaged"));

  begin_frame(reader->file, ms ? ms : default_ms);
  for (guint32 left = count ? count : (guint32)old_count; left; left--) {
    guint32 chunk_size = ase_u32(&bytes);
    int type = ase_u16(&bytes);
    AseCursor body = ase_span(&bytes, chunk_size - CHUNK_HEADER_BYTES);
    if (chunk_size < CHUNK_HEADER_BYTES || body.overrun)
      return base_fail(error, _("its chunks do not fit in it"));
    if (!ase_read_chunk(reader, type, &body, error))
      return FALSE;
  }
  g_ptr_array_sort(ase_frame(reader->file, reader->frame)->cels, compare_cels);
  return TRUE;
}

AseFile *ase_file_read(GBytes *bytes, const char *name, GError **error) {
  g_autoptr(AseFile) file = file_new(name);
  AseCursor cursor = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
  Header header;
  if (!read_header(file, &cursor, &header, error))
    return NULL;

  g_autoptr(GHashTable) cels = g_hash_table_new(NULL, NULL);
  AseReader reader = {.file = file, .cels = cels};
  for (; reader.frame < header.frames; reader.frame++) {
    if (!read_frame(&reader, &cursor, header.ms, error)) {
      g_prefix_error(error, _("frame %d: "), reader.frame);
      return NULL;
    }
  }
  return g_steal_pointer(&file);
}
