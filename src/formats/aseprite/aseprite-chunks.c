#include "formats/aseprite/aseprite-chunks.h"

#include "formats/aseprite/aseprite-user-data.h"

enum {
  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_OLD_PALETTE_64 = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_CEL_EXTRA = 0x2006,
  CHUNK_COLOR_PROFILE = 0x2007,
  CHUNK_EXTERNAL_FILES = 0x2008,
  CHUNK_SELECTION = 0x2016,
  CHUNK_TAGS = 0x2018,
  CHUNK_PALETTE = 0x2019,
  CHUNK_USER_DATA = 0x2020,
  CHUNK_SLICE = 0x2022,
  CHUNK_TILESET = 0x2023,
};
enum {
  LAYER_VISIBLE = 1,
  LAYER_BACKGROUND = 8,
  LAYER_REFERENCE = 64
};
enum {
  LAYER_IMAGE,
  LAYER_GROUP,
  LAYER_TILEMAP
};
enum {
  CEL_RAW,
  CEL_LINKED,
  CEL_DEFLATED,
  CEL_TILEMAP
};
enum {
  SLICE_NINE_PATCH = 1,
  SLICE_PIVOT = 2
};
enum {
  TILESET_LINKED = 1,
  TILESET_EMBEDDED = 2,
  TILESET_ZERO_IS_EMPTY = 4
};

#define MAX_WARNINGS 100

/* ---- Layers ---- */

static const AseLayer *find_parent(const AseFile *file, int level) {
  const AseLayer *layer = file->layers->len ? file->layers->pdata[file->layers->len - 1] : NULL;
  while (layer && layer->level >= level)
    layer = layer->parent;
  return layer;
}

static gboolean read_layer(AseReader *reader, AseCursor *body, GError **error) {
  AseFile *file = reader->file;
  int flags = ase_u16(body), kind = ase_u16(body), level = ase_u16(body);
  ase_take(body, 4);
  int blend = ase_u16(body), opacity = ase_u8(body);
  ase_take(body, 3);
  gboolean group = kind == LAYER_GROUP;
  gboolean composited = !group || file->groups_have_opacity;
  const AseLayer *parent = find_parent(file, level);

  AseLayer *layer = g_new(AseLayer, 1);
  *layer = (AseLayer){
      .name = ase_string(body),
      .index = (int)file->layers->len,
      .level = level,
      .parent = parent,
      .group = group,
      .tilemap = kind == LAYER_TILEMAP,
      .background = (flags & LAYER_BACKGROUND) != 0,
      .shown = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE) && (!parent || parent->shown),
      .blended = composited && blend,
      .opacity = composited && file->layers_have_opacity ? opacity : 255,
  };
  layer->tileset = layer->tilemap ? ase_u32(body) : 0;
  g_ptr_array_add(file->layers, layer);
  reader->owner = (AseOwner){layer->name, &layer->properties};

  if (kind > LAYER_TILEMAP)
    return base_fail(error, _("layer “%s” is of unknown kind %d"), layer->name, kind);
  if (level > HITLOOM_MAX_NESTING)
    return base_fail(error, _("its groups are over the limit of %d levels"), HITLOOM_MAX_NESTING);
  if (level && (!parent || !parent->group || parent->level != level - 1))
    return base_fail(error, _("layer “%s” is nested, but in no group"), layer->name);
  return TRUE;
}

/* ---- Cels and tilesets ---- */

static gpointer cel_key(int frame, int layer) {
  return GUINT_TO_POINTER((guint)frame << 16 | (guint)layer);
}

/* A link shares pixels and user data, and repeats the rest. */
static gboolean read_link(AseReader *reader, AseCursor *body, AseCel *cel, GError **error) {
  int frame = ase_u16(body);
  const AseCel *shared = g_hash_table_lookup(reader->cels, cel_key(frame, cel->layer->index));
  if (!shared)
    return base_fail(error, _("layer “%s” links to frame %d, which has no earlier cel there"),
                     cel->layer->name, frame);
  AseCel own = *cel;
  *cel = *shared;
  cel->x = own.x;
  cel->y = own.y;
  cel->opacity = own.opacity;
  cel->z_index = own.z_index;
  json_incref(cel->properties);
  return TRUE;
}

static gboolean read_tile_layout(AseFile *file, AseCursor *body, AseCel *cel, GError **error) {
  int bits = ase_u16(body);
  cel->id_mask = ase_u32(body);
  cel->x_flip = ase_u32(body);
  cel->y_flip = ase_u32(body);
  cel->diagonal = ase_u32(body);
  ase_take(body, 10);
  cel->image.pixel_size = 4;
  cel->tileset = g_hash_table_lookup(file->tilesets, GUINT_TO_POINTER(cel->layer->tileset));
  if (!cel->layer->tilemap || !cel->tileset)
    return base_fail(error, _("layer “%s” has tiles, but no tileset"), cel->layer->name);
  if (bits != 32)
    return base_fail(error, _("layer “%s” has tiles of %d bits, not 32"), cel->layer->name, bits);
  return TRUE;
}

