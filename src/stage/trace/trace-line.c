#include "stage/trace/trace-line.h"

#include "base/base-text.h"
#include "stage/trace/trace-scan.h"

#include <math.h>

/* The limits of a HitloomPose. */
#define MAX_POSITION 1e9
#define MAX_SCALE 1024

TraceLine *trace_line_new(void) {
  TraceLine line = {.actors = g_array_new(FALSE, FALSE, sizeof(TraceActor)),
                    .claims = g_array_new(FALSE, FALSE, sizeof(StageClaim)),
                    .text = g_string_new(NULL)};

  return g_memdup2(&line, sizeof line);
}

void trace_line_free(TraceLine *line) {
  g_array_unref(line->actors);
  g_array_unref(line->claims);
  g_string_free(line->text, TRUE);
  g_free(line);
}

/* Most keys differ in their first letter, which saves a call. */
static inline gboolean is(const char *key, const char *known) {
  return *key == *known && strcmp(key, known) == 0;
}

static const char *read_name(TraceScan *scan, const char *key) {
  const char *name = trace_scan_text(scan, key);

  if (name != NULL && *name == '\0')
    trace_scan_fail(scan, _("“%s” cannot be empty"), key);
  return name;
}

static const char *read_path(TraceScan *scan, const char *key) {
  const char *path = read_name(scan, key);

  if (path != NULL && strpbrk(path, "\b\f\n\r\t") != NULL)
    trace_scan_fail(
        scan, _("a backslash in this path reads as a tab or other control character; write /"));
  return path;
}

static gint64 read_count(TraceScan *scan, const char *key, gint64 most) {
  double value = trace_scan_number(scan, key);

  if (value >= 0 && value <= (double)most && value == floor(value))
    return (gint64)value;
  return trace_scan_fail(scan, _("“%s” must be a whole number from 0 to %s"), key,
                         base_number((double)most).text);
}

static void read_position(TraceScan *scan, HitloomPose *pose) {
  gboolean whole = trace_scan_list(scan, "at") && trace_scan_item(scan);

  pose->x = whole ? trace_scan_number(scan, "at") : 0;
  whole = whole && trace_scan_item(scan);
  pose->y = whole ? trace_scan_number(scan, "at") : 0;
  if (!whole || trace_scan_item(scan))
    trace_scan_fail(scan, _("“at” must be two numbers, as in [12.5, 40]"));
  else if (fabs(pose->x) > MAX_POSITION || fabs(pose->y) > MAX_POSITION)
    trace_scan_fail(scan, _("“at” must lie within ±1,000,000,000"));
}

static HitloomFlip read_flip(TraceScan *scan) {
  const char *text = trace_scan_text(scan, "flip");

  if (text == NULL || g_ascii_strcasecmp(text, "none") == 0)
    return 0;
  if (text[strspn(text, "xyXY")] != '\0')
    trace_scan_fail(scan, _("“flip” must be “x”, “y”, “xy” or “none”"));
  return (strpbrk(text, "xX") != NULL ? HITLOOM_FLIP_X : 0) |
         (strpbrk(text, "yY") != NULL ? HITLOOM_FLIP_Y : 0);
}

static void read_actor_key(TraceScan *scan, const char *key, TraceActor *actor) {
  if (is(key, "name")) {
    actor->name = read_name(scan, key);
  } else if (is(key, "file")) {
    actor->file = read_path(scan, key);
  } else if (is(key, "frame") && trace_scan_peek(scan) == '"') {
    actor->frame = read_name(scan, key);
  } else if (is(key, "frame")) {
    actor->frame_index = (int)read_count(scan, key, HITLOOM_MAX_FRAMES - 1);
  } else if (is(key, "at")) {
    read_position(scan, &actor->pose);
  } else if (is(key, "animation")) {
    actor->animation = trace_scan_text(scan, key);
  } else if (is(key, "flip")) {
    actor->pose.flip = read_flip(scan);
  } else if (is(key, "scale")) {
    actor->pose.scale = trace_scan_number(scan, key);
    if (actor->pose.scale <= 0 || actor->pose.scale > MAX_SCALE)
      trace_scan_fail(scan, _("“scale” must be above 0 and at most 1,024; to mirror, use “flip”"));
  } else if (is(key, "angle")) {
    actor->pose.angle = trace_scan_number(scan, key);
    if (!isfinite(actor->pose.angle))
      trace_scan_fail(scan, _("“%s” needs a finite number here"), key);
  } else {
    trace_scan_skip(scan);
  }
}

