/* A character's states count on its actions and on the numbers of their elements, so none of the
 * AIR's own is removed, added or moved. */
#include "formats/mugen/air-merge.h"

#include "base/base-work.h"
#include "doc/edit-frames.h"
#include "formats/mugen/air-patch.h"
#include "formats/mugen/air-source.h"

enum {
  FIRST_NEW_ACTION = 10000 /* above those that MUGEN gives a meaning */
};

typedef struct {
  const AirSheet *sheet;
  Export *export;
  const Doc *doc;
  AirSource source;
  AirText *text;
  GPtrArray *names;       /* air_source_frame_name() of each frame */
  GHashTable *originals;  /* DocFrame, by such a name */
  GHashTable *animations; /* DocAnimation, by the AirAction that it stands for */
  GPtrArray *added;       /* DocAnimation that stand for none */
  GHashTable *written;    /* the DocFrame that have an element */
} Merge;

static void merge_clear(Merge *merge) {
  air_source_clear(&merge->source);
  g_clear_pointer(&merge->text, air_text_free);
  g_ptr_array_unref(merge->names);
  g_hash_table_unref(merge->originals);
  g_hash_table_unref(merge->animations);
  g_ptr_array_unref(merge->added);
  g_hash_table_unref(merge->written);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, merge_clear)

static const DocFrame *step_frame(const Merge *merge, const DocAnimation *animation, guint step) {
  return doc_frame(merge->doc, air_sheet_step_frame(merge->sheet, animation, step));
}

static const char *step_name(const Merge *merge, const DocAnimation *animation, guint step) {
  return merge->names->pdata[air_sheet_step_frame(merge->sheet, animation, step)];
}

/* ---- What stands for what ---- */

static void index_frames(Merge *merge) {
  for (guint i = 0; i < merge->doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(merge->doc, i);
    const char *name = air_source_frame_name(merge->doc, frame);

    g_ptr_array_add(merge->names, (gpointer)name);
    if (!doc_frame_is_unmatched(frame) &&
        (name == frame->desc.name || !g_hash_table_contains(merge->originals, name)))
      g_hash_table_insert(merge->originals, (gpointer)name, (gpointer)frame);
  }
}

/* Whether each step shows the frame of the element in its place, or a copy of that. */
static gboolean steps_agree(const Merge *merge, const DocAnimation *animation,
                            const AirAction *action) {
  if (animation == NULL || animation->steps->len != action->plays->elements->len)
    return FALSE;
  for (guint i = 0; i < animation->steps->len; i++) {
    const AirElement *element = air_element(action->plays, i);
    const char *name = step_name(merge, animation, i);

    if (!g_str_equal(name, element->frame) && g_strcmp0(name, element->label) != 0)
      return FALSE;
  }
  return TRUE;
}

/* `spare` has the actions that no animation is named after, by their first frames. */
static void place_animation(Merge *merge, const DocAnimation *animation, GHashTable *spare) {
  const char *name = animation->desc.name;
  const AirAction *action = g_hash_table_lookup(spare, step_name(merge, animation, 0));
  int number = 0;

  if (!air_name_is_number(name, &number) && action != NULL &&
      steps_agree(merge, animation, action)) {
    g_hash_table_remove(spare, step_name(merge, animation, 0));
    g_hash_table_insert(merge->animations, (gpointer)action, (gpointer)animation);
    export_loss(merge->export, name,
                _("A renamed animation keeps its action’s number, and its name is lost"));
  } else if (json_object_get(merge->source.given, name) != NULL &&
             json_equal(json_object_get(merge->source.given, name),
                        json_object_get(merge->source.ours, name))) {
    air_source_yields(&merge->source, name, FALSE, TRUE); /* the AIR has dropped it */
  } else if (air_name_is_number(name, &number) &&
             air_find_action(merge->source.air, number) != NULL) {
    export_loss(merge->export, name, _("An animation is left out, since another has its number"));
  } else {
    g_ptr_array_add(merge->added, (gpointer)animation);
  }
}

static void match_animations(Merge *merge) {
  const Air *air = merge->source.air;
  g_autoptr(GHashTable) unmatched = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) spare = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < merge->doc->animations->len; i++)
    if (doc_animation(merge->doc, i)->steps->len > 0)
      g_hash_table_insert(unmatched, (gpointer)doc_animation(merge->doc, i)->desc.name,
                          (gpointer)doc_animation(merge->doc, i));
  for (guint i = 0; i < air->actions->len; i++) {
    AirAction *action = air->actions->pdata[i];
    gpointer animation = NULL;

    if (!air_action_counts(air, action))
      continue;
    if (g_hash_table_steal_extended(unmatched, action->name, NULL, &animation))
      g_hash_table_insert(merge->animations, action, animation);
    else
      g_hash_table_insert(spare, (gpointer)air_element(action->plays, 0)->frame, action);
  }
  for (guint i = 0; i < merge->doc->animations->len; i++)
    if (g_hash_table_contains(unmatched, doc_animation(merge->doc, i)->desc.name))
      place_animation(merge, doc_animation(merge->doc, i), spare);
}

