/* hitloom-trace.h: recording a game for the debugger.
 * Include hitloom.h, which includes this.
 *
 * On each tick, add the actors and the game's verdicts in any order, then end the tick, which
 * writes one whole line. A call that is refused as HITLOOM_ERROR_INVALID changes nothing. Any other
 * failure sticks: nothing more is written, and hitloom_trace_close() reports it.
 *
 * Text is UTF-8, not empty, and copied. One thread at a time may use a trace. A NULL trace is
 * HITLOOM_ERROR_INVALID and harmless, so a game that is not recording needs no checks. */
#ifndef HITLOOM_TRACE_H
#define HITLOOM_TRACE_H

#ifdef __cplusplus
extern "C" {
#endif

#define HITLOOM_TRACE_VERSION 1
#define HITLOOM_MAX_TRACE_LINE_BYTES 16777216
#define HITLOOM_MAX_TRACE_TICK 999999999999999
#define HITLOOM_MAX_TRACE_GAP 1000000 /* from one recorded tick to the next */

typedef struct HitloomTrace HitloomTrace;

typedef struct {
  size_t struct_size;
  double tick_rate;          /* ticks a second, up to a million; 0 means 60 */
  const HitloomRules *rules; /* those the game collides by; NULL means the files' own */
  const char *folder; /* of the actors' files, absolute or from the trace; NULL means beside it */
} HitloomTraceDesc;

typedef struct {
  size_t struct_size;
  const char *name;      /* its own within a tick, and the same from tick to tick; not "tiles" */
  const char *file;      /* its hitbox file, from the trace's `folder` */
  const char *frame;     /* a name; NULL means the file's first */
  const char *animation; /* a name, or NULL */
  HitloomPose pose;
} HitloomTraceActor;

/* Starts a trace, and writes its first line. `write` gets one whole line a call, newline included.
 * `desc` and `options` may be NULL. End `*trace` with hitloom_trace_close(); on failure it is
 * NULL. */
HITLOOM_API HitloomStatus hitloom_trace_new(HitloomWriteFunc write, void *user,
                                            const HitloomTraceDesc *desc,
                                            const HitloomOptions *options, HitloomTrace **trace);

/* The same, into a file, which it empties first. Each line is flushed, so the editor can follow
 * the game, and a crash loses no tick that was ended. After HITLOOM_ERROR_IO, errno says why. */
HITLOOM_API HitloomStatus hitloom_trace_open(const char *path, const HitloomTraceDesc *desc,
                                             const HitloomOptions *options, HitloomTrace **trace);

/* Adds an actor to the tick under way. Its numbers read back exactly, in any locale. A pose that
 * queries refuse is HITLOOM_ERROR_INVALID, as is a name that this tick has already. */
HITLOOM_API HitloomStatus hitloom_trace_add_actor(HitloomTrace *trace,
                                                  const HitloomTraceActor *actor);

/* Adds what the game itself decided about two different actors of this tick. */
HITLOOM_API HitloomStatus hitloom_trace_add_verdict(HitloomTrace *trace, const char *a,
                                                    const char *b, bool hit);

/* Writes what was added since the last call as tick number `tick`. Numbers start anywhere from 0,
 * and rise by 1 to HITLOOM_MAX_TRACE_GAP. An overlong line is HITLOOM_ERROR_LIMIT. */
HITLOOM_API HitloomStatus hitloom_trace_end_tick(HitloomTrace *trace, int64_t tick);

/* Frees the trace, dropping a tick that was not ended, and returns the failure that stuck, if any.
 * For NULL it returns HITLOOM_OK. */
HITLOOM_API HitloomStatus hitloom_trace_close(HitloomTrace *trace);

#ifdef __cplusplus
}
#endif

#endif
