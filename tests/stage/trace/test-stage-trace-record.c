/* The library's recorder, and reading back what it wrote. */
#include "stage/trace/stage-trace.h"
#include "support/test-paths.h"

#include <errno.h>
#include <math.h>

#define HEADER "{\"hitloom_trace\":1}\n"

typedef struct {
  GString *text;
  int writes_left, allocations_left; /* negative for no end */
  int blocks;
} Sink;

static bool collect(void *user, const char *text, size_t length) {
  Sink *sink = user;

  g_assert_true(memchr(text, '\n', length) == text + length - 1);
  if (sink->writes_left-- == 0)
    return false;
  g_string_append_len(sink->text, text, (gssize)length);
  return true;
}

static void *allocate(void *user, size_t bytes) {
  Sink *sink = user;

  if (sink->allocations_left-- == 0)
    return NULL;
  sink->blocks++;
  return g_malloc(bytes);
}

static void release(void *user, void *block) {
  ((Sink *)user)->blocks -= block != NULL;
  g_free(block);
}

static HitloomStatus add(HitloomTrace *trace, const char *name, HitloomPose pose) {
  return hitloom_trace_add_actor(
      trace, &(HitloomTraceActor){sizeof(HitloomTraceActor), name, "a.json", .pose = pose});
}

static void test_text(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  Sink sink = {text, -1};
  HitloomRules rules = {sizeof rules, HITLOOM_TEST_BOUNDS, .touching = true,
                        .pairs = &(HitloomKindPair){"hit", "hurt"}, .pair_count = 1};
  HitloomTraceDesc desc = {sizeof desc, 59.5, &rules, "../art"};
  HitloomTraceActor hero = {sizeof hero, "h\"\n", "h.json", "f", "run", {-1.25, 2, 3, 90, 3}};
  HitloomTrace *trace = NULL;

  g_assert_cmpint(hitloom_trace_new(collect, &sink, &desc, NULL, &trace), ==, HITLOOM_OK);
  hitloom_trace_add_verdict(trace, "h\"\n", "b", true);
  hitloom_trace_add_actor(trace, &hero);
  add(trace, "b", (HitloomPose){0});
  hitloom_trace_end_tick(trace, 5);
  hitloom_trace_end_tick(trace, 9);
  add(trace, "never ended", (HitloomPose){0});
  g_assert_cmpint(hitloom_trace_close(trace), ==, HITLOOM_OK);
  g_assert_cmpstr(
      g_strdelimit(text->str, "\"", '\''), ==,
      "{'hitloom_trace':1,'tick_rate':59.5,'folder':'../art','rules':{'test':'bounds',"
      "'touching':true,'pairs':[['hit','hurt']]}}\n"
      "{'tick':5,'actors':[{'name':'h\\'\\n','file':'h.json','frame':'f','animation':'run',"
      "'at':[-1.25,2],'flip':'xy','scale':3,'angle':90},{'name':'b','file':'a.json','at':[0,0]}],"
      "'verdicts':[{'a':'h\\'\\n','b':'b','hit':true}]}\n{'tick':9}\n");
}

static void test_refusals_change_nothing(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  Sink sink = {text, -1};
  HitloomTrace *trace = NULL;
  HitloomPose still = {0};

  hitloom_trace_new(collect, &sink, NULL, NULL, &trace);
  hitloom_trace_end_tick(trace, 3);
  add(trace, "a", still);

  const HitloomStatus refused[] = {
      add(trace, "a", still),
      add(trace, "", still),
      add(trace, NULL, still),
      add(trace, "tiles", still),
      add(trace, "\xE9", still),
      add(trace, "b", (HitloomPose){.x = NAN}),
      add(trace, "b", (HitloomPose){.scale = -1}),
      add(trace, "b", (HitloomPose){.flip = 4}),
      add(NULL, "b", still),
      hitloom_trace_add_actor(trace, NULL),
      hitloom_trace_add_verdict(trace, "a", "a", true),
      hitloom_trace_add_verdict(NULL, "a", "b", true),
      hitloom_trace_end_tick(trace, 3),
      hitloom_trace_end_tick(trace, 4 + HITLOOM_MAX_TRACE_GAP),
      hitloom_trace_end_tick(NULL, 4),
  };

  for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_cmpint(refused[i], ==, HITLOOM_ERROR_INVALID);
  hitloom_trace_end_tick(trace, 4);
  g_assert_cmpint(hitloom_trace_close(trace), ==, HITLOOM_OK);
  g_assert_cmpstr(g_strdelimit(text->str + strlen(HEADER), "\"", '\''), ==,
                  "{'tick':3}\n{'tick':4,'actors':[{'name':'a','file':'a.json','at':[0,0]}]}\n");
}

