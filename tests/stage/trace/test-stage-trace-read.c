/* Indexing, seeking and following traces. A single quote here stands for a double one. */
#include "stage/trace/stage-trace.h"
#include "stage/trace/trace-line.h"
#include "stage/trace/trace-scan.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <jansson.h>
#include <stdio.h>

#define HEADER "{'hitloom_trace': 1}\n"
#define TICK(tick, x) "{'tick':" #tick ",'actors':[{'name':'a','file':'f','at':[" #x ",0]}]}\n"

/* `mode` is fopen()'s, so the file stays the same one. */
static void put(const char *path, const char *mode, const char *text) {
  g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
  FILE *file = fopen(path, mode);

  fputs(json, file);
  g_assert_cmpint(fclose(file), ==, 0);
}

static StageTrace *open_after(const char *mode, const char *text, const StageTrace *earlier) {
  g_autofree char *path = test_scratch_path("t.jsonl");
  g_autoptr(GError) error = NULL;

  put(path, mode, text);

  StageTrace *trace = stage_trace_open(path, earlier, NULL, &error);

  g_assert_no_error(error);
  return trace;
}

static StageMoment *moment_of(const StageTrace *trace, const StageCast *cast, gint64 tick) {
  StageSource source = stage_trace_source(trace);
  StageMoment *moment = source.moment(source.data, cast, tick);

  source.release(source.data);
  return moment;
}

/* Of the actor "a"; -1 when it is absent. */
static double x_at(const StageTrace *trace, gint64 tick) {
  g_autoptr(StageCast) cast = stage_cast_new();
  g_autoptr(StageMoment) moment = moment_of(trace, cast, tick);
  const StageFigure *figure = stage_moment_find(moment, "a");

  return figure != NULL ? figure->sprite.pose.x : -1;
}

static gboolean sniffs(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return stage_trace_sniff(bytes);
}

static void test_sniff(void) {
  g_assert_true(sniffs("{\"hitloom_trace\":1"));
  g_assert_true(sniffs("\xEF\xBB\xBF\r\n {\"tick_rate\": 30, \"hitloom_trace\" : 1}"));
  g_assert_false(sniffs("{\"hitloom\": 1, \"frames\": [{\"name\": \"hitloom_trace\"}]}"));
  g_assert_false(sniffs("\x89PNG"));
  g_assert_false(sniffs(""));
}

/* Every third tick, with x equal to it; some lines, and some runs of blanks, outgrow a block. */
static StageTrace *open_long_trace(void) {
  g_autoptr(GString) text = g_string_new(HEADER);

  for (int tick = 300; tick < 9000; tick += 3) {
    g_string_append_printf(text,
                           "{'actors':[{'name':'a','file':'f','at':[%d,0]}],'x':'%*s','tick':%d}\n",
                           tick, tick % 2400 == 0 ? 70000 : tick % 90, "", tick);
    for (int i = 0; i < 1000 && tick % 3000 == 0; i++)
      g_string_append_printf(text, "%80s\r\n", "{'note': 1}");
  }
  return open_after("w", text->str, NULL);
}

static gpointer seek_at_random(gpointer trace) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = 0; i < 500; i++) {
    int tick = g_rand_int_range(random, 300, 8998);

    g_assert_cmpfloat(x_at(trace, tick), ==, tick - tick % 3);
  }
  return NULL;
}

static void test_seek(void) {
  g_autoptr(StageTrace) trace = open_long_trace();
  GThread *other = g_thread_new("seeker", seek_at_random, trace);

  g_assert_cmpint(stage_trace_recorded(trace), ==, 2900);
  for (int tick = 300; tick < 8998; tick++)
    g_assert_cmpfloat(x_at(trace, tick), ==, tick - tick % 3);
  g_thread_join(other);
}

