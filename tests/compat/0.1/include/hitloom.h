/* hitloom.h: hitbox files and 2D collision queries. Needs C11, libc and libm.
 *
 * Units are pixels; x grows right and y grows down.
 *
 * The library has no globals and prints nothing. Queries never allocate. A sheet owns all
 * that is reached through it (frames, parts, strings) until hitloom_sheet_free(), and threads
 * may share one.
 *
 * Structs come in two sorts. Value structs are frozen. Structs that begin with `struct_size`
 * grow at the end: set that field to the struct's sizeof, and leave the rest zero for defaults.
 * Later releases may add values to any enum, so give each `switch` a default.
 *
 * SPDX-License-Identifier: MIT */
#ifndef HITLOOM_H
#define HITLOOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef HITLOOM_API
#if defined(__GNUC__) && !defined(_WIN32)
#define HITLOOM_API __attribute__((visibility("default")))
#else
#define HITLOOM_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Version ----------------------------------------------------------------------------- */

/* The release of this header. The number is major * 1000000 + minor * 1000 + patch. */
#define HITLOOM_VERSION "0.1.0"
#define HITLOOM_VERSION_NUMBER 1000

/* The release of the library that is running, which may be later. Static; never NULL. */
HITLOOM_API const char *hitloom_version(void);
/* The same, as a number to compare with HITLOOM_VERSION_NUMBER. */
HITLOOM_API int32_t hitloom_version_number(void);

/* ---- Limits ------------------------------------------------------------------------------ */

#define HITLOOM_FORMAT_VERSION 1
#define HITLOOM_MAX_FILE_BYTES 67108864  /* 64 MB of text */
#define HITLOOM_MAX_MASK_BYTES 268435456 /* all masks of a sheet, decoded */
#define HITLOOM_MAX_NESTING 64
#define HITLOOM_MAX_SIDE 16384 /* of an image or a frame */
#define HITLOOM_MAX_FRAMES 100000
#define HITLOOM_MAX_BOXES 1024 /* on one frame */
#define HITLOOM_MAX_CORNERS 256
#define HITLOOM_MAX_COORDINATE 1000000

/* ---- Errors and options ------------------------------------------------------------------ */

/* Zero is success. Treat unfamiliar values as failure. */
typedef int32_t HitloomStatus;
enum {
  HITLOOM_OK = 0,
  HITLOOM_ERROR_INVALID = 1,      /* a bad argument or value: NULL, NaN, a duplicate name */
  HITLOOM_ERROR_MEMORY = 2,       /* the allocator refused */
  HITLOOM_ERROR_IO = 3,           /* the file cannot be read or written */
  HITLOOM_ERROR_SYNTAX = 4,       /* the text is not JSON */
  HITLOOM_ERROR_TOO_NEW = 5,      /* the file needs a newer Hitloom */
  HITLOOM_ERROR_LIMIT = 6,        /* one of the limits above is exceeded */
  HITLOOM_ERROR_NO_PIXELS = 7,    /* the test needs a mask or bounds that a frame lacks */
  HITLOOM_ERROR_RULES_DIFFER = 8, /* no rules were given, and the two sheets disagree */
  HITLOOM_ERROR_CANNOT_SWEEP = 9, /* only the `shapes` and `bounds` tests take a move */
  HITLOOM_ERROR_STALE = 10        /* a handle names no sprite of the world */
};

/* A short English phrase for `status`. Static; never NULL. */
HITLOOM_API const char *hitloom_status_text(HitloomStatus status);

/* Filled in on failure. Every `error` argument may be NULL. */
typedef struct {
  HitloomStatus status;
  uint32_t line, column; /* from 1, in characters; 0 when the fault has no place in a text */
  char message[1012];    /* UTF-8 and complete: "hero.hitloom.json:7:12: cause" */
} HitloomError;

/* Something in a file that does not stop it loading. */
typedef int32_t HitloomWarning;
enum {
  HITLOOM_WARNING_COMMENTS = 1, /* it has comments, which writing drops */
  HITLOOM_WARNING_SPELLING = 2, /* an unknown key is one letter from a known one */
  HITLOOM_WARNING_MASK = 3      /* a mask is damaged, and was left out */
};

