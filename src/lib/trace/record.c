/* record.c: writing a trace, one whole line at a time. */
#include "../json-text.h"
#include "../pose.h"
#include "../rules.h"
#include "../utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define TRACE_MAX_RATE 1e6 /* as for a sheet */

struct HitloomTrace {
  HitloomOptions options;
  HitloomWriteFunc write;
  void *user;
  FILE *file;            /* when the trace opened it */
  HitloomStatus failure; /* the one that stuck */
  int64_t last_tick;     /* -1 before the first */
  Buffer line;
  /* Of the tick under way. */
  Buffer actors, verdicts;
  NameTable names;
  Arena scratch;
};

static bool trace_text_is_valid(const char *text) {
  return text != NULL && *text != '\0' && utf8_valid(text, strlen(text));
}

static bool trace_text_is_optional(const char *text) {
  return text == NULL || trace_text_is_valid(text);
}

/* Each of these writes `before`, then the value. */
static void trace_put_text(Buffer *out, const char *before, const char *text) {
  if (text != NULL) {
    hitloom_buffer_add_text(out, before);
    hitloom_json_write_string(out, text);
  }
}

static void trace_put_number(Buffer *out, const char *before, double value) {
  hitloom_buffer_add_text(out, before);
  hitloom_json_write_number(out, value);
}

static void trace_put_list(Buffer *out, const char *before, const Buffer *items) {
  if (items->length > 0) {
    hitloom_buffer_add_text(out, before);
    hitloom_buffer_add(out, items->bytes, items->length);
    hitloom_buffer_add_text(out, "]");
  }
}

static HitloomStatus trace_status(HitloomTrace *trace) {
  if (trace->failure == HITLOOM_OK &&
      (trace->line.failed || trace->actors.failed || trace->verdicts.failed))
    trace->failure = HITLOOM_ERROR_MEMORY;
  return trace->failure;
}

static HitloomStatus trace_end_line(HitloomTrace *trace) {
  hitloom_buffer_add_text(&trace->line, "}\n");
  if (trace_status(trace) != HITLOOM_OK)
    return trace->failure;
  if (trace->line.length > HITLOOM_MAX_TRACE_LINE_BYTES)
    trace->failure = HITLOOM_ERROR_LIMIT;
  else if (!trace->write(trace->user, trace->line.bytes, trace->line.length))
    trace->failure = HITLOOM_ERROR_IO;
  trace->line.length = 0;
  return trace->failure;
}

static bool trace_put_rules(Buffer *out, const HitloomRules *given) {
  HitloomRules rules;

  if (!hitloom_rules_adopt(&rules, given))
    return false;
  trace_put_text(out, ",\"rules\":{\"test\":", hitloom_test_name(rules.test));
  hitloom_buffer_add_text(out, rules.touching ? ",\"touching\":true" : ",\"touching\":false");
  if (rules.pairs != NULL) {
    hitloom_buffer_add_text(out, ",\"pairs\":[");
    for (size_t i = 0; i < rules.pair_count; i++) {
      if (!trace_text_is_valid(rules.pairs[i].a) || !trace_text_is_valid(rules.pairs[i].b))
        return false;
      trace_put_text(out, i == 0 ? "[" : ",[", rules.pairs[i].a);
      trace_put_text(out, ",", rules.pairs[i].b);
      hitloom_buffer_add_text(out, "]");
    }
    hitloom_buffer_add_text(out, "]");
  }
  hitloom_buffer_add_text(out, "}");
  return true;
}

static bool trace_put_header(Buffer *out, const HitloomTraceDesc *given) {
  HitloomTraceDesc desc = {0};

  if ((given != NULL && !hitloom_adopt(&desc, sizeof desc, given)) ||
      !(desc.tick_rate >= 0 && desc.tick_rate <= TRACE_MAX_RATE) ||
      !trace_text_is_optional(desc.folder))
    return false;
  trace_put_number(out, "{\"hitloom_trace\":", HITLOOM_TRACE_VERSION);
  if (desc.tick_rate > 0)
    trace_put_number(out, ",\"tick_rate\":", desc.tick_rate);
  trace_put_text(out, ",\"folder\":", desc.folder);
  return desc.rules == NULL || trace_put_rules(out, desc.rules);
}

static bool trace_write_file(void *file, const char *text, size_t length) {
  return fwrite(text, 1, length, file) == length && fflush(file) == 0;
}

/* Writes through `write`, or else to `path`, which a bad description leaves untouched. */
static HitloomStatus trace_start(HitloomWriteFunc write, void *user, const char *path,
                                 const HitloomTraceDesc *desc, const HitloomOptions *options,
                                 HitloomTrace **started) {
  HitloomOptions ours;

  if (started != NULL)
    *started = NULL;
  if (started == NULL || (write == NULL && path == NULL) || !hitloom_adopt_options(&ours, options))
    return HITLOOM_ERROR_INVALID;

  HitloomTrace *trace = hitloom_allocate(&ours, sizeof *trace);

  if (trace == NULL)
    return HITLOOM_ERROR_MEMORY;
  *trace = (HitloomTrace){.options = ours, .write = write, .user = user, .last_tick = -1};
  trace->line.options = trace->actors.options = trace->verdicts.options = &trace->options;
  trace->scratch.options = &trace->options;
  if (!trace_put_header(&trace->line, desc))
    trace->failure = HITLOOM_ERROR_INVALID;
  if (write == NULL && trace_status(trace) == HITLOOM_OK) {
    trace->write = trace_write_file;
    trace->user = trace->file = fopen(path, "wb");
    trace->failure = trace->file != NULL ? HITLOOM_OK : HITLOOM_ERROR_IO;
  }
  if (trace_end_line(trace) != HITLOOM_OK) {
    int cause = errno;
    HitloomStatus status = hitloom_trace_close(trace);

    errno = cause;
    return status;
  }
  *started = trace;
  return HITLOOM_OK;
}

