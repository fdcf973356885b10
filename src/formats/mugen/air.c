#include "formats/mugen/air.h"

#include "base/base-json.h"
#include "base/base-text.h"
#include "formats/mugen/air-line.h"

#include <stdlib.h>

enum {
  MAX_WARNINGS = 50,
  MAX_LISTS = 4 * HITLOOM_MAX_FRAMES /* a default and its own, of both kinds, for each element */
};

const char *const air_kind_words[AIR_KINDS] = {"hit", "hurt"};

/* What has been read since the last element, and waits for the next. */
typedef struct {
  guint line; /* of the first such thing, or 0 */
  const AirBoxList *lists[AIR_KINDS];
  gboolean loop_start;
  guint interpolate;
} Pending;

typedef struct {
  Air *air;
  GPtrArray *warnings;
  guint warning_count, element_count;
  guint line;
  const char *label; /* of that line, or NULL */
  guint short_line;  /* the last line with anything on it, if that was incomplete; or 0 */
  gboolean skipping; /* in a section that is no action */
  AirAction *action;
  const AirBoxList *defaults[AIR_KINDS];
  Pending pending;
  AirBoxList *list; /* while it has fewer boxes than `declared` */
  guint declared;
} Parser;

static void warn(Parser *parser, guint line, const char *message) {
  parser->warning_count++;
  if (parser->warning_count <= MAX_WARNINGS)
    base_warn(parser->warnings, _("line %u: %s"), line, message);
}

static gboolean fail(GError **error, guint line, const char *message) {
  return base_fail(error, _("line %u: %s"), line, message);
}

static void free_action(gpointer action) {
  g_array_unref(((AirAction *)action)->elements);
  g_free(action);
}

static void free_list(gpointer list) {
  g_array_unref(((AirBoxList *)list)->boxes);
  g_free(list);
}

void air_free(Air *air) {
  g_ptr_array_unref(air->actions);
  g_ptr_array_unref(air->lists);
  g_hash_table_unref(air->by_number);
  g_hash_table_unref(air->by_frame);
  g_string_chunk_free(air->names);
  g_free(air);
}

static void end_action(Parser *parser) {
  if (parser->pending.line != 0)
    warn(parser, parser->pending.line, _("no element follows this, so it has no effect"));
  parser->pending = (Pending){0};
  parser->defaults[AIR_CLSN1] = parser->defaults[AIR_CLSN2] = NULL;
  parser->action = NULL;
}

static gboolean begin_action(Parser *parser, int number, GError **error) {
  Air *air = parser->air;
  g_autofree char *digits = g_strdup_printf("%d", number);
  const char *name = parser->label ? parser->label : g_string_chunk_insert(air->names, digits);

  end_action(parser);
  if (air->actions->len == HITLOOM_MAX_FRAMES)
    return fail(error, parser->line, _("the file is over the limit of 100,000 actions"));
  parser->skipping = FALSE;
  parser->action = g_new(AirAction, 1);
  *parser->action = (AirAction){parser->line, parser->line + 1, number, name,
                                g_array_new(0, 0, sizeof(AirElement))};
  g_ptr_array_add(air->actions, parser->action);
  if (air_find_action(air, number) == NULL)
    g_hash_table_insert(air->by_number, GINT_TO_POINTER(number), parser->action);
  else
    warn(parser, parser->line, _("an earlier action has this number, so this one is left out"));
  return TRUE;
}

static Pending *await_element(Parser *parser) {
  if (parser->pending.line == 0)
    parser->pending.line = parser->line;
  return &parser->pending;
}

static gboolean begin_list(Parser *parser, const AirLine *line, GError **error) {
  if (line->number > HITLOOM_MAX_BOXES)
    return fail(error, parser->line, _("the count is over the limit of 1,024 shapes a frame"));
  if (parser->air->lists->len == MAX_LISTS)
    return fail(error, parser->line, _("the file is over the limit of 400,000 lists of boxes"));

  AirBoxList *list = g_new(AirBoxList, 1);

  *list = (AirBoxList){parser->line, line->is_default, g_array_new(0, 0, sizeof(AirBox))};
  g_ptr_array_add(parser->air->lists, list);
  await_element(parser)->lists[line->kind] = list;
  if (line->is_default)
    parser->defaults[line->kind] = list;
  parser->declared = line->number;
  parser->list = line->number > 0 ? list : NULL;
  return TRUE;
}

static void add_box(Parser *parser, AirBox box) {
  if (parser->list == NULL) {
    warn(parser, parser->line, _("no Clsn1 or Clsn2 header counts this box, so it is left out"));
    return;
  }
  box.line = parser->line;
  box.part = parser->label;
  g_array_append_val(parser->list->boxes, box);
  if (parser->list->boxes->len == parser->declared)
    parser->list = NULL;
}

static gboolean add_element(Parser *parser, AirElement element, GError **error) {
  const Pending *pending = &parser->pending;

  if (++parser->element_count > HITLOOM_MAX_FRAMES)
    return fail(error, parser->line, _("the file is over the limit of 100,000 frames"));
  if (element.ticks < HITLOOM_FOREVER) {
    warn(parser, parser->line, _("a time below -1 is taken as 0"));
    element.ticks = 0;
  }
  element.line = parser->line;
  element.label = parser->label;
  parser->action->end = parser->line + 1;
  element.interpolate = pending->interpolate;
  for (int kind = 0; kind < AIR_KINDS; kind++)
    element.lists[kind] = pending->lists[kind] ? pending->lists[kind] : parser->defaults[kind];
  if (pending->loop_start)
    parser->action->loop_start = parser->action->elements->len;
  g_array_append_val(parser->action->elements, element);
  parser->pending = (Pending){0};
  return TRUE;
}

