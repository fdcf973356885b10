/* read.h: the reader, which streams a hitbox file's text into a builder. */
#ifndef HITLOOM_READ_H
#define HITLOOM_READ_H

#include "builder.h"
#include "fields.h"

typedef struct {
  HitloomBuilder *builder;
  Report *report; /* the builder's */
  JsonScanner scanner;
  Buffer held; /* the boxes or steps of an object, whose own keys may come after them */
} Reader;

bool hitloom_check_file_size(Report *report, size_t length);

/* Each reads one item of the list of that name, and adds it to the builder. */
void hitloom_read_frame(Reader *reader);
void hitloom_read_animation(Reader *reader);

static inline void reader_hold(Reader *reader, const void *item, size_t size) {
  if (!hitloom_buffer_add(&reader->held, item, size))
    hitloom_fail_memory(reader->report);
}

#endif