/* ---- Wishes ---- */

/* For an animation that is written anew. Each step has the sprite of its frame's element. */
static AirWish *wish_for_animation(Merge *merge, const DocAnimation *animation) {
  static const AirElement no_sprite = {.group = -1};
  AirWish *wish = air_wish_new();

  for (guint i = 0; i < animation->steps->len; i++) {
    const DocFrame *frame = step_frame(merge, animation, i);
    const char *name = step_name(merge, animation, i);
    const AirElement *model = g_hash_table_lookup(merge->source.air->by_frame, name);
    AirElement *element =
        &air_sheet_add_element(merge->sheet, wish, model != NULL ? model : &no_sprite, frame)
             ->element;

    element->label = name;
    g_hash_table_add(merge->written, (gpointer)frame);
    if (model != NULL)
      air_source_place_sprite(&merge->source, element, frame);
    else
      export_loss(merge->export, frame->desc.name,
                  _("A frame that is not from the AIR has no sprite"));
  }
  air_sheet_set_times(merge->sheet, wish, animation);
  air_sheet_set_effects(merge->sheet, wish, animation);
  return wish;
}

static AirWish *wish_as_it_is(const AirAction *played) {
  AirWish *wish = air_wish_new();

  for (guint i = 0; i < played->elements->len; i++) {
    AirElement *element = &air_wish_add(wish, air_element(played, i))->element;

    element->label = element->label != NULL ? element->label : element->frame;
  }
  wish->loop_start = played->loop_start;
  return wish;
}

static gboolean is_edited(const Merge *merge, const DocAnimation *animation) {
  return !json_equal(json_object_get(merge->source.given, animation->desc.name),
                     json_object_get(merge->source.ours, animation->desc.name));
}

static json_t *step_properties(const DocAnimation *animation, guint step) {
  const char *text = g_array_index(animation->steps, HitloomStepDesc, step).properties;

  return json_loads(text != NULL ? text : "{}", JSON_DECODE_INT_AS_REAL, NULL);
}

static void report_properties(const Merge *merge, const DocAnimation *animation,
                              const AirAction *action) {
  const DocAnimation *theirs = g_hash_table_lookup(merge->source.animations, action->name);

  for (guint i = 0; theirs != NULL && i < MIN(theirs->steps->len, animation->steps->len); i++) {
    g_autoptr(json_t) wanted = step_properties(animation, i);
    g_autoptr(json_t) held = step_properties(theirs, i);

    if (!json_equal(wanted, held) && is_edited(merge, animation))
      export_loss(merge->export, animation->desc.name,
                  _("Changes to a step’s properties are left out"));
  }
}

static void merge_times(const Merge *merge, AirWish *wish, const DocAnimation *animation,
                        const AirAction *action) {
  g_autoptr(AirWish) theirs = wish_as_it_is(action->plays);
  g_autoptr(AirWish) ours = wish_as_it_is(action->plays);

  air_sheet_set_times(merge->sheet, ours, animation);
  if (!air_wish_equal(ours, theirs) &&
      air_source_yields(&merge->source, action->name, is_edited(merge, animation),
                        air_source_changed(&merge->source, action->name)))
    air_sheet_set_times(merge->sheet, wish, animation);
  report_properties(merge, animation, action);
}

/* Returns whether the frames' names still lead to the right elements. */
static gboolean report_steps(const Merge *merge, const DocAnimation *animation,
                             const AirAction *action) {
  if (air_source_changed(&merge->source, action->name)) {
    export_loss(
        merge->export, action->name,
        _("An action whose elements have changed in the AIR stays as it is there; sync first"));
    return FALSE;
  }
  export_loss(merge->export, action->name,
              animation == NULL ? _("The action of a deleted animation stays")
                                : _("An action keeps its own elements and times, since its steps "
                                    "were added, removed or moved"));
  return TRUE;
}

