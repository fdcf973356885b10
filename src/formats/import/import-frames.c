/* import-frames.c: frames, their pictures and their shapes. */
#include "doc/doc-shape.h"
#include "formats/import/import-state.h"

#include <math.h>
#include <string.h>

static gsize bytes_of(const BasePicture *picture) {
  return 4 * (gsize)picture->width * picture->height;
}

static gboolean count_bytes(ImportState *state, gsize bytes, GError **error) {
  if (bytes > BASE_MAX_PICTURE_BYTES - state->bytes)
    return base_fail(error, _("the art needs more than the limit of 1 GiB of pixels"));
  state->bytes += bytes;
  return TRUE;
}

BasePicture *import_picture(Import *import, gint64 width, gint64 height, GError **error) {
  if (MIN(width, height) < 1 || MAX(width, height) > HITLOOM_MAX_SIDE) {
    base_fail(error, _("a picture is %s×%s px; sides must be from 1 px to the limit of 16,384 px"),
              base_number((double)width).text, base_number((double)height).text);
    return NULL;
  }
  if (!count_bytes(import->state, 4 * (gsize)width * (gsize)height, error))
    return NULL;

  BasePicture *picture = base_picture_new((int)width, (int)height);

  if (picture == NULL)
    base_fail(error, _("there is not enough memory for the art"));
  else
    g_hash_table_add(import->state->lent, picture);
  return picture;
}

/* `picture` is what the cut is from, or NULL. */
static int add_frame(Import *import, const HitloomFrameDesc *desc, const BasePicture *picture,
                     ImportedFrame known, GError **error) {
  HitloomFrameDesc named = *desc;
  HitloomCut cut;

  if (import->doc->frames->len >= HITLOOM_MAX_FRAMES) {
    base_fail(error, _("there are more frames than the limit of 100,000"));
    return -1;
  }
  named.name = import_claim_name(import->doc, import->state->frame_names,
                                 desc->name != NULL && *desc->name != '\0' ? desc->name : "frame");
  if (MAX(desc->cut.width, desc->cut.height) > HITLOOM_MAX_SIDE) {
    base_fail(error, _("frame “%s” is larger than the limit of 16,384 px a side"), named.name);
    return -1;
  }
  if (picture != NULL &&
      hitloom_cut_resolve(&desc->cut, picture->width, picture->height, &cut) != HITLOOM_OK) {
    base_fail(error, _("frame “%s” does not lie inside its image, which is %d×%d px"), named.name,
              picture->width, picture->height);
    return -1;
  }
  if (!(fabs(desc->origin.x) <= HITLOOM_MAX_COORDINATE &&
        fabs(desc->origin.y) <= HITLOOM_MAX_COORDINATE)) {
    base_fail(error, _("the origin of frame “%s” is beyond the limit of ±1,000,000"), named.name);
    return -1;
  }

  g_autofree char *sprite =
      desc->sprite != NULL && *desc->sprite != '\0' ? g_utf8_make_valid(desc->sprite, -1) : NULL;

  named.sprite = sprite;
  doc_add_frame(import->doc, &named);
  g_array_append_val(import->state->frames, known);
  return (int)import->doc->frames->len - 1;
}

int import_packed_frame(Import *import, const HitloomFrameDesc *desc, BasePicture *picture,
                        ImportFrameFlags flags, GError **error) {
  ImportState *state = import->state;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(state->packed_index, picture));
  HitloomFrameDesc whole = *desc;

  if (g_hash_table_remove(state->lent, picture))
    state->bytes -= MIN(state->bytes, bytes_of(picture));
  if (number == 0) {
    if (!count_bytes(state, bytes_of(picture), error))
      return -1;
    g_ptr_array_add(state->packed, base_picture_ref(picture));
    number = state->packed->len;
    g_hash_table_insert(state->packed_index, picture, GUINT_TO_POINTER(number));
  }
  whole.image = NULL;
  whole.cut.region = (HitloomArea){0, 0, picture->width, picture->height};
  whole.cut.rotated = 0;
  return add_frame(import, &whole, picture, (ImportedFrame){flags, (int)number - 1}, error);
}

int import_frame(Import *import, const HitloomFrameDesc *desc, ImportFrameFlags flags,
                 GError **error) {
  ImportState *state = import->state;
  guint number = desc->image != NULL
                     ? GPOINTER_TO_UINT(g_hash_table_lookup(state->images, desc->image))
                     : MIN(1, state->pictures->len);
  HitloomFrameDesc listed = *desc;

  if (number == 0) {
    g_autoptr(BasePicture) nothing = import_picture(import, 1, 1, error);

    return nothing != NULL ? import_packed_frame(import, desc, nothing, flags, error) : -1;
  }
  if (number == 1)
    listed.image = NULL;
  return add_frame(import, &listed, state->pictures->pdata[number - 1], (ImportedFrame){flags, -1},
                   error);
}

