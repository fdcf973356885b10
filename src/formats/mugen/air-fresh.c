#include "formats/mugen/air-fresh.h"

#include "base/base-work.h"
#include "doc/doc-source.h"
#include "formats/import/import.h"
#include "formats/mugen/air-source.h"
#include "formats/mugen/air-text.h"

#include <math.h>

enum {
  SPRITES_IN_GROUP = 10000 /* an SFF's numbers have 16 bits */
};

static gboolean is_from_sff(const Doc *doc) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  const json_t *importer = json_object_get(doc_source_imported(entries), "importer");

  return g_strcmp0(json_string_value(importer), importer_sff.id) == 0;
}

/* An SFF names its frames GROUP_NUMBER. */
static void read_sprite_name(const char *name, AirElement *sprite) {
  g_auto(GStrv) numbers = g_strsplit(name, "_", 2);

  if (!air_name_is_number(numbers[0], &sprite->group) ||
      !air_name_is_number(numbers[1], &sprite->number))
    sprite->group = sprite->number = -1;
}

/* An AirElement for each frame, which are listed in comments too. */
static GArray *list_sprites(GString *out, const Doc *doc) {
  GArray *sprites = g_array_new(FALSE, FALSE, sizeof(AirElement));
  gboolean from_sff = is_from_sff(doc);

  g_string_append(out, AIR_ASSUMED_SPRITES "\n");
  for (guint i = 0; i < doc->frames->len; i++) {
    const DocFrame *frame = doc_frame(doc, i);
    AirElement sprite = {.group = (int)i / SPRITES_IN_GROUP,
                         .number = (int)i % SPRITES_IN_GROUP,
                         .ticks = 1,
                         .scale_x = 1,
                         .scale_y = 1,
                         .label = frame->desc.name};

    if (from_sff)
      read_sprite_name(air_source_frame_name(doc, frame), &sprite);
    g_string_append_printf(out, ";   %d,%d with its axis at %s,%s", sprite.group, sprite.number,
                           export_number(floor(frame->desc.origin.x + 0.5)).text,
                           export_number(floor(frame->desc.origin.y + 0.5)).text);
    air_append_label(out, "frame", frame->desc.name);
    g_string_append_c(out, '\n');
    g_array_append_val(sprites, sprite);
  }
  return sprites;
}

typedef struct {
  const AirSheet *sheet;
  GString *out;
  GArray *sprites;
  guint8 *shown;     /* for each frame */
  GHashTable *taken; /* numbers of actions */
  int next;
} Writer;

static void add_frame(Writer *writer, AirWish *wish, guint frame) {
  air_sheet_add_element(writer->sheet, wish, &g_array_index(writer->sprites, AirElement, frame),
                        doc_frame(writer->sheet->export->doc, frame));
  writer->shown[frame] = TRUE;
}

static void write_animation(Writer *writer, const DocAnimation *animation) {
  g_autoptr(AirWish) wish = air_wish_new();

  for (guint i = 0; i < animation->steps->len; i++)
    add_frame(writer, wish, air_sheet_step_frame(writer->sheet, animation, i));
  air_sheet_set_times(writer->sheet, wish, animation);
  air_sheet_set_effects(writer->sheet, wish, animation);
  if (animation->steps->len > 0)
    air_append_action(writer->out, animation->desc.name, wish, writer->taken, &writer->next);
}

/* Only an element can hold boxes, so the frames that no animation shows make one last action. */
static void write_other_frames(Writer *writer) {
  g_autoptr(AirWish) wish = air_wish_new();

  for (guint i = 0; i < writer->sprites->len; i++)
    if (!writer->shown[i])
      add_frame(writer, wish, i);
  if (wish->elements->len == 0)
    return;
  g_string_append(writer->out, "\n; The frames that no animation shows");
  air_append_action(writer->out, NULL, wish, writer->taken, &writer->next);
}

GBytes *air_fresh(const AirSheet *sheet, GError **error) {
  const Doc *doc = sheet->export->doc;
  g_autoptr(GString) out = g_string_new(NULL);
  g_autoptr(GString) list = g_string_new("\n");

  g_string_printf(
      out, "; %s\n; The next export replaces any edits. Its sprites are listed at the end.\n",
      sheet->export->mark);

  g_autoptr(GArray) sprites = list_sprites(list, doc);
  g_autofree guint8 *shown = g_malloc0(doc->frames->len + 1);
  g_autoptr(GHashTable) taken = air_sheet_numbers(sheet);
  Writer writer = {sheet, out, sprites, shown, taken};

  for (guint i = 0; i < doc->animations->len; i++) {
    if (!base_work_step(i, doc->animations->len)) {
      base_work_fail_cancelled(error);
      return NULL;
    }
    write_animation(&writer, doc_animation(doc, i));
  }
  write_other_frames(&writer);
  g_string_append(out, list->str); /* last, since an AIR is known by an action near its start */
  return g_string_free_to_bytes(g_steal_pointer(&out));
}