typedef struct {
  size_t struct_size;
  /* Names the text in messages. Default: the path, or nothing. */
  const char *name;
  /* Both or neither. `allocate` aligns as malloc does, and may return NULL. */
  void *(*allocate)(void *user, size_t bytes);
  void (*release)(void *user, void *block);
  /* `message` lasts for the call. */
  void (*warn)(void *user, HitloomWarning warning, const char *message);
  /* Maps an English printf format to one with the same conversions, as gettext does. */
  const char *(*translate)(void *user, const char *format);
  void *user;
} HitloomOptions;

/* ---- Shapes ------------------------------------------------------------------------------ */

typedef struct {
  double x, y;
} HitloomVec2;

/* Spans x to x + w, so a whole-pixel rect covers pixels x to x + w - 1. */
typedef struct {
  double x, y, w, h;
} HitloomRect;

typedef struct {
  HitloomVec2 center;
  double radius;
} HitloomCircle;

/* All points within `radius` of the segment from a to b. The ends may be equal. */
typedef struct {
  HitloomVec2 a, b;
  double radius;
} HitloomCapsule;

/* Simple (it never crosses or touches itself), convex or not, in either winding. */
typedef struct {
  const HitloomVec2 *corners;
  size_t count;
} HitloomPolygon;

typedef int32_t HitloomShapeType;
enum {
  HITLOOM_RECT = 0,
  HITLOOM_CIRCLE = 1,
  HITLOOM_CAPSULE = 2,
  HITLOOM_POLYGON = 3,
  HITLOOM_POINT = 4
};

/* Sizes and radii are above zero; only a point has no area. */
typedef struct {
  HitloomShapeType type;
  union {
    HitloomRect rect;
    HitloomCircle circle;
    HitloomCapsule capsule;
    HitloomPolygon polygon;
    HitloomVec2 point;
  };
} HitloomShape;

typedef uint32_t HitloomFlip;
enum {
  HITLOOM_FLIP_X = 1, /* left and right change places */
  HITLOOM_FLIP_Y = 2
};

/* Where a frame stands. Flip, scale and angle apply about its origin, in that order. */
typedef struct {
  double x, y;  /* where the origin lands; within ±1e9 */
  double scale; /* uniform, up to 1024; 0 means 1 */
  double angle; /* degrees clockwise; multiples of 90 are exact */
  HitloomFlip flip;
} HitloomPose;

typedef int32_t HitloomRelation;
enum {
  HITLOOM_APART = 0,
  HITLOOM_TOUCHING = 1, /* in contact, with no shared interior */
  HITLOOM_OVERLAPPING = 2
};

/* How two shapes lie. */
typedef struct {
  HitloomRelation relation;
  double gap;         /* above zero exactly when apart */
  double depth;       /* above zero exactly when overlapping */
  HitloomVec2 normal; /* unit, from A to B; moving B by `depth` along it ends an overlap */
  HitloomVec2 point;  /* when apart, A's nearest point; B's is `gap` further along `normal` */
} HitloomMeasure;

/* "rect", "circle", "capsule", "polygon" or "point"; NULL for any other value. */
HITLOOM_API const char *hitloom_shape_type_name(HitloomShapeType type);

/* Says whether a sheet would accept `shape`, and why not. `options` may be NULL. */
HITLOOM_API HitloomStatus hitloom_shape_check(const HitloomShape *shape,
                                              const HitloomOptions *options, HitloomError *error);

/* The upright box around a valid shape. */
HITLOOM_API HitloomRect hitloom_shape_bounds(const HitloomShape *shape);

/* Writes `shape` as it stands in the world: the very geometry that queries test. A rect that
 * is not at a right angle becomes a polygon. A polygon in `posed` points into `corners`. */
HITLOOM_API HitloomStatus hitloom_shape_pose(const HitloomShape *shape, HitloomVec2 origin,
                                             const HitloomPose *pose,
                                             HitloomVec2 corners[HITLOOM_MAX_CORNERS],
                                             HitloomShape *posed);

/* How two valid shapes lie. Exact for quarter pixels in shapes of up to 1,024 px. Shapes are
 * not checked, for speed: an invalid one gives an arbitrary answer, but no crash. */
HITLOOM_API HitloomRelation hitloom_shapes_relate(const HitloomShape *a, const HitloomShape *b);

