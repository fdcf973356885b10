#include "app/recovery/app-autosave.h"

enum {
  DELAY_MS = 500 /* from an edit to its record */
};

/* While `writer` runs, it alone touches the fields below `done`. */
typedef struct {
  gboolean is_scene, has_failed;
  GThread *writer;
  gint done; /* atomic */
  AppRecord *record;
  AppUnsaved *kept;  /* what `record` holds; NULL for an adopted one */
  AppUnsaved *tried; /* what the writer was given, if that is not `kept` yet */
  GError *error;
} Slot;

struct AppAutosave {
  AppReplay *replay;
  Slot slots[2]; /* by is_scene */
  guint timer;
  AppAutosaveFailed failed;
  gpointer state;
};

/* The old record goes only when the new one is whole. */
static gboolean write_new_record(Slot *slot) {
  AppRecord *record = app_record_new(&slot->error);

  if (record == NULL)
    return FALSE;
  if (!app_unsaved_write(slot->tried, record, &slot->error)) {
    app_record_remove(record);
    return FALSE;
  }
  g_clear_pointer(&slot->record, app_record_remove);
  slot->record = record;
  return TRUE;
}

static gpointer write_record(gpointer data) {
  Slot *slot = data;

  if (slot->kept != NULL && app_unsaved_continues(slot->tried, slot->kept)
          ? app_unsaved_write(slot->tried, slot->record, &slot->error)
          : write_new_record(slot)) {
    g_clear_pointer(&slot->kept, app_unsaved_free);
    slot->kept = g_steal_pointer(&slot->tried);
  }
  g_atomic_int_set(&slot->done, TRUE);
  return NULL;
}

static gboolean is_writing(Slot *slot) {
  return slot->writer != NULL && !g_atomic_int_get(&slot->done);
}

static void wait_for_writer(AppAutosave *autosave, Slot *slot) {
  if (slot->writer == NULL)
    return;
  g_thread_join(g_steal_pointer(&slot->writer));

  g_autoptr(GError) error = g_steal_pointer(&slot->error);
  gboolean is_news = error != NULL && !slot->has_failed;

  slot->has_failed = error != NULL;
  if (is_news && autosave->failed != NULL)
    autosave->failed(autosave->state, error->message);
}

static void empty(AppAutosave *autosave, Slot *slot) {
  wait_for_writer(autosave, slot);
  g_clear_pointer(&slot->record, app_record_remove);
  g_clear_pointer(&slot->kept, app_unsaved_free);
  g_clear_pointer(&slot->tried, app_unsaved_free);
}

static gboolean is_modified(const AppAutosave *autosave, const Slot *slot) {
  return slot->is_scene ? app_replay_is_modified(autosave->replay)
                        : app_editor_is_modified(autosave->replay->editor);
}

static gboolean is_same(const AppUnsaved *now, const AppUnsaved *before) {
  return before != NULL && now->doc == before->doc && now->scene == before->scene &&
         app_unsaved_continues(now, before);
}

/* What has failed is not tried again until the next edit. */
static void bring_up_to_date(AppAutosave *autosave, Slot *slot) {
  wait_for_writer(autosave, slot);
  if (!is_modified(autosave, slot)) {
    empty(autosave, slot);
    return;
  }

  g_autoptr(AppUnsaved) now = slot->is_scene ? app_unsaved_scene(autosave->replay)
                                             : app_unsaved_boxes(autosave->replay->editor);

  if (is_same(now, slot->kept) || is_same(now, slot->tried))
    return;
  g_clear_pointer(&slot->tried, app_unsaved_free);
  slot->tried = g_steal_pointer(&now);
  slot->done = FALSE;
  slot->writer = g_thread_new("autosave", write_record, slot);
}

/* Goes on until the writers have ended with nothing more to write. */
static gboolean tick(gpointer data) {
  AppAutosave *autosave = data;
  gboolean goes_on = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS(autosave->slots); i++) {
    if (!is_writing(&autosave->slots[i]))
      bring_up_to_date(autosave, &autosave->slots[i]);
    goes_on |= autosave->slots[i].writer != NULL;
  }
  if (!goes_on)
    autosave->timer = 0;
  return goes_on;
}

/* A record goes at once when its work is saved, so that a crash does not offer it. */
static void note_change(AppAutosave *autosave) {
  for (guint i = 0; i < G_N_ELEMENTS(autosave->slots); i++)
    if (!is_modified(autosave, &autosave->slots[i]) && !is_writing(&autosave->slots[i]))
      empty(autosave, &autosave->slots[i]);
  if (autosave->timer == 0)
    autosave->timer = g_timeout_add(DELAY_MS, tick, autosave);
}

static void follow_editor(AppAutosave *autosave, AppChanges changes) {
  if (changes & APP_CHANGED_HISTORY)
    note_change(autosave);
}

static void follow_replay(AppAutosave *autosave, AppReplayChanges changes) {
  if (changes & APP_REPLAY_SCENE)
    note_change(autosave);
}

AppAutosave *app_autosave_new(AppReplay *replay, AppAutosaveFailed failed, gpointer state) {
  AppAutosave *autosave = g_new(AppAutosave, 1);

  *autosave = (AppAutosave){g_object_ref(replay), {{FALSE}, {TRUE}}, 0, failed, state};
  g_signal_connect_swapped(replay->editor, "changed", G_CALLBACK(follow_editor), autosave);
  g_signal_connect_swapped(replay, "changed", G_CALLBACK(follow_replay), autosave);
  return autosave;
}

void app_autosave_free(AppAutosave *autosave) {
  autosave->failed = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(autosave->slots); i++)
    empty(autosave, &autosave->slots[i]);
  g_clear_handle_id(&autosave->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data(autosave->replay->editor, autosave);
  g_signal_handlers_disconnect_by_data(autosave->replay, autosave);
  g_object_unref(autosave->replay);
  g_free(autosave);
}

void app_autosave_flush(AppAutosave *autosave) {
  for (guint i = 0; i < G_N_ELEMENTS(autosave->slots); i++) {
    Slot *slot = &autosave->slots[i];

    wait_for_writer(autosave, slot);
    g_clear_pointer(&slot->tried, app_unsaved_free);
    bring_up_to_date(autosave, slot);
    wait_for_writer(autosave, slot);
  }
}

void app_autosave_adopt(AppAutosave *autosave, AppRecord *record, gboolean is_scene) {
  Slot *slot = &autosave->slots[is_scene];

  empty(autosave, slot);
  slot->record = record;
  note_change(autosave);
}
