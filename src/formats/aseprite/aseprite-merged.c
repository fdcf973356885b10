#include "formats/aseprite/aseprite-merged.h"

#define SEPARATORS " _-:#/."
/* Matching tags to frames compares each with each. */
#define MAX_COMPARISONS 10000000

/* Neighbouring frames whose names differ only in a last number. */
typedef struct {
  char *stem;
  int first, count;
  gboolean titled; /* it has a native file's extension, as the default names do */
  gboolean taken;
} Run;

static const HitloomFrameDesc *frame_at(const GArray *frames, int index) {
  return &g_array_index(frames, HitloomFrameDesc, index);
}

static void trim_end(char *text, const char *characters) {
  for (gsize length = strlen(text); length && strchr(characters, text[length - 1]);)
    text[--length] = '\0';
}

static Run run_of(const char *name, int index) {
  Run run = {g_strdup(name), index, 1};
  char *dot = strrchr(run.stem, '.');
  run.titled = dot && (!g_ascii_strcasecmp(dot, ".ase") || !g_ascii_strcasecmp(dot, ".aseprite"));
  if (run.titled)
    *dot = '\0';
  trim_end(run.stem, "0123456789");
  trim_end(run.stem, SEPARATORS);
  return run;
}

static void run_clear(gpointer run) {
  g_free(((Run *)run)->stem);
}

static GArray *find_runs(const GArray *frames) {
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
  g_array_set_clear_func(runs, run_clear);
  for (int i = 0; i < (int)frames->len; i++) {
    Run run = run_of(frame_at(frames, i)->name, i);
    Run *last = runs->len ? &g_array_index(runs, Run, runs->len - 1) : NULL;
    if (last && g_str_equal(last->stem, run.stem)) {
      last->count++;
      run_clear(&run);
    } else {
      g_array_append_val(runs, run);
    }
  }
  return runs;
}

/* ---- Where sprites start ---- */

static gboolean is_named_for(const Run *run, const AseTag *tag) {
  if (run->count != (gint64)tag->to - tag->from + 1 || tag->from < 0 || run->first < tag->from ||
      !*tag->name || !g_str_has_suffix(run->stem, tag->name))
    return FALSE;
  gsize before = strlen(run->stem) - strlen(tag->name);
  return !before || strchr(SEPARATORS, run->stem[before - 1]);
}

/* The first frame of the tag's sprite, when some frames are named for the tag; otherwise -1. */
static int start_by_name(GArray *runs, const AseTag *tag, int earliest) {
  for (guint i = 0; i < runs->len; i++) {
    Run *run = &g_array_index(runs, Run, i);
    if (!run->taken && is_named_for(run, tag) && run->first - tag->from >= earliest) {
      run->taken = TRUE;
      return run->first - tag->from;
    }
  }
  return -1;
}

/* Default names are "title (layer) #tag 3.aseprite", the middle two being optional. */
static gsize title_length(const Run *run) {
  const char *tag = strstr(run->stem, " #");
  return tag ? (gsize)(tag - run->stem) : strlen(run->stem);
}

static void mark_titles_and_sizes(const GArray *frames, const GArray *runs, guint8 *starts) {
  for (guint i = 1; i < runs->len; i++) {
    const Run *run = &g_array_index(runs, Run, i), *before = run - 1;
    const HitloomCut *cut = &frame_at(frames, run->first)->cut;
    const HitloomCut *cut_before = &frame_at(frames, run->first - 1)->cut;
    gboolean retitled = title_length(run) != title_length(before) ||
                        strncmp(run->stem, before->stem, title_length(run)) != 0;
    if ((run->titled && retitled && !run->taken && !before->taken) ||
        cut->width != cut_before->width || cut->height != cut_before->height)
      starts[run->first] = TRUE;
  }
}

/* What the names of frames `first` to `last` share. */
static char *sprite_name(const GArray *frames, int first, int last) {
  Run run = run_of(frame_at(frames, first)->name, first);
  const char *other = frame_at(frames, last)->name;
  gsize shared = 0;
  while (run.stem[shared] && run.stem[shared] == other[shared])
    shared++;
  while (shared && run.stem[shared] && !strchr(SEPARATORS, run.stem[shared]))
    shared--;
  if (shared)
    run.stem[shared] = '\0';
  trim_end(run.stem, SEPARATORS);
  return run.stem;
}

static GPtrArray *cut_at(const AseTimeline *whole, const GArray *frames, const guint8 *starts) {
  GPtrArray *sprites = g_ptr_array_new_with_free_func((GDestroyNotify)ase_timeline_free);
  int count = (int)frames->len;
  for (int first = 0, end; first < count; first = end) {
    for (end = first + 1; end < count && !starts[end];)
      end++;
    g_autofree char *name = end - first < count ? sprite_name(frames, first, end - 1) : NULL;
    AseTimeline *sprite = ase_timeline_new(name && *name ? name : whole->name);
    sprite->first = first;
    g_array_append_vals(sprite->moments, ase_moment(whole, first), end - first);
    for (int i = first; i < end; i++)
      json_incref(ase_moment(whole, i)->properties);
    g_ptr_array_add(sprites, sprite);
  }
  return sprites;
}

