/* room.h: buffers as arrays, whose failure to grow does not stick. */
#ifndef HITLOOM_WORLD_ROOM_H
#define HITLOOM_WORLD_ROOM_H

#include "../alloc.h"

/* hitloom_room(), when there is too little. */
void *hitloom_room_grow(Buffer *buffer, size_t count, size_t size);

/* Room after `length` for `count` more items, and one to spare. NULL when out of memory. */
static inline void *hitloom_room(Buffer *buffer, size_t count, size_t size) {
  return count < (buffer->capacity - buffer->length) / size
             ? buffer->bytes + buffer->length
             : hitloom_room_grow(buffer, count, size);
}

/* The same from the start, so the old items are lost. */
static inline void *hitloom_scratch(Buffer *buffer, size_t count, size_t size) {
  buffer->length = 0;
  return hitloom_room(buffer, count, size);
}

#endif
