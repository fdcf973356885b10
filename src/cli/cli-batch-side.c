#include "cli/cli-batch-side.h"

#include "cli/cli-document.h"
#include "cli/cli-message.h"
#include "cli/cli-values.h"
#include "doc/edit.h"

enum {
  MAX_OPEN_FILES = 1024
};

json_t *cli_batch_get(json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);

  return json_is_null(value) ? NULL : value;
}

gboolean cli_batch_get_text(json_t *object, const char *key, const char **text, GError **error) {
  json_t *value = cli_batch_get(object, key);

  if (json_is_string(value))
    *text = json_string_value(value);
  else if (value != NULL)
    return base_fail(error, _("“%s” takes a string"), key);
  return TRUE;
}

static gboolean get_number(json_t *object, const char *key, double *number, GError **error) {
  json_t *value = cli_batch_get(object, key);

  if (json_is_number(value))
    *number = json_number_value(value);
  else if (value != NULL)
    return base_fail(error, _("“%s” takes a number"), key);
  return TRUE;
}

static const char *find_unknown_key(json_t *object, const char *const *known) {
  for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at))
    if (!g_strv_contains(known, json_object_iter_key(at)))
      return json_object_iter_key(at);
  return NULL;
}

gboolean cli_batch_check_keys(json_t *object, const char *const *known, GError **error) {
  const char *unknown = find_unknown_key(object, known);

  if (json_is_object(object) && unknown == NULL)
    return TRUE;

  g_autofree char *keys = g_strjoinv(", ", (GStrv)known);

  if (unknown != NULL)
    return base_fail(error, _("The key “%s” is not supported; the keys here are: %s"), unknown,
                     keys);
  return base_fail(error, _("Expected an object, with keys from: %s"), keys);
}

static gboolean read_pose(json_t *side, HitloomPose *pose, GError **error) {
  json_t *at = cli_batch_get(side, "at");
  const char *flip = NULL;

  pose->scale = 1;
  if (at != NULL && json_unpack(at, "[FF!]", &pose->x, &pose->y) != 0)
    return base_fail(error, _("“at” takes [x, y]"));
  return cli_batch_get_text(side, "flip", &flip, error) &&
         cli_read_flip("“flip”", flip, &pose->flip, error) &&
         get_number(side, "angle", &pose->angle, error) &&
         get_number(side, "scale", &pose->scale, error) &&
         cli_query_check_scale("“scale”", pose->scale, error);
}

static gboolean read_move(json_t *object, CliSide *side, GError **error) {
  json_t *move = cli_batch_get(object, "move");

  side->moves = move != NULL;
  return move == NULL || json_unpack(move, "[FF!]", &side->move.x, &side->move.y) == 0 ||
         base_fail(error, _("“move” takes [x, y]"));
}

/* `shape` has its type already. */
static gboolean read_numbers(json_t *numbers, DocShape *shape, GError **error) {
  static const char *const forms[] = {
      [HITLOOM_RECT] = "[x, y, w, h]",
      [HITLOOM_CIRCLE] = "[cx, cy, r]",
      [HITLOOM_CAPSULE] = "[x1, y1, x2, y2, r]",
      [HITLOOM_POLYGON] = "[x, y, x, y, …]",
      [HITLOOM_POINT] = "[x, y]",
  };
  HitloomShapeType type = shape->shape.type;
  gsize count = json_array_size(numbers);
  double unused[DOC_SHAPE_MAX_NUMBERS];

  if (type == HITLOOM_POLYGON && count > G_N_ELEMENTS(unused))
    return base_fail(error, _("The polygon has more corners than the limit of 256"));
  if (type == HITLOOM_POLYGON)
    shape->shape.polygon = (HitloomPolygon){shape->corners, count / 2};

  gboolean valid = count > 0 && count == doc_shape_numbers(&shape->shape, unused);

  for (guint i = 0; valid && i < count; i++) {
    valid = json_is_number(json_array_get(numbers, i));
    doc_shape_set_number(shape, i, json_number_value(json_array_get(numbers, i)));
  }
  return valid || base_fail(error, _("“%s” takes %s"), hitloom_shape_type_name(type), forms[type]);
}