/* Whether two valid shapes touch or overlap, for tight loops. The answer is always that of
 * hitloom_shapes_relate(), whatever your compiler's flags, but the simplest cases may need no
 * call. It is not exported: bindings compare hitloom_shapes_relate() with HITLOOM_APART. */
static inline bool hitloom_shapes_meet(const HitloomShape *a, const HitloomShape *b) {
#if defined(__GNUC__) && defined(__SSE2_MATH__)
  if (a && b && a->type == HITLOOM_CIRCLE && b->type == HITLOOM_CIRCLE) {
    typedef double HitloomLanes __attribute__((__vector_size__(16)));
    HitloomLanes from = {a->circle.center.x, a->circle.center.y};
    HitloomLanes to = {b->circle.center.x, b->circle.center.y};
    double radius_a = a->circle.radius;
    double radius_b = b->circle.radius;

    /* Each empty statement fixes rounded values, so that no flag can fuse or reorder the sums. */
    __asm__("" : "+x"(from), "+x"(to), "+x"(radius_a), "+x"(radius_b));
    HitloomLanes squares = (from - to) * (from - to);
    __asm__("" : "+x"(squares));
    double distance_squared = squares[0] + squares[1];
    __asm__("" : "+x"(distance_squared));
    return distance_squared <= (radius_a + radius_b) * (radius_a + radius_b);
  }
#endif
  return hitloom_shapes_relate(a, b) != HITLOOM_APART;
}

/* The relation, with its distances. The depth is the shortest way out when both shapes
 * are convex. Otherwise it is a short one: out of the nearest wall, not round the outside. */
HITLOOM_API HitloomStatus hitloom_shapes_measure(const HitloomShape *a, const HitloomShape *b,
                                                 HitloomMeasure *measure);

/* ---- Pixels and masks -------------------------------------------------------------------- */

/* Whole pixels x to x + w - 1. */
typedef struct {
  int32_t x, y, w, h;
} HitloomArea;

/* Borrowed RGBA bytes with straight alpha, top row first. */
typedef struct {
  const uint8_t *rgba;
  int32_t width, height;
  size_t stride; /* bytes a row; 0 means 4 * width */
} HitloomPixels;

typedef int32_t HitloomRotation;
enum {
  HITLOOM_UPRIGHT = 0,
  HITLOOM_ROTATED_CW = 1, /* stored a quarter turn clockwise */
  HITLOOM_ROTATED_CCW = 2
};

/* How a frame's art is cut from its image. All zero: the whole image as it is. */
typedef struct {
  HitloomArea region; /* as stored; zero size means the whole image */
  HitloomRotation rotated;
  int32_t width, height;      /* untrimmed; zero means the upright region's */
  int32_t offset_x, offset_y; /* where the upright region sits in the untrimmed frame */
  HitloomFlip art_flip;       /* mirrors the art within the untrimmed frame */
} HitloomCut;

/* Fills in the defaults of `cut` for an image of this size. HITLOOM_ERROR_INVALID when the
 * region does not lie inside the image. */
HITLOOM_API HitloomStatus hitloom_cut_resolve(const HitloomCut *cut, int32_t image_width,
                                              int32_t image_height, HitloomCut *resolved);

/* Writes the upright, untrimmed frame: 4 * width * height bytes, by the resolved cut. */
HITLOOM_API HitloomStatus hitloom_cut_pixels(const HitloomCut *cut, const HitloomPixels *image,
                                             uint8_t *rgba);

/* The solid pixels of an upright frame. Immutable. */
typedef struct HitloomMask HitloomMask;

/* A pixel is solid when its alpha is at least `alpha` (1 to 255). `cut` and `options` may be
 * NULL. Release `*mask` with hitloom_mask_free(). */
HITLOOM_API HitloomStatus hitloom_mask_new(const HitloomPixels *image, const HitloomCut *cut,
                                           int32_t alpha, const HitloomOptions *options,
                                           HitloomMask **mask);

/* Copies a mask, such as one that a sheet owns. `options` may be NULL. */
HITLOOM_API HitloomStatus hitloom_mask_copy(const HitloomMask *source,
                                            const HitloomOptions *options, HitloomMask **mask);

/* Accepts NULL. Not for masks that a sheet owns. */
HITLOOM_API void hitloom_mask_free(HitloomMask *mask);

