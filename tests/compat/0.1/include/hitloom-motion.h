/* hitloom-motion.h: sweeps, tile maps, moving with a response, and debug drawing.
 * Include hitloom.h, which includes this.
 *
 * Nothing here allocates, or keeps a pointer after it returns. A move is a straight line in
 * pixels, within ±1e9 on each axis, during which nothing turns; time runs from 0 to 1 along it.
 * NULL where it is not allowed, NaN, and values out of range are HITLOOM_ERROR_INVALID. On any
 * failure the result is zeroed. */
#ifndef HITLOOM_MOTION_H
#define HITLOOM_MOTION_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Sweeps ------------------------------------------------------------------------------ */

/* The first moment at which two moving shapes meet. All zero when they never do. */
typedef struct {
  bool hit;
  double time;        /* 0 when they meet at the start */
  HitloomVec2 normal; /* unit, from A to B */
  HitloomVec2 point;  /* lies in both shapes at `time` */
} HitloomImpact;

/* Sweeps two valid shapes. Unless `touching` counts, they must come to overlap: sliding along an
 * edge, grazing a corner and arriving flush are misses. For a ray, let A be a point. */
HITLOOM_API HitloomStatus hitloom_shapes_sweep(const HitloomShape *a, HitloomVec2 move_a,
                                               const HitloomShape *b, HitloomVec2 move_b,
                                               bool touching, HitloomImpact *impact);

typedef struct {
  bool hit;             /* anywhere along the move */
  double time;          /* of the first contact; 0 when they meet at the start, or never */
  size_t contact_count; /* written to the caller's buffer */
  size_t contact_total; /* found; more than `contact_count` when the buffer was too small */
} HitloomSweepVerdict;

/* hitloom_collide() along a move, which starts at the sprites' poses. The contacts are those of
 * the first moment, so they have no depth unless the sprites start in overlap.
 *
 * `rules`, `contacts`, `capacity` and the errors are as for hitloom_collide(). A test other than
 * `shapes` or `bounds` is HITLOOM_ERROR_CANNOT_SWEEP. */
HITLOOM_API HitloomStatus hitloom_sweep(const HitloomSprite *a, HitloomVec2 move_a,
                                        const HitloomSprite *b, HitloomVec2 move_b,
                                        const HitloomRules *rules, HitloomSweepVerdict *verdict,
                                        HitloomContact *contacts, size_t capacity);

/* ---- Tile maps --------------------------------------------------------------------------- */

/* A cell is a tile id, 0 for none, and flips with the bits and the meaning that Tiled gives them:
 * the diagonal flip exchanges x and y, and comes first. All are about the cell's centre. */
#define HITLOOM_CELL_ID 0x0FFFFFFFU
#define HITLOOM_CELL_FLIP_DIAGONAL 0x20000000U
#define HITLOOM_CELL_FLIP_Y 0x40000000U
#define HITLOOM_CELL_FLIP_X 0x80000000U

typedef uint32_t HitloomTileFlags;
enum {
  HITLOOM_TILE_NOT_SOLID = 1 /* it blocks no move, but overlaps are reported: water, a ladder */
};

/* What a tile id stands for. All zero: a solid square. */
typedef struct {
  /* If this has shapes, they are the tile, with the frame's top-left on the cell's. Otherwise the
   * tile is its whole cell. May be NULL. */
  const HitloomFrame *frame;
  HitloomTileFlags flags;
} HitloomTile;

/* The caller owns this and its arrays, and may change them between calls. All outside the map is
 * empty. The map must lie within ±1e9. */
typedef struct {
  size_t struct_size;
  int32_t columns, rows;
  HitloomVec2 tile_size;    /* from 1/16 px */
  HitloomVec2 position;     /* of the top-left corner */
  const uint32_t *cells;    /* columns * rows, top row first */
  const HitloomTile *tiles; /* by id, so the first is unused; ids past the end are solid squares */
  size_t tile_count;
  double overhang; /* the most that any tile's shapes reach out of its cell, in pixels */
} HitloomTileMap;

/* A tile that a sprite meets, by the deepest pair of their shapes. */
typedef struct {
  int32_t column, row;
  uint32_t cell;
  bool solid;
  HitloomContact contact; /* A is the sprite; a whole square is part "tile", with no box */
} HitloomTileContact;

/* Finds the tiles that a sprite meets, solid or not, and writes the first `capacity`, row by row.
 * With a `capacity` of 0, `contacts` may be NULL, and the query stops at the first and counts
 * nothing. Each normal and depth is of one tile; hitloom_move() finds the way out of a wall.
 *
 * Only the sprite's shapes of `kind` count; NULL means all. Of `rules`, `tile_test` and `touching`
 * apply; NULL means those of the sprite's sheet. Under `bounds`, `kind` does not matter, and a
 * frame with no bounds is HITLOOM_ERROR_NO_PIXELS. */
HITLOOM_API HitloomStatus hitloom_collide_tiles(const HitloomSprite *sprite, const char *kind,
                                                const HitloomTileMap *map,
                                                const HitloomRules *rules, HitloomVerdict *verdict,
                                                HitloomTileContact *contacts, size_t capacity);

/* ---- Moving with a response -------------------------------------------------------------- */

typedef int32_t HitloomResponse;
enum {
  HITLOOM_RESPONSE_NONE = 0,   /* passes through, and reports the first thing in its way */
  HITLOOM_RESPONSE_STOP = 1,   /* ends at the first contact, with no velocity */
  HITLOOM_RESPONSE_BOUNCE = 2, /* is mirrored, and goes on at the same speed */
  HITLOOM_RESPONSE_SLIDE = 3   /* loses the velocity into the surface, and goes on along it */
};

