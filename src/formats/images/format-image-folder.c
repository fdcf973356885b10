#include "formats/images/format-image-folder.h"

#include "base/base-file.h"
#include "doc/doc-query.h"
#include "doc/doc-source.h"
#include "doc/edit-frames.h"
#include "formats/images/format-image-list.h"
#include "formats/images/format-image-names.h"
#include "formats/images/format-reslice.h"

#include <string.h>

typedef struct {
  Doc *draft;
  json_t *entries;
  GHashTable *added; /* the name for the frame of each new image, by its file; both the pool's */
} Following;

static const char *entry_file(const json_t *entry) {
  return json_string_value(json_object_get(entry, "file"));
}

static json_int_t entry_depth(const json_t *entry) {
  return entry_file(entry) != NULL ? json_integer_value(json_object_get(entry, "folder_depth")) : 0;
}

static HitloomImageDesc *image_at(const Doc *doc, guint index) {
  return &g_array_index(doc->images, HitloomImageDesc, index);
}

/* The count of images, when it is not listed. */
static guint find_image(const Doc *doc, const char *file) {
  guint index = 0;

  while (index < doc->images->len && g_strcmp0(image_at(doc, index)->file, file) != 0)
    index++;
  return index;
}

GStrv format_image_folders(const Doc *doc) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  GPtrArray *folders = g_ptr_array_new();

  for (gsize i = 0; i < json_array_size(entries); i++) {
    const json_t *entry = json_array_get(entries, i);

    if (entry_depth(entry) <= 0)
      continue;

    g_autofree char *folder = g_canonicalize_filename(entry_file(entry), doc->folder);

    for (json_int_t up = entry_depth(entry); up > 0 && folder[1] != '\0'; up--) {
      g_autofree char *inner = folder;

      folder = g_path_get_dirname(inner);
    }
    if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
      g_ptr_array_add(folders, g_steal_pointer(&folder));
  }
  g_ptr_array_add(folders, NULL);
  return (GStrv)g_ptr_array_free(folders, FALSE);
}

/* ---- The list of images ------------------------------------------------------------------ */

/* It goes beside the image of the entry at `beside`, and is sliced and keyed like that. */
static void add_image(Following *following, const FormatListedImage *listed, const char *file,
                      gsize beside, gboolean after) {
  Doc *draft = following->draft;
  json_t *entry = json_deep_copy(json_array_get(following->entries, beside));
  guint neighbour = MIN(find_image(draft, entry_file(entry)), draft->images->len - 1);
  HitloomImageDesc image = {sizeof image, file,
                            .has_color_key = image_at(draft, neighbour)->has_color_key,
                            .color_key = image_at(draft, neighbour)->color_key};

  json_object_del(entry, "digest");
  json_object_set_new(entry, "file", json_string(file));
  json_object_set_new(entry, "folder_depth", json_integer(listed->depth));
  json_array_insert_new(following->entries, beside + after, entry);
  g_array_insert_val(draft->images, neighbour + after, image);
  g_hash_table_insert(following->added, (gpointer)file, (gpointer)doc_intern(draft, listed->name));
}

static gsize find_entry(const json_t *entries, const char *file) {
  gsize index = 0;

  while (index < json_array_size(entries) &&
         g_strcmp0(entry_file(json_array_get(entries, index)), file) != 0)
    index++;
  return index;
}

static void add_new_images(Following *following, const GArray *listed) {
  Doc *draft = following->draft;
  const char *previous = NULL;

  for (guint i = 0; i < listed->len; i++) {
    const FormatListedImage *image = &g_array_index(listed, FormatListedImage, i);
    g_autofree char *absolute = base_path_absolute(image->path);
    g_autofree char *relative = base_path_relative(absolute, draft->folder);

    if (!g_utf8_validate(relative, -1, NULL))
      continue;

    const char *file = doc_intern(draft, relative);

    if (find_image(draft, file) == draft->images->len) {
      gsize beside = previous != NULL ? find_entry(following->entries, previous) : 0;

      add_image(following, image, file, MIN(beside, json_array_size(following->entries) - 1),
                previous != NULL);
    }
    previous = file;
  }
}

static void remove_lost_images(Following *following) {
  Doc *draft = following->draft;

  for (gsize i = json_array_size(following->entries); i-- > 0;) {
    const json_t *entry = json_array_get(following->entries, i);

    if (entry_depth(entry) <= 0)
      continue;

    g_autofree char *path = g_canonicalize_filename(entry_file(entry), draft->folder);
    guint image = find_image(draft, entry_file(entry));

    if (g_file_test(path, G_FILE_TEST_EXISTS))
      continue;
    if (image < draft->images->len)
      g_array_remove_index(draft->images, image);
    json_array_remove(following->entries, i);
  }
}