/* The tight box around the solid pixels; all zero when there are none. */
HITLOOM_API HitloomArea hitloom_mask_bounds(const HitloomMask *mask);

/* Whether the frame's pixel x, y is solid. False outside the frame. */
HITLOOM_API bool hitloom_mask_get(const HitloomMask *mask, int32_t x, int32_t y);

/* ---- Comparing masks ---------------------------------------------------------------------
 *
 * An offset x, y puts the top-left of B's frame on that pixel of A's frame. */

/* Whether a solid pixel of B lies on one of A. A NULL mask has none. */
HITLOOM_API bool hitloom_masks_hit(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                   int32_t y);

/* How many do. */
HITLOOM_API uint64_t hitloom_masks_count(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                         int32_t y);

/* Every offset at which two masks hit. Immutable, and independent of the masks. */
typedef struct HitloomOffsetMap HitloomOffsetMap;

/* Columns x to x + w - 1 of one row. */
typedef struct {
  int32_t x, w;
} HitloomSpan;

/* Takes a bit for each offset of its area. `options` may be NULL. Release `*map` with
 * hitloom_offset_map_free(); on failure it is NULL. */
HITLOOM_API HitloomStatus hitloom_offset_map_new(const HitloomMask *a, const HitloomMask *b,
                                                 const HitloomOptions *options,
                                                 HitloomOffsetMap **map);

/* This and the calls below take NULL as a map with no hits. */
HITLOOM_API void hitloom_offset_map_free(HitloomOffsetMap *map);

/* The tight box around the offsets that hit; all zero when none does. */
HITLOOM_API HitloomArea hitloom_offset_map_area(const HitloomOffsetMap *map);

/* What hitloom_masks_hit() says of this offset. */
HITLOOM_API bool hitloom_offset_map_get(const HitloomOffsetMap *map, int32_t x, int32_t y);

/* Returns how many unbroken spans of hits row `y` has, and writes the first `capacity` of them,
 * from left to right. There are at most (w + 1) / 2 in an area w wide. */
HITLOOM_API size_t hitloom_offset_map_spans(const HitloomOffsetMap *map, int32_t y,
                                            HitloomSpan *spans, size_t capacity);

/* ---- Rules ------------------------------------------------------------------------------- */

typedef int32_t HitloomTest;
enum {
  HITLOOM_TEST_SHAPES = 0,             /* a shape of A meets a shape of B */
  HITLOOM_TEST_BOUNDS = 1,             /* the tight boxes around the solid pixels meet */
  HITLOOM_TEST_PIXELS = 2,             /* a solid pixel lies on a solid pixel */
  HITLOOM_TEST_SHAPES_THEN_PIXELS = 3, /* both `shapes` and `pixels` hit */
  HITLOOM_TEST_PIXELS_IN_SHAPES = 4,   /* solid pixels coincide inside two shapes that meet */
  HITLOOM_TEST_LEADING_EDGE = 5        /* A's front edge is within B, and below B's top */
};

/* The file's spelling, such as "shapes-then-pixels"; NULL for an unknown test. */
HITLOOM_API const char *hitloom_test_name(HitloomTest test);

/* The reverse, in any letter case. Leaves `*test` alone when it returns false. */
HITLOOM_API bool hitloom_test_from_name(const char *name, HitloomTest *test);

/* Two kinds that may meet, in either order and any ASCII letter case. */
typedef struct {
  const char *a, *b;
} HitloomKindPair;

typedef struct {
  size_t struct_size;
  HitloomTest test;
  HitloomTest tile_test;        /* against tiles: HITLOOM_TEST_SHAPES or HITLOOM_TEST_BOUNDS */
  bool touching;                /* whether touching counts as meeting */
  const HitloomKindPair *pairs; /* NULL: all kinds meet. Otherwise only these, even if none. */
  size_t pair_count;
  const char *unknown; /* see "Descriptions" below */
} HitloomRules;

/* Whether `rules` let these two kinds meet. NULL rules let all. */
HITLOOM_API bool hitloom_rules_allow(const HitloomRules *rules, const char *kind_a,
                                     const char *kind_b);

/* Whether both let the same kinds meet, however their pairs are ordered. */
HITLOOM_API bool hitloom_rules_same_pairs(const HitloomRules *a, const HitloomRules *b);