static gboolean add_to_action(Parser *parser, const AirLine *line, GError **error) {
  switch (line->type) {
  case AIR_LINE_LIST:
    return begin_list(parser, line, error);
  case AIR_LINE_ELEMENT:
    return add_element(parser, line->element, error);
  case AIR_LINE_BOX:
    add_box(parser, line->box);
    break;
  case AIR_LINE_LOOP_START:
    await_element(parser)->loop_start = TRUE;
    break;
  case AIR_LINE_INTERPOLATE:
    await_element(parser)->interpolate |= line->number;
    break;
  default:
    warn(parser, parser->line, _("this is no whole element, box or header, so it is left out"));
  }
  return TRUE;
}

static const char *read_label(Air *air, const AirLine *line) {
  g_autoptr(json_t) label = line->label != NULL
                                ? json_loadb(line->label, line->label_length,
                                             JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL)
                                : NULL;

  return json_string_length(label) > 0
             ? g_string_chunk_insert_const(air->names, json_string_value(label))
             : NULL;
}

static gboolean add_line(Parser *parser, const AirLine *line, GError **error) {
  if (line->type == AIR_LINE_BLANK || (parser->skipping && line->type != AIR_LINE_ACTION))
    return TRUE;
  parser->short_line = line->is_short ? parser->line : 0;
  parser->label = read_label(parser->air, line);
  if (line->is_huge)
    return fail(error, parser->line,
                _("a number is too large; the limit for a coordinate is ±1,000,000"));
  if (line->is_sloppy && line->type != AIR_LINE_UNKNOWN)
    warn(parser, parser->line, _("a value is not of the expected form, and is read only in part"));
  if (parser->list != NULL && line->type != AIR_LINE_BOX && line->type != AIR_LINE_UNKNOWN) {
    warn(parser, parser->list->line, _("fewer boxes follow than this header counts"));
    parser->list = NULL;
  }
  if (line->type == AIR_LINE_ACTION)
    return begin_action(parser, line->number, error);
  if (line->type == AIR_LINE_SECTION) {
    end_action(parser);
    parser->skipping = TRUE;
    warn(parser, parser->line, _("this section is no action, so it is left out"));
  } else if (parser->action == NULL) {
    warn(parser, parser->line, _("this comes before the first action, so it is left out"));
  } else {
    return add_to_action(parser, line, error);
  }
  return TRUE;
}

static void lend_elements(Parser *parser) {
  const AirAction *lender = NULL;

  for (guint i = parser->air->actions->len; i-- > 0;) {
    AirAction *action = parser->air->actions->pdata[i];

    if (action->elements->len > 0)
      lender = action;
    action->plays = lender;
    if (lender == NULL)
      warn(parser, action->line, _("this action has no elements, so it is left out"));
  }
}

static gboolean finish(Parser *parser, GError **error) {
  if (parser->short_line != 0)
    return fail(error, parser->short_line, _("the file is truncated: its last line is incomplete"));
  if (parser->list != NULL)
    return fail(error, parser->list->line,
                _("the file is truncated: it ends before all the boxes that this header counts"));
  if (parser->element_count == 0)
    return base_fail(error, _("no action has any elements"));
  end_action(parser);
  lend_elements(parser);
  air_name_frames(parser->air);
  if (parser->warning_count > MAX_WARNINGS)
    base_warn(parser->warnings, _("lines with faults that are not listed: %u"),
              parser->warning_count - MAX_WARNINGS);
  return TRUE;
}

Air *air_parse(const char *text, gsize length, GPtrArray *warnings, GError **error) {
  g_autoptr(Air) air = g_new(Air, 1);
  Parser parser = {.air = air, .warnings = warnings};

  air->actions = g_ptr_array_new_with_free_func(free_action);
  air->lists = g_ptr_array_new_with_free_func(free_list);
  air->by_number = g_hash_table_new(NULL, NULL);
  air->by_frame = g_hash_table_new(g_str_hash, g_str_equal);
  air->names = g_string_chunk_new(1024);
  for (const char *end = text + length; text < end;) {
    AirLine line = air_line_read(&text, end);

    parser.line++;
    if (!add_line(&parser, &line, error))
      return NULL;
  }
  return finish(&parser, error) ? g_steal_pointer(&air) : NULL;
}

gboolean air_sniff(const char *text, gsize length) {
  for (const char *end = text + length; text < end;)
    if (air_line_read(&text, end).type == AIR_LINE_ACTION)
      return TRUE;
  return FALSE;
}

const AirAction *air_find_action(const Air *air, int number) {
  return g_hash_table_lookup(air->by_number, GINT_TO_POINTER(number));
}

HitloomRect air_box_rect(const AirBox *box) {
  return (HitloomRect){MIN(box->x1, box->x2), MIN(box->y1, box->y2), abs(box->x2 - box->x1),
                       abs(box->y2 - box->y1)};
}

gboolean air_same_rect(const AirBox *a, const AirBox *b) {
  HitloomRect first = air_box_rect(a), second = air_box_rect(b);

  return first.x == second.x && first.y == second.y && first.w == second.w && first.h == second.h;
}
