/* export.h: what an exporter is, and what it makes its files with.
 *
 * An exporter keeps no state and writes nothing: it hands over named buffers, and says what its
 * target cannot hold. The same document and options give the same bytes, in every locale and
 * language and wherever the project lies. It may run on any thread. */
#pragma once

#include "base/base-json.h"
#include "base/base-text.h"
#include "doc/doc-exports.h"

typedef struct ExportState ExportState;

typedef struct {
  const Doc *doc;
  const DocExportOptions *options;
  const char *path; /* absolute, of the main file */
  const char *stem; /* its name, less the extension */
  GBytes *existing; /* what it holds now; NULL when it is absent or empty */
  /* "Exported by Hitloom from NAME", in characters that are safe in any comment or string. Each
   * file holds it somewhere, which is how a later export knows that it may replace the file. */
  const char *mark;
  ExportState *state;
} Export;

#define EXPORT_MARK_START "Exported by Hitloom from "

/* Stands in for `mark` in a file that is the same for every document, such as a loader. */
#define EXPORT_SHARED_MARK "Written by Hitloom for every export in this folder"

typedef enum {
  EXPORTER_TAKES_GEOMETRY = 1,  /* y up, pixels per unit and convex pieces */
  EXPORTER_HOLDS_ANY_TEST = 2,  /* otherwise a `test` other than `shapes` is reported as lost */
  EXPORTER_MERGES = 4,          /* it keeps what is not its own, so it may write over a source */
  EXPORTER_HOLDS_PART_KEYS = 8, /* the `x-` keys of parts and rules; all others are lost */
  EXPORTER_IGNORES_TOUCHING = 16
} ExporterFlags;

typedef struct {
  const char *id;        /* as `--to` spells it */
  const char *title;     /* for people; marked with N_() */
  const char *summary;   /* one sentence on what is written; marked with N_() */
  const char *extension; /* with its dot */
  ExporterFlags flags;
  gboolean (*write)(Export *export, GError **error);
  /* For a format that has no room for `mark`: whether `existing` is this document's. Or NULL. */
  gboolean (*owns)(Export *export);
} Exporter;

extern const Exporter exporter_json;
extern const Exporter exporter_c;
extern const Exporter exporter_tiled;
extern const Exporter exporter_godot3;
extern const Exporter exporter_godot4;
extern const Exporter exporter_love;
extern const Exporter exporter_phaser;
extern const Exporter exporter_aseprite;
extern const Exporter exporter_air;

/* ---- Results ---- */

/* Takes over `text`. NULL `name` is the main file; any other lies beside it, and is made of `stem`
 * or fixed words, never of a name from the document. */
void export_file(Export *export, const char *name, GString *text);
void export_bytes(Export *export, const char *name, GBytes *bytes);

/* Says what is dropped or approximated, in one sentence with no full stop. `where` names the frame,
 * part or animation, or is NULL. Equal sentences are listed once, with the first place and a
 * count. */
void export_loss(Export *export, const char *where, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The path of `file`, which is absolute, as the exported files should spell it. */
char *export_path_to(const Export *export, const char *file);

/* ---- The document ---- */

/* The index of a frame that exists, in constant time. */
guint export_frame_index(Export *export, const char *name);

/* A description's `properties` as a new object. NULL for NULL, and for a value that JSON readers
 * cannot hold, which the second reports. */
json_t *export_parse_properties(const char *properties);
json_t *export_properties(Export *export, const char *properties, const char *where);

/* ---- Art ---- */

/* What a target can draw, beyond upright and untrimmed regions of one PNG. */
typedef enum {
  EXPORT_ART_TRIMMED = 1 << 0,
  EXPORT_ART_TURNED_CW = 1 << 1,
  EXPORT_ART_TURNED_CCW = 1 << 2,
  EXPORT_ART_FLIPPED = 1 << 3,
  EXPORT_ART_KEYED = 1 << 4,
  EXPORT_ART_SEVERAL = 1 << 5, /* images */
  EXPORT_ART_ANY_FORMAT = 1 << 6,
  EXPORT_ART_ELSEWHERE = 1 << 7, /* an image outside the export's folder */
  /* Always write a sheet: equal cells with no gaps, one for each frame in order, with the frame at
   * the cell's top-left. */
  EXPORT_ART_AS_GRID = 1 << 8
} ExportArtFlags;

typedef struct {
  char *file;        /* relative to the export */
  int width, height; /* zero when the file cannot be read */
  gboolean has_color_key;
  guint32 color_key;
} ExportImage;

typedef struct {
  int image;      /* -1 for a frame with no art */
  HitloomCut cut; /* with its defaults filled in */
} ExportCell;

typedef struct {
  GArray *images;              /* ExportImage */
  ExportCell *cells;           /* one for each frame */
  int cell_width, cell_height; /* with EXPORT_ART_AS_GRID */
  int columns;
} ExportArt;

/* The document's own images if the target can draw them, and otherwise an upright sheet, which is
 * added to the export as STEM.sheet.png. The export owns the result; ask once. */
const ExportArt *export_art(Export *export, ExportArtFlags can, GError **error);

/* ---- Text ---- */

typedef struct {
  char text[48];
} ExportNumber;

/* For a length or a time: at most nine decimals, a point in every locale, and no exponent. */
ExportNumber export_number(double value);

/* The same as JSON, where a whole number has no point. A new reference. */
json_t *export_json_number(double value);

/* Appends `text` in JSON's quotes. */
void export_append_json_string(GString *out, const char *text);

/* JSON for people to read and merge: what is short and flat stands on one line. */
GString *export_json_text(const json_t *value);

/* ASCII letters, digits and single underscores between them; never empty. Accents are dropped, and
 * other scripts become code points, as in u982d. It may begin with a digit, or be a keyword. */
char *export_identifier(const char *name);

typedef struct ExportNames ExportNames;

/* A set of names in which letter case makes no difference. */
ExportNames *export_names_new(void);
void export_names_free(ExportNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExportNames, export_names_free)

/* `wanted`, or with _2, _3… after it if that is taken. The set owns the result. */
const char *export_names_take(ExportNames *names, const char *wanted);

/* ---- Shapes and time ---- */

/* The corners (HitloomVec2) of a shape, clockwise on the screen. Those of a circle or a capsule lie
 * on its edge, with sides at most `tolerance` px inside it. A point has one. */
GArray *export_outline(const HitloomShape *shape, double tolerance);

/* Cuts an outline into convex pieces (each a GArray of HitloomVec2, clockwise) that tile it
 * exactly. `max_corners` is at least 3. No piece has a straight corner. */
GPtrArray *export_convex_pieces(const GArray *outline, guint max_corners);

/* Ticks a second, stated or not. */
double export_tick_rate(const Doc *doc);

/* How long a step lasts, in ms; negative for one that holds for ever. */
double export_step_ms(const Doc *doc, const HitloomStepDesc *step);