/* ---- Descriptions ------------------------------------------------------------------------
 *
 * One struct describes each thing in a file, for reading and for building alike.
 *
 * `properties` is the user's data and `unknown` holds the keys that this version does not
 * know. Each is the text of a JSON object, or NULL, and is written back as it came. */

typedef struct HitloomSheet HitloomSheet;         /* one hitbox file */
typedef struct HitloomPart HitloomPart;           /* a name and a kind, shared by frames */
typedef struct HitloomFrame HitloomFrame;         /* one picture and its boxes */
typedef struct HitloomBox HitloomBox;             /* one shape, of any type, of one part */
typedef struct HitloomAnimation HitloomAnimation; /* frames in time */

typedef struct {
  size_t struct_size;
  int32_t alpha;             /* least alpha of a solid pixel; 0 means 128 */
  bool masks;                /* write masks even when the test needs none */
  double tick_rate;          /* ticks a second; 0 means 60 */
  const HitloomRules *rules; /* those it was tuned with; NULL when it states none */
  const char *source;        /* JSON text: where the frames came from; or NULL */
  const char *properties;
  const char *unknown;
} HitloomSheetDesc;

typedef struct {
  size_t struct_size;
  const char *file; /* relative to the hitbox file, with forward slashes */
  bool has_color_key;
  uint32_t color_key; /* 0xRRGGBB: pixels of this colour are clear */
  const char *properties;
  const char *unknown;
} HitloomImageDesc;

typedef struct {
  size_t struct_size;
  const char *name;
  const char *kind; /* NULL means "hurt"; kept in ASCII lower case */
  int32_t priority; /* contacts of higher parts come first */
  bool has_color;
  uint32_t color; /* 0xRRGGBB: tools draw it in this, and not in its kind's colour */
  bool unlisted;  /* only boxes name it; it stays out of the file while it has defaults */
  const char *properties;
  const char *unknown;
} HitloomPartDesc;

typedef struct {
  size_t struct_size;
  const char *name;
  const char *image;  /* an image's `file`; NULL means the first */
  const char *sprite; /* which of an atlas's sprites it belongs to, or NULL */
  HitloomCut cut;
  HitloomVec2 origin; /* from the top-left of the upright, untrimmed frame */
  bool has_bounds;
  HitloomArea bounds;      /* of the solid pixels; a mask brings its own */
  const HitloomMask *mask; /* or NULL */
  const char *fingerprint; /* of the pixels, for tools; or NULL */
  const char *properties;
  const char *unknown;
} HitloomFrameDesc;

typedef struct {
  size_t struct_size;
  const char *part; /* NULL means "body" */
  HitloomShape shape;
  const char *properties;
  const char *unknown;
} HitloomBoxDesc;

typedef struct {
  size_t struct_size;
  const char *name;
  bool loop;
  size_t loop_from; /* the step that a loop returns to, from 0 */
  const char *properties;
  const char *unknown;
} HitloomAnimationDesc;

#define HITLOOM_FOREVER (-1)

typedef struct {
  size_t struct_size;
  const char *frame;
  double duration; /* ms, or whole ticks; HITLOOM_FOREVER ticks never end */
  bool in_ticks;
  const char *properties;
  const char *unknown;
} HitloomStepDesc;

/* ---- Loading and writing ----------------------------------------------------------------- */

/* Reads a sheet from memory, keeping no reference to `text`. `options` may be NULL. On
 * failure `*sheet` is NULL. */
HITLOOM_API HitloomStatus hitloom_sheet_load(const void *text, size_t length,
                                             const HitloomOptions *options, HitloomSheet **sheet,
                                             HitloomError *error);

/* The same, from a file. It opens no images. */
HITLOOM_API HitloomStatus hitloom_sheet_load_file(const char *path, const HitloomOptions *options,
                                                  HitloomSheet **sheet, HitloomError *error);

/* Accepts NULL. */
HITLOOM_API void hitloom_sheet_free(HitloomSheet *sheet);

/* Gives masks and bounds to every frame of image number `image`, from decoded pixels, which
 * are not kept. This alone changes a sheet: call it before threads share one. On failure the
 * frames are as they were. */
