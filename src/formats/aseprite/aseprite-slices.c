/* aseprite-slices.c: boxes and origins as slices, with a key wherever one changes. */
#include "base/base-work.h"
#include "formats/aseprite/aseprite-reel.h"
#include "formats/aseprite/aseprite-timeline.h"

#include <math.h>
#include <string.h>

typedef struct {
  guint shot;
  HitloomArea bounds; /* empty to hide it */
  const char *properties;
} Key;

/* The first box of a part on each frame, or the second, and so on. */
typedef struct {
  const HitloomPartDesc *part;
  guint rank; /* which of those, from 0 */
  GArray *keys;
  guint end; /* the shot after the last that showed it */
} Track;

typedef struct {
  Export *export;
  GPtrArray *tracks;   /* in order of first showing */
  GHashTable *by_part; /* a PartTracks for each name */
} Tracks;

typedef struct {
  const HitloomPartDesc *part;
  GPtrArray *tracks;
  guint shot, used; /* how many boxes it has had on that shot */
} PartTracks;

static void free_track(gpointer track) {
  g_array_unref(((Track *)track)->keys);
  g_free(track);
}

static void free_part_tracks(gpointer tracks) {
  g_ptr_array_unref(((PartTracks *)tracks)->tracks);
  g_free(tracks);
}

static int whole(double value) {
  return (int)floor(value + 0.5);
}

/* `export` is NULL for a frame whose losses have been told. */
static HitloomArea bounds_of(Export *export, const DocFrame *frame, const HitloomShape *shape) {
  HitloomRect rect = hitloom_shape_bounds(shape);
  HitloomArea area = {whole(rect.x), whole(rect.y)};

  area.w = MAX(whole(rect.x + rect.w) - area.x, 1);
  area.h = MAX(whole(rect.y + rect.h) - area.y, 1);
  if (export == NULL)
    return area;
  if (shape->type != HITLOOM_RECT)
    export_loss(export, frame->desc.name, _("A shape that is no rect becomes the box around it"));
  else if (area.x != rect.x || area.y != rect.y || area.w != rect.w || area.h != rect.h)
    export_loss(export, frame->desc.name, _("A box is rounded to whole pixels"));
  return area;
}

static Track *next_track(Tracks *tracks, const char *part, guint shot) {
  PartTracks *own = g_hash_table_lookup(tracks->by_part, part);

  own->used = own->shot == shot ? own->used : 0;
  own->shot = shot;
  if (own->used == own->tracks->len) {
    Track *track = g_new(Track, 1);

    *track = (Track){own->part, own->used, g_array_new(FALSE, FALSE, sizeof(Key))};
    g_ptr_array_add(own->tracks, track);
    g_ptr_array_add(tracks->tracks, track);
  }
  return own->tracks->pdata[own->used++];
}

static const Key *key_at(const Track *track, guint index) {
  return &g_array_index(track->keys, Key, index);
}

/* Hides it after it was last shown, if a shot has passed between that and `shot`. */
static void close_gap(Track *track, guint shot) {
  Key hidden = {track->end};

  if (track->keys->len > 0 && track->end < shot)
    g_array_append_val(track->keys, hidden);
}

static void show(Track *track, Key key) {
  close_gap(track, key.shot);

  const Key *last = track->keys->len > 0 ? key_at(track, track->keys->len - 1) : NULL;

  if (last == NULL || last->properties != key.properties ||
      memcmp(&last->bounds, &key.bounds, sizeof key.bounds) != 0)
    g_array_append_val(track->keys, key);
  track->end = key.shot + 1;
}

static gboolean has_one_set_of_properties(const Track *track) {
  for (guint i = 1; i < track->keys->len; i++)
    if (key_at(track, i)->bounds.w > 0 &&
        key_at(track, i)->properties != key_at(track, 0)->properties)
      return FALSE;
  return TRUE;
}

static json_t *color_of(const HitloomPartDesc *part) {
  static const char *const colors[][2] = {
      {"hit", "#ff0000ff"}, {"push", "#00c000ff"}, {"hurt", "#0000ffff"}};

  for (gsize i = 0; i < G_N_ELEMENTS(colors) && !part->has_color; i++)
    if (g_str_equal(part->kind, colors[i][0]))
      return json_string(colors[i][1]);
  return json_sprintf("#%06xff", part->has_color ? part->color : 0xFFC000);
}