static void test_paths(void) {
  g_autofree char *path = test_scratch_file("kept.jsonl", "precious", -1);
  g_autofree char *nowhere = g_strconcat(path, ".folder/trace", NULL);
  g_autofree char *contents = NULL;
  HitloomTraceDesc desc = {sizeof desc, .tick_rate = NAN};
  HitloomTrace *trace = NULL;

  g_assert_cmpint(hitloom_trace_open(nowhere, NULL, NULL, &trace), ==, HITLOOM_ERROR_IO);
  g_assert_cmpint(errno, ==, ENOENT);
  g_assert_cmpint(hitloom_trace_open(path, &desc, NULL, &trace), ==, HITLOOM_ERROR_INVALID);
  g_assert_null(trace);
  g_file_get_contents(path, &contents, NULL, NULL);
  g_assert_cmpstr(contents, ==, "precious");
}

static HitloomStatus record_briefly(Sink *sink) {
  HitloomOptions options = {sizeof options, .allocate = allocate, .release = release, .user = sink};
  HitloomTrace *trace = NULL;
  HitloomStatus status = hitloom_trace_new(collect, sink, NULL, &options, &trace);

  g_assert_true((status == HITLOOM_OK) == (trace != NULL));
  for (int tick = 0; tick < 3; tick++) {
    add(trace, "a", (HitloomPose){0});
    hitloom_trace_add_verdict(trace, "a", "b", false);
    hitloom_trace_end_tick(trace, tick);
  }
  status = trace != NULL ? hitloom_trace_close(trace) : status;
  g_assert_cmpint(sink->blocks, ==, 0);
  return status;
}

static void test_failures_leave_whole_lines(void) {
  g_autoptr(GString) whole = g_string_new(NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  Sink sink = {whole, -1, -1};

  g_assert_cmpint(record_briefly(&sink), ==, HITLOOM_OK);
  g_assert_cmpint(record_briefly(&(Sink){text, 1, -1}), ==, HITLOOM_ERROR_IO);
  g_assert_cmpstr(text->str, ==, HEADER);
  g_assert_cmpint(sink.allocations_left, <, -4);
  for (int allowed = 0; allowed < -1 - sink.allocations_left; allowed++) {
    g_string_truncate(text, 0);
    g_assert_cmpint(record_briefly(&(Sink){text, -1, allowed}), ==, HITLOOM_ERROR_MEMORY);
    g_assert_true(g_str_has_prefix(whole->str, text->str));
  }
}

static double random_number(GRand *random, double most) {
  double value = g_rand_double_range(random, 0, most) / pow(10, g_rand_int_range(random, 0, 12));
  double unit = pow(10, g_rand_int_range(random, 0, 9));

  return g_rand_boolean(random) ? value : ceil(value * unit) / unit;
}

/* The trace is read while it is still open, as the editor does. */
static void test_reads_back_exactly(void) {
  static const char name[] = "\"é\\\t\x01/😀";
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  g_autofree char *path = test_scratch_path("exact.jsonl");
  HitloomPose poses[3000];
  HitloomTrace *recorder = NULL;

  hitloom_trace_open(path, NULL, NULL, &recorder);
  for (guint i = 0; i < G_N_ELEMENTS(poses); i++) {
    poses[i] = (HitloomPose){random_number(random, 1e9), -random_number(random, 1e3),
                             random_number(random, 1024), random_number(random, 1e20), i % 4};
    g_assert_cmpint(add(recorder, name, poses[i]), ==, HITLOOM_OK);
    hitloom_trace_end_tick(recorder, i);
  }

  g_autoptr(StageTrace) trace = stage_trace_open(path, NULL, NULL, NULL);
  g_autoptr(StageCast) cast = stage_cast_new();
  StageSource source = stage_trace_source(trace);

  for (guint i = 0; i < G_N_ELEMENTS(poses); i++) {
    g_autoptr(StageMoment) moment = source.moment(source.data, cast, i);
    HitloomPose pose = stage_moment_find(moment, name)->sprite.pose;

    g_assert_true(pose.x == poses[i].x && pose.y == poses[i].y && pose.flip == poses[i].flip);
    g_assert_true(pose.scale == poses[i].scale && pose.angle == poses[i].angle);
  }
  source.release(source.data);
  hitloom_trace_close(recorder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/text", test_text);
  g_test_add_func("/record/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func("/record/paths", test_paths);
  g_test_add_func("/record/failures-leave-whole-lines", test_failures_leave_whole_lines);
  g_test_add_func("/record/reads-back-exactly", test_reads_back_exactly);
  return g_test_run();
}