HITLOOM_API HitloomStatus hitloom_sheet_set_pixels(HitloomSheet *sheet, size_t image,
                                                   const HitloomPixels *pixels,
                                                   HitloomError *error);

/* Takes the text of a file. Returns false to report HITLOOM_ERROR_IO. */
typedef bool (*HitloomWriteFunc)(void *user, const char *text, size_t length);

/* Calls `write` once with the whole canonical file, or not at all if a reader would refuse
 * it. */
HITLOOM_API HitloomStatus hitloom_sheet_write(const HitloomSheet *sheet, HitloomWriteFunc write,
                                              void *user, HitloomError *error);

/* ---- Reading a sheet ---------------------------------------------------------------------
 *
 * Each of these accepts NULL, and gives NULL or 0 for that, for an unknown name and for an
 * index out of range, so look-ups may be chained. */

/* The settings of the whole file. */
HITLOOM_API const HitloomSheetDesc *hitloom_sheet_desc(const HitloomSheet *sheet);
/* How many images it lists. */
HITLOOM_API size_t hitloom_sheet_image_count(const HitloomSheet *sheet);
/* An image by its place in the file, from 0. */
HITLOOM_API const HitloomImageDesc *hitloom_sheet_image(const HitloomSheet *sheet, size_t index);
/* How many parts it has, with those that only boxes name. */
HITLOOM_API size_t hitloom_sheet_part_count(const HitloomSheet *sheet);
/* A part by its index, from 0. */
HITLOOM_API const HitloomPart *hitloom_sheet_part(const HitloomSheet *sheet, size_t index);
/* The part of exactly this name. */
HITLOOM_API const HitloomPart *hitloom_sheet_find_part(const HitloomSheet *sheet, const char *name);
/* How many frames it has. */
HITLOOM_API size_t hitloom_sheet_frame_count(const HitloomSheet *sheet);
/* A frame by its place in the file, from 0. */
HITLOOM_API const HitloomFrame *hitloom_sheet_frame(const HitloomSheet *sheet, size_t index);
/* The frame of exactly this name. */
HITLOOM_API const HitloomFrame *hitloom_sheet_find_frame(const HitloomSheet *sheet,
                                                         const char *name);
/* How many animations it has. */
HITLOOM_API size_t hitloom_sheet_animation_count(const HitloomSheet *sheet);
/* An animation by its place in the file, from 0. */
HITLOOM_API const HitloomAnimation *hitloom_sheet_animation(const HitloomSheet *sheet,
                                                            size_t index);
/* The animation of exactly this name. */
HITLOOM_API const HitloomAnimation *hitloom_sheet_find_animation(const HitloomSheet *sheet,
                                                                 const char *name);

/* A part's name, kind, priority and colour. */
HITLOOM_API const HitloomPartDesc *hitloom_part_desc(const HitloomPart *part);

/* A frame's name, origin and art. */
HITLOOM_API const HitloomFrameDesc *hitloom_frame_desc(const HitloomFrame *frame);
/* How many shapes a frame has, of all parts. */
HITLOOM_API size_t hitloom_frame_box_count(const HitloomFrame *frame);
/* A box by its place in the frame, from 0. */
HITLOOM_API const HitloomBox *hitloom_frame_box(const HitloomFrame *frame, size_t index);

/* A box's shape, in pixels from the top-left of the upright, untrimmed frame. */
HITLOOM_API const HitloomBoxDesc *hitloom_box_desc(const HitloomBox *box);
/* The part that a box belongs to. */
HITLOOM_API const HitloomPart *hitloom_box_part(const HitloomBox *box);

/* An animation's name, and how it loops. */
HITLOOM_API const HitloomAnimationDesc *hitloom_animation_desc(const HitloomAnimation *animation);
/* How many steps one pass has. */
HITLOOM_API size_t hitloom_animation_step_count(const HitloomAnimation *animation);
/* A step by its place in the animation, from 0. */
HITLOOM_API const HitloomStepDesc *hitloom_animation_step(const HitloomAnimation *animation,
                                                          size_t index);

/* One pass through the steps, in ms; INFINITY when a step holds for ever. */
HITLOOM_API double hitloom_animation_duration(const HitloomAnimation *animation);

/* The frame shown this long after the start. A step owns its first moment and not its last.
 * Before the start it is the first step's, and after the end of an animation that does not
 * loop, the last's. NULL with no steps, or for a time that is not finite. */
