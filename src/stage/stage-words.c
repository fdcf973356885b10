#include "stage/stage-words.h"

#include "base/base-text.h"

enum {
  NAMED_CONTACTS = 4 /* more are only counted */
};

const char *stage_words_outcome(gboolean hit) {
  return hit ? _("HIT") : _("MISS");
}

const char *stage_words_test(HitloomTest test) {
  switch (test) {
  case HITLOOM_TEST_BOUNDS:
    return _("A hit when the boxes around all solid pixels meet, holes and islands included.");
  case HITLOOM_TEST_PIXELS:
    return _("A hit when a solid pixel of A lies on a solid pixel of B. One is enough.");
  case HITLOOM_TEST_SHAPES_THEN_PIXELS:
    return _("A hit when shapes meet and pixels coincide, so smaller boxes forgive grazes.");
  case HITLOOM_TEST_PIXELS_IN_SHAPES:
    return _("A hit when solid pixels coincide inside two shapes that meet.");
  case HITLOOM_TEST_LEADING_EDGE:
    return _("A hit when A’s front edge is between B’s sides and A reaches below B’s top.");
  default:
    return _("A hit when a shape of A meets a shape of B.");
  }
}

static const HitloomPartDesc *part_of(const HitloomBox *box) {
  return hitloom_part_desc(hitloom_box_part(box));
}

StageCause stage_words_parts_meet(const char *a, const char *b, double depth) {
  if (depth > 0)
    /* Translators: a part of sprite A, a part of sprite B, and how far they overlap. */
    return stage_cause("overlap", _("%s → %s, %s px deep"), a, b, base_number(depth).text);
  return stage_cause("touching", _("%s → %s, touching"), a, b);
}

static char *contact_phrase(const HitloomContact *contact) {
  if (contact->box_a == NULL)
    return contact->depth > 0 ? g_strdup_printf(_("the bounds overlap, %s px deep"),
                                                base_number(contact->depth).text)
                              : g_strdup(_("the bounds touch"));
  return stage_words_parts_meet(contact->part_a, contact->part_b, contact->depth).phrase;
}

gboolean stage_words_meet(const HitloomRules *rules, const HitloomNearest *nearest) {
  return nearest->found &&
         nearest->measure.relation >= (rules->touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING);
}

StageCause stage_cause(const char *id, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);

  StageCause cause = {id, g_strdup_vprintf(format, arguments)};

  va_end(arguments);
  return cause;
}

StageCause stage_words_no_shapes(const char *name, const HitloomFrame *frame) {
  return stage_cause("no-shapes", _("%s has no shapes on frame “%s”"), name,
                     hitloom_frame_desc(frame)->name);
}

StageCause stage_words_blank(void) {
  return stage_cause("blank", "%s", _("a frame has no solid pixels"));
}

StageCause stage_words_near_miss(const char *a, const char *b, const HitloomMeasure *measure) {
  if (measure->relation == HITLOOM_TOUCHING)
    return stage_cause("touching-off", _("%s and %s only touch, and touching is off"), a, b);
  return stage_cause("short", _("%s is %s px short of %s"), a, base_number(measure->gap).text, b);
}

static StageCause say_who_lacks_shapes(const StageVerdict *verdict, const char *const names[2]) {
  gboolean a_lacks = hitloom_frame_box_count(verdict->a.frame) == 0;

  if (a_lacks && hitloom_frame_box_count(verdict->b.frame) == 0)
    return stage_cause("no-shapes", "%s", _("neither frame has any shapes"));
  return a_lacks ? stage_words_no_shapes(names[0], verdict->a.frame)
                 : stage_words_no_shapes(names[1], verdict->b.frame);
}

static StageCause say_why_shapes_miss(const StageVerdict *verdict, const char *const names[2]) {
  const HitloomNearest *nearest = &verdict->nearest;

  if (!verdict->any_kind.found)
    return say_who_lacks_shapes(verdict, names);
  if (!nearest->found)
    return stage_cause("kinds", "%s", _("the rules let none of these kinds meet"));
  return stage_words_near_miss(part_of(nearest->box_a)->name, part_of(nearest->box_b)->name,
                               &nearest->measure);
}