static gboolean read_cel_image(AseFile *file, AseCursor *body, int kind, AseCel *cel,
                               GError **error) {
  if (kind > CEL_TILEMAP)
    return base_fail(error, _("layer “%s” has a cel of unknown kind %d"), cel->layer->name, kind);
  cel->image.width = ase_u16(body);
  cel->image.height = ase_u16(body);
  cel->image.pixel_size = file->pixel_size;
  cel->image.deflated = kind != CEL_RAW;
  if (kind == CEL_TILEMAP && !read_tile_layout(file, body, cel, error))
    return FALSE;
  cel->image.data = *body;
  return TRUE;
}

static gboolean read_cel(AseReader *reader, AseCursor *body, GError **error) {
  AseFile *file = reader->file;
  int layer = ase_u16(body);
  if (layer >= (int)file->layers->len || ((AseLayer *)file->layers->pdata[layer])->group)
    return base_fail(error, _("a cel is on layer %d, which is missing or a group"), layer);
  AseCel *cel = g_new0(AseCel, 1);
  g_ptr_array_add(ase_frame(file, reader->frame)->cels, cel);
  cel->layer = file->layers->pdata[layer];
  cel->x = ase_i16(body);
  cel->y = ase_i16(body);
  cel->opacity = ase_u8(body);
  int kind = ase_u16(body);
  cel->z_index = ase_i16(body);
  ase_take(body, 5);
  reader->owner = (AseOwner){cel->layer->name, &cel->properties};

  if (kind == CEL_LINKED ? !read_link(reader, body, cel, error)
                         : !read_cel_image(file, body, kind, cel, error))
    return FALSE;
  if (!g_hash_table_insert(reader->cels, cel_key(reader->frame, layer), cel))
    return base_fail(error, _("layer “%s” has two cels"), cel->layer->name);
  return TRUE;
}

static gboolean read_tileset(AseFile *file, AseCursor *body, GError **error) {
  guint32 id = ase_u32(body), flags = ase_u32(body), count = ase_u32(body);
  int width = ase_u16(body), height = ase_u16(body);
  ase_take(body, 16);
  g_autofree char *name G_GNUC_UNUSED = ase_string(body);
  ase_take(body, flags & TILESET_LINKED ? 8 : 0);
  if (!width || !height || g_hash_table_contains(file->tilesets, GUINT_TO_POINTER(id)))
    return base_fail(error, _("tileset %u has no size, or is given twice"), id);
  if ((double)count * width * height * 4 > (double)BASE_MAX_PICTURE_BYTES)
    return base_fail(error, _("tileset %u is over the limit of 1 GiB of pixels"), id);

  AseTileset *tileset = g_new(AseTileset, 1);
  *tileset = (AseTileset){.image = {width, height * (int)count, file->pixel_size, TRUE},
                          .width = width,
                          .height = height,
                          .count = count,
                          .zero_is_empty = (flags & TILESET_ZERO_IS_EMPTY) != 0};
  if (flags & TILESET_EMBEDDED)
    tileset->image.data = ase_span(body, ase_u32(body));
  g_hash_table_insert(file->tilesets, GUINT_TO_POINTER(id), tileset);
  return TRUE;
}

/* ---- Palettes ---- */

static AsePalette *own_palette(AseReader *reader) {
  AseFrame *frame = ase_frame(reader->file, reader->frame);
  AsePalette *copy = g_rc_box_dup(sizeof *copy, frame->palette);
  g_rc_box_release(frame->palette);
  frame->palette = copy;
  return copy;
}

static void read_palette(AseReader *reader, AseCursor *body) {
  AsePalette *palette = own_palette(reader);
  ase_take(body, 4);
  guint64 first = ase_u32(body), last = ase_u32(body);
  ase_take(body, 8);
  for (guint64 i = first; i <= last && !body->overrun; i++) {
    int flags = ase_u16(body);
    const guint8 *color = ase_take(body, 4);
    if (color && i < G_N_ELEMENTS(palette->colors))
      memcpy(palette->colors[i], color, 4);
    if (flags & 1)
      ase_take(body, ase_u16(body));
  }
  reader->new_palette = TRUE;
}

static void read_old_palette(AseReader *reader, AseCursor *body, gboolean six_bits) {
  AsePalette *palette = own_palette(reader);
  guint index = 0;
  for (int packets = ase_u16(body); packets && !body->overrun; packets--) {
    index += ase_u8(body);
    int count = ase_u8(body);
    for (int left = count ? count : 256; left; left--, index++) {
      guint8 color[4] = {[3] = 255};
      for (int i = 0; i < 3; i++) {
        int value = ase_u8(body);
        color[i] = (guint8)(six_bits ? value << 2 | value >> 4 : value);
      }
      if (index < G_N_ELEMENTS(palette->colors))
        memcpy(palette->colors[index], color, 4);
    }
  }
}

