/* Building sheets, and the library's use of memory. */
#include "lib/fixture.h"
#include "support/test-paths.h"

#include <math.h>

static void copy_frame(HitloomBuilder *builder, const HitloomFrame *frame,
                       const HitloomBox *moved) {
  hitloom_builder_add_frame(builder, hitloom_frame_desc(frame));
  for (size_t i = 0; i < hitloom_frame_box_count(frame); i++) {
    HitloomBoxDesc box = *hitloom_box_desc(hitloom_frame_box(frame, i));

    if (hitloom_frame_box(frame, i) == moved)
      box.shape.rect.x += 3;
    hitloom_builder_add_box(builder, &box);
  }
}

/* Adds everything before what it names, and moves one rect if asked. */
static HitloomBuilder *copy_sheet(const HitloomSheet *sheet, const HitloomBox *moved,
                                  const HitloomOptions *options) {
  HitloomBuilder *builder = hitloom_builder_new(options);

  for (size_t i = 0; i < hitloom_sheet_animation_count(sheet); i++) {
    const HitloomAnimation *animation = hitloom_sheet_animation(sheet, i);

    hitloom_builder_add_animation(builder, hitloom_animation_desc(animation));
    for (size_t j = 0; j < hitloom_animation_step_count(animation); j++)
      hitloom_builder_add_step(builder, hitloom_animation_step(animation, j));
  }
  for (size_t i = 0; i < hitloom_sheet_frame_count(sheet); i++)
    copy_frame(builder, hitloom_sheet_frame(sheet, i), moved);
  for (size_t i = 0; i < hitloom_sheet_part_count(sheet); i++)
    hitloom_builder_add_part(builder, hitloom_part_desc(hitloom_sheet_part(sheet, i)));
  for (size_t i = 0; i < hitloom_sheet_image_count(sheet); i++)
    hitloom_builder_add_image(builder, hitloom_sheet_image(sheet, i));
  hitloom_builder_describe(builder, hitloom_sheet_desc(sheet));
  return builder;
}

static void test_one_moved_box_changes_one_line(void) {
  g_autofree char *text = fixture_every_key();
  g_autoptr(GString) expected = g_string_new(text);
  HitloomSheet *source = fixture_load(text);
  HitloomBuilder *builder =
      copy_sheet(source, hitloom_frame_box(hitloom_sheet_frame(source, 0), 0), NULL);

  hitloom_sheet_free(source); /* the builder has its own copies */

  g_autoptr(HitloomSheet) copy = fixture_finish(builder);
  g_autofree char *written = fixture_write(copy);

  g_assert_cmpuint(g_string_replace(expected, "[16, 4, 14, 12]", "[19, 4, 14, 12]", 0), ==, 1);
  g_assert_cmpstr(written, ==, expected->str);
}

static HitloomBuilder *with_frame(const HitloomFrameDesc *frame) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  hitloom_builder_add_frame(builder, frame);
  return builder;
}

static void check_refused(HitloomBuilder *builder, const char *cause) {
  HitloomSheet *sheet = NULL;
  HitloomError error;

  g_assert_cmpint(hitloom_builder_finish(builder, &sheet, &error), !=, HITLOOM_OK);
  g_assert_null(sheet);
  if (strstr(error.message, cause) == NULL)
    g_error("expected “%s”, but: %s", cause, error.message);
}

static void test_bad_descriptions(void) {
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  g_assert_cmpint(
      hitloom_builder_add_box(builder, SIZED(HitloomBoxDesc, .shape.rect = {0, 0, 1, 1})), ==,
      HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_builder_add_frame(builder, SIZED(HitloomFrameDesc, .name = "late")), ==,
                  HITLOOM_ERROR_INVALID);
  check_refused(builder, "add a frame before");
  check_refused(with_frame(NULL), "missing");
  check_refused(with_frame(&(HitloomFrameDesc){.name = "a"}), "struct_size");
  check_refused(with_frame(SIZED(HitloomFrameDesc, .name = NULL)), "name");
  check_refused(with_frame(SIZED(HitloomFrameDesc, .name = "caf\xE9")), "UTF-8");
  check_refused(with_frame(SIZED(HitloomFrameDesc, .name = "a", .origin.x = NAN)),
                "a: a coordinate is not a number");
  check_refused(with_frame(SIZED(HitloomFrameDesc, .name = "a", .properties = "{")), "too early");
  check_refused(with_frame(SIZED(HitloomFrameDesc, .name = "a", .unknown = "[]")), "object");
  check_refused(NULL, "out of memory");
}

static void test_older_and_newer_callers(void) {
  HitloomFrameDesc older = {offsetof(HitloomFrameDesc, image), "a", "beyond its size"};
  struct {
    HitloomFrameDesc known;
    const char *later;
  } newer = {{sizeof newer, "a"}, NULL};

  hitloom_sheet_free(fixture_finish(with_frame(&older)));
  hitloom_sheet_free(fixture_finish(with_frame(&newer.known)));
  newer.later = "in use";
  check_refused(with_frame(&newer.known), "struct_size");
}

static bool refuse_text(void *user, const char *text, size_t length) {
  return false;
}