static json_t *describe_track(const Track *track, const char *name) {
  json_t *slice = json_pack("{ss so}", "name", name, "color", color_of(track->part));
  json_t *keys = json_array();
  gboolean uniform = has_one_set_of_properties(track);

  if (uniform)
    ase_set_user_data(slice, key_at(track, 0)->properties);
  if (!g_str_equal(name, track->part->name))
    ase_set_extras(slice, json_pack("{ss}", "part", track->part->name));
  for (guint i = 0; i < track->keys->len; i++) {
    json_t *key = json_pack("{si so}", "frame", (int)key_at(track, i)->shot, "bounds",
                            ase_area(key_at(track, i)->bounds));
    json_t *extras = json_object();

    ase_set_properties(extras, uniform ? NULL : key_at(track, i)->properties);
    ase_set_extras(key, extras);
    json_array_append_new(keys, key);
  }
  json_object_set_new(slice, "keys", keys);
  return slice;
}

/* A slice of the whole frame, whose pivot is the origin. */
static json_t *describe_origins(const AseReel *reel, Export *export, const ExportArt *art,
                                const char *name) {
  json_t *keys = json_array();
  int last[4] = {0};

  for (guint i = 0; i < reel->shots->len; i++) {
    const HitloomFrameDesc *frame = &doc_frame(export->doc, ase_shot(reel, i)->frame)->desc;
    const HitloomCut *cut = &art->cells[ase_shot(reel, i)->frame].cut;
    const int now[] = {MAX(cut->width, 1), MAX(cut->height, 1), whole(frame->origin.x),
                       whole(frame->origin.y)};

    if (i < export->doc->frames->len && (now[2] != frame->origin.x || now[3] != frame->origin.y))
      export_loss(export, frame->name, _("An origin is rounded to whole pixels"));
    if (memcmp(now, last, sizeof now) != 0)
      json_array_append_new(keys, json_pack("{si so s{si si}}", "frame", (int)i, "bounds",
                                            ase_area((HitloomArea){0, 0, now[0], now[1]}), "pivot",
                                            "x", now[2], "y", now[3]));
    memcpy(last, now, sizeof now);
  }
  return json_pack("{ss ss s{sb} so}", "name", name, "color", "#808080ff", ASE_EXTRAS, "origin",
                   TRUE, "keys", keys);
}

/* Readers look slices up by name, so no two share one. A part's first slice has the best claim. */
static json_t *describe_all(const Tracks *tracks, const AseReel *reel, const ExportArt *art) {
  g_autoptr(ExportNames) names = export_names_new();
  g_autofree const char **chosen = g_new0(const char *, tracks->tracks->len + 1);
  json_t *slices = json_array();

  for (guint i = 0; i < tracks->tracks->len; i++) {
    const Track *track = tracks->tracks->pdata[i];

    chosen[i] = track->rank == 0 ? export_names_take(names, track->part->name) : NULL;
  }
  json_array_append_new(
      slices, describe_origins(reel, tracks->export, art, export_names_take(names, "origin")));
  for (guint i = 0; i < tracks->tracks->len; i++) {
    Track *track = tracks->tracks->pdata[i];

    close_gap(track, reel->shots->len);
    json_array_append_new(slices,
                          describe_track(track, chosen[i] != NULL
                                                    ? chosen[i]
                                                    : export_names_take(names, track->part->name)));
  }
  return slices;
}

json_t *ase_reel_slices(const AseReel *reel, Export *export, const ExportArt *art, GError **error) {
  const Doc *doc = export->doc;
  g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(free_track);
  g_autoptr(GHashTable) by_part = g_hash_table_new_full(NULL, NULL, NULL, free_part_tracks);
  Tracks tracks = {export, list, by_part};

  for (guint i = 0; i < doc->parts->len; i++) {
    PartTracks own = {doc_part(doc, i), g_ptr_array_new()};

    g_hash_table_insert(by_part, (gpointer)own.part->name, g_memdup2(&own, sizeof own));
  }
  for (guint shot = 0; shot < reel->shots->len; shot++) {
    const DocFrame *frame = doc_frame(doc, ase_shot(reel, shot)->frame);

    if (!base_work_step(shot, reel->shots->len)) {
      base_work_fail_cancelled(error);
      return NULL;
    }
    for (guint i = 0; i < frame->boxes->len; i++) {
      const HitloomBoxDesc *box = &doc_frame_box(frame, i)->desc;

      show(next_track(&tracks, box->part, shot),
           (Key){shot, bounds_of(shot < doc->frames->len ? export : NULL, frame, &box->shape),
                 box->properties});
    }
  }
  return describe_all(&tracks, reel, art);
}
