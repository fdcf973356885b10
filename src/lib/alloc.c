#include "alloc.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
  FIRST_BLOCK_BYTES = 2048,
  LARGEST_BLOCK_BYTES = 256 * 1024
};

struct ArenaBlock {
  ArenaBlock *older;
  size_t used, capacity;
  alignas(max_align_t) unsigned char bytes[];
};

bool hitloom_adopt(void *ours, size_t our_size, const void *theirs) {
  size_t their_size = 0;

  memset(ours, 0, our_size);
  memcpy(ours, &our_size, sizeof our_size);
  if (theirs != NULL)
    memcpy(&their_size, theirs, sizeof their_size);
  if (their_size < sizeof their_size)
    return false;
  for (size_t i = our_size; i < their_size; i++)
    if (((const unsigned char *)theirs)[i] != 0)
      return false;
  memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
  memcpy(ours, &our_size, sizeof our_size);
  return true;
}

bool hitloom_adopt_options(HitloomOptions *ours, const HitloomOptions *theirs) {
  if (hitloom_adopt(ours, sizeof *ours, theirs) &&
      (ours->allocate == NULL) == (ours->release == NULL))
    return true;
  *ours = (HitloomOptions){.struct_size = sizeof *ours};
  return theirs == NULL;
}

static void *allocate_dirty(const HitloomOptions *options, size_t bytes) {
  return options->allocate != NULL ? options->allocate(options->user, bytes) : malloc(bytes);
}

void *hitloom_allocate(const HitloomOptions *options, size_t bytes) {
  void *block = allocate_dirty(options, bytes);

  return block != NULL ? memset(block, 0, bytes) : NULL;
}

void hitloom_release(const HitloomOptions *options, void *block) {
  if (block != NULL && options->release != NULL)
    options->release(options->user, block);
  else
    free(block);
}

static ArenaBlock *arena_grow(Arena *arena, size_t bytes) {
  size_t capacity = arena->latest != NULL ? 2 * arena->latest->capacity : FIRST_BLOCK_BYTES;

  if (capacity > LARGEST_BLOCK_BYTES)
    capacity = LARGEST_BLOCK_BYTES;
  if (capacity < bytes)
    capacity = bytes;

  ArenaBlock *block = allocate_dirty(arena->options, sizeof *block + capacity);

  if (block != NULL) {
    block->older = arena->latest;
    block->used = 0;
    block->capacity = capacity;
    arena->latest = block;
  }
  return block;
}

void *hitloom_arena_allocate(Arena *arena, size_t bytes) {
  ArenaBlock *block = arena->latest;

  if (bytes > SIZE_MAX / 2)
    return NULL;
  bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
  if (block == NULL || block->capacity - block->used < bytes)
    block = arena_grow(arena, bytes);
  if (block == NULL)
    return NULL;
  block->used += bytes;
  return memset(block->bytes + block->used - bytes, 0, bytes);
}

char *hitloom_arena_copy_text(Arena *arena, const char *text, size_t length) {
  char *copy = hitloom_arena_allocate(arena, length + 1);

  return copy != NULL && length > 0 ? memcpy(copy, text, length) : copy;
}

static void release_blocks(const HitloomOptions *options, ArenaBlock *block) {
  while (block != NULL) {
    ArenaBlock *older = block->older;

    hitloom_release(options, block);
    block = older;
  }
}

void hitloom_arena_reset(Arena *arena) {
  if (arena->latest == NULL)
    return;
  release_blocks(arena->options, arena->latest->older);
  arena->latest->older = NULL;
  arena->latest->used = 0;
}

void hitloom_arena_clear(Arena *arena) {
  release_blocks(arena->options, arena->latest);
  arena->latest = NULL;
}

bool hitloom_buffer_reserve(Buffer *buffer, size_t extra) {
  if (buffer->failed || extra <= buffer->capacity - buffer->length)
    return !buffer->failed;

  size_t capacity = buffer->capacity + (extra > buffer->capacity ? extra + 64 : buffer->capacity);
  char *bytes = capacity > extra ? allocate_dirty(buffer->options, capacity) : NULL;

  if (bytes == NULL) {
    buffer->failed = true;
    return false;
  }
  if (buffer->length > 0)
    memcpy(bytes, buffer->bytes, buffer->length);
  hitloom_release(buffer->options, buffer->bytes);
  buffer->bytes = bytes;
  buffer->capacity = capacity;
  return true;
}

bool hitloom_buffer_add(Buffer *buffer, const void *bytes, size_t length) {
  if (!hitloom_buffer_reserve(buffer, length))
    return false;
  if (length > 0)
    memcpy(buffer->bytes + buffer->length, bytes, length);
  buffer->length += length;
  return true;
}

bool hitloom_buffer_add_text(Buffer *buffer, const char *text) {
  return hitloom_buffer_add(buffer, text, strlen(text));
}

void hitloom_buffer_clear(Buffer *buffer) {
  hitloom_release(buffer->options, buffer->bytes);
  *buffer = (Buffer){.options = buffer->options};
}