HITLOOM_API const HitloomFrame *hitloom_animation_frame_at_ms(const HitloomAnimation *animation,
                                                              double ms);

/* The same by ticks of the sheet's `tick_rate`, with no rounding drift. */
HITLOOM_API const HitloomFrame *hitloom_animation_frame_at_tick(const HitloomAnimation *animation,
                                                                int64_t tick);

/* The index of the step that shows that frame. Where there is none it is the number of steps,
 * for which hitloom_animation_step() gives NULL. */
HITLOOM_API size_t hitloom_animation_step_at_ms(const HitloomAnimation *animation, double ms);

/* The same by ticks. */
HITLOOM_API size_t hitloom_animation_step_at_tick(const HitloomAnimation *animation, int64_t tick);

/* ---- Properties --------------------------------------------------------------------------
 *
 * The user's data by name, as in hitloom_box_property(contact.box_a, "damage").number. Names
 * match exactly. To list them all, parse the `properties` of a description. */

typedef int32_t HitloomValueType;
enum {
  HITLOOM_VALUE_NONE = 0, /* there is no such property, or an argument was NULL */
  HITLOOM_VALUE_NUMBER = 1,
  HITLOOM_VALUE_TEXT = 2,
  HITLOOM_VALUE_BOOLEAN = 3,
  HITLOOM_VALUE_JSON = 4 /* a list, an object or null */
};

/* Nothing is converted: `boolean` and `number` are zero for every other type. */
typedef struct {
  HitloomValueType type;
  bool boolean;
  double number;
  const char *text; /* the text itself; for other types their JSON; NULL for none */
} HitloomValue;

/* The box's own value, or else its part's. */
HITLOOM_API HitloomValue hitloom_box_property(const HitloomBox *box, const char *name);
/* The part's value, whatever its boxes say. */
HITLOOM_API HitloomValue hitloom_part_property(const HitloomPart *part, const char *name);
/* The frame's value, which its boxes do not inherit. */
HITLOOM_API HitloomValue hitloom_frame_property(const HitloomFrame *frame, const char *name);
/* The value of the whole file, which nothing inherits. */
HITLOOM_API HitloomValue hitloom_sheet_property(const HitloomSheet *sheet, const char *name);
/* The animation's value, which its steps do not inherit. */
HITLOOM_API HitloomValue hitloom_animation_property(const HitloomAnimation *animation,
                                                    const char *name);
/* The value of the step at `index`. */
HITLOOM_API HitloomValue hitloom_animation_step_property(const HitloomAnimation *animation,
                                                         size_t index, const char *name);

/* ---- Building a sheet --------------------------------------------------------------------
 *
 * A builder copies all that it is given. Its first failure sticks, and
 * hitloom_builder_finish() reports it, so the calls between need no checks. Things may be
 * named before they are added. */

typedef struct HitloomBuilder HitloomBuilder;

/* `options` may be NULL. Returns NULL when out of memory, which the other calls accept. */
HITLOOM_API HitloomBuilder *hitloom_builder_new(const HitloomOptions *options);
/* Gives the settings of the whole sheet. This and the calls below return the builder's status. */
HITLOOM_API HitloomStatus hitloom_builder_describe(HitloomBuilder *builder,
                                                   const HitloomSheetDesc *desc);
/* Lists an image. The first is that of every frame that names none. */
HITLOOM_API HitloomStatus hitloom_builder_add_image(HitloomBuilder *builder,
                                                    const HitloomImageDesc *desc);
/* Lists a part, whose name must be unique. */
HITLOOM_API HitloomStatus hitloom_builder_add_part(HitloomBuilder *builder,
                                                   const HitloomPartDesc *desc);
/* Starts a frame, whose name must be unique. Its mask is copied too. */
HITLOOM_API HitloomStatus hitloom_builder_add_frame(HitloomBuilder *builder,
                                                    const HitloomFrameDesc *desc);
/* Adds to the latest frame. */
HITLOOM_API HitloomStatus hitloom_builder_add_box(HitloomBuilder *builder,
                                                  const HitloomBoxDesc *desc);
/* Starts an animation, whose name must be unique. */
HITLOOM_API HitloomStatus hitloom_builder_add_animation(HitloomBuilder *builder,
                                                        const HitloomAnimationDesc *desc);