static StageCause say_why_bounds_miss(const StageVerdict *verdict) {
  if (!verdict->bounds.found)
    return stage_words_blank();
  if (verdict->bounds.measure.relation == HITLOOM_TOUCHING)
    return stage_cause("touching-off", "%s", _("the bounds only touch, and touching is off"));
  return stage_cause("short", _("the bounds are %s px apart"),
                     base_number(verdict->bounds.measure.gap).text);
}

gboolean stage_words_edge(const StageVerdict *verdict, StageEdge *edge) {
  HitloomRect a;
  HitloomRect b;

  if (!hitloom_sprite_outer_box(&verdict->a, &a) || !hitloom_sprite_outer_box(&verdict->b, &b))
    return FALSE;

  gboolean flipped = verdict->a.pose.flip & HITLOOM_FLIP_X;

  edge->ahead = flipped ? a.x - (b.x + b.w) : b.x - (a.x + a.w);
  edge->behind = flipped ? b.x - a.x : (a.x + a.w) - (b.x + b.w);
  edge->above = b.y - (a.y + a.h);
  return TRUE;
}

static StageCause say_leading_edge(const StageVerdict *verdict, const char *const names[2]) {
  const char *a = names[0], *b = names[1];
  StageEdge edge;

  if (verdict->hit)
    return stage_cause(
        "front-edge",
        _("%1$s’s front edge is between %2$s’s sides, and %1$s reaches below %2$s’s top"), a, b);
  if (!stage_words_edge(verdict, &edge))
    return say_who_lacks_shapes(verdict, names);
  if (edge.ahead > 0)
    return stage_cause("short", _("%s’s front edge is %s px short of %s"), a,
                       base_number(edge.ahead).text, b);
  if (edge.behind > 0)
    return stage_cause("past", _("%s’s front edge is already %s px past %s"), a,
                       base_number(edge.behind).text, b);
  if (edge.above > 0)
    return stage_cause("above", _("%s is %s px above %s"), a, base_number(edge.above).text, b);
  return stage_cause("touching-off", "%s", _("the edges only touch, and touching is off"));
}

static StageCause say_pixels(gint64 count) {
  if (count == 0)
    return stage_cause("pixels-apart", "%s", _("no solid pixels coincide"));
  return stage_cause("pixels",
                     ngettext("%lu solid pixel coincides", "%lu solid pixels coincide", count),
                     (gulong)count);
}

gboolean stage_words_on_the_way(const StageVerdict *verdict) {
  return verdict->swept && verdict->hit &&
         (verdict->time > 0 || g_array_index(verdict->contacts, HitloomContact, 0).depth == 0);
}

static StageCause say_first_contact(const StageVerdict *verdict) {
  const HitloomContact *contact = &g_array_index(verdict->contacts, HitloomContact, 0);

  if (contact->box_a == NULL)
    return stage_cause("on-the-way", _("the bounds meet at %s of the move"),
                       base_number(verdict->time).text);
  /* Translators: a part of sprite A, a part of sprite B, and a fraction from 0 to 1. */
  return stage_cause("on-the-way", _("%s → %s, at %s of the move"), contact->part_a,
                     contact->part_b, base_number(verdict->time).text);
}

static StageCause say_why_move_misses(const StageVerdict *verdict, const char *const names[2]) {
  StageCause start = verdict->rules.test == HITLOOM_TEST_BOUNDS
                         ? say_why_bounds_miss(verdict)
                         : say_why_shapes_miss(verdict, names);
  g_autofree char *phrase = start.phrase;

  return stage_cause(g_str_equal(start.id, "short") ? "off-the-path" : start.id,
                     _("nothing meets along the move; at its start, %s"), phrase);
}