/* Whatever byte a crash or a reader catches it at. */
static void test_follow_byte_by_byte(void) {
  static const char rest[] = TICK(0, 10) "\r\n" TICK(1, 11) TICK(2, 12);
  g_autoptr(StageTrace) earlier = open_after("w", HEADER, NULL);
  int whole = 0;

  for (const char *at = rest; *at != '\0'; at++) {
    StageTrace *latest = open_after("a", (char[]){*at, '\0'}, earlier);
    g_autoptr(StageTrace) afresh = open_after("a", "", NULL);
    gboolean grew = at[0] == '}' && at[1] == '\n';

    whole += grew;
    g_assert_cmpint(latest != earlier, ==, grew);
    g_assert_cmpint(stage_trace_continues(latest, earlier), ==, !(grew && whole == 1));
    g_assert_cmpint(stage_trace_recorded(latest), ==, whole);
    g_assert_cmpint(stage_trace_recorded(afresh), ==, whole);
    g_assert_cmpint(stage_trace_recorded(earlier), ==, whole - grew);
    stage_trace_unref(earlier);
    earlier = latest;
  }
  for (int tick = 0; tick < 3; tick++)
    g_assert_cmpfloat(x_at(earlier, tick), ==, 10 + tick);
}

static void test_bad_line_while_following(void) {
  g_autoptr(StageTrace) trace = open_after("w", HEADER TICK(0, 1), NULL);
  g_autofree char *path = test_scratch_path("t.jsonl");
  GError *error = NULL;

  put(path, "a", "\n{'tick': x}\n");
  g_assert_null(stage_trace_open(path, trace, NULL, &error));
  test_assert_refused(&error, "t.jsonl:4:10: “tick” needs");
  g_assert_cmpfloat(x_at(trace, 0), ==, 1);
}

static void test_new_recordings(void) {
  g_autofree char *path = test_scratch_path("t.jsonl");
  g_autoptr(StageTrace) first = open_after("w", HEADER TICK(0, 1) TICK(1, 2), NULL);
  g_autoptr(StageTrace) longer = open_after("w", HEADER TICK(0, 7) TICK(1, 2) TICK(2, 3), first);

  g_assert_false(stage_trace_continues(longer, first));
  g_assert_cmpfloat(x_at(first, 0), ==, -1); /* never another recording's */

  g_autoptr(StageTrace) shorter = open_after("w", HEADER TICK(0, 7), longer);

  g_assert_false(stage_trace_continues(shorter, longer));
  g_assert_cmpint(stage_trace_recorded(shorter), ==, 1);
  g_assert_cmpint(remove(path), ==, 0);

  g_autoptr(StageTrace) replaced = open_after("w", HEADER TICK(0, 7) TICK(1, 8), shorter);

  g_assert_false(stage_trace_continues(replaced, shorter));
  g_assert_cmpfloat(x_at(shorter, 0), ==, 7);
  g_assert_cmpfloat(x_at(replaced, 1), ==, 8);
}

static void test_figures(void) {
  g_autoptr(Doc) doc = test_doc_load(
      "{'hitloom': 1, 'frames': [{'name': 'p'}, {'name': 'q'}, {'name': 'r'}], 'animations':"
      "[{'name': 'go', 'steps': [{'frame': 'r', 'ms': 9}, {'frame': 'q', 'ms': 9}]}]}");
  g_autoptr(StageTrace) trace = open_after(
      "w",
      HEADER "{'tick':0,'verdicts':[{'a':'b','b':'a','hit':true},{'a':'a','b':'z','hit':true}],"
             "'actors':[{'name':'a','file':'f','frame':'q','animation':'go','at':[0,0]},"
             "{'name':'b','file':'./f','frame':2,'animation':null,'at':[0,0]},"
             "{'name':'c','file':'f','frame':'gone','at':[0,0]}]}\n{'tick':2}\n",
      NULL);
  g_autoptr(StageCast) nobody = stage_cast_new();
  g_autoptr(StageCast) cast = stage_cast_with(nobody, stage_trace_files(trace)[0], doc);
  g_autoptr(StageMoment) moment = moment_of(trace, cast, 0);
  g_autoptr(StageMoment) gap = moment_of(trace, cast, 1);
  const StageFigure *a = stage_moment_find(moment, "a"), *b = stage_moment_find(moment, "b");

  g_assert_null(stage_trace_files(trace)[1]);
  g_assert_true(a->frame == 1 && a->animation == 0 && a->step == 1);
  g_assert_cmpstr(hitloom_frame_desc(a->sprite.frame)->name, ==, "q");
  g_assert_true(b->doc == doc && b->frame == 2 && b->animation == -1);
  g_assert_null(stage_moment_find(moment, "c")->doc);
  g_assert_cmpuint(moment->claims->len, ==, 1);
  g_assert_cmpstr(g_array_index(moment->claims, StageClaim, 0).a, ==, "b");
  g_assert_true(gap->figures->len == 3 && gap->claims->len == 0);
}