HitloomStatus hitloom_trace_new(HitloomWriteFunc write, void *user, const HitloomTraceDesc *desc,
                                const HitloomOptions *options, HitloomTrace **trace) {
  return trace_start(write, user, NULL, desc, options, trace);
}

HitloomStatus hitloom_trace_open(const char *path, const HitloomTraceDesc *desc,
                                 const HitloomOptions *options, HitloomTrace **trace) {
  return trace_start(NULL, NULL, path, desc, options, trace);
}

static bool trace_actor_is_valid(const HitloomTrace *trace, const HitloomTraceActor *actor) {
  Transform transform;

  return trace_text_is_valid(actor->name) && trace_text_is_valid(actor->file) &&
         trace_text_is_optional(actor->frame) && trace_text_is_optional(actor->animation) &&
         strcmp(actor->name, "tiles") != 0 &&
         hitloom_names_find(&trace->names, actor->name) == NULL &&
         hitloom_transform_init(&transform, (HitloomVec2){0, 0}, &actor->pose);
}

static void trace_put_pose(Buffer *out, const HitloomPose *pose) {
  static const char flips[][3] = {"", "x", "y", "xy"};

  trace_put_number(out, ",\"at\":[", pose->x);
  trace_put_number(out, ",", pose->y);
  hitloom_buffer_add_text(out, "]");
  if (pose->flip != 0)
    trace_put_text(out, ",\"flip\":", flips[pose->flip]);
  if (pose->scale != 0 && pose->scale != 1)
    trace_put_number(out, ",\"scale\":", pose->scale);
  if (pose->angle != 0)
    trace_put_number(out, ",\"angle\":", pose->angle);
}

HitloomStatus hitloom_trace_add_actor(HitloomTrace *trace, const HitloomTraceActor *actor) {
  HitloomTraceActor ours;

  if (trace == NULL || !hitloom_adopt(&ours, sizeof ours, actor) ||
      !trace_actor_is_valid(trace, &ours))
    return HITLOOM_ERROR_INVALID;
  if (trace->failure != HITLOOM_OK)
    return trace->failure;

  Buffer *out = &trace->actors;
  const char *name = hitloom_arena_copy_text(&trace->scratch, ours.name, strlen(ours.name));

  if (name == NULL || !hitloom_names_add(&trace->names, &trace->scratch, name, trace))
    trace->failure = HITLOOM_ERROR_MEMORY;
  trace_put_text(out, out->length > 0 ? ",{\"name\":" : "{\"name\":", ours.name);
  trace_put_text(out, ",\"file\":", ours.file);
  trace_put_text(out, ",\"frame\":", ours.frame);
  trace_put_text(out, ",\"animation\":", ours.animation);
  trace_put_pose(out, &ours.pose);
  hitloom_buffer_add_text(out, "}");
  return trace_status(trace);
}

HitloomStatus hitloom_trace_add_verdict(HitloomTrace *trace, const char *a, const char *b,
                                        bool hit) {
  if (trace == NULL || !trace_text_is_valid(a) || !trace_text_is_valid(b) || strcmp(a, b) == 0)
    return HITLOOM_ERROR_INVALID;
  if (trace->failure != HITLOOM_OK)
    return trace->failure;

  Buffer *out = &trace->verdicts;

  trace_put_text(out, out->length > 0 ? ",{\"a\":" : "{\"a\":", a);
  trace_put_text(out, ",\"b\":", b);
  hitloom_buffer_add_text(out, hit ? ",\"hit\":true}" : ",\"hit\":false}");
  return trace_status(trace);
}

HitloomStatus hitloom_trace_end_tick(HitloomTrace *trace, int64_t tick) {
  if (trace == NULL || tick <= trace->last_tick || tick > HITLOOM_MAX_TRACE_TICK ||
      (trace->last_tick >= 0 && tick - trace->last_tick > HITLOOM_MAX_TRACE_GAP))
    return HITLOOM_ERROR_INVALID;
  if (trace->failure != HITLOOM_OK)
    return trace->failure;
  trace_put_number(&trace->line, "{\"tick\":", (double)tick);
  trace_put_list(&trace->line, ",\"actors\":[", &trace->actors);
  trace_put_list(&trace->line, ",\"verdicts\":[", &trace->verdicts);
  trace->last_tick = tick;
  trace->actors.length = trace->verdicts.length = 0;
  trace->names = (NameTable){0};
  hitloom_arena_reset(&trace->scratch);
  return trace_end_line(trace);
}

HitloomStatus hitloom_trace_close(HitloomTrace *trace) {
  if (trace == NULL)
    return HITLOOM_OK;

  HitloomOptions options = trace->options;
  HitloomStatus status = trace->failure;

  if (trace->file != NULL && fclose(trace->file) != 0 && status == HITLOOM_OK)
    status = HITLOOM_ERROR_IO;
  hitloom_buffer_clear(&trace->line);
  hitloom_buffer_clear(&trace->actors);
  hitloom_buffer_clear(&trace->verdicts);
  hitloom_arena_clear(&trace->scratch);
  hitloom_release(&options, trace);
  return status;
}