/* Adds to the latest animation. */
HITLOOM_API HitloomStatus hitloom_builder_add_step(HitloomBuilder *builder,
                                                   const HitloomStepDesc *desc);

/* Frees the builder, whatever the result. On failure `*sheet` is NULL. Pass NULL for `sheet`
 * to abandon the work. */
HITLOOM_API HitloomStatus hitloom_builder_finish(HitloomBuilder *builder, HitloomSheet **sheet,
                                                 HitloomError *error);

/* ---- Colliding two sprites --------------------------------------------------------------- */

/* A frame, standing somewhere. */
typedef struct {
  const HitloomFrame *frame;
  HitloomPose pose;
} HitloomSprite;

/* Two shapes that meet. */
typedef struct {
  const char *part_a, *part_b;     /* part names; "bounds" under the `bounds` test */
  const HitloomBox *box_a, *box_b; /* NULL under the `bounds` test */
  double depth;                    /* 0 when they only touch */
  HitloomVec2 normal;              /* unit, from A to B: move B by `depth` along it */
} HitloomContact;

typedef struct {
  bool hit;
  size_t contact_count; /* written to the caller's buffer */
  size_t contact_total; /* found; more than `contact_count` when the buffer was too small */
} HitloomVerdict;

/* Decides whether two sprites hit.
 *
 * NULL `rules` means those that the sheets state, or the defaults if neither does.
 *
 * The first `capacity` contacts are written in their stable order: higher summed priority,
 * then greater depth, then file order. `pixels` and `leading-edge` give none. With a
 * `capacity` of 0, `contacts` may be NULL, and the query stops at the first hit and counts
 * nothing.
 *
 * On failure the verdict is zeroed. A missing mask is HITLOOM_ERROR_NO_PIXELS, never a miss. */
HITLOOM_API HitloomStatus hitloom_collide(const HitloomSprite *a, const HitloomSprite *b,
                                          const HitloomRules *rules, HitloomVerdict *verdict,
                                          HitloomContact *contacts, size_t capacity);

typedef struct {
  bool found;                      /* false when no two shapes may meet */
  const HitloomBox *box_a, *box_b; /* NULL under the `bounds` test */
  HitloomMeasure measure;
} HitloomNearest;

/* Finds the nearest two shapes whose kinds may meet, or the deepest if any overlap. Under the
 * `bounds` test these are the two bounds. `rules` is as for hitloom_collide(). */
HITLOOM_API HitloomStatus hitloom_nearest(const HitloomSprite *a, const HitloomSprite *b,
                                          const HitloomRules *rules, HitloomNearest *nearest);

/* Counts the world pixels that are solid in both sprites. */
HITLOOM_API HitloomStatus hitloom_count_pixels(const HitloomSprite *a, const HitloomSprite *b,
                                               uint64_t *count);

/* Makes a mask of the world pixels that are solid in a sprite, however it is posed. The mask's
 * pixel 0, 0 is the world's pixel `*corner`. HITLOOM_ERROR_LIMIT when the posed art is larger
 * than HITLOOM_MAX_SIDE. `options` may be NULL. Release `*mask` with hitloom_mask_free(). */
HITLOOM_API HitloomStatus hitloom_sprite_mask(const HitloomSprite *sprite,
                                              const HitloomOptions *options, HitloomMask **mask,
                                              HitloomVec2 *corner);

/* The upright box around all of a sprite's posed shapes, which `leading-edge` tests. False
 * when it has none, or its pose is invalid. */
HITLOOM_API bool hitloom_sprite_outer_box(const HitloomSprite *sprite, HitloomRect *box);

/* Maps the centres of `count` world pixels, in `row` and `columns`, back to the frame pixels
 * that the pixel tests find there, so that art can be drawn just as it is tested. Each of
 * `pixels` holds whole numbers, and may lie outside the frame. */
HITLOOM_API HitloomStatus hitloom_sprite_sample(const HitloomSprite *sprite, int32_t row,
                                                const int32_t *columns, size_t count,
                                                HitloomVec2 *pixels);

#ifdef __cplusplus
}
#endif

#include "hitloom-motion.h"
#include "hitloom-trace.h"
#include "hitloom-world.h"

#endif
