/* alloc.h: allocation through the caller's options, arenas and growing buffers. */
#ifndef HITLOOM_ALLOC_H
#define HITLOOM_ALLOC_H

#include "hitloom.h"

/* Copies a struct that begins with its size into this version's layout, zeroing what the
 * caller's lacks. False for NULL, for an unset size, and for newer fields that are in use. */
bool hitloom_adopt(void *ours, size_t our_size, const void *theirs);

/* As hitloom_adopt(), but NULL gives the defaults, as does failure. */
bool hitloom_adopt_options(HitloomOptions *ours, const HitloomOptions *theirs);

/* Zeroed memory, or NULL. */
void *hitloom_allocate(const HitloomOptions *options, size_t bytes);
void hitloom_release(const HitloomOptions *options, void *block);

/* Many small allocations, released together. Zeroed but for `options`, it is empty. */
typedef struct ArenaBlock ArenaBlock;
typedef struct {
  const HitloomOptions *options;
  ArenaBlock *latest;
} Arena;

/* Zeroed memory, or NULL. */
void *hitloom_arena_allocate(Arena *arena, size_t bytes);
char *hitloom_arena_copy_text(Arena *arena, const char *text, size_t length);
/* Forgets all allocations, but keeps a block for the next. */
void hitloom_arena_reset(Arena *arena);
void hitloom_arena_clear(Arena *arena);

/* Bytes that grow at the end. A failure sticks, so check `failed` once. */
typedef struct {
  const HitloomOptions *options;
  char *bytes;
  size_t length, capacity;
  bool failed;
} Buffer;

/* Makes room for `extra` more bytes. */
bool hitloom_buffer_reserve(Buffer *buffer, size_t extra);
bool hitloom_buffer_add(Buffer *buffer, const void *bytes, size_t length);
bool hitloom_buffer_add_text(Buffer *buffer, const char *text);
void hitloom_buffer_clear(Buffer *buffer);

#endif