int import_bare_frame(Import *import, const HitloomFrameDesc *desc, ImportFrameFlags flags,
                      GError **error) {
  HitloomFrameDesc bare = *desc;

  bare.image = NULL;
  bare.cut = (HitloomCut){0};
  if (desc->cut.width > 0 && desc->cut.height > 0)
    bare.cut = (HitloomCut){.width = desc->cut.width, .height = desc->cut.height};
  return add_frame(import, &bare, NULL, (ImportedFrame){flags, -1, .is_bare = TRUE}, error);
}

const char *import_kind_named_in(const char *text) {
  static const char *const words[][2] = {
      {"hurt", "hurt"}, {"push", "push"}, {"hit", "hit"}, {"attack", "hit"}};

  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    for (const char *at = text; *at != '\0'; at++) {
      gboolean in_word =
          at > text && (g_ascii_isupper(*at) ? g_ascii_isupper(at[-1]) : g_ascii_isalpha(at[-1]));

      if (!in_word && g_ascii_strncasecmp(at, words[i][0], strlen(words[i][0])) == 0)
        return words[i][1];
    }
  return NULL;
}

static const char *guess_kind(const char *part) {
  const char *kind = import_kind_named_in(part);

  return kind != NULL ? kind : "hurt";
}

gboolean import_part(Import *import, const HitloomPartDesc *desc) {
  gboolean has_kind = desc->kind != NULL && *desc->kind != '\0';
  g_autofree char *kind = g_ascii_strdown(has_kind ? desc->kind : guess_kind(desc->name), -1);
  HitloomPartDesc part = *desc;

  part.name = doc_intern(import->doc, desc->name);
  part.kind = kind;
  if (g_hash_table_contains(import->state->parts, part.name))
    return FALSE;
  doc_add_part(import->doc, &part);
  g_hash_table_insert(import->state->parts, (gpointer)part.name,
                      GUINT_TO_POINTER(import->doc->parts->len));
  return TRUE;
}

static const char *ensure_part(Import *import, const char *wanted, const char *kind) {
  g_autofree char *valid = g_utf8_make_valid(wanted != NULL ? wanted : "", -1);
  const char *name = doc_intern(import->doc, *valid != '\0' ? valid : "body");
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(import->state->parts, name));
  g_autofree char *text = kind != NULL && *kind != '\0' ? g_utf8_make_valid(kind, -1) : NULL;
  g_autofree char *lower = text != NULL ? g_ascii_strdown(text, -1) : NULL;

  if (number == 0) {
    import_part(import, &(HitloomPartDesc){.name = name, .kind = lower});
  } else if (lower != NULL && !g_str_equal(doc_part(import->doc, number - 1)->kind, lower)) {
    import_warn(import, _("part “%s” is of kind “%s” throughout, though some of it is “%s”"), name,
                doc_part(import->doc, number - 1)->kind, lower);
  }
  return name;
}

void import_box(Import *import, int frame, const HitloomBoxDesc *box, const char *kind) {
  g_return_if_fail(frame >= 0 && (guint)frame < import->doc->frames->len);

  DocFrame *ours = doc_modify_frame(import->doc, frame);
  g_autoptr(GError) error = NULL;

  if (ours->boxes->len >= HITLOOM_MAX_BOXES)
    import_warn(import, _("frame “%s”: a shape beyond the limit of 1,024 is left out"),
                ours->desc.name);
  else if (!doc_shape_check(&box->shape, &error))
    import_warn(import, _("frame “%s”: a shape of “%s” is left out. %s"), ours->desc.name,
                box->part != NULL ? box->part : "body", error->message);
  else
    doc_insert_box(import->doc, ours, ours->boxes->len,
                   &(HitloomBoxDesc){.part = ensure_part(import, box->part, kind),
                                     .shape = box->shape,
                                     .properties = box->properties});
}

void import_shape(Import *import, int frame, const char *part, const char *kind,
                  const HitloomShape *shape, const json_t *properties) {
  HitloomBoxDesc box = {
      .part = part, .shape = *shape, .properties = import_properties(import, properties)};

  import_box(import, frame, &box, kind);
}

const char *import_properties(Import *import, const json_t *properties) {
  g_autofree char *text =
      json_object_size(properties) > 0 ? json_dumps(properties, JSON_REAL_PRECISION(15)) : NULL;

  return doc_intern(import->doc, text);
}
