/* import.h: what an importer is, and what it builds a document with.
 *
 * An importer reads one kind of file and describes it with the calls below. It keeps no state and
 * writes nothing. Each call that fails has set `error`, and the importer then returns FALSE. The
 * source's name is put before its errors and warnings for it. */
#pragma once

#include "base/base-json.h"
#include "base/base-text.h"
#include "doc/doc.h"
#include "stage/scene/stage-scene.h"

#include <libxml/tree.h>

/* What the user chose. `source` records it, so that syncing reads the file the same way. */
typedef struct {
  const char *layer; /* Aseprite: this layer's pixels become shapes, and are left out of the art */
  const char *sprites;        /* MUGEN: the path of the SFF; NULL for the AIR's own stem */
  const char *palette;        /* MUGEN: the path of an ACT, or NULL */
  const char *const *located; /* paths to try for files that cannot be found; ends with NULL */
  gboolean has_color_key;
  guint32 color_key;
} ImportOptions;

typedef struct ImportState ImportState;

typedef struct {
  const char *path; /* absolute */
  GBytes *bytes;    /* the whole file */
  const ImportOptions *options;
  Doc *doc; /* a draft, for its settings, its pool, and reading back what was added */
  ImportState *state;
} Import;

typedef enum {
  IMPORTER_STATES_SETTINGS = 1, /* its kinds and settings are recorded, and syncing follows them */
  IMPORTER_HOLDS_EMPTY_ANIMATIONS = 2 /* otherwise those are left out, with a warning */
} ImporterFlags;

typedef struct {
  const char *id;    /* as `source` spells it */
  const char *title; /* for people; marked with N_() */
  /* By content. `start` is the first 64 KB: as they are for a binary file, and for a text file
   * as UTF-8 with no byte-order mark. Both end with a NUL that `length` does not count. */
  gboolean (*sniff)(const char *start, gsize length);
  gboolean (*read)(Import *import, GError **error);
  ImporterFlags flags;
} Importer;

extern const Importer importer_aseprite;
extern const Importer importer_aseprite_json;
extern const Importer importer_texture_packer;
extern const Importer importer_starling;
extern const Importer importer_libgdx;
extern const Importer importer_makecode_jres;
extern const Importer importer_makecode_literal;
extern const Importer importer_tiled_tileset;
extern const Importer importer_tiled_map;
extern const Importer importer_air;
extern const Importer importer_sff;
extern const Importer importer_gif;
extern const Importer importer_hitloom_export;

/* ---- Reading ---- */

/* Says what was dropped or approximated, and where. Repeats are counted, not listed. */
void import_warn(Import *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether a file that starts so is text, in any encoding, even if damaged further on. */
gboolean import_starts_as_text(GBytes *start);

/* As UTF-8 with LF line ends, from UTF-8 or UTF-16; other bytes are tried as Shift-JIS and then
 * taken as Windows-1252. */
char *import_text(GBytes *bytes);

/* The kind of UTF-16 that import_text() takes these for, by its iconv name; or NULL. */
const char *import_wide_encoding(GBytes *bytes);

/* Errors give the line. Objects keep their order. XML uses no network and no external entities. */
json_t *import_json(GBytes *bytes, GError **error);
xmlDoc *import_xml(GBytes *bytes, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Inflates zlib or gzip data to exactly `length` bytes, and never beyond. */
gboolean import_inflate(const guint8 *data, gsize size, guint8 *out, gsize length, GError **error);

/* The absolute path of a file that the file at `from` refers to. A stale, absolute or Windows path,
 * or one in the wrong case, is resolved beside it with a note. The file is then watched for
 * changes. Fails with BASE_ERROR_MISSING, naming what was looked for. */
char *import_find(Import *import, const char *from, const char *reference, GError **error);

/* Reads any file within the limit for its kind: 64 MB of text, or else 1 GiB. */
GBytes *import_read_file(const char *path, GError **error);

/* Reads such a file, within the limit of its size. */
GBytes *import_read(Import *import, const char *path, GError **error);

/* Copies the alpha threshold, the choice of masks, the tick rate and the rules. */
void import_copy_settings(Doc *draft, const Doc *from);

/* ---- Art ---- */

typedef struct {
  const char *file; /* for a frame's `image` */
  const BasePicture *picture;
} ImportImage;

/* Lists a plain image, once however often it is asked for. `path` is from import_find(), and
 * `color_key` may be NULL. */
gboolean import_image(Import *import, const char *path, const guint32 *color_key,
                      ImportImage *image, GError **error);

/* A clear picture that counts against the document's limit of pixels until it is given to
 * import_packed_frame() or the import ends. Fails by name when over a limit. The reference is
 * the caller's, also after import_packed_frame(), which takes its own. */
BasePicture *import_picture(Import *import, gint64 width, gint64 height, GError **error);

/* ---- Frames ---- */

typedef enum {
  IMPORT_NAMED = 1,     /* the source itself names it, so the name holds when frames are inserted */
  IMPORT_HAS_ORIGIN = 2 /* otherwise it goes where the user says, by default under the feet */
} ImportFrameFlags;

/* Each returns the frame's index, or -1. A name that is taken gets a number. */
int import_frame(Import *import, const HitloomFrameDesc *desc, ImportFrameFlags flags,
                 GError **error);

/* For art that is no plain image. `picture` is upright, and stands for the cut's region: the cut's
 * size, offset and flip still apply. Equal pictures are packed once. */
int import_packed_frame(Import *import, const HitloomFrameDesc *desc, BasePicture *picture,
                        ImportFrameFlags flags, GError **error);

/* For a frame with no art. Of its cut, only the size counts. */
int import_bare_frame(Import *import, const HitloomFrameDesc *desc, ImportFrameFlags flags,
                      GError **error);

/* Lists a part ahead of its shapes. Returns FALSE if it is there already. */
gboolean import_part(Import *import, const HitloomPartDesc *desc);

/* The kind that a word of `text` begins with, in any case: hurt, push, hit or attack. Or NULL. */
const char *import_kind_named_in(const char *text);

/* `part` is taken as it is, spaces and all. NULL `kind` is guessed from it. A shape that a file
 * could not hold is left out with a warning. `properties` is an object, or NULL. */
void import_shape(Import *import, int frame, const char *part, const char *kind,
                  const HitloomShape *shape, const json_t *properties);

/* The same, with the properties as text. */
void import_box(Import *import, int frame, const HitloomBoxDesc *box, const char *kind);

/* The pool's text of an object, for a description's `properties`. NULL for NULL or an empty one. */
const char *import_properties(Import *import, const json_t *properties);

/* ---- Animations and maps ---- */

/* Steps go to the latest animation. A name that is taken gets a number. */
void import_animation(Import *import, const HitloomAnimationDesc *desc);

/* `frame` is an index; the description's own is ignored. */
void import_step(Import *import, int frame, const HitloomStepDesc *desc);

/* Makes animations of frames whose names differ only in a last number, in natural order. */
void import_group_by_name(Import *import, double ms);

/* A tile map for the stage, whose ids are frame indexes from 1. It copies the cells. `solid` says
 * whether its tiles block. Several are the layers of one map, bottom first, unless their `map`
 * names differ. */
gboolean import_tiles(Import *import, const char *map, const char *layer, const StageTiles *tiles,
                      gboolean solid, GError **error);