/* "none", "stop", "bounce" or "slide"; NULL for any other value. */
HITLOOM_API const char *hitloom_response_name(HitloomResponse response);

#define HITLOOM_MAX_MOVE_HITS 64 /* a move ends early at this many */

typedef struct {
  size_t struct_size;
  HitloomVec2 velocity; /* the whole move, in pixels */
  HitloomResponse response;
  const char *kind;            /* the sprite's shapes that are blocked, as "push"; NULL: all */
  const HitloomTileMap *map;   /* or NULL */
  const HitloomSprite *solids; /* they stand still; the moving sprite is skipped, by address */
  size_t solid_count;
  const char *solid_kind; /* the shapes of `solids` that block; NULL: all */
  /* Tiles are met by `tile_test`, and `solids` by `test`. NULL means those of the sprite's sheet.
   * `pairs` and `touching` do not apply: a sprite may always rest on a thing and run along it. */
  const HitloomRules *rules;
} HitloomMove;

/* Something that a move ran into. */
typedef struct {
  double time;
  HitloomVec2 position;       /* of the sprite, then */
  HitloomVec2 point;          /* where they met */
  const HitloomSprite *solid; /* one of `solids`; NULL for a tile */
  int32_t column, row;        /* of a tile */
  uint32_t cell;              /* 0 for a sprite */
  HitloomContact contact;     /* A is the moving sprite, so a floor's normal is 0, 1 */
} HitloomMoveHit;

/* Where the things that were hit lie. A slope of up to 45 degrees is a floor or a ceiling. */
typedef uint32_t HitloomSides;
enum {
  HITLOOM_SIDE_LEFT = 1,
  HITLOOM_SIDE_RIGHT = 2,
  HITLOOM_SIDE_ABOVE = 4,
  HITLOOM_SIDE_BELOW = 8 /* it is on the ground */
};

typedef struct {
  HitloomVec2 position; /* the new x and y of the pose */
  HitloomVec2 velocity; /* for the next move */
  HitloomSides sides;
  bool started_inside; /* by more than 0.001 px; less is mended without a word */
  HitloomVec2 way_out; /* if so, the shortest move clear of all that is solid */
  size_t hit_count;    /* written to the caller's buffer */
  size_t hit_total;    /* found; more than `hit_count` when the buffer was too small */
} HitloomMoveResult;

/* Works out where a sprite ends among solid tiles and sprites. The sprite is not changed. The
 * first `capacity` hits are written in order of time; with none, `hits` may be NULL.
 *
 * A sprite that starts inside something takes `way_out` first and moves on from there, unless the
 * response is `none`. That way is exact out of one convex shape, and for a rect up to 64 tiles
 * deep in whole squares. Otherwise it is the best of a search, which may miss a narrow pocket.
 *
 * With `solids`, a test other than `shapes` or `bounds` is HITLOOM_ERROR_CANNOT_SWEEP. Under
 * `bounds`, a frame with no bounds is HITLOOM_ERROR_NO_PIXELS. */
HITLOOM_API HitloomStatus hitloom_move(const HitloomSprite *sprite, const HitloomMove *move,
                                       HitloomMoveResult *result, HitloomMoveHit *hits,
                                       size_t capacity);

/* ---- Debug drawing ----------------------------------------------------------------------- */

typedef uint32_t HitloomDrawRole;
enum {
  HITLOOM_DRAW_SHAPE = 1,   /* a box of a sprite */
  HITLOOM_DRAW_BOUNDS = 2,  /* what the `bounds` test takes */
  HITLOOM_DRAW_ORIGIN = 4,  /* a point */
  HITLOOM_DRAW_CONTACT = 8, /* a point in both shapes */
  HITLOOM_DRAW_TILE = 16,   /* a tile's square, or one of its shapes */
  HITLOOM_DRAW_ALL = 0xFFFF
};

/* One thing to draw. Fields that its role has no use for are zero. */
typedef struct {
  size_t struct_size;
  HitloomDrawRole role;
  HitloomShape shape;            /* in the world, just as queries test it */
  const char *part, *kind;       /* of `box`; with no box, "" */
  const HitloomBox *box;         /* or NULL */
  const HitloomContact *contact; /* of a contact, for its normal, depth and parts */
  int32_t column, row;           /* of a tile */
  uint32_t cell;
  bool solid;
} HitloomDrawItem;

/* `item` and a polygon's corners last for the call. */
typedef void (*HitloomDrawFunc)(void *user, const HitloomDrawItem *item);

/* Draws those of a sprite's bounds (if it has any), shapes and origin that are in `roles`, in that
 * order. */
HITLOOM_API HitloomStatus hitloom_draw_sprite(const HitloomSprite *sprite, HitloomDrawRole roles,
                                              HitloomDrawFunc draw, void *user);

/* Draws contacts that were found between these sprites. If their shapes are now apart, the point
 * is A's nearest to B. A contact with a box of another frame is HITLOOM_ERROR_INVALID. */
HITLOOM_API HitloomStatus hitloom_draw_contacts(const HitloomSprite *a, const HitloomSprite *b,
                                                const HitloomContact *contacts, size_t count,
                                                HitloomDrawFunc draw, void *user);

/* Draws the tiles whose cells, with the map's overhang, meet `view`, row by row. A NULL `view`
 * means all. */
HITLOOM_API HitloomStatus hitloom_draw_tiles(const HitloomTileMap *map, const HitloomRect *view,
                                             HitloomDrawFunc draw, void *user);

#ifdef __cplusplus
}
#endif

#endif