/* ---- Whose tags and slices they are ---- */

static AseTimeline *sprite_at(const GPtrArray *sprites, guint index) {
  return sprites->pdata[index];
}

/* Whether these are the layers of one sprite, exported apart. */
static gboolean are_layers(const GPtrArray *sprites) {
  const AseTimeline *first = sprite_at(sprites, 0);
  const char *bracket = strstr(first->name, " (");
  for (guint i = 1; bracket && i < sprites->len; i++)
    if (strncmp(sprite_at(sprites, i)->name, first->name, bracket - first->name + 2) != 0 ||
        sprite_at(sprites, i)->moments->len != first->moments->len)
      return FALSE;
  return bracket != NULL;
}

static void share_all(const AseTimeline *whole, AseTimeline *sprite) {
  for (guint i = 0; i < whole->tags->len; i++)
    g_ptr_array_add(sprite->tags, g_rc_box_acquire(whole->tags->pdata[i]));
  for (guint i = 0; i < whole->slices->len; i++)
    g_ptr_array_add(sprite->slices, g_rc_box_acquire(whole->slices->pdata[i]));
}

/* The first sprite from `from` on that has this frame, or else `fallback`. */
static guint first_with_frame(const GPtrArray *sprites, guint from, gint64 frame, guint fallback) {
  for (guint i = from; i < sprites->len; i++)
    if (frame < sprite_at(sprites, i)->moments->len)
      return i;
  return fallback;
}

/* Tags are listed sprite by sprite, in the order of their first frames. */
static void deal_tags(Import *import, const AseTimeline *whole, const int *tag_starts,
                      const GPtrArray *sprites) {
  guint at = 0;
  gboolean guessed = FALSE, every_sprite = TRUE;
  for (guint i = 0; i < whole->tags->len; i++) {
    AseTag *tag = whole->tags->pdata[i];
    if (tag_starts[i] < 0) {
      gboolean restarts = i && tag->from <= ((AseTag *)whole->tags->pdata[i - 1])->from;
      at = first_with_frame(sprites, at + restarts, tag->to, at);
      guessed = TRUE;
    } else {
      for (at = 0; sprite_at(sprites, at)->first != tag_starts[i];)
        at++;
    }
    g_ptr_array_add(sprite_at(sprites, at)->tags, g_rc_box_acquire(tag));
  }
  for (guint i = 0; i < sprites->len; i++)
    every_sprite = every_sprite && sprite_at(sprites, i)->tags->len;
  if (guessed && !every_sprite)
    import_warn(import, _("it holds several sprites and does not say whose each tag is; they are "
                          "dealt out in order"));
}

/* Slices are listed sprite by sprite too, and a name that comes again suggests the next. */
static void deal_slices(Import *import, const AseTimeline *whole, const GPtrArray *sprites) {
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  guint at = 0;
  for (guint i = 0; i < whole->slices->len; i++) {
    AseSlice *slice = whole->slices->pdata[i];
    gint64 last = 0;
    for (guint k = 0; k < slice->keys->len; k++)
      last = MAX(last, g_array_index(slice->keys, AseKey, k).frame);
    guint next =
        first_with_frame(sprites, at + g_hash_table_contains(names, slice->name), last, at);
    if (next != at)
      g_hash_table_remove_all(names);
    at = next;
    g_hash_table_add(names, slice->name);
    g_ptr_array_add(sprite_at(sprites, at)->slices, g_rc_box_acquire(slice));
    import_warn(import,
                _("it holds several sprites and does not say whose slice “%s” is; it goes "
                  "to “%s”"),
                slice->name, sprite_at(sprites, at)->name);
  }
}

GPtrArray *ase_split_sprites(Import *import, const AseTimeline *whole, const GArray *frames) {
  g_autoptr(GArray) runs = find_runs(frames);
  g_autofree guint8 *starts = g_malloc0(frames->len);
  g_autofree int *tag_starts = g_new(int, whole->tags->len + 1);
  if ((gint64)runs->len * (whole->tags->len + whole->slices->len) > MAX_COMPARISONS) {
    import_warn(import, _("it has too many tags and slices to tell its sprites apart"));
    g_array_set_size(runs, 0);
  }
  int earliest = 0;
  for (guint i = 0; i < whole->tags->len; i++) {
    tag_starts[i] = start_by_name(runs, whole->tags->pdata[i], earliest);
    earliest = MAX(earliest, tag_starts[i]);
    starts[earliest] = TRUE;
  }
  mark_titles_and_sizes(frames, runs, starts);

  GPtrArray *sprites = cut_at(whole, frames, starts);
  if (sprites->len == 1 || are_layers(sprites)) {
    for (guint i = 0; i < sprites->len; i++)
      share_all(whole, sprite_at(sprites, i));
  } else {
    deal_tags(import, whole, tag_starts, sprites);
    deal_slices(import, whole, sprites);
  }
  return sprites;
}