StageCause stage_words_cause(const StageVerdict *verdict, const char *const names[2]) {
  HitloomTest test = verdict->rules.test;

  if (stage_words_on_the_way(verdict))
    return say_first_contact(verdict);
  if (verdict->swept && !verdict->hit)
    return say_why_move_misses(verdict, names);
  if (verdict->contacts->len > 0) {
    const HitloomContact *first = &g_array_index(verdict->contacts, HitloomContact, 0);

    return (StageCause){first->depth > 0 ? "overlap" : "touching", contact_phrase(first)};
  }
  if (test == HITLOOM_TEST_LEADING_EDGE)
    return say_leading_edge(verdict, names);
  if (test == HITLOOM_TEST_BOUNDS)
    return say_why_bounds_miss(verdict);
  if (test == HITLOOM_TEST_PIXELS)
    return say_pixels(verdict->pixels);
  if (!stage_words_meet(&verdict->rules, &verdict->nearest))
    return say_why_shapes_miss(verdict, names);
  if (verdict->pixels == 0)
    return stage_cause("pixels-apart", "%s", _("shapes meet, but no solid pixels coincide"));
  return stage_cause("pixels-outside", "%s", _("shapes meet, but no pixels coincide inside them"));
}

char *stage_words_reason(const StageVerdict *verdict) {
  return stage_words_cause(verdict, (const char *[]){"A", "B"}).phrase;
}

static void add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_sentence(GString *text, const char *format, ...) {
  va_list arguments;

  if (text->len > 0)
    g_string_append_c(text, ' ');
  va_start(arguments, format);
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
}

static void add_other_contacts(GString *text, const GArray *contacts) {
  g_autoptr(GString) others = g_string_new(NULL);
  guint named = MIN(contacts->len, NAMED_CONTACTS);
  guint rest = contacts->len - named;

  for (guint i = 1; i < named; i++) {
    g_autofree char *phrase = contact_phrase(&g_array_index(contacts, HitloomContact, i));

    g_string_append_printf(others, "%s%s", i > 1 ? "; " : "", phrase);
  }
  if (rest > 0)
    add_sentence(text, ngettext("Also %s; and %u more.", "Also %s; and %u more.", rest),
                 others->str, rest);
  else if (named > 1)
    add_sentence(text, _("Also %s."), others->str);
}

static void add_pixels(GString *text, const StageVerdict *verdict) {
  gulong count = (gulong)verdict->pixels;

  if (verdict->pixels < 0 || stage_words_on_the_way(verdict) ||
      verdict->rules.test == HITLOOM_TEST_PIXELS)
    return;
  if (count == 0 && verdict->hit)
    add_sentence(text, "%s", _("No solid pixels coincide, so this hit may look unfair."));
  else if (verdict->hit)
    add_sentence(text, ngettext("%lu solid pixel coincides.", "%lu solid pixels coincide.", count),
                 count);
  else if (count > 0)
    add_sentence(text,
                 ngettext("%lu solid pixel coincides, and is forgiven.",
                          "%lu solid pixels coincide, and are forgiven.", count),
                 count);
}

char *stage_words_other_shapes(const StageVerdict *verdict) {
  GString *text = g_string_new(NULL);
  HitloomTest test = verdict->rules.test;
  const HitloomNearest *any = &verdict->any_kind;

  add_other_contacts(text, verdict->contacts);
  if (!verdict->hit && stage_words_meet(&verdict->rules, any)) {
    const HitloomPartDesc *a = part_of(any->box_a);
    const HitloomPartDesc *b = part_of(any->box_b);

    if (test == HITLOOM_TEST_LEADING_EDGE)
      add_sentence(text, _("The shapes do meet (%s → %s), but this test ignores that."), a->name,
                   b->name);
    else if (test != HITLOOM_TEST_BOUNDS && test != HITLOOM_TEST_PIXELS &&
             !stage_words_meet(&verdict->rules, &verdict->nearest))
      add_sentence(text,
                   any->measure.relation == HITLOOM_TOUCHING
                       ? _("The shapes touch (%s → %s), but the rules keep “%s” from “%s”.")
                       : _("The shapes overlap (%s → %s), but the rules keep “%s” from “%s”."),
                   a->name, b->name, a->kind, b->kind);
  }
  return g_string_free(text, FALSE);
}

char *stage_words_detail(const StageVerdict *verdict) {
  g_autofree char *shapes = stage_words_other_shapes(verdict);
  GString *text = g_string_new(shapes);

  add_pixels(text, verdict);
  return g_string_free(text, FALSE);
}