/* A frame that names no image means the first, which `was_first` may no longer be. */
static void repoint_frames(Doc *draft, const char *was_first) {
  for (guint i = 0; i < draft->frames->len; i++) {
    const char *named = doc_frame(draft, i)->desc.image;
    guint image = find_image(draft, named != NULL ? named : was_first);

    if (image == draft->images->len) {
      edit_unmatch_frame(draft, i);
      doc_modify_frame(draft, i)->desc.image = NULL;
    } else if (named == NULL && image > 0) {
      doc_modify_frame(draft, i)->desc.image = was_first;
    }
  }
}

/* ---- The frames of new images ------------------------------------------------------------ */

/* It goes before the first step whose frame comes later by name, and lasts as long. */
static void insert_step(DocAnimation *animation, const char *frame) {
  GArray *steps = g_array_copy(animation->steps);
  HitloomStepDesc step = {sizeof step, frame, FORMAT_IMAGE_STEP_MS};
  guint at = 0;

  for (gboolean earlier = TRUE; earlier && at < steps->len; at += earlier) {
    const HitloomStepDesc *other = &g_array_index(steps, HitloomStepDesc, at);

    earlier = format_names_compare(other->frame, frame) < 0;
    if (other->duration > 0) {
      step.duration = other->duration;
      step.in_ticks = other->in_ticks;
    }
  }
  g_array_insert_val(steps, at, step);
  animation->desc.loop_from += animation->desc.loop_from > 0 && at <= animation->desc.loop_from;
  g_array_unref(animation->steps);
  animation->steps = steps;
}

static void name_new_frame(Doc *draft, const Following *following, char **name) {
  guint index = doc_find_frame(draft, *name);
  const char *file = doc_frame(draft, index)->desc.image;

  if (file == NULL)
    file = image_at(draft, 0)->file;

  const char *stem = g_hash_table_lookup(following->added, file);

  if (stem == NULL)
    return;

  const json_t *entry = json_array_get(following->entries, find_entry(following->entries, file));
  g_autofree char *wanted = format_reslice_is_whole(entry)
                                ? g_strdup(stem)
                                : g_strconcat(stem, strrchr(*name, '_'), NULL);

  if (doc_find_frame(draft, wanted) < 0) {
    doc_modify_frame(draft, index)->desc.name = doc_intern(draft, wanted);
    g_free(*name);
    *name = g_steal_pointer(&wanted);
  }
}

static void animate_new_frames(Doc *draft, const GPtrArray *names) {
  int old_animations = (int)draft->animations->len;

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *series = format_names_series(names->pdata[i]);
    int animation = series != NULL ? doc_find_animation(draft, series) : -1;

    if (series != NULL && animation < 0)
      format_names_animate(draft, series);
    else if (series != NULL && animation < old_animations)
      insert_step(&g_array_index(draft->animations, DocAnimation, animation),
                  doc_intern(draft, names->pdata[i]));
  }
}

Doc *format_image_folder_sync(const Doc *doc, FormatsSyncReport *report, GError **error) {
  g_auto(GStrv) folders = format_image_folders(doc);

  if (folders[0] == NULL || doc->images->len == 0)
    return formats_sync(doc, report, error);

  g_autoptr(GArray) listed = format_image_list((const char *const *)folders, NULL, error);
  g_autoptr(Doc) draft = doc_draft(doc);
  g_autoptr(json_t) entries = doc_source_entries(doc);
  g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
  Following following = {draft, entries, added};

  formats_sync_report_clear(report);
  if (listed == NULL)
    return NULL;
  add_new_images(&following, listed);
  remove_lost_images(&following);
  if (g_hash_table_size(added) == 0 && draft->images->len == doc->images->len)
    return formats_sync(doc, report, error);
  repoint_frames(draft, image_at(doc, 0)->file);
  draft->settings.source = doc_source_text(draft, entries);

  Doc *synced = formats_sync(draft, report, error);

  if (synced == NULL)
    return NULL;

  GPtrArray *names = report->names[FORMATS_SYNC_NEW];

  for (guint i = 0; i < names->len; i++)
    name_new_frame(synced, &following, (char **)&names->pdata[i]);
  animate_new_frames(synced, names);
  report->unchanged = FALSE;
  return synced;
}