static void test_only_readable_files_are_written(void) {
  g_autoptr(HitloomSheet) clash = fixture_finish(
      with_frame(SIZED(HitloomFrameDesc, .name = "a", .unknown = "{\"name\": \"b\"}")));
  g_autoptr(HitloomSheet) sound = fixture_sheet("'frames': []");
  g_autoptr(GString) text = g_string_new(NULL);

  g_assert_cmpint(hitloom_sheet_write(clash, fixture_append, text, NULL), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_cmpuint(text->len, ==, 0);
  g_assert_cmpint(hitloom_sheet_write(sound, refuse_text, NULL, NULL), ==, HITLOOM_ERROR_IO);
}

static void test_look_ups_chain(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet("'frames': [{}]");

  g_assert_null(hitloom_part_desc(
      hitloom_box_part(hitloom_frame_box(hitloom_sheet_find_frame(sheet, "none"), 0))));
  g_assert_null(hitloom_box_desc(hitloom_frame_box(hitloom_sheet_frame(sheet, 0), 0)));
  g_assert_null(hitloom_frame_desc(hitloom_sheet_frame(sheet, SIZE_MAX)));
  g_assert_null(hitloom_animation_step(hitloom_sheet_find_animation(sheet, NULL), 0));
  g_assert_null(hitloom_animation_frame_at_tick(hitloom_sheet_animation(NULL, 0), 0));
}

typedef struct {
  int calls, live;
  int refuse_at; /* the one call that fails, from 1 */
} Counter;

static void *counted_allocate(void *user, size_t bytes) {
  Counter *counter = user;

  if (++counter->calls == counter->refuse_at)
    return NULL;
  counter->live++;
  return memset(g_malloc(bytes), 0xA5, bytes);
}

static void counted_release(void *user, void *block) {
  ((Counter *)user)->live--;
  g_free(block);
}

#define COUNTED(counter) \
  SIZED(HitloomOptions, .allocate = counted_allocate, .release = counted_release, .user = (counter))

/* Every call that allocates. */
static HitloomStatus use_everything(const char *path, const HitloomOptions *options, GString *out) {
  static const guint8 rgba[] = {0, 0, 0, 255};
  g_autoptr(HitloomSheet) loaded = NULL;
  g_autoptr(HitloomSheet) copy = NULL;
  g_autoptr(HitloomMask) mask = NULL;
  HitloomPixels pixels = {rgba, 1, 1};
  HitloomStatus status = hitloom_sheet_load_file(path, options, &loaded, NULL);

  if (status == HITLOOM_OK)
    status = hitloom_builder_finish(copy_sheet(loaded, NULL, options), &copy, NULL);
  if (status == HITLOOM_OK)
    status = hitloom_sheet_set_pixels(copy, 1, &pixels, NULL);
  if (status == HITLOOM_OK)
    status = hitloom_mask_new(&pixels, NULL, 128, options, &mask);
  return status == HITLOOM_OK ? hitloom_sheet_write(copy, fixture_append, out, NULL) : status;
}

static void check_each_refusal(const char *text) {
  g_autofree char *path = test_scratch_file("sheet.json", text, -1);
  g_autoptr(GString) out = g_string_new(NULL);
  Counter all = {0};

  assert_ok(use_everything(path, COUNTED(&all), out));
  g_assert_cmpint(all.live, ==, 0);
  g_assert_cmpint(all.calls, >, 50);
  for (int call = 1; call <= all.calls; call++) {
    Counter counter = {.refuse_at = call};

    g_string_truncate(out, 0);
    g_assert_cmpint(use_everything(path, COUNTED(&counter), out), ==, HITLOOM_ERROR_MEMORY);
    g_assert_cmpint(counter.live, ==, 0);
    g_assert_cmpuint(out->len, ==, 0);
  }
}

/* Most small things come from blocks. Padding moves the place where each block runs out. */
static void test_every_allocation_may_fail(void) {
  g_autofree char *text = fixture_every_key();

  for (gsize length = 0; length < 2048; length += 176) {
    g_autoptr(GString) padded = g_string_new(text);
    g_autofree char *padding = g_strnfill(length, 'o');
    g_autofree char *word = g_strconcat("her", padding, NULL);

    g_assert_cmpuint(g_string_replace(padded, "hero", word, 0), >, 0);
    check_each_refusal(padded->str);
  }
}

static void test_queries_do_not_allocate(void) {
  g_autofree char *text = fixture_every_key();
  Counter counter = {0};
  g_autoptr(HitloomSheet) sheet = NULL;

  assert_ok(hitloom_sheet_load(text, strlen(text), COUNTED(&counter), &sheet, NULL));

  int after_loading = counter.calls;
  HitloomSprite a = fixture_sprite(sheet, "punch", 0, 0);
  HitloomSprite b = {a.frame, {.angle = 1}};

  for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
    g_free(fixture_verdict(a, b, RULES(.test = test)));
    assert_ok(hitloom_nearest(&a, &b, RULES(.test = test), &(HitloomNearest){0}));
  }
  assert_ok(hitloom_count_pixels(&a, &b, &(uint64_t){0}));
  g_assert_nonnull(hitloom_animation_frame_at_ms(hitloom_sheet_animation(sheet, 0), 50));
  g_assert_cmpint(counter.calls, ==, after_loading);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/builder/one-moved-box-changes-one-line", test_one_moved_box_changes_one_line);
  g_test_add_func("/builder/bad-descriptions", test_bad_descriptions);
  g_test_add_func("/builder/older-and-newer-callers", test_older_and_newer_callers);
  g_test_add_func("/builder/only-readable-files-are-written", test_only_readable_files_are_written);
  g_test_add_func("/builder/look-ups-chain", test_look_ups_chain);
  g_test_add_func("/memory/every-allocation-may-fail", test_every_allocation_may_fail);
  g_test_add_func("/memory/queries-do-not-allocate", test_queries_do_not_allocate);
  return g_test_run();
}