static AirWish *wish_for_action(Merge *merge, const AirAction *action,
                                const DocAnimation *animation) {
  AirWish *wish = wish_as_it_is(action->plays);
  gboolean agree = steps_agree(merge, animation, action);

  if (agree)
    merge_times(merge, wish, animation, action);
  else if (air_action_counts(merge->source.air, action) && !report_steps(merge, animation, action))
    return wish;
  for (guint i = 0; i < wish->elements->len; i++) {
    const char *name = air_wished(wish, i)->element.frame;
    const DocFrame *frame = agree          ? step_frame(merge, animation, i)
                            : name != NULL ? g_hash_table_lookup(merge->originals, name)
                                           : NULL;

    if (frame != NULL) {
      air_source_merge_frame(&merge->source, air_wished(wish, i), frame);
      g_hash_table_add(merge->written, (gpointer)frame);
    }
  }
  return wish;
}

/* ---- The text ---- */

/* Whether an export wrote all of its elements, so that their frames do not depend on their places.
 */
static gboolean is_labelled(const AirAction *action) {
  for (guint i = 0; i < action->elements->len; i++)
    if (air_element(action, i)->label == NULL)
      return FALSE;
  return action->elements->len > 0;
}

/* `lent` is what the next action with elements will hold. Returns what this one will, or NULL if
 * it will have no elements of its own. */
static AirWish *write_action(Merge *merge, const AirAction *action, const AirWish *lent) {
  const DocAnimation *animation = g_hash_table_lookup(merge->animations, action);
  gboolean rewrites = animation != NULL && is_labelled(action) &&
                      !steps_agree(merge, animation, action) &&
                      air_source_yields(&merge->source, action->name, is_edited(merge, animation),
                                        air_source_changed(&merge->source, action->name));
  g_autoptr(AirWish) wish =
      rewrites ? wish_for_animation(merge, animation) : wish_for_action(merge, action, animation);

  if (action->plays == action && !rewrites)
    air_patch_action(merge->text, action, wish);
  else if (rewrites || (animation != NULL && !air_wish_equal(wish, lent)))
    air_replace_action(merge->text, action, wish);
  else
    return NULL;
  return g_steal_pointer(&wish);
}

/* From the last, because an action with no elements plays the next one's. */
static gboolean write_actions(Merge *merge, GError **error) {
  const GPtrArray *actions = merge->source.air->actions;
  g_autoptr(AirWish) lent = air_wish_new();

  for (guint done = 0; done < actions->len; done++) {
    const AirAction *action = actions->pdata[actions->len - 1 - done];
    AirWish *wish = action->plays != NULL ? write_action(merge, action, lent) : NULL;

    if (wish != NULL) {
      air_wish_free(lent);
      lent = wish;
    }
    if (!base_work_step(done, actions->len))
      return base_work_fail_cancelled(error);
  }
  return TRUE;
}

static void add_actions(Merge *merge) {
  const GPtrArray *actions = merge->source.air->actions;
  g_autoptr(GHashTable) taken = air_sheet_numbers(merge->sheet);
  int next = FIRST_NEW_ACTION;

  for (guint i = 0; i < actions->len; i++)
    g_hash_table_add(taken, GINT_TO_POINTER(((AirAction *)actions->pdata[i])->number));
  for (guint i = 0; i < merge->added->len; i++) {
    const DocAnimation *animation = merge->added->pdata[i];
    g_autoptr(AirWish) wish = wish_for_animation(merge, animation);

    air_append_action(air_text_after(merge->text, air_text_count(merge->text)),
                      animation->desc.name, wish, taken, &next);
  }
}

static void report_frames(const Merge *merge) {
  for (guint i = 0; i < merge->doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(merge->doc, i);

    if (!g_hash_table_contains(merge->written, frame) && !air_source_holds(&merge->source, frame))
      export_loss(merge->export, frame->desc.name,
                  _("A frame that stands for no element of an action is left out"));
  }
}

GBytes *air_merge(const AirSheet *sheet, const char *path, GError **error) {
  g_auto(Merge) merge = {sheet,
                         sheet->export,
                         sheet->export->doc,
                         .names = g_ptr_array_new(),
                         .originals = g_hash_table_new(g_str_hash, g_str_equal),
                         .animations = g_hash_table_new(NULL, NULL),
                         .added = g_ptr_array_new(),
                         .written = g_hash_table_new(NULL, NULL)};

  if (air_source_open(&merge.source, sheet, path, error))
    merge.text = air_text_new(merge.source.bytes, error);
  if (merge.text == NULL) {
    g_prefix_error(error, "%s", _("This export is made from the AIR that was imported: "));
    return NULL;
  }
  index_frames(&merge);
  match_animations(&merge);
  if (!write_actions(&merge, error))
    return NULL;
  add_actions(&merge);
  report_frames(&merge);
  return air_text_bytes(merge.text);
}