/* ---- The timeline ---- */

static void read_tags(AseReader *reader, AseCursor *body) {
  int count = ase_u16(body);
  ase_take(body, 8);
  for (; count && !body->overrun; count--) {
    AseTag *tag = ase_timeline_add_tag(reader->file->timeline, NULL);
    tag->from = ase_u16(body);
    tag->to = ase_u16(body);
    tag->direction = ase_u8(body);
    tag->repeat = ase_u16(body);
    ase_take(body, 10);
    tag->name = ase_string(body);
  }
}

static void read_slice(AseReader *reader, AseCursor *body) {
  guint32 count = ase_u32(body), flags = ase_u32(body);
  ase_take(body, 4);
  AseSlice *slice = ase_timeline_add_slice(reader->file->timeline, ase_string(body));
  slice->nine_patch = (flags & SLICE_NINE_PATCH) != 0;
  for (; count && !body->overrun; count--) {
    AseKey key = {.frame = ase_u32(body), .has_pivot = (flags & SLICE_PIVOT) != 0};
    key.bounds.x = ase_i32(body);
    key.bounds.y = ase_i32(body);
    key.bounds.w = ase_u32(body);
    key.bounds.h = ase_u32(body);
    ase_take(body, slice->nine_patch ? 16 : 0);
    if (key.has_pivot) {
      key.pivot.x = ase_i32(body);
      key.pivot.y = ase_i32(body);
    }
    g_array_append_val(slice->keys, key);
  }
  reader->owner = (AseOwner){slice->name, &slice->properties};
}

/* ---- Any chunk ---- */

static GPtrArray *warnings(const AseReader *reader) {
  return reader->file->warnings->len < MAX_WARNINGS ? reader->file->warnings : NULL;
}

static void read_user_data(AseReader *reader, AseCursor *body) {
  GPtrArray *tags = reader->file->timeline->tags;
  AseOwner owner = reader->owner;
  reader->owner = (AseOwner){0};
  if (reader->next_tag < tags->len) {
    AseTag *tag = tags->pdata[reader->next_tag++];
    owner = (AseOwner){tag->name, &tag->properties};
  }
  if (!owner.properties)
    return;
  json_decref(*owner.properties);
  *owner.properties = json_object();
  ase_read_user_data(body, owner.name, *owner.properties, warnings(reader));
}

static void read_any_palette(AseReader *reader, int type, AseCursor *body) {
  if (type == CHUNK_PALETTE)
    read_palette(reader, body);
  else if (!reader->new_palette)
    read_old_palette(reader, body, type == CHUNK_OLD_PALETTE_64);
  if (reader->frame == 0) /* the sprite's own user data follows its first palette */
    reader->owner = (AseOwner){reader->file->timeline->name, &reader->file->properties};
}

static gboolean read_body(AseReader *reader, int type, AseCursor *body, GError **error) {
  if (type == CHUNK_USER_DATA)
    read_user_data(reader, body);
  if (type == CHUNK_USER_DATA || type == CHUNK_CEL_EXTRA) /* they add to the chunk before */
    return TRUE;
  reader->owner = (AseOwner){0};
  reader->next_tag = reader->file->timeline->tags->len;

  switch (type) {
  case CHUNK_LAYER:
    return read_layer(reader, body, error);
  case CHUNK_CEL:
    return read_cel(reader, body, error);
  case CHUNK_TILESET:
    return read_tileset(reader->file, body, error);
  case CHUNK_PALETTE:
  case CHUNK_OLD_PALETTE:
  case CHUNK_OLD_PALETTE_64:
    read_any_palette(reader, type, body);
    break;
  case CHUNK_TAGS:
    read_tags(reader, body);
    break;
  case CHUNK_SLICE:
    read_slice(reader, body);
    break;
  case CHUNK_COLOR_PROFILE:
  case CHUNK_EXTERNAL_FILES:
  case CHUNK_SELECTION:
    break;
  default:
    base_warn(warnings(reader), _("frame %d: a chunk of unknown type 0x%04X is skipped"),
              reader->frame, (guint)type);
  }
  return TRUE;
}

gboolean ase_read_chunk(AseReader *reader, int type, AseCursor *body, GError **error) {
  gboolean read = read_body(reader, type, body, error);
  if (!body->overrun)
    return read;
  g_clear_error(error); /* it was about the zeros that stand in for missing bytes */
  return base_fail(error, _("a chunk of type 0x%04X is truncated"), (guint)type);
}
