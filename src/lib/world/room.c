#include "room.h"

void *hitloom_room_grow(Buffer *buffer, size_t count, size_t size) {
  size_t bytes = (count + 1) * size;

  buffer->failed = false;
  /* Half as much again, so that a need that wavers does not allocate. */
  if (count >= SIZE_MAX / 4 / size || !hitloom_buffer_reserve(buffer, bytes + bytes / 2))
    return NULL;
  return buffer->bytes + buffer->length;
}
