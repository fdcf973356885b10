#include "formats/aseprite/aseprite-user-data.h"

#include "formats/import/import.h"

enum {
  HAS_TEXT = 1,
  HAS_COLOR = 2,
  HAS_PROPERTIES = 4
};
enum {
  TYPE_BOOL = 1,
  TYPE_INT8, /* then unsigned and signed in turn, doubling in size */
  TYPE_UINT64 = 9,
  TYPE_FIXED,
  TYPE_FLOAT,
  TYPE_DOUBLE,
  TYPE_STRING,
  TYPE_POINT,
  TYPE_SIZE,
  TYPE_RECT,
  TYPE_VECTOR,
  TYPE_MAP,
  TYPE_UUID,
};

/* Leaves room for the levels of the hitbox file around it. */
#define MAX_DEPTH (HITLOOM_MAX_NESTING - 8)

/* Each gives NULL for an unknown type or too deep a value, after which nothing can be read. */
static json_t *read_value(AseCursor *body, int type, int depth);

/* JSON has no infinity. */
static json_t *real_or_null(double value) {
  json_t *real = json_real(value);
  return real ? real : json_null();
}

static json_t *read_integer(AseCursor *body, int type) {
  gsize size = (gsize)1 << (type - TYPE_INT8) / 2;
  guint64 value = ase_unsigned(body, size), sign = (guint64)1 << (8 * size - 1);
  if ((type - TYPE_INT8) % 2 == 0)
    return json_integer((json_int_t)((value ^ sign) - sign));
  return value > G_MAXINT64 ? json_real((double)value) : json_integer((json_int_t)value);
}

static json_t *read_real(AseCursor *body, int type) {
  union {
    guint32 narrow_bits;
    float narrow;
    guint64 wide_bits;
    double wide;
  } number;
  if (type == TYPE_FLOAT)
    number.narrow_bits = ase_u32(body);
  else
    number.wide_bits = ase_unsigned(body, 8);
  return real_or_null(type == TYPE_FLOAT ? number.narrow : number.wide);
}

static json_t *read_text(AseCursor *body) {
  g_autofree char *text = ase_string(body);
  return json_string(text);
}

/* An object with a whole number for each letter of `keys`. */
static json_t *read_fields(AseCursor *body, const char *keys) {
  json_t *object = json_object();
  for (; *keys; keys++)
    json_object_set_new(object, (char[]){*keys, 0}, json_integer(ase_i32(body)));
  return object;
}

static json_t *read_uuid(AseCursor *body) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < 16; i++)
    g_string_append_printf(text, "%s%02x", i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "",
                           (guint)ase_u8(body));
  return json_string(text->str);
}

static json_t *read_vector(AseCursor *body, int depth) {
  g_autoptr(json_t) array = json_array();
  guint32 count = ase_u32(body);
  int type = ase_u16(body);
  for (; count && !body->overrun; count--)
    if (json_array_append_new(array, read_value(body, type ? type : ase_u16(body), depth + 1)))
      return NULL;
  return g_steal_pointer(&array);
}

static json_t *read_map(AseCursor *body, int depth) {
  g_autoptr(json_t) object = json_object();
  for (guint32 count = ase_u32(body); count && !body->overrun; count--) {
    g_autofree char *key = ase_string(body);
    if (json_object_set_new(object, key, read_value(body, ase_u16(body), depth + 1)))
      return NULL;
  }
  return g_steal_pointer(&object);
}

static json_t *read_value(AseCursor *body, int type, int depth) {
  if (depth > MAX_DEPTH)
    return NULL;
  switch (type) {
  case TYPE_BOOL:
    return json_boolean(ase_u8(body));
  case TYPE_FIXED:
    return json_real(ase_i32(body) / 65536.0);
  case TYPE_FLOAT:
  case TYPE_DOUBLE:
    return read_real(body, type);
  case TYPE_STRING:
    return read_text(body);
  case TYPE_POINT:
    return read_fields(body, "xy");
  case TYPE_SIZE:
    return read_fields(body, "wh");
  case TYPE_RECT:
    return read_fields(body, "xywh");
  case TYPE_VECTOR:
    return read_vector(body, depth);
  case TYPE_MAP:
    return read_map(body, depth);
  case TYPE_UUID:
    return read_uuid(body);
  default:
    return type >= TYPE_INT8 && type <= TYPE_UINT64 ? read_integer(body, type) : NULL;
  }
}

void ase_read_user_data(AseCursor *body, const char *owner, json_t *object, GPtrArray *warnings) {
  guint32 flags = ase_u32(body);
  if (flags & HAS_TEXT)
    json_object_set_new(object, "data", read_text(body));
  ase_take(body, flags & HAS_COLOR ? 4 : 0);
  if (!(flags & HAS_PROPERTIES))
    return;

  ase_take(body, 4);
  for (guint32 maps = ase_u32(body); maps && !body->overrun; maps--) {
    guint32 extension = ase_u32(body);
    g_autoptr(json_t) map = read_map(body, 0);
    if (!map) {
      base_warn(warnings,
                _("the properties of “%s” are left out: one is of an unknown type, or is "
                  "nested too deeply"),
                owner);
      return;
    }
    if (extension)
      base_warn(warnings, _("an extension’s properties of “%s” are left out"), owner);
    else
      json_object_update(object, map);
  }
}