static void read_actor(TraceScan *scan, GArray *actors) {
  TraceActor actor = {.pose = {.x = NAN, .scale = 1}};

  trace_scan_object(scan, "actors");
  for (const char *key; (key = trace_scan_key(scan)) != NULL;)
    read_actor_key(scan, key, &actor);
  if (actor.name == NULL)
    trace_scan_fail(scan, _("this actor has no “name”"));
  else if (is(actor.name, STAGE_TILES))
    trace_scan_fail(scan, _("the name “%s” is kept for tile maps; choose another"), actor.name);
  else if (actor.file == NULL || isnan(actor.pose.x))
    trace_scan_fail(scan, _("the actor “%.80s” has no “%s”"), actor.name,
                    actor.file == NULL ? "file" : "at");
  g_array_append_val(actors, actor);
}

static void read_claim(TraceScan *scan, GArray *claims) {
  StageClaim claim = {.hit = -1};

  trace_scan_object(scan, "verdicts");
  for (const char *key; (key = trace_scan_key(scan)) != NULL;) {
    if (is(key, "a"))
      claim.a = read_name(scan, key);
    else if (is(key, "b"))
      claim.b = read_name(scan, key);
    else if (is(key, "hit"))
      claim.hit = trace_scan_boolean(scan, key);
    else
      trace_scan_skip(scan);
  }
  if (claim.a == NULL || claim.b == NULL || claim.hit < 0)
    trace_scan_fail(scan, _("a verdict needs “a”, “b” and “hit”"));
  else if (is(claim.a, claim.b))
    trace_scan_fail(scan, _("a verdict needs two different actors"));
  g_array_append_val(claims, claim);
}

static void read_items(TraceScan *scan, const char *key, void (*read_item)(TraceScan *, GArray *),
                       GArray *items) {
  if (trace_scan_list(scan, key))
    while (trace_scan_item(scan))
      read_item(scan, items);
}

/* FALSE for a blank line, and on failure. */
static gboolean begin(TraceLine *line, const char *text, gsize length, TraceScan *scan) {
  line->tick = TRACE_NO_TICK;
  g_array_set_size(line->actors, 0);
  g_array_set_size(line->claims, 0);
  g_string_append_len(g_string_truncate(line->text, 0), text, (gssize)length);
  *scan = (TraceScan){.at = line->text->str};
  return trace_scan_peek(scan) != '\0' && trace_scan_object(scan, NULL);
}

static void read_keys(TraceLine *line, TraceScan *scan) {
  for (const char *key; (key = trace_scan_key(scan)) != NULL;) {
    if (is(key, "tick") && line->tick != TRACE_NO_TICK)
      trace_scan_fail(scan, _("“tick” appears twice"));
    else if (is(key, "tick"))
      line->tick = read_count(scan, key, HITLOOM_MAX_TRACE_TICK);
    else if (is(key, "actors"))
      read_items(scan, key, read_actor, line->actors);
    else if (is(key, "verdicts"))
      read_items(scan, key, read_claim, line->claims);
    else if (is(key, "hitloom_trace"))
      trace_scan_fail(scan, _("a second recording begins here; give each a file of its own"));
    else
      trace_scan_skip(scan);
  }
  if (line->tick == TRACE_NO_TICK && line->actors->len + line->claims->len > 0)
    trace_scan_fail(scan, _("this line has no “tick”"));
}

gboolean trace_line_read(TraceLine *line, const char *text, gsize length, GError **error) {
  TraceScan scan;

  if (begin(line, text, length, &scan))
    read_keys(line, &scan);
  if (trace_scan_peek(&scan) != '\0')
    trace_scan_fail(&scan, _("more follows the closing }; each tick is a line of its own"));
  else if (scan.at != line->text->str + length)
    trace_scan_fail(&scan, _("a zero byte does not belong here"));
  if (scan.failure == NULL)
    return TRUE;

  g_autofree char *failure = scan.failure;
  g_autofree char *cause = g_utf8_make_valid(failure, -1); /* a name may have been cut */

  return base_fail(error, "%ld: %s", g_utf8_strlen(text, scan.failed_at - line->text->str) + 1,
                   cause);
}

gint64 trace_line_read_tick(TraceLine *line, const char *text, gsize length) {
  TraceScan scan;
  const char *key = NULL;

  if (begin(line, text, length, &scan))
    while ((key = trace_scan_key(&scan)) != NULL && !is(key, "tick"))
      trace_scan_skip(&scan);
  if (key != NULL)
    line->tick = read_count(&scan, key, HITLOOM_MAX_TRACE_TICK);
  g_free(scan.failure);
  return line->tick;
}