static gboolean read_shape(json_t *object, DocShape *shape, GError **error) {
  static const char *const keys[] = {"rect",  "circle", "capsule", "polygon",
                                     "point", "part",   "kind",    NULL};
  json_t *numbers = NULL;
  guint found = 0;

  if (!cli_batch_check_keys(object, keys, error))
    return FALSE;
  for (HitloomShapeType type = 0; hitloom_shape_type_name(type) != NULL; type++) {
    json_t *value = cli_batch_get(object, hitloom_shape_type_name(type));

    if (value != NULL) {
      shape->shape.type = type;
      numbers = value;
      found++;
    }
  }
  if (found != 1)
    return base_fail(error, _("A shape has one of rect, circle, capsule, polygon and point"));
  return read_numbers(numbers, shape, error);
}

/* A document of one frame that holds the shape. */
static Doc *wrap_shape(json_t *object, gboolean *kindless, GError **error) {
  g_autoptr(Doc) doc = doc_new("/");
  DocShape shape = {0};
  const char *part = "shape";
  const char *kind = NULL;

  doc_add_frame(doc, &(HitloomFrameDesc){.name = "shape"});
  if (!read_shape(object, &shape, error) || !cli_batch_get_text(object, "part", &part, error) ||
      !cli_batch_get_text(object, "kind", &kind, error) ||
      edit_add_box(doc, 0, part, &shape.shape, error) == 0 ||
      (kind != NULL && !edit_set_kind(doc, part, kind, error)))
    return NULL;
  *kindless = kind == NULL;
  return g_steal_pointer(&doc);
}

static Doc *open_once(const char *path, GHashTable *files, GError **error) {
  Doc *doc = g_hash_table_lookup(files, path);

  if (doc == NULL) {
    doc = cli_document_open(path, error);
    if (doc == NULL)
      return NULL;
    if (g_hash_table_size(files) == MAX_OPEN_FILES)
      g_hash_table_remove_all(files);
    g_hash_table_insert(files, g_strdup(path), doc);
  }
  return doc_ref(doc);
}

static int find_frame(const Doc *doc, json_t *frame, GError **error) {
  if (json_is_number(frame))
    return cli_document_frame_at(doc, json_number_value(frame), error);
  if (frame == NULL || json_is_string(frame))
    return cli_document_find_frame(doc, json_string_value(frame), error);
  base_fail(error, _("“frame” takes a name or an index"));
  return -1;
}

static gboolean read_side(json_t *object, GHashTable *files, CliSide *side, GError **error) {
  static const char *const keys[] = {"file",  "shape", "frame", "at", "flip",
                                     "scale", "angle", "move",  NULL};
  json_t *shape = cli_batch_get(object, "shape");

  if (!cli_batch_check_keys(object, keys, error) ||
      !cli_batch_get_text(object, "file", &side->path, error) ||
      !read_pose(object, &side->actor.sprite.pose, error) || !read_move(object, side, error))
    return FALSE;
  if ((shape != NULL) == (side->path != NULL))
    return base_fail(error, _("Give either “file” or “shape”"));

  g_autoptr(Doc) doc = side->path != NULL ? open_once(side->path, files, error)
                                          : wrap_shape(shape, &side->kindless, error);

  if (doc == NULL)
    return FALSE;

  int frame = find_frame(doc, cli_batch_get(object, "frame"), error);

  if (frame >= 0 && stage_actor_show(&side->actor, doc, frame, error))
    return TRUE;
  return side->path != NULL && cli_blame_file(error, side->path);
}

gboolean cli_batch_read_side(json_t *query, const char *key, GHashTable *files, CliSide *side,
                             GError **error) {
  json_t *object = cli_batch_get(query, key);

  if (object == NULL)
    return base_fail(error, _("The query has no “%s”"), key);
  if (read_side(object, files, side, error))
    return TRUE;
  g_prefix_error(error, _("In “%s”: "), key);
  return FALSE;
}