static void assert_same_actors(const TraceLine *line, const json_t *json) {
  const json_t *actors = json_object_get(json, "actors");

  g_assert_cmpuint(line->actors->len, ==, json_array_size(actors));
  for (guint i = 0; i < line->actors->len; i++) {
    const TraceActor *ours = &g_array_index(line->actors, TraceActor, i);
    const json_t *theirs = json_array_get(actors, i), *at = json_object_get(theirs, "at");

    g_assert_cmpstr(ours->name, ==, json_string_value(json_object_get(theirs, "name")));
    g_assert_cmpfloat(ours->pose.x, ==, json_number_value(json_array_get(at, 0)));
    g_assert_cmpfloat(ours->pose.y, ==, json_number_value(json_array_get(at, 1)));
  }
}

static void test_damaged_lines_against_jansson(void) {
  static const char whole[] =
      "{\"tick\":12,\"x\":[{\"y\":null},1e3,true],\"actors\":[{\"name\":\"é\\u00e9\\n\\ud83d\\ude00"
      "\",\"file\":\"f\",\"at\":[-12.625,0.12345678901234567e+2]}]}";
  static const char bytes[] = "{}[],:\"\\ 019.-eu\xC3\x01";
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(TraceLine) line = trace_line_new();
  int agreed = 0;

  for (int i = 0; i < 30000; i++) {
    g_autoptr(GString) text = g_string_new(whole);
    g_autoptr(GError) error = NULL;

    for (int edits = i % 4; edits > 0; edits--)
      text->str[g_rand_int_range(random, 0, (int)text->len)] =
          bytes[g_rand_int_range(random, 0, sizeof bytes)];
    if (i % 7 == 1)
      g_string_truncate(text, g_rand_int_range(random, 0, (int)text->len));

    json_t *json = json_loadb(text->str, text->len, JSON_DECODE_INT_AS_REAL, NULL);

    if (!trace_line_read(line, text->str, text->len, &error)) {
      g_assert_true(g_utf8_validate(error->message, -1, NULL));
    } else if (json != NULL) {
      assert_same_actors(line, json);
      agreed++;
    }
    json_decref(json);
  }
  g_assert_cmpint(agreed, >, 7000);
}

static void assert_reads_as_strtod(char *text) {
  TraceScan scan = {.at = text};

  g_assert_cmpfloat(trace_scan_number(&scan, ""), ==, g_ascii_strtod(text, NULL));
  g_assert_cmpint(*scan.at, ==, '\0');
}

static void test_numbers_against_strtod(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  /* Halfway between two doubles, a hair from it, and the ends of the range. */
  char edges[][24] = {"9007199254740993",     "9007199254740995",     "9007199254740993.001",
                      "4503599627370496.5",   "4503599627370497.5",   "9999999999999999999",
                      "0.000000000000000001", "0.000000000000000000", "4611686018427388417"};

  for (guint i = 0; i < G_N_ELEMENTS(edges); i++)
    assert_reads_as_strtod(edges[i]);
  for (int i = 0; i < 300000; i++) {
    char text[32] = "";
    int length = g_rand_int_range(random, 3, 24), zeros = i % 3 == 0 ? i % 20 : 0;

    for (int at = 0; at < length; at++)
      text[at] = (char)(at < zeros ? '0' : g_rand_int_range(random, '0', '9' + 1));
    if (i % 8 != 0)
      text[g_rand_int_range(random, 1, length - 1)] = '.';
    assert_reads_as_strtod(text);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/sniff", test_sniff);
  g_test_add_func("/trace/seek", test_seek);
  g_test_add_func("/trace/follow-byte-by-byte", test_follow_byte_by_byte);
  g_test_add_func("/trace/bad-line-while-following", test_bad_line_while_following);
  g_test_add_func("/trace/new-recordings", test_new_recordings);
  g_test_add_func("/trace/figures", test_figures);
  g_test_add_func("/trace/damaged-lines-against-jansson", test_damaged_lines_against_jansson);
  g_test_add_func("/trace/numbers-against-strtod", test_numbers_against_strtod);
  return g_test_run();
}
