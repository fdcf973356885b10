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

char *stage_words_contact(const HitloomContact *contact) {
  if (contact->box_a == NULL)
    return contact->depth > 0 ? g_strdup_printf(_("the bounds overlap, %s px deep"),
                                                base_number(contact->depth).text)
                              : g_strdup(_("the bounds touch"));
  if (contact->depth > 0)
    /* Translators: a part of sprite A, a part of sprite B, and how far they overlap. */
    return g_strdup_printf(_("%s → %s, %s px deep"), contact->part_a, contact->part_b,
                           base_number(contact->depth).text);
  return g_strdup_printf(_("%s → %s, touching"), contact->part_a, contact->part_b);
}

static gboolean meets(const StageVerdict *verdict, const HitloomNearest *nearest) {
  return nearest->found && nearest->measure.relation >=
                               (verdict->rules.touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING);
}

/* NULL when both have some. */
static char *say_who_lacks_shapes(const StageVerdict *verdict) {
  gboolean a_lacks = hitloom_frame_box_count(verdict->a.frame) == 0;
  gboolean b_lacks = hitloom_frame_box_count(verdict->b.frame) == 0;

  if (a_lacks && b_lacks)
    return g_strdup(_("neither frame has any shapes"));
  if (a_lacks || b_lacks)
    return g_strdup_printf(_("%s has no shapes on frame “%s”"), a_lacks ? "A" : "B",
                           hitloom_frame_desc(a_lacks ? verdict->a.frame : verdict->b.frame)->name);
  return NULL;
}

static char *say_why_shapes_miss(const StageVerdict *verdict) {
  const HitloomNearest *nearest = &verdict->nearest;

  if (!verdict->any_kind.found)
    return say_who_lacks_shapes(verdict);
  if (!nearest->found)
    return g_strdup(_("the rules let none of these kinds meet"));

  const char *a = part_of(nearest->box_a)->name;
  const char *b = part_of(nearest->box_b)->name;

  if (nearest->measure.relation == HITLOOM_TOUCHING)
    return g_strdup_printf(_("%s and %s only touch, and touching is off"), a, b);
  return g_strdup_printf(_("%s is %s px short of %s"), a, base_number(nearest->measure.gap).text,
                         b);
}

static char *say_why_bounds_miss(const StageVerdict *verdict) {
  if (!verdict->bounds.found)
    return g_strdup(_("a frame has no solid pixels"));
  if (verdict->bounds.measure.relation == HITLOOM_TOUCHING)
    return g_strdup(_("the bounds only touch, and touching is off"));
  return g_strdup_printf(_("the bounds are %s px apart"),
                         base_number(verdict->bounds.measure.gap).text);
}

static char *say_leading_edge(const StageVerdict *verdict) {
  HitloomRect a;
  HitloomRect b;

  if (verdict->hit)
    return g_strdup(_("A’s front edge is between B’s sides, and A reaches below B’s top"));
  if (!hitloom_sprite_outer_box(&verdict->a, &a) || !hitloom_sprite_outer_box(&verdict->b, &b))
    return say_who_lacks_shapes(verdict);

  gboolean flipped = verdict->a.pose.flip & HITLOOM_FLIP_X;
  double ahead = flipped ? a.x - (b.x + b.w) : b.x - (a.x + a.w);
  double behind = -ahead - b.w;
  double above = b.y - (a.y + a.h);

  if (ahead > 0)
    return g_strdup_printf(_("A’s front edge is %s px short of B"), base_number(ahead).text);
  if (behind > 0)
    return g_strdup_printf(_("A’s front edge is already %s px past B"), base_number(behind).text);
  if (above > 0)
    return g_strdup_printf(_("A is %s px above B"), base_number(above).text);
  return g_strdup(_("the edges only touch, and touching is off"));
}

static char *say_pixels(gint64 count) {
  if (count == 0)
    return g_strdup(_("no solid pixels coincide"));
  return g_strdup_printf(ngettext("%lu solid pixel coincides", "%lu solid pixels coincide", count),
                         (gulong)count);
}

static gboolean hits_on_the_way(const StageVerdict *verdict) {
  return verdict->swept && verdict->hit &&
         (verdict->time > 0 || g_array_index(verdict->contacts, HitloomContact, 0).depth == 0);
}

static char *say_first_contact(const StageVerdict *verdict) {
  const HitloomContact *contact = &g_array_index(verdict->contacts, HitloomContact, 0);

  if (contact->box_a == NULL)
    return g_strdup_printf(_("the bounds meet at %s of the move"), base_number(verdict->time).text);
  /* Translators: a part of sprite A, a part of sprite B, and a fraction from 0 to 1. */
  return g_strdup_printf(_("%s → %s, at %s of the move"), contact->part_a, contact->part_b,
                         base_number(verdict->time).text);
}

static char *say_why_move_misses(const StageVerdict *verdict) {
  g_autofree char *start = verdict->rules.test == HITLOOM_TEST_BOUNDS
                               ? say_why_bounds_miss(verdict)
                               : say_why_shapes_miss(verdict);

  return g_strdup_printf(_("nothing meets along the move; at its start, %s"), start);
}

char *stage_words_reason(const StageVerdict *verdict) {
  HitloomTest test = verdict->rules.test;

  if (hits_on_the_way(verdict))
    return say_first_contact(verdict);
  if (verdict->swept && !verdict->hit)
    return say_why_move_misses(verdict);
  if (verdict->contacts->len > 0)
    return stage_words_contact(&g_array_index(verdict->contacts, HitloomContact, 0));
  if (test == HITLOOM_TEST_LEADING_EDGE)
    return say_leading_edge(verdict);
  if (test == HITLOOM_TEST_BOUNDS)
    return say_why_bounds_miss(verdict);
  if (test == HITLOOM_TEST_PIXELS)
    return say_pixels(verdict->pixels);
  if (!meets(verdict, &verdict->nearest))
    return say_why_shapes_miss(verdict);
  return g_strdup(verdict->pixels == 0 ? _("shapes meet, but no solid pixels coincide")
                                       : _("shapes meet, but no pixels coincide inside them"));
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
    g_autofree char *phrase = stage_words_contact(&g_array_index(contacts, HitloomContact, i));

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

  if (verdict->pixels < 0 || hits_on_the_way(verdict) || verdict->rules.test == HITLOOM_TEST_PIXELS)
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

char *stage_words_detail(const StageVerdict *verdict) {
  GString *text = g_string_new(NULL);
  HitloomTest test = verdict->rules.test;
  const HitloomNearest *any = &verdict->any_kind;

  add_other_contacts(text, verdict->contacts);
  if (!verdict->hit && meets(verdict, any)) {
    const HitloomPartDesc *a = part_of(any->box_a);
    const HitloomPartDesc *b = part_of(any->box_b);

    if (test == HITLOOM_TEST_LEADING_EDGE)
      add_sentence(text, _("The shapes do meet (%s → %s), but this test ignores that."), a->name,
                   b->name);
    else if (test != HITLOOM_TEST_BOUNDS && test != HITLOOM_TEST_PIXELS &&
             !meets(verdict, &verdict->nearest))
      add_sentence(text,
                   any->measure.relation == HITLOOM_TOUCHING
                       ? _("The shapes touch (%s → %s), but the rules keep “%s” from “%s”.")
                       : _("The shapes overlap (%s → %s), but the rules keep “%s” from “%s”."),
                   a->name, b->name, a->kind, b->kind);
  }
  add_pixels(text, verdict);
  return g_string_free(text, FALSE);
}
